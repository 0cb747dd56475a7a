// The words that say what kind of line this is.
#pragma once

#include <cheryl/english/words/joining.hpp>

namespace cheryl::detail::english {

struct Heading {
    Phrase phrase;
    LineKind kind;
};

namespace word {

/// Beside the linking words, the reserved adverbs, "know" and "do", nothing can have these names.
inline constexpr Phrase reserved = "if/not/nothing/be/see";
/// And no agent can have these.
inline constexpr Phrase line_openers =
    "format/title/dates/table/let/given/everyone/meanwhile/narrator/aside/check/repeat/answer/i";

inline constexpr Phrase title = "title", format = "format", dates = "dates", table = "table";
inline constexpr Phrase answer = "answer", let = "let", repeat = "repeat", deal = "deal";
inline constexpr Phrase question = "question";
/// These open a line that is meant as an answer or a check, whether or not it can be read.
inline constexpr Phrase answer_headings = "answer/answers/solution", check_headings = "check";
inline constexpr Heading headings[] = {{"given", LineKind::given},
                                       {"search", LineKind::search},
                                       {"narrator", LineKind::narration},
                                       {"aside", LineKind::aside},
                                       {"check", LineKind::check}};

/// A comma in a number is judged within a list, which begins after one of these.
inline constexpr Phrase before_a_list = ")/:/of/told/sees/see";

// Worlds and names

inline constexpr Phrase after_a_field = "be/and", each = "each";
inline constexpr Phrase kinds_of_number = "a/an/whole/number/numbers/integer/integers/each/chosen";
inline constexpr Phrase one_of = "one of", either = "either", domain_openers = "from/of",
                        after_a_let_name = "be/,/and";
inline constexpr Phrase upward = "upward/upwards/onward/onwards", after_a_call = "(/'s";
inline constexpr Phrase let_verbs = "=/be/equal/mean", quoted_verbs = "means/mean/is/are";
inline constexpr Phrase possession_verbs = "is/means/=", is_narrator = "is narrator";

inline constexpr Phrase after_an_agent = ":/,/and/is/sees/see/are";
inline constexpr Phrase before_a_body = ":/told/sees/see/\"/whether/(";
inline constexpr Phrase having_one =
    "have/has/wear/wears/hold/holds/get/gets/pick/picks/choose/chooses";
inline constexpr Phrase is_given = "is/are given", a_or_one = "a/an/one";
inline constexpr Phrase after_a_noun = "from/between/either/one/that/which/on", on = "on";
inline constexpr Phrase that_is = "that/which is", crowd_of = "a crowd of";
inline constexpr Phrase kinds_of_member = "whole/positive/different/distinct";
inline constexpr Phrase positive = "positive", all_different = "different/distinct";
inline constexpr Phrase members = "number/numbers/integer/integers", at_least = "at least";
inline constexpr Phrase list_sums[] = {"that/which add/sum up? to", "adding/summing up? to",
                                       "whose sum/total is"};
inline constexpr Phrase cards = "card/cards", plural_cards = "cards";
/// As the first word of a noun, these would be a condition that nothing enforces.
inline constexpr Phrase conditions =
    "different/distinct/unique/consecutive/even/odd/prime/square/positive/negative/nonzero/"
    "same/equal/no/not/list";

// Steps

inline constexpr Phrase meanwhile = "meanwhile", sequence = "then/next/later/finally";
inline constexpr Phrase until = "until", times = "time/times";
inline constexpr Phrase being_told = "is/are told/given/shown", seeing = "can? sees/see";
inline constexpr Phrase learning = "learns/learn/hears/hear";
inline constexpr Phrase plainly_told = "told/sees", sees = "sees/see", nothing = "nothing";
inline constexpr Phrase saying =
    "says/say/said/replies/replied/answers/announces/announce/states/adds/declares";
inline constexpr Phrase telling_all = "tells/tell everyone/everybody/all";
inline constexpr Phrase revealing = "reveals/reveal/shows/show";
/// With no colon and no "that", these reveal a value.
inline constexpr Phrase announcing = "announces/announce/tells";
inline constexpr const char* likely_step_verbs = "is sees are says reveals";

inline constexpr Phrase after_a_name =
    "and/is/are/sees/see/can/knows/know/learns/learn/hears/hear/to/each/tells/has/have/'s";
inline constexpr Phrase in_no_name = "then/never/not/only/just/alone/cannot/can't/isn't/was/were";
inline constexpr const char* adverb_ending = "ly";
inline constexpr Phrase someone_called = "someone called";
/// A name that begins with one of these may not have been meant as a name.
inline constexpr Phrase doubtful_names =
    "everybody/each/every/both/all/they/nobody/no/none/neither/never/someone/somebody/anyone/"
    "anybody/one/some/other/others/even/must/might/maybe/perhaps/else/only";

/// These are all the agents, unless the line only tells them something, as it would a new agent.
inline constexpr Phrase all_agents = "everybody/each/both/all/they";
inline constexpr Phrase beyond_telling = ":/'s/their/his/her/own/other/says/say/reveals";

// Answers

inline constexpr Phrase rounds = "round/rounds", none = "none", any = "any", is_or_equals = "=/is";

}  // namespace word
}  // namespace cheryl::detail::english
