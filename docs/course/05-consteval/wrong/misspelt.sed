# says: there is no exists in namespace mine
# says: TODO(exists)
s/exists/exist/
