// What every lesson's check.cpp starts with: the learner's file, tables that the learner has not
// seen, and a solver of its own, in bit masks, to compare with.
#pragma once

#include SOLVER

#undef static_assert
#undef constexpr

#include <algorithm>
#include <array>
#include <cstdio>
#include <type_traits>
#include <utility>
#include <vector>

namespace marker {

constexpr int rows = 10;
constexpr int tables = 12;
using Mask = unsigned;
constexpr Mask everything = (1U << rows) - 1;

/// Each row has three numbers. No two rows agree in both of the first two.
struct Table {
    int row[rows][3]{};

    /// Half of the tables change with each marking.
    constexpr explicit Table(int number) {
        unsigned state = static_cast<unsigned>(number) * 7919U + (number % 2 == 0 ? 1U : SEED);
        const auto below = [&](unsigned limit) {
            state = state * 1664525U + 1013904223U;
            return static_cast<int>((state >> 16) % limit);
        };
        bool taken[4][7]{};
        for (int i = 0; i < rows;) {
            const int first = below(4);
            const int second = below(7);
            if (std::exchange(taken[first][second], true)) continue;
            row[i][0] = first + 1 + number % 9;
            row[i][1] = second + 1 + number;
            row[i++][2] = below(5);
        }
    }

    /// The live rows in which someone who is told `column` is sure of `claim`. With no claim: in
    /// which they know the row.
    [[nodiscard]] constexpr Mask sure(int column, Mask live, const Mask* claim = nullptr) const {
        Mask result = 0;
        for (int i = 0; i < rows; ++i) {
            Mask alike = 0;
            for (int j = 0; j < rows; ++j) alike |= Mask{row[i][column] == row[j][column]} << j;
            const Mask allowed = claim != nullptr ? *claim : 1U << i;
            result |= Mask{(alike & live & ~allowed) == 0} << i;
        }
        return result & live;
    }

    /// What is left after so many of Albert and Bernard's lines.
    [[nodiscard]] constexpr Mask after(int lines) const {
        const Mask unsure = ~sure(0, everything) & ~sure(1, everything);
        Mask live = sure(0, everything, &unsure);
        if (lines > 1) live = sure(1, live);
        return lines > 2 ? sure(0, live) : live;
    }

    template <class World>
    [[nodiscard]] constexpr std::vector<World> as(Mask live = everything) const {
        std::vector<World> worlds;
        for (int i = 0; i < rows; ++i) {
            if ((live >> i & 1U) == 0) continue;
            if constexpr (requires { World{1, 2, 3}; })
                worlds.push_back({row[i][0], row[i][1], row[i][2]});
            else
                worlds.push_back({row[i][0], row[i][1]});
        }
        return worlds;
    }
};

template <const auto& Test>
concept constant = requires { typename std::bool_constant<Test(Table{0})>; };

template <const auto& Test, int N = tables>
constexpr bool always = Test(Table{N}) && always<Test, N - 1>;
template <const auto& Test>
constexpr bool always<Test, 0> = Test(Table{0});

/// For checks that run: 1, and the advice, if they fail.
inline int expect(bool holds, const char* advice) {
    if (!holds) std::printf("error: %s\n", advice);
    return holds ? 0 : 1;
}

}  // namespace marker

using namespace marker;
