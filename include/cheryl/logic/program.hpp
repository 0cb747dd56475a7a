// A script, lowered to a flat list of operations. Operation `i` writes column `i`.
#pragma once

#include <cheryl/script/script.hpp>
#include <cheryl/table/present.hpp>

#include <cstdint>
#include <utility>

namespace cheryl::detail::logic {

using script::ClaimKind;
using script::HabitKind;
using script::Naming;
using script::Script;
using script::StepKind;
using table::Column;
using table::Input;

/// The value of a marked cell. It is 1, so that a column of `bool`s is a column of marks. It is
/// an enumerator because Clang looks a variable up each time that it is read.
enum : Index { marked = 1 };

/// A column is one of five things:
///   a list    the numbers of some worlds, in table order;
///   cells     a number for each world, which worlds share if they look the same;
///   marks     a number for each cell, which is either `marked` or not;
///   sums      a count for each cell;
///   halves    for each world, 32 bits of the present value of a field that changes.
enum class OpKind {
    everything,  // list: every world. Read as cells, it puts each world in its own
    select,      // list: the worlds of `live` whose cell in `b` is marked in `a`, or is not
    distinct,    // list: of the worlds in a cell of `a`, the first with each value in `b` or,
                 // without `b`, the first of each that are equal
    agree,       // list: the worlds of `live` that have one number in `a` and in `b`
    one_cell,    // cells: of someone who was told nothing
    label,       // cells: by the value of `clue`. For a fact these are marks too, one a world.
                 // Any measures that it reads are in `inputs`, from `least` up to `most`
    refine,      // cells: by `a` and `b` together
    confine,     // cells: those of `a` in `live`, and one for all other worlds. Only to refine by
    join,        // cells: by chains of look-alikes under `a` or `b`
    assign,      // halves: in `live`, of what such a `label` reads, and elsewhere those of `a`
    forbid,   // nothing: a world in `live` is the Fault `most`, of culprit `clue` and agent `least`
    compare,  // nothing: it finds the first world at which `a` and `b`, of the agent `clue`, differ
    mark,     // marks: the cells of `a` that hold a world of `live`
    doubt,    // marks: the cells of `a` whose worlds differ in `b` or, without `b`, at all
    between,  // marks: the cells whose sum in `a` is from `least` to `most`
    count,    // sums: those of `b`, and one for each world of `live`, by the cells of `a`
    weigh     // sums: the weights of the worlds of `live`, by the cells of `a`
};

/// The column that every program begins with.
inline constexpr Index everything = 0;

/// An operation reads only the worlds in the list `live`. That, `a` and `b` are the numbers of
/// earlier columns. `OpKind` says what each kind makes of them, and of the other members.
struct Op {
    OpKind kind = OpKind::everything;
    Index live = absent;
    Index a = absent;
    Index b = absent;
    Index clue = absent;
    bool if_marked = false;  // or, to assign, whether it is the high half
    Index least = 0;
    Index most = 0;
    bool is_present = false;  // its `inputs` end with the halves of every variable
    bool is_spare = false;    // only an explanation reads its column

    /// Whether it writes a number for each cell of `a`, and not for each world.
    [[nodiscard]] constexpr bool is_by_cell() const { return kind >= OpKind::mark; }

    /// The further columns that its clue reads, in `Program::inputs`.
    [[nodiscard]] constexpr Range inputs() const {
        const bool reads = kind == OpKind::label || kind == OpKind::assign;
        return reads && clue != absent ? Range{least, most} : Range{};
    }

    /// Whether it counts through the worlds, where they are all live, and never reads their list.
    [[nodiscard]] constexpr bool needs_no_list() const {
        return live == everything && !is_reckoned() &&
               (kind == OpKind::label || kind == OpKind::select || kind == OpKind::doubt ||
                kind == OpKind::refine);
    }

    /// Whether it calls the worlds' own `==`.
    [[nodiscard]] constexpr bool compares_worlds() const {
        return (kind == OpKind::doubt || kind == OpKind::distinct) && b == absent;
    }

    /// Whether it needs more than a table's own quick way to read a clue.
    [[nodiscard]] constexpr bool is_reckoned() const {
        return kind == OpKind::assign || !inputs().empty();
    }
    constexpr bool operator==(const Op&) const = default;
};

/// Where a claim's truth is found: it holds in a world if `marks[cells[world]]` is marked or,
/// without `if_marked`, is not. So negation flips the flag, and costs no pass.
struct Truth {
    Index marks = absent;
    Index cells = everything;
    bool if_marked = true;

