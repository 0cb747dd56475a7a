// What the steps rule out, and what the checks find.
#pragma once

#include <cheryl/render/because.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

/// "Not July 14 or August 14: told 14, Bernard could not tell them apart."
constexpr String sentence(Terms terms, const argument::RuledOut& it) {
    return String::of("Not ", listed_now(terms, it.moment - 1, Some::of(Worlds{it.worlds}), " or "),
                      ": ", Because{terms, Mood::would, it.worlds}.text(it.reason), '.');
}

/// Whether there are steps, and all pass a test.
constexpr bool are_all(const Script& script, const List<Index>& steps,
                       bool (*test)(const Script::Step&)) {
    for (const Index step : steps)
        if (!test(script.steps[step])) return false;
    return !steps.empty();
}

/// " in which Pat would know": where some steps could not happen.
constexpr String where_they_fail(Terms terms, const List<Index>& steps) {
    const Script& script = terms.script;
    if (are_all(script, steps, argument::is_announcement))
        return String::of(" in which it is false");
    if (!are_all(script, steps, argument::is_speech)) return {};
    if (steps.size() > 1 || terms.is_crowd())
        return String::of(" in which someone could not say it");

    const Script::Step& step = script.steps[steps[0]];
    const bool denies = script.claims[step.claim].kind == ClaimKind::negation;
    const Script::Claim& claim =
        script.claims[denies ? script.claims[step.claim].left : step.claim];
    String text = String::of(" in which ", name_within(script, step.agent));
    const bool is_of_own_knowledge =
        claim.is_knowledge() && claim.kind != ClaimKind::believes && claim.agent == step.agent;
    if (!is_of_own_knowledge || script.is_ever_a_liar(step.agent))
        return String::of(text, " could not say it");
    text << (denies ? " would know" : " would not know");
    Phrasing{script, text}.object(claim, {});
    return text;
}

/// What follows "This rules ": "out 3 possibilities", or "nothing out".
constexpr String what_falls(Terms terms, const argument::Thinned& it) {
    const Script& script = terms.script;
    if (it.fallen.count > 0) {
        const String where = where_they_fail(terms, it.steps);
        String text = String::of(where.empty() ? "out " : "out the ",
                                 possibilities(it.fallen.count), terms.scope(), where);
        if (it.fallen.is_whole()) text << ": " << listed_now(terms, it.moment - 1, it.fallen);
        return text;
    }
    String text = String::of("nothing out", terms.scope());
    const bool is_said = are_all(script, it.steps, argument::is_speech) ||
                         are_all(script, it.steps, argument::is_announcement);
    if (is_said && it.before == 1) text << ": it fits the one possibility that is left";
    if (is_said && it.before > 1) text << ": it fits each of the " << it.before << " possibilities";
    return text;
}

constexpr String sentence(Terms terms, const argument::Thinned& it) {
    if (it.before == 0) return String::of("Nothing is left to rule out", terms.scope(), '.');
    if (are_all(terms.script, it.steps, argument::is_aside))
        return String::of("Only the reader hears this.");
    for (const Index step : it.steps)
        if (argument::is_aside(terms.script.steps[step]))
            return String::of("Only the reader hears the aside. The rest rules ",
                              what_falls(terms, it), '.');
    return String::of("This rules ", what_falls(terms, it), '.');
}

/// "So x + y must be 11, 17 or 23."
constexpr String sentence(Terms terms, const argument::Narrowed& it) {
    return String::of(terms.script.searched.empty() ? "So " : "So, within the search, ",
                      clue_name(terms.script, it.clue, absent), it.kept ? " must be " : " is not ",
                      values_of(terms, it.clue, it.worlds), '.');
}

/// "In all that remain, (a, b) is (5, 10) or (7, 7)."
constexpr String sentence(Terms terms, const argument::Confined& it) {
    const auto tuple = [&](const auto& item) {
        String text;
        for (Index i = 0; i < it.fields.size(); ++i)
            text << (i > 0 ? ", " : "") << item(it.fields[i]);
        if (it.fields.size() == 1) return text;
        return unbroken(String::of('(', text, ')'));
    };
    const Words& words = terms.words;
    bool has_aside = false;
    for (const Script::Step& step : terms.script.steps)
        has_aside = has_aside || argument::is_aside(step);
    String text =
        String::of("In all that remain", terms.scope(), has_aside ? " for the agents, " : ", ",
                   tuple([&](Index field) { return words.field_name(field); }), " is ");
    for (Index i = 0; i < it.worlds.size(); ++i)
        text << separator(i, it.worlds.size(), " or ")
             << tuple([&](Index field) { return words.field(field, it.worlds[i]); });
    return String::of(text, '.');
}

