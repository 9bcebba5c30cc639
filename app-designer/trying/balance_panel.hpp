// Shows the live balance: the change in the win rate, and how its interval has narrowed.
#pragma once

#include "desk.hpp"

#include <QWidget>

class QComboBox;
class QLabel;

namespace es::designer {

class Chart;

class BalancePanel : public QWidget {
    Q_OBJECT

public:
    explicit BalancePanel(Desk& desk);
    ~BalancePanel() override { setWatching(false); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setWatching(bool watching);
    void refresh();

    Desk& desk_;
    bool watching_ = false;
    QLabel* figure_;
    QLabel* detail_;
    Chart* funnel_;
    QComboBox* bot_;
    QComboBox* heroes_;
};

} // namespace es::designer
