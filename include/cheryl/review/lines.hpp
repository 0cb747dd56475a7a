// Tries the other readings of each line of the dialogue, and tries the file without it.
#pragma once

#include <cheryl/meaning/variation.hpp>
#include <cheryl/review/findings.hpp>

#include <string>
#include <utility>

namespace cheryl::detail::review {

/// The text is read again, since a later "that", "too" or "Meanwhile" may lean on the line. Spaces
/// take its place, so that every other line keeps its own.
inline bool is_needed(const Original& original, Range line) {
    std::string text{original.text()};
    text.replace(line.begin, line.size(), line.size(), ' ');
    const Loaded<Result> without = original.solved(meaning::read(text));
    return !without || original.differs_from(*without) ||
           without->solution.proven() != original.result.solution.proven();
}

/// Whether a statement is a step that begins its line, and is neither a heading nor a check.
inline bool can_be_deleted(const List<meaning::Statement>& all, Index statement) {
    const meaning::Statement& it = all[statement];
    const bool opens_line = statement == 0 || all[statement - 1].source.begin != it.source.begin;
    const bool is_heading = all[it.end - 1].source.begin != it.source.begin;
    return it.is_step && opens_line && !is_heading && !it.traits().is_check;
}

inline void try_line(const Original& original, Index line, Findings& found) {
    const Range source = original.file.plain.statements[line].source;
    const auto attempt = [&](Change::Kind kind, auto vary) {
        meaning::PlainForm plain = original.file.plain;
        if (vary(plain, line))
            found.compare_or_note(original, {kind, source}, original.solved(std::move(plain)));
    };
    attempt(Change::Kind::split, meaning::split);
    attempt(Change::Kind::one_breath, meaning::join_to_last);
    attempt(Change::Kind::recent_past, meaning::bring_past_nearer);
    attempt(Change::Kind::merely_true, meaning::make_merely_true);
    if (original.result.solution.survivors().empty()) return;
    if (can_be_deleted(original.file.plain.statements, line) && !is_needed(original, source))
        found.note(Note::Kind::not_needed, source);
}

inline void try_lines(const Original& original, Findings& found) {
    const List<meaning::Statement>& lines = original.file.plain.statements;
    for (Index line = 0; line < lines.size() && line < most_lines; ++line)
        try_line(original, line, found);
    if (lines.size() > most_lines) found.note(Note::Kind::lines_skipped, lines[most_lines].source);
}

}  // namespace cheryl::detail::review
