// Keeps, as a constant, a value whose lists were built on the compiler's heap.
//
// Memory from `new` cannot outlive one constant evaluation. So the value is made twice: once to
// learn the size of each list, and once to copy the lists into arrays of just those sizes.
#pragma once

#include <cheryl/support/list.hpp>

#include <boost/hana/at.hpp>
#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/length.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace cheryl::detail {

template <class T, Index Size>
struct Ice {
    T items[Size + 1]{};  // an array cannot be empty

    /// Takes the items, and leaves the list empty.
    constexpr explicit Ice(List<T>& list) {
        for (Index i = 0; i < Size; ++i) items[i] = list[i];
        list = {};
    }

    [[nodiscard]] constexpr List<T> list() const { return List<T>::borrowing(items, Size); }
};

/// `Maker::make()` returns a value whose `lists` is a Hana tuple of pointers to its List members.
template <class Maker, class Value = decltype(Maker::make()),
          class = std::make_index_sequence<decltype(boost::hana::length(Value::lists))::value>>
struct Frozen;

template <class Maker, class Value, std::size_t... I>
struct Frozen<Maker, Value, std::index_sequence<I...>> {
    template <std::size_t N>
    static constexpr auto member = boost::hana::at_c<N>(Value::lists);

    template <std::size_t N>
    using Item = typename std::remove_cvref_t<decltype(Value{}.*member<N>)>::value_type;

    static constexpr auto sizes = [] {
        const Value made = Maker::make();
        return std::array{(made.*member<I>).size()...};
    }();

    template <std::size_t N>
    struct Block : Ice<Item<N>, sizes[N]> {
        constexpr explicit Block(Value& made) : Ice<Item<N>, sizes[N]>{made.*member<N>} {}
    };

    struct Store : Block<I>... {
        Value rest;
        constexpr explicit Store(Value made) : Block<I>{made}..., rest{std::move(made)} {}
    };

    static constexpr Store store{Maker::make()};

    static constexpr Value value = [] {
        Value thawed = store.rest;
        ((thawed.*member<I> = static_cast<const Block<I>&>(store).list()), ...);
        return thawed;
    }();
};

}  // namespace cheryl::detail
