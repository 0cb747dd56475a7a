// The puzzles of proofs/events.cpp have the same results at run time.
#include <cheryl/solve.hpp>

#include <gtest/gtest.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "reference/worked_events.hpp"

namespace worked_events {

/// Its checks hold, too.
template <class World>
void expect_result(const cheryl::Solution<World>& solution, const std::vector<std::size_t>& sizes,
                   const std::vector<World>& left) {
    EXPECT_NE(solution.outcome(), cheryl::Outcome::check_failed) << solution.message();
    EXPECT_EQ(solution.counts(), sizes);
    EXPECT_EQ(solution.survivors(), left);
}

std::vector<Bits> all_bits() { return {bits.begin(), bits.end()}; }

TEST(WorkedEvents, Lying) {
    expect_result(cheryl::solve(lie), {4, 2}, {{0, 1}, {1, 0}});
    expect_result(cheryl::solve(blind_lie), {4, 0}, {});
    expect_result(cheryl::solve(licence), {4, 3}, {{0, 1}, {1, 0}, {1, 1}});
    expect_result(cheryl::solve(yes_or_no), {4, 4}, all_bits());
    expect_result(cheryl::solve(turncoat), {4, 4, 2}, {{0, 1}});
    expect_result(cheryl::solve(cleared), {4, 2, 2}, {{0, 0}, {1, 0}});
}

TEST(WorkedEvents, Secrets) {
    expect_result(cheryl::solve(whisper), {4, 4}, all_bits());
    expect_result(cheryl::solve(shrug), {4, 3, 3, 2}, {{1, 0}, {1, 1}});
    expect_result(cheryl::solve(lost_letter), {4, 4, 2}, {{0, 1}, {1, 1}});
    expect_result(cheryl::solve(gossip), {4, 4, 4}, all_bits());
    expect_result(cheryl::solve(in_tuples), {4, 4, 2}, {{1, 0}, {5, 1}});
}

TEST(WorkedEvents, Change) {
    expect_result(cheryl::solve(swap), {4, 1, 1}, {{0, 1}});
    expect_result(cheryl::solve(later_wins), {4, 4}, {{7, 0}, {-7, 1}});
    expect_result(cheryl::solve(wiped), {4, 4}, {{2, 3}});
    expect_result(cheryl::solve(stale), {4, 4, 4}, {{0, 0}, {1, 1}});
    expect_result(cheryl::solve(tally), {4, 3, 3}, {{0, 10}, {1, 20}});
    expect_result(cheryl::solve(supposed_change), {4, 1}, {{1, 0}});
    expect_result(cheryl::solve(wide), {2, 2, 2, 2},
                  {{lowest, highest - 1, Suit::clubs, true}, {large, 1, Suit::clubs, true}});
    expect_result(cheryl::solve(awkward_clues), {4, 4}, {{2, 0}, {3, 1}});
}

TEST(WorkedEvents, Belief) {
    expect_result(cheryl::solve(trust), {4, 2}, {{0, 0}, {0, 1}});
    expect_result(cheryl::solve(outdated), {4, 4, 4}, {{1, 0}, {1, 1}, {0, 0}, {0, 1}});
}

TEST(WorkedEvents, Loops) {
    EXPECT_EQ(cheryl::solve(count_up).rounds(), 8U);
    expect_result(cheryl::solve(slow_to_reform), {4, 2, 2, 2, 1}, {{0, 1}});
    EXPECT_TRUE(cheryl::solve(stuck).endless());
    expect_result(cheryl::solve(stuck), {4, 4}, {{1, 0}, {1, 1}});
}

std::string refusal_of(const auto&... parts) {
    try {
        cheryl::solve(puzzle(bits, parts...));
    } catch (const std::invalid_argument& refusal) {
        return refusal.what();
    }
    return "none";
}

TEST(WorkedEvents, Refusals) {
    const auto expect_to_begin = [](const std::string& refusal, const std::string& words) {
        EXPECT_TRUE(refusal.starts_with(words)) << refusal;
    };
    const auto liar = ann.lies_if(x_is_set && y_is_set);
    expect_to_begin(refusal_of(ann.may_lie_if(y_is_set), ann.says_whether(x_is_set)),
                    "Ann may lie");
    expect_to_begin(refusal_of(liar, when(!y_is_set, ann.shares_with(cid))), "Ann need not tell");
    expect_to_begin(refusal_of(liar, aside(!y_is_set), ann.reveals(&Bits::x)), "Ann need not tell");

    // Even in a round that changes nothing.
    expect_to_begin(refusal_of(liar, repeat_until(cid.knows(), ann.tells(cid, &Bits::y))),
                    "Ann need not tell");

    // These two agree until y is set, even if that is only supposed.
    expect_to_begin(refusal_of(ann.lies_if(y_is_set), ann.may_lie_if(just_before(!y_is_set)),
                               becomes(&Bits::y, 1)),
                    "two rules about lying disagree of Ann");
    expect_to_begin(refusal_of(ann.lies_if(y_is_set), ann.may_lie_if(just_before(!y_is_set)),
                               check(after(becomes(&Bits::y, 1), y_is_set))),
                    "two rules about lying disagree of Ann");
}

}  // namespace worked_events
