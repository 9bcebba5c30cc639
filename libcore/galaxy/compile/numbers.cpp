#include "galaxy/compile/numbers.hpp"

namespace es::galaxy {

const Numbers<Params>& paramNumbers() {
    static const Numbers<Params> numbers{
        {"baseGold", &Params::baseGold, 0, 100'000,
         "What a planet of 100% makes in a cycle, in hundredths of gold."},
        {"baseShips", &Params::baseShips, 0, 100'000, "The same in hundredths of a ship."},
        {"baseResearch", &Params::baseResearch, 0, 100'000, "The same in hundredths of research."},
        {"focusPercent", &Params::focusPercent, 100, 1'000,
         "What a focus makes of the output that it favours."},
        {"unfocusedPercent", &Params::unfocusedPercent, 0, 100, "What it makes of the other two."},
        {"startingGold", &Params::startingGold, 0, 100'000, "Each player's."},
        {"startingShips", &Params::startingShips, 0, 10'000, "On each homeworld."},
        {"shipPrice", &Params::shipPrice, 1, 10'000, "Gold for a ship that is hired on the homeworld."},
        {"techCost", &Params::techCost, 1, 100'000, "Research for Tech Level 1."},
        {"techCostStep", &Params::techCostStep, 0, 100'000, "What each level adds to the cost of the next."},
        {"techCostCurve", &Params::techCostCurve, 0, 10'000, "A further cost, times the level's square."},
        {"maxTech", &Params::maxTech, 1, 50, "The highest Tech Level."},
        {"baseRange", &Params::baseRange, 100, 2'000, "The range at Tech 0, in hundredths of a hop."},
        {"rangePerTech", &Params::rangePerTech, 0, 2'000, "What each Tech Level adds to it."},
        {"baseSpeed", &Params::baseSpeed, 10, 2'000, "The speed at Tech 0, in hundredths of a hop a cycle."},
        {"speedPerTech", &Params::speedPerTech, 0, 2'000, "What each Tech Level adds to it."},
        {"evenChancePercent", &Params::evenChancePercent, 1, 99,
         "The attacker's chance in a duel at equal tech."},
        {"techEdgePercent", &Params::techEdgePercent, 0, 100, "What a lead of techEdgeLevels adds to it."},
        {"techEdgeLevels", &Params::techEdgeLevels, 1, 100, "The lead that gives all of techEdgePercent."},
        {"leastChancePercent", &Params::leastChancePercent, 1, 50, "The lowest that the chance goes."},
        {"mostChancePercent", &Params::mostChancePercent, 50, 99, "The highest."},
    };
    return numbers;
}

const Numbers<PlanetDef>& planetNumbers() {
    static const Numbers<PlanetDef> numbers{
        {"goldPercent", &PlanetDef::goldPercent, 1, 1'000, "Multiplies its gold."},
        {"shipsPercent", &PlanetDef::shipsPercent, 1, 1'000, "Multiplies its ships."},
        {"researchPercent", &PlanetDef::researchPercent, 1, 1'000,
         "Its tech affinity, which multiplies its research."},
        {"slots", &PlanetDef::slotCount, 0, kMaxSlots, "The buildings that it holds."},
        {"garrison", &PlanetDef::garrison, 0, 10'000, "The ships that it starts with, if it is nobody's."},
        {"ringed", &PlanetDef::ringed, 0, 1, "It is drawn with a ring."},
    };
    return numbers;
}

const Numbers<BuildingDef>& buildingNumbers() {
    static const Numbers<BuildingDef> numbers{
        {"cost", &BuildingDef::cost, 1, 100'000,
         "In gold. It comes back only while the building is pending."},
        {"cycles", &BuildingDef::cycles, 1, 50, "How long it is pending."},
        {"gold", &BuildingDef::gold, 0, 100'000,
         "What it adds in a cycle, in hundredths, before the planet's multiplier."},
        {"ships", &BuildingDef::ships, 0, 100'000, "The same in hundredths of a ship."},
        {"research", &BuildingDef::research, 0, 100'000, "The same in hundredths of research."},
        {"garrison", &BuildingDef::garrison, 0, 10'000,
         "Defenders that never leave, and are whole again in each battle."},
    };
    return numbers;
}

const Numbers<SizeDef>& sizeNumbers() {
    static const Numbers<SizeDef> numbers{
        {"planets", &SizeDef::planets, 6, kMaxPlanets, "With the homeworlds."},
        {"players", &SizeDef::players, 2, kMaxSeats, "The most."},
        {"radius", &SizeDef::radius, 150, 2'000, "Of the map, in hundredths of a hop."},
        {"techPercent", &SizeDef::techPercent, 1, 10'000,
         "Multiplies what Tech Levels after the first cost more than it."},
        {"homeGarrison", &SizeDef::homeGarrison, 0, 10'000, "A homeworld's own defenders."},
        {"shortest", &SizeDef::shortest, 1, 1'000,
         "The fewest cycles that a match should last. Players see it, and the simulator's reports."},
        {"longest", &SizeDef::longest, 1, 1'000, "The most."},
    };
    return numbers;
}

const Numbers<AiDef>& aiNumbers() {
    static const Numbers<AiDef> numbers{
        {"rank", &AiDef::rank, 1, 20, "Its place among the difficulties, from the easiest."},
        {"idlePercent", &AiDef::idlePercent, 0, 100, "Cycles in which it moves no fleet."},
        {"attacks", &AiDef::attacks, 1, 50, "The most planets that it attacks in a cycle."},
        {"marginPercent", &AiDef::marginPercent, 50, 500,
         "The ships that it sends, of those that would make an even fight."},
        {"cautionPercent", &AiDef::cautionPercent, 0, 200,
         "What it keeps at home, of the largest enemy fleet that could be there in one cycle."},
        {"buildPercent", &AiDef::buildPercent, 0, 100, "Cycles in which it builds."},
        {"researchPercent", &AiDef::researchPercent, 0, 1'000, "What research is worth to it, of ships."},
        {"defends", &AiDef::defends, 0, 1, "It answers fleets that are on their way."},
        {"masses", &AiDef::masses, 0, 1, "It brings idle ships to the front."},
        {"focuses", &AiDef::focuses, 0, 1, "It sets its planets' focus."},
        {"hires", &AiDef::hires, 0, 1, "It spends spare gold on ships."},
    };
    return numbers;
}

} // namespace es::galaxy
