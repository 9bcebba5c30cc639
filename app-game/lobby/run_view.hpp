// A saved run in a list, open or finished.
#pragma once

#include "store/saves.hpp"
#include "views.hpp"

namespace es::game {

struct RunView {
    Q_GADGET
    QML_VALUE_TYPE(runView)
    Q_PROPERTY(QString runId MEMBER runId CONSTANT)
    Q_PROPERTY(QString hero MEMBER hero CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString portrait MEMBER portrait CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QString outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(QString date MEMBER date CONSTANT)
    Q_PROPERTY(QString code MEMBER code CONSTANT)
    Q_PROPERTY(bool watchable MEMBER watchable CONSTANT)

public:
    QString runId; ///< Empty for no run.
    QString hero;
    QString title;
    QString portrait;
    QColor colour{Qt::black};
    QString outcome; ///< "open", "victory", "defeat" or "abandoned".
    QString verdict;
    QString summary;
    QString date;
    QString code;
    bool watchable = false;

    bool operator==(const RunView&) const = default;
};

RunView runViewOf(const spire::Content& content, const store::SavedRun& run);

} // namespace es::game
