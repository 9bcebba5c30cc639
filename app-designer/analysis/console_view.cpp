#include "analysis/console_view.hpp"

#include "base/text.hpp"
#include "charts/plots.hpp"
#include "prompts.hpp"
#include "services/files.hpp"
#include "services/telemetry/settings.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QElapsedTimer>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>
#include <QSplitter>
#include <QTableView>

namespace es::designer {
namespace {

/// From column `from` on, the first that holds numbers and nothing else.
std::optional<std::size_t> numberColumn(const services::Table& table, std::size_t from = 1) {
    for (std::size_t column = from; column < table.columns.size() && !table.rows.empty(); ++column) {
        if (std::ranges::all_of(table.rows, [&](const auto& row) {
                return row[column].is_number() || row[column].is_null();
            })) {
            return column;
        }
    }
    return {};
}

} // namespace

class ConsoleView::ResultModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const services::Table& table() const { return table_; }
    void setTable(services::Table table) {
        beginResetModel();
        table_ = std::move(table);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        constexpr int kShown = 2'000;
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const QString text =
            qt(services::plainCell({}, table_.rows[index.row()][index.column()])).left(kShown);
        return role == Qt::DisplayRole ? text : plainTip(text);
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole &&
                       section < std::ssize(table_.columns)
                   ? qt(table_.columns[section])
                   : QAbstractTableModel::headerData(section, orientation, role);
    }

private:
    services::Table table_;
};

ConsoleView::ConsoleView(Desk& desk)
    : desk_(desk), saved_(comboBox("savedQueries")), target_(comboBox("queryTarget")),
      editor_(new QPlainTextEdit),
      limit_(spinBox("rowLimit", 1, telemetry::kMaxRowLimit, telemetry::kDefaultRowLimit)),
      delete_(button(tr("Delete"), "deleteQuery")), run_(button(tr("Run"), "runQuery")),
      cancel_(button(tr("Cancel"), "cancelQuery")), chartThis_(button(tr("Chart this"), "chartThis")),
      export_(button(tr("Export CSV…"), "exportResult")),
      status_(plainLabel(tr("Read-only. Ctrl+Return runs the query."), kMuted)), results_(new QSplitter),
      model_(new ResultModel(this)) {
    saved_->setEditable(true);
    saved_->setInsertPolicy(QComboBox::NoInsert);
    saved_->setCompleter(nullptr);
    saved_->setMinimumContentsLength(36);
    saved_->setAccessibleName(tr("Saved queries"));
    saved_->lineEdit()->setObjectName("queryName");
    saved_->lineEdit()->setPlaceholderText(tr("Open a saved query, or name this one"));
    saved_->lineEdit()->setMaxLength(100);
    refill(target_, {{tr("SQL, here"), ""}, {tr("KQL, on Kusto"), "kusto"}});
    editor_->setObjectName("query");
    editor_->setAccessibleName(tr("Query"));
    editor_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    editor_->setTabChangesFocus(true);
    editor_->setPlainText(qt(store::exampleQueries(desk_.draft.location()).front().query));
    limit_->setPrefix(tr("Up to "));
    limit_->setSuffix(tr(" rows"));
    status_->setObjectName("queryStatus");
    chartThis_->setToolTip(tr("The first column against the first later one that holds numbers"));
    auto* grid = new QTableView;
    grid->setObjectName("queryResult");
    grid->setModel(model_);
    grid->setAlternatingRowColors(true);
    grid->setWordWrap(false);
    grid->horizontalHeader()->setResizeContentsPrecision(50);
    grid->horizontalHeader()->setMaximumSectionSize(420);
    connect(model_, &QAbstractItemModel::modelReset, grid, &QTableView::resizeColumnsToContents);
    results_->addWidget(grid);

    QPushButton* keep = button(tr("Save"), "saveQuery");
    QBoxLayout* actions = across({run_, cancel_});
    actions->addWidget(status_, 1);
    actions->addWidget(chartThis_);
    actions->addWidget(export_);
    QBoxLayout* whole = down({holding(across({saved_, keep, delete_, nullptr, target_, limit_}))});
    whole->addWidget(editor_, 1);
    whole->addLayout(actions);
    whole->addWidget(results_, 3);
    whole->setContentsMargins(0, 6, 0, 0);
    setLayout(whole);

    connect(saved_, &QComboBox::activated, this, [this](int index) {
        // As typing, so that Ctrl+Z brings back what stood there.
        editor_->selectAll();
        editor_->insertPlainText(saved_->itemData(index).toString());
        if (!cancelled_) {
            showResult({}, {}, kMuted);
        }
    });
    connect(saved_, &QComboBox::editTextChanged, this, &ConsoleView::updateControls);
    connect(keep, &QPushButton::clicked, this, &ConsoleView::save);
    connect(delete_, &QPushButton::clicked, this, &ConsoleView::deleteSaved);
    connect(run_, &QPushButton::clicked, this, &ConsoleView::run);
    connect(cancel_, &QPushButton::clicked, this, [this] { *cancelled_ = true; });
    connect(chartThis_, &QPushButton::clicked, this, &ConsoleView::chartResult);
    connect(export_, &QPushButton::clicked, this, &ConsoleView::exportResult);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &ConsoleView::run);
    updateControls();
}

ConsoleView::~ConsoleView() {
    if (cancelled_) {
        *cancelled_ = true;
    }
}

void ConsoleView::showEvent(QShowEvent* /*event*/) {
    target_->setVisible(!services::settingsForPlay(desk_.draft.location()).kusto.url.empty());
    changeSaved([](store::Database& /*db*/) {});
}

