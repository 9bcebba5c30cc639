#include "services/galaxy/match_looks.hpp"

#include "art/space.hpp"
#include "services/label_look.hpp"

namespace es::services {

QColor colourOf(const galaxy::Label& label) {
    return labelLook(label, {200, 208, 232}).colour;
}

art::Artwork globeOf(const galaxy::PlanetDef& def) {
    return art::globe(labelLook(def.label, colourOf(def.label)), def.ringed);
}

std::optional<art::Artwork> rowArtwork(const galaxy::Content& content, std::string_view table,
                                       std::string_view id) {
    return content::findRow(content.planets, table == "galaxy_planets" ? id : "").transform([&](int row) {
        return globeOf(content.planets[row]);
    });
}

} // namespace es::services
