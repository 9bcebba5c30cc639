#include "sim/sweep.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include "spire/run/journey.hpp"
#include "spire/save/save.hpp"

#include <map>

namespace es::sim {
namespace {

using namespace spire;

constexpr int kForcedCards = 4;
constexpr int kForcedRelics = 2;
constexpr std::size_t kFaultsKept = 20;

/// What has been met, a flag for each row or choice.
struct Coverage {
    explicit Coverage(const Content& content)
        : cards(content.cards.size()), encounters(content.encounters.size()),
          choices(content.events.size() * kMaxEventChoices), abilities(content.abilities.size()),
          tonics(content.tonics.size()) {}

    void note(const Event& event) {
        switch (event.kind) {
        case Event::Kind::CardPlayed: cards[event.id] = true; break;
        case Event::Kind::FightEnded: encounters[event.id] = true; break;
        case Event::Kind::AbilityUsed: abilities[event.id] = true; break;
        case Event::Kind::TonicUsed: tonics[event.id] = true; break;
        default: break;
        }
    }

    void add(const Coverage& other) {
        for (const auto flags : {&Coverage::cards, &Coverage::encounters, &Coverage::choices,
                                 &Coverage::abilities, &Coverage::tonics}) {
            std::ranges::transform(this->*flags, other.*flags, (this->*flags).begin(), std::logical_or());
        }
    }

    std::vector<char> cards;
    std::vector<char> encounters;
    std::vector<char> choices;
    std::vector<char> abilities;
    std::vector<char> tonics;
};

std::vector<std::string> missedIn(const Content& content, const Coverage& met) {
    std::vector<std::string> missed;
    const auto list = [&](std::string_view noun, const auto& defs, const auto& counts) {
        for (std::size_t i = 0; i < defs.size(); ++i) {
            if (!counts(i)) {
                missed.push_back(fmt::format("{} {}", noun, defs[i].label.id));
            }
        }
    };
    list("card", content.cards,
         [&](std::size_t i) { return met.cards[i] || content.cards[i].has(Keyword::Unplayable); });
    list("encounter", content.encounters, [&](std::size_t i) { return met.encounters[i]; });
    list("ability", content.abilities, [&](std::size_t i) { return met.abilities[i]; });
    list("tonic", content.tonics, [&](std::size_t i) { return met.tonics[i]; });
    for (std::size_t choice = 0; choice < kMaxEventChoices; ++choice) {
        list(fmt::format("choice {} of event", choice + 1), content.events, [&](std::size_t i) {
            return choice >= content.events[i].choices.size() || met.choices[i * kMaxEventChoices + choice];
        });
    }
    return missed;
}

/// One thread's runs.
class Sweeper {
public:
    Sweeper(const Content& content, std::span<const std::unique_ptr<Policy>> policies, bool thorough)
        : met(content), content_(content), policies_(policies), thorough_(thorough) {}

    void play(std::uint64_t seed);

    Coverage met;
    SweepResult result;
    std::map<std::uint64_t, std::string> faults;

private:
    void begin(std::uint64_t seed, Rng& rng);
    Command decide(const Policy& policy, Mind& mind);
    /// Throws an Error for a fault.
    void send(Command command);
    void reload();

