// The dialogue from inside a world that survives it: what each speaker saw, what they held
// possible, and why they could say their line.
#pragma once

#include <cheryl/argument/changes.hpp>
#include <cheryl/argument/scenes.hpp>
#include <cheryl/argument/trail.hpp>

namespace cheryl::detail::argument {

/// The judgement that a scene is about, among a program's checks or the tests of its loops.
constexpr Index judgement_of(const Scene& scene, const auto& checks) {
    Index place = checks.size() - 1;
    while (checks[place].step != scene.step || checks[place].moment != scene.moment) --place;
    return checks[place].judgement;
}

class SceneTeller {
public:
    constexpr SceneTeller(const Record& record, const Scene& scene, Listener& listener)
        : record_{record}, program_{record.trace().program}, scene_{scene}, listener_{listener} {}

    constexpr void tell() && {
        listener_.hear(scene_);
        switch (scene_.kind) {
            case Scene::Kind::line: tell_line(); break;
            case Scene::Kind::check: tell_why(judgement_of(scene_, program_.checks)); break;
            case Scene::Kind::loop_end:
            case Scene::Kind::endless: tell_why(judgement_of(scene_, program_.tests));
        }
        if (is_abridged_ || lacks_cases_) listener_.hear(Abridged{});
    }

private:
    static constexpr Index most_links = 10;

    constexpr Reasoner reasoner() { return {record_, budget_}; }

    /// Whether there is room, and work, for one more link.
    constexpr bool goes_on() {
        is_abridged_ = is_abridged_ || links_ >= most_links || !budget_.has(record_.table_size());
        return !is_abridged_;
    }

    constexpr void tell_line() {
        const Range moves = program_.moments[scene_.moment].moves;
        for (Index move = moves.begin; move < moves.end; ++move) tell_move(program_.moves[move]);
        if (const Hinted hint = hint_at(record_, scene_.moment, budget_); hint.fallen > 0)
            tell_hint(hint);
        const List<Index> variables = assigned_at(record_, scene_.moment);
        for (const Index variable : variables)
            if (goes_on() && budget_.try_spend(work_for_all_agents(record_)))
                listener_.hear(Assignment{record_, variable, scene_.moment}.became(scene_.world));
        const bool has_said_nothing = links_ == 0 && variables.empty();
        if (scene_.tells_of_hearers || has_said_nothing) tell_of_hearers();
    }

    /// What each who is given a clue now has to go on.
    constexpr void tell_of_hearers() {
        for (Index agent = 0; agent < program_.agents.size(); ++agent) {
            if (!record_.is_told(agent, scene_.moment) || agent == program_.onlooker ||
                knew_it_all(agent) || !goes_on())
                continue;
            ++links_;
            listener_.hear(Sees{agent, scene_.moment, scene_.world,
                                outlook_of(record_, agent, scene_.moment, scene_.world, budget_)});
        }
    }

    /// Where people may lie they often see everything, and then no step is news to them.
    [[nodiscard]] constexpr bool knew_it_all(Index agent) const {
        return !program_.habits.empty() && budget_.has(record_.table_size()) &&
               record_.possible(agent, scene_.moment - 1, scene_.world).size() == 1;
    }

    /// Whether it is taken and, if so, why its agent can take it.
    constexpr void tell_move(const Program::Move& move) {
        const Script::Step& step = program_.steps[move.step];
        if (step.condition != absent && !conditions_told_.contains(step.condition)) {
            conditions_told_.push(step.condition);
            tell_why(move.condition);
        }
        if (move.judgement != absent && !is_learning(step) && has_a_story(program_, step) &&
            record_.holds(move.condition, scene_.world) && goes_on())
            tell_reason(reasoner().why_moved(move, scene_.world));
    }

    constexpr void tell_why(Index judgement) {
        if (goes_on()) tell_reason(reasoner().why(judgement, scene_.world));
    }

