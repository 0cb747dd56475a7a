// The values of a field that is a list, one after another. It meets no list that it does not give.
#pragma once

#include <cheryl/recipe/bag.hpp>
#include <cheryl/recipe/limits.hpp>

namespace cheryl::detail::recipe {

/// The operands of the field's rule, in their order. One that the file leaves open is `endless`.
struct BagShape {
    Number fewest = 0;
    Number most = endless;
    Number low = 0;
    Number high = endless;
    Number sum = endless;

    [[nodiscard]] constexpr bool has_sum() const { return sum != endless; }
};

/// Shorter lists come first.
class BagLister {
public:
    Bag bag;

    constexpr explicit BagLister(const BagShape& shape)
        : fewest_{clamped(shape.fewest, 0)},
          most_{clamped(shape.most, -1)},
          low_{clamped(shape.low, -far_out)},
          high_{clamped(shape.high, -far_out)},
          sum_{clamped(shape.sum, -far_out)},
          has_sum_{shape.has_sum()} {
        if (has_sum_ && low_ > 0 && most_ > sum_ / low_) most_ = sum_ / low_;
    }

    /// Whether some list has more members than a bag can hold.
    [[nodiscard]] constexpr bool is_too_long() const {
        if (most_ <= Bag::most_members || most_ < fewest_ || low_ > high_) return false;
        return !has_sum_ || low_ <= 0 || (sum_ + high_ - 1) / high_ <= most_;
    }

    /// How many lists there are, if they have no given sum. It cannot overflow.
    [[nodiscard]] constexpr double count() const {
        const auto values = static_cast<double>(high_ < low_ ? 0 : high_ - low_ + 1);
        double total = 0;
        double of_length = 1;
        for (Number length = 0; length <= most_ && length <= Bag::most_members && total < 1e18;
             ++length) {
            if (length >= fewest_) total += of_length;
            if (of_length < 1e18)
                of_length = of_length * (values + static_cast<double>(length)) /
                            static_cast<double>(length + 1);
        }
        return total;
    }

    /// Goes to the first list. False if there is none.
    constexpr bool start() { return start_from(fewest_); }

    /// Raises the last member that leaves room for those after it. False if there is no next list.
    constexpr bool next() {
        Number* const members = bag.members;
        Number rest = 0;
        for (Index i = bag.count; i-- > 0;) {
            rest += members[i];
            if (members[i] < high_ && (!has_sum_ || (members[i] + 1) * (bag.count - i) <= rest)) {
                fill(i, members[i] + 1, rest);
                return true;
            }
        }
        return start_from(bag.count + 1);
    }

private:
    /// No bag holds a number as far out as this. To stop there keeps the products in range.
    static constexpr Number far_out = Number{1} << 50;

    static constexpr Number clamped(Number value, Number least) {
        return value < least ? least : value > far_out ? far_out : value;
    }

    [[nodiscard]] constexpr bool has_length(Number length) const {
        if (has_sum_) return length * low_ <= sum_ && sum_ <= length * high_;
        return length == 0 || low_ <= high_;
    }

    constexpr bool start_from(Number length) {
        for (; length <= most_ && length <= Bag::most_members; ++length) {
            if (!has_length(length)) continue;
            bag.count = static_cast<Index>(length);
            fill(0, low_, sum_);
            return true;
        }
        return false;
    }

    /// The smallest members from one place on, of at least `least`, that can add up to `rest`.
    constexpr void fill(Index first, Number least, Number rest) {
        for (Index i = first; i < bag.count; ++i) {
            // What it must be, if all those after it are as large as they can be.
            const Number needed = rest - (bag.count - 1 - i) * high_;
            if (has_sum_ && needed > least) least = needed;
            rest -= bag.members[i] = least;  // in one step, for each member of each list
        }
    }

    Number fewest_;
    Number most_;
    Number low_;
    Number high_;
    Number sum_;
    bool has_sum_;
};

}  // namespace cheryl::detail::recipe
