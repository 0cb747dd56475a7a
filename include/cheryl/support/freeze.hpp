// Keeps, as a constant, a value whose lists were built on the compiler's heap.
//
// Memory from `new` cannot outlive one constant evaluation, and an array's size must be known
// before it is filled. So the value is first copied into arrays with room to spare, and from there
// into arrays of just the right sizes. Only a value that outgrows the room is made a second time.
#pragma once

#include <cheryl/support/list.hpp>

#include <type_traits>
#include <utility>

namespace cheryl::detail::inline support {

/// Pointers to the members of a class that are Lists.
template <auto... Pointers>
struct Members {
    template <auto... More>
    using And = Members<Pointers..., More...>;
};

template <class Pointer>
struct ItemIn;

template <class T, class Owner>
struct ItemIn<List<T> Owner::*> {
    using type = T;
};

/// The items of one member, or nothing but their number if they do not fit.
template <auto Member, Index Room>
struct Ice {
    using Item = typename ItemIn<decltype(Member)>::type;

    Item items[Room + 1]{};  // an array cannot be empty
    Index size;

    /// Leaves the list empty.
    constexpr explicit Ice(List<Item>& list) : size{list.size()} {
        if (size <= Room) support::copy_items(list.begin(), size, items);
        list = {};
    }

    constexpr void lend(List<Item>& list) const { list = List<Item>::borrowing(items, size); }
};

template <class Value, class... Blocks>
struct IceBox;

template <class Value, auto... Member, Index... Room>
struct IceBox<Value, Ice<Member, Room>...> : Ice<Member, Room>... {
    Value rest;

    constexpr explicit IceBox(Value made)
        : Ice<Member, Room>{made.*Member}..., rest{std::move(made)} {}

    [[nodiscard]] constexpr bool fits() const { return ((Ice<Member, Room>::size <= Room) && ...); }

    [[nodiscard]] constexpr Value thawed() const {
        Value value = rest;
        (Ice<Member, Room>::lend(value.*Member), ...);
        return value;
    }
};

/// The first of those two copies, which is all that a value needs if no program will hold it.
template <class Maker, Index Room, class Value = decltype(Maker::make()),
          class = typename Value::Lists>
struct Chilled;

template <class Maker, Index Room, class Value, auto... Member>
struct Chilled<Maker, Room, Value, Members<Member...>> {
    static constexpr IceBox<Value, Ice<Member, Room>...> box{Maker::make()};
    static constexpr Value value = box.thawed();
};

/// Spare numbers cost a compiler nothing, but it constructs each spare struct. So there is a
/// specialisation for each member that seldom has many items.
template <auto Member>
inline constexpr Index room_for =
    std::is_scalar_v<typename ItemIn<decltype(Member)>::type> ? 4096 : 128;

template <class Value, auto... Member>
IceBox<Value, Ice<Member, room_for<Member>>...> roomy_box(Members<Member...>);

/// `Maker::make()` returns a value whose `Lists` names its List members.
template <class Maker, class Value = decltype(Maker::make())>
inline constexpr decltype(support::roomy_box<Value>(typename Value::Lists{})) roomy{Maker::make()};

template <class Maker, class Value = decltype(Maker::make()), class = typename Value::Lists>
struct Frozen;

template <class Maker, class Value, auto... Member>
struct Frozen<Maker, Value, Members<Member...>> {
    static constexpr Value whole() {
        if (roomy<Maker>.fits()) return roomy<Maker>.thawed();
        return Maker::make();
    }
    static constexpr IceBox<
        Value, Ice<Member, static_cast<const Ice<Member, room_for<Member>>&>(roomy<Maker>).size>...>
        exact{whole()};

    static constexpr Value value = exact.thawed();
};

}  // namespace cheryl::detail::inline support
