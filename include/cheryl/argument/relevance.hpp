// Whether a rival that fell would have kept an agent from knowing. Those that would not are idle.
#pragma once

#include <cheryl/argument/outlooks.hpp>

#include <cstdint>

namespace cheryl::detail::argument {

/// The clue or the fact that a link's agent knows, if it can be read in worlds that are gone. A
/// file's arithmetic may overflow there but, unlike a C++ function, it cannot crash. No change
/// reaches a world that is gone.
constexpr Index clue_known(const Record& record, const Link& link) {
    const Script& script = record.script;
    const Script::Claim& claim = script.claims[link.claim];
    Index object = link.object != absent ? link.object : claim.left;
    while (object != absent && script.claims[object].kind == ClaimKind::negation)
        object = script.claims[object].left;
    if (object != absent && script.claims[object].kind != ClaimKind::fact) return absent;
    const Index clue = object != absent ? script.claims[object].clue : claim.clue;
    if (clue == absent || record.may_differ(clue, 0, link.moment)) return absent;
    return script.clues[clue].total || !script.source.empty() ? clue : absent;
}

/// Whether a rival agrees with the link's world on what is known.
constexpr bool is_idle(const Record& record, const Link& link, Index rival) {
    const Index clue = clue_known(record, link);
    return clue != absent && record.words.agree(clue, link.world, rival);
}

/// Finds which of the rivals of one who knows are not idle. `cells` are that agent's. It finds
/// nothing if what is known makes no sense in some rival.
constexpr void weigh_rivals(Link& link, const Record& record, const Index* cells, Budget& budget) {
    constexpr std::uint64_t work_for_each = 90;
    constexpr Index most_exceptions = 3;
    const Outlook& outlook = link.outlook;
    const Index clue = clue_known(record, link);
    if (outlook.rivals == 0 || clue == absent ||
        !budget.try_spend(record.heard(outlook.since).size() +
                          work_for_each * (outlook.rivals + outlook.possible.count)))
        return;
    List<Index> exceptions;
    for (const List<Index> then = record.alike(cells, outlook.since, link.world);
         const Index other : then) {
        if (!record.words.trouble(clue, other, nullptr).cause.empty()) return;
        if (!is_idle(record, link, other)) exceptions.push(other);
        if (exceptions.size() > most_exceptions) return;
    }
    link.knew_anyway = exceptions.empty();
    link.exceptions = losses_of(record, exceptions);
}

}  // namespace cheryl::detail::argument
