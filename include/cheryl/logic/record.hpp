// What happened at each moment, in the puzzle's own terms. Findings and pictures are made from it.
#pragma once

#include <cheryl/logic/reckon.hpp>
#include <cheryl/logic/verdict.hpp>

#include <cstddef>
#include <cstdint>

namespace cheryl::detail::logic {

/// Some worlds, in table order.
class Worlds {
public:
    constexpr explicit Worlds(Column list) : list_{list} {}
    constexpr explicit Worlds(const List<Index>& list) : list_{list.begin(), list.size()} {}

    [[nodiscard]] constexpr Index size() const { return list_.size; }
    [[nodiscard]] constexpr bool empty() const { return list_.size == 0; }
    [[nodiscard]] constexpr const Index* begin() const { return list_.at; }
    [[nodiscard]] constexpr const Index* end() const { return list_.at + list_.size; }
    constexpr Index operator[](Index i) const { return list_.at[i]; }
    [[nodiscard]] constexpr bool contains(Index world) const {
        return logic::contains(list_, world);
    }

    [[nodiscard]] constexpr Index place_of(Index world) const { return place_in(list_, world); }

    /// The first `most` of these that are missing from a subset of them.
    [[nodiscard]] constexpr List<Index> without(Worlds kept, Index most = absent) const {
        constexpr Index cost_of_a_search = 16;  // in worlds that one pass would get through
        const Index all = size() - kept.size();
        if (most >= all && all > size() / cost_of_a_search) return all_without(kept);

        List<Index> gone;
        Index next = 0;
        while (gone.size() < most && gone.size() < all) {
            // Up to the next one that is missing, the lists differ only by a shift.
            const Index shift = gone.size();
            const auto differs = [&](Index i) { return list_.at[i] != kept.list_.at[i - shift]; };
            const Index missing = first_where(next, kept.size() + shift, differs);
            gone.push(list_.at[missing]);
            next = missing + 1;
        }
        return gone;
    }

    /// The last of these that is missing from a smaller subset of them.
    [[nodiscard]] constexpr Index last_without(Worlds kept) const {
        const auto differs = [&](Index i) { return from_end(i) != kept.from_end(i); };
        return from_end(first_where(0, kept.size(), differs));
    }

private:
    [[nodiscard]] constexpr List<Index> all_without(Worlds kept) const {
        const Index* next = kept.begin();
        const Index* const last = kept.end();
        List<Index> gone;
        for (const Index world : *this) {
            if (next != last && *next == world)
                ++next;
            else
                gone.push(world);
        }
        return gone;
    }

    [[nodiscard]] constexpr Index from_end(Index i) const { return list_.at[list_.size - 1 - i]; }

    Column list_;
};

/// A moment is an entry of `counts`: 0 is the start, and each step that is no check makes another.
class Record {
public:
    const Script& script;
    const table::Words& words;
    Verdict verdict;

    constexpr Record(const Trace& trace, const table::Words& table_words, Verdict judged)
        : script{trace.program}, words{table_words}, verdict{judged}, trace_{trace} {}

    [[nodiscard]] constexpr Index table_size() const { return trace_.table_size(); }
    [[nodiscard]] constexpr Index last_moment() const { return trace_.last_moment(); }

    /// The worlds that remain for the reader.
    [[nodiscard]] constexpr Worlds shown(Index moment) const {
        return Worlds{trace_.left_at(moment)};
    }
    [[nodiscard]] constexpr Worlds survivors() const { return shown(last_moment()); }

    /// The survivors, but only the first of those that changes have made alike.
    [[nodiscard]] constexpr Worlds answers() const {
        return Worlds{trace_.columns[trace_.program.answers_left]};
    }

    /// A world with the values that it has at a moment, which may be supposed.
    [[nodiscard]] constexpr table::WorldAt as_at(Index moment, Index world) const {
        return {world, trace_.present(moment)};
    }

    [[nodiscard]] constexpr table::WorldAt at_the_end(Index world) const {
        return as_at(last_moment(), world);
    }

    /// The value of one of the script's variables, as a number.
    [[nodiscard]] constexpr std::int64_t value(Index variable, Index moment, Index world) const {
        return trace_.program.present(trace_.columns, halves_at(moment)).value(variable, world);
    }

    /// Whether a variable takes a new value in a world, at a moment.
    [[nodiscard]] constexpr bool is_changed(Index variable, Index moment, Index world) const {
        return value(variable, moment - 1, world) != value(variable, moment, world);
    }

    /// Whether two worlds have different values of a variable, at a moment.
    [[nodiscard]] constexpr bool differ(Index variable, Index moment, Index world,
                                        Index other) const {
        return value(variable, moment, world) != value(variable, moment, other);
    }

