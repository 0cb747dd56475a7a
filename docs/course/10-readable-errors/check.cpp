#include "../marker.hpp"

#include <array>

namespace marker {

#if STEPS >= 1  // only
// Needed: only<Worlds> must be a constant, for an array of one world of any type
constexpr std::array one_number{MANY};
constexpr std::array one_date{mine::Date{FEW, 20}};

constexpr Report gives_the_world() {
    const char* const advice = "only must give the one world";
    return first_fault(compare(advice, one_number[0], mine::only<one_number>, one_number),
                       compare(advice, one_date[0], mine::only<one_date>, one_date));
}
const Check only{1, as_a_constant<gives_the_world>};
#endif

#ifdef MISUSE_SOME  // only<an array of FEW> => FEW worlds remain
constexpr std::array<mine::Date, FEW> worlds{};
constexpr auto wanted = mine::only<worlds>;
#endif
#ifdef MISUSE_LOTS  // only<an array of MANY> => MANY worlds remain
constexpr std::array<int, MANY> worlds{};
constexpr auto wanted = mine::only<worlds>;
#endif
#ifdef MISUSE_NONE  // only<an empty array> => 0 worlds remain
constexpr std::array<int, 0> worlds{};
constexpr auto wanted = mine::only<worlds>;
#endif

}  // namespace marker
