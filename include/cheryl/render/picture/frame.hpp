// The words around a picture's drawings, and its key.
#pragma once

#include <cheryl/render/captions.hpp>
#include <cheryl/render/picture/checks.hpp>
#include <cheryl/render/picture/sketch.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

class Frame {
public:
    constexpr Frame(const Record& record, const Sketch& sketch)
        : record_{record}, sketch_{sketch} {}

    [[nodiscard]] constexpr String opening() const {
        if (!sketch_.is_of_all_steps) return {};
        return fitted(opening_caption(record_).view(), most_lines * sketch_.width);
    }

    [[nodiscard]] constexpr String ending() const {
        if (!sketch_.is_of_all_steps) return count(sketch_.last_drawn());
        return fitted(closing_caption(record_).view(), most_lines * sketch_.width);
    }

    [[nodiscard]] constexpr String caption(Index moment) const {
        if (!has_steps()) return {};
        const Index room = larger(3 * sketch_.panel_width, 1200);
        if (!argument::has_events(record_.script))
            return fitted(headline(record_, moment).view(), room);
        // A graph shows each change, and who misses it, for itself.
        if (sketch_.kind == Sketch::Kind::graph)
            return fitted(step_caption(record_, moment).view(), 2 * room);
        return fitted(caption_with_changes(record_, moment).view(), 2 * room);
    }

    /// What is said of the steps between a panel and the one before it, or after the last panel.
    [[nodiscard]] constexpr String skipped_before(Index panel) const {
        const Index first = panel == 0 ? 1 : sketch_.panel[panel - 1].moment + 1;
        const Index end =
            panel < sketch_.panels ? sketch_.panel[panel].moment : record_.last_moment() + 1;
        if (!has_steps() || first >= end) return {};
        bool changed = false;
        for (Index moment = first; moment < end && !changed; ++moment)
            changed = record_.changes(moment);
        if (first + 1 == end && changed) return String::of("Step ", first, " is left out.");
        if (first + 1 == end)
            return String::of(fitted(headline(record_, first).view(), 480), " (No change here.)");
        return String::of("Steps ", first, first + 2 == end ? " and " : " to ", end - 1,
                          changed ? " are left out." : " change nothing here.");
    }

    [[nodiscard]] constexpr String count(Index moment) const {
        if (record_.script.searched.empty()) return count_caption(record_, moment);
        return String::of("Of those searched, ", count_caption(record_, moment));
    }

    /// Whether a panel is followed by its survivors' names, which its drawing does not give.
    [[nodiscard]] constexpr bool names_survivors(Index moment) const {
        constexpr Index most_named = 4;
        const bool unnamed =
            sketch_.kind == Sketch::Kind::grid || sketch_.kind == Sketch::Kind::line;
        const Index survivors = count_of(record_, Fate::survivor, moment);
        return unnamed && moment == sketch_.last_drawn() && survivors > 0 &&
               survivors <= most_named;
    }

    [[nodiscard]] constexpr Shelf survivors() const {
        const Worlds left = record_.survivors();
        return {record_, left, chip_width(record_, left), sketch_.panel_width};
    }

    [[nodiscard]] constexpr Checks checks() const {
        return {record_, sketch_.groups, sketch_.width, sketch_.checks_room};
    }

    /// Draws all that comes under the panels and the checks, and gives its height.
    constexpr Index footer(Canvas& canvas, Index top, const Checks& checks) const {
        Key key{canvas, top, sketch_.width};
        canvas.begin_group("part", String::of("key"));
        if (const String skipped = skipped_before(sketch_.panels); !skipped.empty())
            key.remark(skipped);
        explain_fates(key, checks);
        if (checks.has_chain()) key.link();
        explain_drawing(key, checks);
        if (!sketch_.is_of_all_steps) name_fields(key);
        if (record_.may_differ(absent, 0, sketch_.last_drawn()))
            key.remark(
                String::of("Each has the values that it began with. An arrow leads to a value that "
                           "it now has instead."));
        canvas.end_group();
        if (!sketch_.is_of_all_steps) return key.bottom() - top;
        const Index y = key.bottom() + 8;
        return y - top +
               canvas.paragraph(Canvas::margin, y, room_for_bold(sketch_.width), ending(), "bold");
    }

private:
    static constexpr Index most_lines = 5;  // of the opening, and of the ending

