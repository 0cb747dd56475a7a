// Which moment a claim is about: its tense, and the adverbs that name a time.
#pragma once

#include <cheryl/meaning/context.hpp>
#include <cheryl/support/order.hpp>

namespace cheryl::detail::meaning {

inline constexpr unsigned past_times = adverb::exact_times | adverb::originally | adverb::earlier;

/// The place of the first adverb that stands before this offset's word, or before a later one.
constexpr Index first_adverb(const Context& c, Index offset) {
    const english::Adverb* const adverbs = c.line->adverbs.begin();
    return first_where(0, c.line->adverbs.size(),
                       [&](Index i) { return adverbs[i].before >= offset; });
}

/// The kinds of adverb that stand before the words from one offset to another, ends included. One
/// that another part has taken does not count, unless that part shares its verb.
constexpr unsigned adverbs_at(const Context& c, Index from, Index to, PartId taker = no_part) {
    const List<english::Adverb>& adverbs = c.line->adverbs;
    if (adverbs.empty()) return 0;
    unsigned kinds = 0;
    for (Index i = first_adverb(c, from); i < adverbs.size() && adverbs[i].before <= to; ++i) {
        const PartId taken = c.so_far.adverb_takers[i];
        if (!exists(taken) || taken == taker || c[taken].has(with::shared_verb))
            kinds |= adverbs[i].kind;
    }
    return kinds;
}

/// Those of a part, from just before it to just after it.
constexpr unsigned adverbs_of(const Context& c, PartId id) {
    return adverbs_at(c, c[id].source.begin, c[id].after, id);
}

/// Anywhere in the line, whether taken or not.
constexpr bool has_adverb(const Context& c, unsigned kinds) {
    for (const english::Adverb& it : c.line->adverbs)
        if ((it.kind & kinds) != 0) return true;
    return false;
}

constexpr void take_adverbs(Context& c, Index from, Index to, unsigned kinds, PartId taker) {
    const List<english::Adverb>& adverbs = c.line->adverbs;
    for (Index i = first_adverb(c, from); i < adverbs.size() && adverbs[i].before <= to; ++i)
        if ((adverbs[i].kind & kinds) != 0 && !exists(c.so_far.adverb_takers[i]))
            c.so_far.adverb_takers[i] = taker;
}

/// Where the first word of a part begins, past any "the", if an adverb stands before it.
constexpr Index first_word(const Context& c, const Part& part) {
    const List<english::Adverb>& adverbs = c.line->adverbs;
    const Index i = adverbs.empty() ? 0 : first_adverb(c, part.source.begin);
    return i < adverbs.size() && adverbs[i].source.begin < part.source.begin ? adverbs[i].before
                                                                             : part.source.begin;
}

/// The past moment that some adverbs name.
constexpr ClaimKind tense_for(unsigned adverbs) {
    return (adverbs & adverb::just_before) != 0 ? ClaimKind::just_before : ClaimKind::at_first;
}

/// The same for words other than a verb of knowing. With no step yet, the past is the start.
constexpr ClaimKind tense_here(Context& c, unsigned adverbs, Range source) {
    if ((adverbs & adverb::just_before) == 0 || c.before.has_last_step) return tense_for(adverbs);
    c.plain.caution(
        source, "{this} has no step above it, and so is read as about the start; write 'at first'");
    return ClaimKind::at_first;
}

/// A time at the start of a sentence may be meant for all of it, but belongs to the first claim.
constexpr void note_opening_time(Context& c, PartId id, bool in_past_tense) {
    const unsigned opening =
        adverbs_at(c, c[id].source.begin, first_word(c, c[id]), id) & adverb::exact_times;
    if (opening == 0 || c.scope.in_object) return;
    c.so_far.opening_time = tense_for(opening);
    c.so_far.opened_in_past_tense = in_past_tense;
}

/// For a later claim of that sentence, which has no time of its own.
[[nodiscard]] constexpr NodeId doubt_present(Context& c, PartId id, NodeId claim, bool is_modal) {
    if (!is_past(c.so_far.opening_time) || c.scope.past || c.scope.in_object ||
        (c.so_far.opened_in_past_tense && !is_modal) ||
        (adverbs_of(c, id) & (adverb::now | adverb::still)) != 0)
        return claim;
    return c.plain.choose(
        c[id].source,
        "{this} is read in the present, as {read}, in spite of the time before it; for "
        "that time, write {else}",
        claim, in_tense(c.plain, c.so_far.opening_time, claim, c[id].source));
}

/// A past tense alone is `read` as about the start, which other words may speak against.
[[nodiscard]] constexpr NodeId doubt_start(Context& c, PartId id, NodeId read, NodeId claim) {
    const Part& clause = c[id];
    if (!c.scope.in_object && has_adverb(c, adverb::just_before))
        return c.plain.choose(
            clause.source,
            "{this} is about the start, as {read}, though this line also speaks of just "
            "before the last step; for that moment, write {else}",
            read, in_tense(c.plain, ClaimKind::just_before, claim, clause.source));
    const unsigned later = adverb::now | adverb::still | adverb::later;
    const PartId object = exists(clause.right) ? c[clause.right].left : no_part;
    const bool looks_back =
        (adverbs_of(c, id) & (adverb::earlier | adverb::already | adverb::originally)) != 0 ||
        (exists(object) && c[object].is(Form::that));  // "Well then, I knew that"
    if ((adverbs_at(c, clause.source.begin, clause.verb.end, id) & later) != 0 && !looks_back)
        return c.plain.choose(
            clause.source,
            "{this} is about the start, as {read}, in spite of its word for a later "
            "time; for the present, write {else}",
            read, claim);
    return read;
}

/// English puts what is only supposed in the past tense too: "if Ann said that she didn't know".
[[nodiscard]] constexpr NodeId doubt_backshift(Context& c, PartId id, NodeId read, NodeId claim) {
    if (!c.scope.supposing || c.scope.past) return read;
    return c.plain.choose(c[id].source,
                          "{this} is about the start, as {read}, though it is in a supposing; for "
                          "the present, write {else}",
                          read, claim);
}

/// Puts a claim of knowledge at the time that its verb and the verb's adverbs give.
constexpr NodeId at_time_of_verb(Context& c, PartId id, NodeId claim) {
    const Part& clause = c[id];
    const bool past = clause.verb.past;
    if (c.line->adverbs.empty())  // as in most lines, so it is done in one statement
        return past
                   ? doubt_backshift(
                         c, id, in_tense(c.plain, ClaimKind::at_first, claim, clause.source), claim)
                   : claim;

    const unsigned adverbs = adverbs_at(c, clause.source.begin, clause.verb.end, id) |
                             adverbs_at(c, clause.after, clause.after, id);
    if ((adverbs & adverb::just_before) != 0 && c.scope.past)
        c.plain.fail(clause.source,
                     "it is unclear which verb 'before you said that' belongs to; put it at the "
                     "start of the claim");
    if (past || (!c.scope.past && (adverbs & adverb::exact_times) != 0)) {
        note_opening_time(c, id, past);
        take_adverbs(c, clause.source.begin, clause.after, past_times, id);
        const NodeId read = in_tense(c.plain, tense_for(adverbs), claim, clause.source);
        const bool by_tense_alone = (adverbs & adverb::exact_times) == 0 && !c.scope.past;
        return by_tense_alone ? doubt_backshift(c, id, doubt_start(c, id, read, claim), claim)
                              : read;
    }
    if (c.scope.past) {
        if ((adverbs & (adverb::now | adverb::still)) != 0)
            c.plain.doubt(
                clause.source,
                "{this} is inside a claim about the past, in spite of 'now' or 'still'; take that "
                "word out or, for the present, put a comma before the claim or its 'and'");
    } else if ((adverbs & adverb::earlier) != 0 &&
               !(exists(clause.right) && c[clause.right].is(Form::elided))) {
        c.plain.fail(
            clause.source,
            "{this} is in the present, but speaks of before; write \"knew\" or \"didn't know\"");
    } else if ((adverbs & past_times) != 0) {
        claim =
            c.plain.choose(clause.source,
                           "{this} is read in the present, as {read}, in spite of its word for the "
                           "past; write \"didn't know\" or \"knew\" for that, or {else}",
                           claim, in_tense(c.plain, ClaimKind::at_first, claim, clause.source));
    }
    return doubt_present(c, id, claim, false);
}

/// The same for a clause with no verb of knowing to take them, such as "at first y could be 2".
constexpr NodeId at_time_of_clause(Context& c, PartId id, NodeId claim) {
    const Part& clause = c[id];
    const bool was = clause.verb.past && !clause.verb.is_modal() && c[claim].plain;
    if ((c.line->adverbs.empty() && !was) || c.scope.past || is_timeless(c.plain, claim))
        return claim;
    // One that follows an object belongs to the verb whose object it is, unless to a "was".
    const Index end = c.scope.in_object && !was ? clause.source.end - 1 : clause.after;
    const unsigned adverbs = adverbs_at(c, clause.source.begin, end, id) & past_times;
    if (adverbs == 0 && was) {
        const NodeId read = in_tense(c.plain, ClaimKind::at_first, claim, clause.source);
        return doubt_backshift(c, id, doubt_start(c, id, read, claim), claim);
    }
    if (adverbs == 0)
        return c[claim].is(NodeKind::past) ? claim
                                           : doubt_present(c, id, claim, !clause.is(Form::echo));
    note_opening_time(c, id, false);
    take_adverbs(c, clause.source.begin, end, past_times, id);
    return c[claim].is(NodeKind::past)
               ? claim
               : in_tense(c.plain, tense_here(c, adverbs, clause.source), claim, clause.source);
}

/// For "what x was", "there were two" and "it was false that", whose verb makes no clause. It gives
/// only a plain value or fact its time: others keep those of their own verbs.
constexpr NodeId at_time_of_words(Context& c, const Part& part, NodeId read) {
    const bool says_was = part.has(with::past) || (part.is(Form::assertion) && part.verb.past);
    if (!says_was || c.scope.past || !c[read].plain) return read;
    return in_tense(c.plain, ClaimKind::at_first, read, part.source);
}

/// Inside a supposing, "before you said that" is about the supposed step, whatever the time
/// outside.
constexpr bool has_supposing_inside(const Context& c, const Part& whole) {
    for (const Part& it : c.line->parts)
        if (it.is(Form::supposing) && is_within(it, whole.source)) return true;
    return false;
}

/// The time of a claim that has others inside it, as in "at first (...)" and "it was possible
/// that".
constexpr ClaimKind time_around(Context& c, PartId id) {
    const Part& part = c[id];
    const Index first = first_word(c, part);
    const unsigned opening = adverbs_at(c, part.source.begin, first, id) & adverb::exact_times;
    const bool was_possible = part.is(Form::possibility) && part.verb.past;
    if (opening == 0 && !was_possible) return ClaimKind::fact;
    // A past covers all that is inside it, but for the value that a field began with.
    if (c.scope.past) {
        c.plain.drops_a_past = true;
        const bool is_first_value =
            opening == adverb::at_first && part.is(Sort::value) && c.plain.recipe.changing != 0;
        return is_first_value ? ClaimKind::at_first : ClaimKind::fact;
    }
    if ((adverbs_at(c, first + 1, part.after) & adverb::just_before) != 0 &&
        !has_supposing_inside(c, part))
        return ClaimKind::fact;
    return tense_here(c, opening, part.source);
}

}  // namespace cheryl::detail::meaning