    constexpr Truth operator!() const { return {marks, cells, !if_marked}; }
};

/// The moments that are only supposed are numbered from here, in the order that they are lowered.
inline constexpr Index first_supposed = 1U << 30;

constexpr bool is_supposed(Index moment) { return moment >= first_supposed; }

/// How an `until` comes out, and so how far the dialogue gets.
enum class Ending {
    finished,
    undecided,  // it may need more rounds than were lowered
    never,
    unclear,  // its claim holds in only some of the worlds that remain
    too_long
};

struct Program : Script {
    /// One claim at one moment. These are for explanations, which follow them down to a reason.
    ///
    /// In `believes`, the `right` is of all that the agent assumes. In `could_say` it is of whether
    /// the agent lies, and the `last_part` of whether the agent may. Each is absent with no habit.
    struct Judgement {
        Index claim = absent;
        Truth truth{};
        Index moment = absent;
        Index evidence = absent;  // the values in doubt, the counter-examples, or the sums
        Index left = absent;
        Index right = absent;
        Index last_part = absent;    // of a count or a reading
        Index part_before = absent;  // this one, among such parts
        Index supposed = absent;     // the moment at which `left` is judged, in a supposing
    };

    /// One step that holds no others, at one moment.
    struct Move {
        Index step = absent;
        Index judgement = absent;
        Index condition = absent;  // the judgement of that
        Index news = absent;       // the cells that its hearers' own are refined by
    };

    /// A clue that an agent goes on seeing as it changes.
    struct Watch {
        Index agent = absent;
        Index clue = absent;
        Index blind = absent;  // marks: the worlds in which the agent does not, if there may be any
    };

    /// What steps have made of the variables.
    struct State {
        std::uint64_t changed = 0;  // a bit for each that a step has assigned
        Range halves{};             // in `inputs`
        Range watches{};
    };

    /// How things stand at one entry of `counts`.
    struct Moment {
        Index heard = everything;  // the worlds that remain for the agents
        Index shown = everything;  // and for the reader, who has the asides too
        Index open = everything;   // and for the reader, if there were no asides
        Range moves{};
        Range label{};
        Index step = absent;
        Index loop = absent;  // the innermost `repeat` or `until` that the step is in
        Index round = 0;      // of that, from 1
        State state{};
    };

    /// How things would stand after some steps that do not happen.
    struct Supposition {
        Index before = absent;  // a moment, which may be supposed too
        Index heard = everything;
        Range moves{};  // in `supposed_moves`, whose steps are in `supposed`
        State state{};
    };

    struct Check {
        Index step = absent;
        Index moment = absent;
        Index judgement = absent;
        Index counter_examples = absent;
    };

    /// One asking of whether an `until` is over. Tests are numbered through the whole dialogue.
    struct Test : Check {
        Index previous = absent;  // the test before the round that has just ended
        Range changes{};          // in `changes`: lists that are empty if that round was quiet
        Index ops = 0;            // how many operations it takes to decide
    };

    /// Something that a round may have changed: two lists that are as long as each other if not.
    struct Change {
        Index before = absent;
        Index after = absent;
    };

    List<Op> ops;
    List<Judgement> judgements;
    List<Move> moves;
    List<Moment> moments;
    List<Check> checks;
    List<Test> tests;
    List<Change> changes;
    List<Index> views;   // each agent's cells, moment after moment
    List<Index> inputs;  // two columns for each measure: its sums, and the cells that they are by
    List<Watch> watches;

    List<Supposition> suppositions;
    List<Move> supposed_moves;
    List<Index> supposed_views;

    bool is_lost = false;  // the compiler has refused the real program, and this has no steps
    Ending ending = Ending::finished;
    Index last_loop = absent;  // the test at which the last `until` ended
    Index rounds_run = absent;
    Index whole_world = absent;  // where there are variables, a clue for all the present values
    Index answers_left = everything;  // a list: the survivors, but one of those that are now alike

    using Lists =
        Script::Lists::And<&Program::ops, &Program::judgements, &Program::moves, &Program::moments,
                           &Program::checks, &Program::tests, &Program::changes, &Program::views,
                           &Program::inputs, &Program::watches, &Program::suppositions,
                           &Program::supposed_moves, &Program::supposed_views>;

    constexpr Program() = default;
    constexpr explicit Program(Script script) : Script{std::move(script)} {}

    // These take a supposed moment as well as a real one. Lowering calls them at every step, so
    // they spell out `is_supposed` to save a call.

