// The worked solution in any format, in sections. The compiler writes each in a constant evaluation
// of its own, so a section depends on nothing but the record and the layout.
#pragma once

#include <cheryl/argument/sections.hpp>
#include <cheryl/render/grid_writer.hpp>
#include <cheryl/render/picture.hpp>
#include <cheryl/render/picture/dot.hpp>

namespace cheryl::detail::render {

struct Layout {
    Format format;
    Grid grid;
    Sketch sketch{};
    argument::Outline outline{};

    [[nodiscard]] constexpr Index sections() const {
        if (format == Format::dot) return 1;
        if (format == Format::svg) return sketch.panels + 2;  // with its top and its foot
        return outline.sections();
    }
};

/// `most_mapped` is how many worlds a map may have.
constexpr Layout lay_out(const Record& record, Format format, Index most_mapped) {
    Layout layout{format, grid_for(record)};
    if (format == Format::svg)
        layout.sketch = sketch_for(record, layout.grid, most_mapped);
    else if (format != Format::dot)
        layout.outline = argument::Outline{record};
    return layout;
}

constexpr String prose_section(const Record& record, const Layout& layout, Index number) {
    GridWriter writer{record, layout.format, layout.grid, layout.outline.passages.size};
    if (number == 0 && !record.script.title.empty())
        writer.page().title(String::of(record.script.words(record.script.title)));
    argument::tell_section(record, layout.outline, number, writer);
    if (number > 0 && number == layout.outline.passages.size) writer.sum_up();
    if (number + 1 == layout.sections()) return finished(writer.take_text());
    return writer.take_text();
}

/// What stands in for a section of prose that the compiler cannot afford.
constexpr String brief_section(const Record& record, const Layout& layout, Index number) {
    Writer writer{record, layout.format};
    argument::tell_section_briefly(record, layout.outline, number, writer);
    if (number + 1 == layout.sections()) return finished(writer.take_text());
    return writer.take_text();
}

constexpr String section(const Record& record, const Layout& layout, Index number) {
    String out;
    if (layout.format == Format::dot)
        write_dot(out, record);
    else if (layout.format == Format::svg)
        Picture{record, layout.grid, layout.sketch}.section(out, number);
    else
        out = prose_section(record, layout, number);
    return out;
}

inline constexpr Index most_mapped_at_run_time = 50'000;

/// All the sections at once, for run time.
constexpr String all_sections(const Record& record, const Layout& layout) {
    String out;
    for (Index i = 0; i < layout.sections(); ++i) out << section(record, layout, i);
    return out;
}

constexpr String worked_solution(const Record& record, Format format) {
    return all_sections(record, lay_out(record, format, most_mapped_at_run_time));
}

/// How things stand after one step: its picture as SVG, or its argument in words.
constexpr String one_step(const Record& record, Index moment, Format format) {
    if (format == Format::svg) {
        const Grid grid = grid_for(record);
        return all_sections(
            record, {format, grid, sketch_for(record, grid, most_mapped_at_run_time, moment)});
    }
    Writer writer{record, format == Format::dot ? Format::text : format};
    argument::tell_step(record, moment, writer);
    return finished(writer.take_text());
}

}  // namespace cheryl::detail::render
