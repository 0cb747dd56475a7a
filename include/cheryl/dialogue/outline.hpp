// A dialogue's tree of types, as a flat list of values.
//
// A walk over the tree is instantiated anew for each type in it. So there is only this one, and all
// else reads its result.
#pragma once

#include <cheryl/dialogue/arguments.hpp>

#include <boost/hana/unpack.hpp>

#include <string_view>

namespace cheryl::detail::dialogue {

/// One part. Those inside it follow it, up to `end`.
struct Entry {
    Role role = Role::group;
    Index end = 0;
    bool is_kept = false;        // GCC cannot always compare the pointer with null
    const Kept* kept = nullptr;  // the part itself. It may dangle if it came from a container
    std::string_view label{};    // or an agent's name
    ClaimKind claim{};
    Index least = 0;
    Index most = absent;
    StepKind step{};
    HabitKind habit{};
    Index times = 1;
    script::Formula formula{};
};

/// Adds parts to an outline, each before those that are inside it.
struct Outliner {
    List<Entry>& outline;

    constexpr void operator()(const auto&... parts) const { (add(parts), ...); }

    constexpr void add(const AnyClue& clue) const {
        outline.push(
            {.role = Role::clue, .end = outline.size() + 1, .is_kept = true, .kept = &clue});
    }

    constexpr void add(const FormulaPart<>& it) const {
        outline.push({.role = Role::formula, .end = outline.size() + 1, .formula = it.formula});
    }

    template <class Elements, class Item>
    constexpr void add(const Many<Elements, Item>& many) const {
        const Index place = outline.push({.role = Role::group, .is_kept = true, .kept = &many});
        dialogue::each_item(many, *this);
        outline[place].end = outline.size();
    }

    template <class P>
        requires requires { &P::parts; }
    constexpr void add(const P& part) const {
        const Index place = outline.push({P::role});
        hana::unpack(part.parts, *this);
        Entry& entry = outline[place];
        entry.end = outline.size();
        if constexpr (P::role == Role::agent) {
            entry.label = part.name;
        } else if constexpr (P::role == Role::claim) {
            entry.label = part.label;
            entry.claim = part.kind;
            entry.least = part.least;
            entry.most = part.most;
        } else if constexpr (P::role == Role::step) {
            entry.label = part.label;
            entry.step = part.kind;
            entry.times = part.times;
        } else if constexpr (P::role == Role::habit) {
            entry.habit = part.kind;
        }
    }
};

constexpr List<Entry> outline_of(const Part auto& part) {
    List<Entry> outline;
    Outliner{outline}.add(part);
    return outline;
}

}  // namespace cheryl::detail::dialogue
