#include "versions/versions_page.hpp"

#include "editing/row_actions.hpp"
#include "lists/changes_dialog.hpp"
#include "lists/changes_view.hpp"
#include "prompts.hpp"
#include "services/patch_notes.hpp"
#include "services/publishing.hpp"
#include "simulation/batch_form.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace es::designer {

VersionsPage::VersionsPage(Desk& desk)
    : desk_(desk), versions_(listWidget({tr("Version"), tr("Published"), tr("By"), tr("Hash"), tr("Message")},
                                        "versions")),
      since_(comboBox("since")), tally_(plainLabel({}, kMuted)), tabs_(new QTabWidget),
      changes_(new ChangesView), notes_(new QPlainTextEdit),
      revert_(button(tr("Revert this row in the draft"), "revert")),
      rollBack_(button(tr("Roll back to this version…"), "rollBack")) {
    since_->setMinimumContentsLength(14);
    tally_->setObjectName("tally");
    notes_->setObjectName("notes");
    notes_->setReadOnly(true);
    revert_->setEnabled(false);
    revert_->setToolTip(tr("Gives the selected row of the draft the state under Before."));
    tabs_->setObjectName("difference");
    tabs_->setDocumentMode(true);
    tabs_->addTab(changes_, tr("Changes"));
    tabs_->addTab(notes_, tr("Patch notes"));
    QBoxLayout* between = across({new QLabel(tr("Changes since")), since_, tally_, revert_, rollBack_});
    between->setStretchFactor(tally_, 1);
    QBoxLayout* column =
        down({headingLabel(tr("Versions")),
              plainLabel(tr("A published version never changes. New runs take the newest."), kMuted),
              versions_, holding(between), tabs_});
    column->setStretchFactor(versions_, 1);
    column->setStretchFactor(tabs_, 2);
    setLayout(column);

    connect(&desk.draft, &Draft::versionsChanged, this, &VersionsPage::listVersions);
    connect(&desk.draft, &Draft::reviewed, this, [this] {
        if (selectedVersion() == 0 || since_->currentData() == "draft") {
            compare();
        }
    });
    connect(versions_, &QTreeWidget::currentItemChanged, this, &VersionsPage::followSelection);
    connect(since_, &QComboBox::activated, this, &VersionsPage::compare);
    connect(tabs_, &QTabWidget::currentChanged, this, &VersionsPage::compare);
    connect(changes_, &QTreeWidget::currentItemChanged, this,
            [this] { revert_->setEnabled(changes_->currentChange() != nullptr); });
    connect(changes_, &ChangesView::opened, &desk, &Desk::open);
    connect(revert_, &QPushButton::clicked, this, [this] {
        if (const content::RowChange* change = changes_->currentChange()) {
            revertRows(desk_, this, {*change});
        }
    });
    connect(rollBack_, &QPushButton::clicked, this, &VersionsPage::askToRollBack);
}

void VersionsPage::showEvent(QShowEvent* /*event*/) {
    compare();
}

int VersionsPage::selectedVersion() const {
    return versions_->currentItem() != nullptr ? versions_->currentItem()->data(0, Qt::UserRole).toInt() : 0;
}

void VersionsPage::listVersions() {
    const std::vector<store::SnapshotInfo>& all = desk_.draft.versions();
    versions_->clear();
    refill(since_,
           contentChoices(desk_.draft) + QList<std::pair<QString, QString>>{{tr("The beginning"), "0"}});
    for (const store::SnapshotInfo& info : all) {
        auto* item = new QTreeWidgetItem({(&info == &all.back() ? tr("%1 (live)") : "%1").arg(info.version),
                                          localTime(info.time), qt(info.author), qt(info.hash).left(12),
                                          qt(info.message).simplified()});
        item->setData(0, Qt::UserRole, info.version);
        versions_->insertTopLevelItem(0, item);
    }
    versions_->insertTopLevelItem(0, new QTreeWidgetItem({tr("Draft")}));
    versions_->setCurrentItem(versions_->topLevelItem(0));
    fitColumns(versions_);
}

void VersionsPage::followSelection() {
    const std::vector<store::SnapshotInfo>& all = desk_.draft.versions();
    const int version = selectedVersion();
    rollBack_->setEnabled(version > 0 && version <= std::ssize(all) &&
                          all[version - 1].hash != all.back().hash);
    since_->setCurrentIndex(
        since_->findData(QString::number(version > 0 ? version - 1 : all.back().version)));
    compare();
}

void VersionsPage::compare() {
    if (!isVisible() || versions_->currentItem() == nullptr) {
        return;
    }
    using Difference = std::pair<content::RowChanges, std::string>;
    const auto job = [from = since_->currentData().toString().toStdString(), version = selectedVersion(),
                      asked = asked_, number = ++*asked_,
                      withNotes = tabs_->currentWidget() == notes_](store::Database& db) {
        if (number != *asked) {
            return std::optional<Difference>();
        }
        const content::Tables before = from == "0" ? content::Tables() : services::loadContent(db, from);
        const content::Tables after =
            services::loadContent(db, version > 0 ? std::to_string(version) : "draft");
        return std::optional(
            Difference(content::diff(before, after), withNotes ? services::patchNotes(before, after) : ""));
    };
    desk_.draft.withStore(this, tr("The version cannot be loaded"), job,
                          [this](const std::optional<Difference>& found) {
                              if (found) {
                                  changes_->showChanges(found->first);
                                  tally_->setText(tallyOf(found->first));
                                  notes_->setPlainText(qt(found->second));
                              }
                          });
}

void VersionsPage::askToRollBack() {
    const int version = selectedVersion();
    desk_.draft.withStore(
        this, tr("The version cannot be loaded"),
        [version](store::Database& db) {
            return content::diff(services::loadContent(db, {}), store::loadSnapshot(db, version));
        },
        [this, version](const content::RowChanges& changes) {
            auto* dialog =
                new ChangesDialog(this, tr("Roll back to version %1?").arg(version), tr("Roll back"));
            dialog->showChanges(changes, tr("This is published as a new version, and done in the draft too. "
                                            "Your unpublished edits stay."));
            connect(dialog, &QDialog::accepted, this, [this, version] { rollBack(version); });
            dialog->open();
        });
}

void VersionsPage::rollBack(int version) {
    desk_.draft.withStore(
        this, tr("Nothing was rolled back"),
        [version](store::Database& db) { return services::rollBack(db, version); },
        [this](const services::Rollback& result) {
            desk_.draft.undoStack().clear();
            desk_.draft.sync();
            if (!result.conflicts.empty()) {
                tell(this,
                     tr("Rolled back. The draft keeps these unpublished edits, which overlap the rollback"),
                     problemLines(result.conflicts));
            }
        });
}

} // namespace es::designer
