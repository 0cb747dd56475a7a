// Runs a file's dialogue on another table, to see how near that comes to being a puzzle.
#pragma once

#include <cheryl/generate/worlds.hpp>
#include <cheryl/load.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace cheryl::detail::generate {

struct Judgement {
    double distance = 0;          // from a puzzle: 0 if the table is one, and about 1 for each flaw
    std::vector<Index> counts{};  // of the worlds that each step leaves
    World answer{};               // if there is just one
    std::uint64_t work = 0;       // that it took to judge. Its unit is one world in one pass
};

/// A table is a puzzle if it has one answer, its checks hold, and each line that removed something
/// from the original table still does.
class Judge {
public:
    /// `counts` are those of the file's own solution.
    Judge(const LoadedFile& file, const std::vector<std::size_t>& counts)
        : file_{file}, work_of_clues_{work_of_clues(file)} {
        for (Index moment = 1; moment < counts.size(); ++moment)
            if (counts[moment] < counts[moment - 1])
                narrowing_steps_.insert(file.program.moments[moment].step);
    }

    [[nodiscard]] Judgement judge(const Table& table) const {
        std::vector<recipe::Number> values;
        values.reserve(table.size() * file_.recipe.fields.size());
        for (const World& world : table) values.insert(values.end(), world.begin(), world.end());
        const recipe::Rows rows{file_.recipe, values.data(), static_cast<Index>(table.size())};

        // A loop's rounds depend on the table, so a dialogue that has one is lowered anew.
        const bool has_loop = !file_.program.tests.empty();
        logic::Settled settled{.ops = file_.program.ops.size()};
        if (has_loop)
            settled = logic::settle(file_.recipe,
                                    [&](const auto& /*lowered*/) { return std::optional{rows}; });
        const logic::Program& program = has_loop ? settled.program : file_.program;
        if (!settled.run) settled.run.emplace(program, rows, logic::Keep::survivors);
        const logic::Trace trace = settled.run->trace(program);

        const table::Column answers = trace.columns[program.answers_left];
        Judgement it;
        it.distance = static_cast<double>(flaws_in(program, trace)) + distance_to_one(answers.size);
        for (Index moment = 1; moment <= trace.last_moment(); ++moment)
            it.counts.push_back(trace.left_at(moment).size);
        if (answers.size == 1) {
            it.answer.resize(file_.recipe.fields.size());
            rows.copy(answers, trace.present(trace.last_moment()), it.answer.data());
        }
        it.work =
            settled.ops * (table.size() + work_to_begin_a_pass) + table.size() * work_of_clues_;
        return it;
    }

private:
    static constexpr std::uint64_t work_to_begin_a_pass = 40;

    [[nodiscard]] std::size_t flaws_in(const logic::Program& program,
                                       const logic::Trace& trace) const {
        std::size_t flaws = 0;
        if (!logic::judge_checks(trace).ok()) ++flaws;
        if (program.rounds_run == 0 && file_.program.rounds_run != 0) ++flaws;  // nobody speaks
        std::set<Index> idle_steps = narrowing_steps_;
        for (Index moment = 1; moment <= trace.last_moment(); ++moment) {
            const Index left = trace.left_at(moment).size;
            if (left == 0)
                ++flaws;
            else if (left < trace.left_at(moment - 1).size)
                idle_steps.erase(program.moments[moment].step);
        }
        return flaws + idle_steps.size();
    }

    /// Less than one flaw, however many answers there are. None is as far from one as two are.
    static double distance_to_one(Index answers) {
        if (answers == 0) return 0.5;
        if (answers == 1) return 0;
        return 1 - 1.0 / answers;
    }

    /// For one world, what ranges, primes and long formulas take beyond their passes.
    static std::uint64_t work_of_clues(const LoadedFile& file) {
        constexpr Index most_sampled = 20;
        constexpr Index cost_in_a_pass = 32;
        const Index sampled = std::min(file.size, most_sampled);
        std::uint64_t work = 0;
        for (const logic::Op& op : file.program.ops) {
            if (op.kind != logic::OpKind::label || op.is_reckoned()) continue;
            const Index expr = file.recipe.readings[op.clue];
            recipe::Evaluator evaluator{file.recipe};
            for (Index world = 0; world < sampled; ++world)
                evaluator.value(expr, file.rows().values(world));
            const std::uint64_t cost =
                file.recipe.exprs[expr].cost + evaluator.extra_cost / std::max(sampled, Index{1});
            if (cost > cost_in_a_pass) work += cost;
        }
        return work;
    }

    const LoadedFile& file_;
    std::uint64_t work_of_clues_;
    std::set<Index> narrowing_steps_;  // that removed something from the original table
};

}  // namespace cheryl::detail::generate
