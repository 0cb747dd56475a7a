// A script, lowered to a flat list of operations. Operation `i` writes column `i`.
#pragma once

#include <cheryl/engine/script.hpp>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/concat.hpp>

namespace cheryl::detail {

/// A column is one of three things:
///   a list    the numbers of some worlds, in table order;
///   cells     a number for each world, which worlds share if they look the same;
///   marks     a number for each cell, which is either `marked` or not.
enum class OpKind {
    everything,  // list: every world. Read as cells, it puts each world in its own
    select,      // list: the worlds of `live` whose cell in `b` is marked in `a`, or is not
    one_cell,    // cells: of someone who was told nothing
    label,       // cells: by the value of `clue`. For a fact these are marks too, one a world
    refine,      // cells: by `a` and `b` together
    join,        // cells: by chains of look-alikes under `a` or `b`
    mark,        // marks: the cells of `a` that hold a world of `live`
    doubt,       // marks: the cells of `a` whose worlds differ in `b` or, without `b`, at all
    compare      // nothing: it finds the first world at which `a` and `b` differ
};

/// An operation reads only the worlds in the list `live`.
struct Op {
    OpKind kind = OpKind::everything;
    Index live = absent;
    Index a = absent;
    Index b = absent;
    Index clue = absent;
    bool if_marked = false;

    [[nodiscard]] constexpr bool writes_marks() const {
        return kind == OpKind::mark || kind == OpKind::doubt;
    }

    constexpr bool operator==(const Op&) const = default;
};

/// The column that every program begins with.
inline constexpr Index everything = 0;

/// Where a claim's truth is found. Negation flips the flag, and costs no pass.
struct Truth {
    Index marks = absent;
    Index cells = everything;
    bool if_marked = true;

    constexpr Truth operator!() const { return {marks, cells, !if_marked}; }
};

struct Program : Script {
    /// One claim at one moment. These are for explanations, which follow them down to a reason.
    struct Judgement {
        Index claim = absent;
        Truth truth{};
        Index moment = absent;
        Index evidence = absent;  // the values in doubt, or the list of counter-examples
        Index left = absent;
        Index right = absent;
    };

    /// One step that is neither `together` nor `repeat`, at one moment.
    struct Move {
        Index step = absent;
        Index judgement = absent;
    };

    /// How things stand at one entry of `counts`.
    struct Moment {
        Index heard = everything;  // the worlds that remain for the agents
        Index shown = everything;  // and for the reader, who has the asides too
        Range moves{};
        Range label{};
    };

    struct Check {
        Index step = absent;
        Index moment = absent;
        Index judgement = absent;
        Index counter_examples = absent;
    };

    List<Op> ops;
    List<Judgement> judgements;
    List<Move> moves;
    List<Moment> moments;
    List<Check> checks;
    List<Index> views;  // each agent's cells, moment after moment

    static constexpr auto lists = boost::hana::concat(
        Script::lists,
        boost::hana::make_basic_tuple(&Program::ops, &Program::judgements, &Program::moves,
                                      &Program::moments, &Program::checks, &Program::views));

    constexpr Program() = default;
    constexpr explicit Program(Script script) : Script{std::move(script)} {}

    [[nodiscard]] constexpr Index view(Index moment, Index agent) const {
        return views[moment * agents.size() + agent];
    }

    [[nodiscard]] constexpr const Step& step_of(Index move) const {
        return steps[moves[move].step];
    }
};

}  // namespace cheryl::detail
