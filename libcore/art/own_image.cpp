#include "art/own_image.hpp"

#include "base/error.hpp"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace es::art {

QString imageProblem(const QByteArray& base64) {
    QByteArray bytes = *QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors);
    QBuffer file(&bytes);
    QImageReader reader(&file);
    if (reader.format() != "png" && reader.format() != "jpeg") {
        return "is no PNG or JPEG in Base64";
    }
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > kMaxImageSide) {
        return QString("is %1 by %2 pixels, and a side is at most %3")
            .arg(size.width())
            .arg(size.height())
            .arg(kMaxImageSide);
    }
    return reader.read().isNull() ? "is a damaged image" : "";
}

QImage decodeImage(const QByteArray& base64) {
    return QImage::fromData(QByteArray::fromBase64(base64));
}

QByteArray encodeImageFile(const QString& file, int length) {
    QImageReader reader(file);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        fail("{}: {}", file.toStdString(), reader.errorString().toStdString());
    }
    for (int side = std::min(std::max(image.width(), image.height()), kMaxImageSide);; side = side * 4 / 5) {
        QBuffer bytes;
        image
            .scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                    Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .save(&bytes, image.hasAlphaChannel() ? "png" : "jpeg", image.hasAlphaChannel() ? -1 : 88);
        if (QByteArray text = bytes.data().toBase64(); text.size() <= length) {
            return text;
        }
    }
}

void drawCovering(QPainter& painter, const QRectF& box, const QImage& image) {
    QRectF part({}, box.size().scaled(image.size(), Qt::KeepAspectRatio));
    part.moveCenter(QRectF(image.rect()).center());
    painter.drawImage(box, image, part);
}

void drawStanding(QPainter& painter, const QRectF& box, const QImage& image) {
    const QSizeF size = QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio);
    painter.drawImage(QRectF({box.center().x() - size.width() / 2, box.bottom() - size.height()}, size),
                      image);
}

} // namespace es::art
