// A hero's figure: a cloak in their own colour, their class's armour, their faction's tabard, and their face.
#include "art/figures.hpp"
#include "art/glass.hpp"
#include "art/icon_painter.hpp"
#include "art/kept.hpp"

namespace es::art {
namespace {

using Panes = QList<QPolygonF>;

/// Later panes lie over earlier ones, with a seam between.
void castPanes(QPainter& painter, const Panes& panes, const QColor& colour, const Glass& glass) {
    QRectF box;
    for (const QPolygonF& pane : panes) {
        box |= pane.boundingRect();
    }
    castGlass(painter, box, glass, [&](QPainter& own) {
        for (const QPolygonF& pane : panes) {
            own.setCompositionMode(QPainter::CompositionMode_DestinationOut);
            own.strokePath(outline(pane), QPen(Qt::black, 1.3));
            own.setCompositionMode(QPainter::CompositionMode_SourceOver);
            own.fillPath(outline(pane), ramp(box.topLeft(), box.bottomLeft(), {colour, cooled(colour, 18)}));
        }
    });
}

Panes cloak() {
    return {{{42, 27}, {33, 31}, {25, 46}, {17, 63}, {8, 76}, {15, 75}, {12, 84}, {22, 79}, {30, 58}},
            {{44, 27},
             {36, 32},
             {28, 56},
             {20, 88},
             {28, 83},
             {32, 90},
             {39, 82},
             {48, 86},
             {57, 80},
             {66, 85},
             {65, 55},
             {62, 31},
             {55, 27}}};
}

Panes legs() {
    return {{{41, 54}, {50, 55}, {46, 71}, {38, 70}},
            {{38, 70}, {46, 70}, {41, 85}, {42, 91}, {31, 91}, {35, 85}},
            {{50, 55}, {59, 54}, {64, 70}, {56, 72}},
            {{56, 71}, {64, 69}, {63, 85}, {71, 91}, {57, 91}, {57, 85}},
            {{42, 66}, {46.5, 70}, {41.5, 75}, {37, 70}},
            {{60, 65}, {65.5, 69}, {61, 75}, {55.5, 70.5}}};
}

Panes trunk() {
    return {{{33, 35}, {40, 37}, {37, 48}, {30, 46}},
            {{30, 46}, {37, 47}, {37, 57}, {35, 62}, {30.5, 61}, {31, 56}},
            {{61, 36}, {67, 34}, {71, 45}, {65, 49}},
            {{65, 48}, {69, 43.5}, {79, 43}, {86, 39.5}, {87, 42}, {81, 47.5}, {70, 51}},
            {{41, 50}, {59, 50}, {63, 61}, {55, 59}, {45, 59}, {37, 61}},
            {{42, 43}, {59, 43}, {58, 52}, {50.5, 54}, {43, 52}},
            {{38, 30}, {46, 27}, {55, 27}, {63, 30}, {62, 42}, {51, 48}, {39, 42}}};
}

/// What tells the classes apart at a distance.
Panes shoulders(Motif motif) {
    Panes near;
    switch (motif) {
    case Motif::Rings:
        near = {{{26, 35}, {38, 36}, {36, 43}, {26, 42}},
                {{42, 27}, {33, 24}, {25, 28}, {23, 37}, {33, 38}, {42, 34}}};
        break;
    case Motif::Streaks: near = {{{45, 26}, {35, 28}, {24, 41}, {33, 37}, {34, 42}, {43, 34}}}; break;
    case Motif::Bolts:
        near = {{{38, 29}, {31, 13}, {32, 30}},
                {{34, 30}, {22, 20}, {30, 35}},
                {{43, 28}, {34, 26}, {28, 36}, {39, 36}}};
        break;
    case Motif::Gears:
        near = {{{30, 17}, {34.5, 17}, {35, 28}, {30, 28}}, {{42, 27}, {27, 26}, {25, 37}, {40, 37}}};
        break;
    default:
        near = {{{29, 35}, {38, 35}, {32, 44}},
                {{43, 27}, {36, 22}, {35, 26}, {28, 24}, {30, 30}, {25, 35}, {38, 38}}};
        break;
    }
    Panes both = near;
    for (const QPolygonF& pane : near) {
        both.append(QTransform(-0.85, 0, 0, 1, 94.5, 0).map(pane));
    }
    return both;
}

void paintHero(QPainter& painter, const HeroLook& look) {
    const QColor light = paled(look.heroClass.colour, 0.25);
    const QColor steel = mixed(QColor(150, 160, 190), look.heroClass.colour, 0.3);
    const auto glass = [&](double facet, double aura = 0) {
        return Glass{light, look.portrait, facet, aura, 0.1, true};
    };
    castPanes(painter, cloak(), shaded(look.colour, 0.22), glass(0.16, 0.35));
    castPanes(painter, legs(), shaded(steel, 0.12), glass(0.2));
    castPanes(painter, trunk(), steel, glass(0.14));
    castPanes(painter,
              {{{45, 53}, {56, 53}, {56, 73}, {50.5, 79}, {45, 73}},
               {{41.5, 50.5}, {59.5, 50.5}, {59.5, 54}, {41.5, 54}}},
              look.faction.colour, glass(0.3));
    drawIcon(painter, {46.3, 59, 8.4, 8.4}, look.faction.icon, shaded(look.faction.colour, 0.8));
    castPanes(painter, shoulders(look.heroClass.motif), look.heroClass.colour, glass(0.15));
    shine(painter, {51, 38}, {11, 11}, light, 0.9);
    painter.fillPath(diamond({51, 38}, 2.4, 4), paled(light, 0.7));
    // A hood would otherwise show the sky where its face is.
    painter.fillPath(chamfered({45, 13, 12, 16}, 4), shaded(look.colour, 0.9));
    castIcon(painter, {39, 6, 24, 24}, look.portrait, paled(look.colour, 0.25), glass(0.3, 0.3));
}

} // namespace

Artwork hero(const HeroLook& look) {
    return kept({keyOf("hero", look.portrait, look.colour.rgb(), look.heroClass, look.faction),
                 {100, 100},
                 [=](QPainter& painter, QSizeF /*canvas*/) { paintHero(painter, look); }});
}

} // namespace es::art
