// The checks, each with its verdict and what that rests on: the look-alikes that make it fail, or
// the views of those whom it speaks of.
#pragma once

#include <cheryl/argument/checks.hpp>
#include <cheryl/render/picture/groups.hpp>
#include <cheryl/render/picture/told_checks.hpp>

namespace cheryl::detail::render {

class Checks {
public:
    static constexpr Index tallest = 1200;

    /// Words have the first claim on the room, then chains, then views. With no room, it is empty.
    constexpr Checks(const Record& record, const Groups& groups, Index width, Index room)
        : record_{record}, groups_{groups}, width_{width}, room_{room} {
        if (room == 0 || record.checks() == 0) return;
        ToldChecks told{record};
        argument::tell_checks(record, {0, record.last_moment() + 1}, told);
        set_words(told);
        while (height_ > room && !told.kept.empty()) {
            told.drop_one();
            set_words(told);
        }
        for (Index i = 0; i < items_.size(); ++i) add_chain(items_[i], told.kept[i]);
        for (Index i = 0; i < items_.size(); ++i) add_views(items_[i], told.kept[i]);
    }

    [[nodiscard]] constexpr Index height() const { return height_; }
    [[nodiscard]] constexpr bool has_chain() const { return has_chain_; }
    [[nodiscard]] constexpr bool has_frames() const { return framed_ > 0; }

    /// Whether a world in one of its frames has this fate.
    [[nodiscard]] constexpr bool shows(Fate fate) const {
        if (fate == Fate::falling || fate == Fate::gone) return false;
        for (const Item& it : items_)
            if (!it.viewers.empty() && count_of(record_, fate, it.moment) > 0) return true;
        return false;
    }

    constexpr void draw(Canvas& canvas, Index y) const {
        constexpr Index x = Canvas::margin;
        if (height_ == 0) return;
        canvas.begin_group("part", String::of("checks"));
        for (const Item& it : items_) {
            canvas.segment("rule", {x, y - 6}, {x + width_, y - 6});
            y += canvas.paragraph(x, y, width_, it.caption);
            y += canvas.paragraph(x, y, room_for_bold(width_), it.verdict, "bold");
            y += draw_chain(canvas, it, y);
            for (const Index agent : it.viewers) {
                const Shelf shelf = view_of(agent, it.moment);
                shelf.draw(canvas, it.moment, {x, y});
                y += shelf.height();
            }
            y += canvas.paragraph(x, y, width_, it.note, "note") + spacing;
        }
        canvas.paragraph(x, y, width_, note_, "note");
        canvas.end_group();
    }

private:
    static constexpr Index spacing = 20;
    static constexpr Index hop_height = 46;
    static constexpr Index most_hops = 8;
    static constexpr Index room_for_note = 2 * Canvas::line;
    static constexpr Index chain_surround = chip_height + 12;  // its first world

    struct Item {
        Index moment = 0;
        Index world = absent;  // at which its chain begins
        String caption{};
        String verdict{};
        List<argument::Hop> hops{};
        bool is_cut = false;    // the chain goes on
        List<Index> viewers{};  // the agents whose frames are drawn
        String note{};
    };

    /// Makes the items afresh, with their words alone.
    constexpr void set_words(const ToldChecks& told) {
        items_.shrink_to(0);
        note_ = told.note();
        height_ = note_.empty() ? 0 : Canvas::line + spacing;
        for (const argument::Checked& check : told.kept) {
            const Item it{check.moment, check.reason.empty() ? absent : world_of(check),
                          fitted(check_caption(record_, check).view(), 3 * width_),
                          fitted(check_verdict(record_, check).view(), 4 * width_)};
            height_ += Canvas::height_of(it.caption, width_) +
                       Canvas::height_of(it.verdict, room_for_bold(width_)) + spacing;
            items_.push(it);
        }
    }

    /// Takes so much height, if there is room.
    constexpr bool take(Index height) {
        if (height_ + height > room_) return false;
        height_ += height;
        return true;
    }

    constexpr void add_chain(Item& it, const argument::Checked& check) {
        List<argument::Hop> hops = hops_of(record_.script, check);
        const bool is_cut = hops.size() > most_hops;
        if (is_cut) hops.shrink_to(most_hops);
        if (hops.empty() || !take(chain_surround + hops.size() * hop_height)) return;
        it.hops = hops;
        it.is_cut = is_cut;
        has_chain_ = true;
    }

    /// One who can tell every world from every other needs no frames.
    constexpr void add_views(Item& it, const argument::Checked& check) {
        const Script& script = record_.script;
        const Index size = record_.open(it.moment).size();
        if (!it.hops.empty() || size < 2 || size > groups_.most_chips) return;
        List<Index> agents;
        add_agents_of(script, script.steps[check.step].claim, agents);
        if (agents.empty() || !take(room_for_note)) return;
        List<Index> certain;
        List<Index> left_out;
        for (const Index agent : agents) {
            const Shelf shelf = view_of(agent, it.moment);
            if (shelf.frames() == size) {
                certain.push(agent);
            } else if (framed_ + size <= groups_.most_chips && take(shelf.height())) {
                it.viewers.push(agent);
                framed_ += size;
            } else {
                left_out.push(agent);
            }
        }
        if (!certain.empty())
            it.note << names_of(script, certain) << " can tell all " << size << " apart. ";
        if (!left_out.empty()) it.note << groups_left_out(script, left_out);
        height_ = height_ - room_for_note + Canvas::height_of(it.note, width_);
    }

    [[nodiscard]] constexpr Shelf view_of(Index agent, Index moment) const {
        List<Index> agents;
        agents.push(agent);
        String when = String::of(" at the start");
        if (moment > 0) when = String::of(" after step ", moment);
        return {record_, agents, record_.open(moment),
                moment,  when,   groups_.chip_at(record_, record_.open(moment), moment)};
    }

    /// Gives its height. Its worlds are plain, as some may be beyond those that the reader has.
    constexpr Index draw_chain(Canvas& canvas, const Item& it, Index top) const {
        if (it.hops.empty()) return 0;
        List<Index> worlds;
        worlds.push(it.world);
        for (const argument::Hop& hop : it.hops) worlds.push(hop.world);
        const Index chip =
            smaller(larger(chip_width(record_, Worlds{worlds}, it.moment), 32), width_ / 2);
        Box box{Canvas::margin, top + 8, chip, chip_height};
        for (Index i = 0; i < worlds.size(); ++i) {
            if (i > 0) {
                const Point from{box.x + 16, box.y + chip_height};
                const String who = fitted(record_.script.name(it.hops[i - 1].agent), 200);
                box.y += hop_height;
                canvas.segment("link", from, {from.x, box.y});
                canvas.text("", {from.x + 8, box.y - 13},
                            String::of(who, " cannot tell these apart"));
            }
            canvas.box("square", box);
            canvas.text(
                "middle", box.centre(),
                fitted(chip_name(record_, worlds[i], it.moment).view(), chip - chip_padding));
        }
        if (it.is_cut)
            canvas.text("note", {box.x + chip + 12, box.centre().y},
                        String::of("The chain goes on."));
        return chain_surround + it.hops.size() * hop_height;
    }

    const Record& record_;
    const Groups& groups_;
    Index width_;
    Index room_;
    List<Item> items_;
    String note_;
    Index height_ = 0;
    bool has_chain_ = false;
    Index framed_ = 0;  // how many worlds are drawn in frames
};

}  // namespace cheryl::detail::render
