// How often each kind of thing was checked, to show that no check passes for want of work.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string_view>

namespace reference {

using Census = std::map<std::string_view, int>;
using Kinds = std::set<std::string_view>;

// clang-format off
inline const Kinds all_kinds{
    "puzzle", "Start", "Step", "Thinned", "Thinned, by name", "Confined", "Sharpened", "Standing",
    "RuledOut", "RuledOut, another world", "Narrowed, kept", "Narrowed, lost",
    "Checked, holds", "Checked, fails", "Checked, with no world",
    "Pattern", "Lull", "Ledger",
    "Loop", "Agreed", "Sees, with the last to go",
    "Story", "Sees", "Sees, with values", "Follows", "Case", "Rival", "Rival, distant", "Hinted",
    "Abridged scene", "Abridged reply",
    "Scene::line", "Scene::line, repeated", "Scene::check", "Scene::loop_end", "Scene::endless",
    "Link::fact", "Link::count", "Link::knows", "Link::knows, with rivals", "Link::doubts",
    "Link::cannot_tell", "Link::common", "Link::chain", "Link::chain, of several hops",
    "Link in the past", "Link with values", "Link with exceptions", "Case, nested",
    "Link, known anyway",
    "Fate::falls", "Fate::ruled_out", "Fate::survives", "Fate::outside", "Fate::unfollowed",
    "Fate::gone", "Fate::supposed", "Fate::unlisted", "Fate::impossible", "Fate::no_such_step",
    "Holding, knows", "Holding, doubts", "Holding, not counted", "Share", "Remnant",
    "Conclusion::refuted", "Conclusion::none", "Conclusion::several", "Conclusion::answer",
    "Conclusion::stated", "Conclusion::rounds", "Conclusion::checks", "Conclusion::any"};

/// Only puzzles that count possibilities, and suppose steps, have these.
inline const Kinds rich_kinds{
    "Link::possibilities", "Link::reading", "Link::supposed", "Link::supposed, in vain"};

/// Only puzzles with liars have these.
inline const Kinds island_kinds{
    "Speech", "Speech, joint", "Speech, settling", "Speech, unsure", "Speech, free",
    "Speech, with a mark", "Unsure, lying", "Unsure, truthful",
    "Link::speech, allowed", "Link::speech, barred", "Link::speech, unsure"};

/// And only those with lying, secrets, change and belief have these.
inline const Kinds eventful_kinds{
    "Speech", "Answered",
    "Conditional", "Conditional, with a lapse", "Excluded", "Sharpened, with a field",
    "Became", "Became, in a story", "Became, with a lapse", "Conclusion, merged",
    "Link::belief, true", "Link::belief, false", "Link::belief, lacking",
    "Link::belief, with an unseen change"};
// clang-format on

inline constexpr int fair = 4;

inline void expect_kinds(Census census, const Kinds& kinds) {
    for (const std::string_view kind : kinds)
        EXPECT_TRUE(census[kind] >= fair || testing::Test::HasFailure())
            << kind << " was checked " << census[kind] << " times";
}

inline void expect_rich_kinds(const Census& census) { expect_kinds(census, rich_kinds); }

/// Every kind was checked a fair number of times, but for some that these puzzles lack.
inline void expect_all_but(Census census, const Kinds& lacking) {
    if (testing::Test::HasFailure()) return;  // the count was cut short
    for (const auto& [kind, count] : census)
        EXPECT_TRUE(all_kinds.contains(kind) || rich_kinds.contains(kind)) << kind;
    for (const std::string_view kind : all_kinds)
        EXPECT_TRUE(census[kind] >= fair || lacking.contains(kind))
            << kind << " was checked " << census[kind] << " times";
}

}  // namespace reference
