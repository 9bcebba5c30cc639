#include "descent/descent_hud.hpp"

#include "abyss/rules/figures.hpp"

namespace es::game {

DescentHud::DescentHud(DescentPlay& play) : play_(play) {
    connect(&play, &DescentPlay::activeChanged, this, &DescentHud::showAll);
    connect(&play, &DescentPlay::pausedChanged, this, &DescentHud::showAll);
    connect(&play, &DescentPlay::advanced, this, &DescentHud::follow);
    connect(&play, &DescentPlay::happened, this, &DescentHud::hear);
}

void DescentHud::showAll() {
    if (play_.active()) {
        delver_ = delverOf(play_.descent().heroClass());
        Q_EMIT delverChanged();
        stale_ = true;
        follow();
    }
}

void DescentHud::follow() {
    using abyss::Timer;
    const abyss::Descent& descent = play_.descent();
    const abyss::Params& params = descent.content->params;
    const auto left = [](int ticks, int whole) {
        return std::min(static_cast<double>(ticks) / std::max(whole, 1), 1.0);
    };
    const std::tuple waits{left(descent.hero.timers[Timer::Dodge], dodgeCooldownOf(descent)),
                           left(descent.hero.timers[Timer::Ability], abilityCooldownOf(descent)),
                           left(descent.hero.timers[Timer::Streak], params.streakTicks),
                           left(descent.lockout, params.lockoutTicks)};
    if (auto shown = std::tie(dodgeWait_, abilityWait_, streakWait_, lockout_); shown != waits) {
        shown = waits;
        Q_EMIT waitsChanged();
    }
    if (const VitalsView vitals = vitalsOf(descent); std::exchange(vitals_, vitals) != vitals) {
        Q_EMIT vitalsChanged();
    }
    if (const BossView boss = bossOf(descent); std::exchange(boss_, boss) != boss) {
        Q_EMIT bossChanged();
    }
    if (std::exchange(stale_, false) || offers_.rowCount() != descent.offers.size()) {
        offers_.assign(offersOf(descent));
        gifts_.assign(giftsOf(descent));
        summary_ = summaryOf(descent);
        Q_EMIT summaryChanged();
    }
}

void DescentHud::hear(const abyss::Events& events) {
    using Kind = abyss::Event::Kind;
    const abyss::Descent& descent = play_.descent();
    const abyss::Content& content = *descent.content;
    for (const abyss::Event& event : events) {
        stale_ = stale_ || event.kind == Kind::BoonTaken || event.kind == Kind::RelicFound ||
                 event.kind == Kind::Ended;
        if (event.kind == Kind::Entered) {
            const abyss::Label& biome = descent.biome().label;
            if (descent.boss() != nullptr) {
                Q_EMIT announced({}, qt(descent.kindOf(*descent.boss()).label.lore));
            } else if (content.lapDepth(descent.depth) == descent.biome().fromDepth) {
                Q_EMIT announced(qt(biome.name), qt(biome.lore));
            } else {
                Q_EMIT announced(tr("Depth %1").arg(descent.depth), qt(biome.name));
            }
        } else if (event.kind == Kind::RelicFound) {
            const GiftView relic =
                giftOf(content.relics[event.index].label, content.relics[event.index].perks);
            Q_EMIT announced(relic.name, relic.text.simplified());
        } else if (event.kind == Kind::Crumbled && event.amount == 0) {
            Q_EMIT announced(tr("A secret vault"), {});
        } else if (event.kind == Kind::Killed && content.kinds[event.index].boss()) {
            Q_EMIT announced(tr("%1 is broken").arg(qt(content.kinds[event.index].label.name)),
                             descent.depth == content.lastDepth
                                 ? tr("You have won. The stair goes on, if you will.")
                                 : tr("The stair is open."));
        }
    }
}

} // namespace es::game
