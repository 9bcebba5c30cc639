// The names of the game's sounds and of the moods of its music.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace es::art {

enum class Sound : std::uint8_t {
    Hover,
    Press,
    Refuse,
    Draw,
    Shuffle,
    Lift,
    Attack,
    Skill,
    Power,
    Exhaust,
    Hit,
    HeavyHit,
    Hurt,
    Blocked,
    Block,
    Heal,
    Buff,
    Debuff,
    Burst,
    Summon,
    Shatter,
    Turn,
    Undo,
    Charged,
    Gold,
    Relic,
    Tonic,
    Splice,
    Step,
    Victory,
    Defeat
};
inline constexpr int kSoundCount = static_cast<int>(Sound::Defeat) + 1;

enum class Mood : std::uint8_t { Silence, Title, Travel, Fight, Boss };

/// The sound with a camelBack name such as "heavyHit".
std::optional<Sound> soundNamed(std::string_view name);

} // namespace es::art
