// Follows a judgement down to its reasons. It solves nothing, but looks it all up in the trace.
#pragma once

#include <cheryl/argument/beliefs.hpp>
#include <cheryl/argument/chain.hpp>
#include <cheryl/argument/outlooks.hpp>
#include <cheryl/argument/relevance.hpp>

namespace cheryl::detail::argument {

class Reasoner {
public:
    constexpr Reasoner(const Record& record, Budget& budget)
        : record_{record}, trace_{record.trace()}, program_{trace_.program}, budget_{budget} {}

    /// Why a judgement comes out as it does in a world. The links have no outlooks yet.
    [[nodiscard]] constexpr Reason why(Index judgement, Index world) const {
        Reason reason;
        follow(reason, judgement, {world});
        return reason;
    }

    /// The same for the judgement of a move.
    [[nodiscard]] constexpr Reason why_moved(const Program::Move& move, Index world) const {
        Reason reason = why(move.judgement, world);
        reason[0].is_spoken = program_.is_liars_speech(program_.steps[move.step]);
        return reason;
    }

    /// Why the agents rule a world out at a moment or, if they do not, why the reader does.
    [[nodiscard]] constexpr Reason why_fallen(Index moment, Index world) const {
        const bool by_aside = record_.heard(moment).contains(world);
        for (Index move = program_.moments[moment].moves.begin;; ++move) {
            const Script::Step& step = program_.step_of(move);
            if (step.traits().drops_worlds && is_aside(step) == by_aside &&
                !holds(program_.moves[move].judgement, world))
                return why_moved(program_.moves[move], world);
        }
    }

    /// Adds what each agent was told and, to each who knows, what was left to choose from.
    [[nodiscard]] constexpr Reason with_outlooks(Reason reason) const {
        for (Index i = 0; i < reason.size(); ++i) {
            Link& link = reason[i];
            const Index agent =
                link.knower != absent ? link.knower : program_.claims[link.claim].agent;
            if (agent != absent)
                link.outlook.held = held_by(record_, agent, link.moment, link.world);
            if (link.kind == Link::Kind::knows || link.kind == Link::Kind::common)
                count_worlds(link);
            if (link.kind == Link::Kind::possibilities) list_possibilities(link);
        }
        return reason;
    }

    /// Adds what the agent or the group of a link holds possible, and which rivals have fallen.
    constexpr void count_worlds(Link& link) const {
        const Index agent = program_.claims[link.claim].agent;
        link.outlook.since =
            agent == absent ? link.moment : settled_since(record_, agent, link.moment);
        count_outlook(link.outlook, record_, cells_of(link), link.moment, link.world, budget_);
        if (link.kind == Link::Kind::knows) weigh_rivals(link, record_, cells_of(link), budget_);
    }

    /// Whether two worlds fall for one reason, which can then be given once. It is asked of many
    /// pairs of worlds, so it stays one function, to spare a compiler calls.
    [[nodiscard]] constexpr bool is_same(const Reason& one, const Reason& other) const {
        if (one.size() != other.size()) return false;
        for (Index i = 0; i < one.size(); ++i) {
            const Link& a = one[i];
            const Link& b = other[i];
            // The two links must come to the same thing.
            if (a.judgement != b.judgement || a.holds != b.holds || a.count != b.count)
                return false;
            if (a.amount != b.amount ||
                (a.kind == Link::Kind::supposed && a.object_holds != b.object_holds))
                return false;
            if (a.manner != b.manner || (a.rival == absent) != (b.rival == absent)) return false;
            // For some kinds that is enough, whatever the world.
            if (a.kind == Link::Kind::speech && !a.holds && a.rival == absent) continue;
            if (a.kind == Link::Kind::belief && a.world != b.world) return false;
            if (a.kind == Link::Kind::fact || a.kind == Link::Kind::reading ||
                a.kind == Link::Kind::supposed || a.world == b.world)
                continue;
            // For the rest, the worlds must look the same to whoever the links are about.
            if (a.kind == Link::Kind::count) {
                if (!has_same_parts(a, b)) return false;
                continue;
            }
            if (a.kind == Link::Kind::chain || program_.onlooker != absent ||
                cells_of(a)[a.world] != cells_of(b)[b.world])
                return false;
        }
        return true;
    }

private:
    /// Where a link is to stand.
    struct Place {
        Index world = absent;
        Index depth = 0;
        ClaimKind tense = ClaimKind::fact;
        bool is_denied = false;  // it is under a "not"
        bool is_of_member = false;
    };

