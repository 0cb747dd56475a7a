#ifndef LITERAL
#include <party.hpp>
#endif

volatile long long day;
const char* volatile month;

int main() {
#ifdef LITERAL
    day = 16;
    month = "July";
#else
    day = cheryl::number<cheryl::files::party, "day">;
    month = cheryl::word<cheryl::files::party, "month">.data();
#endif
}
