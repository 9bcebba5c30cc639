// `play`: reads the player's lines and turns them into commands.
#include "menu.hpp"
#include "screens.hpp"

#include "base/text.hpp"
#include "commands.hpp"
#include "services/pairings.hpp"
#include "services/session.hpp"
#include "spire/text/narration.hpp"
#include "spire/text/rules_text.hpp"

#include <QString>

#include <iostream>

namespace es::cli {
namespace {

using services::Session;
using spire::Command;

constexpr std::string_view kHelp =
    "Type an option's number, or: e end turn, d deck and piles, m map, i what things do,\n"
    "b back, q save and quit, abandon.\n";

/// The next line in lower case; "q" once the input has ended.
std::string readLine() {
    fmt::print("> ");
    std::fflush(stdout);
    std::string line;
    return std::getline(std::cin, line) ? QString::fromStdString(line).trimmed().toLower().toStdString()
                                        : "q";
}

/// The position that `line` names in a list numbered from 1.
std::optional<std::size_t> numberIn(const std::string& line, std::size_t count) {
    const std::optional<std::uint64_t> number = parseUnsigned(line);
    return number && *number >= 1 && *number <= count ? std::optional<std::size_t>(*number - 1)
                                                      : std::nullopt;
}

/// Nothing if the player quits.
std::optional<std::size_t> pick(const std::vector<std::string>& options) {
    for (std::size_t i = 0; i < options.size(); ++i) {
        fmt::print("{:3}  {}\n", i + 1, options[i]);
    }
    for (std::string line = readLine(); line != "q"; line = readLine()) {
        if (const auto picked = numberIn(line, options.size())) {
            return picked;
        }
        fmt::print("Type a number from 1 to {}, or q to quit.\n", options.size());
    }
    return std::nullopt;
}

std::vector<const MenuItem*> show(const Menu& menu) {
    std::vector<const MenuItem*> open;
    for (const MenuItem& item : menu) {
        if (item.open()) {
            open.push_back(&item);
        }
        fmt::print("{:>3}  {}\n", item.open() ? std::to_string(open.size()) : "-", item.text);
    }
    return open;
}

/// Asks until the player gives a command; nothing if they quit.
std::optional<Command> askCommand(const spire::Run& run) {
    if (run.room == spire::Room::Fight && run.fight.choosing()) {
        fmt::print("{}:\n", choicePrompt(run.fight.choice));
    }
    const Menu menu = menuOf(run);
    std::vector<const MenuItem*> open = show(menu);
    for (std::string line = readLine(); line != "q"; line = readLine()) {
        if (const auto picked = numberIn(line, open.size())) {
            if (open[*picked]->command) {
                return open[*picked]->command;
            }
            open = show(open[*picked]->submenu);
        } else if (line == "e" || line == "abandon") {
            return Command::of(line == "e" ? Command::Kind::EndTurn : Command::Kind::Abandon);
        } else if (line == "d" || line == "m" || line == "i") {
            fmt::print("{}", (line == "d" ? cardsScreen : (line == "m" ? mapScreen : infoScreen))(run));
        } else if (line == "b") {
            open = show(menu);
        } else {
            fmt::print("{}", kHelp);
        }
    }
    return std::nullopt;
}

std::optional<Session> beginRun(store::Database& db, const PlayOptions& options) {
    const auto content = services::newestContent(db);
    const std::vector<int> pairings =
        services::matchingPairings(*content, options.classId, options.factionId);
    std::vector<std::string> names;
    for (const int index : pairings) {
        const spire::Pairing& pairing = content->pairings[index];
        names.push_back(content->factions[pairing.factionId].label.name + " " +
                        content->classes[pairing.classId].label.name);
    }
    const std::optional<std::size_t> picked = names.size() == 1 ? 0 : pick(names);
    if (!picked) {
        return std::nullopt;
    }
    const spire::Pairing& pairing = content->pairings[pairings[*picked]];
    return Session::begin(db,
                          {options.name, content->classes[pairing.classId].label.id,
                           content->factions[pairing.factionId].label.id},
                          options.seed ? *options.seed : freshSeed());
}

std::optional<Session> openRun(store::Database& db, const PlayOptions& options) {
    const std::vector<store::SavedRun> saves = store::listOpenRuns(db);
    if (options.resume) {
        if (saves.empty()) {
            fail("there is no run to continue");
        }
        return Session::resume(db, saves.front().id);
    }
    if (saves.empty() || options.seed || !(options.classId + options.factionId + options.name).empty()) {
        return beginRun(db, options);
    }
    std::vector<std::string> entries;
    entries.reserve(saves.size() + 1);
    for (const store::SavedRun& save : saves) {
        entries.push_back(fmt::format("Continue {}: {}", save.hero.name, save.progress.summary));
    }
    entries.emplace_back("New run");
    while (const std::optional<std::size_t> picked = pick(entries)) {
        if (*picked == saves.size()) {
            return beginRun(db, options);
        }
        try {
            return Session::resume(db, saves[*picked].id);
        } catch (const Error& error) {
            fmt::print(stderr, "{}\n", capitalised(error.what()));
        }
    }
    return std::nullopt;
}

} // namespace

int play(store::Database& db, const PlayOptions& options) {
    std::optional<Session> session = openRun(db, options);
    if (!session) {
        return kSuccess;
    }
    const spire::Run& run = session->run();
    fmt::print("{}, {} {}. Seed {}, content version {}.\n{}", session->heroName(), run.faction().label.name,
               run.heroClass().label.name, run.setup.seed, session->version(), kHelp);
    services::Autosaver saver;
    for (fmt::print("{}", roomScreen(run)); run.outcome == spire::Outcome::Open;
         fmt::print("{}", roomScreen(run))) {
        const std::optional<Command> command = askCommand(run);
        if (!command) {
            fmt::print("\nSaved. `echospire play --continue` goes on from here.\n");
            break;
        }
        Session::Step step = session->apply(*command);
        if (step.refusal != spire::Refusal::None) {
            fmt::print("{}\n", termOf(step.refusal).text);
            continue;
        }
        saver.write(db, std::move(step.save));
        for (const spire::Event& event : step.events) {
            if (const std::string line = narrate(run, event); !line.empty()) {
                fmt::print("  {}\n", line);
            }
        }
    }
    return kSuccess;
}

} // namespace es::cli
