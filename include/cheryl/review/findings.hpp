// What a review finds. Each finding states one thing that solving a changed file can check, and
// sentences.hpp only puts it into words.
#pragma once

#include <cheryl/meaning/bounds.hpp>
#include <cheryl/review/result.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace cheryl::detail::review {

/// One way in which to change the file.
struct Change {
    enum class Kind {
        split,           // the line is heard as several announcements
        one_breath,      // or together with the line above
        recent_past,     // its past is just before the last step
        merely_true,     // its speaker need not know it
        second_reading,  // `words` mean what their warning says that they could
        bound_removed,   // the `bounds` are gone
        bound_hidden,    // likewise, but only the worlds within them, as raised, are searched
        bound_raised     // each is raised, and the agents know the new one
    };

    Kind kind = Kind::split;
    Range line{};
    Range words{};
    std::string meaning{};  // of a second reading: the first line that it changes, restated
    List<meaning::Bound> bounds{};
};

/// A change that gives another result.
struct Reading {
    Change change;
    Result result;
};

struct Note {
    enum class Kind {
        not_needed,       // with the line deleted, the result is the same
        not_tried,        // the changed file is refused, for `cause`
        tried_in_part,    // a bound could not be removed; with this change, the result is the same
        limit_not_tried,  // the line limits the numbers, but not by a bound
        warning_not_tried,  // `words` draw a warning, whose second reading cannot be built
        search_only,        // the line is a Search, so no world outside it was compared
        lines_skipped,      // the line is the first past `most_lines`
        warnings_skipped    // the line has the last warning that the reader keeps
    };

    Kind kind = Kind::not_needed;
    Change change{};  // where there is none, just its `line` and `words`
    std::string cause{};
};

inline constexpr Index most_lines = 200;  // of the dialogue, that are tried

template <class Finding>
void add_in_order(std::vector<Finding>& all, Finding it) {
    const auto start = [](const Finding& one) { return one.change.line.begin; };
    const auto place = std::ranges::upper_bound(all, start(it), {}, start);
    all.insert(place, std::move(it));
}

/// Each list is in the order of the lines.
struct Findings {
    std::vector<Reading> readings;
    std::vector<Note> notes;

    /// Keeps a reading if its result differs, and says whether it does.
    bool compare(const Original& original, const Change& change, const Result& result) {
        if (!original.differs_from(result)) return false;
        add_in_order(readings, {change, result});
        return true;
    }

    /// The same, with a note if there is no result.
    bool compare_or_note(const Original& original, const Change& change,
                         const Loaded<Result>& result) {
        if (result) return compare(original, change, *result);
        add_in_order(notes, {Note::Kind::not_tried, change, result.error().message});
        return false;
    }

    void note(Note::Kind kind, Range line, Range words = {}) {
        add_in_order(notes, {kind, {.line = line, .words = words}});
    }
};

}  // namespace cheryl::detail::review
