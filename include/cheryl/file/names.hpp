// The names in a puzzle file: fields, people, their things, and the words that fields can be.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/file/cursor.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cheryl::detail::file {

inline constexpr Key month_keys[12][2] = {
    {"january", "jan"},   {"february", "feb"}, {"march", "mar"},    {"april", "apr"},
    {"may", "may"},       {"june", "jun"},     {"july", "jul"},     {"august", "aug"},
    {"september", "sep"}, {"october", "oct"},  {"november", "nov"}, {"december", "dec"}};

/// 1 to 12, or 0.
constexpr int month_of(const Token& token) {
    if (token.kind != Token::word) return 0;
    for (int month = 0; month < 12; ++month)
        if (token.key.hash == month_keys[month][0].hash ||
            token.key.hash == month_keys[month][1].hash)
            return month + 1;
    return token.is("sept") ? 9 : 0;
}

constexpr String month_hint(std::string_view typed) {
    Suggestion suggestion{typed};
    for (const char* month : english_months) suggestion.offer(month);
    return suggestion.hint();
}

constexpr std::uint64_t bit(Index field) { return std::uint64_t{1} << field; }

/// Some tokens of the current line that are one name.
struct Name {
    Range tokens{};
    Range source{};
};

class Names : public Cursor {
public:
    using Cursor::Cursor;

    /// A word's place in the lexicon, or `absent`.
    [[nodiscard]] constexpr Index lookup(Key key, Range spelling) const {
        return tree.buckets.empty() ? absent : tree.buckets[bucket_of(key, spelling)] - 1;
    }

    /// The same, adding it if it is new. The lexicon keeps its first spelling.
    constexpr Index intern(Key key, Range spelling) {
        if (2 * tree.meanings.size() >= tree.buckets.size()) grow();
        Index& bucket = tree.buckets[bucket_of(key, spelling)];
        if (bucket == 0) bucket = 1 + add_entry(key, spelling);
        return bucket - 1;
    }

    constexpr Index intern(const String& spelling) {
        return intern(Key::of(spelling.view()), recipe.store(spelling.view()));
    }

    constexpr Index intern(const Name& name) {
        const Token& first = tokens[name.tokens.begin];
        if (name.tokens.size() == 1)
            return first.name != absent ? first.name : intern(first.key, name.source);
        List<Key> keys;
        for (Index i = name.tokens.begin; i < name.tokens.end; ++i)
            if (!tokens[i].is(".")) keys.push(tokens[i].key);
        return add_long_name(keys, name.source);
    }

    constexpr Index add_long_name(const List<Key>& keys, Range spelling) {
        if (tree.long_names.size() == limit::long_names)
            fail(peek().source, "more than the limit of ", limit::long_names,
                 " names of several words");
        const Range stored{tree.name_keys.size(), tree.name_keys.size() + keys.size()};
        tree.name_keys.append(keys.begin(), keys.size());
        const Index word = add_entry({}, spelling);
        tree.long_names.push({stored, word});
        return word;
    }

    [[nodiscard]] constexpr Meaning meaning(const Token& token) const {
        return token.name == absent ? Meaning{} : tree.meanings[token.name];
    }

    /// An agent A may stand beside a field a, and then the spelling decides.
    [[nodiscard]] constexpr bool is_person(const Token& token) const {
        if (token.name == absent || !tree.meanings[token.name].person) return false;
        const Index field = tree.meanings[token.name].field;
        return field == absent || text(token.source) != recipe.words(recipe.fields[field].name);
    }

    constexpr Index add_field(const Token& token, Type type) {
        check_new(token, "a field");
        return add_field(intern(token.key, token.source), token.source, token.source, type);
    }

