#include "match/match_keeper.hpp"

#include "lobby/errands.hpp"

namespace es::game {

using services::OpenMatch;

struct MatchKeeper::Reply {
    enum class Kind : std::uint8_t { Heard, Unreachable, Gone, Refused };

    Kind kind;
    QString cause;
    OpenMatch match;
};

MatchKeeper::MatchKeeper(services::StoreWorker& store, Uplink& uplink, std::optional<OpenMatch>& open)
    : store_(store), uplink_(uplink), open_(open) {
    poll_.setInterval(std::chrono::milliseconds(700));
    connect(&poll_, &QTimer::timeout, this, &MatchKeeper::exchange);
}

MatchKeeper::~MatchKeeper() {
    if (unsaved_ && open_ && !open_->online()) {
        save();
    }
}

void MatchKeeper::reset() {
    ++sitting_;
    writing_ = 0;
    unsaved_ = asking_ = resigning_ = false;
    trouble_.clear();
    poll_.stop();
    if (open_ && open_->online()) {
        deadline_.setRemainingTime(open_->millisecondsLeft);
        poll_.start();
    }
}

void MatchKeeper::keep() {
    unsaved_ = true;
    open_.value().online() ? exchange() : save();
}

void MatchKeeper::resignOnline() {
    resigning_ = true;
    keep();
}

void MatchKeeper::save() {
    const auto ended = [this, sitting = sitting_](const QString& cause) {
        if (sitting == sitting_) {
            --writing_;
            unsaved_ = !cause.isEmpty();
            trouble_ = unsaved_ ? tr("Not saved. %1").arg(Errands::sentence(cause)) : "";
            Q_EMIT tried();
        }
    };
    ++writing_;
    store_.post(
        this,
        [open = *open_](store::Database& db) {
            storeMatch(db, open);
            return QString();
        },
        ended, ended);
}

void MatchKeeper::exchange() {
    if (!open_ || std::exchange(asking_, true)) {
        return;
    }
    const bool sends = std::exchange(unsaved_, false);
    writing_ = sends ? 1 : 0;
    const auto ask = [known = *open_, sends,
                      resigns = resigning_](const services::MatchClient& client) -> Reply {
        try {
            return {Reply::Kind::Heard,
                    {},
                    resigns ? client.resign(known) : (sends ? client.send(known) : client.refresh(known))};
        } catch (const Unavailable& error) {
            return {Reply::Kind::Unreachable, error.what()};
        } catch (const Missing& error) {
            return {Reply::Kind::Gone, error.what()};
        } catch (const Error& error) {
            return {sends ? Reply::Kind::Refused : Reply::Kind::Unreachable, error.what()};
        }
    };
    const auto heard = [this, sitting = sitting_, sends](Reply reply) {
        if (sitting == sitting_) {
            hear(std::move(reply), sends);
        }
    };
    uplink_.post(this, ask, heard,
                 [heard](const QString& cause) { heard({Reply::Kind::Unreachable, cause}); });
}

void MatchKeeper::hear(Reply reply, bool sent) {
    asking_ = false;
    writing_ = 0;
    trouble_.clear();
    switch (reply.kind) {
    case Reply::Kind::Heard: adopt(std::move(reply.match)); break;
    case Reply::Kind::Unreachable:
        unsaved_ = unsaved_ || sent;
        trouble_ = tr("Reconnecting. %1").arg(Errands::sentence(reply.cause));
        break;
    case Reply::Kind::Refused:
        // The next answer then holds the whole match again.
        open_.value().revision = 0;
        unsaved_ = resigning_ = false;
        Q_EMIT notice(Errands::sentence(reply.cause));
        break;
    case Reply::Kind::Gone:
        Q_EMIT notice(Errands::sentence(reply.cause));
        Q_EMIT lost();
        return;
    }
    if (unsaved_ && trouble_.isEmpty()) {
        exchange();
    }
    Q_EMIT tried();
}

void MatchKeeper::adopt(OpenMatch fresh) {
    OpenMatch& open = open_.value();
    deadline_.setRemainingTime(fresh.millisecondsLeft);
    if (fresh.revision == open.revision) {
        return;
    }
    if (open.begun() && fresh.begun()) {
        galaxy::Player& player = fresh.match.players[fresh.seat];
        resigning_ = resigning_ && player.alive() && !fresh.match.over;
        const bool current = fresh.match.cycle == open.match.cycle && !fresh.match.over && player.alive();
        if (unsaved_ && current) {
            player.orders = open.match.players[open.seat].orders;
            player.ready = open.match.players[open.seat].ready;
        } else if (unsaved_ && !resigning_) {
            unsaved_ = false;
            Q_EMIT notice(tr("The cycle ended before your last orders reached the server."));
        }
    }
    open = std::move(fresh);
    if (open.match.over) {
        poll_.stop();
    }
    Q_EMIT replaced();
}

} // namespace es::game
