// A C++ puzzle as the engine sees it: worlds, and clues that are known by number.
#pragma once

#include <cheryl/dialogue/clues.hpp>
#include <cheryl/dialogue/fields.hpp>
#include <cheryl/dialogue/print.hpp>
#include <cheryl/table/label.hpp>
#include <cheryl/table/source.hpp>

#include <cstdint>
#include <type_traits>

namespace cheryl::detail::dialogue {

using table::WorldAt;

/// Of as much of a value as can be hashed. It is `==` that decides.
template <class T>
constexpr std::uint64_t rough_hash([[maybe_unused]] const T& value, std::uint64_t seed) {
    if constexpr (is_hashable<T>()) {
        return support::hash(value, seed);
    } else if constexpr (member_count<T> > 0 && !TupleLike<T>) {
        dialogue::with_members(value, [&](const auto&... members) {
            ((seed = dialogue::rough_hash(members, seed)), ...);
        });
    }
    return seed;
}

template <class T>
constexpr table::Amount amount_of(const T& value) {
    if constexpr (WholeNumber<T> && sizeof(T) <= sizeof(std::int64_t)) {
        return {static_cast<std::int64_t>(value)};  // NOLINT(bugprone-signed-char-misuse)
    } else {
        return {.value = static_cast<std::int64_t>(dialogue::rough_hash(value, 0)),
                .is_hash = true};
    }
}

constexpr void set_variable(auto& /*world*/, const auto& /*no_variable*/, std::int64_t /*value*/) {}

template <class Field, class Owner>
constexpr void set_variable(auto& world, const Variable<Field Owner::*>& variable,
                            std::int64_t value) {
    world.*variable.pointer = static_cast<Field>(value);
}

/// What an explanation asks of one world at a time. `table::Words` says what each answer means.
template <class World, class Clues>
class TableWords : public table::Words {
public:
    constexpr TableWords(const World* worlds, const Clues& clues)
        : worlds_{worlds}, clues_{clues} {}

    [[nodiscard]] constexpr String world(WorldAt world) const override {
        if (!prints_) return numbered(world.place);
        return any_world(at(world), world.place);
    }

    /// For a world whose `to_text` the compiler cannot run.
    constexpr void stop_printing() { prints_ = false; }

    /// `place` is where it stands in the table, or `absent`.
    static constexpr String any_world([[maybe_unused]] const World& world,
                                      [[maybe_unused]] Index place) {
        if constexpr (Printable<World>) {
            return dialogue::text_at(world, place);
        } else {
            return numbered(place);
        }
    }

    [[nodiscard]] constexpr String value(Index clue, WorldAt world) const override {
        String text;
        dialogue::with_clue(clues_, clue, [&]<class C>(const C& found) {
            dialogue::print(text, Value<World, C>(found.read(at(world))));
        });
        return text;
    }

    [[nodiscard]] constexpr bool is_true(Index clause, WorldAt world) const override {
        bool holds = false;
        dialogue::with_clue(clues_, clause, [&]<class C>([[maybe_unused]] const C& found) {
            if constexpr (std::is_same_v<Value<World, C>, bool>)
                holds = static_cast<bool>(found.read(at(world)));
        });
        return holds;
    }

    [[nodiscard]] constexpr bool agree(Index clue, WorldAt world, WorldAt other) const override {
        bool equal = false;
        dialogue::with_clue(clues_, clue, [&]<class C>(const C& found) {
            using V = Value<World, C>;
            equal = key_of(V(found.read(at(world)))) == key_of(V(found.read(at(other))));
        });
        return equal;
    }

    [[nodiscard]] constexpr bool same(WorldAt world, WorldAt other) const override {
        return at(world) == at(other);
    }

    [[nodiscard]] constexpr bool before(Index clue, WorldAt world, WorldAt other) const override {
        bool earlier = false;
        dialogue::with_clue(clues_, clue, [&]<class C>(const C& found) {
            using V = Value<World, C>;
            if constexpr (WholeNumber<V>)
                earlier = V(found.read(at(world))) < V(found.read(at(other)));
        });
        return earlier;
    }

    [[nodiscard]] constexpr bool is_spelled() const override {
        return !prints_ || HasPrinter<World> || field_count() == 0 || !dialogue::has_names<World>();
    }
    [[nodiscard]] constexpr Index field_count() const override {
        return dialogue::with_field(worlds_[0], absent, [](const auto& /*member*/) {});
    }

