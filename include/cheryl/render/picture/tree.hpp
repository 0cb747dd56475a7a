// A survivor's trail as a tree: its look-alikes that fell, with theirs under them in turn. It shows
// the argument where the worlds are too many to name, or endless.
#pragma once

#include <cheryl/argument/trail.hpp>
#include <cheryl/render/captions.hpp>
#include <cheryl/render/picture/key.hpp>
#include <cheryl/render/picture/views.hpp>
#include <cheryl/render/statement.hpp>

namespace cheryl::detail::render {

class Tree {
public:
    static constexpr Index most_rivals = 14;
    static constexpr Index longest_step = 50;  // from one world down to the next
    static constexpr Index surround = 200;     // the heading, the survivor and the key

    /// Of the first survivor, within a size. It has no height if it has no room, or nothing to
    /// show.
    constexpr Tree(const Record& record, Index width, Index tallest)
        : record_{record}, width_{width} {
        if (tallest < surround + longest_step) return;
        const Index root = record.survivors()[0];
        const Index most = smaller((tallest - surround) / longest_step, most_rivals);
        rivals_ = argument::trail_of(record, root, most + 1);
        is_cut_ = rivals_.size() > most;
        if (is_cut_) rivals_.shrink_to(most);
        List<Index> worlds;
        worlds.push(root);
        for (const argument::Rival& rival : rivals_) worlds.push(rival.world);
        chip_ = smaller(larger(chip_width(record, Worlds{worlds}),
                               chip_width(record, Worlds{worlds}, record.last_moment())),
                        width / 2);
        nodes_.push({absent, {}, {Canvas::margin, 56, chip_, chip_height}});
        place_under(root, nodes_[0].box);
        const Index placed = nodes_.size() - 1;  // a branch may have found no room
        if (placed < rivals_.size()) is_cut_ = true;
    }

    [[nodiscard]] constexpr Index height() const {
        if (nodes_.size() < 2) return 0;
        const Index key_entries = is_cut_ ? 4 : 3;
        return key_top() + key_entries * Key::pitch + 16;
    }

    constexpr void draw(Canvas& canvas, Index top) const {
        if (height() == 0) return;
        const Index root = record_.survivors()[0];
        const String name = fitted(named(record_.words, root).view(), 240);
        canvas.begin_group("part", String::of("trail"));
        canvas.segment("rule", {Canvas::margin, top - 6}, {Canvas::margin + width_, top - 6});
        canvas.text("bold", {Canvas::margin, top + 9}, String::of("Why ", name, " stands"));
        canvas.text("", {Canvas::margin, top + 29},
                    String::of("Some of its look-alikes, and theirs. Read upward: each fall tells "
                               "someone more."));
        draw_world(canvas, record_, root, record_.last_moment(), nodes_[0].box.moved({0, top}));
        for (Index i = 1; i < nodes_.size(); ++i) draw_rival(canvas, nodes_[i], top);
        canvas.end_group();
        explain(canvas, top + key_top());
    }

private:
    struct Node {
        Index rival = absent;
        Box parent{};
        Box box{};
    };

    static constexpr Index widest_name = 110;  // of an agent, beside a line
    static constexpr Index stem = 16;          // from a box's left edge to the line that leaves it

    [[nodiscard]] constexpr Index key_top() const { return nodes_.back().box.y + chip_height + 16; }

    [[nodiscard]] constexpr String who(const argument::Rival& rival) const {
        return agent_or_group(record_.script, rival.agent, widest_name);
    }

    /// An only child goes straight down, so that a long chain needs no width. Others branch off.
    constexpr void place_under(Index world, Box parent) {
        List<Index> children;
        Index label = 0;
        for (Index i = 0; i < rivals_.size(); ++i) {
            if (rivals_[i].taken_for != world) continue;
            children.push(i);
            raise_to(label, pixels_of(who(rivals_[i]).view()));
        }
        const bool only = children.size() == 1;
        const Index x = only ? parent.x : parent.x + stem + label + 16;
        const Index needed = larger(chip_ + 130, 350);  // for a chip and the words beside it
        if (x + needed > Canvas::margin + width_) return;
        for (const Index child : children) {
            const Box box{x, nodes_.back().box.y + (only ? longest_step : 36), chip_, chip_height};
            nodes_.push({child, parent, box});
            place_under(rivals_[child].world, box);
        }
    }

    constexpr void draw_rival(Canvas& canvas, const Node& node, Index top) const {
        const argument::Rival& rival = rivals_[node.rival];
        const Box box = node.box.moved({0, top});
        const Point from{node.parent.x + stem, top + node.parent.y + chip_height};
        const Index level = box.centre().y;
        if (box.x == node.parent.x) {
            canvas.segment("link", from, {from.x, box.y});
            canvas.text("", {from.x + 8, box.y - 15},
                        String::of(who(rival), " could not tell these apart"));
        } else {
            canvas.path("link", from, String::of('V', level, 'H', box.x).view());
            canvas.text("", {from.x + 8, level - 10}, who(rival));
        }
        draw_chip(canvas, record_.words, rival.world, Fate::falling, box,
                  named(record_.words, rival.world));
        const Index x = box.x + box.width + 14;
        const String step = String::of("falls at step ", headline(record_, rival.moment));
        canvas.text("", {x, level}, fitted(step.view(), Canvas::margin + width_ - x));
    }

    constexpr void explain(Canvas& canvas, Index top) const {
        Key key{canvas, top, width_};
        canvas.begin_group("part", String::of("key"));
        if (is_cut_) key.remark(String::of("The trail goes on, and the rest is left out."));
        key.box(Fate::survivor);
        key.box(Fate::falling);
        key.link();
        canvas.end_group();
    }

    const Record& record_;
    Index width_;
    List<argument::Rival> rivals_;
    bool is_cut_ = false;
    Index chip_ = 0;
    List<Node> nodes_;  // from the top down
};

}  // namespace cheryl::detail::render
