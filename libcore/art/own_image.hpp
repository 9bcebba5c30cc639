// Images that designers supply, which content holds as Base64.
#pragma once

#include <QImage>

namespace es::art {

inline constexpr int kMaxImageSide = 1'024;

/// Why `base64` is no PNG or JPEG within the limit, or nothing.
QString imageProblem(const QByteArray& base64);
QImage decodeImage(const QByteArray& base64);
/// The file's picture as at most `length` characters, made smaller as far as that takes. Throws an Error that
/// names the file.
QByteArray encodeImageFile(const QString& file, int length);

/// Fills `box`, cutting off what sticks out.
void drawCovering(QPainter& painter, const QRectF& box, const QImage& image);
/// Shows all of it, standing on the foot of `box`.
void drawStanding(QPainter& painter, const QRectF& box, const QImage& image);

} // namespace es::art
