#include "match/match_guide.hpp"

#include "galaxy/rules/figures.hpp"

#include <ranges>

namespace es::game {
namespace {

LessonView lessonOf(const char* title, const QString& text, const QString& control = {}) {
    return {QObject::tr(title), text, control};
}

/// Until the first cycle has been ended.
LessonView openingLesson(const galaxy::Match& plan, int seat, const StarChart& chart) {
    const int home = plan.players[seat].home;
    const QString backHome = chart.chosen() == home ? "" : QString("star%1").arg(home);
    if (chart.aiming()) {
        return lessonOf(QT_TR_NOOP("The odds"),
                        QObject::tr("Ships fight one against one, until a side has none. More ships give "
                                    "better odds. Send them when you like the figure."),
                        "send");
    }
    if (!std::ranges::contains(plan.fleets, seat, &galaxy::Fleet::owner)) {
        const int nearest = std::ranges::min(std::views::iota(0, plan.planetCount()), {}, [&](int planet) {
            return planet != home && reaches(plan, seat, home, planet) ? plan.planets[planet].ships
                                                                       : galaxy::kMaxShips;
        });
        return backHome.isEmpty()
                   ? lessonOf(QT_TR_NOOP("Your homeworld"),
                              QObject::tr("Lose it, and you are out. Its ships can reach any planet inside "
                                          "the ring. Click one, or press Enter, to attack it."),
                              QString("star%1").arg(nearest))
                   : lessonOf(QT_TR_NOOP("Your homeworld"),
                              QObject::tr("Fleets leave from your own planets. Choose your homeworld again."),
                              backHome);
    }
    if (plan.planets[home].buildings.empty()) {
        return lessonOf(QT_TR_NOOP("Buildings"),
                        QObject::tr("Gold fills a planet's slots. Choose an empty one on your homeworld: a "
                                    "shipyard is a good start."),
                        backHome.isEmpty() ? "plot0" : backHome);
    }
    return lessonOf(QT_TR_NOOP("The cycle"),
                    QObject::tr("Everyone's orders are carried out together. Until then, you can undo yours. "
                                "End the cycle when you are ready."),
                    "endCycle");
}

LessonView laterLesson(const galaxy::Match& plan, int seat) {
    const galaxy::Player& player = plan.players[seat];
    const int goal = plan.players[(seat + 1) % plan.seats()].home;
    const auto fromOwn = [&](const auto& holds) {
        return std::ranges::any_of(std::views::iota(0, plan.planetCount()), [&](int planet) {
            return plan.planets[planet].owner == seat && holds(planet);
        });
    };
    if (std::ranges::any_of(plan.fleets, [&](const galaxy::Fleet& fleet) {
            return fleet.owner != seat && plan.planets[fleet.to].owner == seat;
        })) {
        return lessonOf(
            QT_TR_NOOP("Under attack"),
            QObject::tr("A fleet is on its way to the planet with the red mark. To send help, choose another "
                        "of yours and drag from it, or right-click the one in danger."));
    }
    if (standingOf(plan, seat).planets < 3) {
        return lessonOf(QT_TR_NOOP("Spread out"),
                        QObject::tr("Each planet that you hold makes gold, ships and research, so take "
                                    "another. If you are short of ships, end a few cycles."));
    }
    if (player.tech == 0) {
        return lessonOf(QT_TR_NOOP("Research"),
                        QObject::tr("Each Tech Level adds range and speed, and wins more duels. A "
                                    "laboratory, or a planet's focus on research, brings it sooner."),
                        "focus3");
    }
    if (!fromOwn([&](int planet) { return reaches(plan, seat, planet, goal); })) {
        return lessonOf(
            QT_TR_NOOP("Advance"),
            QObject::tr("Take planets towards %1, your rival's homeworld. Keep building as gold comes in.")
                .arg(qt(plan.defOf(goal).label.name)));
    }
    return lessonOf(
        QT_TR_NOOP("The last blow"),
        QObject::tr("Take %1 to win. Its garrison of %2 is whole again in every battle, so strike once: "
                    "gather ships on one planet with “Every cycle”, and send them together.")
            .arg(qt(plan.defOf(goal).label.name), QString::number(garrisonOf(plan, goal))));
}

} // namespace

MatchGuide::MatchGuide(MatchPlay& play, StarChart& chart) {
    connect(&chart, &StarChart::changed, this, [this, &play, &chart] {
        const galaxy::Match& plan = play.plan();
        if (plan.way != galaxy::Way::Guided || !play.commands()) {
            lesson_ = {};
        } else {
            lesson_ =
                plan.cycle == 1 ? openingLesson(plan, play.seat(), chart) : laterLesson(plan, play.seat());
        }
        Q_EMIT changed();
    });
}

} // namespace es::game
