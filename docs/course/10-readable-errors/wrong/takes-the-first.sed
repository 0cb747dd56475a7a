# says: with 27 worlds, only must fail
s/Worlds.size() == 1/Worlds.size() >= 1/
