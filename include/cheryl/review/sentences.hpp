// A review's findings, in words for a puzzle setter.
#pragma once

#include <cheryl/review/findings.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cheryl::detail::review {

inline std::size_t line_number(const Original& original, Index offset) {
    return original.file.remark({offset, offset}, "").line;
}

/// "(4, 13), (4, 61) and 7 more".
inline String worlds_text(const std::vector<Row>& worlds) {
    String out;
    for (std::size_t i = 0; i < worlds.size() && i < named_in_a_sentence; ++i)
        out << (i > 0 ? ", " : "") << std::string_view{to_text(worlds[i])};
    if (worlds.size() > named_in_a_sentence)
        out << " and " << worlds.size() - named_in_a_sentence << " more";
    return out;
}

inline String survivors_text(const recipe::Recipe& recipe, const std::vector<Row>& left) {
    if (left.empty()) return String::of("no world remains");
    if (left.size() == 1) return String::of("the answer is ", recipe::Rows::in_full(left[0]));
    String out = String::of(left.size(), " worlds remain: ");
    const auto name = [&](Index i) { return recipe.words(recipe.fields[i].name); };
    if (!recipe.is_dates()) out << recipe::tuple_text(recipe.shown_fields(), name) << " = ";
    return out << worlds_text(left);
}

/// What two results do not share, where the lists of their survivors are too long to show it.
inline String difference_text(const Original& original, const Result& result) {
    const std::size_t before = original.result.solution.survivors().size();
    const std::size_t after = result.solution.survivors().size();
    String out;
    if (before == 0 || after == 0 || std::max(before, after) <= named_in_a_sentence) return out;
    if (const auto gained = only_in(result, original.result, original.order()); !gained.empty())
        out << "; that adds " << worlds_text(gained);
    if (const auto lost = only_in(original.result, result, original.order()); !lost.empty())
        out << "; that drops " << worlds_text(lost);
    return out;
}

inline String failures_text(const Original& original, const std::vector<Index>& checks) {
    const auto count = static_cast<Index>(checks.size());
    if (count > named_in_a_sentence) return String::of(count, " checks fail");
    String out = String::of(count == 1 ? "the check on line " : "the checks on lines ");
    for (Index i = 0; i < count; ++i)
        out << separator(i, count) << line_number(original, checks[i]);
    return out << (count == 1 ? " fails" : " fail");
}

inline std::string result_text(const Original& original, const Result& result) {
    const Solution<Row>& solution = result.solution;
    String out = survivors_text(original.file.recipe, solution.survivors());
    if (const auto rounds = solution.rounds())
        out << ", after " << counted(static_cast<Index>(*rounds), "round", "rounds");
    if (solution.endless()) out << ", and the loop never ends";
    out << difference_text(original, result);
    if (!result.failed_checks.empty())
        out << "; " << failures_text(original, result.failed_checks);
    else if (!original.result.failed_checks.empty())
        out << "; no check fails";
    return std::string{out.view()};
}

/// The result of the file itself, and then its verdict where that says more.
inline std::string as_written_text(const Original& original) {
    const Solution<Row>& solution = original.result.solution;
    const recipe::Recipe& recipe = original.file.recipe;
    const std::size_t left = solution.survivors().size();
    std::string result = result_text(original, original.result);
    if (left == 0) return result + ". " + solution.verdict();
    const bool states_rounds = recipe.rounds != absent;
    const bool states_answer = !recipe.answers.empty();
    const bool has_checks = !original.file.program.checks.empty();
    if (!solution.proven()) {
        const bool is_only_open =
            left > 1 && recipe.goal == script::Goal::one && !states_rounds && !solution.endless();
        return is_only_open ? result : result + ". " + solution.verdict();
    }
    if (states_rounds) return result;
    if (states_answer && left > 1)
        return result + ". The file's answer holds: " + solution.verdict();
    if (has_checks && recipe.goal == script::Goal::any) return result + ". " + solution.verdict();
    return result;
}

