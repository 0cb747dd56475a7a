// Tables that the learner has not seen, and a solver of the marker's own to compare with.
#pragma once

#include <cstddef>
#include <vector>

namespace marker {

/// Three numbers, of which the first two are a month and a day.
struct Row {
    int column[3];

    constexpr bool operator==(const Row& other) const {
        return column[0] == other.column[0] && column[1] == other.column[1] &&
               column[2] == other.column[2];
    }
};
using Table = std::vector<Row>;

constexpr int fixed_tables = 300;
constexpr int tables = 600;

/// Numbers that look random, and are the same for the same start.
struct Dice {
    unsigned state;

    constexpr int below(int limit) {
        state = state * 1664525U + 1013904223U;
        return static_cast<int>(state >> 16) % limit;
    }
};

/// Gives each place in a grid of 12 by 29 a date that exists. Only 7 rows if it `has_long_months`.
struct Calendar {
    bool has_long_months;
    int shift;

    [[nodiscard]] constexpr Row row(int across, int down, int third) const {
        constexpr int long_months[]{1, 3, 5, 7, 8, 10, 12};
        if (has_long_months)
            return {long_months[(across + shift) % 7], (down + shift) % 31 + 1, third};
        return {(across + shift) % 12 + 1, (down + shift) % 29 + 1, third};
    }
};

/// A table of different dates. Its number decides its shape: up to 16 rows, or for every fiftieth
/// up to 150. Past the fixed tables, the dates themselves change with each marking.
constexpr Table table_for(int number) {
    const bool is_large = number % 50 == 49;
    const int seed = number < fixed_tables ? 0 : static_cast<int>(SEED % 9973);
    const Calendar calendar{number % 3 == 0 && !is_large, number + seed};
    Dice dice{static_cast<unsigned>(number) * 7919U};

    const int size = is_large ? 10 : number % 17;
    const int months = size <= 11 ? 4 : 5;
    const int days = size <= 11 ? 7 : 9;
    Table table;
    bool is_taken[5][9]{};
    while (static_cast<int>(table.size()) < size) {
        const int across = dice.below(months);
        const int down = dice.below(days);
        if (!is_taken[across][down]) table.push_back(calendar.row(across, down, dice.below(5)));
        is_taken[across][down] = true;
    }
    if (!is_large) return table;

    // Nobody can know anything in a large random table. So this is a small one, hidden in a block
    // of other months and days.
    const int block_days = 3 + dice.below(18);
    for (int across = 5; across < 12; ++across) {
        for (int down = 9; down < 9 + block_days; ++down) {
            const int place = dice.below(static_cast<int>(table.size()));
            table.insert(table.begin() + place, calendar.row(across, down, 5 + down % 2));
        }
    }
    return table;
}

/// The rows as the learner's type, which has two numbers or three.
template <class World>
constexpr std::vector<World> as(const Table& table) {
    std::vector<World> worlds;
    for (const Row& row : table) {
        if constexpr (requires { World{1, 2, 3}; })
            worlds.push_back({row.column[0], row.column[1], row.column[2]});
        else
            worlds.push_back({row.column[0], row.column[1]});
    }
    return worlds;
}

constexpr Table where(const Table& table, const auto& holds) {
    Table kept;
    for (const Row& row : table)
        if (holds(row)) kept.push_back(row);
    return kept;
}

/// How many rows look like this one to someone who is told the column.
constexpr int alike(const Table& table, int column, const Row& row) {
    int count = 0;
    for (const Row& other : table)
        if (other.column[column] == row.column[column]) ++count;
    return count;
}

/// The rows in which someone who is told the column knows which it is.
constexpr Table knowing(const Table& table, int column) {
    return where(table, [&](const Row& row) { return alike(table, column, row) == 1; });
}

/// The rows in which they hold none of the `others` possible.
constexpr Table ruling_out(const Table& table, int column, const Table& others) {
    return where(table, [&](const Row& row) { return alike(others, column, row) == 0; });
}

constexpr int month = 0;
constexpr int day = 1;

/// What is left after so many of Albert and Bernard's three lines.
constexpr Table after(int lines, const Table& table) {
    const Table unsure = ruling_out(table, month, knowing(table, month));
    Table left = ruling_out(unsure, month, knowing(table, day));
    if (lines >= 2) left = knowing(left, day);
    if (lines >= 3) left = knowing(left, month);
    return left;
}

}  // namespace marker
