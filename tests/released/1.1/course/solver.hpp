// My solver.
#pragma once

#include <array>
#include <vector>

namespace mine {

struct Date {
    int month;
    int day;
    constexpr bool operator==(const Date&) const = default;
};
using Dates = std::vector<Date>;

constexpr Dates keep(const Dates& table, auto test) {
    Dates kept;
    for (const Date date : table)
        if (test(date)) kept.push_back(date);
    return kept;
}

/// What someone holds possible, who is told one part of the date.
constexpr Dates told(const Dates& table, int Date::* part, Date date) {
    return keep(table, [&](Date other) { return other.*part == date.*part; });
}

constexpr Dates solve(const Dates& table) {
    const Dates first = keep(table, [&](Date date) {
        const Dates possible = told(table, &Date::month, date);
        for (const Date other : possible)
            if (told(table, &Date::day, other).size() == 1) return false;
        return possible.size() > 1;
    });
    const Dates second =
        keep(first, [&](Date date) { return told(first, &Date::day, date).size() == 1; });
    return keep(second, [&](Date date) { return told(second, &Date::month, date).size() == 1; });
}

inline constexpr std::array<Date, 10> dates{
    {{5, 15}, {5, 16}, {5, 19}, {6, 17}, {6, 18}, {7, 14}, {7, 16}, {8, 14}, {8, 15}, {8, 17}}};
inline constexpr Date answer = solve({dates.begin(), dates.end()})[0];
static_assert(answer == Date{7, 16});

}  // namespace mine

#include <algorithm>

namespace mine {

/// It solves twice: once for the size of the array, and once to fill it.
template <const auto& Table>
inline constexpr auto survivors = [] {
    constexpr auto left = [] { return solve({Table.begin(), Table.end()}); };
    std::array<Date, left().size()> result{};
    const Dates found = left();
    std::copy(found.begin(), found.end(), result.begin());
    return result;
}();

}  // namespace mine

#include <type_traits>

namespace mine {

inline std::vector<Dates> trace;

constexpr Dates traced(const Dates& table) {
    if (!std::is_constant_evaluated()) trace.push_back(table);
    return table;
}

}  // namespace mine

namespace mine {

/// It is not constexpr, so to reach it in the compiler is an error that shows its name.
void no_such_date();

constexpr bool exists(Date it) {
    constexpr int longest[]{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return it.month >= 1 && it.month <= 12 && it.day >= 1 && it.day <= longest[it.month - 1];
}

consteval Date date(int month, int day) {
    if (!exists({month, day})) no_such_date();
    return {month, day};
}

}  // namespace mine

#include <concepts>

namespace mine {

template <class C, class World>
concept Clue = requires(C clue, const World& world) {
    { world.*clue } -> std::equality_comparable;
} || requires(C clue, const World& world) {
    { clue(world) } -> std::equality_comparable;
};

template <class World, Clue<World> C>
constexpr auto read(C clue, const World& world) {
    if constexpr (std::is_member_pointer_v<C>)
        return world.*clue;
    else
        return clue(world);
}

}  // namespace mine

namespace mine {

/// An agent is a test of whether two worlds look the same.
constexpr auto agent(auto... clues) {
    return [=]([[maybe_unused]] const auto& a, [[maybe_unused]] const auto& b) {
        return ((mine::read(clues, a) == mine::read(clues, b)) && ...);
    };
}

}  // namespace mine

namespace mine {

// A claim takes the worlds that remain and one of them, and says whether it is true there.

constexpr auto knows_that(auto who, auto claim) {
    return [=](const auto& worlds, const auto& world) {
        for (const auto& other : worlds)
            if (who(world, other) && !claim(worlds, other)) return false;
        return true;
    };
}

constexpr auto knows(auto who) {
    return [=](const auto& worlds, const auto& world) {
        const auto is_this = [&](const auto& /*all*/, const auto& other) { return other == world; };
        return knows_that(who, is_this)(worlds, world);
    };
}

constexpr auto no(auto claim) {
    return [=](const auto& worlds, const auto& world) { return !claim(worlds, world); };
}

constexpr auto both(auto first, auto second) {
    return [=](const auto& worlds, const auto& world) {
        return first(worlds, world) && second(worlds, world);
    };
}

/// A stage: from the worlds before the speech, to those after it.
constexpr auto says(auto who, auto claim) {
    return [known = knows_that(who, claim)]<class World>(const std::vector<World>& worlds) {
        std::vector<World> kept;
        for (const World& world : worlds)
            if (known(worlds, world)) kept.push_back(world);
        return kept;
    };
}

}  // namespace mine

#include <boost/hana/fold_left.hpp>
#include <boost/hana/tuple.hpp>

#include <cstddef>
#include <utility>

namespace mine {

constexpr auto hear(const auto& worlds, const auto& stages) {
    return boost::hana::fold_left(stages, worlds,
                                  [](const auto& left, const auto& stage) { return stage(left); });
}

template <class... Stage>
constexpr auto counts(auto worlds, const boost::hana::tuple<Stage...>& stages) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
        return std::array{worlds.size(), (worlds = boost::hana::at_c<I>(stages)(worlds)).size()...};
    }(std::index_sequence_for<Stage...>{});
}

}  // namespace mine

