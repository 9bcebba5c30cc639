// Picks numbers and a target for the tuner, and applies what it finds.
#include "simulation/study_view.hpp"

#include "content/captions.hpp"
#include "content/paths.hpp"
#include "content/walk.hpp"
#include "forms/picker.hpp"
#include "lists/changes_view.hpp"
#include "prompts.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace es::designer {
namespace {

using content::Kind;

/// The numbers that a row spells out. A range counts as one.
Picks numbersOf(const content::Type& type, const Json& row) {
    Picks picks;
    content::walk(type, row, [&](const content::Type& inner, const Json& value, const content::Trail& trail) {
        if ((inner.kind == Kind::Integer && !trail.index) || inner.range()) {
            picks.append({qt(trail.path()), qt(content::placeCaption(trail.path())),
                          QObject::tr("now %1").arg(qt(content::plainValue(&inner, value)))});
        }
    });
    return picks;
}

class TunerView : public StudyView {
public:
    explicit TunerView(Desk& shared)
        : StudyView(shared, services::StudyKind::Tuning, tr("Tuner"),
                    tr("Choose numbers and a target. The tuner searches their ranges, and checks its answer "
                       "on fresh seeds.")) {
        goal_->addItems({tr("Win rate, %"), tr("HP lost in an encounter")});
        target_->setObjectName("target");
        target_->setDecimals(1);
        target_->setRange(0, 100);
        target_->setValue(50);
        encounter_->setObjectName("tunedEncounter");
        encounter_->setMinimumWidth(220);
        encounter_->setEnabled(false);
        apply_->setEnabled(false);
        QPushButton* add = button(tr("Add a number…"), "addNumber");
        QBoxLayout* column =
            down({holding(across({captioned(tr("Aim for"), goal_), captioned(tr("Target"), target_),
                                  captioned(tr("Encounter"), encounter_), nullptr})),
                  numbers_, holding(across({add, nullptr})), plainLabel(tr("What it found"), kMuted), patch_,
                  holding(across({nullptr, apply_}))});
        setLayout(column);
        connect(goal_, &QComboBox::currentIndexChanged, this, [this](int goal) {
            encounter_->setEnabled(goal == 1);
            target_->setMaximum(goal == 1 ? spire::kMaxNumber : 100);
        });
        connect(add, &QPushButton::clicked, this, [this, add] { pickRow(add); });
        connect(apply_, &QPushButton::clicked, this, [this] {
            desk.draft.edit(found_, tr("tuning"), "tune");
            apply_->setEnabled(false);
        });
        connect(patch_, &ChangesView::opened, &desk, &Desk::open);
    }

    void complete(services::StudyRequest& request) const override {
        for (int line = 0; line < numbers_->topLevelItemCount(); ++line) {
            QTreeWidgetItem* item = numbers_->topLevelItem(line);
            const auto end = [&](int column) {
                return qobject_cast<QSpinBox*>(numbers_->itemWidget(item, column))->value();
            };
            request.fields.push_back(services::parseTunedField(
                fmt::format("{}={}..{}", item->data(0, Qt::UserRole).toString().toStdString(),
                            std::min(end(2), end(3)), std::max(end(2), end(3)))));
        }
        if (request.fields.empty() || (encounter_->isEnabled() && encounter_->value().isEmpty())) {
            throw Error(request.fields.empty() ? "Add a number for the tuner to change."
                                               : "Choose the encounter.");
        }
        request.encounterId = encounter_->isEnabled() ? encounter_->value().toStdString() : "";
        request.target = target_->value() / (encounter_->isEnabled() ? 1 : 100);
    }

    void present(const services::Study& study) override {
        found_ = study.patch;
        patch_->showChanges(found_);
        apply_->setEnabled(!found_.empty());
    }

private:
    void pickRow(QWidget* anchor) {
        const auto pickNumber = [this, anchor](const QString& id) {
            const content::RowKey row = rowOfPick(id);
            const Picks numbers = numbersOf(*services::schema().table(row.first).row,
                                            desk.draft.tables().row(row.first, row.second));
            if (numbers.isEmpty()) {
                tell(this, tr("This row spells out no number"),
                     tr("A default must be written out before it is tuned."));
                return;
            }
            (new SearchPopup(this, numbers, [this, row](const QString& path) {
                addNumber(row, path.toStdString());
            }))->open(screenPlaceOf(anchor));
        };
        (new SearchPopup(this, picksOfAllRows(desk.draft), pickNumber))->open(screenPlaceOf(anchor));
    }

    void addNumber(const content::RowKey& key, const std::string& field) {
        const Json& row = desk.draft.tables().row(key.first, key.second);
        const content::Path path = content::parsePath(field);
        const Json& value = content::valueAt(row, path);
        const content::Type* declared = content::typeAt(*services::schema().table(key.first).row, row, path);
        if (value.empty() || !value.front().is_number()) {
            return;
        }
        const content::Type& type = declared->kind == Kind::Either ? *declared->plain : *declared;
        const int now = value.front();
        const int reach = std::max(std::abs(now) / 2, 2);
        auto* item = new QTreeWidgetItem(
            numbers_, {desk.nameOf(key.first, key.second), qt(content::placeCaption(field))});
        item->setData(0, Qt::UserRole, qt(fmt::format("{}/{}/{}", key.first, key.second, field)));
        numbers_->setItemWidget(item, 2, spinBox("lowest", type.min, type.max, now - reach));
        numbers_->setItemWidget(item, 3, spinBox("highest", type.min, type.max, now + 2 * reach));
        auto* remove = new QToolButton;
        remove->setText(tr("Remove"));
        numbers_->setItemWidget(item, 4, holding(across({remove, nullptr})));
        connect(remove, &QToolButton::clicked, remove, [item] { delete item; }, Qt::QueuedConnection);
        fitColumns(numbers_);
    }

    content::TypePtr encounterType_ = content::reference("encounters");
    Json nothing_;
    content::RowChanges found_;
    QComboBox* goal_ = new QComboBox;
    QDoubleSpinBox* target_ = new QDoubleSpinBox;
    Picker* encounter_ = new Picker(desk.draft, *encounterType_, nothing_, false);
    QTreeWidget* numbers_ = listWidget({tr("Row"), tr("Field"), tr("Lowest"), tr("Highest"), ""}, "numbers");
    ChangesView* patch_ = new ChangesView;
    QPushButton* apply_ = button(tr("Apply to the draft"), "applyTuning");
};

} // namespace

StudyView* tunerView(Desk& desk) {
    return new TunerView(desk);
}

} // namespace es::designer