/// A bound's limit, if that is written as a number.
inline std::optional<recipe::Number> number_of(const meaning::PlainForm& plain,
                                               const meaning::Bound& bound) {
    const meaning::Node& limit = plain[bound.limit];
    const bool is_negative = limit.is(recipe::ExprKind::negate);
    const meaning::Node& digits = is_negative ? plain[limit.left] : limit;
    if (!digits.is(recipe::ExprKind::constant) || digits.value >= meaning::largest_size)
        return std::nullopt;
    return is_negative ? -digits.value : digits.value;
}

/// Some bounds, in words. They go by their numbers if each line has one, and else they are quoted.
struct BoundWords {
    String names;   // "the bounds 20 (line 4) and 20 (line 6)", or "the bound '21 - a > b'"
    String raised;  // what the numbers become, or else how much is added to each
    bool are_numbers = true;
};

/// One bound for each limit that is written: "x and y are at most 9" has one for two bounds.
inline List<meaning::Bound> as_written(const meaning::PlainForm& plain,
                                       const List<meaning::Bound>& bounds) {
    const auto place = [&](const meaning::Bound& it) { return plain[it.limit].source.begin; };
    List<meaning::Bound> written;
    for (const meaning::Bound& it : bounds)
        if (written.empty() || place(written.back()) != place(it)) written.push(it);
    return written;
}

/// Whether each is a number, and the only one on its line.
inline bool go_by_numbers(const meaning::PlainForm& plain, const List<meaning::Bound>& bounds) {
    for (Index i = 0; i < bounds.size(); ++i) {
        const bool shares_a_line = i > 0 && bounds[i - 1].line.begin == bounds[i].line.begin;
        if (shares_a_line || !number_of(plain, bounds[i])) return false;
    }
    return true;
}

inline BoundWords bound_words(const Original& original, const List<meaning::Bound>& bounds) {
    const meaning::PlainForm& plain = original.file.plain;
    const List<meaning::Bound> named = as_written(plain, bounds);
    BoundWords out;
    out.are_numbers = go_by_numbers(plain, named);
    out.names << (named.size() == 1 ? "the bound " : "the bounds ");
    for (Index i = 0; i < named.size(); ++i) {
        const meaning::Bound& it = named[i];
        const std::optional<recipe::Number> number = number_of(plain, it);
        const meaning::NodeId to_quote = exists(it.test) ? it.test : it.limit;
        out.names << separator(i, named.size());
        if (number && (out.are_numbers || !exists(it.test)))
            out.names << *number;
        else
            out.names << quoted(plain.recipe.words(plain[to_quote].source));
        if (named[0].line.begin != named.back().line.begin)
            out.names << " (line " << line_number(original, it.line.begin) << ')';
        const recipe::Number start = number && out.are_numbers ? *number : 0;
        out.raised << separator(i, named.size()) << start + it.raised_by;
    }
    return out;
}

/// What follows "if".
inline String change_text(const Original& original, const Change& change) {
    const auto [bounds, raised, are_numbers] = bound_words(original, change.bounds);
    switch (change.kind) {
        case Change::Kind::split:
            return String::of("this line is heard as several announcements, one after another");
        case Change::Kind::one_breath:
            return String::of("this is said in the same breath as the line before");
        case Change::Kind::recent_past:
            return String::of("the past here means just before the last step, and not the start");
        case Change::Kind::merely_true:
            return String::of("this is merely true, and its speaker need not know that it is");
        case Change::Kind::second_reading: {
            const String words = quoted(original.file.recipe.words(change.words));
            if (change.meaning.empty())
                return String::of(words, " is meant as its warning suggests");
            return String::of(words, " is meant as in \"", printable(change.meaning), '"');
        }
        case Change::Kind::bound_removed: return String::of("you take away ", bounds);
        case Change::Kind::bound_hidden:
            if (change.bounds[0].raised_by == 0)
                return String::of("the numbers stay within ", bounds,
                                  " but nobody in the puzzle knows that");
            return String::of("you take away ", bounds, " and look at the worlds up to ", raised,
                              are_numbers ? "" : " further");
        case Change::Kind::bound_raised:
            return String::of("you raise ", bounds, are_numbers ? " to " : " by ", raised);
    }
    return {};
}

