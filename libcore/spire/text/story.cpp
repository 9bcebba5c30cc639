#include "spire/text/story.hpp"

#include "base/text.hpp"
#include "spire/text/rules_text.hpp"

#include <fmt/core.h>

namespace es::spire {
namespace {

std::string abilityName(const Run& run, AbilityKind kind) {
    for (const Index ability : run.heroClass().abilities) {
        if (run.content->abilities[ability].kind == kind) {
            return run.content->abilities[ability].label.name;
        }
    }
    return std::string(termOf(kind).text);
}

/// The room's encounter or, outside a Protection Rift, the tutorial's.
const Protection* protectionOf(const Run& run) {
    const std::vector<EncounterDef>& encounters = run.content->encounters;
    if (run.encounter && encounters[*run.encounter].protection) {
        return &*encounters[*run.encounter].protection;
    }
    for (std::size_t i = 0; run.setup.tutorial && i < run.tutorial()->steps.size(); ++i) {
        if (const auto encounter = run.tutorial()->steps[i].encounter;
            encounter && encounters[*encounter].protection) {
            return &*encounters[*encounter].protection;
        }
    }
    return nullptr;
}

std::string blankText(const Run& run, std::string_view heroName, Blank blank) {
    const Content& content = *run.content;
    const Protection* protection = protectionOf(run);
    switch (blank) {
    case Blank::HeroName: return std::string(heroName);
    case Blank::ClassName: return run.heroClass().label.name;
    case Blank::FactionName: return run.faction().label.name;
    case Blank::MechanicName: return content.handlers[run.heroClass().handler].label.name;
    case Blank::MechanicText: return handlerText(content, run.heroClass().handler, 1, false);
    case Blank::InnateAbility: return abilityName(run, AbilityKind::Innate);
    case Blank::UltimateAbility: return abilityName(run, AbilityKind::Ultimate);
    case Blank::BossName: return content.encounters[run.boss].label.name;
    case Blank::EnemyName:
        return content.enemies[content.encounters[run.encounter.value_or(run.boss)].enemies.front()]
            .label.name;
    case Blank::WardName:
        return protection != nullptr ? content.constructs[protection->ward].label.name : "the ward";
    default: return std::to_string(protection != nullptr ? protection->turns : 0);
    }
}

std::string told(const Run& run, std::string_view heroName, std::string_view text) {
    return fillBlanks(text, [&](std::string_view name) {
        return blankText(run, heroName, parseTerm<Blank>(name).value());
    });
}

std::string resultText(const Run& run, std::string_view heroName) {
    if (run.outcome == Outcome::Abandoned) {
        return "You let go of the thread, and wake where you began.";
    }
    if (run.setup.tutorial) {
        return told(run, heroName,
                    run.outcome == Outcome::Victory ? run.tutorial()->victory : run.tutorial()->defeat);
    }
    if (const std::string& ending = run.faction().campaign.ending; run.outcome == Outcome::Victory) {
        return ending.empty() ? "The last rift closes behind you. For once, the echo holds."
                              : told(run, heroName, ending);
    }
    const Label* scene = run.scene();
    return fmt::format("{} ends this echo on floor {}. You wake where you began, and remember.",
                       scene != nullptr ? scene->name : "The rift", run.floor);
}

std::string openingText(const Run& run, std::string_view heroName) {
    const std::vector<std::string>& beats = run.faction().campaign.beats;
    if (run.setup.tutorial) {
        return told(run, heroName, run.tutorial()->opening);
    }
    return run.realm < std::ssize(beats) ? told(run, heroName, beats[run.realm]) : run.realmLabel().lore;
}

std::string rewardText(const Run& run) {
    const std::string ward =
        run.wardFate == WardFate::None
            ? ""
            : blankText(run, "", Blank::WardName) +
                  (run.wardFate == WardFate::Saved ? " still stands. " : " has fallen. ");
    return ward + (run.offers.empty() ? "Nothing else is left." : "Take one card, or none.");
}

} // namespace

std::string roomTitle(const Run& run) {
    switch (run.room) {
    case Room::Result: return std::string(termOf(run.outcome).text);
    case Room::Map:
    case Room::Story: return run.realmLabel().name;
    case Room::Fight: return (run.inTransit ? "Ambush: " : "") + run.scene()->name;
    case Room::Event: return run.scene()->name;
    default:
        return run.room == Room::Treasure && run.atBoss() ? "What the boss kept"
                                                          : std::string(termOf(run.room).text);
    }
}

std::string roomText(const Run& run, std::string_view heroName) {
    switch (run.room) {
    case Room::Map: return run.realmLabel().lore;
    case Room::Story: return openingText(run, heroName);
    case Room::Reward: return rewardText(run);
    case Room::Shop: return "It sells what other echoes dropped, and never asks what became of them.";
    case Room::Rest:
        return "Nothing here has broken yet. There is time to mend yourself or to work on a card.";
    case Room::Treasure:
        return run.offers.empty() ? "Only coin is left inside." : "The seal gives way. Take one relic.";
    case Room::Anchor:
        return "The old pillar still remembers how this realm was laid out. The fog lifts from the map.";
    case Room::Result: return resultText(run, heroName);
    case Room::Event:
        if (run.eventChoice >= 0) {
            return run.content->events[run.event.value()]
                .choices[run.eventChoice]
                .outcomes[run.eventOutcome]
                .text;
        }
        [[fallthrough]];
    default: return run.scene()->lore;
    }
}

std::vector<Beat> beatsOnShow(const Run& run, std::string_view heroName) {
    std::vector<Beat> beats;
    for (std::uint32_t shown = run.beatsShown; shown != 0; shown &= shown - 1) {
        const Beat& beat = run.tutorial()->steps[run.node].beats[std::countr_zero(shown)];
        beats.push_back({.moment = beat.moment,
                         .text = told(run, heroName, beat.text),
                         .hint = told(run, heroName, beat.hint)});
    }
    return beats;
}

} // namespace es::spire
