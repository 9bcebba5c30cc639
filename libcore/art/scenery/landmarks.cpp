#include "art/scenery/landmarks.hpp"

#include <cmath>

namespace es::art {
namespace {

/// Paints things of dark glass, all at one distance and lit by one sun.
class Glazier {
public:
    Glazier(QPainter& painter, const Look& realm, double width, bool near)
        : painter_(painter), light_(realm.colour), sun_(sunOf(realm, width)), width_(width),
          depth_(near ? 0.88 : 0.66), near_(near), whim_(realm.seed + (near ? "near" : "far")) {}

    void shore() {
        for (const double place : places(near_ ? 9 : 13)) {
            wave(place, heightAt(place) * whim_(0.7, 1.1), place < sun_.x() ? 1 : -1);
        }
        thicket(near_ ? 16 : 30, 0.3);
    }

    void city() {
        for (const double place : places(near_ ? 22 : 40)) {
            tower(place, heightAt(place) * whim_(0.55, 1.15));
        }
        // The city's reflection hangs from the sky.
        const Layer layer(painter_);
        painter_.translate(0, kSkyHeight);
        painter_.scale(1, -1);
        for (const double place : places(near_ ? 0 : 30)) {
            tower(place, heightAt(place) * whim_(0.25, 0.7));
        }
    }

    void fault() {
        for (const double place : places(near_ ? 18 : 30)) {
            const double height = heightAt(place) * whim_(0.5, 1.2);
            crystal({place, kSkyHeight + 8}, height * whim_(0.16, 0.3), height,
                    (place - sun_.x()) / width_ * 0.9 + whim_(-0.1, 0.1));
        }
        drifting(near_ ? 5 : 26);
    }

