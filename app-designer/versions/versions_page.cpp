#include "versions_page.hpp"

#include "content/parse.hpp"
#include "services/publishing.hpp"
#include "store/audit.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace es::designer {
namespace {

constexpr int kAuditShown = 500;

QStringList auditLine(const store::AuditEntry& entry) {
    const Json details = content::parseJson(entry.details, {});
    QString change =
        qt(fmt::format("version {}: {}", details.value("version", 0), details.value("message", "")));
    if (!entry.table.empty()) {
        change = changeLines({{entry.table, entry.row, details.at("before"), details.at("after")}});
    }
    return {localTime(entry.time), qt(entry.author), qt(entry.action), change.replace('\n', "; ")};
}

} // namespace

VersionsPage::VersionsPage(Draft& draft)
    : draft_(draft), versions_(listWidget(
                         {tr("Version"), tr("Published"), tr("By"), tr("Hash"), tr("Message")}, "versions")),
      caption_(plainLabel()), changes_(changesWidget()),
      audit_(listWidget({tr("When"), tr("Who"), tr("Action"), tr("Change")}, "audit")),
      rollBack_(button(tr("Roll back to this version…"), "rollBack")) {
    auto* history = new QWidget;
    auto* between = new QHBoxLayout;
    between->addWidget(caption_, 1);
    between->addWidget(rollBack_);
    auto* column = new QVBoxLayout(history);
    column->addWidget(versions_, 2);
    column->addLayout(between);
    column->addWidget(changes_, 3);
    auto* tabs = new QTabWidget;
    tabs->addTab(history, tr("History"));
    tabs->addTab(audit_, tr("Audit log"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(tr("Versions")));
    layout->addWidget(plainLabel(tr("A published version never changes. New runs take the newest."), kMuted));
    layout->addWidget(tabs, 1);

    connect(&draft, &Draft::reloaded, this, &VersionsPage::listVersions);
    connect(&draft, &Draft::reviewed, this, &VersionsPage::showSelection);
    connect(versions_, &QTreeWidget::currentItemChanged, this, &VersionsPage::showSelection);
    connect(tabs, &QTabWidget::currentChanged, this, &VersionsPage::loadAudit);
    connect(rollBack_, &QPushButton::clicked, this, &VersionsPage::askToRollBack);
}

void VersionsPage::showEvent(QShowEvent* /*event*/) {
    showSelection();
    loadAudit();
}

int VersionsPage::selectedVersion() const {
    return versions_->currentItem() != nullptr ? versions_->currentItem()->data(0, Qt::UserRole).toInt() : 0;
}

void VersionsPage::listVersions() {
    versions_->clear();
    for (const store::SnapshotInfo& info : draft_.versions()) {
        const bool live = &info == &draft_.versions().back();
        auto* item =
            new QTreeWidgetItem({(live ? tr("%1 (live)") : "%1").arg(info.version), localTime(info.time),
                                 qt(info.author), qt(info.hash).left(12), qt(info.message).simplified()});
        item->setData(0, Qt::UserRole, info.version);
        versions_->insertTopLevelItem(0, item);
    }
    versions_->insertTopLevelItem(0, new QTreeWidgetItem({tr("Draft")}));
    versions_->setCurrentItem(versions_->topLevelItem(0));
    fitColumns(versions_);
    loadAudit();
}

void VersionsPage::showSelection() {
    if (!isVisible()) {
        return;
    }
    const int version = selectedVersion();
    const auto& all = draft_.versions();
    rollBack_->setEnabled(version > 0 && all[version - 1].hash != all.back().hash);
    if (version == 0) {
        caption_->setText(draft_.review().unpublished.empty() ? tr("The draft equals the live version.")
                                                              : tr("Not yet published:"));
        showChanges(changes_, draft_.review().unpublished);
        return;
    }
    caption_->setText(tr("What version %1 changed:").arg(version));
    changes_->clear();
    draft_.withStore(
        this, tr("The version cannot be loaded"),
        [version](store::Database& db) {
            return content::diff(version > 1 ? store::loadSnapshot(db, version - 1) : content::Tables(),
                                 store::loadSnapshot(db, version));
        },
        [this, version](const content::RowChanges& changes) {
            if (selectedVersion() == version) {
                showChanges(changes_, changes);
            }
        });
}

void VersionsPage::loadAudit() {
    if (!audit_->isVisible()) {
        return;
    }
    draft_.withStore(
        this, tr("The audit log cannot be loaded"),
        [](store::Database& db) {
            QList<QStringList> lines;
            std::ranges::transform(store::recentAudit(db, kAuditShown), std::back_inserter(lines), auditLine);
            return lines;
        },
        [this](const QList<QStringList>& lines) {
            audit_->clear();
            for (const QStringList& line : lines) {
                audit_->addTopLevelItem(new QTreeWidgetItem(line));
            }
            fitColumns(audit_);
        });
}

void VersionsPage::askToRollBack() {
    const int version = selectedVersion();
    draft_.withStore(
        this, tr("The version cannot be loaded"),
        [version](store::Database& db) {
            return content::diff(services::loadContent(db, {}), store::loadSnapshot(db, version));
        },
        [this, version](const content::RowChanges& changes) {
            confirm(this, tr("Roll back to version %1?").arg(version),
                    tr("These changes are published, and made in the draft too. Your unpublished edits "
                       "stay.\n\n") +
                        changeLines(changes),
                    tr("Roll back"), [this, version] { rollBack(version); });
        });
}

void VersionsPage::rollBack(int version) {
    draft_.withStore(
        this, tr("Nothing was rolled back"),
        [version](store::Database& db) { return services::rollBack(db, version); },
        [this](const services::Rollback& result) {
            draft_.undoStack().clear();
            draft_.sync();
            if (!result.conflicts.empty()) {
                tell(this,
                     tr("Rolled back. The draft keeps these unpublished edits, which overlap the rollback"),
                     content::Invalid(result.conflicts).what());
            }
        });
}

} // namespace es::designer
