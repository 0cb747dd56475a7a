// What follows from some links, for a reader who takes them on trust and knows nothing else.
//
// This is logic with three values: a claim about which the links are silent is left open.
#pragma once

#include <vector>

#include "oracle.hpp"

namespace reference {

/// They are in an order in which "and" takes the lesser, and "or" the greater.
enum class Answer { no, open, yes };

inline Answer answer(bool holds) { return holds ? Answer::yes : Answer::no; }
inline Answer opposite(Answer it) { return it == Answer::open ? it : answer(it == Answer::no); }

/// Whether a number that is from `low` to `high` is from `least` to `most`.
inline Answer is_between(Index low, Index high, Index least, Index most) {
    if (high < least || low > most) return Answer::no;
    return low >= least && high <= most ? Answer::yes : Answer::open;
}

using Links = std::vector<const Link*>;

class Reader {
public:
    /// One who `sees_facts` needs no link for a claim that is about nobody's knowledge.
    Reader(const Oracle& oracle, Links links, bool sees_facts = false)
        : oracle_{oracle},
          script_{oracle.script},
          links_{std::move(links)},
          sees_facts_{sees_facts} {}

    /// Whether a step that is judged at some time lets a world stand.
    [[nodiscard]] Answer lets_stand(const Script::Step& step, When when, Index world) const {
        if (!step.traits().drops_worlds) return Answer::yes;
        if (step.kind != StepKind::says) return holds(step.claim, when, world);
        if (script_.is_ever_a_liar(step.agent))
            return could_say(step.agent, step.claim, when, world);
        const Script::Claim said{ClaimKind::knows_that, step.agent, absent, step.claim};
        Answer by_all = Answer::yes;
        for (const Index member : oracle_.in_order(oracle_.members(world)))
            by_all = std::min(by_all, knows_that(said, when, member));
        return by_all;
    }

    [[nodiscard]] Answer holds(Index number, When when, Index world) const {
        if (sees_facts_ && script_.is_plain(number))
            return answer(oracle_.truth(number, when)[world]);
        const Script::Claim& claim = script_.claims[number];
        if (claim.kind == ClaimKind::could_say || claim.kind == ClaimKind::would_say)
            return could_say(claim.agent, claim.left, when, world);
        for (const Link* link : links_)
            if (link->claim == number && link->object == absent && is_at(*link, when, world))
                return answer(link->holds);

        const auto part = [&](Index it) { return holds(it, when.inside(claim.kind), world); };
        switch (claim.kind) {
            case ClaimKind::at_first:
            case ClaimKind::just_before: return part(claim.left);
            case ClaimKind::negation: return opposite(part(claim.left));
            case ClaimKind::both: return std::min(part(claim.left), part(claim.right));
            case ClaimKind::either: return std::max(part(claim.left), part(claim.right));
            case ClaimKind::implies: return std::max(opposite(part(claim.left)), part(claim.right));
            case ClaimKind::count:
            case ClaimKind::headcount: return counts(claim, when, world);
            case ClaimKind::knows_that: return knows_that(claim, when, world);
            case ClaimKind::reading:
                return script_.value_read_by(number) != absent ? Answer::yes : Answer::open;
            case ClaimKind::common_knowledge: return std::min(part(claim.left), Answer::open);
            case ClaimKind::knows_whether:
                return is_own(claim.left, claim.agent, when, when.moment) &&
                               part(claim.left) != Answer::open
                           ? Answer::yes
                           : Answer::open;
            default: return Answer::open;
        }
    }

private:
    static bool is_at(const Link& link, When when, Index world) {
        return link.moment == when.moment && link.world == world;
    }

    /// A link that leaves it to others to show how true the claim is needs them.
    [[nodiscard]] Answer could_say(Index agent, Index said, When when, Index world) const {
        for (const Link* link : links_) {
            const Script::Claim& it = script_.claims[link->claim];
            if (link->kind == Link::Kind::speech && it.agent == agent && it.left == said &&
                is_at(*link, when, world) &&
                (!link->is_followed || holds(said, when, world) == answer(link->object_holds)))
                return answer(link->holds);
        }
        return Answer::open;
    }

    [[nodiscard]] Answer counts(const Script::Claim& claim, When when, Index world) const {
        Index low = 0;
        Index high = 0;
        const auto add = [&](Answer it, Index weight) {
            low += it == Answer::yes ? weight : 0;
            high += it != Answer::no ? weight : 0;
        };
        for (Index i = claim.group.begin; i < claim.group.end; ++i)
            add(holds(script_.members[i], when, world), 1);
        if (claim.kind == ClaimKind::headcount)
            for (const Index member : oracle_.in_order(oracle_.members(world)))
                add(holds(claim.left, when, member), oracle_.table.weight(member));
        return is_between(low, high, claim.least, claim.most);
    }

    /// Nobody knows what is false, agents know what they know, and to know both is to know each.
    [[nodiscard]] Answer knows_that(Script::Claim claim, When when, Index world) const {
        const Index object = claim.left;
        for (const Link* link : links_) {
            const Script::Claim& it = script_.claims[link->claim];
            if (it.kind == ClaimKind::knows_that && it.agent == claim.agent &&
                it.group.begin == claim.group.begin && is_at(*link, when, world) &&
                (link->holds ? link->object : it.left) == object)
                return answer(link->holds);
        }
        const Answer is_true = holds(object, when, world);
        if (is_true == Answer::no || is_own(object, claim.agent, when, when.moment)) return is_true;
        if (script_.claims[object].kind != ClaimKind::both) return Answer::open;
        claim.left = script_.claims[object].left;
        const Answer first = knows_that(claim, when, world);
        claim.left = script_.claims[object].right;
        return std::min(first, knows_that(claim, when, world));
    }

    /// Whether a claim is only of what an agent knows, or does not, at moments up to `latest`.
    [[nodiscard]] bool is_own(Index number, Index agent, When when, Index latest) const {
        const Script::Claim& claim = script_.claims[number];
        if (claim.is_knowledge())
            return agent != absent && claim.agent == agent && when.moment <= latest;
        if (!script_.is_connective(claim)) return false;
        if (claim.has_parts()) {
            bool all = !claim.group.empty();
            for (Index i = claim.group.begin; i < claim.group.end; ++i)
                all = all && is_own(script_.members[i], agent, when, latest);
            return all;
        }

        return is_own(claim.left, agent, when.inside(claim.kind), latest) &&
               (claim.right == absent || is_own(claim.right, agent, when, latest));
    }

    const Oracle& oracle_;
    const Script& script_;
    Links links_;
    bool sees_facts_;
};

}  // namespace reference
