// A puzzle file, read at run time. docs/run-time.md describes this.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/english/resembles.hpp>
#include <cheryl/meaning/expand.hpp>
#include <cheryl/meaning/only_answer.hpp>
#include <cheryl/meaning/read.hpp>
#include <cheryl/meaning/restate.hpp>
#include <cheryl/meaning/warnings.hpp>
#include <cheryl/recipe/cell_finder.hpp>
#include <cheryl/recipe/row_lister.hpp>
#include <cheryl/recipe/rows.hpp>
#include <cheryl/remark.hpp>
#include <cheryl/solve.hpp>

#include <cstddef>
#include <cstdint>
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
    meaning::PlainForm plain;
    recipe::Recipe recipe = meaning::expand(plain);
    logic::Program program{};
    std::optional<logic::Run> run{};  // if loading took one, for a loop or a change
    Block<recipe::Number> values{};
    Index size = 0;

    table::Reached<recipe::Number> reached{};  // in place of the values, in a search

    // These two are kept only if a field changes.
    std::vector<Index> survivors{};
    std::vector<recipe::Number> ended{};  // their present values

    [[nodiscard]] std::string_view text() const { return recipe.words(recipe.source); }

    [[nodiscard]] recipe::Rows rows() const {
        return recipe.is_search() ? recipe::Rows{recipe, reached}
                                  : recipe::Rows{recipe, values.get(), size};
    }

    [[nodiscard]] Remark remark(Range source, std::string_view message) const {
        return Remark::at(text(), source.begin, source.size(), message);
    }

    /// Lists the worlds and lowers the dialogue.
    std::optional<Remark> prepare(logic::Allowance for_search = {}) {
        if (!recipe.ok()) return remark(recipe.error.source, recipe.words(recipe.error.message));
        recipe::RowLister::State counted;
        if (!recipe.is_search()) recipe::RowLister::count(recipe, counted);
        if (counted.refusal.cause.size() > 0)
            return remark(counted.refusal.source, std::string_view{counted.refusal.cause});
        size = counted.worlds;
        std::optional<Remark> error;
        const auto rows_for = [&](const logic::Program& lowered) -> std::optional<recipe::Rows> {
            if (recipe.is_search()) {
                reached = logic::reach_for(lowered, recipe::CellFinder{recipe}, for_search);
                size = reached.usable();
            }
            error = past_memory(lowered, logic::Keep::survivors);
            if (error) return std::nullopt;
            if (!values && !recipe.is_search()) list_worlds();
            return rows();
        };
        logic::Settled settled = logic::settle(recipe, rows_for, options.progress);
        program = std::move(settled.program);
        run = std::move(settled.run);
        if (!error && options.to_explain) error = past_memory(program, logic::Keep::all);
        if (!error && !recipe.variables.empty() && program.ending != logic::Ending::too_long)
            keep_survivors();
        return error;
    }

    void list_worlds() {
        values = allocate<recipe::Number>(std::size_t{size} * recipe.fields.size());
        recipe::RowLister::State lister{};
        recipe::RowLister::write(recipe, lister, values.get());
    }

    /// A `Row` lasts as long as the file does, so it is the file that holds changed ones.
    void keep_survivors() {
        if (!run) run.emplace(program, rows(), logic::Keep::survivors, options.progress);
        const logic::Trace trace = run->trace(program);
        const table::Column left = trace.columns[program.answers_left];
        survivors.assign(left.at, left.at + left.size);
        ended.resize(std::size_t{left.size} * recipe.fields.size());
        rows().copy(left, trace.present(trace.last_moment()), ended.data());
    }

    /// An error, if to run a program could take more memory than the limit.
    [[nodiscard]] std::optional<Remark> past_memory(const logic::Program& lowered,
                                                    logic::Keep keep) const {
        const std::uint64_t table_bytes =
            std::uint64_t{size} * recipe.fields.size() * sizeof(recipe::Number);
        const std::uint64_t tables = recipe.variables.empty() ? 1 : 2;  // `values`, and `ended`
        const std::uint64_t bytes = logic::bytes_to_run(lowered, size, keep) + tables * table_bytes;
        if (bytes <= recipe::limit::memory) return std::nullopt;
        return remark(recipe.last_world_line,
                      String::of(keep == logic::Keep::all ? "explaining " : "solving ", size,
                                 " worlds could take ", bytes >> 20,
                                 " MiB, more than the limit of ", recipe::limit::memory >> 20,
                                 " MiB", recipe::limit::advice_for(recipe.agents.size()))
                          .view());
    }
};

}  // namespace detail

/// It is cheap to copy. Its `Row`s are good for as long as it, or a solution of it, lives.
class PuzzleFile {
public:
    static constexpr std::size_t most_bytes = detail::recipe::limit::file_bytes;

    /// Whether a text means to be a puzzle, and not some other list. It need not be a correct one.
    static bool resembles(std::string_view text, std::string_view name = "") {
        return detail::english::resembles_puzzle(text, name.ends_with(".puzzle"));
    }

