// The registry of what an amount or a condition can count.
#pragma once

#include "spire/model/event.hpp"
#include "spire/model/limits.hpp"

#include <algorithm>
#include <span>

namespace es::spire {

struct Action;
struct Fight;
struct Run;

/// What must be at hand for a quantity to have a value.
enum class Needs : std::uint8_t { Nothing, Target, Trigger };

struct Reading {
    const Fight& fight;
    const Action& action;
    Seat target;
    Index status;
};

struct Quantity {
    std::string_view id;
    /// How rules text names it: "{your} Block". For a flag, what it means when it is 1.
    std::string_view phrase;
    /// One of it, after "per": "Block". For a flag, what it means when it is 0.
    std::string_view unit;
    int (*inFight)(const Reading&) = nullptr;
    int (*inRun)(const Run&) = nullptr;
    Needs needs = Needs::Nothing;
    bool takesStatus = false;
    bool flag = false;
};

std::span<const Quantity> quantities();

/// The value of `amount` when its quantity is `count`.
inline int scaled(const Amount& amount, int count) {
    const std::int64_t value = amount.plus + std::int64_t{amount.times} * (count / amount.per);
    return static_cast<int>(std::clamp<std::int64_t>(value, -kMaxNumber, kMaxNumber));
}

} // namespace es::spire