    /// Each outermost link in turn, with those under it, and then the rivals that they turn on.
    constexpr void tell_reason(const Reason& reason) {
        Trail trail{record_, budget_};
        for (Index begin = 0, end = 0; begin < reason.size() && goes_on(); begin = end) {
            end = begin + 1;
            while (end < reason.size() && reason[end].depth > 0) ++end;
            // That a member of a crowd has, or lacks, a value goes without saying.
            if (reason[begin].kind == Link::Kind::fact && program_.is_crowd()) continue;
            Follows part;
            part.reason.append(reason.begin() + begin, end - begin);
            part.reason = reasoner().with_outlooks(part.reason);
            ++links_;
            introduce(part.reason[0]);
            add_doubted_values(part.reason[0]);
            listener_.hear(part);
            if (part.reason[0].kind != Link::Kind::knows) continue;
            if (has_cases(part.reason[0])) {
                tell_cases(part.reason[0]);
            } else {
                trail.add_rivals_of(part.reason[0]);
                add_last_to_go(trail);
            }
        }
        tell_trail(trail);
    }

    /// Adds the last alternatives of the agent just introduced, if they fell and were not just
    /// parted by a clue.
    constexpr void add_last_to_go(Trail& trail) const {
        constexpr Index most = 3;
        const Loss& loss = last_sees_.last_to_go;
        if (loss.worlds.count > most) return;
        for (const Index world : loss.worlds.first)
            if (record_.unheard_at(world) == loss.moment)
                trail.add({.world = world,
                           .moment = loss.moment,
                           .taken_for = last_sees_.world,
                           .missed_at = last_sees_.moment});
    }

    constexpr void tell_trail(Trail& trail) {
        for (const List<Rival> rivals = within_reach(trail); const Rival& it : rivals)
            tell_rival(it);
    }

    constexpr List<Rival> within_reach(Trail& trail) const {
        switch (scene_.reach) {
            case Scene::Reach::nearest: return trail.followed(0);
            case Scene::Reach::whole: return trail.with_main_line();
            case Scene::Reach::none: break;
        }
        return {};
    }

    /// The reader, too, knows because rivals fell.
    constexpr void tell_hint(const Hinted& hint) {
        listener_.hear(hint);
        Trail trail{record_, budget_};
        for (const Index world : hint.worlds.first)
            if (const Index moment = record_.ruled_out_at(world); moment < hint.moment)
                trail.add({.world = world,
                           .moment = moment,
                           .taken_for = scene_.world,
                           .missed_at = hint.moment});
        tell_trail(trail);
    }

    /// Each is told once, and so is a plain fact that rules out several.
    constexpr void tell_rival(const Rival& it) {
        const bool is_plain = it.reason.size() == 1 && it.reason[0].kind == Link::Kind::fact;
        List<Index>& told = is_plain ? facts_told_ : rivals_told_;
        const Index key = is_plain ? it.reason[0].claim : it.world;
        if (told.contains(key)) return;
        told.push(key);
        listener_.hear(it);
    }

    /// Says what the agent of a link has to go on, unless that has just been said.
    constexpr void introduce(Link& link) {
        const Script::Claim& claim = program_.claims[link.claim];
        if (claim.agent == absent) return;
        const bool knows = link.kind == Link::Kind::knows;
        if (!knows && link.kind != Link::Kind::possibilities) reasoner().count_worlds(link);
        if (link.needs_no_outlook()) return;
        const bool tells_rivals = link.needs_rivals_gone();
        const bool is_same_agent =
            last_sees_.agent == claim.agent && last_sees_.world == link.world;
        if (is_same_agent && last_sees_.moment == link.moment &&
            (last_sees_.tells_rivals || !tells_rivals))
            return;
        Sees sees{claim.agent, link.moment, link.world, link.outlook};
        sees.tense = link.tense;
        sees.tells_rivals = tells_rivals;
        sees.is_same_agent =
            is_same_agent && last_sees_.outlook.held.size() == link.outlook.held.size();
        sees.is_same_moment = sees.is_same_agent && last_sees_.moment == link.moment;
        if (tells_rivals && claim.clue != absent) add_values(sees, claim.clue);
        if (knows && link.outlook.rivals == 0 && link.outlook.since > 0)
            sees.last_to_go = last_that_mattered(link);
        listener_.hear(sees);
        last_sees_ = sees;
    }

    /// The last to go, unless they are idle.
    constexpr Loss last_that_mattered(const Link& link) {
        const Index agent = program_.claims[link.claim].agent;
        Loss loss = last_to_go(record_, agent, link.moment, link.world, budget_);
        for (const Index world : loss.worlds.first)
            if (!loss.worlds.is_whole() || !is_idle(record_, link, world)) return loss;
        return {};
    }

