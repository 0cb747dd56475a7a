# says: no other world looks the same
s/who(world, other) && //
