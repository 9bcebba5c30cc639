#include "forms/picker.hpp"

#include "art/icon_set.hpp"
#include "content/captions.hpp"
#include "services/modes.hpp"
#include "widgets.hpp"

#include <QKeyEvent>

namespace es::designer {

using content::Kind;

Pick pickOfRow(const Draft& draft, const content::RowKey& row) {
    const Json& value = draft.tables().row(row.first, row.second);
    return {qt(row.second), qt(content::nameOf(value, row.second)), qt(draft.review().textOf(row)),
            textOf(content::memberOf(value, "icon"))};
}

Picks picksOfTable(const Draft& draft, const std::string& table) {
    Picks picks;
    for (const auto& [id, row] : draft.tables().rows(table)) {
        picks.append(pickOfRow(draft, {table, id}));
    }
    return picks;
}

Picks picksOfAllRows(const Draft& draft) {
    Picks all;
    for (const content::TableSchema& table : services::schema().tables) {
        for (Pick& pick : picksOfTable(draft, table.name)) {
            all.append({qt(table.name) + '/' + pick.id, pick.label, qt(table.title) + " · " + pick.detail,
                        pick.icon.isEmpty() ? qt(table.icon) : pick.icon});
        }
    }
    return all;
}

content::RowKey rowOfPick(const QString& id) {
    return {id.section('/', 0, 0).toStdString(), id.section('/', 1).toStdString()};
}

Picker::Picker(const Draft& draft, const content::Type& type, const Json& row, bool mayBeAbsent)
    : draft_(draft), type_(type), row_(row), mayBeAbsent_(mayBeAbsent) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    addItem({});
    setValue({});
}

void Picker::setValue(const QString& id) {
    value_ = id;
    const Pick pick = pickOf(id.toStdString());
    setItemText(0, pick.label);
    setItemIcon(0, pick.icon.isEmpty() ? QIcon() : gameIcon(pick.icon));
}

Pick Picker::pickOf(const std::string& id) const {
    if (id.empty()) {
        return {{}, "—", tr("None")};
    }
    if (type_.kind == Kind::Reference) {
        return pickOfRow(draft_, {type_.table, id});
    }
    if (const content::Option* option = type_.option(id)) {
        return {qt(id), captionOf(id), qt(option->help)};
    }
    return {qt(id), qt(id), {}, type_.kind == Kind::Icon ? qt(id) : QString()};
}

Picks Picker::picks() const {
    Picks all = mayBeAbsent_ ? Picks{pickOf({})} : Picks();
    if (type_.kind == Kind::Reference) {
        return all + picksOfTable(draft_, type_.table);
    }
    for (const content::Option& option : type_.options) {
        all.append(pickOf(option.id));
    }
    for (const Json& entry : content::memberOf(row_, type_.table)) {
        all.append(pickOf(textOf(content::memberOf(entry, "id")).toStdString()));
    }
    for (const QString& name : type_.kind == Kind::Icon ? art::iconNames() : QStringList()) {
        all.append({name, name, {}, name});
    }
    return all;
}

void Picker::search(const QString& typed) {
    const auto take = [this](const QString& id) {
        if (id != value_) {
            setValue(id);
            Q_EMIT picked(id);
        }
    };
    (new SearchPopup(this, picks(), take,
                     type_.kind == Kind::Icon ? SearchPopup::Look::Pictures : SearchPopup::Look::Lines))
        ->open(screenPlaceOf(this), value_, typed);
    // Or the box would stay drawn as pressed.
    QComboBox::hidePopup();
}

void Picker::keyPressEvent(QKeyEvent* event) {
    if (!event->text().isEmpty() && event->text().front().isLetterOrNumber()) {
        search(event->text());
    } else {
        QComboBox::keyPressEvent(event);
    }
}

void Picker::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace es::designer
