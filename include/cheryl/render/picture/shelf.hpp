// Worlds by name, in rows across the page: loose, or framed in the groups that an agent sees.
#pragma once

#include <cheryl/render/picture/marks.hpp>
#include <cheryl/render/picture/sorting.hpp>

namespace cheryl::detail::render {

class Shelf {
public:
    static constexpr Index gap = 6;

    /// Loose, in the room given.
    constexpr Shelf(const Record& record, Worlds worlds, Index chip, Index room)
        : record_{record}, sorting_{worlds, nullptr}, chip_{smaller(chip, room - 3 * gap)} {
        arrange(room, 0);
    }

    /// As some agents, who all see alike, sort some worlds at a moment, which `when` words.
    constexpr Shelf(const Record& record, const List<Index>& agents, Worlds worlds, Index viewed,
                    const String& when, Index chip)
        : record_{record},
          agents_{agents},
          when_{when},
          clues_{sorting_clues(record, agents[0], viewed)},
          sorting_{worlds, record.cells_of(agents[0], viewed)},
          chip_{smaller(chip, Canvas::widest - 3 * gap)} {
        sorting_.order_by(record.words, clues_);
        // To measure every label would cost the compiler too much, so one stands for all.
        const Index sample = pixels_of(label(sorting_.worlds.back()).view());
        labelled_ = sample > 0 && sample <= larger(chip_, widest_label);
        constexpr Index slack = 16;  // for a label that is longer than the sample
        const Index label_room = smaller(sample + slack, larger(chip_, widest_label + slack));
        arrange(Canvas::widest, labelled_ ? label_room : 0);
    }

    /// The groups that fall whole, each under its agent's name.
    constexpr Shelf(const Record& record, const Downfall& downfall, Index chip)
        : record_{record},
          owners_{downfall.owners},
          sorting_{downfall.sorting},
          chip_{smaller(chip, Canvas::widest - 3 * gap)},
          labelled_{true} {
        Index longest = 0;
        for (const Index agent : owners_) raise_to(longest, pixels_of(record.script.name(agent)));
        arrange(Canvas::widest, smaller(longest, widest_label));
    }

    [[nodiscard]] constexpr Index height() const { return height_; }
    [[nodiscard]] constexpr Index frames() const { return frames_.size(); }

    constexpr void draw(Canvas& canvas, Index moment, Point at) const {
        if (!agents_.empty())
            canvas.text("note", {at.x, at.y + 10}, fitted(heading().view(), Canvas::widest));
        for (Index i = 0; i < frames_.size(); ++i) {
            const Box frame = frames_[i].moved(at);
            const Range group = sorting_.groups[i];
            if (!owners_.empty()) canvas.begin_group("agent", title(i));
            if (!agents_.empty() || !owners_.empty()) canvas.box("frame", frame);
            if (labelled_)
                canvas.text("", {frame.x + gap, frame.y + 11},
                            fitted(title(i).view(), frame.width - 12));
            for (Index j = 0; j < group.size(); ++j)
                draw_world(
                    canvas, record_, sorting_.worlds[group.begin + j], moment,
                    {frame.x + gap + j % across_ * (chip_ + gap),
                     frame.y + lid() + j / across_ * (chip_height + gap), chip_, chip_height});
            if (!owners_.empty()) canvas.end_group();
        }
    }

private:
    static constexpr Index widest_label = 160;

    /// The height in a frame above its first world.
    [[nodiscard]] constexpr Index lid() const { return labelled_ ? 22 : gap; }

    /// The frames go in rows, in the order of reading.
    constexpr void arrange(Index room, Index least_width) {
        across_ = (room - gap) / (chip_ + gap);
        height_ = agents_.empty() ? 0 : Canvas::line + (labelled_ ? 4 : 10);
        Point next{0, height_};
        for (const Range group : sorting_.groups) {
            const Index columns = smaller(group.size(), across_);
            const Index rows = (group.size() + across_ - 1) / across_;
            const Index width = larger(gap + columns * (chip_ + gap), least_width + 2 * gap);
            const Index height = lid() + rows * (chip_height + gap);
            if (next.x + width > room) next = {0, height_};
            frames_.push({next.x, next.y, width, height});
            raise_to(height_, next.y + height + gap);
            next.x += width + gap;
        }
    }

    [[nodiscard]] constexpr String title(Index frame) const {
        if (!owners_.empty()) return String::of(record_.script.name(owners_[frame]));
        return label(sorting_.worlds[sorting_.groups[frame].begin]);
    }

    [[nodiscard]] constexpr String label(Index world) const {
        String text;
        for (const Index clue : clues_)
            text << (text.empty() ? "" : ", ") << record_.words.value(clue, world);
        return text;
    }

    /// "For Albert before this step, by the month:"
    [[nodiscard]] constexpr String heading() const {
        String names;
        for (Index i = 0; i < agents_.size(); ++i)
            names << separator(i, agents_.size()) << record_.script.name(agents_[i]);
        String text = String::of("For ", fitted(names.view(), 300), when_);
        for (Index i = 0; i < clues_.size(); ++i)
            text << (i == 0 ? ", by " : separator(i, clues_.size()))
                 << clue_in_words(record_.script, clues_[i]);
        return String::of(text, ':');
    }

    const Record& record_;
    List<Index> agents_;
    String when_;
    List<Index> owners_;  // of each frame, where they differ
    List<Index> clues_;
    Sorting sorting_;
    Index chip_;
    bool labelled_ = false;
    Index across_ = 1;
    List<Box> frames_;
    Index height_ = 0;
};

}  // namespace cheryl::detail::render
