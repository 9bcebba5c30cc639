#include "support/kusto_stand_in.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "services/files.hpp"

#include <QTcpSocket>
#include <QUrlQuery>

namespace es::test {

KustoStandIn::Answer KustoStandIn::failure(int status, const std::string& message, bool permanent) {
    return {status, Json{{"error",
                          {{"code", "Failed"},
                           {"message", "It failed."},
                           {"@message", message},
                           {"@permanent", permanent}}}}
                        .dump()};
}

KustoStandIn::KustoStandIn() {
    if (!server_.listen(QHostAddress::LocalHost)) {
        fail("the stand-in cannot listen");
    }
    QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] {
        QTcpSocket* socket = server_.nextPendingConnection();
        QObject::connect(
            socket, &QTcpSocket::readyRead, socket, [this, socket, seen = QByteArray()]() mutable {
                seen += socket->readAll();
                const qsizetype head = seen.indexOf("\r\n\r\n");
                const QList<QByteArray> lines = seen.left(std::max<qsizetype>(head, 0)).split('\n');
                lastHeaders.clear();
                for (const QByteArray& line : lines.mid(1)) {
                    lastHeaders[line.left(line.indexOf(':')).toLower()] =
                        line.mid(line.indexOf(':') + 1).trimmed();
                }
                if (head < 0 || seen.size() - head - 4 < lastHeaders.value("content-length").toInt()) {
                    return;
                }
                const auto [status, body, headers] = answer(lines.front(), seen.mid(head + 4).toStdString());
                socket->write(QByteArray::fromStdString(fmt::format(
                    "HTTP/1.1 {} Status\r\nContent-Type: application/json\r\nConnection: close\r\n{}{}\r\n{}",
                    status, headers,
                    headers.contains("Content-Length") ? ""
                                                       : fmt::format("Content-Length: {}\r\n", body.size()),
                    body)));
                socket->disconnectFromHost();
            });
    });
}

std::string KustoStandIn::url() const {
    return fmt::format("http://127.0.0.1:{}", server_.serverPort());
}

void KustoStandIn::configure(const std::string& location, const std::string& writers) const {
    services::writeFile(location + ".token", "secret\n");
    services::writeFile(
        location + ".telemetry.ini",
        fmt::format("writers = {}\n[kusto]\nurl = {}\ndatabase = game\ntokenFile = {}.token\n", writers,
                    url(), location));
}

KustoStandIn::Answer KustoStandIn::answer(const QByteArray& requestLine, const std::string& body) {
    ++requests;
    if (!script.empty()) {
        Answer scripted = script.front();
        script.pop_front();
        return scripted;
    }
    const QUrl asked(requestLine.split(' ').value(1));
    const QUrlQuery parameters(asked);
    if (lastHeaders.value("authorization") != "Bearer secret") {
        return {401};
    }
    if (requestLine.startsWith("POST ") && asked.path() == "/v1/rest/ingest/game/EchoSpireEvents") {
        if (parameters.queryItemValue("streamFormat") != "MultiJson" ||
            parameters.queryItemValue("mappingName") != "echospire") {
            return failure(400, "JSON needs a mapping", true);
        }
        if (body.size() > maxBody) {
            return failure(413, "The stream is too large", true);
        }
        for (const std::string& line : split(body, "\n")) {
            ingested.push_back(Json::parse(line));
        }
        return {200, R"({"Tables":[]})"};
    }
    if (!requestLine.startsWith("POST ") || asked.path() != "/v2/rest/query") {
        return failure(404, "No such entity", true);
    }
    lastQuery = Json::parse(body);
    if (lastHeaders.value("accept") != "application/json" ||
        lastHeaders.value("content-type") != "application/json; charset=utf-8" || lastQuery["db"] != "game" ||
        !lastQuery["csl"].is_string()) {
        return failure(400, "The request is badly formed", true);
    }
    Json frames = Json::parse(R"([
        {"FrameType": "DataSetHeader", "IsProgressive": false, "Version": "v2.0"},
        {"FrameType": "DataTable", "TableId": 0, "TableKind": "QueryProperties", "TableName": "@ExtendedProperties",
         "Columns": [{"ColumnName": "Key", "ColumnType": "string"}], "Rows": [["Visualization"]]},
        {"FrameType": "DataTable", "TableId": 1, "TableKind": "PrimaryResult", "TableName": "PrimaryResult",
         "Columns": [{"ColumnName": "type", "ColumnType": "string"}, {"ColumnName": "n", "ColumnType": "long"}],
         "Rows": [["RunStarted", 3], ["RunEnded", 2], ["CombatEnded", 40]]}])");
    frames.push_back(completion);
    return {200, frames.dump()};
}

} // namespace es::test
