// A crowd as a line: how many members have one of the values.
#pragma once

#include <cheryl/render/picture/key.hpp>
#include <cheryl/render/picture/scale.hpp>

namespace cheryl::detail::render {

struct NumberLine {
    static constexpr Index height = 76;
    static constexpr Index most_steps = 8;

    Scale scale{};         // it has no span if there is no line
    bool decides = false;  // whether the count alone tells which tallies are open at the end

    constexpr NumberLine() = default;

    /// It counts the value that says most of what is open at the end. Among equals, it is one whose
    /// low counts fall first, as an induction goes upward.
    constexpr NumberLine(const Record& record, Index most_mapped) {
        const Worlds all = record.shown(0);
        const Index fields = record.words.field_count();
        if (!record.script.is_crowd() || all.empty() || all.size() > 2 * most_mapped / fields)
            return;
        const Worlds open = record.open(record.last_moment());
        const Index first_fallen = first_to_fall(record);
        Index fewest = absent;
        Index lowest = absent;
        for (Index field = 0; field < fields; ++field) {
            const Scale counts{record, field, 2 * most_mapped};
            if (counts.span == 0) continue;
            const Index alike = tallies_that_count_like(record, counts, open);
            const Index start = counts.place_of(record.words, first_fallen);
            if (alike > fewest || (alike == fewest && start > lowest)) continue;
            scale = counts;
            fewest = alike;
            lowest = start;
        }
        decides = fewest == open.size();
    }

    [[nodiscard]] constexpr bool exists() const { return scale.span > 0; }

    constexpr void draw(Canvas& canvas, const Record& record, Index moment, Point at) const {
        const String name = fitted(record.words.field_name(scale.field).view(), 120);
        const Index indent = pixels_of(name.view()) + 24;
        const Box track{at.x + indent, at.y + 34, Canvas::widest - indent - 24, 20};
        canvas.text("", {at.x, track.centre().y}, name);
        canvas.box("square", track, click_data(record.words, scale, {}));
        scale.draw_under(canvas, track);

        const bool singly = scale.ticks_under(track).size() == scale.span;
        const List<Run> runs = runs_at(record, moment, singly);
        for (const bool on_top : {false, true}) {  // a short run's mark overlaps its neighbours
            for (const Run& run : runs) {
                const Box box = box_of(run, track);
                const Index y = run.fate == Fate::survivor ? box.y - 4 : box.centre().y;
                if (has_badge(run.fate) == on_top)
                    draw_box(canvas, run.fate, box, {box.centre().x, y});
            }
        }
        if (!singly) label_runs(canvas, runs, track);
    }

    constexpr void explain(Key& key, const Words& words) const {
        if (words.field_count() > 2)
            key.remark(String::of("A place on the line stands for every tally with that many ",
                                  clipped(words.field_name(scale.field), 40),
                                  ", and falls with the last of them."));
    }

private:
    /// Neighbouring counts with one fate.
    struct Run {
        Fate fate = Fate::gone;
        Range places{};
    };

    static constexpr Index first_to_fall(const Record& record) {
        for (Index moment = 1; moment <= record.last_moment(); ++moment)
            if (count_of(record, Fate::falling, moment) > 0)
                return record.open(0).without(record.open(moment), 1)[0];
        return record.open(0)[0];
    }

    /// How many tallies have the same count as one of `some`.
    static constexpr Index tallies_that_count_like(const Record& record, const Scale& counts,
                                                   Worlds some) {
        List<bool> taken(counts.span);
        for (const Index world : some) taken[counts.place_of(record.words, world)] = true;
        Index alike = 0;
        for (const Index world : record.shown(0))
            if (taken[counts.place_of(record.words, world)]) ++alike;
        return alike;
    }

    /// A count has the best fate of any tally with it. `singly` gives each count a run to itself.
    [[nodiscard]] constexpr List<Run> runs_at(const Record& record, Index moment,
                                              bool singly) const {
        List<Run> places(scale.span);
        const auto give = [&](Fate fate, Worlds worlds) {
            if (count_of(record, fate, moment) == 0) return;
            for (const Index world : worlds) {
                const Index place = scale.place_of(record.words, world);
                places[place] = {fate, {place, place + 1}};
            }
        };
        give(Fate::gone, record.open(0));
        give(Fate::falling, at_stake(record, moment));
        give(Fate::set_aside, record.open(moment));
        give(fate_of_the_rest(record, moment), record.shown(moment));
        List<Run> runs;
        for (const Run& next : places) {
            if (next.places.empty()) continue;  // no tally has this count
            if (!singly && !runs.empty() && runs.back().fate == next.fate &&
                runs.back().places.end == next.places.begin)
                ++runs[runs.size() - 1].places.end;
            else
                runs.push(next);
        }
        return runs;
    }

    [[nodiscard]] constexpr Box box_of(const Run& run, Box track) const {
        const Index left = scale.offset_of(run.places.begin, track.width);
        const Index right = scale.offset_of(run.places.end, track.width);
        return {track.x + left + 1, track.y, larger(right - left, 4) - 2, track.height};
    }

    /// Writes the counts over what falls or survives, where there is room.
    constexpr void label_runs(Canvas& canvas, const List<Run>& runs, Box track) const {
        Index taken = Canvas::margin;
        for (const Run& run : runs) {
            if (!has_badge(run.fate)) continue;
            String text = scale.label(run.places.begin);
            if (run.places.size() > 1) text << " to " << scale.label(run.places.end - 1);
            const Index reach = pixels_of(text.view()) * 3 / 5 + 3;  // half its width in bold
            const Index over = box_of(run, track).centre().x;
            const Index x = larger(over, taken + reach);
            if (x > over + 30 || x + reach > Canvas::margin + Canvas::widest) continue;
            canvas.text(run.fate == Fate::survivor ? "middle bold" : "middle", {x, track.y - 25},
                        text);
            taken = x + reach;
        }
    }
};

}  // namespace cheryl::detail::render
