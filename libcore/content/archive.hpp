// Writes values to JSON or reads them back, so that each layout is written once.
#pragma once

#include "base/error.hpp"
#include "base/fixed_vector.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "content/label.hpp"

#include <nlohmann/json.hpp>

namespace es::content {

/// Throws an Error unless this is a save of a `noun`, in a format up to `newest`.
inline void requireSaveVersion(const Json& save, int newest, std::string_view noun) {
    if (!save.contains("version") || !save["version"].is_number_integer()) {
        fail("this is no save of a {}", noun);
    }
    if (save["version"] > newest) {
        fail("it is from a newer release (format {})", save["version"].dump());
    }
}

/// A value that is missing stays as it starts out. A struct is read and written by its `layOut`.
template <class Content>
class Archive {
public:
    Archive(const Content& rows, Json& node, bool reads) : content(rows), reading(reads), node_(node) {}

    const Content& content;
    const bool reading;

    template <class Value>
    void operator()(std::string_view key, Value& value) {
        if (reading && !node_.contains(key)) {
            return;
        }
        try {
            Archive(content, node_[key], reading).transfer(value);
        } catch (const Error& error) {
            fail("{}: {}", key, error.what());
        }
    }

    /// A place in `rows`, or kNone where `optional`.
    template <class Def>
    void row(std::string_view key, int& place, const std::vector<Def>& rows, bool optional = false) {
        std::string id = reading || place == kNone ? "" : rows[place].label.id;
        (*this)(key, id);
        place = findRow(rows, id).value_or(kNone);
        if (place == kNone && (!optional || !id.empty())) {
            fail("{}: the content has no such row", key);
        }
    }

    /// A list, through `each(archive, item)`.
    template <class Item, int Capacity, class Each>
    void list(std::string_view key, FixedVector<Item, Capacity>& items, const Each& each) {
        eachItem(key, items.size(), Capacity,
                 [&](Archive& inner, int i) { each(inner, reading ? items.push({}) : items[i]); });
    }
    template <class Item, int Capacity>
    void list(std::string_view key, FixedVector<Item, Capacity>& items) {
        list(key, items, [](Archive& inner, Item& item) { layOut(inner, item); });
    }
    template <class Item>
    void list(std::string_view key, std::vector<Item>& items, int most) {
        eachItem(key, items.size(), most,
                 [&](Archive& inner, int i) { layOut(inner, reading ? items.emplace_back() : items[i]); });
    }

    void expect(bool sound) const {
        if (!sound) {
            fail("a value is out of range, or of the wrong kind");
        }
    }

private:
    template <class Each>
    void eachItem(std::string_view key, std::size_t count, int most, const Each& each) {
        Json& array = node_[key];
        if (!reading) {
            array = Json::array_t(count, Json::object());
        } else if (!array.is_array() || std::ssize(array) > most) {
            fail("{}: it must be a list of up to {}", key, most);
        }
        for (int i = 0; i < std::ssize(array); ++i) {
            try {
                Archive inner(content, array[i], reading);
                inner.expect(array[i].is_object());
                each(inner, i);
            } catch (const Error& error) {
                fail("{}[{}]: {}", key, i, error.what());
            }
        }
    }

    template <class Value>
    void transfer(Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            std::string name(es::nameOf(value));
            transfer(name);
            expect(std::ranges::contains(kNames<Value>, name));
            value = termNamed<Value>(name);
        } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
            // As text, since other readers of JSON would round it.
            std::string digits = std::to_string(value);
            transfer(digits);
            expect(parseUnsigned(digits).has_value());
            value = parseUnsigned(digits).value_or(0);
        } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
            if (reading) {
                expect(fits<Value>());
                node_.get_to(value);
            } else {
                node_ = value;
            }
        } else {
            if (!reading) {
                node_ = Json::object();
            }
            expect(node_.is_object());
            layOut(*this, value);
        }
    }

    template <class Value>
    [[nodiscard]] bool fits() const {
        if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::string>) {
            return std::is_same_v<Value, bool> ? node_.is_boolean() : node_.is_string();
        } else {
            const double most =
                sizeof(Value) > 4 ? 9e18 : std::min<double>(1e9, std::numeric_limits<Value>::max());
            return (std::is_integral_v<Value> ? node_.is_number_integer() : node_.is_number()) &&
                   std::abs(node_.get<double>()) <= most;
        }
    }

    Json& node_;
};

} // namespace es::content
