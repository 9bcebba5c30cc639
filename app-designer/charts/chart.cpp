#include "charts/chart.hpp"

#include "base/error.hpp"
#include "prompts.hpp"
#include "services/files.hpp"
#include "widgets.hpp"

#include <QMenu>
#include <QToolButton>
#include <QToolTip>
#include <qcustomplot.h>

namespace es::designer {
namespace {

constexpr double kReach = 7;

} // namespace

Chart::Chart(const char* objectName, const QString& title, const QString& xLabel, const QString& yLabel)
    : plot_(new QCustomPlot) {
    setObjectName(objectName);
    setAccessibleName(title.isEmpty() ? yLabel : title);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const bool small = title.isEmpty();
    plot_->setMinimumSize(200, small ? 100 : 170);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setBackground(palette().base());
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->installEventFilter(this);
    const QColor ink = palette().text().color();
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setLabel(axis == plot_->xAxis ? xLabel : yLabel);
        axis->setLabelColor(kMuted);
        axis->setLabelFont(QFont(font().family(), small ? 8 : 9));
        axis->setLabelPadding(small ? 0 : 4);
        axis->setTickLabelFont(axis->labelFont());
        axis->setTickLabelColor(ink);
        axis->setBasePen(palette().mid().color());
        axis->setTickPen(palette().mid().color());
        axis->setSubTicks(false);
        axis->setTicks(false);
        axis->setTickLabels(false);
        axis->grid()->setPen(QPen(palette().mid().color(), 0, Qt::DotLine));
        axis->grid()->setVisible(false);
        axis->grid()->setZeroLinePen(Qt::NoPen);
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
                [this, axis] { keepInReach(*axis); });
    }
    plot_->axisRect()->setMinimumMargins({4, 8, 14, 4});
    plot_->legend->setBrush(palette().window());
    plot_->legend->setBorderPen(Qt::NoPen);
    plot_->legend->setTextColor(ink);
    setLayout(down({plot_}));
    layout()->setContentsMargins({});
    if (small) {
        return;
    }
    plot_->plotLayout()->insertRow(0);
    auto* heading = new QCPTextElement(plot_, title, QFont(font().family(), 10, QFont::DemiBold));
    heading->setTextColor(ink);
    heading->setMargins({0, 8, 0, 0});
    plot_->plotLayout()->addElement(0, 0, heading);
    auto* more = new QToolButton;
    more->setText("…");
    more->setToolTip(tr("Export, or reset the zoom. The wheel zooms, and dragging moves the view."));
    more->setAccessibleName(tr("Export"));
    more->setAutoRaise(true);
    plot_->setLayout(down({holding(across({nullptr, more})), nullptr}));
    plot_->layout()->setContentsMargins(2, 2, 2, 2);
    connect(more, &QToolButton::clicked, this,
            [this, more] { showMenu(more->mapToGlobal(more->rect().bottomLeft()), nullptr); });
}

Chart& Chart::begin(services::Table table) {
    data_ = std::move(table);
    marks_.clear();
    reach_ = {};
    plot_->clearPlottables();
    plot_->clearItems();
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setTicks(!data_.rows.empty());
        axis->setTickLabels(!data_.rows.empty());
        axis->grid()->setVisible(!data_.rows.empty());
    }
    return *this;
}

