// A match as versioned JSON, with content named by id. Planets and seats go by their places in it.
#pragma once

#include "base/json_fwd.hpp"
#include "galaxy/rules/match.hpp"

namespace es::galaxy {

inline constexpr int kSaveVersion = 1;

Json saveMatch(Match match);
/// These throw an Error that names what is wrong.
Match loadMatch(const Content& content, Json save);

Json saveOrders(const Content& content, Orders orders);
Orders loadOrders(const Content& content, Json list);

Json saveSetup(const Content& content, Setup setup);
Setup loadSetup(const Content& content, Json saved);

} // namespace es::galaxy
