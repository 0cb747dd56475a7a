// What one step does beside ruling worlds out: what it changes, and whom it tells what.
#pragma once

#include <cheryl/argument/changes.hpp>
#include <cheryl/argument/findings.hpp>
#include <cheryl/argument/speeches.hpp>

namespace cheryl::detail::argument {

class News {
public:
    constexpr News(const Record& record, Index moment, Budget& budget, Listener& listener)
        : record_{record},
          program_{record.trace().program},
          moment_{moment},
          budget_{budget},
          listener_{listener} {}

    constexpr void tell() && {
        const Range moves = program_.moments[moment_].moves;
        for (Index i = moves.begin; i < moves.end; ++i) tell_of(program_.moves[i]);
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
        return !record_.open(moment_).empty() && ++events_ <= most_events &&
               budget_.affords(work_for_all_agents(record_));
    }

    constexpr void tell_of(const Program::Move& move) {
        const Script::Step& step = program_.steps[move.step];
        if (!step.traits().gives_news) return;
        if (step.traits().drops_worlds && is_doubtful_answer(program_, move) && can_tell_more())
            listener_.hear(answer_at(record_, moment_, move));
        if (step.condition == absent || conditions_.contains(step.condition) || !can_tell_more())
            return;
        conditions_.push(step.condition);
        listener_.hear(conditional_at(record_, moment_, move));
    }

    /// A clue is news to an agent if it splits one of their cells.
    constexpr void tell_of_hearers() {
        constexpr Index most_agents = 4;
        constexpr Index work_for_each = 6;
        for (Index agent = 0, told = 0; agent < program_.agents.size() && told < most_agents;
             ++agent) {
            if (!record_.is_told(agent, moment_) || agent == program_.onlooker ||
                !budget_.affords(std::uint64_t{work_for_each} * record_.table_size()))
                continue;
            Sharpened it = first_split(agent);
            if (it.world == absent) continue;
            if (const Program::Move* const move = secret_for(record_, agent, moment_)) {
                it.condition = program_.steps[move->step].condition;
                it.learned = fields_learned(record_, agent, moment_, *move, budget_);
            }
            listener_.hear(it);
            ++told;
        }
    }

    [[nodiscard]] constexpr Sharpened first_split(Index agent) const {
        const Worlds worlds = record_.is_partial() ? record_.open(moment_) : record_.heard(moment_);
        const Index* const then = record_.cells_of(agent, moment_ - 1);
        const Index* const now = record_.cells_of(agent, moment_);
        List<Index> firsts(table::longest_column(record_.table_size()));  // each plus 1, or 0
        for (const Index world : worlds) {
            Index& first = firsts[then[world]];
            if (first == 0) first = world + 1;
            if (now[first - 1] != now[world]) return {moment_, agent, first - 1, world};
        }
        return {};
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
