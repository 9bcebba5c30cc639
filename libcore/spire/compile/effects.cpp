#include "spire/compile/effects.hpp"

#include "base/text.hpp"
#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

using Kind = Site::Kind;

std::int16_t narrow(const Source& number) {
    return static_cast<std::int16_t>(number.number());
}

Index placeAmong(std::span<const Term> terms, const Source& id) {
    return static_cast<Index>(std::ranges::find(terms, id.text(), &Term::id) - terms.begin());
}

void compileQuantity(const Source& source, const Site& site, Amount& amount) {
    const Source of = source["of"];
    const Quantity& quantity = *std::ranges::find(quantities(), of.text(), &Quantity::id);
    amount.of = &quantity;
    if (quantity.needs == Needs::Trigger && site.kind != Kind::Trigger && site.kind != Kind::RunTrigger) {
        of.report(fmt::format("{} has a value only in a trigger", quantity.id));
    }
    if (quantity.needs == Needs::Victory && site.kind >= Kind::Outside && site.runHook != RunHook::FightWon) {
        of.report(fmt::format("between fights, {} has a value only on FightWon", quantity.id));
    }
    for (const Subject& subject : subjects()) {
        const std::string key(subject.key);
        const bool own = &subject == quantity.subject;
        if (own && source.has(key)) {
            amount.subject = subject.table.empty() ? placeAmong(subject.terms, source[key])
                                                   : source[key].rowOf(subject.table);
        } else if (own && subject.fallback) {
            amount.subject = static_cast<Index>(*subject.fallback);
        } else if (own || source.has(key)) {
            of.report(fmt::format("{} {} {}", quantity.id, own ? "needs a" : "takes no", key));
        }
    }
    if (quantity.id == "cardsPlayed" && amount.subject >= kCount<CardType> &&
        amount.subject != ordinal(Filter::Any)) {
        source["cards"].report("played cards are counted by type only");
    }
}

Test compileTest(const Source& source, const Site& site) {
    Test test;
    compileQuantity(source, site, test.value);
    if (source.has("atLeast")) {
        test.low = narrow(source["atLeast"]);
    }
    if (source.has("atMost")) {
        test.high = narrow(source["atMost"]);
    }
    if (test.low > test.high) {
        source.report("atLeast is above atMost, so it never holds");
    } else if (!test.atLeast() && !test.atMost() && test.value.of->flag) {
        test.low = 1;
    } else if (!test.atLeast() && !test.atMost()) {
        source.report("a condition needs a card type, or a count with a lowest or highest value (in a file: "
                      "cardType, or \"of\" with atLeast or atMost)");
    }
    return test;
}

void compileParams(const Source& params, const Site& site, Effect& effect) {
    for (const Param& param : effect.verb->params) {
        const Source value = params[std::string(param.key)];
        switch (param.slot) {
        case Param::Slot::Amount: effect.amount = compileAmount(value, site); break;
        case Param::Slot::Second: effect.second = compileAmount(value, site); break;
        case Param::Slot::Row: effect.ref = value.rowOf(param.table); break;
        case Param::Slot::Option:
            effect.option = static_cast<std::uint8_t>(placeAmong(param.terms, value));
            break;
        case Param::Slot::Filter: effect.filter = value.term<Filter>(); break;
        case Param::Slot::Pick: effect.pick = value.term<Pick>(); break;
        case Param::Slot::Move:
            if (site.moves == nullptr) {
                value.report("only an enemy's own moves and passive effects can name a move");
            } else {
                effect.ref = static_cast<Index>(compileMove(value, *site.moves));
            }
            break;
        }
    }
}

