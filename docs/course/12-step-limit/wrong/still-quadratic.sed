# says: reads each clue too often
s/    std::vector<int> alike(limit, 0);/    if (limit > 0) return says(agent(clue), knows(agent(clue)))(worlds);\n&/
