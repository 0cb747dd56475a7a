// The same puzzles, solved at run time.
#pragma once

#include <cheryl/engine/diagnose.hpp>
#include <cheryl/engine/lower.hpp>
#include <cheryl/engine/run_time.hpp>

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace cheryl {

enum class Outcome { one, none, several, check_failed };

namespace detail {

template <class World>
struct Replay;

constexpr Outcome outcome_of(Verdict on_checks, Verdict on_survivors) {
    if (on_checks.fault == Fault::check_fails) return Outcome::check_failed;
    if (on_survivors.ok()) return Outcome::one;
    return on_survivors.fault == Fault::several_remain ? Outcome::several : Outcome::none;
}

template <class T>
concept AnyPuzzle = requires(const T& puzzle) { puzzle.script(); };

using Reader = std::function<void(const Trace&, const Words&, Verdict)>;

}  // namespace detail

/// It has its own copy of the worlds, clues and names, so it outlives its puzzle.
template <class World>
class Solution {
public:
    [[nodiscard]] Outcome outcome() const { return outcome_; }

    // A temporary hands over what it holds, so `for (... : solve(p).counts())` is safe.

    /// How many worlds there were at the start, and after each step.
    [[nodiscard]] const std::vector<std::size_t>& counts() const& { return counts_; }
    [[nodiscard]] std::vector<std::size_t> counts() && { return std::move(counts_); }

    /// In table order.
    [[nodiscard]] const std::vector<World>& survivors() const& { return survivors_; }
    [[nodiscard]] std::vector<World> survivors() && { return std::move(survivors_); }

    /// The sentence that the compiler would refuse with, or nothing.
    [[nodiscard]] const std::string& message() const& { return message_; }
    [[nodiscard]] std::string message() && { return std::move(message_); }

private:
    friend detail::Replay<World>;
    template <detail::AnyPuzzle Puzzle>
    friend auto solve(const Puzzle& puzzle);

    template <class Source>
    Solution(detail::Program&& program, const Source& source) {
        record(detail::Run{program, source, detail::Keep::survivors}.trace(), source);
        // The columns are gone by now, so this copy does not add to the peak of memory.
        table_.reserve(source.size());
        detail::prefer_huge_pages(table_.data(), source.size() * sizeof(World));
        for (detail::Index i = 0; i < source.size(); ++i) table_.push_back(source.world(i));
        replay_ = [kept = std::move(program), source](const World* table,
                                                      const detail::Reader& read) {
            const Source own = source.over(table);
            const detail::Run run{kept, own, detail::Keep::all};
            read(run.trace(), own.words(), judge(run.trace(), own));
        };
    }

    void record(const detail::Trace& trace, const auto& source) {
        const detail::Verdict verdict = judge(trace, source);
        message_ = diagnose(trace, source.words(), verdict).view();
        if (verdict.fault == detail::Fault::name_clash || verdict.fault == detail::Fault::bad_file)
            throw std::invalid_argument{message_};
        outcome_ = outcome_of(verdict, judge_survivors(trace, source.worlds()));
        for (detail::Index moment = 0; moment <= trace.last_moment(); ++moment)
            counts_.push_back(trace.left_at(moment).size);
        const detail::Column left = trace.survivors();
        for (detail::Index i = 0; i < left.size; ++i)
            survivors_.push_back(source.world(left.at[i]));
    }

    Outcome outcome_ = Outcome::none;
    std::vector<std::size_t> counts_;
    std::vector<World> survivors_;
    std::string message_;

    // Few solutions are ever explained, so the trace is made again for those that are.
    std::vector<World> table_;
    std::function<void(const World*, const detail::Reader&)> replay_;
};

/// A puzzle with no answer, several, or a failed check is a result like any other.
/// Throws std::invalid_argument if two different agents have one name.
template <detail::AnyPuzzle Puzzle>
auto solve(const Puzzle& puzzle) {
    const auto source = puzzle.source();
    return Solution<typename decltype(source)::World>{detail::lower(puzzle.script()), source};
}

namespace detail {

/// How explain.hpp reads a solution.
template <class World>
struct Replay {
    const Solution<World>& solution;

    [[nodiscard]] const std::vector<World>& table() const { return solution.table_; }

    /// Returns what `write(trace, words, verdict)` does, or the reason that there is no trace.
    [[nodiscard]] std::string text(const auto& write) const {
        if (table().empty()) return solution.message() + '\n';
        std::string written;
        solution.replay_(table().data(),
                         [&](const Trace& trace, const Words& words, Verdict verdict) {
                             written = write(trace, words, verdict).view();
                         });
        return written;
    }
};

}  // namespace detail

}  // namespace cheryl
