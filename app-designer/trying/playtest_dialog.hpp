// Sets up a fight, to play it in the game or to keep it as a scenario.
#pragma once

#include "desk.hpp"

#include <QDialog>

namespace es::designer {

class PlaytestDialog : public QDialog {
    Q_OBJECT

public:
    /// It begins with a fight that shows `subject`, and deletes itself.
    PlaytestDialog(Desk& desk, const content::RowKey& subject, QWidget* parent);
};

} // namespace es::designer
