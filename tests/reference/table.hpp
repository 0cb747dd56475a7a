// Any small puzzle, with every clue read in every world, for the reference to solve at run time.
#pragma once

#include <cheryl/load.hpp>

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <utility>
#include <vector>

#include "random_puzzle.hpp"

namespace reference {

namespace recipe = cheryl::detail::recipe;

using Numbers = std::vector<std::int64_t>;

class Table {
public:
    static constexpr Index most_worlds = 512;
    using Set = std::bitset<most_worlds>;
    using Row = Numbers;

    Index size = 0;
    std::vector<Set> answers;  // the worlds that, as they began, fit each stated answer

    // The engine's script has a few claims more than were written, such as "Ann knows that ..." for
    // what Ann says. Findings refer to them, and no step does.

    Table(Script script, const RandomPuzzle& puzzle)
        : size{puzzle.size}, script_{std::move(script)} {
        for (Index w = 0; w < size; ++w) {
            rows_.push_back({puzzle.table[w].a, puzzle.table[w].b, puzzle.table[w].c});
            weights_.push_back(1);
        }
        read_clues();
    }

    Table(Script script, const recipe::Recipe& file, std::vector<Numbers> rows)
        : size{static_cast<Index>(rows.size())},
          script_{std::move(script)},
          rows_{std::move(rows)},
          file_{&file} {
        for (Index w = 0; w < size; ++w)
            weights_.push_back(file.crowd == absent ? 1 : evaluate(file.headcount, rows_[w], w));
        read_clues();
        for (Index answer = 0; answer < file.stated.size(); ++answer)
            answers.push_back(
                set_of<Set>(size, [&](Index w) { return fits(answer, rows_[w], w); }));
    }

    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] Index weight(Index w) const { return static_cast<Index>(weights_[w]); }

    // Of worlds as they began.

    [[nodiscard]] const Row& row(Index w) const { return rows_[w]; }
    [[nodiscard]] std::int64_t field(Index number, Index w) const { return rows_[w][number]; }
    [[nodiscard]] std::int64_t value(Index clue, Index w) const { return values_[clue][w]; }
    [[nodiscard]] const Set& agreeing(Index clue, Index w) const { return agreeing_[clue][w]; }
    [[nodiscard]] const Set& equal_to(Index w) const { return equal_[w]; }

    // Of the row that a world has at some moment. A file's clue may also read how the world began.

    [[nodiscard]] std::int64_t read(Index clue, const Row& row, Index w) const {
        if (file_ == nullptr) return clue_value(clue, point_of(row));
        return evaluate(file_->readings[clue], row, w);
    }

    [[nodiscard]] std::int64_t reckon(const Script& script, Index clue, const Row& row, Index w,
                                      const List<Index>& measures) const {
        if (file_ == nullptr) return RandomPuzzle::reckon(script, clue, point_of(row), w, measures);
        return evaluate(file_->readings[clue], row, w, measures.begin());
    }

    void assign(Row& row, Index clue, std::int64_t value) const {
        if (file_ == nullptr)
            row[clue - first_variable] = value;
        else
            row[static_cast<Index>(file_->exprs[file_->readings[clue]].value)] = value;
    }

    /// Whether it fits one of a file's stated answers.
    [[nodiscard]] bool fits(Index answer, const Row& row, Index w) const {
        const recipe::Recipe::Answer& it = file_->stated[answer];
        for (Index i = it.terms.begin; i < it.terms.end; ++i)
            if (row[file_->terms[i].field] != file_->terms[i].value) return false;
        return it.fact == absent || evaluate(it.fact, row, w) != 0;
    }

private:
    static Point point_of(const Row& row) {
        return {static_cast<int>(row[0]), static_cast<int>(row[1]), static_cast<int>(row[2])};
    }

    [[nodiscard]] std::int64_t evaluate(Index expr, const Row& row, Index w,
                                        const Index* measures = nullptr) const {
        recipe::Evaluator evaluator{*file_};
        evaluator.measures = measures;
        evaluator.start = rows_[w].data();
        return evaluator.value(expr, row.data());
    }

    [[nodiscard]] bool has_measures(Index clue) const {
        return std::ranges::any_of(script_.claims, [&](const Script::Claim& it) {
            return it.kind == ClaimKind::reading && it.clue == clue && !it.group.empty();
        });
    }

    void read_clues() {
        equal_ = classes_of<Set>(rows_);
        // The engine's script may end with a clue of its own, for all the present values.
        const Index readable = file_ != nullptr ? file_->readings.size() : eventful_clue_count;
        values_.resize(script_.clues.size());
        for (Index clue = 0; clue < script_.clues.size(); ++clue) {
            const bool is_plain = clue < readable && !has_measures(clue);
            for (Index w = 0; w < size; ++w)
                values_[clue].push_back(is_plain ? read(clue, rows_[w], w) : 0);
            agreeing_.push_back(classes_of<Set>(values_[clue]));
        }
    }

    Script script_;
    std::vector<Numbers> rows_;
    const recipe::Recipe* file_ = nullptr;
    Numbers weights_;
    std::vector<Numbers> values_;
    std::vector<List<Set>> agreeing_;
    List<Set> equal_;
};

/// The fields of each world that a file lists.
inline std::vector<Numbers> rows_of(const cheryl::PuzzleFile& file) {
    const recipe::Rows listed = inside(file)->rows();
    std::vector<Numbers> rows(listed.size());
    for (Index w = 0; w < listed.size(); ++w)
        rows[w].assign(listed.values(w), listed.values(w) + inside(file)->recipe.fields.size());
    return rows;
}

}  // namespace reference
