#include "../marker.hpp"

constexpr std::array<unsigned, 1> one{SEED};
static_assert(mine::only<one> == SEED, "only must give the one world");

// Clang 14 prints letters as numbers.
// clang-format off
#ifdef MISUSE_MANY  // 27 worlds remain|50, 55, 32, 119: with 27 worlds, only must fail and say how many remain
constexpr std::array<int, 3 * 9> many{};
constexpr auto wanted = mine::only<many>;
#endif
#ifdef MISUSE_NONE  // 0 worlds remain|48, 32, 119: with no world, only must fail and say how many remain
constexpr std::array<int, 0> none{};
constexpr auto wanted = mine::only<none>;
#endif
// clang-format on

int main() {}
