// A puzzle file, read at run time. docs/run-time.md describes this.
#pragma once

#include <cheryl/file/census.hpp>
#include <cheryl/file/expand.hpp>
#include <cheryl/file/rows.hpp>
#include <cheryl/file/sniff.hpp>
#include <cheryl/file/space.hpp>
#include <cheryl/remark.hpp>
#include <cheryl/solve.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheryl {

/// A value, or else the error that there was in its place.
template <class T>
class Loaded {
public:
    Loaded(T value) : value_{std::move(value)} {}
    Loaded(Remark error) : error_{std::move(error)} {}

    explicit operator bool() const { return value_.has_value(); }
    const T& operator*() const { return *value_; }  // NOLINT(bugprone-unchecked-optional-access)
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Remark& error() const { return error_; }

private:
    std::optional<T> value_;
    Remark error_;
};

struct LoadOptions {
    /// Refuse a file that would take too much memory to explain, and not only to solve.
    bool to_explain = false;

    /// Told how much of each long task is done, from 0 to 1, for as long as the file is in use.
    std::function<void(double)> progress{};
};

namespace detail {

struct LoadedFile {
    std::string name;
    LoadOptions options;
    file::Tree tree;
    file::Sheet sheet = file::expand(tree);
    logic::Program program{};
    Block<file::Number> values{};
    Index size = 0;

    table::Reached<file::Number> reached{};  // in place of the values, in a search

    [[nodiscard]] file::Rows rows() const {
        return sheet.is_search() ? file::Rows{sheet, reached}
                                 : file::Rows{sheet, values.get(), size};
    }

    [[nodiscard]] Remark remark(Range source, std::string_view message) const {
        return Remark::at(sheet.words(sheet.source), source.begin, source.size(), message);
    }

    /// Lists the worlds and lowers the dialogue.
    std::optional<Remark> prepare() {
        if (!sheet.ok()) return remark(sheet.error.source, sheet.words(sheet.error.message));
        file::Census::State census;
        if (!sheet.is_search()) file::Census::count(sheet, census);
        if (census.refusal.cause.size() > 0)
            return remark(census.refusal.source, std::string_view{census.refusal.cause});
        size = census.worlds;
        std::optional<Remark> error;
        const auto rows_for = [&](const logic::Program& lowered) -> std::optional<file::Rows> {
            if (sheet.is_search()) {
                reached = logic::reach_for(lowered, file::Space{sheet});
                size = reached.usable();
            }
            if ((error = past_memory(lowered, logic::Keep::survivors))) return std::nullopt;
            if (!values && !sheet.is_search()) {
                values = zeros<file::Number>(std::size_t{size} * sheet.fields.size());
                file::Census::write(sheet, census = {}, values.get());
            }
            return rows();
        };
        program = logic::settle(sheet, rows_for, options.progress);
        return error || !options.to_explain ? error : past_memory(program, logic::Keep::all);
    }

    [[nodiscard]] std::optional<Remark> past_memory(const logic::Program& lowered,
                                                    logic::Keep keep) const {
        const std::uint64_t bytes =
            logic::bytes_to_run(lowered, size, keep) +
            std::uint64_t{size} * sheet.fields.size() * sizeof(file::Number);
        if (bytes <= file::limit::memory) return std::nullopt;
        return remark(sheet.last_world_line,
                      String::of(keep == logic::Keep::all ? "explaining " : "solving ", size,
                                 " worlds could take ", bytes >> 20,
                                 " MiB, more than the limit of ", file::limit::memory >> 20, " MiB",
                                 file::limit::advice_for(sheet.agents.size()))
                          .view());
    }
};

}  // namespace detail

/// It is cheap to copy. Its `Row`s are good for as long as it, or a solution of it, lives.
class PuzzleFile {
public:
    static constexpr std::size_t most_bytes = detail::file::limit::file_bytes;

    /// Whether a text means to be a puzzle, and not some other list. It need not be a correct one.
    static bool resembles(std::string_view text, std::string_view name = "") {
        return detail::file::resembles_puzzle(text, name.ends_with(".puzzle"));
    }

    explicit PuzzleFile(std::shared_ptr<const detail::LoadedFile> file) : it_{std::move(file)} {}

    [[nodiscard]] std::string_view name() const { return it_->name; }
    [[nodiscard]] std::string_view text() const { return it_->sheet.words(it_->sheet.source); }
    [[nodiscard]] std::string_view title() const { return it_->sheet.words(it_->sheet.title); }

    /// The fact on its `Search` line, or nothing.
    [[nodiscard]] std::string_view searched() const {
        return it_->sheet.words(it_->sheet.searched);
    }

    /// Whether a world is a date and nothing more.
    [[nodiscard]] bool is_dates() const { return it_->sheet.is_dates(); }

    /// Each field's name, at the place where the file introduces it.
    [[nodiscard]] std::vector<Remark> fields() const {
        std::vector<Remark> names;
        for (detail::Index i = 0; i < it_->sheet.shown_fields(); ++i) {
            const detail::Range spelling = it_->sheet.fields[i].name;
            names.push_back(it_->remark(spelling, it_->sheet.words(spelling)));
        }
        return names;
    }

    [[nodiscard]] std::vector<Remark> warnings() const {
        std::vector<Remark> all;
        for (const auto& [source, message] : it_->sheet.warnings)
            all.push_back(it_->remark(source, it_->sheet.words(message)));
        return all;
    }

    /// "July 16", or "x = 4, y = 13": what `find` reads.
    static std::string describe(const Row& row) {
        return std::string{detail::file::Rows::in_full(row).view()};
    }

    /// The worlds that some words fit: "August 17", "(4, 13)", or a plain fact such as "x = 5".
    [[nodiscard]] Loaded<std::vector<Row>> find(std::string_view words) const {
        const detail::file::Sheet asked = expand(with_only_answer(it_->tree, words));
        if (!asked.ok()) return Remark{std::string{asked.words(asked.error.message)}};
        detail::file::AnswerIndex answer{asked};
        const detail::file::Rows rows = it_->rows();
        std::vector<Row> found;
        for (detail::Index i = 0; i < rows.size(); ++i)
            if (answer.admits(rows.values(i)) && rows.is_shown(i)) found.push_back(rows.world(i));
        return found;
    }

    /// For the library's own use.
    friend const std::shared_ptr<const detail::LoadedFile>& inside(const PuzzleFile& file) {
        return file.it_;
    }

private:
    std::shared_ptr<const detail::LoadedFile> it_;
};

/// Reads a puzzle file, and lists its worlds. It keeps its own copy of the text, which is UTF-8.
inline Loaded<PuzzleFile> load(std::string_view text, std::string_view name = "",
                               LoadOptions options = {}) {
    const auto file = std::make_shared<detail::LoadedFile>(
        detail::LoadedFile{std::string{name}, std::move(options), detail::file::parse_tree(text)});
    if (const auto error = file->prepare()) return *error;
    return PuzzleFile{file};
}

/// It throws nothing of its own: a file that divides by zero gives a solution that is `refused()`.
inline Solution<Row> solve(const PuzzleFile& file) {
    const auto& it = inside(file);
    detail::Solved<Row> solved{{it, &it->program}, it->rows(), it->options.progress};
    solved.keep(it->rows(), it, it->options.progress);
    return Solution<Row>{std::move(solved)};
}

}  // namespace cheryl