void ConsoleView::updateControls() {
    delete_->setEnabled(
        std::ranges::contains(own_, saved_->currentText().trimmed().toStdString(), &store::SavedQuery::name));
    run_->setEnabled(!cancelled_);
    cancel_->setEnabled(cancelled_ != nullptr);
    chartThis_->setEnabled(numberColumn(model_->table()).has_value());
    export_->setEnabled(!model_->table().columns.empty());
}

void ConsoleView::changeSaved(const std::function<void(store::Database&)>& change) {
    desk_.draft.withStore(
        this, tr("The saved queries cannot be reached"),
        [change](store::Database& db) {
            change(db);
            return store::savedQueries(db);
        },
        [this](std::vector<store::SavedQuery> own) {
            own_ = std::move(own);
            const QString name = saved_->currentText();
            saved_->clear();
            for (const store::SavedQuery& query : own_) {
                saved_->addItem(qt(query.name), qt(query.query));
            }
            for (const store::SavedQuery& query : store::exampleQueries(desk_.draft.location())) {
                saved_->addItem(tr("Example: %1").arg(qt(query.name)), qt(query.query));
            }
            saved_->setCurrentIndex(-1);
            saved_->setEditText(name);
            updateControls();
        });
}

void ConsoleView::save() {
    const store::SavedQuery query{saved_->currentText().trimmed().toStdString(),
                                  editor_->toPlainText().toStdString()};
    const auto keep = [this, query] {
        changeSaved([query](store::Database& db) { saveQuery(db, query); });
        Q_EMIT desk_.said(tr("Saved as “%1”.").arg(qt(query.name)));
    };
    const auto known = std::ranges::find(own_, query.name, &store::SavedQuery::name);
    if (query.name.empty()) {
        saved_->setFocus();
        Q_EMIT desk_.said(tr("Type a name for the query first."));
    } else if (known != own_.end() && known->query != query.query) {
        confirm(this, tr("Replace “%1”?").arg(qt(query.name)),
                tr("Everyone who uses this database shares it."), tr("Replace"), keep);
    } else {
        keep();
    }
}

void ConsoleView::deleteSaved() {
    const QString name = saved_->currentText().trimmed();
    confirm(
        this, tr("Delete “%1”?").arg(name), tr("Everyone who uses this database shares it."), tr("Delete"),
        [this, name] { changeSaved([name](store::Database& db) { deleteQuery(db, name.toStdString()); }); });
}

void ConsoleView::run() {
    if (cancelled_) {
        return;
    }
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    status_->setText(tr("Running…"));
    tint(status_, kMuted);
    updateControls();
    QElapsedTimer clock;
    clock.start();
    const services::Query query{editor_->toPlainText().toStdString(),
                                static_cast<std::size_t>(limit_->value()),
                                target_->isVisible() && target_->currentIndex() == 1};
    worker_.post(
        this,
        [location = desk_.draft.location(), query, cancelled = cancelled_] {
            return runQuery(location, query, *cancelled);
        },
        [this, clock](services::QueryResult result) {
            const QString status = tr("%1 in %2 ms.")
                                       .arg(qt(counted(std::ssize(result.table.rows), "row")))
                                       .arg(clock.elapsed());
            showResult(std::move(result.table),
                       result.cut ? status + tr(" There are more than the limit.") : status,
                       result.cut ? kChanged : kMuted);
        },
        [this](const QString& cause) {
            showResult({}, qt(capitalised(cause.left(400).toStdString())), kBad);
        });
}

void ConsoleView::showResult(services::Table table, const QString& status, const QColor& colour) {
    cancelled_.reset();
    delete std::exchange(chart_, nullptr);
    model_->setTable(std::move(table));
    status_->setText(status);
    tint(status_, colour);
    updateControls();
}

void ConsoleView::chartResult() {
    const services::Table& table = model_->table();
    const std::size_t column = numberColumn(table).value();
    const bool numbers = numberColumn(table, 0) == 0;
    const QString key = qt(table.columns.front());
    const QString measure = qt(table.columns[column]);
    QStringList names;
    QList<Point> points;
    QList<Mark> marks;
    Series series{measure, kAccent};
    for (const std::vector<Json>& row : table.rows) {
        if (row[column].is_number() && std::isfinite(row[column].get<double>()) &&
            (!numbers || row.front().is_number())) {
            names.append(qt(services::plainCell({}, row.front())).left(200));
            marks.append({names.back() + "\n" + measure + ": " + qt(row[column].dump())});
            series.values.append(row[column].get<double>());
            points.append(
                {{}, numbers ? row.front().get<double>() : 0, {series.values.back()}, marks.back()});
        }
    }
    delete chart_;
    chart_ = new Chart("queryChart", tr("%1 by %2").arg(measure.left(40), key.left(40)),
                       numbers ? key : measure, numbers ? measure : QString());
    numbers ? drawValues(chart_->begin(table), points, 0)
            : drawCounts(chart_->begin(table), names, {series}, true, marks);
    results_->addWidget(chart_);
    results_->setSizes({2 * width() / 5, 3 * width() / 5});
}

void ConsoleView::exportResult() {
    askFile(this, tr("Export the result"), {"CSV (*.csv)"}, "result.csv", [this](const QString& file) {
        attempt(this, tr("The export failed"), [&] {
            services::writeFile(file.toStdString(), services::forSpreadsheets(toCsv(model_->table())));
        });
    });
}

} // namespace es::designer
