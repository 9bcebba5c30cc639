#include "form_builder.hpp"

#include "content/values.hpp"
#include "widgets.hpp"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace es::designer {
namespace {

using content::Field;
using content::Kind;
using content::Type;

constexpr int kButtonsInRow = 4;

bool isScalar(const Type& type) {
    return type.kind != Kind::List && type.kind != Kind::Object;
}

/// Widgets side by side; the first takes the room if it can use it.
QWidget* beside(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    const bool stretches = !widgets.isEmpty() && widgets.front()->maximumWidth() == QWIDGETSIZE_MAX &&
                           qobject_cast<QToolButton*>(widgets.front()) == nullptr;
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, stretches && widget == widgets.front() ? 1 : 0, Qt::AlignTop);
    }
    if (!stretches) {
        layout->addStretch();
    }
    return row;
}

/// In a nested object, an optional field with no default is only a button until it is wanted.
bool tuckedAway(const Type& owner, const Field& field, const Json& object, const Place& place) {
    const bool unset = !field.required && !object.contains(field.key) && content::fallbackOf(field).is_null();
    // Where nothing is required, as in a condition, the first field and the numbers are what it starts with.
    const bool basic = std::ranges::none_of(owner.fields, &Field::required) &&
                       (&field == owner.fields.data() || field.type->kind == Kind::Integer);
    const bool nested = !place.path.empty() && !basic;
    return unset && (nested || field.type->kind == Kind::Object);
}

} // namespace

QToolButton* FormBuilder::tool(const QString& text, const QString& tip, const Place& place, const char* role,
                               const std::function<void(Json&)>& edit) {
    auto* made = new QToolButton;
    made->setText(text);
    made->setToolTip(plainTip(tip));
    made->setAutoRaise(true);
    made->setObjectName(qt(place.path) + role);
    QObject::connect(made, &QToolButton::clicked, made,
                     [change = change_, place, edit] { change(place, edit, true); });
    return made;
}

void FormBuilder::addFields(QFormLayout* form, const Type& type, const Json& value, const Place& place) {
    QList<QWidget*> extras;
    for (const Field& field : type.fields) {
        if (tuckedAway(type, field, value, place)) {
            extras.append(
                tool("+ " + captionOf(field.key), qt(field.help), place / field.key, ":add",
                     [first = content::starter(*field.type, tables_)](Json& absent) { absent = first; }));
        } else if (field.key != "id" || !place.path.empty()) {
            addField(form, type, field, value, place);
        }
    }
    for (qsizetype first = 0; first < extras.size(); first += kButtonsInRow) {
        form->addRow(beside(extras.mid(first, kButtonsInRow)));
    }
}

void FormBuilder::addField(QFormLayout* form, const Type& owner, const Field& field, const Json& object,
                           const Place& place) {
    const Type* declared = content::typeIn(field, object);
    if (declared == nullptr) {
        return;
    }
    const Place here = place / field.key;
    const Json value = object.contains(field.key) ? object[field.key] : content::fallbackOf(field);
    const Type& type = content::typeFor(*declared, value);
    if (field.type->kind == Kind::Switch && type.kind == Kind::Object) {
        addFields(form, type, value, here);
        return;
    }
    QWidget* widget = isScalar(type) ? scalarField(owner, field, object, place) : editor(type, value, here);
    if (declared->kind == Kind::Either) {
        widget = withFormSwitch(widget, *declared, value, here);
    } else if (type.kind == Kind::Object && !field.required) {
        widget = beside({widget, tool("✕", QObject::tr("Remove"), here, ":remove",
                                      [](Json& present) { present = nullptr; })});
    }
    auto* caption = new QLabel(captionOf(field.key));
    caption->setToolTip(plainTip(qt(field.help)));
    // Deep forms need the width more than they need a column of captions.
    if (type.kind == Kind::Object ||
        (type.kind == Kind::List && type.item->kind == Kind::Object && !value.empty())) {
        form->addRow(caption);
        form->addRow(widget);
    } else {
        form->addRow(caption, widget);
    }
}

