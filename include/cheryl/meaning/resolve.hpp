// From the syntax of a claim or a value to its plain form. The rules call one another, so rules.hpp
// declares them all, and each file in resolve/ that defines some of them includes this one.
#pragma once

#include <cheryl/meaning/resolve/rules.hpp>

#include <cheryl/meaning/resolve/cards.hpp>
#include <cheryl/meaning/resolve/claims.hpp>
#include <cheryl/meaning/resolve/echoes.hpp>
#include <cheryl/meaning/resolve/facts.hpp>
#include <cheryl/meaning/resolve/joining.hpp>
#include <cheryl/meaning/resolve/knowing.hpp>
#include <cheryl/meaning/resolve/lists.hpp>
#include <cheryl/meaning/resolve/others.hpp>
#include <cheryl/meaning/resolve/people.hpp>
#include <cheryl/meaning/resolve/pointers.hpp>
#include <cheryl/meaning/resolve/possessions.hpp>
#include <cheryl/meaning/resolve/possibilities.hpp>
#include <cheryl/meaning/resolve/predicates.hpp>
#include <cheryl/meaning/resolve/replies.hpp>
#include <cheryl/meaning/resolve/reports.hpp>
#include <cheryl/meaning/resolve/spans.hpp>
#include <cheryl/meaning/resolve/supposing.hpp>
#include <cheryl/meaning/resolve/values.hpp>
#include <cheryl/meaning/resolve/verbatim.hpp>