    [[nodiscard]] constexpr const Program::Judgement& at(Index judgement) const {
        return program_.judgements[judgement];
    }
    [[nodiscard]] constexpr const Script::Claim& claim_of(Index judgement) const {
        return program_.claims[at(judgement).claim];
    }
    [[nodiscard]] constexpr bool holds(Index judgement, Index world) const {
        return record_.holds(judgement, world);
    }
    /// One past tense inside another can ask about a world that is gone, and has no look-alikes.
    [[nodiscard]] constexpr bool is_gone(Index judgement, Index world) const {
        return !record_.heard(at(judgement).moment).contains(world);
    }
    [[nodiscard]] constexpr const Index* cells_of(const Link& link) const {
        if (link.kind == Link::Kind::speech)
            return record_.cells_of(program_.claims[link.claim].agent, link.moment);
        return trace_.columns[at(link.judgement).truth.cells].at;
    }

    [[nodiscard]] constexpr bool has_same_parts(const Link& a, const Link& b) const {
        for (const Index part : a.true_parts)
            if (!b.true_parts.contains(part)) return false;
        if (a.knower == absent) return true;
        const Index* const cells = record_.cells_of(a.knower, a.moment);
        return cells[a.world] == cells[b.world];
    }

    constexpr void list_possibilities(Link& link) const {
        link.outlook.since = link.moment;
        count_outlook(link.outlook, record_, cells_of(link), link.moment, link.world, budget_);
        const Index clue = clue_counted(program_, link.claim);
        if (clue == absent || !link.outlook.possible.is_whole()) return;
        link.values = each_value(record_, Worlds{link.outlook.possible.first}, clue, link.moment);
    }

    /// Of a count or a reading, in their order.
    [[nodiscard]] constexpr List<Index> parts_of(Index judgement) const {
        List<Index> parts(claim_of(judgement).group.size());
        Index place = parts.size();
        for (Index part = at(judgement).last_part; part != absent; part = at(part).part_before)
            parts[--place] = part;
        return parts;
    }

    [[nodiscard]] constexpr Link link_for(Link::Kind kind, Index judgement, Place place) const {
        return {.kind = kind,
                .claim = at(judgement).claim,
                .moment = at(judgement).moment,
                .world = place.world,
                .holds = holds(judgement, place.world),
                .depth = place.depth,
                .tense = place.tense,
                .is_of_member = place.is_of_member,
                .judgement = judgement};
    }

    /// Adds the links that say why a judgement comes out as it does.
    constexpr void follow(Reason& reason, Index judgement, Place place) const {
        const Script::Claim& claim = claim_of(judgement);
        // A label says it better than the facts under it.
        if (!claim.label.empty() && program_.is_plain(at(judgement).claim))
            return add_fact(reason, judgement, place);
        switch (claim.kind) {
            case ClaimKind::fact: return add_fact(reason, judgement, place);
            case ClaimKind::at_first:
            case ClaimKind::just_before:
                place.tense = claim.kind;
                return follow(reason, at(judgement).left, place);
            case ClaimKind::negation:
                place.is_denied = !place.is_denied;
                return follow(reason, at(judgement).left, place);
            case ClaimKind::both:
            case ClaimKind::either:
            case ClaimKind::implies: return follow_pair(reason, judgement, place);
            case ClaimKind::count: return follow_count(reason, judgement, place);
            case ClaimKind::headcount: return follow_members(reason, judgement, place);
            case ClaimKind::knows:
            case ClaimKind::knows_value:
            case ClaimKind::knows_whether: return follow_doubt(reason, judgement, place);
            case ClaimKind::knows_that: return follow_knows_that(reason, judgement, place);
            case ClaimKind::common_knowledge: return follow_common(reason, judgement, place);
            case ClaimKind::possibilities:
                return add_count(reason, Link::Kind::possibilities, judgement, place);
            case ClaimKind::reading: return follow_reading(reason, judgement, place);
            case ClaimKind::supposing: return follow_supposing(reason, judgement, place);
            case ClaimKind::believes: return follow_belief(reason, judgement, place);
            case ClaimKind::could_say:
            case ClaimKind::would_say: return follow_speech(reason, judgement, place);
        }
    }

