// A verdict in full: with the reason that a check fails, as an explanation gives it.
#pragma once

#include <cheryl/argument/check_reason.hpp>
#include <cheryl/render/because.hpp>
#include <cheryl/render/diagnose.hpp>

namespace cheryl::detail::render {

/// Whether there is more to say than `diagnose` does.
constexpr bool has_reason(const logic::Verdict& verdict) {
    return verdict.fault == Fault::check_fails && verdict.world != absent;
}

/// "check 1 fails in July 14: Bernard, told 14, cannot tell it from August 14". The record must be
/// of a run that kept all its columns.
constexpr String diagnose_with_reason(const Record& record) {
    const auto [fault, check, world, agent] = record.verdict;
    argument::Budget budget;
    const String why = because(Terms{record}, Mood::is,
                               argument::reason_for_check(record, check, world, budget), world);
    return String::of(diagnose(record), ": ", printable(why.view()));
}

}  // namespace cheryl::detail::render
