// The names of people, where a line may introduce them.
#pragma once

#include <cheryl/file/names.hpp>

namespace cheryl::detail::file {

constexpr bool ends_name(Names& in) {
    const Token& token = in.peek();
    if (token.is(".")) return !in.tokens[in.next - 1].is_any(titles);
    return token.kind == Token::end || token.kind == Token::symbol || in.sees(saying) > 0 ||
           in.sees(revealing) > 0 ||
           token.is_any({"and", "is", "are", "sees", "see", "can", "knows", "know", "learns",
                         "learn", "hears", "hear", "to", "each", "tells", "has", "have", "'s"});
}

/// "Ann", "Mr. P", "Agent 1" or "the census taker". A later word in small letters is part of a name
/// only after "the", or "Ann never sees x" would introduce someone.
constexpr Name take_name(Names& in) {
    const auto is_small = [&](const Token& token) {
        const char first = in.text(token.source)[0];
        return first >= 'a' && first <= 'z';
    };
    const Index article = in.peek().is("the") && in.peek(1).kind == Token::word
                              ? in.take().source.begin
                              : in.peek().article;
    if (in.peek().kind != Token::word) in.expected("a name");
    const Index begin = in.next;
    const Token first = in.take();
    while (in.next - begin < 5 && !ends_name(in)) {
        const Token& word = in.peek();
        const bool adverb = in.text(word.source).ends_with("ly") ||
                            word.is_any({"then", "never", "not", "only", "just", "alone"}) ||
                            word.is_any(helper_verbs) ||
                            word.is_any({"cannot", "can't", "isn't", "was", "were"});
        if (is_small(word) && (article == absent || adverb || in.is_person(first))) break;
        in.take();
    }
    const Range source = in.since(first);
    return {{begin, in.next},
            {article != absent && in.next - begin > 1 ? article : source.begin, source.end}};
}

constexpr List<Name> take_names(Names& in) {
    List<Name> names;
    do {
        names.push(take_name(in));
    } while (in.list_goes_on());
    return names;
}

/// Adds an agent to those of one line, introducing them if they are new.
constexpr Person introduce(Names& in, const Name& name, List<Person>& others) {
    const Person person = in.ok() ? in.add_person(name) : 0;
    in.make_agent(person, name.source);
    for (const Person other : others)
        if (in.ok() &&
            (other == person ||
             same_letters(in.recipe.spelling(static_cast<Index>(other)), in.text(name.source))))
            in.fail(name.source, in.quote(name.source), " is named twice");
    return others[others.push(person)];
}

}  // namespace cheryl::detail::file
