// ---- Lesson 9 ----

#include <boost/hana/fold_left.hpp>
#include <boost/hana/tuple.hpp>

#include <cstddef>
#include <utility>

namespace mine {

// TODO(hear): give the worlds that are left after all the stages, from first to last.
constexpr auto hear(const auto& worlds, const auto& stages) { return worlds; }

// TODO(counts): give how many worlds there are at the start, and after each stage.
template <class... Stage>
constexpr auto counts(auto worlds, const boost::hana::tuple<Stage...>& stages) {
    return std::array<std::size_t, sizeof...(Stage) + 1>{};
}

}  // namespace mine
