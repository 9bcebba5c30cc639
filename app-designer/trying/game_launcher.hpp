// Starts the game for a playtest or a replay.
#pragma once

#include "draft.hpp"

#include <QTemporaryDir>

namespace es::designer {

/// A failure is reported through the draft.
class GameLauncher : public QObject {
    Q_OBJECT

public:
    explicit GameLauncher(Draft& draft) : draft_(draft) {}

    /// The fight of a scenario file, on the draft with every edit so far.
    void playtest(const Json& scenario);
    /// `record` makes the replay, off this thread.
    void watch(std::function<Json(store::Database&)> record);

private:
    void start(const QString& option, std::function<Json(store::Database&)> make);

    Draft& draft_;
    QTemporaryDir folder_;
    int started_ = 0;
};

} // namespace es::designer
