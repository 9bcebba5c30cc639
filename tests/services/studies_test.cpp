#include "services/replay.hpp"
#include "services/studies.hpp"
#include "services/trial.hpp"
#include "spire/compile/compile.hpp"
#include "support/fixtures.hpp"

using namespace es;
using namespace es::services;
using test::edited;
using test::smallTables;

class StudiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTrialsRoundsAddUpToOneComparison() {
        const auto published = spire::compile(smallTables());
        Trial trial;
        sim::Progress progress;
        // The second trial takes the published version's results from the first.
        for (const int damage : {9, 3}) {
            const content::Tables draft =
                edited(smallTables(), "cards", "jab", "/effects/0/params/baseDamage", damage);
            trial.begin(published, spire::compile(draft), {});
            const Rate first = trial.next(progress).change();
            sim::Paired total;
            for (int round = 0; round < 4; ++round) {
                total = trial.next(progress);
            }
            const sim::Paired whole =
                compare(smallTables(), draft, {{.runs = total.runs, .seed = 1}}, progress).all;
            QCOMPARE(Json::array({total.baseWins, total.gained, total.lost}),
                     Json::array({whole.baseWins, whole.gained, whole.lost}));
            QCOMPARE_LT(total.change().low, whole.change().low);
            QVERIFY(total.gained + total.lost > 0);
            QCOMPARE_LT(total.change().high - total.change().low, first.high - first.low);
        }
    }

    void onlyTheHeroesThatAChangeConcernsArePlayed() {
        const Json own{{"classId", "knight"}};
        QCOMPARE(
            heroesConcerned(
                {{"cards", "a", own, own}, {"classes", "knight", own, own}, {"relics", "b", nullptr, own}})
                .classId,
            "knight");
        QCOMPARE(heroesConcerned({{"cards", "a", own, {{"cost", 1}}}}).classId, "");
        QCOMPARE(heroesConcerned({{"cards", "a", own, own}, {"enemies", "rat", own, own}}).classId, "");
    }

    void anOverviewsExamplesShowTheirRowsAndItIsKept() {
        const StudyRequest request{.simulation = {{.runs = 300, .seed = 5, .threads = 2}}};
        sim::Progress progress;
        const Study made = study(request, {smallTables()}, progress);
        QCOMPARE(progress.done.load(), workOf(request, smallTables()));
        const Table& pairs = made.tables.at("pairs");
        const SimulationReport plain = simulate(smallTables(), request.simulation, progress);
        for (std::size_t row = 0; row < pairs.rows.size(); ++row) {
            QCOMPARE(pairs.at(row, "wins"), plain.combos[row].totals.wins);
            const Json replay = recordReplay(smallTables(), request.simulation, pairs.at(row, "example"));
            QCOMPARE(replay["classId"], pairs.at(row, "classId"));
            QCOMPARE(replay["factionId"], pairs.at(row, "factionId"));
        }
        const Table& floors = made.tables.at("floors");
        int examples = 0;
        for (std::size_t row = 0; row < floors.rows.size(); ++row) {
            if (!floors.at(row, "example").is_null()) {
                const Json replay =
                    recordReplay(smallTables(), request.simulation, floors.at(row, "example"));
                QCOMPARE(replay["floor"], floors.at(row, "floor"));
                QCOMPARE(replay["outcome"], "defeat");
                ++examples;
            }
        }
        QCOMPARE_GT(examples, 1);

        test::Sandbox box;
        const Study again = loadStudy(box.db, keepStudy(box.db, made));
        QCOMPARE(toText(again.tables.at("floors")), toText(floors));
        QCOMPARE(Json(again.tables), Json(made.tables));
        QCOMPARE(again.request.simulation.batch.seed, 5U);
        QCOMPARE(again.summary, made.summary);
    }
};

QTEST_GUILESS_MAIN(StudiesTest)
#include "studies_test.moc"
