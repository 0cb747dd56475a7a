// Draws random worlds for a new table.
#pragma once

#include <cheryl/load.hpp>
#include <cheryl/meaning/rewrite.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <set>
#include <vector>

namespace cheryl::detail::generate {

using World = std::vector<recipe::Number>;  // a value for each field
using Table = std::vector<World>;

/// The standard fixes this engine's output, but not what its distributions make of it. So they are
/// not used, and a seed gives one puzzle on every machine.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_{seed} {}

    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    bool chance(std::size_t times, std::size_t out_of) { return below(out_of) < times; }

    template <class T>
    const T& one_of(const std::vector<T>& all) {
        return all[below(all.size())];
    }

private:
    std::mt19937_64 engine_;
};

inline World world_of(const LoadedFile& file, Index world) {
    const recipe::Number* const values = file.rows().values(world);
    return {values, values + file.recipe.fields.size()};
}

/// The worlds that a new table may have: the file's own if it keeps them, and otherwise every
/// combination of the values that its fields have. Dates may be any day of the year.
class WorldPool {
public:
    explicit WorldPool(const LoadedFile& file)
        : file_{file}, keeps_worlds_{meaning::keeps_its_worlds(file.plain)} {
        for (Index field = 0; field < file.recipe.fields.size(); ++field)
            choices_.push_back(choices_for(field));
    }

    /// How many there are, or `most_counted` if that is less.
    [[nodiscard]] std::size_t size() const {
        if (keeps_worlds_) return file_.size;
        const bool is_dates = file_.recipe.is_dates();
        std::size_t product = is_dates ? days_in_a_year : 1;
        for (std::size_t field = is_dates ? year_field : 0; field < choices_.size(); ++field)
            product = std::min(product * choices_[field].size(), most_counted);
        return product;
    }

    /// The most worlds that a new table may have.
    [[nodiscard]] std::size_t largest_table() const {
        return std::min(size(), keeps_worlds_ ? most_in_a_given : most_in_a_table);
    }

    /// A world to add to a table, which may have it already.
    World draw(const Table& table, Dice& dice) const {
        while (true) {
            World world = any_world(table, dice);
            if (has_real_date(world)) return world;
            // Where a date is only part of a world, the pool counts those that are not real.
            if (!file_.recipe.is_dates() && dice.chance(1, 1000)) return world;
        }
    }

private:
    static constexpr std::size_t most_counted = 1'000'000;
    static constexpr std::size_t most_in_a_table = 20'000;
    static constexpr std::size_t most_in_a_given = 900;  // which is one chain of "or"s
    static constexpr std::size_t days_in_a_year = 365;

    // Counted from the first field of a date.
    static constexpr Index month_field = 0;
    static constexpr Index day_field = 1;
    static constexpr Index year_field = 2;

    [[nodiscard]] std::vector<recipe::Number> choices_for(Index field) const {
        std::set<recipe::Number> values;
        for (Index world = 0; world < file_.size; ++world)
            values.insert(file_.rows().values(world)[field]);
        if (file_.recipe.is_dates() && field == month_field)
            for (int month = 1; month <= 12; ++month) values.insert(month);
        if (file_.recipe.is_dates() && field == day_field)
            for (int day = 1; day <= 31; ++day) values.insert(day);
        return {values.begin(), values.end()};
    }

    /// Mostly of values that the table has, since a puzzle lives on worlds that look alike.
    World any_world(const Table& table, Dice& dice) const {
        // This is drawn even where it is then overwritten, since each seed must keep its puzzle.
        World world = world_of(file_, static_cast<Index>(dice.below(file_.size)));
        if (keeps_worlds_) return world;
        for (std::size_t field = 0; field < world.size(); ++field) {
            const bool borrows = !table.empty() && dice.chance(7, 10);
            world[field] = borrows ? dice.one_of(table)[field] : dice.one_of(choices_[field]);
        }
        return world;
    }

    /// True too of a world that has no date.
    [[nodiscard]] bool has_real_date(const World& world) const {
        const Range fields = file_.recipe.date_fields;
        if (fields.empty()) return true;
        recipe::WrittenDate date{static_cast<int>(world[fields.begin + month_field]),
                                 world[fields.begin + day_field]};
        if (fields.size() > year_field) date.year = world[fields.begin + year_field];
        return date.exists();
    }

    const LoadedFile& file_;
    bool keeps_worlds_;
    std::vector<std::vector<recipe::Number>> choices_;  // for each field
};

}  // namespace cheryl::detail::generate
