// Finds out whether the result rests on an upper bound. docs/review.md gives the order of attempts.
#pragma once

#include <cheryl/review/findings.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cheryl::detail::review {

using meaning::Bound;

/// How much one attempt may cost, in the units of a search.
struct Effort {
    std::uint64_t first = 4'000'000'000;    // to hide a bound, or to double it
    std::uint64_t further = 1'000'000'000;  // to look beyond that
    int doublings = 6;
};

/// The attempts on the bounds of one line, or of several at once.
class BoundTrial {
public:
    BoundTrial(const Original& original, List<Bound> bounds, Effort effort, Findings& found)
        : original_{original}, bounds_{std::move(bounds)}, effort_{effort}, found_{found} {}

    /// Says whether it found a reading.
    bool run() {
        if (std::ranges::any_of(bounds_, &Bound::of_list)) return widen(std::nullopt);
        const Change removal = doubled(Change::Kind::bound_removed, 0);
        const meaning::PlainForm unbounded = changed(removal);
        std::optional<Change> hidden;  // if to hide the bounds leaves the result as it is
        if (meaning::has_endless_range(unbounded)) {
            if (cuts_nothing_off()) return false;
            const Change change = doubled(Change::Kind::bound_hidden, 0);
            const Loaded<Result> within_bound =
                original_.solved(changed(change), {effort_.first, true});
            if (within_bound && found_.compare(original_, change, *within_bound)) return true;
            if (within_bound) hidden = change;
        }
        // A search that finds no world judges no check.
        const Loaded<Result> whole = original_.solved(unbounded, {effort_.further});
        if (whole && whole->solution.counts()[0] > 0)
            return found_.compare(original_, removal, *whole);
        return widen(hidden);
    }

private:
    /// Doubles the range that is searched if the bounds could be `hidden`, and else the bounds, for
    /// as long as the result stays and the work allows.
    bool widen(const std::optional<Change>& hidden) {
        const auto kind = hidden ? Change::Kind::bound_hidden : Change::Kind::bound_raised;
        std::optional<Change> furthest = hidden;  // that is known to leave the result as it is
        for (int times = 1; times <= effort_.doublings; ++times) {
            const Change change = doubled(kind, times);
            const meaning::PlainForm plain = changed(change);
            if (furthest && !original_.can_afford(plain, effort_.further)) break;
            const Loaded<Result> result =
                original_.solved(plain, {furthest ? effort_.further : effort_.first});
            if (!furthest && !result) return found_.compare_or_note(original_, change, result);
            if (!result) break;
            if (found_.compare(original_, change, *result)) return true;
            furthest = change;
        }
        if (furthest) add_in_order(found_.notes, {Note::Kind::tried_in_part, *furthest});
        return false;
    }

    /// Whether the other lines leave no world beyond the bounds.
    [[nodiscard]] bool cuts_nothing_off() const {
        meaning::PlainForm plain = original_.file.plain;
        const meaning::NodeId inside = meaning::within(plain, bounds_);
        meaning::loosen(plain, bounds_, true);
        plain.search = meaning::negated_if(plain, true, inside, bounds_[0].line);
        plain.statements.shrink_to(0);
        const Loaded<Result> beyond = original_.solved(std::move(plain), {effort_.further / 10});
        return beyond && beyond->solution.counts()[0] == 0;
    }

    /// A change in which each bound has been doubled some times, or none.
    [[nodiscard]] Change doubled(Change::Kind kind, int times) const {
        Change change{.kind = kind, .line = bounds_[0].line};
        for (Bound bound : bounds_) {
            bound.raised_by = bound.size * ((recipe::Number{1} << times) - 1);
            change.bounds.push(bound);
        }
        return change;
    }

    [[nodiscard]] meaning::PlainForm changed(const Change& change) const {
        meaning::PlainForm plain = original_.file.plain;
        const meaning::NodeId inside = meaning::within(plain, change.bounds);
        meaning::loosen(plain, change.bounds, change.kind != Change::Kind::bound_raised);
        if (change.kind == Change::Kind::bound_hidden)
            plain.search = meaning::and_also(plain, plain.search, inside);
        if (change.kind == Change::Kind::bound_removed && meaning::has_endless_range(plain))
            plain.search = meaning::and_also(plain, plain.search, meaning::said_outright(plain));
        return plain;
    }

    const Original& original_;
    List<Bound> bounds_;
    Effort effort_;
    Findings& found_;
};

/// The bounds of a Given that made a difference, and the `quiet` ones, which took its place when it
/// went. It is one cut-off, so a reading without them all replaces the Given's own.
inline void try_with_quiet(const Original& original, const List<Bound>& given,
                           const List<Bound>& quiet, Effort effort, Findings& found) {
    const Range line = given[0].line;
    List<Bound> all;
    for (const Bound& it : quiet)
        if (it.line.begin < line.begin) all.push(it);
    all.append(given.begin(), given.size());
    for (const Bound& it : quiet)
        if (it.line.begin > line.begin) all.push(it);
    Findings together;
    BoundTrial{original, all, effort, together}.run();
    for (Note& note : together.notes) add_in_order(found.notes, std::move(note));
    if (together.readings.empty()) return;
    together.readings[0].change.line = line;
    for (Reading& it : found.readings)
        if (it.change.line.begin == line.begin && !it.change.bounds.empty())
            it = together.readings[0];
}

/// Each line's bounds by themselves, and then several together, since one may mask another.
inline void try_bounds(const Original& original, Effort effort, Findings& found) {
    const meaning::PlainForm& plain = original.file.plain;
    List<Bound> quiet;                // those that made no difference alone
    std::vector<List<Bound>> givens;  // and the Givens that did
    for (const meaning::Declaration& line : plain.declarations) {
        if (line.is(meaning::LineKind::search)) found.note(Note::Kind::search_only, line.source);
        const List<Bound> bounds = meaning::bounds_of(plain, line);
        if (bounds.empty()) continue;
        if (!BoundTrial{original, bounds, effort, found}.run())
            quiet.append(bounds.begin(), bounds.size());
        else if (line.is(meaning::LineKind::given))
            givens.push_back(bounds);
    }
    if (quiet.empty()) return;
    const bool are_on_several_lines = quiet[0].line.begin != quiet.back().line.begin;
    if (are_on_several_lines) BoundTrial{original, quiet, effort, found}.run();
    for (const List<Bound>& given : givens) try_with_quiet(original, given, quiet, effort, found);
}

}  // namespace cheryl::detail::review
