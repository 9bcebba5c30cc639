// Triangles with a colour or a texture at each corner, which the scene graph draws in one call.
#pragma once

#include "abyss/model/geometry.hpp"

#include <QColor>
#include <QSGGeometryNode>

#include <array>
#include <vector>

class QSGTexture;

namespace es::game {

using abyss::real;
using abyss::Vec;

/// A premultiplied colour. Without alpha it adds light to what is under it.
struct Ink {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 0;

    static Ink paint(const QColor& colour, float opacity = 1) {
        return Ink{colour.redF(), colour.greenF(), colour.blueF(), 1} * opacity;
    }
    static Ink light(const QColor& colour, float strength = 1) {
        return Ink{colour.redF(), colour.greenF(), colour.blueF(), 0} * strength;
    }
    Ink operator*(float by) const { return {red * by, green * by, blue * by, alpha * by}; }
    Ink operator+(const Ink& other) const {
        return {red + other.red, green + other.green, blue + other.blue, alpha + other.alpha};
    }
};

/// The ink at a distance from a middle, or from a line.
struct Stop {
    float distance;
    Ink ink;
};

template <class Vertex>
class Triangles {
public:
    void clear() {
        vertices_.clear();
        indices_.clear();
    }
    /// A node without a material, which owns its geometry.
    static QSGGeometryNode* makeNode(const QSGGeometry::AttributeSet& attributes) {
        auto* node = new QSGGeometryNode;
        // With 32-bit indices the renderer uploads the triangles as they are.
        node->setGeometry(new QSGGeometry(attributes, 0, 0, QSGGeometry::UnsignedIntType));
        node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
        node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
        return node;
    }
    void copyTo(QSGGeometryNode& node) const {
        QSGGeometry& geometry = *node.geometry();
        geometry.allocate(static_cast<int>(vertices_.size()), static_cast<int>(indices_.size()));
        std::ranges::copy(vertices_, static_cast<Vertex*>(geometry.vertexData()));
        std::ranges::copy(indices_, geometry.indexDataAsUInt());
        node.markDirty(QSGNode::DirtyGeometry);
    }

    [[nodiscard]] quint32 size() const { return static_cast<quint32>(vertices_.size()); }
    /// The corners go round.
    void join(quint32 a, quint32 b, quint32 c, quint32 d) {
        indices_.insert(indices_.end(), {a, b, c, a, c, d});
    }

protected:
    void push(const Vertex& vertex) { vertices_.push_back(vertex); }

private:
    std::vector<Vertex> vertices_;
    std::vector<quint32> indices_;
};

/// Shapes have no antialiasing but the fades that their stops give them.
class Mesh : public Triangles<QSGGeometry::ColoredPoint2D> {
public:
    static QSGGeometryNode* makeNode();

    void corner(Vec at, const Ink& ink);
    void quad(const std::array<Vec, 4>& corners, const Ink& first, const Ink& second);
    /// From `top` at its upper edge to `bottom` at its lower one.
    void box(Vec from, Vec size, const Ink& top, const Ink& bottom);
    void box(Vec from, Vec size, const Ink& ink) { box(from, size, ink, ink); }
    /// Rings through the stops, over `sweep` round the direction `way`. `taper` is the strength of the first
    /// end, and `squash` flattens it.
    void radial(Vec at, std::initializer_list<Stop> stops, Vec way = {1, 0}, float sweep = abyss::kTurn,
                float taper = 1, float squash = 1);
    /// The stops run out to both sides of the line. `taper` is the strength at `from`.
    void beam(Vec from, Vec to, std::initializer_list<Stop> stops, float taper = 1);

    void glow(Vec at, float reach, const Ink& ink) {
        radial(at, {{0, ink}, {reach * 0.4F, ink * 0.35F}, {reach, {}}});
    }
    void ring(Vec at, float radius, float width, const Ink& ink, Vec way = {1, 0},
              float sweep = abyss::kTurn) {
        radial(at, {{std::max(radius - width, 0.F), {}}, {radius, ink}, {radius + width, {}}}, way, sweep);
    }
    /// A long diamond along `way`.
    void shard(Vec at, Vec way, float length, float width, const Ink& ink);
};

/// A part of the atlas, in fractions of it, and its size in the world.
struct Sprite {
    QRectF source;
    Vec size;
};

class SpriteMesh : public Triangles<QSGGeometry::TexturedPoint2D> {
public:
    static QSGGeometryNode* makeNode(QSGTexture& texture, bool smooth);

    /// With its middle at `at`, and its right side towards `way`. A negative scale mirrors it.
    void add(const Sprite& sprite, Vec at, Vec scale = {1, 1}, Vec way = {1, 0});
};

} // namespace es::game
