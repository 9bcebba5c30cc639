// One HTTP request, waited for on the calling thread.
#pragma once

#include <QUrl>

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

namespace es::net {

/// Asked before a request, and many times a second during it.
using Cancelled = std::function<bool()>;

struct Request {
    QUrl url;
    std::vector<std::pair<std::string, std::string>> headers;
    std::string body;
    std::chrono::seconds timeout{30};
    qint64 maxReplyBytes = 1 << 20;
    std::string method = "POST";
    /// Each 16 KB of the reply that arrives adds a second to `timeout`.
    bool patient = false;
};

struct Reply {
    int status = 0;
    std::string body;
    std::optional<std::chrono::seconds> retryAfter;
};

/// Follows no redirect. Throws Unavailable if no whole reply comes, within the limits, or once `cancelled` is
/// set.
Reply send(const Request& request, const Cancelled& cancelled);

/// HTTPS, or HTTP to this machine: fit to carry a secret.
bool isPrivate(const QUrl& url);

} // namespace es::net
