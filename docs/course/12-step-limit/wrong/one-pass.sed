# says: no other world gives
/++alike\[mine::read(clue, world)\];/d
s/if (alike\[mine/if (++alike[mine/
