#include "analysis/figures.hpp"

#include <QObject>

#include <array>

namespace es::designer {
namespace {

constexpr auto kFigures = std::to_array<Figure>({
    {"classes", QT_TR_NOOP("Win rate by class"), Shape::Rates, "winRate", Order::Best},
    {"classes", QT_TR_NOOP("Mean floor by class"), Shape::Bars, "meanFloor"},
    {"factions", QT_TR_NOOP("Win rate by faction"), Shape::Rates, "winRate", Order::Best},
    {"factions", QT_TR_NOOP("Mean floor by faction"), Shape::Bars, "meanFloor"},
    {"pairs", QT_TR_NOOP("Win rate by class and faction"), Shape::Heat, "winRate"},
    {"pairs", QT_TR_NOOP("Pairs that win most"), Shape::Rates, "winRate", Order::Best},
    {"tiers", QT_TR_NOOP("Win rate by tier"), Shape::Curve, "winRate"},
    {"sizes", QT_TR_NOOP("Mean cycles by size"), Shape::Bars, "meanCycles"},
    {"sizes", QT_TR_NOOP("Win rate by size"), Shape::Rates, "winRate"},
    {"lengths", QT_TR_NOOP("Still going at each cycle"), Shape::Curve, "reachRate"},
    {"seats", QT_TR_NOOP("Win rate by seat"), Shape::Rates, "winRate"},
    {"difficulties", QT_TR_NOOP("Win rate by difficulty"), Shape::Rates, "winRate"},
    {"difficulties", QT_TR_NOOP("Mean cycles by difficulty"), Shape::Bars, "meanCycles"},
    {"versions", QT_TR_NOOP("Win rate by version"), Shape::Rates, "winRate"},
    {"versions", QT_TR_NOOP("Change from the version before"), Shape::Changes, "change"},
    {"days", QT_TR_NOOP("Runs by day"), Shape::DailyRuns, "runs"},
    {"days", QT_TR_NOOP("Win rate by day"), Shape::DailyRate, "winRate"},
    {"deaths", QT_TR_NOOP("Where runs end"), Shape::Bars, "deaths"},
    {"deaths", QT_TR_NOOP("Fights that are lost most often"), Shape::Rates, "deathRate", Order::Best},
    {"survival", QT_TR_NOOP("Still alive after each floor"), Shape::Curve, "survivalRate"},
    {"depths", QT_TR_NOOP("Reached each depth"), Shape::Curve, "reachRate"},
    {"depths", QT_TR_NOOP("Deaths by depth"), Shape::Bars, "deaths"},
    {"boons", QT_TR_NOOP("Boons that are ignored"), Shape::Rates, "pickRate", Order::Worst},
    {"boons", QT_TR_NOOP("Picked against passed"), Shape::Changes, "lift", Order::Best},
    {"cards", QT_TR_NOOP("Cards that are ignored"), Shape::Rates, "pickRate", Order::Worst},
    {"cards", QT_TR_NOOP("Picked against passed"), Shape::Changes, "lift", Order::Best},
    {"relics", QT_TR_NOOP("Win rate with a relic"), Shape::Rates, "winRate", Order::Best},
    {"relics", QT_TR_NOOP("Against runs that got as far"), Shape::Changes, "lift", Order::Best},
    {"events", QT_TR_NOOP("Choices that are ignored"), Shape::Rates, "pickRate", Order::Worst},
    {"events", QT_TR_NOOP("Chosen against passed"), Shape::Changes, "lift", Order::Best},
    {"paths", QT_TR_NOOP("Chosen at a fork"), Shape::Rates, "pickRate", Order::Best},
    {"paths", QT_TR_NOOP("Chosen against passed"), Shape::Changes, "lift", Order::Best},
    {"gold", QT_TR_NOOP("Gold gained in a run"), Shape::Bars, "meanGained"},
    {"gold", QT_TR_NOOP("Gold spent in a run"), Shape::Bars, "meanSpent"},
    {"tutorial", QT_TR_NOOP("Reached each step"), Shape::Rates, "reachRate"},
    {"errors", QT_TR_NOOP("Errors"), Shape::Bars, "times"},
});

} // namespace

std::span<const Figure> telemetryFigures() {
    return kFigures;
}

} // namespace es::designer
