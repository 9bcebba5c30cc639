#include "run_model.hpp"

namespace es::game {

RunModel::RunModel(Play& play)
    : play_(play), browser_(play), fight_(play), map_(play), room_(play, browser_) {
    connect(&play, &Play::advanced, this, &RunModel::update);
}

void RunModel::abandon() {
    play_.send(spire::Command::of(spire::Command::Kind::Abandon));
}

void RunModel::update(const std::vector<spire::Event>& events) {
    const spire::Run* run = play_.run();
    active_ = run != nullptr;
    if (run != nullptr) {
        won_ = run->outcome == spire::Outcome::Victory;
        heroName_ = qt(play_.session()->heroName());
        heroTitle_ = qt(run->faction().label.name + " " + run->heroClass().label.name);
        seed_ = QString::number(run->setup.seed);
        hp_ = run->hp;
        maxHp_ = run->maxHp;
        gold_ = run->gold;
        floor_ = run->floor;
        realm_ = run->realm;
        deckSize_ = run->deck.size();
        fightsWon_ = run->fightsWon;
        QList<BadgeView> badges;
        for (const spire::Index relic : run->relics) {
            badges.append(relicBadgeOf(*run->content, relic));
        }
        relics_.assign(badges);
        fight_.update(*run, events);
        map_.update(*run);
        room_.update(*run, events);
        browser_.update(*run);
    }
    Q_EMIT changed();
}

} // namespace es::game
