// Fields that many tables share, and the tables by group.
#pragma once

#include "spire/model/limits.hpp"
#include "spire/model/run_terms.hpp"
#include "spire/model/terms.hpp"
#include "spire/schema/effect_types.hpp"

namespace es::spire::fields {

using Fields = std::vector<content::Field>;

inline constexpr int kMaxRealms = 10;

/// A row that players see: its label, then `fields`, then its lore.
content::TypePtr labelled(const Fields& fields, const std::string& loreKey = "lore");

content::Field ownImage();
content::Field ownColour();
content::Field motif();
content::Field modifiers();
content::Field triggers(std::string key = "triggers");
content::Field runModifiers();
content::Field runEffects(std::string key, std::string help);
content::Field weight(std::string help);
content::Field rarity(int count);
content::Field classOnly();
content::Field factionOnly();
content::Field realmsOnly();
content::Field aim(std::string otherwise);
content::Field spends();
content::Field requirement();

std::vector<content::TableSchema> fightTables();
std::vector<content::TableSchema> heroTables();
std::vector<content::TableSchema> runTables();

} // namespace es::spire::fields
