# says: must refuse all that is not a date
# says: "2/30"
/^        if (!exists(/d
