// The kinds of claim, step and habit that a script is made of.
#pragma once

namespace cheryl::detail::script {

/// In the four kinds of knowing, and in `possibilities`, a `group` in place of the agent pools its
/// clues.
///
/// A *measure* is a claim that comes to a number: `count`, `headcount` or `possibilities`, in any
/// tense. A `reading` of measures is a value that depends on knowledge. It stands wherever a claim
/// can be told, revealed or known "whether", as a claim that may have more than two values.
///
/// The order matters: to save a compiler's steps, `Script` and the lowering test for runs of kinds.
enum class ClaimKind {
    fact,              // clue
    knows,             // agent
    knows_value,       // agent, clue
    knows_that,        // agent, left
    knows_whether,     // agent, left
    common_knowledge,  // group, left
    at_first,          // left
    negation,          // left
    both,              // left, right
    either,            // left, right
    implies,           // left, right
    just_before,       // left, as things stood before the last step
    count,             // from `least` to `most` of the claims in `group` hold
    headcount,         // `left` holds of from `least` to `most` members of the crowd
    possibilities,     // how many worlds the agent holds possible, or how many values of `left`
    reading,    // `clue`, of the measures in `group`. With no clue, those claims side by side
    supposing,  // `left`, just after the `steps` that do not happen
    believes,   // agent, left
    could_say,  // agent, left: the agent's habits allow that speech
    would_say   // the same, of an agent who never merely may lie
};

/// The last four, and no others, may have a `condition`.
enum class StepKind {
    says,      // agent, claim
    announce,  // claim
    aside,     // claim
    check,     // claim
    together,
    repeat,   // times
    until,    // claim
    reveals,  // agent, claim: that the agent knows a value, or whether. All learn which
    learns,   // agent, and a clue or the truth of a claim
    tells,  // agent, hearers, and such a claim as `reveals` has. They learn which, or that it fails
    shares,  // hearers, who gain all that the agent knows or, with no agent, that any of them does
    becomes  // variable, clue: its new value. If that depends on knowledge, `claim` is the reading
};

/// What those who only look at a step need to know of its kind.
struct StepTraits {
    bool is_loop = false;
    bool is_check = false;
    bool reaches_agents = false;  // it changes how things stand for them
    bool drops_worlds = false;    // those in which its claim fails
    bool asserts = false;         // its claim is stated, in so many words
    bool is_speech = false;       // and it is an agent who states it
    bool gives_news = false;      // someone gains a clue

    [[nodiscard]] constexpr bool asserts_to_all() const { return asserts && reaches_agents; }
    [[nodiscard]] constexpr bool is_narration() const { return asserts_to_all() && !is_speech; }
    [[nodiscard]] constexpr bool is_revelation() const { return drops_worlds && gives_news; }
    [[nodiscard]] constexpr bool is_aside() const { return drops_worlds && !reaches_agents; }
};

constexpr StepTraits traits_of(StepKind kind) {
    switch (kind) {
        case StepKind::says:
            return {
                .reaches_agents = true, .drops_worlds = true, .asserts = true, .is_speech = true};
        case StepKind::announce:
            return {.reaches_agents = true, .drops_worlds = true, .asserts = true};
        case StepKind::aside: return {.drops_worlds = true, .asserts = true};
        case StepKind::check: return {.is_check = true};
        case StepKind::together: break;
        case StepKind::repeat:
        case StepKind::until: return {.is_loop = true};
        case StepKind::reveals:
            return {.reaches_agents = true, .drops_worlds = true, .gives_news = true};
        case StepKind::learns:
        case StepKind::tells:
        case StepKind::shares: return {.reaches_agents = true, .gives_news = true};
        case StepKind::becomes: return {.reaches_agents = true};
    }
    return {};
}

/// Each kind's, worked out once: Clang charges for every line of a `switch` that it skips.
struct AllTraits {
    static constexpr int size = 16;  // with room for more kinds
    StepTraits of[size];

    constexpr AllTraits() {
        for (int kind = 0; kind < size; ++kind) of[kind] = traits_of(static_cast<StepKind>(kind));
    }
};

inline constexpr AllTraits all_traits;

/// What an agent does throughout a dialogue, as all know.
enum class HabitKind {
    lies,         // says only what they know to be false
    may_lie,      // says anything
    tells_truth,  // as anyone does where neither of those applies
    assumes       // takes a fact about the start for granted, for as long as it is possible
};

constexpr bool is_untruthful(HabitKind kind) {
    return kind == HabitKind::lies || kind == HabitKind::may_lie;
}

}  // namespace cheryl::detail::script