    explicit PuzzleFile(std::shared_ptr<const detail::LoadedFile> file) : it_{std::move(file)} {}

    [[nodiscard]] std::string_view name() const { return it_->name; }
    [[nodiscard]] std::string_view text() const { return it_->text(); }
    [[nodiscard]] std::string_view title() const { return it_->recipe.words(it_->recipe.title); }

    /// The fact on its `Search` line, or nothing.
    [[nodiscard]] std::string_view searched() const {
        return it_->recipe.words(it_->recipe.searched);
    }

    /// Whether a world is a date and nothing more.
    [[nodiscard]] bool is_dates() const { return it_->recipe.is_dates(); }

    /// Each field's name, at the place where the file introduces it.
    [[nodiscard]] std::vector<Remark> fields() const {
        std::vector<Remark> names;
        for (detail::Index i = 0; i < it_->recipe.shown_fields(); ++i) {
            const detail::Range spelling = it_->recipe.fields[i].name;
            names.push_back(it_->remark(spelling, it_->recipe.words(spelling)));
        }
        return names;
    }

    [[nodiscard]] std::vector<Remark> warnings() const {
        std::vector<Remark> all;
        const auto found = detail::meaning::warnings(it_->plain, it_->recipe, it_->program.checks);
        for (const auto& it : found) all.push_back(it_->remark(it.source, it.message.view()));
        return all;
    }

    /// "July 16", or "x = 4, y = 13": what `find` reads.
    static std::string describe(const Row& row) {
        return std::string{detail::recipe::Rows::in_full(row).view()};
    }

    /// The worlds that some words fit: "August 17", "(4, 13)", or a plain fact such as "x = 5".
    /// Where fields change, it gives those that began so and the survivors that ended so, all as
    /// they began. With `outside_search`, it gives instead those that are not searched, but that
    /// the agents weigh.
    [[nodiscard]] Loaded<std::vector<Row>> find(std::string_view words,
                                                bool outside_search = false) const {
        const detail::recipe::Recipe asked =
            expand(detail::meaning::with_only_answer(it_->plain, words));
        if (!asked.ok()) return Remark{std::string{asked.words(asked.error.message)}};
        detail::recipe::AnswerIndex answer{asked};
        const detail::recipe::Rows rows = it_->rows();
        std::vector<Row> found;
        if (outside_search && searched().empty()) return found;
        std::size_t survivor = 0;  // the next of `survivors`, which are in the order of the rows
        for (detail::Index i = 0; i < rows.size(); ++i) {
            bool ended_so = false;
            if (survivor < it_->survivors.size() && it_->survivors[survivor] == i) {
                ended_so = answer.admits(&it_->ended[survivor * rows.width()], rows.values(i));
                ++survivor;
            }
            const bool fits = ended_so || answer.admits(rows.values(i));
            if (fits && rows.is_shown(i) != outside_search) found.push_back(rows.world(i));
        }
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
        detail::LoadedFile{std::string{name}, std::move(options), detail::meaning::read(text)});
    if (const auto error = file->prepare()) return *error;
    return PuzzleFile{file};
}

/// The same puzzle with nothing left implicit, line for line. The text is read back, and an error
/// takes its place unless it restates to itself.
inline Loaded<std::string> restate(const PuzzleFile& file) {
    namespace meaning = detail::meaning;
    const std::string text{meaning::restated(inside(file)->plain).view()};
    const meaning::PlainForm again = meaning::read(text);
    const meaning::Recipe recipe = meaning::expand(again);
    std::size_t offset = recipe.error.source.begin;
    std::string cause{recipe.words(recipe.error.message)};
    if (recipe.ok()) {
        const std::string twice{meaning::restated(again).view()};
        if (twice == text) return text;
        offset = 0;
        while (offset < twice.size() && text[offset] == twice[offset]) ++offset;
        cause = "the plain words for it would be read in another way";
    }
    // The two texts have the same lines.
    const std::size_t line = Remark::at(text, offset, 0, "").line;
    Remark error{"this line cannot be restated: " + cause, line, 1};
    for (const auto lines = detail::english::split_lines(file.text()); const auto& it : lines)
        if (Remark place = inside(file)->remark(it.content, error.message); place.line == line)
            return place;
    return error;
}

/// It throws nothing of its own: a file that divides by zero gives a solution that is `refused()`.
inline Solution<Row> solve(const PuzzleFile& file) {
    const auto& it = inside(file);
    detail::Solved<Row> solved{{it, &it->program}, it->run, it->rows(), it->options.progress};
    for (detail::Index i = 0; i < solved.places.size(); ++i)
        solved.survivors.push_back(it->rows().copied(it->ended.data(), i));
    solved.keep(it->rows(), it, it->options.progress);
    return Solution<Row>{std::move(solved)};
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
