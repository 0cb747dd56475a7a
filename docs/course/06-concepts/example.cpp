// Things that have a length, in two ways.
#include <concepts>
#include <string_view>
#include <type_traits>

struct Box {
    int width;
    int height;
};
constexpr int Box::* side = &Box::height;  // names a member, but of no box yet
static_assert(Box{2, 5}.*side == 5);
static_assert(std::is_member_pointer_v<decltype(side)>);

template <class T>
concept Sized = requires(const T& thing) {
    { thing.size() } -> std::integral;
};
static_assert(Sized<std::string_view> && !Sized<Box>);

template <class Key, class Table>
concept KeyOf = requires(Key key, const Table& table) {
    { table[key] } -> std::equality_comparable;
};
static_assert(KeyOf<unsigned, std::string_view> && !KeyOf<Box, std::string_view>);

template <class T>
concept HasLength = Sized<T> || std::integral<T>;

template <class T>
    requires HasLength<T>
constexpr auto length(const T& thing) {
    if constexpr (std::is_integral_v<T>)
        return thing;
    else
        return thing.size();
}
static_assert(length(7) == 7 && length(std::string_view{"June"}) == 4);

#ifdef MISUSE_IF  // size|not a structure
template <class T>
constexpr int plain_length(const T& thing) {
    if (std::is_integral_v<T>) return thing;
    return thing.size();
}
constexpr auto seven = plain_length(7);
#endif

#ifdef MISUSE_DOOR  // no matching function
constexpr auto none = length(Box{2, 5});
#endif

int main() {}
