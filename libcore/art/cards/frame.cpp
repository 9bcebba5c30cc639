// A card's frame: leaded glass in its owner's colour, shaped by its type and trimmed by its rarity.
#include "art/cards/parts.hpp"

namespace es::art {
namespace {

QPainterPath jagged(const QRectF& box, int teeth, double depth) {
    QPolygonF corners{box.topLeft(), box.topRight()};
    for (int i = 0; i <= 2 * teeth; ++i) {
        corners.append(
            {box.right() - box.width() * i / (2 * teeth), box.bottom() - (i % 2 == 0 ? depth : 0)});
    }
    return outline(corners);
}

QPainterPath windowOf(Frame frame, const QRectF& box) {
    QPainterPath path;
    switch (frame) {
    case Frame::Blade:
        return outline({box.topLeft(),
                        box.topRight(),
                        box.bottomRight() - QPointF(0, 24),
                        {box.center().x(), box.bottom() + 8},
                        box.bottomLeft() - QPointF(0, 24)});
    case Frame::Shield: return chamfered(box, 8);
    case Frame::Arch:
        path.moveTo(box.topLeft());
        path.lineTo(box.topRight());
        path.arcTo(QRectF(box.left(), box.top() - box.height() * 0.5, box.width(), box.height() * 1.5 + 2), 0,
                   -180);
        path.closeSubpath();
        return path;
    case Frame::Rough: return jagged(box, 3, 7);
    case Frame::Thorns: return jagged(box, 7, 13);
    default: return chamfered(box, box.height() * 0.28);
    }
}

void strokeMetal(QPainter& painter, const QPainterPath& path, const QColor& metal, double width) {
    const QRectF box = path.boundingRect();
    painter.strokePath(path, QPen(faded(kNight, 0.85), width + 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    // Filled, since SVG output drops the gradient of a pen.
    painter.fillPath(
        QPainterPathStroker(QPen(metal, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)).createStroke(path),
        ramp(box.topLeft(), box.bottomRight(),
             {paled(metal, 0.6), shaded(metal, 0.35), paled(metal, 0.25), shaded(metal, 0.5), metal}));
}

void paintPane(QPainter& painter, const CardFace& face) {
    composite(painter, kCardBody, [&](QPainter& own) {
        Whim whim(face.look.seed);
        own.fillRect(kCardBody, ramp(kCardBody.topLeft(), kCardBody.bottomLeft(),
                                     {shaded(face.look.colour, 0.42), shaded(face.look.colour, 0.5),
                                      shaded(face.look.colour, 0.66)}));
        for (const QPolygonF& facet : facets(kCardBody, {30, 36}, whim)) {
            own.fillPath(outline(facet),
                         whim() < 0.5 ? faded(kNight, whim(0, 0.4)) : faded(face.look.colour, whim(0, 0.3)));
        }
        cutOut(own, chamfered(kCardBody, 12));
    });
}

void paintStones(QPainter& painter, Trim trim) {
    const int stones = static_cast<int>(trim);
    const QColor metal = metalOf(trim);
    for (int i = 0; i < stones; ++i) {
        const QPointF at(kCardBody.center().x() + 13 * (i - (stones - 1) / 2.0), kCardBody.bottom() - 2);
        painter.fillPath(diamond(at, 7, 7.5), kNight);
        painter.fillPath(diamond(at, 5, 5.5), ramp(at - QPointF(2, 3), at + QPointF(2, 3),
                                                   {paled(metal, 0.8), metal, shaded(metal, 0.4)}));
    }
    for (const double side : {-1, 1}) {
        const QPointF corner(kCardBody.center().x() + side * (kCardBody.width() / 2 - 1),
                             kCardBody.bottom() - 1);
        const auto at = [&](double in, double up) { return corner - QPointF(side * in, up); };
        if (trim >= Trim::Silver) {
            const double reach = trim == Trim::Gold ? 40 : 26;
            const QPainterPath brace =
                outline({at(0, reach), at(-3, 10), at(10, -3), at(reach, 0), at(13, 5), at(5, 13)});
            painter.fillPath(
                brace, ramp(at(0, reach), at(reach, 0), {metal, paled(metal, 0.6), shaded(metal, 0.4)}));
            painter.strokePath(brace, QPen(kNight, 0.8));
        }
    }
}

} // namespace

QColor metalOf(Trim trim) {
    return std::array{QColor(128, 130, 146), QColor(176, 182, 200), QColor(130, 216, 244),
                      kGold}[static_cast<int>(trim)];
}

void paintFrame(QPainter& painter, const CardFace& face) {
    const CardLayout layout(face);
    const QColor metal = metalOf(face.trim);
    for (const double spread : {5, 3, 1}) {
        painter.fillPath(
            chamfered(kCardBody + QMarginsF(spread, spread - 1, spread, spread + 1), 13 + spread / 2),
            faded(Qt::black, 0.25));
    }
    paintPane(painter, face);

    const QRectF page(16, layout.window.bottom() - 26, 152, 264 - layout.window.bottom());
    painter.fillPath(chamfered(page, 8),
                     ramp(page.topLeft(), page.bottomLeft(),
                          {faded(shaded(face.look.colour, 0.86), 0.93), faded(kNight, 0.93)}));
    painter.strokePath(chamfered(page, 8), QPen(faded(face.look.colour, 0.35), 0.8));

    const QPainterPath window = windowOf(face.frame, layout.window);
    composite(painter, window.boundingRect(), [&](QPainter& own) {
        paintCardArt(own, window.boundingRect(), face);
        cutOut(own, window);
    });
    strokeMetal(painter, window, metal, 2);
    strokeMetal(painter, chamfered(kCardBody, 12), metal, 2.2);

    const QPainterPath ribbon = outline({{13, 15}, {171, 15}, {181, 28}, {171, 41}, {13, 41}, {3, 28}});
    painter.fillPath(ribbon,
                     ramp({0, 15}, {0, 41}, {shaded(face.look.colour, 0.66), shaded(face.look.colour, 0.9)}));
    strokeMetal(painter, ribbon, metal, 1.3);
    painter.fillPath(chamfered(layout.plaque, 5), shaded(metal, 0.85));
    strokeMetal(painter, chamfered(layout.plaque, 5), metal, 1);
    paintStones(painter, face.trim);
}

} // namespace es::art
