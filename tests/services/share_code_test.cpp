// Share codes: writing them, reading them as people type them, and playing them.
#include "services/share_code.hpp"

#include "services/heroes.hpp"
#include "services/modes.hpp"
#include "services/session.hpp"
#include "spire/bots/policy.hpp"
#include "spire/save/save.hpp"
#include "store/snapshots.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::services;
using test::Sandbox;

namespace {

std::string codeOf(const spire::Content& content, const spire::RunSetup& setup, const std::string& hash) {
    spire::Run run;
    start(run, content, setup, nullptr);
    return shareCode(run, hash);
}

std::string knightsCode(std::uint64_t seed, int tier = 0) {
    return shareCode(test::knightsRun({.seed = seed, .difficulty = tier}),
                     store::contentHash(test::fullTables()));
}

} // namespace

class ShareCodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void codesOfEarlierReleasesStayTheSame() {
        QCOMPARE(shareCode(test::knightsRun({.seed = 123'456'789, .difficulty = 1}), "abc"),
                 "TKVD-1TW1-3NQK-8N04");
    }

    void everyShippedPairAndAnySeedComesBack() {
        Sandbox box(shippedContent());
        const spire::Content& content = test::shippedGame();
        constexpr auto kSeeds =
            std::to_array<std::uint64_t>({0, 999'999'999, 1 << 30, 1ULL << 60, UINT64_MAX});
        for (int i = 0; i < std::ssize(content.pairings); ++i) {
            const spire::RunSetup setup{kSeeds[i % kSeeds.size()], i,
                                        i % static_cast<int>(content.difficulties.size() + 1)};
            const std::string code = codeOf(content, setup, store::snapshotInfo(box.db, 1).hash);
            QCOMPARE(code.size() == 19, setup.seed < 1'000'000'000);
            const SharedSetup read = readShareCode(box.db, code);
            QCOMPARE(read.seed, setup.seed);
            QCOMPARE(read.difficulty, setup.difficulty);
            QCOMPARE(read.classId, content.classes[content.pairings[i].classId].label.id);
            QCOMPARE(read.factionId, content.factions[content.pairings[i].factionId].label.id);
            QCOMPARE(read.content->cards.size(), content.cards.size());
            QVERIFY(read.sameContent);
        }
    }

    void itIsReadAsPeopleTypeIt() {
        Sandbox box(test::fullTables());
        const QString code = QString::fromStdString(knightsCode(33));
        for (const QString& typed :
             {code.toLower(), QString(code).remove('-'), " " + QString(code).replace('-', u'\u00a0') + "\n",
              QString(code).replace('-', u'\u2013'), QString(code).replace('0', 'o').replace('1', 'l'),
              QString(code).replace('-', u'\u2212').replace('1', 'I')}) {
            QCOMPARE(readShareCode(box.db, typed.toStdString()).seed, 33U);
        }
    }

    void everyWrongSymbolAndEverySwapIsRefused() {
        Sandbox box(test::fullTables());
        std::string code = knightsCode(987'654'321, 1);
        std::erase(code, '-');
        for (std::size_t i = 0; i < code.size(); ++i) {
            for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                if (symbol != code[i]) {
                    VERIFY_REFUSED(readShareCode(box.db, std::string(code).replace(i, 1, 1, symbol)), "typo");
                }
            }
            for (std::size_t j = 0; j < i; ++j) {
                std::string swapped = code;
                std::swap(swapped[i], swapped[j]);
                if (swapped != code) {
                    VERIFY_REFUSED(readShareCode(box.db, swapped), "typo");
                }
            }
        }
        VERIFY_REFUSED(readShareCode(box.db, ""), "too short");
        VERIFY_REFUSED(readShareCode(box.db, code.substr(1)), "too short", "16", "15");
        VERIFY_REFUSED(readShareCode(box.db, code + code), "too long");
        VERIFY_REFUSED(readShareCode(box.db, code + "é\xff"), "only digits");
    }

    void itFindsItsContentOrSaysThatItDiffers() {
        const content::Tables other = test::edited(test::fullTables(), "classes", "knight", "/maxHp", 77);
        Sandbox box(other);
        QVERIFY(!readShareCode(box.db, knightsCode(1)).sameContent);
        for (const content::Tables& tables : {test::fullTables(), test::fullTables(), other}) {
            store::addSnapshot(box.db, tables, "", {});
        }
        QVERIFY(readShareCode(box.db, knightsCode(1)).sameContent);
        QCOMPARE(Session::beginShared(box.db, knightsCode(1)).version().value(), 3);
        QCOMPARE(readShareCode(box.db, shareCode(test::knightsRun(), "unknown")).version, 4);
        VERIFY_REFUSED(Session::beginShared(box.db, codeOf(test::shippedGame(), {}, "")), "does not offer");
        Sandbox small;
        VERIFY_REFUSED(Session::beginShared(small.db, knightsCode(1, 2)), "tier 2", "hardest");
        QVERIFY(store::listHeroes(small.db).empty());
    }

    void aSharedRunIsTheSameRunAndUnlocksNothing() {
        const content::Tables easy = test::edited(test::fullTables(), "classes", "knight", "/maxHp", 5'000);
        Sandbox here(easy);
        Sandbox there(easy);
        const Session first = Session::beginShared(here.db, knightsCode(5, 2));
        QCOMPARE(shareCodeOf(here.db, store::listOpenRuns(here.db).at(0)), first.shareCode());

        const std::string played = createHero(there.db, test::fullGame(), {"Ada", "knight", "order"}, 0).id;
        const Session tutorial = Session::beginTutorial(there.db, played);
        QCOMPARE(tutorial.shareCode() + shareCodeOf(there.db, store::loadRun(there.db, tutorial.id())), "");
        createHero(there.db, test::fullGame(), {"Bo", "knight", "order"}, 0);
        Session second = Session::beginShared(there.db, first.shareCode());
        QCOMPARE(saveRun(second.run()), saveRun(first.run()));
        QCOMPARE(second.hero().id, played);
        const auto policy = makePolicy(spire::PolicyKind::Greedy, *second.run().content);
        Autosave last;
        for (spire::Mind mind; second.run().outcome == spire::Outcome::Open;) {
            last = second.apply(policy->choose(second.run(), mind)).save;
        }
        Autosaver().write(there.db, last);
        QCOMPARE(store::loadRun(there.db, second.id()).kind, "shared");
        QCOMPARE(store::loadHero(there.db, played).victories, 1);
        QCOMPARE(store::loadHero(there.db, played).unlockedTier, 0);
    }
};

QTEST_GUILESS_MAIN(ShareCodeTest)
#include "share_code_test.moc"
