// Rules text, generated from effects so that it cannot disagree with them.
#pragma once

#include "spire/combat/fight.hpp"

namespace es::spire {

/// The card's name, with a "+" for each splice.
std::string cardName(const Content& content, Card card);
/// "2", "X", or nothing for a card that cannot be played.
std::string costText(const Content& content, Card card, const Fight* fight = nullptr);
/// With a fight, the numbers are those that playing it now at `target` would give.
std::string cardText(const Content& content, Card card, const Fight* fight = nullptr,
                     std::optional<Seat> target = {});

/// What a status, mechanic or trait does. Without `stacks`, amounts read "per stack".
std::string handlerText(const Content& content, Index handler, std::optional<int> stacks, bool onEnemy);

std::string abilityText(const Content& content, Index ability);
std::string tonicText(const Content& content, Index tonic);
std::string constructText(const Content& content, Index construct);
std::string relicText(const Content& content, Index relic);
std::string moveText(const Content& content, const EnemyDef& enemy, const MoveDef& move,
                     const Fight* fight = nullptr, Seat seat = kPlayer);
std::string protectionText(const Content& content, const Protection& protection);
/// What is at stake in it, besides the usual.
std::string encounterText(const Content& content, const EncounterDef& encounter);

/// The requirement of an event's choice and what may come of it, with the odds.
std::string choiceText(const Content& content, const EventChoice& choice);
/// The task and the reward; for a quest that has begun, with its last floor.
std::string questText(const Content& content, Index quest, int goal, int lastFloor = 0);
/// What these tiers add up to.
std::string difficultyText(const Content& content, std::span<const DifficultyDef> tiers);
std::string spliceText(const Content& content, Splice splice);
std::string keywordName(Keyword keyword);

/// What the player is asked while a choice is pending.
std::string choicePrompt(const Fight& fight);

} // namespace es::spire
