#include "fight/means_model.hpp"

#include "spire/combat/action.hpp"
#include "words.hpp"

namespace es::game {
namespace {

using namespace spire;

AbilityView abilityViewOf(const Fight& fight, const Ability& ability) {
    const Content& content = *fight.content;
    const AbilityDef& def = content.abilities[ability.def];
    AbilityView view{.name = qt(def.label.name),
                     .icon = qt(def.label.icon),
                     .notes = noteOf(QString("%1 (%2)").arg(qt(def.label.name), Words::of(def.kind)),
                                     qt(abilityText(content, ability.def))) +
                              notesOf(playableNotes(content, def)),
                     .kind = ordinal(def.kind),
                     .open = fight.obstacle(ability) == Refusal::None};
    const bool counts = def.charge > 0 || def.spends.stacks > 0;
    const int needed = def.charge > 0 ? def.charge : def.spends.stacks;
    const int held = def.charge > 0 ? fight.kit.charge : fight.stacksOf(kPlayer, def.spends.status);
    if (ability.wait > 0 && def.charge == 0) {
        view.caption =
            ability.wait == 1 ? MeansModel::tr("Next turn") : MeansModel::tr("%1 turns").arg(ability.wait);
    } else if (counts && held < needed) {
        view.caption = QString("%1/%2").arg(held).arg(needed);
        view.fill = static_cast<double>(held) / needed;
    } else {
        view.caption = def.cost > 0 ? MeansModel::tr("%1 Energy").arg(def.cost)
                                    : (view.open ? MeansModel::tr("Ready") : QString());
        view.fill = 1;
    }
    return view;
}

} // namespace

void MeansModel::update(const Run& run) {
    const Fight& fight = run.fight;
    energy_ = fight.energy;
    drawCount_ = fight.piles.size(Pile::Draw);
    discardCount_ = fight.piles.size(Pile::Discard);
    exhaustCount_ = fight.piles.size(Pile::Exhaust);
    playableCount_ = fight.playableCards().count();
    QList<AbilityView> abilities;
    for (const Ability& ability : fight.abilities) {
        abilities.append(abilityViewOf(fight, ability));
    }
    abilities_.assign(abilities);
    QList<BadgeView> next;
    for (int i = 0; i < std::min(fight.player().traits[Stat::Foresight], drawCount_); ++i) {
        const Card card = fight.piles.at(Pile::Draw, i);
        next.append(badgeOf(cardViewOf(*run.content, card), fight.defOf(card).label));
    }
    foreseen_.assign(next);
    showMeter(run);
    Q_EMIT changed();
}

void MeansModel::showMeter(const Run& run) {
    const ClassDef& heroClass = run.heroClass();
    meterMarks_ = heroClass.meter ? heroClass.meter->marks : 0;
    if (!heroClass.meter) {
        return;
    }
    meterValue_ = 0;
    for (const Seat seat : Seats{run.fight.livingEnemies}) {
        meterValue_ =
            std::max(meterValue_, evaluate(heroClass.meter->value, run.fight, {.chosen = seat}, seat));
    }
    meterName_ = qt(heroClass.meter->name);
    meterNotes_ = handlerBadgeOf(*run.content, heroClass.handler, 1, false).notes;
    if (const Quantity* counted = heroClass.meter->value.of;
        counted != nullptr && counted->needs == Needs::Target) {
        meterNotes_.prepend(noteOf(meterName_, tr("This shows the most that any one enemy has.")));
    }
    meterColour_ = services::lookOf(heroClass.label).colour;
}

} // namespace es::game
