// Writes a puzzle file again, with another table and its answer.
#pragma once

#include <cheryl/english/split.hpp>
#include <cheryl/meaning/plain.hpp>
#include <cheryl/recipe/describe.hpp>

namespace cheryl::detail::meaning {

/// "Ann's hat" can head no table, and no list can be in one. Nor does a table declare a word that a
/// field only becomes. So such a file keeps its lines, and a Given picks its worlds.
constexpr bool keeps_its_worlds(const PlainForm& plain) {
    if (plain.recipe.changing != 0) return true;
    for (const Recipe::Field& field : plain.recipe.fields)
        if (plain.recipe.words(field.name).find(' ') != std::string_view::npos ||
            field.type == Type::bag)
            return true;
    return false;
}

/// "Given: (x = 1, y = 2) or (x = 3, y = 4)".
constexpr void write_given(String& out, const Recipe& recipe, const List<Number>& values) {
    const Index width = recipe.fields.size();
    out << "Given: ";
    for (Index at = 0; at < values.size(); at += width)
        out << (at == 0 ? "(" : " or (") << fields_text(recipe, &values[at], width) << ')';
    out << '\n';
}

/// Each month has a line.
constexpr void write_dates(String& out, const Recipe& recipe, const List<Number>& values) {
    const Index width = recipe.fields.size();
    out << "Dates:";
    for (Index at = 0; at < values.size(); at += width) {
        const bool is_new_month = at == 0 || values[at] != values[at - width];
        out << (is_new_month ? "\n  " : ", ") << world_text(recipe, &values[at]);
    }
    out << '\n';
}

constexpr void write_table(String& out, const Recipe& recipe, const List<Number>& values) {
    if (recipe.is_dates()) return write_dates(out, recipe, values);
    const Index width = recipe.fields.size();
    out << "Table: ";
    for (Index i = 0; i < width; ++i)
        out << (i > 0 ? ", " : "") << recipe.words(recipe.fields[i].name);
    for (Index at = 0; at < values.size(); at += width)
        for (Index i = 0; i < width; ++i)
            out << (i > 0 ? ", " : "\n  ")
                << value_text(recipe, recipe.fields[i].type, values[at + i]);
    out << '\n';
}

/// The title, the comments and the answers were about the old table, so they go.
constexpr String with_table(const PlainForm& plain, const Recipe& recipe,
                            const List<Number>& values, const Number* answer) {
    const std::string_view text = recipe.words(recipe.source);
    const bool as_given = keeps_its_worlds(plain);
    const auto is_dropped = [&](Range line) {
        for (const Declaration& it : plain.declarations)
            if (covers(it, line))
                return it.is(LineKind::title) || english::is_answer(it.kind) ||
                       (!as_given && english::makes_worlds(it.kind));
        return false;
    };
    String out;
    if (!as_given) write_table(out, recipe, values);
    Index last_end = 0;
    for (const List<english::Line> lines = english::split_lines(text);
         const english::Line& line : lines) {
        if (is_dropped(line.content)) continue;
        const std::string_view gap = text.substr(last_end, line.content.begin - last_end);
        const bool skips_a_line = gap.find('\n') != gap.rfind('\n');
        if (!out.empty() && skips_a_line) out << '\n';
        out.pad(line.spaces + 2 * line.tabs);
        out << recipe.words(line.content) << '\n';
        last_end = line.content.end;
        if (as_given && line.content.begin == recipe.last_world_line.begin)
            write_given(out, recipe, values);
    }
    out << "\nAnswer: ";
    if (recipe.is_dates()) return String::of(out, world_text(recipe, answer), '\n');
    return String::of(out, fields_text(recipe, answer, recipe.fields.size()), '\n');
}

}  // namespace cheryl::detail::meaning
