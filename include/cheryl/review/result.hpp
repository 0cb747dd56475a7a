// Solves a changed file, and compares what comes of it with the file as it is written.
#pragma once

#include <cheryl/load.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace cheryl::detail::review {

struct Result {
    Solution<Row> solution;
    std::vector<Index> failed_checks;  // each by the offset of its line, in order
};

inline Result result_of(const PuzzleFile& file) {
    Result result{solve(file), {}};
    std::vector<Index>& failed = result.failed_checks;
    for (const Index step : inside(result.solution).failed_checks)
        failed.push_back(inside(file)->program.steps[step].source.begin);
    std::ranges::sort(failed);
    failed.erase(std::unique(failed.begin(), failed.end()), failed.end());
    return result;
}

/// Rows of two tables are equal if their values are. This orders them so.
struct ByValue {
    Index fields;

    bool operator()(const Row& one, const Row& other) const {
        for (Index i = 0; i < fields; ++i) {
            const Row::Value a = one[i];
            const Row::Value b = other[i];
            if (a != b) return a.number != b.number ? a.number < b.number : a.word < b.word;
        }
        return false;
    }
};

/// The survivors of one result that the other lacks.
inline std::vector<Row> only_in(const Result& one, const Result& other, ByValue before) {
    const auto sorted = [&](std::vector<Row> rows) {
        if (!std::is_sorted(rows.begin(), rows.end(), before))
            std::sort(rows.begin(), rows.end(), before);
        return rows;
    };
    const std::vector<Row> all = sorted(one.solution.survivors());
    const std::vector<Row> shared = sorted(other.solution.survivors());
    std::vector<Row> rest;
    std::set_difference(all.begin(), all.end(), shared.begin(), shared.end(),
                        std::back_inserter(rest), before);
    return rest;
}

/// The file under review.
class Original {
public:
    explicit Original(const PuzzleFile& reviewed)
        : file{*inside(reviewed)}, result{result_of(reviewed)} {}

    /// Whether the survivors, the rounds or the verdict of any check is not as it was.
    [[nodiscard]] bool differs_from(const Result& other) const {
        const Solution<Row>& a = result.solution;
        const Solution<Row>& b = other.solution;
        return a.rounds() != b.rounds() || a.endless() != b.endless() ||
               result.failed_checks != other.failed_checks ||
               a.survivors().size() != b.survivors().size() ||
               !only_in(result, other, order()).empty();
    }

    [[nodiscard]] ByValue order() const { return {file.recipe.shown_fields()}; }
    [[nodiscard]] std::string_view text() const { return file.text(); }

    /// The result of a changed form, or why it has none.
    [[nodiscard]] Loaded<Result> solved(meaning::PlainForm plain,
                                        logic::Allowance for_search = {}) const {
        LoadOptions options = file.options;
        options.to_explain = false;
        const auto other =
            std::make_shared<LoadedFile>(LoadedFile{file.name, options, std::move(plain)});
        if (const auto error = other->prepare(for_search)) return *error;
        Result found = result_of(PuzzleFile{other});
        if (found.solution.refused()) return found.solution.cause();
        return found;
    }

    /// Whether a changed form has a table that takes at most so much work, in a search's units.
    [[nodiscard]] bool can_afford(const meaning::PlainForm& plain, std::uint64_t work) const {
        constexpr std::uint64_t per_step_of_listing = 4;
        constexpr std::uint64_t per_world_in_a_pass = 25;
        const recipe::Recipe recipe = meaning::expand(plain);
        if (!recipe.ok()) return false;
        if (recipe.is_search()) return true;  // which counts its own work
        recipe::RowLister::State lister;
        recipe::RowLister::count(recipe, lister, work / per_step_of_listing);
        return lister.done && per_world_in_a_pass * lister.worlds * file.program.ops.size() <= work;
    }

    const LoadedFile& file;
    Result result;
};

}  // namespace cheryl::detail::review
