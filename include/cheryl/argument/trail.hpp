// The worlds on which a piece of knowledge turns: the rivals that fell, those for whose sake they
// fell, and so on back.
#pragma once

#include <cheryl/argument/findings.hpp>
#include <cheryl/argument/reasoner.hpp>

namespace cheryl::detail::argument {

class Trail {
public:
    constexpr Trail(const Record& record, Budget& budget)
        : record_{record}, budget_{budget}, reasoner_{record, budget} {}

    constexpr void add_rivals_of(const Link& link) {
        for (const List<Rival> rivals = rivals_of(link); const Rival& rival : rivals) add(rival);
    }

    constexpr void add(const Rival& rival) {
        for (const Rival& known : rivals_)
            if (known.world == rival.world) return;
        rivals_.push(rival);
    }

    /// The rivals with their reasons, nearest first: those that were added and, if the whole trail
    /// has at most so many, all the rest.
    constexpr List<Rival> followed(Index most) {
        const Index added = rivals_.size();
        List<Rival> told = nearest(added > most ? added : most);
        is_cut_ = told.size() < rivals_.size();
        if (is_cut_ && added < told.size()) told.shrink_to(added);
        return told;
    }

    /// At most so many, nearest first.
    constexpr List<Rival> nearest(Index most) {
        List<Rival> told;
        // Each that is told adds its own rivals to the end of the list.
        for (Index i = 0; i < rivals_.size() && i < most; ++i) {
            if (!find_reason(rivals_[i])) break;
            told.push(rivals_[i]);
            for (const Link& link : told.back().reason)
                if (link.kind == Link::Kind::knows) add_rivals_of(link);
        }
        return told;
    }

    /// Of a trail that branches too much, only the main line is followed, through the last to fall.
    /// If that is long too, it has its first few, and its end if the budget lasted.
    constexpr List<Rival> with_main_line() {
        constexpr Index longest_in_full = 16;
        constexpr Index first_few = 2;
        constexpr Index most_with_branches = 10;
        List<Rival> told = followed(most_with_branches);
        if (!is_cut_ || told.empty()) return told;
        Rival last = told[0];
        for (const Rival& rival : told)
            if (rival.moment > last.moment) last = rival;
        List<Rival> line;
        for (last = behind(last); last.world != absent && find_reason(last); last = behind(last))
            if (last.reason[0].kind != Link::Kind::fact) line.push(last);
        const bool is_long = line.size() > longest_in_full;
        told.append(line.begin(), is_long ? first_few : line.size());
        if (is_long && budget_.try_spend(work_for_each)) {
            const Index end = told.push(line.back());
            told[end].is_distant = true;
        }
        return told;
    }

private:
    static constexpr Index work_for_each = 3000;

    /// Fills in why a rival fell, unless the budget is spent.
    constexpr bool find_reason(Rival& rival) {
        if (!budget_.try_spend(work_for_each)) return false;
        rival.reason = reasoner_.with_outlooks(reasoner_.why_fallen(rival.moment, rival.world));
        return true;
    }

    /// The rivals of one who knows, in the order in which they fell, but for those that are idle.
    /// Of many, it gives a few of the last.
    [[nodiscard]] constexpr List<Rival> rivals_of(const Link& link) const {
        constexpr Index most_of_many = 2;
        const Index agent = record_.script.claims[link.claim].agent;
        const bool has_exceptions = !link.exceptions.empty();
        const bool are_many = link.outlook.rivals > most_named && !has_exceptions;
        List<Rival> all;
        for (const Loss& loss : has_exceptions ? link.exceptions : link.outlook.lost) {
            List<Rival> some;
            for (const Index world : loss.worlds.first)
                if ((!are_many || some.size() < most_of_many) && !is_idle(record_, link, world))
                    some.push({.world = world,
                               .moment = loss.moment,
                               .agent = agent,
                               .taken_for = link.world,
                               .missed_at = link.moment});
            if (are_many && !some.empty()) {
                some[0].is_sample = loss.worlds.count > some.size();
                all.shrink_to(0);
            }
            all.append(some.begin(), some.size());
        }
        return all;
    }

    /// The last to fall of the worlds for whose sake one fell. It has no world if there is none.
    [[nodiscard]] constexpr Rival behind(const Rival& rival) const {
        for (const Link& link : rival.reason)
            if (const List<Rival> rivals = rivals_of(link); !rivals.empty()) return rivals.back();
        return {};
    }

    const Record& record_;
    Budget& budget_;
    Reasoner reasoner_;
    List<Rival> rivals_;
    bool is_cut_ = false;
};

/// At most so many worlds, nearest first, on which the whole story of a survivor turns. Each was
/// `taken_for` the survivor, or for a world that a nearer one's reason speaks of.
constexpr List<Rival> trail_of(const Record& record, Index world, Index most) {
    constexpr Index most_moves = 12;
    const Program& program = record.trace().program;
    Budget budget;
    const Reasoner reasoner{record, budget};
    Trail trail{record, budget};
    List<Index> judgements;  // the last come first
    if (program.last_loop != absent) judgements.push(program.tests[program.last_loop].judgement);
    for (Index move = program.moves.size(); move-- > 0 && judgements.size() < most_moves;)
        if (const Program::Move& it = program.moves[move];
            it.judgement != absent && record.holds(it.condition, world))
            judgements.push(it.judgement);
    for (const Index judgement : judgements) {
        if (!budget.has(record.table_size())) break;
        for (const Reason reason = reasoner.with_outlooks(reasoner.why(judgement, world));
             const Link& link : reason)
            if (link.kind == Link::Kind::knows && link.depth == 0) trail.add_rivals_of(link);
    }
    return trail.nearest(most);
}

}  // namespace cheryl::detail::argument
