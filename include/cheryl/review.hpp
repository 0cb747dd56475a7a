// Other readings of a puzzle file, solved. docs/command-line.md lists them.
#pragma once

#include <cheryl/load.hpp>
#include <cheryl/meaning/applies.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cheryl {

struct Review {
    /// Another way to take a line, which leaves other survivors.
    struct Reading {
        Remark how;
        std::string answer;  // in words
        Solution<Row> solution;
    };

    std::string answer;  // of the file as it is written
    std::vector<Reading> readings;
    std::vector<Remark> notes;  // lines that the answer does not need, and what was not tried
};

namespace detail {

class Reviewer {
public:
    explicit Reviewer(const PuzzleFile& reviewed)
        : file_{*inside(reviewed)}, base_{solve(reviewed)} {}

    Review run() && {
        constexpr Index most_lines = 200;
        const List<meaning::Statement>& lines = file_.plain.statements;
        for (Index line = 0; line < lines.size() && line < most_lines && !base_.refused(); ++line)
            read_otherwise(line);
        if (lines.size() > most_lines)
            review_.notes.push_back(file_.remark(lines[most_lines].source,
                                                 "this line and those after it were not reviewed"));
        if (!base_.refused()) lift_bounds();
        review_.answer = in_words(base_);
        return std::move(review_);
    }

private:
    using Kind = meaning::Variation::Kind;

    void read_otherwise(Index line) {
        const meaning::Statement& it = file_.plain.statements[line];
        const auto compare = [&](Kind kind, const char* how) {
            if (meaning::applies(file_.plain, {kind, line}))
                report(solved({kind, line}), it.source, how);
        };
        compare(Kind::split, "if this speech is heard as several announcements, one after another");
        compare(Kind::one_breath, "if this is said in the same breath as the line before");
        compare(Kind::recent_past,
                "if the past here means just before the last step, and not the start");
        compare(Kind::merely_true, "if this is merely true, and not known to its speaker");
        if (!meaning::applies(file_.plain, {Kind::dropped, line})) return;
        if (const auto other = solved({Kind::dropped, line});
            other && is_same(*other) && other->proven() == base_.proven())
            review_.notes.push_back(file_.remark(it.source, "the answer does not need this line"));
    }

    /// Each line's bound by itself and, if none of those matters, all of them together.
    void lift_bounds() {
        std::vector<Range> lines;
        for (const recipe::Recipe::Rule& rule : file_.plain.recipe.rules)
            if (meaning::is_cut_off(file_.plain, rule) &&
                (lines.empty() || lines.back().begin != rule.source.begin))
                lines.push_back(rule.source);
        const std::size_t before = review_.readings.size();
        for (const Range line : lines) lift(line, line.begin, "this upper bound");
        if (lines.size() > 1 && review_.readings.size() == before)
            lift(lines[0], absent, "all the upper bounds");
    }

    void lift(Range line, Index which, const std::string& bound) {
        if (const auto other = solved({Kind::unbounded, which}))
            return report(other, line,
                          "the answer rests on " + bound +
                              ", which the agents know; without it, in the same range");
        if (const auto other = solved({Kind::doubled_bound, which}))
            return report(other, line, "the answer rests on " + bound + "; with it doubled");
        review_.notes.push_back(file_.remark(
            line, bound + " could be neither taken away nor doubled within the limits"));
    }

    [[nodiscard]] std::optional<Solution<Row>> solved(meaning::Variation variation) const {
        LoadOptions options = file_.options;
        options.to_explain = false;
        const auto other = std::make_shared<LoadedFile>(
            LoadedFile{file_.name, options, file_.plain, meaning::expand(file_.plain, variation)});
        if (other->prepare()) return std::nullopt;
        Solution<Row> solution = solve(PuzzleFile{other});
        return solution.refused() ? std::nullopt : std::optional{std::move(solution)};
    }

    [[nodiscard]] bool is_same(const Solution<Row>& other) const {
        const auto same_values = [fields = file_.recipe.shown_fields()](const Row& a,
                                                                        const Row& b) {
            for (Index i = 0; i < fields; ++i)
                if (a[i] != b[i]) return false;
            return true;
        };
        return other.rounds() == base_.rounds() &&
               (base_.survivors().size() > 2000
                    ? std::ranges::equal(other.survivors(), base_.survivors(), same_values)
                    : std::is_permutation(other.survivors().begin(), other.survivors().end(),
                                          base_.survivors().begin(), base_.survivors().end(),
                                          same_values));
    }

    [[nodiscard]] std::string in_words(const Solution<Row>& solution) const {
        const std::vector<Row>& left = solution.survivors();
        std::string text = left.empty()       ? "no world remains"
                           : left.size() == 1 ? "the answer is "
                                              : std::to_string(left.size()) + " worlds remain: ";
        for (std::size_t i = 0; i < left.size() && i < named_in_a_sentence; ++i)
            text.append(i > 0 ? "; " : "").append(recipe::Rows::in_full(left[i]).view());
        if (left.size() > named_in_a_sentence) text += "; ...";
        if (const auto rounds = solution.rounds())
            text += ", after " + std::to_string(*rounds) + " rounds";
        return solution.endless() ? text + ", and it never ends" : text;
    }

    void report(const std::optional<Solution<Row>>& other, Range line, const std::string& how) {
        if (!other || is_same(*other)) return;
        const auto is_later = [&](const auto& it) { return it.how.offset > line.begin; };
        review_.readings.insert(std::ranges::find_if(review_.readings, is_later),
                                {file_.remark(line, how), in_words(*other), *other});
    }

    const LoadedFile& file_;
    Solution<Row> base_;
    Review review_;
};

}  // namespace detail

inline Review review(const PuzzleFile& file) { return detail::Reviewer{file}.run(); }

}  // namespace cheryl
