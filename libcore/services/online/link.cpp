#include "services/online/link.hpp"

#include "content/diff.hpp"
#include "services/online/downloads.hpp"
#include "services/telemetry/delivery.hpp"
#include "store/database.hpp"

#include <QDateTime>
#include <nlohmann/json.hpp>

namespace es::services {
namespace {

using namespace std::chrono_literals;

constexpr auto kPushInterval = 2s;
constexpr auto kPullInterval = 30s;
constexpr auto kLongestWait = 2s;

/// Issued within the hour. If the clocks disagree by more, it never is, and so is renewed in time.
bool isFreshToken(const std::string& token) {
    const QByteArray claims = QByteArray::fromBase64(QByteArray::fromStdString(token).split('.').value(1),
                                                     QByteArray::Base64UrlEncoding);
    const Json parsed = Json::parse(claims.toStdString(), nullptr, false);
    const Json& time = content::memberOf(parsed, "iat");
    const qint64 issued = time.is_number_integer() ? time.get<qint64>() : 0;
    return std::chrono::abs(std::chrono::seconds(QDateTime::currentSecsSinceEpoch() - issued)) < 1h;
}

void renewToken(const std::string& location, const Client& client, const Membership& membership) {
    if (isFreshToken(membership.token)) {
        return;
    }
    const std::string token = client.call("POST", "auth/refresh", {}).at("token");
    amendMembership(location, membership.accountId, [&](Membership& stored) { stored.token = token; });
}

} // namespace

LinkNews catchUp(store::Database& db, bool pull, const net::Cancelled& cancelled) {
    const std::optional<Membership> membership = membershipOf(db.location());
    LinkNews news;
    if (!membership) {
        return news;
    }
    const Client client(*membership, cancelled);
    Sync sync(db, client, membership->accountId);
    news.state = LinkNews::State::Online;
    try {
        if (pull) {
            // Content that is refused, or does not arrive, must not keep the saves from leaving.
            try {
                sync.attempt([&] { news.newContent = followServer(db, client, *membership); });
            } catch (const Unavailable&) {
                sync.push();
                throw;
            }
            sync.pushAndPull();
            renewToken(db.location(), client, *membership);
        } else {
            sync.push();
        }
        // After the saves, so that the events of a fork go by its new id.
        deliverWaiting(db, "server", cancelled);
    } catch (const std::exception& error) {
        news.state = dynamic_cast<const SignedOut*>(&error) != nullptr ? LinkNews::State::Expired
                                                                       : LinkNews::State::Offline;
        news.trouble = error.what();
    }
    news.report = std::move(sync.report);
    return news;
}

Link::Link(std::string location, std::function<void(const LinkNews&)> heard)
    : location_(std::move(location)), heard_(std::move(heard)), thread_([this] { work(); }) {}

Link::~Link() {
    const std::scoped_lock lock(mutex_);
    end_ = std::chrono::steady_clock::now() + (silent_ ? 0s : kLongestWait);
    changed_.notify_all();
}

void Link::freshen() {
    if (!membershipOf(location_)) {
        return;
    }
    std::unique_lock lock(mutex_);
    const int asked = ++asked_;
    changed_.notify_all();
    changed_.wait_for(lock, kLongestWait, [&] { return answered_ >= asked || silent_; });
}

void Link::setPlaying(const std::string& runId) {
    playing_.reset();
    if (!runId.empty() && membershipOf(location_)) {
        playing_.emplace(location_, runId);
    }
}

LinkNews Link::round(bool pull) {
    const auto cancelled = [this] {
        const std::scoped_lock lock(mutex_);
        return end_ && std::chrono::steady_clock::now() >= *end_;
    };
    try {
        if (!db_ && membershipOf(location_)) {
            db_ = std::make_unique<store::Database>(location_);
            store::retryRefused(*db_);
        }
        return db_ ? catchUp(*db_, pull, cancelled) : LinkNews();
    } catch (const std::exception& error) {
        return {LinkNews::State::Offline, error.what()};
    }
}

void Link::work() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point nextPull;
    std::chrono::seconds pause = kPushInterval;
    std::unique_lock lock(mutex_);
    for (bool last = false; !last;) {
        last = end_.has_value();
        const int asked = asked_;
        const Clock::time_point started = Clock::now();
        const bool pull = !last && (asked > answered_ || started >= nextPull);
        lock.unlock();
        const LinkNews news = round(pull);
        const bool well = news.state == LinkNews::State::Online || news.state == LinkNews::State::SignedOut;
        // Only a whole exchange shows that the server is back.
        nextPull = !well ? started : (pull ? started + kPullInterval : nextPull);
        pause = well ? kPushInterval : std::min<std::chrono::seconds>(2 * pause, kPullInterval);
        if (!last) {
            heard_(news);
        }
        lock.lock();
        answered_ = asked;
        silent_ = !well && Clock::now() - started > kLongestWait;
        changed_.notify_all();
        changed_.wait_for(lock, pause, [&] { return end_ || asked_ > answered_; });
    }
    db_.reset();
}

} // namespace es::services
