// A dialogue as plain data. The C++ notation and puzzle files both write one of these.
#pragma once

#include <cheryl/script/formula.hpp>
#include <cheryl/script/kinds.hpp>
#include <cheryl/support/freeze.hpp>
#include <cheryl/support/list.hpp>

#include <string_view>

namespace cheryl::detail::script {

/// What must remain for a puzzle to be proven.
enum class Goal { one, none, any, answers };

/// A proof needs no names for a world's members, and so looks for none: a type that cannot be taken
/// apart or printed never stops one.
enum class Naming { bare, full };

enum class Pronoun : char { none, she, he };
inline constexpr Index most_named_agents = 100;  // in a file

/// The number of rounds of a loop that does not end.
inline constexpr Index never = absent - 1;

/// A dialogue is given up after so many steps, or so many loops.
inline constexpr Index most_steps = 10'000;
inline constexpr Index most_loops = 50;
inline constexpr Index most_rounds_of_a_search = 200;

struct Script {
    /// A function of the world. A script knows it by number and name, and cannot call it.
    struct Clue {
        Range name{};
        bool labelled = false;   // the name means something, unlike "clue 2"
        bool is_clause = false;  // the name can follow "whether", or "it is false that"
        bool total = false;      // it can be read in any world, unlike "6 div x"
        bool is_slow = false;    // it goes over a range or a list
        std::uint64_t variables = ~std::uint64_t{0};  // a bit for each that it may read
        // For the clue of a `reading`.
        bool ignores_world = false;  // its measures are all that it reads
        Formula formula{};           // in C++, where no table can read it

        // The rest is only for explanations.
        bool is_compound = false;  // a clause that needs brackets inside another
        bool is_field = false;     // one of those that a world is shown by
        bool of_others = false;    // in a crowd: a part of the tally of all but one member
        Index owner = absent;      // of "Ann's number", an agent
        Range noun{};              // and "number"
    };

    /// A clue that an agent holds from the start.
    struct Telling {
        Index agent = absent;
        Index clue = absent;
        bool sees = false;  // in place of "is told", and so goes on seeing as the clue changes
        Index condition = absent;  // a plain claim. Where it fails, the agent notices only that
    };

    struct Habit {
        HabitKind kind = HabitKind::lies;
        Index agent = absent;
        Index claim = absent;  // a plain one: where the habit applies, or what is assumed
        Range source{};
    };

    /// An agent's name came twice, with clues that only their values can tell apart.
    struct Twins {
        Index agent = absent;
        Index clue = absent;
        Index other = absent;
    };

    struct Claim {
        ClaimKind kind = ClaimKind::fact;
        Index agent = absent;
        Index clue = absent;
        Index left = absent;
        Index right = absent;
        Range group{};  // in `members`
        Range label{};
        Index least = 0;
        Index most = absent;
        Range steps{};  // in `supposed`. They are taken all at once

        /// Whether it turns on what someone holds possible, and on nothing else.
        [[nodiscard]] constexpr bool is_knowledge() const {
            return (kind >= ClaimKind::knows && kind <= ClaimKind::common_knowledge) ||
                   kind == ClaimKind::possibilities || kind == ClaimKind::believes;
        }
        /// Whether its `group` is of claims, and not of agents.
        [[nodiscard]] constexpr bool has_parts() const {
            return kind == ClaimKind::count || kind == ClaimKind::reading;
        }
    };

    /// The steps inside a `together`, a `repeat` or an `until` follow it, up to `end`.
    struct Step {
        StepKind kind = StepKind::announce;
        Index agent = absent;
        Index claim = absent;
        Index clue = absent;
        Index times = 1;
        Index end = absent;
        Range label{};
        Range source{};
        Range question{};           // the line just above, if this one answers it
        bool sees = false;          // as in a `Telling`
        bool must_be_true = false;  // it `reveals` whether, and does not merely say it
        Range hearers{};            // in `members`
        Index variable = absent;    // its place among the `variables`
        Index condition = absent;   // a claim. Where it fails, the step is not taken

        [[nodiscard]] constexpr StepTraits traits() const {
            return all_traits.of[static_cast<int>(kind)];
        }
    };

    List<char> text;  // every name and label is a Range of this
    List<Range> agents;
    List<Clue> clues;
    List<Telling> tellings;
    List<Habit> habits;
    List<Twins> twins;
    List<Index> members;  // agents, clues, or the parts of a claim
    List<Claim> claims;
    List<Step> steps;
    List<Step> supposed;
    List<Range> answers;   // the words of each, which the table judges
    List<Range> premises;  // the lines that say what the worlds are, unless they list them

    Range source{};     // the text that the puzzle was written in, if any. It comes first
    Range variables{};  // in `members`: the clue of each field that some step changes
    Range title{};
    Range last_world_line{};
    Index clash = absent;       // an agent whose name a different agent has too
    bool lacks_agents = false;  // an empty container stands where one or more agents belong

    Pronoun pronouns[most_named_agents]{};  // the first that a file uses of each agent

    Goal goal = Goal::one;
    Index rounds = absent;  // that the last `until` must take
    Range goal_source{};
    Range rounds_source{};

    /// A fact. The reader is shown only the worlds in which it holds, and the agents never hear it.
    Index focus = absent;
    Range searched{};  // the words for it, in a search

    /// In a crowd, agent 0 is any one member, and this agent sees them all.
    Index onlooker = absent;
    Range trait{};  // what each member has, such as "face", if it has a name

    using Lists = Members<&Script::text, &Script::agents, &Script::clues, &Script::tellings,
                          &Script::habits, &Script::twins, &Script::members, &Script::claims,
                          &Script::steps, &Script::supposed, &Script::answers, &Script::premises>;

