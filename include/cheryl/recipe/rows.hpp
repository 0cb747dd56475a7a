// A puzzle file as a source of worlds.
#pragma once

#include <cheryl/recipe/answers.hpp>
#include <cheryl/recipe/pages.hpp>
#include <cheryl/recipe/present_row.hpp>
#include <cheryl/recipe/row.hpp>
#include <cheryl/recipe/row_words.hpp>
#include <cheryl/support/suggest.hpp>
#include <cheryl/table/label.hpp>
#include <cheryl/table/reach.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cheryl::detail::recipe {

/// A clue's value in every world, worked out beforehand.
struct Prepared {
    Index clue = absent;
    const Number* values = nullptr;
    bool all_small = false;   // they can be the numbers of cells as they are
    Index troubled = absent;  // instead: the first world in which it has no value
};

class Rows {
public:
    using World = Row;

    constexpr Rows(const Recipe& recipe, const Pages& values, Index size, Prepared prepared = {})
        : recipe_{&recipe}, values_{values}, size_{size}, prepared_{prepared} {}

    constexpr Rows(const Recipe& recipe, const Number* values, Index size)
        : Rows{recipe, Pages{values, recipe.fields.size()}, size} {}

    constexpr Rows(const Recipe& recipe, const table::Reached<Number>& reached)
        : Rows{recipe, reached.items.begin(), reached.usable()} {
        extent_ = reached.extent_with_horizons();
    }

    [[nodiscard]] constexpr table::Extent extent() const { return extent_; }

    /// Whether to label so many worlds is surely within the compiler's budget.
    [[nodiscard]] constexpr bool is_quick(Index clue, Index live) const {
        if (prepared_.clue == clue) return prepared_.all_small || live < most_to_hash;
        return !reading(clue).has_prime && is_within_budget(clue, live);
    }

    /// Whether the compiler should work the clue out first: it must, or that is quicker.
    [[nodiscard]] constexpr bool is_worth_preparing(Index clue, Index live) const {
        if (recipe_->is_search()) return false;
        const bool is_much_of_table = live >= 500 && live > size_ / 4;
        return is_much_of_table || !is_within_budget(clue, live);
    }

    [[nodiscard]] constexpr Index size() const { return size_; }
    [[nodiscard]] constexpr const Number* values(Index world) const { return values_[world]; }
    [[nodiscard]] constexpr Row world(Index world) const { return {*recipe_, values(world)}; }
    [[nodiscard]] constexpr Index width() const { return recipe_->fields.size(); }

    /// Writes the present values of some worlds, one after another.
    constexpr void copy(table::Column some, table::Present then, Number* out) const {
        for (Lap lap{some.size}; lap.next();) {
            for (Index i = lap.begin; i != lap.end; ++i) {
                const PresentRow present = present_row({some.at[i], then});
                for (Index field = 0; field < width(); ++field) *out++ = present.row()[field];
            }
        }
    }

    /// One of the worlds that were so copied.
    [[nodiscard]] constexpr Row copied(const Number* copies, Index place) const {
        return {*recipe_, copies + std::size_t{place} * width()};
    }

    [[nodiscard]] constexpr RowWords words() const { return {*recipe_, values_}; }

    /// No two worlds are equal, so their numbers serve to compare them.
    [[nodiscard]] static constexpr table::Numbers worlds() { return {}; }

    [[nodiscard]] constexpr Index weight(Index world) const {
        return static_cast<Index>(Evaluator{*recipe_}.value(recipe_->headcount, values(world)));
    }

    /// Whether the reader sees a world at the start.
    [[nodiscard]] constexpr bool is_shown(Index world) const {
        return recipe_->focus == absent ||
               Evaluator{*recipe_}.holds(recipe_->readings[recipe_->focus], values(world));
    }

    /// "July 16", or "x = 4, y = 13".
    static constexpr String in_full(const Row& row) {
        if (row.recipe_->is_dates()) return world_text(*row.recipe_, row.values_);
        return fields_text(*row.recipe_, row.values_, row.recipe_->shown_fields());
    }

