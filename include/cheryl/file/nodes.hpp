// Makes the nodes of the tree, and refuses those whose types do not fit.
#pragma once

#include <cheryl/file/names.hpp>

namespace cheryl::detail::file {

class NodeMaker : public Names {
public:
    using Names::Names;

    constexpr Node& at(Index node) { return tree.nodes.data()[node]; }

    constexpr Index add(Node node) {
        node.plain = node.kind != NodeKind::knowledge && node.kind != NodeKind::past &&
                     node.kind != NodeKind::quotation;
        if (node.left != absent) absorb(node, node.left);
        if (node.right != absent) absorb(node, node.right);
        if (node.kind != NodeKind::people && node.kind != NodeKind::knowledge)
            for (Index i = node.parts.begin; i < node.parts.end; ++i)
                absorb(node, static_cast<Index>(tree.parts[i]));
        if (node.height > limit::chain)
            fail(node.source, "more than the limit of ", limit::chain, " operators in a row");
        if (node.size > limit::file_bytes || tree.nodes.size() > recipe.source.end + limit::parts)
            fail(node.source, "more than the limit of ", limit::parts,
                 " parts, when it is written out");
        return tree.nodes.push(node);
    }

    /// A node that speaks of a person.
    constexpr Index add_about(Person person, Node node) {
        node.value = person;
        node.open = node.open || (person < 0 && person != no_one);
        node.has_me = node.has_me || person == the_speaker;
        node.has_you = node.has_you || person == the_hearer;
        return add(node);
    }

    constexpr Index constant(Number value, Range source, Type type = Type::number) {
        return add({NodeKind::operation, type, source, absent, absent, value});
    }

    constexpr Index field_node(Index field, Range source) {
        Node node{NodeKind::operation, recipe.fields[field].type, source, absent, absent, field,
                  ExprKind::field};
        node.fields = bit(field);
        return add(node);
    }

    constexpr Index tuple(const List<Index>& items, Range source) {
        Node node{NodeKind::tuple, Type::list, source};
        node.parts = tree.store(items);
        return add(node);
    }

    constexpr void add_possession(const Possession& it, Range source) {
        const Index other = tree.possession(no_one, it.noun);
        if (ok() && other != absent && at(other).type != at(it.node).type)
            fail(source, "one person's ", recipe.spelling(it.noun), " is ", name_of(at(other).type),
                 ", and another's cannot be ", name_of(at(it.node).type));
        if (tree.possessions.size() == limit::possessions)
            fail(source, "more than the limit of ", limit::possessions, " things that people have");
        tree.possessions.push(it);
    }

    /// It checks nothing.
    constexpr Index operation(ExprKind op, Type type, Index left, Index right, Range source) {
        return add({NodeKind::operation, type, source, left, right, 0, op});
    }

    constexpr Index arithmetic(ExprKind op, Index left, Index right, Range source,
                               Type type = Type::number) {
        left = as_number(left);
        return operation(op, type, left, right == absent ? absent : as_number(right), source);
    }

    constexpr Index logic(ExprKind op, Index left, Index right, Range source) {
        need(left, Type::truth);
        if (right != absent) need(right, Type::truth);
        return operation(op, Type::truth, left, right, source);
    }

    constexpr Index negated_if(bool negate, Index claim, Range source) {
        return negate ? logic(ExprKind::negation, claim, absent, source) : claim;
    }

    constexpr Index counted(Quantity quantity, const List<Index>& claims, Range source,
                            Type type = Type::truth) {
        Node node{NodeKind::count, type, source};
        node.parts = tree.store(claims);
        node.quantity = quantity;
        return add(node);
    }

    /// `op` is equal, unequal, less, at_most or multiple.
    constexpr Index comparison(ExprKind op, Index left, Index right, Range source) {
        if (op == ExprKind::multiple) return arithmetic(op, left, right, source, Type::truth);
        left = resolved(left, right);
        right = resolved(right, left);
        need_value(left);
        need_value(right);
        const bool ordered = op == ExprKind::less || op == ExprKind::at_most;
        if (ordered && (is_one_card(left) || is_one_card(right)))
            return arithmetic(op, left, right, source, Type::truth);
        if (at(right).type == Type::word) std::swap(left, right);
        const Node a = at(left);
        const Node b = at(right);
        if (a.type == Type::word && ordered)
            fail(source, "words have no order, so ", quote(source), " has no meaning");
        if (!ok() || a.type == b.type) return operation(op, Type::truth, left, right, source);
        if (a.type != Type::word || b.type != Type::number || (a.fields & tree.mixed) == 0)
            fail(source, quote(source), " compares ", name_of(a.type), " with ", name_of(b.type));
        return negated_if(op != ExprKind::equal,
                          operation(ExprKind::spells, Type::truth, left, right, source), source);
    }

