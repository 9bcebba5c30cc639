// The boxes that tell the designer something, or ask for a yes or a file.
#pragma once

#include "content/problem.hpp"

#include <QStringList>

#include <functional>

class QMessageBox;
class QWidget;

namespace es::designer {

/// A line for each, in the words of the forms.
QString problemLines(const content::Problems& problems);
/// Does `action`. If that throws an Error, it tells why under `title` and returns false.
bool attempt(QWidget* parent, const QString& title, const std::function<void()>& action);

/// Asks for a file to open, or to write if `name` is given. The filter's first pattern gives the usual
/// suffix.
void askFile(QWidget* parent, const QString& title, const QStringList& filters, const QString& name,
             const std::function<void(const QString&)>& chosen);
void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& chosen);

/// These open a box without blocking, and it deletes itself.
QMessageBox* tell(QWidget* parent, const QString& title, const QString& text);
QMessageBox* confirm(QWidget* parent, const QString& title, const QString& text, const QString& action,
                     const std::function<void()>& accepted);

} // namespace es::designer
