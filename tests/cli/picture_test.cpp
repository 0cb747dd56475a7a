// Pictures fit a page, explain their marks, and put each where the solution says.
#include <gtest/gtest.h>

#include <cheryl/explain.hpp>
#include <cheryl/load.hpp>

#include <algorithm>
#include <functional>
#include <set>

#include "command.hpp"
#include "drawing.hpp"
#include "eventful_puzzles.hpp"
#include "unit/files.hpp"

namespace pictures {

using cheryl::Format;
using cheryl::detail::absent;
using cheryl::detail::Index;
using cheryl::detail::logic::Record;
using drawing::Element;
using drawing::points_after;
using drawing::Rectangle;
using Elements = std::vector<Element>;
using Names = std::set<std::string>;

std::string drawn(const std::string& text, const char* format = "svg") {
    return command({"explain", "-", "--format", format}, text).out;
}

Elements where(const Elements& all, const std::function<bool(const Element&)>& test) {
    Elements some;
    std::ranges::copy_if(all, std::back_inserter(some), test);
    return some;
}

// How a picture looks

void expect_legible(const Elements& all) {
    const Rectangle page{4, 4, all[0].number("width") - 4, all[0].number("height") - 4};
    const double font_size = all[0].number("font-size");
    EXPECT_LE(all[0].number("width"), 900);
    EXPECT_LE(all[0].number("height"), 2400);
    EXPECT_GE(font_size, 12);
    std::vector<Rectangle> written;
    for (const Element& it : all) {
        if (it.tag != "text" && (it.tag != "rect" || it.is("page"))) continue;
        const Rectangle box = it.bounds(font_size);
        EXPECT_TRUE(page.holds(box.left, box.top) && page.holds(box.right, box.bottom))
            << "off the page: " << it["class"] << ' ' << it.text;
        if (it.tag == "rect") continue;
        EXPECT_TRUE(std::ranges::none_of(written, [&](Rectangle old) { return old.overlaps(box); }))
            << "over other text: " << it.text;
        written.push_back(box);
    }
}

void expect_printable(const Elements& all) {
    for (const Element& it : all) {
        for (const char* size : {"width", "height", "r"})
            EXPECT_TRUE(it[size].empty() || it.number(size) >= 1) << it["class"];
        EXPECT_TRUE(it.tag != "path" || !it["d"].empty()) << it["class"];
        for (const char* no_move : {"h0", "v0", "l0 0", "a0"})
            EXPECT_FALSE(has(it["d"], no_move)) << it["class"];
    }
}

/// A line may hide a fate behind a better one, so its key can have more than it uses.
void expect_key(const Elements& all, bool may_have_more) {
    Names used;
    Names explained;
    for (const Element& it : all) {
        const bool is_mark = it.tag == "text" ? it.is("step") : !it["class"].empty();
        if (!is_mark || it.is("page") || it.is("square") || it.is("rule") || it.is("pointer"))
            continue;
        // A name that stands beside a map or a grid is a label, and wears the mark.
        if (it.is("survivor-box")) continue;
        // That an agent has no line is news too.
        if (it.is("line")) used.insert(it["class"]);
        (it["data-part"] == "key" ? explained : used).insert(it["class"] + it.text);
    }
    if (may_have_more)
        EXPECT_TRUE(std::ranges::includes(explained, used));
    else
        EXPECT_EQ(used, explained);
}

// What it says

std::string name_of(const Record& record, Index world) {
    return std::string{cheryl::detail::render::in_full(record.words, world).view()};
}

std::string fate_of(const Record& record, Index world, Index moment) {
    if (record.shown(moment).contains(world)) {
        const Index left = record.shown(moment).size();
        return left == record.survivors().size() && left <= 12 ? "survivor" : "remaining";
    }
    if (record.open(moment).contains(world)) return "aside";
    return record.ruled_out_at(world) == moment ? "falling" : "gone";
}

/// One step's part of a picture.
struct Panel {
    const Record& record;
    Index moment;
    Elements parts;
    Elements key;
    std::map<std::string, Index> worlds;  // by name

