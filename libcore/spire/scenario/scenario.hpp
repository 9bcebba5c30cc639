// A designer's unit test: a fight, a script of steps, and what should hold afterwards.
#pragma once

#include "content/schema.hpp"
#include "spire/combat/fight.hpp"

#include <nlohmann/json.hpp>

namespace es::spire {

struct Step {
    enum class Kind : std::uint8_t { Play, Ability, Tonic, Choose, EndTurn };

    Kind kind = Kind::EndTurn;
    Index id = 0; ///< The card, the AbilityKind or the tonic.
    int target = 0;
    std::vector<int> picks; ///< Positions in the pile as it is before the first is taken.
};

struct Scenario {
    std::shared_ptr<const Content> content;
    int hp = 1;
    int maxHp = 1;
    std::vector<Card> deck;
    std::vector<Index> enemies;
    std::vector<Index> relics;
    std::vector<Stacks> statuses;
    Kit kit;
    Surroundings around;
    std::optional<Protection> protection;
    std::optional<Index> classId;
    std::optional<Index> factionId;
    std::uint64_t seed = 0;
    bool shuffle = true;
    std::vector<Step> steps;
    Json expect = Json::object();

    /// It points into this scenario.
    [[nodiscard]] FightSetup setup(std::uint64_t fightSeed) const;
};

/// Lays the file's content over `tables`. Throws content::Invalid, naming `file`.
Scenario readScenario(std::string_view text, const std::string& file, content::Tables tables);

/// One without content of its own, on `content`, which is `tables` compiled.
Scenario readScenario(Json root, const content::Tables& tables, std::shared_ptr<const Content> content);

} // namespace es::spire
