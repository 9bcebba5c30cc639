#include "content/csv.hpp"

#include "base/text.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

namespace es::content {
namespace {

/// What the parser's callbacks collect. They must not throw through it.
struct Record {
    std::vector<std::string> cells;
    std::size_t column = 0;
    bool ended = false;
    bool tooWide = false;
};

void addCell(void* bytes, std::size_t size, void* state) {
    auto& record = *static_cast<Record*>(state);
    if (size > 0 && record.column >= kMaxColumns) {
        record.tooWide = true;
    } else if (size > 0) {
        record.cells.resize(record.column);
        record.cells.emplace_back(static_cast<const char*>(bytes), size);
    }
    ++record.column;
}

void endRecord(int /*terminator*/, void* state) {
    static_cast<Record*>(state)->ended = true;
}

bool isLikeADate(std::string_view text) {
    constexpr std::size_t kLongest = 20;
    static const std::vector<std::string> months =
        split("jan feb mar apr may jun jul aug sep oct nov dec", " ");
    return text.size() <= kLongest && text.back() >= '0' && text.back() <= '9' &&
           std::ranges::any_of(months, [&](const std::string& month) {
               return equalIgnoringCase(text.substr(0, month.size()), month);
           });
}

bool needsGuard(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    return text.empty() || text.find_first_of("=+-@ \t\r\n.($0123456789") == 0 ||
           equalIgnoringCase(text, "true") || equalIgnoringCase(text, "false") || isLikeADate(text);
}

void appendQuoted(std::string& text, const std::string& cell) {
    const std::size_t start = text.size();
    text.resize(start + csv_write(nullptr, 0, cell.data(), cell.size()));
    csv_write(&text[start], text.size() - start, cell.data(), cell.size());
}

/// The length of the cell that `text` begins with, if that is in quotes and needs them; else 0.
std::size_t quotedLength(std::string_view text) {
    std::size_t close = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) {
        close = text.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        return 0;
    }
    const std::string_view inner = text.substr(1, close - 1);
    const bool ends = close + 1 == text.size() || std::string_view("\t\r\n").contains(text[close + 1]);
    return ends && (inner.find_first_of("\t\"\r\n") != std::string_view::npos || trimmed(inner) != inner)
               ? close + 1
               : 0;
}

} // namespace

std::string fromClipboard(std::string_view text) {
    std::string file;
    while (!text.empty()) {
        const std::size_t quoted = quotedLength(text);
        const std::string cell(text.substr(0, quoted > 0 ? quoted : text.find_first_of("\t\r\n")));
        if (quoted > 0 || !cell.contains('"')) {
            file += cell;
        } else {
            appendQuoted(file, cell);
        }
        file += text.substr(cell.size(), 1);
        text.remove_prefix(std::min(cell.size() + 1, text.size()));
    }
    return file;
}

std::string_view takeLine(std::string_view& text) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    text.remove_prefix(line.size());
    return line;
}

void readCsv(std::string_view text, CsvFormat format, const Problem& place,
             const std::function<void(int, std::vector<std::string>&)>& visit) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> release(&parser, csv_free);
    csv_set_delim(&parser, format.separator);
    // The parser's buffer grows in steps of this size.
    csv_set_blk_size(&parser, std::max<std::size_t>(text.size() / 16, 128));

    Record record;
    int begun = format.firstLine;
    const auto refuse = [&](int line, std::string_view cause) {
        throw Invalid(
            {{.file = place.file, .table = place.table, .message = fmt::format("line {}: {}", line, cause)}});
    };
    const auto deliver = [&] {
        if (record.tooWide) {
            refuse(begun, fmt::format("it has more than the limit of {} cells", kMaxColumns));
        }
        if (record.column > 0) {
            record.cells.resize(std::min(record.column, kMaxColumns));
            visit(begun, record.cells);
        }
        record = {};
    };
    bool within = false;
    for (int number = format.firstLine; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        begun = within ? begun : number;
        if (csv_parse(&parser, line.data(), line.size(), addCell, endRecord, &record) != line.size()) {
            refuse(begun, "a quote stands inside a cell; put the cell in quotes, and write that one twice");
        }
        within = !record.ended && (within || line.contains('"'));
        if (record.ended) {
            deliver();
        }
    }
    if (csv_fini(&parser, addCell, endRecord, &record) != 0) {
        refuse(begun, "a quote is opened and never closed; the file may be cut off");
    }
    deliver();
}

std::string csvLine(std::span<const std::string> cells, char separator) {
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) {
            line += separator;
        }
        if (cell.find_first_of(separator == '\t' ? "\t\"\r\n" : ",;\t\"\r\n") == std::string::npos &&
            trimmed(cell) == cell) {
            line += cell;
            continue;
        }
        appendQuoted(line, cell);
    }
    return line + "\r\n";
}

std::string guarded(std::string text) {
    return needsGuard(text) ? "'" + text : std::move(text);
}

std::string unguarded(std::string cell) {
    return cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : std::move(cell);
}

} // namespace es::content
