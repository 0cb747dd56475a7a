// Lists the worlds of a recipe, with the last field changing fastest.
//
// Clang counts statements, so what runs for each world is often joined into one with commas, or
// stands in the head of a loop.
#pragma once

#include <cheryl/recipe/bag_lister.hpp>
#include <cheryl/recipe/batch.hpp>
#include <cheryl/recipe/describe.hpp>
#include <cheryl/recipe/limits.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

/// Run it once to count, which finds every fault and passes no limit unnoticed. Only then run it
/// with room to write in. It stops when its budget is spent, and can go on from its state.
class RowLister {
public:
    struct State {
        Index worlds = 0;
        Refusal refusal{};
        bool done = false;
        std::uint64_t largest = 0;  // no field so far has been larger in magnitude

        // Which of its values each field is at; for a list, that value.
        Number path[limit::fields]{};
        Index paused_at = absent;  // a field
        Index furthest = 0;        // the last rule that was reached
        std::uint64_t combinations = 0;
        std::uint64_t arithmetic = 0;
    };

    static constexpr void count(const Recipe& recipe, State& state,
                                std::uint64_t budget = UINT64_MAX) {
        RowLister lister{recipe, state, nullptr, false, budget};
        lister.run();
        if (state.done && state.worlds == 0)
            lister.fail(recipe.rules[state.furthest].source,
                        String::of("the table is empty: no world gets past this line"));
    }

    /// Writes the fields of one world after another, and returns how many numbers that was.
    static constexpr std::uint64_t write(const Recipe& recipe, State& state, Number* out,
                                         std::uint64_t budget = UINT64_MAX) {
        RowLister lister{recipe, state, out, true, budget};
        lister.run();
        return lister.written_;
    }

private:
    static constexpr Index fewest_in_a_batch = 16;

    constexpr RowLister(const Recipe& recipe, State& state, Number* out, bool writing,
                        std::uint64_t budget)
        : recipe_{recipe},
          state_{state},
          rules_{recipe.rules.begin()},
          rule_count_{recipe.rules.size()},
          operands_{recipe.operands.begin()},
          exprs_{recipe.exprs.begin()},
          evaluator_{recipe},
          out_{out},
          writing_{writing},
          budget_{budget},
          resuming_{std::exchange(state.paused_at, absent)} {}

    constexpr void run() {
        extend(0, 0);
        state_.done = state_.paused_at == absent;
        state_.arithmetic += std::exchange(evaluator_.extra_cost, 0);
    }

    /// The value that a field begins at: after a pause, the one that it had reached.
    constexpr Number resumed(Index field) {
        if (resuming_ == absent) return 0;
        if (resuming_ == field) resuming_ = absent;
        return state_.path[field];
    }

    constexpr Index resumed_place(Index field) { return static_cast<Index>(resumed(field)); }

    /// Whether to go on to a value of a field. It takes about 20 of Clang's steps to try one.
    constexpr bool tries(Index field, Number value) {
        return !stopped_ && (state_.path[field] = value,
                             (work_ += 20) + steps_per_addition * evaluator_.extra_cost < budget_ ||
                                 resuming_ != absent || pause_at(field));
    }

    /// It gives false, for `tries` to return.
    constexpr bool pause_at(Index field) {
        state_.paused_at = field;
        stopped_ = true;
        return false;
    }

    /// Goes on from a rule, with the first `known` fields of `world_` chosen.
    constexpr void extend(Index next, Index known) {
        for (; next < rule_count_ && rules_[next].kind == Recipe::Rule::given; ++next) {
            if (next > state_.furthest) state_.furthest = next;
            if (operand(rules_[next], 0, known) == 0 || stopped_) return;
        }
        if (next == rule_count_) return add_world(known);
        if (next > state_.furthest) state_.furthest = next;
        switch (rules_[next].kind) {
            case Recipe::Rule::range: return try_range(next, known);
            case Recipe::Rule::choice: return try_choices(next, known);
            case Recipe::Rule::bags: return try_bags(next, known);
            default: return try_rows(next, known);
        }
    }

    constexpr void try_rows(Index next, Index known) {
        const Recipe::Rule& rule = rules_[next];
        const Index rows = rule.items.size() / rule.width;
        const Number* const cells = recipe_.cells.begin() + rule.items.begin;
        spend(rule, rows, rule.items.size());
        for (Index row = resumed_place(known); row < rows && tries(known, row); ++row) {
            for (Index i = 0; i < rule.width; ++i)
                world_[known + i] = noted(cells[row * rule.width + i]);
            work_ += 5ULL * rule.width;
            extend(next + 1, known + rule.width);
        }
    }

