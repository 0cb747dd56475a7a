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

template <class... Stage>
constexpr auto counts(auto worlds, const boost::hana::tuple<Stage...>& stages) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
        return std::array{worlds.size(), (worlds = boost::hana::at_c<I>(stages)(worlds)).size()...};
    }(std::index_sequence_for<Stage...>{});
}

}  // namespace mine