/// A comma and its result complete the sentence.
inline String reading_text(const Original& original, const Change& change) {
    return String::of(change.bounds.empty() ? "" : "the result rests on a bound: ", "if ",
                      change_text(original, change));
}

inline String note_text(const Original& original, const Note& note) {
    const Change& change = note.change;
    switch (note.kind) {
        case Note::Kind::not_needed: {
            const Solution<Row>& solution = original.result.solution;
            const bool has_answer = solution.proven() || solution.survivors().size() == 1;
            return String::of(has_answer ? "the answer does not need this line"
                                         : "the same worlds remain without this line");
        }
        case Note::Kind::not_tried:
            return String::of("could not try what happens if ", change_text(original, change), ": ",
                              std::string_view{note.cause});
        case Note::Kind::tried_in_part:
            return String::of("could not solve the whole puzzle without ",
                              bound_words(original, change.bounds).names,
                              ". The result is the same if ", change_text(original, change),
                              ", but nothing larger was tried");
        case Note::Kind::limit_not_tried:
            return String::of(
                "this line limits the numbers, and larger ones were not tried. If it only cuts off "
                "a puzzle with no end, write the limit as a range that ends in a number, or as in "
                "'Given: x <= 9', and review the file again");
        case Note::Kind::warning_not_tried:
            return String::of("could not try another reading of ",
                              quoted(original.file.recipe.words(change.words)),
                              ". Reword it as its warning suggests, and review the file again");
        case Note::Kind::search_only:
            return String::of(
                "only the worlds that this line searches were compared, so there may be other "
                "answers outside them");
        case Note::Kind::lines_skipped:
            return String::of("only the first ", most_lines,
                              " lines of the dialogue were tried, and not this one or those below");
        case Note::Kind::warnings_skipped:
            return String::of("only ", recipe::limit::warnings,
                              " warnings are kept, so any after this line's were not tried");
    }
    return {};
}

inline String verdict_text(std::size_t readings, bool complete) {
    const char* const rest = "some could not be tried in full: see the notes.";
    if (readings == 0 && complete) return String::of("No other reading changes the survivors.");
    if (readings == 0)
        return String::of("The readings that were tried give the same result, but ", rest);
    String out =
        counted(static_cast<Index>(readings), "other reading changes", "other readings change");
    out << " the result";
    if (complete) return out << '.';
    return out << ", and " << rest;
}

// The names of the kinds are in the JSON, and so are promised.

constexpr std::string_view name_of(Change::Kind kind) {
    switch (kind) {
        case Change::Kind::split: return "split";
        case Change::Kind::one_breath: return "one_breath";
        case Change::Kind::recent_past: return "recent_past";
        case Change::Kind::merely_true: return "merely_true";
        case Change::Kind::second_reading: return "second_reading";
        case Change::Kind::bound_removed: return "bound_removed";
        case Change::Kind::bound_hidden: return "bound_hidden";
        case Change::Kind::bound_raised: return "bound_raised";
    }
    return "";
}

constexpr std::string_view name_of(Note::Kind kind) {
    switch (kind) {
        case Note::Kind::not_needed: return "not_needed";
        case Note::Kind::not_tried: return "not_tried";
        case Note::Kind::tried_in_part: return "tried_in_part";
        case Note::Kind::warning_not_tried: return "warning_not_tried";
        case Note::Kind::limit_not_tried: return "limit_not_tried";
        case Note::Kind::search_only: return "search_only";
        case Note::Kind::lines_skipped: return "lines_skipped";
        case Note::Kind::warnings_skipped: return "warnings_skipped";
    }
    return "";
}

}  // namespace cheryl::detail::review
