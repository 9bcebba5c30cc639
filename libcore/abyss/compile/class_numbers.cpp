// The numbers of a class, its mechanics and its ability.
#include "abyss/compile/numbers.hpp"

namespace es::abyss {
namespace {

template <class Part>
ClassPart partOf(const char* key, Part ClassDef::* member, const char* help, const Numbers<Part>& numbers) {
    return {content::optional(key, content::object(fieldsOf(numbers)), help),
            [=](const Json& object, ClassDef& def) { readNumbers(numbers, object, def.*member); }};
}

} // namespace

const Numbers<ClassDef>& classNumbers() {
    static const Numbers<ClassDef> numbers{
        {"hp", &ClassDef::hp, 1, 100'000, "Max HP at level 1."},
        {"attack", &ClassDef::attack, 1, 10'000, "ATK at level 1."},
        {"defence", &ClassDef::defence, 0, 1'000, "DEF at level 1."},
        {"speed", &ClassDef::speed, 40, 600, "Pixels a second. A tile is 32."},
        {"reach", &ClassDef::reach, 20, 600,
         "From the hero's middle to an enemy's rim, or the range of a bolt."},
        {"arcDegrees", &ClassDef::arc, 0, 360, "The width of a swing."},
        {"cooldownMs", &ClassDef::cooldown, 50, 5'000, "From one attack to the next."},
        {"combo", &ClassDef::combo, 1, 10, "The attacks of a combo, whose last is the finisher."},
    };
    return numbers;
}

const Numbers<Ability>& abilityNumbers() {
    static const Numbers<Ability> numbers{
        {"cooldownMs", &Ability::cooldown, 100, 120'000, "From one use to the next."},
        {"lungeMs", &Ability::lunge, 0, 2'000,
         "The hero rushes forward for this long, strikes all in the way and breaks secret walls."},
        {"lungeSpeed", &Ability::lungeSpeed, 0, 2'000, "The speed of that rush."},
        {"blink", &Ability::blink, 0, 600, "The hero appears at the aim, up to this far away."},
        {"graceMs", &Ability::grace, 0, 10'000, "How long the hero is invulnerable."},
        {"critCharges", &Ability::critCharges, 0, 20, "Sure criticals that it gives."},
        {"radius", &Ability::radius, 0, 600, "It strikes all within this."},
        {"damagePercent", &Ability::damage, 0, 2'000, "Of ATK."},
        {"stunMs", &Ability::stun, 0, 10'000, "How long it stuns."},
        {"knockback", &Ability::knockback, 0, 2'000, "The speed at which it pushes enemies back."},
        {"healPercent", &Ability::heal, 0, 100, "Of max HP."},
    };
    return numbers;
}

const std::vector<ClassPart>& classParts() {
    static const std::vector<ClassPart> parts{
        partOf("sweetSpot", &ClassDef::sweetSpot, "The far end of a swing is a sure critical.",
               {{"fromPercent", &SweetSpot::fromShare, 0, 100, "Where it begins, of the reach."},
                {"fromPixels", &SweetSpot::fromPixels, 0, 600, "Or here, if that is further out."},
                {"bonusPercent", &SweetSpot::bonus, 1, 1'000, "Damage that it adds."},
                {"glancePercent", &SweetSpot::glance, 1, 100, "The damage of a nearer hit."},
                {"stunMs", &SweetSpot::stun, 0, 10'000, "How long it stuns."},
                {"interrupts", &SweetSpot::interrupts, 0, 1, "It breaks a windup."}}),
        partOf("cadence", &ClassDef::cadence,
               "A fresh press just as the attack is ready again makes a better swing.",
               {{"windowMs", &Cadence::window, 17, 2'000, "How long there is for it."},
                {"bonusPercent", &Cadence::bonus, 1, 300, "Speed and reach that it adds."}}),
        partOf("backstab", &ClassDef::backstab, "A hit from behind does more.",
               {{"angleMrad", &Backstab::angle, 1, 3'142,
                 "How far the hit may be off the way that the enemy faces, in thousandths of a radian."},
                {"bonusPercent", &Backstab::bonus, 0, 1'000, "Damage that it adds."},
                {"bleedPercent", &Backstab::bleed, 0, 1'000, "Bleeding, of ATK a second."},
                {"bleedMs", &Backstab::bleedTicks, 0, 60'000, "How long that lasts."},
                {"sprintPercent", &Backstab::sprint, 0, 300, "Speed that the hero gains."},
                {"sprintMs", &Backstab::sprintTicks, 0, 10'000, "How long that lasts."}}),
        partOf("thrust", &ClassDef::thrust, "The finisher is a lunge through all in a line.",
               {{"lunge", &Thrust::lunge, 0, 300, "How far the hero moves."},
                {"reach", &Thrust::reach, 1, 600, "How far it strikes."}}),
        partOf("bolt", &ClassDef::bolt, "The attack is a shot, and not a swing.",
               {{"speed", &Bolt::speed, 60, 900, "Pixels a second."},
                {"focusFrom", &Bolt::focusFrom, 1, 600, "From this far out, a bolt bursts."},
                {"focusPercent", &Bolt::focusBonus, 0, 1'000, "Damage that a burst adds."},
                {"splash", &Bolt::splash, 0, 300, "The reach of a burst."},
                {"chargeMs", &Bolt::chargeTicks, 17, 10'000, "Held this long, the attack lets a sphere go."},
                {"chargePercent", &Bolt::chargeDamage, 0, 2'000, "The sphere's damage, of ATK."},
                {"chargePierces", &Bolt::chargePierces, 0, 6, "The enemies that it passes through."}}),
        partOf("parry", &ClassDef::parry, "The start of a swing stops blows and turns shots back.",
               {{"windowMs", &Parry::window, 17, 2'000, "How long it does."},
                {"reflectPercent", &Parry::reflection, 0, 2'000,
                 "The damage of a shot that is turned back, of its own."},
                {"heal", &Parry::heal, 0, 1'000, "HP healed, once in a swing."}}),
    };
    return parts;
}

} // namespace es::abyss
