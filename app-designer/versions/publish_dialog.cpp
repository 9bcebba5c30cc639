#include "versions/publish_dialog.hpp"

#include "base/text.hpp"
#include "lists/changes_view.hpp"
#include "lists/place_list.hpp"
#include "services/publishing.hpp"
#include "trying/balance_panel.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace es::designer {

PublishDialog::PublishDialog(Desk& desk, QWidget* parent)
    : QDialog(parent), desk_(desk), tally_(plainLabel({}, kMuted)), changes_(new ChangesView),
      validity_(plainLabel()), scenarios_(plainLabel()), problems_(new PlaceList(desk, "obstacles")),
      anyway_(checkBox(tr("Publish although scenarios fail"), "anyway")), message_(new QLineEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Publish"));
    resize(1'000, 640);
    validity_->setObjectName("validity");
    scenarios_->setObjectName("scenarioResults");
    message_->setObjectName("message");
    message_->setPlaceholderText(tr("What changed, and why"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    publish_ = buttons->addButton(tr("Publish"), QDialogButtonBox::AcceptRole);
    publish_->setObjectName("confirm");
    // Enter publishes, and while that is not possible it must not cancel.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QBoxLayout* checks = down({plainLabel(tr("Checks"), kMuted), validity_, scenarios_, problems_, anyway_});
    checks->addStretch();
    QBoxLayout* findings = across({});
    findings->addLayout(checks, 3);
    findings->addLayout(down({plainLabel(tr("Simulated change"), kMuted), new BalancePanel(desk)}), 2);
    QWidget* lower = holding(findings);
    lower->setFixedHeight(240);
    setLayout(down({headingLabel(tr("Publish the draft")), tally_, changes_, lower, message_, buttons}));
    publish_->setDefault(true);
    message_->setFocus();

    connect(&desk.draft, &Draft::reviewed, this, &PublishDialog::showReview);
    connect(&desk.draft, &Draft::synced, this, &PublishDialog::updateButton);
    connect(&desk.draft, &Draft::failed, this, [this] { publishing_ = false; });
    connect(&desk, &Desk::rowWanted, this, &QDialog::reject);
    connect(changes_, &ChangesView::opened, &desk, &Desk::open);
    connect(message_, &QLineEdit::textChanged, this, &PublishDialog::updateButton);
    connect(anyway_, &QCheckBox::toggled, this, &PublishDialog::updateButton);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &PublishDialog::publish);
    showReview();
}

void PublishDialog::showReview() {
    const services::Review& review = desk_.draft.review();
    changes_->showChanges(review.unpublished);
    tally_->setText(tr("%1. New runs take this content; runs in progress keep what they began with.")
                        .arg(tallyOf(review.unpublished)));
    const bool valid = review.problems.empty();
    validity_->setText(
        valid ? tr("✓ The content is valid.")
              : tr("✕ %1 must be fixed first.").arg(qt(counted(std::ssize(review.problems), "problem"))));
    tint(validity_, valid ? kGood : kBad);
    const auto all = std::ssize(review.scenarios);
    const auto passed = std::ranges::count_if(review.scenarios,
                                              [](const auto& each) { return each.second.failures.empty(); });
    scenarios_->setText(
        all == 0 ? (valid ? tr("No scenario is stored.") : tr("Scenarios run once it is valid."))
                 : tr("%1 Scenarios passed: %2 of %3.").arg(passed == all ? "✓" : "✕").arg(passed).arg(all));
    tint(scenarios_, all == 0 ? kMuted : (passed == all ? kGood : kBad));
    problems_->showProblems(valid ? review.failures() : review.problems);
    problems_->setVisible(!valid || passed < all);
    anyway_->setVisible(passed < all);
    updateButton();
}

void PublishDialog::updateButton() {
    const services::Review& review = desk_.draft.review();
    publish_->setEnabled(!publishing_ && desk_.draft.reviewedRevision() && review.problems.empty() &&
                         !review.unpublished.empty() && (anyway_->isChecked() || review.failures().empty()) &&
                         !message_->text().trimmed().isEmpty());
}

void PublishDialog::publish() {
    const services::PublishOptions options{anyway_->isChecked(), desk_.draft.reviewedRevision()};
    publishing_ = true;
    updateButton();
    desk_.draft.withStore(
        this, tr("Nothing was published"),
        [text = message_->text().trimmed().toStdString(), options](store::Database& db) {
            return services::publish(db, text, options);
        },
        [this](const store::SnapshotInfo& /*published*/) {
            desk_.draft.sync();
            accept();
        });
}

} // namespace es::designer
