// Knights and knaves, after Raymond Smullyan. Knights always tell the truth, and knaves always lie.
// The islanders know one another. Ann says that all three are knaves, and Ben that just one is a
// knight. Who is what?
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>

namespace cheryl::puzzles {

enum class Islander { knight, knave };

struct Island {
    Islander ann;
    Islander ben;
    Islander cid;
    constexpr bool operator==(const Island&) const = default;
};

inline constexpr auto knights_and_knaves = [] {
    using enum Islander;
    const auto islands = worlds<Island>([](auto add) {
        for (const Islander ann : std::array{knight, knave})
            for (const Islander ben : std::array{knight, knave})
                for (const Islander cid : std::array{knight, knave}) add(Island{ann, ben, cid});
    });
    const auto knaves = [](Island it) {
        int count = 0;
        for (const Islander islander : std::array{it.ann, it.ben, it.cid})
            if (islander == knave) ++count;
        return count;
    };

    const auto ann = agent("Ann", &Island::ann, &Island::ben, &Island::cid);
    const auto ben = agent("Ben", &Island::ann, &Island::ben, &Island::cid);

    const auto ann_is_a_knave =
        label("Ann is a knave", fact([](Island it) { return it.ann == knave; }));
    const auto ben_is_a_knave =
        label("Ben is a knave", fact([](Island it) { return it.ben == knave; }));
    const auto all_are_knaves =
        label("all of us are knaves", fact([=](Island it) { return knaves(it) == 3; }));
    const auto one_is_a_knight =
        label("exactly one of us is a knight", fact([=](Island it) { return knaves(it) == 2; }));

    return puzzle(islands,                      //
                  ann.lies_if(ann_is_a_knave),  //
                  ben.lies_if(ben_is_a_knave),  //
                  ann.says(all_are_knaves),     //
                  ben.says(one_is_a_knight));
}();

static_assert(
    expect<knights_and_knaves, Island{Islander::knave, Islander::knight, Islander::knave}>);
static_assert(counts<knights_and_knaves> == std::array<std::size_t, 3>{8, 3, 1});

}  // namespace cheryl::puzzles
