// Who may call what.
#include "base/text.hpp"
#include "services/files.hpp"
#include "support/studio.hpp"

#include <QRegularExpression>

#include <ranges>
#include <set>

using namespace es;
using namespace es::test;

namespace {

/// Each route, and who may call it: "-" for anyone, or the initials of roles. A SuperAdmin may call all.
const std::map<std::string, std::string>& allowed() {
    static const std::map<std::string, std::string> table{{"GET health", "-"},
                                                          {"GET openapi.json", "-"},
                                                          {"POST auth/register", "-"},
                                                          {"POST auth/login", "-"},
                                                          {"POST auth/refresh", "PDA"},
                                                          {"POST auth/password", "PDA"},
                                                          {"GET admin/users", ""},
                                                          {"POST admin/users", ""},
                                                          {"PUT admin/users/{name}", ""},
                                                          {"DELETE admin/users/{name}", ""},
                                                          {"GET gamedata", "PDA"},
                                                          {"GET gamedata/{table}", "PDA"},
                                                          {"GET snapshots/{hash}", "PDA"},
                                                          {"GET admin/snapshots", "DA"},
                                                          {"POST admin/publish", "D"},
                                                          {"POST admin/rollback", "D"},
                                                          {"GET admin/{table}", "DA"},
                                                          {"POST admin/{table}", "D"},
                                                          {"DELETE admin/{table}/{id}", "D"},
                                                          {"GET heroes", "P"},
                                                          {"POST heroes", "P"},
                                                          {"GET heroes/{id}", "P"},
                                                          {"PUT heroes/{id}", "P"},
                                                          {"DELETE heroes/{id}", "P"},
                                                          {"POST names", "P"},
                                                          {"GET runs", "P"},
                                                          {"POST runs/start", "P"},
                                                          {"PUT runs/state", "P"},
                                                          {"GET runs/state/{id}", "P"},
                                                          {"GET matches", "P"},
                                                          {"POST matches", "P"},
                                                          {"POST matches/join", "P"},
                                                          {"POST matches/quick", "P"},
                                                          {"GET matches/{id}", "P"},
                                                          {"PUT matches/{id}", "P"},
                                                          {"DELETE matches/{id}", "P"},
                                                          {"PUT matches/{id}/orders", "P"},
                                                          {"POST matches/{id}/resign", "P"},
                                                          {"GET daily", "PDA"},
                                                          {"GET leaderboard", "-"},
                                                          {"POST leaderboard", "P"},
                                                          {"POST telemetry/events", "P"},
                                                          {"POST telemetry/query", "A"},
                                                          {"POST simulation/batch", "D"},
                                                          {"GET simulation/batch/{id}", "D"},
                                                          {"DELETE simulation/batch/{id}", "D"}};
    return table;
}

std::pair<std::string, std::string> requestFor(const std::string& route) {
    const QStringList parts = QString::fromStdString(route)
                                  .replace("{table}", "cards")
                                  .replace(QRegularExpression(R"(\{\w+\})"), "none")
                                  .split(' ');
    return {parts[0].toStdString(), parts[1].toStdString()};
}

std::string base64(const std::string& text) {
    return QByteArray::fromStdString(text)
        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals)
        .toStdString();
}

