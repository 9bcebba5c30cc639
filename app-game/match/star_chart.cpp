#include "match/star_chart.hpp"

#include "art/space.hpp"
#include "galaxy/rules/figures.hpp"
#include "galaxy/text.hpp"

#include <QLineF>
#include <QPolygonF>

#include <ranges>

namespace es::game {
namespace {

/// The planet of the least cost; kNone if all cost infinitely much.
template <class Cost>
int cheapestPlanet(const galaxy::Match& match, const Cost& cost) {
    const int best = std::ranges::min(std::views::iota(0, match.planetCount()), {}, cost);
    return std::isfinite(cost(best)) ? best : galaxy::kNone;
}

} // namespace

StarChart::StarChart(MatchPlay& play) : play_(play) {
    connect(&play, &MatchPlay::turned, this, &StarChart::turn);
    connect(&play, &MatchPlay::changed, this, &StarChart::refresh);
}

void StarChart::turn() {
    const galaxy::Match& plan = play_.plan();
    const bool same = std::exchange(seat_, play_.seat()) == play_.seat();
    chosen_ = same ? chosen_ : play_.player().home;
    target_ = galaxy::kNone;
    flying_ = same && play_.stage() == "map";
    bounds_ = QPolygonF(std::ranges::to<QList<QPointF>>(plan.planets | std::views::transform(placeOf)))
                  .boundingRect();
    refresh();
    Q_EMIT launched();
}

void StarChart::land() {
    if (std::exchange(flying_, false)) {
        refresh();
    }
}

bool StarChart::canReach(int planet) const {
    const galaxy::Match& plan = play_.plan();
    return play_.commands() && plan.planets[chosen_].owner == seat_ && planet != chosen_ &&
           reaches(plan, seat_, chosen_, planet);
}

void StarChart::refresh() {
    if (!play_.begun()) {
        seat_ = galaxy::kNone;
        return;
    }
    const galaxy::Match& plan = play_.plan();
    if (!flying_) {
        stars_.assign(std::ranges::to<QList<StarView>>(
            std::views::iota(0, plan.planetCount()) |
            std::views::transform([&](int planet) { return starOf(plan, planet, seat_, chosen_); })));
    }
    chosenView_ = starOf(plan, chosen_, seat_, chosen_);
    const int owner = plan.planets[chosen_].owner;
    range_ =
        owner == galaxy::kNone ? 0 : rangeAt(plan.content->params, plan.techOf(owner)) / double{galaxy::kHop};
    speed_ =
        owner == galaxy::kNone ? 0 : speedAt(plan.content->params, plan.techOf(owner)) / double{galaxy::kHop};
    target_ = aiming() && canReach(target_) ? target_ : galaxy::kNone;
    showCourses();
    showSortie();
    Q_EMIT changed();
    setShips(ships_);
}

void StarChart::showCourses() {
    const galaxy::Match& plan = play_.plan();
    const auto courseOf = [&](int owner, int from, int to) {
        const QColor colour = sideOf(plan, owner).colour;
        return CourseView{.from = placeOf(plan.planets[from]),
                          .to = placeOf(plan.planets[to]),
                          .colour = colour,
                          .art = {art::warship(colour)}};
    };
    // Those that fly together are shown as one.
    std::map<std::array<int, 5>, int> flights;
    for (const auto* fleets : {&plan.fleets, &plan.arrivals}) {
        for (const galaxy::Fleet& fleet : *fleets) {
            flights[{fleet.owner, fleet.from, fleet.to, fleet.cycles, fleet.left}] += fleet.ships;
        }
    }
    QList<CourseView> views;
    for (const auto& [flight, ships] : flights) {
        const auto [owner, from, to, cycles, left] = flight;
        CourseView& view = views.emplace_back(courseOf(owner, from, to));
        view.ships = ships;
        view.after = 1 - static_cast<double>(left) / cycles;
        view.before = left == cycles ? 0 : view.after - 1.0 / cycles;
    }
    for (int planet = 0; planet < plan.planetCount(); ++planet) {
        if (const galaxy::Planet& own = plan.planets[planet];
            own.owner == seat_ && own.route != galaxy::kNone) {
            views.append(courseOf(seat_, planet, own.route));
        }
    }
    courses_.assign(views);
}

void StarChart::showSortie() {
    if (!aiming()) {
        return;
    }
    constexpr double kSafeOdds = 0.9;
    const galaxy::Match& plan = play_.plan();
    const int owner = plan.planets[target_].owner;
    const int cycles = cyclesBetween(plan, seat_, chosen_, target_);
    const int defenders = defendersIn(plan, target_, cycles);
    const auto [wins, outOf] = duelChance(plan.content->params, plan.techOf(seat_), plan.techOf(owner));
    const double duel = static_cast<double>(wins) / outOf;
    const int most = plan.planets[chosen_].ships;
    sortie_ = {starOf(plan, target_, seat_, chosen_),
               chosenView_.name,
               most,
               owner == seat_ ? most : galaxy::shipsForOdds(kSafeOdds, defenders, duel) - alliesIn(cycles),
               cycles,
               defenders,
               duel};
}

void StarChart::setShips(int ships) {
    ships_ = std::min(std::max(ships, 1), sortie_.most);
    Q_EMIT shipsChanged();
}

int StarChart::alliesIn(int cycles) const {
    return std::ranges::fold_left(play_.plan().fleets, 0, [&](int sum, const galaxy::Fleet& fleet) {
        return sum + (fleet.owner == seat_ && fleet.to == target_ && fleet.left == cycles ? fleet.ships : 0);
    });
}

double StarChart::odds() const {
    return aiming() && play_.begun()
               ? galaxy::oddsOf(ships_ + alliesIn(sortie_.cycles), sortie_.defenders, sortie_.duel)
               : 0;
}

void StarChart::choose(int planet) {
    if (play_.begun() && play_.plan().hasPlanet(planet)) {
        chosen_ = planet;
        target_ = galaxy::kNone;
        flying_ = false;
        refresh();
        Q_EMIT looked(chosenView_.place);
    }
}

void StarChart::aimAt(int planet) {
    if (!canReach(planet)) {
        if (planet != chosen_ && play_.commands()) {
            Q_EMIT notice(chosenView_.own ? tr("That planet is out of range.")
                                          : tr("Choose one of your own planets first."));
        }
        return;
    }
    target_ = planet;
    flying_ = false;
    refresh();
    setShips(sortie_.enough);
    Q_EMIT looked(sortie_.target.place);
}

void StarChart::pick(int planet) {
    const bool attack = chosenView_.ships > 0 && play_.plan().planets[planet].owner != seat_;
    planet != target_&& canReach(planet) && (attack || aiming()) ? aimAt(planet) : choose(planet);
}

void StarChart::drag(int from, QPointF place) {
    constexpr double kGrip = 0.4;
    const galaxy::Match& plan = play_.plan();
    if (from != chosen_) {
        choose(from);
    }
    const int under = cheapestPlanet(plan, [&](int planet) {
        const double distance = QLineF(place, placeOf(plan.planets[planet])).length();
        return distance < kGrip && canReach(planet) ? distance : qInf();
    });
    if (under != target_) {
        under == galaxy::kNone ? cancel() : aimAt(under);
    }
}

void StarChart::step(QPointF direction) {
    const galaxy::Match& plan = play_.plan();
    const QPointF from = placeOf(plan.planets[aiming() ? target_ : chosen_]);
    const int next = cheapestPlanet(plan, [&](int planet) {
        const QPointF way = placeOf(plan.planets[planet]) - from;
        const double ahead = QPointF::dotProduct(way, direction);
        const double aside = std::abs(way.x() * direction.y() - way.y() * direction.x());
        return ahead > 0 && (!aiming() || canReach(planet)) ? ahead + aside + aside * aside / (ahead + 0.2)
                                                            : qInf();
    });
    if (next != galaxy::kNone) {
        aiming() ? aimAt(next) : choose(next);
    }
}

void StarChart::nextOwn(int by) {
    const galaxy::Match& plan = play_.plan();
    choose(cheapestPlanet(plan, [&](int planet) {
        return plan.planets[planet].owner == seat_
                   ? ((planet - chosen_) * by - 1 + plan.planetCount()) % plan.planetCount()
                   : qInf();
    }));
}

void StarChart::proceed() {
    const galaxy::Match& plan = play_.plan();
    if (aiming()) {
        if (play_.give({galaxy::OrderKind::Send, chosen_, target_, ships_})) {
            cancel();
        }
        return;
    }
    const int nearest = cheapestPlanet(plan, [&](int planet) {
        return canReach(planet)
                   ? plan.distance(chosen_, planet) + (plan.planets[planet].owner == seat_ ? 1e6 : 0)
                   : qInf();
    });
    if (nearest != galaxy::kNone) {
        aimAt(nearest);
    } else if (play_.commands()) {
        Q_EMIT notice(chosenView_.own ? tr("No planet is in range of this one yet.")
                                      : tr("Choose one of your own planets first."));
    }
}

void StarChart::sendAlways() {
    if (aiming() && play_.give({galaxy::OrderKind::Route, chosen_, target_, sortie_.most - ships_})) {
        cancel();
    }
}

} // namespace es::game
