// Fields that change. A world stays one row, and each new value of a variable is two new columns.
#pragma once

#include <cheryl/logic/emitter.hpp>

#include <cstdint>

namespace cheryl::detail::logic {

/// Gives a variable, in the worlds of `where`, the value that a `label` operation reads.
constexpr void assign(Emitter& out, Index variable, Op read, Index where, Program::State& state) {
    List<Index>& inputs = out.program.inputs;
    const Index begin = inputs.size();
    for (Index i = state.halves.begin; i < state.halves.end; ++i) inputs.push(inputs[i]);
    state.halves = {begin, inputs.size()};
    state.changed |= std::uint64_t{1} << variable;
    read.kind = OpKind::assign;
    read.live = where;
    for (Index half = 0; half < 2; ++half) {
        read.a = inputs[begin + 2 * variable + half];
        read.if_marked = half == 1;  // the high one
        inputs[begin + 2 * variable + half] = out.add(read);
    }
}

/// Each variable has the value that is in the table.
constexpr Program::State starting_state(Emitter& out) {
    Program& program = out.program;
    const Index begin = program.inputs.size();
    for (Index i = program.variables.begin; i < program.variables.end; ++i)
        for (Index half = 0; half < 2; ++half)
            program.inputs.push(out.add({.kind = OpKind::assign,
                                         .live = everything,
                                         .clue = program.members[i],
                                         .if_marked = half == 1}));
    return {.halves = {begin, program.inputs.size()}};
}

/// The worlds of `heard` in which a watch is kept.
constexpr Index watching(Emitter& out, Index blind, Index heard) {
    return blind == absent ? heard : out.select(heard, !Truth{blind});
}

constexpr Index place_of_watch(const Program& program, const Program::State& state, Index agent,
                               Index clue) {
    for (Index i = state.watches.begin; i < state.watches.end; ++i)
        if (program.watches[i].agent == agent && program.watches[i].clue == clue) return i;
    return absent;
}

/// From now on an agent sees a clue in the worlds of `where`, as well as wherever they did.
constexpr void keep_watch(Emitter& out, Index agent, Index clue, Index where, Index heard,
                          Program::State& state) {
    if (out.program.variables.empty() || out.program.clues[clue].variables == 0) return;
    List<Program::Watch>& watches = out.program.watches;
    Index place = place_of_watch(out.program, state, agent, clue);
    if (place != absent && watches[place].blind == absent) return;
    // A moment keeps the watches that it had, so they are copied before the first is touched.
    if (state.watches.begin < out.kept_watches || state.watches.end != watches.size()) {
        const Range old = state.watches;
        state.watches = {watches.size(), watches.size() + old.size()};
        for (Index i = old.begin; i < old.end; ++i) watches.push(watches[i]);
        if (place != absent) place += state.watches.begin - old.begin;
    }
    const Index was_blind = place == absent ? heard : out.select(heard, {watches[place].blind});
    if (place == absent) {
        place = watches.push({agent, clue});
        state.watches.end = watches.size();
    }
    watches[place].blind =
        where == heard ? absent
                       : out.touched_by(out.select(was_blind, !out.touched_by(where))).marks;
}

/// All who watch one of the variables that have just been assigned see what it is now. If that is
/// only supposed, `really_heard` is the list at the last real moment.
constexpr void look_again(Emitter& out, std::uint64_t assigned, Index heard, Index really_heard,
                          const Program::State& state, List<Index>& views) {
    for (Index i = state.watches.begin; i < state.watches.end; ++i) {
        const Program::Watch it = out.program.watches[i];
        if ((out.program.clues[it.clue].variables & assigned) == 0) continue;
        const Index where = watching(out, it.blind, heard);
        const Index cells = out.cells_by(it.clue, where, really_heard, state);
        views[it.agent] = out.refined(views[it.agent], out.confined(cells, where, heard), heard);
    }
}

/// Notes the lists that show whether a value, or who watches it, is not as it was.
constexpr void note_new_state(Emitter& out, const Program::State& before,
                              const Program::State& after, Index heard) {
    Program& program = out.program;
    for (Index i = 0; i < after.halves.size(); ++i) {
        const Index was = program.inputs[before.halves.begin + i];
        const Index is = program.inputs[after.halves.begin + i];
        if (was != is) program.changes.push({heard, out.add({OpKind::agree, heard, was, is})});
    }
    if (after.watches.begin == before.watches.begin && after.watches.end == before.watches.end)
        return;
    for (Index i = after.watches.begin; i < after.watches.end; ++i) {
        const Program::Watch is = program.watches[i];
        const Index was = place_of_watch(program, before, is.agent, is.clue);
        const bool is_new = was == absent;
        if (!is_new && program.watches[was].blind == is.blind) continue;
        // A new watch was kept in no world.
        const Index watched = is_new ? out.select(heard, !out.touched_by(heard))
                                     : watching(out, program.watches[was].blind, heard);
        program.changes.push({watched, watching(out, is.blind, heard)});
    }
}

}  // namespace cheryl::detail::logic
