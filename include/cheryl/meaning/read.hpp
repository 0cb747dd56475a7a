// The way in to this layer: from a file to its plain form, a line at a time. Each line is parsed
// and then resolved before the next, since the grammar must know the names declared so far.
#pragma once

#include <cheryl/english/read_line.hpp>
#include <cheryl/meaning/examples.hpp>
#include <cheryl/meaning/lines/answers.hpp>
#include <cheryl/meaning/lines/definitions.hpp>
#include <cheryl/meaning/lines/dialogue.hpp>
#include <cheryl/meaning/lines/leftovers.hpp>
#include <cheryl/meaning/lines/questions.hpp>
#include <cheryl/meaning/lines/rules.hpp>
#include <cheryl/meaning/lines/things.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

/// Where the reading of a file has got to.
struct Reading {
    std::string_view text;
    List<english::Line> lines;
    Context context;
    Index next = 0;
    Progress progress{};
};

/// Makes a line's error the file's.
constexpr void take_error(PlainForm& plain, const Syntax& line) {
    if (line.ok() || !plain.ok()) return;
    plain.error = line.error;
    plain.cause = line.cause;
}

/// An error may name a node from another line, as each field of "the numbers" is.
constexpr void blame_this_line(PlainForm& plain, Range line) {
    if (!plain.ok() && (plain.error.begin < line.begin || plain.error.begin > line.end))
        plain.error = line;
}

/// Notes a line for restating, with its items or dates.
constexpr Declaration declared(PlainForm& plain, const Syntax& line) {
    Declaration it{line.kind, line.source, none, line.noun.source};
    it.domain = line.domain;
    it.all_different = line.all_different;
    it.items = {plain.items.size(), plain.items.size() + line.items.size()};
    if (!line.dates.empty() || line.is(LineKind::dates))
        it.items = {plain.dates.size(), plain.dates.size() + line.dates.size()};
    plain.items.append(line.items.begin(), line.items.size());
    plain.dates.append(line.dates.begin(), line.dates.size());
    return it;
}

/// The first line that is not indented under the one just read.
constexpr Index block_end(Reading& r) {
    const english::Line top = r.lines[r.next - 1];
    Index end = r.next;
    for (; end < r.lines.size(); ++end) {
        const english::Line& line = r.lines[end];
        if (line.tabs <= top.tabs && line.spaces <= top.spaces) break;
        if (line.tabs < top.tabs || line.spaces < top.spaces)
            r.context.plain.fail(
                line.content,
                "tabs and spaces are mixed, so it is unclear whether this line is in the block");
    }
    return end;
}

/// "Dates:" or "Table:", with the lines under it.
constexpr void read_table(Reading& r, Syntax& heading) {
    PlainForm& plain = r.context.plain;
    const Range fields = add_named_fields(plain, heading);
    const Index end = block_end(r);
    while (r.next < end && heading.ok() && plain.ok())
        english::read_row(r.text, r.lines[r.next++].content, plain.glossary, heading);
    take_error(plain, heading);
    if (!plain.ok()) return;
    Declaration it = declared(plain, heading);
    it.who = fields;
    it.label = {heading.source.begin, r.lines[r.next - 1].content.end};
    plain.declarations.push(it);
    if (it.items.empty())
        plain.fail(it.source, "no {} are indented under {this}",
                   it.is(LineKind::dates) ? "dates" : "rows");
    if (it.is(LineKind::dates)) return add_dates(plain, it.items, it.source);
    add_rows(plain, fields.begin, fields.size(), it.items, it.source);
}

constexpr void read_declaration(Context& c) {
    Declaration it = declared(c.plain, *c.line);
    switch (it.kind) {
        case LineKind::title:
            for (const Declaration& other : c.plain.declarations)
                if (other.is(LineKind::title))
                    c.plain.fail(it.source, "the puzzle already has a title");
            c.plain.recipe.title = c.line->label;
            break;
        case LineKind::format: break;
        case LineKind::let: let(c, it); break;
        case LineKind::each_has: each_has(c, it); break;
        case LineKind::crowd: crowd(c, it); break;
        case LineKind::deal: deal(c, it); break;
        case LineKind::given: given(c, it); break;
        case LineKind::search: search(c, it); break;
        case LineKind::alias: alias(c, it); break;
        case LineKind::possession: possession(c, it); break;
        case LineKind::narrator: narrator(c, it); break;
        case LineKind::rules: rules(c, it); break;
        case LineKind::question: question(c, it); break;
        default: answer(c, it);
    }
    const bool is_premise = it.kind >= LineKind::let && it.kind <= LineKind::possession;
    if (is_premise) c.plain.recipe.premises.push(it.source);
    if (it.is(LineKind::question)) c.plain.unanswered = it.source;
    c.plain.declarations.push(it);
}

