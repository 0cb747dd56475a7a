// Puzzles whose explanations and pictures are both tested.
#pragma once

#include <string>

inline const std::string eight_islanders =
    R"(Ann, Ben, Cid, Dee, Eve, Fred, Gus and Hal each have a kind, one of knight, knave.
Everyone sees everyone's kind.
Knaves lie.
Ann: Ben is a knave.
Ben: Cid and Dee are the same kind.
Cid: Eve is a knight or Fred is a knight.
Dee: Ann and I are both knaves.
Eve: Gus would say that Hal is a knave.
Fred: Exactly 5 of us are knights.
Gus: Fred and Hal are the same kind.
Hal: Eve is a knave or Gus is a knight.
)";

inline const std::string counting_up = R"(Let x be from 0 to 1.
Ann sees x.
Ben is told nothing.
Aside: x = 1.
Repeat until x = 40:
  x becomes x + 1.
)";
