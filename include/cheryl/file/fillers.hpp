// Makes a line ready for the grammar: finds its names, and sets aside the words that only make it
// sound natural. The tree still has them, and a few leave a mood on the next token.
#pragma once

#include <cheryl/file/names.hpp>

namespace cheryl::detail::file {

/// `Ann: "..."` and `Ann says, "..."` both become `Ann: ...`.
constexpr void drop_quotes(Cursor& in) {
    Index colon = 0;
    while (in.peek(colon).kind != Token::end && !in.peek(colon).is_any({":", "\""})) ++colon;
    const Index open = in.peek(colon).is(":") ? colon + 1 : colon;
    const Token quote = in.peek(open);
    if (open == 0 || !quote.is_any({"\"", "'"})) return;
    const Index close = in.tokens.size() - 2;
    if (close == open || !in.tokens[close].is(quote.key))
        return in.fail(quote.source, "this quotation mark is not closed at the end of the line");
    const Index end = in.tokens[close].source.begin;
    if (open == colon && in.tokens[open - 1].is(",")) --colon;
    in.tokens[colon].key = ":";
    for (Index i = open + 1; i < close; ++i) in.tokens[++colon] = in.tokens[i];
    in.end_line(colon + 1, end);
}

/// Looks up each word, and parts "Ann's" and "I'm" in two.
constexpr void find_names(Names& in) {
    List<Token> found;
    for (Index i = 0; i < in.tokens.size(); ++i) {
        Token token = in.tokens[i];
        if (token.kind == Token::word) token.name = in.lookup(token.key, token.source);
        if (token.is("'") && i > 0 && in.tokens[i - 1].source.end == token.source.begin) {
            if (in.tokens[i + 1].is("s")) token.source.end = in.tokens[++i].source.end;
            token.key = "'s";
        }
        if (token.apostrophe != absent && token.name == absent) {
            Token stem{Token::word, {token.source.begin, token.apostrophe}};
            Token rest{Token::word, {token.apostrophe, token.source.end}};
            stem.key = Key::of(in.text(stem.source));
            stem.name = in.lookup(stem.key, stem.source);
            rest.key = Key::of(in.text(rest.source));
            const bool new_agent =
                stem.name == absent &&
                in.tokens[i + 1].is_any({"is", "are", "sees", "see", ",", "and"});
            if (!new_agent && rest.is_any({"'s", "'m", "'re", "'ve", "'ll", "'d"})) {
                if (rest.is_any({"'m", "'re"}) ||
                    (rest.is("'s") && stem.is_free({"it", "that", "there", "he", "she"})))
                    rest.key = "is";
                if (rest.is("is") && stem.is("i")) rest.key = "am";
                if (rest.is("'ve")) rest.key = "have";
                found.push(stem);
                token = rest;
            }
        }
        found.push(token);
    }
    in.replace(found);
}

/// Makes one token of "Mr. P" or "the house number". The longest name wins.
constexpr void join_long_names(Names& in) {
    if (in.tree.long_names.empty()) return;
    const Key* const keys = in.tree.name_keys.begin();
    List<Token> joined;
    for (Index i = 0; i < in.tokens.size();) {
        Token token = in.tokens[i];
        Index longest = i + 1;
        for (const LongName& name : in.tree.long_names) {
            Index at = i;
            Index key = name.keys.begin;
            for (; key < name.keys.end && in.tokens[at].is(keys[key]); ++key)
                at += in.tokens[at].is_any(titles) && in.tokens[at + 1].is(".") ? 2U : 1U;
            if (key < name.keys.end || at <= longest) continue;
            longest = at;
            token.name = name.word;
            token.key = "a long name";
            token.source.end = in.tokens[at - 1].source.end;
        }
        joined.push(token);
        i = longest;
    }
    in.replace(joined);
}

class FillerDropper {
public:
    constexpr explicit FillerDropper(Cursor& in) : in_{in} {}

