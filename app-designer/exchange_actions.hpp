// The File menu's work: import, export, and taking in a new release's content.
#pragma once

#include "draft.hpp"

class QWidget;

namespace es::designer {

/// Shows what importing a folder or a file would change, and does it if the designer agrees.
void offerImport(Draft& draft, QWidget* parent, const QString& path);

void exportDraft(Draft& draft, QWidget* parent, const QString& folder);

/// Likewise for content that this release brought to an edited database; silent when there is none.
void offerRelease(Draft& draft, QWidget* parent);

} // namespace es::designer
