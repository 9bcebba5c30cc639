// An enemy's moves as boxes, with arrows for what may follow what.
#pragma once

#include "spire/model/content.hpp"

#include <QWidget>

namespace es::designer {

class MoveGraph : public QWidget {
    Q_OBJECT

public:
    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        QString odds; ///< Empty when it is sure.
        bool onCondition = false;
    };

    MoveGraph();

    void showEnemy(const spire::Content& content, const spire::EnemyDef& enemy);
    /// Box 0 is the start of the fight, and the moves follow.
    [[nodiscard]] const std::vector<Arrow>& arrows() const { return arrows_; }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

Q_SIGNALS:
    void moveClicked(std::size_t move);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void addArrows(std::size_t from, const std::vector<spire::WeightedMove>& odds,
                   const spire::Effects& effects);
    [[nodiscard]] std::vector<QRect> layOut(int width) const;
    void paintArrow(QPainter& painter, const Arrow& arrow, const std::vector<QRect>& boxes) const;

    QList<std::pair<QString, QString>> boxes_; ///< A name and a text.
    std::vector<Arrow> arrows_;
};

} // namespace es::designer
