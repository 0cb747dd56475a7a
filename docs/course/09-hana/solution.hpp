#pragma once

#include "../08-claims/solution.hpp"

#include <boost/hana/fold_left.hpp>
#include <boost/hana/tuple.hpp>

#include <cstddef>
#include <utility>

namespace mine {

constexpr auto hear(const auto& worlds, const auto& stages) {
    return boost::hana::fold_left(stages, worlds,
                                  [](const auto& left, const auto& stage) { return stage(left); });
}

template <std::size_t... I>
constexpr auto counts_at(auto worlds, const auto& stages, std::index_sequence<I...> /*places*/) {
    std::array<std::size_t, sizeof...(I) + 1> sizes{worlds.size()};
    [[maybe_unused]] const auto hear_one = [&](std::size_t place, const auto& stage) {
        worlds = stage(worlds);
        sizes[place + 1] = worlds.size();
    };
    (hear_one(I, boost::hana::at_c<I>(stages)), ...);
    return sizes;
}

template <class... Stage>
constexpr auto counts(const auto& worlds, const boost::hana::tuple<Stage...>& stages) {
    return counts_at(worlds, stages, std::index_sequence_for<Stage...>{});
}

}  // namespace mine
