// A server on the shipped content, and players of its matches.
#pragma once

#include "services/hosting/accounts.hpp"
#include "services/modes.hpp"
#include "services/online/membership.hpp"
#include "support/api.hpp"

namespace es::test {

struct WarServer : Sandbox {
    WarServer() : Sandbox(services::shippedContent()), server(db.location()) {}

    /// Makes an account, signs the database at `location` in to it, and gives its token.
    std::string signIn(const std::string& name, const std::string& location) {
        std::string token = server.tokenFor(name, services::kPlayer);
        services::storeMembership(
            location, services::Membership{server.url(), services::requireAccount(db, name).id, name, token});
        return token;
    }

    /// The time of every cycle is up, and every place in the queue has lapsed.
    void skipTime() { db.run("UPDATE server_matches SET due_at = 0"); }

    ApiServer server;
};

} // namespace es::test