    constexpr void add_fact(Reason& reason, Index judgement, Place place) const {
        reason.push(link_for(Link::Kind::fact, judgement, place));
    }

    /// One side is reason enough, if it decides the matter. Otherwise it takes both.
    constexpr void follow_pair(Reason& reason, Index judgement, Place place) const {
        const Program::Judgement& it = at(judgement);
        const ClaimKind kind = claim_of(judgement).kind;
        const bool left_decides = holds(it.left, place.world) == (kind == ClaimKind::either);
        const bool one_decides = holds(judgement, place.world) == (kind != ClaimKind::both);
        if (left_decides || !one_decides) follow(reason, it.left, place);
        if (!left_decides) follow(reason, it.right, place);
    }

    constexpr void add_count(Reason& reason, Link::Kind kind, Index judgement, Place place) const {
        Link link = link_for(kind, judgement, place);
        link.count = trace_.columns[at(judgement).evidence].at[cells_of(link)[place.world]];
        reason.push(link);
    }

    /// A few parts are each given a reason. Of more, it is said which hold.
    constexpr void follow_count(Reason& reason, Index judgement, Place place) const {
        constexpr Index most_followed = 4;
        const List<Index> parts = parts_of(judgement);
        if (!parts.empty() && parts.size() <= most_followed) {
            for (const Index part : parts) follow(reason, part, place);
            return;
        }
        add_count(reason, Link::Kind::count, judgement, place);
        Link& link = reason[reason.size() - 1];
        for (const Index part : parts)
            if (holds(part, place.world)) link.true_parts.push(at(part).claim);
        for (Index agent = 0; agent < program_.agents.size(); ++agent)
            if (is_own_knowledge(judgement, agent, link.moment)) link.knower = agent;
    }

    /// In a crowd, "someone" needs one member as its reason, and "nobody" needs them all.
    constexpr void follow_members(Reason& reason, Index judgement, Place place) const {
        const Program::Judgement& it = at(judgement);
        const Script::Claim& claim = claim_of(judgement);
        if (program_.is_plain(it.claim)) return add_fact(reason, judgement, place);
        const List<Index> members = record_.members_with(it.moment, place.world);
        Index one = absent;  // the first member of whom it holds
        for (const Index member : members)
            if (one == absent && holds(it.left, member)) one = member;
        const bool one_decides = claim.most == 0 || (claim.least == 1 && claim.most == absent);
        if (one != absent && !one_decides) add_count(reason, Link::Kind::count, judgement, place);
        const bool is_denied = place.is_denied != (claim.most == 0);  // "nobody" is one more "not"
        for (const Index member : members)
            if (one == absent || !one_decides || member == one)
                follow(reason, it.left,
                       {.world = member,
                        .depth = place.depth,
                        .tense = place.tense,
                        .is_denied = is_denied,
                        .is_of_member = true});
    }

    /// A number of possibilities that is read just as it is needs no second link.
    constexpr void follow_reading(Reason& reason, Index judgement, Place place) const {
        const List<Index> parts = parts_of(judgement);
        for (const Index part : parts) follow(reason, part, place);
        Link link = link_for(Link::Kind::reading, judgement, place);
        if (program_.value_read_by(link.claim) != absent) {
            link.holds = true;
            link.amount = record_.amount(judgement, place.world);
            if (parts.size() == 1 && claim_of(parts[0]).kind == ClaimKind::possibilities &&
                reason.back().count == link.amount)
                return;
        }
        reason.push(link);
    }

