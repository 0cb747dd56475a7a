// The way in to this layer: from one line of text to its syntax tree. docs/puzzle-format.md is the
// reference.
#pragma once

#include <cheryl/english/lines/answers.hpp>
#include <cheryl/english/lines/sentences.hpp>
#include <cheryl/english/lines/things.hpp>
#include <cheryl/english/split.hpp>
#include <cheryl/english/words/unsupported.hpp>

#include <string_view>

namespace cheryl::detail::english {

/// A title is any text, so it is not cut into tokens.
constexpr bool title(Cursor& in) {
    const Range line = in.syntax.source;
    const std::string_view whole = in.text({0, line.end});
    Lexer lexer{whole, line};
    if (!lexer.next().is(word::title) || !lexer.next().is(word::colon)) return false;
    in.syntax.becomes(LineKind::title);
    in.syntax.label = trimmed(whole, {lexer.next().source.begin, line.end});
    for (Index at = in.syntax.label.begin; at < line.end;) {
        const Letter letter = decode(whole, at);
        if (!letter.valid()) in.fail({at, at + 1}, not_utf8);
        at += static_cast<Index>(letter.bytes);
    }
    return true;
}

/// Takes "Dates:" or the like, if that comes next.
constexpr bool heading(Cursor& in, const Phrase& name, LineKind kind) {
    if (!in.accept(name)) return false;
    expect(in, word::colon);
    if (in.ok()) in.syntax.becomes(kind);
    return true;
}

/// After "Format:".
constexpr void format(Cursor& in) {
    const Range version = in.peek().source;
    if (take_number(in) != 1)
        in.fail(version, "this is format {this}, and this release reads format 1");
    expect_end(in);
}

constexpr void any_line(Cursor& in) {
    in.syntax.label = in.peek().source;
    if (heading(in, word::format, LineKind::format)) return format(in);
    if (heading(in, word::dates, LineKind::dates)) return dates(in);
    if (heading(in, word::table, LineKind::table)) return table_heading(in);
    if (heading(in, word::answer, LineKind::answer)) return answer(in);
    if (in.accept(word::let)) return let(in);
    if (in.accept(word::repeat)) return repeat(in);
    if (in.at(word::quotation)) return quoted_alias(in);
    if (at_deal(in)) return deal(in);
    if (at_each_has(in)) {
        const bool may_be_event =
            in.at(word::if_) || in.at(word::if_, 1) || event_verb(in) != nullptr;
        each_has(in);
        if (in.ok() || !may_be_event) return;
        // "Ann lies if Ben has a hat" only looks like a declaration.
        in.syntax = {LineKind::unknown, in.syntax.source, in.syntax.label};
        in.read(tokens_of(in, in.syntax.source));
    }
    sentence_line(in);
}

/// `line` is a range of `text`.
constexpr Syntax read_line(std::string_view text, Range line, const Glossary& glossary) {
    Syntax syntax{LineKind::unknown, line};
    Cursor in{text, glossary, syntax};
    if (title(in)) return syntax;
    in.read(tokens_of(in, line));
    any_line(in);
    return syntax;
}

/// Adds a line of the block under "Dates:" or "Table:" to that heading's dates or items.
constexpr void read_row(std::string_view text, Range line, const Glossary& glossary,
                        Syntax& heading) {
    Cursor in{text, glossary, heading};
    in.read(tokens_of(in, line));
    if (heading.is(LineKind::dates)) return dates(in);
    table_row(in, line);
}

/// Words that describe some worlds, as an answer does.
constexpr Syntax read_worlds(std::string_view text, Range words, const Glossary& glossary) {
    Syntax syntax{LineKind::answer, words};
    Cursor in{text, glossary, syntax};
    in.read(tokens_of(in, words));
    described_worlds(in);
    return syntax;
}

/// The advice for the next word, if it is one for what the language cannot say; or null.
constexpr const Unsupported* unsupported_here(const Cursor& in, bool in_supposing) {
    const Token& token = in.peek();
    if (token.name != absent) return nullptr;
    const bool may_be_future =
        !in_supposing && in.sees(word::would_say) == 0 && !in.at(word::claiming, 2);
    const Unsupported* row = row_for(token, word::unsupported);
    if (row == nullptr && may_be_future) row = row_for(token, word::futures);
    if (row == nullptr && in.place() == 0) row = row_for(token, word::openers);
    return row;
}

/// Where a line is refused and has a word for what the language cannot say, that is the cause. The
/// result is `ok()` if it has none.
constexpr Syntax find_unsupported(std::string_view text, Range line, const Glossary& glossary) {
    Syntax syntax{LineKind::unknown, line};
    Cursor in{text, glossary, syntax};
    in.read(tokens_of(in, line));
    reread_with_names(in);
    in.retry(0);
    bool supposes = false;
    while (!in.at_end()) {
        supposes = supposes || (in.previous().is(word::if_) && at_supposed_step(in)) ||
                   trailing_if_ahead(in) > 0;
        if (const Unsupported* const row = unsupported_here(in, supposes))
            in.fail(in.peek().source, "{this}: {}", row->advice);
        in.take();
    }
    return syntax;
}

}  // namespace cheryl::detail::english
