#include "services/hosting/library.hpp"

#include "content/problem.hpp"
#include "galaxy/compile/compile.hpp"
#include "spire/compile/compile.hpp"

namespace es::services {

void Library::refresh(store::Database& db) {
    // Otherwise a slow refresh could put an older version back.
    const std::scoped_lock alone(refreshing_);
    const int version = store::newestVersion(db);
    Live newest{version, ofVersion(db, version)};
    const std::scoped_lock lock(mutex_);
    live_ = std::move(newest);
}

Library::Live Library::live() const {
    const std::scoped_lock lock(mutex_);
    return live_;
}

std::shared_ptr<const Edition> Library::withHash(store::Database& db, const std::string& hash) {
    constexpr std::size_t kEditionsKept = 16;
    {
        const std::scoped_lock lock(mutex_);
        if (live_.edition && live_.edition->hash == hash) {
            return live_.edition;
        }
        if (const auto found = std::ranges::find(recent_, hash, &Edition::hash); found != recent_.end()) {
            return *found;
        }
    }
    const int version = store::versionWithHash(db, hash).value_or(0);
    if (version <= 0) {
        fail<Missing>("this server has not published the content {}", content::quote(hash));
    }
    auto edition = std::make_shared<Edition>(hash, store::loadSnapshot(db, version));
    edition->content = spire::compile(edition->tables);
    edition->galaxy = galaxy::compileShaped(edition->tables).content;
    edition->text = edition->tables.canonical();
    const std::scoped_lock lock(mutex_);
    recent_.push_front(edition);
    recent_.resize(std::min(recent_.size(), kEditionsKept));
    return edition;
}

std::shared_ptr<const Edition> Library::ofVersion(store::Database& db, int version) {
    return withHash(db, store::snapshotInfo(db, version).hash);
}

} // namespace es::services
