// The grammar of claims and values. Its rules call one another, so rules.hpp declares them all, and
// each file in grammar/ that defines some of them includes this one.
#pragma once

#include <cheryl/english/grammar/rules.hpp>

#include <cheryl/english/grammar/claims.hpp>
#include <cheryl/english/grammar/clauses.hpp>
#include <cheryl/english/grammar/kinds.hpp>
#include <cheryl/english/grammar/lists.hpp>
#include <cheryl/english/grammar/more_predicates.hpp>
#include <cheryl/english/grammar/objects.hpp>
#include <cheryl/english/grammar/openings.hpp>
#include <cheryl/english/grammar/possibilities.hpp>
#include <cheryl/english/grammar/predicates.hpp>
#include <cheryl/english/grammar/subjects.hpp>
#include <cheryl/english/grammar/supposing.hpp>
#include <cheryl/english/grammar/values.hpp>
#include <cheryl/english/grammar/verbs.hpp>
