// The cells that a search must list, for a program to be exact in the searched worlds.
//
// The route goes through the dialogue backward. Whether a world survives a step depends on the
// worlds that the step's agents weigh there, and on whether those survived the steps before.
#pragma once

#include <cheryl/logic/program.hpp>
#include <cheryl/table/reach.hpp>

namespace cheryl::detail::logic {

class Router {
public:
    constexpr explicit Router(const Program& program) : program_{program} {
        List<bool> is_taken(program.steps.size());
        for (Index moment = 0; moment < program.moments.size(); ++moment) {
            const Index step = program.moments[moment].step;
            last_news_.push(step == absent || !is_taken[step] ? moment : last_news_.back());
            if (step != absent) is_taken[step] = true;
        }
    }

    constexpr table::Route run() && {
        route_.asks_if_closed = !program_.tests.empty();
        for (Index moment = program_.moments.size(); moment-- > 0;) {
            followed_to_ = moment;
            for (const Program::Check& check : program_.checks)
                if (check.moment == moment) add_legs(check.judgement, check.step, From::searched);
            for (const Program::Test& test : program_.tests)
                if (test.moment == moment) add_legs(test.judgement, test.step, From::searched);

            if (moment == 0) break;
            followed_to_ = moment - 1;

            // All who speak at once weigh the same worlds.
            const Range moves = program_.moments[moment].moves;
            List<Index> heard;
            for (Index i = moves.begin; i < moves.end; ++i) {
                const Program::Move& move = program_.moves[i];
                if (program_.step_of(i).traits().is_aside())
                    add_legs(move.judgement, move.step, From::searched);
            }
            for (Index i = moves.begin; i < moves.end; ++i)
                if (!program_.step_of(i).traits().is_aside())
                    gather(program_.moves[i].judgement, heard);
            add_legs(heard, program_.moments[moment].step, From::listed);
            add_supposed_legs(program_.moments[moment].step);
        }
        return std::move(route_);
    }

private:
    using From = table::Route::From;

    /// Adds the outermost claims of knowledge in a judgement. It is terse, as a whole route is made
    /// within one of the compiler's budgets.
    constexpr void gather(Index judgement, List<Index>& out) {
        if (judgement == absent) return;
        const Program::Judgement& it = program_.judgements[judgement];
        if (program_.claims[it.claim].is_knowledge()) return static_cast<void>(out.push(judgement));
        if (it.supposed != absent) supposed_.push(it.supposed);
        gather(it.left, out);
        gather(it.right, out);
        for (Index part = it.last_part; part != absent;
             part = program_.judgements[part].part_before)
            gather(part, out);
    }

    constexpr void add_legs(Index judgement, Index step, From from) {
        List<Index> outermost;
        gather(judgement, outermost);
        add_legs(outermost, step, from);
        add_supposed_legs(step);
    }

    /// A supposed step is judged in all the worlds that are weighed after it. Like real steps,
    /// they are taken backward.
    constexpr void add_supposed_legs(Index step) {
        while (!supposed_.empty()) {
            Index latest = 0;
            for (Index i = 1; i < supposed_.size(); ++i)
                if (supposed_[i] > supposed_[latest]) latest = i;
            const Range moves = program_.supposition(supposed_[latest]).moves;
            supposed_[latest] = supposed_.back();
            supposed_.shrink_to(supposed_.size() - 1);

            List<Index> heard;
            for (Index i = moves.begin; i < moves.end; ++i)
                gather(program_.supposed_moves[i].judgement, heard);
            add_legs(heard, step, From::listed);
        }
    }

    /// A leg for each depth of knowledge, innermost last.
    constexpr void add_legs(const List<Index>& judgements, Index step, From from) {
        if (judgements.empty()) return;
        List<Index> views;
        List<Index> inner;
        for (const Index judgement : judgements) {
            const Program::Judgement& it = program_.judgements[judgement];
            const Script::Claim& claim = program_.claims[it.claim];
            List<Index> agents;
            if (claim.agent != absent) agents.push(claim.agent);
            agents.append(program_.members.begin() + claim.group.begin, claim.group.size());
            if (claim.kind == ClaimKind::common_knowledge) {
                List<Index> each;
                for (Index i = 0; i < agents.size(); ++i)
                    each.push(view_of(agents.begin() + i, 1, it.moment));
                route_.legs.push({store(each), From::closure, step, followed_to_});
            } else if (const Index view = view_of(agents.begin(), agents.size(), it.moment);
                       !views.contains(view)) {
                views.push(view);
            }
            gather(it.left, inner);
        }
        route_.legs.push({store(views), from, step, followed_to_});
        add_legs(inner, step, From::listed);
    }

    /// The number of the view of some agents who pool their clues. It is added if it is new. What
    /// is told of knowledge is left out, which only makes a cell larger than it need be.
    constexpr Index view_of(const Index* agents, Index count, Index moment) {
        if (!is_supposed(moment)) moment = last_news_[moment];
        List<Index> clues;
        List<Index> facts;
        for (Index i = 0; i < count; ++i)
            for (const List<Index> held = program_.clues_held(agents[i], moment);
                 const Index clue : held)
                clues.push(clue);
        program_.each_move(moment, [&](const Script::Step& step, Index /*judgement*/,
                                       Index /*when*/) { program_.add_facts_heard(step, facts); });
        for (Index i = 0; i < route_.views.size(); ++i)
            if (const auto& view = route_.views[i];
                view.agent == agents[0] && is_same(view.clues, clues) && is_same(view.facts, facts))
                return i;
        return route_.views.push({agents[0], store(clues), store(facts)});
    }

    [[nodiscard]] constexpr bool is_same(Range stored, const List<Index>& numbers) const {
        bool same = stored.size() == numbers.size();
        for (Index i = 0; same && i < numbers.size(); ++i)
            same = route_.numbers[stored.begin + i] == numbers[i];
        return same;
    }

    constexpr Range store(const List<Index>& numbers) {
        route_.numbers.append(numbers.begin(), numbers.size());
        return {route_.numbers.size() - numbers.size(), route_.numbers.size()};
    }

    const Program& program_;
    table::Route route_;
    Index followed_to_ = 0;  // the moment, for the worlds of the legs that are being added
    /// For each moment, the last whose step was new. One that a loop repeats gives no further clue.
    List<Index> last_news_;
    List<Index> supposed_;  // the moments that have been met, and whose steps have no legs yet
};

constexpr table::Route route_of(const Program& program) { return Router{program}.run(); }

/// How much a search may do at run time. `table::Budget` says what pacing is.
struct Allowance {
    std::uint64_t work = 12'000'000'000;
    bool is_paced = false;
};

/// The whole of a search, at run time.
template <class Space>
table::Reached<typename Space::Item> reach_for(const Program& program, Space space,
                                               Allowance allowance = {}) {
    const table::Budget budget{.work = allowance.work,
                               .worlds = 3'000'000,
                               .closure = 100'000,
                               .is_paced = allowance.is_paced};
    const table::Route route = route_of(program);
    table::Reached<typename Space::Item> reached;
    // The searched worlds have one budget, and the legs of the route another.
    table::Reach<Space>{space, route, reached, budget}.advance();
    if (!reached.done && reached.searched != absent)
        table::Reach<Space>{space, route, reached, budget}.advance();
    if (!reached.done)
        reached.extent = {false, Fault::too_large,
                          reached.searched == absent ? absent : route.legs[reached.leg].step};
    return reached;
}

}  // namespace cheryl::detail::logic
