#include "spire/save/archive.hpp"

#include "base/text.hpp"
#include "content/problem.hpp"

#include <nlohmann/json.hpp>

namespace es::spire {

Archive Archive::operator[](const std::string& key) {
    if (reading_ && !value_.contains(key)) {
        refuse(fmt::format("has no {}", key));
    }
    return {value_[key], reading_, reading_ ? content::fieldPath(path_, key) : ""};
}

Archive Archive::at(int index) {
    const auto place = static_cast<std::size_t>(index);
    return {value_[place], reading_, reading_ ? content::fieldPath(path_, place) : ""};
}

void Archive::refuse(std::string_view why) const {
    fail("{} {}", path_.empty() ? "it" : path_, why);
}

bool Archive::isNull() const {
    return value_.is_null();
}

void Archive::text(std::string& text) {
    if (!reading_) {
        value_ = text;
    } else if (!value_.is_string()) {
        refuse("is not text");
    }
    text = value_;
}

void Archive::flag(bool& flag) {
    if (!reading_) {
        value_ = flag;
    } else if (!value_.is_boolean()) {
        refuse("is not true or false");
    }
    flag = value_;
}

void Archive::wide(std::uint64_t& number) {
    std::string digits = std::to_string(number);
    text(digits);
    const std::optional<std::uint64_t> parsed = parseUnsigned(digits);
    if (!parsed) {
        refuse("is not a number");
    }
    number = *parsed;
}

void Archive::position(Rng& rng) {
    std::uint64_t position = rng.position();
    wide(position);
    rng.seek(position);
}

int Archive::bounded(int current, int min, int max) {
    if (!reading_) {
        value_ = current;
    } else if (!value_.is_number_integer() || value_.get<double>() < min || value_.get<double>() > max) {
        refuse(fmt::format("is not a whole number from {} to {}", min, max));
    }
    return value_;
}

int Archive::length(int current, int capacity) {
    if (!reading_) {
        value_ = Json::array_t(current);
    } else if (!value_.is_array() || std::ssize(value_) > capacity) {
        refuse(fmt::format("is not a list of at most {}", capacity));
    }
    return static_cast<int>(value_.size());
}

int Archive::named(int current, int count, const std::function<std::string_view(int)>& idAt) {
    if (!reading_) {
        value_ = idAt(current);
        return current;
    }
    std::string id;
    text(id);
    for (int i = 0; i < count; ++i) {
        if (idAt(i) == id) {
            return i;
        }
    }
    refuse(fmt::format("names {}, which is unknown", content::quote(id)));
}

} // namespace es::spire
