// A place in the content being compiled: its value, and where to report what is wrong with it.
#pragma once

#include "content/problem.hpp"
#include "content/tables.hpp"
#include "spire/model/effect.hpp"

#include <unordered_map>

namespace es::spire {

/// What one compilation shares.
struct Compilation {
    explicit Compilation(const content::Tables& source);

    /// The position of a row in its table, sorted by id.
    [[nodiscard]] std::optional<Index> find(std::string_view table, std::string_view id) const;

    const content::Tables& tables;
    content::Problems problems;

private:
    std::unordered_map<std::string_view, std::unordered_map<std::string_view, Index>> indices_;
};

/// Its value has the right shape, and its defaults filled in.
class Source {
public:
    Source(Compilation& compilation, std::string_view table, std::string_view row, const Json& value,
           std::string path = {})
        : compilation_(compilation), table_(table), row_(row), value_(value), path_(std::move(path)) {}

    [[nodiscard]] Source operator[](const std::string& key) const;
    [[nodiscard]] std::vector<Source> items() const;
    [[nodiscard]] bool has(const std::string& key) const { return value_.contains(key); }
    [[nodiscard]] const Json& json() const { return value_; }
    [[nodiscard]] const Compilation& compilation() const { return compilation_; }

    [[nodiscard]] int number() const { return value_.get<int>(); }
    [[nodiscard]] bool flag() const { return value_.get<bool>(); }
    [[nodiscard]] const std::string& text() const { return value_.get_ref<const std::string&>(); }
    template <class Enum>
    [[nodiscard]] Enum term() const {
        return parseTerm<Enum>(text()).value();
    }
    [[nodiscard]] Index rowOf(std::string_view table) const {
        return compilation_.find(table, text()).value();
    }
    [[nodiscard]] std::vector<Index> rowsOf(std::string_view table) const;
    [[nodiscard]] std::optional<Index> optionalRow(const std::string& key, std::string_view table) const;

    void report(std::string message) const;

private:
    Compilation& compilation_;
    std::string_view table_;
    std::string_view row_;
    const Json& value_;
    std::string path_;
};

} // namespace es::spire
