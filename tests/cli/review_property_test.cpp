// Each finding of a review, on random files, is checked by editing the text and solving that. Each
// edit that changes the result must also have been found.
#include <cheryl/review.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "review_drafts.hpp"

// A new kind of change or note has no case below, and so does not compile until it is checked.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"

namespace review_property {

namespace review = cheryl::detail::review;
using drafts::Draft;
using review::Change;
using review::Note;
using Lines = std::vector<std::string>;
using Raises = std::map<std::size_t, std::int64_t>;  // by the place of each line

bool contains(const std::string& text, const char* words) {
    return text.find(words) != std::string::npos;
}

cheryl::Loaded<cheryl::PuzzleFile> loaded(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return cheryl::load(text);
}

std::set<std::string> survivors_of(const cheryl::Solution<cheryl::Row>& solution) {
    std::set<std::string> all;
    for (const cheryl::Row& row : solution.survivors())
        all.insert(cheryl::PuzzleFile::describe(row));
    return all;
}

struct Outcome {
    bool solved = false;
    std::set<std::string> survivors{};
    std::optional<std::size_t> rounds{};
    bool endless = false;
    std::set<std::string> failed_checks{};

    bool operator==(const Outcome&) const = default;
};

/// To find which checks fail, it solves the file with each of them alone.
Outcome outcome_of(const Lines& lines) {
    const auto file = loaded(lines);
    if (!file) return {};
    const auto solution = solve(*file);
    if (solution.refused()) return {};
    Outcome it{true, survivors_of(solution), solution.rounds(), solution.endless()};
    if (solution.outcome() != cheryl::Outcome::check_failed) return it;
    for (const std::string& check : std::set<std::string>(lines.begin(), lines.end())) {
        if (!check.starts_with("Check")) continue;
        Lines alone = lines;
        std::erase_if(alone, [](const std::string& line) { return line.starts_with("Check"); });
        alone.push_back(check);
        if (solve(*loaded(alone)).outcome() == cheryl::Outcome::check_failed)
            it.failed_checks.insert(replaced(check, "Everyone", "Anyone"));  // as it was written
    }
    return it;
}

Lines lines_of(const Draft& draft) {
    Lines all;
    for (const drafts::Line& line : draft.lines) all.push_back(line.filled(line.text));
    return all;
}

/// Edits a file as a setter would. An edit that does not apply gives no lines.
class Editor {
public:
    /// A line is heard in another way in the restated text, where no later line leans on it.
    Editor(const Draft& draft, const cheryl::PuzzleFile& file) : draft_{draft} {
        std::istringstream restated{*restate(file)};
        for (std::string line; std::getline(restated, line);) explicit_.push_back(line);
        // An outcome names checks by their words.
        for (std::size_t at = 0; at < explicit_.size(); ++at)
            if (draft.lines[at].has("Check:")) explicit_[at] = draft.lines[at].text;
    }

    [[nodiscard]] Lines edited(Change::Kind kind, std::size_t at, const Raises& raises = {}) const {
        const std::string& line = explicit_[at];
        const std::string speaker = speaker_of(at);
        switch (kind) {
            case Change::Kind::split: return split(at);
            case Change::Kind::one_breath:
                if (speaker.empty() || contains(line, "Meanwhile") ||
                    speaker != speaker_of(at - 1) ||
                    line.starts_with(' ') != explicit_[at - 1].starts_with(' '))
                    return {};
                return with(explicit_, at,
                            replaced(line, speaker + ':', "Meanwhile " + speaker + ':'));
            case Change::Kind::recent_past:
                if (!contains(line, "at first") || at == draft_.first_step) return {};
                return with(explicit_, at, replaced(line, "at first", "before the last step"));
            case Change::Kind::merely_true:
                if (speaker.empty()) return {};
                if (draft_.is_crowd) return contains(line, "know") ? Lines{} : refused();
                return with(explicit_, at, replaced(line, speaker + ':', "Narrator:"));
            case Change::Kind::second_reading:
                if (draft_.has_most_warnings) return {};
                return with(lines_of(draft_), at, draft_.lines[at].second);
            case Change::Kind::bound_removed: return unbounded(raises, "x <= 12 and y <= 12");
            case Change::Kind::bound_hidden: return unbounded(raises, within(raises));
            case Change::Kind::bound_raised: return raised(raises);
        }
        return {};
    }

    [[nodiscard]] Lines without(std::size_t at) const {
        Lines all = lines_of(draft_);
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(at));
        return all;
    }

private:
    /// For a reading that no file can state.
    static Lines refused() { return {"?"}; }

    static Lines with(Lines all, std::size_t at, const std::string& line) {
        if (line.empty()) return {};
        all[at] = line;
        return all;
    }

    [[nodiscard]] std::string speaker_of(std::size_t at) const {
        for (const std::string name : {"Ann", "Ben", "Everyone"})
            if (contains(explicit_[at], (name + ':').c_str())) return name;
        return "";
    }

