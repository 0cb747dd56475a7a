// Reads a clue that a row of the table does not settle: it depends on knowledge, or on fields that
// have changed. These passes ask the table's `Words`, a world at a time.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/table/label.hpp>
#include <cheryl/table/words.hpp>

#include <cstddef>
#include <cstdint>

namespace cheryl::detail::logic {

/// One operation's clue, in any world.
class Reckoner {
public:
    /// `places` says which of the `columns` are the operation's inputs.
    constexpr Reckoner(const Program& program, const table::Words& words, const Op& op,
                       const Column* columns, const Index* places)
        : program_{program},
          words_{words},
          clue_{op.clue == program.whole_world ? absent : op.clue},
          columns_{columns},
          places_{places},
          measures_(op.inputs().size() / 2 - (op.is_present ? program.variables.size() : 0)) {
        if (op.is_present)
            present_ = program.present(columns, places + 2 * std::size_t{measures_.size()});
    }

    /// A file's table has an expression for a clue with measures, and C++ notation has a formula.
    constexpr table::Amount amount(Index world) {
        measure(world);
        if (program_.source.empty() && !measures_.empty())
            return {program_.clues[clue_].formula.of(measures_)};
        return words_.reckon(clue_, {world, present_}, measures_.begin());
    }

    constexpr table::Trouble trouble(Index world) {
        measure(world);
        return words_.trouble(clue_, {world, present_}, measures_.begin());
    }

    [[nodiscard]] constexpr bool agree(Index world, Index other) const {
        return clue_ == absent ? words_.same({world, present_}, {other, present_})
                               : words_.agree(clue_, {world, present_}, {other, present_});
    }

private:
    /// Each measure is two columns: its sums, and the cells that they are by.
    constexpr void measure(Index world) {
        const Index* place = places_;
        for (Index i = 0; i < measures_.size(); ++i, place += 2)
            measures_[i] = columns_[place[0]].at[columns_[place[1]].at[world]];
    }

    const Program& program_;
    const table::Words& words_;
    Index clue_;
    const Column* columns_;
    const Index* places_;
    List<Index> measures_;  // in the world that was last measured
    table::Present present_{};
};

/// The value of a clue in a world, where that is no whole number.
struct Opaque : Digest {
    const Reckoner* reckoner;
    Index world;

    constexpr bool operator==(const Opaque& other) const {
        return number == other.number && reckoner->agree(world, other.world);
    }
};

/// The pass for a `label`. Its column has the first world in which the clue cannot be read.
constexpr Column label_reckoned(Reckoner& reckoner, const auto& live, Index worlds, auto& out) {
    if (live.size > 0 && reckoner.amount(live.at[0]).is_hash) {
        const auto read = [&](Index w) { return Opaque{{reckoner.amount(w).value}, &reckoner, w}; };
        return table::label<Opaque>(live, worlds, table::Numbers{}, read, out);
    }
    Index troubled = absent;
    const auto read = [&](Index world) {
        const table::Amount amount = reckoner.amount(world);
        if (amount.is_troubled && troubled == absent) troubled = world;
        return amount.value;
    };
    Column cells = table::label<std::int64_t>(live, worlds, table::Numbers{}, read, out);
    cells.first = troubled;
    return cells;
}

/// The pass for an `assign`: one half of the new value in the live worlds, and the `old` elsewhere.
constexpr Column assign(Reckoner& reckoner, bool is_high, const auto& live, const auto& old,
                        Index worlds, auto& out) {
    for (Lap lap{old.size}; lap.next();)
        for (Index w = lap.begin; w != lap.end; ++w) out[w] = old.at[w];
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin; i != lap.end; ++i)
            out[live.at[i]] =
                static_cast<Index>(reckoner.amount(live.at[i]).value >> (is_high ? 32 : 0));
    return {out, worlds};
}

/// Takes the place of a source, for an operation that `is_reckoned`.
template <class Source>
struct Reckoning {
    const Source& source;
    const Program& program;
    const Column* columns;
    const Index* places;

    [[nodiscard]] constexpr Column run(const Op& op, const auto& live, const auto& a,
                                       auto& out) const {
        const auto words = source.words();
        Reckoner reckoner{program, words, op, columns, places};
        if (op.kind == OpKind::label)
            return logic::label_reckoned(reckoner, live, source.size(), out);
        return logic::assign(reckoner, op.if_marked, live, a, source.size(), out);
    }
};

}  // namespace cheryl::detail::logic
