// Reads a puzzle file into a syntax tree, a line or a block at a time. docs/puzzle-format.md is the
// reference.
#pragma once

#include <cheryl/file/answer_lines.hpp>
#include <cheryl/file/step_lines.hpp>
#include <cheryl/file/thing_lines.hpp>

#include <string_view>
#include <utility>

namespace cheryl::detail::file {

class Parser {
public:
    constexpr Parser(Tree& tree, std::string_view text)
        : text_{text}, in_{tree, text}, steps_{in_}, lines_{split_lines(text)} {}

    constexpr void read() {
        for (const Line& line : lines_) warn_of_sharp(line.content);
        read_lines(lines_.size(), 0);
        if (in_.recipe.fields.empty())
            in_.fail({},
                     "the puzzle has no worlds; list them with 'Dates:', 'Table:', 'Let', 'Deal' "
                     "or 'each have'");
    }

private:
    /// `depth` counts the Repeat blocks that these lines are in.
    constexpr void read_lines(Index end, Index depth) {
        while (next_ < end && in_.ok()) {
            const Line line = lines_[next_++];
            const Index rules = in_.recipe.rules.size();
            const bool is_title = depth == 0 && read_title(line.content);
            if (!is_title) read_line(line, depth);
            const Range place{line.content.begin, lines_[next_ - 1].content.end};
            if (is_title || (place.end == line.content.end && in_.tokens[0].is("answer")))
                in_.tree.result_lines.push(place);
            if (in_.recipe.rules.size() > rules) in_.tree.world_lines.push(place);
            in_.check_apart(line.content);
        }
    }

    constexpr void read_line(const Line& line, Index depth) {
        in_.start(line.content);
        const Token first = in_.peek();
        if (first.is_any({"dates", "table", "given"})) before_steps(first.source);
        if (depth > 0 && first.is_any({"format", "title", "answer"}))
            in_.fail(first.source, in_.quote(first.source),
                     " cannot be repeated; take away its indent");

        if (heading("format")) return read_format();
        if (heading("dates")) return WorldReader{in_}.dates(line.content, take_block(line));
        if (heading("table")) return WorldReader{in_}.table(line.content, take_block(line));
        if (heading("answer")) return AnswerReader{in_}.read();
        if (in_.accept("let")) return read_let(line.content);
        if (in_.accept("repeat")) return read_repeat(line, depth);
        if (first.is("\"")) return read_quoted_name();
        if (read_things(line.content)) return;

        drop_quotes(in_);
        prepare(in_);
        in_.begin_claims({});
        if (heading("given")) {
            WorldReader{in_}.given(in_.plain_fact(Level::speech), line.content);
        } else if (in_.peek().is("search") && !in_.is_person(in_.peek()) && in_.peek(1).is(":")) {
            read_search();
        } else {
            steps_.read(line.content);
        }
        in_.expect_end();
        if (!in_.ok()) teach();
    }

    constexpr bool heading(Key key) {
        if (!in_.accept(key)) return false;
        in_.expect(":", ":");
        return true;
    }

    constexpr void before_steps(Range source) {
        if (steps_.begun()) in_.fail(source, in_.quote(source), " must come before the first step");
    }

    /// Where a line fails and has a word for what the language cannot say, that is the cause.
    constexpr void teach() {
        const Problem error = in_.recipe.error;
        for (Index i = 0; i < in_.tokens.size(); ++i) {
            in_.retry_from(i);
            const Token word = in_.peek();
            if (const Unsupported* found =
                    word.name == absent ? in_.match_any(unsupported) : nullptr)
                return in_.fail(word.source, in_.quote(word.source), ": ", found->advice);
        }
        in_.fail({}, "");
        in_.recipe.error = error;
    }

