#include "forms/form_builder.hpp"

#include "content/values.hpp"
#include "widgets.hpp"

#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace es::designer {
namespace {

using content::Field;
using content::Kind;
using content::Type;

/// More go into a menu.
constexpr std::size_t kButtonsInRow = 4;

/// In a nested object, an optional field with no default is only a button until it is wanted.
bool tuckedAway(const Type& owner, const Field& field, const Json& object, const std::string& path) {
    const bool unset = !field.required && !object.contains(field.key) && content::fallbackOf(field).is_null();
    // Where nothing is required, as in a condition, the first field and the numbers are what it starts with.
    const bool basic = std::ranges::none_of(owner.fields, &Field::required) &&
                       (&field == owner.fields.data() || field.type->kind == Kind::Integer);
    const bool nested = !path.empty() && !basic;
    return unset && (nested || field.type->kind == Kind::Object);
}

} // namespace

QWidget* FormBuilder::beside(const QList<QWidget*>& widgets) {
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

QToolButton* FormBuilder::tool(const QString& text, const QString& tip, const std::string& path,
                               const char* role, const Edit& edit) {
    auto* made = new QToolButton;
    made->setText(text);
    equip(made, tip, path, role, edit);
    return made;
}

void FormBuilder::equip(QToolButton* button, const QString& tip, const std::string& path, const char* role,
                        const Edit& edit) {
    button->setToolTip(plainTip(tip));
    button->setAccessibleName(button->text().size() > 2 ? button->text() : tip);
    button->setAutoRaise(true);
    button->setObjectName(qt(path) + role);
    QObject::connect(button, &QToolButton::clicked, button,
                     [change = change_, path, edit] { change(path, edit, true); });
}

QWidget* FormBuilder::extrasEditor(const std::vector<const Field*>& fields, const std::string& path) {
    QList<QWidget*> buttons;
    auto* menu = fields.size() > kButtonsInRow ? new QMenu : nullptr;
    for (const Field* field : fields) {
        const std::string here = content::fieldPath(path, field->key);
        const auto add = [field, &tables = desk_.draft.tables()](Json& absent) {
            absent = content::starter(*field->type, tables);
        };
        if (menu == nullptr) {
            buttons.append(tool("+ " + captionOf(field->key), qt(field->help), here, ":add", add));
        } else {
            menu->addAction(captionOf(field->key) + '\t' + qt(field->help), menu,
                            [change = change_, here, add] { change(here, add, true); })
                ->setObjectName(qt(here) + ":add");
        }
    }
    if (menu != nullptr) {
        QToolButton* more = tool(QObject::tr("+ More "), {}, path, ":more", [](Json& /*object*/) {});
        menu->setParent(more, menu->windowFlags());
        more->setMenu(menu);
        more->setPopupMode(QToolButton::InstantPopup);
        buttons.append(more);
    }
    return beside(buttons);
}

void FormBuilder::addFields(QFormLayout* form, const Type& type, const Json& value, const std::string& path) {
    std::vector<const Field*> extras;
    for (const Field& field : type.fields) {
        if (tuckedAway(type, field, value, path)) {
            extras.push_back(&field);
        } else if (field.key != "id" || !path.empty()) {
            addField(form, type, field, value, path);
        }
    }
    if (!extras.empty()) {
        form->addRow(extrasEditor(extras, path));
    }
}

void FormBuilder::addField(QFormLayout* form, const Type& owner, const Field& field, const Json& object,
                           const std::string& path) {
    const Type* declared = content::typeIn(field, object);
    if (declared == nullptr) {
        return;
    }
    const std::string here = content::fieldPath(path, field.key);
    const Json value = object.contains(field.key) ? object[field.key] : content::fallbackOf(field);
    const Type& type = content::typeFor(*declared, value);
    if (field.type->kind == Kind::Switch && type.kind == Kind::Object) {
        addFields(form, type, value, here);
        return;
    }
    QWidget* widget = type.scalar() ? scalarField(owner, field, object, path) : editor(type, value, here);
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
                                  const std::string& path) {
    const Json fallback = field.required ? Json() : content::fallbackOf(field);
    const Json value = object.contains(field.key) ? object[field.key] : fallback;
    const bool selects = std::ranges::any_of(
        owner.fields, [&](const Field& other) { return other.type->selector == field.key; });
    const std::string here = content::fieldPath(path, field.key);
    const auto changed = [change = change_, &tables = desk_.draft.tables(), &owner, &field, path, here,
                          fallback, selects](const Json& given) {
        // A default is not written out, so a value that is put back leaves the row as it was.
        const auto set = [&](Json& stored) { stored = given == fallback ? Json() : given; };
        const auto select = [&](Json& whole) {
            whole = content::withSelection(owner, std::move(whole), field.key, given, tables);
        };
        selects ? change(path, select, true) : change(here, set, false);
    };
    QWidget* widget = valueWidget(desk_, row_,
                                  {content::typeFor(*content::typeIn(field, object), value), value,
                                   !field.required && fallback.is_null(), changed});
    widget->setObjectName(qt(here));
    widget->setAccessibleName(captionOf(field.key));
    widget->setToolTip(plainTip(qt(field.help)));
    return widget;
}

QWidget* FormBuilder::withFormSwitch(QWidget* inner, const Type& either, const Json& value,
                                     const std::string& path) {
    if (value.is_structured()) {
        return beside({inner, tool("✕", QObject::tr("Use a plain number"), path, ":form",
                                   [plain = content::starter(*either.plain, desk_.draft.tables())](
                                       Json& old) { old = old.is_array() ? Json(old.front()) : plain; })});
    }
    const bool range = either.item->kind == Kind::List;
    return beside({inner, tool(range ? QObject::tr("Range…") : QObject::tr("Scale…"),
                               range ? QObject::tr("Give a lowest and a highest value")
                                     : QObject::tr("Count something in the game"),
                               path, ":form",
                               [range, scaled = content::starter(*either.item, desk_.draft.tables())](
                                   Json& old) { old = range ? Json::array({old, old}) : scaled; })});
}

QWidget* FormBuilder::editor(const Type& type, const Json& value, const std::string& path) {
    QWidget* widget = nullptr;
    if (type.kind == Kind::List) {
        widget = listEditor(type, value.is_array() ? value : Json::array(), path);
    } else if (type.kind == Kind::Object) {
        auto* frame = new QFrame;
        frame->setFrameShape(QFrame::Box);
        frame->setForegroundRole(QPalette::Mid);
        auto* form = new QFormLayout(frame);
        form->setContentsMargins(6, 4, 2, 4);
        form->setVerticalSpacing(4);
        addFields(form, type, value, path);
        widget = frame;
    } else {
        widget = valueWidget(desk_, row_, {type, value, false, [change = change_, path](const Json& given) {
                                               change(path, [&](Json& stored) { stored = given; }, false);
                                           }});
    }
    widget->setObjectName(qt(path));
    return widget;
}

} // namespace es::designer
