#include "../marker.hpp"

#include <array>
#include <initializer_list>
#include <type_traits>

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
                       judges<int>(false, "int"),
                       judges<std::array<int, 2>>(false, "std::array<int, 2>"),
                       judges<std::initializer_list<int>>(false, "std::initializer_list<int>"),
                       judges<std::vector<int>*>(false, "a pointer to a std::vector<int>"));
}
const Check is_vector{1, tells_vectors};
#endif

#if STEPS >= 2  // ItemIn
// Needed: ItemIn<std::vector<T> Owner::*>::type must be T, for any T and Owner
template <auto Pointer, class Item>
Report finds(const char* pointer, const char* item) {
    if (std::is_same_v<typename mine::ItemIn<decltype(Pointer)>::type, Item>) return {};
    return Report{} << "ItemIn gives the wrong type\n  for       " << pointer << "\n  expected  "
                    << item << "\n  actual    another type";
}

Report finds_items() {
    return first_fault(finds<&Party::ages, int>("std::vector<int> Party::*", "int"),
                       finds<&Party::initials, char>("std::vector<char> Party::*", "char"),
                       finds<&Party::seats, std::vector<int>>(
                           "a member that is a vector of vectors", "the inner vector"),
                       finds<&Shelf::albums, Party>("std::vector<Party> Shelf::*", "Party"));
}
const Check item_in{2, finds_items};
#endif

#if STEPS >= 3  // Sizes
// Needed: Sizes<Members<...>>::of(value) must be constexpr, and give a std::array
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
