// The sizes that the game's fixed-size states are built for.
#pragma once

namespace es::spire {

/// The largest number in content, and where block, stacks, energy and HP stop.
inline constexpr int kMaxNumber = 9'999;
inline constexpr int kMaxGold = 999'999;
/// Where running totals stop.
inline constexpr int kMaxCount = 1'000'000'000;
inline constexpr int kMaxEnemies = 7;
inline constexpr int kMaxConstructs = 3;
inline constexpr int kMaxTonics = 6;
inline constexpr int kMaxQuests = 3;
inline constexpr int kMaxHand = 16;
/// The most that a fight takes off the cost of one copy of a card.
inline constexpr int kMaxDiscount = 15;
/// Triggers of one row that have `every` or `limit`, and the most that either can be.
inline constexpr int kMaxCounters = 3;
inline constexpr int kMaxOccasions = 99;
/// Counts that one condition compares.
inline constexpr int kMaxTests = 3;
inline constexpr int kMaxDifficulty = 99;
inline constexpr int kMaxBeats = 16;
inline constexpr int kMaxDeck = 250;
/// Cards in a fight, those that it creates included.
inline constexpr int kMaxCards = 256;
inline constexpr int kMaxRelics = 100;
/// In a fight, over all fighters.
inline constexpr int kMaxStatuses = 160;
/// With full stacks on every handler, a stat still fits an int.
inline constexpr int kMaxModifier = 999;
/// Hits of repeating or spreading attacks in one command. More are cut like an endless chain.
inline constexpr int kMaxHits = 20'000;
inline constexpr int kMaxEffects = 32;
inline constexpr int kMaxMoves = 32;
inline constexpr int kMaxMapRows = 30;
inline constexpr int kMaxMapWidth = 4;
inline constexpr int kMaxSight = 6;
inline constexpr int kMaxOffers = 16;
inline constexpr int kMaxRewardCards = 6;
inline constexpr int kMaxEventChoices = 6;

} // namespace es::spire
