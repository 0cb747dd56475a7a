// Crowds against named agents, and searches against a slow recursion.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <array>
#include <functional>
#include <random>
#include <set>

#include "command.hpp"
#include "unit/files.hpp"

namespace reach {

using nlohmann::json;

json solved(const std::string& text) {
    const Result result = command({"solve", "-", "--json"}, text);
    return result.status == 2 ? json(result.err) : json::parse(result.out);
}

std::string random_crowd_claim(std::mt19937& random, int depth, bool spoken) {
    const auto pick = [&](std::vector<std::string> choices) {
        return choices[random() % choices.size()];
    };
    const std::string colour = pick({"red", "blue", "green"});
    const std::string count = pick({"at least one", "exactly one", "at most one", "exactly two"});
    const std::string who = pick(
        {"someone", "nobody", "everyone", "exactly two of us", "everyone whose hat is " + colour});
    switch (random() % (depth > 0 ? 8 : 3)) {
        case 0: return count + " of the hats is " + colour;
        case 1:
            return spoken ? pick({"I don't know my hat", "I know whether my hat is " + colour,
                                  "I didn't know"})
                          : "not (no hat is " + colour + ")";
        case 2:
            return who + pick({" knows their hat", " knew their hat",
                               " knows whether their hat is " + colour});
        case 3: return "not (" + random_crowd_claim(random, depth - 1, spoken) + ")";
        case 4:
            return "it is common knowledge that (" + random_crowd_claim(random, depth - 1, false) +
                   ")";
        case 5:
            return (spoken ? "I don't know" : who + " knows") + " that (" +
                   random_crowd_claim(random, depth - 1, false) + ")";
        default: {
            const std::string left = random_crowd_claim(random, depth - 1, spoken);
            return "(" + left + ") or (" + random_crowd_claim(random, depth - 1, spoken) + ")";
        }
    }
}

TEST(Crowd, LeavesTheTalliesThatNamedAgentsDo) {
    int narrowed = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random{seed};
        const bool four = seed % 2 == 0;
        std::string rest =
            " each have a hat, one of red, blue, green.\nEveryone sees the others' "
            "hats.\nNarrator: some hat is red\n";
        for (int line = 0; line < 3; ++line) {
            const bool spoken = random() % 2 == 0;
            rest += (spoken ? "Everyone: " : "Narrator: ") + random_crowd_claim(random, 2, spoken) +
                    '\n';
        }
        const json crowd = solved((four ? "A crowd of 4 people" : "A crowd of 3 people") + rest);
        const json named = solved((four ? "P, Q, R and S" : "P, Q and R") + rest);
        ASSERT_TRUE(crowd.is_object() && named.is_object()) << rest << crowd << named;
        std::set<json> tallies;
        for (const json& world : named.at("worlds"))
            tallies.insert(json{std::count(world.begin(), world.end(), "red"),
                                std::count(world.begin(), world.end(), "blue"),
                                std::count(world.begin(), world.end(), "green")});
        ASSERT_EQ(json(tallies), crowd.at("worlds")) << rest;
        narrowed += !tallies.empty() && crowd.at("counts")[1] != tallies.size() ? 1 : 0;
    }
    EXPECT_GT(narrowed, 40);
}

TEST(Crowd, RefusesToSingleOutAMember) {
    for (const char* line : {"Everyone says whether they know.", "Everyone: someone knows my face.",
                             "Everyone: if I were told my face, I would know.",
                             "Narrator: someone knows whose face is muddy."})
        EXPECT_TRUE(has(counts_of(std::string{"A crowd of 5 children each have a face, one of "
                                              "clean, muddy.\nEveryone sees the others' faces.\n"} +
                                  line),
                        "single out"));
}

/// The definitions, on no table at all: each agent's cell is a function written by hand.
class Recursion {
public:
    using World = std::array<int, 3>;
    using Claim = std::function<bool(World, int)>;  // at a moment

    std::vector<Claim> steps;
    std::function<std::vector<World>(std::size_t, World)> cell;

    [[nodiscard]] bool survives(World world, int moment) const {
        return moment == 0 || (survives(world, moment - 1) &&
                               steps[static_cast<std::size_t>(moment - 1)](world, moment - 1));
    }

    [[nodiscard]] Claim knows_that(std::size_t agent, const Claim& inner) const {
        return [this, agent, inner](World world, int moment) {
            return std::ranges::all_of(cell(agent, world), [&](World other) {
                return !survives(other, moment) || inner(other, moment);
            });
        };
    }

