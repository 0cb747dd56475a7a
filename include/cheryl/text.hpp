// Text that a constant can own.
#pragma once

#include <cheryl/support/only_once.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace cheryl {

/// Up to `Capacity` bytes of UTF-8, built with `<<`. Text that does not fit ends in "...".
template <std::size_t Capacity>
class Text {
    static_assert(Capacity >= 3, "a Text needs room for the three dots that show a cut");

public:
    [[nodiscard]] constexpr const char* c_str() const { return bytes_; }
    [[nodiscard]] constexpr const char* data() const { return bytes_; }
    [[nodiscard]] constexpr std::size_t size() const { return size_; }

    /// Explicit, because the view dangles once the text is gone.
    constexpr explicit operator std::string_view() const { return {bytes_, size_}; }

    constexpr Text& operator<<(char byte) {
        if (size_ < Capacity && !cut_) {
            bytes_[size_++] = byte;
        } else {
            cut();
        }
        return *this;
    }

    constexpr Text& operator<<(std::string_view text) {
        for (const char byte : text) *this << byte;
        return *this;
    }

    template <std::size_t N>
    constexpr Text& operator<<(const Text<N>& text) {
        return *this << std::string_view{text};
    }

    template <class Integer>
        requires std::is_integral_v<Integer>
    constexpr Text& operator<<(Integer number) {
        // Digit by digit, because the most negative number has no positive twin.
        const int digit = static_cast<int>(number % 10);
        if (number / 10 != 0) {
            *this << number / 10;
        } else if (digit < 0) {
            *this << '-';
        }
        return *this << static_cast<char>('0' + (digit < 0 ? -digit : digit));
    }

private:
    constexpr void cut() {
        if (cut_) return;
        size_ = Capacity - 3;
        while (size_ > 0 && (bytes_[size_] & 0xC0) == 0x80) --size_;  // keep letters whole
        for (int dot = 0; dot < 3; ++dot) bytes_[size_++] = '.';
        bytes_[size_] = '\0';
        cut_ = true;
    }

    char bytes_[Capacity + 1]{};
    std::size_t size_ = 0;
    bool cut_ = false;
};

}  // namespace cheryl
