// The real server as a program of its own, and ways to call it.
#pragma once

#include "services/hosting/tokens.hpp"
#include "services/session.hpp"
#include "support/fixtures.hpp"
#include "support/servers.hpp"

#include <QTcpSocket>

namespace es::test {

struct Answer {
    int status = 0;                       ///< 0 if the connection ended first.
    QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
    std::string body;

    [[nodiscard]] Json json() const { return Json::parse(body); }
};

/// A connection that sends exactly what it is given.
class Wire {
public:
    explicit Wire(int port);

    void send(const std::string& bytes);
    Answer receive();
    /// `headers` each end in CR LF.
    Answer call(const std::string& method, const std::string& target, const std::string& token,
                const std::string& body = "", const std::string& headers = "");

private:
    QTcpSocket socket_;
};

class ApiServer {
public:
    /// On a database that exists.
    explicit ApiServer(std::string database, const QStringList& options = {},
                       const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

    void start();
    [[nodiscard]] std::string url() const { return fmt::format("http://127.0.0.1:{}", port); }

    /// `path` is what follows /api/v1/.
    Answer call(const std::string& method, const std::string& path, const std::string& token = "",
                const Json& body = {}) const;
    /// The same, but throws unless it succeeds.
    Json ok(const std::string& method, const std::string& path, const std::string& token = "",
            const Json& body = {}) const;

    /// Makes an account without a usable password, and gives its token.
    std::string tokenFor(const std::string& name, std::string_view role,
                         std::chrono::seconds life = std::chrono::hours(1)) const;

    const std::string location;
    const int port = freePort();
    const QTemporaryDir folder;
    Program program;
};

/// Lets the greedy bot make up to `moves` moves, and stores the save after the last.
void playOn(store::Database& db, services::Session& session, int moves = 100'000);

} // namespace es::test
