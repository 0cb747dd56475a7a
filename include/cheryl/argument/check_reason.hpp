// Why a check comes out as it does in one world.
#pragma once

#include <cheryl/argument/reasoner.hpp>

namespace cheryl::detail::argument {

constexpr Reason reason_for_check(const Record& record, Index check, Index world, Budget& budget) {
    const Reasoner reasoner{record, budget};
    return reasoner.with_outlooks(
        reasoner.why(record.trace().program.checks[check].judgement, world));
}

}  // namespace cheryl::detail::argument
