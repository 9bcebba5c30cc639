// The designer's frame: navigation, menus, the problems list and the state of the draft.
#pragma once

#include "desk.hpp"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace es::designer {

class ContentPage;
class EffectsPage;
class PlaceList;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The file remembers the window, its docks and its columns.
    MainWindow(services::StoreWorker& store, const QString& settingsFile);
    ~MainWindow() override;

    Desk& desk() { return desk_; }

Q_SIGNALS:
    /// It has been tried. The program is to open another window on it.
    void databaseChosen(const std::string& location);

protected:
    /// Waits for the last edits, and stays open to tell if one could not be stored.
    void closeEvent(QCloseEvent* event) override;

private:
    // main_window.cpp
    QWidget* makeSidebar();
    QWidget* makeBanner();
    void addPage(const QString& title, const QString& icon, QWidget* page);
    void restoreLayout();
    /// Lists the tables of the mode that is chosen, and opens its first in place of another mode's.
    void showMode();
    void navigate(int row);
    void showPage(QWidget* page);
    void showRow(const content::RowKey& row, const std::string& field);
    void showReview();
    void askAboutConflict(const content::Problems& conflicts);

    // main_menus.cpp
    void addMenus();
    void addViewMenu();
    void askForDatabase();
    void jump();
    void publish();

    Desk desk_;
    QTabBar* modes_;
    QListWidget* navigation_;
    QStackedWidget* pages_;
    ContentPage* contentPage_;
    EffectsPage* effectsPage_;
    QLabel* state_;
    QPushButton* publish_;
    QLabel* problemCount_;
    PlaceList* problems_;
    /// The rows that jumps have left, the last one last.
    std::vector<content::RowKey> trail_;
    bool closing_ = false;
};

} // namespace es::designer
