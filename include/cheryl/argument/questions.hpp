// The questions that people always ask. A world is `absent` if it is not in the table.
#pragma once

#include <cheryl/argument/sections.hpp>

#include <cstddef>
#include <cstdint>

namespace cheryl::detail::argument {

class Questions {
public:
    constexpr Questions(const Record& record, Listener& listener)
        : record_{record}, listener_{listener} {}

    /// "Why not August 17?" Where only an aside has ruled it out, it goes on to what the agents do.
    constexpr void why_not(Index world) {
        if (world == absent) return tell_of_stranger();
        const Index moment = falls_at(world);
        const bool is_searched = is_shown(world);
        if (moment == absent)
            return tell(is_searched ? Fate::Kind::survives : Fate::Kind::unfollowed, world,
                        record_.followed_to(world));
        tell(is_searched ? Fate::Kind::falls : Fate::Kind::outside, world, moment);
        tell_reason(world, moment);
        if (const Index later = record_.unheard_at(world); later != moment && later != absent) {
            tell(Fate::Kind::ruled_out, world, later);
            tell_reason(world, later);
        }
    }

    /// "How can Bernard know, when three dates remain?"
    constexpr void holds_possible(Index world, std::size_t step) {
        if (world == absent) return tell_of_stranger();
        if (step > record_.last_moment())
            return tell(Fate::Kind::no_such_step, world, record_.last_moment());
        const auto moment = static_cast<Index>(step);
        const Index followed = record_.followed_to(world);
        if (!record_.heard(moment < followed ? moment : followed).contains(world))
            return tell(Fate::Kind::gone, world, moment);
        if (moment > followed) return tell(Fate::Kind::unfollowed, world, followed);

        tell(Fate::Kind::supposed, world, moment);
        const Index onlooker = record_.script.onlooker;
        if (onlooker == absent) {
            for (Index agent = 0; agent < record_.script.agents.size(); ++agent)
                tell_holding(agent, moment, world);
        } else {  // a crowd is one agent, in a world for each kind of member
            const List<Index> members = record_.possible(onlooker, moment, world);
            for (const Index member : members) tell_holding(0, moment, member);
        }
    }

    /// Of one world, both of the above. Of several, how many fall at each step, with one of each.
    constexpr void fate_of(const List<Index>& worlds, std::size_t step) {
        if (worlds.empty() || worlds.contains(absent)) return tell_of_stranger();
        if (worlds.size() == 1) return fate_of_one(worlds[0], step);
        const bool is_outside = !is_shown(worlds[0]);
        listener_.hear(Share{{}, worlds.size(), is_outside});
        // Worlds outside a search are followed to different steps, so more are told one by one.
        const Index most_one_by_one = is_outside ? 12 : 3;
        if (step == no_step && worlds.size() <= most_one_by_one) {
            for (const Index world : worlds) why_not(world);
        } else {
            tell_shares(worlds, last_known(worlds, step));
        }
    }

private:
    /// In place of a step, where a question names none.
    static constexpr std::size_t no_step = SIZE_MAX;

    /// How many of some worlds fall at each moment up to the `last`, and which are then left.
    constexpr void tell_shares(const List<Index>& worlds, Index last) {
        constexpr Index most_steps = 12;
        constexpr Index most_left_named = 12;
        List<Index> counts(last + 1);
        List<Index> samples(last + 1);
        List<Index> left;
        for (const Index world : worlds) {
            const Index moment = falls_at(world);
            if (moment <= last && counts[moment]++ == 0) samples[moment] = world;
            if (moment > last) left.push(world);
        }
        Index told = 0;
        for (Index moment = 1; moment <= last; ++moment) {
            if (counts[moment] == 0 || ++told > most_steps) continue;
            listener_.hear(Share{step_at(record_, moment), counts[moment]});
            tell_reason(samples[moment], moment);
        }
        if (told > most_steps) listener_.hear(Abridged{});
        const bool to_the_end = last == record_.last_moment();
        listener_.hear(
            Remnant{to_the_end ? absent : last, Some::of(Worlds{left}, most_left_named)});
    }

    /// A survivor has its story, and a world that is outside the search its trail.
    constexpr void fate_of_one(Index world, std::size_t step) {
        why_not(world);
        const Index moment = falls_at(world);
        if (step == no_step && moment == absent && is_shown(world)) {
            Outline outline;
            outline.tell_of(record_, world);
            for (Index i = 0; i < outline.scenes.size; ++i)
                tell_scene(record_, outline, i, listener_);
        }
        if (step == no_step && moment == absent) step = record_.followed_to(world);
        if (step == no_step) {  // just before the agents rule it out, or else the reader
            const Index unheard = record_.unheard_at(world);
            step = (unheard != absent ? unheard : moment) - 1;
        }
        holds_possible(world, step);
    }

    /// A crowd shows the reader one world of each tally, which stands for the others.
    [[nodiscard]] constexpr bool is_shown(Index world) const {
        return record_.shown(0).contains(world);
    }

    /// For the reader or, outside the search, for the agents. It is `absent` if it is not known to.
    [[nodiscard]] constexpr Index falls_at(Index world) const {
        const Index moment = is_shown(world) ? record_.falls_at(world) : record_.unheard_at(world);
        return moment <= record_.followed_to(world) ? moment : absent;
    }

    /// The last moment, up to a step, at which it is known of each world whether it remains.
    [[nodiscard]] constexpr Index last_known(const List<Index>& worlds, std::size_t step) const {
        Index last =
            step < record_.last_moment() ? static_cast<Index>(step) : record_.last_moment();
        for (const Index world : worlds)
            if (const Index followed = record_.followed_to(world);
                followed < last && falls_at(world) == absent)
                last = followed;
        return last;
    }

    constexpr void tell(Fate::Kind kind, Index world, Index moment) {
        listener_.hear(Fate{kind, world, step_at(record_, moment)});
    }

    constexpr void tell_of_stranger() {
        tell(record_.is_partial() ? Fate::Kind::unlisted : Fate::Kind::impossible, absent, 0);
    }

    constexpr void tell_reason(Index world, Index moment) {
        const Reasoner reasoner{record_, budget_};
        RuledOut it{moment, {}, reasoner.with_outlooks(reasoner.why_fallen(moment, world))};
        it.worlds.push(world);
        listener_.hear(it);
    }

    constexpr void tell_holding(Index agent, Index moment, Index world) {
        Holding it{agent, moment, world, {held_by(record_, agent, moment, world)}};
        if (is_listed(record_, agent, moment, world)) {
            const List<Index> possible = record_.possible(agent, moment, world);
            it.outlook.is_counted = true;
            it.outlook.since = moment;
            it.outlook.possible = Some::of(Worlds{possible}, most_named_possible);
            it.knows =
                is_one_world(record_.words, Worlds{possible}, record_.as_at(moment, world).present);
            it.began_alike = it.knows && is_one_world(record_.words, Worlds{possible});
        }
        listener_.hear(it);
    }

    const Record& record_;
    Listener& listener_;
    Budget budget_;
};

}  // namespace cheryl::detail::argument
