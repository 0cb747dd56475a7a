// The plan of an argument: which steps are told together, and which scenes the story has.
#pragma once

#include <cheryl/argument/news.hpp>
#include <cheryl/argument/patterns.hpp>
#include <cheryl/argument/scenes.hpp>

namespace cheryl::detail::argument {

/// One step, or several that are told as one.
struct Passage {
    enum class Kind { step, pattern, lull, ledger };

    Kind kind = Kind::step;
    Range moments{};
    Pattern pattern{};
};

/// Whether a line that was said lately is said again, and nothing comes of it but new values.
constexpr bool is_in_vain(const Record& record, Index moment, Budget& budget) {
    if (period_at(record, moment) == 0) return false;
    return !record.changes(moment) ||
           (!record.script.variables.empty() && is_quiet(record, moment, budget));
}

/// The passage that begins at a moment.
constexpr Passage passage_at(const Record& record, Index first, Budget& budget) {
    constexpr Index shortest_lull = 3;
    Index end = first;
    while (end <= record.last_moment() && is_in_vain(record, end, budget)) ++end;
    if (end - first >= shortest_lull) return {Passage::Kind::lull, {first, end}};
    const Pattern pattern = PatternFinder{record, first, budget}.find();
    if (pattern.rounds > 0) return {Passage::Kind::pattern, pattern.moments, pattern};
    return {Passage::Kind::step, {first, first + 1}};
}

/// Up to `Most` items. Of more, it keeps the first few and the last.
template <class T, Index Most>
struct Ends {
    static constexpr Index kept_in_front = Most / 3;

    T items[Most]{};
    Index size = 0;
    Index offered = 0;

    constexpr void push(const T& item) {
        if (++offered <= Most)
            ++size;
        else  // the oldest of the last few makes way
            for (Index i = kept_in_front; i + 1 < Most; ++i) items[i] = items[i + 1];
        items[size - 1] = item;
    }
};

struct Outline {
    static constexpr Index most_stories = 5;

    Ends<Passage, 24> passages{};
    Story stories[most_stories]{};
    Ends<Scene, 16> scenes{};  // the same for each story
    Index story_count = 0;

    constexpr Outline() = default;
    constexpr explicit Outline(const Record& record) {
        cut_into_passages(record);
        const Worlds left = record.survivors();
        if (left.empty() || !Budget{}.has(record.table_size()) || is_told_by_cases(record.script))
            return;
        tell_of(record, most_telling_survivor(record));
        if (story_count > 0) tell_of_other_survivors(record);
    }

    /// One ledger and no story, for a dialogue that a compiler cannot afford to cut up.
    static constexpr Outline barest(const Record& record) {
        Outline outline;
        outline.passages.push({Passage::Kind::ledger, {1, record.last_moment() + 1}});
        return outline;
    }

    /// The story of one survivor.
    constexpr void tell_of(const Record& record, Index world) {
        bool has_repeats = false;
        for (const List<Scene> all = scenes_of(record, world); const Scene& scene : all) {
            scenes.push(scene);
            has_repeats = has_repeats || scene.times > 1;
        }
        const Worlds left = record.survivors();
        const Index survivors = is_one_world(record.words, left) ? 1 : left.size();
        if (scenes.size > 0)
            stories[story_count++] = {.world = world,
                                      .survivors = survivors,
                                      .scenes = scenes.offered,
                                      .told = scenes.size,
                                      .has_repeats = has_repeats};
    }

    [[nodiscard]] constexpr Index sections() const {
        Index count = 2 + passages.size;  // with the start and the end
        for (Index i = 0; i < story_count; ++i) count += stories[i].told;
        return count;
    }

private:
    /// Where each of a few survivors is an answer, the others get the end of their stories.
    constexpr void tell_of_other_survivors(const Record& record) {
        const Worlds left = record.survivors();
        if (left.size() > most_stories || record.checks() > 0 ||
            record.script.answers.size() == 1 || is_one_world(record.words, left))
            return;
        const Index tail = left.size() == 2 && scenes.size > 1 ? 2 : 1;
        for (Index i = 1; i < left.size(); ++i)
            stories[story_count++] = {.world = left[i],
                                      .survivors = left.size(),
                                      .scenes = scenes.offered,
                                      .told = tail,
                                      .is_tail = true};
    }

    /// The middle of a long dialogue that follows no pattern becomes a ledger.
    constexpr void cut_into_passages(const Record& record) {
        Budget budget;
        for (Index moment = 1; moment <= record.last_moment();) {
            const Passage passage = passage_at(record, moment, budget);
            passages.push(passage);
            moment = passage.moments.end;
        }
        if (passages.offered == passages.size) return;
        const Index middle = passages.kept_in_front;
        passages.items[middle] = {
            Passage::Kind::ledger,
            {passages.items[middle - 1].moments.end, passages.items[middle].moments.end}};
    }
};

}  // namespace cheryl::detail::argument
