// The word for someone's own things.
#pragma once

#include <cheryl/script/script.hpp>
#include <cheryl/support/string.hpp>

#include <string_view>

namespace cheryl::detail::render {

/// Titles, and the given names that English has for one sex only.
inline constexpr std::string_view feminine_names =
    " Mrs Ms Miss Madam Lady Abigail Ada Agnes Alice Amy Ann Anna Anne Annie Barbara Beth Betty "
    "Brenda Carla Carol Caroline Cath Catherine Cathy Cheryl Claire Clara Daisy Denise Diana "
    "Diane Dora Dorothy Elizabeth Ellen Emily Emma Eva Eve Fiona Grace Hannah Helen Irene Jane "
    "Janet Jill Julia Kate Laura Linda Lisa Lucy Maria Mary Nancy Olivia Paula Peggy Polly Priya "
    "Rachel Rose Ruth Sally Sara Sarah Sophie Sue Susan Tina Wendy Zoe ";
inline constexpr std::string_view masculine_names =
    " Mr Mister Sir Lord Abe Adam Alan Albert Andrew Arthur Barry Ben Bernard Bert Bill Bob Brian "
    "Bruce Carl Charles Colin Dan Daniel Dave David Dick Edward Eric Frank Fred George Harry Henry "
    "Ivan Jack James Jim Joe John Luke Mark Martin Matthew Michael Mike Oscar Paul Pete Peter "
    "Richard Robert Simon Steve Ted Thomas Tim Tom Victor Walter William ";

/// "her", "his" or "their own", as in "Ann would know her number". The file's own pronoun for the
/// agent decides, and failing that the first word of the name.
constexpr std::string_view possessive(const script::Script& script, Index agent) {
    using script::Pronoun;
    if (agent < script::most_named_agents && script.pronouns[agent] != Pronoun::none)
        return script.pronouns[agent] == Pronoun::she ? "her" : "his";
    const std::string_view name = script.name(agent);
    const String first = String::of(' ', name.substr(0, name.find_first_of(" .")), ' ');
    if (feminine_names.find(first.view()) != std::string_view::npos) return "her";
    return masculine_names.find(first.view()) != std::string_view::npos ? "his" : "their own";
}

}  // namespace cheryl::detail::render
