// The tables that make a hero: classes, factions, their tutorials, and relics.
#include "spire/schema/fields.hpp"

namespace es::spire::fields {
namespace {

using namespace content;

constexpr int kMaxHeroKinds = 32;
constexpr int kMaxMarks = 10;
constexpr int kMaxFactionCards = 50;

TypePtr mechanic() {
    return object({
        required("id", identifier(), "The mechanic's id."),
        required("name", line(), "What players see."),
        modifiers(),
        triggers(),
    });
}

TypePtr ability(bool ultimate) {
    return object({
        required("name", line(), "What players see."),
        optional("icon", icon(), "The name of its picture."),
        ultimate ? required("charge", integer(1, kMaxNumber), "The Charge that it takes.")
                 : optional("cooldown", integer(1, kMaxOccasions), "Turns from one use to the next.", 1),
        optional("cost", integer(0, kMaxNumber), "Energy to use it.", 0),
        aim("the hero."),
        spends(),
        requirement(),
        required("effects", effectsType(Scope::Fight), "What it does. Its damage is plain."),
    });
}

TypePtr meter() {
    return object({
        required("name", line(), "What players see."),
        required("value", amountType(Scope::Fight, 0),
                 "What it counts. A count of the target is the highest among the enemies."),
        optional("marks", integer(1, kMaxMarks), "How many marks it fills.", 5),
    });
}

TypePtr campaign() {
    return object({
        optional("beats", list(paragraph(), 0, kMaxRealms),
                 "Told as each realm begins; the first says why it fights."),
        optional("bossId", reference("encounters"), "Ends the last realm."),
        optional("ending", paragraph(), "Told after a victory."),
    });
}

TableSchema relics() {
    return {"relics",
            "Relics",
            "gem-pendant",
            "Lasting finds.",
            labelled({rarity(kCount<Rarity>), classOnly(), factionOnly(),
                      runEffects("onPickup", "What taking it does."), modifiers(), triggers(), runModifiers(),
                      optional("runTriggers", runTriggersType(), "How it answers the events between fights."),
                      ownImage()}),
            {"id", "name", "rarity", "classId"}};
}

TableSchema classes() {
    return {"classes",
            "Classes",
            "hooded-figure",
            "How a hero fights.",
            labelled({
                required("maxHp", integer(1, kMaxNumber), "HP at the start of a run."),
                required("startingDeck", list(reference("cards"), 1, kMaxDeck - kMaxFactionCards),
                         "One entry a copy."),
                optional("startingRelics", list(reference("relics"), 0, 10), "Relics at the start of a run."),
                optional("mechanic", mechanic(), "The rule that sets it apart."),
                optional("innateAbility", ability(false), "Ready again after its cooldown."),
                optional("ultimateAbility", ability(true), "Ready once GAIN_CHARGE has filled it."),
                optional("meter", meter(), "The count that a fight shows beside the Energy."),
                ownColour(),
                motif(),
            }),
            {"id", "name", "maxHp"},
            kMaxHeroKinds};
}

TableSchema factions() {
    return {"factions",
            "Factions",
            "flying-flag",
            "Why a hero fights.",
            labelled({
                optional("allowedClasses", list(reference("classes"), 0, kMaxHeroKinds),
                         "Empty allows every class."),
                optional("startingCards", list(reference("cards"), 0, kMaxFactionCards),
                         "Added to the class's deck."),
                optional("passiveMechanic", mechanic(), "The rule that sets it apart."),
                optional("ability", ability(false), "A third ability, beside the class's two."),
                optional("campaignData", campaign(), "Its story and its last enemy."),
                ownColour(),
                motif(),
            }),
            {"id", "name"},
            kMaxHeroKinds};
}

TableSchema tutorials() {
    const TypePtr beat = object({
        required("on", termType(kTerms<Moment>), "When it is told, once."),
        optional("if", conditionType(Scope::Fight), "For a beat in a fight: it waits until this holds."),
        optional("text", paragraph(), "The story."),
        optional("hint", paragraph(), "What the player should know."),
    });
    const TypePtr step = object({
        required("node", termType(kTerms<NodeType>), "Its room. The last step, and no other, is the boss."),
        optional("encounterId", reference("encounters"), "For a fight, an elite or the boss."),
        optional("eventId", reference("random_events"), "For an event."),
        optional("beats", list(beat, 0, kMaxBeats), "What is told there."),
    });
    return {"faction_tutorials",
            "Tutorials",
            "teacher",
            "A scripted first run for a faction. Without one, the built-in one is played.",
            labelled({required("factionId", reference("factions"), "Whose it is."),
                      required("opening", paragraph(), "Told first."),
                      required("steps", list(step, 1, kMaxMapRows), "Its rooms, in order."),
                      required("victory", paragraph(), "Told after the boss."),
                      required("defeat", paragraph(), "Told after a death.")}),
            {"id", "name", "factionId"},
            kMaxHeroKinds};
}

} // namespace

std::vector<TableSchema> heroTables() {
    return {relics(), classes(), factions(), tutorials()};
}

} // namespace es::spire::fields
