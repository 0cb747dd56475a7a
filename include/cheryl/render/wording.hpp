// The words for each kind of step. Nothing else in this layer asks what kind a step is.
#pragma once

#include <cheryl/script/script.hpp>

#include <string_view>

namespace cheryl::detail::render {

struct Wording {
    /// What follows the verb.
    enum class Object {
        nothing,
        speech,    // that a claim is so. As a line of its own it is quoted, and needs no verb
        news,      // a clue, or whether a claim is so
        answer,    // what the step's claim says that its agent knows
        all,       // all that its agent knows
        value,     // the one that its field is given
        rounds,    // how many times
        stopping,  // the claim that ends a loop
    };

    Object object = Object::nothing;
    std::string_view heading{};  // in place of an agent, where it has none
    std::string_view does{};
    std::string_view did{};  // after "if", where it is only supposed
};

constexpr Wording wording_of(const script::Script::Step& step) {
    using script::StepKind;
    using enum Wording::Object;
    switch (step.kind) {
        case StepKind::says: return {speech, "", "", " said"};
        case StepKind::announce: return {speech, "Narrator", "", "it were announced"};
        case StepKind::aside: return {speech, "Aside"};
        case StepKind::check: return {speech, "Check"};
        case StepKind::together: break;
        case StepKind::repeat: return {rounds, "Repeat "};
        case StepKind::until: return {stopping, "Repeat until "};
        case StepKind::reveals: return {answer, "", " reveals", " revealed"};
        case StepKind::learns: return {news, "", " is told", " were told"};
        case StepKind::tells: return {answer, "", " tells", " told"};
        case StepKind::shares:
            if (step.agent == absent) return {all, "", " share", " shared"};
            return {all, "", " tells", " told"};
        case StepKind::becomes: return {value, "", " becomes ", " became "};
    }
    return {};
}

}  // namespace cheryl::detail::render
