// The words for values, and for what is said of them.
#pragma once

#include <cheryl/english/words/joining.hpp>

namespace cheryl::detail::english {

/// Words for an operation, and the marks that they put on its part of the tree.
struct Operation {
    Phrase phrase;
    ExprKind op;
    Marks words = 0;
};

namespace word {

/// Each is at the place of its value.
inline constexpr Phrase numbers[] = {
    "zero",     "one",     "two",     "three",     "four",     "five",     "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
inline constexpr Number largest_number = 20;

inline constexpr Tagged months[] = {
    {"january/jan", 1},  {"february/feb", 2},  {"march/mar", 3},
    {"april/apr", 4},    {"may", 5},           {"june/jun", 6},
    {"july/jul", 7},     {"august/aug", 8},    {"september/sep/sept", 9},
    {"october/oct", 10}, {"november/nov", 11}, {"december/dec", 12}};
inline constexpr Phrase ordinal_endings = "st/nd/rd/th";

// Nouns

/// The whole world, unless the file gives the word a meaning.
inline constexpr Tagged wholes[] = {
    {"answer/solution/pair/card/secret/everything/world/combination", 0},
    {"date/birthday", with::date},
    {"numbers", with::numbers}};
inline constexpr Phrase the_whole = "whole answer/world",
                        entire = "whole/entire/full/complete/exact",
                        owned_wholes = "birthday/secret";
inline constexpr Phrase number = "number", plural_number = "numbers";
/// As in "the colour of my hat".
inline constexpr Phrase attribute = "colour/color/colours/colors/value/values/number/card/cards";
inline constexpr Phrase after_attribute = "of/on/in", before_card = "a/an/card";

/// Before a thing that people have, as in "the others' hats" and "our hats".
inline constexpr Tagged others_own[] = {
    {"each/one other/another 's", with::mutual},
    {"others 's", 0},
    {"everyone/everybody? else 's", with::otherwise},
    {"other one/person/player/student/logician/child? 's", with::singular}};
inline constexpr Tagged everyones_own[] = {
    {"everyone/everybody 's", with::singular}, {"our/both two/three?", 0}, {"all of? our?", 0}};
inline constexpr Phrase other = "other", others = "others", our = "our", our_or_both = "our/both";

inline constexpr Phrase of_numbers = "of numbers";  // "the pair of numbers"
inline constexpr Phrase other_few = "other two/three/four/ones";
inline constexpr Phrase in_arithmetic = "+/-/*/%/^/div";
inline constexpr Phrase in_listed_values = ",/'s/my/your/mine/yours";

// Comparisons

inline constexpr Phrase minus = "-";
inline constexpr Operation signs[] = {{"=", ExprKind::equal},
                                      {"!=", ExprKind::unequal},
                                      {"<", ExprKind::less},
                                      {"<=", ExprKind::at_most},
                                      {">", ExprKind::less, with::reversal},
                                      {">=", ExprKind::at_most, with::reversal}};
inline constexpr Phrase any_sign = "=/!=/</>/<=/>=", chained_signs = "=/</>/<=/>=";
/// What may stand just before a word that some field is compared with.
inline constexpr Phrase before_a_value = "is/isn't/are/aren't/was/not/be/=/!=";
inline constexpr Phrase before_a_clue = "told/sees/see/reveals/of/than/to";
inline constexpr Phrase after_a_value = "=/!=/</>/<=/>=/+/-/*/%/is", arithmetic_signs = "+/-/*";

/// After "is".
inline constexpr Operation relations[] = {
    {"greater/larger/bigger/more/higher/later than or equal to", ExprKind::at_most, with::reversal},
    {"less/smaller/lower/earlier than or equal to", ExprKind::at_most},
    {"strictly? greater/larger/bigger/more/higher/later/older than", ExprKind::less,
     with::reversal},
    {"strictly? less/smaller/lower/fewer/younger than", ExprKind::less},
    {"above/over/after", ExprKind::less, with::reversal},
    {"below/under/before", ExprKind::less},
    {"at least", ExprKind::at_most, with::reversal},
    {"no less/smaller/lower than", ExprKind::at_most, with::reversal},
    {"at most", ExprKind::at_most},
    {"no greater/larger/bigger/more/higher than", ExprKind::at_most},
    {"equal to", ExprKind::equal},
    {"same as", ExprKind::equal},
    {"different from/to/than", ExprKind::unequal},
    {"a? multiple/multiples of", ExprKind::multiple},
    {"divisible by", ExprKind::multiple},
    {"a? factor/divisor of", ExprKind::multiple, with::reversal}};

/// Before a thing that people have, and "than".
inline constexpr Operation comparatives[] = {
    {"greater/larger/bigger/higher", ExprKind::less, with::reversal},
    {"smaller/lower", ExprKind::less},
    {"different", ExprKind::unequal}};

/// In place of "is".
inline constexpr Operation relation_verbs[] = {
    {"equals/equal", ExprKind::equal},
    {"exceeds/exceed", ExprKind::less, with::reversal},
    {"divides/divide", ExprKind::multiple, with::reversal}};

/// Beside a number, these win even over a name of the file's.
inline constexpr Operation firm_properties[] = {
    {"prime", ExprKind::prime}, {"even", ExprKind::even}, {"odd", ExprKind::odd}};
inline constexpr Operation properties[] = {{"a? prime/primes number/numbers?", ExprKind::prime},
                                           {"an? even number/numbers?", ExprKind::even},
                                           {"an? odd number/numbers?", ExprKind::odd},
                                           {"a? perfect? square/squares number?", ExprKind::square},
                                           {"a? perfect? cube/cubes", ExprKind::cube}};
/// Comparisons with 0.
inline constexpr Operation sides_of_zero[] = {{"positive", ExprKind::less, with::reversal},
                                              {"negative", ExprKind::less}};

inline constexpr Phrase range = "between/from", between = "between", inclusive = "inclusive";
inline constexpr Tagged choice_openers[] = {
    {"one of", 0}, {"among", 0}, {"neither", with::denial}, {"none of", with::denial}};

/// Of several values at once, unless a word of `before_operand` follows. `add` is for values
/// that go up by 1.
inline constexpr Operation likenesses[] = {{"different/distinct/unequal", ExprKind::unequal},
                                           {"same/equal/alike/identical", ExprKind::equal},
                                           {"consecutive", ExprKind::add}};
inline constexpr Phrase before_operand = "to/as/from/than";
inline constexpr Operation totals[] = {{"add/adds/sum/sums up? to", ExprKind::add},
                                       {"multiply/multiplies up? to", ExprKind::multiply},
                                       {"differ by", ExprKind::subtract}};

// Lists

inline constexpr Phrase digits_of = "digits of/in", digit_of = "digit of/in";
inline constexpr Phrase members_of = "members of", list_of = "list of";
inline constexpr Phrase numbers_from = "whole? numbers/integers from";
inline constexpr Phrase containing = "contains/contain/includes/include", hands = "hand/hands";
/// After "the number of hats", these go on to compare how many there are.
inline constexpr Phrase beside_a_number =
    "is/isn't/was/=/!=/</>/<=/>=/+/-/*/%/div/times/equals/exceeds/divides";

// Possibilities

inline constexpr Phrase possibilities = "possibilities/possibility", still_open = "left/remaining";
inline constexpr Phrase as_many = "as many", times_as_many = "times as many", as = "as",
                        for_ = "for";
/// Before "possibilities than".
inline constexpr Operation more_or_fewer[] = {{"more", ExprKind::less, with::reversal},
                                              {"fewer/less", ExprKind::less}};
inline constexpr Operation at_least_as_many{"at least", ExprKind::at_most, with::reversal};
inline constexpr Operation at_most_as_many{"at most", ExprKind::at_most};
/// Before a number of them, or before "as many".
inline constexpr Operation amounts[] = {{"exactly/precisely/only/just", ExprKind::equal},
                                        at_least_as_many,
                                        {"no fewer/less than", ExprKind::at_most, with::reversal},
                                        at_most_as_many,
                                        {"no more than", ExprKind::at_most},
                                        {"more than", ExprKind::less, with::reversal},
                                        {"fewer/less than", ExprKind::less}};

// Arithmetic

inline constexpr Operation calls[] = {{"abs", ExprKind::absolute},
                                      {"min", ExprKind::minimum},
                                      {"max", ExprKind::maximum},
                                      {"gcd", ExprKind::gcd},
                                      {"lcm", ExprKind::lcm}};

/// Of one number.
inline constexpr Operation functions[] = {{"digit/digital sum of", ExprKind::digit_sum},
                                          {"sum of digits of/in", ExprKind::digit_sum},
                                          {"digit product of", ExprKind::digit_product},
                                          {"product of digits of/in", ExprKind::digit_product},
                                          {"first/leading digit of", ExprKind::first_digit},
                                          {"reverse/reversal of", ExprKind::reversal},
                                          {"absolute value of", ExprKind::absolute}};
/// Each is tagged with what a 1 there is worth.
inline constexpr Tagged digit_places[] = {{"last/units/ones digit of", 1},
                                          {"tens digit of", 10},
                                          {"hundreds digit of", 100},
                                          {"thousands digit of", 1000}};
/// Each is tagged with its exponent.
inline constexpr Tagged powers[] = {{"square/squares of", 2}, {"cube/cubes of", 3}};
inline constexpr Phrase one_power = "square/cube";
inline constexpr Tagged multiples[] = {{"twice/double", 2}, {"thrice/triple/treble", 3}};
/// After "is". Each is tagged with what it divides by.
inline constexpr Tagged fractions[] = {
    {"half of?", 2}, {"a/one third of", 3}, {"a/one quarter of", 4}};
inline constexpr Phrase as_much_as = "as big/large/great/high/old/much as",
                        multiplying = "twice/times/half";
/// After a number, as in "9 less than x".
inline constexpr Operation margins[] = {
    {"years? more/greater/larger/bigger/higher/older than", ExprKind::add},
    {"years? less/fewer/smaller/lower/younger than", ExprKind::subtract}};
inline constexpr Phrase twice = "twice", reversed = "reversed/backwards";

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

/// With no list after them.
inline constexpr Operation extremes[] = {
    {"larger/largest/greater/greatest/bigger/biggest/higher/highest/maximum/older/oldest/eldest",
     ExprKind::maximum},
    {"smaller/smallest/lesser/least/lower/lowest/minimum/younger/youngest", ExprKind::minimum}};
inline constexpr Phrase after_no_extreme = "of/than/common",
                        of_them_all = "of them? all/two/three/four";
inline constexpr Phrase one_of_them = "one/number";

inline constexpr Phrase fold_nouns =
    "sum/total/product/difference/larger/largest/greater/greatest/biggest/highest/maximum/smaller/"
    "smallest/lowest/minimum/gcd/lcm";

/// After "the sum of x and y", these could be inside it or outside.
inline constexpr Phrase unclear_after_words = "+/-/*/%/div/plus/minus/times";
inline constexpr Sign slash = '/';

}  // namespace word
}  // namespace cheryl::detail::english
