// All that boons, set bonuses, fusions and relics can give. Amounts from several sources add up.
#pragma once

#include "abyss/model/terms.hpp"

#include <vector>

namespace es::abyss {

enum class Stat : std::uint8_t {
    MaxHp,
    Attack,
    Might,
    Defence,
    Speed,
    Haste,
    Reach,
    CritChance,
    CritDamage,
    DodgeCooldown,
    DodgeGrace,
    DodgeCharges,
    AbilityCooldown,
    Learning,
    Regrowth,
    KillHeal,
    Knockback,
    Execute,
    KillReset,
    Revive,
    Thorns,
    Adrenaline,
    Bloodthirst,
    StunChance,
    BleedChance,
    Opener,
    Guard,
    Bulwark,
    Steadfast,
    Momentum,
    PhantomWave,
    ShockChance,
    ShockEvery,
    ShockTargets,
    ShockDamage,
    ShockRange,
    ShockShred,
    LoneShock,
    CritShock,
    DodgeShock,
    BurnChance,
    BurnDamage,
    BurnRate,
    VsBurning,
    BurnBlast,
    DodgeFire,
    ChillChance,
    ChillStrength,
    FreezeChance,
    FreezeTime,
    Shatter,
    VsChilled,
    FrostNova,
    FrostHeal,
    DodgeFrost,
    PoisonChance,
    PoisonDamage,
    PoisonTime,
    VsPoisoned,
    PoisonHeal,
    PoisonSpread,
    SoulSkull,
    ThermalShock,
    PlasmaPulse,
    ToxicShards,
    Capacitor
};

struct StatInfo {
    Stat stat;
    std::string_view id;
    /// Its rules text: {n} is the amount, and {s} the same as seconds, for an amount in milliseconds.
    std::string_view text;
};

inline constexpr auto kStats = std::to_array<StatInfo>({
    {Stat::MaxHp, "maxHp", "+{n}% max HP"},
    {Stat::Attack, "attack", "+{n} ATK"},
    {Stat::Might, "might", "+{n}% ATK"},
    {Stat::Defence, "defence", "+{n} DEF"},
    {Stat::Speed, "speed", "+{n}% move speed"},
    {Stat::Haste, "haste", "+{n}% attack speed"},
    {Stat::Reach, "reach", "+{n}% reach"},
    {Stat::CritChance, "critChance", "+{n}% critical chance"},
    {Stat::CritDamage, "critDamage", "Critical hits deal {n}% more"},
    {Stat::DodgeCooldown, "dodgeCooldown", "Dodging is ready {s} s sooner"},
    {Stat::DodgeGrace, "dodgeGrace", "Dodging protects for {s} s longer"},
    {Stat::DodgeCharges, "dodgeCharges", "A perfect dodge gives {n} more sure criticals"},
    {Stat::AbilityCooldown, "abilityCooldown", "Your ability is ready {n}% sooner"},
    {Stat::Learning, "learning", "+{n}% XP"},
    {Stat::Regrowth, "regrowth", "Heal {n} HP every 5 s"},
    {Stat::KillHeal, "killHeal", "Kills heal {n} HP"},
    {Stat::Knockback, "knockback", "+{n}% knockback"},
    {Stat::Execute, "execute", "Hits finish enemies below {n}% HP, except bosses"},
    {Stat::KillReset, "killReset", "{n}% of kills make your dodge and ability ready"},
    {Stat::Revive, "revive", "Once, rise from death with {n}% HP"},
    {Stat::Thorns, "thorns", "When hurt, blast those near for {n}% ATK"},
    {Stat::Adrenaline, "adrenaline", "When hurt, attack {n}% faster for a while"},
    {Stat::Bloodthirst, "bloodthirst", "Kills give +{n}% ATK for a while, and it stacks"},
    {Stat::StunChance, "stunChance", "{n}% of hits stun"},
    {Stat::BleedChance, "bleedChance", "{n}% of hits cause bleeding"},
    {Stat::Opener, "opener", "+{n}% damage to unhurt enemies"},
    {Stat::Guard, "guard", "Take {n}% less damage while attacking"},
    {Stat::Bulwark, "bulwark", "Gain {n}% of your DEF as ATK"},
    {Stat::Steadfast, "steadfast", "Nothing slows you or knocks you back"},
    {Stat::Momentum, "momentum", "Hits give +{n}% move speed and critical chance, and it stacks"},
    {Stat::PhantomWave, "phantomWave", "Every few finishers or criticals launch a wave for {n}% ATK"},
    {Stat::ShockChance, "shockChance", "{n}% of hits chain lightning"},
    {Stat::ShockEvery, "shockEvery", "One strike in {n} chains lightning"},
    {Stat::ShockTargets, "shockTargets", "Lightning leaps to {n} more"},
    {Stat::ShockDamage, "shockDamage", "Lightning deals {n}% more"},
    {Stat::ShockRange, "shockRange", "Lightning leaps {n}% further"},
    {Stat::ShockShred, "shockShred", "Lightning strips {n} DEF"},
    {Stat::LoneShock, "loneShock", "Lightning with nowhere to leap deals {n}% more"},
    {Stat::CritShock, "critShock", "{n}% of criticals chain lightning"},
    {Stat::DodgeShock, "dodgeShock", "Dodging strikes those near with lightning for {n}% ATK"},
    {Stat::BurnChance, "burnChance", "{n}% of hits set enemies burning"},
    {Stat::BurnDamage, "burnDamage", "Burning deals {n}% more"},
    {Stat::BurnRate, "burnRate", "Burning ticks {n}% faster"},
    {Stat::VsBurning, "vsBurning", "+{n}% damage to burning enemies"},
    {Stat::BurnBlast, "burnBlast", "Burning enemies explode on death for {n}% ATK"},
    {Stat::DodgeFire, "dodgeFire", "Dodging ignites those near for {n}% ATK"},
    {Stat::ChillChance, "chillChance", "{n}% of hits chill"},
    {Stat::ChillStrength, "chillStrength", "Chill slows {n}% more"},
    {Stat::FreezeChance, "freezeChance", "{n}% of hits on chilled enemies freeze them"},
    {Stat::FreezeTime, "freezeTime", "Freezing lasts {s} s longer"},
    {Stat::Shatter, "shatter", "A further +{n}% damage to frozen enemies"},
    {Stat::VsChilled, "vsChilled", "+{n}% damage to chilled enemies"},
    {Stat::FrostNova, "frostNova", "Hitting a frozen enemy casts a frost nova for {n}% ATK"},
    {Stat::FrostHeal, "frostHeal", "Hitting a frozen enemy heals {n} HP"},
    {Stat::DodgeFrost, "dodgeFrost", "Dodging chills those near for {n}% ATK"},
    {Stat::PoisonChance, "poisonChance", "{n}% of hits poison"},
    {Stat::PoisonDamage, "poisonDamage", "Poison deals {n}% more"},
    {Stat::PoisonTime, "poisonTime", "Poison lasts {s} s longer"},
    {Stat::VsPoisoned, "vsPoisoned", "+{n}% damage to poisoned enemies"},
    {Stat::PoisonHeal, "poisonHeal", "Killing a poisoned enemy heals {n} HP"},
    {Stat::PoisonSpread, "poisonSpread", "{n}% of poisoned enemies pass it on as they die"},
    {Stat::SoulSkull, "soulSkull", "Kills launch a homing skull for {n}% ATK"},
    {Stat::ThermalShock, "thermalShock",
     "Burning a frozen enemy, or freezing a burning one, detonates it for {n}% ATK"},
    {Stat::PlasmaPulse, "plasmaPulse", "Lightning on a burning enemy staggers those next to it for {n}% ATK"},
    {Stat::ToxicShards, "toxicShards",
     "Hitting a frozen, poisoned enemy shatters it into {n} piercing toxic shards"},
    {Stat::Capacitor, "capacitor", "Dodging charges your next attack with a stunning blast for {n}% ATK"},
});
static_assert(std::ranges::is_sorted(kStats, {}, &StatInfo::stat) &&
              kStats.size() == std::to_underlying(kStats.back().stat) + 1U);

constexpr auto namesOf(Stat /*term*/) {
    std::array<std::string_view, kStats.size()> ids;
    std::ranges::transform(kStats, ids.begin(), &StatInfo::id);
    return ids;
}

struct Perk {
    Stat stat;
    int amount;
};
using Perks = std::vector<Perk>;

} // namespace es::abyss
