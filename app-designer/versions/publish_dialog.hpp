// Shows what a publish would change, and takes its message.
#pragma once

#include "draft.hpp"

#include <QDialog>

namespace es::designer {

class PublishDialog : public QDialog {
    Q_OBJECT

public:
    PublishDialog(Draft& draft, QWidget* parent);
};

} // namespace es::designer
