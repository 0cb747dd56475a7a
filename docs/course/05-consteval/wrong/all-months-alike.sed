# says: exists is wrong about this month and day
# says:   for       6/31
s/it.day <= longest\[it.month - 1\]/it.day <= longest[0]/