    constexpr void warn_of_sharp(Range line) {
        if (line.end == text_.size() || text_[line.end] != '#') return;
        const auto last = static_cast<unsigned char>(text_[line.end - 1]);
        if (is_letter(last) || is_digit(last) || (last >= 0x80 && last != 0xA0))
            in_.warn({line.end, line.end + 1},
                     "this '#' touches a word, and starts a comment that ends the line; put a "
                     "space before it, or spell the word another way, such as 'Fsharp'");
    }

    /// A title is any text, so it is not cut into tokens.
    constexpr bool read_title(Range line) {
        Lexer lexer{text_, line};
        if (!lexer.next().is("title") || !lexer.next().is(":")) return false;
        if (titled_) in_.fail(line, "the puzzle already has a title");
        titled_ = true;
        Range& title = in_.recipe.title;
        title.begin = title.end = lexer.next().source.begin;
        for (Index at = title.begin; at < line.end;) {
            const Letter letter = decode(text_, at);
            if (!letter.valid()) in_.fail({at, at + 1}, not_utf8);
            at += static_cast<Index>(letter.bytes);
            if (!is_space(letter.code)) title.end = at;
        }
        return true;
    }

    constexpr void read_format() {
        const Token version = in_.peek();
        if (in_.take_number() != 1)
            in_.fail(version.source, "this is format ", in_.quote(version.source),
                     ", and this release reads format 1");
        in_.expect_end();
    }

    /// "Let x and y be from 1 to 9" adds fields, and "Let s = x + y" only a name.
    constexpr void read_let(Range line) {
        const Index start = in_.next;
        List<Token> fields;
        do {
            if (in_.peek(1).kind == Token::word && !in_.peek(1).is_any({"be", "and"}))
                in_.accept("the");
            fields.push(in_.take());
        } while (in_.list_goes_on());
        in_.accept("each");
        const Index verb = in_.next;
        WorldReader worlds{in_};
        in_.begin_claims({});
        if ((in_.accept("be") && worlds.at_domain()) || fields.size() > 1) {
            before_steps(in_.tokens[0].source);
            if (in_.next == verb) in_.expect("be", "be");
            find_names(in_);
            if (in_.peek().is("from")) prepare_rest();
            return worlds.let(fields, line);
        }
        in_.next = start;
        prepare(in_);
        const Token first = in_.peek();
        while (in_.peek().kind == Token::word && !in_.peek().is_any({"be", "equal", "mean"}))
            in_.take();
        const Name name{{start, in_.next}, in_.since(first)};
        if (!in_.accept_any({"=", "be", "equal", "mean"})) in_.expected("'be' or '='", "be");
        if (in_.peek().name == absent && in_.peek(1).kind == Token::number && in_.peek(2).is("to"))
            in_.expected("'from'", "from");
        if (in_.peek().kind == Token::number && in_.peek(1).is("to")) in_.expected("'from'");
        read_alias(in_, name);
    }

    /// Prepares the line, and stays at the same token.
    constexpr void prepare_rest() {
        const Index offset = in_.peek().source.begin;
        prepare(in_);
        for (in_.next = 0; !in_.at_end() && in_.peek().source.begin < offset;) in_.take();
    }

    constexpr void read_quoted_name() {
        prepare(in_);
        const Token first = (in_.take(), in_.peek());
        while (!in_.at_end() && !in_.peek().is("\"")) in_.take();
        const Name name{{1, in_.next}, in_.since(first)};
        in_.expect("\"", "\"");
        if (!in_.accept_any({"means", "mean", "is", "are"})) in_.expected("'means'", "means");
        read_alias(in_, name);
    }

