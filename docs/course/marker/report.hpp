// What the marker says of a wrong value. The compiler can write it too.
#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace marker {

/// Words and values. A check gives an empty one if it finds no fault.
class Report {
public:
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr const char* c_str() const { return letters_; }

    template <class T>
    constexpr Report& operator<<(const T& value) {
        if constexpr (std::is_same_v<T, Report>)
            add_words(value.c_str());
        else if constexpr (std::is_convertible_v<T, std::string_view>)
            add_words(value);
        else if constexpr (std::is_same_v<T, bool>)
            add_words(value ? "true" : "false");
        else if constexpr (std::is_same_v<T, char>)
            add_words({&value, 1});
        else if constexpr (std::is_integral_v<T>)
            add_number(static_cast<long long>(value));
        else if constexpr (requires { value.begin(); })
            add_list(value);
        else if constexpr (requires { value.month; })
            *this << value.month << '/' << value.day;
        else if constexpr (requires { T{1, 2, 3}; })
            add_three(value);
        else if constexpr (requires { T{1, 2}; })
            add_two(value);
        else
            add_words("a value of another type");
        return *this;
    }

private:
    static constexpr std::size_t room = 2000;
    static constexpr std::size_t most_listed = 20;

    constexpr void add_words(std::string_view words) {
        for (const char letter : words)
            if (size_ < room) letters_[size_++] = letter;
    }

    constexpr void add_number(long long number) {
        if (number < 0) *this << '-';
        const long long tens = number / 10;
        const long long last = number % 10;
        if (tens != 0) add_number(number < 0 ? -tens : tens);
        *this << static_cast<char>('0' + (number < 0 ? -last : last));
    }

    constexpr void add_list(const auto& items) {
        if (items.size() == 0) *this << "none";
        for (std::size_t i = 0; i < items.size() && i < most_listed; ++i) {
            if (i > 0) *this << ", ";
            if constexpr (requires { items[i].begin(); })
                *this << '{' << items[i] << '}';
            else
                *this << items[i];
        }
        if (items.size() > most_listed) *this << ", ... (" << items.size() << " in all)";
    }

    constexpr void add_two(const auto& world) {
        const auto& [a, b] = world;
        *this << '(' << a << ", " << b << ')';
    }

    constexpr void add_three(const auto& world) {
        const auto& [a, b, c] = world;
        *this << '(' << a << ", " << b << ", " << c << ')';
    }

    char letters_[room + 1]{};
    std::size_t size_ = 0;
};

/// Nothing if the two are equal. Otherwise the advice, what the learner's code was given, and both.
constexpr Report compare(const char* advice, const auto& expected, const auto& actual,
                         const auto&... given) {
    if constexpr (requires { expected == actual; })
        if (expected == actual) return {};
    Report report;
    report << advice << "\n  for       ";
    ((report << given), ...);
    return report << "\n  expected  " << expected << "\n  actual    " << actual;
}

/// The first of these that is not empty.
constexpr Report first_fault(const auto&... reports) {
    for (const Report* report : {&reports...})
        if (!report->empty()) return *report;
    return {};
}

}  // namespace marker
