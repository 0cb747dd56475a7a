# says: all the worlds that remain
s/!claim(worlds, other)) return false/!claim(std::vector{other}, other)) return false/
