// The worlds of a file whose numbers have no bound. It finds a cell by narrowing the bounds of the
// fields under the file's own lines and the values of the clues, and splitting what is left.
//
// `work` is what remains of the budget, in Clang's steps. Clang counts statements, so where the
// search splits, some are joined.
#pragma once

#include <cheryl/recipe/intervals.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/table/reach.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

class CellFinder {
public:
    using Item = Number;

    constexpr explicit CellFinder(const Recipe& recipe)
        : recipe_{recipe}, width_{recipe.fields.size()} {}

    [[nodiscard]] constexpr Index width() const { return width_; }

    [[nodiscard]] constexpr std::uint64_t hash(const Number* world) const {
        std::uint64_t seed = 0;
        for (Index i = 0; i < width_; ++i)
            seed = seed * 1'000'003 + static_cast<std::uint64_t>(world[i]);
        return support::hash(seed);
    }

    [[nodiscard]] constexpr bool before(const Number* world, const Number* other) const {
        Index i = 0;
        while (i + 1 < width_ && world[i] == other[i]) ++i;
        return world[i] < other[i];
    }

    constexpr table::Listing searched(table::Bookmark& bookmark, std::int64_t& work,
                                      const auto& add) {
        reset();
        demands_.push({recipe_.readings[recipe_.focus], 1});
        return list(bookmark, work, add);
    }

    /// A world that a fact rules out, or whose clue makes no sense, needs no cell.
    constexpr table::Listing cell(const table::Route& route, const table::Route::View& view,
                                  const Number* world, table::Bookmark& bookmark,
                                  std::int64_t& work, const auto& add) {
        reset();
        Evaluator evaluator{recipe_};
        for (Index i = view.facts.begin; i < view.facts.end; ++i) {
            if (!evaluator.holds(recipe_.readings[route.numbers[i]], world))
                return table::Listing::done;
            demands_.push({recipe_.readings[route.numbers[i]], 1});
        }
        for (Index i = view.clues.begin; i < view.clues.end; ++i) {
            const Index clue = recipe_.readings[route.numbers[i]];
            const Number value = evaluator.value(clue, world);
            if (evaluator.trouble != Evaluator::Trouble::none) return table::Listing::done;
            if (value >= endless - 1 || value <= 1 - endless) return table::Listing::troubled;
            if (exprs_[clue].is(ExprKind::field))
                fields_[static_cast<Index>(exprs_[clue].value)] = {value, value};
            else
                demands_.push({clue, value});
        }
        work -= 200;
        return list(bookmark, work, add);
    }

private:
    static constexpr int most_rounds = 6;

    /// The value that an expression must have.
    struct Demand {
        Index expr;
        Number value;
    };

    /// Goes back to the file's own laws and bounds, which the first call sets up.
    constexpr void reset() {
        if (fields_.empty()) {
            fields_ = List<Interval>(width_ * (table::Bookmark::deepest + 2));
            start_ = List<Interval>(width_);
            for (const Recipe::Rule& rule : recipe_.rules)
                if (rule.is(Recipe::Rule::rows)) bound_by_rows(recipe_, rule, start_.data());
            for (Index i = recipe_.laws.begin; i < recipe_.laws.end; ++i)
                demands_.push({recipe_.operands[i], 1});
        }
        demands_.shrink_to(recipe_.laws.size());
        for (Index i = 0; i < width_; ++i) fields_[i] = start_[i];
    }

    constexpr table::Listing list(table::Bookmark& bookmark, std::int64_t& work, const auto& add) {
        FieldBounds bounds{recipe_, expr_bounds_, work};
        bounds.assumed = assumed_.begin();
        resume_ = std::exchange(bookmark.depth, absent);
        return split(bounds, 0, bookmark, work, add);
    }

