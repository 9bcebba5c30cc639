#include "art/sound/composer.hpp"

namespace es::art {
namespace {

constexpr int kChordSteps = 16;
constexpr int kSectionChords = 8;
constexpr int kUnplayed = -1;

} // namespace

Composer::Composer(Theme theme, Rng rng) : theme_(theme), rng_(rng) {
    // A realm keeps its tune in every mood and every run.
    Rng tune = Rng().fork("motif", theme.realm);
    Strike next{1, 2 * tune.between(1, 2)};
    for (Strike& strike : motif_) {
        strike = next;
        next.step += tune.between(1, 3);
        const int leap = tune.between(1, 3);
        next.degree += tune.percent(next.degree > 3 ? 30 : 70) ? leap : -leap;
    }
}

void Composer::advance(float seconds, Choir& choir) {
    if (theme_.mood == Mood::Silence) {
        return;
    }
    while (wait_ < seconds) {
        if (step_ == 0) {
            beginChord(choir);
        }
        playBells(choir);
        playPulse(choir);
        step_ = (step_ + 1) % kChordSteps;
        wait_ += styleOf(theme_).stepSeconds;
    }
    wait_ -= seconds;
}

void Composer::beginChord(Choir& choir) {
    if (chord_ == kSectionChords) {
        chord_ = 0;
        progression_ = rng_.below(3);
        thinned_ = !thinned_ && rng_.percent(40);
    }
    root_ = modeOf(theme_).progressions[progression_][chord_++ % 4];
    varyMotif();

    const Style& style = styleOf(theme_);
    const float length = style.stepSeconds * kChordSteps;
    Note pad{.timbre = Timbre::Pad,
             .decibels = style.pad,
             .attack = 0.3F * length,
             .decay = length,
             .hold = 0.68F * length,
             .wet = 0.4};
    pad.hertz = hertz(root_, theme_.key() + semitones(root_) < -3 ? 0 : -1);
    play(choir, pad);
    // Folding the upper notes into one octave moves each as little as possible from chord to chord.
    const int colour = semitones(root_ + 1) - semitones(root_) == 2 && rng_.percent(50) ? 1 : 0;
    for (const int interval : {colour, 2, 4}) {
        const int degree = (root_ + interval + kDegrees) % kDegrees;
        pad.hertz = hertz(degree, interval == 1 ? 2 : 1) * fromSemitones(spread(rng_, 0.04));
        pad.decibels = style.pad - (interval == 1 ? 7.0F : 2.0F) + spread(rng_, 1.5);
        pad.pan = 0.3F * static_cast<float>(interval - 2);
        play(choir, pad);
    }
    // Wind over the cracks.
    play(choir, {.timbre = Timbre::Whistle,
                 .hertz = hertz(root_ + 4, 3),
                 .decibels = style.pad - 15,
                 .attack = length / 2,
                 .decay = length,
                 .glide = spread(rng_, 3),
                 .pan = spread(rng_, 0.8),
                 .wet = 0.8});
    if (theme_.mood == Mood::Boss && chord_ % 2 == 1) {
        play(choir, {.timbre = Timbre::Bell,
                     .hertz = hertz(root_, 0),
                     .decibels = style.bells + 3,
                     .attack = 0.008,
                     .decay = 5,
                     .wet = 0.6});
    }
}

void Composer::varyMotif() {
    phrase_ = motif_;
    const bool opening = chord_ == 1 && !thinned_;
    if (opening) {
        return;
    }
    const bool resting = !rng_.percent(styleOf(theme_).phraseChance - (chord_ % 2 == 0 ? 30 : 0));
    const bool mirrored = rng_.percent(30);
    const int late = rng_.below(3);
    for (Strike& strike : phrase_) {
        strike.step = resting || rng_.percent(thinned_ ? 45 : 15) ? kUnplayed : strike.step + late;
        strike.degree = (mirrored ? 6 - strike.degree : strike.degree) + (rng_.percent(20) ? 2 : 0);
    }
}

void Composer::playBells(Choir& choir) {
    const Style& style = styleOf(theme_);
    for (const Strike& strike : phrase_) {
        if (strike.step != step_) {
            continue;
        }
        int degree = root_ + strike.degree;
        // Bells ring long, so one that would grate a semitone from the chord joins the chord instead.
        for (const int member : {root_, root_ + 2, root_ + 4}) {
            const int distance = (semitones(degree) - semitones(member) + 48) % 12;
            degree += (distance == 11 ? 1 : 0) - (distance == 1 ? 1 : 0);
        }
        Note bell{.timbre = thinned_ ? Timbre::Glass : Timbre::Bell,
                  .hertz = hertz(degree, 2),
                  .decibels = style.bells + spread(rng_, 2.5),
                  .attack = 0.006,
                  .decay = 3.2,
                  .delay = 0.01F + spread(rng_, 0.01),
                  .pan = spread(rng_, 0.6),
                  .wet = 0.9};
        play(choir, bell);
        if (rng_.percent(25)) {
            bell.timbre = Timbre::Glass;
            bell.hertz *= 2;
            bell.decibels -= 11;
            bell.delay += 3 * style.stepSeconds;
            bell.pan = -bell.pan;
            play(choir, bell);
        }
    }
}

void Composer::playPulse(Choir& choir) {
    const Style& style = styleOf(theme_);
    const auto mark = [&](std::string_view pattern, float level, Note note) {
        if (pattern.empty() || pattern[step_] == '.') {
            return;
        }
        const bool strong = pattern[step_] == 'x';
        if (strong || rng_.percent(thinned_ ? 25 : 90)) {
            note.decibels = style.pulse + level - (strong ? 0.0F : 5.0F) + spread(rng_, 1);
            play(choir, note);
        }
    };
    const int bass = root_ + (step_ > 12 && rng_.percent(50) ? 4 : 0);
    const int octave = theme_.key() + semitones(root_) < -3 ? 0 : -1;
    mark(style.drum, 0,
         {.timbre = Timbre::Thump, .hertz = 105, .attack = 0.005, .decay = 0.5, .glide = -13, .wet = 0.12});
    mark(style.bass, -3,
         {.timbre = Timbre::Bass,
          .hertz = hertz(bass, octave),
          .attack = 0.014,
          .decay = 3 * style.stepSeconds,
          .hold = 0.04,
          .wet = 0.08});
    mark(style.tick, -18,
         {.timbre = Timbre::Air,
          .hertz = 5200,
          .attack = 0.008,
          .decay = 0.12,
          .pan = spread(rng_, 0.5),
          .wet = 0.3});
    if (theme_.mood == Mood::Boss) {
        mark("....x.......x...", -9,
             {.timbre = Timbre::Metal, .hertz = 185, .attack = 0.003, .decay = 0.6, .wet = 0.5});
    }
}

void Composer::play(Choir& choir, Note note) const {
    note.delay += wait_;
    choir.add(note);
}

int Composer::semitones(int degree) const {
    const int raised = degree + 3 * kDegrees;
    return modeOf(theme_).semitones[raised % kDegrees] + 12 * (raised / kDegrees - 3);
}

float Composer::hertz(int degree, int octave) const {
    return 110 * fromSemitones(static_cast<float>(theme_.key() + semitones(degree) + 12 * octave));
}

} // namespace es::art
