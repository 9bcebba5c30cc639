// The saves of each mode, replays and share codes.
#include "fuzz/readers.hpp"

#include "abyss/bot/bot.hpp"
#include "abyss/save/save.hpp"
#include "galaxy/ai/ai.hpp"
#include "galaxy/rules/figures.hpp"
#include "galaxy/rules/orders.hpp"
#include "galaxy/save/save.hpp"
#include "galaxy/text.hpp"
#include "services/files.hpp"
#include "services/playback.hpp"
#include "services/replay.hpp"
#include "services/session.hpp"
#include "services/share_code.hpp"
#include "spire/bots/policy.hpp"
#include "spire/combat/forecast.hpp"
#include "spire/save/save.hpp"
#include "spire/text/narration.hpp"
#include "store/snapshots.hpp"

namespace es::fuzz {

void playOnRun(spire::Run run) {
    const auto bot = makePolicy(spire::PolicyKind::Greedy, *run.content);
    spire::Mind mind;
    if (run.room == spire::Room::Fight && run.outcome == spire::Outcome::Open) {
        forecast(run.fight);
    }
    for (int move = 0; move < 60 && run.outcome == spire::Outcome::Open; ++move) {
        std::vector<spire::Event> events;
        apply(run, bot->choose(run, mind), &events);
        for (const spire::Event& event : events) {
            narrate(run, event);
        }
    }
    services::progressOf(run);
}

void playOnDescent(abyss::Descent& descent) {
    abyss::Bot bot(abyss::Skill::Heuristic, 1);
    abyss::Events events;
    for (int tick = 0; tick < 120 && descent.outcome == abyss::Outcome::Open; ++tick) {
        apply(descent, bot.next(descent), &events);
    }
    saveDescent(descent);
}

void playOnMatch(galaxy::Match match) {
    for (int cycle = 0; cycle < 4 && !match.over; ++cycle) {
        for (int seat = 0; seat < std::ssize(match.players); ++seat) {
            planOf(viewOf(match, seat), seat);
            standingOf(match, seat);
        }
        for (const galaxy::News& news : match.news) {
            headlineOf(match, news);
        }
        playCycle(match);
    }
    saveMatch(match);
}

Reader runReader() {
    return {[] {
                const spire::Content& content = *Bench::shared().compiled.playable;
                const auto bot = makePolicy(spire::PolicyKind::Greedy, content);
                std::vector<std::string> seeds;
                spire::Mind mind;
                spire::Run run;
                for (int pairing = 0; pairing < std::ssize(content.pairings); ++pairing) {
                    start(run, content, {7, pairing}, nullptr);
                    for (int move = 0; run.outcome == spire::Outcome::Open && move < 400; ++move) {
                        const spire::Room before = run.room;
                        apply(run, bot->choose(run, mind), nullptr);
                        if (run.room != before || run.fight.choosing() || move % 20 == 0) {
                            seeds.push_back(saveRun(run));
                        }
                    }
                }
                return seeds;
            },
            [](std::string_view input) { playOnRun(loadRun(*Bench::shared().compiled.playable, input)); }};
}

Reader descentReader() {
    return {[] {
                const abyss::Content& content = *Bench::shared().compiled.abyss;
                std::vector<std::string> seeds{services::readFile("tests/fixtures/descent-1.json")};
                const auto descent = std::make_unique<abyss::Descent>();
                for (int classId = 0; classId < std::ssize(content.classes); ++classId) {
                    start(*descent, content, {3, classId}, nullptr);
                    abyss::Bot bot(abyss::Skill::Heuristic, 1);
                    for (int tick = 1; tick <= 6'000 && descent->outcome == abyss::Outcome::Open; ++tick) {
                        apply(*descent, bot.next(*descent), nullptr);
                        if (tick % 1'500 == 0) {
                            seeds.push_back(saveDescent(*descent));
                        }
                    }
                }
                return seeds;
            },
            [](std::string_view input) {
                const auto descent = std::make_unique<abyss::Descent>();
                loadDescent(*descent, *Bench::shared().compiled.abyss, input);
                playOnDescent(*descent);
            }};
}

Reader matchReader() {
    return {[] { return std::vector{services::readFile("tests/fixtures/match-1.json")}; },
            [](std::string_view input) {
                playOnMatch(loadMatch(*Bench::shared().compiled.galaxy, Json::parse(input, nullptr, false)));
            }};
}

Reader replayReader() {
    return {[] {
                Json replay = services::recordReplay(Bench::shared().tables, {{.seed = 3}}, 0);
                replay["steps"].erase(replay["steps"].begin() + 30, replay["steps"].end());
                return std::vector{replay.dump()};
            },
            [](std::string_view input) {
                const Bench& bench = Bench::shared();
                services::replayLines(services::parseReplay(input, "run.json"));
                auto playback = services::Playback::ofFile(*bench.db, bench.fileWith("run.json", input));
                playback.seek(playback.length());
            }};
}

Reader codeReader() {
    return {[] {
                const Bench& bench = Bench::shared();
                std::vector<std::string> seeds;
                spire::Run run;
                for (const std::uint64_t seed : {std::uint64_t{5}, ~std::uint64_t{0}}) {
                    start(run, *bench.compiled.playable, {seed}, nullptr);
                    seeds.push_back(services::shareCode(run, store::contentHash(bench.tables)));
                }
                return seeds;
            },
            [](std::string_view input) { services::readShareCode(*Bench::shared().db, input); }};
}

} // namespace es::fuzz
