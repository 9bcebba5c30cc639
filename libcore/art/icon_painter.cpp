#include "art/icon_painter.hpp"

#include "art/icon_set.hpp"
#include "art/light.hpp"

#include <QSvgRenderer>

namespace es::art {

void drawIcon(QPainter& painter, const QRectF& box, const QString& name, const QBrush& brush) {
    composite(painter, box, [&](QPainter& own) {
        const QString resource = iconResource(name);
        QSvgRenderer(resource.isEmpty() ? iconResource("crystal-shine") : resource).render(&own, box);
        own.setCompositionMode(QPainter::CompositionMode_SourceIn);
        own.fillRect(box + QMarginsF(1, 1, 1, 1), brush);
    });
}

Artwork flatIcon(const QString& name, const QColor& colour) {
    return {keyOf("icon", name, colour.rgb()), {100, 100}, [=](QPainter& painter, QSizeF canvas) {
                drawIcon(painter, {{}, canvas}, name,
                         ramp({}, {30, 100}, {paled(colour, 0.4), colour, shaded(colour, 0.22)}));
            }};
}

QImage paintIcon(const QString& name, int size, const QColor& colour) {
    return render(flatIcon(name, colour), QSizeF(size, size), 1);
}

} // namespace es::art
