// The selected row as players will meet it.
#pragma once

#include "desk.hpp"

#include <QScrollArea>

class QLabel;

namespace es::designer {

class MapPreview;
class MoveGraph;

class PreviewPanel : public QScrollArea {
    Q_OBJECT

public:
    static constexpr QSizeF kPictureSize{184, 252};

    explicit PreviewPanel(Desk& desk);

    void showRow(const content::RowKey& row);

private:
    void refresh();
    void showPicture();
    void showVerdict();

    Desk& desk_;
    content::RowKey row_;
    QString wanted_; ///< The key of the picture that is, or is about to be, on show.
    bool painting_ = false;
    QLabel* picture_;
    QLabel* rules_;
    QLabel* ending_;
    MoveGraph* moves_;
    MapPreview* map_;
    services::Worker painter_;
};

} // namespace es::designer
