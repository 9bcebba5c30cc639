#include "descent/descent_views.hpp"

#include "abyss/rules/figures.hpp"
#include "abyss/text.hpp"
#include "services/abyss/descent_looks.hpp"

#include <QObject>

namespace es::game {
namespace {

using abyss::Descent;
using abyss::kSetSizes;

std::pair<QString, bool> indicatorOf(const Descent& descent) {
    const abyss::ClassDef& def = descent.heroClass();
    const abyss::Hero& hero = descent.hero;
    const auto aimedAt = [&](float from, float to, const auto& also) {
        return std::ranges::any_of(descent.enemies, [&](const abyss::Enemy& enemy) {
            return within(enemy.at, hero.at, to + enemy.radius) &&
                   !within(enemy.at, hero.at, from + enemy.radius) && also(enemy) &&
                   descent.floor.sees(hero.at, enemy.at);
        });
    };
    if (def.cadence.window > 0) {
        return {QObject::tr("CADENCE READY"), cadenceReady(hero)};
    }
    if (def.parry.window > 0) {
        return {QObject::tr("PARRY ACTIVE"), hero.timers[abyss::Timer::Parry] > 0};
    }
    if (def.ranged()) {
        return {QObject::tr("FOCUS ZONE"),
                aimedAt(def.bolt.focusFrom, reachOf(descent), [&](const abyss::Enemy& enemy) {
                    return dot(unit(enemy.at - hero.at), hero.facing) > 0.95F;
                })};
    }
    return {def.backstab.angle > 0 ? QObject::tr("BACK EXPOSED") : QString(),
            aimedAt(0, reachOf(descent), [&](const abyss::Enemy& enemy) {
                return dot(unit(enemy.at - hero.at), enemy.facing) > std::cos(def.backstab.angle);
            })};
}

GiftView boonAt(const Descent& descent, int place, int tier) {
    const abyss::Boon& boon = descent.content->boons[place];
    const art::Look look = services::boonLook(*descent.content, boon);
    GiftView view = giftOf(boon.label, boon.tiers[tier - 1]);
    view.colour = look.colour;
    view.emblem = {art::emblem(look)};
    view.tier = tier;
    return view;
}

QString setText(const abyss::Archetype& archetype, int count) {
    return QString("%1 %2/%3")
        .arg(qt(archetype.label.name))
        .arg(std::min(count, kSetSizes.back()))
        .arg(kSetSizes.back());
}

} // namespace

DelverView delverOf(const abyss::ClassDef& def) {
    FigureView figure = figureOf(services::heroLook(def));
    return {qt(def.label.name),
            qt(def.label.lore),
            qt(def.label.icon),
            std::move(figure),
            QObject::tr("%1 HP · %2 ATK · %3 DEF · %4 speed")
                .arg(def.hp)
                .arg(def.attack)
                .arg(def.defence)
                .arg(def.speed),
            qt(def.ability.label.icon)};
}

VitalsView vitalsOf(const Descent& descent) {
    constexpr float kReading = 60;
    const abyss::Hero& hero = descent.hero;
    const auto [indicator, indicating] = indicatorOf(descent);
    VitalsView view{hero.hp,
                    maxHpOf(hero),
                    hero.level,
                    static_cast<double>(hero.xp) / abyss::xpToLeave(hero.level),
                    abyss::rounded(attackOf(descent)),
                    defenceOf(descent),
                    hero.critCharges,
                    indicator,
                    indicating,
                    descent.depth,
                    qt(descent.biome().label.name),
                    descent.streak,
                    qt(abyss::streakName(descent.streak))};
    const std::vector<std::string>& texts = descent.biome().tablets;
    for (const abyss::Prop& prop : descent.props) {
        if (prop.kind == abyss::PropKind::Tablet && within(prop.at, hero.at, kReading) &&
            static_cast<std::size_t>(prop.index) < texts.size()) {
            view.tablet = qt(texts[prop.index]);
        }
    }
    return view;
}

BossView bossOf(const Descent& descent) {
    const abyss::Enemy* boss = descent.boss();
    return boss == nullptr
               ? BossView()
               : BossView{qt(descent.kindOf(*boss).label.name), qt(descent.phaseOf(*boss).title),
                          static_cast<double>(boss->hp) / boss->maxHp, boss->phase, !boss->vulnerable()};
}

SummaryView summaryOf(const Descent& descent) {
    const abyss::Record& record = descent.record;
    return {qt(nameOf(descent.outcome)),
            descent.killedBy == abyss::kNone ? "" : qt(descent.content->kinds[descent.killedBy].label.name),
            clockText(record.ticks / abyss::kTickRate),
            QString::number(descent.setup.seed),
            record.kills,
            record.bossesSlain,
            record.bestStreak,
            static_cast<double>(record.damageDealt)};
}

QString clockText(int seconds) {
    return qt(fmt::format("{}:{:02}", seconds / 60, seconds % 60));
}

GiftView giftOf(const abyss::Label& label, const abyss::Perks& perks) {
    const art::Look look = services::lookOf(label);
    return {qt(label.name), qt(perksText(perks)), qt(label.lore),
            look.icon,      look.colour,          {art::emblem(look)}};
}

QList<GiftView> offersOf(const Descent& descent) {
    const abyss::Content& content = *descent.content;
    const auto counts = setCountsOf(descent);
    QList<GiftView> views;
    for (const int boon : descent.offers) {
        GiftView& view = views.emplace_back(boonAt(descent, boon, descent.hero.tiers[boon] + 1));
        const int set = content.boons[boon].archetype;
        if (set == abyss::kNone) {
            continue;
        }
        auto after = counts;
        after[set] += view.tier == 1 ? 1 : 0;
        view.set = setText(content.archetypes[set], after[set]);
        QStringList more;
        for (std::size_t step = 0; step < kSetSizes.size(); ++step) {
            if (view.tier == 1 && after[set] == kSetSizes[step]) {
                more.append(
                    QObject::tr("Set bonus: %1")
                        .arg(qt(perksText(content.archetypes[set].bonuses[step])).replace('\n', ' ')));
            }
        }
        for (const abyss::Fusion& fusion : content.fusions) {
            if (holds(fusion, after) && !holds(fusion, counts)) {
                more.append(QObject::tr("Fusion: %1.").arg(qt(fusion.label.name)));
            }
        }
        view.bonus = more.join(' ');
    }
    return views;
}

QList<GiftView> giftsOf(const Descent& descent) {
    const abyss::Content& content = *descent.content;
    const auto counts = setCountsOf(descent);
    QList<GiftView> views;
    for (std::size_t set = 0; set < content.archetypes.size(); ++set) {
        abyss::Perks perks;
        for (std::size_t step = 0; step < kSetSizes.size() && counts[set] >= kSetSizes[step]; ++step) {
            perks.append_range(content.archetypes[set].bonuses[step]);
        }
        if (!perks.empty()) {
            views.emplace_back(giftOf(content.archetypes[set].label, perks)).set =
                setText(content.archetypes[set], counts[set]);
        }
    }
    for (const abyss::Fusion& fusion : content.fusions) {
        if (holds(fusion, counts)) {
            views.emplace_back(giftOf(fusion.label, fusion.perks)).set = qt(fusion.label.name);
        }
    }
    for (int boon = 0; boon < std::ssize(content.boons); ++boon) {
        if (const int tier = descent.hero.tiers[boon]; tier > 0) {
            views.append(boonAt(descent, boon, tier));
        }
    }
    for (const int relic : descent.hero.relics) {
        views.append(giftOf(content.relics[relic].label, content.relics[relic].perks));
    }
    return views;
}

} // namespace es::game
