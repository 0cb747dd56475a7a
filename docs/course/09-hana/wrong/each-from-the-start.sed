# says: what the one before it left
s/(worlds = boost/(boost/