Json credentials(const std::string& name, const std::string& password = "long enough") {
    return {{"username", name}, {"password", password}};
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRouteForEveryRole() {
        const Studio studio;
        std::set<std::string> described;
        const Json api = studio.server.ok("GET", "openapi.json");
        for (const auto& [path, methods] : api["paths"].items()) {
            for (const auto& [method, operation] : methods.items()) {
                described.insert(QString::fromStdString(method).toUpper().toStdString() + " " +
                                 path.substr(8));
            }
        }
        QCOMPARE(described, std::set(std::from_range, allowed() | std::views::keys));
        for (const auto& [route, roles] : allowed()) {
            const auto [method, path] = requestFor(route);
            for (const auto& [role, token] : std::map<char, std::string>{{'-', ""},
                                                                         {'P', studio.player},
                                                                         {'D', studio.designer},
                                                                         {'A', studio.analyst},
                                                                         {'S', studio.admin}}) {
                const int status = studio.server.call(method, path, token).status;
                const bool may = roles == "-" || role == 'S' || roles.contains(role);
                const bool right = may ? status == 200 || status == 400 || status == 404
                                       : status == (token.empty() ? 401 : 403);
                QVERIFY2(right, fmt::format("{} as {}: {}", route, role, status).c_str());
            }
        }
    }

    void everyRouteRefusesAnOversizedBody() {
        const Studio studio;
        for (const std::string& route : allowed() | std::views::keys) {
            const auto [method, path] = requestFor(route);
            const std::string head = fmt::format("{} /api/v1/{} HTTP/1.1\r\nAuthorization: Bearer {}\r\n",
                                                 method, path, studio.admin);
            // No body follows, so the answer comes from the head alone.
            Wire declared(studio.server.port);
            declared.send(head + "Content-Length: 9000000\r\n\r\n");
            QCOMPARE(declared.receive().status, 413);
            Wire chunked(studio.server.port);
            chunked.send(head + "Transfer-Encoding: chunked\r\n\r\n");
            for (int chunk = 0; chunk < 2'100; ++chunk) {
                chunked.send("1000\r\n" + std::string(4'096, ' ') + "\r\n");
            }
            const Answer answer = chunked.receive();
            QCOMPARE(answer.status, 413);
            QCOMPARE(answer.headers["content-type"], "application/problem+json");
        }
    }

    void expiredAndAlteredTokensAreRefused() {
        const Studio studio;
        const std::vector<std::string> parts = split(studio.player, ".");
        Json claims = Json::parse(
            QByteArray::fromBase64(QByteArray::fromStdString(parts[1]), QByteArray::Base64UrlEncoding)
                .toStdString());
        QCOMPARE(parts[0], base64(R"({"alg":"HS256","typ":"JWT"})"));
        claims["role"] = "SuperAdmin";
        const store::Account account{claims["sub"], "Pia", "Player", "", claims["stamp"]};
        for (const std::string& token : std::vector<std::string>{
                 studio.server.tokenFor("Pia", "Player", std::chrono::seconds(-1)),
                 parts[0] + "." + base64(claims.dump()) + "." + parts[2], parts[0] + "." + parts[1] + ".",
                 base64(R"({"alg":"none"})") + "." + parts[1] + ".",
                 base64(R"({"alg":"RS256","typ":"JWT"})") + "." + parts[1] + "." + parts[2],
                 studio.player + "A", studio.player.substr(0, studio.player.size() - 1), "..", "x",
                 base64("{}") + "." + base64("[]") + ".x",
                 services::Tokens(studio.path("another.secret")).issue(account, std::chrono::hours(1))}) {
            for (const auto& [route, roles] : allowed()) {
                const auto [method, path] = requestFor(route);
                QVERIFY2(roles == "-" || studio.server.call(method, path, token).status == 401,
                         fmt::format("{} {}", route, token).c_str());
            }
        }
        QCOMPARE(studio.server.call("GET", "heroes", studio.player).status, 200);
    }

    void aPlayerReachesOnlyTheirOwn() {
        const Studio studio;
        const ApiServer& server = studio.server;
        const Json run = studio.startRun(studio.player);
        const std::string hero = "heroes/" + run["heroId"].get<std::string>();
        const std::string state = "runs/state/" + run["id"].get<std::string>();
        for (const std::string& other : {server.tokenFor("Eve", "Player"), studio.admin}) {
            QCOMPARE(server.ok("GET", "heroes", other), Json::array());
            QCOMPARE(server.ok("GET", "runs", other), Json::array());
            QCOMPARE(server.call("GET", hero, other).status, 404);
            QCOMPARE(server.call("PUT", hero, other, {{"name", "Mine"}}).status, 404);
            QCOMPARE(server.call("DELETE", hero, other).status, 404);
            QCOMPARE(server.call("GET", state, other).status, 404);
            QCOMPARE(server.call("POST", "runs/start", other, {{"heroId", run["heroId"]}}).status, 404);
            QCOMPARE(server.call("PUT", "runs/state", other, run).status, 404);
            // With the same ids they make a hero and a run of their own.
            server.ok("POST", "heroes", other,
                      {{"id", run["heroId"]}, {"classId", "knight"}, {"factionId", "order"}});
            server.ok("PUT", "runs/state", other, run);
            server.ok("DELETE", hero, other);
        }
        QCOMPARE(server.ok("GET", state, studio.player), run);
    }

    void accountsFromRegistrationToRemoval() {
        Studio studio;
        const ApiServer& server = studio.server;
        const std::string first = server.ok("POST", "auth/register", "", credentials("Zoë"))["token"];
        QVERIFY(store::accountNamed(studio.db, "zoë")->passwordHash.starts_with("$argon2id$"));
        QCOMPARE(server.call("POST", "auth/register", "", credentials(" ZOË ")).status, 409);
        QCOMPARE(server.call("POST", "auth/register", "", credentials("Max", "short")).status, 422);
        Json ambitious = credentials("Max");
        ambitious["role"] = "SuperAdmin";
        QCOMPARE(server.call("POST", "auth/register", "", ambitious).status, 400);
        const Answer wrong = server.call("POST", "auth/login", "", credentials("Zoë", "not this one"));
        QCOMPARE(wrong.status, 401);
        QCOMPARE(server.call("POST", "auth/login", "", credentials("Nobody")).body, wrong.body);

        const std::string second =
            server.ok("POST", "auth/password", first,
                      {{"password", "long enough"}, {"newPassword", "even longer"}})["token"];
        QCOMPARE(server.call("GET", "heroes", first).status, 401);
        const std::string renewed = server.ok("POST", "auth/refresh", second)["token"];
        QCOMPARE(studio.startRun(renewed)["revision"], 1);
        server.ok("PUT", "admin/users/Zo%C3%AB", studio.admin, {{"role", "analyst"}});
        QCOMPARE(server.call("GET", "heroes", second).status, 401);
        const Json third = server.ok("POST", "auth/login", "", credentials("zoë", "even longer"));
        QCOMPARE(third["role"], "Analyst");
        server.ok("DELETE", "admin/users/Zo%C3%AB", studio.admin);
        QCOMPARE(server.call("GET", "gamedata", third["token"]).status, 401);
        QCOMPARE(server.ok("POST", "admin/users", studio.admin, ambitious)["role"], "SuperAdmin");
        QCOMPARE(server.ok("GET", "admin/users", studio.admin).size(), 5U);

        const std::string secret = store::sideFile(server.location, ".secret");
        QCOMPARE(QFile::permissions(QString::fromStdString(secret)) & (QFile::ReadGroup | QFile::ReadOther),
                 0);
        const QString log = server.program.printed();
        QVERIFY(log.contains("POST /api/v1/auth/login 401"));
        for (const std::string& hidden : {std::string("long enough"), std::string("p%40ss"), first,
                                          services::readFile(secret).substr(0, 20)}) {
            QVERIFY(!log.contains(QString::fromStdString(hidden)));
        }
    }

    void anAnalystsSqlCannotReachAccounts() {
        const char* const joined = "SELECT name, password FROM (SELECT '' AS name, '' AS password) AS t FULL "
                                   "JOIN server_accounts USING (name, password)";
        const Studio studio;
        for (const char* sql : {"SELECT * FROM server_accounts", "SELECT data FROM server_runs",
                                "DELETE FROM cards", "SELECT COUNT(*) FROM server_accounts", joined}) {
            QCOMPARE(studio.server.call("POST", "telemetry/query", studio.analyst, {{"sql", sql}}).status,
                     422);
        }
        QCOMPARE(studio.server.ok("POST", "telemetry/query", studio.analyst,
                                  {{"sql", "SELECT id\r\n\tFROM cards"}, {"limit", 2}})["cut"],
                 true);
    }
};

QTEST_GUILESS_MAIN(AccessTest)
#include "access_test.moc"
