#include "../marker.hpp"

template <int N>
constexpr auto table = [] {
    std::array<mine::Date, rows> dates{};
    std::copy_n(Table{N}.as<mine::Date>().begin(), rows, dates.begin());
    return dates;
}();

template <int N>
constexpr bool is_right() {
    constexpr auto found = mine::survivors<table<N>>;
    const auto expected = Table{N}.as<mine::Date>(Table{N}.after(3));
    return std::equal(found.begin(), found.end(), expected.begin(), expected.end());
}

template <int... N>
constexpr bool all_right(std::integer_sequence<int, N...> /*tables*/) {
    return (std::bool_constant<is_right<N>()>::value && ...);
}
static_assert(all_right(std::make_integer_sequence<int, tables>{}),
              "survivors must hold exactly the dates that remain, be they none or several");

int main() {}
