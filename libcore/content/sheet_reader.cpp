#include "content/sheet.hpp"

#include "base/text.hpp"
#include "content/captions.hpp"
#include "content/cells.hpp"
#include "content/csv.hpp"
#include "content/parse.hpp"

namespace es::content {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr int kMaxTitleLines = 100;
constexpr std::size_t kMaxImageParts = 20;

std::optional<char> separatorOf(std::string_view line) {
    constexpr std::size_t kSearched = 1 << 20;
    for (const char separator : {',', ';', '\t', '|'}) {
        for (std::string& cell : split(line.substr(0, kSearched), std::string{separator, '\r', '\n'})) {
            std::erase(cell, '"');
            if (equalIgnoringCase(trimmed(cell), "id")) {
                return separator;
            }
        }
    }
    return std::nullopt;
}

bool names(const Field& field, const std::string& key) {
    return equalIgnoringCase(field.key, key) || equalIgnoringCase(captionOf(field.key), captionOf(key));
}

/// Spells the keys as the schema does. False if no value of `type` has such a place.
bool respell(const Type& type, std::span<PathStep> path) {
    if (path.empty()) {
        return true;
    }
    PathStep& step = path.front();
    switch (type.kind) {
    case Kind::Either: return respell(*type.item, path);
    case Kind::Switch:
        return std::ranges::any_of(type.options,
                                   [&](const Option& each) { return respell(*each.type, path); });
    case Kind::Image: return path.size() == 1 && step.key.empty() && step.index < kMaxImageParts;
    case Kind::List:
        return step.key.empty() && std::cmp_less(step.index, type.max) &&
               respell(*type.item, path.subspan(1));
    default: break;
    }
    const auto field =
        std::ranges::find_if(type.fields, [&](const Field& each) { return names(each, step.key); });
    if (field == type.fields.end() || !respell(*field->type, path.subspan(1))) {
        return false;
    }
    step.key = field->key;
    return true;
}

class Reader {
public:
    Reader(const TableSchema& table, const Rows& base, const Problem& place)
        : table_(table), base_(base), place_(place) {}

    Rows read(std::string_view text) {
        requireUtf8(text);
        text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
        for (int number = 1; number <= kMaxTitleLines && !text.empty(); ++number) {
            const std::string_view rest = text;
            if (const std::optional<char> separator = separatorOf(takeLine(text))) {
                readCsv(rest, {*separator, number}, place_,
                        [this](int line, std::vector<std::string>& cells) {
                            line_ = line;
                            header_.empty() ? readHeader(cells) : readRow(cells);
                        });
                return std::move(rows_);
            }
        }
        throw Invalid(
            {{.file = place_.file,
              .table = place_.table,
              .message = "there is no header: a line with a cell that says id must come before the rows"}});
    }

private:
    [[noreturn]] void refuse(std::string_view cause, std::string row = {}) const {
        throw Invalid(
            {{place_.file, place_.table, std::move(row), {}, fmt::format("line {}: {}", line_, cause)}});
    }

    void requireUtf8(std::string_view text) const {
        try {
            Json(text).dump();
        } catch (const Json::type_error&) {
            throw Invalid({{.file = place_.file,
                            .table = place_.table,
                            .message = "the file is not UTF-8 text; save it as \"CSV UTF-8\""}});
        }
    }

    void readHeader(const std::vector<std::string>& cells) {
        header_ = cells;
        std::map<Path, std::size_t> known;
        for (const std::string& name : cells) {
            constexpr std::size_t kLongestName = 200;
            Path path = name.size() <= kLongestName ? parsePath(name) : Path();
            if (!respell(*table_.row, path)) {
                path.clear();
            }
            if (!path.empty() && !known.emplace(path, paths_.size()).second) {
                refuse(fmt::format("two columns are named {}", pathText(path)));
            }
            paths_.push_back(std::move(path));
        }
        const auto id = known.find({{"id"}});
        if (id == known.end()) {
            refuse("the header has no column id");
        }
        idColumn_ = id->second;
        above_.resize(paths_.size());
        for (std::size_t column = 0; column < paths_.size(); ++column) {
            for (Path path = paths_[column]; path.size() > 1;) {
                path.pop_back();
                if (known.contains(path)) {
                    above_[column].push_back(known.at(path));
                }
            }
        }
    }

