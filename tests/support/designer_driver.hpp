// Works the real designer window with clicks and keys.
#pragma once

#include "base/error.hpp"
#include "main_window.hpp"

#include <QModelIndex>
#include <QTest>

class QAbstractItemView;

namespace es::test {

/// Whatever cannot be done throws an Error.
class DesignerDriver {
public:
    explicit DesignerDriver(const QString& database);

    /// Waits for a visible, enabled widget.
    template <class Widget = QWidget>
    Widget* widget(const QString& name) {
        return qobject_cast<Widget*>(find(name));
    }
    void click(const QString& name);
    /// Replaces the text of a field.
    void type(const QString& name, const QString& text);
    /// Opens a picker, searches for `text`, and takes the first match.
    void pick(const QString& picker, const QString& text);
    /// The same in a list that has just opened.
    void search(const QString& text);
    /// A command of a menu, whose shortcut would need a window manager.
    void trigger(const QString& action);
    void showTab(const QString& tabs, const QString& title);
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path);
    void addRow(const QString& page, const QString& id);
    /// Clicks a cell of the grid, and returns its index.
    QModelIndex clickCell(const QString& id, int column, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the line of a list or grid that starts with `text`.
    void select(const QString& view, const QString& text);
    /// The text of the message box that is open, which it then closes.
    QString dismissMessage();
    void waitFor(const std::function<bool()>& condition, const std::string& what);
    void waitForLabel(const QString& name, const QString& part);

    /// Until every edit is stored and reviewed.
    void settle();
    void publish(const QString& message);
    void screenshot(const QString& name);

    designer::MainWindow& window() { return window_; }

private:
    QWidget* find(const QString& name);

    services::StoreWorker store_;
    designer::MainWindow window_;
};

} // namespace es::test
