#include "match/match_play.hpp"

#include "galaxy/ai/ai.hpp"
#include "galaxy/text.hpp"
#include "lobby/errands.hpp"
#include "views.hpp"

namespace es::game {

MatchPlay::MatchPlay(services::StoreWorker& store, Uplink& uplink) : keeper_(store, uplink, open_) {
    clock_.setInterval(std::chrono::milliseconds(250));
    connect(&clock_, &QTimer::timeout, this, [this] { pass(clock_.intervalAsDuration()); });
    connect(&keeper_, &MatchKeeper::notice, this, &MatchPlay::notice);
    connect(&keeper_, &MatchKeeper::replaced, this, &MatchPlay::show);
    connect(&keeper_, &MatchKeeper::lost, this, &MatchPlay::drop);
    connect(&keeper_, &MatchKeeper::tried, this, [this] {
        Q_EMIT clockChanged();
        if (closing_ && !keeper_.pending()) {
            drop();
        } else if (closing_ && !trouble().isEmpty()) {
            closing_ = false;
            warned_ = true;
            Q_EMIT notice(tr("Your last orders are not stored. Leave again to go without them."));
        }
    });
}

void MatchPlay::open(services::OpenMatch match) {
    open_ = std::move(match);
    keeper_.reset();
    shown_ = {};
    closing_ = warned_ = paused_ = false;
    show();
    Q_EMIT activeChanged();
}

void MatchPlay::close() {
    if (active() && (!keeper_.pending() || warned_)) {
        drop();
    } else if (active()) {
        closing_ = true;
        keeper_.keep();
    }
}

void MatchPlay::drop() {
    open_.reset();
    keeper_.reset();
    clock_.stop();
    Q_EMIT activeChanged();
    Q_EMIT changed();
}

QString MatchPlay::stage() const {
    if (!begun()) {
        return active() ? "waiting" : "";
    }
    return handingOver_ ? "handOver" : "map";
}

void MatchPlay::show() {
    if (const services::OpenMatch& open = opened(); open.begun()) {
        seat_ = open.online() ? open.seat : services::seatInTurn(open.match);
        plan_ = planOf(open.match, seat_);
        if (const auto before = std::exchange(shown_, {seat_, plan_.cycle, plan_.over}); before != shown_) {
            const auto people = std::ranges::count_if(
                plan_.players, [](const galaxy::Player& each) { return each.human() && each.alive(); });
            const bool another = std::get<1>(before) > 0 && std::get<0>(before) != seat_;
            handingOver_ = !open.online() && (people > 1 || (people == 1 && another)) && !plan_.over;
            left_ = std::chrono::seconds(plan_.seconds);
            secondsLeft() >= 0 ? clock_.start() : clock_.stop();
            Q_EMIT turned();
        }
    }
    Q_EMIT changed();
    Q_EMIT clockChanged();
}

int MatchPlay::secondsLeft() const {
    if (!begun() || (plan_.seconds == 0 && !online()) || plan_.over || deserted()) {
        return -1;
    }
    return static_cast<int>(((online() ? keeper_.deadline().remainingTime() : left_.count()) + 999) / 1'000);
}

void MatchPlay::pass(std::chrono::milliseconds time) {
    if (!online() && commands() && !paused_ && plan_.seconds > 0) {
        left_ -= time;
        if (left_.count() <= 0) {
            endTurn();
        }
    }
    Q_EMIT clockChanged();
}

bool MatchPlay::replaceOrders(const galaxy::Orders& orders, bool ready) {
    if (!begun() || handingOver_) {
        return false;
    }
    if (const galaxy::Verdict verdict = submit(open_.value().match, seat_, orders, ready);
        verdict.refusal != galaxy::Refusal::None) {
        Q_EMIT notice(Errands::sentence(qt(reasonOf(verdict.refusal))));
        return false;
    }
    moveOn();
    return true;
}

void MatchPlay::moveOn() {
    if (galaxy::Match& match = open_.value().match; !online() && !match.over && allReady(match)) {
        playOn(match);
    }
    closing_ = warned_ = false;
    keeper_.keep();
    show();
}

bool MatchPlay::give(const galaxy::Order& order) {
    galaxy::Orders orders = player().orders;
    orders.push_back(order);
    const bool given = replaceOrders(orders, ready());
    if (given) {
        Q_EMIT ordered(order.kind);
    }
    return given;
}

void MatchPlay::withdraw(int place) {
    if (commands() && place >= 0 && place < std::ssize(player().orders)) {
        galaxy::Orders orders = player().orders;
        orders.erase(orders.begin() + place);
        replaceOrders(orders, ready());
    }
}

void MatchPlay::undo() {
    if (canUndo()) {
        withdraw(static_cast<int>(player().orders.size()) - 1);
    }
}

void MatchPlay::endTurn() {
    if (commands()) {
        replaceOrders(player().orders, !ready());
    }
}

void MatchPlay::takeOver() {
    handingOver_ = false;
    Q_EMIT turned();
    Q_EMIT changed();
}

void MatchPlay::resign() {
    if (!commands() && !deserted()) {
        return;
    }
    if (online()) {
        keeper_.resignOnline();
    } else {
        galaxy::resign(open_.value().match, seat_);
        moveOn();
    }
}

} // namespace es::game
