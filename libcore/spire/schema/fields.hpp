// Fields that many tables share, and the tables by group.
#pragma once

#include "content/fields.hpp"
#include "spire/model/limits.hpp"
#include "spire/model/run_terms.hpp"
#include "spire/model/terms.hpp"
#include "spire/schema/effect_types.hpp"

namespace es::spire::fields {

inline constexpr int kMaxRealms = 10;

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
