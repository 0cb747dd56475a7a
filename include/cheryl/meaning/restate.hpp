// Writes the plain form as a puzzle file, line for line, with its comments.
#pragma once

#include <cheryl/english/split.hpp>
#include <cheryl/meaning/restate/statements.hpp>

namespace cheryl::detail::meaning {

/// Copies text, with nothing that a terminal would act on.
constexpr void copy_printable(std::string_view text, String& out) {
    for (std::size_t at = 0; at < text.size();) {
        const Letter letter = decode(text, at);
        const bool is_layout = letter.code == '\n' || letter.code == '\r' || letter.code == '\t';
        encode(out, is_control(letter.code) && !is_layout ? U' ' : letter.code);
        at += letter.bytes;
    }
}

/// Gives a restated line its capital. "the" has one only if it had in the file.
constexpr void write_line(std::string_view line, char first_as_written, String& out) {
    const bool needs_capital = (first_as_written == 'T' && line.starts_with("the ")) ||
                               line.starts_with("someone called ");
    if (needs_capital) out << (line[0] == 't' ? 'T' : 'S');
    copy_printable(line.substr(needs_capital ? 1 : 0), out);
}

constexpr String restated(const PlainForm& plain) {
    const std::string_view text = plain.recipe.words(plain.recipe.source);
    Wording w{plain, 0};
    String out;
    Index copied = 0;  // the text is done with up to here
    Index statement = 0;
    Index declaration = 0;
    Index item = 0;    // of the table that is being written
    List<Index> open;  // the `end` of each Repeat or If that the line is in
    bool has_stepped = false;
    bool has_checked = false;
    for (const List<english::Line> lines = english::split_lines(text);
         const english::Line& line : lines) {
        std::string_view gap = text.substr(copied, line.content.begin - copied);
        gap = gap.substr(0, gap.find_last_of("\r\n") + 1);  // without the indent
        copy_printable(gap, out);
        while (!open.empty() && open.back() <= statement) open.shrink_to(open.size() - 1);
        out.pad(2 * open.size());
        if (statement < plain.statements.size() &&
            plain.statements[statement].source.begin == line.content.begin) {
            const Statement& it = plain.statements[statement];
            write_line(line_text(w, statement, has_checked && !has_stepped).view(),
                       text[line.content.begin], out);
            open.push(it.end);
            has_checked = has_checked || it.traits().is_check;
            has_stepped = has_stepped || (it.is_step && !it.traits().is_check);
        } else if (declaration > 0 && covers(plain.declarations[declaration - 1], line.content)) {
            out << "  " << row_text(plain, plain.declarations[declaration - 1], line.content, item);
        } else {
            write_line(declaration_text(w, plain.declarations[declaration++], item).view(),
                       text[line.content.begin], out);
        }
        copied = english::trimmed(text, line.content).end;
        if (copied < text.size() && text[copied] == '#') out << ' ';
    }
    copy_printable(text.substr(copied), out);
    if (!out.view().ends_with('\n') && !out.view().ends_with('\r')) out << '\n';
    return out;
}

}  // namespace cheryl::detail::meaning
