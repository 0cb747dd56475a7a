# says: exactly the dates that remain
s/left().size()>/Table.size()>/
