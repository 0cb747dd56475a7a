// What one step rules out, and why.
#pragma once

#include <cheryl/argument/examples.hpp>
#include <cheryl/argument/news.hpp>
#include <cheryl/argument/summary.hpp>

#include <utility>

namespace cheryl::detail::argument {

class Eliminations {
public:
    constexpr Eliminations(const Record& record, Index moment, Listener& listener)
        : fall_{record, moment}, record_{record}, listener_{listener} {}

    constexpr void tell(Index most_reasons) && {
        const List<Speech> speeches = CaseFinder{record_, fall_.moment, budget_}.find();
        for (const Speech& speech : speeches) {
            listener_.hear(speech);
            tell_groups(grouped(speech.examples, speech.examples.size()));
        }
        if (speeches.empty()) tell_reasons(most_reasons);
        News{record_, fall_.moment, budget_, listener_}.tell();
    }

private:
    constexpr Reasoner reasoner() { return {record_, budget_}; }

    /// At most so many reasons are given one by one. Past that, they are summed up, with examples.
    constexpr void tell_reasons(Index most_reasons) {
        constexpr Index most_worlds = 40;
        const Index count = fall_.count();
        List<RuledOut> groups;
        if (count <= most_worlds) groups = grouped(fall_.worlds(), most_reasons);
        if (groups.empty() || (groups.size() == 1 && count > most_named)) {
            Summary{fall_, budget_}.tell(listener_);
            const Index most_examples = most_reasons * 3 / 2;
            groups = grouped(Examples{fall_, budget_}.chosen(most_examples), most_examples);
        }
        tell_groups(std::move(groups));
    }

    constexpr void tell_groups(List<RuledOut>&& groups) {
        for (Index i = 0; i < groups.size(); ++i) {
            groups[i].reason = reasoner().with_outlooks(groups[i].reason);
            listener_.hear(groups[i]);
        }
    }

    /// The worlds by their reasons, or nothing if there are too many reasons.
    constexpr List<RuledOut> grouped(const List<Index>& worlds, Index most_reasons) {
        List<RuledOut> groups;
        for (const Index world : worlds) {
            const Reason reason = reasoner().why_fallen(fall_.moment, world);
            Index place = 0;
            while (place < groups.size() && !reasoner().is_same(groups[place].reason, reason))
                ++place;
            if (place == most_reasons) return {};
            if (place == groups.size()) groups.push({fall_.moment, {}, reason});
            groups[place].worlds.push(world);
        }
        return groups;
    }

    Fall fall_;
    const Record& record_;
    Listener& listener_;
    Budget budget_;
};

}  // namespace cheryl::detail::argument
