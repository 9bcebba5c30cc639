// Online matches, through the real server.
#include "services/online/match_client.hpp"
#include "support/frontier.hpp"
#include "support/telemetry.hpp"
#include "support/war_server.hpp"

#include <ranges>

using namespace es;
using namespace es::test;
using galaxy::kNone;
using services::OpenMatch;

namespace {

/// A machine of its own, which starts without any content.
struct Commander {
    Commander(WarServer& war, const std::string& name)
        : db(war.path(name + ".db")), token(war.signIn(name, db.location())),
          client(db, [] { return false; }) {}

    void refresh() { open = client.refresh(open); }
    void endTurn(bool advised) {
        refresh();
        submit(open.match, open.seat, advised ? advice(open.match, open.seat) : galaxy::Orders(), true);
        open = client.send(open);
    }

    store::Database db;
    std::string token;
    services::MatchClient client;
    OpenMatch open;
};

struct Duel : WarServer {
    explicit Duel(int seconds = 0) {
        galaxy::Setup setup = aiSetup(0, {kNone}, 0);
        setup.seconds = seconds;
        ada.open = ada.client.host(shippedGalaxy(), setup);
        bo.open =
            bo.client.join(QString::fromStdString(ada.open.code).toUpper().insert(4, '-').toStdString());
        ada.refresh();
    }

    [[nodiscard]] std::string route(const char* more = "") const { return "matches/" + ada.open.id + more; }
    std::string stored() { return db.run("SELECT state_json FROM server_matches").texts().at(0); }

    Commander ada{*this, "Ada"};
    Commander bo{*this, "Bo"};
};

} // namespace

class UmpireTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoClientsFinishAMatchAcrossARestartAndAMissedCycle() {
        Duel duel(3);
        Commander& ada = duel.ada;
        Commander& bo = duel.bo;
        QCOMPARE(ada.open.match.players.at(1).name, "Bo");
        // Bo misses the first cycle, and the server is away when its time is up.
        ada.endTurn(true);
        duel.server.program.end(SIGKILL);
        QVERIFY_THROWS_EXCEPTION(Unavailable, ada.refresh());
        QTest::qSleep(static_cast<int>(ada.open.millisecondsLeft) + 50);
        duel.server.start();
        const int missed = ada.open.match.cycle;
        ada.refresh();
        QCOMPARE(ada.open.match.cycle, missed + 1);
        QVERIFY(!ada.open.match.battles.empty());
        VERIFY_REFUSED(bo.open = bo.client.send(bo.open), "these orders are for cycle 1");
        bo.open = bo.client.resume(bo.client.list().at(0).id);
        for (int turn = 0; turn < 200 && !bo.open.match.over; ++turn) {
            ada.endTurn(true);
            bo.endTurn(turn < 6);
        }
        ada.refresh();
        QCOMPARE(std::pair(ada.open.match.winner, bo.open.match.winner), std::pair(0, 0));
        QCOMPARE(Json({ada.client.list().at(0).card.outcome, bo.client.list().at(0).card.outcome}),
                 Json({"victory", "defeat"}));
        QCOMPARE(reportOn(bo.db, "seats", {.mode = "galaxy"}).at(0)["losses"], 1);
    }

    void aBadOrderIsRefusedWithItsReasonAndChangesNothing() {
        Duel duel;
        const galaxy::Match& match = duel.ada.open.match;
        const int home = match.players[0].home;
        const int near = std::ranges::min(std::views::iota(2, match.planetCount()), {},
                                          [&](int planet) { return match.distance(home, planet); });
        const auto send = [](int from, int to, int ships) {
            return Json{{"kind", "send"}, {"planet", from}, {"target", to}, {"amount", ships}};
        };
        const auto put = [&](const Json& order) {
            return duel.server.call(
                "PUT", duel.route("/orders"), duel.ada.token,
                {{"cycle", 1}, {"orders", {send(home, near, 1), order}}, {"ready", true}});
        };
        const std::string before = duel.stored();
        for (const auto& [order, reason] : std::initializer_list<std::pair<Json, std::string>>{
                 {send(match.players[1].home, near, 1), "that planet is not yours"},
                 {send(home, match.players[1].home, 1), "that planet is out of range"},
                 {send(home, near, match.planets[home].ships), "the planet does not have that many ships"},
                 {{{"kind", "giftGold"}, {"planet", home}, {"amount", 9}}, "that works only in a sandbox"},
                 {{{"kind", "build"}, {"planet", home}, {"buildingId", "palace"}},
                  "buildingId: the content has no such row"}}) {
            const Answer answer = put(order);
            QCOMPARE(answer.status, 422);
            QVERIFY2(answer.body.contains("orders[1]: " + reason), answer.body.c_str());
            QCOMPARE(duel.stored(), before);
        }
        QCOMPARE(put(send(home, near, 2)).status, 200);
        QCOMPARE(duel.server.ok("PUT", duel.route("/orders"), duel.ada.token,
                                {{"cycle", 1}})["match"]["players"][0]["orders"],
                 Json::array());
        VERIFY_REFUSED(duel.ada.client.leave(duel.ada.open.id, true), "just begun");
    }

    void nobodySeesAnothersPendingOrdersOrAnothersMatch() {
        Duel duel;
        const auto seenByBo = [&] {
            Json seen = duel.server.ok("GET", duel.route(), duel.bo.token);
            seen.erase("millisecondsLeft");
            return Json({seen, duel.server.ok("GET", "matches", duel.bo.token)});
        };
        const Json before = seenByBo();
        submit(duel.ada.open.match, 0, advice(duel.ada.open.match, 0), false);
        QVERIFY(!duel.ada.client.send(duel.ada.open).match.players[0].orders.empty());
        QCOMPARE(seenByBo(), before);
        QCOMPARE(before[0]["match"]["seed"], "0");
        const Commander cy(duel, "Cy");
        VERIFY_REFUSED(duel.bo.open = cy.client.resume(duel.ada.open.id), "no such match");
        VERIFY_REFUSED(cy.client.leave(duel.ada.open.id), "no such match");
        VERIFY_REFUSED(duel.bo.open = cy.client.join("none"), "no match is waiting");
    }

    void aQuickMatchPairsThoseWhoStillWait() {
        WarServer war;
        Commander ada(war, "Ada");
        Commander bo(war, "Bo");
        Commander cy(war, "Cy");
        ada.open = ada.client.queue();
        QCOMPARE(ada.client.queue().id, ada.open.id);
        war.skipTime();
        bo.open = bo.client.queue();
        QVERIFY(!bo.open.begun());
        QVERIFY_THROWS_EXCEPTION(Missing, ada.refresh());
        cy.open = cy.client.queue();
        bo.refresh();
        QVERIFY(bo.open.begun() && bo.open.id == cy.open.id && bo.open.match.seconds > 0);
    }

    void leavingOrLosingTheAccountIsToResign() {
        Duel duel;
        duel.ada.client.rename(duel.ada.open.id, " Revenge ");
        QCOMPARE(Json({duel.ada.client.list().at(0).name, duel.bo.client.list().at(0).name}),
                 Json({"Revenge", "Censors against Axiom"}));
        store::deleteAccount(duel.db, services::requireAccount(duel.db, "Bo").id);
        duel.ada.refresh();
        QCOMPARE(duel.ada.open.match.winner, 0);
        duel.ada.client.leave(duel.ada.open.id);
        QCOMPARE(duel.db.scalar("SELECT COUNT(*) FROM server_matches"), 0);

        Commander cy(duel, "Cy");
        cy.open = cy.client.host(shippedGalaxy(), aiSetup(1, {kNone, 2, kNone}, 0));
        duel.ada.open = duel.ada.client.join(cy.open.code);
        QCOMPARE(duel.ada.open.seat, 2);
        cy.client.leave(cy.open.id);
        duel.ada.refresh();
        QCOMPARE(duel.ada.open.match.players[0].fate, galaxy::Fate::Resigned);
        QCOMPARE(duel.ada.client.resign(duel.ada.open).match.winner, 1);
        VERIFY_REFUSED(cy.open = cy.client.host(shippedGalaxy(), aiSetup(0, {kNone, 2}, 0)),
                       "two seats for people");
    }
};

QTEST_GUILESS_MAIN(UmpireTest)
#include "umpire_test.moc"
