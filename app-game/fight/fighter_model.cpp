#include "fight/fighter_model.hpp"

#include "art/light.hpp"

#include <utility>

namespace es::game {

using namespace spire;

void FighterModel::dress(const QString& name, const FigureView& figure) {
    name_ = name;
    figure_ = figure;
}

void FighterModel::update(const Fight& fight, Seat seat, const Intent& intent) {
    const Fighter& fighter = fight.fighters[seat];
    if (seat != kPlayer) {
        const Label& label = fight.labelOf(seat);
        dress(qt(label.name),
              isEnemy(seat)
                  ? creatureOf(services::enemyLook(fight.content->enemies[fighter.def]))
                  : emblemOf(services::lookOf(label, seat == kWard ? QColor(134, 219, 160) : art::kGold)));
    }
    standing_ = fight.lives(seat);
    hp_ = fighter.hp;
    maxHp_ = fighter.maxHp;
    block_ = fighter.block;
    int mostHp = 0;
    for (int enemy = 0; enemy < fight.enemyCount; ++enemy) {
        mostHp = std::max(mostHp, fight.fighters[enemySeat(enemy)].maxHp);
    }
    minor_ = isEnemy(seat) && (fight.content->enemies[fighter.def].minion || 5 * fighter.maxHp < 2 * mostHp);
    QList<BadgeView> views;
    for (const Handler& handler : fight.handlers()) {
        const HandlerDef& def = fight.content->handlers[handler.def];
        // A trait that only set the fight up has nothing left to tell; relics are in the top bar.
        const bool spent = def.hooks == bit(Hook::CombatStarted) && def.modifiers().empty();
        if (std::cmp_equal(handler.owner, seat) && def.kind < HandlerKind::Construct && !spent) {
            views.append(handlerBadgeOf(*fight.content, handler.def, handler.stacks, seat != kPlayer));
        }
    }
    badges_.assign(views);
    intents_.clear();
    damage_.clear();
    notes_.clear();
    if (isEnemy(seat) && fighter.alive()) {
        updateIntent(fight, seat, intent);
    } else if (seat != kPlayer && fighter.alive()) {
        const ConstructDef& def = fight.content->constructs[fighter.def];
        notes_ = notesOf({{def.label.name, constructText(*fight.content, fighter.def)}}) +
                 notesOf(effectNotes(*fight.content, def.effects));
    }
    if (block_ > 0) {
        notes_ += noteOf(tr("Block"), tr("Takes damage in place of HP, until its owner's next turn."));
    }
    Q_EMIT changed();
    Q_EMIT healthChanged();
}

void FighterModel::restore() {
    hp_ = maxHp_;
    block_ = 0;
    standing_ = true;
    Q_EMIT healthChanged();
}

void FighterModel::vacate() {
    hp_ = 0;
    standing_ = false;
    Q_EMIT healthChanged();
}

void FighterModel::take(const Cue& cue, bool onTime) {
    hp_ = std::clamp(hp_ + cue.hp, 0, maxHp_);
    block_ = std::max(block_ + cue.block, 0);
    if (cue.kind == "windUp") {
        intents_.clear();
        Q_EMIT changed();
    }
    if (onTime) {
        Q_EMIT this->cue(cue.kind, cue.text, -1.0 * cue.hp / maxHp_);
    }
    standing_ = standing_ && cue.kind != "shatter" && cue.kind != "flee";
    Q_EMIT healthChanged();
}

void FighterModel::updateIntent(const Fight& fight, Seat seat, const Intent& intent) {
    for (const auto& [shown, kind] : {std::pair{intent.frozen, "frozen"},
                                      {intent.hits > 0, "attack"},
                                      {intent.atWard, "ward"},
                                      {intent.defends, "defend"},
                                      {intent.summons, "summon"},
                                      {intent.flees, "flee"},
                                      {intent.strengthens, "strengthen"},
                                      {intent.hinders, "hinder"}}) {
        if (shown) {
            intents_.append(kind);
        }
    }
    if (intents_.isEmpty()) {
        intents_.append("wait");
    }
    if (intent.hits > 0) {
        const bool even = intent.hits > 1 && intent.damage * intent.hits == intent.totalDamage;
        damage_ =
            even ? QString("%1×%2").arg(intent.damage).arg(intent.hits) : QString::number(intent.totalDamage);
    }
    const MoveDef& move = fight.intentOf(seat);
    const QString title = (intent.frozen ? tr("Kept from: %1") : tr("Intends: %1")).arg(qt(move.label.name));
    notes_ = noteOf(title, qt(moveText(*fight.content, fight.content->enemies[fight.fighters[seat].def], move,
                                       &fight, seat))) +
             notesOf(effectNotes(*fight.content, move.effects, true));
    if (fight.content->enemies[fight.fighters[seat].def].minion) {
        notes_ += noteOf(tr("Minion"), tr("It withdraws once only minions are left."));
    }
}

} // namespace es::game
