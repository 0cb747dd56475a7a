// Reads a puzzle file, a line or a block at a time. docs/puzzle-format.md is the reference.
#pragma once

#include <cheryl/file/answer_lines.hpp>
#include <cheryl/file/step_lines.hpp>
#include <cheryl/file/world_lines.hpp>

#include <string_view>
#include <utility>

namespace cheryl::detail::file {

class FileReader {
public:
    constexpr explicit FileReader(std::string_view text)
        : text_{text}, in_{text}, names_{in_}, steps_{in_, names_}, lines_{split_lines(text)} {}

    constexpr Sheet read() && {
        read_lines(lines_.size(), 0);
        if (in_.sheet.fields.empty())
            in_.fail({}, "the puzzle has no worlds; list them with 'Dates:', 'Table:' or 'Let'");
        if (in_.ok()) in_.sheet.last_world_line = in_.sheet.makers.back().source;
        return std::move(in_.sheet);
    }

private:
    /// `depth` counts the Repeat blocks that these lines are in.
    constexpr void read_lines(Index end, Index depth) {
        while (next_ < end && in_.ok()) {
            const Line line = lines_[next_++];
            if (depth > 0 || !read_title(line.content)) read_line(line, depth);
            names_.check_apart(line.content);
        }
    }

    constexpr void read_line(const Line& line, Index depth) {
        in_.start(line.content);
        const Token first = in_.peek();
        if (steps_.begun() && first.is_any({"dates", "table", "let", "given"}))
            in_.fail(first.source, in_.quote(first.source), " must come before the first step");
        if (depth > 0 && first.is_any({"format", "title", "answer"}))
            in_.fail(first.source, in_.quote(first.source),
                     " cannot be repeated; take away its indent");

        WorldReader worlds{in_, names_};
        if (heading("format")) return read_format();
        if (heading("dates")) return worlds.dates(line.content, take_block(line));
        if (heading("table")) return worlds.table(line.content, take_block(line));
        if (heading("answer")) return AnswerReader{in_, names_}.read();
        if (in_.accept("let")) return worlds.let(line.content);
        if (in_.accept("repeat")) return read_repeat(line, depth);

        drop_quotes(in_);
        FillerDropper{in_}.run();
        if (heading("given")) return worlds.given(line.content);
        steps_.read(line.content);
    }

    constexpr bool heading(Key key) {
        if (!in_.accept(key)) return false;
        in_.expect(":", ":");
        return true;
    }

    /// A title is any text, so it is not cut into tokens.
    constexpr bool read_title(Range line) {
        Lexer lexer{text_, line};
        if (!lexer.next().is("title")) return false;
        const Token colon = lexer.next();
        if (!colon.is(":")) return false;
        if (titled_) in_.fail(line, "the puzzle already has a title");
        titled_ = true;
        Range& title = in_.sheet.title;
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

    constexpr void read_repeat(const Line& line, Index depth) {
        const Number times = in_.take_number();
        if (!in_.accept("time")) in_.expect("times", "times");
        in_.expect(":", ":");
        in_.expect_end();
        const Index end = block_end(line);
        if (end == next_)
            in_.fail(line.content, "no steps are indented under ", in_.quote(line.content));
        if (depth == limit::nesting)
            in_.fail(line.content, "more than the limit of ", limit::nesting, " levels of nesting");
        const Index repeat = steps_.begin_repeat(line.content, times);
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
    Cursor in_;
    Names names_;
    StepReader steps_;
    List<Line> lines_;
    Index next_ = 0;
    bool titled_ = false;
};

/// Unless the result is `ok()`, only its text and its error mean anything.
constexpr Sheet read_sheet(std::string_view text) {
    if (text.size() <= limit::file_bytes) return FileReader{text}.read();
    Cursor in{""};
    in.fail({}, limit::file_too_large);
    return std::move(in.sheet);
}

/// The sheet, with some words as its only answer.
constexpr Sheet with_only_answer(const Sheet& sheet, std::string_view words) {
    String text = String::of(sheet.words({0, sheet.makers.back().source.end}));
    for (Index at = text.size();
         at < sheet.source.end && (sheet.steps.empty() || at < sheet.steps[0].source.begin); ++at)
        text << sheet.text[at];
    text << "\nAnswer: ";
    const bool bare = words.find('=') == std::string_view::npos && !sheet.is_dates();
    Index field = 0;
    const String asked = String::of(',', printable(words));
    for (const char byte : asked.view()) {
        if (byte == ',' && field++ > 0) text << ',';
        if (byte == ',' && bare && field <= sheet.fields.size())
            text << sheet.words(sheet.fields[field - 1].name) << '=';
        if (std::string_view{",(){}"}.find(byte) == std::string_view::npos) text << byte;
    }
    return read_sheet(text.view());
}

}  // namespace cheryl::detail::file
