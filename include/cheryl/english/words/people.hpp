// Pronouns, and the words for how many.
#pragma once

#include <cheryl/english/words/joining.hpp>

namespace cheryl::detail::english {

struct Pronoun {
    Phrase phrase;
    Who who;
};

/// "at least", "fewer than". The number that follows, plus `least` or `most`, gives each end.
struct Bound {
    static constexpr int open = -9;  // in place of either, where there is no such end

    Phrase phrase;
    int least;
    int most;
    Marks words = 0;
};

struct Quantifier {
    Phrase phrase;
    Quantity quantity;
    Index size = 0;  // of the whole group, where the word says it, as "both" does
    Marks words = 0;
};

/// The ending of "I'm" or the like, and what it is short for.
struct Contraction {
    Phrase phrase;
    const char* in_full;
};

namespace word {

inline constexpr Pronoun pronouns[] = {{"i/me/my/mine", Who::i},
                                       {"you/your/yours", Who::you},
                                       {"he/she/him/his/her/hers", Who::he},
                                       {"they/them/their/theirs", Who::they}};
inline constexpr Phrase subject_pronouns = "i/you/he/she/they", object_pronouns = "me/him/her/them";
inline constexpr Phrase third_persons = "he/she/they";
inline constexpr Phrase determiners = "my/your/his/her/their", my_or_your = "my/your";
inline constexpr Phrase possessives = "mine/yours/hers/theirs", own = "own";
inline constexpr Phrase i = "i", me = "me", you = "you", we = "we";
inline constexpr Phrase it = "it", them = "them";

inline constexpr Pronoun groups[] = {{"us/we", Who::we},
                                     {"you", Who::you},
                                     {"them", Who::they},
                                     {"people/agents/players/logicians/children", Who::everyone}};
inline constexpr Phrase kind = "kind/kinds/type/types/sort/sorts/role/roles";
inline constexpr Phrase of_us = "of us/you";
inline constexpr Phrase member = "person/agent/player/child";

inline constexpr Quantifier anyone[] = {{"everyone/everybody", {.all = true}},
                                        {"someone/somebody", {.least = 1}},
                                        {"anyone/anybody", {.least = 1}, 0, with::any},
                                        {"nobody", {.most = 0}},
                                        {"no one", {.most = 0}}};
inline constexpr Phrase everyone_or_we = "everyone/everybody/we", everyone = "everyone",
                        else_ = "else", other_than = "other than";
inline constexpr Phrase everyone_or_all = "everyone/everybody/all";
inline constexpr Phrase whose = "whose", who = "who", with = "with";
inline constexpr Phrase together = "together", jointly = "together/jointly", only = "only";
inline constexpr Phrase some = "some", both = "both", all_or_both = "all/both",
                        each_of_them = "both/all/each";

inline constexpr Bound bounds[] = {{"exactly/precisely", 0, 0},
                                   {"only/just", 0, 0, with::only},
                                   {"at least", 0, Bound::open},
                                   {"no/not fewer/less than", 0, Bound::open},
                                   {"at most", Bound::open, 0},
                                   {"no/not more than", Bound::open, 0},
                                   {"more than", 1, Bound::open, with::excess},
                                   {"fewer/less than", Bound::open, -1}};
inline constexpr Phrase or_more = "or more", or_fewer = "or fewer/less";

inline constexpr Quantifier quantifiers[] = {{"all/every", {.all = true}},
                                             {"each", {.all = true}, 0, with::each},
                                             {"both", {.all = true}, 2},
                                             {"none/no", {.most = 0}},
                                             {"neither", {.most = 0}, 2},
                                             {"some", {.least = 1}},
                                             {"any/either", {.least = 1}, 0, with::any}};
inline constexpr Phrase how_many = "how many", number_of = "number of";
inline constexpr Phrase that_or_which = "that/which", there_are = "there are/were";

// Names

inline constexpr Phrase titles = "mr/mrs/ms/dr/prof/st";
inline constexpr Phrase possessive = "'s", s = "s";

inline constexpr Contraction contractions[] = {{"'s", "'s"},    {"'m", "am"},   {"'re", "is"},
                                               {"'ve", "have"}, {"'ll", "'ll"}, {"'d", "'d"}};
/// After these, "'s" is "is".
inline constexpr Phrase before_short_is = "it/that/there/he/she";
/// A word with an apostrophe is a new agent's name before one of these.
inline constexpr Phrase after_new_agent = "is/are/sees/see/,/and";

}  // namespace word
}  // namespace cheryl::detail::english
