// The two questions that people always ask. A world is `absent` if it is not in the table.
#pragma once

#include <cheryl/render/page.hpp>
#include <cheryl/render/sentences.hpp>
#include <cheryl/render/svg.hpp>

#include <cstddef>

namespace cheryl::detail {

/// The moment at which a world falls, or `absent`.
constexpr Index falls_at(const Trace& trace, Index world) {
    for (Index moment = 1; moment <= trace.last_moment(); ++moment)
        if (!contains(trace.left_at(moment), world)) return moment;
    return absent;
}

/// A short reply: `lines` has one paragraph to a line.
constexpr String reply(const String& lines, Format format) {
    const auto each_line = [text = lines.view()](const auto& use) {
        for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
            while (end < text.size() && text[end] != '\n') ++end;
            use(String::of(text.substr(begin, end - begin)), end >= text.size());
        }
    };
    String out;
    if (format != Format::svg) {
        Page page{out, format};
        each_line([&](const String& line, bool last) {
            last ? page.last_paragraph(line) : page.paragraph(line);
        });
        return out;
    }
    constexpr Index width = 600;
    String body;
    Index y = Canvas::margin;
    each_line([&](const String& line, bool /*last*/) {
        Canvas{body}.paragraph(Canvas::margin, y, width, line);
        y += Canvas::height_of(line, width) + 8;
    });
    Canvas{out}.open(width + 2 * Canvas::margin, y + 8, lines);
    Canvas{out << body}.close();
    return out;
}

inline constexpr const char* not_in_the_table = "That is not one of the possibilities.";

/// "Why not August 17?"
constexpr String why_not(const Trace& trace, const Words& words, Index world) {
    if (world == absent) return String::of(not_in_the_table);
    const Index moment = falls_at(trace, world);
    if (moment == absent) return String::of("Nothing rules out ", words.world(world), '.');
    List<Index> subject;
    subject.push(world);
    return String::of(
        words.world(world), " falls at step ", headline(trace.program, moment), '\n',
        Sentences{trace, words}.ruling_out(subject, why_fallen(trace, words, moment, world)));
}

/// "How can Bernard know, when three dates remain?"
constexpr String holds_possible(const Trace& trace, const Words& words, Index world,
                                std::size_t step) {
    const Program& program = trace.program;
    if (world == absent) return String::of(not_in_the_table);
    if (step > trace.last_moment())
        return String::of("There is no step ", step, ": the last is ", trace.last_moment(), '.');

    const auto moment = static_cast<Index>(step);
    const Column live = trace.columns[program.moments[moment].heard];
    String text = String::of(moment == 0 ? "At the start" : "After step ");
    if (moment > 0) text << moment;
    if (!contains(live, world))
        return String::of(text, ", everyone has ruled out ", words.world(world), '.');
    text << ", if it is " << words.world(world) << ':';

    for (Index agent = 0; agent < program.agents.size(); ++agent) {
        const Index* const cells = trace.columns[program.view(moment, agent)].at;
        List<Index> possible;
        for (Lap lap{live.size}; lap.next();)
            for (Index i = lap.begin; i != lap.end; ++i)
                if (cells[live.at[i]] == cells[world]) possible.push(live.at[i]);
        bool knows = true;
        for (const Index other : possible) knows = knows && words.same(world, other);

        text << '\n' << program.name(agent) << ", " << told(program, words, agent, moment, world);
        if (knows) {
            text << ", holds only " << words.world(world) << " possible, and so knows.";
        } else {
            text << ", holds " << possible.size()
                 << " possible: " << some_of({possible.begin(), possible.size()}, words, 12)
                 << (possible.size() > 12 ? "" : ".");
        }
    }
    return text;
}

}  // namespace cheryl::detail
