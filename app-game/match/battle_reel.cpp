#include "match/battle_reel.hpp"

#include "art/space.hpp"
#include "base/text.hpp"
#include "services/galaxy/match_looks.hpp"

namespace es::game {

BattleReel::BattleReel(MatchPlay& play) : play_(play) {
    connect(&play, &MatchPlay::turned, this, &BattleReel::load);
}

void BattleReel::load() {
    const galaxy::Match& plan = play_.plan();
    const auto own = [&](const galaxy::Battle& battle) {
        return battle.attacker == play_.seat() || battle.defender == play_.seat();
    };
    const auto forHome = [&](const galaxy::Battle& battle) {
        return battle.defender != galaxy::kNone && plan.players[battle.defender].home == battle.planet;
    };
    battles_ = plan.battles;
    std::ranges::stable_sort(battles_, {}, [&](const galaxy::Battle& battle) {
        return std::pair(!own(battle), !forHome(battle));
    });
    const bool lesson = plan.way == galaxy::Way::Guided && plan.cycle == 2;
    momentous_ = !battles_.empty() && own(battles_.front()) && (forHome(battles_.front()) || lesson);
    turnTo(0);
}

void BattleReel::turnTo(int place) {
    place_ = std::max(std::min(place, count() - 1), 0);
    if (count() > 0 && play_.begun()) {
        const galaxy::Match& plan = play_.plan();
        const galaxy::Battle& battle = battles_[place_];
        const QString planet = qt(plan.defOf(battle.planet).label.name);
        const SideView attacker = sideOf(plan, battle.attacker);
        const SideView defender = sideOf(plan, battle.defender);
        battle_ = {
            tr("The battle of %1").arg(planet),
            {services::globeOf(plan.defOf(battle.planet))},
            attacker,
            defender,
            {art::warship(attacker.colour)},
            {art::warship(defender.colour)},
            battle.course[0].attackers,
            battle.course[0].defenders,
            tr("The attacker wins %1% of duels.").arg(battle.chance / 100.0, 0, 'g', 3) +
                (battle.garrison > 0 ? tr(" The defence includes a garrison of %1.").arg(battle.garrison)
                                     : ""),
            battle.captured() ? tr("%1 took %2, with %3 left.")
                                    .arg(attacker.name, planet, qt(counted(battle.end().attackers, "ship")))
                              : tr("%1 held.").arg(planet),
            battle.captured()};
    }
    Q_EMIT changed();
}

int BattleReel::shipsLeft(bool attackers, double share) const {
    if (battles_.empty()) {
        return 0;
    }
    const auto& course = battles_[place_].course;
    const galaxy::Battle::Moment& moment =
        course[static_cast<int>(std::clamp(share, 0.0, 1.0) * (course.size() - 1))];
    return attackers ? moment.attackers : moment.defenders;
}

} // namespace es::game
