// The registry of what an amount or a condition can count.
#pragma once

#include "spire/model/event.hpp"

#include <algorithm>
#include <span>

namespace es::spire {

struct Action;
struct Fight;
struct Run;
struct RunSignal;

/// What must be at hand for a quantity to have a value.
enum class Needs : std::uint8_t { Nothing, Target, Trigger, Victory };

/// The key that says what a quantity is about: a row of `table`, or one of `terms`.
struct Subject {
    std::string_view key;
    std::string_view help;
    std::string_view table;
    std::span<const Term> terms;
    std::optional<int> fallback; ///< Without one the key is required.
};

std::span<const Subject> subjects();

struct Reading {
    const Fight& fight;
    const Action& action;
    Seat target;
    Index subject;
};

struct RunReading {
    const Run& run;
    const RunSignal* signal;
    Index subject;
};

struct Quantity {
    std::string_view id;
    /// How rules text names it: "{your} Block". For a flag, what it means when it is 1.
    std::string_view phrase;
    /// One of it, after "per": "Block". For a flag, what it means when it is 0.
    std::string_view unit;
    /// How a condition words it, if "`phrase` is 2 or more" reads badly.
    std::string_view having;
    int (*inFight)(const Reading&) = nullptr;
    int (*inRun)(const RunReading&) = nullptr;
    Needs needs = Needs::Nothing;
    const Subject* subject = nullptr;
    bool flag = false;
    /// What a bot expects it to be.
    int typical = 3;

    [[nodiscard]] bool aboutStatus() const { return subject != nullptr && subject->table == "statuses"; }
};

std::span<const Quantity> quantities();

/// The value of `amount` when its quantity is `count`.
inline int scaled(const Amount& amount, int count) {
    const std::int64_t value =
        amount.plus + std::int64_t{amount.times} * (amount.per == 1 ? count : count / amount.per);
    return static_cast<int>(std::max<std::int64_t>(std::min<std::int64_t>(value, amount.max), -kMaxNumber));
}

} // namespace es::spire
