// The worked solution: a section for each moment, and one for the ending.
//
// The compiler writes each section in a constant evaluation of its own, so a section depends on
// nothing but the found and the layout.
#pragma once

#include <cheryl/render/page.hpp>
#include <cheryl/render/sentences.hpp>
#include <cheryl/render/svg.hpp>

namespace cheryl::detail::render {

struct Layout {
    Format format;
    Grid grid;
    Panels panels{};
};

constexpr Layout lay_out(const Findings& found, Format format) {
    Layout layout{format, grid_for(found)};
    if (format == Format::svg) layout.panels = Picture{found, layout.grid}.measure();
    return layout;
}

constexpr Index section_count(const Findings& found) { return found.last_moment() + 2; }

class WorkedSolution {
public:
    constexpr WorkedSolution(const Findings& found, const Layout& layout)
        : found_{found}, words_{found.words}, layout_{layout}, sentences_{found} {}

    [[nodiscard]] constexpr String section(Index number) const {
        String out;
        if (layout_.format == Format::svg) {
            draw(out, number);
        } else if (number <= found_.last_moment()) {
            describe(Page{out, layout_.format}, number);
        } else {
            Page{out, layout_.format}.last_paragraph(sentences_.ending());
        }
        return out;
    }

private:
    constexpr void draw(String& out, Index number) const {
        const Picture picture{found_, layout_.grid};
        if (number == 0) picture.open(out, layout_.panels, sentences_.ending());
        if (number <= found_.last_moment()) {
            picture.panel(out, layout_.panels, number);
        } else {
            picture.close(out, layout_.panels, sentences_.ending());
        }
    }

    constexpr void describe(Page page, Index moment) const {
        const Script& program = found_.script;
        const Grid& grid = layout_.grid;
        if (moment > 0) {
            page.heading(headline(found_, moment));
            give_reasons(page, moment);
        } else {
            if (!program.title.empty()) page.title(String::of(program.words(program.title)));
            page.paragraph(sentences_.opening());
        }

        const Worlds left = found_.shown(moment);
        if (!grid.is_list()) {
            page.grid(grid, grid.squares(found_, moment), words_);
            if (moment == 0)
                page.paragraph(String::of("Key: o remains, x falls now, . fell earlier"));
            if (moment > 0) page.paragraph(sentences_.count(moment));
        } else if (left.size() > 0 && left.size() <= most_listed) {
            page.paragraph(
                String::of(sentences_.count(moment), ": ", some_of(left, words_, most_listed)));
        } else if (moment > 0) {
            page.paragraph(sentences_.count(moment));
        }

        for (Index check = 0; check < found_.checks(); ++check)
            if (found_.check(check).moment == moment) page.paragraph(sentences_.on_check(check));
    }

    constexpr void give_reasons(Page& page, Index moment) const {
        const Index count = found_.shown(moment - 1).size() - found_.shown(moment).size();
        if (count == 0) return page.paragraph(String::of("This rules nothing out."));
        const bool large = count > most_listed || found_.table_size() > most_drawn;
        const List<Index> fallen =
            found_.shown(moment - 1).without(found_.shown(moment), large ? few_examples : count);

        // Each world joins the group of the first that has the same reason.
        List<Link> links;
        List<Range> reasons;
        List<Index> leaders;
        for (const Index world : fallen) {
            const Reason reason = logic::Reasons{found_}.why_fallen(moment, world);
            reasons.push({links.size(), links.size() + reason.size()});
            links.append(reason.begin(), reason.size());
            Index leader = 0;
            while (!equal(links, reasons[leader], reasons.back())) ++leader;
            leaders.push(leader);
        }
        for (Index leader = 0; leader < fallen.size(); ++leader) {
            List<Index> group;
            for (Index i = leader; i < fallen.size(); ++i)
                if (leaders[i] == leader) group.push(fallen[i]);
            if (!group.empty())
                page.item(sentences_.ruling_out(
                    group, logic::Reasons{found_}.why_fallen(moment, group[0])));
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

    const Findings& found_;
    const Words& words_;
    const Layout& layout_;
    Sentences sentences_;
};

/// All the sections at once, for run time.
constexpr String worked_solution(const Findings& found, Format format) {
    const Layout layout = lay_out(found, format);
    const WorkedSolution solution{found, layout};
    String out;
    for (Index i = 0; i < section_count(found); ++i) out << solution.section(i);
    return out;
}

}  // namespace cheryl::detail::render
