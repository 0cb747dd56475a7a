// Lists the worlds of a sheet, with the last field changing fastest.
#pragma once

#include <cheryl/file/batch.hpp>
#include <cheryl/file/describe.hpp>
#include <cheryl/file/limits.hpp>

#include <cstdint>

namespace cheryl::detail::file {

/// Run it once to count, which finds every fault and passes no limit unnoticed. Only then run it
/// with room to write in. It stops when its budget is spent, and can go on from its state.
class Census {
public:
    struct State {
        Index worlds = 0;
        Refusal refusal{};
        bool done = false;
        std::uint64_t largest = 0;  // no field so far has been larger in magnitude

        Index path[limit::fields]{};  // which of its values each field is at
        Index paused_at = absent;     // a field
        Index furthest = 0;           // the last maker that was reached
        std::uint64_t combinations = 0;
        std::uint64_t arithmetic = 0;
    };

    static constexpr void count(const Sheet& sheet, State& state,
                                std::uint64_t budget = UINT64_MAX) {
        Census census{sheet, state, nullptr, false, budget};
        census.run();
        if (state.done && state.worlds == 0)
            census.fail(sheet.makers[state.furthest].source,
                        String::of("the table is empty: no world gets past this line"));
    }

    /// Writes the fields of one world after another, and returns how many numbers that was.
    static constexpr std::uint64_t write(const Sheet& sheet, State& state, Number* out,
                                         std::uint64_t budget = UINT64_MAX) {
        Census census{sheet, state, out, true, budget};
        census.run();
        return census.written_;
    }

private:
    constexpr Census(const Sheet& sheet, State& state, Number* out, bool writing,
                     std::uint64_t budget)
        : sheet_{sheet},
          state_{state},
          makers_{sheet.makers.begin()},
          last_{sheet.makers.size()},
          operands_{sheet.operands.begin()},
          exprs_{sheet.exprs.begin()},
          evaluator_{sheet},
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
    constexpr Index first(Index field) {
        if (resuming_ == absent) return 0;
        if (resuming_ == field) resuming_ = absent;
        return state_.path[field];
    }

    /// Whether to go on to a value of a field. It takes about 20 of Clang's steps to try one.
    constexpr bool tries(Index field, Index value) {
        return !stopped_ &&
               (state_.path[field] = value, (work_ += 20) + 8 * evaluator_.extra_cost < budget_ ||
                                                resuming_ != absent ||
                                                (state_.paused_at = field, stopped_ = true, false));
    }

    /// Goes on from a maker, with the first `known` fields of `world_` chosen.
    constexpr void extend(Index next, Index known) {
        for (; next < last_ && makers_[next].kind == Sheet::Maker::given; ++next) {
            if (next > state_.furthest) state_.furthest = next;
            if (operand(makers_[next], 0, known) == 0 || stopped_) return;
        }
        if (next == last_) return add_world(known);
        if (next > state_.furthest) state_.furthest = next;
        switch (makers_[next].kind) {
            case Sheet::Maker::range: return try_range(next, known);
            case Sheet::Maker::choice: return try_choices(next, known);
            default: return try_rows(next, known);
        }
    }

    constexpr void try_rows(Index number, Index known) {
        const Sheet::Maker& maker = makers_[number];
        const Index rows = maker.items.size() / maker.width;
        const Number* const cells = sheet_.cells.begin() + maker.items.begin;
        spend(maker, rows, maker.items.size());
        for (Index row = first(known); row < rows && tries(known, row); ++row) {
            for (Index i = 0; i < maker.width; ++i)
                world_[known + i] = noted(cells[row * maker.width + i]);
            work_ += 5ULL * maker.width;
            extend(number + 1, known + maker.width);
        }
    }

    constexpr void try_range(Index number, Index known) {
        const Sheet::Maker& maker = makers_[number];
        const Number low = noted(operand(maker, 0, known));
        const Number high = noted(operand(maker, 1, known));
        if (stopped_ || high < low) return;
        const std::uint64_t gap =
            static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
        const auto size =
            static_cast<Index>(gap < limit::combinations ? gap + 1 : limit::combinations + 1);
        const bool is_last = number + 1 == last_;
        if (is_last && !writing_) count_worlds(size);
        spend(maker, size, 0);
        if (is_last && !writing_) return;
        const Index step = size >= 16 && ends_in_batches(number + 1) ? Batch::most_worlds : 1;
        for (Index i = first(known); i < size && tries(known, i); i += step)
            world_[known] = low + i,
            step == 1 ? extend(number + 1, known + 1)
                      : try_batch(number + 1, known + 1, size - i < step ? size - i : step);
    }

    /// Whether the makers from this one on are all facts that a Batch can judge.
    [[nodiscard]] constexpr bool ends_in_batches(Index next) const {
        while (next < last_ && makers_[next].kind == Sheet::Maker::given &&
               Batch::takes(sheet_, operands_[makers_[next].items.begin], state_.largest))
            ++next;
        return next == last_;
    }

