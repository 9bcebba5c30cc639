// Content, databases and checks that many tests share.
#pragma once

#include "content/tables.hpp"
#include "spire/run/run.hpp"
#include "store/database.hpp"

#include <QFloat16> // QCOMPARE asks whether JSON converts to this type, so it must be complete.
#include <QTemporaryDir>
#include <QTest>

/// Checks that a statement throws an Error whose text holds each of the given parts.
#define VERIFY_REFUSED(statement, ...)                                                                       \
    do {                                                                                                     \
        const std::string mismatch = es::test::refusalMismatch([&] { statement; }, {__VA_ARGS__});           \
        QVERIFY2(mismatch.empty(), mismatch.c_str());                                                        \
    } while (false)

// These let QCOMPARE show JSON as text.
namespace QTest {

inline bool qCompare(const es::Json& a, const es::Json& b, const char* actual, const char* expected,
                     const char* file, int line) {
    return qCompare(QString::fromStdString(a.dump()), QString::fromStdString(b.dump()), actual, expected,
                    file, line);
}

template <class T>
bool qCompare(const es::Json& a, const T& b, const char* actual, const char* expected, const char* file,
              int line) {
    return qCompare(a, es::Json(b), actual, expected, file, line);
}

} // namespace QTest

namespace es::test {

/// The small game in tests/game-content, which balance edits never touch.
const content::Tables& smallTables();
const spire::Content& smallGame();

/// The small game with tests/fixtures/extras.json: abilities, tonics, quests, tiers, a campaign and a
/// tutorial.
const content::Tables& fullTables();
const spire::Content& fullGame();
const spire::Content& shippedGame();

/// The knight of the order in the full game, on the map.
spire::Run knightsRun(spire::RunSetup setup = {}, const spire::Content& content = fullGame());

/// `tables` with the value at a JSON Pointer into one row replaced.
content::Tables edited(content::Tables tables, const std::string& table, const std::string& id,
                       const std::string& pointer, Json value);

/// A run of the small game that has just entered a node of this type, played there by the greedy bot.
spire::Run runAt(spire::NodeType type, const spire::Content& content = smallGame());

/// Lets the greedy bot finish the fight at hand.
void finishFight(spire::Run& run);

/// Wins the fight at hand with no turn played: its enemies count as slain.
void winAtOnce(spire::Run& run);

spire::Refusal send(spire::Run& run, spire::Command::Kind kind, int index = 0, int target = 0);

/// A temporary folder, and a database of the kind that is being tested, whose version 1 is the given content.
struct Sandbox {
    explicit Sandbox(const content::Tables& tables = smallTables());
    [[nodiscard]] std::string path(const std::string& name) const;
    void forbidWrites(bool forbidden);

    QTemporaryDir folder;
    store::Database db;
};

/// Of any file, even an open database.
std::string bytesOf(const std::string& file);

std::string refusalMismatch(const std::function<void()>& action, const std::vector<std::string>& parts);

} // namespace es::test
