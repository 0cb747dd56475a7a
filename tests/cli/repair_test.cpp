// The rewordings that are offered for a warning.
#include <cheryl/repair.hpp>

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "cases.hpp"

namespace {
namespace repairing {

/// The whole text after each repair of the first warning.
std::vector<std::string> offers_for(const std::string& text) {
    const auto file = cheryl::load(text);
    std::vector<std::string> all;
    for (const cheryl::Repair& it : repairs(*file, file->warnings().at(0)))
        all.push_back(it.applied_to(text));
    return all;
}

TEST(Repair, OffersEachReading) {
    const std::string set_up =
        "Let x and y be from 1 to 3.\r\nAnn is told x.\r\nRepeat twice:\r\n\t";
    EXPECT_EQ(offers_for(set_up + "Narrator: the sum of x and y squared > 4.  # é"),
              (std::vector{set_up + "Narrator: the sum of x and (y ^ 2) is greater than 4.  # é",
                           set_up + "Narrator: (the sum of x and y) ^ 2 > 4.  # é"}));
}

TEST(Repair, RewordsTheRepliesToAQuestion) {
    const std::string set_up = "Let x and y be from -3 to 3.\nBen sees x and y.\n";
    EXPECT_EQ(offers_for(set_up + "Question: is x - y - 1?\nBen: No."),
              std::vector{set_up + "# Question: is x - y - 1?\nBen: x != -y - 1."});
}

TEST(Repair, OffersNothingWhereNoWordingHelps) {
    EXPECT_TRUE(offers_for("Let x be from 1 to 3.\nAnswer: any").empty());
}

TEST(Repair, EndsEveryWarningOfTheLanguage) {
    int second_readings = 0;
    for (const LanguageCase& it : language_cases()) {
        if (it.sign != "??" || has(it.other, "never reached")) continue;
        const std::string text = it.set_up + it.dialogue;
        SCOPED_TRACE(text);
        const auto file = cheryl::load(text);
        const cheryl::Remark warning = file->warnings().at(0);
        const std::vector<cheryl::Repair> offers = repairs(*file, warning);
        ASSERT_FALSE(offers.empty());
        ASSERT_FALSE(offers[0].changes_meaning);
        for (const cheryl::Repair& offer : offers) {
            const auto again = cheryl::load(offer.applied_to(text));
            ASSERT_TRUE(again) << again.error().message;
            for (const cheryl::Remark& left : again->warnings()) EXPECT_NE(left.line, warning.line);
            if (offer.changes_meaning)
                ++second_readings;
            else
                EXPECT_EQ(solve(*again).counts(), solve(*file).counts());
        }
    }
    EXPECT_GT(second_readings, 100);
}

}  // namespace repairing
}  // namespace
