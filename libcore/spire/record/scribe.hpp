// Telemetry, derived from the engine's events: the one place, for players and for bots.
#pragma once

#include "spire/run/run.hpp"
#include "telemetry/types.hpp"

namespace es::spire {

/// Who plays, and on which content.
struct Provenance {
    std::string source; ///< "player" or a policy.
    std::string snapshot;
    std::string kind = "run";
};

/// Carries out commands, and notes what they did.
class Scribe {
public:
    /// Moves keep their numbers when they are left out, so a fact has the same number either way.
    explicit Scribe(int nextSeq = 0, bool withMoves = true) : nextSeq_(nextSeq), withMoves_(withMoves) {}

    void start(Run& run, const Content& content, const RunSetup& setup, const Provenance& provenance);
    /// The command must be legal.
    void apply(Run& run, Command command);
    /// Both are ids, never a message, which might hold a name or a path.
    void noteError(const Run& run, std::string_view code, std::string_view subject = {});

    /// The facts since the last call.
    std::vector<telemetry::Fact> take() { return std::exchange(facts_, {}); }
    [[nodiscard]] int nextSeq() const { return nextSeq_; }

private:
    class Reading;

    /// `data()` is called only if the fact is wanted.
    template <class Data>
    void add(telemetry::Type type, const Run& run, const Data& data);

    int nextSeq_;
    bool withMoves_;
    std::vector<Event> events_;
    std::vector<telemetry::Fact> facts_;
};

} // namespace es::spire