    [[nodiscard]] Lines split(std::size_t at) const {
        const bool is_joined =
            at + 1 < explicit_.size() && contains(explicit_[at + 1], "Meanwhile");
        if (is_joined && !draft_.lines[at].split.empty()) return refused();
        return with(explicit_, at, draft_.lines[at].split);
    }

    [[nodiscard]] Lines raised(const Raises& raises) const {
        Lines all = lines_of(draft_);
        for (const auto& [at, by] : raises)
            all[at] = draft_.lines[at].filled(draft_.lines[at].text, by);
        return all;
    }

    [[nodiscard]] std::string within(const Raises& raises) const {
        std::string fact = "1 = 1";
        for (const auto& [at, by] : raises)
            fact += " and " + draft_.lines[at].filled(draft_.lines[at].within, by);
        return fact;
    }

    [[nodiscard]] Lines unbounded(const Raises& raises, const std::string& searched) const {
        Lines all = lines_of(draft_);
        bool is_endless = false;
        for (const auto& entry : raises) {
            all[entry.first] = draft_.lines[entry.first].unbounded;
            is_endless = is_endless || contains(all[entry.first], "upward");
        }
        if (is_endless) all[draft_.first_clue].insert(0, "Search: " + searched + ".\n");
        return all;
    }

    const Draft& draft_;
    Lines explicit_;
};

using Tally = std::map<std::string, int>;

class Audit {
public:
    Audit(const Draft& draft, const cheryl::PuzzleFile& file, Tally& seen)
        : draft_{draft}, original_{file}, editor_{draft, file}, seen_{seen} {}

    void run() const {
        for (const review::Reading& it : found_.readings) check(it);
        for (const Note& it : found_.notes) check(it);
        const std::size_t last = std::min(draft_.lines.size(), first_skipped());
        for (std::size_t at = draft_.first_step; at < last; ++at) check_none_missed(at);
        check_no_bound_missed();
        for (std::size_t at = 0; at < draft_.lines.size(); ++at) {
            const drafts::Line& line = draft_.lines[at];
            EXPECT_EQ(has_note(Note::Kind::search_only, at), line.has("Search:"));
            EXPECT_EQ(has_note(Note::Kind::lines_skipped, at), at == first_skipped());
            EXPECT_EQ(has_note(Note::Kind::warning_not_tried, at),
                      line.hinted && !draft_.has_most_warnings);
        }
        const cheryl::Review words = in_words(original_, found_);
        const bool is_earned =
            found_.readings.empty() && std::ranges::all_of(found_.notes, [](const Note& it) {
                return it.kind == Note::Kind::not_needed;
            });
        EXPECT_EQ(contains(words.verdict, "No other reading"), is_earned);
        if (!is_earned) return;
        ++seen_["all clear"];
        check_no_limit_missed();
    }

private:
    [[nodiscard]] std::size_t first_skipped() const {
        return draft_.first_clue + review::most_lines;
    }

    [[nodiscard]] std::size_t place_of(cheryl::detail::Range line) const {
        return original_.file.remark(line, "").line - 1;
    }

    [[nodiscard]] Lines edited(const Change& change) const {
        Raises raises;
        for (const auto& bound : change.bounds) raises[place_of(bound.line)] = bound.raised_by;
        return editor_.edited(change.kind, place_of(change.line), raises);
    }

    [[nodiscard]] bool has_note(Note::Kind kind, std::size_t at) const {
        return std::ranges::any_of(found_.notes, [&](const Note& it) {
            return it.kind == kind && place_of(it.change.line) == at;
        });
    }

    template <class Finding>
    [[nodiscard]] bool has(const std::vector<Finding>& all, Change::Kind kind,
                           std::size_t at) const {
        return std::ranges::any_of(all, [&](const Finding& it) {
            return it.change.kind == kind && place_of(it.change.line) == at;
        });
    }

    void check(const review::Reading& it) const {
        SCOPED_TRACE(std::string{reading_text(original_, it.change).view()});
        ++seen_[std::string{name_of(it.change.kind)}];
        const Outcome other = outcome_of(edited(it.change));
        EXPECT_TRUE(other.solved && other != written_);
        EXPECT_EQ(other.survivors, survivors_of(it.result.solution));
        EXPECT_EQ(other.rounds, it.result.solution.rounds());
        std::set<std::string> failed;
        for (const auto offset : it.result.failed_checks)
            failed.insert(draft_.lines[place_of({offset, offset})].text);
        EXPECT_EQ(other.failed_checks, failed);
        if (other.survivors == written_.survivors && other.rounds == written_.rounds)
            ++seen_["only a check"];
        // Where a bound is removed, the editor writes a Search of its own, so the counts differ.
        if (other.solved && it.change.kind != Change::Kind::bound_removed) {
            EXPECT_EQ(solve(*loaded(edited(it.change))).counts(), it.result.solution.counts());
        }
        if (it.change.bounds.empty()) return;
        if (it.change.bounds.back().line.begin != it.change.bounds[0].line.begin)
            ++seen_["several bounds"];
        for (const auto& bound : it.change.bounds)
            EXPECT_TRUE(bound.raised_by > 0 || it.change.kind != Change::Kind::bound_raised);
    }

