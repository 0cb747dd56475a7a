// The one date that the stages of birthday.hpp leave, or a compiler error that says why there is
// none.
#pragma once

#include <cheryl/dates.hpp>
#include <cheryl/support/refuse.hpp>

#include <boost/hana/fold_left.hpp>

#include <cstddef>

namespace cheryl::birthday::detail {

using cheryl::detail::Complaint;
using cheryl::detail::Fault;
using cheryl::detail::named_in_a_sentence;
using cheryl::detail::refuse;
using cheryl::detail::unless;

/// What is wrong with the table itself, if anything.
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
constexpr Complaint about_none(const Dates& table, const auto& stages) {
    Complaint complaint{Fault::none_remains};
    const char* statement = "";
    boost::hana::fold_left(stages, table, [&](const Dates& left, const auto& stage) {
        if (left.empty()) return left;
        ++complaint.number;
        statement = stage.statement;
        return stage.keep(left);
    });
    complaint.sentence << "no date remains after " << statement;
    return complaint;
}

/// `Left::dates` is what the stages left of the table.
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

/// After an error it is some date all the same, so that no second error follows.
template <const auto& Table, const auto& Stages, class Left>
inline constexpr Date only_date =
    unless(refuse<about_table<Table, Stages, Left>>,
           Left::dates.empty() ? Date{Month::january, 1} : Left::dates[0]);

}  // namespace cheryl::birthday::detail
