# says: exactly the dates that remain
/std::copy(found/d
