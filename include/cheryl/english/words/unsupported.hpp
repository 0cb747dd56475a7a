// What the language cannot say, and what it can say that is nearest.
#pragma once

#include <cheryl/english/phrase.hpp>

namespace cheryl::detail::english {

struct Unsupported {
    Phrase phrase;
    const char* advice;
};

namespace word {

inline constexpr Unsupported unsupported[] = {
    {"guess/guesses/guessed/suspect/suspects/bet/hope/doubt",
     "a guess is not supported; write \"{agent} believes that {fact}\", or \"{agent} can't rule "
     "out that {fact}\""},
    {"lied/lying/liar/bluffs/truthful/truthfully",
     "who lies is a rule before the first step, as in \"{agent} lies if {fact}.\"; in a claim, "
     "speak of that fact, or of what \"{agent} would say\""},
    {"probably/likely/unlikely/probability/chance/odds/usually",
     "probability is not supported; for any chance at all write \"{agent} can't rule out that "
     "{fact}\", and for certainty \"{agent} knows that {fact}\""},
    {"whisper/whispers/whispered/secretly/overhears/peeks",
     "all know of each step, so for a private word write \"{speaker} tells {other} {value}\"; to "
     "hide that it happens, put it under an 'If' on a field that the others do not see"},
    {"swap/swaps/exchange/exchanges/moves/puts/flips",
     "a change says what a field becomes, as in \"x becomes y, and y becomes x\""},
    {"sends/send/looks",
     "write \"{speaker} tells {other} {value}\", or \"{speaker} sees {value}\""},
    {"asks/ask/asked",
     "a question stands on its own line, as in \"Question: do you know {your value}?\", and a "
     "reply such as \"{speaker}: No\" on the next"},
    {"silent/silence/passes/leaves/leave",
     "a silence or an action is written as what it shows, as in \"Everyone: I don't know {my "
     "value}\""}};

/// The same, outside a supposing.
inline constexpr Unsupported futures[] = {
    {"will/won't/would/wouldn't/'ll/'d",
     "it is unclear after which step this is meant; for now, write \"{agent} can't tell {value}\", "
     "or suppose a step, as in \"if {other} said that {fact}, then {agent} would know {value}\""}};

/// The same, at the start of a line.
inline constexpr Unsupported openers[] = {
    {"otherwise/else/unless",
     "write \"If not ({fact}), ...\"; begin that with 'Meanwhile' to join it to the step above"}};

/// Where one of these is not expected, there is another way to say it.
inline constexpr Unsupported near_misses[] = {
    {"only? if/unless/whenever", "a condition comes first, as in 'if {fact}, then ...'"},
    {"believes/thinks",
     "a belief is checked, as in \"Check: {agent} believes that {fact}\"; it rests on a line such "
     "as \"{agent} assumes that {fact}\""},
    {"said/claimed",
     "a speech has a line of its own; in a claim, write '{agent} could say that {fact}'"},
    {"except/besides/apart", "leave someone out as in 'everyone other than {agent}'"},
    {"consecutive/differ/differs", "say it of the values together, as in '{list} differ by 1'"},
    {"same/different",
     "say it of the values together, with 'are all the same' or 'are all different'"},
    {"other", "write \"the others'\" before a thing that people have, or name the value"},
    {"who/whose/which", "it can only be known or told, as in '{agent} knows who knows {value}'"}};

}  // namespace word
}  // namespace cheryl::detail::english
