// Checks that each link of a reason is true, and that the links are enough.
#pragma once

#include <gtest/gtest.h>

#include "census.hpp"
#include "check_outlook.hpp"
#include "reader.hpp"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"

namespace reference {

/// The links of one depth, from `begin` up to the first that is less deep.
inline Links links_at(const Reason& reason, Index depth, Index begin = 0) {
    Links links;
    for (Index i = begin; i < reason.size() && reason[i].depth >= depth; ++i)
        if (reason[i].depth == depth) links.push_back(&reason[i]);
    return links;
}

class ReasonChecker {
public:
    ReasonChecker(const Oracle& oracle, Census& census)
        : oracle_{oracle}, script_{oracle.script}, census_{census} {}

    /// Each link is true, and is about this world or another member's part in it.
    void check_true(const Reason& reason, When when, Index world) const {
        ASSERT_FALSE(reason.empty());
        EXPECT_EQ(check_links(reason, 0, 0, when, world), reason.size());
    }

    /// And it follows from them that a claim has this truth.
    void check_shows(const Reason& reason, Index claim, bool holds, When when, Index world) const {
        check_true(reason, when, world);
        EXPECT_EQ(Reader(oracle_, links_at(reason, 0)).holds(claim, when, world), answer(holds));
    }

    /// Or that the world falls at a moment.
    void check_fells(const Reason& reason, Index moment, Index world) const {
        check_true(reason, When::at(moment - 1), world);
        EXPECT_TRUE(fells(links_at(reason, 0), moment, world));
    }

    /// The outermost links, which are about some other world, would fell this one too.
    void check_also_fells(const Reason& reason, Index moment, Index world) const {
        std::vector<Link> moved;
        for (const Link* link : links_at(reason, 0)) {
            const std::size_t before = moved.size();
            for (const Index member : oracle_.in_order(oracle_.members(world)))
                if (is_as_true(*link, {link->moment, When::at(moment - 1).before}, member))
                    moved.emplace_back(*link).world = member;
            EXPECT_GT(moved.size(), before);
        }
        Links links;
        for (const Link& link : moved) links.push_back(&link);
        EXPECT_TRUE(fells(links, moment, world));
    }

private:
    /// What the agents hear is the reason, unless an aside alone rules the world out.
    [[nodiscard]] bool fells(const Links& links, Index moment, Index world) const {
        return std::ranges::any_of(oracle_.steps_at(moment), [&](Index number) {
            const Script::Step& step = script_.steps[number];
            return (step.kind == StepKind::aside) == oracle_.heard(moment)[world] &&
                   Reader{oracle_, links}.lets_stand(step, When::at(moment - 1), world) ==
                       Answer::no;
        });
    }

    /// What is said of an agent's cell is as true of another world only if that is in the cell.
    [[nodiscard]] bool is_as_true(const Link& link, When when, Index world) const {
        const Script::Claim& claim = script_.claims[link.claim];
        if (oracle_.truth(link.claim, when)[world] != link.holds) return false;
        if (link.kind == Link::Kind::count) return count_of(claim, when, world) == link.count;
        if (link.kind == Link::Kind::chain) return world == link.world;
        if (link.kind == Link::Kind::reading &&
            oracle_.amount(link.claim, when, world) != oracle_.amount(link.claim, when, link.world))
            return false;
        if (link.kind == Link::Kind::supposed)
            return oracle_.heard(link.after)[world] == link.object_holds;
        if (link.kind == Link::Kind::belief) return world == link.world;
        if (link.kind == Link::Kind::speech)
            return oracle_.speaking(claim.agent, link.manner, when)[world] &&
                   ((!link.holds && link.rival == absent) || reach_of(link)[world]);
        return !claim.is_knowledge() || reach_of(link)[world];
    }

    /// Checks the links of one depth and those under them, and returns the place after the last.
    [[nodiscard]] Index check_links(const Reason& reason, Index place, Index depth, When outer,
                                    Index world) const {
        while (place < reason.size() && reason[place].depth == depth) {
            const Link& link = reason[place++];
            const When when = outer.inside(link.tense);
            EXPECT_TRUE(oracle_.members(world)[link.world]);
            check_link(link, when);
            if (link.kind == Link::Kind::supposed) place = check_supposed(reason, place, when);
            if (link.rival == absent || link.kind == Link::Kind::doubts) continue;
            const Reader reader{oracle_, links_at(reason, depth + 1, place), link.holds};
            const bool is_true_there =
                link.kind == Link::Kind::speech ? !link.object_holds : link.holds;
            EXPECT_EQ(reader.holds(script_.claims[link.claim].left, when, link.rival),
                      answer(is_true_there));
            place = check_links(reason, place, depth + 1, when, link.rival);
        }
        return place;
    }

