// The replies to questions about some worlds.
#pragma once

#include <cheryl/render/statement.hpp>
#include <cheryl/render/view.hpp>

namespace cheryl::detail::render {

/// A reply has no opening to name the fields, so it names them where it first names its world.
constexpr String introduced(const Words& words, Index world) {
    if (words.is_spelled() || words.field_count() == 1) return in_full(words, world, glue);
    return unbroken(String::of(field_names(words), " = ", named(words, world)));
}

/// The world that a question is about, if there is one.
constexpr String world_asked_about(Terms terms, Index world, bool is_first) {
    if (world == absent) return {};
    if (!is_first) return named(terms.words, world);
    return String::of(introduced(terms.words, world),
                      terms.script.variables.empty() ? "" : " (at the start)");
}

constexpr String sentence(Terms terms, const argument::Fate& it, bool is_first) {
    using Kind = argument::Fate::Kind;
    const Index moment = it.step.moment;
    const String step = headline(terms.script, it.step);
    String when = String::of("After step ", moment);
    if (moment == 0) when = String::of("At the start");
    String world = world_asked_about(terms, it.world, is_first);
    if (it.kind == Kind::survives || it.kind == Kind::supposed)
        world << now_in_brackets(terms.words, terms.as_at(moment, it.world));
    switch (it.kind) {
        case Kind::falls: return String::of(world, " falls at step ", step);
        case Kind::ruled_out: return String::of("The agents rule it out at step ", step);
        case Kind::survives: return String::of("Nothing rules out ", world, '.');
        case Kind::outside:
            return String::of(world, " is outside the search, but the agents weigh it. ",
                              "It falls at step ", step);
        case Kind::unfollowed:
            return String::of(world, " is outside the search, but the agents weigh it. ", when,
                              " it is still possible, and the search follows it no further.");
        case Kind::gone: return String::of(when, ", everyone has ruled out ", world, '.');
        case Kind::supposed:
            return String::of(when, lone_field(terms.words).empty() ? ", if it is " : ", if ",
                              world, ':');
        case Kind::unlisted:
            return String::of("That is not among the possibilities that the search reaches.");
        case Kind::impossible: return String::of("That is not one of the possibilities.");
        case Kind::no_such_step: break;
    }
    return String::of("There is no such step: the last is ", moment, '.');
}

/// Two fields of one letter take hardly more room with their names than without.
constexpr bool has_brief_fields(const Words& words) {
    if (words.is_spelled() || words.field_count() != 2) return false;
    return words.field_name(0).size() == 1 && words.field_name(1).size() == 1;
}

constexpr String listed_in_reply(Terms terms, Index moment, const Some& some) {
    const Words& words = terms.words;
    const bool is_brief = has_brief_fields(words);
    String text = unbroken(lone_field(words));
    for (const Index world : some.first) {
        if (world != some.first[0]) text << ", ";
        if (is_brief)
            text << '(' << unbroken(in_full(words, world)) << ')';
        else
            text << unbroken(short_name(words, world));
        text << now_in_brackets(words, terms.as_at(moment, world));
    }
    if (!some.is_whole()) text << " and " << some.count - some.first.size() << " more";
    return text;
}

/// "Albert, told July, holds 2 possible: July 14, July 16."
constexpr String sentence(Terms terms, const argument::Holding& it) {
    const Some& possible = it.outlook.possible;
    String text = String::of(capitalised_person(terms, it.agent, it.world), ", ",
                             View{terms, it.agent, it.world, it.outlook.held}.as_participle());
    if (!it.outlook.is_counted)
        return String::of(text, ", may weigh possibilities that the search has not followed.");
    if (it.began_alike)
        return String::of(text, ", holds only ", named_now(terms, it.moment, it.world),
                          " possible, and so knows.");
    return String::of(text, ", holds ", possible.count,
                      " possible: ", listed_in_reply(terms, it.moment, possible),
                      it.knows ? ". They are now alike, so that is to know." : ".");
}

constexpr String sentence(Terms terms, const argument::Share& it) {
    if (it.step.moment > 0)
        return String::of(counted(it.count, "falls", "fall"), " at step ",
                          headline(terms.script, it.step));
    String text =
        String::of("That fits ", possibilities(it.count),
                   it.is_outside ? " outside the search that the agents weigh" : terms.scope());
    if (are_tuples(terms.words)) text << ", each written " << unbroken(field_names(terms.words));
    if (!terms.script.variables.empty()) text << ", by the values at the start";
    return String::of(text, '.');
}

constexpr String sentence(Terms terms, const argument::Remnant& it) {
    String text = String::of("None remains");
    if (it.worlds.count > 0) text = counted(it.worlds.count, "remains", "remain");
    if (it.moment != absent) text << " after step " << it.moment;
    const WorldAt any = it.moment == absent ? terms.at_the_end(0) : terms.as_at(it.moment, 0);
    if (it.worlds.count > 0) text << ": " << listed(terms.words, it.worlds, " and ", any.present);
    return String::of(text, '.');
}

}  // namespace cheryl::detail::render
