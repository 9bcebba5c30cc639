#include "telemetry/gist.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace es::telemetry {
namespace {

constexpr int kMaxAmount = 1'000'000'000;
constexpr std::size_t kMaxName = 128;
constexpr std::size_t kMaxOptions = 100;
constexpr std::size_t kMaxAdded = 1'000;

/// The fields of `data`. A null one counts as missing.
class Fields {
public:
    explicit Fields(const Json& data) : data_(data) {}

    [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }

    void require(std::initializer_list<std::string_view> keys) const {
        for (const std::string_view key : keys) {
            if (!has(key)) {
                fail("data.{} is missing", key);
            }
        }
    }

    [[nodiscard]] int number(std::string_view key, int least, int most) const {
        const Json* value = find(key);
        if (value != nullptr &&
            (!value->is_number_integer() || value->get<double>() < least || value->get<double>() > most)) {
            fail("data.{} must be a whole number from {} to {}, without quotes", key, least, most);
        }
        return value != nullptr ? value->get<int>() : 0;
    }

    [[nodiscard]] std::string name(std::string_view key, const char* otherwise = "") const {
        const Json* value = find(key);
        return value != nullptr ? nameIn(*value, key) : otherwise;
    }

    /// A word of a closed vocabulary, in lower case.
    [[nodiscard]] std::string word(std::string_view key, const char* otherwise = "") const {
        return lowered(name(key, otherwise));
    }

    [[nodiscard]] std::vector<std::string> names(std::string_view key, std::size_t most = kMaxOptions) const {
        std::vector<std::string> found;
        if (const Json* list = find(key)) {
            if (!list->is_array() || list->size() > most) {
                fail("data.{} must be a list of up to {}", key, most);
            }
            for (const Json& item : *list) {
                found.push_back(nameIn(item, key));
            }
        }
        return found;
    }

private:
    [[nodiscard]] const Json* find(std::string_view key) const {
        const auto found = data_.find(key);
        return found == data_.end() || found->is_null() ? nullptr : &*found;
    }

    static std::string nameIn(const Json& value, std::string_view key) {
        if (!value.is_string() && !value.is_number_integer()) {
            fail("data.{} must hold text", key);
        }
        std::string name =
            value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>())) : value.dump();
        if (name.size() > kMaxName) {
            fail("data.{} is longer than the limit of {} bytes", key, kMaxName);
        }
        return printable(std::move(name));
    }

    const Json& data_;
};

/// Each of `taken` uses up one of `offered`; what is left of it came without a choice.
std::vector<Note> picks(Topic topic, const std::string& prefix, const std::vector<std::string>& offered,
                        std::vector<std::string> taken) {
    std::vector<Note> notes;
    for (const std::string& name : offered) {
        const auto found = std::ranges::find(taken, name);
        notes.push_back({topic, prefix + name, found != taken.end() ? 1 : 0, 1});
        if (found != taken.end()) {
            taken.erase(found);
        }
    }
    for (const std::string& name : taken) {
        notes.push_back({topic, prefix + name, 1, 0});
    }
    return notes;
}

/// A lone option is no choice.
std::vector<Note> oneOf(Topic topic, const std::string& prefix, const Fields& data, std::string_view key) {
    std::vector<std::string> options = data.names("options");
    options.resize(options.size() > 1 ? options.size() : 0);
    return data.has(key) ? picks(topic, prefix, options, {data.name(key)}) : std::vector<Note>();
}

Start startIn(const Fields& data) {
    if (data.name("source").empty()) {
        fail("data.source is missing");
    }
    return {data.word("mode", "spire"),
            data.word("source"),
            data.word("kind", "run"),
            data.name("snapshot"),
            data.name(data.has("seat") ? "seat" : "classId"),
            data.name(data.has("sizeId") ? "sizeId" : "factionId"),
            data.number("difficulty", 0, kMaxDetail)};
}

End endIn(const Fields& data) {
    data.require({"floor", "outcome"});
    const std::string outcome = data.word("outcome");
    if (outcome != "victory" && outcome != "defeat" && outcome != "abandoned") {
        fail("data.outcome must be victory, defeat or abandoned");
    }
    return {outcome, data.name(outcome == "defeat" ? "killedBy" : "fellTo")};
}

std::vector<Note> notesIn(Type type, const Fields& data) {
    switch (type) {
    case Type::CombatEnded:
        data.require({"encounterId", "hpLost"});
        return {{Topic::Fights, data.name("encounterId"),
                 std::min(data.number("turns", 0, kMaxAmount), kMaxDetail),
                 data.number("hpLost", -kMaxAmount, kMaxAmount)}};
    case Type::DeckChanged:
        data.require({"floor"});
        return picks(Topic::Cards, "", data.names("offered"), data.names("added", kMaxAdded));
    case Type::RelicAcquired:
        data.require({"floor", "relicId"});
        return {{Topic::Relics, data.name("relicId")}};
    case Type::GoldChanged:
        return {{Topic::Gold, data.name("reason"), 0, data.number("amount", -kMaxAmount, kMaxAmount)}};
    case Type::NodeEntered: return oneOf(Topic::Paths, "", data, "nodeType");
    case Type::EventChoice:
        return oneOf(Topic::Choices, data.name("eventId") + kNameSeparator, data, "choice");
    case Type::ErrorOccurred:
        return {{Topic::Errors, data.name("code") + kNameSeparator + data.name("subject")}};
    default: return {};
    }
}

} // namespace

Gist gistOf(Type type, const Json& data) {
    const Fields fields(data);
    return {fields.number("floor", 0, kMaxFloor),
            type == Type::RunStarted ? std::optional(startIn(fields)) : std::nullopt,
            type == Type::RunEnded ? std::optional(endIn(fields)) : std::nullopt, notesIn(type, fields)};
}

} // namespace es::telemetry
