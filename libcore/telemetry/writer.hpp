// Where events go.
#pragma once

#include "telemetry/event.hpp"

#include <functional>
#include <memory>
#include <span>

namespace es::telemetry {

class Writer {
public:
    virtual ~Writer() = default;

    /// Throws an Error if some may not have arrived; the caller can then write them all again.
    virtual void write(std::span<const Event> events) = 0;
};

class NullWriter final : public Writer {
public:
    void write(std::span<const Event> /*events*/) override {}
};

/// A writer that fails keeps none of the others from its turn. The first failure is thrown at the end.
class CompositeWriter final : public Writer {
public:
    void add(std::unique_ptr<Writer> writer) { writers_.push_back(std::move(writer)); }
    void write(std::span<const Event> events) override;

private:
    std::vector<std::unique_ptr<Writer>> writers_;
};

/// Writes the batches that `next` gives, up to an empty one, and returns the number of events. `next` makes
/// each on another thread while the one before is written on this one.
std::int64_t pump(const std::function<std::vector<Event>()>& next, Writer& writer);

} // namespace es::telemetry
