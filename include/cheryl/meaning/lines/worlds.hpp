// The lines that make the worlds: Dates, Table, Let, Given and Search.
#pragma once

#include <cheryl/meaning/resolve.hpp>
#include <cheryl/support/dictionary.hpp>

namespace cheryl::detail::meaning {

constexpr NodeId plain_fact(Context& c) {
    const NodeId found = claim(c, c.line->body);
    need_plain(c.plain, found);
    return found;
}

constexpr void add_given(PlainForm& plain, NodeId fact, Range line) {
    const Index place = plain.operands.push(fact);
    plain.recipe.rules.push(
        {.kind = Recipe::Rule::given, .width = 0, .items = {place, place + 1}, .source = line});
}

/// Begins a rule whose rows are the cells that are added next.
constexpr void begin_rows(Recipe& recipe, Index field, Index width, Range source) {
    recipe.rules.push(
        {Recipe::Rule::rows, field, width, {recipe.cells.size(), recipe.cells.size()}, source});
}

constexpr void end_rows(Recipe& recipe) {
    recipe.rules[recipe.rules.size() - 1].items.end = recipe.cells.size();
}

/// Keeps the cells that were just added as one row, unless they repeat one.
constexpr void end_row(PlainForm& plain, Dictionary& seen, Range source) {
    List<Number>& cells = plain.recipe.cells;
    const Index begin = plain.recipe.rules.back().items.end;
    String key;  // each cell in base 64, which is cheaper than in decimal, and never has a '|'
    for (Index i = begin; i < cells.size(); ++i) {
        for (auto bits = static_cast<std::uint64_t>(cells[i]); bits != 0; bits >>= 6)
            key << static_cast<char>(bits % 64);
        key << '|';
    }
    const Index known = seen.size();
    if (seen.number_of(key.view()) < known) {
        plain.caution(source, "{this} is repeated, and counts once");
        cells.shrink_to(begin);
    }
    end_rows(plain.recipe);
}

/// `dates` is a range of `PlainForm::dates`.
constexpr void add_dates(PlainForm& plain, Range dates, Range heading) {
    if (!plain.ok()) return;
    const bool years = plain.dates[dates.begin].year != recipe::no_year;
    const Index month = add_field(plain, String::of("month"), heading, Type::month);
    add_field(plain, String::of("day"), heading);
    if (years) add_field(plain, String::of("year"), heading);
    plain.recipe.date_fields = {month, plain.recipe.fields.size()};
    plain.glossary.has_dates = true;
    begin_rows(plain.recipe, month, years ? 3 : 2, heading);
    Dictionary seen;
    for (Index i = dates.begin; i < dates.end && plain.ok(); ++i) {
        const WrittenDate date = plain.dates[i];
        if (years != (date.year != recipe::no_year))
            plain.fail(date.source, "{this} has {} year, unlike the first date",
                       years ? "no" : "a");
        plain.recipe.cells.push(add_month(plain, month, date.month));
        plain.recipe.cells.push(date.day);
        if (years) plain.recipe.cells.push(date.year);
        end_row(plain, seen, date.source);
    }
}

constexpr Number cell_for(PlainForm& plain, const Item& item, Index field) {
    const Type type = plain.recipe.fields[field].type;
    if (type == Type::number) return item.number;
    if (type == Type::month) return add_month(plain, field, item.number);
    if (item.numeric) plain.mixed_fields |= bit(field);
    return add_value(plain, field, entry_for(plain, item));
}

/// A field holds numbers if all its items are, months if all are, and otherwise words.
constexpr Type type_of_column(const Item* all, Index size, Index column, Index width) {
    bool numbers = true;
    bool months = true;
    for (Index i = column; i < size; i += width) {
        numbers = numbers && all[i].numeric;
        months = months && !all[i].numeric && all[i].number != 0;
    }
    if (numbers) return Type::number;
    return months ? Type::month : Type::word;
}

/// The items fill rows of `width` fields, from the field `first` on.
constexpr void add_rows(PlainForm& plain, Index first, Index width, Range items, Range source) {
    if (!plain.ok()) return;
    const Item* const all = plain.items.begin() + items.begin;
    for (Index column = 0; column < width; ++column)
        plain.recipe.fields[first + column].type = type_of_column(all, items.size(), column, width);
    begin_rows(plain.recipe, first, width, source);
    Dictionary seen;
    for (Index i = 0; i < items.size(); ++i) {
        plain.recipe.cells.push(cell_for(plain, all[i], first + i % width));
        if ((i + 1) % width == 0)
            end_row(plain, seen, {all[i + 1 - width].source.begin, all[i].source.end});
    }
}

/// The fields that a line names.
constexpr Range add_named_fields(PlainForm& plain, const Syntax& line) {
    const Index first = plain.recipe.fields.size();
    for (const english::Name& name : line.names)
        add_field(plain, intern(plain, line, name), name.source, name.source, Type::number);
    return {first, plain.recipe.fields.size()};
}

constexpr Recipe::Rule::Kind rule_kind_for(Domain domain) {
    if (domain == Domain::choice) return Recipe::Rule::choice;
    return domain == Domain::list ? Recipe::Rule::bags : Recipe::Rule::range;
}

/// Resolves the values of a line's domain into `it.node`, and gives the rule that takes them.
constexpr Recipe::Rule domain_rule(Context& c, Declaration& it) {
    List<NodeId> values;
    for (PartId id = c.line->body; exists(id); id = c[id].next) {
        values.push(as_number(c.plain, resolve(c, id)));
        need_plain(c.plain, values.back());
    }
    it.node = tuple(c.plain, values, it.source);
    c.plain.operands.append(values.begin(), values.size());
    const Index end = c.plain.operands.size();
    return {
        .kind = rule_kind_for(it.domain), .items = {end - values.size(), end}, .source = it.source};
}

constexpr void make_a_list(PlainForm& plain, Index field, const Declaration& it) {
    plain.recipe.fields[field].type = Type::bag;
    plain.glossary.has_bags = true;
    for (Index i = 0; i < plain.glossary.entries.size(); ++i) {
        Entry& entry = plain.glossary.entries[i];
        if (entry.field != field) continue;
        entry.sort = Sort::list;
        entry.holds_members = true;
    }
    if (!it.all_different) return;
    const NodeId members = members_of(plain, field_node(plain, field, it.source));
    add_given(plain, fold_node(plain, ExprKind::unequal, Type::truth, members, it.source),
              it.source);
}

constexpr void fill_field(PlainForm& plain, Index field, const Declaration& it, Recipe::Rule rule) {
    if (it.domain == Domain::items) return add_rows(plain, field, 1, it.items, it.source);
    rule.field = field;
    plain.recipe.rules.push(rule);
    if (it.domain == Domain::list && plain.ok()) make_a_list(plain, field, it);
}

/// The fields are declared last, so that their own bounds cannot name them.
constexpr void let(Context& c, Declaration& it) {
    const Recipe::Rule rule = domain_rule(c, it);
    const Range fields = add_named_fields(c.plain, *c.line);
    for (Index field = fields.begin; field < fields.end; ++field)
        fill_field(c.plain, field, it, rule);
    it.who = fields;
}

constexpr void given(Context& c, Declaration& it) {
    it.node = plain_fact(c);
    add_given(c.plain, it.node, it.source);
}

constexpr void search(Context& c, Declaration& it) {
    if (exists(c.plain.search) || c.plain.is_crowd())
        c.plain.fail(c.line->label, "a file has at most one 'Search', and a crowd has none");
    it.node = plain_fact(c);
    c.plain.search = it.node;
    c.plain.recipe.searched = c[c.line->body].source;
}

}  // namespace cheryl::detail::meaning
