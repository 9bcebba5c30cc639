// A published version in the form that play uses. The last one is kept, since every page of the game asks for
// it.
#pragma once

#include "store/database.hpp"
#include "store/snapshots.hpp"

namespace es::services {

/// `Compile` is a mode's `compile`.
template <auto Compile>
auto compiledVersion(store::Database& db, int version) {
    thread_local std::string keptKey;
    thread_local std::invoke_result_t<decltype(Compile), content::Tables> kept;
    const store::SnapshotInfo info = store::snapshotInfo(db, version);
    if (std::string key = info.hash + info.time; key != keptKey) {
        kept = Compile(store::loadSnapshot(db, version));
        keptKey = std::move(key);
    }
    return kept;
}

} // namespace es::services
