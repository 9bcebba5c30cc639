#include "content/merge.hpp"

namespace es::content {
namespace {

constexpr int kGone = -1;

/// How surely two list entries are the same entry: 0 for not at all.
int likeness(const Json& a, const Json& b) {
    if (!a.is_object() || !b.is_object()) {
        return a == b ? 1'000 : static_cast<int>(a.is_primitive() && b.is_primitive());
    }
    int shared = 1;
    for (const auto& [key, value] : a.items()) {
        shared += memberOf(b, key) == value ? 10 : 0;
    }
    return a == b ? 1'000 : shared;
}

/// Objects that share a text, such as the verb of two effects.
bool sameKind(const Json& a, const Json& b) {
    const auto shared = [&](const auto& member) {
        return member.second.is_string() && memberOf(b, member.first) == member.second;
    };
    return a.is_object() && std::ranges::any_of(a.get_ref<const Json::object_t&>(), shared);
}

/// For each entry of `base`, where it stands in `other`. Entries may have moved and changed.
std::vector<int> follow(const Json& base, const Json& other) {
    struct Pair {
        int unlikeness, distance, from, to;
        auto operator<=>(const Pair&) const = default;
    };
    std::vector<Pair> pairs;
    for (int from = 0; from < std::ssize(base); ++from) {
        for (int to = 0; to < std::ssize(other); ++to) {
            const int score = likeness(base[from], other[to]);
            // Entries with nothing in common are one entry only if they hold the same place.
            if (score > 1 || (score == 1 && from == to)) {
                pairs.push_back({-score, std::abs(from - to), from, to});
            }
        }
    }
    std::ranges::sort(pairs);
    std::vector<int> places(base.size(), kGone);
    std::vector<bool> taken(other.size());
    for (const Pair& pair : pairs) {
        if (places[pair.from] == kGone && !taken[pair.to]) {
            places[pair.from] = pair.to;
            taken[pair.to] = true;
        }
    }
    return places;
}

int originOf(const std::vector<int>& places, int place) {
    const auto found = std::ranges::find(places, place);
    return found == places.end() ? kGone : static_cast<int>(found - places.begin());
}

/// Numbers whose places have a meaning, such as a range, and as many as `like` has.
bool isTuple(const Json& value, const Json& like) {
    return value.is_array() && !value.empty() && value.size() == like.size() && value.front().is_number();
}

/// `base`, plus a null for each entry that both sides have added, so that it counts once.
Json withCommonAdditions(Json base, const Json& edited, const Json& onto, std::vector<int>& inEdited,
                         std::vector<int>& inOnto) {
    for (const bool exactly : {true, false}) {
        for (int theirs = 0; theirs < std::ssize(onto); ++theirs) {
            for (int ours = 0; ours < std::ssize(edited) && originOf(inOnto, theirs) == kGone; ++ours) {
                const bool same =
                    exactly ? edited[ours] == onto[theirs] : sameKind(edited[ours], onto[theirs]);
                if (same && originOf(inEdited, ours) == kGone) {
                    base.push_back(nullptr);
                    inEdited.push_back(ours);
                    inOnto.push_back(theirs);
                }
            }
        }
    }
    return base;
}

std::string conflictOf(const Json& edited, const Json& onto) {
    if (onto.is_null() && edited.is_structured()) {
        return "edited, but the other version has removed it";
    }
    if (edited.is_null() && onto.is_structured()) {
        return "removed, but the other version has changed it";
    }
    return fmt::format("edited to {:.200}, but the other version has {:.200}", shownValue(edited),
                       shownValue(onto));
}

class Merger {
public:
    Merger(const RowChange& edit, Problems& conflicts) : edit_(edit), conflicts_(conflicts) {}

