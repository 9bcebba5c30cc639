// What can be said of a draft without playing it: its problems, its scenarios and its rules texts.
#pragma once

#include "content/diff.hpp"
#include "spire/compile/compile.hpp"
#include "spire/scenario/stored.hpp"

namespace es::abyss {
struct Content;
}

namespace es::galaxy {
struct Content;
}

namespace es::services {

/// The content of every mode. All are null when there are problems.
struct Compiled {
    content::Problems problems;
    std::shared_ptr<const spire::Content> playable;
    // These are also null for content without their mode.
    std::shared_ptr<const abyss::Content> abyss;
    std::shared_ptr<const galaxy::Content> galaxy;

    /// What a row of any mode does, in the words that players read.
    [[nodiscard]] std::string rowText(const std::string& table, const std::string& id) const;
};

/// Unlike a mode's own `compile`, it also checks icons and images.
Compiled compiled(const content::Tables& tables);

struct Checked : Compiled {
    /// By id; none are run while there are problems.
    std::map<std::string, spire::Verdict> scenarios;

    /// What the scenarios did not find as they expect.
    [[nodiscard]] content::Problems failures() const;
};

Checked check(const content::Tables& tables);

struct Review : Checked {
    content::RowChanges unpublished;
    /// For previews. Invalid rows are blank in it; its content is null when even that does not compile.
    Compiled shown;
    /// What each row does, in the words that players read.
    std::map<content::RowKey, std::string> texts;

    [[nodiscard]] const std::string& textOf(const content::RowKey& row) const;
};

Review review(const content::Tables& draft, const content::Tables& published);

} // namespace es::services
