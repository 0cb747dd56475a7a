// SVG elements. Sizes are in pixels.
//
// A picture has its own background, so it reads on any page, and darker colours for those who
// prefer them. Shape, pattern or a number tells marks apart; colour only adds to that.
#pragma once

#include <cheryl/render/picture/measure.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// The classes `a0` to `a5` are the lines of six agents, and `b0` to `b5` the shapes of six bands.
inline constexpr std::string_view stylesheet = R"(<style>
.page{fill:#fff;stroke:#8c959f} .square{fill:#f1f3f6} .frame{fill:#f6f8fa;stroke:#8c959f} text{fill:#1f2328}
.middle{text-anchor:middle} .end{text-anchor:end} .bold{font-weight:bold} .note{font-style:italic;fill:#57606a}
.remaining{fill:#0969da} .falling{fill:none;stroke:#cf222e;stroke-width:2.5} .gone,.gone-box,.pale{fill:#6e7781}
.aside{fill:#fff;stroke:#0969da;stroke-width:1.5} .survivor{fill:#ffc400;stroke:#1f2328;stroke-width:1.5}
.remaining-box{fill:#d5e8ff;stroke:#0969da;stroke-width:1.5} .falling-box{fill:#fff;stroke:#cf222e;stroke-dasharray:4 3}
.aside-box{fill:#fff;stroke:#0969da;stroke-width:1.5;stroke-dasharray:1.5 2.5} .survivor-box{fill:#ffe680;stroke:#1f2328;stroke-width:3} .pointer{fill:none;stroke:#1f2328} .rule{stroke:#d0d7de}
.link{fill:none;stroke:#57606a;stroke-width:2} .line{fill:none;stroke-width:2} .a0{stroke:#9a6700} .a1{stroke:#1a7f37;stroke-dasharray:9 4} .a2{stroke:#8250df;stroke-dasharray:2 3}
.a3{stroke:#1b7c83;stroke-dasharray:10 3 2 3} .a4{stroke:#bf3989;stroke-dasharray:4 7} .a5{stroke:#57606a;stroke-dasharray:10 3 2 3 2 3}
.b0{fill:#8c959f} .b1{fill:#1b7c83} .b2{fill:#bc4c00} .b3{fill:#1a7f37} .b4{fill:#8250df} .b5{fill:#cf222e}
@media (prefers-color-scheme:dark){
.page,.aside,.falling-box,.aside-box{fill:#0d1117} .square,.frame{fill:#1c2128} text{fill:#e6edf3} .note,.gone,.gone-box,.pale{fill:#9ea7b3}
.remaining{fill:#58a6ff} .remaining-box{fill:#12305c} .aside,.aside-box,.remaining-box{stroke:#58a6ff} .falling,.falling-box{stroke:#ff7b72}
.survivor-box{fill:#5c4400;stroke:#ffc400} .pointer{stroke:#e6edf3} .rule{stroke:#3d444d}
.a0{stroke:#e3b341} .a1{stroke:#56d364} .a2{stroke:#bc8cff} .a3{stroke:#39c5cf} .a4{stroke:#ff9bce} .a5,.link{stroke:#9ea7b3}
.b1{fill:#39c5cf} .b2{fill:#ffa657} .b3{fill:#56d364} .b4{fill:#bc8cff} .b5{fill:#ff7b72}}
</style>
)";

constexpr String escape_xml(std::string_view raw) {
    const String clean = printable(raw);
    String out;
    for (const char byte : clean.view()) {
        switch (byte) {
            case '&': out << "&amp;"; break;
            case '<': out << "&lt;"; break;
            case '>': out << "&gt;"; break;
            case '"': out << "&quot;"; break;
            default: out << byte;
        }
    }
    return out;
}

struct Point {
    Index x = 0;
    Index y = 0;
};

struct Box {
    Index x = 0;
    Index y = 0;
    Index width = 0;
    Index height = 0;

    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Box moved(Point by) const {
        return {x + by.x, y + by.y, width, height};
    }
};

class Canvas {
public:
    static constexpr Index line = 18;  // the height of a line of text
    static constexpr Index margin = 16;
    static constexpr Index widest = 900 - 2 * margin;  // of what is inside the margins
    static constexpr Index tallest = 2400;

    constexpr explicit Canvas(String& out) : out_{out} {}

    constexpr void open(Index width, Index height, const String& description) {
        out_ << R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width=")" << width
             << R"(" height=")" << height << R"(" viewBox="0 0 )" << width << ' ' << height
             << R"(" font-family="sans-serif" font-size=")" << font_size << "\">\n<title>"
             << escape_xml(description.view()) << "</title>\n"
             << stylesheet;
        box("page", {1, 1, width - 2, height - 2});
    }

    constexpr void close() { out_ << "</svg>\n"; }

    /// What is drawn until `end_group` has a value of `data-<name>`, for a page to find it by.
    constexpr void begin_group(std::string_view name, const String& value) {
        out_ << "<g" << data(name, value) << '>';
    }
    /// What is drawn until `end_group` is moved down by so much.
    constexpr void begin_lowered(Index by) {
        out_ << "<g transform=\"translate(0 " << by << ")\">";
    }
    constexpr void end_group() { out_ << "</g>\n"; }

    static constexpr String data(std::string_view name, const String& value) {
        return String::of(" data-", name, "=\"", escape_xml(value.view()), '"');
    }

    constexpr void box(std::string_view style, Box at, const String& attributes = {}) {
        out_ << "<rect class=\"" << style << "\" x=\"" << at.x << "\" y=\"" << at.y << "\" width=\""
             << at.width << "\" height=\"" << at.height << R"(" rx="3")" << attributes << "/>\n";
    }

    constexpr void circle(std::string_view style, Point at, Index radius) {
        out_ << "<circle class=\"" << style << "\" cx=\"" << at.x << "\" cy=\"" << at.y << "\" r=\""
             << radius << "\"/>\n";
    }

    /// `write(out)` writes the path's data in place, since it can be too long to copy.
    constexpr void long_path(std::string_view style, const auto& write) {
        out_ << "<path class=\"" << style << "\" d=\"";
        write(out_);
        out_ << "\"/>\n";
    }

    /// `moves` are relative to `from`.
    constexpr void path(std::string_view style, Point from, std::string_view moves) {
        long_path(style, [&](String& out) { out << 'M' << from.x << ' ' << from.y << moves; });
    }

    constexpr void segment(std::string_view style, Point from, Point to) {
        path(style, from, String::of('L', to.x, ' ', to.y).view());
    }

    /// `at` is level with the middle of the letters.
    constexpr void text(std::string_view style, Point at, const String& words) {
        out_ << "<text ";
        if (!style.empty()) out_ << "class=\"" << style << "\" ";
        out_ << "x=\"" << at.x << "\" y=\"" << at.y + 5 << "\">" << escape_xml(words.view())
             << "</text>\n";
    }

    static constexpr Index height_of(const String& words, Index width) {
        return words.empty() ? 0 : line * lines_of(words.view(), width).size();
    }

    /// Gives its height.
    constexpr Index paragraph(Index x, Index top, Index width, const String& words,
                              std::string_view style = "") {
        if (words.empty()) return 0;
        const List<std::string_view> lines = lines_of(words.view(), width);
        for (Index i = 0; i < lines.size(); ++i)
            text(style, {x, top + i * line + line / 2}, fitted(lines[i], width));
        return line * lines.size();
    }

private:
    String& out_;
};

}  // namespace cheryl::detail::render
