// The words that a puzzle file hands to explanations. A clue's name must mean the clue, so each is
// read back in its own file, and compared with it in every world.
#include <cheryl/load.hpp>
#include <cheryl/render/pronouns.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <random>
#include <regex>
#include <string>
#include <vector>

#include "cases.hpp"

namespace names_test {

using cheryl::detail::absent;
using cheryl::detail::Index;
using cheryl::detail::recipe::Evaluator;
using cheryl::detail::recipe::Recipe;

Recipe recipe_of(const std::string& text) { return expand(cheryl::detail::meaning::read(text)); }

std::string name_of(const Recipe& recipe, Index clue) {
    return std::string{recipe.words(recipe.clues[clue].name)};
}

/// A line whose one clue is that of this name. A clause that is not compound must need no brackets.
std::string line_for(const Recipe& recipe, Index clue) {
    const auto& it = recipe.clues[clue];
    const std::string name = name_of(recipe, clue);
    if (!it.is_clause) return "Then everyone is told (" + name + ')';
    const std::string claim = (it.is_compound ? '(' + name + ')' : name) + " xor (0 = 1)";
    return recipe.crowd == absent ? "Check: " + claim
                                  : "Then everyone is told whether (" + claim + ')';
}

/// The expression that the line at some offset tells or checks.
Index expression_at(const Recipe& recipe, std::size_t offset) {
    for (const auto& step : recipe.steps) {
        if (step.source.begin != offset || (step.clue == absent && step.claim == absent)) continue;
        return recipe.readings[step.clue != absent ? step.clue : recipe.claims[step.claim].clue];
    }
    return absent;
}

/// Such a clue has no value in a world alone. The tests of findings check those.
bool is_measured(const Recipe& recipe, Index clue) {
    return std::ranges::any_of(recipe.claims, [&](const auto& claim) {
        return claim.kind == cheryl::detail::script::ClaimKind::reading && claim.clue == clue &&
               !claim.group.empty();
    });
}

/// The word that a field becomes, or the condition of a rule that has none.
bool is_no_clue(const Recipe& recipe, Index clue) {
    using namespace cheryl::detail::recipe;
    const Expr& it = recipe.exprs[recipe.readings[clue]];
    return it.is(ExprKind::constant) && !it.is(Type::number) &&
           (recipe.changing != 0 || !recipe.habits.empty());
}

bool has_pronoun(const Recipe& recipe, const std::string& name) {
    static const std::regex pronoun{
        R"(\b(me|my|mine|you|your|yours|he|she|him|his|her|hers|we|us|our|\w+ else|others'|other's)(\W|$))",
        std::regex::icase};
    std::smatch found;
    for (auto at = name.begin(); std::regex_search(at, name.end(), found, pronoun);
         at = found.suffix().first) {
        bool is_declared = false;
        for (Index i = 0; i < recipe.lexicon.size(); ++i)
            is_declared = is_declared || recipe.spelling(i) == found.str(1);
        if (!is_declared) return true;
    }
    return false;
}

/// Returns how many names it has read back: none, for a file that is refused.
int expect_true_names(const std::string& text) {
    const auto file = cheryl::load(text);
    if (!file) return 0;
    const Recipe& recipe = inside(*file)->recipe;
    std::string longer = text + "\nCheck: 0 = 0\n";  // after which a telling is a step
    std::map<std::string, std::size_t> offsets;
    std::vector<Index> clues;
    for (Index clue = 0; clue < recipe.clues.size(); ++clue) {
        if (clue == recipe.focus || recipe.clues[clue].of_others || is_measured(recipe, clue) ||
            is_no_clue(recipe, clue))
            continue;
        clues.push_back(clue);
        EXPECT_FALSE(has_pronoun(recipe, name_of(recipe, clue))) << name_of(recipe, clue);
        if (const std::string line = line_for(recipe, clue);
            offsets.emplace(line, longer.size()).second)
            longer += line + '\n';
    }
    const Recipe again = recipe_of(longer);
    if (!again.ok()) {
        ADD_FAILURE() << again.words(again.error.message) << " in:\n" << longer;
        return 0;
    }
    const auto rows = inside(*file)->rows();
    for (const Index clue : clues) {
        const Index read_back = expression_at(again, offsets[line_for(recipe, clue)]);
        bool is_same = read_back != absent;
        for (Index world = 0; is_same && world < rows.size(); ++world) {
            Evaluator first{recipe};
            const auto value = first.value(recipe.readings[clue], rows.values(world));
            is_same = first.troubled_expr != absent ||
                      value == Evaluator{again}.value(read_back, rows.values(world));
        }
        EXPECT_TRUE(is_same) << name_of(recipe, clue) << " does not mean its clue in:\n" << text;
    }
    return static_cast<int>(clues.size());
}

TEST(Names, MeanTheirCluesInEveryExample) {
    int names = 0;
    for (const char* folder : {"docs/puzzles", "tests/setters"})
        for (const auto& file : std::filesystem::directory_iterator{in_project(folder)})
            if (file.path().extension() == ".puzzle")
                names += expect_true_names(read_file(file.path()));
    EXPECT_GT(names, 200);
}

TEST(Names, MeanTheirCluesInEveryCaseOfTheLanguage) {
    int names = 0;
    for (const LanguageCase& it : language_cases())
        names += expect_true_names(it.set_up + it.dialogue);
    EXPECT_GT(names, 1500);
}

/// In a pattern, each of these letters after a "$" stands for one of its own patterns.
const std::map<char, std::vector<std::string>> patterns{
    {'C',  // a claim
     {"$V $P",
      "$V $P",
      "$W a $H hat",
      "$Q $L $P",
      "$Q $G has a $H hat",
      "$L are all different",
      "($C) xor ($C)",
      "($C) iff ($C)",
      "$C and $C",
      "$C or $C",
      "$C, but $C",
      "not ($C)",
      "if $C then $C",
      "exactly one of ($C) and ($C) is true",
      "$L add up to $N",
      "for some k from -1 to 1, $V = k ^ 2 + $V",
      "for every k from -1 to 1, I know whether $V > k ^ 2",
      "I know whether ($C)",
      "maybe ($C)",
      "I know $V",
      "Ben doesn't know $L",
      "$N < $V <= $V",
      "$Q $G whose hat is $H knows that their number $P",
      "$Q $G whose number $P has a $H hat",
      "$Q $L is the sum of the others",
      "$V might be $N",
      "only $W a $H hat",
      "it $P",
      "no two of $L add up to $N",
      "$V is definitely $N",
      "neither $V nor $V $P"}},
    {'V',  // a value
     {"$N", "my number", "your number", "Cid's number", "$V + $V", "$V - ($V)", "($V) * $V",
      "twice $V", "-($V)", "($V) ^ 2", "(the sum of $L)", "max($V, $V)", "(the last digit of $V)",
      "total", "(how many of $L are odd)", "($V) div 2", "(the digit sum of $V)"}},
    {'L',  // a list
     {"the numbers", "our numbers", "the others' numbers", "my number and Cid's number",
      "the squares of the others' numbers"}},
    {'P',  // a predicate
     {"is odd", "is not prime", "is $N or $N", "is neither $N nor $N", "> $V", "!= $V",
      "is positive", "is at most $V", "is between $N and $V inclusive", "is a multiple of $N",
      "divides $V"}},
    {'K',  // a claim in a crowd
     {"$Q us has a $H hat", "$Q you doesn't have a $H hat", "$Q the others' hats is $H or tan",
      "my hat is $H xor $H > $N", "$Q us whose hat is not tan has a $H hat",
      "$Q the hats is the same as mine"}},
    {'Q', {"all of", "none of", "at least one of", "exactly one of", "at most 2 of", "any of"}},
    {'G', {"us", "you", "Ben and Cid", "the agents"}},
    {'W', {"I have", "you don't have", "Cid has", "everyone else has", "nobody has"}},
    {'H', {"red", "blue"}},
    {'N', {"1", "2", "3"}}};

std::string filled_in(const std::string& pattern, std::mt19937& random, int depth = 0) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] != '$') {
            text += pattern[i];
            continue;
        }
        const std::vector<std::string>& choices = patterns.at(pattern[++i]);
        const std::size_t among = depth < 3 || choices.size() < 3 ? choices.size() : 3;
        text += filled_in(choices[random() % among], random, depth + 1);
    }
    return text;
}

