// The published versions that a server has at hand, compiled and ready to send.
#pragma once

#include "content/tables.hpp"
#include "galaxy/model/content.hpp"
#include "spire/model/content.hpp"
#include "store/snapshots.hpp"

#include <deque>
#include <mutex>

namespace es::services {

struct Edition {
    std::string hash;
    content::Tables tables;
    std::shared_ptr<const spire::Content> content;
    std::shared_ptr<const galaxy::Content> galaxy; ///< Null if it has none.
    std::string text;                              ///< Its canonical text, whose SHA-256 is `hash`.
};

/// Any thread may call it, each with its own connection.
class Library {
public:
    struct Live {
        int version = 0;
        std::shared_ptr<const Edition> edition;
    };

    explicit Library(store::Database& db) { refresh(db); }

    /// Takes up the newest version.
    void refresh(store::Database& db);
    /// As of the last refresh, so it is there while the database is away.
    [[nodiscard]] Live live() const;

    /// Throws Missing unless it was published here.
    std::shared_ptr<const Edition> withHash(store::Database& db, const std::string& hash);
    std::shared_ptr<const Edition> ofVersion(store::Database& db, int version);

private:
    mutable std::mutex mutex_;
    std::mutex refreshing_;
    Live live_;
    std::deque<std::shared_ptr<const Edition>> recent_;
};

} // namespace es::services
