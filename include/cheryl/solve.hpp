// The same puzzles, solved at run time.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/logic/kept_run.hpp>
#include <cheryl/logic/route.hpp>
#include <cheryl/logic/settle.hpp>
#include <cheryl/remark.hpp>
#include <cheryl/render/cause.hpp>
#include <cheryl/render/verdict.hpp>
#include <cheryl/support/huge_pages.hpp>
#include <cheryl/support/unicode.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cheryl {

enum class Outcome { one, none, several, check_failed };

namespace detail {

/// All that a solution holds.
template <class World>
struct Solved {
    using Reader = std::function<void(const logic::Record&)>;

    std::shared_ptr<const logic::Program> program;
    Outcome outcome = Outcome::none;
    logic::Verdict verdict;
    bool refused = false;
    bool checks_hold = false;
    std::vector<Index> failed_checks;  // by their steps. The verdict names only the first
    std::vector<std::size_t> counts;
    std::vector<World> survivors;
    std::vector<Index> places;  // of the survivors in the table, if they have changed
    std::optional<World> counter_example;
    Remark cause;
    std::string verdict_line;

    std::shared_ptr<logic::KeptRun> kept_run = std::make_shared<logic::KeptRun>();
    std::function<void(const Reader&)> replay;  // with a record that has every column
    std::function<Index(const World&)> find;

    /// It makes no run of its own if the program has had one.
    Solved(std::shared_ptr<const logic::Program> lowered, const std::optional<logic::Run>& run,
           const auto& source, const logic::Progress& progress)
        : program{std::move(lowered)} {
        if (run)
            read(run->trace(*program), source);
        else
            read(logic::Run{*program, source, logic::Keep::survivors, progress}.trace(*program),
                 source);
        if (render::has_reason(verdict)) add_reason(source, progress);
    }

    void read(const logic::Trace& trace, const auto& source) {
        const auto words = source.words();
        verdict = logic::judge(trace, source);
        refused = !logic::judge_set_up(trace).ok() && verdict.fault != Fault::empty_table;
        const logic::Record record{trace, words, verdict};
        if (!verdict.ok()) cause = remark(render::blamed(record), render::diagnose(record).view());
        verdict_line =
            printable(render::verdict_line(record, argument::conclusion_of(record)).view()).view();
        if (refused) return;

        checks_hold = logic::judge_protocol(trace).ok();
        for (const logic::Program::Check& check : program->checks)
            if (trace.fails(check)) failed_checks.push_back(check.step);
        outcome = outcome_with(logic::judge_worlds(trace, source).fault);
        for (Index moment = 0; moment <= record.last_moment(); ++moment)
            counts.push_back(record.shown(moment).size());
        read_survivors(record, trace.present(record.last_moment()), source, words);
        if (verdict.world != absent) counter_example.emplace(source.world(verdict.world));
    }

    /// `of_worlds` is what is wrong with the worlds that remain, if anything.
    [[nodiscard]] Outcome outcome_with(Fault of_worlds) const {
        if (verdict.fault == Fault::check_fails) return Outcome::check_failed;
        if (of_worlds == Fault::several_remain) return Outcome::several;
        return of_worlds == Fault::none ? Outcome::one : Outcome::none;
    }

    void read_survivors(const logic::Record& record, const table::Present& present,
                        const auto& source, [[maybe_unused]] const auto& words) {
        survivors.reserve(record.answers().size());
        if (present.count == 0) {
            for (const Index world : record.answers()) survivors.push_back(source.world(world));
        } else {
            places.assign(record.answers().begin(), record.answers().end());
            // A file's rows cannot hold their own values, so load.hpp adds those.
            if constexpr (requires { World(words.at(0)); })
                for (const Index world : places) survivors.push_back(words.at({world, present}));
        }
    }

