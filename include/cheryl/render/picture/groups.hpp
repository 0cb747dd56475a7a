// The picture that suits any table. Each step has the worlds in the groups that its agents see or,
// while they are too many, a bar.
#pragma once

#include <cheryl/render/picture/cases.hpp>
#include <cheryl/render/picture/key.hpp>

#include <cstdint>

namespace cheryl::detail::render {

struct Groups {
    static constexpr Index tallest = 760;  // of one step
    static constexpr Index most_listed = 24;
    static constexpr Index most_falling = 6;
    static constexpr Index bar_height = 32;
    static constexpr Index most_chips_ever = 150;
    static constexpr Index cost_of_a_chip = 40;  // in worlds on a map

    Index most_chips = 0;  // at one step
    Index chip = 0;        // the width of one

    constexpr Groups() = default;
    constexpr Groups(const Record& record, Index most_mapped)
        : most_chips{shows_all(record) ? smaller(most_mapped / cost_of_a_chip, most_chips_ever)
                                       : 0} {
        // Lists only shrink, so the first that is short enough to draw has the longest name.
        Index moment = 0;
        while (moment < record.last_moment() && record.open(moment).size() > most_chips) ++moment;
        if (record.open(moment).size() <= most_chips)
            chip = chip_width(record, record.open(moment));
        moment = 0;
        while (moment < record.last_moment() && record.shown(moment).size() > most_listed) ++moment;
        if (record.shown(moment).size() <= most_listed)
            raise_to(chip, chip_width(record, record.shown(moment)));
    }

    /// The width of a chip for some worlds, whose names grow as they change.
    [[nodiscard]] constexpr Index chip_at(const Record& record, Worlds worlds, Index moment) const {
        if (!record.may_differ(absent, 0, moment)) return chip;
        return larger(chip, chip_width(record, worlds, moment));
    }

    /// What is drawn of a step.
    struct Plan {
        Index views = 0;  // the first so many
        bool leaves_out_views = false;
        bool has_downfall = false;
        bool has_bar = false;
        List<Index> loose{};  // worlds that are in no frame
        Index chip = 0;       // and their width
        Index height = 0;
        bool has_case_bar = false;
    };

    /// The first that fits: a liar's cases, the agents' groups, those that fall whole, a plain
    /// list, or a bar with the few worlds that remain or the few that fall. A brief plan has no
    /// plain list, and no groups but those that fall whole.
    [[nodiscard]] constexpr Plan plan(const Record& record, Index moment, bool is_brief) const {
        if (const Cases cases{record, moment, is_brief}; cases.height() > 0)
            return {.height = cases.height(), .has_case_bar = cases.has_bars()};
        const Worlds all = at_stake(record, moment);
        if (all.empty() || all.size() > most_chips) return plan_bar(record, moment);
        if (!is_brief) {
            Plan framed = plan_views(record, moment);
            if (framed.views > 0) return framed;
        }
        Plan fallen = plan_downfall(record, moment);
        if (fallen.has_downfall) return fallen;
        Plan plain;
        if (!is_brief && add_loose(plain, record, all, chip_at(record, all, moment))) return plain;
        return plan_bar(record, moment);
    }

    constexpr void draw(Canvas& canvas, const Record& record, Index moment, bool is_brief,
                        Point at) const {
        if (const Cases cases{record, moment, is_brief}; cases.height() > 0)
            return cases.draw(canvas, at);
        const Plan it = plan(record, moment, is_brief);
        if (it.has_bar) {
            draw_bar(canvas, record, moment, at);
            at.y += bar_height;
        }
        if (it.has_downfall) {
            const Shelf shelf{record, Downfall{record, moment},
                              chip_at(record, at_stake(record, moment), moment)};
            shelf.draw(canvas, moment, at);
            at.y += shelf.height();
        }
        Shelf{record, Worlds{it.loose}, it.chip, Canvas::widest}.draw(canvas, moment, at);
        List<Index> waiting = agents_at(record, moment);
        for (Index view = 0; view < it.views; ++view) {
            const Shelf shelf = take_view(record, moment, waiting);
            shelf.draw(canvas, moment, at);
            at.y += shelf.height();
        }
        if (it.leaves_out_views)
            canvas.text("note", {at.x, at.y + 8}, groups_left_out(record.script, waiting));
    }

private:
    /// False if there are none, or they would take too much room.
    static constexpr bool add_loose(Plan& plan, const Record& record, Worlds worlds, Index width) {
        const Index height = Shelf{record, worlds, width, Canvas::widest}.height();
        if (worlds.empty() || height > tallest / 2) return false;
        plan.loose.append(worlds.begin(), worlds.size());
        plan.chip = width;
        plan.height += height;
        return true;
    }

