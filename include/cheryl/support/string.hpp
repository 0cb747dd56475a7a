// Text of any length, while it is being written.
#pragma once

#include <cheryl/support/list.hpp>
#include <cheryl/text.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl::detail::inline support {

/// Choose between two of these with `if`, never with `?:`, which makes GCC 12 free one too early.
class String {
public:
    constexpr String() = default;

    /// The parts, one after another.
    template <class... Parts>
    static constexpr String of(const Parts&... parts) {
        String text;
        (text << ... << parts);
        return text;
    }

    [[nodiscard]] constexpr std::string_view view() const {
        return empty() ? std::string_view{} : std::string_view{bytes_.begin(), bytes_.size()};
    }
    [[nodiscard]] constexpr Index size() const { return bytes_.size(); }
    [[nodiscard]] constexpr bool empty() const { return bytes_.empty(); }

    constexpr String& operator<<(char byte) {
        bytes_.push(byte);
        return *this;
    }
    constexpr String& operator<<(std::string_view text) {
        bytes_.append(text.data(), static_cast<Index>(text.size()));
        return *this;
    }
    constexpr String& operator<<(const String& text) {
        bytes_.append(text.bytes_.begin(), text.bytes_.size());
        return *this;
    }

    template <class Integer>
        requires std::is_integral_v<Integer>
    constexpr String& operator<<(Integer number) {
        return *this << std::string_view{Text<40>{} << number};
    }

    constexpr void pad(Index spaces) {
        for (Index i = 0; i < spaces; ++i) bytes_.push(' ');
    }

private:
    List<char> bytes_;
};

/// "1 round", or "4 rounds".
constexpr String counted(Index count, std::string_view one, std::string_view many) {
    return String::of(count, ' ', count == 1 ? one : many);
}

/// What goes before item `i` of `count` in "a, b and c".
constexpr std::string_view separator(Index i, Index count, std::string_view last = " and ") {
    if (i == 0) return "";
    return i + 1 == count ? last : ", ";
}

inline constexpr std::string_view joining_words[] = {" and ", " or ",   " nor ", " iff ",
                                                     " xor ", " that ", " then "};

/// Whether the text from `at` up to `end` begins with one of those.
constexpr bool starts_with_joint(const char* at, const char* end) {
    // The test of one letter spares a compiler most of the calls.
    for (const std::string_view joint : joining_words)
        if (at + 1 != end && at[1] == joint[1] &&
            std::string_view{at, static_cast<std::size_t>(end - at)}.starts_with(joint))
            return true;
    return false;
}

/// Whether words need brackets to be one item of a list, or one part of a claim: outside any
/// brackets of their own, they have a comma or a word that joins.
constexpr bool runs_on(std::string_view words) {
    int depth = 0;
    for (const char *at = words.data(), *const end = at + words.size(); at != end; ++at)
        if (*at == '(' || *at == '{')
            ++depth;
        else if (*at == ')' || *at == '}')
            --depth;
        else if (depth <= 0 && (*at == ',' || (*at == ' ' && starts_with_joint(at, end))))
            return true;
    return false;
}

}  // namespace cheryl::detail::inline support
