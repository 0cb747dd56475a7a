// Keeps, as a constant, a value whose lists were built on the compiler's heap.
//
// Memory from `new` cannot outlive one constant evaluation, and an array's size must be known
// before it is filled. So the value is first copied into arrays with room to spare, and from there
// into arrays of just the right sizes. Only a value that outgrows the room is made a second time.
//
// A `Maker` is a class whose `make()` returns the value, and the value's class names its lists:
//
//     struct Party {
//         List<int> ages;
//         using Lists = Members<&Party::ages>;
//     };
//
// Then `Frozen<Maker>::value` is a constant `Party`, whose lists borrow from those arrays.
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

/// The type of a list's items, from the type of a pointer to that member.
template <class Pointer>
struct ItemIn;

template <class T, class Owner>
struct ItemIn<List<T> Owner::*> {
    using type = T;
};

/// The items of one member, or nothing but their number if they do not fit.
template <auto Member, Index Room>
struct ListCopy {
    using Item = typename ItemIn<decltype(Member)>::type;

    Item items[Room + 1]{};  // an array cannot be empty
    Index size;

    /// Leaves the list empty, so that its memory is freed.
    constexpr explicit ListCopy(List<Item>& list) : size{list.size()} {
        if (size <= Room) support::copy_items(list.begin(), size, items);
        list = {};
    }

    constexpr void lend_to(List<Item>& list) const { list = List<Item>::borrowing(items, size); }
};

/// A value with nothing on the heap. It has one base for each list, and keeps the rest as it is.
template <class Value, class... ListCopies>
struct ValueCopy;

template <class Value, auto... Member, Index... Room>
struct ValueCopy<Value, ListCopy<Member, Room>...> : ListCopy<Member, Room>... {
    Value rest;

    constexpr explicit ValueCopy(Value made)
        : ListCopy<Member, Room>{made.*Member}..., rest{std::move(made)} {}

    [[nodiscard]] constexpr bool fits() const {
        return ((ListCopy<Member, Room>::size <= Room) && ...);
    }

    /// The value again, with lists that borrow their items from this copy.
    [[nodiscard]] constexpr Value borrowed() const {
        Value value = rest;
        (ListCopy<Member, Room>::lend_to(value.*Member), ...);
        return value;
    }
};

/// Spare numbers cost a compiler nothing, but it constructs each spare struct. So there is a
/// specialisation for each member that seldom has many items.
template <auto Member>
inline constexpr Index room_for =
    std::is_scalar_v<typename ItemIn<decltype(Member)>::type> ? 4096 : 128;

template <class Maker>
using MadeBy = decltype(Maker::make());

/// The type of a copy with room to spare. The second parameter is there to be taken apart.
template <class Value, class Lists = typename Value::Lists>
struct RoomyCopy;

template <class Value, auto... Member>
struct RoomyCopy<Value, Members<Member...>> {
    using type = ValueCopy<Value, ListCopy<Member, room_for<Member>>...>;
};

/// The first copy.
template <class Maker>
inline constexpr typename RoomyCopy<MadeBy<Maker>>::type first_copy{Maker::make()};

/// The second copy, whose sizes are read from the first, and the value that borrows from it.
template <class Maker, class Value = MadeBy<Maker>, class Lists = typename Value::Lists>
struct Frozen;

template <class Maker, class Value, auto... Member>
struct Frozen<Maker, Value, Members<Member...>> {
    template <auto One>
    static constexpr Index size_of =
        static_cast<const ListCopy<One, room_for<One>>&>(first_copy<Maker>).size;

    static constexpr Value whole() {
        if (first_copy<Maker>.fits()) return first_copy<Maker>.borrowed();
        return Maker::make();
    }

    static constexpr ValueCopy<Value, ListCopy<Member, size_of<Member>>...> exact{whole()};
    static constexpr Value value = exact.borrowed();
};

/// One copy is enough for a value that is sure to fit, if no program will hold its spare room.
template <class Maker, Index Room, class Value = MadeBy<Maker>, class Lists = typename Value::Lists>
struct FrozenWithRoom;

template <class Maker, Index Room, class Value, auto... Member>
struct FrozenWithRoom<Maker, Room, Value, Members<Member...>> {
    static constexpr ValueCopy<Value, ListCopy<Member, Room>...> copy{Maker::make()};
    static constexpr Value value = copy.borrowed();
};

}  // namespace cheryl::detail::inline support
