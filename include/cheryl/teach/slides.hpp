// The words and the pictures of slides.
#pragma once

#include <cheryl/render/worked_solution.hpp>

namespace cheryl::detail::teach {

/// Markdown for a reader who has the puzzle at hand, and a picture in place of each grid.
class SlideWriter final : public render::Writer {
public:
    explicit SlideWriter(const logic::Record& record)
        : Writer{record, Format::markdown}, terms_{record} {}

    using Writer::hear;

    void hear(const argument::Start& it) override {
        page().heading(render::headline(terms_.script, argument::Step{}));
        page().paragraph(String::of(sentence(terms_, it), ' ', cast(terms_)));
    }

private:
    render::Terms terms_;
};

inline String words_of_step(const logic::Record& record, Index moment) {
    SlideWriter writer{record};
    if (moment > 0) writer.hear(argument::step_at(record, moment));
    argument::tell_step(record, moment, writer);
    return writer.take_text();
}

inline String words_of_section(const logic::Record& record, const argument::Outline& outline,
                               Index section) {
    SlideWriter writer{record};
    if (section + 1 == outline.sections()) writer.page().heading(String::of("Conclusion"));
    argument::tell_section(record, outline, section, writer);
    return writer.take_text();
}

/// The moment to draw after a section, or `absent`. A map shows every step, so it comes once.
inline Index moment_to_draw(const logic::Record& record, const argument::Outline& outline,
                            Index section, bool is_map) {
    // The first section is the start, and then each passage has one. The rest have no picture.
    if (section > outline.passages.size) return absent;
    const Range moments = section == 0 ? Range{0, 1} : outline.passages.items[section - 1].moments;
    const Index last = moments.end - 1;
    if (is_map) return section == outline.passages.size ? last : absent;
    for (Index moment = moments.begin; moment <= last; ++moment)
        if (record.changes(moment)) return last;
    return absent;
}

inline bool is_drawn_as_map(const logic::Record& record) {
    const render::Sketch sketch{record, render::grid_for(record), render::most_mapped_at_run_time};
    return sketch.kind == render::Sketch::Kind::map;
}

}  // namespace cheryl::detail::teach
