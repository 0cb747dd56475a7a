// The whole argument, in sections: the start, each passage, each scene of the story, and the end.
//
// The compiler tells each section in a constant evaluation of its own, so a section depends on
// nothing but the record and the outline.
#pragma once

#include <cheryl/argument/checks.hpp>
#include <cheryl/argument/eliminations.hpp>
#include <cheryl/argument/outline.hpp>
#include <cheryl/argument/story.hpp>

#include <cstdint>

namespace cheryl::detail::argument {

/// How many reasons a step gives one by one, unless it must be brief.
inline constexpr Index most_reasons_in_full = 8;

/// It names the reader's worlds if they are at `most` so many, and otherwise only counts them.
constexpr void tell_standing(const Record& record, Index moment, Index most, Listener& listener) {
    const Worlds shown = record.shown(moment);
    listener.hear(Standing{moment, Some::of(shown, shown.size() <= most ? most : 0),
                           record.open(moment).size()});
}

constexpr Ledger ledger_of(const Record& record, Range moments) {
    constexpr Index most_at_each_end = 15;
    constexpr Index most_in_a_row = 3;  // worlds, by name
    Ledger ledger{moments};
    for (Index moment = moments.begin; moment < moments.end; ++moment) {
        if (moment - moments.begin >= most_at_each_end && moments.end - moment > most_at_each_end)
            continue;
        const Worlds before = record.open(moment - 1);
        const Worlds after = record.open(moment);
        const Index count = before.size() - after.size();
        ledger.rows.push({step_at(record, moment),
                          {count, before.without(after, count <= most_in_a_row ? count : 0)},
                          after.size()});
    }
    return ledger;
}

constexpr void tell_heading(const Record& record, Index moment, Listener& listener) {
    const Step step = step_at(record, moment);
    const Step before = step_at(record, moment - 1);
    if (step.round == 1 && (before.loop != step.loop || before.round != 1))
        listener.hear(Loop{step.loop, moment});
    listener.hear(step);
}

/// The fields in which all the survivors end with one value.
constexpr List<Index> agreed_fields(const Record& record) {
    const Worlds left = record.survivors();
    const table::Words& words = record.words;
    List<Index> fields;
    for (Index field = 0; field < words.field_count(); ++field) {
        Index alike = 1;
        while (alike < left.size() &&
               words.same_field(field, record.at_the_end(left[0]), record.at_the_end(left[alike])))
            ++alike;
        if (alike == left.size()) fields.push(field);
    }
    return fields;
}

/// The conclusion, after what the survivors agree on, unless it is about to say that itself.
constexpr void tell_end(const Record& record, Listener& listener) {
    constexpr Index work_for_each = 100;
    const Conclusion conclusion = conclusion_of(record);
    const Worlds left = record.survivors();
    const table::Words& words = record.words;
    const bool leaves_a_choice = conclusion.survivors > 1 && conclusion.world == absent &&
                                 conclusion.kind != Conclusion::Kind::stated;
    if (leaves_a_choice && !words.is_spelled() &&
        Budget{}.has(std::uint64_t{work_for_each} * left.size() * words.field_count())) {
        Agreed agreed{left[0], agreed_fields(record)};
        if (!agreed.fields.empty()) listener.hear(agreed);
    }
    listener.hear(conclusion);
}

/// How many worlds may be named after a passage, in which the reader `had` so many and has `left`.
constexpr Index most_listed_after(const Record& record, Index had, Index left, bool is_brief) {
    // The cases say what is settled, which a list of wide tuples would only bury.
    constexpr Index most_fields_listed = 4;
    if (has_liars_speech(record.script) && record.words.field_count() > most_fields_listed)
        return 2;
    if (is_brief) return 6;
    // When most of many worlds fall, the reader cannot work out the rest, and needs them listed.
    constexpr Index most_followed = 40;
    if (had > most_followed && left <= had / 2) return most_followed;
    return 12;
}

/// The more passages there are, the less each says.
constexpr void tell_passage(const Record& record, const Outline& outline, const Passage& passage,
                            Listener& listener) {
    constexpr Index longest_in_full = 16;
    const bool is_brief = outline.passages.size > longest_in_full;
    const Index most_reasons = is_brief ? most_reasons_in_full / 2 : most_reasons_in_full;
    const Index before = passage.moments.begin - 1;
    const Index last = passage.moments.end - 1;
    switch (passage.kind) {
        case Passage::Kind::step:
            tell_heading(record, last, listener);
            Eliminations{record, last, listener}.tell(most_reasons);
            break;
        case Passage::Kind::pattern: listener.hear(passage.pattern); break;
        case Passage::Kind::lull: listener.hear(Lull{passage.moments}); break;
        case Passage::Kind::ledger: listener.hear(ledger_of(record, passage.moments));
    }
    const Index had = record.shown(before).size();
    const Index left = record.shown(last).size();
    const bool hides_change = last > before + 1 && record.may_differ(absent, before, last);
    if (left != had || hides_change)
        tell_standing(record, last, most_listed_after(record, had, left, is_brief), listener);
    else if (record.open(last).size() != record.open(before).size())
        tell_standing(record, last, 0, listener);
    tell_checks(record, passage.moments, listener);
}

/// The scenes of all the stories are numbered one after another. The first of each introduces it.
constexpr Scene begin_scene(const Outline& outline, Index number, Listener& listener) {
    const Story* story = outline.stories;
    for (; number >= story->told; ++story) number -= story->told;
    if (number == 0) listener.hear(*story);
    Scene scene = outline.scenes.items[outline.scenes.size - story->told + number];
    scene.world = story->world;
    return scene;
}

constexpr void tell_scene(const Record& record, const Outline& outline, Index number,
                          Listener& listener) {
    SceneTeller{record, begin_scene(outline, number, listener), listener}.tell();
}

constexpr void tell_section(const Record& record, const Outline& outline, Index number,
                            Listener& listener) {
    constexpr Index most_listed_at_first = 20;
    if (number == 0) {
        listener.hear(Start{record.shown(0).size()});
        tell_standing(record, 0, most_listed_at_first, listener);
        tell_checks(record, {0, 1}, listener);
    } else if (number <= outline.passages.size) {
        tell_passage(record, outline, outline.passages.items[number - 1], listener);
    } else if (number + 1 < outline.sections()) {
        tell_scene(record, outline, number - 1 - outline.passages.size, listener);
    } else {
        tell_end(record, listener);
    }
}

/// What is left of a section that is more than a compiler will evaluate.
constexpr void tell_section_briefly(const Record& record, const Outline& outline, Index number,
                                    Listener& listener) {
    if (number + 1 == outline.sections()) return listener.hear(conclusion_of(record));
    if (number == 0) {
        listener.hear(Start{record.shown(0).size()});
    } else if (number <= outline.passages.size) {
        const Range moments = outline.passages.items[number - 1].moments;
        if (moments.size() == 1)
            listener.hear(step_at(record, moments.begin));
        else
            listener.hear(Ledger{moments});
        tell_standing(record, moments.end - 1, 0, listener);
    } else {
        listener.hear(begin_scene(outline, number - 1 - outline.passages.size, listener));
    }
    listener.hear(Abridged{});
}

/// One step by itself, for a page that has its own picture and heading.
constexpr void tell_step(const Record& record, Index moment, Listener& listener) {
    if (moment == 0) listener.hear(Start{record.shown(0).size()});
    if (moment > 0) Eliminations{record, moment, listener}.tell(most_reasons_in_full);
    tell_checks(record, {moment, moment + 1}, listener);
    if (moment == record.last_moment()) tell_end(record, listener);
}

}  // namespace cheryl::detail::argument
