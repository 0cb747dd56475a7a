// The picture that suits a puzzle, a section at a time.
#pragma once

#include <cheryl/render/picture/placing.hpp>

namespace cheryl::detail::render {

class Picture {
public:
    constexpr Picture(const Record& record, const Grid& grid, const Sketch& sketch)
        : record_{record}, grid_{grid}, sketch_{sketch}, frame_{record, sketch} {}

    /// The frame's top, then each panel, then its foot.
    constexpr void section(String& out, Index number) const {
        Canvas canvas{out};
        if (number == 0) {
            begin(canvas);
        } else if (number <= sketch_.panels) {
            panel(canvas, number - 1);
        } else {
            const Checks checks = frame_.checks();
            checks.draw(canvas, sketch_.checks_top);
            frame_.footer(canvas, sketch_.checks_top + checks.height(), checks);
            canvas.end_group();
            canvas.close();
        }
    }

private:
    /// A tree can take all the work that a compiler allows one constant, so the sketch does not
    /// know its height. It goes under a map, and pushes anything else down.
    constexpr void begin(Canvas& canvas) const {
        const Tree tree{record_, sketch_.width,
                        sketch_.has_tree ? Canvas::tallest - sketch_.height : 0};
        const bool is_tree_last = sketch_.kind == Sketch::Kind::map;
        canvas.open(sketch_.width + 2 * Canvas::margin, sketch_.height + tree.height(),
                    frame_.ending());
        canvas.paragraph(Canvas::margin, Canvas::margin, sketch_.width, frame_.opening());
        tree.draw(canvas, is_tree_last ? sketch_.height + 4 : sketch_.panels_top);
        canvas.begin_lowered(is_tree_last ? 0 : tree.height());
    }

    constexpr void panel(Canvas& canvas, Index number) const {
        const Sketch::Panel& it = sketch_.panel[number];
        const Index width = sketch_.panel_width;
        const Index x = it.corner.x;
        Index y = it.corner.y;
        canvas.begin_group("step", String::of(it.moment));
        if (sketch_.is_of_all_steps) canvas.segment("rule", {x, y - 6}, {x + width, y - 6});
        y += canvas.paragraph(x, y, width, frame_.skipped_before(number), "note");
        canvas.paragraph(x, y, width, frame_.caption(it.moment));
        y = it.corner.y + it.caption_height;
        draw(canvas, it, {x, y});
        y += it.drawing_height;
        y += canvas.paragraph(x, y + 4, room_for_bold(width), frame_.count(it.moment), "bold");
        if (frame_.names_survivors(it.moment))
            frame_.survivors().draw(canvas, it.moment, {x - Shelf::gap, y + 12});
        canvas.end_group();
    }

    constexpr void draw(Canvas& canvas, const Sketch::Panel& it, Point at) const {
        const Index moment = it.moment;
        switch (sketch_.kind) {
            case Sketch::Kind::map: return sketch_.map.draw(canvas, record_, moment, at);
            case Sketch::Kind::line: return sketch_.line.draw(canvas, record_, moment, at);
            case Sketch::Kind::grid:
                return sketch_.squares.draw(canvas, record_, grid_, moment, at);
            case Sketch::Kind::graph: return sketch_.graph.draw(canvas, record_, moment, at);
            case Sketch::Kind::groups:
                return sketch_.groups.draw(canvas, record_, moment, it.is_brief, at);
        }
    }

    const Record& record_;
    const Grid& grid_;
    const Sketch& sketch_;
    Frame frame_;
};

}  // namespace cheryl::detail::render
