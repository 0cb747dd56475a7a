// A liar's speech as its cases: each in words, over the worlds that it is about.
#pragma once

#include <cheryl/argument/speeches.hpp>
#include <cheryl/render/picture/shelf.hpp>
#include <cheryl/render/sentences/speeches.hpp>

#include <cstdint>

namespace cheryl::detail::render {

class Cases {
public:
    /// It has no height unless the moment is one such speech. If a case has many worlds, or long
    /// names, or if it `is_brief`, each has a bar in their place.
    constexpr Cases(const Record& record, Index moment, bool is_brief)
        : record_{record}, moment_{moment} {
        if (moment == 0 || record.script.habits.empty() || record.steps_at(moment).size() != 1)
            return;
        argument::Budget budget;
        const List<Speech> speeches = argument::CaseFinder{record, moment, budget}.find();
        if (speeches.empty()) return;
        const Terms terms{record};
        for (const Speech::Branch& it : speeches[0].branches) {
            items_.push({fitted(sentence(terms, speeches[0], it).view(), 3 * width), it.worlds,
                         it.kept.count});
            has_bars_ = has_bars_ || is_brief || !it.worlds.is_whole() ||
                        shelf(items_.back()).height() > tallest_shelf;
        }
        upshot_ = fitted(sentence(terms, speeches[0]).view(), 2 * width);
        height_ = Canvas::height_of(upshot_, width);
        for (const Item& it : items_)
            height_ += Canvas::height_of(it.words, width) +
                       (has_bars_ ? bar_height : headroom + shelf(it).height());
    }

    [[nodiscard]] constexpr Index height() const { return height_; }
    [[nodiscard]] constexpr bool has_bars() const { return has_bars_; }

    constexpr void draw(Canvas& canvas, Point at) const {
        for (const Item& it : items_) {
            at.y += canvas.paragraph(at.x + indent, at.y, width, it.words, "note");
            if (has_bars_) {
                draw_bar(canvas, it, {at.x + indent, at.y + 4});
                at.y += bar_height;
                continue;
            }
            const Shelf worlds = shelf(it);
            worlds.draw(canvas, moment_, {at.x + indent - Shelf::gap, at.y + headroom});
            at.y += headroom + worlds.height();
        }
        canvas.paragraph(at.x, at.y, width, upshot_);
    }

private:
    static constexpr Index indent = 16;
    static constexpr Index width = Canvas::widest - indent;
    static constexpr Index bar_height = 30;
    static constexpr Index headroom = 8;  // for a star
    static constexpr Index tallest_shelf = 100;

    struct Item {
        String words{};
        Some worlds{};
        Index kept = 0;
    };

    [[nodiscard]] constexpr Shelf shelf(const Item& it) const {
        const Worlds worlds{it.worlds.first};
        return {record_, worlds, chip_width(record_, worlds, moment_), width};
    }

    /// What is kept and what falls, each with its count. All the bars of a step have one scale.
    constexpr void draw_bar(Canvas& canvas, const Item& it, Point at) const {
        constexpr Index least = 72;
        const std::uint64_t shared = width - 2 * least;
        const bool has_aside = count_of(record_, Fate::set_aside, moment_) > 0;
        const Fate kept = has_aside ? Fate::remaining : fate_of_the_rest(record_, moment_);
        for (const Fate fate : {kept, Fate::falling}) {
            const Index count = fate == Fate::falling ? it.worlds.count - it.kept : it.kept;
            if (count == 0) continue;
            const Index length =
                least + static_cast<Index>(count * shared / at_stake(record_, moment_).size());
            const Box box{at.x, at.y, length - 4, 20};
            draw_box(canvas, fate, box, {box.x + 14, box.centre().y});
            canvas.text("middle", box.centre(), String::of(count));
            at.x += length;
        }
    }

    const Record& record_;
    Index moment_;
    List<Item> items_;
    String upshot_;
    Index height_ = 0;
    bool has_bars_ = false;
};

}  // namespace cheryl::detail::render
