// The one place where a failure becomes a compiler error.
//
// A `throw` shows no computed text, so a failure travels as a value and is reported here, in the
// best form that each compiler has. There are three versions of `refuse<complaint>`. Each does
// nothing if there is no fault, and otherwise does not compile. It is used through `unless`, at the
// end of this file.
#pragma once

#include <cheryl/text.hpp>

#include <cstddef>
#include <string_view>

namespace cheryl::detail::inline support {

/// What kind of failure it is. The assertions of `refuse_with_number` say what each means.
enum class Fault {
    none,
    several_remain,
    none_remains,
    not_a_date,
    empty_table,
    name_clash,
    no_agents,
    check_fails,
    bad_file,
    bad_clue,
    bad_equality,
    bad_question,
    bad_field,
    wrong_answer,
    wrong_rounds,
    unclear_loop,
    endless_loop,
    long_loop,
    endless_cell,
    open_closure,
    bad_search,
    too_large,  // of a search at run time. In the compiler, that is `past_reach`
    past_reach,
    habits_clash,
    may_lie,
    untruthful
};

/// A failure, as a value. `number` is for Clang 14, which cannot show the sentence. Its messages
/// say what it counts.
struct Complaint {
    Fault fault = Fault::none;
    std::size_t number = 0;
    Text<600> sentence{};
};

/// The sentence for `Fault::past_reach`.
inline constexpr const char* past_reach =
    "this is too large for the compiler; solve it at run time, or have 'cheryl-puzzle header' "
    "write its answer as constants";

/// How many worlds or dates a sentence names before it says "...".
inline constexpr unsigned named_in_a_sentence = 5;

#if __cpp_static_assert >= 202306L || (!defined(__clang__) && __GNUC__ >= 14)

// In C++26, the message of a `static_assert` may be computed. These compilers allow that in C++20.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wc++26-extensions"
template <const Complaint& C>
constexpr void refuse() {
    static_assert(C.fault == Fault::none, C.sentence);
}
#pragma GCC diagnostic pop

#elif !defined(__clang__) || __clang_major__ >= 16

// GCC 12 and Clang 16 to 19 print a template argument in full when a conversion between two
// instances of the template fails. So the sentence is made into a template argument.

/// A sentence of `N` bytes. It is printed as text only if it is ASCII and its NUL was assigned.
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
        [[maybe_unused]] Proof<true>& proof = failure;  // this is the error
    }
}

#else

// Older Clang shows no computed text. So each fault has a fixed message, and `N` is there only to
// be printed among the template arguments.
template <Fault F, int N>
constexpr void refuse_with_number() {
    static_assert(F != Fault::several_remain, "several remain; the number says how many");
    static_assert(F != Fault::none_remains, "nothing remains; the number is the step");
    static_assert(F != Fault::not_a_date, "an entry is not a date; the number is its position");
    static_assert(F != Fault::empty_table, "the table is empty");
    static_assert(F != Fault::name_clash, "two different agents have one name");
    static_assert(F != Fault::no_agents, "a container of agents is empty");
    static_assert(F != Fault::check_fails, "a check fails; the number says which");
    static_assert(F != Fault::bad_file, "the puzzle file has an error; the number is its line");
    static_assert(F != Fault::bad_clue,
                  "a clue cannot be read in some world; a number is the line");
    static_assert(F != Fault::bad_equality,
                  "the compiler cannot run operator==: make it constexpr");
    static_assert(F != Fault::bad_question, "the compiler cannot read the clue given to answer");
    static_assert(F != Fault::bad_field, "the file has no field of that name and kind");
    static_assert(F != Fault::wrong_answer, "the answer is another; a number is the file's line");
    static_assert(F != Fault::wrong_rounds, "the rounds are not so many; the number is the line");
    static_assert(F != Fault::unclear_loop, "a loop's claim holds in only some worlds");
    static_assert(F != Fault::endless_loop, "a loop never ends");
    static_assert(F != Fault::long_loop, "a loop runs past the limit");
    static_assert(F != Fault::endless_cell, "an agent would weigh endlessly many worlds");
    static_assert(F != Fault::open_closure, "common knowledge never closes");
    static_assert(F != Fault::bad_search, "arithmetic fails in a world that the search reaches");
    static_assert(F != Fault::past_reach, "too large for the compiler: use cheryl-puzzle header");
    static_assert(F != Fault::habits_clash, "two rules about lying disagree in some world");
    static_assert(F != Fault::may_lie, "what someone who may lie would say is not settled");
    static_assert(F != Fault::untruthful,
                  "someone who lies in some world reveals, tells or shares");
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

}  // namespace cheryl::detail::inline support
