// A dialogue as plain data. The C++ notation and puzzle files both write one of these.
#pragma once

#include <cheryl/support/list.hpp>

#include <boost/hana/basic_tuple.hpp>

#include <string_view>

namespace cheryl::detail {

enum class ClaimKind {
    fact,              // clue
    knows,             // agent
    knows_value,       // agent, clue
    knows_that,        // agent, left
    knows_whether,     // agent, left
    common_knowledge,  // group, left
    at_first,          // left
    negation,          // left
    both,              // left, right
    either,            // left, right
    implies            // left, right
};

enum class StepKind { says, announce, aside, learns, check, together, repeat };

struct Script {
    /// A function of the world. A script knows it by number and name, and cannot call it.
    struct Clue {
        Range name{};
        bool labelled = false;  // the name means something, unlike "clue 2"
        bool yes_or_no = false;
    };

    /// A clue that an agent holds from the start.
    struct Telling {
        Index agent = absent;
        Index clue = absent;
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
    };

    /// The steps inside a `together` or a `repeat` follow it, up to `end`.
    struct Step {
        StepKind kind = StepKind::announce;
        Index agent = absent;
        Index claim = absent;
        Index clue = absent;
        Index times = 1;
        Index end = absent;
        Range label{};
        Index offset = 0;  // where it stands in a puzzle file
    };

    List<char> text;  // every name and label is a Range of this
    List<Range> agents;
    List<Clue> clues;
    List<Telling> tellings;
    List<Twins> twins;
    List<Index> members;
    List<Claim> claims;
    List<Step> steps;
    Range title{};
    Index clash = absent;  // an agent whose name a different agent has too

    static constexpr auto lists = boost::hana::make_basic_tuple(
        &Script::text, &Script::agents, &Script::clues, &Script::tellings, &Script::twins,
        &Script::members, &Script::claims, &Script::steps);

    constexpr Range store(std::string_view words) {
        const Index begin = text.size();
        text.append(words.data(), static_cast<Index>(words.size()));
        return {begin, text.size()};
    }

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
};

}  // namespace cheryl::detail
