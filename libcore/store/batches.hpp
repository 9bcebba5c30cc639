// The results of simulations that are kept.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace es::store {

class Database;

struct BatchInfo {
    std::int64_t id = 0;
    std::string time;
    std::string author;
    std::string title;
};

std::int64_t addBatch(Database& db, const std::string& title, const std::string& data);
/// Newest first.
std::vector<BatchInfo> listBatches(Database& db);
std::string loadBatch(Database& db, std::int64_t id);
void deleteBatch(Database& db, std::int64_t id);

} // namespace es::store