/// Refuses a line that is in the wrong place. `depth` counts the blocks that it is in.
constexpr void check_place(Reading& r, const Syntax& line, Index depth) {
    PlainForm& plain = r.context.plain;
    if (english::makes_worlds(line.kind) && plain.glossary.has_steps)
        plain.fail(
            line.label, "{this} must come before the first step{}",
            line.is(LineKind::given) ? "; for a fact that all hear now, write 'Narrator:'" : "");
    if (line.is(LineKind::rules) && (plain.glossary.has_steps || depth > 0))
        plain.fail(
            line.source,
            "{this} holds throughout, so it must come before the first step, and under no heading");
    if ((r.progress.in_if || exists(line.condition)) && !english::is_private(line.kind) &&
        !line.is(LineKind::rules))
        plain.fail(line.source, english::public_step_under_if);
    if (depth > 0 &&
        (line.is(LineKind::title) || line.is(LineKind::format) || english::is_answer(line.kind)))
        plain.fail(line.source, "{this} cannot be repeated; take away its indent");
    if (line.meanwhile && !r.progress.in_if &&
        (!r.progress.joinable || line.is(LineKind::rules) || line.is(LineKind::check) ||
         english::makes_worlds(line.kind)))
        plain.fail(line.source,
                   "'Meanwhile' joins a step to the one on the line above, and cannot here");
}

constexpr void read_lines(Reading& r, Index end, Index depth);

/// The lines under the one just read.
constexpr void read_block(Reading& r, Index depth) {
    PlainForm& plain = r.context.plain;
    const Range heading = r.context.line->source;
    doubt_leftovers(r.context, absent);
    const Index end = block_end(r);
    if (end == r.next) plain.fail(heading, "no steps are indented under {this}");
    if (depth == limit::nesting) plain.fail(heading, english::too_deep, limit::nesting);
    read_lines(r, end, depth + 1);
}

constexpr void read_repeat(Reading& r, Index depth) {
    const std::uint64_t outer_rounds = r.progress.rounds;
    const Index repeat = begin_repeat(r.context, r.progress);
    read_block(r, depth);
    r.context.plain.statements[repeat].end = r.context.plain.statements.size();
    r.progress.rounds = outer_rounds;
    r.progress.joinable = false;
}

constexpr void read_if(Reading& r, Index depth) {
    const Index place = begin_if(r.context, r.progress);
    read_block(r, depth);
    end_if(r.context, r.progress, place);
}

constexpr void read_lines(Reading& r, Index end, Index depth) {
    Context& c = r.context;
    while (r.next < end && c.plain.ok()) {
        c.plain.glossary.it_is_several = topic_is_several(c);
        Syntax line = english::read_line(r.text, r.lines[r.next++].content, c.plain.glossary);
        take_error(c.plain, line);
        c.plain.last_kind = line.kind;
        check_place(r, line, depth);
        if (!c.plain.ok()) return;
        c.begin(line);
        if (line.is(LineKind::repeat) || line.is(LineKind::until) ||
            line.is(LineKind::conditional)) {
            if (line.is(LineKind::conditional))
                read_if(r, depth);
            else
                read_repeat(r, depth);
            continue;
        }
        const Index heard = c.before.heard;
        const Index names_before = c.plain.recipe.fields.size() + c.plain.agents.size();
        const bool is_table = line.is(LineKind::dates) || line.is(LineKind::table);
        if (is_table)
            read_table(r, line);
        else if (english::is_step(line.kind))
            step(c, r.progress);
        else
            read_declaration(c);
        if (!is_table) blame_this_line(c.plain, line.source);
        doubt_leftovers(c, heard);
        if (names_before != c.plain.recipe.fields.size() + c.plain.agents.size() ||
            line.is(LineKind::possession) || line.is(LineKind::narrator))
            refuse_clashing_names(c.plain, line.source);
    }
}

/// If the line that failed has words that the format does not support, those make the error.
constexpr void blame_unsupported_words(Reading& r) {
    PlainForm& plain = r.context.plain;
    if (plain.last_kind == LineKind::title || plain.last_kind == LineKind::dates ||
        plain.last_kind == LineKind::table)
        return;
    const Syntax unsupported =
        english::find_unsupported(r.text, r.lines[r.next - 1].content, plain.glossary);
    if (unsupported.ok() || plain.error.begin < unsupported.source.begin) return;
    plain.error = unsupported.error;
    plain.cause = unsupported.cause;
}

/// Unless the result is `ok()`, only its text and its error mean anything. A review reads a
/// file again with one of its doubts `overruled`, so that later lines follow the second reading.
///
/// Whether "x was 3" differs from "x is 3" may show only later. So a file that turns out to change
/// some fields is read again too, with a bit for each in `changing`.
constexpr PlainForm read(std::string_view text, Index overruled = absent,
                         std::uint64_t changing = 0) {
    PlainForm plain;
    plain.recipe.changing = changing;
    plain.overruled = overruled;
    if (text.size() > limit::file_bytes) {
        plain.fail({}, "the file is larger than the limit of 4 MiB");
        return plain;
    }
    plain.recipe.source = plain.recipe.store(text);
    constant(plain, 0, {}, Type::truth);  // the first node is `refused_node`
    Reading r{text, english::split_lines(text), Context{plain}};
    read_lines(r, r.lines.size(), 0);
    if (plain.ok() && plain.drops_a_past && plain.recipe.changing != changing)
        return read(text, overruled, plain.recipe.changing);
    if (!plain.ok()) blame_unsupported_words(r);
    if (plain.recipe.fields.empty())
        plain.fail({},
                   "the puzzle has no worlds; list them with 'Dates:', 'Table:', 'Let', 'Deal' or "
                   "'each have'");
    return plain;
}

}  // namespace cheryl::detail::meaning
