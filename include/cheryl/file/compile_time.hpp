// Text to a puzzle, in the compiler. Reading, counting and listing each get their own budget.
#pragma once

#include <cheryl/engine/compile_time.hpp>
#include <cheryl/file/census.hpp>
#include <cheryl/file/reader.hpp>
#include <cheryl/file/rows.hpp>
#include <cheryl/support/freeze.hpp>

#include <string_view>
#include <type_traits>

namespace cheryl::detail {

/// What a refused file is taken for, so that no second error follows the first.
struct StandIn {
    constexpr explicit operator std::string_view() const { return "Let x be one of 0"; }
};
inline constexpr StandIn stand_in;

template <const auto& Source>
struct SheetMaker {
    static constexpr Sheet make() {
        Sheet sheet = read_sheet(std::string_view{Source});
        sheet.stands_in = std::is_same_v<std::remove_cvref_t<decltype(Source)>, StandIn>;
        return sheet;
    }
};

template <const auto& Source>
inline constexpr const Sheet& sheet_of = Frozen<SheetMaker<Source>>::value;

constexpr Census::Result count_or_error(const Sheet& sheet) {
    if (sheet.ok()) return Census::count(sheet);
    return {0, sheet.error.source, Text<600>{} << sheet.words(sheet.error.message)};
}

template <const auto& Source>
inline constexpr Census::Result census_of = count_or_error(sheet_of<Source>);

template <const auto& Source>
struct Listed {
    Number values[census_of<Source>.worlds * sheet_of<Source>.fields.size()]{};
    constexpr Listed() { Census::write(sheet_of<Source>, values); }
};

template <const auto& Source>
inline constexpr Listed<Source> listed{};

constexpr Complaint about_file(const Sheet& sheet, const Census::Result& census,
                               std::string_view name) {
    if (census.error.size() == 0) return {};
    Complaint complaint{Fault::bad_file};
    point_at(complaint, sheet, name, census.source.begin);
    complaint.sentence << census.error;
    return complaint;
}

template <const auto& Source, const auto& Name>
inline constexpr Complaint file_complaint =
    about_file(sheet_of<Source>, census_of<Source>, std::string_view{Name});

inline constexpr std::string_view no_name;

template <const auto& Source, const auto& Name>
struct File {
    static constexpr Script script() { return sheet_of<Source>; }

    static constexpr Rows source() {
        return {sheet_of<Source>, listed<Source>.values, census_of<Source>.worlds,
                std::string_view{Name}};
    }
};

template <const auto& Source, const auto& Name>
using FileOrStandIn = std::conditional_t<census_of<Source>.error.size() == 0, File<Source, Name>,
                                         File<stand_in, Name>>;

}  // namespace cheryl::detail
