// libFuzzer's entry. READER names the reader, and the last argument is its corpus, which gets the seeds.
#include "fuzz/readers.hpp"

#include "base/rng.hpp"

#include <QGuiApplication>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <fstream>
#include <set>

namespace {

using es::Json;

const es::fuzz::Reader* reader = nullptr;

void collect(Json& value, std::vector<Json*>& all) {
    all.push_back(&value);
    if (value.is_structured()) {
        for (Json& inner : value) {
            collect(inner, all);
        }
    }
}

/// Changes one value and keeps the syntax, which changed bytes seldom do.
void mutate(Json& root, es::Rng& rng) {
    static const Json numbers =
        Json::parse("[0, 1, -1, 2, -2, 3, 7, 16, 32, 64, 99, 100, 127, 128, 255, 256, 999, 9999, -9999, "
                    "32767, 65535, 999999,"
                    " 1e9, 1000000000, -1000000000, 2147483647, 9000000000000000000, 0.5, 0.001, 1e30]");
    static const Json others =
        Json::parse(R"([null, true, false, "", "x", "\u0000", "é", [], {}, [[]], [{}], 1])");
    const auto anyOf = [&](auto& list) -> auto& { return list[rng.below(static_cast<int>(list.size()))]; };
    std::vector<Json*> all;
    collect(root, all);
    Json& value = *anyOf(all);
    Json other = *anyOf(all);
    for (int tries = 0; tries < 20 && other.type() != value.type(); ++tries) {
        other = *anyOf(all);
    }
    const auto way = rng.below(8);
    if (way == 0) {
        value = anyOf(others);
    } else if (way < 3 || value.is_string()) {
        value = other;
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_number()) {
        value = anyOf(numbers);
    } else if (!value.empty()) {
        const auto item = std::next(value.begin(), rng.below(static_cast<int>(value.size())));
        if (value.is_array() && way < 6) {
            value.insert(value.end(), way == 3 ? 40 : 1, Json(*item));
        } else {
            value.erase(item);
        }
    }
}

/// The seeds, and then each number that they have, once at each extreme: chance seldom picks one among
/// thousands.
std::vector<std::string> withExtremes(const std::vector<std::string>& seeds) {
    static const QRegularExpression place(R"(/\d+)");
    std::vector<std::string> all = seeds;
    std::set<QString> tried;
    for (const std::string& seed : seeds) {
        const Json root = Json::accept(seed) ? Json::parse(seed) : Json();
        const Json leaves = root.flatten();
        for (const auto& [pointer, leaf] : leaves.items()) {
            if (leaf.is_number() && tried.insert(QString::fromStdString(pointer).remove(place)).second) {
                for (const int extreme : {-1'000'000'000, 0, 9'999, 1'000'000'000}) {
                    Json changed = root;
                    changed[Json::json_pointer(pointer)] = extreme;
                    all.push_back(changed.dump());
                }
            }
        }
    }
    return all;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
#pragma GCC visibility push(default)
extern "C" size_t LLVMFuzzerMutate(std::uint8_t* data, size_t size, size_t most);

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static int programOnly = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    [[maybe_unused]] static const auto* application = new QGuiApplication(programOnly, *argv);
    reader = &es::fuzz::readers().at(qgetenv("READER").toStdString());
    for (int number = 0; const std::string& seed : withExtremes(reader->seeds())) {
        std::ofstream(fmt::format("{}/seed{}", (*argv)[*argc - 1], number++)) << seed;
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t* data, size_t size, size_t most, unsigned seed) {
    es::Rng rng(seed);
    std::string text(data, data + size);
    // The JSON is all of it, or else all but the first line.
    const size_t from = Json::accept(text) ? 0 : text.find('\n') + 1;
    Json root = Json::parse(text.substr(from), nullptr, false);
    if (root.is_discarded() || std::ranges::count(text, '[') > 5'000 || rng.below(5) == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    for (auto changes = 1 + rng.below(3); changes > 0; --changes) {
        mutate(root, rng);
    }
    return (text.substr(0, from) + root.dump()).copy(reinterpret_cast<char*>(data), most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) try {
    reader->read({reinterpret_cast<const char*>(data), size});
    return 0;
} catch (const es::Error&) {
    return 0;
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)
