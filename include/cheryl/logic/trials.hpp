// What the compiler cannot evaluate is no error inside a `requires`. So work that may fail is tried
// there, and a failure becomes a verdict, which is one short sentence.
#pragma once

#include <cheryl/logic/stored.hpp>
#include <cheryl/support/known.hpp>

#include <cstdint>

namespace cheryl::detail::logic {

/// Reads a clue in a part of a list, with the types that the pass will have: one instance serves
/// both.
template <Index Length>
constexpr bool try_clue(Index clue, const Stored<Length>& live, Range part, const auto& source) {
    // Not bare arrays, whose elements Clang would destroy one by one.
    Stored<Length> some{Column{nullptr, part.size()}};
    Stored<Length> out{Column{}};
    for (Index i = 0; i < part.size(); ++i)
        some.numbers[i] = live.world(part.begin + i, source.size());
    return source.label(clue, some.input(), out.numbers).size > 0;
}

/// The first world in a part of a list at which the compiler cannot read a clue, or `absent`.
/// It bisects. `Pass` has the `clue`, the list as `live`, and the `source`.
template <class Pass, Index Begin, Index End>
constexpr Index first_unreadable() {
    constexpr Index middle = Begin + (End - Begin) / 2;
    if constexpr (requires {
                      typename Known<logic::try_clue(Pass::clue, Pass::live, {Begin, End},
                                                     Pass::source)>;
                  })
        return absent;
    else if constexpr (middle == Begin)
        return Pass::live.world(Begin, Pass::source.size());
    else if constexpr (first_unreadable<Pass, Begin, middle>() != absent)
        return first_unreadable<Pass, Begin, middle>();
    else
        return first_unreadable<Pass, middle, End>();
}

constexpr bool try_equality(const auto& source) { return source.worlds()[0] == source.worlds()[0]; }

template <Index Length>
constexpr bool try_pass(const Stored<Length>& start, const Op& op, const auto&... inputs) {
    return Stored<Length>{start, op, inputs...}.column.at != nullptr;
}

/// An operation that does nothing but report trouble with a world: a `label` with no clue.
constexpr Op failed_at(Index world) { return {.kind = OpKind::label, .least = world}; }

/// Whether a pass might be more than one constant's budget allows. GCC's is the smaller for the
/// plain passes, and Clang's for those that hash, join or count. The numbers are of worlds, and
/// `pairs` is how many pairs of cells a `refine` could make.
constexpr bool may_be_too_slow(const Op& op, Index live, std::uint64_t pairs, const auto& source) {
    switch (op.kind) {
        case OpKind::everything:
        case OpKind::one_cell:
        case OpKind::forbid:
        case OpKind::mark: return false;
        case OpKind::select: return live > 600'000 && live < source.size();
        case OpKind::label: return !source.is_quick(op.clue, live);
        case OpKind::refine:
            return live > (pairs <= table::longest_column(source.size()) ? 100'000 : 10'000);
        case OpKind::distinct:
        case OpKind::join:
        case OpKind::weigh: return live > 10'000;
        case OpKind::doubt: return op.b != absent && live > 300'000;
        default: return source.size() > 100'000;
    }
}

}  // namespace cheryl::detail::logic