    /// Takes from the agents the first, and all who share that one's view.
    constexpr Shelf take_view(const Record& record, Index moment, List<Index>& agents) const {
        const Index viewed = viewed_at(record, moment);
        List<Index> alike;
        List<Index> rest;
        for (const Index agent : agents) {
            if (see_alike(record, agent, agents[0], viewed))
                alike.push(agent);
            else
                rest.push(agent);
        }
        agents = rest;
        String when;
        if (moment > 0) when << (viewed < moment ? " before" : " after") << " this step";
        const Worlds all = at_stake(record, moment);
        return {record, alike, all, viewed, when, chip_at(record, all, moment)};
    }

    /// Where worlds fall it has every view or none, as any one of them may be the reason.
    [[nodiscard]] constexpr Plan plan_views(const Record& record, Index moment) const {
        const Index most_views = most_chips / at_stake(record, moment).size();
        Plan it;
        List<Index> waiting = agents_at(record, moment);
        while (!waiting.empty()) {
            const Index height = take_view(record, moment, waiting).height();
            if (it.views == most_views || it.height + height > tallest) {
                if (count_of(record, Fate::falling, moment) > 0) return {};
                it.leaves_out_views = true;
                it.height += Canvas::line;
                break;
            }
            it.height += height;
            ++it.views;
        }
        return it;
    }

    /// After the last fall, it also lists the few that remain.
    [[nodiscard]] constexpr Plan plan_downfall(const Record& record, Index moment) const {
        const Downfall downfall{record, moment};
        if (!downfall.is_whole) return {};
        const Shelf shelf{record, downfall, chip_at(record, at_stake(record, moment), moment)};
        Plan it{.has_downfall = true, .height = shelf.height()};
        if (it.height > tallest) return {};
        const Worlds left = record.shown(moment);
        if (record.open(moment).size() == record.open(record.last_moment()).size() &&
            left.size() <= most_listed)
            add_loose(it, record, left, chip_at(record, left, moment));
        return it;
    }

    /// Under it are the worlds that remain, if they are few, or else those that fall.
    [[nodiscard]] constexpr Plan plan_bar(const Record& record, Index moment) const {
        Plan it{.has_bar = true, .height = bar_height};
        const Worlds left = record.shown(moment);
        if (left.size() <= most_listed &&
            add_loose(it, record, left, chip_at(record, left, moment)))
            return it;
        if (count_of(record, Fate::falling, moment) <= most_falling) {
            const List<Index> fallen = at_stake(record, moment).without(record.open(moment));
            add_loose(it, record, Worlds{fallen}, chip_width(record, Worlds{fallen}, moment));
        }
        return it;
    }

    /// All the worlds of the start, with a stretch for each fate. The least can still be seen.
    static constexpr void draw_bar(Canvas& canvas, const Record& record, Index moment, Point at) {
        constexpr Index least = 20;
        std::uint64_t shared = Canvas::widest;
        for (const Fate fate : best_fate_first)
            if (count_of(record, fate, moment) > 0) shared -= least;
        for (const Fate fate : best_fate_first) {
            const Index count = count_of(record, fate, moment);
            if (count == 0) continue;
            const Index width = least + static_cast<Index>(count * shared / record.open(0).size());
            const Box box{at.x, at.y + 4, width - 2, 20};
            draw_box(canvas, fate, box, box.centre());
            at.x += width;
        }
    }
};

}  // namespace cheryl::detail::render
