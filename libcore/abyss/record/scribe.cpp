#include "abyss/record/scribe.hpp"

#include "abyss/compile/compile.hpp"

namespace es::abyss {

using telemetry::Type;

void Scribe::begin(const Descent& descent, const std::string& source, const std::string& snapshot) {
    add(Type::RunStarted, {{"mode", kMode},
                           {"source", source},
                           {"classId", descent.heroClass().label.id},
                           {"difficulty", 0},
                           {"seed", std::to_string(descent.setup.seed)},
                           {"snapshot", snapshot}});
}

void Scribe::note(const Descent& descent, const Events& events) {
    const Content& content = *descent.content;
    std::vector<std::string> offered;
    for (const Event& event : events) {
        const auto addAt = [&](Type type, Json data) {
            data["floor"] = event.depth;
            add(type, std::move(data));
        };
        switch (event.kind) {
        case Event::Kind::Entered:
            addAt(Type::PhaseStarted, {{"biomeId", descent.biome().label.id},
                                       {"lair", descent.inLair},
                                       {"level", descent.hero.level}});
            break;
        case Event::Kind::Fought:
            addAt(Type::CombatEnded,
                  {{"encounterId", content.kinds[event.index].label.id}, {"hpLost", event.amount}});
            break;
        case Event::Kind::Passed: offered.push_back(content.boons[event.index].label.id); break;
        case Event::Kind::BoonTaken:
            offered.push_back(content.boons[event.index].label.id);
            addAt(Type::DeckChanged, {{"reason", "level"},
                                      {"offered", offered},
                                      {"added", Json::array({offered.back()})},
                                      {"tier", event.amount}});
            offered.clear();
            break;
        case Event::Kind::RelicFound:
            addAt(Type::RelicAcquired, {{"relicId", content.relics[event.index].label.id}});
            break;
        case Event::Kind::Ended:
            addAt(Type::RunEnded,
                  {{"outcome", nameOf(descent.outcome)},
                   {descent.conquered ? "fellTo" : "killedBy",
                    descent.killedBy == kNone ? Json() : Json(content.kinds[descent.killedBy].label.id)},
                   {"level", descent.hero.level},
                   {"kills", descent.record.kills},
                   {"seconds", descent.record.ticks / kTickRate}});
            break;
        default: break;
        }
    }
}

} // namespace es::abyss
