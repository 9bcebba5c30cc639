#include "services/abyss/descent_looks.hpp"

#include "art/dungeon.hpp"
#include "services/label_look.hpp"

namespace es::services {

art::Look lookOf(const abyss::Label& label) {
    return labelLook(label, {200, 208, 232});
}

art::HeroLook heroLook(const abyss::ClassDef& def) {
    const art::Look own = lookOf(def.label);
    art::Look armed = own;
    armed.icon = QString::fromStdString(def.weapon);
    return {QString::fromStdString(def.portrait), own.colour, armed, own};
}

art::Look boonLook(const abyss::Content& content, const abyss::Boon& boon) {
    art::Look look = lookOf(boon.label);
    look.colour = boon.archetype < 0 ? look.colour : lookOf(content.archetypes[boon.archetype].label).colour;
    return look;
}

std::optional<art::Artwork> rowArtwork(const abyss::Content& content, std::string_view table,
                                       std::string_view id) {
    const auto of = [&](const auto& rows, const auto& paint) {
        return findRow(rows, id).transform([&](int row) { return paint(rows[row]); });
    };
    const auto framed = [](const art::Look& look) { return art::portrait(art::emblem(look), look); };
    const auto own = [&](const auto& row) { return framed(lookOf(row.label)); };
    if (table == "abyss_classes") {
        return of(content.classes, [](const abyss::ClassDef& def) {
            return art::portrait(art::hero(heroLook(def)), lookOf(def.label));
        });
    }
    if (table == "abyss_enemies" || table == "abyss_bosses") {
        return of(content.kinds, [](const abyss::Kind& kind) {
            return art::portrait(art::creature(lookOf(kind.label)), lookOf(kind.label));
        });
    }
    if (table == "abyss_biomes") {
        return of(content.biomes, [](const abyss::Biome& biome) { return art::paving(lookOf(biome.label)); });
    }
    if (table == "abyss_boons") {
        return of(content.boons, [&](const abyss::Boon& boon) { return framed(boonLook(content, boon)); });
    }
    if (table == "abyss_archetypes" || table == "abyss_fusions") {
        return table == "abyss_fusions" ? of(content.fusions, own) : of(content.archetypes, own);
    }
    return table == "abyss_relics" ? of(content.relics, own) : std::nullopt;
}

} // namespace es::services
