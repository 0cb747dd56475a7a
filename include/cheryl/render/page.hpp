// Headings, paragraphs and tables, as plain text or Markdown.
#pragma once

#include <cheryl/format.hpp>
#include <cheryl/render/markdown.hpp>
#include <cheryl/render/sizes.hpp>
#include <cheryl/render/wrap.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// A table, row by row. The first is its heading.
struct Cells {
    Index across;
    bool is_grid = false;  // its marks are centred, beside a column of labels
    String text{};
    List<Range> places{};

    constexpr Cells& add(const String& cell) {
        places.push({text.size(), text.size() + cell.size()});
        text << cell;
        return *this;
    }
    constexpr std::string_view operator[](Index i) const {
        const Range place = places[i];
        return {text.view().data() + place.begin, place.size()};
    }
};

constexpr bool is_prose(Format format) {
    return format == Format::text || format == Format::markdown;
}

class Page {
public:
    constexpr Page(String& out, Format format)
        : out_{out}, markdown_{format == Format::markdown}, is_drawn_{!is_prose(format)} {}

    /// For a picture the paragraphs are kept apart, and not written: it sets them itself.
    [[nodiscard]] constexpr const List<String>& paragraphs() const { return paragraphs_; }

    constexpr void title(const String& text) {
        if (markdown_) out_ << "# ";
        lines(text, 0, true);
        end_block();
    }

    /// What follows a heading is indented under it. Markdown has two levels of them.
    constexpr void heading(const String& text, bool is_minor = false) {
        if (markdown_) out_ << (is_minor ? "### " : "## ");
        margin_ = indent;
        lines(text, 0, true);
        end_block();
    }

    constexpr void leave_heading() { margin_ = 0; }

    constexpr void paragraph(const String& text) {
        lines(text, margin_);
        end_block();
    }

    /// One of a run of sentences, which `end_block` closes.
    constexpr void item(const String& text) {
        if (markdown_) out_ << "- ";
        margin_ += 2;
        lines(text, margin_ - 2);
        margin_ -= 2;
    }

    constexpr void end_block() { out_ << '\n'; }

    constexpr void table(const Cells& cells) {
        if (markdown_)
            markdown_table(cells);
        else
            plain_table(cells);
        end_block();
    }

private:
    static constexpr Index page_width = 78;
    static constexpr Index indent = 3;  // of a table, and under a heading

    constexpr void markdown_table(const Cells& cells) {
        for (Index first = 0; first < cells.places.size(); first += cells.across) {
            out_ << '|';
            for (Index column = 0; column < cells.across; ++column)
                out_ << ' ' << escape_markdown(String::of(cells[first + column])) << " |";
            out_ << '\n';
            if (first == 0) markdown_alignments(cells);
        }
    }

    /// The row under the heading.
    constexpr void markdown_alignments(const Cells& cells) {
        out_ << (cells.is_grid ? "|--:" : "|---");
        for (Index column = 1; column < cells.across; ++column)
            out_ << (cells.is_grid ? "|:-:" : "|---");
        out_ << "|\n";
    }

    constexpr void plain_table(const Cells& cells) {
        constexpr Index gap = 2;
        List<Index> widths(cells.across);
        for (Index i = 0; i < cells.places.size(); ++i)
            raise_to(widths[i % cells.across], width_of(cells[i]));
        for (Index first = 0; first < cells.places.size(); first += cells.across) {
            Index owed = indent;  // spaces are written only if something follows
            for (Index column = 0; column < cells.across; ++column) {
                const std::string_view cell = cells[first + column];
                if (cell.empty()) {
                    owed += widths[column] + gap;
                    continue;
                }
                const Index spare = widths[column] - width_of(cell);
                Index before = 0;
                if (cells.is_grid) before = column == 0 ? spare : spare / 2;
                out_.pad(owed + before);
                add_printable(out_, cell);
                owed = spare - before + gap;
            }
            out_ << '\n';
        }
    }

    constexpr void lines(const String& text, Index first_margin, bool is_heading = false) {
        if (is_drawn_) {
            paragraphs_.push(text);
            return;
        }
        if (markdown_) {
            out_ << escape_markdown(text, !is_heading) << '\n';
            return;
        }
        Index margin = first_margin;
        wrap(text.view(), page_width - margin_, [&](std::string_view line) {
            out_.pad(margin);
            add_printable(out_, line);
            out_ << '\n';
            margin = margin_;
        });
    }

    String& out_;
    bool markdown_;
    bool is_drawn_;
    List<String> paragraphs_;
    Index margin_ = 0;
};

}  // namespace cheryl::detail::render
