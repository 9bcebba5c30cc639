// The run on screen, played or watched: view-models read it, and send their commands through it.
#pragma once

#include "services/playback.hpp"
#include "services/session.hpp"
#include "services/worker.hpp"

namespace es::game {

class Play : public QObject {
    Q_OBJECT

public:
    explicit Play(services::StoreWorker& store) : store_(store) {}
    ~Play() override { write({}); }

    /// Null between runs, and for a replay that can only be read.
    [[nodiscard]] const spire::Run* run() const;
    /// Each is null unless the run is played, or watched.
    [[nodiscard]] const services::Session* session() const { return session_ ? &*session_ : nullptr; }
    [[nodiscard]] const services::Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
    [[nodiscard]] const store::Hero& hero() const {
        return session_ ? session_->hero() : playback_.value().hero();
    }
    [[nodiscard]] bool allows(spire::Command command) const;

    void open(services::Session session);
    void open(services::Playback playback);
    void close();
    /// The open run's last move is not known to be stored.
    [[nodiscard]] bool unsaved() const { return session_ && (writing_ > 0 || failed_); }
    void flush() { write({}); }

    // These do nothing unless the run is played. Each saves its result, off this thread.
    void send(spire::Command command);
    void undo();
    void mark(std::vector<int> nodes);

    // These do nothing unless it is watched.
    void step();
    void seek(int position);

Q_SIGNALS:
    /// The run is about to change.
    void advancing();
    /// After a command, with its events; after any other change, with none.
    void advanced(const std::vector<es::spire::Event>& events);
    /// Before `advanced`, when the run is another one or at another point.
    void jumped();
    void undone();
    void marked();
    void refused(es::spire::Refusal refusal);
    void notice(const QString& text);

private:
    void jump(const std::function<void()>& change);
    /// Without a save, it tries the last one again if that failed.
    void write(std::optional<services::Autosave> save);

    services::StoreWorker& store_;
    std::optional<services::Session> session_;
    std::optional<services::Playback> playback_;
    int writing_ = 0; ///< Saves on their way.
    bool failed_ = false;
    /// Used on the store's thread only, where it may outlive this object.
    std::shared_ptr<services::Autosaver> saver_ = std::make_shared<services::Autosaver>();
};

} // namespace es::game
