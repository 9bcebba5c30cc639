// Carries edits over to content that has changed underneath them, field by field.
#pragma once

#include "content/diff.hpp"
#include "content/problem.hpp"

namespace es::content {

struct Merged {
    Tables tables;
    /// Fields that both sides changed. The edit holds, and the message gives the other value.
    Problems conflicts;
};

/// `onto` plus the changes that `edits` make.
Merged rebase(const RowChanges& edits, Tables onto);

/// One row of `rebase`; `current` is null for a row that is not there.
Json rebaseRow(const RowChange& edit, const Json& current, Problems& conflicts);

} // namespace es::content
