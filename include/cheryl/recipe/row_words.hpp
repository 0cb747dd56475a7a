// What explanations and errors ask of a puzzle file's worlds.
#pragma once

#include <cheryl/recipe/describe.hpp>
#include <cheryl/recipe/pages.hpp>
#include <cheryl/recipe/present_row.hpp>
#include <cheryl/table/words.hpp>

namespace cheryl::detail::recipe {

using table::WorldAt;

class RowWords final : public table::Words {
public:
    constexpr RowWords(const Recipe& recipe, const Pages& values)
        : recipe_{recipe}, values_{values} {}

    [[nodiscard]] constexpr String world(WorldAt world) const override {
        return world_text(recipe_, at(world).row());
    }

    [[nodiscard]] constexpr String value(Index clue, WorldAt world) const override {
        return amount(clue, read(clue, world));
    }

    [[nodiscard]] constexpr String amount(Index clue, Number value) const override {
        return value_text(recipe_, recipe_.exprs[recipe_.readings[clue]].type, value);
    }

    [[nodiscard]] constexpr table::Amount reckon(Index clue, WorldAt world,
                                                 const Index* measures) const override {
        if (clue == absent) return {at(world).digest(), false, true};
        Evaluator evaluator = evaluator_for(world, measures);
        const Number value = evaluator.value(recipe_.readings[clue], at(world).row());
        return {value, evaluator.troubled_expr != absent};
    }

    [[nodiscard]] constexpr bool is_true(Index clause, WorldAt world) const override {
        return read(clause, world) != 0;
    }

    [[nodiscard]] constexpr bool agree(Index clue, WorldAt world, WorldAt other) const override {
        return read(clue, world) == read(clue, other);
    }

    [[nodiscard]] constexpr bool before(Index clue, WorldAt world, WorldAt other) const override {
        if (recipe_.exprs[recipe_.readings[clue]].is(Type::bag))
            return bag_comes_before(read(clue, world), read(clue, other));
        return read(clue, world) < read(clue, other);
    }

    [[nodiscard]] constexpr bool is_spelled() const override { return recipe_.is_dates(); }
    [[nodiscard]] constexpr Index field_count() const override { return recipe_.shown_fields(); }
    [[nodiscard]] constexpr String field_name(Index i) const override {
        return String::of(recipe_.words(recipe_.fields[i].name));
    }
    [[nodiscard]] constexpr String field(Index i, WorldAt world) const override {
        return value_text(recipe_, recipe_.fields[i].type, at(world).row()[i]);
    }
    [[nodiscard]] constexpr bool is_number(Index i) const override {
        return recipe_.fields[i].is_number();
    }
    [[nodiscard]] constexpr Number number(Index i, WorldAt world) const override {
        return at(world).row()[i];
    }

    [[nodiscard]] constexpr Index own_field(Index world) const override {
        if (recipe_.crowd == absent) return absent;
        return recipe_.cells.index_of(values_[world][recipe_.crowd]);  // it has no other rows
    }

    [[nodiscard]] constexpr String answer(Index line) const override {
        return answer_text(recipe_, line);
    }

    [[nodiscard]] constexpr table::Trouble trouble(Index clue, WorldAt world,
                                                   const Index* measures) const override {
        Evaluator evaluator = evaluator_for(world, measures);
        evaluator.value(recipe_.readings[clue], at(world).row());
        if (evaluator.trouble == Evaluator::Trouble::none) return {};
        return {recipe_.exprs[evaluator.troubled_expr].source,
                trouble_text(recipe_, evaluator, at(world).row(), recipe_.shown_fields())};
    }

    [[nodiscard]] constexpr bool same(WorldAt world, WorldAt other) const override {
        if (world.present.count == 0 && other.present.count == 0) return world.place == other.place;
        return at(world) == at(other);
    }

private:
    [[nodiscard]] constexpr Evaluator evaluator_for(WorldAt world, const Index* measures) const {
        Evaluator evaluator{recipe_};
        evaluator.measures = measures;
        evaluator.start = values_[world.place];
        return evaluator;
    }

    [[nodiscard]] constexpr PresentRow at(WorldAt world) const {
        return {recipe_, values_[world.place], world};
    }

    [[nodiscard]] constexpr Number read(Index clue, WorldAt world) const {
        return evaluator_for(world, nullptr).value(recipe_.readings[clue], at(world).row());
    }

    const Recipe& recipe_;
    Pages values_;
};

}  // namespace cheryl::detail::recipe