    [[nodiscard]] constexpr String field_name(Index i) const override {
        return String::of(dialogue::name_of_field(worlds_[0], i));
    }

    [[nodiscard]] constexpr String field(Index i, WorldAt world) const override {
        String text;
        dialogue::with_field(at(world), i, [&](const auto& member) {
            text = dialogue::text_at(member, world.place);
        });
        return text;
    }

    [[nodiscard]] constexpr bool is_number(Index i) const override {
        bool whole = false;
        dialogue::with_field(worlds_[0], i, [&]<class M>(const M& /*member*/) {
            whole = std::is_integral_v<M> && !std::is_same_v<M, char>;
        });
        return whole;
    }

    [[nodiscard]] constexpr std::int64_t number(Index i, WorldAt world) const override {
        std::int64_t value = 0;
        dialogue::with_field(at(world), i, [&]<class M>([[maybe_unused]] const M& member) {
            if constexpr (std::is_integral_v<M>)
                value = static_cast<std::int64_t>(member);  // NOLINT(bugprone-signed-char-misuse)
        });
        return value;
    }

    /// Only what follows a change is read in this way.
    [[nodiscard]] constexpr table::Amount reckon([[maybe_unused]] Index clue,
                                                 [[maybe_unused]] WorldAt world,
                                                 const Index* /*numbers*/) const override {
        table::Amount amount{};
        if constexpr (has_variables<Clues>) {
            const World present = at(world);
            if (clue == absent) return dialogue::amount_of(present);
            dialogue::with_clue(clues_, clue, [&]<class C>(const C& found) {
                amount = dialogue::amount_of(Value<World, C>(found.read(present)));
            });
        }
        return amount;
    }

    /// A world, with its present values.
    [[nodiscard]] constexpr std::conditional_t<has_variables<Clues>, World, const World&> at(
        WorldAt world) const {
        if constexpr (has_variables<Clues>) {
            World copy = worlds_[world.place];
            for (Index i = 0; i < world.present.count; ++i)
                dialogue::with_clue(clues_, world.present.clues[i], [&](const auto& found) {
                    dialogue::set_variable(copy, found.read, world.present.value(i, world.place));
                });
            return copy;
        } else {
            return worlds_[world.place];
        }
    }

private:
    static constexpr String numbered(Index place) {
        if (place == absent) return String::of("that world");
        return String::of("world #", place + 1);
    }

    const World* worlds_;
    Clues clues_;
    bool prints_ = true;
};

/// `Items` is a pointer to the worlds or, if they are a constant of ours, a reference to the array.
template <class W, class Clues, class Items = const W*>
class Table : public table::PlainSource {
public:
    using World = W;

    constexpr Table(Items worlds, Index size, const Clues& clues)
        : worlds_{worlds}, size_{size}, clues_{clues} {}

    [[nodiscard]] constexpr Index size() const { return size_; }
    [[nodiscard]] constexpr Items worlds() const { return worlds_; }
    [[nodiscard]] constexpr const World& world(Index world) const { return worlds_[world]; }
    [[nodiscard]] constexpr TableWords<World, Clues> words() const { return {worlds_, clues_}; }

    [[nodiscard]] constexpr Index clue_count() const {
        Index count = 0;
        dialogue::each_clue(clues_, [&count](const AnyClue& /*clue*/) { ++count; });
        return count;
    }

    /// The same table over a copy of its worlds, for when the originals may not last.
    [[nodiscard]] constexpr Table over(const World* copy) const
        requires std::is_pointer_v<Items>
    {
        return {copy, size_, clues_};
    }

    [[nodiscard]] constexpr table::Column label(Index clue, const auto& live, auto& out) const {
        table::Column cells;
        dialogue::with_clue(clues_, clue, [&]<class C>(const C& found) {
            using V = Value<World, C>;
            if constexpr (is_hashable<V>()) {
                cells = table::label<V>(live, size_, worlds_, found.read, out);
            } else {
                const auto read = [&found](const World& it) { return key_of(found.read(it)); };
                cells = table::label<Key<V>>(live, size_, worlds_, read, out);
            }
        });
        return cells;
    }

private:
    Items worlds_;
    Index size_;
    Clues clues_;
};

}  // namespace cheryl::detail::dialogue
