// A picture that can be painted at any size, on any thread, onto pixels or into SVG.
#pragma once

#include <QImage>

#include <functional>

namespace es::art {

inline constexpr const char* kSerif = "EB Garamond";
inline constexpr const char* kSans = "Inter";

struct Artwork {
    /// Equal keys paint equal pictures.
    QString key;
    /// What `paint` takes for its canvas; without one, it fills whatever size is asked for.
    QSizeF canvas;
    std::function<void(QPainter&, QSizeF)> paint;
    bool opaque = false;

    bool operator==(const Artwork& other) const { return key == other.key; }
};

/// Joins whatever tells a picture from all others.
template <class... Parts>
QString keyOf(const char* kind, const Parts&... parts) {
    return kind + QString::number(qHashMulti(0, parts...), 16);
}

void draw(QPainter& painter, const Artwork& artwork, const QRectF& place);

/// `size` is in the units that lines and corners are measured in, and each unit is `density` pixels.
QImage render(const Artwork& artwork, QSizeF size, double density);
/// Frames and text stay shapes; lit glass is embedded as pixels, `density` to a unit.
QByteArray renderSvg(const Artwork& artwork, double density);

/// The pictures in a grid on dark glass. All have the canvas of the first.
Artwork contactSheet(const QList<Artwork>& pictures, int columns);

} // namespace es::art
