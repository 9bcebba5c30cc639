#include "match/war_room.hpp"

#include "art/space.hpp"
#include "galaxy/rules/figures.hpp"
#include "galaxy/text.hpp"

#include <ranges>

namespace es::game {
namespace {

TreasuryView treasuryOf(const galaxy::Match& plan, int seat) {
    const galaxy::Player& player = plan.players[seat];
    const galaxy::Params& params = plan.content->params;
    const galaxy::Yield income = incomeOf(plan, seat);
    const int cost = techCost(plan, player.tech);
    const bool topmost = player.tech == params.maxTech;
    const std::string next =
        topmost || income.research == 0
            ? ""
            : fmt::format(
                  " At {} research a cycle, the next level is {} away.", galaxy::hundredths(income.research),
                  cyclesText(std::max((cost - player.research + income.research - 1) / income.research, 1))
                      .toStdString());
    return {powerOf(plan, seat),
            plan.cycle,
            player.gold / 100,
            QString::number(income.gold / 100.0, 'f', income.gold < 10'000 ? 1 : 0),
            topmost ? 1 : std::min(static_cast<double>(player.research) / cost, 1.0),
            qt(fmt::format(
                "Tech Level {}\nRange in hops: {}. Hops a cycle: {}. A lead in levels wins more duels.{}\x1e",
                player.tech, galaxy::hundredths(rangeAt(params, player.tech)),
                galaxy::hundredths(speedAt(params, player.tech)), next))};
}

} // namespace

WarRoom::WarRoom(MatchPlay& play) : play_(play) {
    connect(&play, &MatchPlay::changed, this, &WarRoom::refresh);
}

void WarRoom::refresh() {
    if (play_.begun()) {
        const galaxy::Match& plan = play_.plan();
        own_ = treasuryOf(plan, play_.seat());
        powers_.assign(std::ranges::to<QList<PowerView>>(
            std::views::iota(0, plan.seats()) |
            std::views::transform([&](int seat) { return powerOf(plan, seat); })));
        terms_ = qt(plan.content->sizes[plan.size].label.name) + " · " + paceText(plan.seconds);
        showNews();
        showResult();
    } else if (play_.active()) {
        showSeats();
    }
    Q_EMIT changed();
}

void WarRoom::showSeats() {
    const services::OpenMatch& open = play_.opened();
    const galaxy::Content& content = *open.theatre.content;
    QList<SeatView> views;
    for (const galaxy::Seat& seat : open.setup.seats) {
        views.append({sideOf(content.factions[seat.faction].label), seat.ai + 2,
                      qt(seat.ai == galaxy::kNone ? seat.name : content.ais[seat.ai].label.name + " AI")});
    }
    seats_.assign(views);
    code_ = open.code.empty() ? "" : qt(open.code).toUpper().insert(4, '-');
    terms_ = qt(content.sizes[open.setup.size].label.name) + " · " + paceText(open.setup.seconds);
}

void WarRoom::showNews() {
    const galaxy::Match& plan = play_.plan();
    QList<OptionView> lines;
    QStringList own;
    QStringList others;
    fallen_.clear();
    for (const galaxy::News& news : plan.news | std::views::reverse) {
        const SideView side = sideOf(plan, news.seat);
        const bool concerns = news.seat == play_.seat() || news.other == play_.seat();
        lines.append({.label = qt(headlineOf(plan, news)),
                      .detail = tr("Cycle %1").arg(news.cycle),
                      .icon = side.icon,
                      .colour = side.colour,
                      .place = news.planet,
                      .marked = concerns});
        if (news.cycle >= plan.cycle - (plan.over ? 0 : 1)) {
            (concerns || news.kind >= galaxy::NewsKind::Conquered ? own : others).append(lines.back().label);
            fallen_ += news.kind >= galaxy::NewsKind::Conquered ? lines.back().label + ". " : "";
        }
    }
    news_.assign(lines);
    if (std::exchange(headlines_, own + others) != own + others) {
        Q_EMIT headlinesChanged();
    }
}

void WarRoom::showResult() {
    const galaxy::Match& plan = play_.plan();
    const SideView victor = sideOf(plan, plan.winner);
    if (!plan.over) {
        result_ = {.label = tr("The war so far"),
                   .detail = tr("Cycle %1").arg(plan.cycle),
                   .colour = QColor(238, 240, 248)};
    } else if (plan.winner == galaxy::kNone) {
        result_ = {.label = tr("No victor"),
                   .detail = tr("The war ended after %1.").arg(cyclesText(plan.cycle)),
                   .colour = victor.colour};
    } else {
        const bool won = plan.winner == play_.seat();
        result_ = {.label = won ? tr("Victory") : tr("Defeat"),
                   .detail = tr("%1 won the war in %2.").arg(victor.name, cyclesText(plan.cycle)),
                   .colour = won ? QColor(240, 198, 116) : QColor(255, 116, 128)};
    }
}

ArtView WarRoom::history() const {
    constexpr std::array kMeasures{&galaxy::Standing::planets, &galaxy::Standing::ships,
                                   &galaxy::Standing::tech};
    QList<art::Trace> traces;
    for (int seat = 0; play_.begun() && seat < play_.plan().seats(); ++seat) {
        traces.append({sideOf(play_.plan(), seat).colour,
                       std::ranges::to<QList<int>>(play_.plan().players[seat].history |
                                                   std::views::transform(kMeasures.at(measure_)))});
    }
    return {art::historyChart(traces)};
}

} // namespace es::game
