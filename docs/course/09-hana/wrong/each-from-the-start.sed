# says: what the one before it left
/worlds = stage(worlds);/d
s/= worlds.size();/= stage(worlds).size();/