    void spire() {
        if (near_) {
            thicket(46, 0.5);
            drifting(5);
            return;
        }
        thicket(60, 0.5);
        depth_ = 0.72;
        for (const auto& [aside, height, width] : {std::array{-24.0, 262.0, 30.0},
                                                   {26, 290, 28},
                                                   {0, 385, 44},
                                                   {-46, 170, 32},
                                                   {48, 196, 34},
                                                   {-14, 205, 30},
                                                   {16, 140, 36},
                                                   {-72, 100, 30},
                                                   {78, 112, 30},
                                                   {-34, 84, 34}}) {
            crystal({sun_.x() + aside, kSkyHeight + 4}, width, height, aside / 420);
        }
        seam();
        for (int i = 0; i < 30; ++i) {
            const QPointF place = sun_ + polar(55 + 2.6 * i, 2.4 * i);
            splinter(place, whim_(1.5, 5.5));
        }
    }

private:
    /// Spread over the width, the outermost first, so that the middle ones stand in front.
    QList<double> places(int perScreen) {
        const int count = static_cast<int>(perScreen * width_ / 1'400);
        QList<double> found;
        for (int i = 0; i < count; ++i) {
            found.append(width_ * (i + whim_(0.1, 0.9)) / count);
        }
        std::ranges::sort(found, std::greater(), [&](double x) { return std::abs(x - sun_.x()); });
        return found;
    }

    /// Things rise towards the sides, and leave the middle to the fighters.
    [[nodiscard]] double heightAt(double x) const {
        const double out = std::min(std::abs(x - sun_.x()) / (width_ / 2), 1.0);
        return near_ ? 26 + 330 * std::pow(out, 2.6) : 80 + 190 * out;
    }

    void pane(const QPainterPath& shape, double lightness) {
        const QRectF box = shape.boundingRect();
        painter_.fillPath(shape, ramp(box.topLeft(), box.bottomLeft(),
                                      {shaded(light_, depth_ - lightness),
                                       shaded(light_, depth_ + 0.06 - lightness * 0.35)}));
    }

    void rim(const QPainterPath& shape, double strength) {
        const QRectF box = shape.boundingRect();
        painter_.strokePath(shape, QPen(ramp(box.topLeft(), box.bottomLeft(),
                                             {faded(paled(light_, 0.5), strength), faded(light_, 0.03)}),
                                        0.9));
    }

    void crystal(QPointF foot, double width, double height, double lean) {
        const double side = foot.x() < sun_.x() ? 1 : -1;
        const QTransform place =
            QTransform().translate(foot.x(), foot.y()).rotateRadians(lean).scale(side * width / 2, -height);
        const QPointF tip(whim_(-0.3, 0.3), 1);
        const QPointF ridge(whim_(-0.1, 0.4), whim_(0.66, 0.8));
        const QPointF back(-0.8, whim_(0.7, 0.84));
        const QPointF front(0.8, whim_(0.7, 0.84));
        const auto face = [&](const QPolygonF& corners) { return outline(place.map(corners)); };
        pane(face({{-1, 0}, back, tip, front, {1, 0}}), 0);
        pane(face({{0.2, 0}, ridge, front, {1, 0}}), whim_(0.12, 0.24));
        pane(face({ridge, tip, back}), 0.1);
        pane(face({ridge, tip, front}), whim_(0.3, 0.45));
        rim(face({{0.2, 0}, ridge, tip, front, {1, 0}}), 0.5);
    }

    void splinter(QPointF place, double size) {
        const QTransform turn =
            QTransform().translate(place.x(), place.y()).rotate(whim_(-50, 50)).scale(size, size);
        const QPolygonF whole = turn.map(QPolygonF{
            {0, -whim_(1, 1.6)}, {0.6, whim_(-0.4, 0.2)}, {0, whim_(1.2, 2.2)}, {-0.55, whim_(-0.3, 0.3)}});
        pane(outline(whole), 0.05);
        pane(outline(whole.first(3)), whim_(0.3, 0.62));
        rim(outline(whole), 0.6);
    }

    /// The crack that runs up the Spire, with the light behind it.
    void seam() {
        QPolygonF crack;
        for (int step = 0; step < 15; ++step) {
            crack.append({sun_.x() + whim_(-1, 1) * (2 + step * 0.55), 42 + 25.5 * step});
        }
        QPainterPath line;
        line.addPolygon(crack);
        const QColor fire(255, 208, 130);
        shine(painter_, {sun_.x(), 230}, {44, 210}, fire, 0.4);
        for (const double width : {9.0, 5.0, 2.6, 1.1}) {
            painter_.strokePath(line,
                                QPen(faded(paled(fire, 0.8 / width), 1 / width / std::sqrt(width)), width));
        }
        glint(painter_, sun_, 34, fire);
    }

    void thicket(int perScreen, double scale) {
        for (const double place : places(perScreen)) {
            const double height = heightAt(place) * scale * whim_(0.3, 1.1);
            crystal({place, kSkyHeight + 5}, height * whim_(0.2, 0.4), height, whim_(-0.35, 0.35));
        }
    }

    void drifting(int count) {
        for (int i = 0; i < count; ++i) {
            const QPointF place = whim_.within({0, 30, width_, 190});
            splinter(place, whim_(3, near_ ? 17 : 12));
        }
    }

    void wave(double x, double height, double heading) {
        QPainterPath curl({-1.7, 0});
        curl.cubicTo({-0.9, 0.1}, {-0.8, 0.98}, {-0.05, 1});
        curl.cubicTo({0.25, 1}, {0.48, 0.86}, {0.52, 0.62});
        for (const QPointF tooth :
             {QPointF(0.41, 0.73), {0.37, 0.57}, {0.3, 0.74}, {0.22, 0.64}, {0.19, 0.75}}) {
            curl.lineTo(tooth);
        }
        curl.cubicTo({-0.25, 0.74}, {-0.2, 0.1}, {0.7, 0});
        const QPainterPath shape =
            QTransform().translate(x, kSkyHeight + 2).scale(heading * height * 0.8, -height).map(curl);
        const QRectF box = shape.boundingRect();
        composite(painter_, box, [&](QPainter& own) {
            own.fillRect(box, shaded(light_, depth_));
            for (const QPolygonF& facet : facets(box, QSizeF(0.17, 0.13) * height, whim_)) {
                const double crest =
                    std::pow(std::clamp((box.bottom() - middleOf(facet).y()) / height, 0.0, 1.0), 2);
                own.fillPath(outline(facet),
                             shaded(light_, depth_ + 0.04 - whim_(0, 0.07) - crest * whim_(0.1, 0.42)));
            }
            cutOut(own, shape);
        });
        rim(shape, 0.75);
    }

    void tower(double x, double height) {
        const double side = x < sun_.x() ? 1 : -1;
        double half = whim_(13, 22) + height * 0.05;
        double foot = kSkyHeight + 2;
        for (const double share : {0.52, 0.24}) {
            const QRectF storey(x - half, foot - height * share, 2 * half, height * share + 1);
            pane(outline(storey), 0);
            pane(outline(QRectF(x + side * half * 0.35, storey.top(), side * half * 0.65, storey.height())
                             .normalized()),
                 0.16);
            pane(outline(QRectF(storey.left() - 2, storey.top(), storey.width() + 4, 3)), 0.22);
            windows(storey);
            foot = storey.top();
            crystal({x - half + 2, foot}, 5, height * 0.1, 0);
            crystal({x + half - 2, foot}, 5, height * 0.1, 0);
            half *= 0.66;
        }
        const QPointF tip(x, foot - height * whim_(0.16, 0.34));
        pane(outline({{x - half * 1.2, foot}, tip, {x + half * 1.2, foot}}), 0.04);
        pane(outline({{x + side * half * 0.3, foot}, tip, {x + side * half * 1.2, foot}}), 0.3);
    }

    void windows(const QRectF& wall) {
        for (int row = 0; 24 + 19 * row < wall.height(); ++row) {
            for (const double across : {0.25, 0.5, 0.75}) {
                const QPointF at(wall.left() + wall.width() * across, wall.top() + 9 + 19 * row);
                painter_.fillPath(outline({at, at + QPointF(2, 3), at + QPointF(2, 10), at + QPointF(-2, 10),
                                           at + QPointF(-2, 3)}),
                                  whim_() < 0.22 ? faded(paled(light_, 0.45), whim_(0.3, 0.9))
                                                 : faded(kNight, 0.3));
            }
        }
    }

    QPainter& painter_;
    QColor light_;
    QPointF sun_;
    double width_;
    double depth_;
    bool near_;
    Whim whim_;
};

bool isRealm(Motif motif) {
    return motif == Motif::Waves || motif == Motif::Towers || motif == Motif::Rays;
}

} // namespace

QPointF sunOf(const Look& realm, double width) {
    return isRealm(realm.motif) ? QPointF(width * 0.47, 170) : QPointF(width * 0.68, 130);
}

void paintLandmarks(QPainter& painter, const Look& realm, double width, bool near) {
    Glazier glazier(painter, realm, width, near);
    switch (realm.motif) {
    case Motif::Waves: glazier.shore(); break;
    case Motif::Towers: glazier.city(); break;
    case Motif::Rays: glazier.fault(); break;
    default: glazier.spire(); break;
    }
    // Haze gathers at the horizon.
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(
        QRectF(0, 0, width, kSkyHeight),
        ramp({0, 230}, {0, kSkyHeight},
             {faded(shaded(realm.colour, 0.55), 0), faded(shaded(realm.colour, 0.55), near ? 0.3 : 0.65)}));
}

} // namespace es::art