Target compileTarget(const Source& source, const Site& site, const Verb& verb) {
    if (!source.has("target")) {
        return verb.aimed ? site.aim : site.home;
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
    if (verb.asks && site.kind != Kind::Event) {
        id.report(fmt::format("{} asks the player, which only an event may do", verb.id));
    }
    if (verb.picking != nullptr && effect.pick == Pick::Choose && site.kind != Kind::Played) {
        id.report(fmt::format("{} asks the player, which only a played card, ability or tonic may do; set "
                              "pick to random or all",
                              verb.id));
    }
    if (verb.role == Role::Cancel && !(site.hook && cancellable(*site.hook))) {
        id.report("CANCEL works only in a trigger on BeforeCardPlayed, BeforeEnemyAction or BlockClearing");
    }
    const bool siteHasOther =
        site.aim == Target::Chosen || site.kind == Kind::Move || site.kind == Kind::Trigger;
    const auto check = [&](const Amount& amount, bool perTarget) {
        const bool hasOther = siteHasOther || (perTarget && effect.target != Target::Self);
        if (!hasOther && amount.of != nullptr && amount.of->needs == Needs::Target) {
            id.report(fmt::format("{} needs one target here, and there is none", amount.of->id));
        }
    };
    // Hits, and counts of cards, Energy or gold, are not worked out for each target.
    check(effect.amount, verb.role <= Role::Wound);
    check(effect.second, false);
    for (const Test& test : effect.when.tests) {
        check(test.value, true);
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
    chooseResolvers(effect);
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

Amount compileAmount(const Source& source, const Site& site) {
    if (source.json().is_number()) {
        return {.plus = narrow(source)};
    }
    Amount amount{
        .plus = narrow(source["plus"]), .times = narrow(source["times"]), .per = narrow(source["per"])};
    if (source.has("max")) {
        amount.max = narrow(source["max"]);
    }
    compileQuantity(source, site, amount);
    amount.ownStacks = amount.of->id == "stacks" && amount.plus == 0 && amount.times == 1 &&
                       amount.per == 1 && amount.max == kMaxNumber;
    return amount;
}

Condition compileCondition(const Source& owner, const Site& site) {
    if (!owner.has("if")) {
        return {};
    }
    const Source source = owner["if"];
    Condition condition{.applies = true};
    if (source.has("cardType")) {
        condition.card = source["cardType"].term<Filter>();
        if (!(site.hook && carriesCard(*site.hook)) && !(site.runHook && carriesCard(*site.runHook))) {
            source["cardType"].report("only a trigger on an event about a card has a card");
        }
    }
    if (source.has("of")) {
        condition.tests.push(compileTest(source, site));
    } else if (!source.has("cardType") || source.json().size() > 2) {
        // Every condition has been given an `and`, which is why there may be two keys.
        source.report("a condition needs cardType, or \"of\" together with atLeast or atMost");
    }
    for (const Source& further : source["and"].items()) {
        condition.tests.push(compileTest(further, site));
    }
    return condition;
}

std::vector<Trigger> compileTriggers(const Source& list, Site owner) {
    std::vector<Trigger> triggers;
    int counters = 0;
    owner.kind = Kind::Trigger;
    for (const Source& item : list.items()) {
        owner.hook = item["on"].term<Hook>();
        Trigger trigger{.on = *owner.hook,
                        .every = item.json().value("every", 1),
                        .limit = item.json().value("limit", 0),
                        .per = item["per"].term<Period>(),
                        .effects = compileEffects(item["effects"], owner),
                        .when = compileCondition(item, owner)};
        if (trigger.every > 1 || trigger.limit > 0) {
            trigger.counter = counters++;
        }
        if (trigger.counter >= kMaxCounters) {
            item.report(fmt::format("at most {} triggers of a row can have every or limit", kMaxCounters));
        }
        triggers.push_back(std::move(trigger));
    }
    return triggers;
}

RunTrigger compileRunTrigger(const Source& source) {
    const Site site{.kind = Kind::RunTrigger, .runHook = source["on"].term<RunHook>()};
    return {*site.runHook, compileCondition(source, site),
            source.has("effects") ? compileEffects(source["effects"], site) : Effects()};
}

int compileMove(const Source& id, const std::vector<std::string>& moves) {
    const auto found = std::ranges::find(moves, id.text());
    if (found == moves.end()) {
        id.report(fmt::format("{} is not one of this enemy's moves: {}", content::quote(id.text()),
                              join(moves, ", ")));
        return 0;
    }
    return static_cast<int>(found - moves.begin());
}

} // namespace es::spire
