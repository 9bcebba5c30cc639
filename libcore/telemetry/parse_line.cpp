// Reads an event from its line. Imports spend most of their time here, so it builds no document for the fixed
// fields and does not write `data` out again.
#include "telemetry/event.hpp"

#include "base/error.hpp"
#include "telemetry/time.hpp"

#include <cmath>

namespace es::telemetry {
namespace {

constexpr std::size_t kMaxIdBytes = 128;
constexpr std::size_t kMaxNesting = 32;
/// Past this, readers that hold numbers as doubles would take two events for one.
constexpr std::uint64_t kMaxSeq = std::uint64_t{1} << 53;

enum class Field : std::uint8_t { RunId, Seq, Time, Type, Data, Other };
constexpr auto kFieldNames = std::to_array<std::string_view>({"runId", "seq", "time", "type", "data"});

/// Walks over the line, and tells how far the parser has read.
struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    char operator*() const { return **place; }
    Cursor& operator++() {
        ++*place;
        return *this;
    }
    void operator++(int) { ++*place; }
    bool operator==(const Cursor& other) const { return *place == *other.place; }

    const char** place;
};

class LineParser final : public Json::json_sax_t {
public:
    Event parse(std::string_view line) {
        place_ = line.data();
        const char* end = place_ + line.size();
        Json::sax_parse(Cursor{&place_}, Cursor{&end}, this);
        if (place_ != end) {
            fail("not valid JSON: it holds a zero byte");
        }
        for (std::size_t field = 0; field < kFieldNames.size(); ++field) {
            if (!seen_[field]) {
                fail("{} is missing", kFieldNames[field]);
            }
        }
        event_.time = timeText(parseTime(event_.time));
        if (const std::optional<Type> type = typeNamed(event_.type)) {
            event_.type = kTypeNames[std::to_underlying(*type)];
            event_.gist = gistOf(*type, data_);
        }
        event_.extra = extra_.is_null() ? "" : extra_.dump();
        return std::move(event_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_unsigned(std::uint64_t value) override {
        if (depth_ == 1 && field_ == Field::Seq && value <= kMaxSeq) {
            event_.seq = static_cast<std::int64_t>(value);
            return true;
        }
        return add(value);
    }
    bool number_float(double value, const std::string& /*text*/) override {
        if (std::abs(value) >= 1e15 || value != std::trunc(value)) {
            return add(value);
        }
        return value < 0 ? add(static_cast<std::int64_t>(value))
                         : number_unsigned(static_cast<std::uint64_t>(value));
    }
    bool string(std::string& value) override {
        const bool text = field_ == Field::RunId || field_ == Field::Time || field_ == Field::Type;
        if (depth_ == 1 && text && !value.empty() && value.size() <= kMaxIdBytes &&
            std::ranges::none_of(value, [](unsigned char byte) { return byte < ' '; })) {
            (field_ == Field::RunId ? event_.runId : (field_ == Field::Time ? event_.time : event_.type)) =
                value;
            return true;
        }
        return add(value);
    }
    bool binary(Json::binary_t& /*value*/) override { return false; }

    bool start_object(std::size_t /*size*/) override {
        if (depth_ == 1 && field_ == Field::Data) {
            dataStart_ = place_ - 1;
            return open(&(data_ = Json::object()));
        }
        return open(depth_ == 0 ? nullptr : &store(Json::object()));
    }
    bool end_object() override {
        if (--depth_ == 1 && field_ == Field::Data) {
            event_.data.assign(dataStart_, place_);
        }
        return true;
    }
    bool start_array(std::size_t /*size*/) override { return open(&store(Json::array())); }
    bool end_array() override { return --depth_ > 0; }

    bool key(std::string& name) override {
        bool fresh = true;
        if (depth_ == 1) {
            field_ = static_cast<Field>(std::ranges::find(kFieldNames, name) - kFieldNames.begin());
            fresh = field_ == Field::Other || !std::exchange(seen_[std::to_underlying(field_)], true);
        }
        if (depth_ > 1 || field_ == Field::Other) {
            const auto [member, added] = (depth_ > 1 ? *open_[depth_ - 1] : extra_).emplace(name, nullptr);
            member_ = &*member;
            fresh = added;
        }
        if (!fresh) {
            fail("the key {} appears twice", Json(name).dump());
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's text starts with its own code and count of lines, and may end with the bytes last
        // read.
        std::string_view text = error.what();
        text = text.substr(0, text.find("; last read"));
        fail("not valid JSON at byte {}: {:.200}", position,
             text.substr(text.contains(" - ") ? text.find(" - ") + 3 : text.find("] ") + 2));
    }

private:
    /// A value that comes here for one of the fixed fields is of the wrong kind.
    Json& store(Json value) {
        if (depth_ == 0) {
            fail("an event is one JSON object on one line");
        }
        if (depth_ > 1 && open_[depth_ - 1]->is_array()) {
            return open_[depth_ - 1]->emplace_back(std::move(value));
        }
        if (depth_ > 1 || field_ == Field::Other) {
            return *member_ = std::move(value);
        }
        if (field_ == Field::Seq) {
            fail("seq must be a whole number from 0 to {}, without quotes", kMaxSeq);
        }
        if (field_ == Field::Data) {
            fail("data must be an object");
        }
        fail("{} must be a line of text, of 1 to {} bytes", kFieldNames[std::to_underlying(field_)],
             kMaxIdBytes);
    }

    bool add(Json value) {
        store(std::move(value));
        return true;
    }

    bool open(Json* container) {
        if (depth_ == kMaxNesting) {
            fail("nested more than {} levels deep", kMaxNesting);
        }
        open_[depth_++] = container;
        return true;
    }

    Event event_;
    Json data_;
    Json extra_;
    std::array<bool, kFieldNames.size()> seen_{};
    Field field_ = Field::Other;
    std::array<Json*, kMaxNesting> open_{};
    std::size_t depth_ = 0;
    Json* member_ = nullptr; ///< Where the value of the last key goes.
    const char* place_ = nullptr;
    const char* dataStart_ = nullptr;
};

} // namespace

Event parseLine(std::string_view line) {
    return LineParser().parse(line);
}

} // namespace es::telemetry