    constexpr void follow_supposing(Reason& reason, Index judgement, Place place) const {
        Link link = link_for(Link::Kind::supposed, judgement, place);
        link.after = at(judgement).supposed;
        link.object_holds = record_.heard(link.after).contains(place.world);
        reason.push(link);
        if (link.object_holds)
            return follow(reason, at(judgement).left,
                          {.world = place.world,
                           .depth = place.depth + 1,
                           .is_of_member = place.is_of_member});
        const Range moves = program_.supposition(link.after).moves;
        for (Index i = moves.begin; i < moves.end; ++i) {
            const Index step = program_.supposed_moves[i].step;
            const Index heard = program_.supposed_moves[i].judgement;
            if (program_.supposed[step].traits().drops_worlds && !holds(heard, place.world))
                return follow(reason, heard, {place.world, place.depth + 1});
        }
    }

    constexpr void follow_doubt(Reason& reason, Index judgement, Place place) const {
        const Program::Judgement& it = at(judgement);
        // Agents know whether they know, so what matters is whether they do.
        if (const Index agent = claim_of(judgement).agent;
            it.left != absent && agent != absent && is_own_knowledge(it.left, agent, it.moment))
            return follow(reason, it.left, place);
        Link link = link_for(Link::Kind::knows, judgement, place);
        if (program_.value_read_by(claim_of(judgement).left) != absent)
            link.amount = record_.amount(it.left, place.world);
        else if (it.left != absent)
            link.object_holds = holds(it.left, place.world);
        if (!link.holds) {
            link.kind = Link::Kind::doubts;
            const Index* other = next_alike(record_.heard(it.moment).begin(), link);
            while (!differ(it.evidence, place.world, *other)) other = next_alike(other + 1, link);
            link.rival = *other;
        }
        reason.push(link);
    }

    /// What is known is taken a part at a time. A part about the agent's own knowledge is known if
    /// it is true, so it is its own reason. So is any part that is plainly false.
    constexpr void follow_knows_that(Reason& reason, Index judgement, Place place) const {
        const Program::Judgement& it = at(judgement);
        const Index agent = claim_of(judgement).agent;
        const auto is_own = [&](Index part) {
            return agent != absent && is_own_knowledge(part, agent, it.moment);
        };
        List<Index> parts;
        add_conjuncts(it.left, parts);
        Link link = link_for(Link::Kind::knows, judgement, place);
        if (link.holds) {
            for (const Index part : parts) {
                link.object = at(part).claim;
                link.object_judgement = part;
                if (is_own(part))
                    follow(reason, part, place);
                else
                    reason.push(link);
            }
            return;
        }
        const bool is_asserted = place.depth == 0 && !place.is_denied;
        for (const Index part : parts) {
            if (holds(part, place.world)) continue;
            const bool is_plainly_false =
                program_.is_plain(at(part).claim) || claim_of(part).kind == ClaimKind::supposing;
            if (is_own(part) || (is_asserted && is_plainly_false))
                return follow(reason, part, place);
            break;  // the later parts were not judged here
        }
        link.kind = Link::Kind::cannot_tell;
        link.rival = *next_alike(trace_.columns[it.evidence].at, link);
        reason.push(link);
        follow(reason, it.left, {link.rival, place.depth + 1});
    }

    constexpr void follow_common(Reason& reason, Index judgement, Place place) const {
        constexpr Index work_for_each = 20;
        const Program::Judgement& it = at(judgement);
        Link link = link_for(Link::Kind::common, judgement, place);
        if (link.holds) {
            reason.push(link);
            return;
        }
        if (!holds(it.left, place.world)) return follow(reason, it.left, place);
        const Range group = claim_of(judgement).group;
        const Worlds counter_examples{trace_.columns[it.evidence]};
        link.kind = Link::Kind::chain;
        if (!is_gone(judgement, place.world) &&
            budget_.try_spend(std::uint64_t{work_for_each} * group.size() * record_.table_size())) {
            link.chain =
                ChainFinder{record_, group, it.moment}.between(place.world, counter_examples);
            link.rival = link.chain.back().world;
        } else {
            link.rival = *next_alike(counter_examples.begin(), link);
        }
        reason.push(link);
        follow(reason, it.left, {link.rival, place.depth + 1});
    }

