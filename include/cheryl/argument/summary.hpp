// What a step comes to when its worlds are too many to take one by one: the values that it leaves
// to the speaker's clues, or to some of the fields.
#pragma once

#include <cheryl/argument/fall.hpp>
#include <cheryl/argument/findings.hpp>
#include <cheryl/argument/outlooks.hpp>

#include <cstdint>
#include <type_traits>

namespace cheryl::detail::argument {

class Summary {
public:
    constexpr Summary(const Fall& fall, Budget& budget)
        : fall_{fall}, record_{fall.record}, budget_{budget} {}

    constexpr void tell(Listener& listener) && {
        constexpr Index most_listed = 24;
        const Index count = fall_.count();
        Thinned thinned{fall_.moment, fall_.steps, {count}, fall_.before.size()};
        if (count == 0 || fall_.after.empty()) return listener.hear(thinned);
        const bool has_changed = record_.may_differ(absent, 0, fall_.moment);

        List<Index> clues;
        if (!has_changed) clues = speakers_clues();
        if (const Narrowed it = by_lone_clue(clues); !it.worlds.empty()) {
            listener.hear(thinned);
            return listener.hear(it);
        }
        if (count <= most_listed && count < fall_.after.size() && !fall_.is_plain_fact())
            thinned.fallen.first = fall_.worlds();
        listener.hear(thinned);
        // The rest compares values, and not cells, which is more than a compiler can afford.
        if (std::is_constant_evaluated() || has_changed) return;
        if (fall_.after.size() <= most_listed || fall_.after.size() > most_kept) return;
        for (const Index clue : clues)
            if (const Narrowed it = by_one_of_several(clue); !it.worlds.empty()) listener.hear(it);
        if (const Confined it = by_fields(); !it.worlds.empty()) listener.hear(it);
    }

private:
    // It looks through the worlds that stay, and those that fall, up to so many.
    static constexpr Index most_kept = 2000;
    static constexpr Index most_lost = 200;

    /// All that a lone speaker has been told, or nothing unless each is a value, told in every
    /// world. What a liar can say turns on more than that.
    [[nodiscard]] constexpr List<Index> speakers_clues() const {
        if (fall_.speaker() == absent || record_.script.is_ever_a_liar(fall_.speaker())) return {};
        List<Index> clues;
        for (const List<Held> held =
                 held_by(record_, fall_.speaker(), fall_.moment - 1, fall_.before[0]);
             const Held& it : held) {
            if (it.clue == absent || record_.script.clues[it.clue].is_clause) return {};
            if (it.teller != absent || it.condition != absent) return {};
            clues.push(it.clue);
        }
        return clues;
    }

    /// What a speaker with one clue says depends on nothing else, so it rules out values of that.
    constexpr Narrowed by_lone_clue(const List<Index>& clues) {
        constexpr Index work_for_each = 30;
        if (clues.size() != 1) return {};
        const Index* const cells = record_.cells_of(fall_.speaker(), fall_.moment - 1);
        const auto same = [cells](Index one, Index other) { return cells[one] == cells[other]; };
        List<Index> kept;
        List<Index> lost;
        if (fall_.after.size() <= most_kept &&
            budget_.try_spend(std::uint64_t{work_for_each} * fall_.after.size()))
            kept = one_of_each(record_, fall_.after, clues[0], same);
        if (fall_.count() <= most_lost) {
            const List<Index> fallen = fall_.worlds();
            lost = one_of_each(record_, Worlds{fallen}, clues[0], same);
        }
        if (!kept.empty() && (lost.empty() || kept.size() <= lost.size()))
            return {fall_.moment, clues[0], true, kept};
        return {fall_.moment, clues[0], false, lost};
    }

    /// The values that are left to a clue, if it has lost some. Fields are told together.
    constexpr Narrowed by_one_of_several(Index clue) {
        if (record_.script.clues[clue].is_field) return {};
        const auto same = [&](Index one, Index other) {
            return record_.words.agree(clue, one, other);
        };
        const List<Index> kept = one_of_each(record_, fall_.after, clue, same);
        if (kept.empty() || !loses_another_kind(kept, same)) return {};
        return {fall_.moment, clue, true, kept};
    }

    /// The fields that have few values left, if they go together in few ways.
    constexpr Confined by_fields() {
        constexpr Index most_ways = 4;
        const table::Words& words = record_.words;
        if (words.is_spelled()) return {};
        Confined it{fall_.moment};
        for (Index field = 0; field < words.field_count(); ++field) {
            const auto same = [&](Index one, Index other) {
                return words.same_field(field, one, other);
            };
            if (!kinds_left(most_ways, same).empty()) it.fields.push(field);
        }
        const auto same = [&](Index one, Index other) {
            for (const Index field : it.fields)
                if (!words.same_field(field, one, other)) return false;
            return true;
        };
        it.worlds = kinds_left(most_ways, same);
        if (it.worlds.empty() || !loses_another_kind(it.worlds, same)) return {};
        return it;
    }

    /// One world of each kind that is left, or nothing if there are more than so many kinds.
    [[nodiscard]] constexpr List<Index> kinds_left(Index most, const auto& same) const {
        List<Index> kinds;
        for (const Index world : fall_.after) {
            if (!is_among(world, kinds, same)) kinds.push(world);
            if (kinds.size() > most) return {};
        }
        return kinds;
    }

    /// Whether some world that falls is like none of these.
    [[nodiscard]] constexpr bool loses_another_kind(const List<Index>& kinds,
                                                    const auto& same) const {
        for (const List<Index> fallen = fall_.worlds(most_lost); const Index world : fallen)
            if (!is_among(world, kinds, same)) return true;
        return false;
    }

    static constexpr bool is_among(Index world, const List<Index>& kinds, const auto& same) {
        for (const Index other : kinds)
            if (same(world, other)) return true;
        return false;
    }

    const Fall& fall_;
    const Record& record_;
    Budget& budget_;
};

}  // namespace cheryl::detail::argument