    void checkCell(const std::vector<std::string>& cells, std::size_t column, const std::string& id) const {
        if (column >= header_.size() || header_[column].empty()) {
            refuse(fmt::format(
                       "{} stands in column {}, which has no name; a cell that holds the separator needs "
                       "quotes",
                       quote(cells[column]), column + 1),
                   id);
        }
        if (paths_[column].empty()) {
            refuse(fmt::format("the column {} is no field of this table; a column of notes starts with #",
                               quote(header_[column])),
                   id);
        }
        for (const std::size_t other : above_[column]) {
            if (!cells[other].empty()) {
                refuse(
                    fmt::format("{} and {} are both filled in; clear one", header_[other], header_[column]),
                    id);
            }
        }
    }

    void countValues(const Path& path, const std::string& cell) {
        const Field* field = path.size() == 1 ? table_.row->field(path.front().key) : nullptr;
        const bool whole = field != nullptr && field->type->scalar();
        values_ += path.size() + (whole ? 0 : std::ranges::count_if(cell, [](char letter) {
                       return letter == ',' || letter == ';' || letter == ' ';
                   }));
        // A short cell under a long path stands for many values, so the file's size alone is no bound.
        if (values_ > kMaxValues) {
            refuse(fmt::format("the file holds more than the limit of {} values", kMaxValues));
        }
    }

    void readRow(std::vector<std::string>& cells) {
        if (cells == header_ || std::ranges::all_of(cells, &std::string::empty)) {
            return;
        }
        const std::size_t written = cells.size();
        cells.resize(std::max(cells.size(), paths_.size()));
        const std::string id(trimmed(unguarded(cells[idColumn_])));
        if (id.empty()) {
            refuse("the row has no id");
        }
        if (std::ssize(rows_) == table_.maxRows) {
            refuse(fmt::format("the table's limit is {} rows", table_.maxRows));
        }
        const auto old = base_.find(id);
        std::vector<Cell> given;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (column < header_.size() && header_[column].starts_with('#')) {
                continue;
            }
            if (!cells[column].empty()) {
                checkCell(cells, column, id);
                countValues(paths_[column], cells[column]);
                given.push_back({&paths_[column], withoutCarriageReturns(unguarded(cells[column]))});
            } else if (old != base_.end() && column < paths_.size() && !paths_[column].empty()) {
                if (column >= written && !valueAt(old->second, paths_[column]).is_null()) {
                    refuse(fmt::format("the row ends before the column {}, so the file may be cut off; to "
                                       "clear that value, "
                                       "write its empty cell",
                                       header_[column]),
                           id);
                }
                given.push_back({&paths_[column], std::nullopt});
            }
        }
        if (!rows_.emplace(id, withCells(*table_.row, old != base_.end() ? old->second : Json(), given))
                 .second) {
            refuse("two rows have this id", id);
        }
    }

    /// A line break within a cell is as the file's own.
    static std::string withoutCarriageReturns(std::string text) {
        for (std::size_t place = 0; (place = text.find('\r', place)) != std::string::npos; ++place) {
            text[place] = text[place + 1] == '\n' ? '\r' : '\n';
        }
        std::erase(text, '\r');
        return text;
    }

    const TableSchema& table_;
    const Rows& base_;
    const Problem& place_;
    int line_ = 0;
    std::vector<std::string> header_;
    std::vector<Path> paths_; ///< Empty for a column that is no field.
    /// For each column, those whose value would hold its own.
    std::vector<std::vector<std::size_t>> above_;
    std::size_t idColumn_ = 0;
    std::size_t values_ = 0;
    Rows rows_;
};

} // namespace

bool isSheetHeader(std::string_view line) {
    return separatorOf(line).has_value();
}

Rows rowsFromSheet(const TableSchema& table, std::string_view text, const Rows& base, const Problem& place) {
    return Reader(table, base, place).read(text);
}

} // namespace es::content
