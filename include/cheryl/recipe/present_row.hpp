// The values that a file's world has at some moment.
#pragma once

#include <cheryl/recipe/recipe.hpp>
#include <cheryl/support/hash.hpp>
#include <cheryl/table/present.hpp>

#include <cstdint>

namespace cheryl::detail::recipe {

/// It is the table's own row, until a field has changed. From then on it is a copy.
class PresentRow {
public:
    constexpr PresentRow(const Recipe& recipe, const Number* start, table::WorldAt then)
        : start_{start}, width_{recipe.fields.size()} {
        if (then.present.count == 0) return;
        copy_.reserve(width_);
        copy_.append(start, width_);
        for (Index i = 0; i < then.present.count; ++i) {
            const Number field = recipe.exprs[recipe.readings[then.present.clues[i]]].value;
            copy_[static_cast<Index>(field)] = then.present.value(i, then.place);
        }
    }

    /// It is good for as long as this is.
    [[nodiscard]] constexpr const Number* row() const {
        return copy_.empty() ? start_ : copy_.begin();
    }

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
    const Number* start_;
    Index width_;
    List<Number> copy_;
};

}  // namespace cheryl::detail::recipe
