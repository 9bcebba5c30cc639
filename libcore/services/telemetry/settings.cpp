#include "services/telemetry/settings.hpp"

#include "base/text.hpp"
#include "content/problem.hpp"
#include "services/files.hpp"
#include "services/online/membership.hpp"
#include "store/database.hpp"

#include <QDir>
#include <QSettings>

namespace es::services {
namespace {

/// It holds the address that the player agreed to.
std::string consentFile(const std::string& location) {
    return store::sideFile(location, ".sharing");
}

std::vector<std::string> writersIn(const std::string& file, const std::string& value) {
    std::vector<std::string> writers = split(lowered(value), ", ");
    std::erase(writers, "none");
    std::ranges::sort(writers);
    writers.erase(std::ranges::unique(writers).begin(), writers.end());
    for (const std::string& writer : writers) {
        if (!std::ranges::contains(kWriterNames, writer)) {
            fail("{}: there is no writer {}; there are database, files, kusto and none", file,
                 content::quote(writer));
        }
    }
    return writers;
}

TelemetrySettings settingsInFile(const std::string& location) {
    const std::string file = telemetrySettingsFile(location);
    const QFileInfo info(QString::fromStdString(file));
    TelemetrySettings settings;
    if (location == store::kInMemory || !info.exists()) {
        return settings;
    }
    const QSettings stored(info.filePath(), QSettings::IniFormat);
    const QStringList keys = stored.allKeys();
    if (stored.status() != QSettings::NoError) {
        fail("{}: it cannot be read as lines of key=value", file);
    }
    settings.folder = "telemetry";
    const std::map<std::string, std::string*> texts{{"folder", &settings.folder},
                                                    {"kusto/url", &settings.kusto.url},
                                                    {"kusto/database", &settings.kusto.database},
                                                    {"kusto/table", &settings.kusto.table},
                                                    {"kusto/mapping", &settings.kusto.mapping},
                                                    {"kusto/tokenfile", &settings.tokenFile}};
    for (const QString& spelled : keys) {
        const std::string key = lowered(spelled.toStdString());
        const std::string value = stored.value(spelled).toStringList().join(',').toStdString();
        if (key == "writers") {
            settings.writers = writersIn(file, value);
        } else if (texts.contains(key)) {
            *texts.at(key) = value;
        } else {
            fail("{}: there is no setting {}", file, content::quote(spelled.toStdString()));
        }
    }
    for (std::string* path : {&settings.folder, &settings.tokenFile}) {
        *path = path->empty() ? "" : info.absoluteDir().filePath(QString::fromStdString(*path)).toStdString();
    }
    QFile consent(QString::fromStdString(consentFile(location)));
    settings.share = consent.open(QIODevice::ReadOnly) &&
                     consent.read(std::ssize(settings.kusto.url) + 1).toStdString() == settings.kusto.url;
    return settings;
}

/// The server is no setting: it is a writer while a signed-in player shares with it.
TelemetrySettings withServer(TelemetrySettings settings, const std::string& location) {
    if (membershipOf(location).value_or(Membership()).shares) {
        settings.writers.emplace_back("server");
    }
    return settings;
}

} // namespace

std::string telemetrySettingsFile(const std::string& location) {
    return store::sideFile(location, ".telemetry.ini");
}

TelemetrySettings telemetrySettings(const std::string& location) {
    return withServer(settingsInFile(location), location);
}

TelemetrySettings settingsForPlay(const std::string& location) {
    try {
        return telemetrySettings(location);
    } catch (const Error&) {
        return withServer({}, location);
    }
}

void storeConsent(const std::string& location, bool share) {
    const std::string file = consentFile(location);
    if (!share) {
        if (QFile given(QString::fromStdString(file)); given.exists() && !given.remove()) {
            fail("{}: {}", file, given.errorString().toStdString());
        }
        return;
    }
    const TelemetrySettings settings = telemetrySettings(location);
    if (!settings.lists("kusto") || settings.kusto.url.empty()) {
        fail("{} names nobody to share with", telemetrySettingsFile(location));
    }
    writeFile(file, settings.kusto.url);
}

std::unique_ptr<net::KustoClient> kustoClient(const std::string& location, const net::Cancelled& cancelled) {
    const TelemetrySettings settings = telemetrySettings(location);
    if (settings.kusto.url.empty() || settings.kusto.database.empty() || settings.tokenFile.empty()) {
        fail("{}: Kusto needs url, database and tokenFile under [kusto]", telemetrySettingsFile(location));
    }
    return std::make_unique<net::KustoClient>(
        settings.kusto, QByteArray::fromStdString(readFile(settings.tokenFile)).trimmed().toStdString(),
        cancelled);
}

} // namespace es::services
