// The lines of a graph: pairs of worlds that look alike to someone.
#pragma once

#include <cheryl/render/picture/views.hpp>

namespace cheryl::detail::render {

/// An agent cannot tell apart the worlds at two places in a list or, if one falls, could not.
struct Likeness {
    Index one = 0;
    Index other = 0;
    Index agent = 0;
    Index rank = 0;  // how many agents before this one confuse the same two
};

/// All of them among some worlds that are at stake, a pair at a time.
constexpr List<Likeness> likenesses(const Record& record, Index moment, Worlds worlds) {
    const Index agents = record.script.agents.size();
    List<const Index*> views;
    for (Index agent = 0; agent < agents; ++agent)
        views.push(record.cells_of(agent, viewed_at(record, moment)));
    // A step may both rule worlds out and let someone tell apart those that stay.
    const auto is_parted = [&](Index agent, Index one, Index other) {
        const Index* const after = record.cells_of(agent, moment);
        return after != views[agent] && record.open(moment).contains(one) &&
               record.open(moment).contains(other) && after[one] != after[other];
    };
    // This runs for each pair and agent, so it reads through pointers, which cost no call.
    const Index* const* const seen = views.begin();
    const Index* const at = worlds.begin();
    List<Likeness> found;
    for (Index i = 0, size = worlds.size(); i < size; ++i)
        for (Index j = i + 1; j < size; ++j)
            for (Index agent = 0, rank = 0; agent < agents; ++agent)
                if (seen[agent][at[i]] == seen[agent][at[j]] && !is_parted(agent, at[i], at[j]))
                    found.push({i, j, agent, rank++});
    return found;
}

/// What any one member sees in a tally.
constexpr List<Index> views_in_tally(const Record& record, Index moment, Index world) {
    List<Index> views;
    for (const List<Index> members = record.members_with(moment, world);
         const Index member : members)
        views.push(record.cells_of(any_member, moment)[member]);
    return views;
}

/// Two tallies look alike if a member of each sees the same.
constexpr List<Likeness> likenesses_of_tallies(const Record& record, Index moment, Worlds tallies) {
    List<List<Index>> views;
    for (const Index tally : tallies)
        views.push(views_in_tally(record, viewed_at(record, moment), tally));
    List<Likeness> found;
    for (Index i = 0; i < tallies.size(); ++i) {
        for (Index j = i + 1; j < tallies.size(); ++j) {
            bool alike = false;
            for (const Index view : views[i]) alike = alike || views[j].contains(view);
            if (alike) found.push({i, j});
        }
    }
    return found;
}

}  // namespace cheryl::detail::render
