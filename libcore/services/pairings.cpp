#include "services/pairings.hpp"

#include "services/row_lookup.hpp"

namespace es::services {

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
