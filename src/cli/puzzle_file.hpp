// A puzzle file or a bare table, read and solved at run time.
#pragma once

#include <cheryl/engine/run_time.hpp>
#include <cheryl/file/rows.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bare_table.hpp"
#include "console.hpp"

namespace cheryl::cli {

/// Whether a file means to be a puzzle, and not a bare table. It need not be a correct one.
bool is_puzzle_file(const Document& document);

/// Reads a bare table, and reports what it skipped.
BareTable read_table(const Document& document, const Console& console);

class SolvedFile {
public:
    /// Reports warnings, and throws a Refusal.
    SolvedFile(const Document& document, const Console& console, detail::Keep keep);
    SolvedFile(const SolvedFile&) = delete;
    SolvedFile& operator=(const SolvedFile&) = delete;
    ~SolvedFile() = default;

    [[nodiscard]] const detail::Sheet& sheet() const { return sheet_; }
    [[nodiscard]] detail::Rows rows() const { return {sheet_, values_.get(), size_, ""}; }
    [[nodiscard]] detail::Trace trace() const { return run_->trace(); }
    [[nodiscard]] detail::Verdict verdict() const { return verdict_; }
    [[nodiscard]] Status status() const {
        return verdict_.ok() ? Status::proven : Status::unproven;
    }

    /// The compiler's sentence, or nothing.
    [[nodiscard]] std::string fault() const;

    /// The line at an offset in the puzzle. A bare table has no such lines.
    [[nodiscard]] std::optional<Index> line_at(Index offset) const;

    /// The fields on which all survivors agree.
    [[nodiscard]] std::vector<Index> agreed_fields() const;

    /// The world that "August 17", "x = 4, y = 13" or "4, 13" names, or `absent`.
    [[nodiscard]] Index find(std::string_view world) const;

private:
    [[noreturn]] void refuse(std::string_view message, Range source) const;

    bool bare_;
    std::string text_;
    detail::Sheet sheet_;
    detail::Program program_;
    std::unique_ptr<detail::Number[]> values_;
    Index size_ = 0;
    std::unique_ptr<detail::Run> run_;
    detail::Verdict verdict_;
};

}  // namespace cheryl::cli