    /// A clue may make no sense in a world that has fallen, so only some can be read there.
    constexpr void add_values(Sees& sees, Index clue) const {
        const Outlook& outlook = sees.outlook;
        if (!program_.clues[clue].total || outlook.lost.empty() ||
            record_.may_differ(clue, 0, sees.moment) ||
            outlook.possible.count + outlook.rivals > most_named)
            return;
        List<Index> worlds = outlook.possible.first;
        for (const Loss& loss : outlook.lost)
            worlds.append(loss.worlds.first.begin(), loss.worlds.count);
        sees.clue = clue;
        sees.values = each_value(record_, Worlds{worlds}, clue, 0);
    }

    constexpr void add_doubted_values(Link& link) const {
        const Index clue = program_.claims[link.claim].clue;
        const Some& possible = link.outlook.possible;
        if (link.kind == Link::Kind::doubts && clue != absent && possible.is_whole())
            link.values = each_value(record_, Worlds{possible.first}, clue, link.moment);
    }

    /// Whether what is known is itself about knowledge, and so needs a reason in each world.
    [[nodiscard]] constexpr bool has_cases(const Link& link) const {
        return link.object != absent && !program_.is_plain(link.object);
    }

    /// Of many claims in one scene, the first few have their cases. A case that is itself about
    /// knowledge of knowledge has its own in turn, as long as there is room for a whole level.
    constexpr void tell_cases(const Link& outermost) {
        constexpr Index most_claims = 2;
        constexpr Index most_cases = 16;
        if (claims_with_cases_ == most_claims) return;
        ++claims_with_cases_;
        List<Link> links;
        links.push(outermost);
        Index told = 0;
        while (!links.empty()) {
            List<Case> level;
            for (const Link& link : links) add_cases(level, link, told > 0);
            told += level.size();
            if (told > most_cases) {
                lacks_cases_ = true;
                return;
            }
            links.shrink_to(0);
            for (const Case& it : level) {
                listener_.hear(it);
                for (const Link& link : it.reason)
                    if (link.depth == 0 && has_cases(link)) links.push(link);
            }
            links = by_object(links);
        }
    }

    /// The same links, with those that are about one claim together.
    static constexpr List<Link> by_object(const List<Link>& links) {
        List<Index> objects;
        for (const Link& link : links)
            if (!objects.contains(link.object)) objects.push(link.object);
        List<Link> sorted;
        for (const Index object : objects)
            for (const Link& link : links)
                if (link.object == object) sorted.push(link);
        return sorted;
    }

    /// Adds the cases of a link that are new. Of many worlds it gives a few.
    constexpr void add_cases(List<Case>& cases, const Link& link, bool is_nested) {
        constexpr Index most_samples = 2;
        const Some& possible = link.outlook.possible;
        const bool is_sample = possible.count > most_named;
        const Index judged_at =
            scene_.kind == Scene::Kind::line ? scene_.moment - 1 : scene_.moment;
        for (Index i = 0; i < (is_sample ? most_samples : possible.count); ++i) {
            const Index world = possible.first[i];
            if (has_case(cases, link, world) || !budget_.has(record_.table_size())) continue;
            const Reason reason =
                reasoner().with_outlooks(reasoner().why(link.object_judgement, world));
            cases.push({link.object, link.moment, world, reason, is_sample, is_nested,
                        link.moment < judged_at});
        }
    }

    /// In a crowd, one case stands for a whole tally.
    [[nodiscard]] constexpr bool has_case(const List<Case>& cases, const Link& link,
                                          Index world) const {
        for (const Case& it : cases) {
            if (it.claim != link.object || it.moment != link.moment) continue;
            if (it.world == world) return true;
            if (!program_.is_crowd()) continue;
            const Index* const tallies = record_.cells_of(program_.onlooker, 0);
            if (tallies[it.world] == tallies[world]) return true;
        }
        return false;
    }

    const Record& record_;
    const Program& program_;
    Scene scene_;
    Listener& listener_;
    Budget budget_;
    Sees last_sees_;  // that was told
    List<Index> rivals_told_;
    List<Index> facts_told_;
    List<Index> conditions_told_;
    Index links_ = 0;
    Index claims_with_cases_ = 0;
    bool is_abridged_ = false;
    bool lacks_cases_ = false;
};

}  // namespace cheryl::detail::argument
