// The run on screen: view-models read it, and send their commands through it.
#pragma once

#include "services/session.hpp"
#include "services/worker.hpp"

namespace es::game {

class Play : public QObject {
    Q_OBJECT

public:
    explicit Play(services::StoreWorker& store) : store_(store) {}

    /// Null between runs.
    [[nodiscard]] const spire::Run* run() const { return session_ ? &session_->run() : nullptr; }
    [[nodiscard]] const services::Session* session() const { return session_ ? &*session_ : nullptr; }
    [[nodiscard]] bool allows(spire::Command command) const;

    void open(services::Session session);
    void close();
    /// Applies a command and saves the result, off this thread.
    void send(spire::Command command);

Q_SIGNALS:
    /// After a command, with its events; after opening or closing, with none.
    void advanced(const std::vector<es::spire::Event>& events);
    void notice(const QString& text);

private:
    services::StoreWorker& store_;
    std::optional<services::Session> session_;
    /// Used on the store's thread only, where it may outlive this object.
    std::shared_ptr<services::Autosaver> saver_ = std::make_shared<services::Autosaver>();
};

} // namespace es::game
