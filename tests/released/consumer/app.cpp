#include <cheryl/birthday.hpp>

#include <cstdio>

constexpr cheryl::Date party = cheryl::birthday::answer;
constexpr auto invitation = cheryl::to_text(party);  // "July 16"

int main() { std::puts(invitation.c_str()); }