constexpr String sentence(Terms terms, const argument::Sharpened& it) {
    const String who = person(terms, it.agent, it.world);
    // Two members of a crowd who could be taken for each other may have one tally.
    if (terms.is_crowd())
        return String::of("It is news to ", who, " in ", named(terms.words, it.world), '.');
    String text = String::of("It is news to ", who, ", who can now tell ",
                             named(terms.words, it.world), " from ", named(terms.words, it.other));
    if (!it.learned.empty())
        text << (it.condition == absent ? ", and knows " : ", and wherever it happens knows ");
    for (Index i = 0; i < it.learned.size(); ++i)
        text << separator(i, it.learned.size()) << terms.words.field_name(it.learned[i]);
    return String::of(text, '.');
}

/// Why a chain matters, if a reason begins with one.
constexpr std::string_view on_chains(const Reason& reason) {
    if (reason[0].kind != Link::Kind::chain) return "";
    return " Common knowledge means that each of them knows it, each knows that each does, and so "
           "on without end, so it would have to be true wherever such a chain leads.";
}

constexpr String sentence(Terms terms, const argument::Checked& it) {
    const String check = String::of("Check ", it.number + 1);
    const Index count = it.shown.count;
    if (count == 0) return String::of(check, " fails: no possibility remains for it to hold in.");
    if (it.fails_in != absent)
        return String::of(check, " fails in ", named_now(terms, it.moment, it.fails_in), ": ",
                          because(terms, Mood::is, it.reason, it.fails_in), '.',
                          on_chains(it.reason));
    if (count == 1)
        return String::of(check, " holds in ", listed_now(terms, it.moment, it.shown), '.');
    return String::of(check, " holds in ", all_possibilities(count), " that remain", terms.scope(),
                      '.');
}

/// "4 to 59. The same is said again, for 56 steps."
constexpr String heading_of(Range moments, const String& what) {
    return String::of(moments.begin, " to ", moments.end - 1, ". ", what);
}

/// "one from each end", or "2 from the low end and one from the high end".
constexpr String pace_of(const argument::Shift& shift) {
    const auto amount = [](std::uint64_t count) {
        if (count == 1) return String::of("one");
        return String::of(count);
    };
    if (shift.rise == shift.drop) return String::of(amount(shift.rise), " from each end");
    String text;
    if (shift.rise > 0) text << amount(shift.rise) << " from the low end";
    if (shift.rise > 0 && shift.drop > 0) text << " and ";
    if (shift.drop > 0) text << amount(shift.drop) << " from the high end";
    return text;
}

/// "the least x goes from 3 to 7, and the greatest from 18 to 14".
constexpr String course_of(const Words& words, const argument::Shift& shift, Index rounds) {
    const argument::Shift end = shift.after(rounds);
    const String name = words.field_name(shift.field);
    if (shift.rise == 0)
        return String::of("the greatest value of ", name, " goes from ", shift.high, " to ",
                          end.high);
    String text =
        String::of("the least value of ", name, " goes from ", shift.low, " to ", end.low);
    if (shift.drop > 0) text << ", and the greatest from " << shift.high << " to " << end.high;
    return text;
}

constexpr String sentence(Terms terms, const argument::Pattern& it) {
    const Words& words = terms.words;
    String text = String::of("As in the round before, each round", terms.scope(), " takes ");
    for (Index i = 0; i < it.fields; ++i)
        text << separator(i, it.fields, ", and ") << pace_of(it.shifts[i]) << " of the range of "
             << words.field_name(it.shifts[i].field);
    text << ", and the agents rule out nothing else.";
    if (it.fields == 1 && it.shifts[0].rise + it.shifts[0].drop == 1)
        text << " That is an induction on " << words.field_name(it.shifts[0].field) << '.';
    text << " Over these rounds ";
    for (Index i = 0; i < it.fields; ++i)
        text << (i > 0 ? "; " : "") << course_of(words, it.shifts[i], it.rounds);
    return String::of(text, '.');
}

constexpr Cells table_of(Terms terms, const argument::Ledger& it) {
    constexpr Index widest_speech = 28;
    Cells table{4};
    for (const char* heading : {"Step", "Line", "Rules out", "Left"})
        table.add(String::of(heading));
    Index next = it.moments.begin;
    for (const argument::Ledger::Row& row : it.rows) {
        const Index moment = row.step.moment;
        if (moment != next)
            table.add(String::of("..."))
                .add(String::of(counted(moment - next, "step", "steps"), ", not shown"))
                .add({})
                .add({});
        next = moment + 1;
        String fallen = possibilities(row.fallen.count);
        if (row.fallen.is_whole()) fallen = listed(terms.words, row.fallen);
        if (row.fallen.count == 0) fallen = String::of("nothing");
        table.add(String::of(moment))
            .add(clipped(all_said(terms.script, row.step), widest_speech))
            .add(fallen)
            .add(String::of(row.left));
    }
    return table;
}

}  // namespace cheryl::detail::render
