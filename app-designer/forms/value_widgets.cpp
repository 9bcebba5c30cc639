#include "value_widgets.hpp"

#include "art/icon_set.hpp"
#include "art/own_image.hpp"
#include "base/error.hpp"
#include "content/tables.hpp"
#include "widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStringListModel>
#include <QWheelEvent>

namespace es::designer {
namespace {

using content::Kind;

const QString& blank() {
    static const QString dash = "—";
    return dash;
}

/// Edits are saved as they are made, so scrolling the form past a field must not change it.
template <class Widget>
class Steady : public Widget {
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// From "absent", which is the lowest value, the first step leads to the neighbourhood of 0.
class NumberBox : public Steady<QSpinBox> {
public:
    void stepBy(int steps) override {
        const bool absent = !specialValueText().isEmpty() && value() == minimum();
        absent ? setValue(std::max(minimum() + 1, 0)) : QSpinBox::stepBy(steps);
    }
};

QString textOf(const Json& value) {
    return value.is_string() ? qt(value.get_ref<const std::string&>()) : QString();
}

QWidget* numberWidget(const ValueBinding& binding) {
    auto* spin = new NumberBox;
    const int absent = binding.type.min - 1;
    spin->setRange(binding.mayBeAbsent ? absent : binding.type.min, binding.type.max);
    spin->setSpecialValueText(binding.mayBeAbsent ? blank() : QString());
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
    if (binding.type.kind == Kind::Icon) {
        static QStringListModel names(art::iconNames());
        auto* completer = new QCompleter(&names, edit);
        completer->setFilterMode(Qt::MatchContains);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        edit->setCompleter(completer);
        edit->setPlaceholderText(QObject::tr("Type to search, such as sword"));
        QAction* preview = edit->addAction(gameIcon(edit->text()), QLineEdit::LeadingPosition);
        QObject::connect(edit, &QLineEdit::textChanged, preview,
                         [preview](const QString& name) { preview->setIcon(gameIcon(name)); });
    }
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
    remove->setEnabled(binding.value.is_string());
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
        auto* dialog = new QFileDialog(row, QObject::tr("Choose an image"), {},
                                       QObject::tr("Images (*.png *.jpg *.jpeg *.svg)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        QObject::connect(dialog, &QFileDialog::fileSelected, row, [row, set](const QString& file) {
            try {
                set(art::encodeImageFile(file, content::kImageLength).toStdString());
            } catch (const Error& error) {
                tell(row->window(), QObject::tr("The image was not taken"), error.what());
            }
        });
        dialog->open();
    });
    return row;
}

} // namespace

QWidget* ValueWidgets::make(const ValueBinding& binding) {
    switch (binding.type.kind) {
    case Kind::Integer: return numberWidget(binding);
    case Kind::Flag: return flagWidget(binding);
    case Kind::Colour: return colourWidget(binding);
    case Kind::Image: return imageWidget(binding);
    case Kind::Choice:
    case Kind::Reference: return picker(binding);
    default: return binding.type.max > content::kLineLength ? paragraphWidget(binding) : lineWidget(binding);
    }
}

QAbstractItemModel* ValueWidgets::idsOf(const std::string& table, bool withBlank) {
    QAbstractItemModel*& model = idLists_[{table, withBlank}];
    if (model == nullptr) {
        QStringList ids = withBlank ? QStringList{blank()} : QStringList();
        for (const auto& [id, row] : tables_.rows(table)) {
            ids.append(qt(id));
        }
        model = new QStringListModel(ids, owner_);
    }
    return model;
}

QWidget* ValueWidgets::picker(const ValueBinding& binding) {
    auto* combo = new Steady<QComboBox>;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(8);
    // A value that is not in the list shows as it is, until another is picked.
    combo->setPlaceholderText(textOf(binding.value));
    if (binding.type.kind == Kind::Reference) {
        combo->setModel(idsOf(binding.type.table, binding.mayBeAbsent));
    } else if (binding.mayBeAbsent) {
        combo->addItem(blank());
    }
    for (const content::Option& option : binding.type.options) {
        combo->addItem(qt(option.id));
        combo->setItemData(combo->count() - 1, plainTip(qt(option.help)), Qt::ToolTipRole);
    }
    combo->setCurrentIndex(combo->findText(binding.value.is_null() ? blank() : textOf(binding.value)));
    QObject::connect(combo, &QComboBox::currentTextChanged, combo,
                     [changed = binding.changed](const QString& id) {
                         changed(id == blank() ? Json() : Json(id.toStdString()));
                     });
    return combo;
}

} // namespace es::designer
