// One world of a puzzle file.
#pragma once

#include <cheryl/file/describe.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace cheryl {

namespace detail {

/// Not constexpr, so at compile time a call is an error that shows this name.
[[noreturn]] inline void no_such_field_of_that_kind(std::string_view field) {
    std::fprintf(stderr, "cheryl: no field '%.*s' of that kind\n", static_cast<int>(field.size()),
                 field.data());
    std::abort();
}

}  // namespace detail

/// To ask for a field that is not there, or for a word as a number, is a compiler error in a
/// constant expression, and aborts at run time.
class Row {
public:
    constexpr Row(const detail::Sheet& sheet, const detail::Number* values)
        : sheet_{&sheet}, values_{values} {}

    /// A word as it was first spelled, or a month's English name.
    [[nodiscard]] constexpr std::string_view word(std::string_view field) const {
        if (sheet_->stands_in) return {};
        const detail::Index i = find(field);
        if (i == detail::absent || sheet_->fields[i].type == detail::Type::number)
            detail::no_such_field_of_that_kind(field);
        if (sheet_->fields[i].type == detail::Type::month)
            return detail::english_months[values_[i] - 1];
        return sheet_->words(entry(i).spelling);
    }

    /// A number, or a month from 1 to 12.
    [[nodiscard]] constexpr std::int64_t number(std::string_view field) const {
        if (sheet_->stands_in) return 0;
        const detail::Index i = find(field);
        if (i != detail::absent && sheet_->fields[i].type != detail::Type::word) return values_[i];
        if (i == detail::absent || !entry(i).numeric) detail::no_such_field_of_that_kind(field);
        return entry(i).number;
    }

    /// Rows of one puzzle are all different, so they compare by place.
    constexpr bool operator==(const Row& other) const { return values_ == other.values_; }

    friend constexpr Text<256> to_text(const Row& row) {
        const detail::String text = detail::world_text(*row.sheet_, row.values_);
        return Text<256>{} << text.view();
    }

private:
    [[nodiscard]] constexpr detail::Index find(std::string_view field) const {
        const detail::String wanted = detail::folded(field);
        for (detail::Index i = 0; i < sheet_->fields.size(); ++i)
            if (detail::folded(sheet_->words(sheet_->fields[i].name)).view() == wanted.view())
                return i;
        return detail::absent;
    }

    [[nodiscard]] constexpr const detail::Sheet::Word& entry(detail::Index field) const {
        return sheet_->lexicon[static_cast<detail::Index>(values_[field])];
    }

    const detail::Sheet* sheet_;
    const detail::Number* values_;
};

}  // namespace cheryl
