#include "editing/effects_page.hpp"

#include "content/captions.hpp"
#include "content/values.hpp"
#include "lists/place_list.hpp"
#include "services/modes.hpp"
#include "spire/effects/verb.hpp"
#include "spire/schema/effect_types.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace es::designer {
namespace {

using content::Kind;

QString takes(const content::Type& type) {
    switch (type.kind) {
    case Kind::Either: return takes(*type.plain) + QObject::tr(", or a count");
    case Kind::Integer: return QObject::tr("%1 to %2").arg(type.min).arg(type.max);
    case Kind::Reference: return QObject::tr("A row of %1").arg(tableTitle(type.table));
    case Kind::Id: return QObject::tr("One of the enemy's moves");
    default: break;
    }
    QStringList options;
    for (const content::Option& option : type.options) {
        options.append(captionOf(option.id));
    }
    return options.join(", ");
}

QString scopeOf(const spire::Verb& verb) {
    if (verb.asks) {
        return QObject::tr("In events");
    }
    if (verb.inFight != nullptr && verb.inRun != nullptr) {
        return QObject::tr("Anywhere");
    }
    return verb.inFight != nullptr ? QObject::tr("In fights") : QObject::tr("Between fights");
}

const content::Type& paramsOf(const spire::Verb& verb) {
    const auto effects =
        spire::effectsType(verb.inFight != nullptr ? spire::Scope::Fight : spire::Scope::Run);
    return *effects->item->field("params")->type->option(verb.id)->type;
}

} // namespace

EffectsPage::EffectsPage(Desk& desk)
    : desk_(desk), search_(searchField("verbSearch", tr("Search"))),
      verbs_(listWidget({tr("Effect"), tr("Uses"), tr("Works"), tr("What it does")}, "verbs")),
      name_(headingLabel()), help_(plainLabel({}, kAccent)),
      params_(listWidget({tr("Parameter"), tr("Takes"), tr("Default"), tr("Meaning")}, "params")),
      usedBy_(plainLabel({}, kMuted)), places_(new PlaceList(desk, "verbUsages")) {
    for (const spire::Verb& verb : spire::verbs()) {
        auto* item = new QTreeWidgetItem(verbs_, {captionOf(verb.id), "", scopeOf(verb), qt(verb.help)});
        item->setData(0, Qt::UserRole, qt(verb.id));
    }
    verbs_->setSortingEnabled(true);
    verbs_->sortByColumn(0, Qt::AscendingOrder);
    params_->setFixedHeight(150);
    QBoxLayout* sides = across({});
    sides->addLayout(
        down({headingLabel(tr("Effects")),
              plainLabel(tr("The verbs that cards, moves, triggers and events are made of."), kMuted),
              search_, verbs_}),
        1);
    sides->addLayout(down({name_, help_, params_, usedBy_, places_}), 1);
    sides->setSpacing(10);
    setLayout(sides);

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int line = 0; line < verbs_->topLevelItemCount(); ++line) {
            QTreeWidgetItem* item = verbs_->topLevelItem(line);
            const QString all =
                item->text(0) + ' ' + item->text(3) + ' ' + item->data(0, Qt::UserRole).toString();
            item->setHidden(!all.contains(text, Qt::CaseInsensitive));
        }
    });
    connect(verbs_, &QTreeWidget::currentItemChanged, this, &EffectsPage::showSelection);
    connect(&desk.draft, &Draft::reviewed, this, &EffectsPage::countUsages);
    verbs_->setCurrentItem(verbs_->topLevelItem(0));
}

void EffectsPage::showVerb(const QString& id) {
    search_->clear();
    verbs_->setCurrentItem(verbs_->findItems(captionOf(id.toStdString()), Qt::MatchExactly).value(0));
}

void EffectsPage::showEvent(QShowEvent* /*event*/) {
    countUsages();
}

void EffectsPage::countUsages() {
    if (!isVisible()) {
        return;
    }
    usages_ = content::findChoices(services::schema(), desk_.draft.tables(), "effectId");
    for (QTreeWidgetItem* item : verbs_->findItems({}, Qt::MatchContains)) {
        item->setData(1, Qt::DisplayRole,
                      static_cast<int>(usages_[item->data(0, Qt::UserRole).toString().toStdString()].size()));
    }
    fitColumns(verbs_);
    showSelection();
}

void EffectsPage::showSelection() {
    if (verbs_->currentItem() == nullptr) {
        return;
    }
    const std::string id = verbs_->currentItem()->data(0, Qt::UserRole).toString().toStdString();
    const spire::Verb& verb = *std::ranges::find(spire::verbs(), id, &spire::Verb::id);
    name_->setText(captionOf(id));
    const QString aim = verb.inFight == nullptr ? ""
                        : verb.aimed ? tr(" Without a target it goes where the card or move is aimed.")
                                     : tr(" Without a target it acts on its owner.");
    help_->setText(qt(verb.help) + aim + tr("\nFiles and spreadsheets call it %1.").arg(qt(id)));
    QList<QStringList> lines;
    for (const content::Field& field : paramsOf(verb).fields) {
        lines.append({captionOf(field.key), takes(*field.type),
                      field.required ? tr("Required")
                                     : qt(content::plainValue(field.type.get(), content::fallbackOf(field))),
                      qt(field.help)});
    }
    showLines(params_, lines.isEmpty() ? QList<QStringList>{{tr("None")}} : lines);
    usedBy_->setText(usages_[id].empty() ? tr("No row uses it.") : tr("Used by"));
    places_->showUsages(usages_[id]);
}

} // namespace es::designer
