// A card as players see it, in the game, the designer's preview and exports.
#pragma once

#include "art/artwork.hpp"
#include "art/look.hpp"

#include <QStringList>

namespace es::art {

inline constexpr QSizeF kCardCanvas(184, 252);

/// The shape of the window that the art shows through.
enum class Frame : std::uint8_t { Blade, Shield, Arch, Rough, Thorns, Medal };
/// The metal of the frame. Each has one more stone than the one before, from none.
enum class Trim : std::uint8_t { Iron, Steel, Silver, Gold };

struct CardFace {
    Look look;
    Frame frame = Frame::Shield;
    Trim trim = Trim::Iron;
    QString name;
    QString kind; ///< On the plaque under the art.
    QString cost; ///< Empty for none.
    int costChange = 0;
    QString text;
    /// The text without a fight's modifiers; numbers that differ from it are marked.
    QString printedText;
    QStringList keywords;
    bool spliced = false;
    bool dimmed = false;
};

Artwork card(const CardFace& face);
Artwork cardBack();
/// Light along a card's edge, on a canvas that is `kCardGlow` larger on each side.
Artwork cardGlow(const QColor& light);
inline constexpr int kCardGlow = 12;

/// The size that the rules are set in, in canvas units; 0 if they do not fit at the smallest.
double rulesSize(const CardFace& face);

} // namespace es::art
