# says: each month's length
s/it.day <= longest\[it.month - 1\]/it.day <= longest[0]/
