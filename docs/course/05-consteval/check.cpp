#include "../marker.hpp"

constexpr int longest[]{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
constexpr bool knows_the_calendar = [] {
    for (int month = -1; month <= 14; ++month)
        for (int day = -1; day <= 33; ++day)
            if (mine::exists({month, day}) !=
                (month >= 1 && month <= 12 && day >= 1 && day <= longest[month - 1]))
                return false;
    return true;
}();
static_assert(knows_the_calendar, "exists must know each month's length; February 29 exists");
static_assert(mine::date(2, 29) == mine::Date{2, 29}, "date must return the date");

int main() {
#ifdef MISUSE_DAY  // no_such_date: date(6, 31) must not compile even in main, naming no_such_date
    mine::date(6, 31);
#endif
#ifdef MISUSE_MONTH  // no_such_date: date(13, 1) must not compile, naming no_such_date
    mine::date(13, 1);
#endif
}
