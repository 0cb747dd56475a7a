# says: every clue agrees
s/ && \.\.\.)/ || ...)/
