#include "sim/descents.hpp"

#include "abyss/bot/bot.hpp"
#include "abyss/record/scribe.hpp"
#include "abyss/save/save.hpp"
#include "base/error.hpp"

#include <ranges>

namespace es::sim {
namespace {

using abyss::Descent;
using Happening = abyss::Event::Kind;

abyss::Skill skillOf(const Batch& batch) {
    if (batch.policy == spire::PolicyKind::Mcts) {
        fail("the Abyss has no mcts bot; use random, greedy or heuristic");
    }
    if (batch.policy == spire::PolicyKind::Random) {
        return abyss::Skill::Random;
    }
    return batch.policy == spire::PolicyKind::Greedy ? abyss::Skill::Greedy : abyss::Skill::Heuristic;
}

std::size_t seatOf(const Party& party, std::int64_t run) {
    return static_cast<std::size_t>(run) % party.classes.size();
}

std::unique_ptr<Descent> begun(const Party& party, const Batch& batch, std::int64_t run,
                               abyss::Events* events) {
    auto descent = std::make_unique<Descent>();
    start(*descent, *party.content,
          {batch.seed + static_cast<std::uint64_t>(run), party.classes[seatOf(party, run)]}, events);
    return descent;
}

/// All that is counted of one run.
struct Course {
    std::size_t seat = 0;
    Totals totals;
    std::vector<DescentCounts::Encounter> encounters;
    std::vector<DescentCounts::Boon> boons;
    std::vector<telemetry::Fact> facts;
    int picks = 0;
    int enteredAt = 0;

