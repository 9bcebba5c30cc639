// The designer's frame: navigation, menus, the problems list and the state of the draft.
#pragma once

#include "draft.hpp"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace es::designer {

class ContentPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(services::StoreWorker& store);
    ~MainWindow() override;

private:
    QWidget* makeSidebar();
    void addPage(const QString& title, const QString& icon, QWidget* page);
    void addMenus();
    void addProblemsDock();
    void navigate(int row);
    void showReview();
    void jumpToProblem(int index);
    void publish();

    Draft draft_;
    QListWidget* navigation_;
    QStackedWidget* pages_;
    ContentPage* contentPage_;
    QLabel* state_;
    QPushButton* publish_;
    QDockWidget* problemsDock_;
    QTreeWidget* problems_;
};

} // namespace es::designer
