#include "descent/scene/mesh.hpp"

#include <QSGTextureMaterial>
#include <QSGVertexColorMaterial>

namespace es::game {

QSGGeometryNode* Mesh::makeNode() {
    QSGGeometryNode* node = Triangles::makeNode(QSGGeometry::defaultAttributes_ColoredPoint2D());
    node->setMaterial(new QSGVertexColorMaterial);
    return node;
}

void Mesh::corner(Vec at, const Ink& ink) {
    const auto byte = [](float level) { return static_cast<uchar>(std::clamp(level, 0.F, 1.F) * 255); };
    push({at.x, at.y, byte(ink.red), byte(ink.green), byte(ink.blue), byte(ink.alpha)});
}

void Mesh::quad(const std::array<Vec, 4>& corners, const Ink& first, const Ink& second) {
    join(size(), size() + 1, size() + 2, size() + 3);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corner(corners[i], i < 2 ? first : second);
    }
}

void Mesh::box(Vec from, Vec size, const Ink& top, const Ink& bottom) {
    quad({from, from + Vec{size.x, 0}, from + size, from + Vec{0, size.y}}, top, bottom);
}

void Mesh::radial(Vec at, std::initializer_list<Stop> stops, Vec way, float sweep, float taper,
                  float squash) {
    const auto count = static_cast<quint32>(stops.size());
    const int parts =
        std::max(static_cast<int>(std::sqrt(std::data(stops)[count - 1].distance) * std::abs(sweep) * 0.55F),
                 3) +
        1;
    const Vec step = abyss::heading(sweep / real(parts));
    Vec spoke = rotated(way, -sweep / 2);
    for (int part = 0; part <= parts; ++part, spoke = rotated(spoke, step)) {
        const quint32 first = size();
        for (const Stop& stop : stops) {
            corner(at + Vec{spoke.x, spoke.y * squash} * stop.distance,
                   stop.ink * std::lerp(taper, 1.F, real(part) / real(parts)));
        }
        for (quint32 i = first; part > 0 && i + 1 < size(); ++i) {
            join(i - count, i, i + 1, i + 1 - count);
        }
    }
}

void Mesh::beam(Vec from, Vec to, std::initializer_list<Stop> stops, float taper) {
    const Vec across = sideways(unit(to - from));
    for (const float side : {-1.F, 1.F}) {
        for (const Stop& stop : stops) {
            corner(from + across * (side * stop.distance), stop.ink * taper);
            corner(to + across * (side * stop.distance), stop.ink);
            if (&stop != stops.begin()) {
                join(size() - 4, size() - 3, size() - 1, size() - 2);
            }
        }
    }
}

void Mesh::shard(Vec at, Vec way, float length, float width, const Ink& ink) {
    const Vec across = sideways(way) * width;
    quad({at + way * length, at + across, at - way * length, at - across}, ink, ink * 0.7F);
}

QSGGeometryNode* SpriteMesh::makeNode(QSGTexture& texture, bool smooth) {
    QSGGeometryNode* node = Triangles::makeNode(QSGGeometry::defaultAttributes_TexturedPoint2D());
    auto* material = new QSGTextureMaterial;
    material->setTexture(&texture);
    material->setFiltering(smooth ? QSGTexture::Linear : QSGTexture::Nearest);
    node->setMaterial(material);
    return node;
}

void SpriteMesh::add(const Sprite& sprite, Vec at, Vec scale, Vec way) {
    const Vec across = way * (sprite.size.x * scale.x / 2);
    const Vec down = sideways(way) * (sprite.size.y * scale.y / 2);
    const QRectF& source = sprite.source;
    join(size(), size() + 1, size() + 2, size() + 3);
    for (const auto& [place, pixel] : {std::pair{at - across - down, source.topLeft()},
                                       {at + across - down, source.topRight()},
                                       {at + across + down, source.bottomRight()},
                                       {at - across + down, source.bottomLeft()}}) {
        push({place.x, place.y, real(pixel.x()), real(pixel.y())});
    }
}

} // namespace es::game
