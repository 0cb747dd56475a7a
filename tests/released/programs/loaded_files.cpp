// What release 1.1 added for run time: loading, solutions, reviews, new tables and spelling.
#include <cheryl/explain.hpp>
#include <cheryl/format.hpp>
#include <cheryl/generate.hpp>
#include <cheryl/load.hpp>
#include <cheryl/remark.hpp>
#include <cheryl/review.hpp>
#include <cheryl/spelling.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace user {

using namespace cheryl;
using Counts = std::vector<std::size_t>;

int failures = 0;

#define MUST(...) \
    ((__VA_ARGS__) ? 0 : (std::printf("line %d: %s\n", __LINE__, #__VA_ARGS__), ++failures))

bool mentions(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

Solution<Row> solved(const std::string& text) { return solve(*load(text)); }

// Line 5 has another reading, and the answer does not need line 7.
const std::string one_breath = R"(Dates:
  May 14 15 16, June 14 15, July 16 17, August 17
Albert is told the month.
Bernard is told the day.
Albert: I don't know, but I know that Bernard doesn't know either.
Bernard: At first I didn't know, but now I know.
Albert: Now I know too.
)";

const std::string birthday_text = R"(Title: Cheryl's Birthday
Dates:
  May 15 16 19, June 17 18
  July 14 16, August 14 15 17
Albert is told the month.
Bernard is told the day.
Albert: I don't know, but I know that Bernard doesn't know either.
Bernard: Now I know.
Albert: Now I know too.
)";

const std::string two_numbers = "Let x and y be from 1 to 2.\nAnn is told x.\n";

void files() {
    const Loaded<PuzzleFile> loaded = load(std::string{birthday_text}, std::string{"b.puzzle"});
    MUST(static_cast<bool>(loaded));
    const PuzzleFile file = *loaded;
    MUST(file.name() == "b.puzzle" && file.text() == birthday_text);
    MUST(loaded->title() == "Cheryl's Birthday" && file.is_dates() && file.searched().empty());
    MUST(PuzzleFile::most_bytes >= std::size_t{4} << 20);

    MUST(PuzzleFile::resembles(birthday_text) && PuzzleFile::resembles("Let x be", "x.puzzle"));
    MUST(!PuzzleFile::resembles("May 15\nMay 16\n", "dates.txt"));

    const Loaded<std::vector<Row>> found = file.find("August 17");
    MUST(found && found->size() == 1 && PuzzleFile::describe(found->front()) == "August 17");
    MUST(file.find("day = 14")->size() == 2 && file.find("May 1")->empty());
    MUST(!file.find("colour = 3") && !file.find("colour = 3").error().message.empty());

    const Row date = found->front();
    const Row::Value month = date[0];
    MUST(month.word == "August" && month.number == 8 && date[1] == Row::Value{17, ""});
    MUST(date.word("month") == "August" && date.number("month") == 8 && date.number("day") == 17);
    MUST(date == file.find("month = August and day = 17")->front());
    MUST(std::string_view{to_text(date)} == "August 17");

    const auto cards = load("Table: suit, rank\n  hearts: 1, 2\n");
    const std::vector<Remark> fields = cards->fields();
    MUST(fields.size() == 2 && fields[0].message == "suit" && fields[1].message == "rank");
    MUST(fields[1].line == 1 && fields[1].column == 14);
    MUST(fields[1].offset == 13 && fields[1].size == 4);
    MUST(!cards->is_dates() && cards->name().empty() && cards->title().empty());
    const Row card = cards->find("(hearts, 2)")->front();
    MUST(card[0].word == "hearts" && card[0].number == 0 && card[1].word.empty());
    MUST(cards->describe(card) == "suit = hearts, rank = 2");

    const std::vector<Remark> warnings = load("Table: x, y\n  1, 2\n  1, 2\n")->warnings();
    MUST(!warnings.empty() && warnings[0].line == 3 && !warnings[0].message.empty());

    const auto endless = load("Let n be from 1 upward.\nSearch: n <= 3.\n");
    MUST(endless->searched() == "n <= 3" && solve(*endless).counts() == Counts{3});

    // Columns count letters, and offsets count bytes.
    const auto mistyped = load("Let é be from 1 to 2.\nGiven: é < zzz.\n");
    const Remark& error = mistyped.error();
    MUST(!mistyped && mentions(error.message, "zzz") && error.line == 2 && error.column == 12);
    MUST(error.offset == 35 && error.size == 3 && Remark{}.line == 0);
    const Remark own = Remark::at("a\nb c", 4, 1, "mine");
    MUST(own.message == "mine" && own.line == 2 && own.column == 3);
}

void options() {
    std::vector<double> heard;
    const LoadOptions chosen{.to_explain = true,
                             .progress = [&](double done) { heard.push_back(done); }};
    MUST(solve(*load(birthday_text, "", chosen)).proven() && !heard.empty());
    for (const double done : heard) MUST(0 <= done && done <= 1);
    MUST(!LoadOptions{}.to_explain && !LoadOptions{}.progress);
}

void solutions() {
    const Solution<Row> one = solved(birthday_text);  // It outlives its file.
    MUST(one.proven() && one.outcome() == Outcome::one && one.counts() == Counts{10, 5, 3, 1});
    MUST(one.survivors().size() == 1 && one.survivors()[0].number("day") == 16);
    MUST(one.message().empty() && one.cause().message.empty() && one.cause().line == 0);
    MUST(!one.refused() && !one.contradicted() && !one.counter_example());
    MUST(!one.rounds() && !one.endless());
    MUST(one.step(2).line == 8 && mentions(one.step(2).message, "Bernard: Now I know"));
    MUST(one.step(0).line == 0 && one.step(4).line == 0);
    const std::optional<Remark> joined = one.joined_speech(3);
    MUST(joined && joined->line == 7 && !one.joined_speech(0));

    const auto several = solved(two_numbers);
    MUST(!several.proven() && several.outcome() == Outcome::several && !several.contradicted());
    MUST(!several.message().empty() && several.cause().message == several.message());

    const auto none = solved(two_numbers + "Ann: I know y.\n");
    MUST(none.outcome() == Outcome::none && none.cause().line == 3 && none.survivors().empty());

    const auto failed = solved(two_numbers + "Check: x + y < 4.\n");
    MUST(failed.outcome() == Outcome::check_failed && failed.contradicted());
    const std::optional<Row> culprit = failed.counter_example();
    MUST(culprit && PuzzleFile::describe(*culprit) == "x = 2, y = 2" && failed.cause().line == 3);

    const auto refused = solved(two_numbers + "Narrator: 1 div (x - 1) = 1.\n");
    MUST(refused.refused() && !refused.proven() && refused.cause().line == 3);

    const auto stuck = solved(two_numbers + "Repeat until Ann knows y:\n  Ann: I don't know y.\n");
    MUST(stuck.endless() && !stuck.rounds());
    const auto looped = solved(two_numbers + "Repeat until Ann knows y:\n  Narrator: y = 1.\n");
    MUST(!looped.endless() && looped.rounds() == std::optional<std::size_t>{1});
}

void explanations() {
    const auto file = load(birthday_text);
    const Solution<Row> solution = solve(*file);
    const std::string graph = explanation(solution, Format::dot);
    MUST(mentions(graph, "graph") && mentions(graph, " -- ") && mentions(graph, "July 16"));
    MUST(mentions(explanation(solution, 2), "Bernard"));
    MUST(mentions(explanation(solution, 1, Format::svg), "<svg"));
    MUST(mentions(fate_of(solution, *file->find("August 17")), "August 15"));
    MUST(mentions(fate_of(solution, *file->find("August 17"), Format::text, 1), "August 14"));
    MUST(mentions(fate_of(solution, *file->find("day = 17"), Format::markdown), "June 17"));
}

void reviews() {
    const Review plain = review(*load(birthday_text));
    MUST(mentions(plain.answer, "July 16") && plain.readings.empty() && plain.notes.empty());

    const Review doubtful = review(*load(one_breath));
    MUST(mentions(doubtful.answer, "July 17"));
    MUST(doubtful.readings.size() == 1 && doubtful.notes.size() == 1);
    for (const Review::Reading& reading : doubtful.readings) {
        MUST(reading.how.line == 5 && !reading.how.message.empty());
        MUST(mentions(reading.answer, "May 16"));
        MUST(reading.solution.counts() == Counts{8, 7, 5, 1, 1});
    }
    for (const Remark& note : doubtful.notes) MUST(note.line == 7);
}

void new_tables() {
    const auto file = load(birthday_text);
    const Loaded<std::string> text = generate_like(*file, std::uint64_t{3});
    MUST(static_cast<bool>(text));
    const auto drawn = solved(*text);
    MUST(drawn.proven() && drawn.counts().front() == 10);
    MUST(PuzzleFile::describe(drawn.survivors().front()) == "September 8");
    MUST(!generate_like(*file, 3, 100'000));  // The calendar has too few dates.

    const auto refused = generate_like(*load("Let n be from 1 upward.\nSearch: n <= 3.\n"), 3);
    MUST(!refused && !refused.error().message.empty());
}

void letters() {
    MUST(spelling::folded("Août ИЮЛЬ") == "août июль");
    MUST(spelling::printable("May 15") == "May 15");
    MUST(!mentions(spelling::printable("a\n\x1b[0m"), "\n"));
    MUST(!mentions(spelling::printable("a\n\x1b[0m"), "\x1b"));
    MUST(spelling::quoted("May") == "'May'" &&
         spelling::quoted(std::string(500, 'a')).size() < 500);
    MUST(mentions(spelling::hint("Augst", "July August"), "August"));
    MUST(spelling::hint("teapot", "July August").empty());

    const auto letter = spelling::decode("aя", 1);
    MUST(letter.valid() && letter.code == 0x44F && letter.bytes == 2);
    MUST(!spelling::decode("\xff", 0).valid());
    MUST(spelling::is_letter(letter.code) && !spelling::is_letter('7'));
    MUST(spelling::width_of("7月") == 3);
}

}  // namespace user

int main() {
    user::files();
    user::options();
    user::solutions();
    user::explanations();
    user::reviews();
    user::new_tables();
    user::letters();
    return user::failures == 0 ? 0 : 1;
}
