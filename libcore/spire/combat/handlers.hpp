// The statuses, mechanics, traits and relics that are at work in a fight.
#pragma once

#include "spire/model/event.hpp"
#include "spire/model/fight_defs.hpp"

namespace es::spire {

/// A HandlerDef at work for one fighter.
struct alignas(16) Handler {
    /// Its definition's, so that looking for who hears a signal reads nothing else.
    std::uint32_t hooks;
    Index def;
    std::uint8_t owner;
    bool fresh; ///< Skips its first decay.
    std::int16_t stacks;
    /// The occasions of each trigger that counts them.
    std::array<std::int16_t, kMaxCounters> counters;
};

/// The handlers that are no statuses. Each has a slot that it keeps, and slots are in priority order: the
/// class, the faction, one for each other seat, and then the relics. An empty slot has no stacks.
class Fixtures {
public:
    static constexpr int kFirstRelic = kSeats + 1;
    static constexpr int kSlots = kFirstRelic + kMaxRelics;
    /// The slots that have a bit of their own in `listeners`. All those beyond share the two of kUnlisted.
    static constexpr int kListed = 62;
    static constexpr std::uint64_t kUnlisted = std::uint64_t{3} << kListed;

    static constexpr int slotOf(Seat seat) { return seat + 1; }
    /// A bit for each slot that belongs to a seat.
    static constexpr std::uint64_t slotsOf(Seat seat) {
        return seat == kPlayer ? ~std::uint64_t{(1U << kFirstRelic) - (1U << slotOf(1))} : 2U << seat;
    }

    void clear() {
        size_ = kFirstRelic;

#pragma GCC unroll 16
        for (int slot = 0; slot < kFirstRelic; ++slot) {
            slots_[slot].stacks = 0;
        }

#pragma GCC unroll 32
        for (std::uint64_t& places : listeners_) {
            places = 0;
        }
    }
    /// As `*this = other`, without the slots that no relic has taken.
    void assign(const Fixtures& other) {
        size_ = other.size_;
        listeners_ = other.listeners_;
        std::copy_n(other.slots_.begin(), size_, slots_.begin());
    }

    [[nodiscard]] int size() const { return size_; }
    Handler& operator[](int slot) { return slots_[slot]; }
    const Handler& operator[](int slot) const { return slots_[slot]; }
    /// A bit for each slot whose `hooks` have this bit.
    [[nodiscard]] std::uint64_t listeners(int hook) const { return listeners_[hook]; }

    /// Where a new handler of this kind goes.
    [[nodiscard]] int slotFor(HandlerKind kind, Seat owner) const {
        if (kind == HandlerKind::Relic) {
            return size_;
        }
        return kind == HandlerKind::Class ? 0 : slotOf(owner);
    }
    /// Fills an empty slot.
    void put(int slot, const Handler& handler) {
        slots_[slot] = handler;
        size_ = std::max(size_, slot + 1);
        const std::uint64_t own = slot < kListed ? std::uint64_t{1} << slot : kUnlisted;
        for (std::uint32_t hooks = handler.hooks; hooks != 0; hooks &= hooks - 1) {
            listeners_[std::countr_zero(hooks)] |= own;
        }
    }
    /// Empties the slot of a seat other than the hero's.
    void vacate(Seat seat) {
        Handler& handler = slots_[slotOf(seat)];
        for (std::uint32_t hooks = handler.stacks != 0 ? handler.hooks : 0; hooks != 0; hooks &= hooks - 1) {
            listeners_[std::countr_zero(hooks)] &= ~slotsOf(seat);
        }
        handler.stacks = 0;
    }
    /// Calls `visit(handler)` for each of `places` that has the bit `hook`, until it returns true; true if it
    /// did.
    template <class Visit>
    bool anyOf(std::uint64_t places, int hook, Visit visit) {
        const auto asked = [&](Handler& handler) {
            return handler.stacks != 0 && (handler.hooks >> hook & 1U) != 0 && visit(handler);
        };
        for (std::uint64_t listed = places & ~kUnlisted; listed != 0; listed &= listed - 1) {
            if (asked(slots_[std::countr_zero(listed)])) {
                return true;
            }
        }
        return (places & kUnlisted) != 0 &&
               std::any_of(slots_.begin() + kListed, slots_.begin() + size_, asked);
    }

private:
    int size_ = kFirstRelic;
    std::array<std::uint64_t, HandlerDef::kTurnCounter + 1> listeners_{};
    std::array<Handler, kSlots> slots_{};
};

using Handlers = FixedVector<Handler, kMaxStatuses + Fixtures::kSlots>;

} // namespace es::spire
