// The worked solution, in sections: the start, each passage or panel, and the ending.
//
// The compiler writes each section in a constant evaluation of its own, so a section depends on
// nothing but the findings and the layout.
#pragma once

#include <cheryl/render/dot.hpp>
#include <cheryl/render/passages.hpp>
#include <cheryl/render/picture.hpp>

namespace cheryl::detail::render {

struct Layout {
    static constexpr Index most_passages = 120;

    Format format;
    Grid grid;
    Sketch sketch{};
    Index passages = 0;
    Index starts[most_passages + 2]{};  // the first moment of each, and one past the last
    Index skipped = 0;                  // steps that are left out before the last passage
    bool grid_at_each_step = false;
    Index most_reasons = 6;

    [[nodiscard]] constexpr Index sections() const {
        return format == Format::dot ? 1 : format == Format::svg ? sketch.panels + 2 : passages + 2;
    }
};

/// `most_mapped` is how many worlds a map may have.
constexpr Layout lay_out(const Findings& found, Format format, Index most_mapped) {
    Layout layout{format, grid_for(found)};
    if (format == Format::svg) layout.sketch = sketch_for(found, layout.grid, most_mapped);
    if (format == Format::svg || format == Format::dot) return layout;
    for (Index moment = 1; moment <= found.last_moment(); moment = passage_end(found, moment) + 1) {
        if (layout.passages + 1 == Layout::most_passages) {
            layout.skipped = found.last_moment() - moment;
            moment = found.last_moment();
        }
        layout.starts[layout.passages++] = moment;
    }
    layout.starts[layout.passages] = found.last_moment() + 1;
    layout.grid_at_each_step =
        layout.grid.exists() && (layout.passages + 1) * (layout.grid.rows.size + 2) <= 70;
    layout.most_reasons = layout.passages <= 4 ? 6 : layout.passages <= 10 ? 4 : 2;
    return layout;
}

class WorkedSolution {
public:
    constexpr WorkedSolution(const Findings& found, const Layout& layout)
        : found_{found}, layout_{layout}, sentences_{found} {}

    [[nodiscard]] constexpr String section(Index number) const {
        String out;
        if (layout_.format == Format::dot) {
            write_dot(out, found_);
        } else if (layout_.format == Format::svg) {
            Picture{found_, layout_.grid, layout_.sketch}.section(out, number);
        } else if (Page page{out, layout_.format}; number == 0) {
            begin(page);
        } else if (number <= layout_.passages) {
            passage(page, number - 1);
        } else {
            end(page);
        }
        return out;
    }

    /// One step by itself, for a page that has its own picture and heading.
    constexpr void step(Page& page, Index moment) const {
        if (moment == 0) page.paragraph(sentences_.opening());
        if (moment > 0) Argument{found_, moment}.write(page, 6);
        checks(page, {moment, moment + 1});
        if (moment == found_.last_moment()) page.last_paragraph(sentences_.ending());
    }

private:
    constexpr void begin(Page& page) const {
        if (!found_.script.title.empty())
            page.title(String::of(found_.script.words(found_.script.title)));
        page.paragraph(sentences_.opening());
        if (layout_.grid_at_each_step) {
            page.table(layout_.grid.at(found_, 0));
            page.paragraph(String::of("Key: o remains, x falls now, . fell earlier"));
        } else {
            list(page, found_.shown(0));
        }
        checks(page, {0, 1});
    }

    constexpr void passage(Page& page, Index number) const {
        const bool is_last = number + 1 == layout_.passages;
        if (is_last && layout_.skipped > 0)
            page.heading(String::of("The next ", layout_.skipped, " steps are left out."));
        const Range moments{
            layout_.starts[number],
            layout_.starts[number + 1] - (number + 2 == layout_.passages ? layout_.skipped : 0)};
        const Index moment = moments.end - 1;
        if (moments.size() > 1) {
            Rounds{found_, moments}.write(page);
        } else {
            page.heading(headline(found_, moment));
            Argument{found_, moment}.write(page, layout_.most_reasons);
        }
        const bool changed = found_.shown(moment).size() != found_.shown(moments.begin - 1).size();
        if (changed && layout_.grid_at_each_step) page.table(layout_.grid.at(found_, moment));
        if (changed || found_.open(moment).size() != found_.open(moments.begin - 1).size()) {
            const Worlds left = found_.shown(moment);
            const bool lists = changed && !layout_.grid_at_each_step && !left.empty() &&
                               left.size() <= (layout_.passages > 6 ? 6 : 12) &&
                               (!is_last || left.size() > 1);
            page.paragraph(String::of(sentences_.count(moment), lists ? ":" : "."));
            if (lists) list(page, left);
        }
        checks(page, moments);
    }

    constexpr void end(Page& page) const {
        if (layout_.grid.exists() && !layout_.grid_at_each_step && found_.last_moment() > 0) {
            page.paragraph(String::of("The step at which each possibility falls (o remains):"));
            page.table(layout_.grid.by_step(found_));
        }
        page.last_paragraph(sentences_.ending());
    }

    /// A few worlds, under the names of their fields.
    constexpr void list(Page& page, Worlds worlds) const {
        const Words& words = found_.words;
        if (worlds.empty() || worlds.size() > 20) return;
        if (words.is_spelled() || words.field_count() > 8)
            return page.paragraph(listed(worlds, words, 20, ", "));
        Cells table{words.field_count()};
        for (Index i = 0; i < table.across; ++i) table.add(words.field_name(i));
        for (const Index world : worlds)
            for (Index i = 0; i < table.across; ++i) table.add(words.field(i, world));
        page.table(table);
    }

    /// In a loop, a check is told once, unless it fails.
    constexpr void checks(Page& page, Range moments) const {
        List<Index> steps;
        for (Index check = 0; check < found_.checks(); ++check) {
            const Findings::Checked it = found_.check(check);
            const bool fails =
                found_.verdict.fault == Fault::check_fails && found_.verdict.culprit == check;
            if (it.moment >= moments.begin && it.moment < moments.end &&
                (fails || !steps.contains(it.step)))
                steps.push(it.step), page.paragraph(sentences_.on_check(check));
        }
    }

    const Findings& found_;
    const Layout& layout_;
    Sentences sentences_;
};

inline constexpr Index most_mapped_at_run_time = 50'000;

/// All the sections at once, for run time.
constexpr String worked_solution(const Findings& found, Format format) {
    const Layout layout = lay_out(found, format, most_mapped_at_run_time);
    const WorkedSolution solution{found, layout};
    String out;
    for (Index i = 0; i < layout.sections(); ++i) out << solution.section(i);
    return out;
}

/// How things stand after one step: its picture as SVG, or its argument in words.
constexpr String one_step(const Findings& found, Index moment, Format format) {
    const Layout layout{format, grid_for(found)};
    String out;
    if (format == Format::svg) {
        const Sketch sketch = sketch_for(found, layout.grid, most_mapped_at_run_time, moment);
        for (Index i = 0; i < sketch.panels + 2; ++i)
            Picture{found, layout.grid, sketch}.section(out, i);
    } else {
        Page page{out, format};
        WorkedSolution{found, layout}.step(page, moment);
    }
    return out;
}

}  // namespace cheryl::detail::render
