#include "art/icon_painter.hpp"

#include "art/icon_set.hpp"

#include <QPainter>
#include <QSvgRenderer>

namespace es::art {

QImage paintIcon(const QString& name, int size, const QColor& colour) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const QString resource = iconResource(name);
    QSvgRenderer(resource.isEmpty() ? iconResource("crystal-shine") : resource).render(&painter);

    QLinearGradient light(0, 0, size * 0.3, size);
    light.setColorAt(0, colour.lighter(135));
    light.setColorAt(0.5, colour);
    light.setColorAt(1, colour.darker(140));
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), light);
    return image;
}

} // namespace es::art
