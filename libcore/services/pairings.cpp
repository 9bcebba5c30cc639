#include "services/pairings.hpp"

#include "base/text.hpp"
#include "content/problem.hpp"

namespace es::services {
namespace {

template <class Def>
std::optional<spire::Index> lookUp(const std::vector<Def>& table, const std::string& id,
                                   std::string_view noun) {
    if (id.empty()) {
        return std::nullopt;
    }
    if (const auto exact = spire::findRow(table, id)) {
        return exact;
    }
    std::vector<std::string> ids;
    for (const Def& row : table) {
        if (equalIgnoringCase(row.label.id, id)) {
            return static_cast<spire::Index>(ids.size());
        }
        ids.push_back(row.label.id);
    }
    fail("there is no {} {}; use one of: {}", noun, content::quote(id), join(ids, ", "));
}

} // namespace

std::vector<int> matchingPairings(const spire::Content& content, const std::string& classId,
                                  const std::string& factionId) {
    const auto heroClass = lookUp(content.classes, classId, "class");
    const auto faction = lookUp(content.factions, factionId, "faction");
    std::vector<int> found;
    for (int i = 0; i < std::ssize(content.pairings); ++i) {
        const spire::Pairing& pairing = content.pairings[i];
        if (heroClass.value_or(pairing.classId) == pairing.classId &&
            faction.value_or(pairing.factionId) == pairing.factionId) {
            found.push_back(i);
        }
    }
    if (found.empty()) {
        fail("{} the class {}",
             faction ? "the faction " + factionId + " does not allow" : "no faction allows", classId);
    }
    return found;
}

} // namespace es::services