QWidget* FormBuilder::scalarField(const Type& owner, const Field& field, const Json& object,
                                  const Place& place) {
    const Json fallback = field.required ? Json() : content::fallbackOf(field);
    const Json value = object.contains(field.key) ? object[field.key] : fallback;
    const bool selects = std::ranges::any_of(
        owner.fields, [&](const Field& other) { return other.type->selector == field.key; });
    const Place here = place / field.key;
    const auto changed = [change = change_, &tables = tables_, &owner, &field, place, here, fallback,
                          selects](const Json& given) {
        // A default is not written out, so a value that is put back leaves the row as it was.
        const auto set = [&](Json& stored) { stored = given == fallback ? Json() : given; };
        const auto select = [&](Json& whole) {
            whole = content::withSelection(owner, std::move(whole), field.key, given, tables);
        };
        selects ? change(place, select, true) : change(here, set, false);
    };
    QWidget* widget = widgets_.make({content::typeFor(*content::typeIn(field, object), value), value,
                                     !field.required && fallback.is_null(), changed});
    widget->setObjectName(qt(here.path));
    widget->setAccessibleName(captionOf(field.key));
    widget->setToolTip(plainTip(qt(field.help)));
    return widget;
}

QWidget* FormBuilder::withFormSwitch(QWidget* inner, const Type& either, const Json& value,
                                     const Place& place) {
    if (value.is_structured()) {
        return beside({inner, tool("✕", QObject::tr("Use a plain number"), place, ":form",
                                   [plain = content::starter(*either.plain, tables_)](Json& old) {
                                       old = old.is_array() ? Json(old.front()) : plain;
                                   })});
    }
    const bool range = either.item->kind == Kind::List;
    return beside(
        {inner, tool(range ? QObject::tr("Range…") : QObject::tr("Scale…"),
                     range ? QObject::tr("Give a lowest and a highest value")
                           : QObject::tr("Count something in the game"),
                     place, ":form", [range, scaled = content::starter(*either.item, tables_)](Json& old) {
                         old = range ? Json::array({old, old}) : scaled;
                     })});
}

QWidget* FormBuilder::editor(const Type& type, const Json& value, const Place& place) {
    QWidget* widget = nullptr;
    if (type.kind == Kind::List) {
        widget = listEditor(type, value.is_array() ? value : Json::array(), place);
    } else if (type.kind == Kind::Object) {
        auto* frame = new QFrame;
        frame->setFrameShape(QFrame::Box);
        frame->setForegroundRole(QPalette::Mid);
        auto* form = new QFormLayout(frame);
        form->setContentsMargins(8, 6, 6, 6);
        form->setVerticalSpacing(4);
        addFields(form, type, value, place);
        widget = frame;
    } else {
        widget = widgets_.make({type, value, false, [change = change_, place](const Json& given) {
                                    change(place, [&](Json& stored) { stored = given; }, false);
                                }});
    }
    widget->setObjectName(qt(place.path));
    return widget;
}

QWidget* FormBuilder::listEditor(const Type& type, const Json& value, const Place& place) {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (std::size_t i = 0; i < value.size(); ++i) {
        QList<QWidget*> row{editor(*type.item, value[i], place / i)};
        if (type.min < type.max) {
            row.append(tool("↑", QObject::tr("Move up"), place, ":up",
                            [i](Json& items) { std::swap(items[i], items[i - 1]); }));
            row.back()->setEnabled(i > 0);
            row.append(
                tool("✕", QObject::tr("Remove"), place, ":remove", [i](Json& items) { items.erase(i); }));
            row.back()->setEnabled(std::ssize(value) > type.min);
        }
        layout->addWidget(beside(row));
    }
    if (std::ssize(value) < type.max) {
        layout->addWidget(beside(
            {tool(QObject::tr("+ Add"), {}, place, ":add",
                  [item = content::starter(*type.item, tables_)](Json& items) { items.push_back(item); })}));
    }
    return list;
}

} // namespace es::designer