    /// Each depth has its own bounds, and takes two turns: of an "or", or into halves of a field.
    constexpr table::Listing split(FieldBounds& bounds, Index depth, table::Bookmark& bookmark,
                                   std::int64_t& work, const auto& add) {
        using table::Listing;
        if (resume_ == absent && work <= 0) {
            bookmark.depth = depth;
            return Listing::paused;
        }
        if (depth == resume_) resume_ = absent;
        Interval* const fields = fields_.data() + std::size_t{depth} * width_;
        if (!narrow(bounds, fields)) return Listing::done;

        Index narrowest = absent;  // of the fields that have both bounds, and more than one value
        bool is_endless = false;
        for (Index i = 0; i < width_; ++i) {
            const bool finite = fields[i].low > -endless && fields[i].high < endless;
            is_endless = is_endless || !finite;
            if (finite && fields[i].low < fields[i].high &&
                (narrowest == absent ||
                 fields[i].high - fields[i].low < fields[narrowest].high - fields[narrowest].low))
                narrowest = i;
        }
        const Index choice = bounds.open_choice;
        if (narrowest == absent && !is_endless) return offer(fields, work, add);
        if ((narrowest == absent && choice == absent) || depth == table::Bookmark::deepest)
            return Listing::endless;

        for (int turn = resume_ != absent && bookmark.turns[depth] ? 1 : 0; turn < 2; ++turn) {
            bookmark.turns[depth] = turn == 1;
            for (Index i = 0; i < width_; ++i) fields[width_ + i] = fields[i];
            if (choice != absent) {
                demands_.push({choice, turn == 0 ? 1 : 0});
                assumed_[choice] = turn == 0 ? assumed_true : assumed_false;
            } else {
                const Number middle =
                    fields[narrowest].low + (fields[narrowest].high - fields[narrowest].low) / 2;
                fields[width_ + narrowest] = turn == 0
                                                 ? Interval{fields[narrowest].low, middle}
                                                 : Interval{middle + 1, fields[narrowest].high};
            }
            const Listing listing = split(bounds, depth + 1, bookmark, work -= 50, add);
            if (choice != absent)
                demands_.shrink_to(demands_.size() - 1), assumed_[choice] = not_assumed;
            if (listing != Listing::done) return listing;
        }
        return Listing::done;
    }

    /// The newest demands are the likeliest to tell. Bounds may creep for ever, so the rounds are
    /// few.
    constexpr bool narrow(FieldBounds& bounds, Interval* fields) {
        bounds.fields = fields;
        bounds.changed = true;
        const Demand* const demands = demands_.begin();
        for (int round = 0; round < most_rounds && bounds.changed; ++round) {
            bounds.changed = false;
            bounds.open_choice = absent;
            for (Index i = demands_.size(); i-- > 0;)
                if (!bounds.require(demands[i].expr, {demands[i].value, demands[i].value}))
                    return false;
            Index settled = 0;
            while (settled < width_ && fields[settled].low == fields[settled].high) ++settled;
            if (settled == width_) break;
        }
        return true;
    }

    /// Bounds only say where to look. This is the exact test.
    constexpr table::Listing offer(const Interval* fields, std::int64_t& work, const auto& add) {
        for (Index i = 0; i < width_; ++i) world_[i] = fields[i].low;
        for (const Recipe::Rule& rule : recipe_.rules)
            if (rule.kind == Recipe::Rule::rows && !has_row(rule, work))
                return table::Listing::done;
        Evaluator evaluator{recipe_};
        for (Index i = 0; i < demands_.size(); ++i) {
            const Demand demand = demands_[i];
            const bool met = evaluator.value(demand.expr, world_) == demand.value;
            work -= 20 + std::int64_t{exprs_[demand.expr].steps};
            if (evaluator.trouble != Evaluator::Trouble::none) return table::Listing::troubled;
            if (!met) return table::Listing::done;
        }
        return add(static_cast<const Number*>(world_)) ? table::Listing::done
                                                       : table::Listing::paused;
    }

    constexpr bool has_row(const Recipe::Rule& rule, std::int64_t& work) {
        work -= 6 * std::int64_t{rule.items.size()};
        for (Index row = rule.items.begin; row < rule.items.end; row += rule.width) {
            Index i = 0;
            while (i < rule.width && recipe_.cells[row + i] == world_[rule.field + i]) ++i;
            if (i == rule.width) return true;
        }
        return false;
    }

    const Recipe& recipe_;
    const Expr* exprs_ = recipe_.exprs.begin();
    Index width_;
    List<Demand> demands_;
    List<Interval> start_;   // the bounds of each field before any demand
    List<Interval> fields_;  // `width_` for each depth
    List<Interval> expr_bounds_{recipe_.exprs.size()};
    List<Number> assumed_{recipe_.exprs.size()};
    Number world_[limit::fields]{};
    Index resume_ = absent;  // the depth at which to take up a paused listing
};

}  // namespace cheryl::detail::recipe
