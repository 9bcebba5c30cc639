// Events that wait on disk for a writer.
#pragma once

#include "telemetry/writer.hpp"

namespace es::store {

class Database;

/// For each writer. Past it, the oldest are dropped.
inline constexpr std::int64_t kMaxWaiting = 100'000;

/// Leaves events for the writer of this name.
class Outbox final : public telemetry::Writer {
public:
    Outbox(Database& db, std::string writer) : db_(db), writer_(std::move(writer)) {}

    void write(std::span<const telemetry::Event> events) override;

    /// Hands `writer` the oldest batch, and then forgets it. Returns its size.
    std::size_t deliver(telemetry::Writer& writer);
    [[nodiscard]] std::int64_t waiting() const;
    void clear();

private:
    Database& db_;
    std::string writer_;
};

} // namespace es::store