    /// The newer fillers count only from `body` on: before that they may be new names.
    constexpr void run(Index body) {
        const Index start = in_.next;
        for (Index i = 0; i < in_.tokens.size(); ++i) {
            Token token = in_.tokens[i];
            in_.next = i;
            if (token.is(",")) {
                comma_ = token;
                comma_.moods = moods_;
                ++commas_;
            } else if (token.is("at") && in_.tokens[i + 1].is("first")) {
                set_aside(mood::at_first);
                ++i;
            } else if (token.is_any(fillers)) {
                set_aside(token.is("originally") ? mood::originally
                          : token.is("now")      ? mood::now
                          : token.is("either")   ? mood::either
                                                 : 0);
            } else if (const Filler* filler = i >= body ? newer_filler(token) : nullptr) {
                set_aside(filler->mood);
                i = in_.next - 1;
            } else {
                if (i > 0 && in_.tokens[i - 1].is("the"))
                    token.article = in_.tokens[i - 1].source.begin;
                keep(token);
            }
        }
        in_.next = start;
        in_.replace(kept_);
    }

private:
    /// "before" is a comparison in "is before June", and alone in "I knew before that x = 1".
    constexpr const Filler* newer_filler(const Token& token) {
        if (token.name != absent || kept_.empty()) return nullptr;
        const Token& last = kept_.back();
        if (token.is_any({"before", "earlier"}) &&
            (last.is_any({"is", "was", "isn't", "wasn't", "not"}) || in_.peek(1).is("than")) &&
            !in_.peek(1).is_any({",", ".", "but", "you", "that"}) && in_.peek(1).kind != Token::end)
            return nullptr;
        if (token.is("before") && last.is_any(know_verbs) && in_.peek(1).is("that") &&
            in_.peek(2).kind == Token::word && !in_.peek(2).is_any({"but", "and"}))
            return in_.take(), &bare_before;
        return in_.match_any(more_fillers);
    }

    static constexpr Filler bare_before{"before", mood::earlier};

    constexpr void set_aside(unsigned mood) {
        filled_ = true;
        moods_ |= mood;
    }

    constexpr void keep(Token token) {
        if (commas_ > 1 && !filled_) in_.fail(comma_.source, "two commas in a row");
        const bool joins = commas_ > 0 && (!filled_ || comma_joins(token));
        if (joins) kept_.push(comma_);
        token.moods = joins ? moods_ & ~comma_.moods : moods_;
        kept_.push(token);
        commas_ = moods_ = 0;
        filled_ = false;
    }

    /// A comma beside a filler only sets it off, unless it stands between two whole claims.
    constexpr bool comma_joins(const Token& after) {
        if (kept_.empty() || !could_end_claim()) return false;
        if (after.is("and") || (after.is("or") && commas_ == 1)) return true;
        const bool could_begin =
            after.kind == Token::symbol
                ? after.is_any({"(", "-"})
                : after.kind != Token::end && !after.is_any(linking_words) &&
                      !after.is_any(know_verbs) && !after.is_any(helper_verbs) &&
                      !after.is_free({"can", "can't", "cannot", "have", "has", "am"});
        if (!could_begin || commas_ == 1 || !kept_.back().is_any(know_verbs)) return could_begin;
        if (kept_.size() > 1 &&
            kept_[kept_.size() - 2].is_any({"don't", "doesn't", "didn't", "not"}))
            in_.fail(comma_.source,
                     "this comma could mean 'and' or 'that'; write the one you mean");
        return false;
    }

    [[nodiscard]] constexpr bool could_end_claim() const {
        const Token& last = kept_.back();
        if (last.kind == Token::symbol) return last.is_any({")", "^n"});
        if (last.is("not")) return kept_.size() > 1 && kept_[kept_.size() - 2].is_any(helper_verbs);
        return !last.is_any(linking_words) && !last.is("if");
    }

    Cursor& in_;
    List<Token> kept_;
    // What has gone by since the last token that was kept:
    Token comma_;
    Index commas_ = 0;
    bool filled_ = false;
    unsigned moods_ = 0;
};

/// All of the above, for a line that may hold claims.
constexpr void prepare(Names& in) {
    find_names(in);
    Index body = 0;
    while (body + 1 < in.tokens.size() &&
           !in.tokens[body].is_any({":", "told", "whether", "until"}))
        ++body;
    FillerDropper{in}.run(body + 1);
    join_long_names(in);
}

}  // namespace cheryl::detail::file
