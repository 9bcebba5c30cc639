// Azure Data Explorer, through its REST API: streaming ingestion and KQL queries.
#pragma once

#include "net/http.hpp"
#include "telemetry/answer.hpp"
#include "telemetry/writer.hpp"

namespace es::net {

struct KustoPlace {
    std::string url;
    std::string database;
    std::string table = "EchoSpireEvents";
    std::string mapping = "echospire"; ///< The table's JSON ingestion mapping.
};

/// The service takes 4 MB in a streaming request.
inline constexpr std::size_t kMaxIngestBytes = 4'000'000;

/// A request that is throttled, or that the service fails for a passing reason, is tried four times.
class KustoClient final : public telemetry::Writer {
public:
    /// Throws an Error for an address that would show the token to others.
    KustoClient(KustoPlace place, std::string token, Cancelled cancelled);

    void write(std::span<const telemetry::Event> events) override;
    /// The first result of a read-only query. A partial failure throws, like any other.
    telemetry::Answer query(const std::string& kql, std::size_t rowLimit);

private:
    [[nodiscard]] Request requestTo(const QByteArray& encodedPath, std::string_view activity,
                                    std::string body) const;
    Reply send(const Request& request);

    KustoPlace place_;
    std::string token_;
    Cancelled cancelled_;
};

} // namespace es::net
