// Three hats show positive whole numbers, of which one is the sum of the others. There is no bound.
// Ann, Ben and Cid each see the other two, and do not know their own. Then Ann does: it is 50.
#pragma once

#include <cheryl/search.hpp>

namespace cheryl::puzzles {

struct Hats {
    int ann;
    int ben;
    int cid;
    constexpr bool operator==(const Hats&) const = default;
};

namespace detail {

/// One's own number is the sum of the two that one sees, or their difference.
constexpr auto sum_or_difference(int Hats::* own, int Hats::* left, int Hats::* right) {
    return [=](Hats hats, auto add) {
        const int gap = hats.*left - hats.*right;
        for (const int number : {hats.*left + hats.*right, gap, -gap}) {
            hats.*own = number;
            if (number > 0) add(hats);
        }
    };
}

}  // namespace detail

inline constexpr auto fifty_hat = [] {
    using detail::sum_or_difference;
    const auto ann = agent("Ann", &Hats::ben, &Hats::cid);
    const auto ben = agent("Ben", &Hats::ann, &Hats::cid);
    const auto cid = agent("Cid", &Hats::ann, &Hats::ben);
    const auto fifties = worlds<Hats>([](auto add) {
        for (int b = 1; b <= 100; ++b)
            for (const int c : {50 - b, b - 50, 50 + b})
                if (c > 0) add(Hats{50, b, c});
    });
    return puzzle(
        search(fifties, look_alikes(ann, sum_or_difference(&Hats::ann, &Hats::ben, &Hats::cid)),
               look_alikes(ben, sum_or_difference(&Hats::ben, &Hats::ann, &Hats::cid)),
               look_alikes(cid, sum_or_difference(&Hats::cid, &Hats::ann, &Hats::ben))),
        ann.says(!ann.knows()), ben.says(!ben.knows()), cid.says(!cid.knows()),
        ann.says(ann.knows()));
}();

static_assert(expect<fifty_hat, Hats{50, 20, 30}>);

}  // namespace cheryl::puzzles
