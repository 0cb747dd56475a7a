#include "../marker.hpp"

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>

namespace marker {

struct Party {
    std::vector<int> ages;
    std::vector<char> initials;
    std::vector<std::vector<int>> seats;
};
struct Shelf {
    std::vector<Party> albums;
};

#if STEPS >= 1  // is_vector
// Needed: is_vector<T> must be a constant bool, for any type
template <class T>
Report judges(bool expected, const char* type) {
    constexpr bool found = mine::is_vector<T>;
    return compare("is_vector must be true of every vector, and of nothing else", expected, found,
                   type);
}

Report tells_vectors() {
    return first_fault(judges<std::vector<int>>(true, "std::vector<int>"),
                       judges<std::vector<Party>>(true, "a std::vector of a struct"),
                       judges<std::vector<std::vector<char>>>(true, "a std::vector of vectors"),
                       judges<std::vector<bool>>(true, "std::vector<bool>"),
                       judges<int>(false, "int"), judges<std::string>(false, "std::string"),
                       judges<std::array<int, 2>>(false, "std::array<int, 2>"),
                       judges<std::initializer_list<int>>(false, "std::initializer_list<int>"),
                       judges<std::vector<int>*>(false, "a pointer to a std::vector<int>"));
}
const Check is_vector{1, tells_vectors};
#endif

#if STEPS >= 2  // ItemIn
// Needed: ItemIn<std::vector<T> Owner::*>::type must be T, for any T and Owner
/// The compiler spells the type out in this function's name.
template <class T>
std::string_view name_of() {
    const std::string_view all = __PRETTY_FUNCTION__;
    const std::string_view rest = all.substr(all.find("T = ") + 4);
    return rest.substr(0, rest.find_first_of(";]"));
}

template <auto Pointer, class Item>
Report finds() {
    using Found = typename mine::ItemIn<decltype(Pointer)>::type;
    return compare("ItemIn gives the wrong type", name_of<Item>(), name_of<Found>(),
                   name_of<decltype(Pointer)>());
}

Report finds_items() {
    return first_fault(finds<&Party::ages, int>(), finds<&Party::initials, char>(),
                       finds<&Party::seats, std::vector<int>>(), finds<&Shelf::albums, Party>());
}
const Check item_in{2, finds_items};
#endif

#if STEPS >= 3  // Sizes
// Needed: `of` must be constexpr, and give a std::array, even for no members
template <auto... Pointer>
constexpr Report measures(const auto& value, const char* members) {
    const std::array found = mine::Sizes<mine::Members<Pointer...>>::of(value);
    return compare("Sizes must give the size of each member that is named, in that order",
                   std::vector<std::size_t>{(value.*Pointer).size()...},
                   std::vector<std::size_t>(found.begin(), found.end()), members);
}

constexpr Report measures_members() {
    Party party;
    party.ages.assign(FEW, 8);
    party.initials.reserve(20);
    party.initials.push_back('A');
    return first_fault(
        measures<&Party::ages>(party, "Members<&Party::ages>"),
        measures<&Party::initials, &Party::ages>(party, "Members<&Party::initials, &Party::ages>"),
        measures<&Party::ages, &Party::seats, &Party::initials, &Party::ages>(party,
                                                                              "four members"),
        measures<&Shelf::albums>(Shelf{}, "Members<&Shelf::albums>"),
        measures<>(party, "Members<>"));
}
const Check sizes{3, as_a_constant<measures_members>};
#endif

}  // namespace marker