    /// A random claim, and its words.
    std::pair<Claim, std::string> claim(std::mt19937& random, int depth) const {
        const std::size_t agent = random() % 3;
        const bool past = random() % 5 == 0;
        const bool denied = random() % 3 != 0;
        const char* const affirming = past ? " knew" : " knows";
        const char* const denying = past ? " didn't know" : " doesn't know";
        std::string words = std::string(1, "PQR"[agent]) + (denied ? denying : affirming);
        Claim known = [this, agent](World world, int moment) {
            return knows_that(agent, [world](World other, int /*moment*/) {
                return other == world;
            })(world, moment);
        };
        if (depth > 0 && random() % 2 == 0) {
            const auto [inner, inner_words] = claim(random, depth - 1);
            known = knows_that(agent, inner);
            words += " that (" + inner_words + ")";
        }
        return {[=](World world, int moment) { return known(world, past ? 0 : moment) != denied; },
                words};
    }
};

TEST(Search, IsExact) {
    using World = Recursion::World;
    int narrowed = 0;
    for (unsigned seed = 0; seed < 120; ++seed) {
        std::mt19937 random{seed};
        Recursion truth;
        truth.cell = [](std::size_t agent, World world) {
            std::vector<World> alike;
            const int a = world[(agent + 1) % 3];
            const int b = world[(agent + 2) % 3];
            for (const int own : {a + b, a - b, b - a}) {
                world[agent] = own;
                if (own > 0) alike.push_back(world);
            }
            return alike;
        };
        std::string text =
            "P, Q and R each have a number, from 1 upward.\nGiven: one number is the sum of the "
            "others.\n"
            "Search: the sum of the numbers <= 20.\nEveryone sees the others' numbers.\n";
        for (int line = 0; line < 3; ++line) {
            const auto [claim, words] = truth.claim(random, 2);
            truth.steps.push_back(claim);
            text += "Narrator: " + words + '\n';
        }
        json expected = json::array();
        for (int code = 0; code < 1000; ++code) {
            const World world{code / 100 + 1, code / 10 % 10 + 1, code % 10 + 1};
            if (2 * std::ranges::max(world) == world[0] + world[1] + world[2] &&
                truth.survives(world, 3))
                expected.push_back(world);
        }
        ASSERT_EQ(solved(text).at("worlds"), expected) << text;
        narrowed += !expected.empty() && expected.size() < 135 ? 1 : 0;
    }
    EXPECT_GT(narrowed, 30);
}

const std::string neighbours =
    "Let a be from 1 upward.\nLet b be one of a - 1, a + 1.\nGiven: b > 0.\nSearch: a <= 30.\n";

TEST(Search, FollowsLoopsAndLaterClues) {
    const std::string loop =
        "Aside: a = 21 and b = 22.\nRepeat until Ann knows:\n  Ann: I don't know.\n  Ben: I don't "
        "know.\n";
    EXPECT_EQ(solved(neighbours + "Ann sees a.\nBen sees b.\n" + loop).at("rounds"), 10);
    EXPECT_EQ(solved(neighbours + "Ann sees a.\nBen sees b.\n" + loop).at("searched"), "a <= 30");
    EXPECT_EQ(
        solved(
            neighbours +
            "Ann sees a.\nAside: a = 5\nRepeat until Ann knows:\n  Narrator: a > 0.\nAnswer: never")
            .at("rounds"),
        nullptr);
    EXPECT_EQ(counts_of(neighbours +
                        "Ann is told nothing.\nNarrator: a > 0.\nAnn is told b.\nAnn: I know."),
              "59,59,59,1");
    EXPECT_EQ(counts_of(neighbours + "Ann is told nothing.\nNarrator: b < 2.\nAnn: I know."),
              "59,1,1");
}

TEST(Search, RefusesWhereItCannotBeExact) {
    EXPECT_TRUE(has(counts_of(neighbours + "Ann is told a % 2.\nAnn: I don't know."),
                    ":6:1: error: an agent would have to weigh endlessly"));
    EXPECT_TRUE(
        has(counts_of(neighbours +
                      "Ann sees a.\nBen sees b.\nCheck: it is common knowledge that a > 0."),
            ":7:1: error: the chains"));
    EXPECT_TRUE(has(counts_of("Let x and y be from 1 upward.\nSearch: x < 5."),
                    ":2:9: error: the search has no end"));
    EXPECT_TRUE(has(counts_of("Let x be from 1 upward."), "needs a line such as 'Search:"));
}

}  // namespace reach
