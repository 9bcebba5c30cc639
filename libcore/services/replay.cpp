#include "services/replay.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "content/parse.hpp"
#include "content/validate.hpp"
#include "content/values.hpp"
#include "services/files.hpp"
#include "services/publishing.hpp"
#include "sim/watched.hpp"
#include "spire/text/narration.hpp"
#include "spire/text/story.hpp"
#include "store/snapshots.hpp"

namespace es::services {
namespace {

using namespace spire;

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

const content::Type& replayType() {
    using namespace content;
    static const TypePtr type = [] {
        const auto oneOf = [](const auto& ids, auto idOf) {
            std::vector<Option> options;
            options.reserve(ids.size());
            for (const auto& each : ids) {
                options.push_back({std::string(std::invoke(idOf, each))});
            }
            return choice(std::move(options));
        };
        const TypePtr step = object({required("command", oneOf(kCommandIds, std::identity()), ""),
                                     required("index", integer(-1, kMaxNumber), ""),
                                     required("target", integer(-1, kMaxNumber), ""),
                                     required("hp", integer(0, kMaxNumber), ""),
                                     required("events", list(paragraph(), 0, kMaxCount), "")});
        return object(
            {required("rulesVersion", integer(1, kMaxCount), ""), required("snapshot", line(), ""),
             required("seed", line(), ""), required("classId", identifier(), ""),
             required("factionId", identifier(), ""), required("difficulty", integer(0, kMaxDifficulty), ""),
             required("outcome", oneOf(kTerms<Outcome>, &Term::id), ""),
             required("floor", integer(0, kMaxCount), ""), required("steps", list(step, 0, kMaxCount), "")});
    }();
    return *type;
}

std::string difference(const std::string& place, const Json& recorded, const Json& now) {
    return fmt::format("{}: recorded {:.200}, now {:.200}", place, recorded.dump(-1, ' ', true),
                       now.dump(-1, ' ', true));
}

} // namespace

Json replayOf(const Recording& recording) {
    Run run;
    start(run, *recording.content, recording.setup, nullptr);
    Json steps = Json::array();
    for (const Command command : recording.commands) {
        steps.push_back(stepOf(run, command));
    }
    return {{"rulesVersion", kRulesVersion},
            {"snapshot", recording.snapshotHash},
            {"seed", std::to_string(run.setup.seed)},
            {"classId", run.heroClass().label.id},
            {"factionId", run.faction().label.id},
            {"difficulty", run.setup.difficulty},
            {"outcome", termOf(run.outcome).id},
            {"floor", run.floor},
            {"steps", std::move(steps)}};
}

Json recordReplay(const content::Tables& tables, const SimulationRequest& request, std::int64_t index) {
    const Playground ground(tables, request);
    Recording recording{ground.content, store::contentHash(tables),
                        sim::setupOf(request.batch, ground.pairings, index)};
    Run run;
    start(run, *ground.content, recording.setup, nullptr);
    sim::playWatched(run, *makePolicy(request.batch.policy, *ground.content, request.batch.budget),
                     [&](Command command) { recording.commands.push_back(command); });
    return replayOf(recording);
}

Json readReplay(const std::string& file) {
    return parseReplay(readFile(file), file);
}

Json parseReplay(std::string_view text, const std::string& name) {
    const content::Problem place{.file = name};
    Json replay = content::respelled(replayType(), content::parseJson(text, place));
    content::throwIfAny(content::validateValue({}, {}, replayType(), replay, place));
    if (!parseUnsigned(replay["seed"].get<std::string>())) {
        fail("{}: seed: {} is no whole number of up to 64 bits", name, replay["seed"].dump());
    }
    return replay;
}

std::vector<std::string> replayLines(const Json& replay) {
    const auto text = [&](const char* key) { return replay.at(key).get<std::string>(); };
    std::vector<std::string> lines{fmt::format("{} {}, tier {}, seed {}, content {:.12}", text("factionId"),
                                               text("classId"), replay.at("difficulty").get<int>(),
                                               text("seed"), text("snapshot"))};
    for (const Json& step : replay.at("steps")) {
        std::ranges::copy(step.at("events").get<std::vector<std::string>>(), std::back_inserter(lines));
    }
    lines.push_back(
        fmt::format("{} on floor {}", capitalised(text("outcome")), replay.at("floor").get<int>()));
    return lines;
}

Recording recordingOf(store::Database& db, const Json& replay) {
    if (replay.at("rulesVersion") != kRulesVersion) {
        fail("it was played with rules version {}, and these are version {}; it can only be read",
             replay.at("rulesVersion").dump(), kRulesVersion);
    }
    const std::string hash = replay.at("snapshot");
    const int difficulty = replay.at("difficulty");
    const std::optional<content::Tables> tables = contentWithHash(db, hash);
    if (!tables) {
        fail("it was played with other content than any version here, or the draft as it is now; it can only "
             "be read");
    }
    const Playground ground(*tables,
                            {{.difficulty = difficulty}, replay.at("classId"), replay.at("factionId")});
    Recording recording{
        ground.content,
        hash,
        {parseUnsigned(replay.at("seed").get<std::string>()).value(), ground.pairings.front(), difficulty}};
    for (const Json& step : replay.at("steps")) {
        recording.commands.push_back(Command::of(commandKind(step.at("command").get<std::string>()).value(),
                                                 step.at("index"), step.at("target")));
    }
    return recording;
}

std::string firstDifference(const Json& replay, const Recording& recording) {
    const Json again = replayOf(recording);
    for (std::size_t i = 0; i < recording.commands.size(); ++i) {
        for (const char* key : {"events", "hp"}) {
            if (replay["steps"][i][key] != again["steps"][i][key]) {
                return difference(fmt::format("steps[{}].{}", i, key), replay["steps"][i][key],
                                  again["steps"][i][key]);
            }
        }
    }
    for (const char* key : {"outcome", "floor"}) {
        if (replay[key] != again[key]) {
            return difference(key, replay[key], again[key]);
        }
    }
    return {};
}

void verifyReplay(store::Database& db, const Json& replay, const std::string& file) {
    try {
        if (const std::string place = firstDifference(replay, recordingOf(db, replay)); !place.empty()) {
            fail("played again, it differs at {}", place);
        }
    } catch (const Error& error) {
        fail("{}: {}", file, error.what());
    }
}

} // namespace es::services
