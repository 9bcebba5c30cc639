#include "support/api.hpp"

#include "spire/bots/policy.hpp"

namespace es::test {

Wire::Wire(int port) {
    socket_.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(port));
    socket_.waitForConnected();
}

void Wire::send(const std::string& bytes) {
    socket_.write(bytes.data(), std::ssize(bytes));
    while (socket_.bytesToWrite() > 0 && socket_.waitForBytesWritten()) {
    }
}

Answer Wire::receive() {
    Answer answer;
    int status = 0;
    for (QByteArray line; line != "\r\n";) {
        while (!socket_.canReadLine()) {
            if (!socket_.waitForReadyRead(60'000)) {
                return {};
            }
        }
        line = socket_.readLine();
        if (status == 0) {
            status = line.split(' ').value(1).toInt();
        } else {
            answer.headers[line.left(line.indexOf(':')).toLower()] =
                line.mid(line.indexOf(':') + 1).trimmed();
        }
    }
    const qint64 length = answer.headers.value("content-length").toLongLong();
    while (socket_.bytesAvailable() < length) {
        if (!socket_.waitForReadyRead()) {
            return {};
        }
    }
    answer.status = status;
    answer.body = socket_.read(length).toStdString();
    return answer;
}

Answer Wire::call(const std::string& method, const std::string& target, const std::string& token,
                  const std::string& body, const std::string& headers) {
    send(fmt::format("{} {} HTTP/1.1\r\nHost: localhost\r\n{}{}Content-Length: {}\r\n\r\n{}", method, target,
                     token.empty() ? "" : "Authorization: Bearer " + token + "\r\n", headers, body.size(),
                     body));
    return receive();
}

ApiServer::ApiServer(std::string database, const QStringList& options, const QProcessEnvironment& environment)
    : location(std::move(database)),
      program(ECHOSPIRE_BIN "/echospire-server",
              QStringList{"--db", QString::fromStdString(location), "--port", QString::number(port)} +
                  options,
              folder.filePath("server.log")) {
    program.setProcessEnvironment(environment);
    start();
}

void ApiServer::start() {
    program.begin();
    program.waitToPrint("Listening on");
}

Answer ApiServer::call(const std::string& method, const std::string& path, const std::string& token,
                       const Json& body) const {
    return Wire(port).call(method, "/api/v1/" + path, token, body.is_null() ? "" : body.dump());
}

Json ApiServer::ok(const std::string& method, const std::string& path, const std::string& token,
                   const Json& body) const {
    const Answer answer = call(method, path, token, body);
    if (answer.status / 100 != 2) {
        fail("{} {}: {} {}", method, path, answer.status, answer.body);
    }
    return answer.body.empty() ? Json() : answer.json();
}

std::string ApiServer::tokenFor(const std::string& name, std::string_view role,
                                std::chrono::seconds life) const {
    store::Database db(location);
    store::addAccount(db, {store::newId(), name, std::string(role), "", "first"});
    return services::Tokens(store::sideFile(location, ".secret"))
        .issue(store::accountNamed(db, name).value(), life);
}

void playOn(store::Database& db, services::Session& session, int moves) {
    const auto bot = spire::makePolicy(spire::PolicyKind::Greedy, *session.run().content);
    spire::Mind mind;
    services::Autosave last;
    std::vector<telemetry::Event> events;
    while (moves-- > 0 && session.run().outcome == spire::Outcome::Open) {
        last = session.apply(bot->choose(session.run(), mind)).save;
        events.append_range(last.events);
    }
    last.events = std::move(events);
    services::Autosaver().write(db, std::move(last));
}

} // namespace es::test