    [[nodiscard]] Elements with_style(const std::string& style) const {
        return where(parts, [&](const Element& it) { return it.is(style); });
    }
    [[nodiscard]] Elements chips() const {
        return where(
            parts, [](const Element& it) { return it.tag == "rect" && !it["data-world"].empty(); });
    }
    [[nodiscard]] Index world_at(double x, double y) const {
        for (const Element& chip : chips())
            if (chip.bounds().holds(x, y)) return worlds.at(chip["data-world"]);
        return absent;
    }
    [[nodiscard]] bool is_at_stake(Index world) const {
        return fate_of(record, world, moment) != "gone";
    }
    /// Before the step, if something falls at it.
    [[nodiscard]] Index cell_of(Index agent, Index world) const {
        const bool falls =
            moment > 0 && record.open(moment).size() < record.open(moment - 1).size();
        return record.cells_of(agent, falls ? moment - 1 : moment)[world];
    }
};

void expect_named_worlds(const Panel& panel) {
    for (const Element& it : panel.parts) {
        if (it["data-world"].empty() || it.tag == "text") continue;
        const std::string fate =
            fate_of(panel.record, panel.worlds.at(it["data-world"]), panel.moment);
        EXPECT_TRUE(it.is(fate) || it.is(fate + "-box")) << it["data-world"] << " is " << fate;
    }
}

void expect_lines(const Panel& panel) {
    std::set<std::array<Index, 3>> lines;
    std::set<std::array<Index, 3>> expected;
    for (const Element& line : panel.with_style("line")) {
        const std::string data = line["d"];
        const auto [x, y] = points_after('M', data)[0];
        const std::size_t last = data.find_last_of(" L", data.rfind(' ') - 1);
        const auto [to_x, to_y] = points_after('L', 'L' + data.substr(last + 1))[0];
        const Index one = panel.world_at(x, y);
        const Index other = panel.world_at(to_x, to_y);
        lines.insert(
            {Index(line["class"].back() - '0'), std::min(one, other), std::max(one, other)});
    }
    for (Index agent = 0; agent < panel.record.script.agents.size(); ++agent)
        for (const Index one : panel.record.shown(0))
            for (const Index other : panel.record.shown(0))
                if (one < other && panel.is_at_stake(one) && panel.is_at_stake(other) &&
                    panel.cell_of(agent, one) == panel.cell_of(agent, other))
                    expected.insert({agent, one, other});
    EXPECT_EQ(lines, expected);
}

/// Each frame holds just one cell of the agent whom it names, or else the heading above it.
void expect_frames(const Panel& panel) {
    Index agent = absent;
    const Elements chips = panel.chips();
    for (const Element& it : panel.parts) {
        for (Index i = 0; i < panel.record.script.agents.size(); ++i)
            if (const std::string name{panel.record.script.name(i)};
                it["data-agent"] == name ||
                (it.is("note") && it.text.starts_with("For " + name.substr(0, 12))))
                agent = i;
        if (!it.is("frame")) continue;
        std::vector<Index> inside;
        for (const Element& chip : chips)
            if (it.bounds().overlaps(chip.bounds()))
                inside.push_back(panel.worlds.at(chip["data-world"]));
        ASSERT_TRUE(agent != absent && !inside.empty());
        std::vector<Index> cell;
        for (const Index world : panel.record.shown(0))
            if (panel.is_at_stake(world) &&
                panel.cell_of(agent, world) == panel.cell_of(agent, inside[0]))
                cell.push_back(world);
        EXPECT_EQ(inside, cell);
    }
}

/// A map or a line, by the data that a page reads.
struct Plot {
    Rectangle box;
    std::int64_t low[2]{};
    double span[2]{};

