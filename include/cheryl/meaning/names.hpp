// Declares the names of a file: fields, people, their things, and the words that fields can be.
#pragma once

#include <cheryl/english/spelling.hpp>
#include <cheryl/meaning/nodes.hpp>

#include <string_view>

namespace cheryl::detail::meaning {

/// The entry for one word, which is added if it is new. The lexicon keeps its first spelling.
constexpr Index intern(PlainForm& plain, english::Key key, Range spelling) {
    const Index entry = plain.glossary.add(key, plain.recipe.words(spelling));
    if (entry == plain.recipe.lexicon.size()) plain.recipe.lexicon.push({spelling});
    return entry;
}

/// The same for letters that are not in the file.
constexpr Index intern(PlainForm& plain, std::string_view letters) {
    const Index entry = plain.glossary.add(english::key_of(letters), letters);
    if (entry == plain.recipe.lexicon.size())
        plain.recipe.lexicon.push({plain.recipe.store(letters)});
    return entry;
}

/// A new entry for a name of several words. `source` is what to blame.
constexpr Index intern_long(PlainForm& plain, const english::Key* keys, Index count, Range spelling,
                            Range source) {
    if (plain.glossary.long_names.size() == limit::long_names)
        plain.fail(source, "more than the limit of {} names of several words", limit::long_names);
    plain.recipe.lexicon.push({spelling});
    return plain.glossary.add_long(keys, count, plain.recipe.words(spelling));
}

constexpr Index intern(PlainForm& plain, const english::Syntax& line, const english::Name& name) {
    if (name.entry != absent) return name.entry;
    const english::Key* const keys = line.keys.begin() + name.keys.begin;
    if (name.keys.size() == 1) return intern(plain, *keys, name.source);
    return intern_long(plain, keys, name.keys.size(), name.source, name.source);
}

/// The entry for a number that stands among words, as the 4 of "ace, king, 4" does.
constexpr Index number_as_word(PlainForm& plain, Number number) {
    const Index entry = intern(plain, String::of(number).view());
    plain.recipe.lexicon[entry].numeric = true;
    plain.recipe.lexicon[entry].number = number;
    return entry;
}

constexpr Index entry_for(PlainForm& plain, const Item& item) {
    return item.numeric ? number_as_word(plain, item.number) : intern(plain, item.key, item.source);
}

/// `spelling` is the field's own, and `source` is what to blame.
constexpr Index add_field(PlainForm& plain, Index entry, Range spelling, Range source, Type type) {
    const std::string_view letters = plain.recipe.words(spelling);
    Entry& it = plain.glossary.entries[entry];
    if (it.field != absent || it.alias != absent || (it.person && letters == plain.spelling(entry)))
        plain.fail(source, "{} already names a field or an agent", quoted(letters));
    if (plain.recipe.fields.size() == limit::fields)
        plain.fail(source, "more than the limit of {} fields{}", limit::fields,
                   limit::advice_for(plain.agents.size()));
    if (plain.is_crowd())
        plain.fail(source, "a crowd's tally is the whole world, so no other field can join it");
    if (!plain.ok()) return 0;
    it.field_spelling = plain.glossary.store(letters);
    ++plain.glossary.fields;
    it.field = plain.recipe.fields.push({spelling, type});
    return it.field;
}

/// A field whose name the file does not spell.
constexpr Index add_field(PlainForm& plain, const String& name, Range source,
                          Type type = Type::number) {
    const Range spelling = plain.recipe.store(name.view());
    return add_field(plain, intern(plain, english::key_of(name.view()), spelling), spelling, source,
                     type);
}

/// Someone who may own things or narrate, and is not yet an agent.
constexpr Person add_person(PlainForm& plain, const english::Syntax& line,
                            const english::Name& name) {
    const Index entry = intern(plain, line, name);
    Entry& it = plain.glossary.entries[entry];
    const std::string_view letters = plain.recipe.words(name.source);
    if (it.alias != absent ||
        (it.field != absent && letters == plain.glossary.spelling(it.field_spelling)))
        plain.fail(name.source, "{this} already names a field");
    if (it.person) return entry;
    it.person = true;
    it.has_article = name.has_article;
    it.spelling = plain.glossary.store(letters);
    plain.recipe.lexicon[entry].spelling = name.source;
    return entry;
}

/// Adds an agent to those of one line, introducing them if they are new.
constexpr Person introduce(PlainForm& plain, const english::Syntax& line, const english::Name& name,
                           List<Person>& others) {
    const Person person = add_person(plain, line, name);
    for (const Person other : others)
        if (other == person || same_letters(plain.spelling(other), plain.recipe.words(name.source)))
            plain.fail(name.source, "{this} is named twice");
    others.push(person);
    Entry& it = plain.glossary.entries[static_cast<Index>(person)];
    if (it.agent != absent || !plain.ok()) return person;
    if (it.narrator) plain.fail(name.source, "{this} is the narrator, and so is no agent");
    if (plain.agents.size() == limit::agents)
        plain.fail(name.source, "more than the limit of {} agents{}", limit::agents,
                   limit::try_a_crowd);
    if (plain.is_crowd())
        plain.fail(name.source,
                   "a crowd's members have no names, and no other agent can join them");
    if (!name.is_marked && english::may_be_no_name(plain.spelling(person)))
        plain.doubt(name.source,
                    "{this} is taken as the name of one new agent; write 'someone called' before "
                    "it for that, or 'Everyone' for all the agents so far");
    Range spelling = plain.recipe.lexicon[static_cast<Index>(person)].spelling;
    if (it.has_article)
        spelling = plain.recipe.store(String::of("The ", plain.spelling(person)).view());
    it.agent = plain.recipe.agents.push(spelling);
    plain.agents.push(person);
    return person;
}

/// The line's noun for what each person has, such as "hat", with its plural.
constexpr Index add_noun(PlainForm& plain, const english::Syntax& line) {
    const Index noun = intern(plain, line, line.noun);
    if (plain.entry(noun).noun != absent) return plain.entry(noun).noun;
    plain.glossary.entries[noun].noun = noun;
    const String letters = english::plural_of(plain.recipe.words(line.noun.source));
    const List<english::Key> keys = english::keys_of(letters.view());
    const Index plural = keys.size() == 1
                             ? intern(plain, letters.view())
                             : intern_long(plain, keys.begin(), keys.size(),
                                           plain.recipe.store(letters.view()), line.noun.source);
    plain.glossary.entries[plural].noun = noun;
    plain.glossary.entries[plural].plural = true;
    return noun;
}

constexpr void add_possession(PlainForm& plain, const Possession& it, Range source) {
    const NodeId other = plain.possession(no_one, it.noun);
    if (exists(other) && plain[other].type != plain[it.node].type)
        plain.fail(source, "one person's {} is {}, and another's cannot be {}",
                   plain.spelling(it.noun), name_of(plain[other].type),
                   name_of(plain[it.node].type));
    if (plain.possessions.size() == limit::possessions)
        plain.fail(source, "more than the limit of {} things that people have", limit::possessions);
    if (plain[it.node].is(Type::bag)) plain.glossary.entries[it.noun].sort = english::Sort::list;
    plain.possessions.push(it);
    plain.glossary.has_things = true;
}

constexpr List<Person> owners_of(const PlainForm& plain, Index noun) {
    List<Person> owners;
    for (const Possession& it : plain.possessions)
        if (it.noun == noun) owners.push(it.owner);
    return owners;
}

/// The agents who have such a thing or, with no noun, all of them.
constexpr List<Person> agents_with(const PlainForm& plain, Index noun) {
    List<Person> agents;
    for (const Person who : plain.agents)
        if (noun == absent || exists(plain.possession(who, noun))) agents.push(who);
    return agents;
}

/// Notes that a field can be this word.
constexpr Number add_value(PlainForm& plain, Index field, Index entry) {
    plain.glossary.entries[entry].value_of |= bit(field);
    return entry;
}

constexpr Number add_month(PlainForm& plain, Index field, Number month) {
    if ((plain.fields_with_month[month] & bit(field)) == 0)
        add_value(plain, field, intern(plain, english_months[month - 1]));
    plain.fields_with_month[month] |= bit(field);
    return month;
}

/// No word of a field may also name a field or a person, but for the values of a crowd.
constexpr void refuse_clashing_names(PlainForm& plain, Range line) {
    for (const Entry& it : plain.glossary.entries)
        if (it.value_of != 0 && (it.field != absent ? !plain.is_crowd() : it.person))
            plain.fail(line, "{} is both a value and the name of {}; rename one",
                       quoted(plain.glossary.spelling(it.spelling)),
                       it.field != absent ? "a field" : "an agent");
}

}  // namespace cheryl::detail::meaning
