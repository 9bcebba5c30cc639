// Moves values between a state and JSON, in either direction, so that a save's layout is written once.
#pragma once

#include "base/json_fwd.hpp"
#include "base/rng.hpp"
#include "spire/model/content.hpp"

#include <functional>

namespace es::spire {

/// One JSON value. When reading, whatever is missing or out of range throws an Error with its path.
class Archive {
public:
    Archive(Json& value, bool reading, std::string path = {})
        : value_(value), reading_(reading), path_(std::move(path)) {}

    [[nodiscard]] bool reading() const { return reading_; }
    Archive operator[](const std::string& key);
    Archive at(int index);
    [[noreturn]] void refuse(std::string_view why) const;

    void text(std::string& text);
    void flag(bool& flag);
    /// As text, since 64 bits do not survive a double.
    void wide(std::uint64_t& number);
    void position(Rng& rng);

    template <class Int>
    void number(Int& number, int min, int max) {
        number = static_cast<Int>(bounded(static_cast<int>(number), min, max));
    }

    template <class Enum>
    void term(Enum& value) {
        value =
            static_cast<Enum>(named(ordinal(value), kCount<Enum>, [](int i) { return kTerms<Enum>[i].id; }));
    }

    /// A position in a compiled table, as the row's id.
    template <class Int, class Table>
    void row(Int& index, const Table& table) {
        index = static_cast<Int>(named(index, static_cast<int>(table.size()),
                                       [&](int i) -> std::string_view { return table[i].label.id; }));
    }

    /// Calls `each(archive, item)` unless there is none, which is stored as null.
    template <class Item, class Each>
    void maybe(std::optional<Item>& item, Each each) {
        if (reading_) {
            item = isNull() ? std::nullopt : std::optional(Item{});
        }
        if (item) {
            each(*this, *item);
        }
    }

    template <class Table>
    void row(std::optional<Index>& index, const Table& table) {
        maybe(index, [&](Archive& item, Index& present) { item.row(present, table); });
    }

    /// Calls `each(archive, item)` for the items of a FixedVector.
    template <class Items, class Each>
    void list(Items& items, Each each) {
        const int count = length(items.size(), Items::kCapacity);
        for (int i = 0; i < count; ++i) {
            each(at(i), reading_ ? items.push({}) : items[i]);
        }
    }

    /// `current` when writing; when reading, the position among `count` whose id is the stored text.
    int named(int current, int count, const std::function<std::string_view(int)>& idAt);

private:
    [[nodiscard]] bool isNull() const;
    int bounded(int current, int min, int max);
    int length(int current, int capacity);

    Json& value_;
    bool reading_;
    std::string path_;
};

} // namespace es::spire
