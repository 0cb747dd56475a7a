// What an argument needs to know of a step, which it learns from the step's traits.
#pragma once

#include <cheryl/logic/record.hpp>

namespace cheryl::detail::argument {

using script::Script;

/// An agent says that something is so.
constexpr bool is_speech(const Script::Step& step) { return step.traits().is_speech; }

/// The narrator tells the agents that something is so.
constexpr bool is_announcement(const Script::Step& step) { return step.traits().is_narration(); }

constexpr bool is_aside(const Script::Step& step) { return step.traits().is_aside(); }

/// It is no check, and holds no other step.
constexpr bool is_move(const Script::Step& step) {
    return step.traits().reaches_agents || step.traits().drops_worlds;
}

constexpr bool holds_steps(const Script::Step& step) {
    return !is_move(step) && !step.traits().is_check;
}

/// An agent is given a clue, and it comes from no other agent.
constexpr bool is_learning(const Script::Step& step) {
    return step.traits().gives_news && !step.traits().drops_worlds && step.hearers.empty();
}

/// Some agents gain what others know, in private.
constexpr bool is_confidence(const Script::Step& step) { return !step.hearers.empty(); }

/// It gives a clue in private, or only on a condition.
constexpr bool is_secret(const Script::Step& step) {
    return step.traits().gives_news && (is_confidence(step) || step.condition != absent);
}

constexpr bool is_change(const Script::Step& step) { return step.variable != absent; }

constexpr bool has_liars_speech(const Script& script) {
    if (script.habits.empty()) return false;
    for (const Script::Step& step : script.steps)
        if (script.is_liars_speech(step)) return true;
    return false;
}

constexpr bool has_secrets(const Script& script) {
    for (const Script::Telling& it : script.tellings)
        if (it.condition != absent) return true;
    for (const Script::Step& step : script.steps)
        if (is_secret(step)) return true;
    return false;
}

/// Whether a puzzle has habits, secrets or change.
constexpr bool has_events(const Script& script) {
    return !script.habits.empty() || !script.variables.empty() || has_secrets(script);
}

}  // namespace cheryl::detail::argument