    /// Where a row is, or `absent` if it is a copy, or of another table.
    [[nodiscard]] Index find(const Row& row) const {
        if (row.recipe_ != recipe_) return absent;
        const std::uintptr_t bytes = reinterpret_cast<std::uintptr_t>(row.values_) -
                                     reinterpret_cast<std::uintptr_t>(values_.first);
        const std::uintptr_t place = bytes / sizeof(Number) / values_.width;
        return place < size_ ? static_cast<Index>(place) : absent;
    }

    [[nodiscard]] constexpr table::Column label(Index clue, const auto& live, auto& out) const {
        if (prepared_.troubled != absent && live.whole) return {out, 1, prepared_.troubled};
        if (prepared_.clue == clue) {
            const Number* const known = prepared_.values;
            if (prepared_.all_small) return table::label_as_is(live, known, out);
            return table::label<Number>(
                live, size_, known, [](Number value) { return value; }, out);
        }
        Evaluator evaluator{*recipe_};
        Index troubled = absent;
        const auto read = [&, expr = recipe_->readings[clue]](Index world) {
            const Number value = evaluator.value(expr, values_[world]);
            if (evaluator.troubled_expr != absent && troubled == absent) troubled = world;
            return value;
        };
        table::Column cells = table::label<Number>(live, size_, table::Numbers{}, read, out);
        cells.first = troubled;
        return cells;
    }

    /// Every line must fit some survivor, and every survivor some line.
    [[nodiscard]] constexpr table::Misfit misfit(table::Column left, table::Present then) const {
        AnswerIndex answers{*recipe_};
        Index stray = absent;  // the first survivor that fits no line
        for (Lap lap{left.size}; lap.next();)
            for (Index i = lap.begin; i != lap.end; ++i)
                if (!answers.admits(present_row({left.at[i], then}).row(), values(left.at[i])) &&
                    stray == absent)
                    stray = left.at[i];
        if (answers.unfitted() != absent) return {answers.unfitted()};
        return {absent, stray};
    }

    /// Why the survivors have no word, or no number, in a field of this name. Nothing, if they do.
    [[nodiscard]] constexpr Text<600> about_field(std::string_view name, bool as_word,
                                                  table::Column left, table::Present then) const {
        const Index field = field_named(*recipe_, name);
        String text;
        if (field == absent) {
            text << "the file has no field " << quoted(name) << "; it has ";
            for (Index i = 0; i < recipe_->shown_fields(); ++i)
                text << separator(i, recipe_->shown_fields())
                     << recipe_->words(recipe_->fields[i].name);
        } else if (recipe_->fields[field].type == Type::bag) {
            text << quoted(name) << " is a list; write cheryl::answer<puzzle>.list(name)";
        } else if (as_word && recipe_->fields[field].is_number()) {
            text << quoted(name) << " is a number; write cheryl::number";
        } else if (!as_word && !all_hold_number(field, left, then)) {
            text << quoted(name) << " is a word; write cheryl::word";
        }
        return Text<600>{} << text.view();
    }

private:
    static constexpr Index most_to_hash = 10'000;  // values, in one constant

    [[nodiscard]] constexpr PresentRow present_row(WorldAt world) const {
        return {*recipe_, values(world.place), world};
    }

    [[nodiscard]] constexpr bool all_hold_number(Index field, table::Column some,
                                                 table::Present then) const {
        for (Index i = 0; i < some.size; ++i)
            if (!Row{*recipe_, present_row({some.at[i], then}).row()}.holds_number(field))
                return false;
        return true;
    }

    [[nodiscard]] constexpr const Expr& reading(Index clue) const {
        return recipe_->exprs[recipe_->readings[clue]];
    }

    /// A clue that needs hashing is read up to four times in each world, so one reading of them all
    /// gets a quarter of Clang's steps.
    [[nodiscard]] constexpr bool is_within_budget(Index clue, std::uint64_t live) const {
        const Expr& it = reading(clue);
        const std::uint64_t steps_in_each = 12ULL + it.steps + (it.has_prime ? 400 : 0);
        return !it.has_loop && live * steps_in_each < 250'000;
    }

    const Recipe* recipe_;
    Pages values_;
    Index size_;
    Prepared prepared_;
    table::Extent extent_{};
};

}  // namespace cheryl::detail::recipe
