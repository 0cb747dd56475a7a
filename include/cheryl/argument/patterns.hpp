// Finds rounds of a loop that all do one thing, which can then be said once.
#pragma once

#include <cheryl/argument/budget.hpp>
#include <cheryl/argument/findings.hpp>

#include <cstdint>

namespace cheryl::detail::argument {

/// `high - low`, which cannot overflow.
constexpr std::uint64_t distance(std::int64_t low, std::int64_t high) {
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

/// The least and the greatest value of a field in some worlds, as a shift that does not move.
constexpr Shift range_of(const table::Words& words, Index field, Worlds worlds) {
    Shift range{field, words.number(field, worlds[0]), words.number(field, worlds[0])};
    for (const Index world : worlds) {
        const std::int64_t value = words.number(field, world);
        if (value < range.low) range.low = value;
        if (value > range.high) range.high = value;
    }
    return range;
}

/// How many steps ago the line of this moment was last said, or 0 if it was not said lately.
constexpr Index period_at(const Record& record, Index moment) {
    constexpr Index longest = 40;
    for (Index period = 1; period <= longest && period < moment; ++period)
        if (record.line_of(moment - period) == record.line_of(moment)) return period;
    return 0;
}

/// A pattern is guessed from one round that is told in full, and then held against every world.
class PatternFinder {
public:
    constexpr PatternFinder(const Record& record, Index first, Budget& budget)
        : record_{record},
          words_{record.words},
          budget_{budget},
          first_{first},
          period_{period_at(record, first)} {}

    /// The rounds from `first` on, or none. Two rounds come before them, and one after. Ranges
    /// are of the values at the start, so they say too little where fields change.
    constexpr Pattern find() && {
        const bool begins_round =
            period_ > 0 && record_.line_of(first_ - 1) >= record_.line_of(first_);
        if (!begins_round || first_ <= 2 * period_ || !record_.script.variables.empty()) return {};
        start_ = first_ - period_ - 1;
        Index end = start_ + 1;
        while (end <= record_.last_moment() &&
               record_.line_of(end) == record_.line_of(end - period_))
            ++end;
        rounds_ = (end - start_ - 1) / period_;
        if (!is_worth_folding(rounds_) || after(0).size() == after(1).size()) return {};

        const Pattern all = guessed();
        for (const bool rises : {true, false}) {  // one field is the simpler thing to say
            for (Index i = 0; i < all.fields && all.fields > 1; ++i) {
                if ((all.shifts[i].rise > 0) != rises) continue;
                const Pattern one = tried({.fields = 1, .shifts = {all.shifts[i]}});
                if (one.rounds > 0) return one;
            }
        }
        return tried(all);
    }

private:
    static constexpr Index work_for_a_number = 25;

    /// The first and the last are told in full. The rest must be two rounds, and four steps.
    [[nodiscard]] constexpr bool is_worth_folding(Index rounds) const {
        return rounds >= 4 && (rounds - 2) * period_ >= 4;
    }

    /// The agents' worlds after a round. Round 1 is that from which the pattern is guessed.
    [[nodiscard]] constexpr Worlds after(Index round) const {
        return record_.open(start_ + round * period_);
    }

    /// Takes the work of reading so many fields twice in each world, if there is so much.
    constexpr bool try_spend(Index fields) {
        return budget_.try_spend(std::uint64_t{2} * work_for_a_number * fields * after(0).size());
    }

    /// The ranges that the first round narrows.
    constexpr Pattern guessed() {
        Pattern pattern;
        for (Index field = 0; field < words_.field_count() && !after(1).empty(); ++field) {
            if (!words_.is_number(field) || words_.field_name(field).empty()) continue;
            if (pattern.fields == Pattern::most_fields || !try_spend(1)) return {};
            Shift shift = range_of(words_, field, after(0));
            const Shift next = range_of(words_, field, after(1));
            shift.rise = distance(shift.low, next.low);
            shift.drop = distance(next.high, shift.high);
            if (shift.rise > 0 || shift.drop > 0) pattern.shifts[pattern.fields++] = shift;
        }
        return pattern;
    }

    /// The round in which a pattern says that a world falls, or one more than there are.
    [[nodiscard]] constexpr Index foretold(const Pattern& pattern, Index world) const {
        std::uint64_t survived = rounds_;
        const auto limit = [&](std::uint64_t room, std::uint64_t pace) {
            if (pace > 0 && room / pace < survived) survived = room / pace;
        };
        for (Index i = 0; i < pattern.fields; ++i) {
            const Shift& shift = pattern.shifts[i];
            const std::int64_t value = words_.number(shift.field, world);
            limit(distance(shift.low, value), shift.rise);
            limit(distance(value, shift.high), shift.drop);
        }
        return static_cast<Index>(survived) + 1;
    }

    /// Whether the worlds that fall in a round stand at each end that the pattern moves.
    [[nodiscard]] constexpr bool reach_the_ends(const Pattern& pattern, Index round,
                                                Worlds fallen) const {
        for (Index i = 0; i < pattern.fields; ++i) {
            const Shift& shift = pattern.shifts[i];
            const Shift range = range_of(words_, shift.field, fallen);
            if ((shift.rise > 0 && distance(shift.low, range.low) != (round - 1) * shift.rise) ||
                (shift.drop > 0 && distance(range.high, shift.high) != (round - 1) * shift.drop))
                return false;
        }
        return true;
    }

    /// A guess, for as many rounds as it is right.
    constexpr Pattern tried(Pattern pattern) {
        if (pattern.fields == 0 || !try_spend(4 * pattern.fields)) return {};
        List<Index> due(rounds_ + 2);  // how many worlds it says will fall in each round
        for (const Index world : after(0)) ++due[foretold(pattern, world)];
        const auto fits = [&](Index round) {
            if (due[round] == 0 || after(round - 1).size() - after(round).size() != due[round])
                return false;
            const List<Index> fallen = after(round - 1).without(after(round));
            for (const Index world : fallen)
                if (foretold(pattern, world) != round) return false;
            return reach_the_ends(pattern, round, Worlds{fallen});
        };
        Index fitting = 0;
        while (fitting < rounds_ && fits(fitting + 1)) ++fitting;
        if (!is_worth_folding(fitting)) return {};

        pattern.rounds = fitting - 2;
        pattern.moments = {first_, first_ + pattern.rounds * period_};
        for (Index i = 0; i < pattern.fields; ++i) pattern.shifts[i] = pattern.shifts[i].after(1);
        return pattern;
    }

    const Record& record_;
    const table::Words& words_;
    Budget& budget_;
    Index first_;
    Index period_;
    Index start_ = 0;   // the moment before the round from which the pattern is guessed
    Index rounds_ = 0;  // that follow it, and all say the same
};

}  // namespace cheryl::detail::argument
