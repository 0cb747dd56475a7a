// The last finding: what a solution comes to. Solving needs it too, so it stands alone.
#pragma once

#include <cheryl/logic/record.hpp>

namespace cheryl::detail::argument {

struct Conclusion {
    enum class Kind {
        refuted,  // a check, a stated answer or a loop is wrong, or the puzzle makes no sense
        none,     // no world remains
        several,  // different worlds remain, and that proves nothing
        answer,   // one world remains
        stated,   // several remain, and they are those that the file's answers describe
        rounds,   // the loop takes the number of rounds that the file states
        checks,   // the checks hold, and they are the point
        any       // some worlds remain, and the file asks no more
    };

    Kind kind = Kind::refuted;
    Index survivors = 0;
    Index world = absent;   // the survivor, if they are all the same
    Index checks = 0;       // how many of the script's were made, if they all hold
    Index unreached = 0;    // how many of the script's were not
    Index rounds = absent;  // of the last loop, or `script::never`
    Index merged = 0;       // how many more survive, which changes have made like those counted
};

/// A table may hold a world twice, and that is still one answer.
constexpr bool is_one_world(const table::Words& words, logic::Worlds worlds,
                            table::Present present = {}) {
    for (const Index world : worlds)
        if (!words.same({worlds[0], present}, {world, present})) return false;
    return !worlds.empty();
}

constexpr Conclusion::Kind kind_of_conclusion(const logic::Record& record, const Conclusion& it) {
    using Kind = Conclusion::Kind;
    const script::Script& script = record.script;
    const Fault fault = record.verdict.fault;
    if (fault != Fault::none && fault != Fault::several_remain && fault != Fault::none_remains)
        return Kind::refuted;
    if (it.survivors == 0) return Kind::none;
    // In C++ it is `prove_checks` that says what the point is, and the puzzle does not know.
    if (fault == Fault::several_remain)
        return it.checks > 0 && script.source.empty() ? Kind::checks : Kind::several;
    if (script.rounds != absent) return Kind::rounds;
    if (script.goal == script::Goal::any && it.checks > 0) return Kind::checks;
    if (it.world != absent) return Kind::answer;
    return script.goal == script::Goal::answers ? Kind::stated : Kind::any;
}

/// How many of the script's checks were made. One in a loop counts once.
constexpr Index checks_made(const logic::Record& record) {
    List<Index> steps;
    for (Index i = 0; i < record.checks(); ++i)
        if (!steps.contains(record.check(i).step)) steps.push(record.check(i).step);
    return steps.size();
}

constexpr Index checks_written(const script::Script& script) {
    Index count = 0;
    for (const script::Script::Step& step : script.steps)
        if (step.traits().is_check) ++count;
    return count;
}

constexpr Conclusion conclusion_of(const logic::Record& record) {
    if (!logic::judge_set_up(record.trace()).ok()) return {};
    const logic::Worlds left = record.answers();
    Conclusion it{.survivors = left.size(), .rounds = record.rounds()};
    it.merged = record.survivors().size() - left.size();
    if (is_one_world(record.words, left, record.at_the_end(0).present)) it.world = left[0];
    if (record.verdict.fault != Fault::check_fails) it.checks = checks_made(record);
    if (it.checks > 0) it.unreached = checks_written(record.script) - it.checks;
    it.kind = kind_of_conclusion(record, it);
    return it;
}

}  // namespace cheryl::detail::argument
