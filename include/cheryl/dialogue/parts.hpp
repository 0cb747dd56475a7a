// The types that a dialogue is made of. Every lambda has its own type, so Hana tuples hold them.
#pragma once

#include <cheryl/dialogue/misuse.hpp>
#include <cheryl/script/script.hpp>
#include <cheryl/support/builtins.hpp>

#include <boost/hana/basic_tuple.hpp>

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <type_traits>

namespace cheryl::detail::dialogue {

namespace hana = boost::hana;
using script::ClaimKind;
using script::HabitKind;
using script::Script;
using script::StepKind;

enum class Role { clue, agent, claim, step, habit, group, amount, formula };

/// A member pointer, as a callable.
template <class Pointer>
struct Member {
    Pointer pointer;

    template <class World>
    constexpr auto operator()(const World& world) const -> decltype(world.*pointer)
        requires std::is_member_object_pointer_v<Pointer>
    {
        return world.*pointer;
    }

    template <class World>
    constexpr auto operator()(const World& world) const -> decltype((world.*pointer)())
        requires std::is_member_function_pointer_v<Pointer>
    {
        return (world.*pointer)();
    }

    constexpr bool operator==(const Member&) const = default;
};

/// A member that some step changes.
template <class Pointer>
struct Variable : Member<Pointer> {};

/// The clue that is the same in every world.
template <class T>
struct Fixed {
    T value;

    constexpr T operator()(const auto& /*world*/) const { return value; }
    constexpr bool operator==(const Fixed&) const = default;
};

template <class Read>
inline constexpr bool is_field = false;
template <class Pointer>
inline constexpr bool is_field<Member<Pointer>> = std::is_member_object_pointer_v<Pointer>;
template <class Pointer>
inline constexpr bool is_field<Variable<Pointer>> = true;

template <class Read>
inline constexpr bool is_variable = false;
template <class Pointer>
inline constexpr bool is_variable<Variable<Pointer>> = true;

template <class Read>
inline constexpr bool is_fixed = false;
template <class T>
inline constexpr bool is_fixed<Fixed<T>> = true;

/// What a table keeps of a dialogue: a clue, or a whole container.
struct Kept {};

struct AnyClue : Kept {
    static constexpr Role role = Role::clue;
    std::string_view label{};
    int line = 0;
};

/// A function of the world. A fact is a clue whose value is taken as true or false.
template <class Read, bool IsFact = false>
struct Clue : AnyClue {
    Read read;
};

template <class... Parts>
struct Claim {
    static constexpr Role role = Role::claim;
    ClaimKind kind;
    hana::basic_tuple<Parts...> parts;
    std::string_view label{};
    Index least = 0;
    Index most = absent;
};

template <class... Parts>
struct Step {
    static constexpr Role role = Role::step;
    StepKind kind;
    hana::basic_tuple<Parts...> parts;
    Index times = 1;
    std::string_view label{};
};

template <class... Parts>
struct Habit {
    static constexpr Role role = Role::habit;
    HabitKind kind;
    hana::basic_tuple<Parts...> parts;
};

/// A Hana tuple that was given in place of several arguments.
template <class... Parts>
struct Group {
    static constexpr Role role = Role::group;
    hana::basic_tuple<Parts...> parts;
};

/// A container that was given in place of several arguments. As a part, each element is an `Item`.
template <class Elements, class Item>
struct Many : Kept {
    static constexpr Role role = Role::group;
    Elements elements;
};

// The next few hold no parts. Each has an empty pack all the same, so that it matches the pattern
// `P<Parts...>` by which the traits below go through a dialogue.

/// Marks the step that holds it as a `repeat_until`.
template <class... None>
struct Loop : Group<> {};

/// Marks a step that cannot be supposed: the agents do not hear it, or it is many steps.
template <class... None>
struct Unsupposable : Group<> {};

/// Stands first in a step that can be taken on a condition, as not everyone need notice it.
template <class... None>
struct Private : Group<> {};

/// Marks lying, a secret, a change or a belief, which a crowd or a search cannot have.
template <class... None>
struct Event : Group<> {};

/// The formula of a claim that is a reading.
template <class... None>
struct FormulaPart {
    static constexpr Role role = Role::formula;
    script::Formula formula;
};

/// What stands where the user put the wrong thing.
template <Misuse M>
struct Slip : Group<> {};

/// A claim, a step or an agent that is nothing but a slip.
template <template <class...> class P, Misuse M>
using Slipped = P<Slip<M>>;

constexpr Misuse first_misuse(std::initializer_list<Misuse> misuses) {
    for (const Misuse misuse : misuses)
        if (misuse != Misuse::none) return misuse;
    return Misuse::none;
}

/// The misuse of the first slip anywhere in a part, or `none`.
template <class P>
inline constexpr Misuse first_slip = Misuse::none;
template <Misuse M>
inline constexpr Misuse first_slip<Slip<M>> = M;
template <template <class...> class P, class... Parts>
inline constexpr Misuse first_slip<P<Parts...>> = first_misuse({first_slip<Parts>...});
template <class Elements, class Item>
inline constexpr Misuse first_slip<Many<Elements, Item>> = first_slip<Item>;

/// Whether a mark such as `Loop<>` is anywhere in a part.
template <class Mark, class P>
inline constexpr bool has_mark = false;
template <class Mark, template <class...> class P, class... Parts>
inline constexpr bool has_mark<Mark, P<Parts...>> =
    std::is_same_v<P<Parts...>, Mark> || (has_mark<Mark, Parts> || ...);
template <class Mark, class Elements, class Item>
inline constexpr bool has_mark<Mark, Many<Elements, Item>> = has_mark<Mark, Item>;

template <class T>
concept Part = std::is_same_v<decltype(T::role), const Role>;

/// Whether a part has a role or, if it is a group, all that is in it does.
template <class T, Role R>
inline constexpr bool plays = T::role == R;
template <class... Parts, Role R>
inline constexpr bool plays<Group<Parts...>, R> = (plays<Parts, R> && ...);
template <class Elements, class Item, Role R>
inline constexpr bool plays<Many<Elements, Item>, R> = plays<Item, R>;

/// Whether a step, or every step of a group, is marked `Private`.
template <class P>
inline constexpr bool is_private = false;
template <class... Parts>
inline constexpr bool is_private<Step<Private<>, Parts...>> = true;
template <class... Parts>
inline constexpr bool is_private<Group<Parts...>> = (is_private<Parts> && ...);
template <class Elements, class Item>
inline constexpr bool is_private<Many<Elements, Item>> = is_private<Item>;

/// Whether a part has a role, or anything inside it does. It does not look at clues.
template <class P, Role R>
inline constexpr bool has_role = false;
template <template <class...> class P, class... Parts, Role R>
inline constexpr bool has_role<P<Parts...>, R> =
    P<Parts...>::role == R || (has_role<Parts, R> || ...);
template <class Elements, class Item, Role R>
inline constexpr bool has_role<Many<Elements, Item>, R> = has_role<Item, R>;

template <class T>
concept AnyClaim = Part<T> && T::role == Role::claim;

}  // namespace cheryl::detail::dialogue
