// The words of a refusal or a warning.
//
// In a message, "{}" is the next detail and "{this}" is the words that it is about. Any other name
// in braces stands for an example, which meaning/examples.hpp makes from the file's own names.
#pragma once

#include <cheryl/support/unicode.hpp>

#include <cstdint>
#include <string_view>

namespace cheryl::detail::english {

inline constexpr const char* too_many_operators = "more than the limit of {} operators in a row";
inline constexpr const char* too_deep = "more than the limit of {} levels of nesting";
inline constexpr const char* public_step_under_if =
    "only 'is told', 'sees', 'tells', 'share' and 'becomes' can stand under 'If'; in what all "
    "hear, and in a check, put the condition in the claim, as in 'Narrator: if ..., then ...'";

/// Some text or a number. It is no template, so a new message costs the compiler next to nothing.
struct Detail {
    std::string_view letters{};
    std::int64_t number = -1;

    constexpr Detail() = default;
    constexpr Detail(const char* some) : letters{some} {}
    constexpr Detail(std::string_view some) : letters{some} {}
    constexpr Detail(const String& some) : letters{some.view()} {}
    constexpr Detail(Index count) : number{count} {}
};

/// A message with `subject` in place of "{this}", and a detail in place of each "{}".
constexpr String filled_in(std::string_view message, std::string_view subject,
                           const Detail (&details)[3]) {
    String out;
    const Detail* next = details;
    while (!message.empty()) {
        if (message.front() == '{' && message.starts_with("{this}")) {
            out << quoted(subject);
            message.remove_prefix(6);
        } else if (message.front() == '{' && message.starts_with("{}")) {
            if (next->number >= 0) out << next->number;
            out << next->letters;
            ++next;
            message.remove_prefix(2);
        } else {
            out << message.front();
            message.remove_prefix(1);
        }
    }
    return out;
}

}  // namespace cheryl::detail::english
