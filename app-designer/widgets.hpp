// The designer's look, and the small widgets that its pages share.
#pragma once

#include "content/diff.hpp"

#include <QColor>
#include <QIcon>

class QCheckBox;
class QLabel;
class QMessageBox;
class QPushButton;
class QTreeWidget;
class QWidget;

namespace es::designer {

inline constexpr QColor kAccent{0x7f, 0xd6, 0xe8};
inline constexpr QColor kChanged{0xf0, 0xc6, 0x74};
inline constexpr QColor kBad{0xf0, 0x69, 0x7a};
inline constexpr QColor kGood{0x86, 0xdb, 0xa0};
inline constexpr QColor kMuted{0x9a, 0xa3, 0xba};

void applyLook();

inline QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// "baseDamage" as "Base damage", and "classId" as "Class".
QString captionOf(std::string_view key);
QString percent(double rate);
/// A stored time, in the local zone.
QString localTime(const std::string& stored);
/// Text for a tooltip, which Qt would otherwise read as markup.
QString plainTip(const QString& text);
QIcon gameIcon(const QString& name, const QColor& colour = kAccent);

/// Labels that wrap, and never read their text as markup.
QLabel* plainLabel(const QString& text = {}, const QColor& colour = {});
QLabel* headingLabel(const QString& text = {});

QPushButton* button(const QString& text, const char* objectName);
QCheckBox* checkBox(const QString& text = {});
/// A flat, read-only table.
QTreeWidget* listWidget(const QStringList& columns, const char* objectName);
void fitColumns(QTreeWidget* list);

/// A table with a line for each changed field, and the way to fill it.
QTreeWidget* changesWidget();
void showChanges(QTreeWidget* list, const content::RowChanges& changes);

QString changeLines(const content::RowChanges& changes);

/// These open a box without blocking, and it deletes itself.
QMessageBox* tell(QWidget* parent, const QString& title, const QString& text);
void confirm(QWidget* parent, const QString& title, const QString& text, const QString& action,
             const std::function<void()>& accepted);

} // namespace es::designer
