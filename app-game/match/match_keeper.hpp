// Keeps the open match stored: in the database, or in step with the server.
#pragma once

#include "match/uplink.hpp"

#include <QDeadlineTimer>
#include <QTimer>

namespace es::game {

class MatchKeeper : public QObject {
    Q_OBJECT

public:
    MatchKeeper(services::StoreWorker& store, Uplink& uplink, std::optional<services::OpenMatch>& open);
    /// Tries once more to store a local match whose last save failed.
    ~MatchKeeper() override;

    /// Another match is open, or none.
    void reset();
    /// The player has changed the match.
    void keep();
    void resignOnline();

    /// A change is not known to be stored.
    [[nodiscard]] bool pending() const { return unsaved_ || writing_ > 0; }
    /// Why the last try failed; empty if it did not.
    [[nodiscard]] const QString& trouble() const { return trouble_; }
    /// Of an online cycle.
    [[nodiscard]] QDeadlineTimer deadline() const { return deadline_; }

Q_SIGNALS:
    /// A try has ended, well or not.
    void tried();
    /// The server has changed the match.
    void replaced();
    /// The server no longer has it.
    void lost();
    void notice(const QString& text);

private:
    struct Reply;

    void save();
    void exchange();
    void hear(Reply reply, bool sent);
    void adopt(services::OpenMatch fresh);

    services::StoreWorker& store_;
    Uplink& uplink_;
    std::optional<services::OpenMatch>& open_;
    QTimer poll_;
    QDeadlineTimer deadline_;
    QString trouble_;
    int sitting_ = 0; ///< What comes back from an earlier one is dropped.
    int writing_ = 0;
    bool unsaved_ = false;
    bool asking_ = false;
    bool resigning_ = false;
};

} // namespace es::game
