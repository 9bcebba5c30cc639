#include "widgets.hpp"

#include "art/icon_painter.hpp"
#include "content/captions.hpp"
#include "services/modes.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QLabel>
#include <QLineEdit>
#include <QPixmapCache>
#include <QPushButton>
#include <QSpinBox>
#include <QTextDocument>
#include <QTreeWidget>

namespace es::designer {

namespace {

QBoxLayout* lined(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QBoxLayout(direction);
    for (QWidget* widget : widgets) {
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch(1);
    }
    return layout;
}

} // namespace

QString textOf(const Json& value) {
    return value.is_string() ? qt(value.get_ref<const std::string&>()) : QString();
}

QString tableTitle(const std::string& table) {
    const content::TableSchema* known = services::schema().find(table);
    return qt(known != nullptr ? known->title : table);
}

QString captionOf(std::string_view key) {
    return qt(content::captionOf(key));
}

QString percent(double rate) {
    return qt(fmt::format("{:.1f}%", 100 * rate));
}

QString points(double change) {
    return QString::asprintf("%+.1f", 100 * change).replace('-', "−");
}

QString localTime(const std::string& stored) {
    return QDateTime::fromString(qt(stored), Qt::ISODateWithMs).toLocalTime().toString("yyyy-MM-dd HH:mm");
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QIcon gameIcon(const QString& name, const QColor& colour) {
    QPixmap picture;
    if (const QString key = name + colour.name(); !QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(art::paintIcon(name, 64, colour));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

QLabel* plainLabel(const QString& text, const QColor& colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (colour.isValid()) {
        tint(label, colour);
    }
    return label;
}

void tint(QLabel* label, const QColor& colour) {
    QPalette palette;
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(QFont("EB Garamond", 20));
    return label;
}

QPushButton* button(const QString& text, const char* objectName) {
    auto* made = new QPushButton(text);
    made->setObjectName(objectName);
    return made;
}

QCheckBox* checkBox(const QString& text, const char* objectName) {
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    // Fusion takes the frame's colour from the window's, which on a dark one leaves no frame to see.
    QPalette palette;
    palette.setColor(QPalette::Window, kMuted);
    box->setPalette(palette);
    return box;
}

QComboBox* comboBox(const char* objectName) {
    auto* combo = new QComboBox;
    combo->setObjectName(objectName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(9);
    combo->setMaxVisibleItems(24);
    return combo;
}

QSpinBox* spinBox(const char* objectName, int min, int max, int value) {
    auto* spin = new QSpinBox;
    spin->setObjectName(objectName);
    spin->setRange(min, max);
    spin->setValue(value);
    return spin;
}

QLineEdit* searchField(const char* objectName, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    return field;
}

void refill(QComboBox* combo, const QList<std::pair<QString, QString>>& items) {
    const QSignalBlocker quiet(combo);
    const QVariant chosen = combo->currentData();
    combo->clear();
    for (const auto& [text, data] : items) {
        combo->addItem(text, data);
    }
    combo->setCurrentIndex(std::max(combo->findData(chosen), 0));
}

QBoxLayout* across(std::initializer_list<QWidget*> widgets) {
    return lined(QBoxLayout::LeftToRight, widgets);
}

QBoxLayout* down(std::initializer_list<QWidget*> widgets) {
    return lined(QBoxLayout::TopToBottom, widgets);
}

QWidget* holding(QBoxLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    layout->setContentsMargins({});
    return widget;
}

void recaption(QWidget* field, const QString& caption) {
    field->parentWidget()->findChild<QLabel*>()->setText(caption);
    field->setAccessibleName(caption);
}

QWidget* captioned(const QString& caption, QWidget* field) {
    QLabel* label = plainLabel(caption, kMuted);
    label->setWordWrap(false);
    field->setAccessibleName(caption);
    QBoxLayout* layout = down({label, field});
    layout->setSpacing(2);
    QWidget* whole = holding(layout);
    whole->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return whole;
}

QTreeWidget* listWidget(const QStringList& columns, const char* objectName) {
    auto* list = new QTreeWidget;
    list->setHeaderLabels(columns);
    makeFlat(list, objectName);
    return list;
}

void makeFlat(QTreeWidget* list, const char* objectName) {
    list->setObjectName(objectName);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
}

void showLines(QTreeWidget* list, const QList<QStringList>& lines, std::size_t leftOut) {
    constexpr int kSeenWhole = 24;
    list->clear();
    QList<QTreeWidgetItem*> items;
    for (const QStringList& line : lines) {
        items.append(new QTreeWidgetItem(line));
        for (int column = 0; column < line.size(); ++column) {
            if (line[column].size() > kSeenWhole) {
                items.back()->setToolTip(column, plainTip(line[column]));
            }
        }
    }
    if (leftOut > 0) {
        items.append(new QTreeWidgetItem({QObject::tr("and %1 more").arg(leftOut)}));
        items.back()->setDisabled(true);
    }
    list->addTopLevelItems(items);
    fitColumns(list);
}

void fitColumns(QTreeWidget* list) {
    constexpr int kWidest = 300;
    constexpr int kAir = 10;
    for (int column = 0; column < list->columnCount(); ++column) {
        list->resizeColumnToContents(column);
        // The last column stretches over what is left.
        const bool last = column + 1 == list->columnCount();
        list->setColumnWidth(column, last ? kAir : std::min(list->columnWidth(column) + kAir, kWidest));
    }
}

} // namespace es::designer
