// The one place where a failure becomes a compiler error.
//
// A `throw` shows no computed text, so a failure travels as a value and is reported here, in the
// best form that each compiler has.
#pragma once

#include <cheryl/text.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail {

enum class Fault {
    none,
    several_remain,
    none_remains,
    not_a_date,
    empty_table,
    name_clash,
    check_fails,
    bad_file,
    wrong_answer
};

/// `number` is for Clang 14, which cannot show the sentence. Its messages say what it counts.
struct Complaint {
    Fault fault = Fault::none;
    std::size_t number = 0;
    Text<600> sentence{};
};

/// How many worlds or dates a sentence names before it says "...".
inline constexpr unsigned named_in_a_sentence = 5;

#if __cpp_static_assert >= 202306L || (!defined(__clang__) && __GNUC__ >= 14)

// These compilers take C++26's computed message in C++20 too.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wc++26-extensions"
template <const Complaint& C>
constexpr void refuse() {
    static_assert(C.fault == Fault::none, C.sentence);
}
#pragma GCC diagnostic pop

#elif !defined(__clang__) || __clang_major__ >= 19

// GCC 12 and Clang 19 print a template argument in full when a conversion between two instances
// of the template fails. They print it as text only if it is ASCII and its NUL was assigned.
template <std::size_t N>
struct Says {
    char text[N + 1]{};

    constexpr explicit Says(std::string_view sentence) {
        for (std::size_t i = 0; i < N; ++i)
            text[i] = sentence[i] >= ' ' && sentence[i] <= '~' ? sentence[i] : '?';
        text[N] = '\0';
    }
};

template <auto>
struct Proof {};

template <const Complaint& C>
constexpr void refuse() {
    if constexpr (C.fault != Fault::none) {
        constexpr Says<C.sentence.size()> says{std::string_view{C.sentence}};
        Proof<says> failure;
        [[maybe_unused]] Proof<true>& proof = failure;
    }
}

#else

template <Fault F, int N>
constexpr void refuse_with_number() {
    static_assert(F != Fault::several_remain, "several remain; the number says how many");
    static_assert(F != Fault::none_remains, "nothing remains; the number is the step");
    static_assert(F != Fault::not_a_date, "an entry is not a date; the number is its position");
    static_assert(F != Fault::empty_table, "the table is empty");
    static_assert(F != Fault::name_clash, "two different agents have one name");
    static_assert(F != Fault::check_fails, "a check fails; the number says which");
    static_assert(F != Fault::bad_file, "the puzzle file has an error; the number is its line");
    static_assert(F != Fault::wrong_answer, "the file is not proven; the number is the line");
}

template <const Complaint& C>
constexpr void refuse() {
    refuse_with_number<C.fault, static_cast<int>(C.number)>();
}

#endif

/// `unless(refuse<complaint>, value)` is the value. Naming `refuse` is what raises the error, and
/// since it is never called, no second error follows about a failed call.
template <class T>
constexpr T unless(void (& /*refusal*/)(), const T& value) {
    return value;
}

}  // namespace cheryl::detail
