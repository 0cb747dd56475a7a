#include <CLI/CLI.hpp>

#include <charconv>
#include <ostream>
#include <random>

#include "commands.hpp"

namespace cheryl::cli {
namespace {

constexpr const char* examples = R"(
Examples:
  cheryl-puzzle solve cheryl.puzzle
  cheryl-puzzle solve dates.csv --json
  cheryl-puzzle explain cheryl.puzzle --why "August 17"
  cheryl-puzzle explain cheryl.puzzle --format svg > cheryl.svg
  cheryl-puzzle restate cheryl.puzzle
  cheryl-puzzle review cheryl.puzzle
  cheryl-puzzle generate --like denise.puzzle
  cheryl-puzzle header cheryl.puzzle > birthday.h
  cheryl-puzzle generate --seed 7 | cheryl-puzzle solve -

Exit status: 0 proven, 1 solved but not proven (for review: another reading), 2 bad file or usage.)";

/// Stricter than CLI11, which takes -1 for a large seed and 010 for eight.
template <class T>
T decimal(const std::string& option, const std::string& text) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        throw Remark{option + ": '" + text + "' is not a whole number in range"};
    return value;
}

class Application {
public:
    explicit Application(const Console& console) : console_{console} {
        app_.set_version_flag("--version", "cheryl-puzzle " CHERYL_RELEASE);
        app_.footer(examples);
        app_.require_subcommand(0, 1);

        auto* solve =
            with_file("solve", "Print the answer, and how many worlds remain at each step");
        solve->add_flag("--json", json_, "Print one JSON object");
        solve->add_flag("--strict", strict_, "Refuse the file at its first warning");
        solve->add_option("--lang", language_, "Language of the result")
            ->check(CLI::IsMember({"en", "ru"}));

        auto* explain = with_file("explain", "Print the worked solution");
        explain->add_option("--format", format_)
            ->check(CLI::IsMember({"text", "markdown", "svg", "dot"}));
        auto* why =
            explain
                ->add_option(
                    "--why", world_,
                    "Say why a world falls, or all that fit a part of one such as \"x = 5\"")
                ->type_name("WORLD");
        explain->add_option("--step", step_, "With --why: the step after which to show that")
            ->type_name("N")
            ->needs(why);

        with_file("restate", "Print the puzzle as it was read, with nothing left implicit");
        with_file("review", "Solve the other readings, and report those that change the answer")
            ->add_flag("--json", json_, "Print one JSON object");
        with_file("import", "Write a bare table of dates as a puzzle file");
        with_file("header", "Write the proven answer as a C header")
            ->add_option("--prefix", prefix_, "Start of each macro's name (CHERYL)")
            ->type_name("NAME");

        auto* generate = app_.add_subcommand("generate", "Write a new puzzle");
        generate->add_option("--seed", seed_, "The same seed gives the same puzzle (random)")
            ->type_name("N");
        auto* like =
            generate->add_option("--like", path_, "Keep this file's dialogue, and draw a new table")
                ->type_name("FILE");
        generate
            ->add_option("--worlds", worlds_, "With --like: how many worlds (as many as it has)")
            ->type_name("N")
            ->needs(like);
        generate->add_option("--dates", dates_, "Without it: how many dates, from 8 to 250 (10)")
            ->type_name("N")
            ->excludes(like);
    }

    Status run(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
            return dispatch();
        } catch (const CLI::Success& request) {  // for help, or the version
            app_.exit(request, console_.out.text, console_.err.text);
            return Status::proven;
        } catch (const CLI::ParseError& error) {
            console_.error(app_.get_name(), std::string{error.what()} + "; see --help");
        } catch (const Remark& refusal) {
            console_.progress(1);
            if (refusal.line > 0) {
                console_.report(Console::Level::error, document_, refusal);
            } else {
                console_.error(app_.get_name(), refusal.message);
            }
        } catch (const std::bad_alloc&) {
            console_.error(app_.get_name(), "this machine has too little memory for the puzzle");
        }
        return Status::bad_input;
    }

private:
    CLI::App* with_file(const std::string& name, const std::string& summary) {
        CLI::App* command = app_.add_subcommand(name, summary);
        command
            ->add_option("FILE", path_,
                         "A puzzle file or a bare table of dates; - is standard input")
            ->required()
            ->type_name("");
        return command;
    }

    [[nodiscard]] bool given(const std::string& option) const {
        return app_.get_subcommands().front()->count(option) > 0;
    }

    Status dispatch() {
        if (app_.get_subcommands().empty())
            throw Remark{
                "name a command: solve, explain, restate, review, import, header or generate; see "
                "--help"};
        if (app_.got_subcommand("generate")) return run_generate();
        read_the_file();
        if (app_.got_subcommand("restate")) return restate(console_, document_);
        if (app_.got_subcommand("review")) return review(console_, document_, json_);
        if (app_.got_subcommand("import")) return import_table(console_, document_);
        if (app_.got_subcommand("header")) return header(console_, document_, prefix_);
        if (app_.got_subcommand("explain")) return explain(console_, document_, question());
        if (json_) return solve_to_json(console_, document_, strict_);
        return solve(console_, document_, language_ == "ru" ? Language::russian : Language::english,
                     strict_);
    }

    Status run_generate() {
        const std::uint64_t seed =
            given("--seed") ? decimal<std::uint64_t>("--seed", seed_) : std::random_device{}();
        if (!given("--like")) return generate(console_, seed, decimal<int>("--dates", dates_));
        read_the_file();
        const std::size_t worlds =
            given("--worlds") ? decimal<std::size_t>("--worlds", worlds_) : 0;
        if (given("--worlds") && worlds == 0) throw Remark{"--worlds: a table needs a world"};
        return generate_like(console_, document_, seed, worlds);
    }

    void read_the_file() {
        document_.name = path_ == "-" ? "<stdin>" : path_;  // for the report, if it cannot be read
        document_ = read_document(path_, console_.in);
    }

    [[nodiscard]] Question question() const {
        Question asked;
        if (format_ == "markdown") asked.format = Format::markdown;
        if (format_ == "svg") asked.format = Format::svg;
        if (format_ == "dot") asked.format = Format::dot;
        if (given("--why")) asked.world = world_;
        if (given("--step")) asked.step = decimal<std::size_t>("--step", step_);
        return asked;
    }

    const Console& console_;
    CLI::App app_{"Solves, explains and makes knowledge puzzles such as Cheryl's Birthday.",
                  "cheryl-puzzle"};
    Document document_;
    std::string path_;
    bool json_ = false;
    bool strict_ = false;
    std::string language_ = "en";
    std::string format_ = "text";
    std::string world_;
    std::string step_;
    std::string prefix_ = "CHERYL";
    std::string seed_;
    std::string worlds_;
    std::string dates_ = "10";
};

}  // namespace

Status run(int argc, const char* const* argv, const Console& console) {
    const Status status = Application{console}.run(argc, argv);
    if (console.out.text.flush()) return status;
    console.error("cheryl-puzzle", "cannot write the output");
    return Status::bad_input;
}

}  // namespace cheryl::cli
