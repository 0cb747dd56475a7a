// What must hold of any bytes at all. libFuzzer and the seeded tests both check this.
#pragma once

#include <cheryl/file/census.hpp>
#include <cheryl/file/reader.hpp>

#include <sstream>
#include <string>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/puzzle_file.hpp"

/// Large puzzles are slow and no more revealing, so they are only parsed.
inline bool is_small(const cheryl::detail::Sheet& sheet) {
    using namespace cheryl::detail;
    double worlds = 1;
    Number widest = 1;
    for (const Expr& expr : sheet.exprs)
        if (expr.kind == ExprKind::constant && expr.type == Type::number)
            widest = std::max(widest, expr.value);
    for (const Sheet::Maker& maker : sheet.makers) {
        if (maker.kind == Sheet::Maker::given) continue;
        if (maker.kind != Sheet::Maker::range) {
            worlds *= maker.items.size();
        } else {
            if (sheet.exprs[sheet.operands[maker.items.begin]].cost +
                    sheet.exprs[sheet.operands[maker.items.begin + 1]].cost >
                6)
                return false;
            worlds *= static_cast<double>(widest);
        }
    }
    double steps = 1;
    for (const Script::Step& step : sheet.steps) steps *= step.times;
    return worlds < 500 && steps < 30;
}

/// The bytes get a result or a refusal, and what `import` writes is read back without one.
inline bool is_handled_well(const std::string& bytes) {
    using namespace cheryl::cli;
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    const Console console{in, {out}, {err}};
    Document document{"fuzz", ""};
    try {
        document.text = to_utf8(bytes);
        const auto sheet = cheryl::detail::read_sheet(document.text);
        if (sheet.ok() && !is_small(sheet)) return true;
        const Status status = solve_to_json(console, document);
        if (solve(console, document, cheryl::Language::russian) != status) return false;
        if (explain(console, document, {static_cast<cheryl::Format>(bytes.size() % 3), {}, {}}) !=
            status)
            return false;
        if (is_puzzle_file(document)) return true;
        out.str("");
        import_table(console, document);
        return cheryl::detail::read_sheet(out.str()).ok();
    } catch (const Refusal& refusal) {
        const Range source = refusal.source.value_or(Range{});
        console.report(Console::Level::error, document, {source, refusal.message});
        return !refusal.message.empty() && source.begin <= document.text.size();
    }
}
