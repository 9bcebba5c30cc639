// What the guided match says next. It follows from the match, so it holds across saves and any order of play.
#pragma once

#include "match/star_chart.hpp"

namespace es::game {

class MatchGuide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::OptionView lesson MEMBER lesson_ NOTIFY changed)

public:
    MatchGuide(MatchPlay& play, StarChart& chart);

Q_SIGNALS:
    void changed();

private:
    /// Its `icon` names the control to point at. Without a label there is nothing to say.
    OptionView lesson_;
};

} // namespace es::game
