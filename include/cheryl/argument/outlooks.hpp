// What an agent holds possible, and has seen fall.
#pragma once

#include <cheryl/argument/budget.hpp>
#include <cheryl/argument/held.hpp>
#include <cheryl/support/order.hpp>

namespace cheryl::detail::argument {

/// One world for each value that a clue has in some worlds, in the order of the values, or nothing
/// if they are too many to read. Worlds have one value, at the moment, if `same(world, other)`.
constexpr List<Index> one_of_each(const Record& record, Worlds worlds, Index clue, const auto& same,
                                  Index moment = 0) {
    constexpr Index most = 16;
    const auto before = [&](Index one, Index other) {
        return record.words.before(clue, record.as_at(moment, one), record.as_at(moment, other));
    };
    List<Index> samples;
    for (const Index world : worlds) {
        Index place = 0;
        while (place < samples.size() && !same(samples[place], world)) ++place;
        if (place < samples.size()) continue;
        if (samples.size() == most) return {};
        insert_in_order(samples, world, before);
    }
    return samples;
}

/// The same, where the clue is read to compare the worlds.
constexpr List<Index> each_value(const Record& record, Worlds worlds, Index clue, Index moment) {
    const auto same = [&](Index one, Index other) {
        return record.words.agree(clue, record.as_at(moment, one), record.as_at(moment, other));
    };
    return one_of_each(record, worlds, clue, same, moment);
}

/// The first moment from which an agent's cells are as they are at this one. Cells are known only
/// for the worlds that remained when they were made, so rivals can be counted from there. A
/// supposed moment has none.
constexpr Index settled_since(const Record& record, Index agent, Index moment) {
    const Program& program = record.trace().program;
    if (logic::is_supposed(moment)) return moment;
    for (; moment > 0 && !record.is_told(agent, moment); --moment) {
        // A search lists no world that a stated fact excludes, so that is like being told.
        List<Index> facts;
        const Range moves = program.moments[moment].moves;
        for (Index move = moves.begin; move < moves.end && record.is_partial(); ++move)
            program.add_facts_heard(program.step_of(move), facts);
        if (!facts.empty()) break;
    }
    return moment;
}

/// The worlds, by the moment at which each falls.
constexpr List<Loss> losses_of(const Record& record, const List<Index>& worlds) {
    const auto is_earlier = [](const Loss& a, const Loss& b) { return a.moment < b.moment; };
    List<Loss> losses;
    for (const Index world : worlds) {
        const Index moment = record.unheard_at(world);
        Index place = 0;
        while (place < losses.size() && losses[place].moment < moment) ++place;
        if (place == losses.size() || losses[place].moment != moment)
            insert_in_order(losses, Loss{moment}, is_earlier);
        Some& some = losses[place].worlds;
        if (some.count++ < most_named) some.first.push(world);
    }
    return losses;
}

/// Fills in the part of an outlook that takes a look at every world.
constexpr void count_outlook(Outlook& outlook, const Record& record, const Index* cells,
                             Index moment, Index world, Budget& budget) {
    constexpr Index work_to_keep_one = 3;
    constexpr Index work_to_look_one_up = 120;
    const Index size_then = record.heard(outlook.since).size();
    const Index size_now = record.heard(moment).size();
    const bool some_fell = size_then != size_now;
    // One cell may hold them all.
    const Index looks = size_now + (some_fell ? size_then : 0);
    if (!budget.has(std::uint64_t{looks} * (1 + work_to_keep_one))) return;

    const List<Index> now = record.alike(cells, moment, world);
    List<Index> then;
    if (some_fell) then = record.alike(cells, outlook.since, world);
    budget.charge(looks + std::uint64_t{work_to_keep_one} * (now.size() + then.size()));
    outlook.is_counted = true;
    outlook.possible = Some::of(Worlds{now}, most_named_possible);
    outlook.rivals = some_fell ? then.size() - now.size() : 0;
    if (outlook.rivals > 0 && budget.try_spend(std::uint64_t{work_to_look_one_up} * outlook.rivals))
        outlook.lost = losses_of(record, Worlds{then}.without(Worlds{now}));
}

/// Whether the record has all that an agent holds possible in a world. A search lists the cell of
/// one who speaks, and follows its worlds only as far as that speech.
constexpr bool is_listed(const Record& record, Index agent, Index moment, Index world) {
    if (!record.is_partial()) return true;
    bool speaks = false;
    for (Index when = 1; when <= record.followed_to(world) && !speaks; ++when)
        for (const List<Index> steps = record.steps_at(when); const Index number : steps)
            if (const Script::Step& step = record.script.steps[number];
                step.agent == agent && !is_learning(step))
                speaks = speaks || settled_since(record, agent, when - 1) <= moment;
    if (!speaks) return false;
    for (const List<Index> cell = record.possible(agent, 0, world); const Index other : cell)
        if (const Index last = record.followed_to(other);
            last < moment && record.heard(last).contains(other))
            return false;
    return true;
}

/// The last worlds that an agent stopped holding possible, up to a moment. They are none if the
/// agent never held more, or if a search or the budget leaves that unknown.
constexpr Loss last_to_go(const Record& record, Index agent, Index moment, Index world,
                          Budget& budget) {
    constexpr Index work_for_each = 60;
    if (!budget.try_spend(std::uint64_t{work_for_each} * record.table_size()) ||
        !is_listed(record, agent, 0, world) || !is_listed(record, agent, moment, world))
        return {};
    const List<Index> now = record.possible(agent, moment, world);
    const auto were_as_few = [&](Index then) {
        return record.possible(agent, then, world).size() == now.size();
    };
    const Index first = first_where(0, moment, were_as_few);
    if (first == 0) return {};
    const List<Index> before = record.possible(agent, first - 1, world);
    Loss loss{first, {before.size() - now.size()}};
    loss.worlds.first = Worlds{before}.without(Worlds{now}, most_named);
    return loss;
}

constexpr Outlook outlook_of(const Record& record, Index agent, Index moment, Index world,
                             Budget& budget) {
    Outlook outlook{held_by(record, agent, moment, world)};
    outlook.since = settled_since(record, agent, moment);
    if (is_listed(record, agent, moment, world))
        count_outlook(outlook, record, record.cells_of(agent, moment), moment, world, budget);
    return outlook;
}

}  // namespace cheryl::detail::argument
