# says: expected_a_date
# says: if (!at_digit())
/^        ++next;/d
