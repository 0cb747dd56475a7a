// The two generals. Ann has the plan, and sends it to Ben. He acknowledges it, and she acknowledges
// that. Any messenger may be caught. Though all three get through, the plan is not common
// knowledge.
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace cheryl::puzzles {

enum class Plan { attack, retreat };

struct Campaign {
    Plan plan;
    int delivered;  // how many messengers get through
    constexpr bool operator==(const Campaign&) const = default;
};

inline constexpr auto two_generals = [] {
    const auto campaigns = worlds<Campaign>([](auto add) {
        for (const Plan plan : std::array{Plan::attack, Plan::retreat})
            for (int delivered = 0; delivered <= 3; ++delivered) add(Campaign{plan, delivered});
    });

    const auto ann = agent("Ann", &Campaign::plan);
    const auto ben = agent("Ben");

    const auto arrives = [](std::string_view words, int messenger) {
        return label(words, fact([=](Campaign it) { return it.delivered >= messenger; }));
    };
    const auto first = arrives("the first messenger arrives", 1);
    const auto second = arrives("the second messenger arrives", 2);
    const auto third = arrives("the third messenger arrives", 3);
    const auto attack =
        label("the plan is to attack", fact([](Campaign it) { return it.plan == Plan::attack; }));
    const auto three_deep = ben.knows_that(ann.knows_that(ben.knows(&Campaign::plan)));

    return puzzle(campaigns,                                     //
                  when(first, ann.tells(ben, &Campaign::plan)),  //
                  when(second, ben.shares_with(ann)),            //
                  when(third, ann.shares_with(ben)),             //
                  aside(attack && third),                        //
                  check(three_deep),                             //
                  check(!ann.knows_that(three_deep)),            //
                  check(!common_knowledge(attack, ann, ben)));
}();

static_assert(prove_checks<two_generals>);
static_assert(counts<two_generals> == std::array<std::size_t, 5>{8, 8, 8, 8, 1});

}  // namespace cheryl::puzzles
