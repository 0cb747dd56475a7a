// The library's own searching and sorting, against the standard library's.
#include <cheryl/logic/record.hpp>
#include <cheryl/support/order.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <utility>
#include <vector>

namespace order_test {

using cheryl::detail::Index;
using cheryl::detail::List;
using Numbers = std::vector<Index>;

Numbers numbers_in(const List<Index>& list) { return {list.begin(), list.end()}; }

TEST(Order, SortsAndBisectsAsTheStandardLibraryDoes) {
    std::mt19937 random{1};
    for (Index size = 0; size < 70; ++size) {
        Numbers numbers(size);
        for (Index& number : numbers) number = static_cast<Index>(random() % 40);
        const auto by_tens = [](Index a, Index b) { return a / 10 < b / 10; };
        List<Index> inserted;
        Numbers expected;
        for (const Index number : numbers) {
            cheryl::detail::insert_in_order(inserted, number, by_tens);
            expected.insert(std::ranges::upper_bound(expected, number, by_tens), number);
        }
        EXPECT_EQ(numbers_in(inserted), expected);

        cheryl::detail::heapsort(
            size, [&](Index a, Index b) { return numbers[a] < numbers[b]; },
            [&](Index a, Index b) { std::swap(numbers[a], numbers[b]); });
        std::ranges::sort(expected);
        EXPECT_EQ(numbers, expected);

        for (Index wanted = 0; wanted <= 40; ++wanted)
            EXPECT_EQ(
                cheryl::detail::first_where(0, size, [&](Index i) { return numbers[i] >= wanted; }),
                std::ranges::lower_bound(numbers, wanted) - numbers.begin());
    }
}

TEST(Order, FindsTheWorldsThatAreMissingBeTheyFewOrMany) {
    using cheryl::detail::logic::Worlds;
    for (const Index one_in : {1U, 2U, 7U, 40U, 199U}) {
        List<Index> all;
        List<Index> kept;
        Numbers gone;
        for (Index n = 1; n < 200; ++n) {
            all.push(3 * n);
            if (n % one_in == 0)
                gone.push_back(3 * n);
            else
                kept.push(3 * n);
        }
        EXPECT_EQ(numbers_in(Worlds{all}.without(Worlds{kept})), gone);
        EXPECT_EQ(numbers_in(Worlds{all}.without(Worlds{kept}, 1)), Numbers{gone.front()});
        EXPECT_EQ(Worlds{all}.last_without(Worlds{kept}), gone.back());
    }
}

}  // namespace order_test
