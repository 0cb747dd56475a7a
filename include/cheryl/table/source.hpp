// What a source of worlds is. Arrays, files, crowds and searches all offer this, and no more.
#pragma once

#include <cheryl/support/refuse.hpp>
#include <cheryl/table/column.hpp>
#include <cheryl/table/words.hpp>

namespace cheryl::detail::table {

/// A stated answer that no survivor fits, or a survivor that fits no answer.
struct Misfit {
    Index answer = absent;
    Index world = absent;
};

/// In a search, the fate of the first so many worlds is exact as far as a moment. The others were
/// listed only because an earlier step weighs them.
struct Horizon {
    Index worlds = 0;
    Index moment = absent;
};

/// How a search went.
struct Extent {
    bool closed = true;  // no world beyond these could matter, however long the dialogue went on
    Fault fault = Fault::none;
    Index step = absent;
    const Horizon* horizons = nullptr;  // for more and more worlds, up to all
};

/// What most sources say to the questions that are about crowds, searches and stated answers.
struct PlainSource {
    static constexpr Index weight(Index /*world*/) { return 1; }
    static constexpr Extent extent() { return {}; }
    static constexpr Misfit misfit(Column /*survivors*/, Present /*then*/) { return {}; }
};

/// Worlds are known by their places in the table, and clues by their places in the script.
template <class T>
concept Source = requires(const T& source, Index i, Input<const Index*> live, Index* out) {
    Index{source.size()};
    static_cast<typename T::World>(source.world(i));
    source.worlds()[i] == source.worlds()[i];  // the quickest way to compare two
    Column{source.label(i, live, out)};        // cells, by the value of a clue
    Index{source.weight(i)};                   // how many members of a crowd a world stands for
    Extent{source.extent()};
    Misfit{source.misfit(Column{}, Present{})};
    &T::words;  // gives `Words`. To call it here would instantiate them, and few proofs need them
};

}  // namespace cheryl::detail::table
