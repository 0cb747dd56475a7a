# says: expected '}'
# says: | namespace mine {
/^}  \/\/ namespace mine/d