    void check(const Note& it) const {
        SCOPED_TRACE(std::string{note_text(original_, it).view()});
        ++seen_[std::string{name_of(it.kind)}];
        const std::size_t at = place_of(it.change.line);
        switch (it.kind) {
            case Note::Kind::not_needed:
                EXPECT_EQ(outcome_of(editor_.without(at)), written_);
                EXPECT_FALSE(written_.survivors.empty());
                break;
            case Note::Kind::limit_not_tried:
                EXPECT_FALSE(draft_.lines[at].unlimited.empty());
                break;
            case Note::Kind::not_tried:
                EXPECT_FALSE(edited(it.change).empty() || outcome_of(edited(it.change)).solved);
                break;
            case Note::Kind::tried_in_part:
                EXPECT_EQ(outcome_of(edited(it.change)), written_);
                break;
            case Note::Kind::warning_not_tried: EXPECT_TRUE(draft_.lines[at].hinted); break;
            case Note::Kind::search_only: EXPECT_TRUE(draft_.lines[at].has("Search:")); break;
            case Note::Kind::lines_skipped: EXPECT_EQ(at, first_skipped()); break;
            case Note::Kind::warnings_skipped: EXPECT_TRUE(draft_.has_most_warnings); break;
        }
    }

    void check_none_missed(std::size_t at) const {
        if (draft_.lines[at].has("Repeat")) return;
        SCOPED_TRACE(draft_.lines[at].text);
        using enum Change::Kind;
        for (const auto kind : {split, one_breath, recent_past, merely_true, second_reading}) {
            const Lines lines = editor_.edited(kind, at);
            if (lines.empty() || has(found_.readings, kind, at)) continue;
            const Outcome other = outcome_of(lines);
            EXPECT_TRUE(other.solved ? other == written_ : has_note(Note::Kind::not_tried, at))
                << name_of(kind);
        }
        EXPECT_TRUE(draft_.lines[at].has("Check:") || has_note(Note::Kind::not_needed, at) ||
                    has_note(Note::Kind::limit_not_tried, at) || written_.survivors.empty() ||
                    outcome_of(editor_.without(at)) != written_);
    }

    /// Where nothing is said of bounds, the result must not change without any one, or without all.
    void check_no_bound_missed() const {
        const auto is_of_bounds = [](const auto& it) { return !it.change.bounds.empty(); };
        if (std::ranges::any_of(found_.readings, is_of_bounds)) return;
        const bool is_noted = std::ranges::any_of(found_.notes, is_of_bounds);
        const auto check_without = [&](const Raises& lines) {
            const auto kind = is_noted ? Change::Kind::bound_hidden : Change::Kind::bound_removed;
            const Outcome other = outcome_of(editor_.edited(kind, 0, lines));
            EXPECT_TRUE(other == written_ || (is_noted && !other.solved));
            ++seen_["harmless bound"];
        };
        Raises all;
        for (std::size_t at = 0; at < draft_.lines.size(); ++at) {
            if (!draft_.lines[at].has_bound()) continue;
            check_without({{at, 0}});
            all[at] = 0;
        }
        if (all.size() > 1) check_without(all);
    }

    /// After an all-clear, the result must stay if every limit goes and every bound is raised.
    void check_no_limit_missed() const {
        Lines wider;
        for (const drafts::Line& line : draft_.lines)
            wider.push_back(line.unlimited.empty() ? line.filled(line.text, 3) : line.unlimited);
        EXPECT_EQ(outcome_of(wider), written_);
    }

    const Draft& draft_;
    review::Original original_;
    Editor editor_;
    Tally& seen_;
    Outcome written_ = outcome_of(lines_of(draft_));
    review::Findings found_ = findings_of(original_, {20'000'000, 5'000'000, 1});
};

TEST(Review, AgreesWithEditedFiles) {
    Tally seen;
    for (unsigned seed = 0; seed < 640 && !HasFailure(); ++seed) {
        const Draft draft = drafts::Drafter{seed}.run();
        const auto file = loaded(lines_of(draft));
        if (!file || solve(*file).refused()) continue;
        SCOPED_TRACE("seed " + std::to_string(seed) + '\n' + std::string{file->text()});
        Audit{draft, *file, seen}.run();
    }
    for (const char* kind : {"split",
                             "one_breath",
                             "recent_past",
                             "merely_true",
                             "second_reading",
                             "bound_removed",
                             "bound_hidden",
                             "bound_raised",
                             "not_needed",
                             "not_tried",
                             "tried_in_part",
                             "limit_not_tried",
                             "warning_not_tried",
                             "search_only",
                             "lines_skipped",
                             "warnings_skipped",
                             "all clear",
                             "only a check",
                             "several bounds",
                             "harmless bound"})
        EXPECT_GE(seen[kind], 4) << kind;
}

}  // namespace review_property

#pragma GCC diagnostic pop