    /// Adds some words to the `text`.
    constexpr Range store(std::string_view words) {
        const Index begin = text.size();
        text.append(words.data(), static_cast<Index>(words.size()));
        return {begin, text.size()};
    }

    /// Adds a group to the `members`.
    constexpr Range enrol(const List<Index>& group) {
        members.append(group.begin(), group.size());
        return {members.size() - group.size(), members.size()};
    }

    [[nodiscard]] constexpr bool is_crowd() const { return onlooker != absent; }

    [[nodiscard]] constexpr std::string_view words(Range range) const {
        return range.empty() ? "" : std::string_view{text.begin() + range.begin, range.size()};
    }

    [[nodiscard]] constexpr std::string_view name(Index agent) const {
        return words(agents[agent]);
    }

    [[nodiscard]] constexpr List<Index> starting_clues(Index agent) const {
        List<Index> held;
        for (const Telling& telling : tellings)
            if (telling.agent == agent) held.push(telling.clue);
        return held;
    }

    /// Whether an agent has a habit of lying, or a licence to.
    [[nodiscard]] constexpr bool is_ever_a_liar(Index agent) const {
        for (Index i = 0; i < habits.size(); ++i)
            if (habits[i].agent == agent && is_untruthful(habits[i].kind)) return true;
        return false;
    }

    /// The speaker lies, or may, in some world.
    [[nodiscard]] constexpr bool is_liars_speech(const Step& step) const {
        return is_ever_a_liar(step.agent) && step.traits().is_speech;
    }

    /// Whether a step gives an agent a clue, if it is taken. One who speaks gains nothing.
    [[nodiscard]] constexpr bool informs(const Step& step, Index agent) const {
        for (Index i = step.hearers.begin; i < step.hearers.end; ++i)
            if (members[i] == agent) return true;
        if (!step.traits().gives_news || !step.hearers.empty()) return false;
        // What is revealed goes to all but the speaker, and what is learned to the learner alone.
        return step.traits().drops_worlds ? step.agent != agent : step.agent == agent;
    }

    /// The field that has a place among the variables.
    [[nodiscard]] constexpr Index clue_of_variable(Index variable) const {
        return members[variables.begin + variable];
    }

    /// The place of a field's clue among the variables. It is added if it is new.
    constexpr Index variable_for(Index clue) {
        List<Index> all;
        all.append(members.begin() + variables.begin, variables.size());
        if (all.contains(clue)) return all.index_of(clue);
        all.push(clue);
        variables = enrol(all);
        return all.size() - 1;
    }

    /// In a crowd: the claim fails of no member.
    constexpr Index of_every_member(Index claim) {
        const Index fails = claims.push({.kind = ClaimKind::negation, .left = claim});
        return claims.push({.kind = ClaimKind::headcount, .left = fails, .most = 0});
    }

    /// Whether a claim, or any claim inside it, passes a test.
    [[nodiscard]] constexpr bool any_part(Index claim, const auto& test) const {
        if (claim == absent) return false;
        const Claim& it = claims[claim];
        for (Index i = it.group.begin; i < it.group.end && it.has_parts(); ++i)
            if (any_part(members[i], test)) return true;
        for (Index i = it.steps.begin; i < it.steps.end; ++i)
            if (any_part(supposed[i].claim, test) || any_part(supposed[i].condition, test))
                return true;
        return test(it) || any_part(it.left, test) || any_part(it.right, test);
    }

    /// Whether a claim is made of facts alone: no knowledge, supposing, belief or speech.
    [[nodiscard]] constexpr bool is_plain(Index claim) const {
        return !any_part(claim, [](const Claim& it) {
            return it.is_knowledge() || it.kind >= ClaimKind::supposing;
        });
    }

    /// The clue of a claim that is a value, and is neither true nor false. Otherwise `absent`.
    [[nodiscard]] constexpr Index value_read_by(Index claim) const {
        if (claim == absent || claims[claim].kind != ClaimKind::reading) return absent;
        const Index clue = claims[claim].clue;
        return clue == absent || clues[clue].is_clause ? absent : clue;
    }

    /// Whether there is a claim, and it is either true or false.
    [[nodiscard]] constexpr bool is_yes_or_no(Index claim) const {
        if (claim == absent || claims[claim].kind != ClaimKind::reading) return claim != absent;
        return claims[claim].clue != absent && clues[claims[claim].clue].is_clause;
    }

    /// Whether a claim turns on nothing but the claims directly inside it, in the same world.
    [[nodiscard]] constexpr bool is_connective(const Claim& it) const {
        if (it.kind == ClaimKind::reading) return it.clue == absent || clues[it.clue].ignores_world;
        return it.kind >= ClaimKind::at_first && it.kind <= ClaimKind::count;
    }

    /// Moves the steps from `first` on to `supposed`, less any that do not reach the agents.
    constexpr Range suppose(Index first) {
        const Index begin = supposed.size();
        for (Index i = first; i < steps.size(); ++i)
            if (steps[i].traits().reaches_agents) supposed.push(steps[i]);
        steps.shrink_to(first);
        return {begin, supposed.size()};
    }
};

}  // namespace cheryl::detail::script

namespace cheryl::detail::inline support {

template <>
inline constexpr Index room_for<&script::Script::agents> = 16;
template <>
inline constexpr Index room_for<&script::Script::tellings> = 48;
template <>
inline constexpr Index room_for<&script::Script::habits> = 4;
template <>
inline constexpr Index room_for<&script::Script::twins> = 4;
template <>
inline constexpr Index room_for<&script::Script::supposed> = 4;
template <>
inline constexpr Index room_for<&script::Script::answers> = 8;
template <>
inline constexpr Index room_for<&script::Script::premises> = 24;

}  // namespace cheryl::detail::inline support
