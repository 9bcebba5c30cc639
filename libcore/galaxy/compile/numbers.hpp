// The numbers of each table, with the members that they fill.
#pragma once

#include "content/numbers.hpp"
#include "galaxy/model/content.hpp"

namespace es::galaxy {

template <class Def>
using Numbers = std::vector<content::Number<Def>>;

const Numbers<Params>& paramNumbers();
const Numbers<PlanetDef>& planetNumbers();
const Numbers<BuildingDef>& buildingNumbers();
const Numbers<SizeDef>& sizeNumbers();
const Numbers<AiDef>& aiNumbers();

} // namespace es::galaxy
