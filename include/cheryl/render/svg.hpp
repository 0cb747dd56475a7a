// The picture: a panel for each moment, side by side.
//
// It has its own background, so it reads on any page, and darker colours for those who prefer
// them. Shape tells the marks apart; colour only adds to that.
#pragma once

#include <cheryl/render/page.hpp>
#include <cheryl/render/sentences.hpp>

#include <string_view>

namespace cheryl::detail::render {

constexpr String escape_xml(std::string_view raw) {
    const String clean = printable(raw);
    String out;
    for (const char byte : clean.view()) {
        switch (byte) {
            case '&': out << "&amp;"; break;
            case '<': out << "&lt;"; break;
            case '>': out << "&gt;"; break;
            default: out << byte;
        }
    }
    return out;
}

/// Writes SVG elements. Sizes are in pixels.
class Canvas {
public:
    static constexpr Index letter = 8;  // a generous width for one
    static constexpr Index line = 18;
    static constexpr Index margin = 16;

    enum class Mark { remaining, falling, gone };

    constexpr explicit Canvas(String& out) : out_{out} {}

    constexpr void open(Index width, Index height, const String& description) {
        out_ << R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width=")" << width
             << R"(" height=")" << height << R"(" viewBox="0 0 )" << width << ' ' << height
             << R"(" font-family="sans-serif" font-size="13">)" << "\n<title>"
             << escape_xml(description.view()) << R"(</title>
<style>
.page{fill:#fff;stroke:#8c959f} .square{fill:#eef1f4} text{fill:#1f2328}
.middle{text-anchor:middle} .end{text-anchor:end} .bold{font-weight:bold}
.remaining{fill:#0969da} .falling{stroke:#cf222e;stroke-width:2.5} .gone{fill:#6e7781}
@media (prefers-color-scheme:dark){
.page{fill:#0d1117} .square{fill:#21262d} text{fill:#e6edf3}
.remaining{fill:#58a6ff} .falling{stroke:#ff7b72} .gone{fill:#8c959f}}
</style>
)";
        box("page", 1, 1, width - 2, height - 2);
    }

    constexpr void close() { out_ << "</svg>\n"; }

    constexpr void box(std::string_view style, Index x, Index y, Index width, Index height) {
        out_ << "<rect class=\"" << style << "\" x=\"" << x << "\" y=\"" << y << "\" width=\""
             << width << "\" height=\"" << height << "\" rx=\"4\"/>\n";
    }

    constexpr void text(std::string_view style, Index x, Index y, std::string_view words) {
        out_ << "<text ";
        if (!style.empty()) out_ << "class=\"" << style << "\" ";
        out_ << "x=\"" << x << "\" y=\"" << y << "\">" << escape_xml(words) << "</text>\n";
    }

    static constexpr Index height_of(const String& words, Index width) {
        Index height = 0;
        wrap(words.view(), width / letter, [&](std::string_view /*line*/) { height += line; });
        return height;
    }

    constexpr void paragraph(Index x, Index top, Index width, const String& words) {
        wrap(words.view(), width / letter,
             [&](std::string_view part) { text("", x, (top += line) - 4, part); });
    }

    constexpr void mark(Mark kind, Index x, Index y) {
        if (kind == Mark::falling) {
            out_ << R"(<path class="falling" d="M)" << x - 5 << ' ' << y - 5
                 << "l10 10m0 -10l-10 10\"/>\n";
        } else {
            out_ << "<circle class=\"" << (kind == Mark::gone ? "gone" : "remaining") << "\" cx=\""
                 << x << "\" cy=\"" << y << "\" r=\"" << (kind == Mark::gone ? 2 : 6) << "\"/>\n";
        }
    }

private:
    String& out_;
};

/// The sizes that all panels share.
struct Panels {
    static constexpr Index row = 24;
    static constexpr Index gap = 28;

    Index labels = 0;  // the width of the row labels
    Index square = 0;
    Index width = 0;
    Index caption = 0;
    Index height = 0;
    Index across = 1;

    [[nodiscard]] constexpr Index full_width() const {
        return across * (width + gap) - gap > 420 ? across * (width + gap) - gap : 420;
    }
    [[nodiscard]] constexpr Index top_of(Index moment) const {
        return Canvas::margin + moment / across * (height + gap);
    }
};

class Picture {
public:
    constexpr Picture(const Findings& found, const Grid& grid)
        : found_{found}, words_{found.words}, grid_{grid}, sentences_{found} {}

    [[nodiscard]] constexpr Panels measure() const {
        const auto at_least = [](Index& size, Index least) { size = size < least ? least : size; };
        Panels panels{grid_.rows.widest * Canvas::letter + 8,
                      grid_.columns.widest * Canvas::letter + 4};
        at_least(panels.square, 28);
        if (grid_.rows.size > 0)
            for (const Square& square : grid_.squares(found_, 0))
                at_least(panels.square, square.total() > 3 ? 96 : square.total() * 14 + 10);
        panels.width = panels.labels + grid_.across() * panels.square;
        at_least(panels.width, 224);
        for (Index moment = 0; moment <= found_.last_moment(); ++moment)
            at_least(panels.caption, Canvas::height_of(caption(moment), panels.width));
        panels.height = panels.caption + (grid_.rows.size + 2) * Panels::row + 8;
        while (panels.across <= found_.last_moment() && (panels.across + 1) * panels.width < 1100)
            ++panels.across;
        return panels;
    }

    constexpr void open(String& out, const Panels& panels, const String& ending) const {
        const Index footer = Canvas::height_of(ending, panels.full_width()) + Panels::row;
        Canvas{out}.open(panels.full_width() + 2 * Canvas::margin,
                         footer_top(panels) + footer + Canvas::margin, ending);
    }

    constexpr void panel(String& out, const Panels& panels, Index moment) const {
        Canvas canvas{out};
        const Index x = Canvas::margin + moment % panels.across * (panels.width + Panels::gap);
        const Index top = panels.top_of(moment);
        const Index y = top + panels.caption + 8;
        canvas.paragraph(x, top, panels.width, caption(moment));
        if (grid_.rows.size > 0) {
            draw_grid(canvas, panels, moment, x + panels.labels, y);
        } else {
            const auto left = 1ULL * found_.shown(moment).size() * panels.width;
            canvas.box("square", x, y, panels.width, 18);
            canvas.box("remaining", x, y,
                       static_cast<Index>((left + found_.table_size() - 1) / found_.table_size()),
                       18);
        }
        canvas.text("bold", x, top + panels.height - 4, sentences_.count(moment).view());
    }

    constexpr void close(String& out, const Panels& panels, const String& ending) const {
        Canvas canvas{out};
        const Index y = footer_top(panels);
        const char* const legend[] = {"remains", "falls now", "fell earlier"};
        for (Index i = 0; i < 3 && grid_.rows.size > 0; ++i) {
            canvas.mark(static_cast<Canvas::Mark>(i), Canvas::margin + 6 + i * 100, y + 6);
            canvas.text("", Canvas::margin + 18 + i * 100, y + 11, legend[i]);
        }
        canvas.paragraph(Canvas::margin, y + Panels::row, panels.full_width(), ending);
        canvas.close();
    }

private:
    [[nodiscard]] constexpr String caption(Index moment) const {
        if (moment == 0) return sentences_.opening();
        return headline(found_, moment);
    }

    [[nodiscard]] constexpr Index footer_top(const Panels& panels) const {
        return panels.top_of(found_.last_moment()) + panels.height + Canvas::margin;
    }

    constexpr void draw_grid(Canvas& canvas, const Panels& panels, Index moment, Index left,
                             Index top) const {
        const List<Square> squares = grid_.squares(found_, moment);
        const auto middle = [&](Index column) {
            return left + column * panels.square + panels.square / 2;
        };
        for (Index column = 0; column < grid_.columns.size; ++column)
            canvas.text("middle", middle(column), top + 16,
                        grid_.columns.label(words_, column).view());
        for (Index row = 0; row < grid_.rows.size; ++row) {
            const Index y = top + (row + 1) * Panels::row;
            canvas.text("end", left - 6, y + 16, grid_.rows.label(words_, row).view());
            canvas.box("square", left, y + 1, grid_.across() * panels.square, Panels::row - 2);
            for (Index column = 0; column < grid_.across(); ++column)
                if (const Square& square = squares[row * grid_.across() + column];
                    square.total() > 0)
                    draw_square(canvas, square, middle(column), y + Panels::row / 2);
        }
    }

    /// A mark for each world or, when there are many, one of each kind with a count.
    static constexpr void draw_square(Canvas& canvas, const Square& square, Index x, Index y) {
        const Index counts[] = {square.remaining, square.falling, square.gone};
        const bool many = square.total() > 3;
        x -= many ? 38 : (square.total() - 1) * 7;
        for (Index kind = 0; kind < 3; ++kind) {
            for (Index i = 0; i < counts[kind] && (i == 0 || !many); ++i) {
                canvas.mark(static_cast<Canvas::Mark>(kind), x, y);
                if (many) canvas.text("", x + 8, y + 5, String::of(counts[kind]).view());
                x += many ? 31 : 14;
            }
        }
    }

    const Findings& found_;
    const Words& words_;
    const Grid& grid_;
    Sentences sentences_;
};

}  // namespace cheryl::detail::render
