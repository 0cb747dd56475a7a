// Headings, paragraphs and grids, as plain text or Markdown.
#pragma once

#include <cheryl/format.hpp>
#include <cheryl/render/grid.hpp>
#include <cheryl/support/unicode.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::render {

/// Calls `use(line)` for each line of `text`, broken at spaces to fit `width` columns.
constexpr void wrap(std::string_view text, Index width, const auto& use) {
    const char* const bytes = text.data();
    const std::size_t size = text.size();
    std::size_t line = 0;
    Index used = 0;
    for (std::size_t word = 0, end = 0; word < size; word = ++end) {
        bool ascii = true;
        for (; end < size && bytes[end] != ' '; ++end) ascii = ascii && (bytes[end] & 0x80) == 0;
        const Index needed = ascii ? Index(end - word) : width_of({bytes + word, end - word});
        if (used > 0 && used + needed > width) {
            use(std::string_view{bytes + line, word - line - 1});
            line = word;
            used = 0;
        }
        used += needed + 1;
    }
    use(std::string_view{bytes + line, size - line});
}

/// The length of the address that starts here, or 0. Markdown links one even if it is escaped, but
/// not as code. `end` is how far it has looked.
constexpr std::size_t address_at(std::string_view text, std::size_t begin, std::size_t& end) {
    const auto is_plain = [&](std::size_t i) {
        return i < text.size() &&
               (is_digit(char32_t(text[i])) || (text[i] > 0 && is_letter(char32_t(text[i]))));
    };
    bool address = false;
    end = begin;
    for (std::size_t i = begin;
         is_plain(i) || (i < text.size() && std::string_view{"._:/@+-"}.find(text[i]) != text.npos);
         ++i) {
        if (is_plain(i)) end = i + 1;
        address =
            address || (i > begin &&
                        (text[i] == '@' || text.substr(i).starts_with("://") ||
                         (text[i] == '.' && is_plain(i + 1) && !is_digit(char32_t(text[i + 1])))));
    }
    return address ? end - begin : 0;
}

/// Text that Markdown shows as it is.
constexpr String escape_markdown(const String& raw, bool starts_line = false) {
    const String clean = printable(raw.view());
    const std::string_view text = clean.view();
    String out;
    bool opening = starts_line;  // so far, this could be the marker of a list
    for (std::size_t i = 0, plain_until = 0; i < text.size(); ++i) {
        if (const std::size_t size = i < plain_until ? 0 : address_at(text, i, plain_until)) {
            out << '`' << text.substr(i, size) << '`';
            i += size - 1;
            continue;
        }
        switch (const char byte = text[i]) {
            case '&': out << "&amp;"; break;
            case '<': out << "&lt;"; break;
            case '>':
                out << "&gt;";
                break;
                // clang-format off
            case '\\': case '`': case '*': case '_': case '[': case ']':
            case '|': case '#': case '~': case '$': case '@': out << '\\' << byte; break;
            // clang-format on
            case '/': out << (i > 0 && text[i - 1] == ':' ? "\\/" : "/"); break;
            case '-':
            case '+':
            case '.':
            case ')':
                if (opening && text.substr(i + 1).starts_with(' ')) out << '\\';
                [[fallthrough]];
            default: out << byte;
        }
        opening = opening && (text[i] == ' ' || (text[i] >= '0' && text[i] <= '9'));
    }
    return out;
}

class Page {
public:
    constexpr Page(String& out, Format format) : out_{out}, markdown_{format == Format::markdown} {}

    constexpr void title(const String& text) {
        if (markdown_) out_ << "# ";
        paragraph(text);
    }

    /// What follows a heading is indented under it.
    constexpr void heading(const String& text) {
        if (markdown_) out_ << "## ";
        margin_ = 3;
        lines(text, 0);
        end_block();
    }

    constexpr void paragraph(const String& text) {
        lines(text, margin_);
        end_block();
    }

    constexpr void last_paragraph(const String& text) { lines(text, margin_); }

    /// One of a run of sentences, which `end_block` closes.
    constexpr void item(const String& text) {
        if (markdown_) out_ << "- ";
        lines(text, margin_);
    }

    constexpr void end_block() { out_ << '\n'; }

    /// `content(column)` is the text of a square.
    template <class Content>
    constexpr void row(const Grid& grid, const String& label, Index label_width,
                       const List<Index>& widths, const Content& content) {
        if (markdown_) {
            out_ << "| " << escape_markdown(label) << " |";
            for (Index column = 0; column < widths.size(); ++column)
                out_ << ' ' << escape_markdown(content(column)) << " |";
        } else {
            out_.pad(3 + grid.rows.widest - label_width);
            out_ << printable(label.view());
            Index owed = 0;  // spaces, written only if something follows them
            for (Index column = 0; column < widths.size(); ++column) {
                const String text = content(column);
                owed += 2 + widths[column];
                if (text.empty()) continue;
                const Index width = width_of(text.view());
                const Index after = (widths[column] - width + 1) / 2;
                out_.pad(owed - width - after);
                out_ << printable(text.view());
                owed = after;
            }
        }
        out_ << '\n';
    }

    constexpr void grid(const Grid& grid, const List<Square>& squares, const Words& words) {
        List<Index> widths;
        for (Index column = 0; column < grid.across(); ++column) {
            Index width = grid.columns.widths[column];
            for (Index i = column; i < squares.size(); i += grid.across())
                if (squares[i].total() > 0 && squares[i].marks().size() > width)
                    width = squares[i].marks().size();
            widths.push(width);
        }
        row(grid, {}, 0, widths, [&](Index column) { return grid.columns.label(words, column); });
        if (markdown_) {
            out_ << "|--:|";
            for (Index column = 0; column < grid.across(); ++column) out_ << ":-:|";
            out_ << '\n';
        }
        for (Index place = 0; place < grid.rows.size; ++place) {
            row(grid, grid.rows.label(words, place), grid.rows.widths[place], widths,
                [&](Index column) { return squares[place * grid.across() + column].marks(); });
        }
        end_block();
    }

private:
    constexpr void lines(const String& text, Index first_margin) {
        if (markdown_) {
            out_ << escape_markdown(text, !out_.view().ends_with("# ")) << '\n';
            return;
        }
        Index margin = first_margin;
        wrap(printable(text.view()).view(), 78 - margin_, [&](std::string_view line) {
            out_.pad(margin);
            out_ << line << '\n';
            margin = margin_;
        });
    }

    String& out_;
    bool markdown_;
    Index margin_ = 0;
};

}  // namespace cheryl::detail::render
