// Two ways to walk a tuple of things that differ in type.
#include <boost/hana/fold_left.hpp>
#include <boost/hana/tuple.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

constexpr auto things = boost::hana::make_tuple(std::string_view{"June"}, std::array{1, 2});

constexpr auto add_size = [](std::size_t sum, const auto& thing) { return sum + thing.size(); };
static_assert(boost::hana::fold_left(things, std::size_t{0}, add_size) == 6);

#ifdef MISUSE_LOOP  // constant expression|explicitly-specified argument
constexpr std::size_t total() {
    std::size_t sum = 0;
    for (std::size_t i = 0; i < 2; ++i) sum += boost::hana::at_c<i>(things).size();
    return sum;
}
#endif

template <std::size_t... I>
constexpr auto sizes_at(const auto& tuple, std::index_sequence<I...> /*places*/) {
    std::array<std::size_t, sizeof...(I)> sizes{};
    const auto note = [&](std::size_t place, const auto& thing) { sizes[place] = thing.size(); };
    (note(I, boost::hana::at_c<I>(tuple)), ...);
    return sizes;
}

template <class... Thing>
constexpr auto sizes_of(const boost::hana::tuple<Thing...>& tuple) {
    return sizes_at(tuple, std::index_sequence_for<Thing...>{});
}
static_assert(sizes_of(things) == std::array<std::size_t, 2>{4, 2});

int main() {}
