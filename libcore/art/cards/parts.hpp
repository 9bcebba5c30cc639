// The parts of a card, and where they lie on its canvas.
#pragma once

#include "art/cards/card.hpp"
#include "art/light.hpp"

namespace es::art {

inline constexpr QRectF kCardBody(8, 8, 168, 238);

struct CardLayout {
    /// A long text takes room from the art.
    explicit CardLayout(const CardFace& face);

    QRectF window;
    QRectF plaque;
    QRectF rules;
};

QColor metalOf(Trim trim);
/// All of a card that has no words on it.
void paintFrame(QPainter& painter, const CardFace& face);
void paintCardArt(QPainter& painter, const QRectF& window, const CardFace& face);
void paintWords(QPainter& painter, const CardFace& face);

} // namespace es::art
