#include "spire/schema/fields.hpp"

namespace es::spire::fields {

using namespace content;

Field modifiers() {
    return optional("modifiers", modifiersType(), "Stats that it changes for as long as it is held.");
}

Field triggers(std::string key) {
    return optional(std::move(key), triggersType(), "How it answers the events of a fight.");
}

Field weight(std::string help) {
    return optional("weight", integer(1, kMaxNumber), std::move(help), 1);
}

Field runModifiers() {
    return optional("runModifiers", runModifiersType(), "What it changes about the run.");
}

Field runEffects(std::string key, std::string help) {
    return optional(std::move(key), effectsType(Scope::Run), std::move(help));
}

Field rarity(int count) {
    return optional("rarity", termType(std::span(kTerms<Rarity>).first(count)), "How often it is offered.",
                    "common");
}

Field classOnly() {
    return optional("classId", reference("classes"), "Offered to this class only.");
}

Field factionOnly() {
    return optional("factionId", reference("factions"), "Offered to this faction only.");
}

Field realmsOnly() {
    return optional("realmIds", list(reference("map_params"), 0, kMaxRealms), "Empty is every realm.");
}

Field aim(std::string otherwise) {
    return optional("target", termType(std::span(kTerms<Target>).first(ordinal(Target::Player))),
                    "Where its damage and statuses go. Without it, " + std::move(otherwise));
}

Field spends() {
    return optional("spends",
                    object({required("statusId", reference("statuses"), "The status."),
                            required("stacks", integer(1, kMaxNumber), "How many stacks.")}),
                    "Stacks that the hero must have, and pays first.");
}

Field requirement() {
    return optional("if", conditionType(Scope::Fight), "It can be used only when this holds.");
}

} // namespace es::spire::fields
