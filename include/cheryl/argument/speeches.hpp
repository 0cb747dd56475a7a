// What a liar's words come to: the argument by cases on how the speaker speaks.
#pragma once

#include <cheryl/argument/budget.hpp>
#include <cheryl/argument/events.hpp>
#include <cheryl/argument/held.hpp>

#include <cstdint>

namespace cheryl::detail::argument {

/// Takes the speeches of one moment in turn, each on the worlds that those before it leave. Its
/// loops over the worlds say `?:` for `if`, which would cost Clang a further step for each.
class CaseFinder {
public:
    static constexpr Index most_kept = 16;  // worlds of a branch, by name

    constexpr CaseFinder(const Record& record, Index moment, Budget& budget)
        : record_{record}, program_{record.trace().program}, moment_{moment}, budget_{budget} {}

    /// It finds none unless the moment is made of a few such speeches, and nothing else.
    constexpr List<Speech> find() && {
        constexpr Index most_speeches = 8;
        constexpr std::uint64_t work_for_each = 100;
        const Range moves = program_.moments[moment_].moves;
        for (Index i = moves.begin; i < moves.end; ++i)
            if (!program_.is_liars_speech(program_.step_of(i))) return {};
        const Worlds before = record_.open(moment_ - 1);
        if (moves.size() > most_speeches ||
            !budget_.try_spend(work_for_each * moves.size() * before.size()))
            return {};
        left_.append(before.begin(), before.size());
        List<Speech> speeches;
        for (Index i = moves.begin; i < moves.end && !left_.empty(); ++i)
            speeches.push(take(program_.moves[i]));
        return speeches;
    }

private:
    constexpr Speech take(const Program::Move& move) {
        Speech speech{moment_, move.step};
        for (const HabitKind manner : manners)
            if (const Speech::Branch it = branch(move.judgement, manner); it.worlds.count > 0)
                speech.branches.push(it);
        const List<Index> kept = passing(move.judgement, left_);
        if (!kept.empty()) speech.survivor = kept[0];
        speech.settled = newly_fixed(kept, left_);
        speech.examples = examples(move);
        left_ = kept;
        return speech;
    }

    constexpr Speech::Branch branch(Index judgement, HabitKind manner) {
        List<Index> worlds;
        List<Index> others;
        for (const Index world : left_)
            (record_.manner(judgement, world) == manner ? worlds : others).push(world);
        if (worlds.empty()) return {};
        const List<Index> kept = passing(judgement, worlds);
        Speech::Branch it{manner, Some::of(Worlds{worlds}, most_kept),
                          Some::of(Worlds{kept}, most_kept)};
        for (const Index world : worlds) it.unsure += record_.is_unsure(judgement, world) ? 1U : 0U;
        it.given = newly_fixed(worlds, left_);
        it.follows = newly_fixed(kept, worlds);
        for (const List<Index> fields = fixed(worlds); const Index field : fields)
            if (!is_shared(field, worlds[0], others)) it.marks.push(field);
        return it;
    }

    /// For each manner, one world that falls for want of knowledge, and one that falls otherwise.
    /// That a plain claim is true, or false, needs no example.
    [[nodiscard]] constexpr List<Index> examples(const Program::Move& move) const {
        const bool is_plain = program_.is_plain(program_.steps[move.step].claim);
        List<Index> worlds;
        List<Index> kinds;
        for (const Index world : left_) {
            const bool is_unsure = record_.is_unsure(move.judgement, world);
            if (!is_unsure && (is_plain || record_.holds(move.judgement, world))) continue;
            const auto manner = static_cast<Index>(record_.manner(move.judgement, world));
            const Index kind = 2 * manner + (is_unsure ? 1 : 0);
            if (kinds.contains(kind)) continue;
            kinds.push(kind);
            worlds.push(world);
        }
        return worlds;
    }

    [[nodiscard]] constexpr List<Index> passing(Index judgement, const List<Index>& worlds) const {
        List<Index> kept;
        for (const Index world : worlds)
            if (record_.holds(judgement, world)) kept.push(world);
        return kept;
    }

    /// The fields that have one value in some worlds.
    constexpr List<Index> fixed(const List<Index>& worlds) {
        constexpr std::uint64_t work_for_each = 100;
        const Index count = named_fields(record_.words);
        List<Index> fields;
        if (worlds.empty() || !budget_.try_spend(work_for_each * count * left_.size()))
            return fields;
        for (Index field = 0; field < count; ++field)
            if (is_fixed(field, worlds)) fields.push(field);
        return fields;
    }

    /// Those of them that have several values `among` a larger set.
    constexpr List<Index> newly_fixed(const List<Index>& worlds, const List<Index>& among) {
        List<Index> fields;
        for (const List<Index> all = fixed(worlds); const Index field : all)
            if (!is_fixed(field, among)) fields.push(field);
        return fields;
    }

    [[nodiscard]] constexpr bool is_fixed(Index field, const List<Index>& worlds) const {
        for (const Index world : worlds)
            if (!agree(field, worlds[0], world)) return false;
        return true;
    }

    [[nodiscard]] constexpr bool is_shared(Index field, Index world,
                                           const List<Index>& others) const {
        for (const Index other : others)
            if (agree(field, world, other)) return true;
        return false;
    }

    [[nodiscard]] constexpr bool agree(Index field, Index world, Index other) const {
        return record_.words.same_field(field, record_.as_at(moment_ - 1, world),
                                        record_.as_at(moment_ - 1, other));
    }

    static constexpr HabitKind manners[] = {HabitKind::tells_truth, HabitKind::lies,
                                            HabitKind::may_lie};

    const Record& record_;
    const Program& program_;
    Index moment_;
    Budget& budget_;
    List<Index> left_;  // the worlds that the speeches so far have left
};

/// The answers that liars give at a moment, or the first few.
constexpr List<Answered> answers_at(const Record& record, Index moment) {
    constexpr Index most = 4;
    const Program& program = record.trace().program;
    const Range moves = program.moments[moment].moves;
    List<Answered> answers;
    if (program.habits.empty() || record.open(moment).empty()) return answers;
    for (Index i = moves.begin; i < moves.end && answers.size() < most; ++i) {
        const Program::Move& move = program.moves[i];
        if (!program.step_of(i).traits().is_revelation() || !is_doubtful_answer(program, move))
            continue;
        List<Index> yes;
        List<Index> no;
        for (const Index world : record.open(moment))
            (says_yes(record, move, world) ? yes : no).push(world);
        answers.push({moment, move.step, Some::of(Worlds{yes}), Some::of(Worlds{no})});
    }
    return answers;
}

}  // namespace cheryl::detail::argument
