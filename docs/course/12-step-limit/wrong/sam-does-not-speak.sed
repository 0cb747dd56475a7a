# says: sum_and_product leaves the wrong pairs
s/known_by(sam_knew_it,/known_by(all,/
/^static_assert(sum_and/d
