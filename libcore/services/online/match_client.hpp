// Plays matches of the Galaxy on the server that the player is signed in to.
#pragma once

#include "services/galaxy/open_match.hpp"
#include "services/online/client.hpp"

namespace es::services {

/// It downloads a match's content if need be, and records the player's telemetry. It throws as Client does.
class MatchClient {
public:
    /// Throws an Error if nobody is signed in.
    MatchClient(store::Database& db, net::Cancelled cancelled);

    [[nodiscard]] std::vector<ListedMatch> list() const;
    [[nodiscard]] OpenMatch host(const galaxy::Content& content, const galaxy::Setup& setup) const;
    [[nodiscard]] OpenMatch join(const std::string& code) const;
    [[nodiscard]] OpenMatch queue() const;
    [[nodiscard]] OpenMatch resume(const std::string& id) const;

    // These give `known` as it is now.
    [[nodiscard]] OpenMatch refresh(OpenMatch known) const;
    /// The orders of its seat, and whether that is ready.
    [[nodiscard]] OpenMatch send(OpenMatch known) const;
    [[nodiscard]] OpenMatch resign(OpenMatch known) const;

    void rename(const std::string& id, const std::string& name) const;
    void leave(const std::string& id, bool unlessBegun = false) const;

private:
    [[nodiscard]] OpenMatch read(Json answer, OpenMatch open = {}) const;

    store::Database& db_;
    Client client_;
};

} // namespace es::services
