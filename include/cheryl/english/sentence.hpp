// From the tokens of a line to the words that the grammar reads. "I'm" is two words, "Mr. P" is
// one, and the adverbs go beside the tree, where `meaning/` must account for each.
//
// Each function makes a new list, and the cursor's own tokens never change. Their loops run for
// each token of a file, so they walk by pointer and make few calls.
#pragma once

#include <cheryl/english/spelling.hpp>
#include <cheryl/english/tokens.hpp>
#include <cheryl/english/words/adverbs.hpp>
#include <cheryl/english/words/people.hpp>

namespace cheryl::detail::english {

/// A token in the same place, which the grammar will take for another word.
constexpr Token spelled(Token token, std::string_view spelling) {
    token.key = key_of(spelling);
    token.bits = bits_of(token.key);
    return token;
}

/// Goes on with `Ann: ...`, in place of `Ann: "..."` or `Ann says, "..."`.
constexpr void unquote(Cursor& in) {
    const List<Token>& tokens = in.tokens();
    const Index last = tokens.size() - 1;
    Index colon = 0;
    while (colon < last && !tokens[colon].is(word::colon) && !tokens[colon].is(word::quotation))
        ++colon;
    const Index open = tokens[colon].is(word::colon) ? colon + 1 : colon;
    if (open == 0 || !tokens[open].is(word::quotations)) return;
    if (open == last - 1 || tokens[last - 1].key != tokens[open].key)
        return in.fail(tokens[open].source,
                       "this quotation mark is not closed at the end of the line");
    if (open == colon && tokens[open - 1].is(word::comma)) --colon;
    List<Token> out;
    out.append(tokens.begin(), colon);
    out.push(spelled(tokens[colon], word::colon.pattern));
    out.append(tokens.begin() + open + 1, last - open - 2);
    finish_line(out, tokens[last - 1].source.begin);
    in.read(out);
}

constexpr Token word_at(const Cursor& in, Range source) {
    Token token = spelled({Token::word, source}, in.text(source));
    token.name = in.glossary.find(token.key, in.text(source));
    return token;
}

/// Adds a word that has an apostrophe: as two if it is "Ann's" or "I'm", and as one if it is
/// "don't" or the name of someone new.
constexpr void push_parted(const Cursor& in, List<Token>& out, const Token& token,
                           bool may_be_new_agent) {
    const Token ending = word_at(in, {token.apostrophe, token.source.end});
    if (const Contraction* const row = row_for(ending, word::contractions)) {
        const Token stem = word_at(in, {token.source.begin, token.apostrophe});
        if (stem.name != absent || !may_be_new_agent) {
            const bool means_is =
                ending.is(word::possessive) && stem.is_free(word::before_short_is);
            out.push(stem);
            out.push(spelled(ending, means_is ? word::is.pattern : row->in_full));
            return;
        }
    }
    out.push(token);
}

/// Looks up each word, and parts "Ann's" and "I'm" in two.
constexpr List<Token> with_names(const Cursor& in, const List<Token>& tokens) {
    List<Token> out;
    out.reserve(tokens.size() + 2);
    bool may_introduce = true;  // no name is new in "other than Mary Beth's"
    for (const Token *at = tokens.begin(), *end = tokens.end(); at != end; ++at) {
        Token token = *at;
        if (token.kind == Token::word) {
            may_introduce = may_introduce && token.key != word::than.first;
            token.name = in.glossary.find(token.key, in.text(token.source));
        } else if (token.is(word::apostrophe) && at != tokens.begin() &&
                   at[-1].source.end == token.source.begin) {  // "the others' hats", "Agent 1's"
            if (at[1].is(word::s)) ++at;
            token.source.end = at->source.end;
            token = spelled(token, word::possessive.pattern);
        }
        if (token.apostrophe != absent && token.name == absent)
            push_parted(in, out, token, may_introduce && at[1].is(word::after_new_agent));
        else
            out.push(token);
    }
    return out;
}

/// Makes one word of "Mr. P" or "the house number". The longest name wins.
constexpr List<Token> with_long_names(const Cursor& in, List<Token> tokens) {
    if (in.glossary.long_names.empty()) return tokens;
    const Key* const keys = in.glossary.long_keys.begin();
    List<Token> out;
    for (const Token* first = tokens.begin(); first != tokens.end();) {
        Token token = *first;
        const Token* longest = first + 1;
        for (const LongName& name : in.glossary.long_names) {
            const Token* at = first;
            Index key = name.keys.begin;
            for (; key < name.keys.end && at->key == keys[key]; ++key)
                at += at->is(word::titles) && at[1].is(word::dot) ? 2 : 1;  // "Mr." has a dot
            if (key < name.keys.end || at <= longest) continue;
            longest = at;
            token = spelled(token, "a long name");  // which is no word of the language
            token.name = name.entry;
            token.source.end = at[-1].source.end;
        }
        out.push(token);
        first = longest;
    }
    return out;
}

/// A filter, as `Phrase::firsts` is, that spares most words a walk down the table.
inline constexpr std::uint64_t adverb_firsts = [] {
    std::uint64_t bits = 0;
    for (const Tagged& row : word::adverbs) bits |= row.phrase.firsts;
    return bits;
}();

/// An adverb, and how many tokens it takes. None, if that is 0.
struct AdverbHere {
    Index length = 0;
    unsigned kind = 0;
};

constexpr bool begins_with_person(const Glossary& names, const Token* at) {
    if (at->name == absent) return at->is(word::subject_pronouns);
    const Entry& it = names.entries[at->name];
    return it.person && it.field == absent && !at[1].is(word::possessive);
}

/// `last` is the word before it, or null outside the body of the line.
constexpr AdverbHere adverb_at(const Glossary& names, const Token* at, const Token* last) {
    if (at->is(word::reserved_adverbs)) {
        if (last != nullptr && last->is(word::before_either_of) &&
            length_of(word::either_of, at) > 0)
            return {};
        const Tagged* const row = row_for(*at, word::reserved_adverb_kinds);
        return {1, row != nullptr ? static_cast<unsigned>(row->tag) : 0};
    }
    if ((at->bits & ~word::at_first.firsts) == 0 && length_of(word::at_first, at) > 0)
        return {2, adverb::at_first};
    if (last == nullptr || at->name != absent) return {};
    if (at->is(word::even) && at[1].is(word::now) && last->is(word::before_even_now))
        return {2, adverb::still};
    if (at->is(word::before_or_earlier)) {
        const bool may_compare = last->is(word::before_comparison) || at[1].is(word::than);
        if (may_compare && !at[1].is(word::after_adverb) && at[1].kind != Token::end)
            return {};  // "is before June"
        if (at->is(word::before) && last->is(word::know) && at[1].is(word::that) &&
            at[2].kind == Token::word && !at[2].is(word::and_but))
            return {1, adverb::earlier};  // "I knew before that x = 1"
    }
    if ((at->bits & ~adverb_firsts) != 0) return {};
    if (length_of(word::before_last_step, at) > 0 && !names_last_step(names))
        return {4, adverb::just_before};
    for (const Tagged& row : word::adverbs) {
        const Index length = (at->bits & ~row.phrase.firsts) == 0 ? length_of(row.phrase, at) : 0;
        if (length == 0) continue;
        // "I knew before you spoke that you didn't know"
        const bool opens_object = last->is(word::know) && at[-1].kind == Token::word &&
                                  at[length - 1].is(word::that) &&
                                  begins_with_person(names, at + length);
        return {opens_object ? length - 1 : length, static_cast<unsigned>(row.tag)};
    }
    return {};
}

constexpr bool could_end_claim(const List<Token>& before) {
    if (before.empty()) return false;
    const Token& last = before.back();
    if (last.kind == Token::symbol) return last.is(word::signs_that_end);
    if (last.is(word::not_)) return before.size() > 1 && before[before.size() - 2].is(word::do_);
    return !last.is(word::linking) && !last.is(word::if_);
}

constexpr bool could_begin_claim(const Token& token) {
    if (token.kind == Token::symbol) return token.is(word::signs_that_begin);
    return token.kind != Token::end && !token.is(word::linking) && !token.is(word::know) &&
           !token.is(word::do_) && !token.is_free(word::other_helpers);
}

/// Commas beside an adverb only set it off, unless they stand between two whole claims.
constexpr bool commas_join(Cursor& in, const List<Token>& before, const Token& comma, Index commas,
                           const Token& after) {
    if (!could_end_claim(before)) return false;
    if (after.is(word::and_) || (after.is(word::or_) && commas == 1)) return true;
    if (!could_begin_claim(after)) return false;
    if (commas == 1 || !before.back().is(word::know)) return true;
    if (before.size() > 1 && before[before.size() - 2].is(word::denying))
        in.fail(comma.source, "this comma could mean 'and' or 'that'; write the one you mean");
    return false;
}

/// Moves the adverbs to the syntax tree, with the commas that only set them off.
constexpr List<Token> without_adverbs(Cursor& in, const List<Token>& tokens) {
    List<Adverb>& adverbs = in.syntax.adverbs;
    List<Token> out;
    out.reserve(tokens.size());
    bool in_body = false;
    // What has gone by since the last word:
    const Token* comma = nullptr;
    Index commas = 0;
    Index unplaced = adverbs.size();
    bool has_adverb = false;
    for (const Token *at = tokens.begin(), *end = tokens.end(); at != end;) {
        if (at->is(word::comma)) {
            comma = at++;
            ++commas;
            continue;
        }
        const auto [length, kind] = adverb_at(in.glossary, at, in_body ? &out.back() : nullptr);
        if (length > 0) {
            if (kind != 0) adverbs.push({kind, {at->source.begin, at[length - 1].source.end}});
            has_adverb = true;
            at += length;
            continue;
        }
        if (commas > 1 && !has_adverb) in.fail(comma->source, "two commas in a row");
        const bool joins = commas > 0 && (!has_adverb || commas_join(in, out, *comma, commas, *at));
        if (joins) out.push(*comma);
        for (; unplaced < adverbs.size(); ++unplaced) {
            Adverb& it = adverbs[unplaced];
            const bool before_comma = joins && it.source.begin < comma->source.begin;
            it.before = before_comma ? comma->source.begin : at->source.begin;
        }
        Token token = *at;
        if (has_adverb && at[-1].is(word::the)) token.article = at[-1].source.begin;
        out.push(token);
        in_body = in_body || token.is(word::body_openers);
        commas = 0;
        has_adverb = false;
        ++at;
    }
    return out;
}

/// Goes on from here with all of the above, for the part of a line that may hold claims.
constexpr void reread_as_sentence(Cursor& in) {
    const Index offset = in.here();
    in.read(with_long_names(in, without_adverbs(in, with_names(in, in.tokens()))), offset);
}

/// The same for a line with no claims, whose adverbs may be names.
constexpr void reread_with_names(Cursor& in) {
    in.read(with_long_names(in, with_names(in, in.tokens())));
}

}  // namespace cheryl::detail::english
