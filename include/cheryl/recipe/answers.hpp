// Whether the survivors are what the Answer lines say.
#pragma once

#include <cheryl/recipe/evaluate.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/table/source.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

/// Lines such as "x = 4, y = 13" are looked up by their values, so that a world costs one search
/// for each set of fields that some line names, however many lines there are.
class AnswerIndex {
public:
    constexpr explicit AnswerIndex(const Recipe& recipe)
        : recipe_{recipe}, buckets_(4 * recipe.stated.size() + 1), fitted_(recipe.stated.size()) {
        Number values[limit::fields]{};
        for (Index line = 0; line < recipe.stated.size(); ++line) {
            const Recipe::Answer& answer = recipe.stated[line];
            std::uint64_t fields = 0;
            for (Index i = answer.terms.begin; i < answer.terms.end; ++i) {
                values[recipe.terms[i].field] = recipe.terms[i].value;
                fields |= std::uint64_t{1} << recipe.terms[i].field;
            }
            if (answer.fact != absent) {
                facts_.push(line);
            } else if (Bucket& bucket = bucket_for(fields, values); bucket.fields != 0) {
                fitted_[line] = true;  // it repeats an earlier line
            } else {
                bucket = {fields, line};
                if (!field_sets_.contains(fields)) field_sets_.push(fields);
            }
        }
    }

    /// Whether the world fits some line. `start` is how it began, if it has changed.
    constexpr bool admits(const Number* world, const Number* start = nullptr) {
        bool fits = false;
        for (const std::uint64_t fields : field_sets_)
            if (const Bucket& bucket = bucket_for(fields, world); bucket.fields != 0)
                fits = fitted_[bucket.line] = true;
        for (const Index line : facts_) {
            Evaluator evaluator{recipe_};
            evaluator.start = start;
            if (!(fits && fitted_[line]) && evaluator.holds(recipe_.stated[line].fact, world))
                fits = fitted_[line] = true;
        }
        return fits;
    }

    /// The first line that no world so far has fitted.
    [[nodiscard]] constexpr Index unfitted() const { return fitted_.index_of(false); }

private:
    struct Bucket {
        std::uint64_t fields = 0;  // a bit for each
        Index line = 0;
    };

    /// The bucket of the line that gives those fields the world's values, or else an empty one.
    constexpr Bucket& bucket_for(std::uint64_t fields, const Number* world) {
        std::uint64_t key = fields;
        for (std::uint64_t rest = fields, i = 0; rest != 0; rest >>= 1, ++i)
            if (rest % 2 != 0) key = hash(world[i], key);
        auto at = static_cast<Index>((key >> 32) * buckets_.size() >> 32);  // scaled to the table
        while (buckets_[at].fields != 0 &&
               (buckets_[at].fields != fields || !matches(buckets_[at].line, world)))
            at = (at + 1) % buckets_.size();
        return buckets_[at];
    }

    [[nodiscard]] constexpr bool matches(Index line, const Number* world) const {
        const Range terms = recipe_.stated[line].terms;
        for (Index i = terms.begin; i < terms.end; ++i)
            if (world[recipe_.terms[i].field] != recipe_.terms[i].value) return false;
        return true;
    }

    const Recipe& recipe_;
    List<Bucket> buckets_;
    List<std::uint64_t> field_sets_;
    List<Index> facts_;  // the lines that are not just fields and values
    List<bool> fitted_;  // for each line
};

}  // namespace cheryl::detail::recipe
