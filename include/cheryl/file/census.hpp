// Lists the worlds of a sheet, with the last field changing fastest.
#pragma once

#include <cheryl/file/describe.hpp>
#include <cheryl/file/limits.hpp>

#include <cstdint>

namespace cheryl::detail::file {

/// Run it once to count, which finds every fault and passes no limit unnoticed. Only then run it
/// with room to write in.
class Census {
public:
    struct Result {
        Index worlds = 0;
        Refusal refusal{};
    };

    static constexpr Result count(const Sheet& sheet) {
        if (!sheet.ok())
            return {0, {sheet.error.source, Text<600>{} << sheet.words(sheet.error.message)}};
        Census census{sheet, nullptr, false};
        census.extend(0, 0);
        if (census.result_.worlds == 0)
            census.fail(sheet.makers[census.furthest_].source,
                        String::of("the table is empty: no world gets past this line"));
        return census.result_;
    }

    /// Writes the fields of one world after another.
    static constexpr void write(const Sheet& sheet, Number* out) {
        Census{sheet, out, true}.extend(0, 0);
    }

private:
    constexpr Census(const Sheet& sheet, Number* out, bool writing)
        : sheet_{sheet},
          makers_{sheet.makers.begin()},
          last_{sheet.makers.size()},
          operands_{sheet.operands.begin()},
          exprs_{sheet.exprs.begin()},
          evaluator_{sheet},
          out_{out},
          writing_{writing} {}

    /// Goes on from a maker, with the first `known` fields of `world_` chosen.
    constexpr void extend(Index next, Index known) {
        for (; next < last_ && makers_[next].kind == Sheet::Maker::given; ++next) {
            if (next > furthest_) furthest_ = next;
            if (operand(makers_[next], 0, known) == 0 || failed_) return;
        }
        if (next == last_) return add_world(known);
        if (next > furthest_) furthest_ = next;
        switch (makers_[next].kind) {
            case Sheet::Maker::range: return try_range(next, known);
            case Sheet::Maker::choice: return try_choices(next, known);
            default: return try_rows(next, known);
        }
    }

    constexpr void try_rows(Index number, Index known) {
        const Sheet::Maker& maker = makers_[number];
        spend(maker, maker.items.size() / maker.width, maker.items.size());
        for (Index row = maker.items.begin; row < maker.items.end && !failed_; row += maker.width) {
            for (Index i = 0; i < maker.width; ++i) world_[known + i] = sheet_.cells[row + i];
            extend(number + 1, known + maker.width);
        }
    }

    constexpr void try_range(Index number, Index known) {
        const Sheet::Maker& maker = makers_[number];
        const Number low = operand(maker, 0, known);
        const Number high = operand(maker, 1, known);
        if (failed_ || high < low) return;
        const std::uint64_t gap =
            static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
        const auto size =
            static_cast<Index>(gap < limit::combinations ? gap + 1 : limit::combinations + 1);
        const bool is_last = number + 1 == last_;
        if (is_last && !writing_) count_worlds(size);
        spend(maker, size, 0);
        for (Index i = 0; i < size && !failed_ && (writing_ || !is_last); ++i) {
            world_[known] = low + i;
            if (is_last)
                add_world(known + 1);
            else
                extend(number + 1, known + 1);
        }
    }

    /// Two choices that come out equal are one.
    constexpr void try_choices(Index number, Index known) {
        const Sheet::Maker& maker = makers_[number];
        const Index size = maker.items.size();
        spend(maker, size, std::uint64_t{size} * size / 2);
        const Index begin = chosen_.size();
        for (Index i = 0; i < size && !failed_; ++i) {
            const Number value = operand(maker, i, known);
            Index earlier = begin;
            while (earlier < chosen_.size() && chosen_[earlier] != value) ++earlier;
            if (earlier < chosen_.size()) continue;
            chosen_.push(value);
            world_[known] = value;
            extend(number + 1, known + 1);
        }
        chosen_.shrink_to(begin);
    }

    constexpr void add_world(Index fields) {
        if (!writing_) return count_worlds(1);
        for (Index i = 0; i < fields; ++i) out_[written_++] = world_[i];
    }

    constexpr Number operand(const Sheet::Maker& maker, Index i, Index known) {
        const Index expr = operands_[maker.items.begin + i];
        const Number value = evaluator_.value(expr, world_);
        if (evaluator_.trouble != Evaluator::Trouble::none && !failed_)
            fail(exprs_[evaluator_.troubled_expr].source,
                 trouble_text(sheet_, evaluator_, world_, known));
        if ((arithmetic_ += exprs_[expr].cost) + evaluator_.extra_cost > limit::arithmetic)
            spend(maker, 0, 0);
        return value;
    }

    constexpr void count_worlds(Index count) {
        result_.worlds += count;
        if (result_.worlds > limit::worlds)
            past_limit(makers_[last_ - 1], limit::worlds, " worlds");
    }

    constexpr void spend(const Sheet::Maker& maker, std::uint64_t combinations,
                         std::uint64_t arithmetic) {
        if ((combinations_ += combinations) > limit::combinations)
            past_limit(maker, limit::combinations,
                       " combinations to try; a 'Given' between two 'Let's saves many");
        if ((arithmetic_ += arithmetic) + evaluator_.extra_cost > limit::arithmetic)
            past_limit(maker, limit::arithmetic, " operations of arithmetic to list the worlds");
    }

    constexpr void past_limit(const Sheet::Maker& maker, std::uint64_t most, const char* what) {
        fail(maker.source, String::of("more than the limit of ", most, what));
    }

    constexpr void fail(Range source, const String& cause) {
        if (failed_) return;
        failed_ = true;
        result_.refusal = {source, Text<600>{} << cause.view()};
    }

    const Sheet& sheet_;
    const Sheet::Maker* makers_;
    Index last_;
    const Index* operands_;
    const Expr* exprs_;
    Evaluator evaluator_;
    Number* out_;
    bool writing_;

    Number world_[limit::fields]{};
    List<Number> chosen_;
    Result result_;
    std::uint64_t written_ = 0;
    std::uint64_t combinations_ = 0;
    std::uint64_t arithmetic_ = 0;
    Index furthest_ = 0;
    bool failed_ = false;
};

}  // namespace cheryl::detail::file
