// Other readings of a puzzle file, solved. docs/review.md lists them.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/load.hpp>
#include <cheryl/review/bounds.hpp>
#include <cheryl/review/limits.hpp>
#include <cheryl/review/lines.hpp>
#include <cheryl/review/sentences.hpp>
#include <cheryl/review/warnings.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheryl {

struct Review {
    /// Another way to take a line, which changes the survivors, the rounds or a check's verdict.
    struct Reading {
        Remark how;
        std::string answer;  // in words
        Solution<Row> solution;
        std::string_view kind{};
    };

    std::string answer;  // of the file as it is written
    std::vector<Reading> readings;
    std::vector<Remark> notes;  // lines that the answer does not need, and what was not tried
    std::vector<std::string_view> note_kinds{};  // beside `notes`
    bool complete = false;                       // everything was tried in full
    std::string verdict{};                       // a sentence that sums it up
};

namespace detail::review {

inline Findings findings_of(const Original& original, Effort effort = {}) {
    Findings found;
    try_lines(original, found);
    try_warnings(original, found);
    try_bounds(original, effort, found);
    note_limits(original, effort.further, found);
    return found;
}

inline Review in_words(const Original& original, Findings found) {
    const auto remark = [&](const Change& change, const String& message) {
        return original.file.remark(english::trimmed(original.text(), change.line), message.view());
    };
    Review all{as_written_text(original), {}, {}};
    for (Reading& it : found.readings) {
        std::string answer = result_text(original, it.result);
        all.readings.push_back({remark(it.change, reading_text(original, it.change)),
                                std::move(answer), std::move(it.result.solution),
                                name_of(it.change.kind)});
    }
    all.complete = true;
    for (const Note& it : found.notes) {
        all.notes.push_back(remark(it.change, note_text(original, it)));
        all.note_kinds.push_back(name_of(it.kind));
        if (it.kind != Note::Kind::not_needed) all.complete = false;
    }
    all.verdict = verdict_text(all.readings.size(), all.complete).view();
    return all;
}

}  // namespace detail::review

/// Nothing is tried on a file whose solution is `refused()`.
inline Review review(const PuzzleFile& file) {
    const detail::review::Original original{file};
    const Solution<Row>& solution = original.result.solution;
    if (solution.refused()) return {"no world remains", {}, {}, {}, false, solution.message()};
    return in_words(original, findings_of(original));
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
