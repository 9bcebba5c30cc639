// The rows that make a hero.
#include "spire/compile/rows.hpp"

namespace es::spire {
namespace {

using Kind = Site::Kind;

Index addMechanic(Content& content, HandlerKind kind, const Source& row, const std::string& key) {
    Label label = compileLabel(row);
    if (!row.has(key)) {
        return addHandler(content, kind, std::move(label), nullptr);
    }
    const Source mechanic = row[key];
    label.name = mechanic["name"].text();
    return addHandler(content, kind, std::move(label), &mechanic);
}

void addAbility(const Source& row, const std::string& key, AbilityKind kind, Content& content,
                std::vector<Index>& abilities) {
    if (!row.has(key)) {
        return;
    }
    const Source source = row[key];
    // No id holds a slash, so these cannot collide.
    Label label{fmt::format("{}/{}", row["id"].text(), termOf(kind).id), source["name"].text(),
                source["icon"].text()};
    abilities.push_back(static_cast<Index>(content.abilities.size()));
    content.abilities.push_back({compilePlayable(source, std::move(label), Target::Self), kind,
                                 source.json().value("cooldown", 1), source.json().value("charge", 0)});
    AbilityDef& def = content.abilities.back();
    def.free = def.cost == 0 && def.spends.stacks == 0 && !def.requirement.applies;
}

Campaign compileCampaign(const Source& source) {
    Campaign campaign{.boss = source.optionalRow("bossId", "encounters"),
                      .ending = compileStory(source["ending"])};
    for (const Source& beat : source["beats"].items()) {
        campaign.beats.push_back(compileStory(beat));
    }
    return campaign;
}

TutorialStep compileStep(const Source& source, bool last) {
    TutorialStep step{source["node"].term<NodeType>(), source.optionalRow("encounterId", "encounters"),
                      source.optionalRow("eventId", "random_events")};
    const bool fight =
        step.type == NodeType::Combat || step.type == NodeType::Elite || step.type == NodeType::Boss;
    if (last != (step.type == NodeType::Boss)) {
        source["node"].report("the last step, and no other, must be the boss");
    }
    if (fight != step.encounter.has_value() || (step.type == NodeType::Event) != step.event.has_value()) {
        source["node"].report(
            "a fight needs an encounterId and an event an eventId; other rooms take neither");
    }
    for (const Source& beat : source["beats"].items()) {
        step.beats.push_back({beat["on"].term<Moment>(), compileCondition(beat, {Kind::Held}),
                              compileStory(beat["text"]), compileStory(beat["hint"])});
        const Moment moment = step.beats.back().moment;
        if (moment != Moment::Enter && !fight) {
            beat["on"].report("only a step with a fight has this moment");
        } else if (last && (moment == Moment::Won || moment == Moment::WardSaved)) {
            beat["on"].report("after the boss, the victory text is told");
        } else if (moment != Moment::Fight && beat.has("if")) {
            beat["if"].report("only a beat on \"fight\" waits for a condition");
        }
    }
    return step;
}

} // namespace

void addRelic(const Source& row, Content& content) {
    RelicDef relic{.rarity = row["rarity"].term<Rarity>(),
                   .handler = addHandler(content, HandlerKind::Relic, compileLabel(row), &row),
                   .classId = row.optionalRow("classId", "classes"),
                   .factionId = row.optionalRow("factionId", "factions"),
                   .onPickup = compileEffects(row["onPickup"], {Kind::Outside}),
                   .runStats = compileRunStats(row),
                   .label = compileLabel(row)};
    for (const Source& trigger : row["runTriggers"].items()) {
        relic.runTriggers.push_back(compileRunTrigger(trigger));
    }
    content.relics.push_back(std::move(relic));
}

void addClass(const Source& row, Content& content) {
    content.classes.push_back({.maxHp = row["maxHp"].number(),
                               .handler = addMechanic(content, HandlerKind::Class, row, "mechanic"),
                               .deck = row["startingDeck"].rowsOf("cards"),
                               .relics = row["startingRelics"].rowsOf("relics"),
                               .label = compileLabel(row)});
    if (row.has("meter")) {
        const Source meter = row["meter"];
        content.classes.back().meter = {meter["name"].text(),
                                        compileAmount(meter["value"], {Kind::Played, Target::Chosen}),
                                        meter["marks"].number()};
    }
    addAbility(row, "innateAbility", AbilityKind::Innate, content, content.classes.back().abilities);
    addAbility(row, "ultimateAbility", AbilityKind::Ultimate, content, content.classes.back().abilities);
}

void addFaction(const Source& row, Content& content) {
    const auto faction = static_cast<Index>(content.factions.size());
    content.factions.push_back(
        {.handler = addMechanic(content, HandlerKind::Faction, row, "passiveMechanic"),
         .cards = row["startingCards"].rowsOf("cards"),
         .campaign = row.has("campaignData") ? compileCampaign(row["campaignData"]) : Campaign(),
         .label = compileLabel(row)});
    addAbility(row, "ability", AbilityKind::Faction, content, content.factions.back().abilities);
    const std::vector<Index> allowed = row["allowedClasses"].rowsOf("classes");
    for (std::size_t heroClass = 0; heroClass < content.classes.size(); ++heroClass) {
        if (allowed.empty() || std::ranges::contains(allowed, heroClass)) {
            content.pairings.push_back({static_cast<Index>(heroClass), faction});
        }
    }
}

void addTutorial(const Source& row, Content& content) {
    std::optional<Index>& ofFaction = content.factions[row["factionId"].rowOf("factions")].tutorial;
    if (ofFaction) {
        row["factionId"].report(
            fmt::format("this faction already has the tutorial {}", content.tutorials[*ofFaction].label.id));
    }
    ofFaction = static_cast<Index>(content.tutorials.size());
    TutorialDef tutorial{compileStory(row["opening"]),
                         {},
                         compileStory(row["victory"]),
                         compileStory(row["defeat"]),
                         compileLabel(row)};
    const std::vector<Source> steps = row["steps"].items();
    for (const Source& step : steps) {
        tutorial.steps.push_back(compileStep(step, &step == &steps.back()));
    }
    content.tutorials.push_back(std::move(tutorial));
}

} // namespace es::spire
