// Tells apart the lines that are in plain sentences, and reads "If" and "becomes".
#pragma once

#include <cheryl/english/lines/questions.hpp>
#include <cheryl/english/lines/rules.hpp>
#include <cheryl/english/lines/secrets.hpp>
#include <cheryl/english/words/unsupported.hpp>

namespace cheryl::detail::english {

/// "x", "x and y", "Anne's face", or "Anne" for the one thing of hers that fits.
constexpr PartId changed(Cursor& in) {
    const Index begin = in.here();
    Series all;
    do {
        if (in.sees(word::everyone_or_all) > 0 && in.at(word::become, 1))
            append(in, all, one_word(in, all_people));
        else
            append(in, all, at_person(in) ? person(in) : expression(in, Level::atom));
    } while (list_goes_on(in));
    return in.add({Form::list, Sort::list, all.first}, begin);
}

/// "x becomes y, and y becomes x."
constexpr void changes(Cursor& in) {
    in.syntax.becomes(LineKind::change);
    Series all;
    do {
        const Index begin = in.here();
        Part part{Form::change, Sort::claim, changed(in)};
        if (!in.accept(word::become)) expected(in, "'becomes'", "becomes");
        if (in.at(word::a) && in.entry(in.peek(1)).value_of != 0) in.take();
        part.right = expression(in, Level::sum);
        append(in, all, in.add(part, begin));
    } while (list_goes_on(in));
    in.syntax.body = all.first;
    expect_end(in);
}

/// The verb of a line about lying, a secret, a change or an assumption; or null.
constexpr const Token* event_verb(const Cursor& in) {
    Index ahead = 1;
    for (; !in.at(word::event_verbs, ahead); ++ahead)
        if (in.at_end_or(word::step_verbs, ahead)) return nullptr;
    const bool tells_all =
        in.sees(word::telling_all, ahead) > 0 && in.sees(word::all_known, ahead + 2) == 0;
    return tells_all ? nullptr : &in.peek(ahead);
}

/// Those verbs may be names too, or parts of names. So any line that reads without them does.
constexpr void step_or_rule(Cursor& in) {
    const Token* const verb = event_verb(in);
    if (verb == nullptr || !in.ok()) return headed_line(in);
    const Syntax before = in.syntax;
    const Index start = in.place();
    headed_line(in);
    if (in.ok()) return;
    in.syntax = before;
    in.retry(start);
    in.line_verb = static_cast<Index>(verb - in.tokens().begin());
    if (verb[-1].is(word::privately)) --in.line_verb;
    if (verb->is(word::become)) return changes(in);
    if (verb->is(word::share)) return sharing(in);
    if (verb->is(word::tell) && !verb[1].is(word::truth)) return secrets(in);
    rules(in);
}

/// After "If": a claim, and then a step or else a colon.
constexpr void conditional(Cursor& in) {
    Syntax& line = in.syntax;
    line.becomes(LineKind::conditional);
    const Token& last = in.tokens()[in.tokens().size() - 2];  // before the `end`
    if (last.is(word::colon)) {
        line.condition = claim(in, Level::speech);
        expect(in, word::colon);
        return expect_end(in);
    }
    line.condition = condition(in);
    if (in.at_end_or(word::if_))
        expected(in, "one step; for more, end the line with ':' and indent them under it");
    if (in.at(word::colon, 1) && !is_person(in, in.peek()))
        in.fail(line.source, public_step_under_if);
    if (in.peek().is_free(word::subject_pronouns))
        in.fail(in.peek().source, "it is unclear who {this} is; use a name, such as '{agent}'");
    if (in.ok()) step_or_rule(in);
}

/// Any line that is in plain sentences.
constexpr void sentence_line(Cursor& in) {
    Syntax& line = in.syntax;
    unquote(in);
    reread_as_sentence(in);
    if (in.accept(word::meanwhile)) {
        line.meanwhile = true;
        in.accept(word::comma);
    }
    const Index gap = in.at(word::comma, 1) ? 2 : 1;  // "Then Ann" or "Then, Ann"
    line.then = in.glossary.has_steps
                    ? in.peek().is_free(word::sequence) && in.peek(gap).is(Token::word)
                    : in.at(word::then);
    if (line.then) in.skip(gap);

    if (in.accept(word::if_)) return conditional(in);
    if (const Unsupported* const row = row_for(in.peek(), word::openers);
        row != nullptr && in.glossary.has_ifs && in.peek().name == absent)
        in.fail(in.peek().source, "{this}: {}", row->advice);  // it would be taken for a new agent
    const bool is_heading = in.at(word::colon, 1) && !is_person(in, in.peek());
    if (is_heading && in.at(word::question)) return question(in);
    const Heading* const heading = row_for(in.peek(), word::headings);
    if (heading == nullptr || (heading->kind == LineKind::search && !is_heading) ||
        in.at(word::tell, 1))
        return step_or_rule(in);
    line.label = in.take().source;
    expect(in, word::colon);
    if (in.ok()) line.becomes(heading->kind);
    line.body = claim(in, Level::speech);
    end_of_claims(in);
}

}  // namespace cheryl::detail::english
