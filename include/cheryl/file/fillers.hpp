// Takes out of a line what makes it sound natural and means nothing: quotes, and words like "too".
#pragma once

#include <cheryl/file/cursor.hpp>

namespace cheryl::detail::file {

inline constexpr Key fillers[] = {"now",     "still",      "too",  "also", "either",
                                  "already", "originally", "well", "the"};
inline constexpr Key know_verbs[] = {"know", "knows", "knew"};
inline constexpr Key helper_verbs[] = {"do", "does", "did", "don't", "doesn't", "didn't"};

/// Words that stand between two things, and so can neither begin nor end a claim.
inline constexpr Key linking_words[] = {"and", "or",  "but",   "then", "that", "whether",
                                        "is",  "are", "isn't", "told", "sees", "div"};

constexpr void drop_quotes(Cursor& in) {
    Index open = 0;
    while (in.peek(open).kind != Token::end && !in.peek(open).is(":")) ++open;
    const Token quote = in.peek(++open);
    if (!quote.is_any({"\"", "'"})) return;
    const Index close = in.tokens.size() - 2;
    if (close == open || !in.tokens[close].is(quote.key))
        return in.fail(quote.source, "this quotation mark is not closed at the end of the line");
    const Index end = in.tokens[close].source.begin;
    for (Index i = open; i < close; ++i) in.tokens[i] = in.tokens[i + 1];
    in.end_line(close - 1, end);
}

class FillerDropper {
public:
    constexpr explicit FillerDropper(Cursor& in) : in_{in} {}

    constexpr void run() {
        for (Index i = 0; i < in_.tokens.size(); ++i) {
            Token token = in_.tokens[i];
            if (token.is(",")) {
                comma_ = token;
                comma_.at_first = at_first_;
                ++commas_;
            } else if (token.is("at") && in_.tokens[i + 1].is("first")) {
                filled_ = at_first_ = true;
                ++i;
            } else if (token.is_any(fillers)) {
                filled_ = true;
            } else {
                if (i > 0 && in_.tokens[i - 1].is("the"))
                    token.article = in_.tokens[i - 1].source.begin;
                keep(token);
            }
        }
        in_.tokens = kept_;
    }

private:
    constexpr void keep(Token token) {
        if (commas_ > 1 && !filled_) in_.fail(comma_.source, "two commas in a row");
        const bool joins = commas_ > 0 && (!filled_ || comma_joins(token));
        if (joins) kept_.push(comma_);
        token.at_first = at_first_ && !(joins && comma_.at_first);
        kept_.push(token);
        commas_ = 0;
        filled_ = at_first_ = false;
    }

    /// A comma beside a filler only sets it off, unless it stands between two whole claims.
    constexpr bool comma_joins(const Token& after) {
        if (kept_.empty() || !could_end_claim()) return false;
        if (after.is("and") || (after.is("or") && commas_ == 1)) return true;
        const bool could_begin = after.kind == Token::symbol
                                     ? after.is_any({"(", "-"})
                                     : after.kind != Token::end && !after.is_any(linking_words) &&
                                           !after.is_any(know_verbs) && !after.is_any(helper_verbs);
        if (!could_begin || commas_ == 1 || !kept_.back().is_any(know_verbs)) return could_begin;
        if (kept_.size() > 1 &&
            kept_[kept_.size() - 2].is_any({"don't", "doesn't", "didn't", "not"}))
            in_.fail(comma_.source,
                     "this comma could mean 'and' or 'that'; write the one you mean");
        return false;
    }

    [[nodiscard]] constexpr bool could_end_claim() const {
        const Token& last = kept_.back();
        if (last.kind == Token::symbol) return last.is(")");
        if (last.is("not")) return kept_.size() > 1 && kept_[kept_.size() - 2].is_any(helper_verbs);
        return !last.is_any(linking_words) && !last.is("if");
    }

    Cursor& in_;
    List<Token> kept_;
    // What has gone by since the last token that was kept:
    Token comma_;
    Index commas_ = 0;
    bool filled_ = false;
    bool at_first_ = false;
};

}  // namespace cheryl::detail::file
