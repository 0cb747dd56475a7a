// A picture of words alone.
#pragma once

#include <cheryl/render/picture/canvas.hpp>
#include <cheryl/render/picture/dot.hpp>

namespace cheryl::detail::render {

constexpr String run_together(const List<String>& paragraphs) {
    String text;
    for (const String& paragraph : paragraphs) text << (text.empty() ? "" : " ") << paragraph;
    return text;
}

/// As many of the paragraphs as a picture has room for.
constexpr String svg_notice(const List<String>& paragraphs) {
    constexpr Index width = 640;
    constexpr Index gap = 8;
    constexpr Index lowest = Canvas::tallest - 2 * Canvas::margin - Canvas::line;
    // An SVG opens with its height, so the body is drawn first.
    String body;
    Canvas canvas{body};
    Index y = Canvas::margin;
    for (const String& paragraph : paragraphs) {
        if (y + Canvas::height_of(paragraph, width) > lowest) {
            y += canvas.paragraph(Canvas::margin, y, width, String::of("The rest is left out."));
            break;
        }
        y += canvas.paragraph(Canvas::margin, y, width, paragraph) + gap;
    }
    String out;
    Canvas whole{out};
    whole.open(width + 2 * Canvas::margin, y + gap, run_together(paragraphs));
    out << body;
    whole.close();
    return out;
}

/// As SVG, or for Graphviz.
constexpr String notice(const List<String>& paragraphs, Format format) {
    if (format == Format::svg) return svg_notice(paragraphs);
    return String::of("graph {\n  label=", dot_string(run_together(paragraphs)), ";\n}\n");
}

}  // namespace cheryl::detail::render
