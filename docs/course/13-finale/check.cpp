#include "../marker.hpp"

constexpr auto agrees = [](const auto& table) {
    Mask live = everything & ~table.sure(1, everything);
    const Mask ida_does_not = ~table.sure(0, live);
    live &= ~table.sure(2, live, &ida_does_not);
    live = table.sure(0, table.sure(1, live));
    return mine::find_locker(table.template as<mine::Locker>()) ==
           table.template as<mine::Locker>(live);
};
static_assert(constant<agrees>, "find_locker must work in the compiler");
static_assert(always<agrees>, "find_locker leaves the wrong lockers: what does 'might' mean?");

int main() {
    for (int number = 0; number < 500; ++number)
        if (!agrees(Table{number})) return expect(false, "find_locker leaves the wrong lockers");
}
