// The two questions that people always ask. A world is `absent` if it is not in the table.
#pragma once

#include <cheryl/render/page.hpp>
#include <cheryl/render/sentences.hpp>
#include <cheryl/render/svg.hpp>

#include <cstddef>

namespace cheryl::detail::render {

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
constexpr String why_not(const Findings& found, Index world) {
    if (world == absent) return String::of(not_in_the_table);
    const Index moment = found.falls_at(world);
    if (moment == absent) return String::of("Nothing rules out ", found.words.world(world), '.');
    List<Index> subject;
    subject.push(world);
    return String::of(
        found.words.world(world), " falls at step ", headline(found, moment), '\n',
        Sentences{found}.ruling_out(subject, logic::Reasons{found}.why_fallen(moment, world)));
}

/// "How can Bernard know, when three dates remain?"
constexpr String holds_possible(const Findings& found, Index world, std::size_t step) {
    const Script& program = found.script;
    if (world == absent) return String::of(not_in_the_table);
    if (step > found.last_moment())
        return String::of("There is no step ", step, ": the last is ", found.last_moment(), '.');

    const auto moment = static_cast<Index>(step);
    const Worlds live = found.heard(moment);
    String text = String::of(moment == 0 ? "At the start" : "After step ");
    if (moment > 0) text << moment;
    if (!live.contains(world))
        return String::of(text, ", everyone has ruled out ", found.words.world(world), '.');
    text << ", if it is " << found.words.world(world) << ':';

    for (Index agent = 0; agent < program.agents.size(); ++agent) {
        const List<Index> possible = found.possible(agent, moment, world);
        bool knows = true;
        for (const Index other : possible) knows = knows && found.words.same(world, other);

        text << '\n' << program.name(agent) << ", " << told(found, agent, moment, world);
        if (knows) {
            text << ", holds only " << found.words.world(world) << " possible, and so knows.";
        } else {
            text << ", holds " << possible.size()
                 << " possible: " << some_of(Worlds{possible}, found.words, 12)
                 << (possible.size() > 12 ? "" : ".");
        }
    }
    return text;
}

constexpr String fate_of(const Findings& found, const List<Index>& worlds, std::size_t step) {
    const Index falls = found.falls_at(worlds[0]);
    if (step == SIZE_MAX) step = falls == absent ? found.last_moment() : falls - 1;
    return String::of(why_not(found, worlds[0]), '\n', holds_possible(found, worlds[0], step));
}

}  // namespace cheryl::detail::render
