// A puzzle file as the engine sees it: worlds, and clues that are known by number.
#pragma once

#include <cheryl/engine/diagnose.hpp>
#include <cheryl/engine/label.hpp>
#include <cheryl/file/row.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail {

/// "cheryl.puzzle:12:3", or "line 12, column 3" for text that has no name.
constexpr String place_text(std::string_view file, Place place) {
    if (file.empty()) return String::of("line ", place.line, ", column ", place.column);
    return String::of(file, ':', place.line, ':', place.column);
}

/// Starts a complaint with its place in the file.
constexpr void point_at(Complaint& complaint, const Sheet& sheet, std::string_view file,
                        Index offset) {
    const Place place = place_of(sheet.words({0, sheet.text.size()}), offset);
    const String text = place_text(file, place);
    complaint.sentence << text.view() << ": ";
    if (complaint.fault == Fault::bad_file || complaint.fault == Fault::wrong_answer)
        complaint.number = place.line;
}

class RowWords;

class Rows {
public:
    using World = Row;

    constexpr Rows(const Sheet& sheet, const Number* values, Index size, std::string_view file)
        : sheet_{&sheet}, values_{values}, width_{sheet.fields.size()}, size_{size}, file_{file} {}

    [[nodiscard]] constexpr const Sheet& sheet() const { return *sheet_; }
    [[nodiscard]] constexpr Index size() const { return size_; }
    [[nodiscard]] constexpr const Number* values(Index world) const {
        return values_ + world * width_;
    }
    [[nodiscard]] constexpr Row world(Index world) const { return {*sheet_, values(world)}; }
    [[nodiscard]] constexpr RowWords words() const;

    /// No two worlds are equal, so their numbers serve to compare them.
    [[nodiscard]] static constexpr Numbers worlds() { return {}; }

    /// Rows only point at their values, so a copy of them changes nothing.
    [[nodiscard]] constexpr Rows over(const Row* /*copy*/) const { return *this; }

    [[nodiscard]] constexpr Column label(Index clue, const auto& live, auto& out) const {
        Evaluator evaluator{*sheet_};
        Index troubled = absent;
        const auto read = [&, expr = sheet_->readings[clue]](Index world) {
            const Number value = evaluator.value(expr, values_ + world * width_);
            if (evaluator.troubled_expr != absent && troubled == absent) troubled = world;
            return value;
        };
        Column cells = detail::label<Number>(live, size_, Numbers{}, read, out);
        cells.first = troubled;
        return cells;
    }

    [[nodiscard]] constexpr bool fits(const Sheet::Answer& answer, Index world) const {
        for (Index i = answer.terms.begin; i < answer.terms.end; ++i)
            if (values(world)[sheet_->terms[i].field] != sheet_->terms[i].value) return false;
        return true;
    }

    /// Every line must fit some survivor, and every survivor some line.
    [[nodiscard]] constexpr Verdict judge_answers(const Trace& trace) const {
        const List<Sheet::Answer>& answers = sheet_->answers;
        const Column left = trace.survivors();
        if (answers.empty()) return judge_survivors(trace, worlds());
        if (answers[0].terms.empty())
            return {left.size == 0 ? Fault::none : Fault::wrong_answer, 0};
        if (left.size == 0) return {Fault::none_remains};
        for (Index line = 0; line < answers.size(); ++line) {
            Index i = 0;
            while (i < left.size && !fits(answers[line], left.at[i])) ++i;
            if (i == left.size) return {Fault::wrong_answer, line};
        }
        for (Index i = 0; i < left.size; ++i) {
            Index line = 0;
            while (line < answers.size() && !fits(answers[line], left.at[i])) ++line;
            if (line == answers.size()) return {Fault::wrong_answer, 0, left.at[i]};
        }
        return {};
    }

    /// Reads again the clue that a verdict says went wrong.
    [[nodiscard]] constexpr Evaluator retry(Verdict verdict) const {
        Evaluator evaluator{*sheet_};
        evaluator.value(sheet_->readings[verdict.culprit], values(verdict.world));
        return evaluator;
    }

    /// The place in the file that a verdict is about.
    [[nodiscard]] constexpr Range source_of(const Trace& trace, Verdict verdict) const {
        const Program& program = trace.program;
        if (verdict.fault == Fault::bad_file)
            return sheet_->exprs[retry(verdict).troubled_expr].source;
        if (verdict.fault == Fault::wrong_answer) return sheet_->answers[verdict.culprit].source;
        Index offset = program.steps.empty() ? sheet_->makers.back().source.begin
                                             : program.steps.back().offset;
        if (verdict.fault == Fault::check_fails)
            offset = program.steps[program.checks[verdict.culprit].step].offset;
        if (verdict.fault == Fault::none_remains)
            offset = program.step_of(program.moments[trace.emptied_at()].moves.begin).offset;
        return {offset, offset};
    }

    constexpr void locate(Complaint& complaint, const Trace& trace, Verdict verdict) const {
        point_at(complaint, *sheet_, file_, source_of(trace, verdict).begin);
    }

private:
    const Sheet* sheet_;
    const Number* values_;
    std::size_t width_;
    Index size_;
    std::string_view file_;
};

class RowWords final : public Words {
public:
    constexpr explicit RowWords(const Rows& rows) : rows_{rows}, sheet_{rows.sheet()} {}

    [[nodiscard]] constexpr String world(Index world) const override {
        return world_text(sheet_, rows_.values(world));
    }

    [[nodiscard]] constexpr String value(Index clue, Index world) const override {
        return value_text(sheet_, sheet_.exprs[sheet_.readings[clue]].type, read(clue, world));
    }

    [[nodiscard]] constexpr bool same(Index world, Index other) const override {
        return world == other;
    }

    [[nodiscard]] constexpr bool before(Index clue, Index world, Index other) const override {
        return read(clue, world) < read(clue, other);
    }

    [[nodiscard]] constexpr String fields() const override {
        if (sheet_.is_dates()) return {};
        return tuple_text(sheet_.fields.size(),
                          [&](Index i) { return sheet_.words(sheet_.fields[i].name); });
    }

    [[nodiscard]] constexpr String file_fault(const Trace& trace, Verdict verdict) const override {
        if (verdict.fault == Fault::bad_file)
            return trouble_text(sheet_, rows_.retry(verdict), rows_.values(verdict.world),
                                sheet_.fields.size());
        if (verdict.world != absent)
            return String::of("no answer fits ", world(verdict.world), "; ",
                              what_remains(trace, *this));
        return String::of("the answer is not ",
                          quoted(sheet_.words(sheet_.answers[verdict.culprit].source)), "; ",
                          what_remains(trace, *this));
    }

private:
    [[nodiscard]] constexpr Number read(Index clue, Index world) const {
        return Evaluator{sheet_}.value(sheet_.readings[clue], rows_.values(world));
    }

    const Rows& rows_;
    const Sheet& sheet_;
};

constexpr RowWords Rows::words() const { return RowWords{*this}; }

}  // namespace cheryl::detail
