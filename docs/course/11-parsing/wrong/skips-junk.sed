# says: must refuse all that is not a date
# says:   expected  an error
s/while (peek() == ' ') ++next;/while (next < text.size() \&\& !at_digit()) ++next;/
