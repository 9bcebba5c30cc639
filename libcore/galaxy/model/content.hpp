// Content as play uses it. Lengths are hundredths of a hop.
#pragma once

#include "content/label.hpp"
#include "galaxy/model/terms.hpp"

namespace es::galaxy {

using content::findRow;
using content::kNone;
using content::Label;

inline constexpr int kMaxSeats = 5;
inline constexpr int kMaxPlanets = 120;
inline constexpr int kMaxSlots = 6;
inline constexpr int kHop = 100;

struct Yield {
    int gold = 0;
    int ships = 0;
    int research = 0;

    Yield operator+(const Yield& other) const {
        return {gold + other.gold, ships + other.ships, research + other.research};
    }
    bool operator==(const Yield&) const = default;
};

struct Params {
    int baseGold = 0;
    int baseShips = 0;
    int baseResearch = 0;
    int focusPercent = 0;
    int unfocusedPercent = 0;
    int startingGold = 0;
    int startingShips = 0;
    int shipPrice = 0;
    int techCost = 0;
    int techCostStep = 0;
    int techCostCurve = 0;
    int maxTech = 0;
    int baseRange = 0;
    int rangePerTech = 0;
    int baseSpeed = 0;
    int speedPerTech = 0;
    int evenChancePercent = 0;
    int techEdgePercent = 0;
    int techEdgeLevels = 0;
    int leastChancePercent = 0;
    int mostChancePercent = 0;
};

struct PlanetDef {
    Label label;
    Rating rating = Rating::C;
    bool ringed = false;
    int goldPercent = 0;
    int shipsPercent = 0;
    int researchPercent = 0;
    int slotCount = 0;
    int garrison = 0; ///< The ships that it starts with while it is nobody's.
};

struct BuildingDef {
    Label label;
    int cost = 0;
    int cycles = 0;
    // In hundredths.
    int gold = 0;
    int ships = 0;
    int research = 0;
    int garrison = 0;
};

struct FactionDef {
    Label label;
    int home = 0;
};

struct SizeDef {
    Label label;
    int planets = 0;
    int players = 0;
    int radius = 0;
    int techPercent = 0;
    int homeGarrison = 0;
    int shortest = 0;
    int longest = 0;
};

struct AiDef {
    Label label;
    int rank = 0;
    int idlePercent = 0;
    int attacks = 0;
    int marginPercent = 0;
    int cautionPercent = 0;
    int buildPercent = 0;
    int researchPercent = 0;
    bool defends = false;
    bool masses = false;
    bool focuses = false;
    bool hires = false;
};

struct TemplateDef {
    Label label;
    Purpose purpose = Purpose::Menu;
    int size = 0;
    std::vector<int> opponents;
    int seconds = 0;
};

struct Content {
    Params params;
    std::vector<PlanetDef> planets;
    std::vector<BuildingDef> buildings; ///< The cheapest first.
    std::vector<FactionDef> factions;
    std::vector<SizeDef> sizes; ///< The smallest first.
    std::vector<AiDef> ais;     ///< The weakest first.
    std::vector<TemplateDef> templates;

    [[nodiscard]] bool isHome(int planet) const {
        return std::ranges::contains(factions, planet, &FactionDef::home);
    }
    /// There is one for a quick match, and one for the guide.
    [[nodiscard]] const TemplateDef& templateFor(Purpose purpose) const {
        return *std::ranges::find(templates, purpose, &TemplateDef::purpose);
    }
};

} // namespace es::galaxy