    /// The links from `place` on show what the supposed steps above them would lead to.
    [[nodiscard]] Index check_supposed(const Reason& reason, Index place, When when) const {
        const Link& link = reason[place - 1];
        const Script::Claim& claim = script_.claims[link.claim];
        oracle_.suppose(link.after, claim, when);
        EXPECT_EQ(link.object_holds, oracle_.heard(link.after)[link.world]);
        const Reader reader{oracle_, links_at(reason, link.depth + 1, place)};
        const When inner = link.object_holds ? When{link.after, when.moment} : when;
        if (link.object_holds) {
            EXPECT_EQ(reader.holds(claim.left, inner, link.world), answer(link.holds));
        } else {
            EXPECT_TRUE(
                std::ranges::any_of(oracle_.taken_at(link.after), [&](const Script::Step& step) {
                    return reader.lets_stand(step, when, link.world) == Answer::no;
                }));
        }
        return check_links(reason, place, link.depth + 1, inner, link.world);
    }

    void check_link(const Link& link, When when) const {
        ASSERT_EQ(link.moment, when.moment);
        ASSERT_EQ(link.holds, oracle_.truth(link.claim, when)[link.world]);
        if (link.tense != ClaimKind::fact) ++census_["Link in the past"];
        const Script::Claim& claim = script_.claims[link.claim];
        if (claim.is_knowledge() || link.kind == Link::Kind::speech) {
            ASSERT_TRUE(oracle_.heard(link.moment)[link.world]);
            check_outlook(oracle_, link.outlook, claim, link.moment, link.world);
        }
        if (claim.kind == ClaimKind::knows_whether && script_.value_read_by(claim.left) != absent) {
            EXPECT_EQ(link.amount, oracle_.amount(claim.left, when, link.world));
        } else if (claim.kind == ClaimKind::knows_whether) {
            EXPECT_EQ(link.object_holds, oracle_.truth(claim.left, when)[link.world]);
        }
        if (!link.values.empty()) {
            ++census_["Link with values"];
            const Index clue = claim.clue != absent ? claim.clue : script_.claims[claim.left].clue;
            check_values(oracle_, clue, link.values,
                         values_in(oracle_, clue, oracle_.in_order(reach_of(link)), link.moment),
                         link.moment);
        }
        switch (link.kind) {
            case Link::Kind::fact: return check_fact(link);
            case Link::Kind::count: return check_count(link, claim, when);
            case Link::Kind::knows: return check_knows(link, claim, when);
            case Link::Kind::doubts: return check_doubts(link, claim, when);
            case Link::Kind::cannot_tell: return check_cannot_tell(link, claim, when);
            case Link::Kind::common: return check_common(link, claim);
            case Link::Kind::chain: return check_chain(link, claim, when);
            case Link::Kind::possibilities: return check_possibilities(link, claim, when);
            case Link::Kind::reading: return check_reading(link, claim, when);
            case Link::Kind::speech: return check_speech(link, claim, when);
            case Link::Kind::belief: return check_belief(link, claim, when);
            case Link::Kind::supposed:
                ++census_[link.object_holds ? "Link::supposed" : "Link::supposed, in vain"];
                EXPECT_EQ(claim.kind, ClaimKind::supposing);
        }
    }

    /// It fails for a claim that does not suit the manner, here or else in a look-alike.
    void check_speech(const Link& link, const Script::Claim& claim, When when) const {
        ++census_[link.rival != absent ? "Link::speech, unsure"
                  : link.holds         ? "Link::speech, allowed"
                                       : "Link::speech, barred"];
        ASSERT_TRUE(claim.kind == ClaimKind::could_say || claim.kind == ClaimKind::would_say);
        EXPECT_TRUE(oracle_.speaking(claim.agent, link.manner, when)[link.world]);
        EXPECT_EQ(link.object_holds, oracle_.truth(claim.left, when)[link.world]);
        const bool suits = link.object_holds != (link.manner == HabitKind::lies);
        EXPECT_EQ(link.rival != absent, !link.holds && suits);
        EXPECT_TRUE(link.rival == absent || reach_of(link)[link.rival]);
        EXPECT_TRUE(link.holds || link.rival != absent || link.is_followed);
        EXPECT_TRUE(!link.is_spoken || std::ranges::any_of(script_.steps, [&](const auto& step) {
            return step.kind == StepKind::says && step.claim == claim.left;
        }));
    }

