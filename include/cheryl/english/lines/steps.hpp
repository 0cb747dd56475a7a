// The lines of the dialogue: who is told what, and who says what.
#pragma once

#include <cheryl/english/lines/worlds.hpp>

namespace cheryl::detail::english {

constexpr void end_of_claims(Cursor& in) {
    if (!in.at_end())
        expected(in, "the end of the line, or 'and', 'but' or a comma before another claim",
                 word::likely_joints);
}

/// Values, and claims after "whether".
constexpr PartId clues(Cursor& in) {
    Series all;
    in.match(word::only);
    do {
        append(in, all, clue(in));
    } while (list_goes_on(in));
    if (!in.at_end()) expected(in, "the end of the line, or 'and' before another clue");
    return all.first;
}

/// After "Repeat".
constexpr void repeat(Cursor& in) {
    in.syntax.becomes(LineKind::repeat);
    if (in.accept(word::until)) {
        in.syntax.becomes(LineKind::until);
        reread_as_sentence(in);
        in.syntax.body = claim(in, Level::speech);
    } else if (in.accept(word::twice)) {
        in.syntax.count = 2;
    } else {
        if (count_in(in.peek()) < 0 && !in.peek().is(Token::number))
            expected(in, "'7 times:' or 'until {agent} knows:'", "until");
        in.syntax.count = take_count(in);
        if (!in.accept(word::times)) expected(in, "'times'", "times");
    }
    expect(in, word::colon);
    if (!in.at_end()) expected(in, "the end of the line, with the steps indented under it");
}

/// `Ann's number is a.`, from the noun on.
constexpr void possession_line(Cursor& in) {
    in.syntax.noun = thing_name(in, word::possession_verbs);
    if (!in.accept(word::possession_verbs))
        expected(in, "'is', as in \"{agent}'s number is {field}\"");
    if (in.ok()) in.syntax.becomes(LineKind::possession);
    in.syntax.body = definition(in);
}

/// Whether the one name that heads this line is all the agents.
constexpr bool names_everyone(const Cursor& in, const Token& first) {
    if (in.syntax.names.size() > 1 || in.syntax.names[0].keys.size() > 1) return false;
    if (first.is(word::everyone) || is_crowd(in, first)) return true;
    return first.is_free(word::all_agents) &&
           (in.glossary.has_steps || line_has(in, word::beyond_telling));
}

/// After "is told" or "sees".
constexpr void telling(Cursor& in) {
    in.syntax.becomes(LineKind::telling);
    in.syntax.sees = in.previous().is(word::sees);
    if (!in.syntax.everyone && !in.glossary.has_steps)
        for (const Name& name : in.syntax.names) check_new_person(in, name);
    if (in.at(word::that))
        in.fail(in.peek().source,
                "write 'told whether' for a private clue, or 'Narrator:' for news that all hear");
    if (!in.accept(word::nothing)) in.syntax.body = clues(in);
    expect_end(in);
}

/// Refuses a line whose names have no verb after them that makes a step.
constexpr void refuse_head(Cursor& in) {
    const Name& name = in.syntax.names[0];
    const bool is_known = name.entry != absent && in.glossary.entries[name.entry].person;
    if (!is_known && !in.syntax.everyone && !in.at(word::plainly_told, 1))
        if (const String hint = in.glossary.hint_for(in.text(name.source), likely_openers);
            !hint.empty())
            return in.fail(name.source, "unknown name {this}{}", hint);
    if (in.at(word::know) || in.at(word::do_))
        return expected(in, "a speaker first, as in \"Narrator: {agent} knows {value}\"");
    if (!is_known && !in.syntax.everyone)
        return in.fail(in.syntax.source, "{this} begins no kind of line that is known; {lines}");
    expected(in,
             "':' and a speech, 'is told' or 'sees' and a clue, or 'reveals' and a value, as in "
             "'{speaker} is told {clue}'",
             word::likely_step_verbs);
}

/// What a line does follows from the words after its names.
constexpr void headed_line(Cursor& in) {
    Syntax& line = in.syntax;
    const Token& first = in.peek();
    person_names(in);
    if (!in.ok()) return;
    line.everyone = names_everyone(in, first);
    const Token& verb = in.peek();
    if (line.names.size() == 1 && in.accept(word::possessive)) {
        check_new_person(in, line.names[0]);
        return possession_line(in);
    }
    if (line.names.size() == 1 && in.match(word::is_narrator)) {
        line.becomes(LineKind::narrator);
        check_new_person(in, line.names[0]);
        return expect_end(in);
    }
    if ((in.match(word::each_of_them) || line.everyone) && in.previous().is(word::both))
        line.count = 2;
    if (in.match(word::being_told) || in.match(word::seeing) || in.match(word::learning))
        return telling(in);
    // Before the first step, "Ann knows x" is a clue too.
    if (!in.glossary.has_steps && !in.at(word::that, 1) && in.match(word::present_know))
        return telling(in);

    const bool says =
        in.match(word::saying) || in.match(word::telling_all) || in.match(word::claims);
    const bool reveals = !says && in.match(word::revealing);
    line.discloses = reveals || verb.is(word::tell);
    if (in.accept(word::to) && !in.match(word::everyone_or_all)) line.hearer = person_name(in);
    line.reported = !in.at(word::comma_or_colon);
    const bool opens_speech =
        in.accept(word::colon) || (says && (in.accept(word::comma) || in.accept(word::that)));
    if (!opens_speech && !says && !reveals) return refuse_head(in);
    if (reveals || (!opens_speech && (in.at(word::whether) || verb.is(word::announcing)))) {
        line.becomes(LineKind::revelation);
        line.body = clues(in);
        return;
    }
    line.becomes(LineKind::speech);
    line.body = speech(in);
    end_of_claims(in);
}

}  // namespace cheryl::detail::english
