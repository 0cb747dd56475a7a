// A puzzle in the file format, read by the compiler. docs/puzzle-format.md describes the format.
#pragma once

#include <cheryl/support/prologue.hpp>

// First, to keep "included from" lines out of errors.
#include <cheryl/dialogue/misuse.hpp>
#include <cheryl/support/refuse.hpp>

#include <cheryl/logic/constant_search.hpp>
#include <cheryl/meaning/constant_file.hpp>
#include <cheryl/queries.hpp>
#include <cheryl/support/excused.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace cheryl {

namespace detail {

/// The file's first mistake, if it has one.
template <const auto& Source, const auto& Name>
inline constexpr Complaint about_file = [] {
    constexpr const recipe::Refusal& refusal = meaning::refusal_of<Source>;
    if constexpr (refusal.cause.size() == 0) {
        return Complaint{};
    } else {
        Complaint found = render::complaint_at(Fault::bad_file, std::string_view{Source},
                                               std::string_view{Name}, refusal.source.begin);
        found.sentence << refusal.cause;
        return found;
    }
}();

/// A string literal, as a template argument.
template <std::size_t Size>
struct Literal {
    char letters[Size]{};

    constexpr Literal(const char (&spelt)[Size]) : Literal{std::string_view{spelt, Size - 1}} {}
    constexpr explicit Literal(std::string_view spelt) { spelt.copy(letters, Size - 1); }
    [[nodiscard]] constexpr std::string_view view() const { return {letters, Size - 1}; }
};

/// The question "what is this field?", which gives a number or a word.
template <Literal Name, class Value>
struct Field {
    constexpr Value operator()(const Row& row) const {
        if constexpr (std::is_same_v<Value, std::string_view>) {
            return row.word(Name.view());
        } else {
            return row.number(Name.view());
        }
    }
};

/// A field that is absent or of the other kind, or else whatever keeps it from having one value.
template <const auto& P, Literal Name, class Value>
inline constexpr Complaint about_field = [] {
    if constexpr (stands_in<P>) {
        return Complaint{};
    } else {
        constexpr Text<600> fault = source_of<P>.about_field(
            Name.view(), std::is_same_v<Value, std::string_view>, trace_of<P>.survivors(),
            trace_of<P>.present(trace_of<P>.last_moment()));
        if constexpr (fault.size() > 0) {
            return Complaint{Fault::bad_field, 0, fault};
        } else {
            return complaint<P, on_answer<P, Field<Name, Value>{}>>;
        }
    }
}();

/// A word has its own constant, so that a program holds it and nothing else of the file.
template <Literal Word>
inline constexpr auto stored_word = Word;

template <const auto& P, Literal Name, class Value>
constexpr auto field_value() {
    if constexpr (stands_in<P> || about_field<P, Name, Value>.fault != Fault::none) {
        return Excused<Value>{};
    } else if constexpr (constexpr Value value = detail::find_answer<P, Field<Name, Value>{}>();
                         std::is_same_v<Value, std::string_view>) {
        return stored_word<Literal<value.size() + 1>{value}>.view();
    } else {
        return value;
    }
}

template <const auto& P>
using VettedFile = Vetted<P, std::is_same_v<WorldIn<P>, Row> ? Misuse::none : Misuse::not_a_file>;

}  // namespace detail

/// The puzzle that a constexpr string spells out. Its worlds are `Row`s. A mistake in the text is a
/// compiler error with its line, and with `Name` as the name of the file, if that is given.
template <const auto& Source, const auto& Name = detail::meaning::no_name>
inline constexpr auto parse = detail::unless(detail::refuse<detail::about_file<Source, Name>>,
                                             detail::meaning::FileOrStandIn<Source, Name>{});

/// The number that all the survivors of a file have in a field. It costs what a literal does.
template <const auto& Puzzle, detail::Literal Name,
          const auto& P = detail::VettedFile<Puzzle>::puzzle>
inline constexpr auto number =
    detail::unless(detail::refuse<detail::about_field<P, Name, std::int64_t>>,
                   detail::field_value<P, Name, std::int64_t>());

/// The same for a word or a month. It is a std::string_view, and a NUL follows it.
template <const auto& Puzzle, detail::Literal Name,
          const auto& P = detail::VettedFile<Puzzle>::puzzle>
inline constexpr auto word =
    detail::unless(detail::refuse<detail::about_field<P, Name, std::string_view>>,
                   detail::field_value<P, Name, std::string_view>());

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
