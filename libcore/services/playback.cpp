#include "services/playback.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "services/files.hpp"
#include "services/heroes.hpp"
#include "services/replay.hpp"
#include "store/backup.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace es::services {

Playback Playback::ofRun(store::Database& db, const std::string& runId) {
    const store::Hero hero = store::loadHero(db, store::loadRun(db, runId).heroId).hero;
    return {db, parseReplay(store::loadReplay(db, runId), "the replay of " + hero.name), hero};
}

Playback Playback::ofFile(store::Database& db, const std::string& file) {
    refuseOwnFile(db, file);
    const Json replay = readReplay(file);
    const auto text = [&](const char* key) { return replay.at(key).get<std::string>(); };
    return {db, replay,
            completedHero({.classId = text("classId"), .factionId = text("factionId")},
                          parseUnsigned(text("seed")).value())};
}

Playback::Playback(store::Database& db, const Json& replay, store::Hero hero) : hero_(std::move(hero)) {
    for (const Json& step : replay.at("steps")) {
        lines_.push_back(step.at("events").get<std::vector<std::string>>());
    }
    try {
        recording_ = recordingOf(db, replay);
        if (!firstDifference(replay, recording_).empty()) {
            fail("played again, it does not go as it was recorded; it can only be read");
        }
    } catch (const Error& error) {
        whyOnlyWords_ = capitalised(error.what()) + ".";
        return;
    }
    for (rewind(); position_ < length();) {
        const int floor = run_->floor;
        step(nullptr);
        if (run_->floor > floor) {
            floorStarts_.push_back(position_);
        }
    }
    rewind();
}

void Playback::rewind() {
    position_ = 0;
    if (whyOnlyWords_.empty()) {
        run_ = spire::Run();
        start(*run_, *recording_.content, recording_.setup, nullptr);
    }
}

void Playback::step(spire::Sink sink) {
    if (run_) {
        spire::apply(*run_, recording_.commands[position_], sink);
    }
    ++position_;
}

std::vector<spire::Event> Playback::advance() {
    std::vector<spire::Event> events;
    if (position_ < length()) {
        step(&events);
    }
    return events;
}

void Playback::seek(int position) {
    if (position < position_) {
        rewind();
    }
    while (position_ < std::min(position, length())) {
        step(nullptr);
    }
}

std::vector<std::string> Playback::lines(int step) const {
    return step >= 0 && step < length() ? lines_[step] : std::vector<std::string>();
}

std::string saveReplay(store::Database& db, const std::string& runId, const std::string& folder) {
    const std::string replay = store::loadReplay(db, runId);
    const store::SavedRun run = store::loadRun(db, runId);
    const std::string name =
        fmt::format("{:.10}-{}-{}-{:.8}.json", run.updated, run.factionId, run.classId, run.id);
    std::string path = (std::filesystem::path(folder) / name).string();
    makeFolder(folder);
    writeFile(path, replay + "\n");
    return path;
}

} // namespace es::services
