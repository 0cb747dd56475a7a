// Words that can stand almost anywhere, each tagged with its kind. Those tagged 0 mean nothing.
#pragma once

#include <cheryl/english/words/joining.hpp>

namespace cheryl::detail::english::word {

/// These can never be names.
inline constexpr Phrase reserved_adverbs = "now/still/too/also/either/already/originally/well/the";
inline constexpr Phrase at_first = "at first";
inline constexpr Tagged reserved_adverb_kinds[] = {
    {"now", adverb::now},      {"still", adverb::still},   {"already", adverb::already},
    {"too/also", adverb::too}, {"either", adverb::either}, {"originally", adverb::originally}};

/// These can be, so they count only in the body of a line, where no name is declared.
inline constexpr Tagged adverbs[] = {
    {"before/until you/he/she/they said/spoke/answered that/so/this/anything?",
     adverb::just_before},
    {"before/until you/he/she/they told me/us that/so?", adverb::just_before},
    {"before/until that/this", adverb::just_before},
    {"at/in/from the start/beginning/outset", adverb::at_first},
    {"initially", adverb::at_first},
    {"to begin/start with", adverb::at_first},
    {"all along", adverb::earlier},
    {"before/previously/earlier/beforehand", adverb::earlier},
    {"as well", adverb::too},
    {"again", adverb::still},
    {"for sure/certain", adverb::certainly},
    {"with certainty", adverb::certainly},
    {"certainly/definitely/obviously/clearly/surely", adverb::certainly},
    {"after all", 0},
    {"finally", adverb::later},
    {"yet/really/actually/indeed", 0}};

/// An adverb too, unless the file has a name such as "the last step".
inline constexpr Phrase before_last_step = "before the last step", last = "last", step = "step";

/// After these, "either of" counts, as "any of" does.
inline constexpr Phrase either_of = "either of";
inline constexpr Phrase before_either_of =
    ":/(/and/or/but/if/then/that/whether/is/are/do/does/can/know/knows/knew/tell/deduce/determine/"
    "identify/out";

/// After any other word, "even now" is a property and an adverb.
inline constexpr Phrase before_even_now = ":/,/./but/and", now = "now";

inline constexpr Phrase body_openers = ":/told/whether/until/if/tells/becomes/assumes";

/// "is before June" compares, and "was before, but" does not.
inline constexpr Phrase before = "before", before_or_earlier = "before/earlier";
inline constexpr Phrase before_comparison = "is/was/isn't/wasn't/not";
inline constexpr Phrase after_adverb = ",/./but/you/that";

// What tells a comma between two claims from one that only sets off an adverb.

inline constexpr Phrase signs_that_end = ")/^2/^3", signs_that_begin = "(/-";

}  // namespace cheryl::detail::english::word
