// Finds the lines that keep the numbers from growing in some way that is not a bound. No change is
// known that would loosen them, so each has a note.
#pragma once

#include <cheryl/meaning/bounds.hpp>
#include <cheryl/review/findings.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cheryl::detail::review {

/// Tells which lines of a file with no bounds left still give its ranges an end.
class LimitTrial {
public:
    /// `bounds` are all the file's.
    LimitTrial(const Original& original, const List<meaning::Bound>& bounds, std::uint64_t work)
        : original_{original}, plain_{original.file.plain}, work_{work} {
        const meaning::NodeId inside = meaning::within(plain_, bounds);
        plain_.search = meaning::negated_if(plain_, true, inside, bounds[0].line);
        meaning::loosen(plain_, bounds, true);
        for (const recipe::Recipe::Rule& rule : plain_.recipe.rules)
            if (rule.is(recipe::Recipe::Rule::given))
                facts_.push_back({rule.source, plain_.operands[rule.items.begin]});
        for (const meaning::Statement& it : plain_.statements) {
            if (meaning::ends_the_opening(it)) break;
            if (it.traits().is_aside()) asides_ = meaning::with_facts_of(plain_, asides_, it.node);
            if (!it.traits().asserts_to_all() || meaning::has_a_liar(plain_, it.who)) continue;
            const meaning::NodeId said = meaning::with_facts_of(plain_, meaning::none, it.node);
            if (exists(said)) facts_.push_back({it.source, said});
        }
        plain_.statements.shrink_to(0);
        plain_.habits.shrink_to(0);
    }

    /// From the last up, each line is cut down to its exact part. It is a limit, and is put back,
    /// if the worlds then have no end.
    std::vector<Range> run() {
        std::vector<Range> limits;
        const meaning::Growth growth = meaning::growth_of(plain_);
        const auto is_doubtful = [&](const Fact& it) {
            return meaning::exact_part(plain_, growth, it.node) != it.node;
        };
        if (!meaning::has_endless_range(plain_) || std::ranges::none_of(facts_, is_doubtful) ||
            !has_an_end())
            return limits;
        for (std::size_t i = facts_.size(); i-- > 0;) {
            const Fact whole = facts_[i];
            facts_[i].node = meaning::exact_part(plain_, growth, whole.node);
            if (facts_[i].node == whole.node || is_finite()) continue;
            facts_[i] = whole;
            limits.push_back(whole.line);
        }
        return limits;
    }

private:
    struct Fact {
        Range line;
        meaning::NodeId node;
    };

    /// An aside is no limit, since the agents do not hear it. But it may finish what a limit began.
    bool has_an_end() {
        if (is_finite()) return true;
        if (!exists(asides_)) return false;
        plain_.search = meaning::and_also(plain_, plain_.search, asides_);
        return is_finite();
    }

    /// Whether a search can list every world beyond the bounds in which the facts hold.
    [[nodiscard]] bool is_finite() const {
        meaning::PlainForm plain = plain_;
        auto fact = facts_.begin();
        for (const recipe::Recipe::Rule& rule : plain.recipe.rules)
            if (rule.is(recipe::Recipe::Rule::given)) {
                plain.operands[rule.items.begin] = fact->node;
                ++fact;
            }
        for (; fact != facts_.end(); ++fact)
            plain.search = meaning::and_also(plain, plain.search, fact->node);
        return static_cast<bool>(original_.solved(std::move(plain), {work_}));
    }

    const Original& original_;
    meaning::PlainForm plain_;
    std::uint64_t work_;
    meaning::NodeId asides_ = meaning::none;
    std::vector<Fact> facts_;  // of the Givens, and then of what the agents hear outright
};

/// A limit is not called needless, since it may be so only while a bound does its work.
inline void note_limit(Range line, Findings& found) {
    std::erase_if(found.notes, [&](const Note& it) {
        return it.kind == Note::Kind::not_needed && it.change.line.begin == line.begin;
    });
    found.note(Note::Kind::limit_not_tried, line);
}

inline void note_limits(const Original& original, std::uint64_t work, Findings& found) {
    const meaning::PlainForm& plain = original.file.plain;
    const meaning::Growth growth = meaning::growth_of(plain);
    List<meaning::Bound> bounds;
    for (const meaning::Declaration& line : plain.declarations) {
        if (meaning::has_other_limit(plain, growth, line)) note_limit(line.source, found);
        for (const meaning::Bound& it : meaning::bounds_of(plain, line))
            if (!it.of_list) bounds.push(it);
    }
    if (bounds.empty()) return;
    for (const Range line : LimitTrial{original, bounds, work}.run()) note_limit(line, found);
}

}  // namespace cheryl::detail::review
