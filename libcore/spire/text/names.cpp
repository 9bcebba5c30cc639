#include "spire/text/names.hpp"

#include <array>

namespace es::spire {
namespace {

constexpr auto kOpenings = std::to_array<std::string_view>(
    {"Al",  "Bren", "Cal", "Dor", "Ed",   "Fen", "Gar", "Hal", "Il", "Jor", "Kes", "Lor",
     "Mar", "Ner",  "Od",  "Per", "Quil", "Ros", "Sev", "Tam", "Ul", "Ves", "Wen", "Yar"});
constexpr auto kNameEndings = std::to_array<std::string_view>(
    {"a", "an", "el", "en", "eth", "ia", "ic", "in", "is", "o", "on", "ra", "ek", "wyn", "ith", "ora"});
constexpr auto kThings = std::to_array<std::string_view>(
    {"Ash",    "Bell", "Brine", "Cinder", "Dusk",  "Flint", "Frost", "Glass", "Hollow", "Lamp",
     "Marrow", "Pale", "Quill", "Salt",   "Shard", "Slate", "Still", "Thorn", "Tide",   "Wick"});
constexpr auto kTrades =
    std::to_array<std::string_view>({"bearer", "born", "brook", "fall", "field", "hand", "keep", "mark",
                                     "mender", "reach", "ring", "step", "wake", "ward", "well", "wright"});

} // namespace

std::string heroName(Rng rng) {
    std::string name;
    const auto add = [&](const auto& parts) { name += parts[rng.below(static_cast<int>(parts.size()))]; };
    add(kOpenings);
    add(kNameEndings);
    name += ' ';
    add(kThings);
    add(kTrades);
    return name;
}

} // namespace es::spire
