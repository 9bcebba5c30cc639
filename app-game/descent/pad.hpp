// Turns keys and the mouse into a tick's input.
#pragma once

#include "abyss/rules/descent.hpp"

#include <QKeyEvent>
#include <QSet>

namespace es::game {

class Pad {
public:
    /// The key that stands in this one's place on a US keyboard, if the fight uses that; otherwise its own.
    static int keyOf(const QKeyEvent& event);
    /// Whether it is a letter that the fight uses.
    static bool uses(int control);
    /// Whether it moves the hero, and so does nothing in a menu.
    static bool moves(int control);

    /// A Qt::Key, or a Qt::MouseButton, which no key's code equals.
    void press(int control);
    void release(int control) { down_.remove(control); }
    /// Forgets the presses that no tick has taken, and with `held` also what is down.
    void clear(bool held);
    /// The pointer has moved, so it aims again.
    void point() { pointing_ = true; }

    /// `pointer` is from the hero. A press that is over already still counts once.
    abyss::Input take(const abyss::Descent& descent, abyss::Vec pointer);
    [[nodiscard]] bool pointing() const { return pointing_; }

private:
    QSet<int> down_;
    QSet<int> tapped_;
    bool pointing_ = false;
};

} // namespace es::game
