#include "forms/value_widgets.hpp"

#include "art/own_image.hpp"
#include "forms/picker.hpp"
#include "prompts.hpp"
#include "widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

namespace es::designer {
namespace {

using content::Kind;

class NumberBox : public QSpinBox {
public:
    NumberBox() { setFocusPolicy(Qt::StrongFocus); }

    /// From "absent", which is the lowest value, the first step leads to the neighbourhood of 0.
    void stepBy(int steps) override {
        const bool absent = !specialValueText().isEmpty() && value() == minimum();
        absent ? setValue(std::max(minimum() + 1, 0)) : QSpinBox::stepBy(steps);
    }

protected:
    /// Edits are saved as they are made, so scrolling the form past a field must not change it.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    /// Clearing the field of a number that may be absent takes it out.
    void focusOutEvent(QFocusEvent* event) override {
        if (!specialValueText().isEmpty() && cleanText().isEmpty()) {
            setValue(minimum());
        }
        QSpinBox::focusOutEvent(event);
    }
};

QWidget* numberWidget(const ValueBinding& binding) {
    auto* spin = new NumberBox;
    const int absent = binding.type.min - 1;
    spin->setRange(binding.mayBeAbsent ? absent : binding.type.min, binding.type.max);
    spin->setSpecialValueText(binding.mayBeAbsent ? "—" : "");
    spin->setValue(binding.value.is_number_integer() ? binding.value.get<int>() : absent);
    spin->setFixedWidth(90);
    QObject::connect(spin, &QSpinBox::valueChanged, spin, [absent, changed = binding.changed](int number) {
        changed(number == absent ? Json() : Json(number));
    });
    return spin;
}

QWidget* flagWidget(const ValueBinding& binding) {
    QCheckBox* box = checkBox();
    box->setChecked(binding.value == true);
    QObject::connect(box, &QCheckBox::toggled, box, binding.changed);
    return box;
}

QWidget* paragraphWidget(const ValueBinding& binding) {
    auto* edit = new QPlainTextEdit(textOf(binding.value));
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(4 * edit->fontMetrics().lineSpacing() + 12);
    edit->setMinimumWidth(160);
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit,
                     [edit, changed = binding.changed] { changed(edit->toPlainText().toStdString()); });
    return edit;
}

QWidget* lineWidget(const ValueBinding& binding) {
    auto* edit = new QLineEdit(textOf(binding.value));
    QObject::connect(edit, &QLineEdit::textChanged, edit,
                     [changed = binding.changed](const QString& text) { changed(text.toStdString()); });
    return edit;
}

QWidget* colourWidget(const ValueBinding& binding) {
    auto* edit = qobject_cast<QLineEdit*>(lineWidget(binding));
    edit->setPlaceholderText("#rrggbb");
    QAction* swatch =
        edit->addAction(gameIcon("palette", QColor(edit->text().isEmpty() ? kMuted.name() : edit->text())),
                        QLineEdit::LeadingPosition);
    QObject::connect(edit, &QLineEdit::textChanged, swatch,
                     [swatch](const QString& name) { swatch->setIcon(gameIcon("palette", QColor(name))); });
    QObject::connect(swatch, &QAction::triggered, edit, [edit] {
        auto* dialog = new QColorDialog(QColor(edit->text()), edit);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, edit,
                         [edit](const QColor& colour) { edit->setText(colour.name()); });
        dialog->open();
    });
    return edit;
}

QWidget* imageWidget(const ValueBinding& binding) {
    auto* row = new QWidget;
    QPushButton* choose = button(QObject::tr("Choose a file…"), "chooseImage");
    QPushButton* remove = button(QObject::tr("Remove"), "removeImage");
    remove->setEnabled(!textOf(binding.value).isEmpty());
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(choose);
    layout->addWidget(remove);
    layout->addStretch(1);
    const auto set = [remove, changed = binding.changed](const Json& value) {
        remove->setEnabled(value.is_string());
        changed(value);
    };
    QObject::connect(remove, &QPushButton::clicked, row, [set] { set({}); });
    QObject::connect(choose, &QPushButton::clicked, row, [row, set] {
        askFile(row, QObject::tr("Choose an image"), {QObject::tr("Images (*.png *.jpg *.jpeg *.svg)")}, {},
                [row, set](const QString& file) {
                    attempt(row->window(), QObject::tr("The image was not taken"),
                            [&] { set(art::encodeImageFile(file, content::kImageLength).toStdString()); });
                });
    });
    return row;
}

QWidget* pickerWidget(Desk& desk, const Json& row, const ValueBinding& binding) {
    auto* picker =
        new Picker(desk.draft, binding.type, row, binding.mayBeAbsent || binding.type.kind == Kind::Icon);
    picker->setValue(textOf(binding.value));
    QObject::connect(picker, &Picker::picked, picker, [changed = binding.changed](const QString& id) {
        changed(id.isEmpty() ? Json() : Json(id.toStdString()));
    });
    if (binding.type.kind == Kind::Reference) {
        picker->setContextMenuPolicy(Qt::ActionsContextMenu);
        QObject::connect(picker->addAction(QObject::tr("Go to this row")), &QAction::triggered, picker,
                         [&desk, picker, table = binding.type.table] {
                             desk.open({table, picker->value().toStdString()});
                         });
    }
    return picker;
}

} // namespace

QWidget* valueWidget(Desk& desk, const Json& row, const ValueBinding& binding) {
    switch (binding.type.kind) {
    case Kind::Integer: return numberWidget(binding);
    case Kind::Flag: return flagWidget(binding);
    case Kind::Colour: return colourWidget(binding);
    case Kind::Image: return imageWidget(binding);
    case Kind::Text:
        return binding.type.max > content::kLineLength ? paragraphWidget(binding) : lineWidget(binding);
    case Kind::Id: return binding.type.table.empty() ? lineWidget(binding) : pickerWidget(desk, row, binding);
    default: return pickerWidget(desk, row, binding);
    }
}

} // namespace es::designer
