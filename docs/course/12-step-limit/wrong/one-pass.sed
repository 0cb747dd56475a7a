# says: no other world gives
/++alike\[cell(world)\];/d
s/if (alike\[cell/if (++alike[cell/
