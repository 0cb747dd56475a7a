// One world of a puzzle file.
#pragma once

#include <cheryl/recipe/bag.hpp>
#include <cheryl/recipe/describe.hpp>
#include <cheryl/support/case_folding.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace cheryl {

namespace detail::recipe {

/// Not constexpr, so at compile time a call is an error that shows this name.
[[noreturn]] inline void no_such_field_of_that_kind(std::string_view field) {
    std::fprintf(stderr,
                 "cheryl: no field '%.*s' of that kind; ask has_number, has_word or has_list\n",
                 static_cast<int>(field.size()), field.data());
    std::abort();
}

constexpr Index field_named(const Recipe& recipe, std::string_view name) {
    for (Index i = 0; i < recipe.shown_fields(); ++i)
        if (same_letters(recipe.words(recipe.fields[i].name), name)) return i;
    return absent;
}

class Rows;

}  // namespace detail::recipe

/// To ask for a field that is not there, or for a word as a number, is a compiler error in a
/// constant expression, and aborts at run time. A name that comes from outside is tested first,
/// with `has_number`, `has_word` or `has_list`.
class Row {
public:
    /// A number has no `word`, and a word has no `number`. A month has both. The `number` of a list
    /// means nothing, but that equal lists share it.
    struct Value {
        std::int64_t number = 0;
        std::string_view word{};

        constexpr bool operator==(const Value&) const = default;
    };

    constexpr Row() = default;
    constexpr Row(const detail::recipe::Recipe& recipe, const std::int64_t* values)
        : recipe_{&recipe}, values_{values} {}

    /// A field, by its place in the file.
    constexpr Value operator[](std::size_t field) const {
        using detail::recipe::Type;
        const std::int64_t value = values_[field];
        const Type type = recipe_->fields[static_cast<detail::Index>(field)].type;
        if (type == Type::number || type == Type::bag) return {value};
        if (type == Type::month) return {value, detail::english_months[value - 1]};
        const auto& entry = recipe_->lexicon[static_cast<detail::Index>(value)];
        return entry.numeric ? Value{entry.number} : Value{0, recipe_->words(entry.spelling)};
    }

    // Whether `word`, `number` or `list` can be asked for a field.

    [[nodiscard]] constexpr bool has_word(std::string_view field) const {
        return holds_word(place_of(field));
    }
    [[nodiscard]] constexpr bool has_number(std::string_view field) const {
        return holds_number(place_of(field));
    }
    [[nodiscard]] constexpr bool has_list(std::string_view field) const {
        return holds_list(place_of(field));
    }

    /// A word as it was first spelled, or a month's English name.
    [[nodiscard]] constexpr std::string_view word(std::string_view field) const {
        if (recipe_ == nullptr) return {};
        const detail::Index i = place_of(field);
        if (!holds_word(i)) detail::recipe::no_such_field_of_that_kind(field);
        if (recipe_->fields[i].type == detail::recipe::Type::month) return (*this)[i].word;
        return recipe_->spelling(static_cast<detail::Index>(values_[i]));
    }

    /// A number, or a month from 1 to 12.
    [[nodiscard]] constexpr std::int64_t number(std::string_view field) const {
        if (recipe_ == nullptr) return 0;
        const detail::Index i = place_of(field);
        if (!holds_number(i)) detail::recipe::no_such_field_of_that_kind(field);
        return (*this)[i].number;
    }

    [[nodiscard]] constexpr bool is_list(std::size_t field) const {
        return recipe_->fields[static_cast<detail::Index>(field)].type == detail::recipe::Type::bag;
    }

    /// The numbers of a list, smallest first. They have `size()`, `[]`, `begin()` and `end()`.
    [[nodiscard]] constexpr auto list(std::string_view field) const {
        if (recipe_ == nullptr) return detail::recipe::Bag{};
        const detail::Index i = place_of(field);
        if (!holds_list(i)) detail::recipe::no_such_field_of_that_kind(field);
        return detail::recipe::unpacked(values_[i]);
    }

    /// The rows of a table are all different, but changes can make two alike.
    constexpr bool operator==(const Row& other) const {
        if (recipe_ != other.recipe_ || recipe_ == nullptr || recipe_->variables.empty())
            return values_ == other.values_;
        for (detail::Index i = 0; i < recipe_->fields.size(); ++i)
            if (values_[i] != other.values_[i]) return false;
        return true;
    }

    friend constexpr Text<256> to_text(const Row& row) {
        const detail::String text = detail::recipe::world_text(*row.recipe_, row.values_);
        return Text<256>{} << text.view();
    }

private:
    friend detail::recipe::Rows;

    [[nodiscard]] constexpr detail::Index place_of(std::string_view field) const {
        return recipe_ == nullptr ? detail::absent : detail::recipe::field_named(*recipe_, field);
    }

    // Each of these takes a place, or `absent`.

    [[nodiscard]] constexpr bool holds_word(detail::Index i) const {
        return i != detail::absent && !recipe_->fields[i].is_number() && !is_list(i);
    }
    [[nodiscard]] constexpr bool holds_number(detail::Index i) const {
        if (i == detail::absent || is_list(i)) return false;
        const Value value = (*this)[i];
        return value.word.empty() || value.number != 0;
    }
    [[nodiscard]] constexpr bool holds_list(detail::Index i) const {
        return i != detail::absent && is_list(i);
    }

    const detail::recipe::Recipe* recipe_ = nullptr;
    const std::int64_t* values_ = nullptr;
};

}  // namespace cheryl
