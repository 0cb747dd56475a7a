# says: the size of each member
s/{(value.\*Pointer).size()...}/{}/
