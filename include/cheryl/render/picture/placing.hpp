// Which steps get a panel, and where each goes.
#pragma once

#include <cheryl/render/picture/frame.hpp>
#include <cheryl/render/picture/tree.hpp>

namespace cheryl::detail::render {

constexpr List<Index> moments_to_draw(const Record& record, Sketch::Kind kind, Index only) {
    List<Index> moments;
    if (only != absent || kind == Sketch::Kind::map) {
        moments.push(smaller(only, record.last_moment()));
        return moments;
    }
    // In groups, the first step shows all that the start would.
    moments =
        telling_moments(record, kind == Sketch::Kind::groups ? 1 : 0,
                        kind == Sketch::Kind::line ? NumberLine::most_steps : Sketch::most_panels);
    if (moments.empty()) moments.push(0);
    return moments;
}

/// Sets the widths, and gives how many panels stand side by side. Rows are about equally full.
constexpr Index spread(Sketch& it) {
    const Index most = (Canvas::widest + Sketch::gap) / (it.panel_width + Sketch::gap);
    const Index rows = (it.panels + most - 1) / most;
    const Index across = (it.panels + rows - 1) / rows;
    const Index share = (Canvas::widest + Sketch::gap) / across - Sketch::gap;
    // The picture of one step should fit a phone.
    const Index least_alone = it.is_of_all_steps ? 480 : 320;
    constexpr Index least_in_a_row = 280;
    raise_to(it.panel_width, smaller(share, across == 1 ? least_alone : least_in_a_row));
    it.width = across * (it.panel_width + Sketch::gap) - Sketch::gap;
    return across;
}

/// The heights of a panel's words, which do not depend on where it stands.
struct WordHeights {
    Index caption = 0;
    Index count = 0;
};

constexpr WordHeights measure_words(const Frame& frame, Index moment, Index width) {
    WordHeights it{Canvas::height_of(frame.caption(moment), width),
                   Canvas::height_of(frame.count(moment), room_for_bold(width))};
    if (frame.names_survivors(moment)) it.count += frame.survivors().height() + 4;
    return it;
}

/// Places the panels in rows from `y` down, and gives the bottom of the last.
constexpr Index place_rows(Sketch& it, const Frame& frame, const WordHeights* words, Index across,
                           Index y) {
    for (Index first = 0; first < it.panels; first += across) {
        const Index end = smaller(first + across, it.panels);
        Index caption = 0;
        Index rest = 0;
        for (Index i = first; i < end; ++i) {
            const Index note = Canvas::height_of(frame.skipped_before(i), it.panel_width);
            raise_to(caption, note + words[i].caption + 4);
            raise_to(rest, it.panel[i].drawing_height + words[i].count);
        }
        for (Index i = first; i < end; ++i) {
            it.panel[i].corner = {Canvas::margin + (i - first) * (it.panel_width + Sketch::gap), y};
            it.panel[i].caption_height = caption;
        }
        y += caption + rest + Sketch::gap;
    }
    return y;
}

/// Where the steps are drawn with no reasons, a tree gives those of a survivor.
constexpr bool needs_tree(const Record& record, const Sketch& it) {
    if (record.script.is_crowd() || count_of(record, Fate::survivor, it.last_drawn()) == 0)
        return false;
    if (it.kind == Sketch::Kind::map) return it.is_of_all_steps;
    return it.panel[it.panels - 1].has_bar &&
           (it.is_of_all_steps || it.last_drawn() == record.last_moment());
}

/// Draws the tallest panel briefly, if that is shorter. False if all have been tried.
constexpr bool shorten_one(const Record& record, Sketch& it, List<Index>& tried) {
    if (it.kind != Sketch::Kind::groups) return false;
    Index chosen = absent;
    for (Index i = 0; i < it.panels; ++i) {
        const Sketch::Panel& panel = it.panel[i];
        if (panel.has_bar || panel.has_downfall || tried.contains(panel.moment)) continue;
        if (chosen == absent || panel.drawing_height > it.panel[chosen].drawing_height) chosen = i;
    }
    if (chosen == absent) return false;
    tried.push(it.panel[chosen].moment);
    const Sketch::Panel brief = it.panel_for(record, it.panel[chosen].moment, true);
    if (brief.drawing_height < it.panel[chosen].drawing_height) it.panel[chosen] = brief;
    return true;
}

constexpr void drop_middle_panel(Sketch& it, WordHeights* words) {
    --it.panels;
    for (Index i = it.panels / 2; i < it.panels; ++i) {
        it.panel[i] = it.panel[i + 1];
        words[i] = words[i + 1];
    }
}

/// It is drawn to be measured.
constexpr Index footer_height(const Frame& frame, const Checks& checks) {
    String unused;
    Canvas scratch{unused};
    return frame.footer(scratch, 0, checks) + Canvas::margin;
}

/// The checks leave room for any one panel, and for what they add to the key.
constexpr Index room_for_checks(const Sketch& it, const Frame& frame, const WordHeights* words,
                                Index tallest) {
    Index panel = 0;
    for (Index i = 0; i < it.panels; ++i)
        raise_to(panel, words[i].caption + it.panel[i].drawing_height + words[i].count);
    const Index taken =
        it.panels_top + panel + footer_height(frame, frame.checks()) + 8 * Key::pitch;
    return taken < tallest ? smaller(tallest - taken, Checks::tallest) : 0;
}

/// Of the whole dialogue or, given a moment, of that alone. Until it is short enough, steps are
/// drawn briefly, and then those in the middle are left out.
constexpr Sketch sketch_for(const Record& record, const Grid& grid, Index most_mapped,
                            Index only = absent) {
    Sketch it{record, grid, most_mapped};
    it.is_of_all_steps = only == absent;
    for (const List<Index> moments = moments_to_draw(record, it.kind, only);
         const Index moment : moments)
        it.panel[it.panels++] = it.panel_for(record, moment);
    const Index across = spread(it);
    it.has_tree = needs_tree(record, it);
    constexpr Index room_for_tree = Tree::surround + 8 * Tree::longest_step;
    const Index tallest = Canvas::tallest - (it.has_tree ? room_for_tree : 0);

    const Frame frame{record, it};
    WordHeights words[Sketch::most_panels];
    for (Index i = 0; i < it.panels; ++i)
        words[i] = measure_words(frame, it.panel[i].moment, it.panel_width);
    const Index opening = Canvas::height_of(frame.opening(), it.width);
    it.panels_top = Canvas::margin + (opening > 0 ? opening + 16 : 0);
    if (it.is_of_all_steps && record.checks() > 0)
        it.checks_room = room_for_checks(it, frame, words, tallest);
    const Checks checks = frame.checks();
    Index footer = 0;  // as last measured
    List<Index> shortened;
    while (true) {
        it.checks_top = place_rows(it, frame, words, across, it.panels_top);
        const Index above = it.checks_top + checks.height();
        // The key depends on the panels, and is slow to measure, so it waits until they may fit.
        if (above + footer <= tallest || it.panels == 1) footer = footer_height(frame, checks);
        it.height = above + footer;
        if (it.height <= tallest || it.panels == 1) return it;
        if (!shorten_one(record, it, shortened)) drop_middle_panel(it, words);
    }
}

}  // namespace cheryl::detail::render
