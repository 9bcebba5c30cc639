// One descent as it is played: its state, its telemetry and its saves.
#pragma once

#include "abyss/record/scribe.hpp"
#include "store/descents.hpp"
#include "telemetry/event.hpp"

namespace es::services {

/// A copy of all that is to be stored, which any thread can write.
struct DescentSave {
    store::SavedDescent row;
    std::shared_ptr<const abyss::Content> content;
    std::shared_ptr<const abyss::Descent> state;
    std::vector<telemetry::Event> events;

    /// The state and the events together, or neither.
    void write(store::Database& db) const;
};

class DescentSession {
public:
    /// On the content that new runs take. One descent is open at a time: the one whose id is `givenUp` is
    /// abandoned, and any other is a Clash.
    static DescentSession begin(store::Database& db, const std::string& classId, std::uint64_t seed,
                                const std::string& givenUp = {});
    /// On the content that it began with. Throws an Error for a damaged save, and keeps it.
    static DescentSession resume(store::Database& db, const std::string& id);

    /// What happened; nothing for an input that was refused.
    const abyss::Events& apply(const abyss::Input& input);

    [[nodiscard]] const abyss::Descent& descent() const { return *descent_; }
    /// For setting a scene in a test or a benchmark.
    abyss::Descent& stage() { return *descent_; }
    [[nodiscard]] const std::string& id() const { return row_.id; }

    /// It holds every event that is not known to be stored.
    [[nodiscard]] DescentSave save() const;
    /// After a save with this `nextSeq` has been written.
    void stored(int nextSeq);

private:
    DescentSession(store::Database& db, store::SavedDescent row);
    void record();

    store::SavedDescent row_;
    std::shared_ptr<const abyss::Content> content_;
    /// Shared only so that a session can be handed from thread to thread in a std::function.
    std::shared_ptr<abyss::Descent> descent_ = std::make_shared<abyss::Descent>();
    abyss::Scribe scribe_;
    abyss::Events happened_;
    std::vector<telemetry::Event> unstored_;
};

/// What new descents take or, if that has no Abyss, what the open one has. Throws an Error if neither will
/// do.
std::shared_ptr<const abyss::Content> abyssOnOffer(store::Database& db);

} // namespace es::services