    /// A deal, a crowd, or one thing each. False if the line is none of those.
    constexpr bool read_things(Range line) {
        const bool deals = in_.peek().is("deal") &&
                           !in_.peek(1).is_any({":", ",", "and", "is", "sees", "see", "are"}) &&
                           in_.lookup("deal", in_.peek().source) == absent;
        bool each = false;
        for (Index i = 1; !each && in_.peek(i).kind != Token::end &&
                          !in_.peek(i).is_any({":", "told", "sees", "see", "\"", "whether"});
             ++i)
            each = in_.sees(
                       "each? have/has/wear/wears/hold/holds/get/gets/pick/picks/choose/chooses "
                       "a/an/one",
                       i) > 0 ||
                   in_.sees("each is/are given", i) > 0;
        if (!deals && !each) return false;
        before_steps(in_.peek().source);
        find_names(in_);
        join_long_names(in_);
        in_.begin_claims({});
        if (deals) {
            in_.take();
            ThingReader{in_}.deal(line);
        } else if (in_.match("a crowd of")) {
            ThingReader{in_}.crowd(line);
        } else {
            ThingReader{in_}.one_each(line);
        }
        return true;
    }

    constexpr void read_search() {
        const Token first = in_.take();
        before_steps(first.source);
        if (in_.tree.search != absent || in_.recipe.crowd != absent)
            in_.fail(first.source, "a file has at most one 'Search', and a crowd has none");
        in_.take();
        const Token fact = in_.peek();
        in_.tree.search = in_.plain_fact(Level::speech);
        in_.recipe.searched = in_.span(fact);
    }

    constexpr void read_repeat(const Line& line, Index depth) {
        Number times = 1;
        Index goal = absent;
        if (in_.accept("until")) {
            prepare(in_);
            in_.begin_claims({});
            goal = in_.claim();
            in_.check_moods(goal);
        } else if (in_.accept("twice")) {
            times = 2;
        } else {
            if (Cursor::count_in(in_.peek()) < 0 && in_.peek().kind != Token::number)
                in_.expected("'7 times:' or 'until CLAIM:'", "until");
            times = in_.take_count();
            if (!in_.accept("time")) in_.expect("times", "times");
        }
        in_.expect(":", ":");
        in_.expect_end();
        const Index end = block_end(line);
        if (end == next_)
            in_.fail(line.content, "no steps are indented under ", in_.quote(line.content));
        if (depth == limit::nesting)
            in_.fail(line.content, "more than the limit of ", limit::nesting, " levels of nesting");
        const Index repeat = steps_.begin_repeat(line.content, times, goal);
        read_lines(end, depth + 1);
        steps_.end_repeat(repeat);
    }

    constexpr Index block_end(const Line& top) {
        Index end = next_;
        for (; end < lines_.size(); ++end) {
            const Line& line = lines_[end];
            if (line.tabs <= top.tabs && line.spaces <= top.spaces) break;
            if (line.tabs < top.tabs || line.spaces < top.spaces)
                in_.fail(line.content,
                         "tabs and spaces are mixed, so it is unclear whether this line is in the "
                         "block");
        }
        return end;
    }

    constexpr List<Line> take_block(const Line& top) {
        List<Line> block;
        for (const Index end = block_end(top); next_ < end;) block.push(lines_[next_++]);
        return block;
    }

    std::string_view text_;
    ClaimReader in_;
    StepReader steps_;
    List<Line> lines_;
    Index next_ = 0;
    bool titled_ = false;
};

/// Unless its recipe is `ok()`, only the text and the error mean anything.
constexpr Tree parse_tree(std::string_view text) {
    Tree tree;
    if (text.size() > limit::file_bytes) {
        tree.fail({}, String::of("the file is larger than the limit of 4 MiB"));
        return tree;
    }
    tree.recipe.source = tree.recipe.store(text);
    Parser{tree, text}.read();
    return tree;
}

/// The tree with no dialogue, and with some words as its only answer.
constexpr Tree with_only_answer(Tree tree, std::string_view words) {
    const Range line = tree.recipe.store(words);
    const String text = String::of(tree.recipe.words({0, line.end}));
    tree.statements = {};
    tree.recipe.stated = {};
    ClaimReader in{tree, text.view()};
    in.start(line);
    const Recipe::Answer answer = AnswerReader{in}.worlds();
    in.expect_end();
    tree.recipe.stated.push(answer);
    return tree;
}

}  // namespace cheryl::detail::file
