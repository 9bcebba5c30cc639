#include "services/online/client.hpp"

#include "base/text.hpp"
#include "content/diff.hpp"
#include "content/parse.hpp"
#include "services/files.hpp"
#include "services/online/wire.hpp"

#include <QRegularExpression>

namespace es::services {
namespace {

/// A list that goes on for longer is no server of ours.
constexpr int kMostPages = 100;

[[noreturn]] void throwFor(const net::Reply& reply) {
    const Json problem = Json::parse(reply.body, nullptr, false);
    const Json& detail = content::memberOf(problem, "detail");
    // Without a problem's text it is not our server that answers, but perhaps a proxy in front of it.
    if (!detail.is_string()) {
        fail<Unavailable>("no EchoSpire server answers there (status {})", reply.status);
    }
    const std::string cause = printable(QString::fromStdString(detail).left(300).toStdString());
    switch (reply.status) {
    case 401: throw SignedOut(cause);
    case 404: throw Missing(cause);
    case 409: throw Clash(cause);
    case 408:
    case 429: throw Unavailable(cause);
    default: reply.status >= 500 ? throw Unavailable(cause) : throw Error(cause);
    }
}

} // namespace

std::string serverAddress(const std::string& typed) {
    QString text = QString::fromStdString(typed).trimmed();
    if (!text.contains("://")) {
        text.prepend(net::isPrivate(QUrl("http://" + text)) ? "http://" : "https://");
    }
    const QUrl url(text);
    if (!net::isPrivate(url)) {
        fail("a server's address starts with https://, unless it is on this machine");
    }
    QString address = url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    return address.remove(QRegularExpression("(/api/v1)?/?$")).toStdString();
}

Client::Client(const Membership& membership, net::Cancelled cancelled)
    : base_(serverAddress(membership.url) + "/api/v1/"), token_(membership.token),
      cancelled_(std::move(cancelled)) {}

std::string Client::exchange(const char* method, const std::string& path, std::string body,
                             const char* type) const {
    net::Request request{QUrl(QString::fromStdString(base_ + path)),
                         {{"Content-Type", type}},
                         std::move(body),
                         std::chrono::seconds(20),
                         kMaxFileBytes,
                         method,
                         true};
    if (!token_.empty()) {
        request.headers.emplace_back("Authorization", "Bearer " + token_);
    }
    net::Reply reply = net::send(request, cancelled_);
    if (reply.status >= 300) {
        throwFor(reply);
    }
    return std::move(reply.body);
}

Json Client::call(const char* method, const std::string& path, const Json& body) const {
    const std::string answer = exchange(method, path, body.is_null() ? "" : body.dump());
    try {
        return answer.empty() ? Json() : content::parseJson(answer, {});
    } catch (const Error&) {
        fail<Unavailable>("no EchoSpire server answers there");
    }
}

Json Client::get(const std::string& path) const {
    return call("GET", path, {});
}

std::vector<Json> Client::list(const std::string& path) const {
    std::vector<Json> all;
    for (int page = 0; page < kMostPages && std::ssize(all) == std::int64_t{page} * kLongestPage; ++page) {
        all.append_range(get(fmt::format("{}{}limit={}&offset={}", path, path.contains('?') ? '&' : '?',
                                         kLongestPage, all.size())));
    }
    return all;
}

} // namespace es::services