    /// A reason takes a run that keeps every column, so a very large puzzle goes without. Only a
    /// small one keeps that run for explanations that may never be asked for.
    void add_reason(const auto& source, const logic::Progress& progress) {
        constexpr std::uint64_t most_to_run = 1 << 30;
        constexpr std::uint64_t most_to_keep = 1 << 26;
        const std::uint64_t bytes = logic::bytes_to_run(*program, source.size(), logic::Keep::all);
        if (bytes > most_to_run) return;
        logic::KeptRun temporary;
        const logic::Run& run =
            (bytes <= most_to_keep ? *kept_run : temporary).get(*program, source, progress);
        const auto words = source.words();
        const logic::Record record{run.trace(*program), words, verdict};
        cause = remark(render::blamed(record), render::diagnose_with_reason(record).view());
    }

    /// The source must last as long as `owner` does.
    void keep(const auto& source, const std::shared_ptr<const void>& owner,
              const logic::Progress& progress) {
        replay = [lowered = program, judged = verdict, source, owner, progress,
                  run = kept_run](const Reader& reader) {
            const auto words = source.words();
            reader({run->get(*lowered, source, progress).trace(*lowered), words, judged});
        };
        find = [source, owner](const World& world) {
            if constexpr (requires { source.find(world); }) {
                return source.find(world);
            } else {
                for (Index i = 0; i < source.size(); ++i)
                    if (source.world(i) == world) return i;
                return absent;
            }
        };
    }

    /// Where a world is in the table: the one that began so, or else the survivor that ended so.
    [[nodiscard]] Index place_of(const World& world) const {
        Index place = find(world);
        for (std::size_t i = 0; i < places.size() && i < survivors.size() && place == absent; ++i)
            if (survivors[i] == world) place = places[i];
        return place;
    }

    [[nodiscard]] Remark remark(Range source, std::string_view message) const {
        if (program->source.empty()) return {std::string{message}};
        return Remark::at(program->words(program->source), source.begin, source.size(), message);
    }
};

template <class World>
std::shared_ptr<std::vector<World>> copy_of_worlds(const auto& source) {
    auto copy = std::make_shared<std::vector<World>>();
    copy->reserve(source.size());
    support::prefer_huge_pages(copy->data(), source.size() * sizeof(World));
    if constexpr (std::is_copy_assignable_v<World>) {
        copy->assign(source.worlds(), source.worlds() + source.size());
    } else {
        for (Index i = 0; i < source.size(); ++i) copy->push_back(source.world(i));
    }
    return copy;
}

}  // namespace detail

/// It has its own copy of the worlds, clues and names, so it outlives its puzzle.
template <class World>
class Solution {
public:
    explicit Solution(detail::Solved<World> solved) : solved_{std::move(solved)} {}

    /// Whether the checks hold and one world remains, or what a puzzle file says should remain.
    [[nodiscard]] bool proven() const { return solved_.verdict.ok(); }

    /// Whether the checks hold and some world remains: the test of a protocol.
    [[nodiscard]] bool checks_hold() const { return solved_.checks_hold; }

    /// The puzzle proved to make no sense, as when it divides by zero. Only `cause` then has news.
    [[nodiscard]] bool refused() const { return solved_.refused; }

    [[nodiscard]] Outcome outcome() const { return solved_.outcome; }

    /// What it comes to, in a line: "The answer is July 16", "C's spot is white", "Both checks
    /// hold".
    [[nodiscard]] std::string verdict() const { return solved_.verdict_line; }

    // A temporary hands over what it holds, so `for (... : solve(p).counts())` is safe.

    /// How many worlds there were at the start, and after each step.
    [[nodiscard]] const std::vector<std::size_t>& counts() const& { return solved_.counts; }
    [[nodiscard]] std::vector<std::size_t> counts() && { return std::move(solved_.counts); }

    /// In table order. After a change they have their present values, and those that are now alike
    /// come once.
    [[nodiscard]] const std::vector<World>& survivors() const& { return solved_.survivors; }
    [[nodiscard]] std::vector<World> survivors() && { return std::move(solved_.survivors); }

    /// The sentence that the compiler would refuse with, or nothing.
    [[nodiscard]] const std::string& message() const& { return solved_.cause.message; }
    [[nodiscard]] std::string message() && { return std::move(solved_.cause.message); }

