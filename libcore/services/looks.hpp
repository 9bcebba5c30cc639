// What each row of content looks like: the bridge from the rules to the art, for every program.
#pragma once

#include "art/cards/card.hpp"
#include "art/figures.hpp"
#include "spire/combat/fight.hpp"
#include "spire/text/notes.hpp"
#include "store/heroes.hpp"

namespace es::services {

/// `colour` is for a row that names none.
art::Look lookOf(const spire::Label& label, const QColor& colour = {127, 214, 232});
art::Look enemyLook(const spire::EnemyDef& enemy);
art::Look eventLook(const spire::Label& event);
art::Look realmLook(const spire::Content& content, int realm);
/// The Spire itself, behind the menus.
art::Look titleLook();
/// A class or faction that the content has lost gets a plain look.
art::HeroLook heroLook(const spire::Content& content, const store::Hero& hero);

/// A face, with the explanations of the words that it marks.
struct Face : art::CardFace {
    std::vector<spire::Note> notes;
};

/// With a fight, the cost and the numbers are those of playing it now at `target`.
Face cardFace(const spire::Content& content, spire::Card card, const spire::Fight* fight = nullptr,
              std::optional<spire::Seat> target = {});
Face relicFace(const spire::Content& content, spire::Index relic);
Face tonicFace(const spire::Content& content, spire::Index tonic);

/// The picture of a row as players see it; nothing for a table without pictures, or an unknown id.
std::optional<art::Artwork> rowArtwork(const spire::Content& content, std::string_view table,
                                       std::string_view id);
inline constexpr auto kPicturedTables = std::to_array<std::string_view>(
    {"cards", "relics", "tonics", "enemies", "constructs", "classes", "factions", "random_events"});

} // namespace es::services
