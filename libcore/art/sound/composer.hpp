// Writes endless music for a mood and a realm, a step at a time.
#pragma once

#include "art/sound/choir.hpp"
#include "art/sound/theme.hpp"

namespace es::art {

class Composer {
public:
    Composer() = default;
    Composer(Theme theme, Rng rng);

    [[nodiscard]] Theme theme() const { return theme_; }
    /// Starts the notes that fall in the next `seconds`.
    void advance(float seconds, Choir& choir);

private:
    struct Strike {
        int step = 0;
        int degree = 0;
    };
    using Motif = std::array<Strike, 5>;

    void beginChord(Choir& choir);
    void varyMotif();
    void playBells(Choir& choir);
    void playPulse(Choir& choir);
    void play(Choir& choir, Note note) const;
    [[nodiscard]] int semitones(int degree) const;
    [[nodiscard]] float hertz(int degree, int octave) const;

    Theme theme_;
    Rng rng_;
    Motif motif_{};
    Motif phrase_{}; ///< The motif as it is played over this chord.
    float wait_ = 0;
    int step_ = 0;  ///< Eighth notes into the chord.
    int chord_ = 0; ///< Chords into the section.
    int root_ = 0;
    int progression_ = 0;
    bool thinned_ = false;
};

} // namespace es::art