    const Content& content_;
    std::span<const std::unique_ptr<Policy>> policies_;
    bool thorough_;
    Run run_;
    std::vector<Event> events_;
    int plays_ = 0;
};

void Sweeper::begin(std::uint64_t seed, Rng& rng) {
    const auto any = [&](const auto& table) {
        return static_cast<Index>(rng.below(static_cast<int>(table.size())));
    };
    RunSetup setup{seed, static_cast<int>(seed % content_.pairings.size())};
    setup.tutorial = rng.percent(4) && content_.factions[content_.pairings[setup.pairing].factionId].tutorial;
    setup.difficulty = !setup.tutorial && rng.percent(25)
                           ? rng.between(0, static_cast<int>(content_.difficulties.size()))
                           : 0;
    start(run_, content_, setup, nullptr);
    if (run_.outcome != Outcome::Open || rng.percent(50)) {
        return;
    }
    Journey journey(run_, nullptr);
    for (int i = 0; i < kForcedCards; ++i) {
        journey.gainCard({any(content_.cards)});
    }
    for (int i = 0; i < kForcedRelics && !content_.relics.empty(); ++i) {
        journey.gainRelic(any(content_.relics));
    }
    journey.judge();
}

Command Sweeper::decide(const Policy& policy, Mind& mind) {
    if (run_.room != Room::Event || run_.eventChoice >= 0) {
        return policy.choose(run_, mind);
    }
    const int choice = mind.rng.weighted(kMaxEventChoices, [&](int i) {
        return check(run_, Command::of(Command::Kind::Decide, i)) == Refusal::None ? 1 : 0;
    });
    met.choices[run_.event.value() * kMaxEventChoices + choice] = true;
    return Command::of(Command::Kind::Decide, choice);
}

void Sweeper::reload() {
    const std::string saved = saveRun(run_);
    run_ = loadRun(content_, saved);
    if (saveRun(run_) != saved) {
        fail("the save changed when it was loaded");
    }
}

void Sweeper::send(Command command) {
    events_.clear();
    std::optional<Run> unsaved;
    if (thorough_) {
        unsaved = run_;
        apply(*unsaved, command, nullptr);
        reload();
    }
    if (const Refusal refusal = apply(run_, command, &events_); refusal != Refusal::None) {
        fail("the bot's command was refused: {}", termOf(refusal).id);
    }
    ++result.commands;
    std::ranges::for_each(events_, [&](const Event& event) { met.note(event); });
    if (unsaved && saveRun(*unsaved) != saveRun(run_)) {
        fail("a loaded run went on differently");
    }
    if (const std::string_view broken = thorough_ ? brokenInvariant(run_) : ""; !broken.empty()) {
        fail("{}", broken);
    }
    const bool fighting = run_.room == Room::Fight;
    plays_ = fighting && command.kind != Command::Kind::EndTurn
                 ? plays_ + (command.kind != Command::Kind::Choose ? 1 : 0)
                 : 0;
    if (fighting && plays_ > content_.params.stallPlays) {
        fail("an endless turn, with {}", content_.cards[run_.fight.lastPlayed.value_or(Card{}).def].label.id);
    }
    if (fighting && run_.fight.turn > content_.params.stallTurns) {
        fail("an endless fight");
    }
    if (run_.chainCuts + (fighting ? run_.fight.chainCuts : 0) > 0) {
        std::vector<std::string> ids;
        for (const Index handler : unsaved ? unsaved->fight.cutHandlers : run_.fight.cutHandlers) {
            ids.push_back(content_.handlers[handler].label.id);
        }
        fail("a chain was cut: {}", join(ids, ", "));
    }
}

void Sweeper::play(std::uint64_t seed) {
    Mind mind{Rng(seed).fork("sweep")};
    // The random bot seldom sees the later realms, so it plays fewer runs.
    const PolicyKind kind = mind.rng.percent(20) ? PolicyKind::Random : PolicyKind::Greedy;
    try {
        begin(seed, mind.rng);
        for (plays_ = 0; run_.outcome == Outcome::Open;) {
            send(decide(*policies_[ordinal(kind)], mind));
        }
    } catch (const Error& error) {
        ++result.faultCount;
        faults[seed] =
            fmt::format("seed {}, {} {} {}, floor {} ({}): {}", seed, termOf(kind).id,
                        run_.faction().label.id, run_.heroClass().label.id, run_.floor,
                        run_.scene() != nullptr ? run_.scene()->id : termOf(run_.room).id, error.what());
        if (faults.size() > kFaultsKept) {
            faults.erase(std::prev(faults.end()));
        }
    }
    ++result.runs;
    result.wins += run_.outcome == Outcome::Victory ? 1 : 0;
}

} // namespace

SweepResult sweep(const Content& content, const Sweep& request, Progress& progress) {
    const std::array policies{makePolicy(PolicyKind::Random, content),
                              makePolicy(PolicyKind::Greedy, content)};
    Sweeper all(content, policies, request.thorough);
    inParallel(
        request.runs, request.threads, progress, [&] { return Sweeper(content, policies, request.thorough); },
        [&](Sweeper& own, std::int64_t i) { own.play(request.seed + static_cast<std::uint64_t>(i)); },
        [&](Sweeper& own) {
            all.met.add(own.met);
            all.faults.merge(own.faults);
            for (const auto count :
                 {&SweepResult::runs, &SweepResult::wins, &SweepResult::commands, &SweepResult::faultCount}) {
                all.result.*count += own.result.*count;
            }
        });
    for (const auto& [seed, fault] : all.faults) {
        if (all.result.faults.size() < kFaultsKept) {
            all.result.faults.push_back(fault);
        }
    }
    all.result.missed = missedIn(content, all.met);
    return all.result;
}

} // namespace es::sim
