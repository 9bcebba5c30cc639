// What a tick tells the screen, the sound and the telemetry.
#pragma once

#include "abyss/model/geometry.hpp"
#include "abyss/model/terms.hpp"

#include <vector>

namespace es::abyss {

/// Something done well.
enum class Feat : std::uint8_t { Cadence, Backstab, Focus, Parry, PerfectDodge, Interrupt, Revival };

struct Event {
    enum class Kind : std::uint8_t {
        Swung,     ///< The hero, over `shape`; `amount` is the step of the combo.
        Lashed,    ///< An enemy, over `shape`.
        Fired,     ///< The hero's shot.
        Hit,       ///< An enemy loses `amount`.
        Critical,  ///< Likewise.
        Worn,      ///< Likewise, to burning, poison or bleeding.
        Hurt,      ///< The hero loses `amount`.
        Healed,    ///< The hero gains `amount`.
        Killed,    ///< `index` is the kind.
        Blast,     ///< Over `shape`.
        Lightning, ///< Along `shape`.
        Blinked,   ///< Along `shape`.
        Fizzled,   ///< A shot ends.
        Dodged,
        Performed, ///< `index` is the Feat.
        Shaken,    ///< By `amount` pixels.
        Crumbled,  ///< The secret wall; `amount` is the HP that it has left.
        Summoned,
        PhaseBegan, ///< `index` is the boss's kind.
        LevelGained,
        Passed,    ///< The boon `index` was on offer. The one that is taken follows.
        BoonTaken, ///< `amount` is its new tier.
        RelicFound,
        TabletRead,
        Entered, ///< A floor or a lair.
        Fought,  ///< As a floor ends: the kind `index` was met there, and took `amount` HP.
        Ended,
    };

    Kind kind = Kind::Swung;
    Shape shape; ///< Where it has no area, only `at` and `way` count.
    Element element = Element::Steel;
    int amount = 0;
    int index = 0;
    int depth = 0;
};

using Events = std::vector<Event>;

} // namespace es::abyss
