// How the restated text names people.
#pragma once

#include <cheryl/meaning/spellings.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

/// What a piece of restated text is inside of.
struct Wording {
    const PlainForm& plain;
    Index agents = plain.agents.size();  // that the file has introduced by this line
    Person speaker = no_one;             // if there is just one
    Person hearer = no_one;
    bool reported = false;  // the line is about its people, who are then "they"
    bool articles = true;   // a list of values to choose from takes no "the"
    bool in_past = false;
    Person item = no_one;  // whose thing "it" is

    [[nodiscard]] constexpr const Node& operator[](NodeId id) const { return plain[id]; }
    [[nodiscard]] constexpr const char* the() const { return articles ? "the " : ""; }

    /// Whether the file has taken a word of the language for a name of its own.
    [[nodiscard]] constexpr bool declares(std::string_view word) const {
        return plain.glossary.find(word) != absent;
    }
    [[nodiscard]] constexpr bool has_in_name(std::string_view word) const {
        return plain.glossary.in_long_name(english::key_of(word));
    }
};

constexpr Wording wording_of(const PlainForm& plain, const Statement& it, Index agents) {
    Wording w{plain, agents, no_one, it.hearer, it.traits().gives_news};
    if (it.who.size() != 1 || (plain.is_crowd() && !it.traits().is_narration())) return w;
    w.speaker = plain.groups[it.who.begin];
    w.hearer = plain.hearer_of(w.speaker, it.hearer);
    return w;
}

/// A name, wherever the line has one person to put there.
constexpr Person named(const Wording& w, Person who) {
    if (who == the_speaker && w.speaker != no_one) return w.speaker;
    return who == the_hearer && w.hearer != no_one ? w.hearer : who;
}

/// "I", "you" and "they" all take a verb with no "s".
constexpr bool goes_by_pronoun(const Wording& w, Person who) { return named(w, who) < 0; }

enum class Case { subject, object, determiner, possessive };

constexpr const char* pronoun_text(const Wording& w, Person who, Case form) {
    constexpr const char* first[] = {"I", "me", "my", "mine"};
    constexpr const char* second[] = {"you", "you", "your", "yours"};
    constexpr const char* third[] = {"they", "them", "their", "theirs"};
    const int column = static_cast<int>(form);
    if (who == the_hearer) return second[column];
    return who == the_speaker && !w.reported ? first[column] : third[column];
}

constexpr String person_text(const Wording& w, Person who, Case form = Case::subject) {
    if (goes_by_pronoun(w, who)) return String::of(pronoun_text(w, who, form));
    const Person person = named(w, who);
    const bool owns = form == Case::determiner || form == Case::possessive;
    return String::of(w.plain.entry(person).has_article ? w.the() : "", w.plain.spelling(person),
                      owns ? "'s" : "");
}

constexpr List<Person> people_in(const Wording& w, Range group) {
    List<Person> people;
    for (Index i = group.begin; i < group.end; ++i)
        if (const Person who = named(w, w.plain.groups[i]); !people.contains(who)) people.push(who);
    return people;
}

constexpr bool is_everyone(const Wording& w, const List<Person>& people) {
    if (people.size() != w.agents) return false;
    for (Index i = 0; i < people.size(); ++i)
        if (people[i] != w.plain.agents[i]) return false;
    return true;
}

/// "Ann, Ben and Cid".
constexpr String people_text(const Wording& w, const List<Person>& people,
                             Case form = Case::subject, std::string_view last = " and ") {
    String out;
    for (Index i = 0; i < people.size(); ++i)
        out << separator(i, people.size(), last) << person_text(w, people[i], form);
    return out;
}

/// A subject, and whether its verb has no "s".
struct Subject {
    String text;
    bool plural = false;
};

/// "neither Ann nor Ben", "exactly one of Ann, Ben and Cid".
constexpr Subject listed_people_text(const Wording& w, const Node& count, Quantity wanted,
                                     const List<Person>& people) {
    if (people.size() == 2 && count.is(Type::truth) && wanted.most == 0)
        return {String::of("neither ", people_text(w, people, Case::subject, " nor "))};
    if (people.size() == 2 && wanted.all)
        return {String::of("both ", people_text(w, people)), true};
    return {String::of(quantity_text(count, wanted), people_text(w, people)),
            takes_plural(count, wanted)};
}

/// The one word for so many people, if there is one.
constexpr std::string_view word_for_people(Quantity wanted) {
    if (wanted.all) return "everyone";
    if (wanted.most == 0) return "nobody";
    return wanted.is_some() ? "someone" : "";
}

/// "nobody", "exactly one of the agents".
constexpr Subject unlisted_people_text(const Wording& w, const Node& count, Quantity wanted) {
    const std::string_view word = word_for_people(wanted);
    if (count.is(Type::truth) && !word.empty() && !w.declares(word)) return {String::of(word)};
    return {String::of(quantity_text(count, wanted), w.the(),
                       w.declares("agents") ? "people" : "agents"),
            takes_plural(count, wanted)};
}

/// Either of those, or "everyone other than me".
constexpr Subject counted_people_text(const Wording& w, const Node& count, Quantity wanted) {
    const Person except = named(w, count.except);
    const bool leaves_out_pronoun = except < 0 && except != no_one;
    List<Person> people;
    for (const List<Person> all = people_in(w, count.group); const Person who : all)
        if (who != except) people.push(who);
    // A pronoun cannot be put as "everyone other than" the rest.
    const bool needs_list = people.size() > 1 || (people.size() == 1 && people[0] < 0);
    if (needs_list && !is_everyone(w, people) && !leaves_out_pronoun)
        return listed_people_text(w, count, wanted, people);

    Subject subject = unlisted_people_text(w, count, wanted);
    List<Person> left_out;
    for (Index i = 0; i < w.agents; ++i)
        if (!people.contains(w.plain.agents[i])) left_out.push(w.plain.agents[i]);
    if (leaves_out_pronoun) left_out.push(except);
    if (!left_out.empty()) subject.text << " other than " << people_text(w, left_out, Case::object);
    return subject;
}

}  // namespace cheryl::detail::meaning
