// The open match: whose turn it is, their orders and their time.
#pragma once

#include "galaxy/rules/orders.hpp"
#include "match/match_keeper.hpp"

#include <QtQmlIntegration>

namespace es::game {

class MatchPlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QString stage READ stage NOTIFY changed)
    Q_PROPERTY(bool online READ online NOTIFY changed)
    Q_PROPERTY(bool sandbox READ sandbox NOTIFY changed)
    Q_PROPERTY(bool over READ over NOTIFY changed)
    Q_PROPERTY(bool deserted READ deserted NOTIFY changed)
    Q_PROPERTY(bool commands READ commands NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool paused MEMBER paused_ NOTIFY clockChanged)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY clockChanged)
    Q_PROPERTY(QString trouble READ trouble NOTIFY clockChanged)

public:
    MatchPlay(services::StoreWorker& store, Uplink& uplink);

    void open(services::OpenMatch match);
    /// Once all is stored. After a failure, a second call leaves anyway.
    Q_INVOKABLE void close();
    [[nodiscard]] bool unsaved() const { return active() && keeper_.pending(); }
    void flush() {
        if (unsaved()) {
            keeper_.keep();
        }
    }

    [[nodiscard]] bool active() const { return open_.has_value(); }
    [[nodiscard]] const services::OpenMatch& opened() const { return open_.value(); }
    [[nodiscard]] bool begun() const { return open_ && open_->begun(); }
    /// The match as the seat sees it, with its orders carried out. Only once it has begun.
    [[nodiscard]] const galaxy::Match& plan() const { return plan_; }
    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] const galaxy::Player& player() const { return plan_.players[seat_]; }

    /// "waiting", "handOver", "map" or nothing.
    [[nodiscard]] QString stage() const;
    [[nodiscard]] bool online() const { return open_ && open_->online(); }
    [[nodiscard]] bool sandbox() const { return begun() && plan_.way == galaxy::Way::Sandbox; }
    [[nodiscard]] bool over() const { return begun() && plan_.over; }
    /// Only AIs are left to fight it out.
    [[nodiscard]] bool deserted() const { return begun() && !plan_.over && galaxy::deserted(plan_); }
    [[nodiscard]] bool commands() const {
        return begun() && !plan_.over && player().alive() && !handingOver_;
    }
    [[nodiscard]] bool ready() const { return begun() && player().ready; }
    [[nodiscard]] bool canUndo() const { return commands() && !player().orders.empty(); }
    /// -1 without a clock.
    [[nodiscard]] int secondsLeft() const;
    [[nodiscard]] QString trouble() const { return keeper_.trouble(); }

    /// False, with a notice, if it is refused.
    bool give(const galaxy::Order& order);
    Q_INVOKABLE void withdraw(int place);
    Q_INVOKABLE void undo();
    /// Online, a second call takes that back.
    Q_INVOKABLE void endTurn();
    Q_INVOKABLE void takeOver();
    /// If no person is left then, the match is played to its end.
    Q_INVOKABLE void resign();
    /// Lets this much of a local cycle's time go by.
    void pass(std::chrono::milliseconds time);

Q_SIGNALS:
    void activeChanged();
    void changed();
    /// Before `changed`, when another cycle or seat comes on show.
    void turned();
    void ordered(es::galaxy::OrderKind kind);
    void clockChanged();
    void notice(const QString& text);

private:
    bool replaceOrders(const galaxy::Orders& orders, bool ready);
    void moveOn();
    void show();
    void drop();

    std::optional<services::OpenMatch> open_;
    MatchKeeper keeper_;
    galaxy::Match plan_;
    int seat_ = 0;
    std::tuple<int, int, bool> shown_; ///< The seat, the cycle, and whether it was over.
    QTimer clock_;
    std::chrono::milliseconds left_{};
    bool handingOver_ = false;
    bool paused_ = false;
    bool closing_ = false;
    bool warned_ = false;
};

} // namespace es::game
