// The graph of look-alikes for Graphviz: a cluster for each step that changes it.
#pragma once

#include <cheryl/argument/trail.hpp>
#include <cheryl/render/captions.hpp>
#include <cheryl/render/picture/likeness.hpp>
#include <cheryl/render/picture/marks.hpp>
#include <cheryl/render/picture/measure.hpp>
#include <cheryl/render/picture/told_checks.hpp>
#include <cheryl/render/picture/views.hpp>

#include <string_view>

namespace cheryl::detail::render {

// The pixels of text at which each kind of label is cut short.
inline constexpr Index dot_agent_room = 200;
inline constexpr Index dot_world_room = 1000;
inline constexpr Index dot_caption_room = 1500;
inline constexpr Index dot_paragraph_room = 3000;

/// Graphviz reads escapes and entities inside a string. It refuses one of more than 16,384 bytes,
/// but joins strings that have a `+` between them.
constexpr void write_escaped(String& out, std::string_view line) {
    constexpr Index longest_piece = 1000;
    Index written = 0;
    for (const String clean = printable(line); const char byte : clean.view()) {
        if (++written > longest_piece && (byte & 0xC0) != 0x80) {  // not inside a letter
            out << "\" + \"";
            written = 0;
        }
        if (byte == '"' || byte == '\\') out << '\\';
        out << byte;
        if (byte == '&') out << "amp;";
    }
}

/// A label, in lines that Graphviz can lay out.
constexpr String dot_string(const String& raw) {
    constexpr Index width = 72;
    constexpr Index longest = 8000;
    String out;
    const auto add = [&](std::string_view line) {
        out << (out.empty() ? "\"" : "\\n\" + \"");
        write_escaped(out, line);
    };
    if (raw.size() <= width)
        add(raw.view());
    else
        wrap(clipped(raw, longest).view(), width, add);
    out << '"';
    return out;
}

/// "Ann, Ben", or after the first few, "and 7 more".
constexpr String who_confuses(const Script& script, const List<Likeness>& all, Range pair) {
    constexpr Index most = 4;
    String names;
    for (Index i = 0; i < pair.size() && i < most; ++i)
        names << (i > 0 ? ", " : "")
              << fitted(script.name(all[pair.begin + i].agent), dot_agent_room);
    if (pair.size() > most) names << " and " << pair.size() - most << " more";
    return names;
}

constexpr std::string_view dot_style(Fate fate) {
    switch (fate) {
        case Fate::falling: return ", style=dashed, color=red";
        case Fate::set_aside: return ", style=dotted";
        case Fate::survivor: return ", style=filled, fillcolor=gold, peripheries=2";
        case Fate::remaining:
        case Fate::gone: break;
    }
    return "";
}

/// False if the lines are so many that Graphviz would take minutes to lay them out.
constexpr bool write_lines(String& out, const Record& record, Index moment, Worlds worlds) {
    constexpr Index most = 120;
    List<Likeness> all;
    if (record.script.is_crowd())
        all = likenesses_of_tallies(record, moment, worlds);
    else
        all = likenesses(record, moment, worlds);
    List<Range> pairs;  // of `all`
    for (Index i = 0; i < all.size(); ++i) {
        if (all[i].rank == 0) pairs.push({i, i});
        ++pairs[pairs.size() - 1].end;
    }
    if (pairs.size() > most) return false;
    const String stem = String::of('s', moment, 'w');
    for (const Range pair : pairs)
        out << "    " << stem << worlds[all[pair.begin].one] << " -- " << stem
            << worlds[all[pair.begin].other]
            << " [label=" << dot_string(who_confuses(record.script, all, pair)) << "];\n";
    return true;
}

constexpr void write_cluster(String& out, const Record& record, Index moment, Worlds worlds) {
    String label =
        fitted(caption_with_changes(record, moment).view(),
               argument::has_events(record.script) ? dot_paragraph_room : dot_caption_room);
    String lines;
    if (!record.script.searched.empty())
        label << " (Its lines are not drawn.)";
    else if (!write_lines(lines, record, moment, worlds))
        label << " (Its lines are too many to draw.)";
    out << "  subgraph cluster_" << moment << " {\n    label=" << dot_string(label) << ";\n";
    for (const Index world : worlds)
        out << "    s" << moment << 'w' << world << " [label="
            << dot_string(fitted(chip_name(record, world, moment).view(), dot_world_room))
            << dot_style(drawn_fate(record, world, moment)) << "];\n";
    out << lines << "  }\n";
}

/// The look-alikes of the first survivor that fell, and theirs, whether or not they were searched.
constexpr void write_trail(String& out, const Record& record) {
    constexpr Index most = 24;
    if (record.survivors().empty()) return;
    const Index root = record.survivors()[0];
    const List<argument::Rival> rivals = argument::trail_of(record, root, most);
    if (rivals.empty()) return;
    const auto name = [&](Index world) {
        return fitted(named(record.words, world).view(), dot_world_room);
    };
    out << "  subgraph cluster_trail {\n    label="
        << dot_string(
               String::of("Why ", name(root), " stands: some of its look-alikes, and theirs"))
        << ";\n    t" << root << " [label=" << dot_string(name(root))
        << dot_style(drawn_fate(record, root, record.last_moment())) << "];\n";
    List<Index> drawn;
    drawn.push(root);
    for (const argument::Rival& rival : rivals) {
        if (!drawn.contains(rival.taken_for)) continue;
        drawn.push(rival.world);
        const String who = agent_or_group(record.script, rival.agent, dot_agent_room);
        out << "    t" << rival.world << " [label="
            << dot_string(String::of(name(rival.world), " falls at step ", rival.moment))
            << dot_style(Fate::falling) << "];\n    t" << rival.taken_for << " -- t" << rival.world
            << " [label=" << dot_string(who) << "];\n";
    }
    out << "  }\n";
}

constexpr void write_checks(String& out, const Record& record) {
    ToldChecks told{record};
    argument::tell_checks(record, {0, record.last_moment() + 1}, told);
    for (Index i = 0; i < told.kept.size(); ++i)
        out << "  check" << i << " [label="
            << dot_string(String::of(
                   fitted(check_caption(record, told.kept[i]).view(), dot_caption_room), ' ',
                   fitted(check_verdict(record, told.kept[i]).view(), dot_paragraph_room)))
            << ", shape=note];\n";
    if (told.left_out > 0)
        out << "  checks [label=" << dot_string(told.note()) << ", shape=plaintext];\n";
}

constexpr void write_dot(String& out, const Record& record) {
    constexpr Index most_worlds = 40;
    constexpr Index most_steps = 12;
    const List<Index> moments = telling_moments(record, 0, most_steps);
    String label = String::of(fitted(opening_caption(record).view(), dot_paragraph_room), ' ',
                              fitted(closing_caption(record).view(), dot_caption_room),
                              " A line joins what its agents cannot tell apart. Dashed: falls at "
                              "this step. Dotted: ruled out for the reader alone. Double: remains "
                              "at the end.");
    if (!record.script.searched.empty())
        label << " The steps have no lines, since a look-alike may lie beyond the search.";
    if (!record.script.variables.empty()) label << " An arrow leads to a present value.";
    if (moments.size() <= record.last_moment()) label << " Some steps are left out.";
    out << "graph {\n  label=" << dot_string(label)
        << ";\n  fontname=\"sans-serif\";\n  node [shape=box, fontname=\"sans-serif\"];\n  edge "
           "[fontname=\"sans-serif\"];\n";
    for (const Index moment : moments) {
        if (at_stake(record, moment).size() <= most_worlds)
            write_cluster(out, record, moment, at_stake(record, moment));
        else if (record.open(moment).size() <= most_worlds)
            write_cluster(out, record, moment, record.open(moment));
        else
            out << "  step" << moment << " [label=\"Step " << moment << ": "
                << record.open(moment).size() << " worlds, too many to draw\", shape=plaintext];\n";
    }
    if (!record.script.searched.empty()) write_trail(out, record);
    write_checks(out, record);
    out << "}\n";
}

}  // namespace cheryl::detail::render