    /// Does what `extend` would for `size` worlds, in which the last field counts up.
    constexpr void try_batch(Index next, Index width, Index size) {
        if (next != last_ && batch_.empty()) batch_ = List<Number>(Batch::most_worlds * width);
        Number* const worlds = next == last_ ? out_ + written_ : batch_.data();
        const Number* const model = world_;
        for (Index i = 0, at = 0, last = width - 1; i != size; worlds[at++] = model[last] + i++)
            for (Index field = 0; field != last;) worlds[at++] = model[field++];
        work_ += 4ULL * size * width;
        if (next == last_) {
            written_ += std::uint64_t{size} * width;
            return;
        }
        for (; next < last_ && size > 0 && !stopped_; ++next) size = sifted(next, width, size);
        if (!writing_) return count_worlds(size);
        for (Index i = 0, end = size * width; i != end; ++i) out_[written_++] = worlds[i];
    }

    /// Keeps those of the batch in which a given fact holds, and returns how many they are.
    constexpr Index sifted(Index given, Index width, Index size) {
        const Index fact = operands_[makers_[given].items.begin];
        Number* const worlds = batch_.data();
        Number holds[Batch::most_worlds];
        Batch{exprs_, worlds, width, size}.values(fact, holds);
        Index kept = 0;
        for (Index i = 0; i != size; kept += holds[i++] != 0 ? 1 : 0)
            for (Index field = 0; kept != i && holds[i] != 0 && field != width; ++field)
                worlds[kept * width + field] = worlds[i * width + field];
        if (given > state_.furthest) state_.furthest = given;
        work_ += (60 + 2 * std::uint64_t{size}) * (exprs_[fact].cost + width);
        spend(makers_[given], 0, std::uint64_t{size} * exprs_[fact].cost);
        return kept;
    }

    constexpr Number noted(Number field) {
        if (magnitude(field) > state_.largest) state_.largest = magnitude(field);
        return field;
    }

    /// Two choices that come out equal are one.
    constexpr void try_choices(Index number, Index known) {
        const Sheet::Maker& maker = makers_[number];
        const Index size = maker.items.size();
        spend(maker, size, std::uint64_t{size} * size / 2);
        const Index begin = chosen_.size();
        for (Index i = 0, start = first(known); i < size && (i < start || tries(known, i)); ++i) {
            const Number value = operand(maker, i, known);
            Index earlier = begin;
            while (earlier < chosen_.size() && chosen_[earlier] != value) ++earlier;
            work_ += 20 + 8 * (earlier - begin);
            if (earlier < chosen_.size()) continue;
            chosen_.push(value);
            world_[known] = noted(value);
            if (i >= start) extend(number + 1, known + 1);
        }
        chosen_.shrink_to(begin);
    }

    constexpr void add_world(Index fields) {
        if (!writing_) return count_worlds(1);
        for (Index i = (work_ += 4ULL * fields, 0); i < fields; ++i) out_[written_++] = world_[i];
    }

    constexpr Number operand(const Sheet::Maker& maker, Index i, Index known) {
        const Index expr = operands_[maker.items.begin + i];
        const Number value = evaluator_.value(expr, world_);
        if (evaluator_.trouble != Evaluator::Trouble::none && !stopped_)
            fail(exprs_[evaluator_.troubled_expr].source,
                 trouble_text(sheet_, evaluator_, world_,
                              known < sheet_.shown_fields() ? known : sheet_.shown_fields()));
        if (work_ += 15 + std::uint64_t{exprs_[expr].steps},
            (state_.arithmetic += exprs_[expr].cost) + evaluator_.extra_cost > limit::arithmetic)
            spend(maker, 0, 0);
        return value;
    }

    constexpr void count_worlds(Index count) {
        if ((state_.worlds += count) > limit::worlds)
            past_limit(makers_[last_ - 1], limit::worlds, " worlds");
    }

    constexpr void spend(const Sheet::Maker& maker, std::uint64_t combinations,
                         std::uint64_t arithmetic) {
        work_ += 30;
        if ((state_.combinations += combinations) > limit::combinations)
            past_limit(maker, limit::combinations,
                       " combinations to try; a 'Given' between two 'Let's saves many");
        if ((state_.arithmetic += arithmetic) + evaluator_.extra_cost > limit::arithmetic)
            past_limit(maker, limit::arithmetic, " operations of arithmetic to list the worlds");
    }

    constexpr void past_limit(const Sheet::Maker& maker, std::uint64_t most, const char* what) {
        fail(maker.source, String::of("more than the limit of ", most, what,
                                      limit::advice_for(sheet_.agents.size())));
    }

    constexpr void fail(Range source, const String& cause) {
        if (stopped_) return;
        stopped_ = true;
        state_.refusal = {source, Text<600>{} << cause.view()};
    }

    const Sheet& sheet_;
    State& state_;
    const Sheet::Maker* makers_;
    Index last_;
    const Index* operands_;
    const Expr* exprs_;
    Evaluator evaluator_;
    Number* out_;
    bool writing_;
    std::uint64_t budget_;
    Index resuming_;

    Number world_[limit::fields]{};
    List<Number> chosen_;
    List<Number> batch_;
    std::uint64_t written_ = 0;
    std::uint64_t work_ = 0;
    bool stopped_ = false;
};

}  // namespace cheryl::detail::file
