// Models, action models and their product, as in dynamic epistemic logic.
#pragma once

#include <cstdint>

#include "set.hpp"

namespace reference {

/// An agent's eye on a clue, which may change.
struct Watch {
    Index agent = absent;
    Index clue = absent;

    constexpr bool operator==(const Watch&) const = default;
};

/// How things stand at one moment. A world that is gone keeps its look-alikes, as a claim about the
/// past can still lead to it.
template <class Set, class Row>
struct Model {
    Set heard = 0;      // the worlds that remain for the agents
    Set shown = 0;      // and for the reader
    List<Row> rows{};   // the present values of each world
    List<Set> alike{};  // for each agent, what looks the same as each world, gone or not
    List<Watch> watches{};
    List<Set> watched{};  // the worlds in which each of those is kept

    [[nodiscard]] constexpr const Set& same_to(Index agent, Index w) const {
        return alike[agent * rows.size() + w];
    }

    [[nodiscard]] constexpr Set where_kept(Watch watch) const {
        return watches.contains(watch) ? watched[watches.index_of(watch)] : Set{0};
    }

    constexpr void keep(Watch watch, const Set& worlds) {
        if (!watches.contains(watch)) watches.push(watch), watched.push(0);
        watched[watches.index_of(watch)] |= worlds;
    }
};

struct Assignment {
    Index clue = absent;  // that reads the field
    std::int64_t value = 0;
};

/// Whether an event can happen. Of two at once, the later here prevails.
enum class Chance { open, hidden_from_reader, none };

template <class Set>
struct Event {
    Set precondition = 0;
    Chance chance = Chance::open;
    // The postcondition.
    List<Assignment> assignments{};  // in order
    List<Watch> watches{};           // that begin
};

/// Each world meets the precondition of exactly one event, which may have no chance of happening.
template <class Set>
class Action {
public:
    const List<Event<Set>> events;
    const Index agents;

    /// `confuses(agent, e, f)` is whether the agent takes event `e` for event `f`.
    constexpr Action(const List<Event<Set>>& its_events, Index its_agents, const auto& confuses)
        : events{its_events}, agents{its_agents}, size_{events.size()} {
        bool* next = relation_.data();
        for (Index agent = 0; agent < agents; ++agent)
            for (Index e = 0; e < size_; ++e)
                for (Index f = 0; f < size_; ++f) *next++ = confuses(agent, e, f);
    }

    [[nodiscard]] constexpr bool confuses(Index agent, Index e, Index f) const {
        return relation_[(agent * size_ + e) * size_ + f];
    }

private:
    Index size_;
    List<bool> relation_{agents * size_ * size_};
};

/// Two actions at once: an event of each. Where both assign a field, the second prevails.
template <class Set>
constexpr Action<Set> at_once(const Action<Set>& one, const Action<Set>& other) {
    List<Event<Set>> events;
    List<Index> firsts;
    List<Index> seconds;
    for (Index e = 0; e < one.events.size(); ++e) {
        for (Index f = 0; f < other.events.size(); ++f) {
            const Event<Set>& second = other.events[f];
            if ((one.events[e].precondition & second.precondition) == 0) continue;
            Event<Set> both = one.events[e];
            both.precondition &= second.precondition;
            if (second.chance > both.chance) both.chance = second.chance;
            for (const Assignment it : second.assignments) both.assignments.push(it);
            for (const Watch it : second.watches) both.watches.push(it);
            events.push(both), firsts.push(e), seconds.push(f);
        }
    }
    return {events, one.agents, [&](Index agent, Index e, Index f) {
                return one.confuses(agent, firsts[e], firsts[f]) &&
                       other.confuses(agent, seconds[e], seconds[f]);
            }};
}

/// The action where a condition holds, and one more event, in which nothing happens. Only those who
/// `notice` can tell that from the others.
template <class Set>
constexpr Action<Set> only_if(const Set& condition, const Action<Set>& action,
                              const auto& notices) {
    List<Event<Set>> events = action.events;
    Event<Set> idle;
    for (Index e = 0; e < events.size(); ++e) {
        idle.precondition |= events[e].precondition & ~condition;
        events[e].precondition &= condition;
    }
    const Index nothing = events.push(idle);
    return {events, action.agents, [&](Index agent, Index e, Index f) {
                if (e != nothing && f != nothing) return action.confuses(agent, e, f);
                return e == f || !notices(agent);
            }};
}

/// The pairs of a world and an event whose precondition it meets. An agent confuses two pairs only
/// by confusing both the worlds and the events. Each world is in one pair, which keeps its number.
template <class Set, class Row>
constexpr Model<Set, Row> product(Model<Set, Row> model, const Action<Set>& action,
                                  const auto& assign) {
    const Index size = model.rows.size();
    for (Index e = 0; e < action.events.size(); ++e) {
        const Event<Set>& event = action.events[e];
        List<Set> confusable(action.agents);
        for (Index agent = 0; agent < action.agents; ++agent)
            for (Index f = 0; f < action.events.size(); ++f)
                if (action.confuses(agent, e, f))
                    confusable[agent] |= action.events[f].precondition;
        for (Index w = 0; w < size; ++w) {
            if (!has(event.precondition, w)) continue;
            for (Index agent = 0; agent < action.agents; ++agent)
                model.alike[agent * size + w] &= confusable[agent];
            for (const Assignment it : event.assignments) assign(model.rows[w], it);
        }
        for (const Watch it : event.watches) model.keep(it, event.precondition);
        if (event.chance != Chance::open) model.shown &= ~event.precondition;
        if (event.chance == Chance::none) model.heard &= ~event.precondition;
    }
    return model;
}

}  // namespace reference
