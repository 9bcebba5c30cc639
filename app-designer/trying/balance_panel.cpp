#include "trying/balance_panel.hpp"

#include "charts/plots.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace es::designer {

using spire::PolicyKind;

BalancePanel::BalancePanel(Desk& desk)
    : desk_(desk), figure_(plainLabel()), detail_(plainLabel({}, kMuted)),
      funnel_(new Chart("funnel", {}, tr("Seeds played"), tr("Points"))), bot_(comboBox("balanceBot")),
      heroes_(comboBox("balanceHeroes")) {
    figure_->setObjectName("balance");
    figure_->setFont(QFont(font().family(), 13, QFont::DemiBold));
    detail_->setObjectName("balanceDetail");
    detail_->setAlignment(Qt::AlignTop);
    // The panel keeps its shape from one keystroke to the next.
    detail_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    bot_->addItems({tr("Heuristic bot"), tr("Greedy bot")});
    bot_->setToolTip(tr("The heuristic bot plays better; the greedy one is several times faster."));
    heroes_->addItems({tr("Its heroes"), tr("All heroes")});
    heroes_->setToolTip(
        tr("If every change belongs to one class or faction, only its heroes need to be played."));
    setLayout(down({figure_, detail_, funnel_, holding(across({bot_, heroes_}))}));
    layout()->setContentsMargins(6, 2, 6, 4);
    layout()->setSpacing(3);
    for (QComboBox* combo : {bot_, heroes_}) {
        connect(combo, &QComboBox::activated, this, [this] {
            desk_.balance.setUp(bot_->currentIndex() == 0 ? PolicyKind::Heuristic : PolicyKind::Greedy,
                                heroes_->currentIndex() == 1);
        });
    }
    connect(&desk.balance, &LiveBalance::changed, this, &BalancePanel::refresh);
}

void BalancePanel::showEvent(QShowEvent* /*event*/) {
    setWatching(true);
    refresh();
}

void BalancePanel::hideEvent(QHideEvent* /*event*/) {
    setWatching(false);
}

void BalancePanel::setWatching(bool watching) {
    if (std::exchange(watching_, watching) != watching) {
        desk_.balance.countViewer(watching ? 1 : -1);
    }
}

void BalancePanel::refresh() {
    const LiveBalance& balance = desk_.balance;
    if (!watching_) {
        return;
    }
    bot_->setCurrentIndex(balance.request().batch.policy == PolicyKind::Heuristic ? 0 : 1);
    heroes_->setCurrentIndex(balance.allHeroes() ? 1 : 0);
    QList<Point> course;
    services::Table table{{"seeds", "change", "changeLow", "changeHigh"}};
    for (const sim::Paired& round : balance.rounds()) {
        const Rate change = round.change();
        course.append({.x = static_cast<double>(round.runs),
                       .value = change,
                       .mark = {qt(services::summaryOf(round))}});
        table.rows.push_back({round.runs, change.value, change.low, change.high});
    }
    drawCurve(funnel_->begin(table), course, Scale::Change);
    if (course.isEmpty()) {
        figure_->setText(tr("No figure yet"));
        tint(figure_, kMuted);
        detail_->setText(balance.note());
        return;
    }
    const sim::Paired& all = balance.rounds().back();
    figure_->setText(tr("%1 points, %2").arg(points(all.change().value), qt(services::verdictOf(all))));
    tint(figure_, all.clear() ? colourOfChange(all.change()) : palette().text().color());
    const QString heroes = (desk_.nameOf("factions", balance.request().factionId) + ' ' +
                            desk_.nameOf("classes", balance.request().classId))
                               .trimmed();
    detail_->setText(tr("%1 win %2, from %3.\n95%: %4 to %5, on %6 seeds.")
                         .arg(heroes.isEmpty() ? tr("All heroes") : tr("%1 heroes").arg(heroes),
                              percent(mean(all.baseWins + all.gained - all.lost, all.runs)),
                              percent(mean(all.baseWins, all.runs)), points(all.change().low),
                              points(all.change().high), QString::number(all.runs)));
}

} // namespace es::designer