    explicit Plot(const Element& it) : box{it.bounds()} {
        std::istringstream{it["data-corner"]} >> low[0] >> low[1] >> span[0] >> span[1];
    }
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> numbers_at(double x, double y) const {
        return {low[0] + std::int64_t((x - box.left) / (box.right - box.left) * span[0]),
                low[1] + std::int64_t((box.bottom - y) / (box.bottom - box.top) * span[1])};
    }
};

/// Whether the key gives a mark to a step: "falls at step 2. ...", "... one of steps 2 to 4".
bool key_gives(const Elements& key, const std::string& mark, Index step) {
    const auto symbol =
        std::ranges::find_if(key, [&](const Element& it) { return it["class"] + it.text == mark; });
    if (symbol == key.end()) return false;
    std::istringstream words{symbol[1].text.substr(symbol[1].text.find_first_of("123456789"))};
    Index first = 0;
    Index last = 0;
    std::string next;
    words >> first >> next;
    if (next != "to") return step == first;
    return words >> last && first <= step && step <= last;
}

void expect_map(const Panel& panel, const Plot& plot) {
    std::map<std::pair<std::int64_t, std::int64_t>, std::string> marks;
    for (const Element& it : panel.parts) {
        if (it.is("step"))
            marks[plot.numbers_at(it.number("x"), it.number("y") - 5)] = it["class"] + it.text;
        if (it.tag != "path" || it.is("rule") || it.is("pointer") || !it["data-world"].empty())
            continue;
        for (const auto& [x, y] : points_after('M', it["d"]))
            marks[plot.numbers_at(x + 0.5, y + 0.5)] = it["class"];
    }
    const Record& record = panel.record;
    EXPECT_EQ(marks.size(), record.shown(0).size());
    std::set<std::pair<std::string, Index>> seen;
    for (const Index world : record.shown(0)) {
        const std::string mark =
            marks[{record.words.number(0, world), record.words.number(1, world)}];
        const Index step = record.ruled_out_at(world);
        if (step > panel.moment) {
            ASSERT_EQ(mark, fate_of(record, world, panel.moment));
        } else if (seen.emplace(mark, step).second) {
            ASSERT_TRUE(key_gives(panel.key, mark, step)) << mark << " for step " << step;
        }
    }
}

void expect_line(const Panel& panel, const Element& track) {
    const Record& record = panel.record;
    Index field = 0;
    while (record.words.field_name(field).view() != track["data-across"]) ++field;
    const std::vector<std::string> order{"", "gone", "falling", "aside", "remaining", "survivor"};
    std::map<std::int64_t, std::string> best;
    for (const Index world : record.shown(0)) {
        const std::string fate = fate_of(record, world, panel.moment);
        std::string& old = best[record.words.number(field, world)];
        if (std::ranges::find(order, fate) > std::ranges::find(order, old)) old = fate;
    }
    const Plot plot{track};
    for (const auto& [count, fate] : best) {
        const double x = plot.box.left + (double(count - plot.low[0]) + 0.5) / plot.span[0] *
                                             (plot.box.right - plot.box.left);
        const Rectangle place{x - 1.5, plot.box.top, x + 1.5, plot.box.bottom};
        EXPECT_TRUE(
            std::ranges::any_of(panel.with_style(fate + "-box"),
                                [&](const Element& it) { return it.bounds().overlaps(place); }))
            << count << " is " << fate;
    }
}

void expect_true(const Record& record, const Elements& all) {
    Panel panel{
        record, 0, {}, where(all, [](const Element& it) { return it["data-part"] == "key"; }), {}};
    for (const Index world : record.shown(0)) panel.worlds[name_of(record, world)] = world;
    const bool is_graph =
        std::ranges::any_of(panel.key, [](const Element& it) { return it.is("line"); });
    Names steps;
    for (const Element& it : all) steps.insert(it["data-step"]);
    steps.erase("");
    for (const std::string& step : steps) {
        SCOPED_TRACE("step " + step);
        panel.moment = Index(std::stoi(step));
        panel.parts = where(all, [&](const Element& it) { return it["data-step"] == step; });
        expect_named_worlds(panel);
        expect_frames(panel);
        if (is_graph) expect_lines(panel);
        for (const Element& it : panel.with_style("square")) {
            if (!it["data-up"].empty())
                expect_map(panel, Plot{it});
            else if (!it["data-across"].empty())
                expect_line(panel, it);
        }
    }
}

/// Each world of a tree falls where it says, and the named agent confused it with the one above.
void expect_tree(const Record& record, const Elements& all) {
    Panel tree{record,
               0,
               where(all, [](const Element& it) { return it["data-part"] == "trail"; }),
               {},
               {}};
    for (Index world = 0; !tree.parts.empty() && world < record.table_size(); ++world)
        tree.worlds[name_of(record, world)] = world;
    for (auto link = tree.parts.begin(); link != tree.parts.end(); ++link) {
        if (!link->is("link")) continue;
        const Element& agents_name = link[1];
        const Element& step = link[5];
        const auto [x, y] = points_after('M', (*link)["d"])[0];
        const Index above = tree.world_at(x, y);
        const Index below = tree.worlds.at(link[2]["data-world"]);
        const Index moment = record.unheard_at(below);
        EXPECT_TRUE(step.text.starts_with("falls at step " + std::to_string(moment) + '.'));
        EXPECT_GE(record.unheard_at(above), moment);
        bool confused = false;
        for (Index agent = 0; agent < record.script.agents.size(); ++agent)
            if (agents_name.text.starts_with(record.script.name(agent).substr(0, 4)))
                confused = confused || record.possible(agent, moment - 1, above).contains(below);
        EXPECT_TRUE(confused) << agents_name.text << ' ' << link[2]["data-world"];
    }
}

void expect_survivors_named(const Record& record, const Elements& all) {
    for (Index i = 0; record.survivors().size() <= 4 && i < record.survivors().size(); ++i) {
        const std::string name = name_of(record, record.survivors()[i]);
        EXPECT_TRUE(std::ranges::any_of(all, [&](const Element& it) {
            return it.is("survivor-box") && it["data-world"] == name;
        })) << name;
    }
}

/// The whole picture, those of the first steps and the last, and the reply about a survivor.
void expect_good(const std::string& text) {
    const auto file = cheryl::load(text);
    ASSERT_TRUE(file) << file.error().message;
    const auto solution = cheryl::solve(*file);
    const std::size_t last = solution.counts().size() - 1;
    std::vector<std::string> svgs{explanation(solution, Format::svg)};
    for (const std::size_t step : std::set<std::size_t>{0, 1, last})
        svgs.push_back(explanation(solution, step, Format::svg));
    inside(solution).replay([&](const Record& record) {
        for (const std::string& svg : svgs) {
            const Elements all = drawing::elements_of(svg);
            EXPECT_EQ(svg.find("font-size"), svg.rfind("font-size"));
            expect_legible(all);
            expect_printable(all);
            expect_key(all, record.script.onlooker != absent);
            expect_true(record, all);
            expect_tree(record, all);
            if (&svg == &svgs[0]) expect_survivors_named(record, all);
        }
    });
    if (solution.survivors().empty()) return;
    expect_legible(drawing::elements_of(why_not(solution, solution.survivors()[0], Format::svg)));
}

TEST(Pictures, OfTheExamplesAreGood) {
    for (const char* folder : {"docs/puzzles", "tests/setters"}) {
        for (const auto& file : std::filesystem::directory_iterator{in_project(folder)}) {
            const std::string path = file.path();
            if (!path.ends_with(".puzzle") || path.ends_with("1685.puzzle") ||
                path.ends_with("unbounded.puzzle"))
                continue;
            SCOPED_TRACE(path);
            expect_good(read_file(path));
        }
    }
}

/// The text with each `@` replaced.
std::string with(const std::string& filling, const std::string& text) {
    return replaced(text, "@", filling);
}

// One of each kind, with room for a stem in its names and values.
const std::string for_grid =
    "Let x@ be one of p@, q@, r@.\nLet y@ be one of s@, t@.\nGiven: x@ != r@ or y@ = s@.\n"
    "A@ is told x@.\nB@ is told y@.\nA@: I know.\n";
const std::string for_graph =
    "Let x@, y@ and z@ be one of p@, q@.\nA@ sees y@ and z@.\nB@ sees x@ and z@.\n"
    "C@ sees x@ and y@.\nNarrator: x@ is q@ or y@ is q@.\nA@: I don't know.\nB@: I don't know.\n";
const std::string for_groups =
    "Let x@, y@ and z@ be one of p@, q@, r@.\nA@ sees x@.\nB@ sees y@.\nC@ sees z@.\n"
    "A@: x@ is p@.\nB@: y@ is q@.\nAside: z@ is r@.\n";
const std::string for_map =
    "Let x@ and y@ be from 1 to 9.\nA@ is told x@ + y@.\nB@ is told x@ * y@.\nA@: I don't know.\n"
    "B@: I know.\nAside: x@ < 6.\n";
const std::string for_line =
    "A crowd of 9 children each have a face, one of p@, q@.\nEveryone sees the others' faces.\n"
    "Narrator: at least one face is q@.\nEveryone: I don't know my face.\n"
    "Narrator: someone knows their face.\n";
const std::string for_search =
    "Let x@ be from 1 upward.\nLet y@ be one of x@ - 1, x@ + 1.\nGiven: y@ > 0.\nSearch: x@ <= 6.\n"
    "A@ is told x@.\nB@ is told y@.\nA@: I don't know.\nB@: I don't know.\nA@: Now I know.\n";

TEST(Pictures, FitWhateverTheNames) {
    for (const std::string& stem :
         {std::string{"x"}, times(9, "W"), times(12, "生"), times(40, "m"), times(19, "Щ")}) {
        for (const std::string& kind :
             {for_grid, for_graph, for_groups, for_map, for_line, for_search}) {
            SCOPED_TRACE(with(stem, kind));
            expect_good(with(stem, kind));
        }
    }
}

std::string many_agents(int count, const std::string& stem) {
    std::string text = "Let n be from 1 to 12.\n";
    for (int i = 0; i < count; ++i)
        text += 'A' + std::to_string(100 + i) + stem + " is told n div " + std::to_string(2 + i) +
                ".\n";
    return text + "Everyone: I don't know.\n";
}

std::string chain_of(int length) {
    return "Let a be from 0 to " + std::to_string(length) +
           ".\nLet b be one of a - 1, a + 1.\nGiven: b >= 0.\nAnn is told a.\nBen is told b.\n"
           "Repeat " +
           std::to_string(length / 3) + " times:\n Ann: I don't know.\n Ben: I don't know.\n";
}

TEST(Pictures, OfAwkwardPuzzlesAreGood) {
    const std::string two = "Ann is told x + y.\nBen is told x * y.\nBen: I don't know.\n";
    const std::string crowd = " people each have a hat, one of red, blue, green";
    const std::string hats =
        ".\nEveryone sees the others' hats.\nNarrator: at least one hat is red.\n"
        "Everyone: I don't know my hat.\n";
    for (const std::string& text :
         {std::string{"Let x be from 1 to 1.\nAnn is told x.\nAnn: I know.\n"},
          std::string{"Let x be from 1 to 5.\nAnn is told x.\nAnn: I don't know.\nAnn: I know.\n"},
          std::string{"Let x be from 1 to 500.\nAnn is told x.\n"},
          "Let x and y be from -20 to 5.\n" + two,
          "Let x and y be from -1000000020 to -1000000000.\n" + two,
          "Let x be from 1 to 250.\nLet y be from 1 to 3.\n" + two,
          "Let x and y be from 1 to 180.\n" + two + "Ann: I know.\n",
          "Let x, y and z be from 1 to 12.\n" + two + "Narrator: z = 4 and x = 2 and y < 5.\n",
          "A crowd of 3" + crowd + hats,
          "A crowd of 12" + crowd + hats +
              "Narrator: exactly 2 hats are blue and exactly 3 hats are red.\n",
          "A crowd of 8" + crowd + ", black" + hats, many_agents(6, ""), many_agents(30, ""),
          many_agents(30, times(40, "W")), chain_of(9), chain_of(22), chain_of(200),
          chain_of(600)}) {
        SCOPED_TRACE(text);
        expect_good(text);
    }
}

TEST(Pictures, OfEventsAreGood) {
    const std::string two =
        "Ann is told x.\nBen sees y.\nx becomes x + 1000 * y.\nBen sees x.\n"
        "Aside: x > 2001 and y < 3.\nCheck: Ann doesn't know x.\n";
    for (const std::string& text :
         {eight_islanders, "Let x and y be from 1 to 3.\n" + two,
          "Let x and y be from 1 to 9.\n" + two, "Let x, y and z be from 1 to 3.\n" + two,
          "Let x, y and z be from 1 to 9.\n" + two, counting_up}) {
        SCOPED_TRACE(text);
        expect_good(text);
    }
}

TEST(Pictures, ShowCasesChangesAndChains) {
    const auto of = [](const std::string& name, const char* format = "svg") {
        return drawn(example(name), format);
    };
    EXPECT_TRUE(has(of("the-spy"), "Suppose that Ann is a spy."));
    EXPECT_TRUE(has(drawn(eight_islanders), ">64</text>"));
    EXPECT_TRUE(has(of("the-logician"), "Where Ann lies"));
    EXPECT_TRUE(has(of("washing"), ">(muddy→clean, muddy, clean)<"));
    EXPECT_TRUE(has(of("washing", "dot"), "(muddy→clean, muddy, clean)"));
    EXPECT_TRUE(has(of("gossip"), "For Ann and Ben after this step:"));
    EXPECT_EQ(where(drawing::elements_of(of("two-generals")),
                    [](const Element& it) { return it.is("link") && it["data-part"] == "checks"; })
                  .size(),
              8U);
}

TEST(Pictures, SayWhichStepsTheyLeaveOut) {
    const std::string svg = drawn(example("hundred-children"));
    EXPECT_TRUE(has(svg, "data-step=\"3\""));
    EXPECT_TRUE(has(svg, "Steps 4 to 57 are left out."));
    EXPECT_TRUE(has(svg, "data-step=\"58\""));
    EXPECT_TRUE(has(drawn(example("denise")), "(No change here.)"));
}

TEST(Pictures, SuitTheirPuzzles) {
    EXPECT_TRUE(has(drawn(example("hundred-children")), "data-across=\"muddy\" data-corner"));
    EXPECT_TRUE(has(drawn(example("islanders")), "data-across=\"blue\" data-corner"));
    EXPECT_TRUE(has(drawn(example("islanders")), "for the reader, and 5151 for the agents"));
    EXPECT_TRUE(has(drawn(example("sum-and-product")), "data-across=\"x\" data-up=\"y\""));
    EXPECT_TRUE(has(drawn(example("muddy-children")), ">(muddy, muddy, clean)<"));
    EXPECT_TRUE(has(drawn(example("muddy-children")), "Ann cannot tell these apart"));
    EXPECT_TRUE(has(drawn(example("denise")), "For Cheryl before this step, by the year:"));
}

TEST(Pictures, OfASearchShowItsTrail) {
    std::string said;
    for (const Element& it : drawing::elements_of(drawn(example("fifty-hat"))))
        if (it["data-part"] == "trail" && it.tag == "text") said += it.text + '|';
    EXPECT_TRUE(
        has(said, "|(50, 20, 30)|Ann could not tell these apart|(10, 20, 30)|falls at step 3."));
    EXPECT_TRUE(has(said, "|Cid could not tell these apart|(10, 20, 10)|falls at step 2."));
}

/// The texts that have an attribute with this value, each followed by a bar.
std::string words_in(const std::string& svg, const std::string& name, const std::string& value) {
    std::string said;
    for (const Element& it : drawing::elements_of(svg))
        if (it[name] == value && it.tag == "text") said += it.text + '|';
    return said;
}

const std::string generals =
    "Let n be from 0 to 6.\nAlice is told n div 2.\nBob is told (n + 1) div 2.\nAside: n = 4.\n"
    "Check: Bob knows that n >= 1.\nCheck: it is common knowledge that n >= 1.\nAnswer: any\n";
const std::string seven_hands =
    "Deal 0 to 6: 3 to Anne, 3 to Bill, 1 to Cath.\nEveryone sees their own hand.\n"
    "Anne: My hand is one of (0, 1, 2), (0, 3, 4), (0, 5, 6), (1, 3, 5), (1, 4, 6), (2, 3, 6), "
    "(2, 4, 5).\nBill reveals Cath's hand.\n"
    "Check: for every n from 0 to 6, Cath holds n or Cath doesn't know whether Anne holds n.\n"
    "Answer: any\n";
const std::string conway =
    "Art, Bert and Eng each have a number, from 0 to 8.\n"
    "Let total = Art's number + Bert's number + Eng's number.\nGiven: total is one of 6, 7, 8.\n"
    "Everyone sees the others' numbers.\nAside: every number is 2.\n"
    "Repeat until someone knows their number:\n  Everyone: I don't know my number.\n";
const std::string lottery =
    "Ann, Ben and Cid each have a ball, from 1 to 9.\nGiven: the balls are all different.\n"
    "Given: one ball is the sum of the others.\nEveryone sees their own ball.\n"
    "Ann: For every n from 1 to 9, my ball is n or Ben's ball might be n.\n";
const std::string three_children =
    "A crowd of 3 children each have a face, one of clean, muddy.\n"
    "Everyone sees the others' faces.\nNarrator: At least one face is muddy.\n";

TEST(Pictures, ShowEachCheckAndTheChainOfOneThatFails) {
    const std::string said = words_in(drawn(generals), "data-part", "checks");
    EXPECT_TRUE(has(said, "Check: Bob knows that n >= 1.|Check 1 holds"));
    EXPECT_TRUE(has(said, "Check 2 fails in"));
    EXPECT_TRUE(has(said, "4|Bob cannot tell these apart|"));
    EXPECT_TRUE(has(said, "1|Alice cannot tell these apart|"));
    EXPECT_TRUE(has(drawn(generals, "dot"), "there is a chain of look-alikes"));
}

TEST(Pictures, ShowTheViewOnWhichACheckRests) {
    const std::string svg = drawn(seven_hands);
    EXPECT_TRUE(has(words_in(svg, "data-part", "checks"), "For Cath after step 2, by Cath's hand"));
    EXPECT_TRUE(has(svg, "Left out here: the groups of Cath."));
}

TEST(Pictures, WithChecksAreGood) {
    const std::string common = "Check: it is common knowledge that ";
    for (const std::string& text :
         {generals, seven_hands, three_children + common + "at least 2 faces are muddy.\n",
          chain_of(200) + common + "a > 150.\n" + common + "a < 190.\n",
          with("", for_map) + times(40, "Check: A knows x.\nCheck: x > 0.\n"),
          with("", for_search) + "Check: B knows that A knows that x < 2.\n",
          with(times(40, "m"), for_groups + "Check: A@ knows y@.\nCheck: A@ knows z@.\n"),
          with(times(40, "m"), for_grid + "Check: B@ knows that x@ is r@.\n")}) {
        SCOPED_TRACE(text);
        expect_good(text);
    }
}

TEST(Pictures, NameTheWorldsOfAGridWhoseAxesDoNot) {
    EXPECT_TRUE(has(words_in(drawn(generals), "data-world", "n = 5"), "5|"));
    const std::string shared =
        "Let n be from 0 to 7.\nAnn is told n div 4.\nBen is told n mod 2.\nAside: n < 3.\n";
    EXPECT_TRUE(has(drawn(shared), "Marks that share a square"));
}

TEST(Pictures, CrossOutAWorldInTheFrameOfWhoeverRulesItOut) {
    const std::string text =
        lottery +
        "Meanwhile Ben: For every n from 1 to 9, my ball is n or Cid's ball might be n.\n";
    const std::string svg = drawn(text);
    EXPECT_TRUE(has(words_in(svg, "data-agent", "Ann"), "(4, 1, 3)"));
    EXPECT_TRUE(has(words_in(svg, "data-agent", "Ben"), "(9, 4, 5)"));
    EXPECT_FALSE(has(words_in(svg, "data-agent", "Ann"), "(9, 4, 5)"));
    expect_good(text);
}

TEST(Pictures, DrawStepsBrieflyBeforeTheyLeaveAnyOut) {
    const std::string svg = drawn(conway);
    for (int step = 1; step <= 15; ++step)
        EXPECT_FALSE(words_in(svg, "data-step", std::to_string(step)).empty()) << step;
    expect_good(conway);
}

TEST(Pictures, PutFramesInTheOrderOfTheirLabels) {
    std::map<std::pair<double, double>, std::string> labels;  // in the order of reading
    for (const Element& it : drawing::elements_of(drawn(lottery)))
        if (it.tag == "text" && it.text.size() == 1)
            labels[{it.number("y"), it.number("x")}] = it.text;
    std::string order;
    for (const auto& label : labels) order += label.second;
    EXPECT_EQ(order, "123456789");
}

TEST(Pictures, DrawWhatFellEarlierUnlikeALine) {
    const Elements gone = where(drawing::elements_of(drawn(example("fifty-hat"))),
                                [](const Element& it) { return it.is("gone-box"); });
    ASSERT_FALSE(gone.empty());
    for (const Element& it : gone) EXPECT_GE(it.number("height"), 8);
}

TEST(Pictures, PointAtTheCentresOfTheirStars) {
    const std::string text =
        "Let a and b be from 1 to 60.\nAnn is told a.\nAside: a = 20 and b = 30.\n";
    const Elements pointers = where(drawing::elements_of(drawn(text)),
                                    [](const Element& it) { return it.is("pointer"); });
    ASSERT_FALSE(pointers.empty());
    for (const Element& it : pointers) {
        const auto points = points_after('L', it["d"]);
        EXPECT_EQ(points.front().first, points.back().first) << it["d"];
    }
}

TEST(Grids, AreNotDrawnOfASearch) {
    const std::string bounded =
        "Let a and b be from 1 to 9.\nSearch: a <= 3 and b <= 3.\nAnn is told a.\nBen is told b.\n"
        "Ann: I don't know.\n";
    for (const std::string& text : {with("", for_search), bounded})
        EXPECT_FALSE(has(drawn(text, "text"), "Columns:")) << text;
}

TEST(Dot, OfASearchHasLinesInItsTrailAlone) {
    const std::string dot = drawn(with("", for_search), "dot");
    EXPECT_FALSE(has(dot, " -- s"));
    EXPECT_TRUE(has(dot, " -- t"));
    EXPECT_TRUE(has(dot, "At the start (Its lines are not drawn.)"));
}

TEST(Dot, JoinsTheTalliesThatAMemberConfuses) {
    std::istringstream dot{drawn(three_children, "dot")};
    std::map<std::string, std::string> tallies;
    Names lines;
    for (std::string line; std::getline(dot, line);) {
        std::string node;
        std::string next;
        std::string other;
        std::istringstream{line} >> node >> next >> other;
        if (!node.starts_with("s0w")) continue;
        if (next == "--")
            lines.insert(tallies[node] + tallies[other]);
        else
            tallies[node] = line.substr(line.find('('), 6);
    }
    EXPECT_EQ(lines, (Names{"(0, 3)(1, 2)", "(1, 2)(2, 1)", "(2, 1)(3, 0)"}));
}

TEST(Dot, KeepsTheLinesToWhatFalls) {
    const std::string dot = drawn(example("muddy-children"), "dot");
    EXPECT_TRUE(has(dot, "s1w0 [label=\"(clean, clean, clean)\", style=dashed"));
    EXPECT_TRUE(has(dot, "s1w0 -- s1w4 [label=\"Ann\"]"));
    EXPECT_FALSE(has(dot, "s2w0"));
    EXPECT_TRUE(has(dot, "s3w6 [label=\"(muddy, muddy, clean)\", style=filled"));
}

TEST(Dot, LeavesOutLinesThatWouldStallGraphviz) {
    const std::string dot = drawn(
        "Let n be from 1 to 30.\nAnn is told nothing.\nNarrator: n < 4.\n"
        "Narrator: n < 3.\n",
        "dot");
    EXPECT_TRUE(has(dot, "At the start (Its lines are too many to draw.)"));
    EXPECT_FALSE(has(dot, "s0w0 -- "));
    EXPECT_TRUE(has(dot, "s2w0 -- s2w2"));
}

TEST(Dot, HasNoStringOrLineTooLongForGraphviz) {
    using cheryl::detail::String;
    const auto longest_string = [](const std::string& text) {
        std::size_t longest = 0;
        std::istringstream in{text};
        for (std::string part; std::getline(in, part, '"');)
            longest = std::max(longest, part.size());
        return longest;
    };
    for (const std::string& label :
         {times(9000, "&"), times(9000, "a b"), 'e' + times(9000, "\u0301")}) {
        const String quoted = cheryl::detail::render::dot_string(String::of(label));
        EXPECT_LT(longest_string(std::string{quoted.view()}), 16'384U);
    }
    EXPECT_LT(longest_string(drawn(many_agents(30, times(40, "W")), "dot")), 300U);
}

}  // namespace pictures
