// `art rows` and `art sheet`.
#include "commands.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "content/values.hpp"
#include "services/files.hpp"
#include "services/ids.hpp"
#include "services/looks.hpp"
#include "services/publishing.hpp"
#include "spire/compile/compile.hpp"

#include <QBuffer>
#include <QFileInfo>

namespace es::cli {
namespace {

constexpr double kMaxPixels = 100e6;

struct Pictures {
    std::vector<std::string> ids;
    QList<art::Artwork> artworks;
};

Pictures picturesOf(store::Database& db, const ArtOptions& options) {
    const content::Tables tables = services::loadContent(db, options.snapshot);
    const auto content = spire::compile(tables);
    Pictures pictures;
    for (const std::string& id : options.ids) {
        pictures.ids.push_back(services::spelledId(tables, options.table, id, "row"));
    }
    const Json owner = options.classId.empty()
                           ? Json()
                           : Json(services::spelledId(tables, "classes", options.classId, "class"));
    for (const auto& [id, row] : tables.rows(options.table)) {
        if (options.ids.empty() && (owner.is_null() || content::memberOf(row, "classId") == owner)) {
            pictures.ids.push_back(id);
        }
    }
    if (pictures.ids.empty()) {
        fail("no row of {} fits", options.table);
    }
    for (const std::string& id : pictures.ids) {
        pictures.artworks.append(services::rowArtwork(*content, options.table, id).value());
    }
    return pictures;
}

void save(const art::Artwork& artwork, const std::string& file, bool svg, int scale) {
    if (const QSizeF size = artwork.canvas * scale; size.width() * size.height() > kMaxPixels) {
        fail("{}: it would be {} by {} pixels, and the limit is 100 million; take fewer rows or a smaller "
             "--scale",
             file, size.width(), size.height());
    }
    QBuffer png;
    if (!svg) {
        art::render(artwork, artwork.canvas, scale).save(&png, "png");
    }
    services::writeFile(file, (svg ? art::renderSvg(artwork, scale) : png.data()).toStdString());
}

} // namespace

int paintRows(store::Database& db, const ArtOptions& options, const std::string& folder) {
    const Pictures pictures = picturesOf(db, options);
    services::makeFolder(folder);
    for (int i = 0; i < pictures.artworks.size(); ++i) {
        save(pictures.artworks[i], fmt::format("{}/{}.{}", folder, pictures.ids[i], options.format),
             options.format == "svg", options.scale);
    }
    fmt::print(stderr, "Wrote {} to {}.\n", counted(pictures.artworks.size(), "picture"), folder);
    return kSuccess;
}

int paintSheet(store::Database& db, const ArtOptions& options, const std::string& file) {
    const QString format = QFileInfo(QString::fromStdString(file)).suffix().toLower();
    if (format != "png" && format != "svg") {
        fail("{}: a sheet's name ends in .png or .svg", file);
    }
    const QList<art::Artwork> artworks = picturesOf(db, options).artworks;
    save(art::contactSheet(artworks, std::min(options.columns, static_cast<int>(artworks.size()))), file,
         format == "svg", options.scale);
    fmt::print(stderr, "Wrote {} to {}.\n", counted(artworks.size(), "picture"), file);
    return kSuccess;
}

} // namespace es::cli
