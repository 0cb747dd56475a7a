# says: | static_assert(sum_and_product(100)
# says: sum_and_product leaves the wrong pairs
s/return known_by(pat_now_knows, sum, sums)/return pat_now_knows/
