#include "spire/compile/effects.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

using Kind = Site::Kind;

void compileQuantity(const Source& source, const Site& site, Amount& amount) {
    amount.of = &*std::ranges::find(quantities(), source["of"].text(), &Quantity::id);
    if (amount.of->needs == Needs::Trigger && site.kind != Kind::Trigger) {
        source["of"].report(fmt::format("{} has a value only in a trigger", amount.of->id));
    }
    if (amount.of->takesStatus != source.has("statusId")) {
        source["of"].report(
            fmt::format("{} {} statusId", amount.of->id, amount.of->takesStatus ? "needs a" : "takes no"));
    }
    amount.status = source.optionalRow("statusId", "statuses").value_or(0);
}

Amount compileAmount(const Source& source, const Site& site) {
    const auto narrow = [](const Source& number) { return static_cast<std::int16_t>(number.number()); };
    if (source.json().is_number()) {
        return {.plus = narrow(source)};
    }
    Amount amount{
        .plus = narrow(source["plus"]), .times = narrow(source["times"]), .per = narrow(source["per"])};
    compileQuantity(source, site, amount);
    return amount;
}

void compileParams(const Source& params, const Site& site, Effect& effect) {
    for (const Param& param : effect.verb->params) {
        const Source value = params[std::string(param.key)];
        switch (param.slot) {
        case Param::Slot::Amount: effect.amount = compileAmount(value, site); break;
        case Param::Slot::Second: effect.second = compileAmount(value, site); break;
        case Param::Slot::Row: effect.ref = value.rowOf(param.table); break;
        case Param::Slot::Option:
            effect.option = static_cast<std::uint8_t>(
                std::ranges::find(param.terms, value.text(), &Term::id) - param.terms.begin());
            break;
        }
    }
}

Target compileTarget(const Source& source, const Site& site, const Verb& verb) {
    if (!source.has("target")) {
        return verb.aimed ? site.aim : Target::Self;
    }
    const auto target = source["target"].term<Target>();
    if (target >= Target::EventSource && site.kind != Kind::Trigger) {
        source["target"].report("only a trigger has an event to take a target from");
    }
    if (target == Target::Chosen && site.aim != Target::Chosen) {
        source["target"].report("only a card whose own target is \"enemy\" has a picked enemy");
    }
    return target;
}

void checkPlacement(const Source& id, const Site& site, const Effect& effect) {
    const Verb& verb = *effect.verb;
    if (verb.asks && site.kind != Kind::Card && site.kind != Kind::Event) {
        id.report(fmt::format("{} asks the player, which only a played card or an event may do", verb.id));
    }
    if (verb.role == Role::Cancel && !(site.hook && cancellable(*site.hook))) {
        id.report("CANCEL works only in a trigger on BeforeCardPlayed, BeforeEnemyAction or BlockClearing");
    }
    const bool siteHasOther =
        site.aim == Target::Chosen || site.kind == Kind::Move || site.kind == Kind::Trigger;
    for (const Amount* amount : {&effect.amount, &effect.second, &effect.when.value}) {
        // Hits, and counts of cards, Energy or gold, are not worked out for each target.
        const bool perTarget =
            amount == &effect.when.value || (amount == &effect.amount && verb.role <= Role::Wound);
        const bool hasOther = siteHasOther || (perTarget && effect.target != Target::Self);
        if (!hasOther && amount->of != nullptr && amount->of->needs == Needs::Target) {
            id.report(fmt::format("{} needs one target here, and there is none", amount->of->id));
        }
    }
}

Effect compileEffect(const Source& source, const Site& site) {
    const Source id = source["effectId"];
    Effect effect{.verb = &*std::ranges::find(verbs(), id.text(), &Verb::id)};
    effect.target = compileTarget(source, site, *effect.verb);
    effect.when = compileCondition(source, site);
    compileParams(source["params"], site, effect);
    if (const std::string_view status = effect.verb->status; !status.empty()) {
        const std::optional<Index> found = source.compilation().find("statuses", status);
        if (!found) {
            id.report(fmt::format("{} needs the row {} in statuses", id.text(), status));
        }
        effect.ref = found.value_or(0);
    }
    checkPlacement(id, site, effect);
    effect.resolve = resolverFor(effect);
    return effect;
}

} // namespace

Effects compileEffects(const Source& list, const Site& site) {
    Effects effects;
    for (const Source& item : list.items()) {
        effects.push_back(compileEffect(item, site));
    }
    return effects;
}

Condition compileCondition(const Source& owner, const Site& site) {
    if (!owner.has("if")) {
        return {};
    }
    const Source source = owner["if"];
    Condition condition{.applies = true};
    if (source.has("cardType")) {
        condition.cardType = source["cardType"].term<CardType>();
        if (!site.hook || !carriesCard(*site.hook)) {
            source["cardType"].report(
                "only a trigger on BeforeCardPlayed, AfterCardPlayed or CardExhausted has a card");
        }
    }
    if (source.has("atLeast")) {
        condition.atLeast = source["atLeast"].number();
    }
    if (source.has("atMost")) {
        condition.atMost = source["atMost"].number();
    }
    if (source.has("of")) {
        compileQuantity(source, site, condition.value);
    }
    const bool bounded = condition.atLeast || condition.atMost;
    if (source.has("of") != bounded || (!bounded && !condition.cardType)) {
        source.report("a condition needs cardType, or \"of\" together with atLeast or atMost");
    } else if (condition.atLeast && condition.atMost && *condition.atLeast > *condition.atMost) {
        source.report("atLeast is above atMost, so it never holds");
    }
    return condition;
}

std::vector<Trigger> compileTriggers(const Source& list) {
    std::vector<Trigger> triggers;
    for (const Source& item : list.items()) {
        const auto hook = item["on"].term<Hook>();
        const Site site{.kind = Kind::Trigger, .hook = hook};
        triggers.push_back({hook, compileCondition(item, site), compileEffects(item["effects"], site)});
    }
    return triggers;
}

} // namespace es::spire
