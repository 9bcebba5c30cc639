#include "telemetry/writer.hpp"

#include "base/error.hpp"

#include <future>
#include <utility>

namespace es::telemetry {

void CompositeWriter::write(std::span<const Event> events) {
    std::exception_ptr failure;
    for (const auto& writer : writers_) {
        try {
            writer->write(events);
        } catch (const Error&) {
            failure = failure ? failure : std::current_exception();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

std::int64_t pump(const std::function<std::vector<Event>()>& next, Writer& writer) {
    std::int64_t written = 0;
    std::vector<Event> spent;
    for (std::vector<Event> batch = next(); !batch.empty();) {
        // Memory is freed fastest on the side that took it.
        auto coming = std::async(std::launch::async, [&] {
            spent.clear();
            return next();
        });
        writer.write(batch);
        written += std::ssize(batch);
        std::vector<Event> made = coming.get();
        spent = std::exchange(batch, std::move(made));
    }
    return written;
}

} // namespace es::telemetry