    constexpr void need(Index node, Type type) {
        const Node& found = at(node);
        if (found.type == type) return;
        if (found.type == Type::name) return refuse_name(found);
        fail(found.source, "expected ", name_of(type), ", but ", quote(found.source), " is ",
             name_of(found.type),
             found.type == Type::list
                 ? "; write 'the sum of', 'all of' or 'at least one of' before it"
                 : "");
    }

    constexpr void need_value(Index node, bool or_list = false) {
        const Node& found = at(node);
        if (found.type == Type::name) refuse_name(found);
        if (found.type == Type::list && !or_list) need(node, Type::number);
        if (found.type == Type::truth)
            fail(found.source, "expected a value, but ", quote(found.source),
                 " is a claim; join claims with 'and', or ask 'whether' one holds");
    }

    constexpr void need_plain(Index node) {
        if (!at(node).plain)
            fail(at(node).source, "only a plain fact can stand here, and ", quote(at(node).source),
                 " is about knowledge");
    }

    constexpr bool is_bare(Index node, ExprKind op) {
        return at(node).kind == NodeKind::operation && at(node).op == op && !at(node).bracketed;
    }

    constexpr bool is_hand(Index node) { return (at(node).fields & tree.hands) != 0; }

    /// A hand of one numbered card is that number.
    constexpr Index as_number(Index node) {
        if (is_one_card(node))
            return operation(ExprKind::face, Type::number, node, absent, at(node).source);
        need(node, Type::number);
        return node;
    }

    /// A name beside a field of words or months is one of that field's values.
    constexpr Index resolved(Index name, Index other) {
        const Node field = at(other);
        const Node word = at(name);
        const bool tallies =
            recipe.crowd != absent && word.op == ExprKind::field && word.type == Type::number;
        if (!ok() || (word.type != Type::name && !tallies) || field.fields == 0 ||
            field.type == Type::number)
            return name;
        const Token token = tallies ? Lexer{text({0, word.source.end}), word.source}.next()
                                    : tokens[static_cast<Index>(word.value)];
        const Range subject = field.op == ExprKind::field
                                  ? recipe.fields[static_cast<Index>(field.value)].name
                                  : field.source;
        return constant(value_in(field.fields, field.type, subject, token), word.source,
                        field.type);
    }

private:
    static constexpr const char* name_of(Type type) {
        constexpr const char* names[] = {"a number", "a month", "a word",
                                         "a claim",  "a name",  "several values"};
        return names[static_cast<int>(type)];
    }

    constexpr void absorb(Node& node, Index part) {
        const Node& inner = at(part);
        node.height = inner.height >= node.height ? inner.height + 1 : node.height;
        node.size = node.size > limit::file_bytes ? node.size : node.size + inner.size;
        node.plain = node.plain && inner.plain;
        node.open = node.open || inner.open;
        node.has_me = node.has_me || inner.has_me;
        node.has_you = node.has_you || inner.has_you;
    }

    constexpr bool is_one_card(Index node) {
        return is_hand(node) && (at(node).fields & ~tree.faces) == 0;
    }

    /// Until it is resolved, a name's value is its place in the line. Only what looks like a name
    /// is called unknown: anything else is a form that the language lacks.
    constexpr void refuse_name(const Node& name) {
        if (!ok()) return;
        next = static_cast<Index>(name.value);
        const Token token = peek();
        if (meaning(token).word_of != 0)
            return fail(token.source, quote(token.source),
                        " is a value; compare it with its field");
        if (meaning(token).noun != absent)
            return fail(token.source, "say whose ", quote(token.source), " it is, as in 'my ",
                        text(token.source), "'");
        const String hint =
            hint_for(token.source, "that whether prime even odd nothing still already originally");
        const bool capital =
            fold(decode(text(token.source), 0).code) != decode(text(token.source), 0).code;
        const bool has_verb =
            peek(1).is_any(know_verbs) || peek(1).is_any(helper_verbs) || peek(1).is("'s");
        const bool in_sum =
            peek(1).is_any({"=", "!=", "<", ">", "<=", ">=", "+", "-", "*", "%", "/", "is"});
        if (token.source.size() <= 1 || (capital && has_verb) || in_sum ||
            (!hint.empty() && token.source.size() > 3))
            return unknown(token.source,
                           "that whether prime even odd nothing still already originally");
        const Range words = clause();
        if (token.article != absent)
            return fail({token.article, words.end}, quote({token.article, words.end}),
                        " has no meaning in this file; give it one with a line such as \"the ",
                        text(token.source), "\" means x and y.");
        fail(words, quote(words),
             " is not understood; the nearest forms are \"I don't know x\", 'I know that Ben "
             "knows' and 'x is greater than 3'");
    }
};

}  // namespace cheryl::detail::file
