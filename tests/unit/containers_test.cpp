// Puzzles whose size is known only at run time, and what a solution does only once.
#include <cheryl/explain.hpp>
#include <cheryl/load.hpp>

#include <gtest/gtest.h>

#include <list>
#include <numeric>
#include <string>
#include <vector>

namespace at_any_size {

using Counts = std::vector<std::size_t>;

constexpr std::string_view names[]{"Ann", "Ben", "Cid", "Dee", "Eli", "Fay", "Gus", "Hal"};
constexpr auto some_mud = cheryl::fact([](unsigned muddy) { return muddy != 0; });

auto child(unsigned i) {
    return cheryl::agent(names[i], [i](unsigned muddy) { return muddy & ~(1U << i); });
}
auto is_unsure(unsigned i) { return child(i).says(!child(i).knows()); }

std::vector<unsigned> faces(unsigned children) {
    std::vector<unsigned> all(std::size_t{1} << children);
    std::iota(all.begin(), all.end(), 0U);
    return all;
}

auto silence(unsigned children) {
    std::list<decltype(is_unsure(0))> round;
    for (unsigned i = 0; i < children; ++i) round.push_back(is_unsure(i));
    return cheryl::together(round);
}

auto muddy_children(unsigned children) {
    const std::vector rounds(children - 1, silence(children));
    return cheryl::solve(cheryl::puzzle(faces(children), cheryl::announce(some_mud), rounds));
}

TEST(Containers, GiveAnyNumberOfAgentsAndRounds) {
    EXPECT_EQ(muddy_children(1).counts(), (Counts{2, 1}));
    EXPECT_EQ(muddy_children(4).counts(), (Counts{16, 15, 11, 5, 1}));
    const auto eight = muddy_children(8);  // its containers are gone
    EXPECT_EQ(eight.survivors(), std::vector{255U});
    EXPECT_NE(cheryl::explanation(eight).find("Hal"), std::string::npos);
}

TEST(Containers, OfAgentsMustNotBeEmpty) {
    const std::vector<decltype(child(0))> nobody;
    const auto solve = [](const auto& step) {
        return cheryl::solve(cheryl::puzzle(faces(2), step));
    };
    EXPECT_THROW(solve(cheryl::check(cheryl::common_knowledge(some_mud, nobody))),
                 std::invalid_argument);
    EXPECT_THROW(solve(cheryl::check(cheryl::pooled(nobody).possibilities() == 1)),
                 std::invalid_argument);
    EXPECT_THROW(solve(child(0).shares_with(nobody)), std::invalid_argument);
}

TEST(Containers, MayHoldBareLambdas) {
    const auto face = [](unsigned i) { return [i](unsigned muddy) { return muddy >> i & 1U; }; };
    std::vector<decltype(face(0))> seen;
    seen.push_back(face(0));
    seen.push_back(face(2));
    const auto ann = cheryl::agent("Ann", seen);
    EXPECT_TRUE(cheryl::solve(cheryl::puzzle(faces(3), cheryl::check(ann.possibilities() == 2 &&
                                                                     ann.knows(face(2)))))
                    .checks_hold());
}

struct Bids {
    bool is_open;
    int high;
    constexpr bool operator==(const Bids&) const = default;
};

TEST(Solution, SaysWhetherChecksHoldAndWhyNot) {
    const auto eve = cheryl::agent("Eve", &Bids::is_open);
    const std::vector<Bids> table{{false, 1}, {false, 2}};
    const auto secret =
        cheryl::solve(cheryl::puzzle(table, cheryl::check(!eve.knows(&Bids::high))));
    EXPECT_TRUE(secret.checks_hold() && !secret.proven());

    const auto known = cheryl::solve(cheryl::puzzle(table, cheryl::check(eve.knows(&Bids::high))));
    EXPECT_FALSE(known.checks_hold());
    EXPECT_EQ(known.message(),
              "check 1 fails in (is_open = false, high = 1): Eve, told that the value of 'is_open' "
              "is false, "
              "cannot tell it from (false, 2), and so does not know high");
    EXPECT_FALSE(cheryl::solve(cheryl::puzzle(table, eve.says(eve.knows()))).checks_hold());
}

TEST(Solution, NamesTheClaimsOfAContainerThatFail) {
    const auto face = [](unsigned i) { return [i](unsigned muddy) { return muddy >> i & 1U; }; };
    std::vector<decltype(child(0).knows(face(0)))> know;
    know.reserve(5);
    for (unsigned i = 0; i < 5; ++i) know.push_back(child(i).knows(face(2)));
    EXPECT_EQ(
        cheryl::solve(cheryl::puzzle(faces(5), cheryl::check(cheryl::exactly(5, know)))).message(),
        "check 1 fails in 0: 1 of the 5 claims is false (Cid doesn't know clue 2)");
}

TEST(Solution, SpeaksOfAtMostOneClaimInTheSingular) {
    const auto few = cheryl::at_most(1, child(0).knows(), child(1).knows());
    const std::string text =
        cheryl::explanation(cheryl::solve(cheryl::puzzle(faces(2), cheryl::check(few))));
    EXPECT_NE(text.find("At most 1 of these is true"), std::string::npos) << text;
}

TEST(Solution, RunsOnceForAllItsExplanations) {
    std::size_t reads = 0;
    const auto ann = cheryl::agent("Ann", [&reads](unsigned n) { return ++reads, n / 2; });
    const auto solution = cheryl::solve(cheryl::puzzle(faces(10), ann.learns(some_mud)));
    EXPECT_FALSE(cheryl::why_not(solution, 3).empty());
    reads = 0;
    EXPECT_FALSE(cheryl::why_not(solution, 4).empty());
    EXPECT_LT(reads, 1024U);
}

/// How many times over the operations are run, to find that a loop has so many rounds.
double runs_of_loop(const std::string& loop, unsigned rounds) {
    namespace logic = cheryl::detail::logic;
    const auto file = cheryl::load(
        "Let n be from 0 to 400.\nAnn is told n div 2.\nBen is told (n + 1) div 2.\nAside: n = "
        "200.\n" +
        loop);
    const auto& it = *inside(*file);
    double run = 0;
    const logic::Settled settled = logic::settle(
        it.recipe, [&](const auto& /*lowered*/) { return std::optional{it.rows()}; },
        [&](double /*done*/) { ++run; });
    EXPECT_EQ(settled.program.rounds_run, rounds);
    return run / settled.program.ops.size();
}

TEST(Solution, TakesALoopUpWhereItLeftOff) {
    EXPECT_LT(
        runs_of_loop("Repeat until Ann knows:\n  Ann: I don't know.\n  Ben: I don't know.\n", 100),
        1.2);
    EXPECT_LT(runs_of_loop("Repeat until n = 0:\n  Narrator: n = 200 or Ann doesn't know.\n"
                           "  Narrator: n = 200 or Ben doesn't know.\n",
                           cheryl::detail::script::never),
              1.2);
}

TEST(Row, SaysWhichFieldsItHas) {
    const auto file = cheryl::load(
        "Let n be one of 3.\nLet hat be one of red.\n"
        "Let ages be a list of numbers from 1 upward that add up to 1.\n");
    ASSERT_TRUE(file);
    const cheryl::Row row = cheryl::solve(*file).survivors().at(0);
    const auto kinds = [&](std::string_view name) {
        return std::string{row.has_number(name) ? "n" : ""} + (row.has_word(name) ? "w" : "") +
               (row.has_list(name) ? "l" : "");
    };
    EXPECT_EQ(kinds("N") + ',' + kinds("hat") + ',' + kinds("ages") + ',' + kinds("typo"),
              "n,w,l,");
    EXPECT_FALSE(cheryl::Row{}.has_number("n"));
}

}  // namespace at_any_size
