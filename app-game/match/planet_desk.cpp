#include "match/planet_desk.hpp"

#include "galaxy/rules/figures.hpp"
#include "galaxy/text.hpp"
#include "services/galaxy/match_looks.hpp"

namespace es::game {

PlanetDesk::PlanetDesk(MatchPlay& play, StarChart& chart) : play_(play), chart_(chart) {
    connect(&chart, &StarChart::changed, this, &PlanetDesk::refresh);
}

void PlanetDesk::refresh() {
    const galaxy::Match& plan = play_.plan();
    const int place = chart_.chosen();
    const galaxy::Planet& own = plan.planets[place];
    const galaxy::PlanetDef& def = plan.defOf(place);
    const galaxy::Params& params = plan.content->params;
    const galaxy::Yield yield = yieldOf(plan, place);
    const bool routed = own.owner == play_.seat() && own.route != galaxy::kNone;
    planet_ = {.star = starOf(plan, place, play_.seat(), place),
               .rating = qt(nameOf(def.rating)).toUpper(),
               .lore = qt(def.label.lore),
               .garrison = garrisonOf(plan, place),
               .gold = qt(galaxy::hundredths(yield.gold)),
               .ships = qt(galaxy::hundredths(yield.ships)),
               .research = qt(galaxy::hundredths(yield.research)),
               .yieldNotes = qt(
                   fmt::format("Output in a cycle\nThis planet makes {}% of the usual gold, {}% of the ships "
                               "and {}% of the research. Its next ship is {}% built.\x1e"
                               "Focus\nThe favoured output rises to {}%, and the other two fall to {}%.\x1e",
                               def.goldPercent, def.shipsPercent, def.researchPercent, own.progress,
                               params.focusPercent, params.unfocusedPercent)),
               .focus = std::to_underlying(own.focus),
               .route = routed ? (own.keep > 0 ? tr("Each cycle to %1, keeping %2")
                                               : tr("Each cycle to %1, all ships%2"))
                                     .arg(qt(plan.defOf(own.route).label.name),
                                          own.keep > 0 ? QString::number(own.keep) : "")
                               : "",
               .shipPrice = params.shipPrice,
               .hireable = play_.player().gold / 100 / params.shipPrice,
               .commanded = play_.commands() && own.owner == play_.seat()};
    showBuildings();
    showTraffic();
    Q_EMIT changed();
}

void PlanetDesk::showBuildings() {
    const galaxy::Match& plan = play_.plan();
    const auto viewOf = [](const galaxy::BuildingDef& def) {
        return OptionView{.label = qt(def.label.name),
                          .detail = qt(buildingText(def)),
                          .lore = qt(def.label.lore),
                          .icon = qt(def.label.icon),
                          .colour = services::colourOf(def.label)};
    };
    QList<OptionView> plots;
    for (const galaxy::Building& building : plan.planets[chart_.chosen()].buildings) {
        const galaxy::BuildingDef& def = plan.content->buildings[building.def];
        OptionView& view = plots.emplace_back(viewOf(def));
        view.count = building.pending;
        view.lore = building.pending > 0 ? tr("%1 to go. Cancelling it gives its %2 gold back.")
                                               .arg(cyclesText(building.pending))
                                               .arg(def.cost)
                                         : tr("Tearing it down gives nothing back.");
        view.notes = noteOf(view.label, view.detail + ' ' + view.lore);
    }
    while (plots.size() < plan.defOf(chart_.chosen()).slotCount) {
        plots.append({.label = tr("Empty slot"), .open = true});
    }
    plots_.assign(plots);
    QList<OptionView> offers;
    for (const galaxy::BuildingDef& def : plan.content->buildings) {
        OptionView& view = offers.emplace_back(viewOf(def));
        view.label = tr("%1 · %2 gold").arg(view.label, QString::number(def.cost));
        view.open = 100 * def.cost <= play_.player().gold;
    }
    offers_.assign(offers);
}

void PlanetDesk::showTraffic() {
    const galaxy::Match& plan = play_.plan();
    const galaxy::Orders& orders = play_.player().orders;
    const int place = chart_.chosen();
    QList<OptionView> lines;
    for (const galaxy::Fleet& fleet : plan.fleets) {
        if (fleet.from == place || fleet.to == place) {
            const auto order = std::ranges::find(
                orders, galaxy::Order{galaxy::OrderKind::Send, fleet.from, fleet.to, fleet.ships});
            const bool leaves = fleet.from == place;
            const SideView side = sideOf(plan, fleet.owner);
            lines.append({.label = (leaves ? tr("%1 to %2") : tr("%1 from %2"))
                                       .arg(QString::number(fleet.ships),
                                            qt(plan.defOf(leaves ? fleet.to : fleet.from).label.name)),
                          .detail = cyclesText(fleet.left),
                          .icon = side.icon,
                          .colour = side.colour,
                          .place = static_cast<int>(order - orders.begin()),
                          .open = fleet.left == fleet.cycles && order != orders.end()});
        }
    }
    std::ranges::stable_partition(lines, &OptionView::open);
    traffic_.assign(lines);
}

} // namespace es::game
