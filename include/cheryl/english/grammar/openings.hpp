// What may come before a claim, or in its place: "Hmm,", "Yes," and "So do I".
#pragma once

#include <cheryl/english/grammar.hpp>
#include <cheryl/support/order.hpp>

namespace cheryl::detail::english {

/// "So do I", "Me neither", "Nor does Ben", or none.
constexpr PartId echo(Cursor& in) {
    if (!in.at(word::before_an_echo)) return none;
    const Index start = in.place();
    const Index begin = in.here();
    Part part{Form::echo, Sort::claim};
    if (in.at(word::echo_openers) && !is_person(in, in.peek())) {
        if (in.take().is(word::neither_nor)) part.words = with::denial;
        if (const HelperVerb* const row = take_helper(in)) part.verb = row->verb;
        const Index who = in.here();
        const bool has_helper = !part.verb.is(Helper::none);
        if (in.accept(word::i) || in.accept(word::me)) {
            if (has_helper || part.has(with::denial)) part.left = pronoun(in, Who::i, who);
        } else if (has_helper && at_person(in)) {
            part.left = person(in);
        }
    } else if (in.peek().is_free(word::me)) {
        in.take();
        part.left = pronoun(in, Who::i, begin);
        if (in.accept(word::neither)) part.words = with::denial;
    } else if (in.match(word::same_here)) {
        part.left = pronoun(in, Who::i, begin);
        part.words = with::sameness;
    }
    if (exists(part.left) && at_end_of_claim(in)) return in.add(part, begin);
    in.rewind(start);
    return none;
}

/// Whether this "no" counts, as in "no one knows" and "no numbers are even".
constexpr bool at_counting_no(const Cursor& in) {
    if (!in.at(word::no) || in.at_end_or(word::pauses, 1)) return false;
    if (in.at(word::after_counting_no, 1) || is_noun(in, 1) || at_binding(in, 1)) return true;
    if (is_noun(in, 2) && !in.at(word::my_or_your, 1)) return true;
    const bool has_count = count_in(in.peek(1)) > 1 && in.peek(1).name == absent;
    if (has_count && in.at(word::of, 2)) return true;
    const Token& next = in.peek(has_count ? 2 : 1);
    return next.article == absent && in.sees(word::number_of, 1) == 0 &&
           (in.entry(next).is(Sort::list) || next.is_free(word::counted_nouns));
}

/// Takes the pauses after an opener that began at `begin`. Unless its `kind` is 0, the opener is
/// kept among the adverbs, as standing before the next word.
constexpr void finish_opener(Cursor& in, unsigned kind, Index begin) {
    const Range source = in.since(begin);
    in.accept_all(word::pauses);
    if (kind == 0) return;
    insert_in_order(in.syntax.adverbs, Adverb{kind, source, in.peek().source.begin},
                    [](const Adverb& a, const Adverb& b) { return a.before < b.before; });
}

constexpr bool take_interjection(Cursor& in) {
    const Index begin = in.here();
    const Tagged* const row = in.match_any(word::interjections);
    if (row == nullptr) return false;
    const bool bare_no = in.previous().is(word::no) && !in.at_end_or(word::pauses);
    finish_opener(in, bare_no ? adverb::bare_no : static_cast<unsigned>(row->tag), begin);
    return true;
}

constexpr bool take_last_interjection(Cursor& in) {
    const Tagged* const row = in.sees_any(word::interjections);
    return row != nullptr && in.at_end(in.sees(row->phrase)) && take_interjection(in);
}

/// "Yes" or "No", before a pause or a person. A value of that name could not stand there.
constexpr bool at_reply(const Cursor& in) {
    if (!in.at(word::replies)) return false;
    if (in.peek().name == absent) return in.at_end_or(word::pauses, 1) || at_person(in, 1);
    const Entry& it = in.entry(in.peek());
    return in.at_end_or(word::pauses, 1) && !it.person && !it.is(Sort::claim);
}

/// Takes one word or phrase that only leads up to a claim.
constexpr bool take_opener(Cursor& in, bool opens_line) {
    const Index begin = in.here();
    if (at_counting_no(in)) return false;
    if (in.peek().name != absent) {
        if (!opens_line || !at_reply(in) || in.at_end(1)) return false;
        in.take();
        finish_opener(in, 0, begin);
    } else if (in.accept(word::then)) {
        finish_opener(in, adverb::later, begin);
    } else if (opens_line && in.accept(word::and_but)) {
        finish_opener(in, 0, begin);
    } else if (!take_interjection(in)) {
        return false;
    }
    if (in.at_end()) in.fail(in.since(begin), "{this} says nothing alone; go on with {claim}");
    return true;
}

constexpr PartId opening(Cursor& in) {
    do {
        if (const PartId found = echo(in); exists(found)) return found;
    } while (take_opener(in, /*opens_line=*/in.depth == 1));
    return none;
}

constexpr bool at_echo(Cursor& in) {
    const Index start = in.place();
    const bool found = exists(echo(in));
    in.rewind(start);
    return found;
}

/// "Yes" or "No", and the rest of the speech.
constexpr PartId reply(Cursor& in) {
    const Index begin = in.here();
    Marks words = in.at(word::denials) ? with::denial : 0;
    if (!in.at_end_or(word::pauses, 1)) words |= with::no_pause;
    Part part{Form::reply, Sort::claim, one_word(in, {.form = Form::truth, .words = words})};
    in.accept_all(word::pauses);
    if (in.sees(word::so_do) == 0 && in.peek().is_free(word::joints) &&
        !in.at_end_or(word::pauses, 1))
        in.take();
    take_last_interjection(in);
    if (!in.at_end()) part.right = claim(in, Level::speech);
    return in.add(part, begin);
}

constexpr PartId speech(Cursor& in) {
    while (!at_reply(in))
        if (at_echo(in) || !take_opener(in, /*opens_line=*/true)) return claim(in, Level::speech);
    return reply(in);
}

}  // namespace cheryl::detail::english
