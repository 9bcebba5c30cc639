#include "art/own_image.hpp"
#include "art/scenery/scenery.hpp"
#include "content/validate.hpp"
#include "services/looks.hpp"
#include "services/modes.hpp"
#include "spire/compile/compile.hpp"
#include "support/fixtures.hpp"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>

using namespace es;

namespace {

QImage pixelsOf(const art::Artwork& artwork) {
    return art::render(artwork, artwork.canvas, 1);
}

/// The mean difference of the channels, from 0 to 255.
double distance(const QImage& a, const QImage& b) {
    return std::transform_reduce(a.constBits(), a.constBits() + a.sizeInBytes(), b.constBits(), 0.0,
                                 std::plus(), [](int x, int y) { return std::abs(x - y); }) /
           static_cast<double>(a.sizeInBytes());
}

std::string base64Of(QSize size, const QColor& colour, const char* format = "png") {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer file;
    image.save(&file, format);
    return file.data().toBase64().toStdString();
}

art::CardFace plainFace() {
    return {.look = {"anchor", QColor("#6f9fe8"), Motif::Rings, "seed"},
            .name = "x",
            .cost = "1",
            .text = "Deal 6 damage."};
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyShippedTextFitsItsCardAtAReadableSize() {
        const spire::Content& content = test::shippedGame();
        const auto check = [](const art::CardFace& face) {
            QVERIFY2(art::rulesSize(face) >= 10.5, qPrintable(face.name));
        };
        for (int card = 0; card < std::ssize(content.cards); ++card) {
            check(services::cardFace(content, {static_cast<spire::Index>(card)}));
        }
        for (int relic = 0; relic < std::ssize(content.relics); ++relic) {
            check(services::relicFace(content, relic));
        }
        for (int tonic = 0; tonic < std::ssize(content.tonics); ++tonic) {
            check(services::tonicFace(content, tonic));
        }
    }

    void eachFrameTrimMotifAndSeedLooksDifferentEvenInGrey() {
        QList<art::CardFace> faces{plainFace()};
        const auto vary = [&](int count, const std::function<void(art::CardFace&, int)>& change) {
            for (int i = 0; i < count; ++i) {
                change(faces.emplace_back(plainFace()), i);
            }
        };
        vary(4, [](art::CardFace& face, int i) { face.frame = static_cast<art::Frame>(i + 2); });
        vary(3, [](art::CardFace& face, int i) { face.trim = static_cast<art::Trim>(i + 1); });
        vary(std::ssize(kMotifNames) - 2,
             [](art::CardFace& face, int i) { face.look.motif = static_cast<Motif>(i + 2); });
        vary(1, [](art::CardFace& face, int /*i*/) { face.look.seed = "other"; });
        vary(1, [](art::CardFace& face, int /*i*/) { face.printedText = "Deal 5 damage."; });
        QList<QImage> seen;
        for (const art::CardFace& face : faces) {
            const QImage grey = pixelsOf(art::card(face)).convertToFormat(QImage::Format_Grayscale8);
            QVERIFY(!seen.contains(grey));
            seen.append(grey);
        }
        QCOMPARE(pixelsOf(art::card(plainFace())).convertToFormat(QImage::Format_Grayscale8), seen.first());
    }

    void svgShowsWhatPngShowsAndKeepsNamesAsText() {
        art::CardFace face = plainFace();
        face.name = "<b>x</b>";
        const QByteArray svg = art::renderSvg(art::card(face), 1);
        QVERIFY(svg.contains(">&lt;b&gt;x&lt;/b&gt;</text>"));
        const QImage painted = pixelsOf(art::card(face));
        QImage read(painted.size(), painted.format());
        read.fill(Qt::transparent);
        QPainter painter(&read);
        QSvgRenderer(svg).render(&painter);
        QVERIFY2(distance(painted, read) < 4, qPrintable(QString::number(distance(painted, read))));
    }

    void theShardsOfAFigureMakeUpAllOfIt() {
        const art::Artwork figure = art::creature(plainFace().look);
        QImage whole = pixelsOf({.canvas = figure.canvas});
        for (int i = 0; i < art::kShards; ++i) {
            QVERIFY(distance(pixelsOf(art::shard(figure, i)), pixelsOf(figure)) > 10);
            QPainter(&whole).drawImage(0, 0, pixelsOf(art::shard(figure, i)));
        }
        QVERIFY(distance(whole, pixelsOf(figure)) < 5);
    }

    void eachRealmHasItsOwnScenery() {
        QList<QImage> skylines;
        for (int realm = 0; realm < 3; ++realm) {
            const QImage skyline =
                art::render(art::scenery(services::realmLook(test::shippedGame(), realm), art::Depth::Far),
                            {320, 90}, 1)
                    .convertToFormat(QImage::Format_Alpha8);
            QVERIFY(std::ranges::all_of(skylines,
                                        [&](const QImage& other) { return distance(skyline, other) > 15; }));
            skylines.append(skyline);
        }
    }

    void aDesignersImageTakesThePlaceOfTheArt() {
        for (const auto& [table, id, place] : {std::tuple{"cards", "iron_knuckle", QPoint(92, 80)},
                                               {"enemies", "bottle_crab", QPoint(120, 150)}}) {
            const auto content = spire::compile(test::edited(services::shippedContent(), table, id, "/image",
                                                             base64Of({40, 30}, Qt::magenta)));
            QCOMPARE(pixelsOf(services::rowArtwork(*content, table, id).value()).pixelColor(place),
                     QColor(Qt::magenta));
        }
    }

    void badImagesAndColoursAreRefusedWithTheirPlace() {
        const auto check = [](const char* field, const std::string& value) {
            content::throwIfAny(
                content::validateShape(services::schema(), test::edited(services::shippedContent(), "enemies",
                                                                        "bottle_crab", field, value)));
        };
        check("/image", base64Of({8, 8}, Qt::red, "jpeg"));
        VERIFY_REFUSED(check("/image", "crab.png"), "bottle_crab", "image", "no PNG or JPEG");
        VERIFY_REFUSED(check("/image", base64Of({8, 8}, Qt::red, "bmp")), "no PNG or JPEG");
        VERIFY_REFUSED(check("/image", base64Of({1'025, 8}, Qt::red)), "1025 by 8", "at most 1024");
        VERIFY_REFUSED(check("/image", base64Of({99, 99}, Qt::red).substr(0, 120)), "damaged");
        VERIFY_REFUSED(check("/image", std::string(300'000, 'A')), "longer than 262144");
        VERIFY_REFUSED(check("/colour", "red"), "bottle_crab", "colour", "#7fd6e8");
    }

    void aLargeImageFileIsMadeSmallEnough() {
        const QTemporaryDir folder;
        QImage noise(1'500, 1'000, QImage::Format_ARGB32);
        Rng rng(1);
        std::generate(noise.bits(), noise.bits() + noise.sizeInBytes(), [&] { return rng.below(256); });
        noise.save(folder.filePath("noise.png"));
        const QByteArray image = art::encodeImageFile(folder.filePath("noise.png"), content::kImageLength);
        QVERIFY(image.size() <= content::kImageLength && art::imageProblem(image).isEmpty());
        QVERIFY(art::decodeImage(image).hasAlphaChannel());
        VERIFY_REFUSED(art::encodeImageFile(folder.filePath("none.png"), content::kImageLength), "none.png");
    }
};

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    PaintingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "painting_test.moc"
