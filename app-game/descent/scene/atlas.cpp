#include "descent/scene/atlas.hpp"

#include "art/dungeon.hpp"
#include "art/light.hpp"
#include "services/abyss/descent_looks.hpp"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace es::game {
namespace {

using abyss::kTile;

constexpr auto kFeatWords = std::to_array<const char*>(
    {QT_TRANSLATE_NOOP("Abyss", "CADENCE"), QT_TRANSLATE_NOOP("Abyss", "BACKSTAB"),
     QT_TRANSLATE_NOOP("Abyss", "FOCUS"), QT_TRANSLATE_NOOP("Abyss", "PARRY"),
     QT_TRANSLATE_NOOP("Abyss", "PERFECT DODGE"), QT_TRANSLATE_NOOP("Abyss", "INTERRUPTED"),
     QT_TRANSLATE_NOOP("Abyss", "RISEN")});

/// Bold and outlined, on a canvas that is 100 high.
art::Artwork lettering(const QString& text, const QColor& colour) {
    QFont font(art::kSans);
    font.setPixelSize(80);
    font.setWeight(QFont::ExtraBold);
    QPainterPath path;
    path.addText(14, 80, font, text);
    return {art::keyOf("lettering", text, colour.rgb()),
            {QFontMetricsF(font).horizontalAdvance(text) + 28, 100},
            [=](QPainter& painter, QSizeF /*canvas*/) {
                painter.strokePath(path, QPen(art::kNight, 18, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                painter.fillPath(path, art::ramp({0, 20}, {0, 84}, {art::paled(colour, 0.5), colour}));
            }};
}

/// With a dark edge that parts it from any floor, and `white` of the way to white.
art::Artwork outlined(const art::Artwork& figure, double white) {
    return {art::keyOf("outlined", figure.key, white), figure.canvas, [=](QPainter& painter, QSizeF canvas) {
                const QRectF whole({}, canvas);
                const QImage body =
                    art::rasterise(painter, whole, [&](QPainter& own) { art::draw(own, figure, whole); });
                const auto tint = [&](const QColor& colour) {
                    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
                    painter.fillRect(whole, colour);
                    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
                };
                for (int side = 0; side < 4; ++side) {
                    painter.drawImage(whole.translated(art::polar(1.8, art::kTurn * (side + 0.5) / 4)), body);
                }
                tint(art::kNight);
                painter.drawImage(whole, body);
                tint(art::faded(art::kInk, white));
            }};
}

/// Lays pictures out in rows.
class Shelves {
public:
    explicit Shelves(int tilePixels) : scale_(real(tilePixels) / kTile), width_(24 * tilePixels) {}

    /// `sprite` must stay where it is until `finish`.
    void add(Sprite& sprite, const art::Artwork& artwork, float height) {
        constexpr int kGap = 2;
        const QSize pixels = (artwork.canvas * (height * scale_ / artwork.canvas.height())).toSize();
        if (next_.x() + pixels.width() > width_) {
            next_ = {0, height_};
        }
        sprite = {QRect(next_, pixels), Vec{real(pixels.width()), real(pixels.height())} * (1 / scale_)};
        pictures_.append({artwork, sprite.source});
        sprites_.append(&sprite);
        key_ = art::keyOf("atlas", key_, artwork.key, pixels.height());
        height_ = std::max(height_, next_.y() + pixels.height() + kGap);
        next_.rx() += pixels.width() + kGap;
    }

    art::Artwork finish() {
        for (Sprite* sprite : sprites_) {
            sprite->source = QTransform::fromScale(1.0 / width_, 1.0 / height_).mapRect(sprite->source);
        }
        return {key_, QSizeF(width_, height_), [pictures = pictures_](QPainter& painter, QSizeF /*canvas*/) {
                    // Each on pixels of its own, since some paint over all that is there.
                    for (const auto& [artwork, place] : pictures) {
                        painter.drawImage(place.topLeft(), art::render(artwork, place.size(), 1));
                    }
                }};
    }

private:
    float scale_;
    int width_;
    int height_ = 0;
    QPoint next_;
    QString key_;
    QList<std::pair<art::Artwork, QRectF>> pictures_;
    QList<Sprite*> sprites_;
};

} // namespace

QColor colourOf(abyss::Element element) {
    constexpr auto kColours = std::to_array<QRgb>(
        {0xdde6ff, 0xff8440, 0x88d8ff, 0xf8e868, 0x9ce84c, 0x58f0d0, 0xc070ff, 0xffd880, 0xff5070});
    static_assert(kColours.size() == kNames<abyss::Element>.size());
    return kColours[std::to_underlying(element)];
}

QColor colourOf(abyss::Affix affix) {
    constexpr auto kColours = std::to_array<QRgb>({0, 0x70b8ff, 0xff5848, 0xd080ff});
    return kColours[std::to_underlying(affix)];
}

Atlas::Atlas(const abyss::Descent& descent, int tilePixels)
    : kinds(descent.content->kinds.size()), feats(kFeatWords.size()) {
    Shelves shelves(tilePixels);
    const art::Look biome = services::lookOf(descent.biome().label);
    stone = biome.colour;
    const auto glass = [&](Sprite& sprite, const char* icon, QRgb colour, float height) {
        shelves.add(sprite, art::emblem({icon, colour, Motif::Shards, icon}), height);
    };
    const auto figure = [&](Figure& own, const art::Artwork& body, const QColor& colour, float height) {
        shelves.add(own.body, outlined(body, 0.06), height);
        shelves.add(own.flash, outlined(body, 0.55), height);
        own.colour = colour;
    };
    shelves.add(paving, art::paving(biome), art::kPavingTiles * kTile);
    shelves.add(walls, art::walls(biome), 2 * kTile);
    shelves.add(sigil, art::floorSigil(biome), 5 * kTile);
    shelves.add(stairs, art::stairwell(biome), 2 * kTile);
    const art::HeroLook look = services::heroLook(descent.heroClass());
    figure(hero, art::hero(look), look.colour, 58);
    shelves.add(weapon, art::emblem(look.heroClass),
                std::clamp(descent.heroClass().reach * 0.62F, 26.F, 38.F));
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const abyss::Kind& def = descent.content->kinds[kind];
        const art::Look own = services::lookOf(def.label);
        figure(kinds[kind], art::creature(own), own.colour,
               def.boss() ? def.radius * 4.2F : def.radius * 3 + 15);
    }
    shelves.add(cracks, art::wallCracks(biome), kTile);
    shelves.add(brazier, art::brazier(biome), kTile);
    for (int variant = 0; variant < std::ssize(crystals); ++variant) {
        shelves.add(crystals[variant], art::crystals(biome, variant), kTile);
    }
    glass(tablet, "rune-stone", 0x7fd6e8, 36);
    glass(reliquary[0], "locked-chest", 0xf0c674, 44);
    glass(reliquary[1], "open-chest", 0xa88c58, 44);
    glass(orb, "hearts", 0xff7480, 20);
    glass(skull, "death-skull", 0xd8fff4, 22);
    for (std::size_t tone = 0; tone < digits.size(); ++tone) {
        constexpr auto kTones = std::to_array<QRgb>({0xdde2f4, 0xffc040, 0xff5868, 0x70e090});
        for (int digit = 0; digit < 10; ++digit) {
            shelves.add(digits[tone][digit], lettering(QString::number(digit), kTones[tone]), 20);
        }
    }
    for (std::size_t feat = 0; feat < feats.size(); ++feat) {
        shelves.add(feats[feat], lettering(QCoreApplication::translate("Abyss", kFeatWords[feat]), 0x7fd6e8),
                    13);
    }
    sheet = shelves.finish();
}

Sprite Atlas::tileOf(const Sprite& sheet, abyss::Tile tile) {
    const int across = abyss::rounded(sheet.size.x / kTile);
    const int down = abyss::rounded(sheet.size.y / kTile);
    const QSizeF part(sheet.source.width() / across, sheet.source.height() / down);
    return {
        {sheet.source.topLeft() + QPointF(part.width() * (tile.x % across), part.height() * (tile.y % down)),
         part},
        {kTile, kTile}};
}

} // namespace es::game
