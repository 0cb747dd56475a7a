// Worlds and clues, named so that no reader has to decode them.
#pragma once

#include <cheryl/argument/reason.hpp>
#include <cheryl/render/phrasing.hpp>

#include <cstdint>
#include <string_view>

namespace cheryl::detail::render {

using argument::Some;

/// All that a sentence may draw on, beside its finding. It cannot look at what happened, but only
/// read the fields of a world as they are at some moment.
class Terms {
public:
    const Script& script;
    const Words& words;

    constexpr explicit Terms(const Record& record)
        : script{record.script}, words{record.words}, record_{record} {}

    [[nodiscard]] constexpr WorldAt as_at(Index moment, Index world) const {
        return record_.as_at(moment, world);
    }
    [[nodiscard]] constexpr WorldAt at_the_end(Index world) const {
        return record_.at_the_end(world);
    }

    [[nodiscard]] constexpr bool is_crowd() const { return script.is_crowd(); }

    /// What a search finds of its worlds need not be so of the others.
    [[nodiscard]] constexpr std::string_view scope() const {
        return script.searched.empty() ? "" : " within the search";
    }

private:
    const Record& record_;
};

/// "July 16", "n = 70" or "(4, 13)", on one line.
constexpr String named(const Words& words, Index world) {
    return unbroken(String::of(lone_field(words), short_name(words, world)));
}

/// " [now (box, played)]", or nothing if a world is as it began.
constexpr String now_in_brackets(const Words& words, WorldAt world) {
    if (world.present.count == 0 || words.same(world.place, world)) return {};
    return String::of(' ', unbroken(String::of("[now ", short_name(words, world), ']')));
}

/// Its name, which says how it began, and then how it is at a moment.
constexpr String named_now(Terms terms, Index moment, Index world) {
    return String::of(named(terms.words, world),
                      now_in_brackets(terms.words, terms.as_at(moment, world)));
}

/// "it is July 16", or "n = 70".
constexpr String it_is(const Words& words, Index world) {
    return String::of(lone_field(words).empty() ? "it is " : "", named(words, world));
}

/// "May 15, May 16 and May 19", or "May 15, May 16 and 7 others". With a `present`, it says how
/// each now is.
constexpr String listed(const Words& words, const Some& some, std::string_view last = " and ",
                        table::Present present = {}) {
    const Index parts = some.first.size() + (some.is_whole() ? 0 : 1);
    String text = unbroken(lone_field(words));
    for (Index i = 0; i < some.first.size(); ++i)
        text << separator(i, parts, last) << unbroken(short_name(words, some.first[i]))
             << now_in_brackets(words, {some.first[i], present});
    if (!some.is_whole())
        text << last << counted(some.count - some.first.size(), "other", "others");
    return text;
}

constexpr String listed_now(Terms terms, Index moment, const Some& some,
                            std::string_view last = " and ") {
    return listed(terms.words, some, last, terms.as_at(moment, 0).present);
}

constexpr String value_in(Terms terms, Index clue, Index moment, Index world) {
    return unbroken(terms.words.value(clue, terms.as_at(moment, world)));
}

/// "her count is 3", of a clue whose value is worked out from what someone knows.
constexpr String reading_in_words(Terms terms, Index clue, Index agent, std::int64_t amount) {
    return String::of(clue_name(terms.script, clue, agent), " is ",
                      unbroken(terms.words.amount(clue, amount)));
}

/// "10 or 50".
constexpr String values_of(Terms terms, Index clue, const List<Index>& worlds, Index moment = 0) {
    String text;
    for (Index i = 0; i < worlds.size(); ++i)
        text << separator(i, worlds.size(), " or ") << value_in(terms, clue, moment, worlds[i]);
    return text;
}

constexpr String possibilities(Index count) {
    return counted(count, "possibility", "possibilities");
}

/// "Ann" or, in a crowd, "each one of the children whose face is muddy", who all see the same.
constexpr String person(Terms terms, Index agent, Index world) {
    String name = name_within(terms.script, agent);
    if (!terms.is_crowd()) return name;
    const String value = terms.words.field_name(terms.words.own_field(world));
    if (terms.script.trait.empty()) return String::of(name, " who is ", value);
    return String::of("each ", name, " whose ", terms.script.words(terms.script.trait), " is ",
                      value);
}

/// The same, to begin a sentence. Only a crowd's member has a name that is not the user's own.
constexpr String capitalised_person(Terms terms, Index agent, Index world) {
    if (terms.is_crowd()) return capitalised(person(terms, agent, world));
    return String::of(terms.script.name(agent));
}

}  // namespace cheryl::detail::render
