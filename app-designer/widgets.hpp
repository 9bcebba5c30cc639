// The colours, wordings and small widgets that the designer's pages share.
#pragma once

#include "base/json_fwd.hpp"

#include <QColor>
#include <QIcon>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QTreeWidget;
class QWidget;

namespace es::designer {

inline constexpr QColor kAccent{0x7f, 0xd6, 0xe8};
inline constexpr QColor kChanged{0xf0, 0xc6, 0x74};
inline constexpr QColor kBad{0xf0, 0x69, 0x7a};
inline constexpr QColor kGood{0x86, 0xdb, 0xa0};
inline constexpr QColor kMuted{0x9a, 0xa3, 0xba};

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// The text that a value holds; empty for anything else.
QString textOf(const Json& value);
QString tableTitle(const std::string& table);
QString captionOf(std::string_view key);
QString percent(double rate);
/// A change in a rate, as "+1.5".
QString points(double change);
/// A stored time, in the local zone.
QString localTime(const std::string& stored);
/// Text for a tooltip, which Qt would otherwise read as markup.
QString plainTip(const QString& text);
QIcon gameIcon(const QString& name, const QColor& colour = kAccent);

/// Labels that wrap, and never read their text as markup.
QLabel* plainLabel(const QString& text = {}, const QColor& colour = {});
void tint(QLabel* label, const QColor& colour);
QLabel* headingLabel(const QString& text = {});

QPushButton* button(const QString& text, const char* objectName);
QCheckBox* checkBox(const QString& text = {}, const char* objectName = "");
QComboBox* comboBox(const char* objectName);
QSpinBox* spinBox(const char* objectName, int min, int max, int value);
QLineEdit* searchField(const char* objectName, const QString& hint);
/// Replaces the items, each a text and its data, and keeps the chosen one if it is still there.
void refill(QComboBox* combo, const QList<std::pair<QString, QString>>& items);

/// Widgets side by side, or one above the other. Null is free room.
QBoxLayout* across(std::initializer_list<QWidget*> widgets);
QBoxLayout* down(std::initializer_list<QWidget*> widgets);
/// A widget that holds only this layout.
QWidget* holding(QBoxLayout* layout);
QWidget* captioned(const QString& caption, QWidget* field);
/// For a field that is `captioned`.
void recaption(QWidget* field, const QString& caption);

/// A flat, read-only table.
QTreeWidget* listWidget(const QStringList& columns, const char* objectName);
void makeFlat(QTreeWidget* list, const char* objectName);
void fitColumns(QTreeWidget* list);
/// Lists that can grow long show this many lines.
inline constexpr std::size_t kMostLines = 1'000;
/// Replaces its lines, and says how many more were left out.
void showLines(QTreeWidget* list, const QList<QStringList>& lines, std::size_t leftOut = 0);

} // namespace es::designer
