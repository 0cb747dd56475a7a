# Every month is below 13, and every day below 32.
s/^inline Dates solve.*/&\n    std::vector<std::vector<int>> seen(13, std::vector<int>(32, 0));\n    for (const Date date : table) ++seen.at(date.month).at(date.day);/
