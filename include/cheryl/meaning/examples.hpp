// Fills in the examples of a message from the file's own names, so that each is a form that this
// file would accept. english/message.hpp has the notation.
#pragma once

#include <cheryl/meaning/plain.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

/// The words that examples are made of. Where a file has none yet, they are the manual's.
struct Samples {
    std::string_view agent = "Ann";
    std::string_view other = "Ben";
    std::string_view field = "x";
    std::string_view second_field = "y";  // which can be compared with it
    String field_is = String::of("is even");
    std::string_view noun{};
    String noun_is{};
    std::string_view adjective{};  // a word that a `noun` can be
};

/// "is red" or "is even".
constexpr String said_of_fields(const PlainForm& plain, std::uint64_t fields) {
    for (Index i = plain.glossary.entries.size(); i-- > 0;)
        if ((plain.entry(i).value_of & fields) != 0) return String::of("is ", plain.spelling(i));
    return String::of("is even");
}

constexpr Samples samples_of(const PlainForm& plain) {
    Samples it;
    const Recipe& recipe = plain.recipe;
    if (!plain.agents.empty())
        it.agent = it.other = plain.is_crowd() ? "someone" : plain.spelling(plain.agents[0]);
    if (plain.agents.size() > 1) it.other = plain.spelling(plain.agents[1]);
    if (!recipe.fields.empty()) {
        it.field = recipe.words(recipe.fields[0].name);
        it.field_is = said_of_fields(plain, bit(0));
        const bool has_another =
            recipe.shown_fields() > 1 && said_of_fields(plain, bit(1)).view() == it.field_is.view();
        it.second_field = recipe.words(recipe.fields[has_another ? 1 : 0].name);
    }
    if (plain.possessions.empty()) return it;
    const Possession& first = plain.possessions[0];
    const std::uint64_t fields = plain[first.node].fields;
    it.noun = plain.spelling(first.noun);
    it.noun_is = said_of_fields(plain, fields);
    for (Index i = 0; i < plain.glossary.entries.size(); ++i)
        if ((plain.entry(i).value_of & fields & ~plain.glossary.hands) != 0)
            it.adjective = plain.spelling(i);
    return it;
}

/// "; the agents are Ann, Ben", of the first `count` names.
constexpr String some_names(const PlainForm& plain, std::string_view before,
                            const List<Range>& names, Index count) {
    constexpr Index most_shown = 5;
    String out;
    for (Index i = 0; i < count && i < most_shown; ++i)
        out << (i == 0 ? before : ", ") << plain.recipe.words(names[i]);
    if (count > most_shown) out << ", ...";
    return out;
}

/// `with_things` is for a file where people have things, and `with_words` for one where those are
/// words. A null falls back on the one before. `from_pattern` says what "$a" and the like stand
/// for.
struct Example {
    std::string_view name;
    const char* pattern;
    const char* with_things = nullptr;
    const char* with_words = nullptr;
};

inline constexpr Example examples[] = {
    {"agent", "$a"},
    {"other", "$b"},
    {"speaker", "$s"},
    {"field", "$x"},
    {"value", "$v"},
    {"clue", "$x", "their own $n"},
    {"my value", "$x", "my $n"},
    {"your value", "$x", "your $n"},
    {"list", "$x and $y"},
    {"fact", "$f"},
    {"things fact", "at least one of $x and $y $X", "at least one $n $N"},
    {"things", "", ", as people have only a $n"},
    {"or has", "", ", or '$f'", ", or '$a has a $w $n'"},
    {"there is", ", or else a claim such as '$f'", ", or else a claim such as 'at least one $n $N'",
     ", as in 'there is at least one $w $n'"},
    {"whose", "; nobody has one in this file", ", as in 'whose $n $N'"},
    {"others", "; nobody has one in this file", ", as in \"the others' $n\""},
    {"lines",
     "a line begins as in 'Let n be from 1 to 9', 'Given: $f', '$s is told $v' or \"$s: I don't "
     "know\""}};

constexpr String from_pattern(const PlainForm& plain, const Samples& it, const char* pattern) {
    const bool crowd = plain.is_crowd();
    String out;
    for (; *pattern != '\0'; ++pattern) {
        if (*pattern != '$') {
            out << *pattern;
            continue;
        }
        switch (*++pattern) {
            case 'a': out << it.agent; break;
            case 'b': out << it.other; break;
            case 's': out << (crowd ? "Everyone" : it.agent); break;
            case 'f': out << from_pattern(plain, it, crowd ? "at least one $n $N" : "$x $X"); break;
            case 'v': out << from_pattern(plain, it, crowd ? "their $n" : "$x"); break;
            case 'x': out << it.field; break;
            case 'y': out << it.second_field; break;
            case 'X': out << it.field_is; break;
            case 'n': out << it.noun; break;
            case 'N': out << it.noun_is; break;
            default: out << it.adjective;  // "$w"
        }
    }
    return out;
}

constexpr const char* pattern_for(const Example& row, const Samples& it) {
    if (row.with_words != nullptr && !it.adjective.empty()) return row.with_words;
    if (row.with_things != nullptr && !it.noun.empty()) return row.with_things;
    return row.pattern;
}

/// "x, y and z", or nothing if there are too many to list.
constexpr String all_fields(const Recipe& recipe) {
    constexpr Index most_listed = 6;
    const Index count = recipe.shown_fields();
    String out;
    if (count > most_listed) return out;
    for (Index i = 0; i < count; ++i)
        out << separator(i, count) << recipe.words(recipe.fields[i].name);
    return out;
}

constexpr String example(const PlainForm& plain, const Samples& it, std::string_view name) {
    if (name == "agents")
        return some_names(plain, "; the agents are ", plain.recipe.agents,
                          plain.is_crowd() ? 0 : plain.agents.size());
    if (name == "values") {
        List<Range> names;
        for (const Recipe::Field& field : plain.recipe.fields) names.push(field.name);
        return some_names(plain, "; the fields are ", names, plain.recipe.shown_fields());
    }
    if (name == "things fact" && it.noun.empty() && it.second_field == it.field) name = "fact";
    if (name == "all fields") {
        String out = all_fields(plain.recipe);
        if (!out.empty()) return out;
        name = "list";
    }
    if (name == "claim") {
        const bool may_know = !plain.agents.empty() && (english::is_step(plain.last_kind) ||
                                                        plain.last_kind == LineKind::until);
        return from_pattern(plain, it, may_know ? "'$f' or \"$a doesn't know $v\"" : "'$f'");
    }
    for (const Example& row : examples)
        if (row.name == name) return from_pattern(plain, it, pattern_for(row, it));
    return String::of('{', name, '}');
}

/// Where the name of an example ends, given its opening brace; or `open`, if it is no such name.
constexpr std::size_t closing_brace(std::string_view message, std::size_t open) {
    for (std::size_t at = open; at < message.size() && message[at] != '\''; ++at)
        if (message[at] == '}') return at;
    return open;
}

constexpr String with_examples(const PlainForm& plain, std::string_view message) {
    const Samples it = samples_of(plain);
    String out;
    for (std::size_t at = 0; at < message.size(); ++at) {
        const std::size_t end = message[at] == '{' ? closing_brace(message, at) : at;
        if (end == at) {
            out << message[at];
        } else {
            out << printable(example(plain, it, message.substr(at + 1, end - at - 1)).view());
            at = end;
        }
    }
    return out;
}

}  // namespace cheryl::detail::meaning
