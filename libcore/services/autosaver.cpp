#include "services/autosaver.hpp"

#include "services/replay.hpp"
#include "services/telemetry/delivery.hpp"
#include "store/database.hpp"

#include <nlohmann/json.hpp>

namespace es::services {

void Autosaver::write(store::Database& db, Autosave save) {
    // Another sitting starts from the last save that was written, and makes those events again.
    if (waiting_ && waiting_->holder == save.holder) {
        save.events.insert(save.events.begin(), waiting_->events.begin(), waiting_->events.end());
    }
    waiting_ = std::move(save);
    retry(db);
}

void Autosaver::retry(store::Database& db) {
    if (!waiting_) {
        return;
    }
    const Autosave& save = *waiting_;
    const std::string replay = save.recording ? replayOf(*save.recording).dump() : "";
    db.write([&] {
        store::updateRun(db, save.runId, save.holder, save.progress);
        if (save.recording) {
            store::addReplay(db, save.runId, replay);
        }
        recordPlay(db, save.events);
    });
    waiting_.reset();
}

} // namespace es::services
