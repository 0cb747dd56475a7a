#include "../marker.hpp"

namespace marker {

#if STEPS >= 1  // exists
// Needed: it must be constexpr, and take any two numbers as a Date
constexpr Report knows_the_calendar() {
    constexpr int longest[]{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    for (const int its_month : {6, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 0, -1, 261}) {
        for (const int its_day : {1, 15, 28, 29, 30, 31, 32, 0, -1, 261}) {
            const mine::Date date{its_month, its_day};
            const bool is_real = its_month >= 1 && its_month <= 12 && its_day >= 1 &&
                                 its_day <= longest[its_month - 1];
            if (mine::exists(date) != is_real)
                return compare("exists is wrong about this month and day", is_real, !is_real, date);
        }
    }
    return {};
}
const Check exists{1, as_a_constant<knows_the_calendar>};
#endif

#if STEPS >= 2  // date
// Needed: date(month, day) must compile if the date exists
constexpr mine::Date leap_day = mine::date(2, 29);
constexpr mine::Date last_day = mine::date(12, 31);
constexpr mine::Date any_day = mine::date(FEW, 10 + FEW);

Report gives(int its_month, int its_day, mine::Date found) {
    return compare("date must give the date", mine::Date{its_month, its_day}, found, "date(",
                   its_month, ", ", its_day, ')');
}

Report gives_dates() {
    return first_fault(gives(2, 29, leap_day), gives(12, 31, last_day),
                       gives(FEW, 10 + FEW, any_day));
}
const Check date{2, gives_dates};
#endif

inline void at_run_time() {
#ifdef MISUSE_DAY  // date(11, 31), in a function that is not constexpr => no_such_date
    mine::date(11, 31);
#endif
#ifdef MISUSE_MONTH  // date(MANY, 1) => no_such_date
    mine::date(MANY, 1);
#endif
#ifdef MISUSE_ZERO  // date(FEW, 0) => no_such_date
    mine::date(FEW, 0);
#endif
}

}  // namespace marker
