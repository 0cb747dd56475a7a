#include <cheryl/birthday.hpp>
#include <cheryl/chrono.hpp>

#include <gtest/gtest.h>

#include <climits>
#include <vector>

#include "proofs/agreement.hpp"

namespace {

namespace birthday = cheryl::birthday;
using cheryl::Date;
using cheryl::Dates;
using cheryl::Language;
using cheryl::Month;
using enum cheryl::Month;

TEST(Birthday, ThreeSolversAgreeOnEverySubsetOfAGrid) {
    int solved = 0;
    for (int subset = 0; subset < 65536; ++subset) {
        std::vector<Date> table;
        for (int bit = 0; bit < 16; ++bit)
            if ((subset >> bit & 1) != 0) table.push_back({Month{5 + bit / 4}, 14 + bit % 4});
        ASSERT_TRUE(three_solvers_agree(table)) << "subset " << subset;
        solved += know(birthday::solve(table)) ? 1 : 0;
    }
    EXPECT_GT(solved, 1000);
}

TEST(Birthday, RepeatsChangeNothing) {
    std::vector<Date> table;
    for (int i = 0; i < 1000; ++i)
        table.insert(table.end(), birthday::dates.begin(), birthday::dates.end());
    EXPECT_EQ(birthday::neither_knows(table).size(), 5U);
    EXPECT_EQ(birthday::solve(table), (Dates{{july, 16}}));
}

TEST(Birthday, ReasonsAboutDatesThatDoNotExist) {
    auto table = birthday::dates;
    for (Date& date : table) date.day += 256;
    EXPECT_EQ(birthday::solve(table), (Dates{{july, 272}}));
}

TEST(Birthday, SaysWhenATableOverflows) {
    std::vector<Date> table(birthday::dates.begin(), birthday::dates.end());
    EXPECT_FALSE(birthday::solve(table).overflowed());
    for (int day = -5000; day < 0; ++day) table.push_back({Month{day}, day});
    EXPECT_TRUE(birthday::solve(table).overflowed());
    EXPECT_TRUE(birthday::solve(table).empty());
}

TEST(Date, AgreesWithChrono) {
    for (int month = -1; month <= 270; ++month) {
        for (int day = -1; day <= 290; ++day) {
            const Date date{Month{month}, day};
            ASSERT_EQ(date.ok(), to_month_day(date).ok()) << month << '/' << day;
            ASSERT_TRUE(!date.ok() || cheryl::to_date(to_month_day(date)) == date);
        }
    }
    EXPECT_EQ(to_month_day(birthday::answer), std::chrono::July / 16);
}

TEST(Date, Prints) {
    EXPECT_STREQ(birthday::sentence({july, 16}).c_str(), "Cheryl's birthday is July 16.");
    EXPECT_STREQ(birthday::sentence({july, 16}, Language::russian).c_str(),
                 "День рождения Шерил 16 июля.");
    EXPECT_STREQ(to_text({september, INT_MIN}, Language::russian).c_str(), "-2147483648 сентября");
    EXPECT_STREQ(to_text(Date{Month{13}, 0}).c_str(), "(month 13) 0");
}

TEST(Text, ShowsACutAndKeepsLettersWhole) {
    EXPECT_STREQ((cheryl::Text<8>{} << "июля").c_str(), "июля");
    EXPECT_STREQ((cheryl::Text<8>{} << "августа" << 'x').c_str(), "ав...");
}

}  // namespace