    /// Whether steps between two moments assign something that a clue may read or, with no clue,
    /// anything.
    [[nodiscard]] constexpr bool may_differ(Index clue, Index moment, Index later) const {
        for (Index i = 0; i < script.variables.size(); ++i)
            if (halves_at(moment)[2 * std::size_t{i}] != halves_at(later)[2 * std::size_t{i}] &&
                (clue == absent || ((script.clues[clue].variables >> i) & 1) != 0))
                return true;
        return false;
    }

    /// The worlds that remain for the agents, who hear no aside. The moment may be supposed, here
    /// and for what an agent holds possible.
    [[nodiscard]] constexpr Worlds heard(Index moment) const {
        return Worlds{trace_.columns[trace_.program.heard(moment)]};
    }

    /// Those of the reader's that the agents have not ruled out. It is `shown`, but for asides.
    [[nodiscard]] constexpr Worlds open(Index moment) const {
        return Worlds{trace_.columns[trace_.program.moments[moment].open]};
    }

    /// Whether some world falls at a moment, someone is given a clue, or a field a value.
    [[nodiscard]] constexpr bool changes(Index moment) const {
        if (moment == 0 || open(moment).size() != open(moment - 1).size() ||
            shown(moment).size() != shown(moment - 1).size() ||
            may_differ(absent, moment - 1, moment))
            return true;
        for (Index agent = 0; agent < script.agents.size(); ++agent)
            if (is_told(agent, moment)) return true;
        return false;
    }

    /// Whether an agent is given a clue at a moment. It need not be news.
    [[nodiscard]] constexpr bool is_told(Index agent, Index moment) const {
        return trace_.program.view(moment, agent) != trace_.program.view(moment - 1, agent);
    }

    /// Whether the table holds only those of endlessly many worlds that the dialogue can reach.
    [[nodiscard]] constexpr bool is_partial() const { return trace_.extent.horizons != nullptr; }

    /// The last moment at which what is recorded of a world is exact.
    [[nodiscard]] constexpr Index followed_to(Index world) const {
        if (!is_partial()) return last_moment();
        const table::Horizon* horizon = trace_.extent.horizons;
        while (horizon->worlds <= world) ++horizon;
        return horizon->moment < last_moment() ? horizon->moment : last_moment();
    }

    /// The first moment with no world, or `absent`.
    [[nodiscard]] constexpr Index emptied_at() const {
        for (Index moment = 0; moment <= last_moment(); ++moment)
            if (shown(moment).empty()) return moment;
        return absent;
    }

    /// The first moment without this world, or `absent`.
    [[nodiscard]] constexpr Index falls_at(Index world) const {
        return first_without(world, &Program::Moment::shown);
    }

    /// The same for the agents.
    [[nodiscard]] constexpr Index ruled_out_at(Index world) const {
        return first_without(world, &Program::Moment::open);
    }

    /// The same for any world that they weigh, though the reader was never shown it.
    [[nodiscard]] constexpr Index unheard_at(Index world) const {
        return first_without(world, &Program::Moment::heard);
    }

    /// The places in the script of the steps that make a moment.
    [[nodiscard]] constexpr List<Index> steps_at(Index moment) const {
        const Range moves = trace_.program.moments[moment].moves;
        List<Index> steps;
        for (Index i = moves.begin; i < moves.end; ++i) steps.push(trace_.program.moves[i].step);
        return steps;
    }

    /// The step that holds them all. In a loop, it makes one moment after another.
    [[nodiscard]] constexpr Index line_of(Index moment) const {
        return trace_.program.moments[moment].step;
    }

    /// An agent cannot tell apart two worlds that have one number here.
    [[nodiscard]] constexpr const Index* cells_of(Index agent, Index moment) const {
        return trace_.columns[trace_.program.view(moment, agent)].at;
    }

    /// What an agent holds possible in a world.
    [[nodiscard]] constexpr List<Index> possible(Index agent, Index moment, Index world) const {
        return alike(cells_of(agent, moment), moment, world);
    }

    /// The worlds that remain for the agents at a moment, and share a cell with this one.
    [[nodiscard]] constexpr List<Index> alike(const Index* cells, Index moment, Index world) const {
        const Index cell = cells[world];
        const Index* const live = heard(moment).begin();
        List<Index> found;
        for (Lap lap{heard(moment).size()}; lap.next();)
            for (Index i = lap.begin, end = lap.end; i != end; ++i)
                if (cells[live[i]] == cell) found.push(live[i]);
        return found;
    }

    /// In a crowd: the worlds of a tally that remain for the agents, one for each kind of member.
    /// They stand together in the table.
    [[nodiscard]] constexpr List<Index> members_with(Index moment, Index world) const {
        const Index* const tallies = cells_of(script.onlooker, 0);
        Index member = world;
        while (member > 0 && tallies[member - 1] == tallies[world]) --member;
        List<Index> members;
        for (; member < table_size() && tallies[member] == tallies[world]; ++member)
            if (heard(moment).contains(member)) members.push(member);
        return members;
    }

