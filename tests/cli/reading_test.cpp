// That a file is read as it was meant: restating, warnings, and words that must not be lost.
#include <gtest/gtest.h>

#include <random>
#include <regex>

#include "cases.hpp"
#include "command.hpp"
#include "fuzz/property.hpp"
#include "reference/seeds.hpp"

namespace {

struct Misread {
    const char* file;
    const char* counts;
    const char* warning = "";
};

TEST(Reading, CorrectsWhatHasOneMeaningAndWarnsOfWhatHasTwo) {
    for (const auto& [file, counts, warning] :
         std::vector<Misread>{{"no-dropped", "4,1"},
                              {"must", "4,3"},
                              {"not-definitely", "4,4"},
                              {"else", "8,1"},
                              {"echo", "8,8,8"},
                              {"neither-of-us", "4,4"},
                              {"question-yes-i-know", "4,4"},
                              {"question-ellipsis", "4,4"},
                              {"question-i-do", "4,4"},
                              {"at-first-scope", "4,2,2"},
                              {"if-list", "8,8"},
                              {"is-given", "3,1"},
                              {"still-dont-know", "72,56,30,30",
                               "doesn't know whether (Ann's number > Ben's number)"},
                              {"question-dont-know", "8,8,8,4", "as a reply to the question"},
                              {"might", "4,3", "can't rule out that (x is even and y is even)"},
                              {"might-have-known", "4,2,2", "at first (Ben knows x)"},
                              {"whether-or", "8", "Ann doesn't know Ann's hat"},
                              {"before-scope", "8,4,2,0", "before the last step (Ben knows x)"},
                              {"not-only", "8,7", "at least one of Ben and Cid has a red hat"},
                              {"anyone", "4,4", "everyone knows x"},
                              {"never-check", "4", "never reached"},
                              {"no-checks", "4,4", "only that some world remains"}}) {
        SCOPED_TRACE(file);
        const std::string text = read_file(std::string{"tests/faults/misread/"} + file + ".puzzle");
        const std::string errors = command({"solve", "-"}, text).err;
        EXPECT_EQ(counts_of(text), counts);
        EXPECT_TRUE(*warning == '\0' ? has("", errors) : has(errors, warning));
        EXPECT_EQ(command({"solve", "-", "--strict"}, text).status == 2, *warning != '\0');
        EXPECT_EQ(fault_in_restating(text), "");
    }
    EXPECT_TRUE(has(command({"solve", in_project("tests/faults/misread/no-dropped.puzzle")}).out,
                    "x = 1, y = 1"));
}

TEST(Reading, TheExamplesDrawNoWarning) {
    for (const auto& file : std::filesystem::directory_iterator{in_project("docs/puzzles")}) {
        if (file.path().extension() != ".puzzle") continue;
        const auto plain = cheryl::detail::meaning::read(read_file(file.path()));
        EXPECT_TRUE(plain.ok() && plain.doubts.empty()) << file;
        if (has(file.path().string(), "1685") || has(file.path().string(), "unbounded"))
            continue;  // slow to list
        EXPECT_EQ(command({"restate", file.path()}).err, "");
    }
}

TEST(Restate, KeepsTheResultOfEveryExample) {
    int restated = 0;
    for (const char* folder :
         {"docs/puzzles", "tests/setters", "tests/released/files", "tests/released/1.1/names"}) {
        for (const auto& file : std::filesystem::directory_iterator{in_project(folder)}) {
            if (file.path().extension() != ".puzzle") continue;
            EXPECT_EQ(fault_in_restating(read_file(file.path())), "") << file;
            ++restated;
        }
    }
    EXPECT_GT(restated, 90);
}

TEST(Restate, GoesLineForLineAndKeepsComments) {
    const Result result = command(
        {"restate", "-"},
        "# Two dice\r\n\r\nLet x and y be from 1 to 2   # small\r\nAnn sees x#y\r\nBen sees y\r\n"
        "Repeat twice:\r\n\tAnn: x > 0\r\nQuestion: Do you know?\r\n\t# \x1b[2J\r\n\tBen: No");
    EXPECT_EQ(result.out,
              "# Two dice\r\n\r\nLet x and y be from 1 to 2.   # small\r\nAnn sees x. #y\r\nBen "
              "sees y.\r\n"
              "Repeat 2 times:\r\n  Ann: x > 0.\r\n# Question: Do you know?\r\n\t#  [2J\r\nBen: "
              "Ben doesn't know the whole answer.\n");
    EXPECT_TRUE(has(result.err, "4:11: warning: this '#'"));
}

TEST(Reading, TellsALetterFromANoBreakSpaceBeforeAComment) {
    const auto warns_after = [](const std::string& end) {
        const std::string text = "Let x be one of ici, l\u00E0.\nAnn sees x.\nAnn: x is ";
        return has(command({"restate", "-"}, text + end + "# a note\n").err, "touches a word");
    };
    EXPECT_TRUE(warns_after("l\u00E0"));  // its last byte is that of a no-break space
    EXPECT_FALSE(warns_after("ici\u00A0"));
}

TEST(Restate, AvoidsTheNamesThatAFileHasTaken) {
    const std::string text =
        "Let x and y be from 1 to 2.\n\"the whole answer\" means x.\nAnn sees x.\nAnn: I don't "
        "know.\n";
    EXPECT_TRUE(has(command({"restate", "-"}, text).out, "Ann doesn't know the whole world."));
    EXPECT_EQ(fault_in_restating(text), "");
}

TEST(Restate, NamesALineThatItCannotWrite) {
    const Result result =
        command({"restate", "-"},
                "Let x be from 1 to 2.\nAnn sees x.\nAnn: " + times(150, "not ") + "x = 1");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_TRUE(has(result.err,
                    "3:1: error: this line cannot be restated: more than the limit of 200 levels"));
}

TEST(Restate, DoesNotTurnAPronounNamedTwiceIntoNobody) {
    const Result result = command({"restate", "-"},
                                  "Let x be from 1 to 2.\nAnn sees x.\nBen sees nothing.\n"
                                  "Question: do you and you know x?\nEveryone: Yes.");
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(has(result.err, "5:1: error: this line cannot be restated"));
}

TEST(Restate, CancelsALongRunOfNegations) {
    const std::string head = "Let x be from 1 to 2.\nAnn sees x.\nAnn: ";
    EXPECT_EQ(command({"restate", "-"}, head + times(150, "not ") + "I know x").out,
              head + "Ann knows x.\n");
    EXPECT_EQ(command({"restate", "-"}, head + times(151, "not ") + "I know x").out,
              head + "Ann doesn't know x.\n");
}

TEST(Restate, IsInTheLibraryToo) {
    const auto file = cheryl::load("Let x be from 1 to 2\nAnn sees x\nAnn: Oh, I can tell!");
    ASSERT_TRUE(file);
    EXPECT_EQ(*cheryl::restate(*file),
              "Let x be from 1 to 2.\nAnn sees x.\nAnn: Ann knows the whole answer.\n");
}

TEST(Strict, RefusesAFileAtItsFirstWarning) {
    const std::string text =
        "Let x be one of 1, 2.\nAnn sees x.\nNarrator: anyone knows x.\nAside: x = 1#\n";
    EXPECT_EQ(command({"solve", "-"}, text).status, 0);
    for (const Result& result : {command({"solve", "-", "--strict"}, text),
                                 command({"solve", "-", "--strict", "--json"}, text)}) {
        EXPECT_EQ(result.status, 2);
        EXPECT_EQ(result.out, "");
        EXPECT_TRUE(result.err.starts_with("<stdin>:3:11: error: 'anyone knows x' is read as"))
            << result.err;
        EXPECT_FALSE(has(result.err, "'#'"));
    }
    EXPECT_EQ(command({"solve", in_project("docs/puzzles/cheryl.puzzle"), "--strict"}).status, 0);
    EXPECT_EQ(command({"solve", in_project("tests/faults/inch-marks.tsv"), "--strict"}).status, 2);
}

/// What a text is restated as, or nothing if it is refused or a reading is doubted.
std::string silent_reading(const std::string& text) {
    namespace meaning = cheryl::detail::meaning;
    const meaning::PlainForm plain = meaning::read(text);
    if (!plain.ok() || !plain.doubts.empty()) return "";
    return meaning::expand(plain).ok() ? std::string{meaning::restated(plain).view()} : "";
}

/// Where a word with meaning adds nothing. The word stands in <these marks>.
struct Idle {
    const char* where;
    const char* why;
};

const Idle idle_places[] = {
    {R"((told|sees|see|reveals|tells everyone) (the )?<only> )",
     "a clue is all that its line gives"},
    {R"((^|\n|[Tt]hen |Meanwhile |[Ii]f [^,]*, ) *<only> +[A-Z])",
     "nobody else is told by that line"},
    {R"(The <only> [a-z ]+:)", "it only stresses who speaks"},
    {R"(<both> \S+( \S+)? (and|AND) |((and|AND) \S+( \S+)?|are|two \S+ can|other \S+ is|[Ww]e|you|them|[Ee]veryone) <both> )",
     "there are two, and it only stresses that"},
    {R"(<both> (the )?(numbers|ages|two|answer|other hats|each other|(At first )?[Ww]e|of|x|a, b|same|\(them))",
     "all of two things is those two"},
    {R"(<both> ([Tt]he )?([Oo]ther two|others|numbers I can|pair|product|larger|digits of|\(|one of \())",
     "it is of a list with no fixed size, or of two"},
    {R"((have|has|had) <only> (\d|twice).* possibilities|exactly <only> one of)",
     "the count is exact"},
    {R"(<no> ([,.]|$))", "it is an interjection, with a pause after it and no question before it"},
    {R"(\?\n\w+: <no> I don't)", "it answers the question, as the rest of the line does"},
    {R"(<even> [Nn]ow )", "it only stresses the time"},
    {R"((told you|revealed) (the )?<only> )", "a clue is all that its step gives"},
    {R"(<even> [Ii]f \w+ (were|knew|said|told|revealed))", "it only stresses what is supposed"},
    {R"(Cheryl: .*(Nobody|everyone) <else>)", "the narrator is no agent, so all are others"}};

void expect_no_lost_word(const LanguageCase& it, std::size_t place, const std::string& word,
                         const std::string& reading) {
    const auto with = [&](const std::string& added) {
        return it.dialogue.substr(0, place) + (place == 0 ? "" : " ") + added + ' ' +
               it.dialogue.substr(place + (it.dialogue[place] == ' ' ? 1 : 0));
    };
    if (silent_reading(it.set_up + with(word)) != reading) return;
    const std::string marked = with('<' + word + '>');
    for (const Idle& idle : idle_places)
        if (std::regex_search(marked, std::regex{idle.where})) return;
    ADD_FAILURE() << "a word is lost in: " << marked;
}

TEST(Reading, NoWordWithMeaningIsLost) {
    const std::vector<std::string> words{"no",   "not",   "only",  "else", "other",
                                         "must", "might", "never", "even", "both"};
    int tried = 0;
    for (const LanguageCase& it : language_cases()) {
        const std::string reading = silent_reading(it.set_up + it.dialogue);
        if (reading.empty() || has(it.dialogue, "999")) continue;
        for (std::size_t place = 0; place <= it.dialogue.size(); ++place) {
            const char next = it.dialogue[place];
            if (place > 0 && next != ' ' && next != ',' && next != '.' && next != '\0') continue;
            for (const std::string& word : words) {
                expect_no_lost_word(it, place, word, reading);
                ++tried;
            }
        }
    }
    EXPECT_GT(tried, 20'000);
}

/// Sentences that nobody wrote: the start of one case, and the end of another.
TEST(Restate, KeepsTheResultOfWhateverIsRead) {
    const std::vector<LanguageCase> cases = language_cases();

    int restated = 0;
    for (unsigned seed = 0; seed < reference::seeds(5000); ++seed) {
        std::mt19937 random{seed};
        const LanguageCase& it = cases[random() % cases.size()];
        const std::string& donor = cases[random() % cases.size()].dialogue;
        const auto word_boundary = [&](const std::string& text) {
            return std::min(text.find(' ', random() % text.size()), text.size());
        };
        const std::size_t cut = word_boundary(it.dialogue);
        const std::string text = it.set_up + it.dialogue.substr(0, cut) +
                                 (seed % 2 == 0 ? ", and" : "") +
                                 donor.substr(word_boundary(donor));
        if (has(text, "999") || !cheryl::load(text)) continue;
        EXPECT_EQ(fault_in_restating(text), "") << text;
        ++restated;
    }
    EXPECT_GT(restated, 200);
}

}  // namespace
