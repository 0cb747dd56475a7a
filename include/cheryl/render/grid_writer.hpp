// Prose with grids of letters in it: one at each step or, where that is too long, one for them all.
#pragma once

#include <cheryl/render/picture/grid.hpp>
#include <cheryl/render/writer.hpp>

namespace cheryl::detail::render {

class GridWriter final : public Writer {
public:
    constexpr GridWriter(const Record& record, Format format, const Grid& grid, Index passages)
        : Writer{record, format},
          record_{record},
          grid_{grid},
          at_each_step_{grid.exists() && (passages + 1) * (grid.rows.size + 2) <= most_lines} {}

    using Writer::hear;

    constexpr void hear(const argument::Standing& it) override {
        if (!at_each_step_) return Writer::hear(it);
        page().table(grid_.at(record_, it.moment));
        if (it.moment == 0)
            page().paragraph(String::of(legend(), "Key: o remains, x falls now, . fell earlier",
                                        has_aside() ? ", - only the reader has ruled it out" : ""));
        if (grid_.axes_are_the_fields(record_))
            Writer::hear(argument::Standing{it.moment, {it.shown.count}, it.open});
        else
            Writer::hear(it);
    }

    /// After an aside a world can fall twice, which one number cannot show.
    constexpr void sum_up() {
        if (!grid_.exists() || at_each_step_ || has_aside()) return;
        page().leave_heading();
        page().paragraph(
            String::of(legend(), "The step at which each possibility falls (o remains):"));
        page().table(grid_.by_step(record_));
    }

private:
    static constexpr Index most_lines = 70;

    [[nodiscard]] constexpr bool has_aside() const {
        for (Index moment = 1; moment <= record_.last_moment(); ++moment)
            if (record_.open(moment).size() != record_.shown(moment).size()) return true;
        return false;
    }

    /// Months and days need no introduction.
    [[nodiscard]] constexpr String legend() const {
        String text;
        if (!record_.words.is_spelled() || !grid_.axes_are_the_fields(record_))
            text << "Columns: " << clue_in_words(record_.script, grid_.columns.clue)
                 << ". Rows: " << clue_in_words(record_.script, grid_.rows.clue) << ". ";
        if (grid_.fullest > 1) text << Grid::on_sharing << ' ';
        return text;
    }

    const Record& record_;
    const Grid& grid_;
    bool at_each_step_;
};

}  // namespace cheryl::detail::render
