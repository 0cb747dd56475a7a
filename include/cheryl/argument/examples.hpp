// Which worlds stand for the rest, when too many fall at a step to take them one by one.
#pragma once

#include <cheryl/argument/fall.hpp>
#include <cheryl/argument/reasoner.hpp>

#include <cstdint>

namespace cheryl::detail::argument {

class Examples {
public:
    constexpr Examples(const Fall& fall, Budget& budget)
        : fall_{fall}, record_{fall.record}, budget_{budget} {}

    /// If many worlds fall, in at most so many of a speaker's cells, one of each makes the whole
    /// argument. Otherwise a few kinds of reason have one each. A plain fact needs none.
    constexpr List<Index> chosen(Index most) && {
        constexpr Index most_kinds = 4;
        if (fall_.count() == 0 || fall_.is_plain_fact()) return {};
        if (fall_.steps.size() != 1 || record_.script.is_ever_a_liar(fall_.speaker()))
            return first_and_last();
        const Samples samples = one_of_each_cell();
        const List<Index>& cells = samples.worlds;
        if (samples.are_all && cells.size() <= most && fall_.count() > 2 * most) return cells;

        List<Index> worlds;
        worlds.push(near_miss());
        if (cells.empty()) return worlds;
        List<Link> kinds;
        kinds.push(first_link(worlds[0]));
        for (const Index world : cells) {
            if (worlds.size() == most_kinds || !can_try()) break;
            const Link link = first_link(world);
            if (!is_new(link, kinds)) continue;
            worlds.push(world);
            kinds.push(link);
        }
        return worlds;
    }

private:
    static constexpr std::uint64_t work_for_a_reason = 2000;
    static constexpr std::uint64_t work_to_tell = 60'000;
    static constexpr std::uint64_t work_to_tell_per_world = 20;

    struct Samples {
        List<Index> worlds{};
        bool are_all = false;  // no other cell falls
    };

    /// Where several speak, the last to fall may show another of them. Of a liar, it may show
    /// the other manner.
    [[nodiscard]] constexpr List<Index> first_and_last() const {
        List<Index> ends = fall_.worlds(1);
        if (fall_.count() > 1) ends.push(fall_.before.last_without(fall_.after));
        return ends;
    }

    /// Where most fall, a survivor's neighbour shows best what the others lack.
    [[nodiscard]] constexpr Index near_miss() const {
        const bool most_fall =
            !fall_.after.empty() && fall_.after.size() <= fall_.before.size() / 2;
        const Index place = most_fall ? fall_.before.place_of(fall_.after[0]) : 0;
        if (place > 0) return fall_.before[place - 1];
        const List<Index> first = fall_.worlds(1);
        return first[0];
    }

    /// A world for each of the first few of the speaker's cells that fall. It prefers one in which
    /// the speaker would be right, but could not know it, to one in which they would just be wrong.
    constexpr Samples one_of_each_cell() {
        constexpr Index most_cells = 32;
        constexpr Index most_looked_at = 2000;
        constexpr Index work_for_each = 50;
        if (fall_.speaker() == absent || !can_try(std::uint64_t{work_for_each} * fall_.count()))
            return {};
        const Index* const cells = record_.cells_of(fall_.speaker(), fall_.moment - 1);
        List<Index> worlds;
        List<bool> is_wrong;
        for (const List<Index> fallen = fall_.worlds(most_looked_at); const Index world : fallen) {
            Index place = 0;
            while (place < worlds.size() && cells[worlds[place]] != cells[world]) ++place;
            if (place < worlds.size() && !is_wrong[place]) continue;
            if (place == most_cells || !can_try()) return {worlds, false};
            const bool wrong = is_plainly_false_in(world);
            if (place == worlds.size()) {
                worlds.push(world);
                is_wrong.push(wrong);
            } else if (!wrong) {
                worlds[place] = world;
                is_wrong[place] = false;
            }
        }
        return {worlds, fall_.count() <= most_looked_at};
    }

    constexpr bool is_plainly_false_in(Index world) {
        const Reason reason = Reasoner{record_, budget_}.why_fallen(fall_.moment, world);
        return reason[0].kind == Link::Kind::fact;
    }

    /// The outermost link of the reason why a world falls.
    constexpr Link first_link(Index world) {
        const Reasoner reasoner{record_, budget_};
        const Reason reason = reasoner.with_outlooks(reasoner.why_fallen(fall_.moment, world));
        return reason[0];
    }

    /// Knowing thanks to the earlier steps is a kind of its own, as it shows what they were for.
    static constexpr bool is_new(const Link& link, const List<Link>& kinds) {
        for (const Link& kind : kinds)
            if (kind.judgement == link.judgement && kind.kind == link.kind &&
                kind.needs_rivals_gone() == link.needs_rivals_gone())
                return false;
        return true;
    }

    /// Whether there is work for one more try, and enough left over to tell of the examples.
    [[nodiscard]] constexpr bool can_try(std::uint64_t work = work_for_a_reason) {
        return budget_.has(work + work_to_tell + work_to_tell_per_world * record_.table_size()) &&
               budget_.try_spend(work);
    }

    const Fall& fall_;
    const Record& record_;
    Budget& budget_;
};

}  // namespace cheryl::detail::argument
