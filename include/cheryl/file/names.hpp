// The names in a puzzle file: fields, agents, and the words that fields can be.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/file/fillers.hpp>
#include <cheryl/file/limits.hpp>
#include <cheryl/support/dictionary.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cheryl::detail::file {

struct MonthKeys {
    Key full[12];
    Key brief[12];

    constexpr MonthKeys() {
        for (int month = 0; month < 12; ++month) {
            for (int i = 0; english_months[month][i] != '\0'; ++i) {
                full[month].add(fold(static_cast<char32_t>(english_months[month][i])));
                if (i == 2) brief[month] = full[month];
            }
        }
    }
};
inline constexpr MonthKeys month_keys;

/// 1 to 12, or 0.
constexpr int month_of(const Token& token) {
    if (token.kind != Token::word) return 0;
    for (int month = 0; month < 12; ++month)
        if (token.is(month_keys.full[month]) || token.is(month_keys.brief[month])) return month + 1;
    return token.is("sept") ? 9 : 0;
}

constexpr String month_hint(std::string_view typed) {
    Suggestion suggestion{typed};
    for (const char* month : english_months) suggestion.offer(month);
    return suggestion.hint();
}

inline constexpr Key line_openers[] = {"format", "title",    "dates",     "table",    "let",
                                       "given",  "everyone", "meanwhile", "narrator", "aside",
                                       "check",  "repeat",   "answer"};

class Names {
public:
    struct Meaning {
        Index field = absent;
        Index agent = absent;
        std::uint64_t word_of = 0;  // a bit for each field that can be this word
    };

    constexpr explicit Names(Cursor& in) : in_{in}, sheet_{in.sheet} {}

    /// The word's place in the lexicon, which keeps its first spelling.
    constexpr Index find(Range spelling) {
        const Index word = dictionary_.number_of(folded(sheet_.words(spelling)).view());
        if (word == meanings_.size()) {
            meanings_.push({});
            sheet_.lexicon.push({spelling});
        }
        return word;
    }

    constexpr Meaning meaning(const Token& token) {
        if (token.kind != Token::word) return {};
        const Index word = find(token.source);
        return meanings_[word];
    }

    constexpr Index add_field(const Token& token, Type type) {
        check_new(token, "a field");
        return add_field(token.source, token.source, type);
    }

    constexpr Index add_field(Range name, Range source, Type type) {
        const Index word = find(name);
        if (meanings_[word].field != absent || meanings_[word].agent != absent)
            in_.fail(source, quoted(sheet_.words(name)), " already names a field or an agent");
        if (sheet_.fields.size() == limit::fields)
            in_.fail(source, "more than the limit of ", limit::fields, " fields");
        if (!in_.ok()) return 0;
        declared_.push(word);
        return meanings_[word].field = sheet_.fields.push({name, type});
    }

    constexpr Index add_agent(const Token& token) {
        check_new(token, "an agent");
        if (token.is_any(line_openers) || token.is("i"))
            in_.fail(token.source, in_.quote(token.source),
                     " has a meaning of its own, so it cannot name an agent");
        if (meaning(token).field != absent)
            in_.fail(token.source, in_.quote(token.source), " already names a field");
        if (sheet_.agents.size() == limit::agents)
            in_.fail(token.source, "more than the limit of ", limit::agents, " agents");
        if (!in_.ok()) return 0;
        const Index word = find(token.source);
        declared_.push(word);
        return meanings_[word].agent = sheet_.agents.push(token.source);
    }

    constexpr Number add_word(Index field, Range spelling) {
        const Index word = find(spelling);
        meanings_[word].word_of |= std::uint64_t{1} << field;
        return word;
    }

    constexpr Number add_number_as_word(Index field, Number number) {
        const Range spelling = sheet_.store(String::of(number).view());
        const Number word = add_word(field, spelling);
        sheet_.lexicon[static_cast<Index>(word)] = {spelling, true, number};
        mixed_ |= std::uint64_t{1} << field;
        return word;
    }

    constexpr Number add_month(Index field, int month) {
        std::uint64_t& fields = month_of_[month];
        if ((fields >> field & 1U) == 0) add_word(field, sheet_.store(english_months[month - 1]));
        fields |= std::uint64_t{1} << field;
        return month;
    }

    [[nodiscard]] constexpr bool has_numbers(Index field) const {
        return (mixed_ >> field & 1U) != 0;
    }

    /// What a word stands for beside a field. It is an error if the field can never be that.
    constexpr Number value_in(Index field, const Token& token) {
        if (sheet_.fields[field].type == Type::month) {
            const int month = month_of(token);
            if ((month_of_[month] >> field & 1U) != 0) return month;
        } else if ((meaning(token).word_of >> field & 1U) != 0) {
            return find(token.source);
        }
        Suggestion suggestion{in_.text(token.source)};
        for (Index word = 0; word < meanings_.size(); ++word)
            if ((meanings_[word].word_of >> field & 1U) != 0 || meanings_[word].field != absent)
                suggestion.offer(sheet_.words(sheet_.lexicon[word].spelling));
        in_.fail(token.source, quoted(sheet_.words(sheet_.fields[field].name)), " can never be ",
                 in_.quote(token.source), suggestion.hint());
        return 0;
    }

    /// No word of a field may also name a field or an agent.
    constexpr void check_apart(Range line) {
        for (const Index word : declared_) {
            if (meanings_[word].word_of == 0) continue;
            in_.fail(line, quoted(sheet_.words(sheet_.lexicon[word].spelling)),
                     " is both a value and the name of ",
                     meanings_[word].field != absent ? "a field" : "an agent", "; rename one");
        }
    }

    constexpr void unknown(Range source, std::string_view keywords, std::string_view advice = "") {
        if (!in_.ok()) return;
        Suggestion suggestion{in_.text(source)};
        for (const Range agent : sheet_.agents) suggestion.offer(sheet_.words(agent));
        for (const Sheet::Field& field : sheet_.fields) suggestion.offer(sheet_.words(field.name));
        const String hint = suggestion.offer_all(keywords).hint();
        in_.fail(source, "unknown name ", in_.quote(source), hint.empty() ? advice : hint.view());
    }

private:
    constexpr void check_new(const Token& token, std::string_view what) {
        if (token.kind != Token::word || token.digits > 0) {
            in_.fail(token.source, "expected the name of ", what, ", found ",
                     in_.quote(token.source));
        } else if (token.is_any(fillers) || token.is_any(linking_words) ||
                   token.is_any(know_verbs) || token.is_any(helper_verbs) ||
                   token.is_any({"if", "not", "nothing", "be", "see"})) {
            in_.fail(token.source, in_.quote(token.source),
                     " has a meaning of its own, so it cannot name ", what);
        }
    }

    Cursor& in_;
    Sheet& sheet_;
    Dictionary dictionary_;
    List<Meaning> meanings_;
    List<Index> declared_;
    std::uint64_t month_of_[13]{};  // for each month, a bit for each field that can be it
    std::uint64_t mixed_ = 0;       // a bit for each field that holds numbers among its words
};

}  // namespace cheryl::detail::file