    /// A plain claim that can be said needs no more links. One who may lie needs none at all.
    constexpr void follow_speech(Reason& reason, Index judgement, Place place) const {
        if (is_gone(judgement, place.world)) return add_fact(reason, judgement, place);
        const Index said = at(judgement).left;
        Link link = link_for(Link::Kind::speech, judgement, place);
        link.manner = record_.manner(judgement, place.world);
        link.object_holds = holds(said, place.world);
        if (record_.is_unsure(judgement, place.world)) {
            const Index* other = next_alike(record_.heard(link.moment).begin(), link);
            while (holds(said, *other) == link.object_holds) other = next_alike(other + 1, link);
            link.rival = *other;
            reason.push(link);
            return follow(reason, said, {link.rival, place.depth + 1});
        }
        link.is_followed =
            link.manner != HabitKind::may_lie && !(link.holds && program_.is_plain(at(said).claim));
        reason.push(link);
        if (link.is_followed) follow(reason, said, place);
    }

    constexpr void follow_belief(Reason& reason, Index judgement, Place place) const {
        if (is_gone(judgement, place.world)) return add_fact(reason, judgement, place);
        Link link = link_for(Link::Kind::belief, judgement, place);
        budget_.charge(record_.heard(link.moment).size());
        weigh_belief(link, record_, record_.alike(cells_of(link), link.moment, link.world));
        reason.push(link);
        if (!link.holds || !program_.is_plain(claim_of(judgement).left))
            follow(reason, at(judgement).left, {link.rival, place.depth + 1});
    }

    /// The claims that "and" joins. One that has a label, or is plain, stays whole.
    constexpr void add_conjuncts(Index judgement, List<Index>& parts) const {
        if (claim_of(judgement).kind != ClaimKind::both || !claim_of(judgement).label.empty() ||
            program_.is_plain(at(judgement).claim)) {
            parts.push(judgement);
            return;
        }
        add_conjuncts(at(judgement).left, parts);
        add_conjuncts(at(judgement).right, parts);
    }

    /// Whether a judgement is only of what an agent knows, or does not, by a moment.
    [[nodiscard]] constexpr bool is_own_knowledge(Index judgement, Index agent,
                                                  Index moment) const {
        const Script::Claim& claim = claim_of(judgement);
        if (claim.is_knowledge()) return claim.agent == agent && at(judgement).moment <= moment;
        if (!program_.is_connective(claim)) return false;
        if (claim.has_parts()) {
            for (const List<Index> parts = parts_of(judgement); const Index part : parts)
                if (!is_own_knowledge(part, agent, moment)) return false;
            return !claim.group.empty();
        }
        return is_own_knowledge(at(judgement).left, agent, moment) &&
               (claim.right == absent || is_own_knowledge(at(judgement).right, agent, moment));
    }

    /// The next world of a list that is in a link's cell. The trace says that there is one, so this
    /// needs no end.
    [[nodiscard]] constexpr const Index* next_alike(const Index* list, const Link& link) const {
        const Index* const cells = cells_of(link);
        const Index cell = cells[link.world];
        const Index* const begin = list;
        while (cells[*list] != cell)  // in laps, as GCC limits the turns of one loop
            for (Index turn = 0; turn < Lap::longest && cells[*list] != cell; ++turn) ++list;
        budget_.charge(static_cast<std::uint64_t>(list - begin));
        return list;
    }

    /// Whether two worlds differ in a column of values or, with none, at all.
    [[nodiscard]] constexpr bool differ(Index values, Index world, Index other) const {
        if (values == absent) return !record_.words.same(world, other);
        return trace_.columns[values].at[world] != trace_.columns[values].at[other];
    }

    const Record& record_;
    const logic::Trace& trace_;
    const Program& program_;
    Budget& budget_;
};

}  // namespace cheryl::detail::argument
