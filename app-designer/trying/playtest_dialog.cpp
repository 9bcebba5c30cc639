#include "trying/playtest_dialog.hpp"

#include "editing/row_actions.hpp"
#include "forms/form.hpp"
#include "prompts.hpp"
#include "services/playtest.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace es::designer {

PlaytestDialog::PlaytestDialog(Desk& desk, const content::RowKey& subject, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Playtest"));
    resize(560, 600);
    auto* form = new Form(desk);
    const Json last = Json::parse(desk.settings.value("playtest").toString().toStdString(), nullptr, false);
    form->begin(spire::fightSetupType(), services::playtestSetup(desk.draft.tables(), subject, last));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* keep = buttons->addButton(tr("Keep as a scenario…"), QDialogButtonBox::ResetRole);
    keep->setObjectName("keepScenario");
    QPushButton* play = buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    play->setObjectName("confirm");
    setLayout(down({headingLabel(tr("Playtest")),
                    plainLabel(tr("The game opens on the draft, in this fight, and the run then goes on to "
                                  "rewards, events and the rest. It saves nothing and records no telemetry."),
                               kMuted),
                    form, buttons}));
    play->setDefault(true);
    play->setFocus();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(play, &QPushButton::clicked, this, [this, form, &desk] {
        attempt(this, tr("This cannot be played yet"), [&] {
            const services::Review& review = desk.draft.review();
            content::throwIfAny(review.problems);
            desk.game.playtest(services::playtestFile(form->value(), desk.draft.tables()));
            desk.settings.setValue("playtest", qt(form->value().dump()));
            accept();
        });
    });
    connect(keep, &QPushButton::clicked, this, [this, form, parent, &desk] {
        accept();
        addRow(desk, parent, spire::kScenarios, form->value());
    });
}

} // namespace es::designer
