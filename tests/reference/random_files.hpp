// Seeded random puzzle files: crowds, long loops, searches, and lying, secrets, change and belief.
#pragma once

#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace reference {

/// For each name, some texts to choose from. `{name}` in a text stands for another choice, and
/// `{3-9}` for a number in that range.
using Grammar = std::map<std::string, std::vector<std::string>>;

inline std::string chosen(const Grammar& grammar, const std::string& name, std::mt19937& random) {
    const std::size_t dash = name.find('-');
    if (dash == std::string::npos) return grammar.at(name)[random() % grammar.at(name).size()];
    const std::size_t low = std::stoul(name);
    const std::size_t high = std::stoul(name.substr(dash + 1));
    return std::to_string(low + random() % (high - low + 1));
}

inline std::string random_file(const Grammar& grammar, unsigned seed) {
    std::mt19937 random{seed};
    std::string text = "{file}";
    for (std::size_t open = 0; open != std::string::npos; open = text.find('{')) {
        const std::size_t length = text.find('}') - open - 1;
        text.replace(open, length + 2, chosen(grammar, text.substr(open + 1, length), random));
    }
    return text;
}

/// A grammar's own rules, and those of another that it does not replace.
inline Grammar extended(Grammar rules, const Grammar& base) {
    rules.insert(base.begin(), base.end());
    return rules;
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long text takes several lines

/// What any puzzle can say, once it has a `fact` and a `knowing`.
inline const Grammar claims{
    {"simple", {"{fact}", "{knowing}", "{knowing}"}},
    {"claim",
     {"{simple}", "{simple}", "{simple}", "{nested}", "{nested}", "{nested}", "not ({claim})",
      "({simple}) and ({claim})", "({claim}) or ({simple})", "if ({simple}), then ({claim})",
      "at first ({claim})", "before the last step ({claim})"}},
    {"check",
     {"Check: {claim}", "Check: ({claim}) or ({claim})", "Check: {common}",
      "Check: ({common}) or ({claim})"}},
    {"maybe a check", {"", "", "{check}\n"}},
    {"answer",
     {"", "Answer: any", "Answer: any", "Answer: none", "Answer: {fact}", "Answer: {fact}"}},
};

inline const Grammar crowds = extended(
    {{"file",
      {"{start}{steps}{maybe a check}{answer}", "{start}{loop}{steps}{answer}",
       "{start}Repeat {2-7} times:\n  Everyone: I don't know my face\n{maybe a check}{answer}",
       "{start}Aside: exactly {2-3} faces are muddy\n{until}{maybe a check}Answer: {1-2} rounds"}},
     {"start", {"A crowd of {crowd}\nEveryone sees the others' faces\n{opening}\n"}},
     {"crowd",
      {"{3-14} children each have a face, one of clean, muddy",
       "{3-5} children each have a face, one of clean, muddy, sooty"}},
     {"opening", {"Narrator: at least 1 face is muddy", "Narrator: {fact}"}},
     {"fact",
      {"at least {1-3} faces are muddy", "at most {2-6} faces are muddy",
       "at least {1-2} faces are clean", "not (exactly {1-3} faces are clean)"}},
     {"own",
      {"they know their face", "they don't know their face", "they know that ({claim})",
       "they don't know whether ({simple})", "(their face is clean) or (they know their face)"}},
     {"knowing",
      {"someone knows their face", "nobody knows their face",
       "at most {1-3} children know their face"}},
     {"nested",
      {"someone is such that ({own})", "everyone is such that ({own})",
       "at least 2 of the children are such that ({own})", "{common}"}},
     {"common", {"it is common knowledge that ({simple})"}},
     {"step",
      {"Everyone: I don't know my face", "Everyone: I don't know my face",
       "Everyone: I don't know whether ({simple})", "Everyone: {claim}", "Narrator: {claim}",
       "Aside: {claim}", "Aside: exactly {1-3} faces are muddy",
       "Everyone is told whether ({simple})", "{check}"}},
     {"steps", {"{step}\n", "{step}\n{steps}"}},
     {"loop", {"Repeat {2-12} times:\n  Everyone: I don't know my face\n", "{until}"}},
     {"until", {"Repeat until someone knows their face:\n  Everyone: I don't know my face\n"}}},
    claims);

/// Ann knows about x, and Ben about y.
inline const Grammar numbers = extended(
    {{"agent", {"Ann", "Ben"}},
     {"cast", {"Ann is told x\nBen is told y"}},
     {"value", {"x", "y", "x % 2", "y % 3", "x + y"}},
     {"fact", {"x is even", "x < y", "x + y > {2-9}", "y <= {3-9}", "x % 3 != 1", "x > 1"}},
     {"knowing",
      {"Ann knows y", "Ben knows x", "Ann doesn't know y", "Ben doesn't know x",
       "{agent} doesn't know the whole answer"}},
     {"nested",
      {"{agent} knows that ({claim})", "{agent} doesn't know that ({claim})",
       "{agent} knows whether ({simple})", "together Ann and Ben know that ({simple})", "{count}"}},
     {"count",
      {"at least {1-3} of ({fact}), ({knowing}), ({fact}), ({knowing}) and ({fact}) are true"}},
     {"common", {"it is common knowledge that ({simple})"}},
     {"chain",
      {"Check: it is common knowledge that (x + y < {5-9})",
       "Check: it is common knowledge that (x + y < {15-99})"}},
     {"doubt", {"Ann: I don't know y", "Ben: I don't know x", "Everyone: I don't know"}},
     {"step",
      {"{doubt}", "{doubt}", "{doubt}", "{agent}: I know", "{agent}: {claim}", "{agent}: {fact}",
       "Narrator: {fact}", "Narrator: {claim}", "Aside: {claim}", "Aside: x = {1-4}",
       "{agent} is told {value}", "{agent} is told whether ({simple})", "Ann reveals x % 2",
       "{agent} says whether ({simple})", "{doubt}\nMeanwhile Narrator: {fact}", "{check}"}},
     {"steps", {"{step}\n", "{step}\n{step}\n"}}},
    claims);

inline const Grammar loops = extended(
    {{"file",
      {"{worlds}\n{opening}Repeat {5-9} times:\n{round}{steps}{answer}",
       "{worlds}\n{opening}Repeat {6-16} times:\n{round}{maybe a check}{answer}",
       "{worlds}\nRepeat {1-3} times:\n{round}Aside: x <= {3-5}\n{steps}{answer}",
       "{worlds}\nRepeat 2 times:\n  {doubt}\n{agent}: {nested}\n{check}\n{check}\n{answer}",
       "{worlds}\nRepeat {2-5} times:\n  {doubt}\n  {agent} is told {value}\n{answer}",
       "{worlds}\nAside: x = {6-14} and y = x + 1\n"
       "Repeat until {end}:\n{round}{maybe a check}{rounds}",
       "{worlds}\nRepeat 2 times:\n  Repeat until {end}:\n    {doubt}\n  {doubt}\n{rounds}",
       "{worlds}\nRepeat {2-4} times:\n  {doubt}\n{chain}\n{answer}",
       "{worlds}\nRepeat {2-4} times:\n  {doubt}\nCheck: not ({common})\nAnswer: any",
       "{worlds}\nRepeat 2 times:\n  Ann: I don't know y\nAside: x <= 2 and y <= 3\n{answer}",
       "Let x and y be from 1 to 10\n{cast}\nAnn: {fact of x}\n"
       "Repeat 4 times:\n  {doubt}\n{answer}",
       "{worlds}\nRepeat until x > 40:\n  {agent}: I don't know\n{rounds}",
       "{worlds}\nRepeat 3 times:\n  {doubt}\nAside: x = {7-9} and y = x + 1\n"
       "Check: it is common knowledge that (x < {9-50})",
       "{worlds}\nRepeat 2 times:\n  {doubt}\nAside: x = {6-9}\n"
       "Check: Ann knows that (Ben knows that ({agent} knows that (x + y > 2)))\n{answer}",
       // Many worlds are left, which differ in little but z.
       "Let x and y be from 1 to {4-6}\nGiven: x <= y\nLet z be from 1 to {13-18}\n"
       "Ann is told {joined} and z\nBen is told y\nAnn: I don't know y\n{steps}{answer}",
       // More links than a scene has room for.
       "{worlds}\nRepeat 2 times:\n  {doubt}\nAside: x = 8\n"
       "Check: for every n from 1 to {6-12}, Ann doesn't know that (y = n)\n{answer}",
       // One round takes the worlds that a pattern foretells, but not from the end of its range.
       "Let n be from 0 to 99\nGiven: (n is even) xor (n div 2 = {8-14})\n"
       "Let x = n div 4\nLet y = (n + 2) div 4\n"
       "{cast}\nRepeat 10 times:\n  Ann: I don't know y\n  Ben: I don't know x\n{answer}",
       // A long trail of rivals.
       "Let x be from 1 to 32\nLet y be one of x, x + 1\n{cast}\nAside: x = 15 and y = x\n"
       "Repeat until someone knows:\n  Everyone: I don't know\nAnswer: {28-29} rounds",
       // Worlds that do not fall in the order of their fields make no pattern.
       "Let n be from 0 to 70\nLet m = n * {7-30} % 71\nLet x = m div 2\nLet y = (m + 1) div 2\n"
       "{cast}\nRepeat {13-24} times:\n  Ann: I don't know y\n  Ben: I don't know x\n{answer}"}},
     {"worlds",
      {"Let x and y be from 1 to {20-40}\nGiven: abs(x - y) = 1\n{cast}",
       "Let x and y be from 1 to {20-40}\nGiven: {near}\nAnn sees x\nBen sees y",
       "Let x be from 1 to {6-9}\nLet y be from x to 9\nAnn is told x * y\nBen is told x + y",
       // With z, some rounds are all but a pattern.
       "Let x and y be from 1 to {16-24}\nLet z be from 1 to 2\nGiven: abs(x - y) = 1\n"
       "Given: z = 1 or x + y {cut}\nAnn sees x and z\nBen sees y and z",
       "Let x and y be from 1 to 16\nLet z be from 1 to 2\nGiven: abs(x - y) = 1\n"
       "Ann sees x and z\nBen sees y and z"}},
     {"near",
      {"y = x or y = x + 1", "y = x + 1 or y = x - 2", "abs(x - y) = 1 and x != {5-12}",
       "y = x + 1 or y = 2 * x"}},
     {"joined", {"x * y", "x * y", "x + y", "x * y % 7"}},
     {"cut", {"> 0", "> {4-9}", "< {25-40}", "!= {9-21}"}},
     {"fact of x", {"x != {1-9}", "x > {1-8}"}},
     {"opening", {"", "", "", "Narrator: {fact}\n", "Aside: x <= {5-20}\n"}},
     {"round",
      {"  Everyone: I don't know\n", "  Ann: I don't know y\n  Ben: I don't know x\n",
       "  Ann: I don't know y\n  Ben: I don't know x\n  {extra}\n"}},
     {"extra",
      {"{check}", "Check: Ann doesn't know y", "Aside: {claim}", "Aside: x + y = {20-30}",
       "Ben says whether (Ben knows x)"}},
     {"end", {"someone knows", "Ann knows y", "x > 40"}},
     {"rounds", {"", "Answer: never", "Answer: never", "Answer: {2-6} rounds"}}},
    numbers);

/// Each has a comment that gives a bound, up to which the reference lists the worlds. Common
/// knowledge would need them all, unless a fact has ruled out all but a few.
inline const Grammar searches = extended(
    {{"file",
      {"{worlds}\n{doubt}\n{steps}{maybe a check}{answer}",
       "{worlds}\n{doubt}\n{steps}{steps}{answer}",
       "{worlds}\nNarrator: {fact}\n{steps}{doubt}\n{answer}",
       "{worlds}\n{doubt}\nNarrator: {count}\n{steps}{answer}",
       "{worlds}\n{doubt}\nNarrator: x <= {6-12}\n{steps}"
       "Check: it is common knowledge that ({simple})\n{answer}",
       "{line}x <= {9-14}\n{cast}\nRepeat {6-8} times:\n  Everyone: I don't know\n{steps}{answer}",
       "{line}x = {4-5} and y = x + 1\n{cast}\nRepeat until someone knows:\n"
       "  Everyone: I don't know\n{maybe a check}Answer: {3-4} rounds",
       "{line}x <= {10-16}\n{cast}\n{doubt}\nAnn: x % {2-4} = 1\nBen: I know x\n{steps}{answer}",
       "{worlds}\n{doubt}\nAside: x <= {2-4}\n{doubt}\n{doubt}\n{answer}",
       "{line}x <= {3-6}\n{cast}\nAnn: I don't know y\nBen: I don't know x\nAnn: I know "
       "y\n{answer}",
       "{line}x = {2-4}\n{cast}\nNarrator: x <= 9\n{chain}\n{steps}{answer}",
       "Let x and y be from 1 upward # to 12\nSearch: x + y <= 12\nAnn is told x + y\n"
       "Ann: x + y {comparison} {10-11}\n{answer}",
       // Here a cell has no end, until a fact is heard or another clue is given.
       "{plane}\n{cast}\nNarrator: x + y <= {5-8}\n{steps}{steps}{answer}",
       "{plane}\nAnn is told x + y\nBen is told y\nAnn: I don't know y\n"
       "Ben is told max(x, y)\n{steps}{answer}"}},
     {"worlds",
      {"Let x and y be from 1 upward # to 36\nGiven: {near}\nSearch: {searched}\n{cast}"}},
     {"line", {"Let x and y be from 1 upward # to 36\nGiven: abs(x - y) = 1\nSearch: "}},
     {"plane", {"Let x and y be from 1 upward # to 12\nSearch: x + y <= {3-5}"}},
     {"near",
      {"abs(x - y) = 1", "abs(x - y) = 1", "y = x or y = x + 1", "y = x + 1 or y = x - 2",
       "abs(x - y) <= 1"}},
     {"comparison", {"!=", "<", "="}},
     {"searched", {"x <= {2-12}", "x = {1-5}", "x + y <= {4-16}", "x >= 3 and x <= {4-8}"}},
     {"common", {"Ann knows that (Ben knows that ({simple}))"}}},
    numbers);

/// Values that depend on knowledge, and supposed steps. It needs a `value`, and an `agent`.
inline const Grammar counting{
    {"amount",
     {"how many possibilities {agent} has", "how many possibilities {agent} has for ({value})",
      "how many possibilities {agent} had", "how many people know x",
      "how many of ({simple}), ({knowing}) and ({fact}) are true",
      "how many n from 1 to 4 are such that ({agent} can't rule out that x = n)",
      "(x if ({knowing}), else y)",
      "(how many possibilities Ann has) + (how many possibilities Ben has)"}},
    {"supposed",
     {"{agent} were told {value}", "{agent} were told {value} and whether ({simple})",
      "{agent} were told ({amount})", "it were announced that ({simple})",
      "it were announced that ({fact})", "{agent} said that ({claim})",
      "everyone said that (they don't know x)", "{agent} revealed {value}",
      "Ann said whether ({simple})"}},
    {"nested",
     {"{agent} knows that ({claim})", "{agent} doesn't know that ({claim})",
      "if {supposed}, then ({claim})", "if {supposed}, then ({knowing})",
      "if {supposed}, then ({nested})", "{agent} has at least {2-3} possibilities",
      "{agent} has exactly {1-2} possibilities for x + y", "Ann has more possibilities than Ben",
      "({amount}) is even", "({amount}) <= x", "{agent} knows ({amount})",
      "{agent} knows who knows x", "{agent} knows which of x and y is the larger",
      "{agent} doesn't know x or y", "for some p among x and y, ({agent} knows p)"}},
    {"more",
     {"{agent}: {nested}", "Narrator: {nested}", "Narrator: not ({nested})", "Aside: {nested}",
      "{agent} is told ({amount})", "{agent} reveals ({amount})",
      "Ann reveals how many possibilities she has", "Check: {nested}", "{doubt}"}},
    {"mores", {"{more}\n", "{more}\n{more}\n", "{step}\n{more}\n"}}};

inline const Grammar counted_numbers =
    extended(extended({{"file",
                        {"Let x and y be from 1 to {3-6}\n{cast}\n{mores}{answer}",
                         "Let x be from 1 to 7\nLet y be from x to 7\nAnn is told x * y\nBen is "
                         "told x + y\n{mores}{answer}",
                         "Let x and y be from 1 to 9\nGiven: abs(x - y) = 1\n{cast}\nRepeat 3 "
                         "times:\n  {more}\n{answer}"}}},
                      counting),
             numbers);

inline const Grammar counted_searches = extended(
    extended({{"file",
               {"{worlds}\n{mores}{answer}", "{worlds}\n{doubt}\n{mores}{maybe a check}{answer}",
                "{plane}\nAnn is told x + y\nBen is told max(x, y)\n{mores}{answer}",
                // A cell has an end only after the supposed step.
                "{plane}\n{cast}\nNarrator: if it were announced that (x + y <= {5-8}), then "
                "({nested})\n{answer}"}}},
             counting),
    searches);

inline const Grammar counted_crowds = extended(
    {{"crowd",
      {"{2-4} to {4-7} children each have a face, one of clean, muddy",
       "{3-4} children each have a face, one of clean, muddy, sooty"}},
     {"fact",
      {"at least {1-2} faces are muddy", "the faces are not all the same",
       "two of the faces are the same", "the number of children is even"}},
     {"own",
      {"they know their face", "they have exactly {1-2} possibilities",
       "they know that (nobody else knows their face)",
       "they know how many children know their face", "the faces they can see are all the same"}},
     {"step",
      {"Everyone: I have exactly {1-2} possibilities", "Everyone: I don't know my face",
       "Everyone: {claim}", "Narrator: {claim}", "Aside: {claim}", "{check}"}},
     {"nested",
      {"someone is such that ({own})", "everyone is such that ({own})",
       "(how many children know their face) is even",
       "if everyone said that (they don't know their face), then ({claim})",
       "if it were announced that ({fact}), then ({claim})",
       "if everyone were told whether ({simple}), then ({knowing})",
       "for some p among the faces, (someone knows that their face is p)"}}},
    crowds);

/// Lying, secrets, change and belief. Ben always tells the truth, and Ann mostly does.
inline const Grammar eventful_numbers = extended(
    extended(
        {{"file",
          {"{worlds}{rules}{events}{maybe a check}{answer}",
           "{worlds}{rules}{events}{events}{answer}",
           "{worlds}{rules}{event}\nRepeat 2 times:\n  {secret}\n  {event}\n{answer}",
           "{worlds}{rules}Repeat until {common}:\n  {settling}\n  If ({claim}), "
           "{news}\n{events}{answer}"}},
         {"worlds", {"Let x and y be from 1 to {2-4}\n{cast}\n"}},
         {"agent", {"Ann", "Ben", "Cid"}},
         {"cast",
          {"Ann sees x\nBen sees y\nCid is told nothing",
           "Ann is told x\nBen sees x + y\nCid sees y % 2",
           "Ann sees x\nCheryl tells Ben y and Cid x % 2",
           "Ann sees x\nBen is told y\nCid is told nothing\nIf {fact}, Cid sees {value}"}},
         {"rules", {"", "{rule}\n", "{rule}\n{rule}\n"}},
         {"rule",
          {"Cid lies", "Cid lies if {fact}", "Ann lies unless {fact}", "Cid may lie if {fact}",
           "Cid tells the truth if {fact}", "{agent} assumes that {fact}",
           "Everyone assumes that {fact}"}},
         {"nested",
          {"{agent} knows that ({claim})", "{agent} believes that ({claim})",
           "{agent} doesn't believe that ({claim})", "{agent} thinks that ({fact})",
           "{agent} would say that ({claim})", "if {supposed}, then ({claim})",
           "{agent} has at least {2-3} possibilities"}},
         {"change",
          {"x becomes y", "y becomes (x + y) % 3", "x becomes {0-3}", "x becomes 0 - x",
           "x becomes y and y becomes x", "y becomes how many possibilities {agent} has for x",
           "x becomes (1 if ({knowing}), else 2)"}},
         {"settling", {"x becomes y", "y becomes y div 2", "If ({claim}), x becomes 1", "{news}"}},
         {"private", {"{change}", "{news}", "{news}"}},
         {"news",
          {"{agent} is told {value}", "{agent} sees {value}", "{agent} sees whether ({simple})",
           "Ben tells Ann {value}", "Ben tells Ann and Cid whether ({claim})",
           "Ann tells Cid all she knows", "Ann and Ben share what they know"}},
         {"secret", {"{private}", "If ({fact}), {private}", "If ({claim}), {private}"}},
         {"event",
          {"{secret}", "{secret}", "{secret}", "{agent}: {simple}", "Cid: {claim}",
           "{agent} says whether ({simple})", "Narrator: {claim}", "Aside: {claim}"}},
         {"events",
          {"{event}\n{event}\n", "{change}\n{event}\n",
           "If ({claim}):\n  {private}\n  Ben is told {value}\n{event}\n",
           "{change}\nMeanwhile {agent} sees {value}\n{event}\n"}}},
        counting),
    numbers);

inline const Grammar islanders = extended(
    {{"file", {"{worlds}{rules}{events}{events}{maybe a check}{answer}"}},
     {"worlds",
      {"Ann, Ben and Cid each have a role, one of knight, knave, spy\n{given}{cast}\n"
       "The judge is told nothing\n"}},
     {"given", {"", "Given: the roles are all different\n", "Given: Ann is not a spy\n"}},
     {"cast",
      {"Ann, Ben and Cid see everyone's role", "Ann, Ben and Cid see everyone's role",
       "Ann, Ben and Cid see their own role"}},
     {"rules",
      {"Knaves lie\n", "Knaves lie\nSpies may lie\n", "Knights tell the truth, and knaves lie\n",
       "Everyone whose role is knave lies\nThe judge assumes that {fact}\n"}},
     {"agent", {"Ann", "Ben", "Cid"}},
     {"role", {"knight", "knave", "spy"}},
     {"fact",
      {"{agent} is a {role}", "{agent} is not a {role}", "Ann and Ben are the same role",
       "at least one of Ben and Cid is a {role}"}},
     {"knowing", {"the judge knows {agent}'s role", "{agent} doesn't know Ann's role"}},
     {"nested",
      {"{agent} could say that ({claim})", "{agent} would say that ({simple})",
       "the judge believes that ({claim})", "{agent} knows that ({claim})",
       "if {agent} said that ({simple}), then ({knowing})"}},
     {"common", {"it is common knowledge that ({simple})"}},
     {"event",
      {"{agent}: {fact}", "{agent}: {claim}", "{agent}: I am a {role}",
       "Ann and Ben: Cid is a {role}", "{agent} says whether ({simple})",
       "{agent}'s role becomes {role}", "If ({simple}), {agent}'s role becomes {role}",
       "If ({fact}), the judge sees {agent}'s role", "The judge tells {agent} whether ({fact})"}},
     {"events", {"{event}\n", "{event}\n{event}\n"}}},
    claims);

// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace reference