    void check_belief(const Link& link, const Script::Claim& claim, When when) const {
        ++census_[!link.holds         ? "Link::belief, lacking"
                  : link.object_holds ? "Link::belief, true"
                                      : "Link::belief, false"];
        ASSERT_EQ(claim.kind, ClaimKind::believes);
        const Belief& it = link.belief;
        const Set assumed = reach_of(link) & oracle_.assumed(claim.agent);
        const bool has_assumptions = std::ranges::any_of(script_.habits, [&](const auto& habit) {
            return habit.agent == claim.agent && habit.kind == HabitKind::assumes;
        });
        const Set plausible = assumed.any() ? assumed : reach_of(link);
        EXPECT_EQ(it.is_assuming, has_assumptions && assumed.any());
        EXPECT_EQ(it.is_mistaken, it.is_assuming && !assumed[link.world]);
        EXPECT_EQ(it.plausible, size_of(plausible));
        EXPECT_EQ(link.object_holds, oracle_.truth(claim.left, when)[link.world]);
        ASSERT_TRUE(plausible[link.rival]);
        const auto [moment, clue] = it.unseen;
        if (clue == absent) return;
        ++census_["Link::belief, with an unseen change"];
        EXPECT_TRUE(it.is_mistaken && moment <= link.moment);
        const std::int64_t value = oracle_.value_at(moment, clue, link.world);
        EXPECT_NE(value, oracle_.value_at(moment - 1, clue, link.world));
        EXPECT_NE(value, oracle_.value_at(moment, clue, link.rival));
    }

    void check_possibilities(const Link& link, const Script::Claim& claim, When when) const {
        ++census_["Link::possibilities"];
        ASSERT_EQ(claim.kind, ClaimKind::possibilities);
        EXPECT_EQ(link.count, oracle_.amount(link.claim, when, link.world));
    }

    void check_reading(const Link& link, const Script::Claim& claim, When when) const {
        ++census_["Link::reading"];
        ASSERT_EQ(claim.kind, ClaimKind::reading);
        const bool is_value = script_.value_read_by(link.claim) != absent;
        EXPECT_EQ(link.amount, is_value ? oracle_.amount(link.claim, when, link.world) : 0);
    }

    void check_fact(const Link& link) const {
        ++census_["Link::fact"];
        EXPECT_TRUE(script_.is_plain(link.claim));
    }

    void check_count(const Link& link, const Script::Claim& claim, When when) const {
        ++census_["Link::count"];
        ASSERT_TRUE(claim.kind == ClaimKind::count || claim.kind == ClaimKind::headcount);
        EXPECT_EQ(link.count, count_of(claim, when, link.world));
        Indices true_parts;
        for (Index i = claim.group.begin; i < claim.group.end; ++i)
            if (oracle_.truth(script_.members[i], when)[link.world])
                true_parts.push_back(script_.members[i]);
        EXPECT_EQ(indices(link.true_parts), true_parts);
        if (link.knower != absent)
            check_outlook(oracle_, link.outlook, link.knower, link.moment, link.world);
    }

    /// Every rival is accounted for. A search has none from before a spoken fact.
    void check_knows(const Link& link, const Script::Claim& claim, When when) const {
        ++census_[link.outlook.rivals > 0 ? "Link::knows, with rivals" : "Link::knows"];
        ASSERT_TRUE(link.holds && claim.is_knowledge() &&
                    claim.kind != ClaimKind::common_knowledge);
        ASSERT_TRUE(link.outlook.is_counted);
        // To see a change, or to hear one's own answer, may be no news.
        if (claim.agent != absent && !oracle_.is_search() && !has_events(script_)) {
            EXPECT_EQ(link.outlook.since, oracle_.last_told(claim.agent, link.moment));
        }
        ASSERT_EQ(link.object != absent, claim.kind == ClaimKind::knows_that);
        if (!link.exceptions.empty() || link.knew_anyway) check_exceptions(link, claim);
        if (link.object == absent) return;
        EXPECT_TRUE((reach_of(link) & ~oracle_.truth(link.object, when)).none());
    }

