# says: only must refuse this
# says:   actual    it compiles
s/Worlds.size() == 1/Worlds.size() >= 1/
