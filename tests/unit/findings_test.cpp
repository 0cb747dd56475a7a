// Every finding of an explanation is true, by the reference solver.
#include <cheryl/load.hpp>
#include <cheryl/render/worked_solution.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"
#include "reference/interview.hpp"
#include "reference/lowered.hpp"
#include "reference/random_files.hpp"
#include "reference/seeds.hpp"

namespace findings_test {

using namespace reference;

/// A puzzle that makes no sense has no explanation, and is passed over.
void check_findings(const Program& program, const auto& source, const Table& table,
                    Census& census) {
    const Run run{program, source, Keep::all};
    if (!judge_set_up(run.trace(program)).ok()) return;
    const auto words = source.words();
    const Record record{run.trace(program), words, judge(run.trace(program), source)};
    Interview{record, Oracle{table}, census}.hold();
    for (const cheryl::Format format : {cheryl::Format::text, cheryl::Format::markdown})
        EXPECT_FALSE(cheryl::detail::render::worked_solution(record, format).empty());
    if (has_events(program)) {
        EXPECT_FALSE(cheryl::detail::render::worked_solution(record, cheryl::Format::svg).empty());
    }
    ++census["puzzle"];
}

/// The worlds of a search, up to the bound in its comment.
std::vector<Numbers> bounded_rows(std::string_view search) {
    constexpr std::string_view endless = "upward # ";
    std::string text{search.substr(0, search.find("Search:"))};
    text.erase(text.find(endless), endless.size());
    return rows_of(*cheryl::load(text + "Ann is told nothing"));
}

/// For a search, the reference has the listed worlds and then all others up to the bound. What is
/// exact turns on listed worlds alone, so if they are all within the bound, it cannot matter.
void check_findings(const cheryl::PuzzleFile& file, Census& census) {
    const cheryl::detail::LoadedFile& it = *inside(file);
    std::vector<Numbers> rows = rows_of(file);
    if (it.recipe.is_search()) {
        const std::set<Numbers> listed{rows.begin(), rows.end()};
        const std::vector<Numbers> bounded = bounded_rows(file.text());
        for (const Numbers& row : bounded)
            if (!listed.contains(row)) rows.push_back(row);
        if (rows.size() > bounded.size()) return;
    }
    Script script = it.program;
    script.clues.shrink_to(it.recipe.readings.size());  // the engine adds one that no file reads
    if (rows.size() <= Table::most_worlds)
        check_findings(it.program, it.rows(), Table{script, it.recipe, rows}, census);
}

Census census_of(const Grammar& grammar, unsigned usual_seeds) {
    Census census;
    for (unsigned seed = 0; seed < seeds(usual_seeds) && !testing::Test::HasFailure(); ++seed) {
        const std::string text = random_file(grammar, seed);
        SCOPED_TRACE(text);
        if (const auto file = cheryl::load(text)) check_findings(*file, census);
    }
    EXPECT_GT(census["puzzle"], seeds(usual_seeds) * 3 / 4) << "too many files make no sense";
    return census;
}

/// Some kinds, and those that only a search has.
Kinds unsearched(Kinds kinds) {
    kinds.insert({"Fate::outside", "Fate::unfollowed", "Fate::unlisted", "Holding, not counted"});
    return kinds;
}

TEST(Findings, AreTrueOfRandomTables) {
    Census census;
    for (unsigned seed = 0; seed < seeds(1500) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const RandomPuzzle puzzle{seed};
        const Program program = lowered(puzzle);
        check_findings(program, puzzle.source(), Table{program, puzzle}, census);
    }
    // These are small, their clues may not be read in fallen worlds, and they state no answers.
    expect_all_but(census,
                   unsearched({"Pattern", "Ledger", "Abridged scene", "Abridged reply", "Agreed",
                               "Narrowed, lost", "Rival, distant", "Link::count", "Hinted",
                               "Sees, with values", "Conclusion::stated", "Conclusion::rounds",
                               "Conclusion::any", "Confined", "Thinned, by name",
                               "Link with exceptions", "Link, known anyway"}));
}

TEST(Findings, AreTrueOfRandomCountsAndSupposings) {
    Census census;
    for (unsigned seed = first_rich_seed; seed < first_rich_seed + seeds(600) && !HasFailure();
         ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const RandomPuzzle puzzle{seed};
        const Program program = lowered(puzzle);
        check_findings(program, puzzle.source(), Table{program, puzzle}, census);
    }
    expect_rich_kinds(census);
}

TEST(Findings, AreTrueOfRandomEvents) {
    Census census;
    for (unsigned seed = first_eventful_seed;
         seed < first_eventful_seed + seeds(600) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const RandomPuzzle puzzle{seed};
        const Program program = lowered(puzzle);
        check_findings(program, puzzle.source(), Table{program, puzzle}, census);
    }
    expect_kinds(census, eventful_kinds);
}

/// Knights, knaves and spies, who may speak at once, change their kinds, and not see one another.
std::string random_island(unsigned seed) {
    Dice dice{seed};
    const auto pick = [&](const std::vector<std::string>& options) {
        return options[dice.below(static_cast<Index>(options.size()))];
    };
    const auto who = [&] { return pick({"Ann", "Ben", "Cid"}); };
    const auto fact = [&] {
        const std::string name = who();
        return name + " is a " + pick({"knight", "knave"});
    };
    const auto claim = [&] {
        const std::string first = fact();
        const std::string second = fact();
        const std::string name = who();
        return pick({first, first + " or " + second, first + " and " + second,
                     name + " could say that " + first, name + " knows that " + first});
    };
    std::string text = "Ann, Ben and Cid each have a kind, one of knight, knave, spy.\n";
    text += pick({"Everyone sees everyone's kind.\n", "Everyone sees their own kind.\n",
                  "Everyone sees the others' kinds.\n"});
    text += "Knaves lie.\nSpies may lie.\n";
    const std::string swaps =
        "Repeat 3 times:\n  Ann's kind becomes Ben's kind.\n  Ben's kind becomes Cid's kind";
    for (Index i = 2 + dice.below(3); i > 0; --i) {
        const std::string name = who();
        const std::string said = claim();
        text += pick({name + ": " + said, name + ": " + said, "Everyone: " + said,
                      "If " + said + ", " + name + "'s kind becomes knave", swaps});
        text += ".\n";
    }
    return text;
}

TEST(Findings, AreTrueOfRandomIslands) {
    Census census;
    for (unsigned seed = 0; seed < seeds(120) && !HasFailure(); ++seed) {
        const std::string text = random_island(seed);
        SCOPED_TRACE(text);
        const auto file = cheryl::load(text);
        ASSERT_TRUE(file) << file.error().message;
        check_findings(*file, census);
    }
    expect_kinds(census, island_kinds);
}

TEST(Findings, AreTrueOfCountsAndSupposingsInFiles) {
    expect_rich_kinds(census_of(counted_numbers, 250));
}
TEST(Findings, AreTrueOfCountsAndSupposingsInCrowds) {
    expect_rich_kinds(census_of(counted_crowds, 150));
}
TEST(Findings, AreTrueOfCountsAndSupposingsInSearches) {
    expect_rich_kinds(census_of(counted_searches, 150));
}

TEST(Findings, AreTrueOfRandomCrowds) {
    expect_all_but(census_of(crowds, 300),
                   unsearched({"Narrowed, kept", "Narrowed, lost", "Hinted", "Ledger",
                               "Sees, with the last to go", "Abridged scene", "Abridged reply",
                               "Rival, distant", "Case, nested", "Confined", "Thinned, by name"}));
}

TEST(Findings, AreTrueOfRandomLoops) {
    expect_all_but(census_of(loops, 300), unsearched({"Sees, with the last to go"}));
}

TEST(Findings, AreTrueOfRandomSearches) {
    expect_all_but(
        census_of(searches, 300),
        {"Fate::impossible", "Scene::endless", "Ledger", "Sees, with the last to go",
         "Abridged scene", "Abridged reply", "Rival, distant", "Confined", "Thinned, by name"});
}

TEST(Findings, AreTrueOfTheSmallExamples) {
    Census census;
    for (const auto& entry : std::filesystem::directory_iterator{in_project("docs/puzzles")}) {
        const std::string name = entry.path().filename().string();
        const std::string text = read_file(entry.path());
        const bool is_large =
            name.starts_with("sum-and-product") || text.find("Search:") != std::string::npos;
        if (!name.ends_with(".puzzle") || is_large) continue;
        SCOPED_TRACE(name);
        const auto file = cheryl::load(text);
        ASSERT_TRUE(file);
        check_findings(*file, census);
    }
    EXPECT_GE(census["puzzle"], 25);
}

}  // namespace findings_test
