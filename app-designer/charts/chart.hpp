// A QCustomPlot in the designer's look, with tooltips, clicks, zoom and export.
#pragma once

#include "services/table.hpp"

#include <QWidget>

class QCPAxis;
class QCustomPlot;

namespace es::designer {

/// What a bar, a point or a cell stands for. A click does the first of `runs`, `open` and `watch` that it
/// has.
struct Mark {
    QString tip;
    std::function<void()> open;  ///< Shows its row.
    std::function<void()> watch; ///< Shows a replay.
    std::function<void()> runs;  ///< Lists the recorded runs behind it.

    [[nodiscard]] const std::function<void()>& onClick() const { return runs ? runs : (open ? open : watch); }
};

/// The functions of plots.hpp draw on it.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const char* objectName, const QString& title, const QString& xLabel, const QString& yLabel);

    /// Clears it for a drawing of `table`, which is what it exports as CSV.
    Chart& begin(services::Table table);
    [[nodiscard]] QCustomPlot& plot() const { return *plot_; }
    /// `area` is in the axes' units, and may be a point.
    void addMark(const QRectF& area, Mark mark);
    /// Takes the axes' ranges as the view to return to, and paints.
    void finish();
    /// Puts this in place of a drawing that has no marks.
    void sayIfEmpty(const QString& text);

    /// The middle of a mark, in the plot's pixels.
    [[nodiscard]] QPoint placeOf(int mark) const {
        return pixelsOf(marks_.at(mark).first).center().toPoint();
    }
    [[nodiscard]] const QList<std::pair<QRectF, Mark>>& marks() const { return marks_; }
    /// As PNG, PDF or CSV, by the file's suffix. Throws an Error if it cannot.
    void exportTo(const QString& file);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QRectF pixelsOf(const QRectF& area) const;
    [[nodiscard]] const Mark* markAt(QPointF place) const;
    void hover(QPointF place);
    void showMenu(QPoint place, const Mark* mark);
    void keepInReach(QCPAxis& axis) const;
    void resetView();

    QCustomPlot* plot_;
    services::Table data_;
    QList<std::pair<QRectF, Mark>> marks_;
    QRectF view_;
    QRectF reach_; ///< Dragging and zooming stay within it. Null while it is being drawn.
    QPointF pressed_;
};

} // namespace es::designer
