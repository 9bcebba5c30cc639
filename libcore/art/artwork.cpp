#include "art/artwork.hpp"

#include "art/light.hpp"

#include <QBuffer>
#include <QSvgGenerator>

namespace es::art {

void draw(QPainter& painter, const Artwork& artwork, const QRectF& place) {
    if (!artwork.paint) {
        return;
    }
    const QSizeF canvas = artwork.canvas.isEmpty() ? place.size() : artwork.canvas;
    const Layer layer(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                           QPainter::TextAntialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(place.topLeft());
    painter.scale(place.width() / canvas.width(), place.height() / canvas.height());
    artwork.paint(painter, canvas);
}

QImage render(const Artwork& artwork, QSizeF size, double density) {
    QImage image((size * density).toSize().expandedTo({1, 1}),
                 artwork.opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(artwork.opaque ? kNight : Qt::transparent);
    QPainter painter(&image);
    painter.scale(image.width() / size.width(), image.height() / size.height());
    draw(painter, artwork, {{}, size});
    return image;
}

QByteArray renderSvg(const Artwork& artwork, double density) {
    constexpr int kCssPixelsAnInch = 96;
    QBuffer file;
    QSvgGenerator svg;
    const QRectF page({}, artwork.canvas * density);
    svg.setOutputDevice(&file);
    svg.setResolution(kCssPixelsAnInch);
    svg.setSize(page.size().toSize());
    svg.setViewBox(page);
    svg.setTitle("EchoSpire");
    QPainter painter(&svg);
    draw(painter, artwork, page);
    painter.end();
    return file.data();
}

Artwork contactSheet(const QList<Artwork>& pictures, int columns) {
    constexpr int kGap = 12;
    const QSizeF size = pictures.first().canvas;
    const QSizeF cell = size + QSizeF(kGap, kGap);
    const auto rows = static_cast<int>((pictures.size() + columns - 1) / columns);
    return {.canvas = {cell.width() * columns + kGap, cell.height() * rows + kGap},
            .paint =
                [=](QPainter& painter, QSizeF canvas) {
                    painter.fillRect(QRectF({}, canvas), kNight.lighter(160));
                    for (int i = 0; i < pictures.size(); ++i) {
                        const int row = i / columns;
                        draw(
                            painter, pictures[i],
                            {QPointF(kGap + cell.width() * (i % columns), kGap + cell.height() * row), size});
                    }
                },
            .opaque = true};
}

} // namespace es::art
