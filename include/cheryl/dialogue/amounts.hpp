// Numbers of possibilities in the C++ notation, and the claims that compare them.
#pragma once

#include <cheryl/dialogue/arguments.hpp>

#include <type_traits>

namespace cheryl::detail::dialogue {

// An operator is looked up in the namespaces of its arguments. In a namespace of their own, these
// are not tried on every other part of a dialogue.
namespace amounts {

/// A multiple of how many possibilities someone has.
template <class Measure>
struct Amount {
    static constexpr Role role = Role::amount;
    Measure measure;
    int factor = 1;

    /// As a claim with many values, which can be told, revealed or known.
    [[nodiscard]] constexpr auto reading() const {
        return dialogue::claim(ClaimKind::reading, FormulaPart<>{{factor}}, measure);
    }
};

template <class T>
inline constexpr bool is_amount = false;
template <class Measure>
inline constexpr bool is_amount<Amount<Measure>> = true;

template <class Measure>
constexpr Amount<Measure> operator*(int factor, const Amount<Measure>& it) {
    return {it.measure, factor * it.factor};
}
template <class Measure>
constexpr Amount<Measure> operator*(const Amount<Measure>& it, int factor) {
    return factor * it;
}

using script::Relation;

/// `reversed` is the same relation, seen from the other side.
template <class Left, class Right>
constexpr auto compared(const Left& left, Relation relation, Relation reversed,
                        const Right& right) {
    if constexpr (!is_amount<Left>) {
        return amounts::compared(right, reversed, relation, left);
    } else if constexpr (is_amount<Right>) {
        return dialogue::claim(ClaimKind::reading,
                               FormulaPart<>{{left.factor, relation, right.factor}}, left.measure,
                               right.measure);
    } else {
        return dialogue::claim(ClaimKind::reading,
                               FormulaPart<>{{left.factor, relation, static_cast<int>(right)}},
                               left.measure);
    }
}

template <class T>
concept Comparable = is_amount<T> || std::is_integral_v<T>;

constexpr auto operator==(const Comparable auto& left, const Comparable auto& right) {
    return amounts::compared(left, Relation::equal, Relation::equal, right);
}
constexpr auto operator!=(const Comparable auto& left, const Comparable auto& right) {
    return amounts::compared(left, Relation::unequal, Relation::unequal, right);
}
constexpr auto operator<(const Comparable auto& left, const Comparable auto& right) {
    return amounts::compared(left, Relation::less, Relation::greater, right);
}
constexpr auto operator<=(const Comparable auto& left, const Comparable auto& right) {
    return amounts::compared(left, Relation::at_most, Relation::at_least, right);
}
constexpr auto operator>(const Comparable auto& left, const Comparable auto& right) {
    return amounts::compared(left, Relation::greater, Relation::less, right);
}
constexpr auto operator>=(const Comparable auto& left, const Comparable auto& right) {
    return amounts::compared(left, Relation::at_least, Relation::at_most, right);
}

}  // namespace amounts

}  // namespace cheryl::detail::dialogue
