// Where the events of play go: a file beside the database, which queries and backups do not reach.
#pragma once

#include "net/kusto.hpp"

namespace es::services {

inline constexpr auto kWriterNames = std::to_array<std::string_view>({"database", "files", "kusto"});

struct TelemetrySettings {
    std::vector<std::string> writers{"database"};
    std::string folder;
    bool share = false; ///< The player lets events go to this very address.
    net::KustoPlace kusto;
    std::string tokenFile;

    [[nodiscard]] bool lists(std::string_view writer) const { return std::ranges::contains(writers, writer); }
    [[nodiscard]] bool uses(std::string_view writer) const {
        return lists(writer) && (writer != "kusto" || share);
    }
};

std::string telemetrySettingsFile(const std::string& location);

/// Of the database at `location`; the defaults if there is no file. Throws an Error that names what is wrong
/// in it.
TelemetrySettings telemetrySettings(const std::string& location);
/// The same, but a wrong file gives the defaults.
TelemetrySettings settingsForPlay(const std::string& location);

/// Throws an Error if there is nobody to share with.
void storeConsent(const std::string& location, bool share);

/// Reads the token afresh. Throws an Error if the settings lack something.
std::unique_ptr<net::KustoClient> kustoClient(const std::string& location, const net::Cancelled& cancelled);

} // namespace es::services
