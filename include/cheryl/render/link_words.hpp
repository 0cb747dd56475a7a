// Phrases for the parts of a link, which a reason and the story both use.
#pragma once

#include <cheryl/render/view.hpp>

#include <string_view>

namespace cheryl::detail::render {

using argument::Link;
using argument::Loss;
using argument::Outlook;
using argument::Reason;

/// Of what is so, of what would be so in a world that falls, or of one that fell some time ago.
enum class Mood { is, would, would_have };

constexpr std::string_view in_mood(Mood mood, std::string_view is, std::string_view would,
                                   std::string_view would_have) {
    if (mood == Mood::is) return is;
    return mood == Mood::would ? would : would_have;
}

/// "(1, 2) fell at step 1, and (2, 3) and (3, 4) at step 2". Of many, most are only counted.
constexpr String losses(const Words& words, const Outlook& outlook, Index most_named,
                        std::string_view verb = " fell") {
    constexpr Index most_steps = 6;
    const List<Loss>& lost = outlook.lost;
    if (lost.empty()) return String::of(outlook.rivals, verb, " before then");
    if (outlook.rivals > most_named && lost.size() > most_steps)
        return String::of(outlook.rivals, verb, " between steps ", lost[0].moment, " and ",
                          lost.back().moment);
    String text;
    for (Index i = 0; i < lost.size(); ++i) {
        text << separator(i, lost.size(), ", and ");
        const Index most_at_once = i + 1 == lost.size() ? 2 : 1;
        if (outlook.rivals <= most_named || lost[i].worlds.count <= most_at_once)
            text << listed(words, lost[i].worlds);
        else
            text << lost[i].worlds.count << (verb.empty() ? " of them" : "");
        text << (i == 0 ? verb : "") << " at step" << glue << lost[i].moment;
    }
    return text;
}

/// "at first", "before the last step", or nothing for `fact`, which stands for the present.
constexpr std::string_view time_of(ClaimKind tense) {
    if (tense == ClaimKind::fact) return "";
    return tense == ClaimKind::at_first ? "at first" : "before the last step";
}

/// "after step 2", or "at the start".
constexpr String after_step(Index moment) {
    if (moment == 0) return String::of("at the start");
    return String::of("after step", glue, moment);
}

/// The claim that a link says is, or is not, ruled out. It is `absent` where "know" says it better.
constexpr Index what_is_ruled_out(const Script& script, const Link& link) {
    const Script::Claim& claim = script.claims[link.claim];
    const bool knows_it_is_false =
        claim.kind == ClaimKind::knows_whether && link.holds && !link.object_holds;
    if (knows_it_is_false && script.claims[claim.left].kind == ClaimKind::fact &&
        !script.is_crowd())
        return claim.left;
    if (claim.kind != ClaimKind::knows_that) return absent;
    const Index denied = denied_by(script, link.object != absent ? link.object : claim.left);
    return denied != absent && (!link.holds || script.is_plain(denied)) ? denied : absent;
}

/// Whether a claim is all that some step says, and too long to repeat.
constexpr bool is_long_speech(const Script& script, Index claim) {
    constexpr Index longest_repeated = 44;
    const Script::Claim& it = script.claims[claim];
    if (it.kind != ClaimKind::fact || script.clues[it.clue].name.size() <= longest_repeated)
        return false;
    for (const Script::Step& step : script.steps)
        if (step.claim == claim) return step.traits().asserts_to_all();
    return false;
}

/// What follows "know" or "rule out" in a link: nothing, a clue, "whether ..." or "that ...".
constexpr String object_of(const Script& script, const Link& link, bool is_past = false) {
    Script::Claim claim = script.claims[link.claim];
    if (link.object != absent) claim.left = link.object;
    if (claim.kind == ClaimKind::knows_that && is_long_speech(script, claim.left))
        return String::of(" that what is said is true");
    if (const Index denied = what_is_ruled_out(script, link); denied != absent) {
        claim.kind = ClaimKind::knows_that;
        claim.left = denied;
    }
    String text;
    Phrasing{script, text}.object(claim, {.past = is_past});
    return text;
}

/// The same for one who knows, with the value or the truth: " that her number is 50".
constexpr String what_is_known(Terms terms, const Link& link, bool is_past = false) {
    const Script& script = terms.script;
    const Script::Claim& claim = script.claims[link.claim];
    if (claim.kind == ClaimKind::knows_value && !script.clues[claim.clue].is_clause)
        return String::of(" that ", clue_name(script, claim.clue, claim.agent), " is ",
                          value_in(terms, claim.clue, link.moment, link.world));
    if (const Index value = script.value_read_by(claim.left); value != absent)
        return String::of(" that ", reading_in_words(terms, value, claim.agent, link.amount));
    if (claim.kind != ClaimKind::knows_whether || what_is_ruled_out(script, link) != absent)
        return object_of(script, link, is_past);
    String text = String::of(" that ");
    Phrasing{script, text}.inner(claim.left, link.object_holds,
                                 {.past = is_past, .they = terms.is_crowd()});
    return text;
}

/// What holds wherever one who knows looks.
constexpr std::string_view truth_of(const Script& script, const Link& link) {
    return what_is_ruled_out(script, link) == absent ? "that is so" : "that is false";
}

/// "both possibilities", or "all 3 possibilities".
constexpr String all_possibilities(Index count) {
    if (count == 2) return String::of("both possibilities");
    return String::of("all ", count, " possibilities");
}

/// " for x" or " for x and y", of a claim that counts the possibilities for some values.
constexpr String for_what(const Script& script, const Script::Claim& claim) {
    String text = String::of(" for");
    const auto add = [&](Index value) {
        Phrasing{script, text}.object(
            {.kind = ClaimKind::knows_whether, .agent = claim.agent, .left = value}, {});
    };
    const Script::Claim& values = script.claims[claim.left];
    const bool is_tuple = values.kind == ClaimKind::reading && values.clue == absent;
    const Range parts = is_tuple ? values.group : Range{};
    if (parts.empty()) add(claim.left);
    for (Index i = 0; i < parts.size(); ++i) {
        if (i > 0) text << (i + 1 < parts.size() ? "," : " and");
        add(script.members[parts.begin + i]);
    }
    return text;
}

/// "3 possibilities for x", and then which they are, if they are few and `are_named`.
constexpr String possibilities_in(Terms terms, const Link& link, bool are_named) {
    constexpr Index most_listed = 6;
    const Script::Claim& claim = terms.script.claims[link.claim];
    String text = possibilities(link.count);
    if (claim.left != absent) text << for_what(terms.script, claim);
    if (link.count > most_listed) return text;
    if (!link.values.empty())
        return text << ", "
                    << values_of(terms, argument::clue_counted(terms.script, link.claim),
                                 link.values, link.moment);
    const Some& possible = link.outlook.possible;
    const bool has_them_all = possible.count == link.count && possible.is_whole();
    if (are_named && claim.left == absent && link.count > 1 && has_them_all)
        text << ", " << listed_now(terms, link.moment, possible);
    return text;
}

/// The hops of a link's chain, but for those of a crowd's onlooker, which keep to one tally.
constexpr List<argument::Hop> hops_to_tell(const Script& script, const Link& link) {
    List<argument::Hop> hops;
    for (const argument::Hop& hop : link.chain)
        if (hop.agent != script.onlooker) hops.push(hop);
    return hops;
}

}  // namespace cheryl::detail::render
