// Binds each number of a table to the member that it fills, so that it is declared once.
#pragma once

#include "abyss/model/content.hpp"
#include "abyss/model/formulas.hpp"
#include "content/fields.hpp"

#include <nlohmann/json.hpp>

namespace es::abyss {

/// The end of its key gives the unit. Ms becomes ticks; into a float, Percent becomes a share, and Degrees
/// and Mrad radians.
template <class Def>
struct Number {
    std::string key;
    std::variant<int Def::*, float Def::*, bool Def::*> member;
    int min;
    int max;
    std::string help;

    [[nodiscard]] content::TypePtr type() const {
        return std::holds_alternative<bool Def::*>(member) ? content::flag() : content::integer(min, max);
    }

    void read(Def& def, const Json& value) const {
        if (const auto* whole = std::get_if<int Def::*>(&member)) {
            def.** whole = key.ends_with("Ms") ? ticksIn(value) : value.get<int>();
        } else if (const auto* fraction = std::get_if<float Def::*>(&member)) {
            const float one = key.ends_with("Percent") ? 100 : (key.ends_with("Mrad") ? 1'000 : 1);
            def.** fraction = value.get<float>() / (key.ends_with("Degrees") ? 180 / kPi : one);
        } else {
            def.*std::get<bool Def::*>(member) = value;
        }
    }
};

template <class Def>
using Numbers = std::vector<Number<Def>>;

/// One that may be 0 is optional.
template <class Def>
content::Fields fieldsOf(const Numbers<Def>& numbers) {
    content::Fields fields;
    for (const Number<Def>& number : numbers) {
        const bool flag = number.type()->kind == content::Kind::Flag;
        fields.push_back(number.min > 0 ? content::required(number.key, number.type(), number.help)
                                        : content::optional(number.key, number.type(), number.help,
                                                            flag ? content::Field::Fallback() : 0));
    }
    return fields;
}

template <class Def>
void readNumbers(const Numbers<Def>& numbers, const Json& object, Def& def) {
    for (const Number<Def>& number : numbers) {
        number.read(def, object.at(number.key));
    }
}

const Numbers<Params>& paramNumbers();

const Numbers<ClassDef>& classNumbers();
const Numbers<Ability>& abilityNumbers();

/// The part of a class that its own object describes.
struct ClassPart {
    content::Field field;
    std::function<void(const Json&, ClassDef&)> read;
};
const std::vector<ClassPart>& classParts();

const Numbers<Kind>& kindNumbers();
const Numbers<Move>& moveNumbers();
struct MoveInfo {
    std::string help;
    Numbers<Move> numbers;
};
const MoveInfo& moveInfo(MoveKind kind);

} // namespace es::abyss
