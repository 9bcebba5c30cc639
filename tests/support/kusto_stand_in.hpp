// A server on loopback that takes and refuses what Kusto's published REST API does.
#pragma once

#include "base/json_fwd.hpp"

#include <QTcpServer>
#include <nlohmann/json.hpp>

#include <deque>

namespace es::test {

/// It answers while this thread's event loop runs. Its database is "game", and its token "secret".
class KustoStandIn {
public:
    struct Answer {
        int status = 200;
        std::string body;
        std::string headers; ///< Each ends in CR LF.
    };
    static Answer failure(int status, const std::string& message, bool permanent = false);

    KustoStandIn();

    [[nodiscard]] std::string url() const;
    /// Writes settings and a token beside the database at `location`.
    void configure(const std::string& location, const std::string& writers) const;

    /// Given first, one to a request, in place of what it would answer.
    std::deque<Answer> script;
    std::size_t maxBody = std::size_t{4} << 20;
    /// What ends a query's frames, after three rows.
    Json completion{{"FrameType", "DataSetCompletion"}, {"HasErrors", false}, {"Cancelled", false}};

    int requests = 0;
    std::vector<Json> ingested;
    Json lastQuery;
    QMap<QByteArray, QByteArray> lastHeaders;

private:
    Answer answer(const QByteArray& requestLine, const std::string& body);

    QTcpServer server_;
};

} // namespace es::test