    /// They are the rivals that differ from the link's world in what is known.
    void check_exceptions(const Link& link, const Script::Claim& claim) const {
        ++census_[link.knew_anyway ? "Link, known anyway" : "Link with exceptions"];
        EXPECT_EQ(link.knew_anyway, link.exceptions.empty());
        const Index since = link.outlook.since;
        Set differing;
        if (claim.kind == ClaimKind::knows_value) {
            differing = ~oracle_.agreeing_at(link.moment, claim.clue, link.world);
        } else {
            const Index known = link.object != absent ? link.object : claim.left;
            ASSERT_TRUE(script_.is_plain(known));
            const Set& truth = oracle_.truth(known, When::at(since));
            differing = truth[link.world] ? ~truth : truth;
        }
        check_losses(oracle_, link.exceptions,
                     oracle_.reach(oracle_.states[since], claim, link.world) & differing);
    }

    void check_doubts(const Link& link, const Script::Claim& claim, When when) const {
        ++census_["Link::doubts"];
        ASSERT_TRUE(!link.holds && claim.is_knowledge());
        ASSERT_TRUE(reach_of(link)[link.rival]);
        if (claim.kind == ClaimKind::knows) {
            EXPECT_FALSE(oracle_.agreeing_at(link.moment, absent, link.world)[link.rival]);
        } else if (claim.kind == ClaimKind::knows_value) {
            EXPECT_FALSE(oracle_.agreeing_at(link.moment, claim.clue, link.world)[link.rival]);
        } else {
            ASSERT_EQ(claim.kind, ClaimKind::knows_whether);
            EXPECT_FALSE(
                oracle_.agreeing_on(claim.left, oracle_.time_of(when))[link.world][link.rival]);
        }
    }

    void check_cannot_tell(const Link& link, const Script::Claim& claim, When when) const {
        ++census_["Link::cannot_tell"];
        ASSERT_TRUE(!link.holds && claim.kind == ClaimKind::knows_that);
        EXPECT_TRUE(reach_of(link)[link.rival]);
        EXPECT_FALSE(oracle_.truth(claim.left, when)[link.rival]);
    }

    void check_common(const Link& link, const Script::Claim& claim) const {
        ++census_["Link::common"];
        EXPECT_TRUE(link.holds && claim.kind == ClaimKind::common_knowledge);
    }

    /// Each hop is real, and no fewer would lead to a world in which the claim is false.
    void check_chain(const Link& link, const Script::Claim& claim, When when) const {
        ++census_[link.chain.size() > 1 ? "Link::chain, of several hops" : "Link::chain"];
        ASSERT_TRUE(!link.holds && claim.kind == ClaimKind::common_knowledge);
        const Indices group{script_.members.begin() + claim.group.begin,
                            script_.members.begin() + claim.group.end};
        const Set& truth = oracle_.truth(claim.left, when);
        Index world = link.world;
        Set nearer = Set{}.set(world);
        for (const Hop& hop : link.chain) {
            EXPECT_TRUE((nearer & ~truth).none()) << "a shorter chain would do";
            EXPECT_NE(std::ranges::find(group, hop.agent), group.end());
            EXPECT_TRUE(oracle_.possible(hop.agent, link.moment, world)[hop.world]);
            world = hop.world;
            for (const Index reached : oracle_.in_order(nearer))
                for (const Index agent : group)
                    nearer |= oracle_.possible(agent, link.moment, reached);
        }
        EXPECT_EQ(world, link.rival);
        EXPECT_FALSE(truth[world]);
    }

    [[nodiscard]] Set reach_of(const Link& link) const {
        return oracle_.reach(oracle_.state(link.moment), script_.claims[link.claim], link.world);
    }

    [[nodiscard]] Index count_of(const Script::Claim& claim, When when, Index world) const {
        if (claim.kind == ClaimKind::headcount)
            return oracle_.heads(oracle_.members(world) & oracle_.truth(claim.left, when));
        Index count = 0;
        for (Index i = claim.group.begin; i < claim.group.end; ++i)
            count += oracle_.truth(script_.members[i], when)[world] ? 1U : 0U;
        return count;
    }

    const Oracle& oracle_;
    const Script& script_;
    Census& census_;
};

}  // namespace reference

#pragma GCC diagnostic pop
