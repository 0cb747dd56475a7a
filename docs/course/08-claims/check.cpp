#include "../marker.hpp"

struct Seat {
    int row;
    int number;
    constexpr bool operator==(const Seat&) const = default;
};
constexpr auto ann = mine::agent(&Seat::row);
constexpr auto ben = mine::agent(&Seat::number);

constexpr auto knowing = [](const Table& table) {
    return mine::says(ben, mine::knows(ben))(table.as<Seat>()) ==
           table.as<Seat>(table.sure(1, everything));
};
static_assert(always<knowing>, "someone knows if no other world looks the same to them");

constexpr auto saying = [](const Table& table) {
    const auto neither = mine::both(mine::no(mine::knows(ann)), mine::no(mine::knows(ben)));
    const auto worlds = table.as<Seat>();
    return mine::says(ann, neither)(worlds) == table.as<Seat>(table.after(1)) &&
           mine::knows_that(ann, neither)(worlds, worlds[0]) == ((table.after(1) & 1U) != 0);
};
static_assert(always<saying>, "a speaker must know the claim: it is not enough that it is true");

int main() {}