TEST(Names, MeanTheirCluesInRandomClaims) {
    const std::string set_up =
        "Ann, Ben and Cid each have a hat, one of red, blue.\n"
        "Ann, Ben and Cid each have a number, from 1 to 2.\n"
        "Let total = the sum of the numbers.\n";
    int names = 0;
    for (unsigned seed = 0; seed < 1000; ++seed) {
        std::mt19937 random{seed};
        names += expect_true_names(
            set_up + filled_in(seed % 4 == 0 ? "Question: is it true that $C?\nAnn: No.\nBen: Yes."
                                             : "Ann to Ben: $C.\nCid: I knew that.",
                               random));
    }
    EXPECT_GT(names, 1500);
}

TEST(Names, MeanTheirCluesInRandomClaimsOfACrowd) {
    const std::string set_up = "A crowd of 4 children each have a hat, one of red, blue, tan.\n";
    int names = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random{seed};
        names +=
            expect_true_names(set_up + filled_in("Everyone: $K, and I know whether ($K).", random));
    }
    EXPECT_GT(names, 400);
}

const std::string hats = "Ann, Ben and Cid each have a hat, one of red, blue.\n";
const std::string crowd = "A crowd of 4 children each have a face, one of clean, muddy.\n";

TEST(Names, ReadAsAPartOfASentence) {
    for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
             {hats + "Narrator: At least one hat is red.", "at least one hat is red"},
             {hats + "Narrator: Ben has a red hat.", "Ben has a red hat"},
             {"Let a and b be from 1 to 2\nNarrator: No numbers add up to 3.",
              "the sum of a and b is 3"},
             {"Let a, b be from 1 to 2\nLet k = 2\nNarrator: all three numbers exceed k.",
              "a is greater than k and b is greater than k"},
             {hats + "Ann: My hat is not red.", "Ann's hat is not red"},
             {hats + "Ann: Everyone else is red.", "Ben's hat is red and Cid's hat is red"},
             {hats + "Question: Is Ben's hat red?\nAnn: No.", "Ben's hat is not red"},
             {crowd + "Narrator: At least one of you is muddy.",
              "at least one of the faces is muddy"},
             {crowd + "Everyone: I know whether I am muddy.", "their own face is muddy"},
             {"Dates:\n  May 1, June 2\nNarrator: The month is May.", "the month is May"},
             {"Deal 0 to 3: 2 to Anne\nAnne: My hand is (0, 1) or (2, 3).",
              "Anne's hand is one of (0, 1), (2, 3)"}}) {
        const Recipe recipe = recipe_of(text);
        ASSERT_TRUE(recipe.ok()) << recipe.words(recipe.error.message);
        EXPECT_EQ(name_of(recipe, recipe.clues.size() - 1), name);
    }
}

