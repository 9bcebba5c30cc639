// The numbers of each table, with the members that they fill.
#pragma once

#include "abyss/model/content.hpp"
#include "abyss/model/formulas.hpp"
#include "content/numbers.hpp"

namespace es::abyss {

/// The end of a key gives the unit. Ms becomes ticks; into a float, Percent becomes a share, and Degrees and
/// Mrad radians.
struct Units {
    static int whole(std::string_view key, int value) { return key.ends_with("Ms") ? ticksIn(value) : value; }
    static float fraction(std::string_view key, float value) {
        const float one = key.ends_with("Percent") ? 100.F : (key.ends_with("Mrad") ? 1'000.F : 1.F);
        return value / (key.ends_with("Degrees") ? 180 / kPi : one);
    }
};

template <class Def>
using Number = content::Number<Def, Units>;
template <class Def>
using Numbers = std::vector<Number<Def>>;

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
