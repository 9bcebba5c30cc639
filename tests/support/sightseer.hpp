// Looks at the game's screens, and notes text that does not fit and controls without a name.
#pragma once

#include "support/game_driver.hpp"

namespace es::test {

/// ECHOSPIRE_SCREENSHOTS: where a picture of each screen goes; empty for none.
QString picturesFolder();
/// A test's columns `size` and `textSize`, with more rows when pictures are taken.
void addShapes();

class Sightseer {
public:
    Sightseer(const QString& database, QSize size, int textSize);

    void look(const QString& name);
    /// Opens something, looks at it and closes it again.
    void peek(const QString& control, const QString& name);
    /// Takes the pointer off whatever it is on.
    void rest();

    GameDriver game;
    QStringList faults;
};

} // namespace es::test