    /// With no judgement, as for a step with no condition, it is true.
    [[nodiscard]] constexpr bool holds(Index judgement, Index world) const {
        return judgement == absent ||
               trace_.holds(trace_.program.judgements[judgement].truth, world);
    }

    /// How the agent speaks in a world, in a judgement of what they could say.
    [[nodiscard]] constexpr HabitKind manner(Index judgement, Index world) const {
        const Program::Judgement& it = trace_.program.judgements[judgement];
        if (it.last_part != absent && holds(it.last_part, world)) return HabitKind::may_lie;
        if (it.right != absent && holds(it.right, world)) return HabitKind::lies;
        return HabitKind::tells_truth;
    }

    /// Whether the claim in such a judgement suits that manner, but the agent cannot know it.
    [[nodiscard]] constexpr bool is_unsure(Index judgement, Index world) const {
        return !holds(judgement, world) &&
               holds(trace_.program.judgements[judgement].left, world) !=
                   (manner(judgement, world) == HabitKind::lies);
    }

    struct Unsure {
        Index agent = absent;
        Index world = absent;
        bool lies = false;
    };

    /// One of the reader's worlds that falls at a moment only because speakers with habits cannot
    /// know what they speak of, and one such speaker. It prefers one who lies there.
    [[nodiscard]] constexpr Unsure unsure_at(Index moment) const {
        bool has_liar = false;
        for (const List<Index> steps = steps_at(moment); const Index step : steps)
            has_liar = has_liar || script.is_liars_speech(script.steps[step]);
        if (!has_liar) return {};
        Unsure found;
        for (const Index world : shown(moment - 1)) {
            const Unsure it = unsure_in(moment, world);
            if (it.lies) return it;
            if (found.agent == absent) found = it;
        }
        return found;
    }

    /// The value of a judgement that is a reading of measures.
    [[nodiscard]] constexpr std::int64_t amount(Index judgement, Index world) const {
        const Op& op = trace_.program.ops[trace_.program.judgements[judgement].truth.marks];
        return reckoner_for(op).amount(world).value;
    }

    /// Why a clue could not be read, if that is the verdict.
    [[nodiscard]] constexpr table::Trouble trouble() const {
        Index i = 0;
        while (trace_.program.ops[i].kind != OpKind::label || trace_.columns[i].first == absent)
            ++i;
        return reckoner_for(trace_.program.ops[i]).trouble(verdict.world);
    }

    struct Checked {
        Index step;
        Index moment;
        Index fails_in;  // the first such world, or `absent`
    };

    [[nodiscard]] constexpr Index checks() const { return trace_.program.checks.size(); }
    [[nodiscard]] constexpr Checked check(Index number) const {
        const Program::Check& it = trace_.program.checks[number];
        return {it.step, it.moment, trace_.columns[it.counter_examples].first};
    }

    /// How many rounds the last `until` took: `script::never`, or `absent` if there is none.
    [[nodiscard]] constexpr Index rounds() const { return trace_.program.rounds_run; }

    /// For those who follow a judgement down to its reasons. Words and pictures have no use for it.
    [[nodiscard]] constexpr const Trace& trace() const { return trace_; }

private:
    /// For each variable, the numbers of its two columns. An assignment gives it new ones.
    [[nodiscard]] constexpr const Index* halves_at(Index moment) const {
        return trace_.program.inputs.begin() + trace_.program.state(moment).halves.begin;
    }

    /// As `unsure_at`, for one world. It has no agent unless that is why the world falls.
    [[nodiscard]] constexpr Unsure unsure_in(Index moment, Index world) const {
        const Range moves = trace_.program.moments[moment].moves;
        Unsure found;
        for (Index i = moves.begin; i < moves.end; ++i) {
            const Script::Step& step = trace_.program.step_of(i);
            const Index said = trace_.program.moves[i].judgement;
            if (!step.traits().drops_worlds || holds(said, world)) continue;
            if (!script.is_liars_speech(step) || !is_unsure(said, world)) return {};
            if (!found.lies) found = {step.agent, world, manner(said, world) == HabitKind::lies};
        }
        return found;
    }

    [[nodiscard]] constexpr Reckoner reckoner_for(const Op& op) const {
        const Program& program = trace_.program;
        return {program, words, op, trace_.columns, program.inputs.begin() + op.inputs().begin};
    }

    /// The first moment whose list lacks the world, or `absent`. Lists only shrink.
    [[nodiscard]] constexpr Index first_without(Index world, Index Program::Moment::* list) const {
        const auto lacks_it = [&](Index moment) {
            return !contains(trace_.columns[trace_.program.moments[moment].*list], world);
        };
        const Index first = first_where(0, last_moment() + 1, lacks_it);
        return first > last_moment() ? absent : first;
    }

    Trace trace_;
};

}  // namespace cheryl::detail::logic
