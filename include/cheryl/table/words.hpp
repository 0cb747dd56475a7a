// What error messages and explanations need to know of a table's worlds.
#pragma once

#include <cheryl/support/string.hpp>
#include <cheryl/table/present.hpp>

#include <cstdint>

namespace cheryl::detail::table {

/// A clue that cannot be read in some world: where it was written, and what is wrong.
struct Trouble {
    Range source{};
    String cause{};
};

struct Amount {
    std::int64_t value = 0;
    bool is_troubled = false;
    bool is_hash = false;  // of a value that is no whole number
};

/// Virtual functions work in constant expressions. They keep all that writes text free of
/// templates, so it is compiled once however many puzzles there are.
class Words {
public:
    /// "July 16", or "(4, 13)".
    [[nodiscard]] constexpr virtual String world(WorldAt world) const = 0;
    [[nodiscard]] constexpr virtual String value(Index clue, WorldAt world) const = 0;
    [[nodiscard]] constexpr virtual bool same(WorldAt world, WorldAt other) const {
        return world.place == other.place;
    }

    [[nodiscard]] constexpr virtual bool is_true(Index clause, WorldAt world) const = 0;
    [[nodiscard]] constexpr virtual bool agree(Index clue, WorldAt world, WorldAt other) const = 0;

    /// Whether the clue's values have an order, and the first world's comes first.
    [[nodiscard]] constexpr virtual bool before(Index /*clue*/, WorldAt /*world*/,
                                                WorldAt /*other*/) const {
        return false;
    }

    /// Whether `world` needs no names of fields beside it, or has none.
    [[nodiscard]] constexpr virtual bool is_spelled() const { return true; }

    [[nodiscard]] constexpr virtual Index field_count() const { return 0; }
    [[nodiscard]] constexpr virtual String field_name(Index /*field*/) const { return {}; }
    [[nodiscard]] constexpr virtual String field(Index /*field*/, WorldAt /*world*/) const {
        return {};
    }
    /// Different values of a field are never printed alike.
    [[nodiscard]] constexpr bool same_field(Index i, WorldAt world, WorldAt other) const {
        return field(i, world).view() == field(i, other).view();
    }
    [[nodiscard]] constexpr virtual bool is_number(Index /*field*/) const { return false; }
    [[nodiscard]] constexpr virtual std::int64_t number(Index /*field*/, WorldAt /*world*/) const {
        return 0;
    }

    /// In a crowd: the field that counts the member whose part in a tally this world is.
    [[nodiscard]] constexpr virtual Index own_field(Index /*world*/) const { return absent; }

    /// One of a file's stated answers, as a clause: "C's spot is white".
    [[nodiscard]] constexpr virtual String answer(Index /*number*/) const { return {}; }

    /// It has no cause if the clue can be read in the world, with these numbers for its measures.
    [[nodiscard]] constexpr virtual Trouble trouble(Index /*clue*/, WorldAt /*world*/,
                                                    const Index* /*numbers*/) const {
        return {};
    }

    /// The value of a clue, with these numbers for its measures. With no clue, of the whole world.
    [[nodiscard]] constexpr virtual Amount reckon(Index /*clue*/, WorldAt /*world*/,
                                                  const Index* /*numbers*/) const {
        return {};
    }
    /// And that value, as text.
    [[nodiscard]] constexpr virtual String amount(Index /*clue*/, std::int64_t value) const {
        return String::of(value);
    }

protected:
    constexpr Words() = default;
    ~Words() = default;
};

}  // namespace cheryl::detail::table
