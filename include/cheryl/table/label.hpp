// The pass that turns clues into cells: worlds get one number exactly when their clues are equal.
//
// Its loops are terse for the reasons that logic/passes.hpp gives. For one, `x > top ? top = x : 0`
// is an `if` that costs Clang no further step.
#pragma once

#include <cheryl/support/builtins.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/table/column.hpp>

#include <cstdint>
#include <type_traits>

namespace cheryl::detail::table {

/// Small integers are their own cell numbers. Returns the highest, which may prove not to be small.
template <class Value>
constexpr std::uint64_t label_directly(const auto& live, Index size, bool whole, const auto& worlds,
                                       auto read, auto& out) {
    using Wide = std::conditional_t<(sizeof(Value) > sizeof(Index)), std::uint64_t, Index>;
    Wide top = 0;
    Wide value = 0;
    // NOLINTBEGIN(bugprone-signed-char-misuse): a negative value should look large
    for (Lap lap{size}; lap.next();) {
        if (whole && sizeof(Value) <= sizeof(Index))
            for (Index w = lap.begin - 1, end = lap.end; ++w != end;)
                (out[w] = Index(Value(read(worlds[w])))) > top ? top = out[w] : 0U;
        else
            for (Index i = lap.begin, end = lap.end, w = 0; i != end; ++i)
                w = whole ? i : live[i], out[w] = Index(value = Wide(Value(read(worlds[w])))),
                value > top ? top = value : 0;
    }
    // NOLINTEND(bugprone-signed-char-misuse)
    return top;
}

/// The same for all of an array of worlds, by pointers, which Clang follows faster and GCC slower.
template <class Value, class World>
constexpr Index label_all_directly(const World* world, Index count, auto read, Index* out) {
    Index top = 0;
    while (count--)
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): a negative value should look large
        (*out++ = Index(Value(read(*world++)))) > top ? top = out[-1] : 0U;
    return top;
}

/// Picks the quicker of those two.
template <class Value>
constexpr std::uint64_t label_small(const auto& live, const auto& worlds, auto read, auto& out) {
    if constexpr (!is_gcc && sizeof(Value) <= sizeof(Index) && requires { worlds + 0; })
        if (live.whole) return table::label_all_directly<Value>(worlds + 0, live.size, read, out);
    return table::label_directly<Value>(live.at, live.size, live.whole, worlds, read, out);
}

/// As `label_directly`, for values that are at hand, and known to be small.
constexpr Column label_as_is(const auto& live, const std::int64_t* values, auto& out) {
    Index top = 0;
    for (Lap lap{live.size}; lap.next();)
        for (Index i = lap.begin, end = lap.end, w = 0; i != end; ++i)
            w = live.whole ? i : live.at[i], (out[w] = Index(values[w])) > top ? top = out[w] : 0U;
    return {out, top + 1};
}

/// A hash table is at most half full. GCC zeroes one in a loop, which spends its budget and must
/// stop short of 2^18 turns, so there it may be fuller.
constexpr int hash_bits_for(Index size) {
    const std::uint64_t room =
        is_gcc && std::is_constant_evaluated() ? size + size / 2ULL : 2ULL * size;
    int bits = 4;
    while ((std::uint64_t{1} << bits) < room) ++bits;
    return bits;
}

/// Numbers the cells in the order that their first worlds come, and returns how many there are. A
/// hash only says where to look for a world with the same clue. It is `==` that decides.
template <class Value>
constexpr Index label_by_hash(const auto& live, Index size, bool whole, const auto& worlds,
                              auto read, auto& out) {
    const int bits = hash_bits_for(size);
    List<Index> table(Index{1} << bits);
    Index* const firsts = table.data();  // 1 more than the first world with some clue, or 0
    const Index mask = table.size() - 1;
    Index cells = 0;
    Index first = 0;
    for (Lap lap{size}; lap.next();) {
        for (Index i = lap.begin, end = lap.end, w = 0; i != end; ++i) {
            const Value value(read(worlds[w = whole ? i : live[i]]));
            auto slot = static_cast<Index>(support::hash(value) >> (64 - bits));
            while ((first = firsts[slot]) != 0 && !(Value(read(worlds[first - 1])) == value))
                slot = (slot + 1) & mask;
            // It joins the cell of the world that was found, or else is the first of a new one.
            out[w] = first != 0 ? out[first - 1] : (firsts[slot] = w + 1, cells++);
        }
    }
    return cells;
}

/// Labels the live worlds of a table by what `read` says of each. Integers are first taken to be
/// small, and hashed only if they prove not to be.
template <class Value>
constexpr Column label(const auto& live, Index table_size, const auto& worlds, auto read,
                       auto& out) {
    if constexpr (WholeNumber<Value> && sizeof(Value) <= sizeof(std::uint64_t)) {
        const std::uint64_t top = table::label_small<Value>(live, worlds, read, out);
        if (top < longest_column(table_size)) return {out, static_cast<Index>(top) + 1};
    }
    return {out, table::label_by_hash<Value>(live.at, live.size, live.whole, worlds, read, out)};
}

}  // namespace cheryl::detail::table
