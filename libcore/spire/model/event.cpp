#include "spire/model/event.hpp"

namespace es::spire {

void record(std::vector<Event>& events, const Event& event) {
    events.push_back(event);
}

} // namespace es::spire
