// Punctuation, and the words that join and open claims.
//
// The tables in this folder hold every word of the language, so a new synonym goes here and nowhere
// else. Format 1 can add no word to those that a file may not use as names.
#pragma once

#include <cheryl/english/phrase.hpp>
#include <cheryl/english/syntax.hpp>

namespace cheryl::detail::english {

/// How tightly words bind, loosest first.
enum class Level {
    speech,
    sentence,
    conditional,
    disjunction,
    conjunction,
    negation,
    equivalence,
    comparison,
    sum,
    product,
    sign,
    power,
    atom
};

struct Operator {
    Phrase phrase;
    Level level;
    ExprKind op;
    int exponent = 0;  // in place of a right side
};

/// A phrase, and a number or some bits that go with it.
struct Tagged {
    Phrase phrase;
    Marks tag;
};

/// The "possible that" of "it is possible that".
struct Verdict {
    Phrase phrase;
    Form form;
    bool denies;
};

namespace word {

inline constexpr Phrase comma = ",", colon = ":", dot = ".", opening = "(", closing = ")";
inline constexpr Phrase quotation = "\"", quotations = "\"/'", apostrophe = "'";
inline constexpr Phrase comma_or_colon = ",/:", stops = "./!", pauses = ",/./!/;";
inline constexpr Sign question_mark = '?';

inline constexpr Phrase and_ = "and", or_ = "or", but = "but", not_ = "not", if_ = "if";
inline constexpr Phrase then = "then", that = "that", whether = "whether", or_not = "or not";
inline constexpr Phrase comma_or_but = ",/but", and_but = "and/but", and_or = "and/or",
                        or_nor = "or/nor";
inline constexpr Phrase between_predicates = "and/but/or";
inline constexpr Phrase after_stressing_even = "so/though/then/if";
inline constexpr Phrase list_joints = ",/and/or", last_joints = "and/or/nor";
inline constexpr Phrase of = "of", to = "to", from = "from", in = "in", than = "than";
inline constexpr Phrase the = "the", a = "a/an";
inline constexpr Phrase after_a_noun_name = "to/'s";

/// These stand between two things, and so can neither begin nor end a claim.
inline constexpr Phrase linking = "and/or/but/then/that/whether/is/are/isn't/told/sees/div";

/// These join two claims as a comma does.
inline constexpr Phrase joints = "so/although/though/however/because/since/therefore/while/whereas";
inline constexpr Phrase concluding = "so/therefore";
inline constexpr Phrase iff = "if and only if", short_equivalences = "iff/xor";
inline constexpr Phrase claim_ends = ",/but/./!/)/and/or/then/;/:";
inline constexpr Phrase sentence_ends = ",/./!/)/but", speech_ends = "./!/)";
inline constexpr Phrase choice_ends = ",/./!/)/;/:/or/nor/and/but/then";
/// No "then" after one of these belongs to an "if" before it.
inline constexpr Phrase condition_ends = "./!/;/but/if/for";

/// Words and signs that are operators even where the file has made them names.
inline constexpr Operator operators[] = {{"./!", Level::speech, ExprKind::both},
                                         {",/;/:/but", Level::sentence, ExprKind::both},
                                         {"and", Level::conjunction, ExprKind::both},
                                         {"or", Level::disjunction, ExprKind::either},
                                         {"+/plus", Level::sum, ExprKind::add},
                                         {"-/minus", Level::sum, ExprKind::subtract},
                                         {"*/times", Level::product, ExprKind::multiply},
                                         {Sign{'/'}, Level::product, ExprKind::divide},
                                         {"div", Level::product, ExprKind::floor_divide},
                                         {"%/mod/modulo", Level::product, ExprKind::remainder},
                                         {"^", Level::power, ExprKind::power},
                                         {"^2/squared", Level::power, ExprKind::power, 2},
                                         {"^3/cubed", Level::power, ExprKind::power, 3},
                                         {"iff", Level::equivalence, ExprKind::equal},
                                         {"xor", Level::equivalence, ExprKind::unequal}};

inline constexpr Operator worded_operators[] = {
    {joints, Level::sentence, ExprKind::both},
    {iff, Level::equivalence, ExprKind::equal},
    {"multiplied by", Level::product, ExprKind::multiply},
    {"divided by", Level::product, ExprKind::divide}};

inline constexpr Phrase maybe = "maybe/perhaps/possibly";
inline constexpr Phrase for_every = "for every/each/all", for_some = "for some";
inline constexpr Phrase for_any = "for any";
inline constexpr Phrase binders = "from/among/amongst", member_of = "among/amongst/in/of",
                        over = "over";
inline constexpr Phrase otherwise = "else/otherwise", even_if = "even if", even = "even";
inline constexpr Phrase there = "there", common_knowledge = "common knowledge";
inline constexpr Phrase among = "between/among/amongst/to/for";
inline constexpr Phrase such_that = "such that";

/// After "it is".
inline constexpr Verdict verdicts[] = {{"possible that", Form::possibility, false},
                                       {"impossible that", Form::possibility, true},
                                       {"true/case that", Form::assertion, false},
                                       {"false that", Form::assertion, true}};
inline constexpr Tagged truths[] = {{"true", 0}, {"false", with::denial}};

// Echoes and replies

inline constexpr Phrase before_an_echo = "so/neither/nor/me/same";
inline constexpr Phrase echo_openers = "so/neither/nor", neither_nor = "neither/nor";
inline constexpr Phrase so_do = "so do/does/did/can/have/has/am/is/would";
inline constexpr Phrase same_here = "same here", neither = "neither", nor = "nor";
inline constexpr Phrase replies = "yes/no/yeah/nope";
inline constexpr Phrase denials = "no/nope", no = "no";
/// After these, "no" counts.
inline constexpr Phrase after_counting_no = "one/more/fewer/less";
inline constexpr Phrase counted_nouns =
    "number/numbers/person/people/agent/agents/player/players/logicians/child/children";

/// Tagged with their kind of adverb. Most mean nothing before a claim.
inline constexpr Tagged interjections[] = {
    {replies, adverb::yes_or_no},
    {"so/oh/ah/aha/ok/okay/hmm/hm/hmmm/sorry/alas/right/great/good/wow/wait", 0},
    {"thanks/therefore/thus/hence/however/unfortunately/sadly/interesting/really/um/eureka", 0},
    {"oho/argh/ugh/damn/darn/drat/oops/huh/hey/yay/phew/ha/excellent/hooray", 0},
    {"in that case", adverb::if_so},
    {"if so", adverb::if_so},
    {"that you/he/she/they have/has? said/mentioned that/so/this/it ,", 0},  // after "now"
    {"after/having? hearing/heard that/this ,", adverb::later},
    {"of course", 0},
    {"thank you", 0},
    {"i am afraid", 0},
    {"i see ,/./!/;", 0}};

}  // namespace word
}  // namespace cheryl::detail::english
