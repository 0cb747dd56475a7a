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
        margin_ = 3;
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
        List<Index> widths(cells.across);
        for (Index i = 0; i < cells.places.size(); ++i)
            raise_to(widths[i % cells.across], width_of(cells[i]));
        for (Index i = 0, owed = 0; i < cells.places.size();
             ++i) {  // spaces are written only if something follows
            const Index column = i % cells.across;
            const std::string_view cell = cells[i];
            if (markdown_) {
                out_ << (column == 0 ? "| " : " ") << escape_markdown(String::of(cell)) << " |";
            } else {
                const Index spare = widths[column] - width_of(cell);
                const Index after = !cells.is_grid ? spare : column == 0 ? 0 : (spare + 1) / 2;
                owed = (column == 0 ? 3 : owed + 2) + spare - after;
                if (!cell.empty()) {
                    out_.pad(std::exchange(owed, 0));
                    add_printable(out_, cell);
                }
                owed += after;
            }
            if (column + 1 < cells.across) continue;
            out_ << '\n';
            for (Index c = 0; markdown_ && i == column && c <= cells.across; ++c)
                out_ << (c == cells.across ? "|\n"
                         : !cells.is_grid  ? "|---"
                         : c == 0          ? "|--:"
                                           : "|:-:");
        }
        end_block();
    }

private:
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
        wrap(text.view(), 78 - margin_, [&](std::string_view line) {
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
