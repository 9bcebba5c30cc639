#include "run/chronicle.hpp"

#include "spire/text/narration.hpp"
#include "spire/text/story.hpp"
#include "views.hpp"

namespace es::game {
namespace {

using spire::Event;

constexpr int kMostLines = 400;
constexpr int kStepsAfterSeek = 40;

const char* iconOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::CardPlayed:
    case Event::Kind::AbilityUsed:
    case Event::Kind::TonicUsed: return "card-play";
    case Event::Kind::EnemyActed: return "daemon-skull";
    case Event::Kind::Damaged: return event.amount > 0 ? "broadsword" : "shield";
    case Event::Kind::BlockGained: return "shield";
    case Event::Kind::Healed: return "glass-heart";
    case Event::Kind::Died: return "broken-skull";
    case Event::Kind::GoldChanged: return "two-coins";
    default: return "";
    }
}

} // namespace

Chronicle::Chronicle(Play& play) : play_(play) {
    connect(&play, &Play::jumped, this, &Chronicle::restart);
    connect(&play, &Play::advanced, this, &Chronicle::record);
    connect(&play, &Play::undone, this, [this] { add(tr("You take that back."), "anticlockwise-rotation"); });
}

void Chronicle::restart() {
    clear();
    jumped_ = true;
    const int position = play_.playback() != nullptr ? play_.playback()->position() : 0;
    for (int step = std::max(position - kStepsAfterSeek, 0); step < position; ++step) {
        recordStep(step);
    }
}

void Chronicle::recordStep(int step) {
    for (const std::string& line : play_.playback()->lines(step)) {
        const bool heading = line.starts_with("== ");
        add(heading ? qt(line).remove('=').trimmed() : qt(line), "", heading);
    }
}

void Chronicle::record(const std::vector<Event>& events) {
    if (std::exchange(jumped_, false)) {
        return;
    }
    if (play_.run() == nullptr) {
        recordStep(play_.playback()->position() - 1);
        return;
    }
    const spire::Run& run = *play_.run();
    for (const Event& event : std::span(events).last(std::min<std::size_t>(events.size(), kMostLines))) {
        if (event.kind == Event::Kind::TurnStarted) {
            add(tr("Turn %1").arg(event.amount), "", true);
        } else if (event.kind == Event::Kind::NodeEntered) {
            add(tr("Floor %1: %2").arg(QString::number(run.floor), qt(roomTitle(run))), "", true);
        } else if (const std::string line = narrate(run, event); !line.empty()) {
            add(qt(line), iconOf(event));
        }
    }
}

void Chronicle::add(const QString& text, const char* icon, bool heading) {
    remove(0, rowCount() + 1 - kMostLines);
    insert(rowCount(), OptionView{.label = text, .icon = icon, .marked = heading});
}

} // namespace es::game
