// Text of any length, while it is being written.
#pragma once

#include <cheryl/support/list.hpp>
#include <cheryl/text.hpp>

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
    constexpr String& operator<<(const String& text) { return *this << text.view(); }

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

}  // namespace cheryl::detail::inline support
