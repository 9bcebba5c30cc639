#include "versions/audit_page.hpp"

#include "content/captions.hpp"
#include "content/parse.hpp"
#include "lists/changes_view.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace es::designer {
namespace {

using Choices = QList<std::pair<QString, QString>>;

struct Log {
    QList<QStringList> lines;
    std::vector<content::RowChanges> entries;
    Choices authors{{QObject::tr("Anyone"), ""}};
    Choices actions{{QObject::tr("Any action"), ""}};
};

QString gistOf(const content::RowChange& change) {
    const content::TableSchema* table = services::schema().find(change.table);
    if (change.before.is_null() || change.after.is_null() || table == nullptr) {
        return change.after.is_null() ? QObject::tr("Removed") : QObject::tr("Added");
    }
    QStringList fields;
    for (const content::PlainChange& field :
         content::plainChanges(*table->row, change.before, change.after)) {
        fields.append(
            qt(fmt::format("{}: {} → {}", content::placeCaption(field.field), field.before, field.after)));
    }
    return fields.join("; ");
}

Log readLog(store::Database& db, const store::AuditFilter& filter) {
    Log log;
    for (const store::AuditEntry& entry : store::findAudit(db, filter)) {
        const Json details = content::parseJson(entry.details, {});
        content::RowChanges& changes = log.entries.emplace_back();
        QString gist = textOf(content::memberOf(details, "message")).simplified();
        if (!entry.table.empty()) {
            changes.push_back({entry.table, entry.row, details.at("before"), details.at("after")});
            gist = gistOf(changes.front());
        } else if (details.contains("version")) {
            gist = QObject::tr("Version %1: ").arg(details["version"].get<int>()) + gist;
        }
        log.lines.append({localTime(entry.time), qt(entry.author), captionOf(entry.action),
                          tableTitle(entry.table), qt(entry.row), gist});
    }
    for (const std::string& author : store::auditedAuthors(db)) {
        log.authors.append({qt(author), qt(author)});
    }
    for (const std::string& action : store::auditedActions(db)) {
        log.actions.append({captionOf(action), qt(action)});
    }
    return log;
}

} // namespace

AuditPage::AuditPage(Desk& desk)
    : desk_(desk), row_(searchField("auditRow", tr("Part of a row's id"))), table_(comboBox("auditTable")),
      author_(comboBox("auditAuthor")), action_(comboBox("auditAction")),
      more_(button(tr("Show older"), "older")),
      list_(listWidget({tr("When"), tr("Who"), tr("Action"), tr("Table"), tr("Row"), tr("Change")}, "audit")),
      changes_(new ChangesView) {
    Choices tables{{tr("Any table"), ""}};
    for (const content::TableSchema& table : services::schema().tables) {
        tables.append({qt(table.title), qt(table.name)});
    }
    refill(table_, tables);
    QBoxLayout* column = down({headingLabel(tr("Audit log")),
                               holding(across({row_, table_, author_, action_, more_})), list_, changes_});
    column->setStretchFactor(list_, 2);
    column->setStretchFactor(changes_, 1);
    setLayout(column);
    for (QComboBox* combo : {table_, author_, action_}) {
        connect(combo, &QComboBox::activated, this, &AuditPage::load);
    }
    connect(row_, &QLineEdit::textChanged, this, &AuditPage::load);
    connect(more_, &QPushButton::clicked, this, [this] {
        limit_ *= 4;
        load();
    });
    connect(&desk.draft, &Draft::reviewed, this, &AuditPage::load);
    connect(list_, &QTreeWidget::currentItemChanged, this, &AuditPage::showEntry);
    connect(changes_, &ChangesView::opened, &desk, &Desk::open);
}

void AuditPage::showEvent(QShowEvent* /*event*/) {
    load();
}

void AuditPage::load() {
    if (!isVisible()) {
        return;
    }
    const auto chosen = [](const QComboBox* combo) { return combo->currentData().toString().toStdString(); };
    const store::AuditFilter filter{chosen(author_), chosen(action_), chosen(table_),
                                    row_->text().trimmed().toStdString(), limit_};
    desk_.draft.withStore(
        this, tr("The audit log cannot be loaded"),
        [filter](store::Database& db) { return readLog(db, filter); },
        [this](Log log) {
            refill(author_, log.authors);
            refill(action_, log.actions);
            more_->setEnabled(log.lines.size() == limit_);
            showLines(list_, log.lines);
            entries_ = std::move(log.entries);
            list_->setCurrentItem(list_->topLevelItem(0));
        });
}

void AuditPage::showEntry() {
    const auto line = static_cast<std::size_t>(list_->currentIndex().row());
    changes_->showChanges(line < entries_.size() ? entries_[line] : content::RowChanges());
}

} // namespace es::designer
