// The compiled rows that shape a run between its fights.
#pragma once

#include "spire/model/fight_defs.hpp"
#include "spire/model/pool.hpp"

namespace es::spire {

struct RelicDef {
    Rarity rarity = Rarity::Common;
    Index handler = 0;
    std::optional<Index> classId;
    std::optional<Index> factionId;
    Effects onPickup;
    RunStats runStats{};
    std::vector<RunTrigger> runTriggers;
    Label label;
};

/// What makes an encounter a Protection Rift.
struct Protection {
    Index ward = 0;
    int turns = 1;
    Effects onSaved;
    Effects onLost;
};

struct EncounterDef {
    Tier tier = Tier::Normal;
    int weight = 1;
    std::vector<Index> enemies;
    std::optional<Protection> protection;
    Effects onVictory;
    Label label;
};

/// The count that a class lives by, for the screen.
struct Meter {
    std::string name;
    Amount value;
    int marks = 1;
};

struct ClassDef {
    int maxHp = 1;
    Index handler = 0;
    std::vector<Index> deck;
    std::vector<Index> relics;
    std::vector<Index> abilities;
    Label label;
    std::optional<Meter> meter;
};

struct Campaign {
    /// Told as each realm begins; the first says why the faction fights.
    std::vector<std::string> beats;
    std::optional<Index> boss;
    std::string ending;
};

struct FactionDef {
    Index handler = 0;
    std::vector<Index> cards;
    std::vector<Index> abilities;
    Campaign campaign;
    std::optional<Index> tutorial;
    Label label;
};

/// A class and a faction that may go together, with what their runs are offered.
struct Pairing {
    Index classId = 0;
    Index factionId = 0;
    std::array<std::vector<Index>, kOfferedRarities> cardPools;
    std::array<std::vector<Index>, kCount<Rarity>> relicPools;

    /// The card or relic belongs to no other class or faction.
    template <class Def>
    [[nodiscard]] bool suits(const Def& def) const {
        return def.classId.value_or(classId) == classId && def.factionId.value_or(factionId) == factionId;
    }
};

struct EventOutcome {
    int weight = 1;
    std::string text;
    Effects effects;
};

struct EventChoice {
    std::string label;
    Condition requirement;
    std::vector<EventOutcome> outcomes;
};

struct EventDef {
    int weight = 1;
    Condition requirement;
    std::vector<EventChoice> choices;
    Label label; ///< Its lore is the scene.
};

struct RealmDef {
    int order = 0;
    int rows = 0;
    int minWidth = 0;
    int maxWidth = 0;
    int branchPercent = 0;
    int sightRows = 0;
    int firstEliteRow = 0;
    int easyFights = 0;
    int ambushPercent = 0;
    int transitEventPercent = 0;
    std::array<int, kCount<NodeType>> weights{};
    std::array<Pool, kCount<Tier>> encounters;
    Pool events;
    Pool transitEvents;
    Pool quests;
    Label label;
};

struct QuestDef {
    int weight = 1;
    Condition requirement;
    std::string task; ///< With {Goal} for the rolled goal.
    int minGoal = 1;
    int maxGoal = 1;
    int floors = 0; ///< To do it in; 0 for the whole run.
    RunHook on = RunHook::FightWon;
    Condition when;
    Amount progress;
    std::optional<RunTrigger> failure;
    Effects reward;
    Label label;
};

struct DifficultyDef {
    int level = 0;
    RunStats runStats{};
    Effects onStart;
    std::array<std::vector<Stacks>, kCount<Tier>> enemyStatuses;
    Label label;
};

struct Beat {
    Moment moment = Moment::Enter;
    Condition when;
    std::string text;
    std::string hint;
};

struct TutorialStep {
    NodeType type = NodeType::Combat;
    std::optional<Index> encounter;
    std::optional<Index> event;
    std::vector<Beat> beats;
};

struct TutorialDef {
    std::string opening;
    std::vector<TutorialStep> steps;
    std::string victory;
    std::string defeat;
    Label label;
};

} // namespace es::spire
