# says: must add each table
s/trace.push_back(table);/trace = {table};/
