# says: ItemIn gives the wrong type
s/using type = T;/using type = std::vector<T>;/