    constexpr Index add_field(Index word, Range name, Range source, Type type) {
        const Meaning old = tree.meanings[word];
        if (old.field != absent || old.alias != absent ||
            (old.person && recipe.words(name) == recipe.spelling(word)))
            fail(source, quoted(recipe.words(name)), " already names a field or an agent");
        if (recipe.fields.size() == limit::fields)
            fail(source, "more than the limit of ", limit::fields, " fields",
                 limit::advice_for(tree.people.size()));
        if (recipe.crowd != absent)
            fail(source, "a crowd's tally is the whole world, so no other field can join it");
        if (!ok()) return 0;
        declared_.push(word);
        return tree.meanings[word].field = recipe.fields.push({name, type});
    }

    /// Someone who may own things or narrate, and is not yet an agent.
    constexpr Person add_person(const Name& name) {
        const Token first = tokens[name.tokens.begin];
        if (name.tokens.size() == 1 && is_person(first)) return first.name;
        check_new(first, "an agent");
        if (name.tokens.size() == 1 && first.is_any(line_openers))
            fail(name.source, quote(name.source),
                 " has a meaning of its own, so it cannot name an agent");
        if (name.tokens.size() == 1 &&
            (meaning(first).alias != absent ||
             (meaning(first).field != absent &&
              text(first.source) == recipe.words(recipe.fields[meaning(first).field].name))))
            fail(name.source, quote(name.source), " already names a field");
        if (!ok()) return 0;
        const Index word = intern(name);
        tree.meanings[word].person = true;
        recipe.lexicon[word].spelling = name.source;
        declared_.push(word);
        return word;
    }

    constexpr void make_agent(Person person, Range source) {
        if (!ok()) return;
        Meaning& it = tree.meanings[static_cast<Index>(person)];
        if (it.agent != absent) return;
        if (it.narrator) fail(source, quote(source), " is the narrator, and so is no agent");
        if (recipe.agents.size() == limit::agents)
            fail(source, "more than the limit of ", limit::agents, " agents", limit::try_a_crowd);
        if (recipe.crowd != absent)
            fail(source, "a crowd's members have no names, and no other agent can join them");
        it.agent = recipe.agents.push(recipe.lexicon[static_cast<Index>(person)].spelling);
        tree.people.push(person);
    }

    /// A noun for what each person has, such as "hat", with its plural.
    constexpr Index add_noun(const Name& name) {
        if (name.tokens.size() == 1) check_new(tokens[name.tokens.begin], "a thing");
        const Index noun = intern(name);
        if (!ok() || tree.meanings[noun].noun != absent)
            return ok() ? tree.meanings[noun].noun : noun;
        tree.meanings[noun].noun = noun;
        const String spelling = plural_of(text(name.source));
        List<Key> keys;
        Lexer lexer{spelling.view(), {0, spelling.size()}};
        for (Token token = lexer.next(); token.kind != Token::end; token = lexer.next())
            keys.push(token.key);
        const Index plural = keys.size() == 1 ? intern(spelling)
                                              : add_long_name(keys, recipe.store(spelling.view()));
        tree.meanings[plural].noun = noun;
        tree.meanings[plural].plural = true;
        return noun;
    }

    static constexpr String plural_of(std::string_view noun) {
        if (noun.ends_with("die")) return String::of(noun.substr(0, noun.size() - 1), "ce");
        if (noun.ends_with("scarf")) return String::of(noun.substr(0, noun.size() - 1), "ves");
        if (noun.size() > 1 && noun.ends_with('y') &&
            std::string_view{"aeou"}.find(noun[noun.size() - 2]) == noun.npos)
            return String::of(noun.substr(0, noun.size() - 1), "ies");
        const bool hisses = noun.ends_with('s') || noun.ends_with('x') || noun.ends_with("ch") ||
                            noun.ends_with("sh");
        return String::of(noun, hisses ? "es" : "s");
    }

    constexpr Number add_word(Index field, Index word) {
        tree.meanings[word].word_of |= bit(field);
        return word;
    }

    constexpr Index number_as_word(Number number) {
        const Index word = intern(String::of(number));
        recipe.lexicon[word].numeric = true;
        recipe.lexicon[word].number = number;
        return word;
    }

