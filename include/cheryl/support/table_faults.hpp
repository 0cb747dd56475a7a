// The sentences with which birthday.hpp refuses a table.
#pragma once

#include <cheryl/dates.hpp>
#include <cheryl/support/refuse.hpp>

#include <boost/hana/for_each.hpp>

#include <cstddef>

namespace cheryl::detail {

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

/// What, if anything, keeps these stages from leaving exactly one date of this table.
constexpr Complaint about_stages(const auto& table, const auto& stages) {
    Complaint complaint = about_entries(table);
    Dates left = table;
    std::size_t step = 0;
    boost::hana::for_each(stages, [&](const auto& stage) {
        if (complaint.fault != Fault::none) return;
        left = stage.keep(left);
        ++step;
        if (!left.empty()) return;
        complaint = {Fault::none_remains, step};
        complaint.sentence << "no date remains after " << stage.statement;
    });
    return complaint.fault == Fault::none && left.size() > 1 ? about_several(left) : complaint;
}

template <const auto& Table, const auto& Stages>
inline constexpr Complaint about_table = about_stages(Table, Stages);

}  // namespace cheryl::detail
