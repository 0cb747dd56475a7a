// Sum and Product (Hans Freudenthal, 1969): 1 < x < y, and x + y is at most 100.
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>

namespace cheryl::puzzles {

struct TwoNumbers {
    int x;
    int y;
    constexpr bool operator==(const TwoNumbers&) const = default;
};

constexpr Text<32> to_text(TwoNumbers n) { return Text<32>{} << '(' << n.x << ", " << n.y << ')'; }

inline constexpr auto sum_and_product = [] {
    const auto pairs = worlds<TwoNumbers>([](auto add) {
        for (int x = 2; x < 100; ++x)
            for (int y = x + 1; x + y <= 100; ++y) add(TwoNumbers{x, y});
    });
    const auto sam = agent("Sam", label("the sum", [](TwoNumbers n) { return n.x + n.y; }));
    const auto pat = agent("Pat", label("the product", [](TwoNumbers n) { return n.x * n.y; }));

    return puzzle(pairs,                   //
                  pat.says(!pat.knows()),  //
                  sam.says(at_first(sam.knows_that(!pat.knows()))),
                  pat.says(pat.knows()),  //
                  sam.says(sam.knows()));
}();

static_assert(expect<sum_and_product, TwoNumbers{4, 13}>);
static_assert(counts<sum_and_product> == std::array<std::size_t, 5>{2352, 1747, 145, 86, 1});

}  // namespace cheryl::puzzles