    void note(const Descent& descent, const abyss::Event& event) {
        switch (event.kind) {
        case Happening::Entered: enteredAt = descent.record.ticks; break;
        case Happening::Fought:
            ++encounters[event.index].fights;
            encounters[event.index].hpLost += event.amount;
            break;
        case Happening::PhaseBegan:
            encounters[event.index].lastPhases += event.amount == std::ssize(abyss::kPhasePercents) ? 1 : 0;
            break;
        case Happening::Killed:
            ++encounters[event.index].kills;
            encounters[event.index].killTicks += descent.record.ticks - enteredAt;
            break;
        case Happening::BoonTaken:
            ++boons[event.index].picked;
            boons[event.index].earlyRuns |= ++picks <= kEarlyPicks ? 1 : 0;
            [[fallthrough]];
        case Happening::Passed: ++boons[event.index].offered; break;
        default: break;
        }
    }
};

/// With a snapshot's hash, it also gives the run's telemetry.
Course courseOf(const Party& party, const Batch& batch, abyss::Skill skill, std::int64_t run,
                const std::string& snapshot = {}) {
    Course course{seatOf(party, run)};
    course.encounters.resize(party.content->kinds.size());
    course.boons.resize(party.content->boons.size());
    abyss::Events events;
    abyss::Scribe scribe;
    const std::unique_ptr<Descent> descent = begun(party, batch, run, &events);
    scribe.begin(*descent, std::string(termOf(batch.policy).id), snapshot);
    autoplay(*descent, skill, &events, [&](const abyss::Events& heard) {
        for (const abyss::Event& event : heard) {
            course.note(*descent, event);
        }
        if (!snapshot.empty()) {
            scribe.note(*descent, heard);
        }
    });
    const bool lost = descent->outcome == abyss::Outcome::Defeat;
    if (lost && descent->killedBy != abyss::kNone) {
        ++course.encounters[descent->killedBy].deaths;
    }
    const abyss::Record& record = descent->record;
    course.totals = {.runs = 1,
                     .wins = descent->conquered ? 1 : 0,
                     .losses = lost ? 1 : 0,
                     .decisions = record.ticks,
                     .turns = record.ticks / abyss::kTickRate,
                     .hpLost = record.hpLost,
                     .floors = descent->depth,
                     .signature = hashText(saveDescent(*descent))};
    course.facts = scribe.take();
    return course;
}

void prepare(DescentCounts& counts, const Party& party) {
    const auto depths = static_cast<std::size_t>(party.content->lastDepth) + 1;
    counts.result.byPairing.resize(party.classes.size());
    counts.result.lossesByFloor.resize(depths);
    counts.endedOn.resize(depths);
    counts.encounters.resize(party.classes.size(),
                             std::vector<DescentCounts::Encounter>(party.content->kinds.size()));
    counts.boons.resize(party.content->boons.size());
}

void tally(DescentCounts& counts, const Course& course) {
    const Totals& totals = course.totals;
    counts.result.all += totals;
    counts.result.byPairing[course.seat] += totals;
    counts.result.lossesByFloor.at(totals.floors) += totals.losses;
    ++counts.endedOn.at(totals.floors);
    for (auto&& [sum, own] : std::views::zip(counts.encounters[course.seat], course.encounters)) {
        sum = {sum.fights + own.fights,         sum.deaths + own.deaths, sum.hpLost + own.hpLost,
               sum.lastPhases + own.lastPhases, sum.kills + own.kills,   sum.killTicks + own.killTicks};
    }
    for (auto&& [sum, own] : std::views::zip(counts.boons, course.boons)) {
        sum = {sum.offered + own.offered, sum.picked + own.picked, sum.earlyRuns + own.earlyRuns,
               sum.earlyWins + own.earlyRuns * totals.wins};
    }
}

} // namespace

DescentCounts playDescents(const Party& party, const Batch& batch, Progress& progress, KnownWins wins) {
    const abyss::Skill skill = skillOf(batch);
    DescentCounts counts;
    prepare(counts, party);
    counts.result.seconds = eachRun(
        batch.runs, batch, progress, [&](std::int64_t run) { return courseOf(party, batch, skill, run); },
        [&](std::int64_t run, const Course& course) {
            tally(counts, course);
            if (!wins.empty()) {
                wins[run] = course.totals.wins > 0;
            }
        });
    return counts;
}

std::vector<telemetry::Event> recordDescents(const Party& party, const Batch& batch, std::int64_t first,
                                             std::int64_t count, const std::string& snapshot,
                                             const std::string& time, DescentCounts& counts,
                                             Progress& progress) {
    const abyss::Skill skill = skillOf(batch);
    std::vector<std::vector<telemetry::Event>> runs(count);
    prepare(counts, party);
    counts.result.seconds += eachRun(
        count, batch, progress,
        [&](std::int64_t i) { return courseOf(party, batch, skill, first + i, snapshot); },
        [&](std::int64_t i, const Course& course) {
            // Its facts name the seed, the class, the bot and the content, and the signature covers the
            // rules.
            const std::string id =
                fmt::format("{:016x}", hashText(course.facts.front().data.dump()) ^ course.totals.signature);
            tally(counts, course);
            for (const telemetry::Fact& fact : course.facts) {
                runs[i].push_back(telemetry::eventOf(id, time, fact));
            }
        });
    return {std::from_range, runs | std::views::join | std::views::as_rvalue};
}

std::vector<Paired> compareDescents(const Party& base, const Party& changed, const Batch& batch,
                                    Progress& progress, KnownWins baseWins, KnownWins changedWins) {
    const auto conquers = [&, skill = skillOf(batch)](const Party& party, std::int64_t run) {
        const std::unique_ptr<Descent> descent = begun(party, batch, run, nullptr);
        autoplay(*descent, skill, nullptr, [](const abyss::Events& /*events*/) {});
        return descent->conquered;
    };
    std::vector<Paired> byClass(base.classes.size());
    eachRun(
        batch.runs, batch, progress,
        [&](std::int64_t run) {
            return std::pair(recallOrPlay(baseWins, run, [&] { return conquers(base, run); }),
                             recallOrPlay(changedWins, run, [&] { return conquers(changed, run); }));
        },
        [&](std::int64_t run, std::pair<bool, bool> won) {
            byClass[seatOf(base, run)].add(won.first, won.second);
        });
    return byClass;
}

} // namespace es::sim