    Json merge(const Json& base, const Json& edited, const Json& onto, const std::string& path) {
        if (edited == base || edited == onto) {
            return onto;
        }
        if (onto == base) {
            return edited;
        }
        if (base.is_object() && edited.is_object() && onto.is_object()) {
            return mergeObjects(base, edited, onto, path);
        }
        if (isTuple(base, base) && isTuple(edited, base) && isTuple(onto, base)) {
            Json result = Json::array();
            for (std::size_t i = 0; i < base.size(); ++i) {
                result.push_back(merge(base[i], edited[i], onto[i], fieldPath(path, i)));
            }
            return result;
        }
        // An absent list is an empty one.
        if (base.is_null() && edited.is_array() && onto.is_array() && !isTuple(edited, onto)) {
            return mergeLists(Json::array(), edited, onto, path);
        }
        if (base.is_array() && edited.is_array() && onto.is_array()) {
            return mergeLists(base, edited, onto, path);
        }
        conflicts_.push_back(
            {.table = edit_.table, .row = edit_.id, .field = path, .message = conflictOf(edited, onto)});
        return edited;
    }

private:
    Json mergeObjects(const Json& base, const Json& edited, const Json& onto, const std::string& path) {
        Json keys = edited;
        keys.update(onto);
        Json result = Json::object();
        for (const auto& [key, ignored] : keys.items()) {
            Json value =
                merge(memberOf(base, key), memberOf(edited, key), memberOf(onto, key), fieldPath(path, key));
            if (!value.is_null()) {
                result[key] = std::move(value);
            }
        }
        return result;
    }

    /// The order is that of `onto`, unless the edit itself moved entries.
    Json mergeLists(const Json& original, const Json& edited, const Json& onto, const std::string& path) {
        std::vector<int> inEdited = follow(original, edited);
        std::vector<int> inOnto = follow(original, onto);
        std::vector<int> kept = inEdited;
        std::erase(kept, kGone);
        const Json base = withCommonAdditions(original, edited, onto, inEdited, inOnto);
        const auto entry = [](const Json& list, int place) { return place == kGone ? Json() : list[place]; };
        const auto merged = [&](int origin) {
            return merge(base[origin], entry(edited, inEdited[origin]), entry(onto, inOnto[origin]),
                         fieldPath(path, static_cast<std::size_t>(origin)));
        };
        const bool editLeads = !std::ranges::is_sorted(kept);
        const Json& leader = editLeads ? edited : onto;
        const Json& follower = editLeads ? onto : edited;
        const std::vector<int>& inLeader = editLeads ? inEdited : inOnto;
        const std::vector<int>& inFollower = editLeads ? inOnto : inEdited;

        // What only the follower has goes behind the entry that it came after.
        std::vector<Json::array_t> behind(leader.size() + 1);
        int anchor = 0;
        for (int place = 0; place < std::ssize(follower); ++place) {
            const int origin = originOf(inFollower, place);
            if (origin != kGone && inLeader[origin] != kGone) {
                anchor = inLeader[origin] + 1;
            } else {
                behind[anchor].push_back(origin == kGone ? follower[place] : merged(origin));
            }
        }
        Json::array_t result = behind[0];
        for (int place = 0; place < std::ssize(leader); ++place) {
            const int origin = originOf(inLeader, place);
            result.push_back(origin == kGone ? leader[place] : merged(origin));
            std::ranges::move(behind[place + 1], std::back_inserter(result));
        }
        std::erase_if(result, [](const Json& value) { return value.is_null(); });
        return result;
    }

    const RowChange& edit_;
    Problems& conflicts_;
};

} // namespace

Json rebaseRow(const RowChange& edit, const Json& current, Problems& conflicts) {
    return Merger(edit, conflicts).merge(edit.before, edit.after, current, "");
}

Merged rebase(const RowChanges& edits, Tables onto) {
    Merged merged{std::move(onto), {}};
    for (const RowChange& edit : edits) {
        merged.tables.put(edit.table, edit.id,
                          rebaseRow(edit, merged.tables.row(edit.table, edit.id), merged.conflicts));
    }
    return merged;
}

} // namespace es::content