    constexpr void try_range(Index next, Index known) {
        const Recipe::Rule& rule = rules_[next];
        const Number low = noted(operand(rule, 0, known));
        const Number high = noted(operand(rule, 1, known));
        if (stopped_ || high < low) return;
        const std::uint64_t gap =
            static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
        const auto size =
            static_cast<Index>(gap < limit::combinations ? gap + 1 : limit::combinations + 1);
        // The worlds of the last rule can be counted without going through them.
        const bool is_last = next + 1 == rule_count_;
        if (is_last && !writing_) count_worlds(size);
        spend(rule, size, 0);
        if (is_last && !writing_) return;
        const Index step =
            size >= fewest_in_a_batch && ends_in_batches(next + 1) ? Batch::most_worlds : 1;
        for (Index i = resumed_place(known); i < size && tries(known, i); i += step)
            world_[known] = low + i,
            step == 1 ? extend(next + 1, known + 1)
                      : try_batch(next + 1, known + 1, size - i < step ? size - i : step);
    }

    /// Whether the rules from this one on are all facts that a Batch can judge.
    [[nodiscard]] constexpr bool ends_in_batches(Index next) const {
        while (next < rule_count_ && rules_[next].kind == Recipe::Rule::given &&
               Batch::takes(recipe_, operands_[rules_[next].items.begin], state_.largest))
            ++next;
        return next == rule_count_;
    }

    /// Does what `extend` would for `size` worlds, in which the last field counts up.
    constexpr void try_batch(Index next, Index width, Index size) {
        if (next != rule_count_ && batch_.empty())
            batch_ = List<Number>(Batch::most_worlds * width);
        Number* const worlds = next == rule_count_ ? out_ + written_ : batch_.data();
        const Number* const model = world_;
        // Each world is a copy of the model, with `i` added to its last field.
        for (Index i = 0, at = 0, last = width - 1; i != size; worlds[at++] = model[last] + i++)
            for (Index field = 0; field != last;) worlds[at++] = model[field++];
        work_ += 4ULL * size * width;
        if (next == rule_count_) {
            written_ += std::uint64_t{size} * width;
            return;
        }
        for (; next < rule_count_ && size > 0 && !stopped_; ++next)
            size = sifted(next, width, size);
        if (!writing_) return count_worlds(size);
        for (Index i = 0, end = size * width; i != end; ++i) out_[written_++] = worlds[i];
    }

    /// Keeps those of the batch in which a given fact holds, and returns how many they are.
    constexpr Index sifted(Index given, Index width, Index size) {
        const Index fact = operands_[rules_[given].items.begin];
        Number* const worlds = batch_.data();
        Number holds[Batch::most_worlds];
        Batch{exprs_, worlds, width, size}.values(fact, holds);
        Index kept = 0;
        // Each world that is kept moves down to the first free place, unless it is there already.
        for (Index i = 0; i != size; kept += holds[i++] != 0 ? 1U : 0U)
            for (Index field = 0; kept != i && holds[i] != 0 && field != width; ++field)
                worlds[kept * width + field] = worlds[i * width + field];
        if (given > state_.furthest) state_.furthest = given;
        work_ += (60 + 2 * std::uint64_t{size}) * (exprs_[fact].cost + width);
        spend(rules_[given], 0, std::uint64_t{size} * exprs_[fact].cost);
        return kept;
    }

    /// Passes on a value of a field, and keeps `State::largest` up to date.
    constexpr Number noted(Number value) {
        if (magnitude(value) > state_.largest) state_.largest = magnitude(value);
        return value;
    }

    /// Two choices that come out equal are one, so after a pause the earlier ones are worked out
    /// again.
    constexpr void try_choices(Index next, Index known) {
        const Recipe::Rule& rule = rules_[next];
        const Index size = rule.items.size();
        spend(rule, size, std::uint64_t{size} * size / 2);
        const Index begin = chosen_.size();
        for (Index i = 0, start = resumed_place(known); i < size && (i < start || tries(known, i));
             ++i) {
            const Number value = operand(rule, i, known);
            Index earlier = begin;
            while (earlier < chosen_.size() && chosen_[earlier] != value) ++earlier;
            work_ += 20 + 8 * (earlier - begin);
            if (earlier < chosen_.size()) continue;
            chosen_.push(value);
            world_[known] = noted(value);
            if (i >= start) extend(next + 1, known + 1);
        }
        chosen_.shrink_to(begin);
    }