    constexpr Number add_month(Index field, int month) {
        if ((tree.month_of[month] & bit(field)) == 0)
            add_word(field, intern(String::of(english_months[month - 1])));
        tree.month_of[month] |= bit(field);
        return month;
    }

    /// What a word stands for beside some fields. It is an error if they can never be that.
    constexpr Number value_in(std::uint64_t fields, Type type, Range subject, const Token& token) {
        const Index word = lookup(token.key, token.source);
        if (type == Type::month && (tree.month_of[month_of(token)] & fields) != 0)
            return month_of(token);
        if (type != Type::month && word != absent && (tree.meanings[word].word_of & fields) != 0)
            return word;
        Suggestion suggestion{text(token.source)};
        for (Index i = 0; i < tree.meanings.size(); ++i)
            if ((tree.meanings[i].word_of & fields) != 0 || tree.meanings[i].field != absent)
                suggestion.offer(recipe.spelling(i));
        fail(token.source, quoted(recipe.words(subject)), " can never be ", quote(token.source),
             suggestion.hint());
        return 0;
    }

    /// No word of a field may also name a field or an agent, but for the values of a crowd.
    constexpr void check_apart(Range line) {
        for (const Index word : declared_) {
            const Meaning& it = tree.meanings[word];
            if (it.word_of == 0 || (recipe.crowd != absent && it.field != absent)) continue;
            fail(line, quoted(recipe.spelling(word)), " is both a value and the name of ",
                 it.field != absent ? "a field" : "an agent", "; rename one");
        }
    }

    /// "; did you mean 'Ann'?", or nothing.
    [[nodiscard]] constexpr String hint_for(Range source, std::string_view keywords) const {
        Suggestion suggestion{text(source)};
        for (Index i = 0; i < tree.meanings.size(); ++i)
            if (const Meaning& it = tree.meanings[i];
                it.person || it.field != absent || it.alias != absent || it.noun != absent)
                suggestion.offer(recipe.spelling(i));
        return suggestion.offer_all(keywords).hint();
    }

    constexpr void unknown(Range source, std::string_view keywords, std::string_view advice = "") {
        if (!ok()) return;
        const String hint = hint_for(source, keywords);
        fail(source, "unknown name ", quote(source), hint.empty() ? advice : hint.view());
    }

    constexpr void check_new(const Token& token, std::string_view what) {
        if (token.kind != Token::word || token.digits > 0) {
            fail(token.source, "expected the name of ", what, ", found ", quote(token.source));
        } else if (token.is_any(fillers) || token.is_any(linking_words) ||
                   token.is_any(know_verbs) || token.is_any(helper_verbs) ||
                   token.is_any({"if", "not", "nothing", "be", "see"})) {
            fail(token.source, quote(token.source), " has a meaning of its own, so it cannot name ",
                 what);
        }
    }

private:
    constexpr Index add_entry(Key key, Range spelling) {
        recipe.lexicon.push({spelling});
        return tree.meanings.push({key});
    }

    [[nodiscard]] constexpr Index bucket_of(Key key, Range spelling) const {
        const Index* const buckets = tree.buckets.begin();
        auto at = static_cast<Index>((key.hash >> 32) * tree.buckets.size() >> 32);
        while (buckets[at] != 0 &&
               (tree.meanings[buckets[at] - 1].key.hash != key.hash ||
                !same_letters(recipe.spelling(buckets[at] - 1), recipe.words(spelling))))
            at = (at + 1) % tree.buckets.size();
        return at;
    }

    constexpr void grow() {
        tree.buckets = List<Index>(4 * tree.meanings.size() + 64);
        for (Index word = 0; word < tree.meanings.size(); ++word)
            if (tree.meanings[word].key.hash != 0)
                tree.buckets[bucket_of(tree.meanings[word].key, recipe.lexicon[word].spelling)] =
                    word + 1;
    }

    List<Index> declared_;
};

}  // namespace cheryl::detail::file
