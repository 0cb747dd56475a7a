// A C++ puzzle as the engine sees it: worlds, and clues that are known by number.
#pragma once

#include <cheryl/dialogue/clues.hpp>
#include <cheryl/dialogue/print.hpp>
#include <cheryl/engine/label.hpp>
#include <cheryl/engine/words.hpp>

namespace cheryl::detail {

template <class World, class Clues>
class TableWords final : public Words {
public:
    constexpr TableWords(const World* worlds, const Clues& clues)
        : worlds_{worlds}, clues_{clues} {}

    [[nodiscard]] constexpr String world(Index world) const override {
        String text;
        if constexpr (Printable<World>) {
            print(text, worlds_[world]);
        } else {
            text << "world #" << world + 1;
        }
        return text;
    }

    [[nodiscard]] constexpr String value(Index clue, Index world) const override {
        String text;
        with_clue(clues_, clue, [&]<class C>(const C& found) {
            print(text, Value<World, C>(found.read(worlds_[world])));
        });
        return text;
    }

    [[nodiscard]] constexpr bool same(Index world, Index other) const override {
        return worlds_[world] == worlds_[other];
    }

    [[nodiscard]] constexpr bool before(Index clue, Index world, Index other) const override {
        bool earlier = false;
        with_clue(clues_, clue, [&]<class C>(const C& found) {
            using V = Value<World, C>;
            if constexpr (WholeNumber<V>)
                earlier = V(found.read(worlds_[world])) < V(found.read(worlds_[other]));
        });
        return earlier;
    }

private:
    const World* worlds_;
    const Clues& clues_;
};

template <class W, class Clues>
class Table {
public:
    using World = W;

    constexpr Table(const World* worlds, Index size, const Clues& clues)
        : worlds_{worlds}, size_{size}, clues_{clues} {}

    [[nodiscard]] constexpr Index size() const { return size_; }
    [[nodiscard]] constexpr const World* worlds() const { return worlds_; }
    [[nodiscard]] constexpr const World& world(Index world) const { return worlds_[world]; }
    [[nodiscard]] constexpr TableWords<World, Clues> words() const { return {worlds_, clues_}; }

    /// The same, over a copy of the worlds.
    [[nodiscard]] constexpr Table over(const World* copy) const { return {copy, size_, clues_}; }

    [[nodiscard]] constexpr Column label(Index clue, const auto& live, auto& out) const {
        Column cells;
        with_clue(clues_, clue, [&]<class C>(const C& found) {
            cells = detail::label<Value<World, C>>(live, size_, worlds_, found.read, out);
        });
        return cells;
    }

private:
    const World* worlds_;
    Index size_;
    Clues clues_;
};

}  // namespace cheryl::detail
