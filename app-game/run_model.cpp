#include "run_model.hpp"

#include "base/text.hpp"
#include "services/heroes.hpp"
#include "spire/run/score.hpp"
#include "spire/text/story.hpp"

namespace es::game {

using namespace spire;
using Kind = Command::Kind;

RunModel::RunModel(Play& play)
    : play_(play), browser_(play), fight_(play), map_(play), room_(play, browser_) {
    connect(&play, &Play::advanced, this, &RunModel::update);
}

void RunModel::useTonic(int place) {
    if (play_.run()->room == Room::Fight) {
        fight_.use(Kind::UseTonic, place);
    } else {
        play_.send(Command::of(Kind::UseTonic, place));
    }
}

void RunModel::dropTonic(int place) {
    play_.send(Command::of(Kind::DropTonic, place));
}

void RunModel::abandon() {
    play_.send(Command::of(Kind::Abandon));
}

void RunModel::update(const std::vector<Event>& events) {
    const Run* run = play_.run();
    active_ = run != nullptr;
    if (run != nullptr) {
        showHero(*run);
        showHoldings(*run);
        showBeats(*run);
        fight_.update(*run, events);
        map_.update(*run);
        room_.update(*run, events);
        browser_.update(*run);
    }
    Q_EMIT changed();
}

void RunModel::showHero(const Run& run) {
    const Content& content = *run.content;
    const store::Hero& hero = play_.session()->hero();
    won_ = run.outcome == Outcome::Victory;
    heroName_ = qt(hero.name);
    heroColour_ = QColor(qt(hero.colour));
    heroTitle_ = qt(services::heroTitle(content, hero)) +
                 (run.setup.difficulty > 0 ? tr(" · Tier %1").arg(run.setup.difficulty) : "");
    heroTitle_ += play_.session()->daily() ? tr(" · Daily run") : "";
    std::vector<Note> notes;
    for (const Index handler : {run.heroClass().handler, run.faction().handler}) {
        notes.push_back({content.handlers[handler].label.name, handlerText(content, handler, 1, false)});
    }
    if (run.fullCharge() > 0) {
        const Index ultimate = run.heroClass().abilities.back();
        notes.push_back({fmt::format("{}: {}/{} Charge", content.abilities[ultimate].label.name,
                                     run.currentKit().charge, run.fullCharge()),
                         abilityText(content, ultimate)});
    }
    if (run.setup.difficulty > 0) {
        notes.push_back(
            {fmt::format("Tier {}", run.setup.difficulty), difficultyText(content, run.difficulties())});
    }
    heroNotes_ = notesOf(notes);
    seed_ = QString::number(run.setup.seed);
    hp_ = run.hp;
    maxHp_ = run.maxHp;
    gold_ = run.room == Room::Fight ? std::clamp(run.gold + run.fight.gold, 0, kMaxGold) : run.gold;
    floor_ = run.floor;
    realm_ = run.realm;
    deckSize_ = run.deck.size();

    score_ = spire::score(run);
    QList<OptionView> lines;
    for (const ScoreLine& line : spire::scoreLines(run)) {
        lines.append({.label = qt(line.text), .price = line.points});
    }
    scoreLines_.assign(lines);
}

void RunModel::showHoldings(const Run& run) {
    const Content& content = *run.content;
    QList<BadgeView> relics;
    for (const Index relic : run.relics) {
        relics.append(badgeOf(relicCardOf(content, relic)));
    }
    relics_.assign(relics);
    QList<CardView> tonics;
    for (const Index tonic : run.currentKit().tonics) {
        tonics.append(tonicCardOf(content, tonic));
        tonics.back().open = run.room == Room::Fight || content.tonics[tonic].anywhere;
    }
    tonics_.assign(tonics);
    tonicSlots_ = run.tonicSlots();
    QList<BadgeView> quests;
    for (const Quest& quest : run.quests) {
        const Label& label = content.quests[quest.def].label;
        quests.append({.name = qt(label.name),
                       .icon = qt(label.icon),
                       .count = QString("%1/%2").arg(quest.progress).arg(quest.goal),
                       .notes = notesOf({{"Quest: " + label.name,
                                          questText(content, quest.def, quest.goal, quest.lastFloor)}})});
    }
    quests_.assign(quests);
}

void RunModel::showBeats(const Run& run) {
    std::vector<std::string> texts;
    std::vector<std::string> hints;
    for (const Beat& beat : beatsOnShow(run, play_.session()->hero().name)) {
        texts.push_back(beat.text);
        hints.push_back(beat.hint);
    }
    tutorial_ = run.setup.tutorial;
    beatText_ = qt(join(texts, " "));
    beatHint_ = qt(join(hints, " "));
}

} // namespace es::game
