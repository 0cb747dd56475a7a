// Templates that take a type apart.
#include <array>
#include <type_traits>
#include <utility>

template <class T>
inline constexpr bool is_pair = false;

template <class First, class Second>
inline constexpr bool is_pair<std::pair<First, Second>> = true;

static_assert(is_pair<std::pair<int, char>> && !is_pair<int>);

template <class Pointer>
struct OwnerOf;

template <class Member, class Owner>
struct OwnerOf<Member Owner::*> {
    using type = Owner;
};

struct Box {
    int width;
    int height;
};
static_assert(std::is_same_v<OwnerOf<decltype(&Box::width)>::type, Box>);

template <auto Pointer>
using Owner = typename OwnerOf<decltype(Pointer)>::type;
static_assert(std::is_same_v<Owner<&Box::height>, Box>);

#ifdef MISUSE_NO_MATCH  // incomplete type|undefined template
OwnerOf<int>::type nobody;
#endif

template <int... N>
struct Numbers {};

template <class List>
struct Squares;

template <int... N>
struct Squares<Numbers<N...>> {
    static constexpr std::array<int, sizeof...(N)> values{(N * N)...};
};
static_assert(Squares<Numbers<2, 3>>::values == std::array{4, 9});

template <int N>
struct Drawer {
    int items[N]{};
};

template <int... N>
struct Chest : Drawer<N>... {};

constexpr Chest<2, 5> chest{};
static_assert(chest.Drawer<5>::items[4] == 0);

int main() {}
