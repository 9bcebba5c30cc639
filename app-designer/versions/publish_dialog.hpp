// The review before a publish: the diff, the checks, the simulated change and a message.
#pragma once

#include "desk.hpp"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace es::designer {

class ChangesView;
class PlaceList;

/// It deletes itself.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(Desk& desk, QWidget* parent);

private:
    void showReview();
    void updateButton();
    void publish();

    Desk& desk_;
    QLabel* tally_;
    ChangesView* changes_;
    QLabel* validity_;
    QLabel* scenarios_;
    PlaceList* problems_;
    QCheckBox* anyway_;
    QLineEdit* message_;
    QPushButton* publish_;
    bool publishing_ = false;
};

} // namespace es::designer
