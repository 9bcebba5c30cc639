// What one account does with the matches on a server. Each answer is the match as that account may see it.
#pragma once

#include "services/hosting/umpire.hpp"

namespace es::services {

inline constexpr int kMaxMatchesOfAccount = 100;

/// Another's match is Missing, like one that does not exist.
struct MatchDesk {
    store::Database& db;
    Library& library;
    std::string accountId;

    [[nodiscard]] Json list() const;
    /// A private match, with the account in its first seat for a person.
    [[nodiscard]] Json host(Json setup) const;
    [[nodiscard]] Json join(const std::string& code) const;
    [[nodiscard]] Json queue() const;

    /// Without the state, if its revision is still `known`.
    [[nodiscard]] Json look(const std::string& id, int known) const;
    [[nodiscard]] Json order(const std::string& id, int cycle, const Json& orders, bool ready) const;
    [[nodiscard]] Json resign(const std::string& id) const;
    void rename(const std::string& id, const std::string& name) const;
    /// Also resigns, or with `unlessBegun` throws Clash in place of that.
    void leave(const std::string& id, bool unlessBegun) const;
};

} // namespace es::services