    [[nodiscard]] constexpr bool has_steps() const {
        return sketch_.is_of_all_steps && sketch_.kind != Sketch::Kind::map;
    }

    /// Whether some panel shows a fate, which the key must then explain.
    [[nodiscard]] constexpr bool is_drawn(Fate fate) const {
        const bool has_fallen = fate == Fate::falling || fate == Fate::gone;
        if (sketch_.kind == Sketch::Kind::map && has_fallen) return false;
        for (Index i = 0; i < sketch_.panels; ++i) {
            const Sketch::Panel& panel = sketch_.panel[i];
            const bool by_name = sketch_.kind == Sketch::Kind::graph ||
                                 (sketch_.kind == Sketch::Kind::groups && !panel.has_bar);
            if (panel.has_case_bar && fate == Fate::remaining &&
                count_of(record_, Fate::set_aside, panel.moment) > 0)
                return true;
            const bool hidden = (by_name && fate == Fate::gone) ||
                                (!panel.lists_the_rest && fate != Fate::falling) ||
                                (panel.has_downfall && fate == Fate::set_aside);
            if (!hidden && count_of(record_, fate, panel.moment) > 0) return true;
        }
        return false;
    }

    constexpr void explain_fates(Key& key, const Checks& checks) const {
        const bool as_marks =
            sketch_.kind == Sketch::Kind::map || sketch_.kind == Sketch::Kind::grid;
        for (const Fate fate : best_fate_first) {
            if (!is_drawn(fate) && !checks.shows(fate)) continue;
            if (as_marks)
                key.mark(fate);
            else
                key.box(fate);
        }
    }

    constexpr void explain_drawing(Key& key, const Checks& checks) const {
        switch (sketch_.kind) {
            case Sketch::Kind::map:
                return sketch_.map.bands.explain(key, record_, sketch_.last_drawn());
            case Sketch::Kind::line: return sketch_.line.explain(key, record_.words);
            case Sketch::Kind::graph: return Graph::explain(key, record_.script);
            case Sketch::Kind::groups: return explain_groups(key, checks);
            case Sketch::Kind::grid: return sketch_.squares.explain(key, record_);
        }
    }

    constexpr void explain_groups(Key& key, const Checks& checks) const {
        bool has_frames = checks.has_frames();
        bool has_downfall = false;
        bool has_bar = false;
        bool has_case_bar = false;
        for (Index i = 0; i < sketch_.panels; ++i) {
            has_frames = has_frames || sketch_.panel[i].has_frames;
            has_downfall = has_downfall || sketch_.panel[i].has_downfall;
            has_bar = has_bar || sketch_.panel[i].has_bar;
            has_case_bar = has_case_bar || sketch_.panel[i].has_case_bar;
        }
        if (has_frames || has_downfall) {
            key.canvas.box("frame", key.symbol());
            key.entry(String::of("the agent cannot tell apart what is inside one frame"));
        }
        if (has_downfall)
            key.remark(String::of(
                "Where frames bear an agent's name, only those that fall whole are drawn."));
        if (has_bar)
            key.remark(String::of("A bar divides up the ", record_.open(0).size(),
                                  " of the start. Its smallest parts are drawn larger."));
        if (has_case_bar)
            key.remark(
                String::of("A bar with a number stands for so many of the agents' possibilities."));
    }

    /// The picture of one step has no opening to say what a tuple holds.
    constexpr void name_fields(Key& key) const {
        const Words& words = record_.words;
        if (words.is_spelled()) return;
        String text = String::of("Each possibility gives ");
        for (Index i = 0; i < words.field_count(); ++i)
            text << separator(i, words.field_count()) << words.field_name(i);
        key.remark(String::of(text, '.'));
    }

    const Record& record_;
    const Sketch& sketch_;
};

}  // namespace cheryl::detail::render