    constexpr void try_bags(Index next, Index known) {
        const Recipe::Rule& rule = rules_[next];
        const BagShape shape{operand(rule, 0, known), operand(rule, 1, known),
                             operand(rule, 2, known), operand(rule, 3, known),
                             operand(rule, 4, known)};
        BagLister lister{shape};
        check_bags(next, shape, lister);
        const Number code = resumed(known);  // 0 is the empty list, which would come first anyway
        if (code != 0) lister.bag = unpacked(code);
        for (bool more = !stopped_ && (code != 0 || lister.start()); more; more = lister.next()) {
            world_[known] = packed(lister.bag);
            if (world_[known] == Bag::too_large)
                fail(rule.source, String::of("a list of ", lister.bag.count, " numbers such as ",
                                             bag_text(lister.bag),
                                             " is past the limit of what one field can hold; give "
                                             "each number a field of its own"));
            if (!tries(known, world_[known])) return;
            work_ += 40 + 20ULL * lister.bag.count;
            if (shape.has_sum()) spend(rule, 1, 0);
            extend(next + 1, known + 1);
        }
    }

    /// Refuses at once what would take long to find.
    constexpr void check_bags(Index next, const BagShape& shape, const BagLister& lister) {
        const Recipe::Rule& rule = rules_[next];
        if (shape.most == endless && shape.low < 1)
            fail(rule.source, String::of("a list of any length needs a lower bound of 1 or more, "
                                         "or there would be no end of them"));
        if (shape.high == endless && shape.low < 0)
            fail(
                rule.source,
                String::of("a list that goes upward cannot begin below 0; give it an upper bound"));
        if (lister.is_too_long()) past_limit(rule, Bag::most_members, " numbers in a list");
        if (shape.has_sum()) return;
        const double count = lister.count();
        if (next + 1 == rule_count_ && count > limit::worlds)
            past_limit(rule, limit::worlds, " worlds");
        spend(rule,
              count > limit::combinations ? limit::combinations + 1
                                          : static_cast<std::uint64_t>(count),
              0);
    }

    constexpr void add_world(Index width) {
        if (!writing_) return count_worlds(1);
        for (Index i = (work_ += 4ULL * width, 0); i < width; ++i) out_[written_++] = world_[i];
    }

    /// The value of a rule's operand, in a world of which `known` fields are chosen.
    constexpr Number operand(const Recipe::Rule& rule, Index i, Index known) {
        const Index expr = operands_[rule.items.begin + i];
        const Number value = evaluator_.value(expr, world_);
        if (evaluator_.trouble != Evaluator::Trouble::none && !stopped_)
            fail(exprs_[evaluator_.troubled_expr].source,
                 trouble_text(recipe_, evaluator_, world_,
                              known < recipe_.shown_fields() ? known : recipe_.shown_fields()));
        if (work_ += 15 + std::uint64_t{exprs_[expr].steps},
            (state_.arithmetic += exprs_[expr].cost) + evaluator_.extra_cost > limit::arithmetic)
            spend(rule, 0, 0);  // for its refusal
        return value;
    }

    constexpr void count_worlds(Index count) {
        if ((state_.worlds += count) > limit::worlds)
            past_limit(rules_[rule_count_ - 1], limit::worlds, " worlds");
    }

    /// Counts work against the limits of a file. `work_` is apart from those: it is for the budget.
    constexpr void spend(const Recipe::Rule& rule, std::uint64_t combinations,
                         std::uint64_t arithmetic) {
        work_ += 30;
        if ((state_.combinations += combinations) > limit::combinations)
            past_limit(rule, limit::combinations,
                       " combinations to try; a 'Given' between two 'Let's saves many");
        if ((state_.arithmetic += arithmetic) + evaluator_.extra_cost > limit::arithmetic)
            past_limit(rule, limit::arithmetic,
                       " operations of arithmetic to list the worlds; put a cheap condition in a "
                       "'Given' of its own, first");
    }

    constexpr void past_limit(const Recipe::Rule& rule, std::uint64_t most, const char* what) {
        fail(rule.source, String::of("more than the limit of ", most, what,
                                     limit::advice_for(recipe_.agents.size())));
    }

    constexpr void fail(Range source, const String& cause) {
        if (stopped_) return;
        stopped_ = true;
        state_.refusal = {source, Text<600>{} << cause.view()};
    }

    const Recipe& recipe_;
    State& state_;
    const Recipe::Rule* rules_;
    Index rule_count_;
    const Index* operands_;
    const Expr* exprs_;
    Evaluator evaluator_;
    Number* out_;
    bool writing_;
    std::uint64_t budget_;
    Index resuming_;  // the field at which it paused, until it is back there

    Number world_[limit::fields]{};
    List<Number> chosen_;  // the values so far of each choice that is being tried
    List<Number> batch_;
    std::uint64_t written_ = 0;
    std::uint64_t work_ = 0;  // an estimate, in Clang's steps
    bool stopped_ = false;
};

}  // namespace cheryl::detail::recipe
