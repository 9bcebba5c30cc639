// What the reports read: runs and their notes, packed 64 runs to a stored value. A report then costs a few
// thousand rows, however many events there are.
#pragma once

#include "store/database.hpp"
#include "telemetry/gist.hpp"

#include <bit>
#include <cstring>

namespace es::store {

/// Run `id` of telemetry_runs is slot `id % kBlockRuns` of block `id / kBlockRuns`.
inline constexpr std::uint32_t kBlockRuns = 64;
/// In telemetry_names. 0 is no name.
using NameId = std::uint32_t;

enum class Fate : std::uint8_t { Open, Won, Lost, Abandoned };

struct PackedRun {
    NameId source; ///< 0 until its start has come.
    NameId mode;
    NameId snapshot;
    NameId classId;
    NameId factionId;
    NameId killedBy;
    std::uint32_t minute; ///< Of its start, since 1970.
    std::uint16_t tier;
    std::uint16_t floor;
    Fate fate;
    bool tutorial;
    std::uint16_t slot;
};

/// A note of an event.
struct Tally {
    std::uint32_t slot : 6;
    NameId name : 26;
    std::uint16_t floor;
    std::uint16_t detail;
    std::int32_t amount;
};
static_assert(sizeof(PackedRun) == 36 && sizeof(Tally) == 12 && std::endian::native == std::endian::little,
              "They are stored as they are in memory");

/// A block's kind is this, or a Topic.
inline constexpr int kRunBlocks = -1;

class Blocks {
public:
    explicit Blocks(Database& db)
        : find_(db.prepare("SELECT packed FROM telemetry_blocks WHERE kind = ? AND block = ?")),
          put_(db.prepare("INSERT INTO telemetry_blocks VALUES (?, ?, ?) ON CONFLICT (kind, block) DO UPDATE "
                          "SET packed = excluded.packed")) {}

    /// Replaces what `items` holds.
    template <class Item>
    static void unpack(const QByteArray& packed, std::vector<Item>& items) {
        items.resize(packed.size() / sizeof(Item));
        if (!items.empty()) {
            std::memcpy(items.data(), packed.constData(), items.size() * sizeof(Item));
        }
    }

    template <class Item>
    void load(int kind, std::int64_t block, std::vector<Item>& items) {
        unpack(find_.run(kind, block).next() ? find_.bytes(0) : QByteArray(), items);
    }

    /// Stores what `change(items)` leaves.
    template <class Item, class Change>
    void update(int kind, std::int64_t block, const Change& change) {
        std::vector<Item> items;
        load(kind, block, items);
        change(items);
        put_.run(kind, block, std::as_bytes(std::span(items)));
    }

private:
    Rows find_;
    Rows put_;
};

} // namespace es::store
