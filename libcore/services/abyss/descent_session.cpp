#include "services/abyss/descent_session.hpp"

#include "abyss/compile/compile.hpp"
#include "abyss/save/save.hpp"
#include "services/compiled_version.hpp"
#include "services/row_lookup.hpp"
#include "services/telemetry/delivery.hpp"
#include "store/database.hpp"
#include "store/heroes.hpp"
#include "store/snapshots.hpp"

namespace es::services {

void DescentSave::write(store::Database& db) const {
    store::SavedDescent whole = row;
    whole.state = saveDescent(*state);
    db.write([&] {
        store::putDescent(db, whole);
        recordPlay(db, events);
    });
}

DescentSession::DescentSession(store::Database& db, store::SavedDescent row)
    : row_(std::move(row)), content_(compiledVersion<abyss::compile>(db, row_.version)),
      scribe_(row_.nextSeq) {}

DescentSession DescentSession::begin(store::Database& db, const std::string& classId, std::uint64_t seed,
                                     const std::string& givenUp) {
    DescentSession session(db, {store::newId(), store::playedVersion(db), store::newId()});
    const abyss::Content& content = *session.content_;
    start(*session.descent_, content, {seed, lookUp(content.classes, classId, "class").value_or(0)},
          &session.happened_);
    session.scribe_.begin(*session.descent_, "player", store::snapshotInfo(db, session.row_.version).hash);
    session.record();
    const DescentSave first = session.save();
    db.write([&] {
        for (const store::SavedDescent& open : store::listOpenDescents(db)) {
            if (open.id != givenUp) {
                fail<Clash>("another window has begun a descent meanwhile");
            }
            const bool sound = db.attempt([&] {
                DescentSession earlier = resume(db, open.id);
                earlier.apply({.abandon = true});
                earlier.save().write(db);
            });
            if (!sound) {
                store::shelveDescent(db, open.id);
            }
        }
        first.write(db);
    });
    session.stored(first.row.nextSeq);
    return session;
}

DescentSession DescentSession::resume(store::Database& db, const std::string& id) {
    std::optional<DescentSession> session;
    db.write([&] {
        store::SavedDescent row = store::takeOverDescent(db, id, store::newId());
        const std::string state = std::exchange(row.state, {});
        session = DescentSession(db, std::move(row));
        try {
            loadDescent(*session->descent_, *session->content_, state);
        } catch (const Error& error) {
            fail("the save of this descent ({}) is damaged, and has been kept as it is: {}", id,
                 error.what());
        }
    });
    return std::move(session.value());
}

const abyss::Events& DescentSession::apply(const abyss::Input& input) {
    happened_.clear();
    abyss::apply(*descent_, input, &happened_);
    record();
    return happened_;
}

void DescentSession::record() {
    scribe_.note(*descent_, happened_);
    for (const telemetry::Fact& fact : scribe_.take()) {
        unstored_.push_back(telemetry::eventOf(row_.id, store::now(), fact));
    }
}

DescentSave DescentSession::save() const {
    const abyss::Descent& now = *descent_;
    return {{row_.id, row_.version, row_.holder, now.heroClass().label.id, std::string(nameOf(now.outcome)),
             now.depth, now.hero.level, now.record.ticks / abyss::kTickRate, scribe_.nextSeq()},
            content_,
            std::make_shared<const abyss::Descent>(now),
            unstored_};
}

void DescentSession::stored(int nextSeq) {
    std::erase_if(unstored_, [&](const telemetry::Event& event) { return event.seq < nextSeq; });
}

std::shared_ptr<const abyss::Content> abyssOnOffer(store::Database& db) try {
    return compiledVersion<abyss::compile>(db, store::playedVersion(db));
} catch (const Error&) {
    const std::vector<store::SavedDescent> open = store::listOpenDescents(db);
    if (open.empty()) {
        throw;
    }
    return compiledVersion<abyss::compile>(db, open.front().version);
}

} // namespace es::services