#include <string_view>

namespace mine {

struct Words {
    char letters[40]{};
    std::size_t size = 0;

    constexpr Words& operator<<(std::string_view text) {
        for (const char letter : text) letters[size++] = letter;
        return *this;
    }
    constexpr Words& operator<<(std::size_t number) {
        if (number > 9) *this << number / 10;
        letters[size++] = static_cast<char>('0' + number % 10);
        return *this;
    }
};

template <Words Message>
struct Error;

template <const auto& Worlds>
inline constexpr auto only = [] {
    if constexpr (Worlds.size() == 1)
        return Worlds[0];
    else
        return Error<Words{} << Worlds.size() << " worlds remain">{};
}();

static_assert(only<survivors<dates>> == answer);

}  // namespace mine

namespace mine {

void expected_a_date();

constexpr Dates parse(std::string_view text) {
    std::size_t next = 0;
    const auto peek = [&] { return next < text.size() ? text[next] : '\0'; };
    const auto at_digit = [&] { return peek() >= '0' && peek() <= '9'; };
    const auto number = [&] {
        if (!at_digit()) expected_a_date();
        int value = 0;
        while (at_digit() && value < 100) value = value * 10 + (text[next++] - '0');
        return value;
    };
    Dates table;
    while (true) {
        while (peek() == ' ') ++next;
        if (next == text.size()) return table;
        const int month = number();
        if (peek() != '/') expected_a_date();
        ++next;
        table.push_back({month, number()});
        if (!exists(table.back())) no_such_date();
    }
}

static_assert(solve(parse("5/15 5/16 5/19 6/17 6/18 7/14 7/16 8/14 8/15 8/17")) == Dates{answer});

}  // namespace mine

namespace mine {

/// `says(who, knows(who))` in two passes, for one clue whose values are below `limit`.
template <class World>
constexpr auto known_by(const std::vector<World>& worlds, auto clue, std::size_t limit) {
    const auto cell = [&](const World& it) { return std::size_t(mine::read(clue, it)); };
    std::vector<int> alike(limit, 0);
    for (const World& world : worlds) ++alike[cell(world)];
    std::vector<World> kept;
    for (const World& world : worlds)
        if (alike[cell(world)] == 1) kept.push_back(world);
    return kept;
}

}  // namespace mine

namespace mine {

struct Locker {
    int floor;
    int row;
    int colour;
    constexpr bool operator==(const Locker&) const = default;
};

constexpr std::vector<Locker> find_locker(const std::vector<Locker>& lockers) {
    const auto ida = agent(&Locker::floor);
    const auto jon = agent(&Locker::row);
    const auto kim = agent(&Locker::colour);
    return hear(lockers, boost::hana::make_tuple(says(jon, no(knows(jon))),
                                                 says(kim, no(knows_that(kim, no(knows(ida))))),
                                                 says(jon, knows(jon)), says(ida, knows(ida))));
}

}  // namespace mine
