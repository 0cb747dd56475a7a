// A new puzzle with the agents and the dialogue of a file, and a new table.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/load.hpp>
#include <cheryl/meaning/rewrite.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

namespace cheryl {

namespace detail {

/// Changes one world of a random table at a time, and keeps most changes that do no harm.
class TableDrawer {
public:
    using World = std::vector<recipe::Number>;

    TableDrawer(const LoadedFile& original, const std::vector<std::size_t>& counts,
                std::uint64_t seed)
        : file_{original},
          recipe_{original.recipe},
          width_{recipe_.fields.size()},
          keeps_worlds_{meaning::keeps_its_worlds(original.plain)},
          random_{seed},
          values_(width_) {
        for (std::size_t step = 1; step < counts.size(); ++step)
            if (counts[step] < counts[step - 1])
                telling_lines_.insert(file_.program.moments[static_cast<Index>(step)].step);
        for (Index field = 0; field < width_; ++field) {
            std::set<recipe::Number> seen;
            for (Index world = 0; world < file_.size; ++world)
                seen.insert(file_.rows().values(world)[field]);
            for (int n = 1; recipe_.is_dates() && field < 2 && n <= (field == 0 ? 12 : 31); ++n)
                seen.insert(n);
            values_[field].assign(seen.begin(), seen.end());
        }
        work_of_clues_ = work_of_clues();
    }

    [[nodiscard]] std::size_t most_worlds() const {
        if (keeps_worlds_) return file_.size;
        std::size_t product = recipe_.is_dates() ? 365 : 1;
        for (Index field = recipe_.is_dates() ? 2 : 0; field < width_; ++field)
            product = std::min<std::size_t>(product * values_[field].size(), 1'000'000);
        return product;
    }

    /// The text of a puzzle, or nothing if the work runs out. Some counts are far likelier than
    /// others, so it looks a little past the first puzzle, and picks evenly among the counts found.
    std::string draw(std::size_t size) {
        std::uint64_t allowed = most_work;
        const std::size_t patience = 150 * size + 1500;
        const bool can_change = size < most_worlds();
        std::map<std::vector<Index>, std::string> found;
        double cost = 0;
        bool is_current = true;  // whether the table is the one that was last solved
        for (std::uint64_t turn = 0, work = 0; work < allowed; ++turn, work += last_work_) {
            if (turn % 64 == 0 && file_.options.progress)
                file_.options.progress(static_cast<double>(work) / static_cast<double>(allowed));
            if (turn % patience == 0) {
                table_.clear(), taken_.clear();
                while (table_.size() < size) table_.push_back(fresh_world());
                cost = cost_now(), is_current = true;
            }
            if (cost == 0 && is_current && !found.contains(counts_) && !is_the_original()) {
                std::string text = written();
                if (is_proven(text)) {
                    if (found.empty()) allowed = std::min(allowed, work + most_work / 10);
                    found[counts_] = std::move(text);
                } else {
                    work += work_to_read_a_byte * text.size();
                }
            }
            if (!can_change) break;
            World& changed = table_[random_() % size];
            World old = std::exchange(changed, fresh_world());
            const double next = cost_now();
            is_current = next <= cost || (next <= cost + 1 && random_() % 60 == 0);
            if (is_current)
                cost = next;
            else
                std::swap(changed, old);
            taken_.erase(old);
        }
        if (found.empty()) return "";
        return std::next(found.begin(), static_cast<int>(random_() % found.size()))->second;
    }

private:
    // Work is counted, and not timed, so that a seed gives one puzzle on every machine. Its unit is
    // one world in one pass.
    static constexpr std::uint64_t most_work = 300'000'000;
    static constexpr std::uint64_t work_to_begin_a_pass = 40;
    static constexpr std::uint64_t work_to_read_a_byte = 100;

    /// For one world, what ranges, primes and long formulas take beyond their passes.
    [[nodiscard]] std::uint64_t work_of_clues() const {
        constexpr Index most_sampled = 20;
        constexpr Index cost_in_a_pass = 32;
        const Index sampled = std::min(file_.size, most_sampled);
        std::uint64_t work = 0;
        for (const logic::Op& op : file_.program.ops) {
            if (op.kind != logic::OpKind::label || op.is_reckoned()) continue;
            const Index expr = recipe_.readings[op.clue];
            recipe::Evaluator evaluator{recipe_};
            for (Index world = 0; world < sampled; ++world)
                evaluator.value(expr, file_.rows().values(world));
            const std::uint64_t cost =
                recipe_.exprs[expr].cost + evaluator.extra_cost / std::max(sampled, Index{1});
            if (cost > cost_in_a_pass) work += cost;
        }
        return work;
    }

    [[nodiscard]] bool is_the_original() const {
        bool same = taken_.size() == file_.size;
        for (Index world = 0; same && world < file_.size; ++world) {
            const recipe::Number* const values = file_.rows().values(world);
            same = taken_.contains(World{values, values + width_});
        }
        return same;
    }

