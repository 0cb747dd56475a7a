// Verbs, and the helper verbs that go before them.
#pragma once

#include <cheryl/english/words/joining.hpp>

namespace cheryl::detail::english {

struct HelperVerb {
    Phrase phrase;
    Verb verb;
};

struct SupposedStep {
    Phrase phrase;
    LineKind kind;  // of the line that would take this step
};

namespace word {

inline constexpr HelperVerb helpers[] = {
    {"is/are/am", {Helper::be}},
    {"isn't/aren't", {.helper = Helper::be, .negated = true}},
    {"was/were", {.helper = Helper::be, .past = true}},
    {"wasn't/weren't", {.helper = Helper::be, .past = true, .negated = true}},
    {"do/does", {Helper::plain}},
    {"don't/doesn't", {.helper = Helper::plain, .negated = true}},
    {"did", {.helper = Helper::plain, .past = true}},
    {"didn't", {.helper = Helper::plain, .past = true, .negated = true}},
    {"can", {Helper::can}},
    {"can't/cannot", {.helper = Helper::can, .negated = true}},
    {"could", {.helper = Helper::can, .past = true}},
    {"couldn't", {.helper = Helper::can, .past = true, .negated = true}},
    {"have/has", {Helper::have}},
    {"haven't/hasn't", {.helper = Helper::have, .negated = true}},
    {"had", {.helper = Helper::have, .past = true}},
    {"hadn't", {.helper = Helper::have, .past = true, .negated = true}},
    {"might/may", {Helper::might}},
    {"must", {Helper::must}}};

/// Inside a supposing, these are the present.
inline constexpr HelperVerb supposed_helpers[] = {
    {"would/'d/will/'ll be", {Helper::be}},
    {"would/'d/will/'ll not be", {.helper = Helper::be, .negated = true}},
    {"wouldn't/won't be", {.helper = Helper::be, .negated = true}},
    {"would/'d/will/'ll", {Helper::plain}},
    {"wouldn't/won't", {.helper = Helper::plain, .negated = true}},
    {"could", {Helper::can}},
    {"couldn't", {.helper = Helper::can, .negated = true}}};
inline constexpr Phrase would = "would/wouldn't/'d", could = "could/couldn't", saw = "saw";

/// What someone is supposed to do, after "if".
inline constexpr SupposedStep supposed_steps[] = {
    {"were/was/is/are/am told/given/shown", LineKind::telling},
    {"had been told/given/shown", LineKind::telling},
    {"were/was to be told/given/shown", LineKind::telling},
    {"learned/learnt/learns/learn/saw", LineKind::telling},
    {"had? said/announced/replied/says/say/announces", LineKind::speech},
    {"were/was to say/announce", LineKind::speech},
    {"had? revealed/reveals/reveal", LineKind::revelation},
    {"were/was to reveal", LineKind::revelation}};
inline constexpr Phrase it_were_announced = "it were/was/is/had been? announced that";
inline constexpr Phrase supposed_telling = "were/was? to? told/tell/tells/gave/give";

inline constexpr Phrase know = "know/knows/knew", present_know = "know/knows";
inline constexpr Phrase bare_know = "know", knew = "knew", known = "known";
inline constexpr Phrase do_ = "do/does/did/don't/doesn't/didn't";
inline constexpr Phrase denying = "don't/doesn't/didn't/not", never = "never";
inline constexpr Phrase other_helpers = "can/can't/cannot/have/has/am";
inline constexpr Phrase plural_helpers = "are/were/do";
inline constexpr Phrase be = "be", have = "have", is = "is", is_or_are = "is/are";
inline constexpr Phrase any_be = "is/are/was/were";
inline constexpr Phrase plural_be = "are/aren't/were/weren't", present_be = "am/is/are";

/// After "can" or "able to".
inline constexpr Phrase able_to = "able to", unable_to = "unable to";
inline constexpr Tagged can_know[] = {
    {"tell/say/deduce/determine/identify/infer/name/conclude/decide", 0},
    {"work/figure/find out", 0},
    {"be sure/certain of/about?", 0},
    {"rule out", with::denial}};
/// Alone, or after "have".
inline constexpr Phrase deduced = "deduced/determined/identified/inferred/known";
inline constexpr Phrase worked_out = "worked/figured/found out";
/// Those with "out", around their object.
inline constexpr Phrase work_it_out = "work/figure/find it/them out", out = "out";
inline constexpr Phrase worked_it_out = "worked/figured/found it/them out";

inline constexpr Phrase be_sure = "be sure/certain";
inline constexpr Phrase sure = "sure/certain of/about?", unsure = "unsure/uncertain of/about?";
inline constexpr Phrase no_idea = "no idea/clue of/about?", any_idea = "any/a? idea/clue of/about?";
inline constexpr Phrase no_way = "no way of/to knowing/telling/know/tell";
/// After "I knew", these are "that".
inline constexpr Phrase would_say_that[] = {"that? you/he/she/they would/'d say that/so",
                                            "that? you/he/she/they were/was going to say that/so"};
inline constexpr Phrase exactly = "exactly/precisely", merely = "just/only";
inline constexpr Phrase who_has_which = "who has/holds which/what";
inline constexpr Phrase asking = "what/which/when/who/where", which = "which",
                        asking_who = "who/whose/which";
inline constexpr Phrase after_asked = "is/are/was/were/it/of", it_or_they = "it/they";

inline constexpr Phrase holding = "hold/holds/held/holding/get/gets/got/wear/wears/wearing";
inline constexpr Phrase owning = "have/has/had", does_or_has = "do/does/have/has";

/// What makes a claim of the value before it.
inline constexpr Phrase fact_verbs =
    "is/isn't/was/wasn't/are/aren't/were/weren't/equals/exceeds/divides/equal/exceed/divide/"
    "contains/contain/includes/include";
inline constexpr Phrase may_all_be =
    "might/may/could/must/can/can't/cannot/couldn't/would/wouldn't not? both/all/each? be/equal";
inline constexpr Phrase do_relate =
    "does/doesn't/do/don't not? equal/exceed/divide/contain/include/add";

/// Slips of the keys are held against these.
inline constexpr const char* likely_verbs = "know knows knew don't doesn't didn't";
inline constexpr const char* likely_words =
    "that whether prime even odd nothing still already originally";
inline constexpr const char* likely_joints = "and but then either";

}  // namespace word
}  // namespace cheryl::detail::english