TEST(Names, ComeWithWhoseTheyAreAndHowTheyAreGot) {
    const Recipe recipe = recipe_of(
        "Title: Two numbers\nLet a and b be from 1 to 3.\nGiven: a < b.\nAnn sees a.\nBen is told "
        "a + b.\n"
        "Ben's number is b.\nAnn: I don't know b.\nAnn sees b.\nAnswer: a = 1, b = 3");
    EXPECT_TRUE(recipe.tellings[0].sees && !recipe.tellings[1].sees && recipe.steps.back().sees);
    EXPECT_TRUE(recipe.clues[0].is_field && !recipe.clues[1].is_field);
    EXPECT_EQ(recipe.clues[0].owner, absent);
    EXPECT_EQ(recipe.name(recipe.clues[2].owner), "Ben");
    EXPECT_EQ(recipe.words(recipe.clues[2].noun), "number");
    std::string premises;
    for (const auto line : recipe.premises) premises += recipe.words(line);
    EXPECT_EQ(premises, "Let a and b be from 1 to 3.Given: a < b.Ben's number is b.");
}

TEST(Names, OfACrowdTellTheMemberFromTheOthers) {
    const auto file =
        cheryl::load(crowd + "Everyone sees the others' faces.\nEveryone: I don't know my face.");
    const Recipe& recipe = inside(*file)->recipe;
    EXPECT_EQ(recipe.words(recipe.trait), "face");
    EXPECT_TRUE(recipe.clues[recipe.starting_clues(0)[0]].of_others);
    EXPECT_FALSE(recipe.clues[recipe.starting_clues(recipe.onlooker)[0]].of_others);
    EXPECT_EQ(recipe.clues.back().owner, 0U);
    const auto rows = inside(*file)->rows();
    const auto words = rows.words();
    for (Index world = 0; world < rows.size(); ++world)
        EXPECT_EQ(words.field_name(words.own_field(world)).view(),
                  words.value(recipe.clues.size() - 1, world).view());
}

TEST(Names, OfAnswersAreClauses) {
    for (const auto& [text, clause] : std::vector<std::pair<std::string, std::string>>{
             {hats + "Answer: Cid's hat is red", "Cid's hat is red"},
             {hats + "Answer: No hat is red", "no hat is red"},
             {crowd + "Answer: muddy = 3", "3 are muddy"},
             {"Let a and b be from 1 to 2\nAnswer: a = 1, b = 2", "a is 1 and b is 2"},
             {"Dates:\n  May 1, July 2\nAnswer: July", "the month is July"}}) {
        const auto file = cheryl::load(text);
        ASSERT_TRUE(file) << file.error().message;
        EXPECT_EQ(inside(*file)->rows().words().answer(0).view(), clause);
    }
}

TEST(Names, TakeTheFilesPronounThenATitleThenAGivenName) {
    const Recipe recipe = recipe_of(
        "Sam, Pat, Mark, Mr. P, Miss Q, Ann, Bob and Cid each have a bit, from 0 to 1.\n"
        "Sam sees her bit.\nEveryone sees his bit.\nAnn: Pat knows his bit, and Mark knows her "
        "bit.");
    std::string all;
    for (Index agent = 0; agent < recipe.agents.size(); ++agent) {
        all += cheryl::detail::render::possessive(recipe, agent);
        all += ',';
    }
    EXPECT_EQ(all, "her,his,her,his,her,her,his,their own,");
}

}  // namespace names_test
