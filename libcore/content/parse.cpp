#include "content/parse.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace es::content {
namespace {

/// Builds the document while keeping the path to the value being read.
class Builder final : public Json::json_sax_t {
public:
    Builder(Json& root, const Problem& place) : root_(root), place_(place) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_unsigned(std::uint64_t value) override { return add(value); }
    bool number_float(double value, const std::string& /*text*/) override {
        const bool whole = std::abs(value) < 1e15 && value == std::trunc(value);
        return whole ? add(static_cast<std::int64_t>(value)) : add(value);
    }
    bool string(std::string& value) override { return add(std::move(value)); }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        Level& level = levels_.back();
        level.key = std::move(name);
        if (level.value->contains(level.key)) {
            refuse("this key appears twice");
        }
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's text starts with its own error code and may end with the bytes last read.
        std::string_view text = error.what();
        text.remove_prefix(text.find("] ") + 2);
        refuse(fmt::format("not valid JSON: {}", text.substr(0, text.find("; last read")).substr(0, 200)));
    }

private:
    struct Level {
        Json* value;
        std::string key;
    };

    Json& store(Json value) {
        if (++values_ > kMaxValues) {
            refuse(fmt::format("there are more than {} values", kMaxValues));
        }
        if (levels_.empty()) {
            return root_ = std::move(value);
        }
        const Level& level = levels_.back();
        if (level.value->is_array()) {
            return level.value->emplace_back(std::move(value));
        }
        return (*level.value)[level.key] = std::move(value);
    }

    bool add(Json value) {
        store(std::move(value));
        return true;
    }

    bool open(Json container) {
        if (std::ssize(levels_) == kMaxNesting) {
            refuse(fmt::format("nested more than {} levels deep", kMaxNesting));
        }
        levels_.push_back({&store(std::move(container)), {}});
        return true;
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    [[noreturn]] void refuse(std::string message) const {
        Problem problem = place_;
        std::size_t first = 0;
        if (!problem.table.empty() && levels_.size() > 1 && root_.is_array()) {
            const Json& row = root_.back();
            const bool named = row.contains("id") && row["id"].is_string();
            problem.row = named ? row["id"].get<std::string>() : fmt::format("#{}", root_.size());
            first = 1;
        }
        for (std::size_t i = first; i < levels_.size(); ++i) {
            const Level& level = levels_[i];
            if (level.value->is_array() && i + 1 < levels_.size()) {
                problem.field = fieldPath(problem.field, level.value->size() - 1);
            } else if (!level.key.empty()) {
                problem.field = fieldPath(problem.field, level.key);
            }
        }
        problem.message = std::move(message);
        throw Invalid({problem});
    }

    Json& root_;
    const Problem& place_;
    std::vector<Level> levels_;
    int values_ = 0;
};

} // namespace

Json parseJson(std::string_view text, const Problem& place) {
    Json root;
    Builder builder(root, place);
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, true);
    return root;
}

} // namespace es::content