    /// Mostly of values that the table has, since a puzzle lives on worlds that look alike.
    World fresh_world() {
        for (World world(width_);;) {
            const recipe::Number* const kept =
                file_.rows().values(static_cast<Index>(random_() % file_.size));
            for (Index field = 0; field < width_; ++field)
                world[field] = keeps_worlds_ ? kept[field]
                               : !table_.empty() && random_() % 10 < 7
                                   ? table_[random_() % table_.size()][field]
                                   : values_[field][random_() % values_[field].size()];
            const Index month = recipe_.date_fields.begin;
            const bool exists =
                recipe_.date_fields.empty() ||
                recipe::WrittenDate{
                    static_cast<int>(world[month]), world[month + 1],
                    recipe_.date_fields.size() > 2 ? world[month + 2] : recipe::no_year}
                    .exists();
            if ((exists || (!recipe_.is_dates() && random_() % 1000 == 0)) &&
                taken_.insert(world).second)
                return world;
        }
    }

    /// How far the table is from having one answer, with every telling line still telling.
    double cost_now() {
        flat_.clear(), counts_.clear();
        for (const World& world : table_) flat_.insert(flat_.end(), world.begin(), world.end());
        const recipe::Rows rows{recipe_, flat_.data(), static_cast<Index>(table_.size())};
        logic::Settled own{.ops = file_.program.ops.size()};  // a loop's rounds depend on the table
        const bool has_loop = !file_.program.tests.empty();
        if (has_loop)
            own = logic::settle(recipe_,
                                [&](const auto& /*lowered*/) { return std::optional{rows}; });
        const logic::Program& program = has_loop ? own.program : file_.program;
        if (!own.run) own.run.emplace(program, rows, logic::Keep::survivors);
        const logic::Trace trace = own.run->trace(program);
        last_work_ =
            own.ops * (table_.size() + work_to_begin_a_pass) + table_.size() * work_of_clues_;
        std::set<Index> idle = telling_lines_;
        double cost = logic::judge_checks(trace).ok() ? 0 : 1;
        if (program.rounds_run == 0 && file_.program.rounds_run != 0) cost += 1;  // nobody speaks
        for (Index moment = 1; moment <= trace.last_moment(); ++moment) {
            const Index left = trace.left_at(moment).size;
            counts_.push_back(left);
            if (left == 0)
                cost += 1;
            else if (left < trace.left_at(moment - 1).size)
                idle.erase(program.moments[moment].step);
        }
        const table::Column answers = trace.columns[program.answers_left];
        const Index left = answers.size;
        answer_.resize(width_);
        if (left == 1) rows.copy(answers, trace.present(trace.last_moment()), answer_.data());
        return cost + static_cast<double>(idle.size()) +
               (left > 1    ? 1 - 1.0 / left
                : left == 0 ? 0.5
                            : 0);
    }

    [[nodiscard]] std::string written() const {
        List<recipe::Number> sorted;
        for (const World& world : taken_) sorted.append(world.data(), width_);
        return std::string{
            meaning::with_table(file_.plain, recipe_, sorted, answer_.data()).view()};
    }

    /// A table may lack a word that the dialogue names, so the text is read back.
    static bool is_proven(const std::string& text) {
        const auto again = load(text);
        return again && solve(*again).proven();
    }

    const LoadedFile& file_;
    const recipe::Recipe& recipe_;
    Index width_;
    bool keeps_worlds_;
    std::mt19937_64 random_;
    std::vector<World> values_;  // that each field can have
    std::set<Index> telling_lines_;
    std::vector<World> table_;
    std::set<World> taken_;
    World flat_;
    World answer_;
    std::vector<Index> counts_;
    std::uint64_t work_of_clues_ = 0;
    std::uint64_t last_work_ = 0;  // that `cost_now` took
};

}  // namespace detail

/// The text of a whole puzzle with another table and one answer, in which each line that removes
/// something in `file` still does. It has as many worlds as the file, unless `worlds` says
/// otherwise.
inline Loaded<std::string> generate_like(const PuzzleFile& file, std::uint64_t seed,
                                         std::size_t worlds = 0) {
    const detail::LoadedFile& original = *inside(file);
    const Solution<Row> solution = solve(file);
    if (solution.refused()) return solution.cause();
    if (original.recipe.focus != detail::absent)
        return Remark{"a crowd or a search has no table to draw anew"};
    if (original.recipe.rounds == detail::script::never)
        return Remark{
            "the point of this puzzle is that its loop never ends, and a new one must come to an "
            "answer"};
    const auto narrows = [](const auto& step) { return step.traits().drops_worlds; };
    if (worlds != 1 && original.size > 1 && original.recipe.changing == 0 &&
        std::none_of(original.recipe.steps.begin(), original.recipe.steps.end(), narrows))
        return Remark{
            "no line of this puzzle can remove a world, as a private clue removes none, so no "
            "table has one answer"};
    detail::TableDrawer drawer{original, solution.counts(), seed};
    const std::size_t size = worlds > 0 ? worlds : original.size;
    const std::size_t most = std::min<std::size_t>(
        drawer.most_worlds(), detail::meaning::keeps_its_worlds(original.plain) ? 900 : 20'000);
    if (size > most)
        return Remark{"a new table for this puzzle can have at most " + std::to_string(most) +
                      " worlds"};
    if (size == original.size && size == drawer.most_worlds())
        return Remark{"this puzzle has all " + std::to_string(size) +
                      " of the worlds that a new table is drawn from; ask for fewer worlds"};
    const std::string text = drawer.draw(size);
    if (text.empty())
        return Remark{"found no table of " + std::to_string(size) +
                      " worlds with one answer, in which each line still removes something; try "
                      "another seed or size"};
    return "Title: A new puzzle, from seed " + std::to_string(seed) + "\n\n" + text;
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
