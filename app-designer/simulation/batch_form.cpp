#include "simulation/batch_form.hpp"

#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace es::designer {

using services::StudyKind;

QList<std::pair<QString, QString>> contentChoices(const Draft& draft, bool withDraft) {
    QList<std::pair<QString, QString>> choices;
    for (const store::SnapshotInfo& info : draft.versions()) {
        const QString number = QString::number(info.version);
        choices.prepend(
            {(&info == &draft.versions().back() ? QObject::tr("Version %1, live") : QObject::tr("Version %1"))
                 .arg(number),
             number});
    }
    if (withDraft) {
        choices.prepend({QObject::tr("The draft"), "draft"});
    }
    return choices;
}

BatchForm::BatchForm(Desk& desk)
    : desk_(desk), runsOf_{{StudyKind::Overview, 5'000},
                           {StudyKind::Power, 500},
                           {StudyKind::Difficulty, 500},
                           {StudyKind::Comparison, 5'000},
                           {StudyKind::Tuning, 1'000},
                           {StudyKind::Loops, 200'000},
                           {StudyKind::Abyss, services::kUsualDescents},
                           {StudyKind::Galaxy, 1'000}},
      content_(comboBox("content")), runs_(spinBox("runs", 1, 1'000'000'000, runsOf_[kind_])),
      bot_(comboBox("bot")), class_(comboBox("class")), faction_(comboBox("faction")),
      tier_(spinBox("tier", 0, spire::kMaxDifficulty, 0)), seed_(spinBox("seed", 0, INT_MAX, 1)) {
    for (const spire::Term& bot : spire::kTerms<spire::PolicyKind>) {
        bot_->addItem(captionOf(bot.id));
        bot_->setItemData(bot_->count() - 1, plainTip(qt(bot.text)), Qt::ToolTipRole);
    }
    bot_->setCurrentIndex(spire::ordinal(spire::PolicyKind::Heuristic));
    setLayout(
        across({captioned(tr("Content"), content_), captioned(tr("Runs"), runs_), captioned(tr("Bot"), bot_),
                captioned(tr("Class"), class_), captioned(tr("Faction"), faction_),
                captioned(tr("Tier"), tier_), captioned(tr("First seed"), seed_)}));
    layout()->setContentsMargins({});
    connect(&desk.draft, &Draft::reviewed, this, &BatchForm::offerChoices);
}

void BatchForm::showEvent(QShowEvent* /*event*/) {
    offerChoices();
}

void BatchForm::offerChoices() {
    if (!isVisible()) {
        return;
    }
    refill(content_, contentChoices(desk_.draft));
    for (const auto& [combo, table] :
         {std::pair{class_, kind_ == StudyKind::Abyss ? "abyss_classes" : "classes"},
          {faction_, "factions"}}) {
        QList<std::pair<QString, QString>> rows{{tr("All"), ""}};
        for (const auto& [id, row] : desk_.draft.tables().rows(table)) {
            rows.append({desk_.nameOf(table, id), qt(id)});
        }
        refill(combo, rows);
    }
}

void BatchForm::adaptTo(StudyKind kind) {
    runsOf_[kind_] = runs_->value();
    kind_ = kind;
    runs_->setValue(runsOf_[kind]);
    for (QComboBox* combo : {bot_, class_, faction_}) {
        combo->setEnabled(kind != StudyKind::Loops && kind != StudyKind::Galaxy);
    }
    faction_->setEnabled(faction_->isEnabled() && kind != StudyKind::Abyss);
    tier_->setEnabled(faction_->isEnabled() && kind != StudyKind::Difficulty);
    offerChoices();
}

services::StudyRequest BatchForm::request(StudyKind kind) const {
    const auto chosen = [](const QComboBox* combo) {
        return combo->isEnabled() ? combo->currentData().toString().toStdString() : "";
    };
    return {kind,
            chosen(content_),
            {{.runs = runs_->value(),
              .seed = static_cast<std::uint64_t>(seed_->value()),
              .policy = static_cast<spire::PolicyKind>(bot_->currentIndex()),
              .difficulty = tier_->isEnabled() ? tier_->value() : 0},
             chosen(class_),
             chosen(faction_)}};
}

} // namespace es::designer
