#include "art/cards/card.hpp"

#include "art/cards/parts.hpp"
#include "art/glass.hpp"
#include "art/kept.hpp"
#include "art/patterns.hpp"

namespace es::art {
namespace {

/// Live numbers change a card's words many times a turn, and its frame never.
Artwork frameOf(const CardFace& face) {
    return kept({keyOf("frame", face.look, static_cast<int>(face.frame), static_cast<int>(face.trim),
                       CardLayout(face).window.height()),
                 kCardCanvas, [=](QPainter& painter, QSizeF /*canvas*/) { paintFrame(painter, face); }});
}

} // namespace

CardLayout::CardLayout(const CardFace& face) {
    const qsizetype length = (face.printedText.isEmpty() ? face.text : face.printedText).size();
    window = {18, 40, 148, length > 150 ? 62.0 : (length > 84 ? 86.0 : 108.0)};
    plaque = {50, window.bottom() - 6, 84, 15};
    rules = QRectF(QPointF(19, plaque.bottom() + 3), QPointF(165, 234));
}

Artwork card(const CardFace& face) {
    return {keyOf("card", face.look, static_cast<int>(face.frame), static_cast<int>(face.trim), face.name,
                  face.kind, face.cost, face.costChange, face.text, face.printedText, face.keywords,
                  face.spliced, face.dimmed),
            kCardCanvas, [=](QPainter& painter, QSizeF /*canvas*/) {
                draw(painter, frameOf(face), {{}, kCardCanvas});
                if (face.dimmed) {
                    painter.fillPath(chamfered(kCardBody + QMarginsF(1, 1, 1, 1), 12), faded(kNight, 0.55));
                }
                paintWords(painter, face);
            }};
}

Artwork cardBack() {
    return {"back", kCardCanvas, [](QPainter& painter, QSizeF /*canvas*/) {
                const QColor glass(90, 150, 220);
                Whim whim("back");
                painter.fillPath(chamfered(kCardBody, 14), ramp(kCardBody.topLeft(), kCardBody.bottomRight(),
                                                                {shaded(glass, 0.55), shaded(glass, 0.85)}));
                drawPattern(painter, kCardBody.center(), 82, Motif::Rings, faded(glass, 0.8), whim);
                painter.strokePath(chamfered(kCardBody, 14), QPen(kGold.darker(130), 6));
                const QPainterPath stone = diamond(kCardBody.center(), 34, 62);
                castGlass(painter, stone.boundingRect(), {kInk, "back", 0.3},
                          [&](QPainter& own) { own.fillPath(stone, paled(glass, 0.3)); });
            }};
}

Artwork cardGlow(const QColor& light) {
    return {keyOf("cardGlow", light.rgb()), kCardCanvas + QSizeF(2, 2) * kCardGlow,
            [=](QPainter& painter, QSizeF /*canvas*/) {
                const QPainterPath edge = chamfered(kCardBody.translated(kCardGlow, kCardGlow), 12);
                for (const double width : {34, 28, 23, 18, 14, 11, 8, 6, 5}) {
                    painter.strokePath(edge, QPen(faded(light, 1.6 / width), width, Qt::SolidLine,
                                                  Qt::RoundCap, Qt::RoundJoin));
                }
            }};
}

} // namespace es::art
