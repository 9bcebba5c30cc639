#include "publish_dialog.hpp"

#include "services/publishing.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace es::designer {

PublishDialog::PublishDialog(Draft& draft, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Publish"));
    resize(820, 480);
    QTreeWidget* changes = changesWidget();
    QLabel* obstacle = plainLabel({}, kBad);
    auto* message = new QLineEdit;
    message->setObjectName("message");
    message->setPlaceholderText(tr("What changed, and why"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* publish = buttons->addButton(tr("Publish"), QDialogButtonBox::AcceptRole);
    publish->setObjectName("confirm");
    // Enter publishes, and while that is not possible it must not cancel.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             headingLabel(tr("Publish the draft")),
             plainLabel(
                 tr("New runs take these changes. Runs in progress keep the content that they began with."),
                 kMuted),
             changes, obstacle, message, buttons}) {
        layout->addWidget(widget);
    }
    publish->setDefault(true);
    message->setFocus();

    const auto updateButton = [=] {
        publish->setEnabled(obstacle->text().isEmpty() && !message->text().trimmed().isEmpty());
    };
    const auto showReview = [=, &draft] {
        const Review& review = draft.review();
        showChanges(changes, review.unpublished);
        obstacle->setText(review.unpublished.empty() ? tr("The draft equals the live version.") : QString());
        if (!review.problems.empty()) {
            obstacle->setText(tr("The draft cannot be published until its problems are fixed. The first: %1")
                                  .arg(qt(review.problems.front().text())));
        }
        obstacle->setVisible(!obstacle->text().isEmpty());
        updateButton();
    };
    showReview();
    connect(&draft, &Draft::reviewed, this, showReview);
    connect(message, &QLineEdit::textChanged, this, updateButton);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, message, &draft] {
        draft.withStore(
            &draft, tr("Nothing was published"),
            [text = message->text().trimmed().toStdString()](store::Database& db) {
                return services::publish(db, text);
            },
            [&draft](const store::SnapshotInfo& /*published*/) { draft.sync(); });
        accept();
    });
}

} // namespace es::designer
