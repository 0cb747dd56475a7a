// The program that `mark` builds from a check.cpp. It runs the checks in order, and keeps a file up
// to date for `mark` to read: the number of the step, and then its fault. While a check runs the
// file has what is being tried instead, in case the learner's code crashes or never ends.
#pragma once

#include <cstdio>
#include <utility>
#include <vector>

#include "report.hpp"
#include "tables.hpp"

namespace marker {

/// To define one is to add it to those that are run.
struct Check {
    int step;
    Report (*run)();

    static inline std::vector<const Check*> all;

    Check(int its_step, Report (*function)()) : step{its_step}, run{function} {
        all.push_back(this);
    }
};

inline const char* report_file = "";
inline int current_step = 0;

inline void write_down(const Report& report) {
    std::FILE* const file = std::fopen(report_file, "w");
    if (file == nullptr) return;
    std::fprintf(file, "%d\n%s\n", current_step, report.c_str());
    std::fclose(file);
}

/// The form feed lets `mark` show only what the learner's code prints from here on.
void trying(const auto&... given) {
    Report report;
    report << "  for       ";
    ((report << given), ...);
    write_down(report);
    std::puts("\f");
}

using TableCheck = Report (*)(const Table&);

template <class World>
Report tried(TableCheck check, const Table& table) {
    trying(as<World>(table));
    return check(table);
}

/// Drops each row that the fault can do without.
template <class World>
Table shrunk(TableCheck check, Table table) {
    for (auto row = table.begin(); row != table.end(); ++row) {
        Table smaller{table.begin(), row};
        smaller.insert(smaller.end(), row + 1, table.end());
        if (!tried<World>(check, smaller).empty()) return shrunk<World>(check, smaller);
    }
    return table;
}

/// Runs a check on every table, and reports the first fault on as few rows as will show it.
template <class World, TableCheck Test>
Report in_a_program() {
    for (int number = 0; number < tables; ++number) {
        const Table table = table_for(number);
        const Report report = tried<World>(Test, table);
        if (report.empty()) continue;
        return first_fault(tried<World>(Test, shrunk<World>(Test, table)), report);
    }
    return {};
}

/// Each of these is a constant, with a budget of its own.
template <TableCheck Test, int Number>
constexpr Report on_table = Test(table_for(Number));

/// Has the compiler run a check on tables of 1, 4, 9 and 12 rows.
template <TableCheck Test>
Report in_the_compiler() {
    const Report report = first_fault(on_table<Test, 1>, on_table<Test, 310>, on_table<Test, 332>,
                                      on_table<Test, 301>);
    if (report.empty()) return {};
    return Report{} << "when the compiler runs it, " << report;
}

template <class World, TableCheck Test>
Report in_both() {
    const Report report = in_a_program<World, Test>();
    return report.empty() ? in_the_compiler<Test>() : report;
}

/// For a check that takes no table, and that only the compiler is to run.
template <Report (*Test)()>
Report as_a_constant() {
    static constexpr Report report = Test();
    return report;
}

}  // namespace marker

// NOLINTNEXTLINE(misc-definitions-in-headers): each check.cpp is a program of its own
int main(int /*count*/, char** arguments) {
    constexpr int found_a_fault = 3;
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    marker::report_file = arguments[1];
    for (const marker::Check* check : marker::Check::all) {
        marker::current_step = check->step;
        marker::write_down({});
        const marker::Report report = check->run();
        if (report.empty()) continue;
        marker::write_down(report);
        return found_a_fault;
    }
    marker::current_step = 0;
    marker::write_down({});
}