    /// That sentence, at its place in a puzzle file.
    [[nodiscard]] Remark cause() const { return solved_.cause; }

    /// Whether it is not proven for a reason that the survivors alone do not show: a check, a
    /// stated answer or a loop.
    [[nodiscard]] bool contradicted() const {
        using enum detail::Fault;
        return !proven() && solved_.verdict.fault != several_remain &&
               solved_.verdict.fault != none_remains;
    }

    /// The world in which a check fails, or that no answer fits.
    [[nodiscard]] std::optional<World> counter_example() const { return solved_.counter_example; }

    /// How many rounds the last `repeat_until` took. Nothing if there is none, or it is `endless`.
    [[nodiscard]] std::optional<std::size_t> rounds() const {
        if (solved_.program->rounds_run >= detail::script::never) return std::nullopt;
        return solved_.program->rounds_run;
    }
    [[nodiscard]] bool endless() const {
        return solved_.program->rounds_run == detail::script::never;
    }

    /// The line of a puzzle file that makes a step, counting from 1.
    [[nodiscard]] Remark step(std::size_t number) const {
        const detail::logic::Program& program = *solved_.program;
        if (number == 0 || number >= program.moments.size()) return {};
        const detail::Range line =
            program.steps[program.moments[static_cast<detail::Index>(number)].step].source;
        return solved_.remark(line, program.words(line));
    }

    /// The last speech that joins several claims, up to a step: it may have been meant as several.
    [[nodiscard]] std::optional<Remark> joined_speech(std::size_t last_step) const {
        const detail::logic::Program& program = *solved_.program;
        if (last_step >= program.moments.size()) return std::nullopt;
        for (auto move = program.moments[static_cast<detail::Index>(last_step)].moves.end;
             move-- > 0;) {
            const auto& said = program.step_of(move);
            if (said.traits().is_speech &&
                program.claims[said.claim].kind == detail::script::ClaimKind::both)
                return solved_.remark(said.source, program.words(said.source));
        }
        return std::nullopt;
    }

    /// For the library's own use.
    friend const detail::Solved<World>& inside(const Solution& solution) {
        return solution.solved_;
    }

private:
    detail::Solved<World> solved_;
};

/// A puzzle with no answer, several, or a failed check is a result like any other. One that is
/// `refused()`, as when two different agents have one name, throws std::invalid_argument where
/// there are exceptions.
template <class Puzzle>
    requires requires(const Puzzle& puzzle) { puzzle.script(); }
auto solve(const Puzzle& puzzle) {
    using World = typename decltype(puzzle.source())::World;
    auto source = std::optional{puzzle.source()};
    std::shared_ptr<const void> owner;  // of the worlds
    const auto source_for = [&]([[maybe_unused]] const detail::logic::Program& lowered) {
        if constexpr (detail::logic::Searching<Puzzle>) {
            auto reached = detail::logic::reach_for(lowered, puzzle.space());
            const auto kept = std::make_shared<decltype(reached)>(std::move(reached));
            source.emplace(puzzle.source_of(*kept));
            owner = kept;
        }
        return source;
    };
    detail::logic::Settled settled = detail::logic::settle(puzzle.script(), source_for);
    const auto program = std::make_shared<const detail::logic::Program>(std::move(settled.program));
    detail::Solved<World> solved{program, settled.run, *source, {}};
    settled.run.reset();
#ifdef __cpp_exceptions
    if (solved.refused) throw std::invalid_argument{solved.cause.message};
#endif
    if constexpr (!detail::logic::Searching<Puzzle> &&
                  requires(const World* copy) { source->over(copy); }) {
        // The columns are gone by now, so this copy does not add to the peak of memory.
        const auto copy = detail::copy_of_worlds<World>(*source);
        solved.keep(source->over(copy->data()), copy, {});
    } else {
        solved.keep(*source, owner, {});
    }
    return Solution<World>{std::move(solved)};
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