void Chart::sayIfEmpty(const QString& text) {
    if (marks_.isEmpty()) {
        begin({});
        auto* label = new QCPItemText(plot_); // The plot takes it over.
        label->position->setType(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(0.5, 0.5);
        label->setFont(font());
        label->setColor(kMuted);
        label->setText(text);
    }
}

void Chart::addMark(const QRectF& area, Mark mark) {
    marks_.append({area, std::move(mark)});
}

void Chart::finish() {
    view_.setCoords(plot_->xAxis->range().lower, plot_->yAxis->range().lower, plot_->xAxis->range().upper,
                    plot_->yAxis->range().upper);
    reach_ = view_;
    for (const auto& [area, mark] : marks_) {
        const QRectF room = area.normalized().adjusted(-0.6, -0.6, 0.6, 0.6);
        reach_ = reach_.united(room);
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::keepInReach(QCPAxis& axis) const {
    if (!reach_.isNull()) {
        const bool across = axis.orientation() == Qt::Horizontal;
        const QSignalBlocker quiet(axis);
        axis.setRange(axis.range().bounded(across ? reach_.left() : reach_.top(),
                                           across ? reach_.right() : reach_.bottom()));
    }
}

void Chart::resetView() {
    plot_->xAxis->setRange(view_.left(), view_.right());
    plot_->yAxis->setRange(view_.top(), view_.bottom());
    plot_->replot();
}

QRectF Chart::pixelsOf(const QRectF& area) const {
    const auto pixel = [this](QPointF place) {
        return QPointF(plot_->xAxis->coordToPixel(place.x()), plot_->yAxis->coordToPixel(place.y()));
    };
    return QRectF(pixel(area.topLeft()), pixel(area.bottomRight())).normalized();
}

const Mark* Chart::markAt(QPointF place) const {
    const Mark* nearest = nullptr;
    double least = kReach;
    for (const auto& [area, mark] : marks_) {
        const QRectF box = pixelsOf(area);
        const QPointF edge(std::clamp(place.x(), box.left(), box.right()),
                           std::clamp(place.y(), box.top(), box.bottom()));
        if (const double distance = QLineF(place, edge).length(); distance < least) {
            least = distance;
            nearest = &mark;
        }
    }
    return plot_->axisRect()->rect().contains(place.toPoint()) ? nearest : nullptr;
}

void Chart::hover(QPointF place) {
    const Mark* mark = markAt(place);
    plot_->setCursor(mark != nullptr && mark->onClick() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (mark == nullptr) {
        QToolTip::hideText();
        return;
    }
    QString tip = mark->tip;
    tip += mark->runs ? tr("\nClick to list its runs.") : (mark->open ? tr("\nClick to open its row.") : "");
    tip += mark->watch
               ? (mark->open ? tr("\nRight-click to watch such a run.") : tr("\nClick to watch such a run."))
               : "";
    QToolTip::showText(plot_->mapToGlobal(place.toPoint()), Qt::convertFromPlainText(tip), plot_);
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (const auto* asked =
            event->type() == QEvent::ContextMenu ? dynamic_cast<QContextMenuEvent*>(event) : nullptr) {
        showMenu(asked->globalPos(), markAt(asked->pos()));
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    if (event->type() == QEvent::MouseMove && mouse->buttons() == Qt::NoButton) {
        hover(mouse->position());
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        pressed_ = {};
        resetView();
    } else if (event->type() == QEvent::MouseButtonPress) {
        pressed_ = mouse->position();
    } else if (mouse->button() == Qt::LeftButton &&
               QLineF(pressed_, mouse->position()).length() < kReach / 2) {
        if (const Mark* mark = markAt(pressed_); mark != nullptr && mark->onClick()) {
            QTimer::singleShot(0, this, mark->onClick());
        }
    }
    return false;
}

void Chart::showMenu(QPoint place, const Mark* mark) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (mark != nullptr && mark->runs) {
        menu->addAction(tr("List its runs"), this, mark->runs);
    }
    if (mark != nullptr && mark->open) {
        menu->addAction(tr("Open its row"), this, mark->open);
    }
    if (mark != nullptr && mark->watch) {
        menu->addAction(tr("Watch such a run"), this, mark->watch);
    }
    menu->addSeparator();
    for (const QString format : {"PNG", "PDF", "CSV"}) {
        menu->addAction(tr("Export as %1…").arg(format), this,
                        [this, format] {
                            askFile(this, tr("Export the chart"),
                                    {QString("%1 (*.%2)").arg(format, format.toLower())},
                                    accessibleName()
                                            .toLower()
                                            .split(QRegularExpression("\\W+"), Qt::SkipEmptyParts)
                                            .join('-') +
                                        '.' + format.toLower(),
                                    [this](const QString& file) {
                                        attempt(this, tr("The export failed"), [&] { exportTo(file); });
                                    });
                        })
            ->setEnabled(!data_.rows.empty());
    }
    menu->addAction(tr("Reset the zoom"), this, &Chart::resetView);
    menu->popup(place);
}

namespace {

std::string pngOf(QCustomPlot& plot) {
    QBuffer bytes;
    plot.toPixmap(0, 0, 2).save(&bytes, "png");
    return bytes.data().toStdString();
}

std::string pdfOf(QCustomPlot& plot) {
    // The library writes only to a file, and does not notice a full disk.
    const QTemporaryDir folder;
    const QString made = folder.filePath("chart.pdf");
    std::string text = plot.savePdf(made) ? services::readFile(made.toStdString()) : "";
    if (!text.contains("%%EOF")) {
        fail("{}: there is no room to make the PDF", QDir::tempPath().toStdString());
    }
    return text;
}

} // namespace

void Chart::exportTo(const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    if (suffix == "csv") {
        services::writeFile(file.toStdString(), services::forSpreadsheets(toCsv(data_)));
        return;
    }
    if (suffix != "png" && suffix != "pdf") {
        fail("{}: the name must end in .png, .pdf or .csv", file.toStdString());
    }
    services::writeFile(file.toStdString(), suffix == "png" ? pngOf(*plot_) : pdfOf(*plot_));
}

} // namespace es::designer
