// What can be said of an agent, and what an agent can do.
#pragma once

#include <cheryl/dialogue/amounts.hpp>
#include <cheryl/dialogue/arguments.hpp>

#include <string_view>
#include <type_traits>

namespace cheryl::detail::dialogue {

/// The arguments as a group of one or more agents, or else a slip.
template <class... Agents>
constexpr auto as_agents(const Agents&... agents) {
    if constexpr (sizeof...(Agents) == 0 || (std::is_same_v<AsPart<Agents>, Group<>> && ...)) {
        return Slip<Misuse::not_an_agent>{};
    } else {
        return dialogue::all<Role::agent, Misuse::not_an_agent>(agents...);
    }
}

/// The claims about what someone knows. `Self` is an agent, or several who pool their clues.
template <class Self>
struct Knower {  // NOLINT(bugprone-crtp-constructor-accessibility): agents are aggregates
    /// Knows which world it is.
    [[nodiscard]] constexpr auto knows() const { return dialogue::claim(ClaimKind::knows, self()); }

    /// Knows the value of a clue, or of an amount.
    template <class T>
    [[nodiscard]] constexpr auto knows(const T& clue) const {
        if constexpr (amounts::is_amount<T>) {
            return knows_whether(clue.reading());
        } else {
            constexpr Misuse otherwise = AnyClaim<T> ? Misuse::knows_a_claim : Misuse::not_a_clue;
            return dialogue::claim(ClaimKind::knows_value, self(),
                                   dialogue::one<Role::clue, otherwise>(clue));
        }
    }
    [[nodiscard]] constexpr auto knows_that(const auto& inner) const {
        return dialogue::claim(ClaimKind::knows_that, self(), dialogue::as_claim(inner));
    }
    [[nodiscard]] constexpr auto knows_whether(const auto& inner) const {
        return dialogue::claim(ClaimKind::knows_whether, self(), dialogue::as_claim(inner));
    }

    /// Holds the claim possible: does not know that it is false.
    [[nodiscard]] constexpr auto allows(const auto& inner) const {
        return !knows_that(dialogue::claim(ClaimKind::negation, dialogue::as_claim(inner)));
    }

    /// How many different worlds they hold possible, or how many values of a clue.
    [[nodiscard]] constexpr auto possibilities() const {
        return amounts::Amount<Claim<Self>>{dialogue::claim(ClaimKind::possibilities, self())};
    }
    [[nodiscard]] constexpr auto possibilities(const auto& clue) const {
        const auto measure =
            dialogue::claim(ClaimKind::possibilities, self(),
                            dialogue::claim(ClaimKind::reading, dialogue::as_clue(clue)));
        return amounts::Amount<std::remove_const_t<decltype(measure)>>{measure};
    }

private:
    [[nodiscard]] constexpr const Self& self() const { return static_cast<const Self&>(*this); }
};

/// Its parts are the clues that it has at the start.
template <class... Clues>
struct Agent : Knower<Agent<Clues...>> {
    static constexpr Role role = Role::agent;
    std::string_view name;
    hana::basic_tuple<Clues...> parts;

    /// Keeps the worlds where the agent knows the claim.
    [[nodiscard]] constexpr auto says(const auto& inner) const {
        return dialogue::step(StepKind::says, *this, dialogue::as_claim(inner));
    }

    /// Keeps the worlds where the agent knows whether, and everyone learns which.
    [[nodiscard]] constexpr auto says_whether(const auto& inner) const {
        return dialogue::step(StepKind::reveals, *this, this->knows_whether(inner));
    }

    /// The same for the value of a clue.
    template <class T>
    [[nodiscard]] constexpr auto reveals(const T& clue) const {
        if constexpr (amounts::is_amount<T>) {
            return says_whether(clue.reading());
        } else {
            return dialogue::step(StepKind::reveals, *this, this->knows(dialogue::as_clue(clue)));
        }
    }

    /// The agent gains a clue, or the truth of a claim, and everyone knows that it has.
    template <class T>
    [[nodiscard]] constexpr auto learns(const T& news) const {
        if constexpr (amounts::is_amount<T>) {
            return learns(news.reading());
        } else {
            constexpr Role kind = AnyClaim<T> ? Role::claim : Role::clue;
            return dialogue::step(StepKind::learns, Private<>{}, *this,
                                  dialogue::one<kind, Misuse::not_a_clue>(news));
        }
    }

    /// The hearer alone gains the agent's answer: the value of a clue or the truth of a claim, or
    /// else that the agent does not know it.
    template <class T>
    [[nodiscard]] constexpr auto tells(const auto& hearer, const T& news) const {
        const auto knows_it = [&] {
            if constexpr (AnyClaim<T>) {
                return this->knows_whether(news);
            } else {
                return this->knows(news);
            }
        }();
        return dialogue::step(StepKind::tells, Private<>{}, Event<>{}, *this,
                              dialogue::as_agents(hearer), knows_it);
    }

    /// The hearer alone gains all that the agent knows.
    [[nodiscard]] constexpr auto shares_with(const auto& hearer) const {
        return dialogue::step(StepKind::shares, Private<>{}, Event<>{}, *this,
                              dialogue::as_agents(hearer));
    }

    /// The claim holds in all the worlds that the agent holds possible and that meet their
    /// assumptions. If none meets them, it is the same as `knows_that`.
    [[nodiscard]] constexpr auto believes(const auto& inner) const {
        return dialogue::claim(ClaimKind::believes, Event<>{}, *this, dialogue::as_claim(inner));
    }

    // With the wrong number of arguments, these two give slips.
    [[nodiscard]] constexpr Slipped<Step, Misuse::one_claim> says(const auto&...) const {
        return {};
    }
    [[nodiscard]] constexpr Slipped<Step, Misuse::no_hearer> tells(const auto&) const { return {}; }

    // Habits, which go before the first step.

    /// Where the fact holds, the agent says only what they know to be false.
    [[nodiscard]] constexpr auto lies_if(const auto& fact) const {
        return habit(HabitKind::lies, fact);
    }

    /// Where the fact holds, the agent can say anything.
    [[nodiscard]] constexpr auto may_lie_if(const auto& fact) const {
        return habit(HabitKind::may_lie, fact);
    }

    /// The agent takes it for granted that the fact held at the start.
    [[nodiscard]] constexpr auto assumes(const auto& fact) const {
        return habit(HabitKind::assumes, fact);
    }

private:
    template <class Fact>
    [[nodiscard]] constexpr auto habit(HabitKind kind, const Fact& fact) const {
        if constexpr (has_role<Fact, Role::agent> || has_role<Fact, Role::step>) {
            return dialogue::step({}, Slip<Misuse::not_plain>{});
        } else {
            return Habit<Event<>, Agent, decltype(dialogue::as_claim(fact))>{
                kind, hana::make_basic_tuple(Event<>{}, *this, dialogue::as_claim(fact))};
        }
    }
};

/// What `pooled` makes.
template <class... Agents>
struct Pool : Knower<Pool<Agents...>> {
    static constexpr Role role = Role::group;
    hana::basic_tuple<Agents...> parts;
};

}  // namespace cheryl::detail::dialogue