    /// The column of an agent's cells.
    [[nodiscard]] constexpr Index view(Index moment, Index agent) const {
        return moment < first_supposed
                   ? views[moment * agents.size() + agent]
                   : supposed_views[(moment - first_supposed) * agents.size() + agent];
    }

    [[nodiscard]] constexpr Index heard(Index moment) const {
        return moment < first_supposed ? moments[moment].heard : supposition(moment).heard;
    }

    [[nodiscard]] constexpr const State& state(Index moment) const {
        return moment < first_supposed ? moments[moment].state : supposition(moment).state;
    }

    /// The variables, where `halves` says which of the `columns` are theirs.
    [[nodiscard]] constexpr table::Present present(const Column* columns,
                                                   const Index* halves) const {
        return {variables.size(), members.begin() + variables.begin, columns, halves};
    }

    /// The real moment that one branches off from, or is.
    [[nodiscard]] constexpr Index last_real(Index moment) const {
        while (moment >= first_supposed) moment = supposition(moment).before;
        return moment;
    }

    /// Calls `use(step, judgement, its_moment)` for each move that leads up to a moment, in order.
    constexpr void each_move(Index moment, const auto& use) const {
        if (is_supposed(moment)) {
            const Supposition& it = supposition(moment);
            each_move(it.before, use);
            for (Index i = it.moves.begin; i < it.moves.end; ++i)
                use(supposed[supposed_moves[i].step], supposed_moves[i].judgement, moment);
            return;
        }
        const Move* move = moves.begin();  // by pointer, since each `[]` of a List is a call
        for (Index when = 1; when <= moment; ++when)
            for (const Move* const end = moves.begin() + moments[when].moves.end; move != end;
                 ++move)
                use(steps.begin()[move->step], move->judgement, when);
    }

    /// The clues that an agent has by a moment: those told, and those that others revealed.
    [[nodiscard]] constexpr List<Index> clues_held(Index agent, Index moment) const {
        List<Index> held = starting_clues(agent);
        each_move(moment, [&](const Step& step, Index /*judgement*/, Index /*when*/) {
            if (!informs(step, agent)) return;
            const Index clue = clue_given_by(step);
            if (clue != absent && !held.contains(clue)) held.push(clue);
        });
        return held;
    }

    [[nodiscard]] constexpr const Supposition& supposition(Index moment) const {
        return suppositions[moment - first_supposed];
    }

    [[nodiscard]] constexpr const Step& step_of(Index move) const {
        return steps[moves[move].step];
    }

    /// Adds the facts that a step states outright. A search lists no world that they exclude.
    constexpr void add_facts_heard(const Step& step, List<Index>& facts) const {
        if (step.traits().asserts_to_all() && !is_ever_a_liar(step.agent))
            add_facts(step.claim, facts);
    }

private:
    /// The clue that a step's hearers gain, or `absent` if its news is no one clue. One who reveals
    /// claims to know a value, or whether a fact holds.
    [[nodiscard]] constexpr Index clue_given_by(const Step& step) const {
        if (step.clue != absent || step.claim == absent) return step.clue;
        const Claim& it = claims[step.claim];
        if (!step.traits().drops_worlds) return it.kind == ClaimKind::fact ? it.clue : absent;
        if (it.clue != absent || it.left == absent) return it.clue;
        return claims[it.left].kind == ClaimKind::fact ? claims[it.left].clue : absent;
    }

    constexpr void add_facts(Index claim, List<Index>& facts) const {
        const Claim& it = claims[claim];
        if (it.kind == ClaimKind::fact && !facts.contains(it.clue)) facts.push(it.clue);
        if (it.kind != ClaimKind::both) return;
        add_facts(it.left, facts);
        add_facts(it.right, facts);
    }
};

}  // namespace cheryl::detail::logic

namespace cheryl::detail::inline support {

template <>
inline constexpr Index room_for<&logic::Program::moves> = 48;
template <>
inline constexpr Index room_for<&logic::Program::moments> = 48;
template <>
inline constexpr Index room_for<&logic::Program::checks> = 8;
template <>
inline constexpr Index room_for<&logic::Program::tests> = 16;
template <>
inline constexpr Index room_for<&logic::Program::changes> = 16;
template <>
inline constexpr Index room_for<&logic::Program::watches> = 4;
template <>
inline constexpr Index room_for<&logic::Program::suppositions> = 4;
template <>
inline constexpr Index room_for<&logic::Program::supposed_moves> = 4;

}  // namespace cheryl::detail::inline support
