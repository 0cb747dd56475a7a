// What birthday.hpp needs to run its stages on constants, and to say why a table has no one answer.
#pragma once

#include <cheryl/dates.hpp>
#include <cheryl/support/refuse.hpp>

#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>

namespace cheryl::detail::table {

/// The dates, in an array. Its size is part of its type, so the caller must know it as a constant.
template <std::size_t Size>
constexpr std::array<Date, Size> to_array(const Dates& dates) {
    std::array<Date, Size> array{};
    for (std::size_t i = 0; i != Size; ++i) array[i] = dates[i];
    return array;
}

constexpr Complaint about_entries(const auto& table) {
    std::size_t position = 0;
    for (const Date date : table) {
        ++position;
        if (date.ok()) continue;
        Complaint complaint{Fault::not_a_date, position};
        complaint.sentence << to_text(date) << " is not a date";
        return complaint;
    }
    if (position > 0) return {};
    return {Fault::empty_table, 0, Text<600>{} << "the table is empty"};
}

constexpr Complaint about_several(const Dates& dates) {
    Complaint complaint{Fault::several_remain, dates.size()};
    complaint.sentence << dates.size() << " dates remain: ";
    for (std::size_t i = 0; i < dates.size() && i < named_in_a_sentence; ++i)
        complaint.sentence << (i > 0 ? ", " : "") << to_text(dates[i]);
    if (dates.size() > named_in_a_sentence) complaint.sentence << ", ...";
    return complaint;
}

/// Goes through the stages again, to find the one that leaves nothing.
constexpr Complaint about_none(Dates left, const auto& stages) {
    Complaint complaint{Fault::none_remains};
    const char* statement = "";
    boost::hana::unpack(stages, [&](const auto&... stage) {
        static_cast<void>(
            ((statement = stage.statement, ++complaint.number, (left = stage.keep(left)).empty()) ||
             ...));
    });
    complaint.sentence << "no date remains after " << statement;
    return complaint;
}

template <const auto& Table, const auto& Stages, class Left>
inline constexpr Complaint about_table = [] {
    // NOLINTNEXTLINE(bugprone-branch-clone): it takes discarded branches for equal ones
    if constexpr (constexpr Complaint found = about_entries(Table); found.fault != Fault::none) {
        return found;
    } else if constexpr (Left::dates.size() == 1) {
        return Complaint{};
    } else {
        return Left::dates.empty() ? about_none(Table, Stages) : about_several(Left::dates);
    }
}();

/// The one date in `Left::dates`, which the stages left of the table, or else a compiler error.
template <const auto& Table, const auto& Stages, class Left>
inline constexpr Date only_date =
    unless(refuse<about_table<Table, Stages, Left>>,
           Left::dates.empty() ? Date{Month::january, 1} : Left::dates[0]);

}  // namespace cheryl::detail::table
