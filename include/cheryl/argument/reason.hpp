// Why a claim is true or false in a world, as data.
#pragma once

#include <cheryl/argument/steps.hpp>

namespace cheryl::detail::argument {

using logic::Program;
using logic::Record;
using logic::Worlds;
using script::ClaimKind;
using script::HabitKind;
using script::StepKind;

/// How many worlds a list names before it only counts them.
inline constexpr Index most_named = 8;

/// The same for the worlds that someone holds possible.
inline constexpr Index most_named_possible = 12;

/// Some worlds: how many they are, and the first few in table order.
struct Some {
    Index count = 0;
    List<Index> first{};

    static constexpr Some of(Worlds worlds, Index most = most_named) {
        Some some{worlds.size()};
        some.first.append(worlds.begin(), worlds.size() < most ? worlds.size() : most);
        return some;
    }

    [[nodiscard]] constexpr bool is_whole() const { return first.size() == count; }
};

/// One thing that an agent has been told.
struct Held {
    enum class Kind {
        plain,       // a clue, or whether a claim was true. Any `teller` knew it
        missed,      // nothing, since the `condition` failed
        ignorance,   // that `claim`, which says that the teller knows something, was false
        everything,  // all that the teller knew
        answer       // whether the teller, who may have lied, said that `claim` was true
    };

    Index clue = absent;
    Index claim = absent;
    bool holds = false;  // of a claim, or of a clue that is a clause
    bool sees = false;
    Index moment = 0;         // at which it was told, which may be supposed
    std::int64_t amount = 0;  // of a claim that is a value

    Kind kind = Kind::plain;
    Index eve = 0;             // the moment that it was true of: the one before it was told
    Index teller = absent;     // if it came from an agent, in private or perhaps as a lie
    Index condition = absent;  // a claim, on which it came

    /// The moment whose values a clue has: its eve or, if it has been seen ever since, the present.
    Index as_at = 0;
    bool is_dated = false;  // something that it turns on has been assigned since its eve
};

/// Those of an agent's alternatives that fell at one moment.
struct Loss {
    Index moment = 0;
    Some worlds{};
};

/// What an agent, or a group that pools its clues, has to go on in one world at one moment.
struct Outlook {
    List<Held> held{};  // all that the agent has been told. A group has none

    /// The rest is there only if the worlds were counted, which a compiler cannot always afford.
    bool is_counted = false;
    Some possible{};
    Index since = 0;    // a moment since which the agent has been told nothing
    Index rivals = 0;   // how many worlds were possible then, and are no longer
    List<Loss> lost{};  // all of those, earliest first, or none if they are too many to look up
};

/// One move along a chain: an agent cannot tell the last world from this one.
struct Hop {
    Index agent = absent;
    Index world = absent;
};

/// The field of a clue changed at a moment.
struct Unseen {
    Index moment = 0;
    Index clue = absent;
};

/// An agent takes seriously the possible worlds that meet their assumptions or, with none, all.
struct Belief {
    Index plausible = 0;       // how many those are
    bool is_assuming = false;  // the agent has assumptions, and some possible world meets them
    bool is_mistaken = false;  // and this world does not
    Unseen unseen{};  // then, a change here that left the link's `rival` with another value
};

/// A claim has the truth `holds` in `world`, as things stand at `moment`.
struct Link {
    enum class Kind {
        fact,           // a claim that is about nobody's knowledge
        count,          // exactly `count` of its parts hold, or it is true of that many members
        knows,          // it is known. Of "knows that", the link is about the part `object`
        doubts,         // `rival` is possible too, and differs from `world` in what is not known
        cannot_tell,    // `rival` is possible, and what is not known is false there
        common,         // it is common knowledge
        chain,          // it is not, since look-alikes lead to `rival`, where it is false
        possibilities,  // the agent has `count` of them
        reading,  // it follows from the measures before it. If it is a value, that is `amount`
        // The step leads to the moment `after`, and the deeper links are about that. Unless
        // `object_holds`, it would drop the world, and they say why.
        supposed,
        // The agent has this `manner`, and the claim that they could say is `object_holds` here.
        // With a `rival`, that suits the manner, but the rival is possible, and there it does not.
        speech,
        // The agent takes `rival` seriously, and there the claim is as true as that they believe
        // it. Here it is `object_holds`.
        belief
    };

    Kind kind = Kind::fact;
    Index claim = absent;
    Index moment = absent;
    Index world = absent;
    bool holds = false;
    Index depth = 0;                    // a deeper link is about any `rival` of the link above it
    ClaimKind tense = ClaimKind::fact;  // or at_first, or just_before

    Index count = absent;
    List<Index> true_parts{};  // of a count of claims: which they are
    Index knower = absent;     // and the agent, if all are about that one's own knowledge
    Index rival = absent;
    Index object = absent;
    bool object_holds = false;  // in `world`, for a claim of knowing whether
    std::int64_t amount = 0;    // or its value there, if it is a value
    Index after = absent;
    HabitKind manner = HabitKind::tells_truth;
    Belief belief{};
    Outlook outlook{};
    List<Index> values{};  // of doubt about a clue, or possibilities for one: a world for each
                           // possible value, or nothing
    List<Hop> chain{};     // a shortest one, or nothing if a compiler cannot afford to find it

    /// Of one who knows: all the rivals that would have kept them from it, if those are very few.
    List<Loss> exceptions{};
    bool knew_anyway = false;  // it is found that there is none

    // These state nothing. They let the argument go on from here.
    bool is_of_member = false;  // it is about one member of a crowd
    bool is_spoken = false;     // it is of a speech that is made
    bool is_followed = false;   // of a speech: the next links say why its claim is as it is here
    Index judgement = absent;
    Index object_judgement = absent;

    [[nodiscard]] constexpr bool needs_rivals_gone() const {
        return kind == Kind::knows && outlook.rivals > 0 && !knew_anyway;
    }

    /// What a speaker holds possible does not matter, or is just the world itself.
    [[nodiscard]] constexpr bool needs_no_outlook() const {
        return kind == Kind::speech && (manner == HabitKind::may_lie ||
                                        outlook.possible.count == 1 || (!holds && rival == absent));
    }
};

using Reason = List<Link>;

/// The clue whose values a claim of possibilities counts, if it is one plain clue.
constexpr Index clue_counted(const Script& script, Index claim) {
    const Index object = script.claims[claim].left;
    return object != absent && script.claims[object].group.empty() ? script.value_read_by(object)
                                                                   : absent;
}

}  // namespace cheryl::detail::argument
