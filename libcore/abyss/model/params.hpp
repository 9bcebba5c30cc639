// The numbers of the rules that belong to no row. `paramNumbers` says what each is.
#pragma once

namespace es::abyss {

struct Params {
    int bufferTicks = 0;
    int rollTicks = 0;
    int rollGraceTicks = 0;
    float rollSpeedShare = 0;
    int rollCooldownTicks = 0;
    int glanceStopTicks = 0;
    int critStopTicks = 0;
    int finisherStopTicks = 0;
    int bossStopTicks = 0;
    float levelHealShare = 0;
    float levelHpShare = 0;
    int levelAttack = 0;
    int levelDefence = 0;
    int lockoutTicks = 0;
    int streakTicks = 0;
    int aimLockTicks = 0;
    int evadePercent = 0;
    int deepEvadePercent = 0;
    int eliteEvadePercent = 0;
    int evadeDepth = 0;
    float evadeRange = 0;
    float wardShare = 0;
    float berserkBelowShare = 0;
    float berserkSpeedShare = 0;
    float berserkHasteShare = 0;
    float blinkDistance = 0;
    int transitionTicks = 0;
    int secretHp = 0;
    float burnBlastRadius = 0;
    int momentumStacks = 0;
    int momentumTicks = 0;
    int waveEvery = 0;
    int critPercent = 0;
    int mercyTicks = 0;
    int comboTicks = 0;
    float finisherShare = 0;
    float knockback = 0;
    float hpGrowthShare = 0;
    float attackGrowthShare = 0;
    float xpGrowthShare = 0;
    float endlessGrowthShare = 0;
    int depthsPerDefence = 0;
    int tilesPerEnemy = 0;
    int depthsPerEnemy = 0;
    int elitePercent = 0;
    int eliteGrowthPercent = 0;
    float eliteHpShare = 0;
    float eliteAttackShare = 0;
    int blinkTicks = 0;
    float sight = 0;
    int orbPercent = 0;
    float orbHealShare = 0;
    float tabletXpShare = 0;
    float shockShare = 0;
    int shockTargets = 0;
    float shockRange = 0;
    int shredTicks = 0;
    float burnShare = 0;
    int burnTicks = 0;
    float poisonShare = 0;
    int poisonTicks = 0;
    float bleedShare = 0;
    float chillShare = 0;
    int chillTicks = 0;
    int freezeTicks = 0;
    float shatterShare = 0;
    int stunTicks = 0;
    float blastRadius = 0;
    float shardShare = 0;
    int frenzyTicks = 0;
    int bloodthirstStacks = 0;
};

} // namespace es::abyss
