// What an agent's assumptions make of the worlds that they hold possible.
#pragma once

#include <cheryl/argument/reason.hpp>

namespace cheryl::detail::argument {

/// The last change in a world, up to a moment, after which a look-alike had another value.
constexpr Unseen last_unseen(const Record& record, Index moment, Index world, Index look_alike) {
    for (moment = record.trace().program.last_real(moment); moment > 0; --moment)
        for (Index i = 0; i < record.script.variables.size(); ++i)
            if (record.is_changed(i, moment, world) && record.differ(i, moment, world, look_alike))
                return {moment, record.script.clue_of_variable(i)};
    return {};
}

/// Fills in the link of a claim that someone believes something. `cell` is what they hold possible.
constexpr void weigh_belief(Link& link, const Record& record, const List<Index>& cell) {
    const Program::Judgement& it = record.trace().program.judgements[link.judgement];
    List<Index> plausible;
    for (const Index world : cell)
        if (it.right != absent && record.holds(it.right, world)) plausible.push(world);
    link.belief.is_assuming = !plausible.empty();
    if (plausible.empty()) plausible = cell;
    link.belief.plausible = plausible.size();
    link.belief.is_mistaken = !plausible.contains(link.world);
    link.object_holds = record.holds(it.left, link.world);

    // The world itself is the plainest example, if it will do.
    const bool world_will_do = !link.belief.is_mistaken && link.object_holds == link.holds;
    link.rival = world_will_do ? link.world : absent;
    for (Index i = 0; link.rival == absent; ++i)
        if (record.holds(it.left, plausible[i]) == link.holds) link.rival = plausible[i];
    if (link.belief.is_mistaken)
        link.belief.unseen = last_unseen(record, link.moment, link.world, link.rival);
}

}  // namespace cheryl::detail::argument
