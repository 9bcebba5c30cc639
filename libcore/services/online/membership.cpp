#include "services/online/membership.hpp"

#include "base/error.hpp"
#include "base/json_fwd.hpp"
#include "services/files.hpp"
#include "store/location.hpp"

#include <QFile>
#include <nlohmann/json.hpp>

#include <mutex>

namespace es::services {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Membership, url, accountId, name, token, shares)

namespace {

constexpr qint64 kLongestAccountFile = 16 << 10;

std::recursive_mutex membershipMutex;

} // namespace

std::optional<Membership> membershipOf(const std::string& location) {
    QFile file(QString::fromStdString(store::sideFile(location, ".account")));
    if (location == store::kInMemory || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    try {
        return Json::parse(file.read(kLongestAccountFile).toStdString()).get<Membership>();
    } catch (const Json::exception&) {
        // It holds nothing that signing in again does not bring back.
        return std::nullopt;
    }
}

void storeMembership(const std::string& location, const std::optional<Membership>& membership) {
    const std::scoped_lock lock(membershipMutex);
    const std::string path = store::sideFile(location, ".account");
    if (membership) {
        writePrivateFile(path, Json(*membership).dump(1));
    } else if (QFile file(QString::fromStdString(path)); file.exists() && !file.remove()) {
        fail("{}: {}", path, file.errorString().toStdString());
    }
}

void amendMembership(const std::string& location, const std::string& accountId,
                     const std::function<void(Membership&)>& change) {
    const std::scoped_lock lock(membershipMutex);
    if (std::optional<Membership> stored = membershipOf(location); stored && stored->accountId == accountId) {
        change(*stored);
        storeMembership(location, stored);
    }
}

} // namespace es::services
