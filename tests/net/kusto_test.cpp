#include "net/kusto.hpp"
#include "support/fixtures.hpp"
#include "support/kusto_stand_in.hpp"

using namespace es;
using net::KustoClient;
using test::KustoStandIn;

namespace {

std::vector<telemetry::Event> eventsOfSize(int count, std::size_t bytes) {
    std::vector<telemetry::Event> events;
    events.reserve(count);
    for (int seq = 0; seq < count; ++seq) {
        events.push_back({"run", seq, "2027-01-01T00:00:00.000Z", "Padding",
                          Json{{"text", std::string(bytes, 'x')}}.dump()});
    }
    return events;
}

bool never() {
    return false;
}

struct Cluster {
    KustoStandIn server;
    KustoClient client{{server.url() + "/", "game"}, "secret", never};
};

} // namespace

class KustoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLargeBatchGoesInPartsWithinTheLimit() {
        Cluster cluster;
        cluster.client.write(eventsOfSize(90, 100'000));
        QCOMPARE(cluster.server.requests, 3);
        QCOMPARE(cluster.server.ingested.size(), 90U);
        QCOMPARE(cluster.server.ingested.back()["seq"], 89);
        QVERIFY(cluster.server.lastHeaders.value("x-ms-client-request-id").startsWith("EchoSpire.Ingest;"));
    }

    void aPartThatIsTooLargeIsHalved() {
        Cluster cluster;
        cluster.server.maxBody = 3'000;
        cluster.client.write(eventsOfSize(40, 100));
        QCOMPARE(cluster.server.ingested.size(), 40U);
        VERIFY_REFUSED(cluster.client.write(eventsOfSize(1, 5'000)), "413", "too large");
    }

    void throttlingAndPassingFailuresAreWaitedOut() {
        Cluster cluster;
        cluster.server.script = {{429, "", "Retry-After: 0\r\n"},
                                 KustoStandIn::failure(520, "Busy"),
                                 {504, "", "Retry-After: 0\r\n"}};
        cluster.client.write(eventsOfSize(2, 1));
        QCOMPARE(cluster.server.requests, 4);
        QCOMPARE(cluster.server.ingested.size(), 2U);

        cluster.server.script.assign(
            5, {429, KustoStandIn::failure(429, "Throttled").body, "Retry-After: 0\r\n"});
        VERIFY_REFUSED(cluster.client.write(eventsOfSize(2, 1)), "429", "Throttled");
        QCOMPARE(cluster.server.requests, 8);
    }

    void lastingFailuresAreToldAtOnce() {
        Cluster cluster;
        const auto events = eventsOfSize(1, 1);
        cluster.server.script = {KustoStandIn::failure(400, "Streaming is off", true),
                                 KustoStandIn::failure(520, "Broken", true),
                                 {429, "", "Retry-After: 3600\r\n"},
                                 {403, "<html>"},
                                 {307, "", "Location: /elsewhere\r\n"}};
        for (const char* cause : {"400: Streaming is off", "520: Broken", "429", "403", "307"}) {
            VERIFY_REFUSED(cluster.client.write(events), cause);
        }
        QCOMPARE(cluster.server.requests, 5);
        VERIFY_REFUSED(KustoClient({cluster.server.url(), "game"}, "stale", never).write(events), "401",
                       "token");
        VERIFY_REFUSED(KustoClient({cluster.server.url(), "ga/me?"}, "secret", never).write(events), "404");
        QVERIFY(cluster.server.ingested.empty());
    }

    void theTokenGoesNowhereInTheClear() {
        VERIFY_REFUSED(KustoClient({"http://cluster.invalid", "game"}, "secret", never), "https");
        VERIFY_REFUSED(KustoClient({"https://cluster.invalid", "game"}, "a\r\nHost: b", never), "one line");
    }

    void aQueryGivesItsPrimaryResult() {
        Cluster cluster;
        const telemetry::Answer whole = cluster.client.query("EchoSpireEvents | where data has \"x\"", 3);
        QCOMPARE(Json(whole.columns), Json({"type", "n"}));
        QCOMPARE(Json(whole.rows.at(2)), Json({"CombatEnded", 40}));
        QVERIFY(!whole.cut);
        QCOMPARE(cluster.server.lastQuery["csl"], "EchoSpireEvents | where data has \"x\"");
        QVERIFY(cluster.server.lastHeaders.contains("x-ms-readonly"));
        const telemetry::Answer part = cluster.client.query("T", 2);
        QVERIFY(part.cut && part.rows.size() == 2);
    }

    void aQueryThatFailsAfterItsStatusIsNoResult() {
        Cluster cluster;
        cluster.server.completion["HasErrors"] = true;
        cluster.server.completion["OneApiErrors"] =
            Json::array({Json::parse(KustoStandIn::failure(0, "The result set is too large").body)});
        VERIFY_REFUSED(cluster.client.query("T", 9), "did not finish", "too large");
        cluster.server.script = {{200, R"([{"FrameType": "DataSetHeader"}])"},
                                 {200, std::string(100'000, '[')},
                                 {200, "[", "Content-Length: 900\r\n"}};
        for (const char* cause : {"cut off", "cut off", "127.0.0.1"}) {
            VERIFY_REFUSED(cluster.client.query("T", 9), cause);
        }
    }

    void aWaitCanBeCancelled() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        bool cancelled = false;
        connect(&silent, &QTcpServer::newConnection, this, [&] { cancelled = true; });
        KustoClient client({fmt::format("http://127.0.0.1:{}", silent.serverPort()), "game"}, "secret",
                           [&] { return cancelled; });
        VERIFY_REFUSED(client.query("T", 1), "cancelled");
    }
};

QTEST_GUILESS_MAIN(KustoTest)
#include "kusto_test.moc"
