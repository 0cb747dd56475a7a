// The values that a file's world has at some moment.
#pragma once

#include <cheryl/recipe/limits.hpp>
#include <cheryl/recipe/recipe.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/table/present.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

/// It is the table's own row, until a field has changed. From then on it is a copy.
class PresentRow {
public:
    constexpr PresentRow(const Recipe& recipe, const Number* start, table::WorldAt then)
        : row_{start}, width_{recipe.fields.size()} {
        if (then.present.count == 0) return;
        for (Index i = 0; i < width_; ++i) copy_[i] = start[i];
        row_ = copy_;
        for (Index i = 0; i < then.present.count; ++i) {
            const Number field = recipe.exprs[recipe.readings[then.present.clues[i]]].value;
            copy_[field] = then.present.value(i, then.place);
        }
    }

    PresentRow(const PresentRow&) = delete;
    PresentRow& operator=(const PresentRow&) = delete;

    /// It is good for as long as this is.
    [[nodiscard]] constexpr const Number* row() const { return row_; }

    [[nodiscard]] constexpr Number digest() const {
        std::uint64_t all = 0;
        for (Index i = 0; i < width_; ++i) all = hash<false>(row()[i], all);
        return static_cast<Number>(all);
    }

    constexpr bool operator==(const PresentRow& other) const {
        for (Index i = 0; i < width_; ++i)
            if (row()[i] != other.row()[i]) return false;
        return true;
    }

private:
    const Number* row_;
    Index width_;
    Number copy_[limit::fields];  // it is made for each world, so the rest is not cleared
};

}  // namespace cheryl::detail::recipe
