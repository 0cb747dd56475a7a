// What must hold of any bytes at all. libFuzzer and the seeded tests both check this.
#pragma once

#include <cheryl/load.hpp>
#include <cheryl/repair.hpp>
#include <cheryl/teach.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>

#include "cli/commands.hpp"
#include "import/import.hpp"

/// Large puzzles are slow and no more revealing, so they are only parsed.
inline bool is_small(const cheryl::detail::recipe::Recipe& recipe) {
    using namespace cheryl::detail::recipe;
    double worlds = 1;
    Number widest = 1;
    for (const Expr& expr : recipe.exprs)
        if (expr.kind == ExprKind::constant && expr.type == Type::number)
            widest = std::max(widest, expr.value);
    for (const Expr& expr : recipe.exprs)
        if (expr.has_loop && widest > 40) return false;
    for (const Recipe::Rule& rule : recipe.rules) {
        if (rule.kind == Recipe::Rule::given) continue;
        if (rule.is_endless()) return false;
        if (rule.kind == Recipe::Rule::bags) {
            worlds *= std::pow(3, static_cast<double>(widest));
        } else if (rule.kind != Recipe::Rule::range) {
            worlds *= rule.items.size();
        } else {
            if (recipe.exprs[recipe.operands[rule.items.begin]].cost +
                    recipe.exprs[recipe.operands[rule.items.begin + 1]].cost >
                6)
                return false;
            worlds *= static_cast<double>(widest);
        }
    }
    double steps = 1;
    for (const Script::Step& step : recipe.steps) steps *= step.times;
    return worlds < 500 && steps < 30 && recipe.searched.empty();
}

/// What `solve --json` prints, or "refused at LINE:COLUMN", or nothing if a refusal is no good: it
/// must have a cause that prints as it is, and a place that is in the text.
inline std::string outcome_of(const std::string& text) {
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    const cheryl::cli::Console console{in, {out}, {err}};
    try {
        solve_to_json(console, {"fuzz", text});
        return out.str();
    } catch (const cheryl::Remark& refusal) {
        const cheryl::Remark place = cheryl::Remark::at(text, refusal.offset, 0, "");
        console.report(cheryl::cli::Console::Level::error, {"fuzz", text}, refusal);
        if (refusal.message.size() < 8 || refusal.offset + refusal.size > text.size() ||
            refusal.line != place.line || refusal.column != place.column ||
            refusal.message != cheryl::detail::printable(refusal.message).view())
            return "";
        return "refused at " + std::to_string(refusal.line) + ':' + std::to_string(refusal.column);
    }
}

/// What is wrong with restating a file that is read, or nothing. The restated file has the same
/// result, draws no warning of a second reading, and restates to itself.
inline std::string fault_in_restating(const std::string& text) {
    const auto file = cheryl::load(text);
    if (!file) return "it is refused: " + file.error().message;
    const auto restated = cheryl::restate(*file);
    if (!restated) return restated.error().message;
    const auto again = cheryl::load(*restated);
    if (!again) return again.error().message + " in:\n" + *restated;
    for (const cheryl::Remark& warning : again->warnings()) {
        const auto says = [&](const char* words) {
            return warning.message.find(words) != std::string::npos;
        };
        if (!says("is repeated") && !says("never reached") && !says("proves only"))
            return warning.message + " in:\n" + *restated;
    }
    const auto first = cheryl::solve(*file);
    const auto second = cheryl::solve(*again);
    const auto same_world = [](const cheryl::Row& a, const cheryl::Row& b) {
        return cheryl::PuzzleFile::describe(a) == cheryl::PuzzleFile::describe(b);
    };
    if (first.proven() != second.proven() || first.counts() != second.counts() ||
        first.rounds() != second.rounds() ||
        !std::ranges::equal(first.survivors(), second.survivors(), same_world))
        return "another result from:\n" + *restated;
    const auto twice = cheryl::restate(*again);
    return twice && *twice == *restated ? "" : "it does not restate to itself:\n" + *restated;
}

/// A file that is solved has a question, and a last slide that is held back. Its repairs load.
inline bool can_be_taught(const std::string& text) {
    const auto file = cheryl::load(text);
    const auto solution = solve(*file);
    for (const cheryl::Remark& warning : file->warnings())
        for (const cheryl::Repair& it : repairs(*file, warning))
            if (!cheryl::detail::meaning::read(it.applied_to(text)).ok()) return false;
    return handout(*file, solution).question.ends_with('?') &&
           safe_slides(*file, solution) < solution.counts().size();
}

/// Bytes get a result or a sound refusal, and the same one with Windows line ends. All commands
/// agree on a result, its counts never grow, and what `restate` or `import` writes has that result
/// too.
inline bool is_handled_well(const std::string& bytes) {
    using namespace cheryl::cli;
    const auto text = cheryl::pasted::to_utf8(bytes);
    if (std::holds_alternative<cheryl::Remark>(text))  // it is no text
        return bytes.find_first_of(std::string{"\0\3\xFE\xE0", 4}) != std::string::npos;
    const Document document{"fuzz", std::get<std::string>(text)};
    const auto recipe = expand(cheryl::detail::meaning::read(document.text));
    if (recipe.ok() && !is_small(recipe)) return true;
    for (const cheryl::Remark& it : cheryl::spoilers(document.text))
        if (it.size == 0 || it.offset + it.size > document.text.size()) return false;

    const std::string outcome = outcome_of(document.text);
    std::string windows;
    for (const char byte : document.text)
        windows += byte == '\n' && !windows.ends_with('\r') ? "\r\n" : std::string{byte};
    if (outcome.empty() || outcome_of(windows) != outcome) return false;
    if (outcome.starts_with("refused")) return true;

    const auto result = nlohmann::json::parse(outcome);
    const std::vector<std::size_t> counts = result.at("counts");
    const std::size_t worlds = result.at("worlds").size();  // histories that end alike are one
    if (!std::is_sorted(counts.rbegin(), counts.rend()) ||
        (recipe.changing == 0 ? counts.back() != worlds : counts.back() < worlds))
        return false;
    const Status status = result.at("proven") ? Status::proven : Status::unproven;
    std::istringstream in;
    std::ostringstream out;
    const Console console{in, {out}, {out}};
    if (solve(console, document, cheryl::Language::russian) != status ||
        explain(console, document, {static_cast<cheryl::Format>(bytes.size() % 3), {}, {}}) !=
            status)
        return false;
    if (cheryl::PuzzleFile::resembles(document.text))
        return fault_in_restating(document.text).empty() && can_be_taught(document.text);
    std::ostringstream imported;
    import_table({in, {imported}, {out}}, document);
    return outcome_of(imported.str()) == outcome;
}
