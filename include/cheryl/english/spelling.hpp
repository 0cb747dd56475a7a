// What follows from how a declared name is spelled.
#pragma once

#include <cheryl/english/lexer.hpp>
#include <cheryl/english/words/adverbs.hpp>
#include <cheryl/english/words/lines.hpp>
#include <cheryl/english/words/people.hpp>
#include <cheryl/english/words/values.hpp>

#include <string_view>

namespace cheryl::detail::english {

struct PluralRule {
    std::string_view ending;
    std::string_view plural;
};

/// The first that fits a noun applies.
inline constexpr PluralRule plural_rules[] = {{"die", "dice"}, {"scarf", "scarves"}, {"ay", "ays"},
                                              {"ey", "eys"},   {"oy", "oys"},        {"uy", "uys"},
                                              {"y", "ies"},    {"s", "ses"},         {"x", "xes"},
                                              {"ch", "ches"},  {"sh", "shes"},       {"", "s"}};

/// A word that a field can be may take one of these instead, as "thief" does.
inline constexpr PluralRule irregular_plurals[] = {{"f", "ves"}, {"fe", "ves"}, {"man", "men"}};

constexpr String with_ending(std::string_view noun, const PluralRule& rule) {
    return String::of(noun.substr(0, noun.size() - rule.ending.size()), rule.plural);
}

/// A field named "y" has the plural "ys", and not "ies".
constexpr String plural_of(std::string_view noun) {
    const PluralRule* rule = plural_rules;
    while (!noun.ends_with(rule->ending) || (noun.size() == 1 && rule->ending == "y")) ++rule;
    return with_ending(noun, *rule);
}

constexpr bool is_plural_of(std::string_view noun, std::string_view word) {
    const String singular = folded(noun);
    for (const PluralRule& rule : irregular_plurals)
        if (singular.view().ends_with(rule.ending) &&
            same_letters(with_ending(singular.view(), rule).view(), word))
            return true;
    return same_letters(plural_of(singular.view()).view(), word);
}

/// The key of each word in a name.
constexpr List<Key> keys_of(std::string_view name) {
    List<Key> keys;
    Lexer lexer{name};
    for (Token token = lexer.next(); !token.is(Token::end); token = lexer.next())
        keys.push(token.key);
    return keys;
}

/// If so, "before the last step" speaks of that name, and not of a time.
constexpr bool names_last_step(const Glossary& names) {
    return names.in_long_name(word::last.first) && names.in_long_name(word::step.first);
}

/// "a" or "an".
constexpr const char* article_for(std::string_view noun) {
    const char32_t first = fold(decode(noun, 0).code);
    return first == 'a' || first == 'e' || first == 'i' || first == 'o' || first == 'u' ? "an"
                                                                                        : "a";
}

/// As "Nobody" is, in "Nobody is told x".
constexpr bool may_be_no_name(std::string_view name) {
    return Lexer{name}.next().is(word::doubtful_names);
}

/// As "different number" is, in "each have a different number".
constexpr bool may_be_condition(std::string_view noun) {
    Lexer lexer{noun};
    return lexer.next().is(word::conditions) && !lexer.next().is(Token::end);
}

/// Whether a thing is what its owner is, as a "role" is and a "hat" is not.
constexpr bool names_a_kind(std::string_view noun) { return Lexer{noun}.next().is(word::kind); }

/// Whether some words speak of "hands", and not of "cards".
constexpr bool speaks_of_hands(std::string_view words) {
    return has_word(Lexer{words}, word::hands);
}

}  // namespace cheryl::detail::english
