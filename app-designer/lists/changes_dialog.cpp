#include "lists/changes_dialog.hpp"

#include "lists/changes_view.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace es::designer {

ChangesDialog::ChangesDialog(QWidget* parent, const QString& question, const QString& action)
    : QDialog(parent), note_(plainLabel(tr("Reading…"), kMuted)), view_(new ChangesView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(action);
    resize(900, 500);
    note_->setObjectName("note");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    accept_->setObjectName("confirm");
    accept_->setEnabled(false);
    bottom_ = across({buttons});
    setLayout(down({headingLabel(question), note_, view_, holding(bottom_)}));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ChangesDialog::showChanges(content::RowChanges changes, const QString& note) {
    changes_ = std::move(changes);
    view_->showChanges(changes_);
    note_->setText(tallyOf(changes_) + ". " + note);
    tint(note_, kMuted);
    accept_->setEnabled(!changes_.empty());
}

void ChangesDialog::showRefusal(const QString& cause) {
    constexpr int kLinesShown = 10;
    showChanges({});
    note_->setText(cause.section('\n', 0, kLinesShown - 1) + (cause.count('\n') >= kLinesShown ? "\n…" : ""));
    tint(note_, kBad);
}

void ChangesDialog::addOption(QWidget* option) {
    bottom_->insertWidget(0, option);
}

} // namespace es::designer
