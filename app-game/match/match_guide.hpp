// What the guided match says next. It follows from the match, so it holds across saves and any order of play.
#pragma once

#include "match/star_chart.hpp"

namespace es::game {

struct LessonView {
    Q_GADGET
    QML_VALUE_TYPE(lessonView)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString control MEMBER control CONSTANT)

public:
    QString title; ///< Empty if there is nothing to say.
    QString text;
    QString control; ///< The name of the one to point at.

    bool operator==(const LessonView&) const = default;
};

class MatchGuide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::LessonView lesson MEMBER lesson_ NOTIFY changed)

public:
    MatchGuide(MatchPlay& play, StarChart& chart);

Q_SIGNALS:
    void changed();

private:
    LessonView lesson_;
};

} // namespace es::game
