#include "art/sound/names.hpp"

#include <array>

namespace es::art {

std::optional<Sound> soundNamed(std::string_view name) {
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"hover", "press",   "refuse", "draw",     "shuffle", "lift",    "attack", "skill",
         "power", "exhaust", "hit",    "heavyHit", "hurt",    "blocked", "block",  "heal",
         "buff",  "debuff",  "burst",  "summon",   "shatter", "turn",    "undo",   "charged",
         "gold",  "relic",   "tonic",  "splice",   "step",    "victory", "defeat"});
    static_assert(kNames.size() == kSoundCount);
    for (int index = 0; index < kSoundCount; ++index) {
        if (kNames[index] == name) {
            return static_cast<Sound>(index);
        }
    }
    return std::nullopt;
}

} // namespace es::art
