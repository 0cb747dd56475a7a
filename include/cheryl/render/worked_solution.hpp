// The worked solution: a section for each moment, and one for the ending.
//
// The compiler writes each section in a constant evaluation of its own, so a section depends on
// nothing but the trace and the layout.
#pragma once

#include <cheryl/render/page.hpp>
#include <cheryl/render/sentences.hpp>
#include <cheryl/render/svg.hpp>

namespace cheryl::detail {

struct Layout {
    Format format;
    Grid grid;
    Panels panels{};
};

constexpr Layout lay_out(const Trace& trace, const Words& words, Format format) {
    Layout layout{format, grid_for(trace, words)};
    if (format == Format::svg) layout.panels = Picture{trace, words, layout.grid}.measure();
    return layout;
}

constexpr Index section_count(const Trace& trace) { return trace.last_moment() + 2; }

class WorkedSolution {
public:
    constexpr WorkedSolution(const Trace& trace, const Words& words, Verdict verdict,
                             const Layout& layout)
        : trace_{trace},
          words_{words},
          verdict_{verdict},
          layout_{layout},
          sentences_{trace, words} {}

    [[nodiscard]] constexpr String section(Index number) const {
        String out;
        if (layout_.format == Format::svg) {
            draw(out, number);
        } else if (number <= trace_.last_moment()) {
            describe(Page{out, layout_.format}, number);
        } else {
            Page{out, layout_.format}.last_paragraph(sentences_.ending(verdict_));
        }
        return out;
    }

private:
    constexpr void draw(String& out, Index number) const {
        const Picture picture{trace_, words_, layout_.grid};
        if (number == 0) picture.open(out, layout_.panels, sentences_.ending(verdict_));
        if (number <= trace_.last_moment()) {
            picture.panel(out, layout_.panels, number);
        } else {
            picture.close(out, layout_.panels, sentences_.ending(verdict_));
        }
    }

    constexpr void describe(Page page, Index moment) const {
        const Program& program = trace_.program;
        const Grid& grid = layout_.grid;
        if (moment > 0) {
            page.heading(headline(program, moment));
            give_reasons(page, moment);
        } else {
            if (!program.title.empty()) page.title(String::of(program.words(program.title)));
            page.paragraph(sentences_.opening());
        }

        const Column left = trace_.left_at(moment);
        if (!grid.is_list()) {
            page.grid(grid, grid.squares(trace_, moment), words_);
            if (moment == 0)
                page.paragraph(String::of("Key: o remains, x falls now, . fell earlier"));
            if (moment > 0) page.paragraph(sentences_.count(moment));
        } else if (left.size > 0 && left.size <= most_listed) {
            page.paragraph(
                String::of(sentences_.count(moment), ": ", some_of(left, words_, most_listed)));
        } else if (moment > 0) {
            page.paragraph(sentences_.count(moment));
        }

        for (const Program::Check& check : program.checks)
            if (check.moment == moment) page.paragraph(sentences_.on_check(check));
    }

    constexpr void give_reasons(Page& page, Index moment) const {
        const Index count = trace_.left_at(moment - 1).size - trace_.left_at(moment).size;
        if (count == 0) return page.paragraph(String::of("This rules nothing out."));
        const bool large = count > most_listed || trace_.table_size() > most_drawn;
        const List<Index> fallen = fallen_at(trace_, moment, large ? few_examples : count);

        // Each world joins the group of the first that has the same reason.
        List<Link> links;
        List<Range> reasons;
        List<Index> leaders;
        for (const Index world : fallen) {
            const Reason reason = why_fallen(trace_, words_, moment, world);
            reasons.push({links.size(), links.size() + reason.links.size()});
            links.append(reason.links.begin(), reason.links.size());
            Index leader = 0;
            while (!equal(links, reasons[leader], reasons.back())) ++leader;
            leaders.push(leader);
        }
        for (Index leader = 0; leader < fallen.size(); ++leader) {
            List<Index> group;
            for (Index i = leader; i < fallen.size(); ++i)
                if (leaders[i] == leader) group.push(fallen[i]);
            if (!group.empty())
                page.item(
                    sentences_.ruling_out(group, why_fallen(trace_, words_, moment, group[0])));
        }
        if (fallen.size() < count) page.item(String::of("And ", count - fallen.size(), " more."));
        page.end_block();
    }

    static constexpr bool equal(const List<Link>& links, Range one, Range other) {
        if (one.size() != other.size()) return false;
        for (Index i = 0; i < one.size(); ++i)
            if (!(links[one.begin + i] == links[other.begin + i])) return false;
        return true;
    }

    const Trace& trace_;
    const Words& words_;
    Verdict verdict_;
    const Layout& layout_;
    Sentences sentences_;
};

/// All the sections at once, for run time.
constexpr String worked_solution(const Trace& trace, const Words& words, Verdict verdict,
                                 Format format) {
    const Layout layout = lay_out(trace, words, format);
    const WorkedSolution solution{trace, words, verdict, layout};
    String out;
    for (Index i = 0; i < section_count(trace); ++i) out << solution.section(i);
    return out;
}

}  // namespace cheryl::detail
