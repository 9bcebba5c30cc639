#include "net/http.hpp"

#include "base/error.hpp"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace es::net {

namespace {

constexpr std::string_view kCancelled = "the request was cancelled";

} // namespace

Reply send(const Request& request, const Cancelled& cancelled) {
    if (cancelled()) {
        fail<Unavailable>("{}", kCancelled);
    }
    QEventLoop loop;
    QNetworkRequest asked(request.url);
    asked.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    for (const auto& [name, value] : request.headers) {
        asked.setRawHeader(QByteArray::fromStdString(name), QByteArray::fromStdString(value));
    }
    QNetworkAccessManager network;
    QNetworkReply* reply = network.sendCustomRequest(asked, QByteArray::fromStdString(request.method),
                                                     QByteArray::fromStdString(request.body));
    std::string stopped;
    const QDeadlineTimer deadline(request.timeout);
    const auto watch = [&] {
        if (cancelled()) {
            stopped = kCancelled;
        } else if ((deadline + std::chrono::seconds(request.patient ? reply->bytesAvailable() >> 14 : 0))
                       .hasExpired()) {
            stopped = fmt::format("no answer within {} seconds", request.timeout.count());
        } else if (reply->bytesAvailable() > request.maxReplyBytes) {
            stopped =
                fmt::format("the answer is larger than the limit of {} MB", request.maxReplyBytes >> 20);
        }
        if (!stopped.empty()) {
            loop.quit();
        }
    };
    QTimer ticker;
    ticker.callOnTimeout(watch);
    ticker.start(std::chrono::milliseconds(50));
    QObject::connect(reply, &QNetworkReply::readyRead, &ticker, watch);
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // An error with a status of success is a reply that was cut off.
    if (!stopped.empty() || !reply->isFinished() ||
        (reply->error() != QNetworkReply::NoError && status < 400)) {
        fail<Unavailable>("{}: {}", request.url.host().toStdString(),
                          stopped.empty() ? reply->errorString().toStdString() : stopped);
    }
    bool given = false;
    const std::chrono::seconds wait(reply->rawHeader("Retry-After").toUInt(&given));
    return {status, reply->readAll().toStdString(), given ? std::optional(wait) : std::nullopt};
}

bool isPrivate(const QUrl& url) {
    const bool local = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    return url.isValid() && !url.host().isEmpty() &&
           (url.scheme() == "https" || (url.scheme() == "http" && local));
}

} // namespace es::net
