// The layout of a picture: its kind, and where its panels stand.
#pragma once

#include <cheryl/render/picture/graph.hpp>
#include <cheryl/render/picture/groups.hpp>
#include <cheryl/render/picture/line.hpp>
#include <cheryl/render/picture/map.hpp>
#include <cheryl/render/picture/squares.hpp>

namespace cheryl::detail::render {

/// A map has one panel, for all steps. The rest have one for each step that changes something.
struct Sketch {
    enum class Kind { map, line, grid, graph, groups };

    static constexpr Index most_panels = 16;
    static constexpr Index gap = 20;

    /// A caption, a drawing and a count, one under the other.
    struct Panel {
        Index moment = 0;
        Index drawing_height = 0;
        bool has_bar = false;
        bool has_frames = false;
        bool has_downfall = false;
        bool lists_the_rest = true;  // and not only what falls
        bool is_brief = false;
        bool has_case_bar = false;
        Point corner{};
        Index caption_height = 0;  // the same along a row
    };

    Kind kind = Kind::groups;
    Map map{};
    NumberLine line{};
    Squares squares{};
    Graph graph{};
    Groups groups{};

    bool is_of_all_steps = true;  // the picture of one step has no opening, captions or ending
    Panel panel[most_panels]{};
    Index panels = 0;
    Index panel_width = Canvas::widest;
    Index width = 0;  // inside the margins
    Index panels_top = 0;
    Index checks_top = 0;
    Index checks_room = 0;
    Index height = 0;  // without the tree
    bool has_tree = false;

    constexpr Sketch() = default;

    /// Chooses the first kind that suits the puzzle.
    constexpr Sketch(const Record& record, const Grid& grid, Index most_mapped)
        : line{record, most_mapped} {
        if (try_map(record, most_mapped))
            choose(Kind::map, map.width);
        else if (line.exists())
            choose(Kind::line, Canvas::widest);
        else if (try_squares(record, grid))
            choose(Kind::grid, squares.width);
        else if (try_graph(record))
            choose(Kind::graph, graph.width);
        else
            groups = {record, most_mapped};
    }

    /// A panel that has yet to be placed.
    [[nodiscard]] constexpr Panel panel_for(const Record& record, Index moment,
                                            bool is_brief = false) const {
        switch (kind) {
            case Kind::map: return {moment, map.height};
            case Kind::line: return {moment, NumberLine::height};
            case Kind::grid: return {moment, squares.height};
            case Kind::graph: return {moment, graph.extent_at(record, moment).size()};
            case Kind::groups: break;
        }
        const Groups::Plan plan = groups.plan(record, moment, is_brief);
        return {.moment = moment,
                .drawing_height = plan.height,
                .has_bar = plan.has_bar,
                .has_frames = plan.views > 0,
                .has_downfall = plan.has_downfall,
                .lists_the_rest = !plan.has_downfall || !plan.loose.empty(),
                .is_brief = is_brief,
                .has_case_bar = plan.has_case_bar};
    }

    [[nodiscard]] constexpr Index last_drawn() const { return panel[panels - 1].moment; }

private:
    constexpr void choose(Kind chosen, Index drawing_width) {
        constexpr Index narrowest = 200;
        kind = chosen;
        panel_width = larger(drawing_width, narrowest);
    }

    constexpr bool try_map(const Record& record, Index most_mapped) {
        constexpr Index few_worlds = 60;
        constexpr Index small_cell = 16;
        if (line.decides) return false;
        map = {record, most_mapped};
        // A few worlds that lie far apart are lost on a map.
        const bool is_sparse =
            shows_all(record) && record.shown(0).size() <= few_worlds && map.cell < small_cell;
        return map.exists() && !is_sparse;
    }

    constexpr bool try_squares(const Record& record, const Grid& grid) {
        if (!grid.exists()) return false;
        squares = {record, grid};
        return squares.width <= Canvas::widest;
    }

    constexpr bool try_graph(const Record& record) {
        graph = Graph{record};
        return graph.exists();
    }
};

}  // namespace cheryl::detail::render
