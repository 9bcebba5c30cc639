#include "art/sound/effects.hpp"

namespace es::art {
namespace {

/// A note played `count` times, each `gap` seconds later and `step` semitones higher than the last.
struct Run {
    int count = 1;
    float gap = 0;
    float step = 0;
    float scatter = 0; ///< Semitones of chance. A scattered run is also uneven in time, and thins out.
};

struct Layer {
    Sound sound;
    float wet;
    Note note;
    Run run{};
};

using enum Sound;
using enum Timbre;

// Chimes keep mostly to A, B, D and E, which suit the music's modes.
// Sound, wet, {timbre, hertz, decibels, attack, decay, glide, delay}, {count, gap, step, scatter}
constexpr auto kLayers = std::to_array<Layer>({
    {Hover, .1, {Glass, 1760, -32, .004, .09}},
    {Hover, 0, {Air, 4200, -35, .004, .04}},
    {Press, .05, {Wood, 520, -13, .002, .09}},
    {Press, .2, {Glass, 1319, -20, .002, .25}},
    {Refuse, .05, {Wood, 196, -13, .004, .18, -2}, {2, .11, -2}},
    {Refuse, .1, {Metal, 233, -25, .004, .25}},
    {Draw, .05, {Air, 1700, -19, .035, .14, 16}},
    {Draw, .05, {Wood, 1100, -25, .002, .04, 0, .05}},
    {Shuffle, .05, {Air, 2600, -16, .005, .08, 5}, {10, .04, .4, 3}},
    {Shuffle, .1, {Air, 900, -27, .2, .5, 7}},
    {Shuffle, .05, {Wood, 310, -21, .003, .1, 0, .45}},
    {Lift, .1, {Air, 900, -22, .04, .18, 12}},
    {Lift, .25, {Glass, 880, -25, .02, .3}},
    {Attack, .1, {Air, 600, -11, .07, .24, 30}},
    {Attack, .25, {Whistle, 4200, -21, .05, .3, -12, .03}},
    {Attack, .3, {Metal, 1900, -28, .01, .35, 0, .06}},
    {Skill, .2, {Air, 2400, -19, .06, .35, -14}},
    {Skill, .4, {Glass, 659, -18, .012, .8, 0, .03}, {2, .06, 5}},
    {Power, .4, {Pad, 110, -16, .16, 1.5}, {3, .03, 7}},
    {Power, .5, {Bell, 440, -15, .004, 1.8, 0, .15}},
    {Power, .4, {Whistle, 700, -23, .16, .6, 24}},
    {Exhaust, .3, {Air, 3200, -18, .06, .9, -26}},
    {Exhaust, .5, {Wood, 2600, -23, .002, .06, 0, .04}, {8, .055, -1, 5}},
    {Hit, .03, {Thump, 170, -5, .002, .38, -19}},
    {Hit, .15, {Air, 2200, -7, .002, .18, -12}},
    {Hit, .1, {Wood, 340, -11, .002, .14, -3}},
    {Hit, .35, {Metal, 1500, -20, .002, .3}, {2, .015, 5, 2}},
    {HeavyHit, .05, {Thump, 140, -3, .003, .65, -21}},
    {HeavyHit, .25, {Air, 1800, -7, .002, .28, -18}},
    {HeavyHit, .25, {Rumble, 420, -10, .006, .9, -14}},
    {HeavyHit, .3, {Metal, 270, -13, .002, .6, -1}},
    {HeavyHit, .5, {Glass, 2300, -21, .002, .4, 0, .02}, {4, .035, 0, 7}},
    {Hurt, .05, {Thump, 125, -4, .003, .45, -15}},
    {Hurt, .15, {Air, 850, -8, .003, .3, -14}},
    {Hurt, .35, {Glass, 311, -16, .004, .7, -2}, {2, .01, 1}},
    {Blocked, .3, {Metal, 620, -10, .002, .5}},
    {Blocked, .03, {Thump, 210, -11, .002, .14, -9}},
    {Blocked, .1, {Air, 4200, -16, .002, .06}},
    {Block, .15, {Air, 500, -20, .05, .15, 17}},
    {Block, .1, {Wood, 165, -12, .004, .25, 0, .05}},
    {Block, .35, {Bell, 330, -17, .006, .7, 0, .05}, {2, .015, 5}},
    {Heal, .6, {Glass, 587, -20, .04, 1.2}, {3, .1, 7}},
    {Heal, .4, {Pad, 294, -22, .18, 1.1}, {2, 0, 7}},
    {Buff, .4, {Bell, 494, -19, .006, .6}, {3, .055, 5}},
    {Buff, .3, {Whistle, 900, -25, .1, .4, 19}},
    {Debuff, .4, {Glass, 622, -18, .012, .7, -2}, {3, .07, -6}},
    {Debuff, .3, {Whistle, 1300, -23, .05, .6, -19}},
    {Burst, .3, {Whistle, 900, -17, .06, .08, 28}},
    {Burst, .1, {Thump, 190, -6, .003, .5, -24, .06}},
    {Burst, .4, {Air, 4500, -13, .003, .5, -20, .06}},
    {Burst, .7, {Bell, 880, -14, .002, .9, 0, .06}, {4, .085, 0, .15}},
    {Summon, .3, {Rumble, 160, -17, .2, .4, 22}},
    {Summon, .2, {Metal, 390, -21, .002, .12}, {4, .055, 3}},
    {Summon, .1, {Thump, 130, -11, .003, .3, -9, .24}},
    {Summon, .5, {Bell, 220, -16, .004, 1.1, 0, .24}},
    {Shatter, .1, {Thump, 150, -8, .002, .35, -19}},
    {Shatter, .35, {Air, 5200, -11, .002, .55, -7}},
    {Shatter, .4, {Metal, 1250, -14, .002, .4}, {3, .012, 4, 3}},
    {Shatter, .5, {Glass, 3300, -16, .002, .35, 0, .03}, {13, .042, -.3, 8}},
    {Turn, .5, {Bell, 220, -16, .008, 1.7}},
    {Turn, .5, {Glass, 659, -23, .01, 1.2, 0, .09}},
    {Turn, .2, {Air, 500, -27, .09, .4, 10}},
    {Undo, .2, {Air, 3000, -23, .13, .06, -22}},
    {Undo, .2, {Glass, 659, -23, .13, .12, -8}},
    {Charged, .4, {Whistle, 600, -20, .17, .2, 36}},
    {Charged, .3, {Bass, 220, -22, .15, .25, 12}},
    {Charged, .6, {Glass, 1319, -17, .003, 1.1, 0, .17}, {2, .05, 5}},
    {Gold, .25, {Metal, 2500, -16, .002, .32}, {5, .055, .6, 2}},
    {Gold, .3, {Glass, 1976, -23, .002, .6, 0, .05}},
    {Relic, .6, {Bell, 440, -16, .004, 2}, {3, .12, 7}},
    {Relic, .4, {Pad, 220, -20, .3, 2}, {2, 0, 7}},
    {Relic, .8, {Glass, 2637, -28, .004, .8, 0, .36}, {4, .09, 0, .2}},
    {Tonic, .15, {Wood, 420, -15, .002, .07, 7}},
    {Tonic, .2, {Thump, 380, -15, .008, .15, 12, .08}, {5, .065, 2, 2}},
    {Tonic, .4, {Air, 6000, -32, .15, .6, 3, .1}},
    {Splice, .2, {Air, 5000, -17, .025, .1, -10}, {2, .1, -3}},
    {Splice, .4, {Glass, 554, -21, .2, .5, 4, .1}},
    {Splice, .4, {Glass, 784, -21, .2, .5, -4, .1}},
    {Splice, .6, {Bell, 659, -15, .003, 1.4, 0, .36}},
    {Step, .15, {Thump, 120, -16, .005, .18, -6}, {2, .17, -1}},
    {Step, .25, {Air, 2300, -23, .004, .07}, {6, .04, 0, 6}},
    {Victory, .1, {Thump, 110, -10, .004, .7, -12}},
    {Victory, .5, {Bell, 330, -15, .004, 1.6}, {2, .14, 5}},
    {Victory, .5, {Bell, 554, -16, .004, 1.8, 0, .28}, {2, .14, 3}},
    {Victory, .7, {Bell, 880, -14, .004, 3, 0, .62}},
    {Victory, .4, {Pad, 110, -19, .5, 3.2, 0, .15}, {2, 0, 19}},
    {Victory, .5, {Pad, 220, -20, .5, 3.2, 0, .15}, {2, 0, 16}},
    {Defeat, .2, {Thump, 95, -6, .005, 1.4, -14}},
    {Defeat, .6, {Bell, 330, -15, .005, 2.4}, {2, .45, -4}},
    {Defeat, .6, {Bell, 110, -11, .006, 3.8, -.5, .95}},
    {Defeat, .5, {Pad, 220, -21, .5, 3.5, -1}, {2, 0, 3}},
    {Defeat, .5, {Whistle, 1800, -28, .3, 2.5, -24}},
});

} // namespace

void strike(Sound sound, float pan, int key, Rng& rng, Choir& choir) {
    const float detune = spread(rng, 1);
    const float force = spread(rng, 1);
    for (const Layer& layer : kLayers) {
        if (layer.sound != sound) {
            continue;
        }
        const Run& run = layer.run;
        const bool tuned = layer.note.timbre <= Bass;
        const float shift = tuned ? static_cast<float>(key) + 0.12F * detune : detune;
        for (int index = 0; index < run.count; ++index) {
            const auto place = static_cast<float>(index);
            Note note = layer.note;
            note.hertz *= fromSemitones(shift + place * run.step + spread(rng, run.scatter));
            note.decibels += force;
            note.delay += place * run.gap;
            note.pan = 0.75F * pan + (run.count > 1 ? spread(rng, 0.35) : 0);
            note.wet = layer.wet;
            if (run.scatter > 0 && index > 0) {
                note.delay += spread(rng, run.gap / 3);
                note.decibels += spread(rng, 2) - 10 * place / static_cast<float>(run.count);
            }
            choir.add(note);
        }
    }
}

} // namespace es::art
