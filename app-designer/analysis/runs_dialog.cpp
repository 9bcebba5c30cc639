#include "analysis/runs_dialog.hpp"

#include "base/text.hpp"
#include "lists/report_table.hpp"
#include "services/telemetry/drill.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace es::designer {
namespace {

/// A long run's timeline has a few thousand.
constexpr qsizetype kMostEvents = 20'000;

QString valueInWords(const Desk& desk, const std::string& key, const Json& value) {
    if (value.is_array()) {
        QStringList items;
        for (const Json& item : value) {
            items.append(valueInWords(desk, key == "options" ? key : "cardId", item));
        }
        return items.join(", ");
    }
    if (value.is_boolean()) {
        return value == true ? QObject::tr("yes") : QObject::tr("no");
    }
    const auto named = rowNamedBy(desk, key, value);
    return named ? desk.nameOf(named->first, named->second) : qt(services::plainCell(key, value));
}

/// What it is about comes first.
QString dataInWords(const Desk& desk, const Json& data) {
    QStringList parts;
    for (const auto& [key, value] : data.items()) {
        if (const QString text = valueInWords(desk, key, value);
            key != "floor" && key != "snapshot" && !text.isEmpty()) {
            key.ends_with("Id") ? parts.prepend(text) : parts.append(captionOf(key) + ": " + text);
        }
    }
    return parts.join(" · ");
}

} // namespace

RunsDialog::RunsDialog(QWidget* parent, Desk& desk, services::StoreWorker& store,
                       const services::TelemetryReport& report, Finding finding, std::size_t row)
    : QDialog(parent), desk_(desk), store_(store), report_(report), finding_(std::move(finding)), row_(row),
      count_(plainLabel(tr("Looking…"), kMuted)), side_(comboBox("side")),
      list_(new ReportTable(desk, "runs")),
      moves_(checkBox(tr("Show each card, turn and enemy action"), "moves")),
      events_(listWidget({tr("Floor"), tr("Event"), tr("What happened")}, "timeline")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("runsDialog");
    setWindowTitle(tr("Runs"));
    resize(1'000, 640);
    count_->setObjectName("runCount");
    count_->setWordWrap(false);
    refill(side_, {{tr("Picked it"), ""}, {tr("Passed it by"), "passed"}});
    list_->setHeaderLabels({""});
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(list_);
    parts->addWidget(
        holding(down({holding(across({plainLabel(tr("Timeline")), nullptr, moves_})), events_})));
    parts->setSizes({200, 360});
    QLabel* heading = headingLabel(subjectOf(desk, report, finding_.table, row));
    QBoxLayout* layout = down({heading, holding(across({count_, nullptr, side_}))});
    layout->addWidget(parts, 1);
    QPushButton* close = button(tr("Close"), "closeRuns");
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    layout->addWidget(close, 0, Qt::AlignRight);
    setLayout(layout);
    side_->setVisible(report.measure == "pickRate");
    if (side_->isVisibleTo(this) && finding_.table.at(row, "picked") == 0) {
        side_->setCurrentIndex(1);
    }
    list_->onActivated = [this](std::size_t /*row*/) { events_->setFocus(); };
    connect(side_, &QComboBox::currentIndexChanged, this, &RunsDialog::listRuns);
    connect(list_, &QTreeWidget::currentItemChanged, this, &RunsDialog::loadTimeline);
    connect(moves_, &QCheckBox::toggled, this, &RunsDialog::showTimeline);
    listRuns();
}

void RunsDialog::listRuns() {
    store_.post(
        this,
        [&report = report_, finding = finding_, row = row_,
         passed = side_->currentIndex() == 1](store::Database& db) {
            return runsBehind(db, report, finding.cohort.filter, finding.table, row, passed);
        },
        [this](services::RunsBehind behind) {
            const bool deaths = report_.name == "deaths" || report_.name == "survival";
            count_->setText(finding_.cohort.name + ": " + qt(counted(behind.total, "run")) +
                            (deaths ? tr(" lost here") : "") +
                            (behind.total > std::ssize(behind.newest.rows)
                                 ? tr(", of which the newest %1 are listed").arg(behind.newest.rows.size())
                                 : ""));
            list_->clear();
            runs_ = std::move(behind.newest);
            timeline_ = {};
            showTimeline();
            list_->showReport(runs_);
            list_->setCurrentItem(list_->topLevelItem(0));
        },
        [this](const QString& cause) { count_->setText(cause); });
}

void RunsDialog::loadTimeline() {
    if (const QTreeWidgetItem* line = list_->currentItem()) {
        store_.post(
            this,
            [id = runs_.at(ReportTable::rowOf(*line), "runId").get<std::string>()](store::Database& db) {
                return services::runTimeline(db, id);
            },
            [this](services::Table timeline) {
                timeline_ = std::move(timeline);
                showTimeline();
            },
            [this](const QString& cause) { count_->setText(cause); });
    }
}

void RunsDialog::showTimeline() {
    QList<QStringList> lines;
    std::size_t leftOut = 0;
    bool anyMove = false;
    for (std::size_t row = 0; row < timeline_.rows.size(); ++row) {
        const std::string type = timeline_.at(row, "type");
        const Json& fields = timeline_.at(row, "data");
        const bool move = telemetry::typeNamed(type).transform(telemetry::isMove).value_or(false);
        anyMove = anyMove || move;
        if (move && !moves_->isChecked()) {
            continue;
        }
        if (lines.size() == kMostEvents) {
            ++leftOut;
        } else {
            lines.append({qt(services::plainCell({}, fields.value("floor", Json()))), captionOf(type),
                          dataInWords(desk_, fields)});
        }
    }
    moves_->setVisible(anyMove);
    showLines(events_, lines, leftOut);
}

} // namespace es::designer
