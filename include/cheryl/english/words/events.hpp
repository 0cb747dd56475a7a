// The words for lying, secrets, change and belief.
#pragma once

#include <cheryl/english/words/verbs.hpp>

namespace cheryl::detail::english {

struct HabitVerb {
    Phrase phrase;
    HabitKind kind;
};

namespace word {

/// A line may be a rule, a secret or a change if it has one of the `event_verbs` before any of the
/// `step_verbs`.
inline constexpr Phrase event_verbs =
    "lie/lies/truth/assume/assumes/becomes/become/share/shares/tells/tell";
inline constexpr Phrase step_verbs = ":/told/sees/see/says/say/reveals";

// Kinds of people
inline constexpr Phrase among_people = "among/amongst";

// Rules
inline constexpr HabitVerb habits[] = {
    {"may/might/can lie or tell truth", HabitKind::may_lie},
    {"may/might or may/might not lie", HabitKind::may_lie},
    {"may/might/can/sometimes lie/lies", HabitKind::may_lie},
    {"always? tell/tells/speak/speaks truth", HabitKind::tells_truth},
    {"never/don't/doesn't/can't/cannot lie/lies", HabitKind::tells_truth},
    {"do/does not lie", HabitKind::tells_truth},
    {"never tell/tells/speak/speaks truth", HabitKind::lies},
    {"always lie/lies", HabitKind::lies},
    {"assume/assumes that?", HabitKind::assumes}};
inline constexpr Phrase lie = "lie/lies", truth = "truth";
inline constexpr Phrase people = "people/agents/players/children/islanders";  // after "muddy"
inline constexpr Phrase any_of_a_kind = "a/an/all/any/each/every";
inline constexpr Phrase whoever = "everyone/everybody/anyone/anybody";
inline constexpr Phrase if_or_when = "if/when/whenever", unless = "unless";
inline constexpr Phrase between_rules = ",/./;/and/but/while/whereas";

// Claims
inline constexpr Phrase believing = "believe/believes/believed/think/thinks/thought";
inline constexpr Phrase believed = "believed/thought";
inline constexpr Phrase would_say = "would/wouldn't/'d not/never? say/claim/tell";
inline constexpr Phrase say_or_claim = "say/claim/tell", claiming = "say/claim",
                        telling_you = "tell you/me/us", claims = "claims/claim";
inline constexpr HelperVerb would_helpers[] = {
    {"would/'d", {Helper::would}}, {"wouldn't", {.helper = Helper::would, .negated = true}}};
inline constexpr Phrase was_or_had = "was/were/had/held";

// Steps
inline constexpr Phrase tell = "tells/tell", privately = "privately", share = "share/shares";
inline constexpr Phrase all_known = "all/everything/what that? he/she/they knows/know";
inline constexpr Phrase their_knowledge = "his/her/their knowledge";
inline constexpr Phrase each_other = "each/one other/another";
inline constexpr Phrase become = "becomes/become";

/// These name nobody, where a teller or a hearer should be named.
inline constexpr Phrase no_names =
    "i/me/you/he/him/she/her/we/us/they/them/it/someone/somebody/anyone/anybody/nobody/no/each/"
    "all/both/everybody/one";

inline constexpr Phrase in_no_teller = "may/sometimes/always/often/secretly/next/later/so";

}  // namespace word
}  // namespace cheryl::detail::english
