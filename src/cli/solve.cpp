#include <cheryl/spelling.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {
namespace {

std::string with_commas(const auto& numbers) {
    std::string text;
    for (const auto number : numbers) text += (text.empty() ? "" : ", ") + std::to_string(number);
    return text;
}

class Summary {
public:
    Summary(const Solved& solved, const Stream& out, Language language)
        : solved_{solved},
          solution_{solved.solution},
          stream_{out},
          out_{out.text},
          russian_{language == Language::russian} {}

    void print() const {
        if (!solved_.file.title().empty())
            out_ << stream_.paint(style::bold, spelling::printable(solved_.file.title())) << '\n';
        out_ << say("Counts: ", "Число вариантов: ") << with_commas(solution_.counts()) << '\n';
        if (solution_.endless())
            out_ << say("Rounds: it never ends\n", "Число раундов: бесконечно\n");
        else if (const auto rounds = solution_.rounds())
            out_ << say("Rounds: ", "Число раундов: ") << *rounds << '\n';
        const std::vector<Row>& left = solution_.survivors();
        if (left.empty()) print_none();
        if (left.size() == 1)
            out_ << say("Answer: ", "Ответ: ") << stream_.paint(style::bold, world(left[0]))
                 << '\n';
        if (left.size() > 1) print_several(left);
        if (!solved_.file.searched().empty())
            out_ << say("Searched: ", "Область поиска: ")
                 << spelling::printable(solved_.file.searched()) << '\n';
        if (solution_.proven())
            print_proven();
        else
            print_not_proven();
    }

private:
    [[nodiscard]] const char* say(const char* english, const char* russian) const {
        return russian_ ? russian : english;
    }

    [[nodiscard]] std::string field(const Row& row, std::size_t i) const {
        const std::string lead = solved_.fields[i].message + " = ";
        if (row.is_list(i)) return lead + '(' + with_commas(solved_.list_in(row, i)) + ')';
        if (row[i].word.empty()) return lead + std::to_string(row[i].number);
        return lead + std::string{row[i].word};
    }

    [[nodiscard]] std::string world(const Row& row) const {
        if (!russian_ || !solved_.file.is_dates()) return PuzzleFile::describe(row);
        const Date date{static_cast<Month>(row[0].number), static_cast<int>(row[1].number)};
        const std::string text = to_text(date, Language::russian).c_str();
        return solved_.fields.size() == 2 ? text : text + ' ' + std::to_string(row[2].number);
    }

    [[nodiscard]] std::string on_line(const Remark& place) const {
        if (solved_.bare || place.line == 0) return "";
        return say(" (line ", " (строка ") + std::to_string(place.line) + ')';
    }

    void print_none() const {
        const auto& counts = solution_.counts();
        const auto step = static_cast<std::size_t>(std::ranges::find(counts, 0U) - counts.begin());
        out_ << say("No answer: step ", "Ответа нет: шаг ") << step
             << say(" leaves no world", " не оставляет вариантов") << on_line(solution_.step(step))
             << ".\n";
        constexpr std::string_view lead = "leaves no world: ";
        const std::string message = solution_.message();
        if (const auto at = message.find(lead); at != std::string::npos && !russian_)
            out_ << message.substr(at + lead.size()) << ".\n";
        const auto joined = solution_.joined_speech(step);
        if (!joined || solved_.bare) return;
        out_ << say("A speech joins several claims", "В одной реплике несколько утверждений")
             << on_line(*joined)
             << say(", and one line is one announcement.\nIf each was heard before the next was "
                    "said, give each its own line.\n",
                    ", а одна строка — это одно объявление.\nЕсли их произносят по очереди, "
                    "запишите каждое в своей строке.\n");
    }

    void print_several(const std::vector<Row>& left) const {
        constexpr std::size_t most = 20;
        if (russian_)
            out_ << "Осталось вариантов: " << left.size() << '\n';
        else
            out_ << left.size() << " worlds remain:\n";
        for (std::size_t i = 0; i < left.size() && i < most; ++i)
            out_ << "  " << world(left[i]) << '\n';
        if (left.size() > most) out_ << "  ...\n";
        const std::vector<std::size_t> agreed = solved_.agreed_fields();
        if (agreed.empty()) out_ << say("They agree on no field", "Общего у них нет");
        for (const std::size_t i : agreed)
            out_ << (i == agreed[0] ? say("They agree that ", "Во всех ") : ", ")
                 << field(left[0], i);
        out_ << ".\n";
    }

    /// Whether "Rounds:", "Answer:" or "No answer:" has said all that the verdict would.
    [[nodiscard]] bool has_given_verdict() const {
        const std::vector<Row>& left = solution_.survivors();
        if (left.empty()) return true;
        if (left.size() > 1) return false;
        return solution_.rounds() || solution_.endless() ||
               solution_.verdict().ends_with(spelling::printable(PuzzleFile::describe(left[0])));
    }

    void print_proven() const {
        if (!russian_ && !has_given_verdict()) out_ << "Verdict: " << solution_.verdict() << ".\n";
        const char* const words =
            solved_.file.searched().empty()
                ? say("Proven.", "Доказано.")
                : say("Proven, for the worlds searched.", "Доказано для области поиска.");
        out_ << stream_.paint(style::green, words) << '\n';
    }

    void print_not_proven() const {
        out_ << stream_.paint(style::red, say("Not proven", "Не доказано"));
        if (solution_.contradicted()) {
            out_ << on_line(solution_.cause()) << ": "
                 << say(solution_.message().c_str(), solution_.outcome() == Outcome::check_failed
                                                         ? "проверка не выполняется"
                                                         : "ответ не совпадает");
            if (const auto odd = solution_.counter_example(); odd && russian_)
                out_ << " для варианта " << world(*odd);
        }
        out_ << ".\n";
    }

    const Solved& solved_;
    const Solution<Row>& solution_;
    const Stream& stream_;
    std::ostream& out_;
    bool russian_;
};

using Json = nlohmann::ordered_json;

}  // namespace

Status solve(const Console& console, const Document& document, Language language, bool strict) {
    const Solved solved{document, console, {.strict = strict}};
    Summary{solved, console.out, language}.print();
    return solved.status();
}

Status solve_to_json(const Console& console, const Document& document, bool strict) {
    const Solved solved{document, console, {.strict = strict}};
    const Solution<Row>& solution = solved.solution;
    const std::vector<Row>& left = solution.survivors();

    Json result{{"fields", Json::array()},       {"counts", solution.counts()},
                {"proven", solution.proven()},   {"verdict", solution.verdict()},
                {"message", solution.message()}, {"agreed", Json::object()}};
    for (const Remark& field : solved.fields) result["fields"].push_back(field.message);
    for (const std::size_t field : solved.agreed_fields())
        result["agreed"][solved.fields[field].message] = solved.to_json(left[0])[field];
    if (!solved.file.searched().empty()) result["searched"] = solved.file.searched();
    if (solution.endless()) result["rounds"] = nullptr;
    if (const auto rounds = solution.rounds()) result["rounds"] = *rounds;

    // Millions of worlds may remain, so they are written one by one, into the open object.
    std::string text = result.dump();
    text.back() = ',';
    std::ostream& out = console.out.text;
    out << text << R"("worlds":[)";
    for (const Row& row : left) out << (&row == left.data() ? "" : ",") << solved.to_json(row);
    out << "]}\n";
    return solved.status();
}

}  // namespace cheryl::cli
