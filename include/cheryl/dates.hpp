// The dates that are still possible.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/date.hpp>

#include <cstddef>
#include <initializer_list>

namespace cheryl {

/// Different dates, in table order. It uses no heap, so a constant can hold one.
class Dates {
public:
    using value_type = Date;
    using const_iterator = const Date*;

    constexpr Dates() = default;
    constexpr Dates(std::initializer_list<Date> table) {
        for (const Date date : table) add(date);
    }

    /// Any table converts: an array, a vector, a span. A repeated date counts once.
    template <class Table>
        requires requires(const Table& table) { Date{*std::begin(table)}; }
    constexpr Dates(const Table& table) {
        for (const Date date : table) add(date);
    }

    [[nodiscard]] constexpr const Date* data() const { return dates_; }
    [[nodiscard]] constexpr const Date* begin() const { return dates_; }
    [[nodiscard]] constexpr const Date* end() const { return dates_ + size_; }
    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    constexpr const Date& operator[](std::size_t index) const { return dates_[index]; }

    /// There is room for all 366 dates, and for some that do not exist. A table that has more
    /// becomes empty and says so here, as does all that is made from it: no part of it is solved.
    [[nodiscard]] constexpr bool overflowed() const { return overflowed_; }

    /// Those for which every test holds.
    template <class... Tests>
    [[nodiscard]] constexpr Dates where(Tests... holds) const {
        Dates kept;
        kept.overflowed_ = overflowed_;
        for (const Date date : *this)
            if ((holds(date) && ...)) kept.dates_[kept.size_++] = date;
        return kept;
    }

    /// Those with this month, or this day. Unlike `where` it calls nothing for each date, which is
    /// what fits a whole year into Clang's step limit.
    template <class Part>
    [[nodiscard]] constexpr Dates with(Part Date::* part, Part value) const {
        Dates kept;
        kept.overflowed_ = overflowed_;
        for (std::size_t i = 0; i < size_; ++i)
            if (dates_[i].*part == value) kept.dates_[kept.size_++] = dates_[i];
        return kept;
    }

    constexpr bool operator==(const Dates& other) const {
        if (size_ != other.size_ || overflowed_ != other.overflowed_) return false;
        for (std::size_t i = 0; i < size_; ++i)
            if (dates_[i] != other.dates_[i]) return false;
        return true;
    }

private:
    static constexpr std::size_t capacity = 400;

    /// The search for a repeat is one statement with no call of `==`, since for a whole year it
    /// takes some 67,000 turns.
    constexpr void add(Date date) {
        std::size_t i = 0;
        while (i < size_ && (dates_[i].day != date.day || dates_[i].month != date.month)) ++i;
        if (i < size_ || overflowed_) return;
        if (size_ < capacity) {
            dates_[size_++] = date;
        } else {
            size_ = 0;
            overflowed_ = true;
        }
    }

    Date dates_[capacity]{};
    std::size_t size_ = 0;
    bool overflowed_ = false;
};

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
