// The questions that people always ask. A world is `absent` if it is not in the table.
#pragma once

#include <cheryl/render/canvas.hpp>
#include <cheryl/render/dot.hpp>
#include <cheryl/render/sentences.hpp>

#include <cstddef>
#include <cstdint>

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
    if (format == Format::dot) return String::of("graph {\n  label=", dot_string(lines), ";\n}\n");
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

constexpr String ruling_out(const Findings& found, Index world, Index moment) {
    List<Index> subject;
    subject.push(world);
    return Sentences{found}.ruling_out(subject, moment);
}

/// "Why not August 17?" Where only an aside has ruled it out, it goes on to what the agents do.
constexpr String why_not(const Findings& found, Index world) {
    const Index moment = world == absent ? 0 : found.falls_at(world);
    if (moment == 0) return String::of(not_in_the_table);
    if (moment == absent) return String::of("Nothing rules out ", named(found.words, world), '.');
    String text = String::of(named(found.words, world), " falls at step ", headline(found, moment),
                             '\n', ruling_out(found, world, moment));
    if (const Index later = found.ruled_out_at(world); later != moment && later != absent)
        text << "\nThe agents rule it out at step " << headline(found, later) << '\n'
             << ruling_out(found, world, later);
    return text;
}

/// "How can Bernard know, when three dates remain?"
constexpr String holds_possible(const Findings& found, Index world, std::size_t step) {
    if (world == absent || !found.shown(0).contains(world)) return String::of(not_in_the_table);
    if (step > found.last_moment())
        return String::of("There is no step ", step, ": the last is ", found.last_moment(), '.');

    const auto moment = static_cast<Index>(step);
    String text = String::of(moment == 0 ? "At the start" : "After step ");
    if (moment > 0) text << moment;
    if (!found.heard(moment).contains(world))
        return String::of(text, ", everyone has ruled out ", named(found.words, world), '.');
    text << ", if it is " << named(found.words, world) << ':';

    const auto describe = [&](Index agent, Index from) {
        const List<Index> possible = found.possible(agent, moment, from);
        bool knows = true;
        for (const Index other : possible) knows = knows && found.words.same(from, other);
        text << '\n' << found.script.name(agent) << ", " << told(found, agent, moment, from);
        if (knows)
            text << ", holds only " << named(found.words, from) << " possible, and so knows.";
        else
            text << ", holds " << possible.size()
                 << " possible: " << listed(Worlds{possible}, found.words, 11, ", ") << '.';
    };
    if (found.script.onlooker != absent) {  // a member with each value
        for (const List<Index> members = found.possible(found.script.onlooker, moment, world);
             const Index member : members)
            describe(0, member);
    } else {
        for (Index agent = 0; agent < found.script.agents.size(); ++agent) describe(agent, world);
    }
    return text;
}

/// Of one world, both of the above. Of several, how many fall at each step, with one of each.
constexpr String fate_of(const Findings& found, const List<Index>& worlds, std::size_t step) {
    if (worlds.empty() || worlds.contains(absent)) return String::of(not_in_the_table);
    if (worlds.size() == 1) {
        const Index falls = found.falls_at(worlds[0]);
        if (step == SIZE_MAX) step = falls == absent ? found.last_moment() : falls - 1;
        return String::of(why_not(found, worlds[0]), '\n', holds_possible(found, worlds[0], step));
    }
    const Index last = step < found.last_moment() ? static_cast<Index>(step) : found.last_moment();
    List<Index> counts(last + 1);
    List<Index> samples(last + 1);
    List<Index> left;
    for (const Index world : worlds) {
        const Index moment = found.falls_at(world);
        if (moment > last)
            left.push(world);
        else if (counts[moment]++ == 0)
            samples[moment] = world;
    }
    String text = String::of("That fits ", worlds.size(), " possibilities.");
    for (Index moment = 1, shown = 0; moment <= last; ++moment) {
        if (counts[moment] == 0 || ++shown > 13) continue;
        if (shown == 13)
            text << "\nMore fall at later steps.";
        else
            text << '\n'
                 << counted(counts[moment], "falls", "fall") << " at step "
                 << headline(found, moment) << '\n'
                 << (counts[moment] > 1 ? "For one: " : "")
                 << ruling_out(found, samples[moment], moment);
    }
    if (left.empty()) return String::of(text, "\nNone remains.");
    return String::of(text, '\n', counted(left.size(), "remains", "remain"), ": ",
                      listed(Worlds{left}, found.words, 11, " and "), '.');
}

}  // namespace cheryl::detail::render
