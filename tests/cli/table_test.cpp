// Bare tables, as people write them.
#include <gtest/gtest.h>

#include <functional>
#include <utility>

#include "command.hpp"
#include "unit/files.hpp"

namespace {

const std::string july_16 = R"("counts":[10,5,3,1],"proven":true)";

/// Her ten dates in a pattern: M is the month, m its number, D the day, and # counts from 1.
std::string table(std::string_view pattern,
                  const std::vector<std::string>& months = {"May", "June", "July", "August"}) {
    constexpr std::pair<int, int> dates[] = {{5, 15}, {5, 16}, {5, 19}, {6, 17}, {6, 18},
                                             {7, 14}, {7, 16}, {8, 14}, {8, 15}, {8, 17}};
    std::string text;
    int row = 0;
    for (const auto& [month, day] : dates) {
        ++row;
        for (const char byte : pattern) {
            if (byte == 'M')
                text += months.at(static_cast<std::size_t>(month - 5));
            else if (byte == 'm')
                text += std::to_string(month);
            else if (byte == 'D')
                text += std::to_string(day);
            else if (byte == '#')
                text += std::to_string(row);
            else
                text += byte;
        }
    }
    return text;
}

std::string utf16(const std::string& ascii) {
    std::string bytes;
    for (const char byte : ascii) bytes += {byte, '\0'};
    return bytes;
}

TEST(BareTable, ReadsTheSamples) {
    int read = 0;
    for (const auto& file :
         std::filesystem::directory_iterator{in_project("tests/released/tables")}) {
        if (file.is_directory()) continue;
        EXPECT_TRUE(has(command({"solve", file.path(), "--json"}).out, july_16)) << file;
        const std::string imported = command({"import", file.path()}).out;
        EXPECT_TRUE(has(imported, "Dates:\n  May 15, May 16, May 19\n  June 17, June 18\n"))
            << file;
        EXPECT_TRUE(has(command({"solve", "-", "--json"}, imported).out, july_16)) << file;
        ++read;
    }
    EXPECT_EQ(read, 12);
}

TEST(BareTable, ReadsWhatPeoplePaste) {
    for (const std::string& text :
         {table("• M\u00A0D\r\n"),
          table("- “M D”\r"),
          table("🎂 the Dth of M\n"),
          table("#. M D\n"),
          table("#) D M\n"),
          table("#,M,D\n"),
          table("D-M\n"),
          table("D.0m.\n"),
          table("2015-0m-D 00:00:00\n"),
          table("2015-0m-DT00:00:00.000+02:00\n"),
          table("2015-0m-D 23:30:00 -0500,x\n").insert(0, "date,note\n"),
          "month,day,note\n" + table("m,D,a 9\" cake\n"),
          table("m/D/2015, "),
          table("M D, 2015\n"),
          table("m\tD\n"),
          table("(m, D), "),
          table("M\nD\n"),
          table("<li>M&nbsp;D<sup>th</sup></li>"),
          table("2015年m月D日、"),
          table("M,D.0\n"),
          table("D-го M, ", {"Мая", "ИЮНЯ", "июл.", "августа"}),
          table("D M\n", {"\xEC\xE0\xFF", "\xE8\xFE\xED\xFF", "\xE8\xFE\xEB\xFF", "\xE0\xE2\xE3"}),
          table("M\xA0"
                "D \x97 "),
          "\xFF\xFE" + utf16(table("M D\r\n")),
          utf16(table("M D\n")),
          "DATES = [" + table("'M D', ") + "]",
          "constexpr std::array dates{\n" + table("date{M, D},\n") + "};",
          "[" + table("{\n\"date\": \"M\",\n\"day\": D\n},") + "]",
          "| Month | Day |\n|---|---|\n" + table("| M | D |\n"),
          "Cheryl gives them 10 possible dates: " + table("M D, "),
          "Dates:\n" + table("  M D\n"),
          "Dates that may be hers, 2015\n" + table("M D\n"),
          "sep=;\nid;Day;Month;Note\n" + table("#;D;M;\"a; b 7\"\n"),
          std::string{"May,15\n,16\n,19\nJune,17\n,18\nJuly,14\n,16\nAugust,14\n,15\n,17\n"},
          std::string{
              "May 15, 16 May, May 19\nJune\n17, June 18\n14 July, 16 July\nAug 14, 15,\n17"}}) {
        const Result result = command({"solve", "-", "--json"}, text);
        EXPECT_TRUE(has(result.out, july_16)) << text << '\n' << result.err;
    }
}

TEST(BareTable, NeverGuessesOrSkipsADate) {
    const std::string dates = table("M D\n");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {read_file("tests/released/tables/refused/typo.txt"),
              "4:12: error: 'Augst' is not a month; did you mean 'August'?"},
             {read_file("tests/released/tables/refused/june-31.txt"),
              "2:10: error: June 31 is not a date"},
             {read_file("tests/released/tables/refused/day-or-month.txt"), "use month names"},
             {"Mya 14\n" + dates, "'Mya' is not a month"},
             {"Mya 14, " + dates, "'Mya' is not a month"},
             {"Smarch 14\n" + dates, "'Smarch' is not a month"},
             {"May fourteenth\n" + dates, "'fourteenth'"},
             {"not known,14\n" + dates, "'known' is not a month"},
             {"Updated May 3\n" + dates, "a title or one of the dates"},
             {dates + "Total 10", "11:1: error: 'Total'"},
             {dates + "10", "11:1: error: cannot tell"},
             {dates + "September", "cannot tell"},
             {dates + "May 1 - 3", "could be a range"},
             {dates + "May 1 – May 3", "could be a range"},
             {dates + "May,1.5E+01", "has an exponent"},
             {"month,day,note\n5,1,\"open\n5,2,", "never closed"},
             {"month,day,note\n5,1,\"open\n5,2,\n5,3,9\"", "runs over"},
             {dates + "May 1[2]", "is not a date"},
             {dates + "May 1 2015", "some dates have a year"},
             {table("M D 02\n"), "four digits"},
             {table("m/D/15\n"), "is not a date that can be read"},
             {"5/15, 15/6", "has the day first"},
             {"month,day,note\nMay,1,or June 2", "might be a date"},
             {"PK\x03\x04", "save it as CSV"},
             {"", "found no dates"}})
        EXPECT_TRUE(has(counts_of(text), cause)) << text;
}

TEST(BareTable, MayHaveATitleThatReadsLikeALineOfAPuzzle) {
    const std::string dates = table("M D\n");
    for (const std::string title :
         {"Albert and Bernard each get a part of the date\n", "Cheryl says they know\n",
          "Repeat after me\n", "Let the dates be from Cheryl\n", "Then check: dates\n",
          "A crowd of people have a guess\n"})
        EXPECT_EQ(counts_of(title + dates), counts_of(dates)) << title;
}

TEST(BareTable, SaysWhatItLeftOut) {
    const Result result = command({"import", "-"}, "Her list\nMay 1, May 1");
    EXPECT_TRUE(has(result.err, "1:1: note: skipped 'Her list'"));
    EXPECT_TRUE(has(result.err, "2:8: warning: May 1 is repeated"));
    EXPECT_TRUE(has(result.out, "# Her list\n\nDates:\n  May 1\n"));
}

}  // namespace
