# says: ItemIn gives the wrong type
# says: | struct ItemIn<std::vector<T> Owner::*>
# says:   expected  int
s/using type = T;/using type = std::vector<T>;/
