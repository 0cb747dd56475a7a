// Adds operations to a program. Claims and steps are both lowered in these few words.
//
// A whole dialogue is lowered within one budget of the compiler's. So here and in lower*.hpp, a
// long line often stands where a further variable or function would cost steps.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/support/refuse.hpp>

namespace cheryl::detail::logic {

class Emitter {
public:
    Program& program;
    Index step = absent;             // the one that is being lowered, which a fault is laid to
    Index before_supposed = absent;  // the moment before the innermost supposed step
    Index kept_watches = 0;          // how many of the program's belong to moments that are over

    constexpr explicit Emitter(Program& lowered)
        : program{lowered}, labelled_(lowered.clues.size() + 1) {}

    /// Adds an operation, unless one just like it is among the last few.
    constexpr Index add(const Op& op) {
        const Index size = program.ops.size();
        const Op* const ops = program.ops.begin();
        for (Index i = size - 1; i > op.live && size - i <= look_back; --i)
            if (ops[i].a == op.a && ops[i] == op) return i;
        return program.ops.push(op);
    }

    /// The worlds of `live` in which something is true. To mark some of a list's worlds and then
    /// select those gives them back, with no pass.
    constexpr Index select(Index live, Truth truth) {
        if (truth.cells == everything && truth.if_marked &&
            program.ops[truth.marks].kind == OpKind::mark &&
            is_part_of(program.ops[truth.marks].live, live))
            return program.ops[truth.marks].live;
        return add({.kind = OpKind::select,
                    .live = live,
                    .a = truth.marks,
                    .b = truth.cells,
                    .if_marked = truth.if_marked});
    }

    /// True in the cells that hold a world of the list: by default, in just those worlds.
    constexpr Truth touched_by(Index list, Index cells = everything) {
        return {add({OpKind::mark, list, cells}), cells};
    }

    /// Sums by world: how many of two lists have it. Where none is in both, they are marks too.
    constexpr Index times_in(Index list, Index other) {
        return add({OpKind::count, other, everything, add({OpKind::count, list, everything})});
    }

    /// Some cells, split `by` others. The first may be `absent`, to begin a series.
    constexpr Index refined(Index cells, Index by, Index live) {
        return cells == absent ? by : add({OpKind::refine, live, cells, by});
    }

    /// The same cells in `where`, and one for the rest of `live`.
    constexpr Index confined(Index cells, Index where, Index live) {
        return where == live ? cells : add({OpKind::confine, where, cells});
    }

    /// It is a fault if the list has a world.
    constexpr void forbid(Index list, Fault fault, Index culprit, Index agent) {
        add({.kind = OpKind::forbid,
             .live = list,
             .clue = culprit,
             .least = agent,
             .most = static_cast<Index>(fault)});
    }

    /// The operation that reads a clue, with the values that the variables have in a state.
    [[nodiscard]] constexpr Op label(Index clue, Index domain, const Program::State& state) const {
        if ((program.clues[clue].variables & state.changed) == 0)
            return {.kind = OpKind::label, .live = domain, .clue = clue};
        return {.kind = OpKind::label,
                .live = domain,
                .clue = clue,
                .least = state.halves.begin,
                .most = state.halves.end,
                .is_present = true};
    }

    /// A clue is read only in `domain`, since it may make no sense in worlds that are gone. The
    /// lists that agents really hear only shrink, so what was read in an earlier one serves again.
    constexpr Index cells_by(Index clue, Index domain, Index heard, const Program::State& state) {
        const Op op = label(clue, domain, state);
        const Index earlier = labelled_[clue];
        if (earlier != 0 && program.ops[earlier].live <= heard &&
            program.ops[earlier].most == op.most)  // and so it read the same state
            return earlier;
        const Index cells = add(op);
        if (domain == heard) labelled_[clue] = cells;
        return cells;
    }

    /// The same, as things stand at a moment.
    constexpr Index cells_by(Index clue, Index domain, Index moment) {
        if (moment == 0) return cells_by(clue, domain, everything, {});
        return cells_by(clue, domain, program.moments[program.last_real(moment)].heard,
                        program.state(moment));
    }

    [[nodiscard]] constexpr Truth truth(Index judgement) const {
        return program.judgements[judgement].truth;
    }

    /// The worlds of `live` in which a judgement holds. With no judgement, that is all of them.
    constexpr Index where(Index judgement, Index live) {
        return judgement == absent ? live : select(live, truth(judgement));
    }

    /// Those worlds, and the rest, as cells. A reading may have more.
    constexpr Index cells_by_truth(Index judgement, Index live) {
        const Truth inner = truth(judgement);
        const OpKind kind = program.ops[inner.marks].kind;
        if (kind == OpKind::label || kind == OpKind::refine) return inner.marks;
        return touched_by(select(live, inner)).marks;
    }

    /// Judges a claim in the worlds of `domain`, as things stood at `moment`. It gives `absent` for
    /// no claim. lower_claims.hpp defines this, as claims and steps may each hold the other.
    virtual constexpr Index judge(Index claim, Index moment, Index domain) = 0;

protected:
    ~Emitter() = default;

private:
    static constexpr Index look_back = 32;  // over so many operations, for one to share

    /// Whether a list was selected from the `whole`, in any number of steps.
    [[nodiscard]] constexpr bool is_part_of(Index list, Index whole) const {
        const Op* const ops = program.ops.begin();
        while (list > whole && ops[list].kind == OpKind::select) list = ops[list].live;
        return list == whole;
    }

    List<Index> labelled_;  // for each clue, a column that may serve again, or 0
};

}  // namespace cheryl::detail::logic
