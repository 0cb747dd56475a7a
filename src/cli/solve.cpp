#include <nlohmann/json.hpp>

#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {
namespace {

using namespace detail;

std::vector<Index> counts_of(const Trace& trace) {
    std::vector<Index> counts;
    for (Index moment = 0; moment <= trace.last_moment(); ++moment)
        counts.push_back(trace.left_at(moment).size);
    return counts;
}

/// The last speech, up to the one that left no world, that joins claims.
const Script::Step* joined_line(const Trace& trace) {
    const Program& program = trace.program;
    for (Index move = program.moments[trace.emptied_at()].moves.end; move-- > 0;) {
        const Script::Step& step = program.step_of(move);
        if (step.kind == StepKind::says && program.claims[step.claim].kind == ClaimKind::both)
            return &step;
    }
    return nullptr;
}

class Summary {
public:
    Summary(const SolvedFile& file, const Stream& out, Language language)
        : file_{file},
          sheet_{file.sheet()},
          stream_{out},
          out_{out.text},
          russian_{language == Language::russian} {}

    void print() const {
        if (!sheet_.title.empty())
            out_ << stream_.paint("1", printable(sheet_.words(sheet_.title)).view()) << '\n';
        out_ << say("Counts:", "Число вариантов:");
        const char* comma = " ";
        for (const Index count : counts_of(file_.trace()))
            out_ << std::exchange(comma, ", ") << count;
        out_ << '\n';
        const Column left = file_.trace().survivors();
        if (left.size == 0) print_none();
        if (left.size == 1)
            out_ << say("Answer: ", "Ответ: ") << stream_.paint("1", world(left.at[0])) << '\n';
        if (left.size > 1) print_several(left);
        print_verdict();
    }

private:
    [[nodiscard]] const char* say(const char* english, const char* russian) const {
        return russian_ ? russian : english;
    }

    [[nodiscard]] std::string world(Index number) const {
        const Number* const values = file_.rows().values(number);
        if (!sheet_.is_dates())
            return std::string{fields_text(sheet_, values, sheet_.fields.size()).view()};
        if (!russian_) return std::string{world_text(sheet_, values).view()};
        const Date date{static_cast<Month>(values[0]), static_cast<int>(values[1])};
        const std::string text = to_text(date, Language::russian).c_str();
        return sheet_.fields.size() == 2 ? text : text + ' ' + std::to_string(values[2]);
    }

    [[nodiscard]] std::string on_line(Index offset) const {
        const auto line = file_.line_at(offset);
        return line ? say(" (line ", " (строка ") + std::to_string(*line) + ')' : "";
    }

    void print_none() const {
        const Trace trace = file_.trace();
        const Index moment = trace.emptied_at();
        const Index offset =
            trace.program.step_of(trace.program.moments[moment].moves.begin).offset;
        if (russian_) {
            out_ << "Ответа нет: шаг " << moment << " не оставляет вариантов";
        } else {
            out_ << "No answer: " << no_world(trace).view();
        }
        out_ << on_line(offset) << ".\n";
        const Script::Step* const joined = joined_line(trace);
        if (joined == nullptr || !file_.line_at(joined->offset)) return;
        out_ << say("A speech joins several claims", "В одной реплике несколько утверждений")
             << on_line(joined->offset)
             << say(", and one line is one announcement.\nIf each was heard before the next was "
                    "said, give each its own line.\n",
                    ", а одна строка — это одно объявление.\nЕсли их произносят по очереди, "
                    "запишите каждое в своей строке.\n");
    }

    void print_several(Column left) const {
        constexpr Index most = 20;
        if (russian_)
            out_ << "Осталось вариантов: " << left.size << '\n';
        else
            out_ << left.size << " worlds remain:\n";
        for (Index i = 0; i < left.size && i < most; ++i) out_ << "  " << world(left.at[i]) << '\n';
        if (left.size > most) out_ << "  ...\n";
        const std::vector<Index> agreed = file_.agreed_fields();
        if (agreed.empty()) out_ << say("They agree on no field", "Общего у них нет");
        const char* before = say("They agree that ", "Во всех ");
        for (const Index field : agreed)
            out_ << std::exchange(before, ", ") << sheet_.words(sheet_.fields[field].name) << " = "
                 << value_text(sheet_, sheet_.fields[field].type,
                               file_.rows().values(left.at[0])[field])
                        .view();
        out_ << ".\n";
    }

    void print_verdict() const {
        const Verdict verdict = file_.verdict();
        if (verdict.ok()) {
            out_ << stream_.paint("1;32", say("Proven.", "Доказано.")) << '\n';
            return;
        }
        out_ << stream_.paint("1;31", say("Not proven", "Не доказано"));
        if (verdict.fault == Fault::check_fails || verdict.fault == Fault::wrong_answer) {
            out_ << on_line(file_.rows().source_of(file_.trace(), verdict).begin) << ": ";
            if (!russian_)
                out_ << file_.fault();
            else
                out_ << (verdict.fault == Fault::check_fails ? "проверка не выполняется"
                                                             : "ответ не совпадает");
            if (russian_ && verdict.world != absent)
                out_ << " для варианта " << world(verdict.world);
        }
        out_ << ".\n";
    }

    const SolvedFile& file_;
    const Sheet& sheet_;
    const Stream& stream_;
    std::ostream& out_;
    bool russian_;
};

nlohmann::ordered_json json_of(const Sheet& sheet, Index field, Number value) {
    const Type type = sheet.fields[field].type;
    if (type == Type::number) return value;
    if (type == Type::word && sheet.lexicon[static_cast<Index>(value)].numeric)
        return sheet.lexicon[static_cast<Index>(value)].number;
    return std::string{value_text(sheet, type, value).view()};
}

}  // namespace

Status solve(const Console& console, const Document& document, Language language) {
    const SolvedFile file{document, console, Keep::survivors};
    Summary{file, console.out, language}.print();
    return file.status();
}

Status solve_to_json(const Console& console, const Document& document) {
    using Json = nlohmann::ordered_json;
    const SolvedFile file{document, console, Keep::survivors};
    const Sheet& sheet = file.sheet();
    const Rows rows = file.rows();
    const Column left = file.trace().survivors();

    Json result{{"fields", Json::array()},
                {"counts", counts_of(file.trace())},
                {"proven", file.verdict().ok()},
                {"message", file.fault()},
                {"agreed", Json::object()}};
    for (const Sheet::Field& field : sheet.fields)
        result["fields"].push_back(std::string{sheet.words(field.name)});
    for (const Index field : file.agreed_fields())
        result["agreed"][std::string{sheet.words(sheet.fields[field].name)}] =
            json_of(sheet, field, rows.values(left.at[0])[field]);

    // Millions of worlds may remain, so they are written one by one, into the open object.
    std::string text = result.dump();
    text.back() = ',';
    std::ostream& out = console.out.text;
    out << text << R"("worlds":[)";
    for (Index i = 0; i < left.size; ++i) {
        Json world = Json::array();
        for (Index field = 0; field < sheet.fields.size(); ++field)
            world.push_back(json_of(sheet, field, rows.values(left.at[i])[field]));
        out << (i > 0 ? "," : "") << world;
    }
    out << "]}\n";
    return file.status();
}

}  // namespace cheryl::cli
