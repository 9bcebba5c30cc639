#include "previews/move_graph.hpp"

#include "spire/effects/verb.hpp"
#include "spire/text/rules_text.hpp"
#include "widgets.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace es::designer {
namespace {

/// Arrows that lead down run on the right of the boxes, and those that lead up on the left.
constexpr int kLane = 42;
constexpr int kGap = 24;
constexpr int kPadding = 5;

} // namespace

MoveGraph::MoveGraph() {
    setObjectName("moveGraph");
    setToolTip(tr("A dashed arrow has a condition. A click on a move opens it."));
}

void MoveGraph::showEnemy(const spire::Content& content, const spire::EnemyDef& enemy) {
    boxes_ = {{tr("The fight begins"), {}}};
    arrows_.clear();
    addArrows(0, enemy.opening, {});
    for (const spire::MoveDef& move : enemy.moves) {
        addArrows(boxes_.size(), move.next, move.effects);
        boxes_.append({qt(move.label.name), qt(spire::moveText(content, enemy, move))});
    }
    for (const spire::Trigger& trigger : content.handlers[enemy.handler].triggers) {
        for (const spire::Effect& effect : trigger.effects) {
            if (effect.verb->id == "SET_MOVE") {
                boxes_[effect.ref + 1].first = qt(enemy.moves[effect.ref].label.name) + tr(" (by its trait)");
            }
        }
    }
    updateGeometry();
    update();
}

void MoveGraph::addArrows(std::size_t from, const std::vector<spire::WeightedMove>& odds,
                          const spire::Effects& effects) {
    int total = 0;
    bool conditions = false;
    for (const spire::WeightedMove& next : odds) {
        total += next.weight;
        conditions = conditions || next.when.applies;
    }
    for (const spire::WeightedMove& next : odds) {
        // With conditions, the odds depend on which of them hold.
        const QString share = conditions ? (next.when.applies ? tr("if") : "")
                                         : QString("%1%").arg(qRound(100.0 * next.weight / total));
        arrows_.push_back(
            {from, static_cast<std::size_t>(next.move) + 1, odds.size() > 1 ? share : "", next.when.applies});
    }
    for (const spire::Effect& effect : effects) {
        if (effect.verb->id == "SET_MOVE") {
            arrows_.push_back(
                {from, static_cast<std::size_t>(effect.ref) + 1, tr("sets"), effect.when.applies});
        }
    }
}

std::vector<QRect> MoveGraph::layOut(int width) const {
    std::vector<QRect> places;
    int top = 2;
    const int inner = width - 2 * kLane;
    for (const auto& [name, text] : boxes_) {
        const int words = text.isEmpty()
                              ? 0
                              : fontMetrics()
                                    .boundingRect({0, 0, inner - 2 * kPadding, 0}, Qt::TextWordWrap, text)
                                    .height();
        places.emplace_back(kLane, top, inner, fontMetrics().height() + words + 2 * kPadding);
        top = places.back().bottom() + kGap;
    }
    return places;
}

int MoveGraph::heightForWidth(int width) const {
    return boxes_.isEmpty() ? 0 : layOut(width).back().bottom() + 4;
}

void MoveGraph::paintArrow(QPainter& painter, const Arrow& arrow, const std::vector<QRect>& boxes) const {
    const QRectF from = boxes[arrow.from];
    const QRectF to = boxes[arrow.to];
    QPainterPath path;
    QPointF label;
    if (arrow.to == arrow.from + 1) {
        path.moveTo(from.center().x(), from.bottom());
        path.lineTo(to.center().x(), to.top());
        label = path.pointAtPercent(0.45) + QPointF(22, 0);
    } else {
        const bool leftSide = arrow.to < arrow.from;
        const double edge = leftSide ? from.left() : from.right();
        const double span = std::abs(static_cast<double>(arrow.to) - static_cast<double>(arrow.from));
        const double bulge = edge + (leftSide ? -1 : 1) * std::min(24 + 9 * span, 1.25 * kLane);
        const QPointF start(edge, from.center().y() + (leftSide ? -7 : 7));
        const QPointF end(edge, to.center().y() + (leftSide ? 7 : -7));
        path.moveTo(start);
        path.cubicTo({bulge, start.y()}, {bulge, end.y()}, end);
        label = path.pointAtPercent(0.4);
        label.setX(std::clamp(label.x() + (arrow.to == arrow.from ? 8 : 0), 16.0, width() - 16.0));
    }
    painter.strokePath(path, QPen(kAccent, 1.3, arrow.onCondition ? Qt::DashLine : Qt::SolidLine));
    QTransform tip = QTransform::fromTranslate(path.currentPosition().x(), path.currentPosition().y());
    painter.setPen(Qt::NoPen);
    painter.setBrush(kAccent);
    painter.drawPolygon(tip.rotate(-path.angleAtPercent(1)).map(QPolygonF({{0, 0}, {-7, 3.5}, {-7, -3.5}})));
    QRectF plate = painter.fontMetrics().boundingRect(arrow.odds);
    plate.moveCenter(label);
    painter.fillRect(plate, palette().window());
    painter.setPen(kChanged);
    painter.drawText(plate.adjusted(-4, 0, 4, 0), Qt::AlignCenter, arrow.odds);
}

void MoveGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> places = layOut(width());
    for (qsizetype i = 0; i < boxes_.size(); ++i) {
        painter.setPen(palette().mid().color());
        painter.setBrush(i == 0 ? palette().window() : palette().base());
        painter.drawRoundedRect(places[i], 5, 5);
        const QRect inner = places[i].adjusted(kPadding, kPadding, -kPadding, 0);
        painter.setPen(i == 0 ? kMuted : palette().text().color());
        painter.drawText(inner, Qt::AlignHCenter,
                         fontMetrics().elidedText(boxes_[i].first, Qt::ElideRight, inner.width()));
        painter.setPen(kMuted);
        painter.drawText(inner.adjusted(0, fontMetrics().height(), 0, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         boxes_[i].second);
    }
    painter.setFont(QFont(font().family(), 8));
    for (const Arrow& arrow : arrows_) {
        paintArrow(painter, arrow, places);
    }
}

void MoveGraph::mouseReleaseEvent(QMouseEvent* event) {
    const std::vector<QRect> places = layOut(width());
    for (std::size_t box = 1; box < places.size(); ++box) {
        if (places[box].contains(event->pos())) {
            Q_EMIT moveClicked(box - 1);
        }
    }
}

} // namespace es::designer
