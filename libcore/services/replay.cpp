#include "services/replay.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "sim/watched.hpp"
#include "spire/text/narration.hpp"
#include "spire/text/story.hpp"
#include "store/snapshots.hpp"

namespace es::services {
namespace {

using namespace spire;

constexpr auto kCommandIds = std::to_array<std::string_view>(
    {"playCard", "endTurn", "choose", "useAbility", "useTonic", "dropTonic", "travel", "take", "rest",
     "removeCard", "spliceCard", "sellCard", "transformCard", "copyCard", "decide", "leave", "abandon"});
static_assert(kCommandIds.size() == ordinal(Command::Kind::Abandon) + 1);

Json stepOf(Run& run, Command command) {
    const Room before = run.room;
    std::vector<Event> events;
    const Refusal refusal = apply(run, command, &events);
    Json lines = Json::array();
    if (run.room != before && run.room != Room::Map && before != Room::Fight) {
        lines.push_back(fmt::format("== Floor {}: {} ==", run.floor, roomTitle(run)));
    }
    for (const Event& event : events) {
        if (std::string line = narrate(run, event); !line.empty()) {
            lines.push_back(std::move(line));
        }
    }
    if (refusal != Refusal::None) {
        lines.push_back(termOf(refusal).text);
    }
    return {{"command", kCommandIds[ordinal(command.kind)]},
            {"index", command.index},
            {"target", command.target},
            {"hp", run.hp},
            {"events", lines}};
}

Json replayOf(const content::Tables& tables, const Content& content, const RunSetup& setup,
              const std::vector<Command>& commands) {
    Run run;
    start(run, content, setup, nullptr);
    Json steps = Json::array();
    for (const Command command : commands) {
        steps.push_back(stepOf(run, command));
    }
    return {{"rulesVersion", kRulesVersion},
            {"snapshot", store::contentHash(tables)},
            {"seed", std::to_string(setup.seed)},
            {"classId", run.heroClass().label.id},
            {"factionId", run.faction().label.id},
            {"difficulty", setup.difficulty},
            {"outcome", termOf(run.outcome).id},
            {"floor", run.floor},
            {"steps", steps}};
}

/// Turns whatever a file of the wrong shape makes the JSON library throw into an Error.
template <class Read>
auto reading(const std::string& file, const Read& read) {
    try {
        return read();
    } catch (const Json::exception& error) {
        fail("{}: this is no replay, or a damaged one: {}", file, error.what());
    }
}

} // namespace

Json recordReplay(const content::Tables& tables, const SimulationRequest& request, std::int64_t index) {
    const Playground ground(tables, request);
    const RunSetup setup = sim::setupOf(request.batch, ground.pairings, index);
    Run run;
    start(run, *ground.content, setup, nullptr);
    std::vector<Command> commands;
    sim::playWatched(run, *makePolicy(request.batch.policy, *ground.content, request.batch.budget),
                     [&](Command command) { commands.push_back(command); });
    return replayOf(tables, *ground.content, setup, commands);
}

std::vector<std::string> replayLines(const Json& replay, const std::string& file) {
    return reading(file, [&] {
        const auto text = [&](const char* key) { return replay.at(key).get<std::string>(); };
        std::vector<std::string> lines{
            fmt::format("{} {}, tier {}, seed {}, content {:.12}", text("factionId"), text("classId"),
                        replay.at("difficulty").get<int>(), text("seed"), text("snapshot"))};
        for (const Json& step : replay.at("steps")) {
            std::ranges::copy(step.at("events").get<std::vector<std::string>>(), std::back_inserter(lines));
        }
        lines.push_back(
            fmt::format("{} on floor {}", capitalised(text("outcome")), replay.at("floor").get<int>()));
        return lines;
    });
}

void verifyReplay(const Json& replay, const std::string& file, const content::Tables& tables) {
    reading(file, [&] {
        if (replay.at("rulesVersion") != kRulesVersion ||
            replay.at("snapshot") != store::contentHash(tables)) {
            fail("{}: it was played with other rules or other content; it can be read, but not played again",
                 file);
        }
        const int difficulty = std::max(replay.at("difficulty").get<int>(), 0);
        const Playground ground(tables,
                                {{.difficulty = difficulty}, replay.at("classId"), replay.at("factionId")});
        std::vector<Command> commands;
        for (const Json& step : replay.at("steps")) {
            const auto kind =
                std::ranges::find(kCommandIds, step.at("command").get<std::string>()) - kCommandIds.begin();
            commands.push_back(Command::of(
                static_cast<Command::Kind>(std::min<std::ptrdiff_t>(kind, std::ssize(kCommandIds) - 1)),
                step.at("index"), step.at("target")));
        }
        const RunSetup setup{parseUnsigned(replay.at("seed").get<std::string>()).value_or(0),
                             ground.pairings.front(), difficulty};
        if (const Json differences = Json::diff(replay, replayOf(tables, *ground.content, setup, commands));
            !differences.empty()) {
            fail("{}: played again, it differs at {}", file, differences.front()["path"].get<std::string>());
        }
    });
}

} // namespace es::services
