#include "run/run_model.hpp"

#include "base/text.hpp"
#include "services/heroes.hpp"
#include "spire/run/score.hpp"
#include "spire/text/story.hpp"

namespace es::game {

using namespace spire;
using Kind = Command::Kind;

RunModel::RunModel(Play& play, const Preferences& preferences, Speaker& speaker)
    : play_(play), browser_(play), fight_(play, preferences, speaker), map_(play), room_(play, browser_),
      adviser_(play, room_), replay_(play, fight_, preferences), log_(play) {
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
        // A command within a fight leaves the hero's looks, the relics and the map as they are.
        const bool withinFight = run->room == Room::Fight && !events.empty() &&
                                 !std::ranges::contains(events, Event::Kind::FightStarted, &Event::kind);
        if (!withinFight) {
            showLasting(*run);
            map_.update(*run);
        }
        showHero(*run);
        showHoldings(*run);
        showBeats(*run);
        fight_.update(*run, events);
        room_.update(*run, events);
        browser_.update(*run);
    }
    adviser_.update();
    Q_EMIT changed();
}

void RunModel::showLasting(const Run& run) {
    const Content& content = *run.content;
    const store::Hero& hero = play_.hero();
    won_ = run.outcome == Outcome::Victory;
    heroName_ = qt(hero.name);
    figure_ = figureOf(services::heroLook(content, hero));
    scenery_ = sceneryOf(services::realmLook(content, run.realm));
    portrait_ = qt(hero.portrait);
    code_ = play_.session() != nullptr ? qt(play_.session()->shareCode()) : QString();
    heroTitle_ = qt(services::heroTitle(content, hero)) +
                 (run.setup.difficulty > 0 ? tr(" · Tier %1").arg(run.setup.difficulty) : "");
    heroTitle_ += play_.session() != nullptr && play_.session()->daily() ? tr(" · Daily run") : "";
    playtest_ = play_.session() != nullptr && play_.session()->playtest();
    heroTitle_ += playtest_ ? tr(" · Playtest") : "";
    seed_ = QString::number(run.setup.seed);
    QList<BadgeView> relics;
    for (const Index relic : run.relics) {
        relics.append(badgeOf(relicCardOf(content, relic), content.relics[relic].label));
    }
    relics_.assign(relics);
}

void RunModel::showHero(const Run& run) {
    const Content& content = *run.content;
    heroNotes_.clear();
    for (const Index handler : {run.heroClass().handler, run.faction().handler}) {
        heroNotes_ +=
            noteOf(qt(content.handlers[handler].label.name), qt(handlerText(content, handler, 1, false)));
    }
    if (run.fullCharge() > 0) {
        const Index ultimate = run.heroClass().abilities.back();
        heroNotes_ +=
            noteOf(tr("%1: %2/%3 Charge")
                       .arg(qt(content.abilities[ultimate].label.name),
                            QString::number(run.currentKit().charge), QString::number(run.fullCharge())),
                   qt(abilityText(content, ultimate)));
    }
    if (run.setup.difficulty > 0) {
        heroNotes_ +=
            noteOf(tr("Tier %1").arg(run.setup.difficulty), qt(difficultyText(content, run.difficulties())));
    }
    hp_ = run.hp;
    maxHp_ = run.maxHp;
    gold_ = run.room == Room::Fight ? std::clamp(run.gold + run.fight.gold, 0, kMaxGold) : run.gold;
    floor_ = run.floor;
    realm_ = run.realm;
    deckSize_ = run.deck.size();

    score_ = spire::score(run);
    QList<OptionView> lines;
    for (const ScoreLine& line : spire::scoreLines(run)) {
        lines.append({.label = qt(line.text), .count = line.points});
    }
    scoreLines_.assign(lines);
}

void RunModel::showHoldings(const Run& run) {
    const Content& content = *run.content;
    QList<CardView> tonics;
    for (const Index tonic : run.currentKit().tonics) {
        tonics.append(tonicCardOf(content, tonic, run.room == Room::Fight || content.tonics[tonic].anywhere));
    }
    tonics_.assign(tonics);
    tonicSlots_ = run.tonicSlots();
    QList<BadgeView> quests;
    for (const Quest& quest : run.quests) {
        const Label& label = content.quests[quest.def].label;
        const QString text = qt(questText(content, quest.def, quest.goal, quest.lastFloor));
        quests.append({.name = qt(label.name),
                       .text = text,
                       .icon = qt(label.icon),
                       .count = QString("%1/%2").arg(quest.progress).arg(quest.goal),
                       .notes = notesOf(effectNotes(content, content.quests[quest.def].reward)),
                       .fill = 1.0 * quest.progress / quest.goal});
    }
    quests_.assign(quests);
}

void RunModel::showBeats(const Run& run) {
    std::vector<std::string> texts;
    std::vector<std::string> hints;
    for (const Beat& beat : beatsOnShow(run, play_.hero().name)) {
        texts.push_back(beat.text);
        hints.push_back(beat.hint);
    }
    tutorial_ = run.setup.tutorial;
    beatText_ = qt(join(texts, " "));
    beatHint_ = qt(join(hints, " "));
}

} // namespace es::game
