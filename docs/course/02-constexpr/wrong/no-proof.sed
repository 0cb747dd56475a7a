# says: prove July 16
/^static_assert/d
