#include "../marker.hpp"

constexpr auto passes_through = [](const auto& table) {
    const auto dates = table.template as<mine::Date>();
    return mine::traced(dates) == dates;
};
static_assert(constant<passes_through>, "traced must not touch the trace in the compiler");
static_assert(always<passes_through>, "traced must return its table unchanged");

int main() {
    const auto dates = Table{1}.as<mine::Date>();
    mine::trace.clear();
    mine::traced(dates);
    return expect(mine::trace.size() == 1 && mine::trace[0] == dates,
                  "at run time, traced must add its table to the trace: ask in a plain if");
}
