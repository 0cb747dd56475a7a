// Makes expressions, and refuses those whose types do not fit.
#pragma once

#include <cheryl/file/names.hpp>

namespace cheryl::detail::file {

class ExprBuilder {
public:
    constexpr ExprBuilder(Cursor& in, Names& names) : in_{in}, names_{names} {}

    constexpr Expr& operator[](Index expr) { return in_.sheet.exprs[expr]; }

    constexpr Index add(Expr expr) {
        const bool divides = expr.kind >= ExprKind::divide && expr.kind <= ExprKind::remainder;
        expr.cost = divides ? 4 : 1;
        expr.plain = expr.kind != ExprKind::knowledge;
        for (const Index part : {expr.left, expr.right}) {
            if (part == absent) continue;
            const Expr& inner = (*this)[part];
            if (inner.height >= expr.height) expr.height = inner.height + 1;
            expr.cost += inner.cost;
            expr.plain = expr.plain && inner.plain;
        }
        if (expr.height > limit::chain)
            in_.fail(expr.source, "more than the limit of ", limit::chain, " operators in a row");
        return in_.sheet.exprs.push(expr);
    }

    constexpr Index arithmetic(ExprKind kind, Index left, Index right, Range source) {
        need(left, Type::number);
        if (right != absent) need(right, Type::number);
        const bool tests =
            kind == ExprKind::prime || kind == ExprKind::even || kind == ExprKind::odd;
        return add({kind, tests ? Type::truth : Type::number, left, right, 0, source});
    }

    constexpr Index logic(ExprKind kind, Index left, Index right, Range source) {
        need(left, Type::truth);
        if (right != absent) need(right, Type::truth);
        return add({kind, Type::truth, left, right, 0, source});
    }

    /// `kind` is equal, unequal, less or at_most.
    constexpr Index comparison(ExprKind kind, Index left, Index right, Range source) {
        resolve(left, right);
        resolve(right, left);
        need_value(left);
        need_value(right);
        if ((*this)[right].type == Type::word) std::swap(left, right);
        const Expr a = (*this)[left];
        const Expr b = (*this)[right];
        if (a.type == Type::word && (kind == ExprKind::less || kind == ExprKind::at_most))
            in_.fail(source, "words have no order, so ", in_.quote(source), " has no meaning");
        if (!in_.ok() || a.type == b.type) return add({kind, Type::truth, left, right, 0, source});

        if (a.type != Type::word || b.type != Type::number || !names_.has_numbers(Index(a.value)))
            in_.fail(source, in_.quote(source), " compares ", name_of(a.type), " with ",
                     name_of(b.type));
        return add(
            {ExprKind::spells, Type::truth, left, right, kind == ExprKind::equal ? 1 : 0, source});
    }

    constexpr void need(Index expr, Type type) {
        const Expr found = (*this)[expr];
        if (found.type == type) return;
        if (found.type == Type::name) return refuse_name(found);
        in_.fail(found.source, "expected ", name_of(type), ", but ", in_.quote(found.source),
                 " is ", name_of(found.type));
    }

    constexpr void need_value(Index expr) {
        const Expr found = (*this)[expr];
        if (found.type == Type::name) refuse_name(found);
        if (found.type == Type::truth)
            in_.fail(found.source, "expected a value, but ", in_.quote(found.source),
                     " is a claim; join claims with 'and', or ask 'whether' one holds");
    }

    constexpr void need_plain(Index expr) {
        if (!(*this)[expr].plain)
            in_.fail((*this)[expr].source, "only a plain fact can stand here, and ",
                     in_.quote((*this)[expr].source), " is about knowledge");
    }

private:
    static constexpr const char* name_of(Type type) {
        constexpr const char* names[] = {"a number", "a month", "a word", "a claim", "a name"};
        return names[static_cast<int>(type)];
    }

    /// A name beside a field of words or months is one of that field's values.
    constexpr void resolve(Index name, Index other) {
        const Expr field = (*this)[other];
        Expr& expr = (*this)[name];
        if (!in_.ok() || expr.type != Type::name || field.kind != ExprKind::field ||
            field.type == Type::number)
            return;
        expr.value = names_.value_in(static_cast<Index>(field.value), token_of(expr));
        expr.type = field.type;
    }

    constexpr void refuse_name(const Expr& name) {
        if (!in_.ok()) return;
        const Token token = token_of(name);
        if (names_.meaning(token).word_of != 0)
            in_.fail(token.source, in_.quote(token.source),
                     " is a value; compare it with its field");
        names_.unknown(token.source,
                       "that whether prime even odd nothing still already originally");
    }

    /// Until it is resolved, a name's value is its place in the line.
    [[nodiscard]] constexpr Token token_of(const Expr& name) const {
        return in_.tokens[static_cast<Index>(name.value)];
    }

    Cursor& in_;
    Names& names_;
};

}  // namespace cheryl::detail::file
