// The words of the language, by kind. A new synonym goes here and nowhere else.
#pragma once

#include <cheryl/file/lexer.hpp>
#include <cheryl/recipe/recipe.hpp>

namespace cheryl::detail::file {

using namespace recipe;

// Words that cannot be names. Format 1 can add none.

inline constexpr Key fillers[] = {"now",     "still",      "too",  "also", "either",
                                  "already", "originally", "well", "the"};
inline constexpr Key know_verbs[] = {"know", "knows", "knew"};
inline constexpr Key helper_verbs[] = {"do", "does", "did", "don't", "doesn't", "didn't"};

/// These stand between two things, and so can neither begin nor end a claim.
inline constexpr Key linking_words[] = {"and", "or",  "but",   "then", "that", "whether",
                                        "is",  "are", "isn't", "told", "sees", "div"};

/// No agent can have one of these for a name.
inline constexpr Key line_openers[] = {"format", "title",    "dates",     "table",    "let",
                                       "given",  "everyone", "meanwhile", "narrator", "aside",
                                       "check",  "repeat",   "answer",    "i"};

// Words that mean nothing, or only a time.

struct Filler {
    Phrase phrase;
    unsigned mood;
};

inline constexpr Filler more_fillers[] = {
    {"before/until you/he/she/they said/spoke/answered that/so/this/anything?", mood::just_before},
    {"before/until you/he/she/they told me/us that/so?", mood::just_before},
    {"before/until that/this", mood::just_before},
    {"at/in/from the start/beginning/outset", mood::at_first},
    {"initially", mood::at_first},
    {"to begin/start with", mood::at_first},
    {"all along", mood::earlier},
    {"before/previously/earlier/beforehand", mood::earlier},
    {"as well", 0},
    {"for sure/certain", 0},
    {"after all", 0},
    {"yet/certainly/definitely/really/actually/indeed/obviously/clearly/finally/again/surely", 0}};

/// These mean nothing before a claim.
inline constexpr Phrase interjections[] = {
    "yes/no/so/oh/ah/aha/ok/okay/hmm/hm/hmmm/sorry/alas/right/great/good/wow/wait/yeah/nope",
    "thanks/therefore/thus/hence/however/unfortunately/sadly/interesting/really/um/eureka",
    "in that case",
    "of course",
    "thank you",
    "if so",
    "i am afraid",
    "i see ,/./!/;"};

/// These join two claims as a comma does.
inline constexpr Phrase joints = "so/although/though/however/because/since/therefore/while/whereas";

// Verbs

enum class Helper { plain, can, have, be, might, must };

struct HelperVerb {
    Phrase phrase;
    Helper kind;
    bool past;
    bool negated;
};

inline constexpr HelperVerb helpers[] = {
    {"do/does", Helper::plain, false, false},   {"don't/doesn't", Helper::plain, false, true},
    {"did", Helper::plain, true, false},        {"didn't", Helper::plain, true, true},
    {"can", Helper::can, false, false},         {"can't/cannot", Helper::can, false, true},
    {"could", Helper::can, true, false},        {"couldn't", Helper::can, true, true},
    {"have/has", Helper::have, false, false},   {"haven't/hasn't", Helper::have, false, true},
    {"had", Helper::have, true, false},         {"hadn't", Helper::have, true, true},
    {"is/are/am", Helper::be, false, false},    {"isn't/aren't", Helper::be, false, true},
    {"was/were", Helper::be, true, false},      {"wasn't/weren't", Helper::be, true, true},
    {"might/may", Helper::might, false, false}, {"must", Helper::must, false, false}};

/// After "can" or "able to".
inline constexpr Phrase can_know[] = {
    "tell/say/deduce/determine/identify/infer/name/conclude/decide",
    "work/figure/find it/them? out", "be sure/certain of/about?"};
/// Alone, or after "have".
inline constexpr Phrase have_known[] = {"deduced/determined/identified/inferred/known",
                                        "worked/figured/found it/them? out"};
inline constexpr Phrase be_sure = "sure/certain of/about?";
inline constexpr Phrase be_unsure = "unsure/uncertain of/about?";
inline constexpr Phrase no_idea[] = {"no idea/clue of/about?",
                                     "no way of/to knowing/telling/know/tell"};
inline constexpr Phrase holding = "hold/holds/held/holding/got/wear/wears/wearing";

inline constexpr Phrase being_told[] = {"is/are told/given/shown", "can? sees/see",
                                        "learns/learn/hears/hear"};
inline constexpr Phrase saying =
    "says/say/said/replies/replied/answers/announces/announce/states/adds/declares";
inline constexpr Phrase revealing = "reveals/reveal/shows/show";

// Nouns and pronouns

/// The whole world, unless the file gives the word a meaning.
inline constexpr Key whole_world[] = {"answer",     "solution", "numbers",    "date",
                                      "birthday",   "pair",     "card",       "secret",
                                      "everything", "world",    "combination"};
/// As in "the colour of my hat".
inline constexpr Phrase attribute = "colour/color/colours/colors/value/values/number/card/cards";
inline constexpr Key titles[] = {"mr", "mrs", "ms", "dr", "prof", "st"};

inline constexpr Key number_words[] = {
    "zero",     "one",     "two",     "three",     "four",     "five",     "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};

/// `least` and `most` are added to the number that follows. Nothing, where they are -9.
struct Bound {
    Phrase phrase;
    int least;
    int most;
};
inline constexpr int no_bound = -9;

inline constexpr Bound quantity_words[] = {
    {"exactly/precisely/only/just", 0, 0},   {"at least", 0, no_bound},
    {"no/not fewer/less than", 0, no_bound}, {"at most", no_bound, 0},
    {"no/not more than", no_bound, 0},       {"more than", 1, no_bound},
    {"fewer/less than", no_bound, -1}};

// Arithmetic

struct Operation {
    Phrase phrase;
    ExprKind op;
    bool reversed = false;
};

/// After "is".
inline constexpr Operation relations[] = {
    {"greater/larger/bigger/more/higher/later than or equal to", ExprKind::at_most, true},
    {"less/smaller/lower/earlier than or equal to", ExprKind::at_most},
    {"strictly? greater/larger/bigger/more/higher/later/older than", ExprKind::less, true},
    {"strictly? less/smaller/lower/fewer/younger than", ExprKind::less},
    {"above/over/after", ExprKind::less, true},
    {"below/under/before", ExprKind::less},
    {"at least", ExprKind::at_most, true},
    {"no less/smaller/lower than", ExprKind::at_most, true},
    {"at most", ExprKind::at_most},
    {"no greater/larger/bigger/more/higher than", ExprKind::at_most},
    {"equal to", ExprKind::equal},
    {"same as", ExprKind::equal},
    {"different from/to/than", ExprKind::unequal},
    {"a? multiple/multiples of", ExprKind::multiple},
    {"divisible by", ExprKind::multiple},
    {"a? factor/divisor of", ExprKind::multiple, true}};

/// In place of "is".
inline constexpr Operation relation_verbs[] = {{"equals/equal", ExprKind::equal},
                                               {"exceeds/exceed", ExprKind::less, true},
                                               {"divides/divide", ExprKind::multiple, true}};

inline constexpr Operation properties[] = {{"a? prime/primes number/numbers?", ExprKind::prime},
                                           {"an? even number/numbers?", ExprKind::even},
                                           {"an? odd number/numbers?", ExprKind::odd},
                                           {"a? perfect? square/squares number?", ExprKind::square},
                                           {"a? perfect? cube/cubes", ExprKind::cube}};

/// Of one number.
inline constexpr Operation functions[] = {{"digit/digital sum of", ExprKind::digit_sum},
                                          {"sum of digits of/in", ExprKind::digit_sum},
                                          {"digit product of", ExprKind::digit_product},
                                          {"product of digits of/in", ExprKind::digit_product},
                                          {"first/leading digit of", ExprKind::first_digit},
                                          {"absolute value of", ExprKind::absolute}};

/// Of a list. `subtract` is the difference of two, which is never negative.
inline constexpr Operation folds[] = {
    {"sum/total of", ExprKind::add},
    {"product of", ExprKind::multiply},
    {"absolute/positive? difference between/of", ExprKind::subtract},
    {"larger/largest/greater/greatest/bigger/biggest/highest/maximum of", ExprKind::maximum},
    {"smaller/smallest/lesser/least/lowest/minimum of", ExprKind::minimum},
    {"gcd/hcf of", ExprKind::gcd},
    {"greatest/highest common divisor/factor of", ExprKind::gcd},
    {"lcm of", ExprKind::lcm},
    {"least/lowest common multiple of", ExprKind::lcm}};

// What the language cannot say, and what is nearest.

struct Unsupported {
    Phrase phrase;
    const char* advice;
};

inline constexpr Unsupported unsupported[] = {
    {"think/thinks/thought/believe/believes/believed/guess/guesses/guessed/suspect/suspects/bet/"
     "hope/doubt/assume",
     "belief is not supported, only knowledge; the nearest forms are 'I know that CLAIM' and "
     "'maybe CLAIM'"},
    {"lie/lies/lied/lying/liar/liars/bluffs/truthful/truthfully/truth",
     "lying is not supported, as everyone says only what they know; the nearest form is to state "
     "what is true, as in 'Narrator: not CLAIM'"},
    {"probably/likely/unlikely/probability/chance/odds/usually",
     "probability is not supported; the nearest forms are 'x might be 3' and 'I know that x is 3'"},
    {"whisper/whispers/whispered/secretly/privately/overhears/peeks",
     "secret speech is not supported, as everyone sees who is told what; the nearest form is 'Ben "
     "is told whether CLAIM'"},
    {"will/won't/would/wouldn't/'ll/'d",
     "the future, and what would be, are not supported; the nearest forms are a 'Check:' line "
     "after the step, and 'if CLAIM, then CLAIM'"},
    {"asks/ask/asked",
     "a question stands on its own line, as in 'Question: do you know your hat?', and the replies "
     "are 'Ann: Yes.' or 'Ann: No.'"},
    {"silent/silence/passes/leaves/leave",
     "a silence or an action is written as what it shows, as in \"Everyone: I don't know my "
     "hat.\""}};

}  // namespace cheryl::detail::file
