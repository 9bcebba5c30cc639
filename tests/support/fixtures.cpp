#include "support/fixtures.hpp"

#include "services/exchange.hpp"
#include "services/files.hpp"
#include "services/session.hpp"
#include "services/workspace.hpp"
#include "spire/bots/policy.hpp"
#include "spire/compile/compile.hpp"
#include "spire/run/journey.hpp"
#include "support/servers.hpp"

namespace es::test {

using namespace spire;

const content::Tables& smallTables() {
    static const content::Tables tables = services::readContent("tests/game-content").tables;
    return tables;
}

const Content& smallGame() {
    static const auto content = compile(smallTables());
    return *content;
}

const content::Tables& fullTables() {
    static const content::Tables tables = [] {
        content::Tables all = smallTables();
        const Json extras = Json::parse(services::readFile("tests/fixtures/extras.json"));
        for (const auto& [table, rows] : extras.items()) {
            for (const Json& row : rows) {
                all.put(table, row["id"], row);
            }
        }
        return all;
    }();
    return tables;
}

const Content& fullGame() {
    static const auto content = compile(fullTables());
    return *content;
}

const Content& shippedGame() {
    return *services::builtInContent();
}

Run knightsRun(RunSetup setup, const Content& content) {
    Run run;
    setup.pairing = content
                        .findPairing(findRow(content.classes, "knight").value(),
                                     findRow(content.factions, "order").value())
                        .value();
    start(run, content, setup, nullptr);
    send(run, Command::Kind::Leave);
    return run;
}

content::Tables edited(content::Tables tables, const std::string& table, const std::string& id,
                       const std::string& pointer, Json value) {
    Json row = tables.row(table, id);
    row[Json::json_pointer(pointer)] = std::move(value);
    tables.put(table, id, row);
    return tables;
}

Run runAt(NodeType type, const Content& content) {
    const auto policy = makePolicy(PolicyKind::Greedy, content);
    spire::Mind mind;
    Run run;
    for (std::uint64_t seed = 0; seed < 1'000; ++seed) {
        for (start(run, content, {seed, 0}, nullptr); run.outcome == Outcome::Open;) {
            const Command command = policy->choose(run, mind);
            apply(run, command, nullptr);
            // Late in a run, the hero may hold every relic that a treasure could offer.
            const bool bare = run.room == Room::Treasure && run.offers.empty();
            if (command.kind == Command::Kind::Travel && run.map.nodes[run.node].type == type && !bare) {
                return run;
            }
        }
    }
    fail("no run meets a node of type {}", termOf(type).id);
}

void finishFight(Run& run) {
    const auto policy = makePolicy(PolicyKind::Greedy, *run.content);
    for (spire::Mind mind; run.room == Room::Fight;) {
        apply(run, policy->choose(run, mind), nullptr);
    }
}

void winAtOnce(Run& run) {
    for (const Seat seat : Seats{std::exchange(run.fight.livingEnemies, 0)}) {
        run.fight.fighters[seat].hp = 0;
        ++run.fight.kills;
    }
    run.fight.outcome = Outcome::Victory;
    Journey(run, nullptr).afterFight();
}

Refusal send(Run& run, Command::Kind kind, int index, int target) {
    return apply(run, Command::of(kind, index, target), nullptr);
}

Sandbox::Sandbox(const content::Tables& tables) : db(emptyDatabase(path("test.db"))) {
    services::receiveRelease(db, tables);
}

void Sandbox::forbidWrites(bool forbidden) {
    db.run(fmt::format("{} = {}", db.postgres() ? "SET default_transaction_read_only" : "PRAGMA query_only",
                       forbidden));
}

std::string Sandbox::path(const std::string& name) const {
    return folder.path().toStdString() + "/" + name;
}

std::string bytesOf(const std::string& file) {
    QFile opened(QString::fromStdString(file));
    return opened.open(QIODevice::ReadOnly) ? opened.readAll().toStdString() : "";
}

std::string refusalMismatch(const std::function<void()>& action, const std::vector<std::string>& parts) {
    try {
        action();
    } catch (const Error& error) {
        const std::string text = error.what();
        const auto missing =
            std::ranges::find_if(parts, [&](const std::string& part) { return !text.contains(part); });
        return missing == parts.end() ? "" : fmt::format("\"{}\" is not in: {}", *missing, text);
    }
    return "it was not refused";
}

} // namespace es::test
