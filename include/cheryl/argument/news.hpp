// What one step does beside ruling worlds out: what it changes, and whom it tells what.
#pragma once

#include <cheryl/argument/changes.hpp>
#include <cheryl/argument/findings.hpp>
#include <cheryl/argument/speeches.hpp>

namespace cheryl::detail::argument {

/// A clue is news to an agent if it splits one of their cells. This has no world if it does not.
constexpr Sharpened first_split(const Record& record, Index agent, Index moment) {
    const Worlds worlds = record.is_partial() ? record.open(moment) : record.heard(moment);
    const Index* const then = record.cells_of(agent, moment - 1);
    const Index* const now = record.cells_of(agent, moment);
    List<Index> firsts(table::longest_column(record.table_size()));  // each plus 1, or 0
    for (const Index world : worlds) {
        Index& first = firsts[then[world]];
        if (first == 0) first = world + 1;
        if (now[first - 1] != now[world]) return {moment, agent, first - 1, world};
    }
    return {};
}

/// Whether a moment at most changes values: no world falls, and it is news to nobody.
constexpr bool is_quiet(const Record& record, Index moment, Budget& budget) {
    if (record.open(moment).size() != record.open(moment - 1).size() ||
        record.shown(moment).size() != record.shown(moment - 1).size() ||
        !budget.try_spend(work_for_all_agents(record)))
        return false;
    for (Index agent = 0; agent < record.script.agents.size(); ++agent)
        if (first_split(record, agent, moment).world != absent) return false;
    return true;
}

class News {
public:
    constexpr News(const Record& record, Index moment, Budget& budget, Listener& listener)
        : record_{record},
          program_{record.trace().program},
          moment_{moment},
          budget_{budget},
          listener_{listener} {}

    constexpr void tell() && {
        for (const List<Answered> answers = answers_at(record_, moment_);
             const Answered& it : answers)
            listener_.hear(it);
        const Range moves = program_.moments[moment_].moves;
        for (Index i = moves.begin; i < moves.end; ++i) tell_of_condition(program_.moves[i]);
        for (const List<Index> variables = assigned_at(record_, moment_);
             const Index variable : variables)
            if (can_tell_more()) listener_.hear(Assignment{record_, variable, moment_}.became());
        tell_of_hearers();
        if (const Excluded it = excluded_at(record_, moment_); !it.agents.empty())
            listener_.hear(it);
    }

private:
    constexpr bool can_tell_more() {
        constexpr Index most_events = 8;
        if (record_.open(moment_).empty() || events_ == most_events) return false;
        ++events_;
        return budget_.try_spend(work_for_all_agents(record_));
    }

    /// Each is told once, if it decides whether someone gains a clue.
    constexpr void tell_of_condition(const Program::Move& move) {
        const Script::Step& step = program_.steps[move.step];
        if (!step.traits().gives_news || step.condition == absent ||
            conditions_.contains(step.condition) || !can_tell_more())
            return;
        conditions_.push(step.condition);
        listener_.hear(conditional_at(record_, moment_, move));
    }

    constexpr void tell_of_hearers() {
        constexpr Index most_agents = 4;
        constexpr Index work_for_each = 6;
        Index told = 0;
        for (Index agent = 0; agent < program_.agents.size() && told < most_agents; ++agent) {
            if (!record_.is_told(agent, moment_) || agent == program_.onlooker ||
                !budget_.try_spend(std::uint64_t{work_for_each} * record_.table_size()))
                continue;
            Sharpened it = first_split(record_, agent, moment_);
            if (it.world == absent) continue;
            if (const Program::Move* const move = secret_for(record_, agent, moment_)) {
                it.condition = program_.steps[move->step].condition;
                it.learned = fields_learned(record_, agent, moment_, *move, budget_);
            }
            listener_.hear(it);
            ++told;
        }
    }

    const Record& record_;
    const Program& program_;
    Index moment_;
    Budget& budget_;
    Listener& listener_;
    List<Index> conditions_;  // that have been told
    Index events_ = 0;
};

}  // namespace cheryl::detail::argument
