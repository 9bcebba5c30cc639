// Reviews the draft off the UI thread, after each change.
#pragma once

#include "services/review.hpp"
#include "services/worker.hpp"

namespace es::designer {

using RowStates = std::vector<std::pair<content::RowKey, Json>>;

/// It has its own copy of the content, so that an edit hands over one row and not the whole draft.
class Reviewer : public QObject {
    Q_OBJECT

public:
    Reviewer();

    [[nodiscard]] const services::Review& review() const { return *found_.review; }
    /// The newest version, compiled; null before the first review, or if it does not compile.
    [[nodiscard]] std::shared_ptr<const spire::Content> published() const {
        return found_.published.playable;
    }
    /// Also null if it has no Abyss.
    [[nodiscard]] std::shared_ptr<const abyss::Content> publishedAbyss() const {
        return found_.published.abyss;
    }
    /// No change waits for its review.
    [[nodiscard]] bool current() const { return waiting_ == 0; }

    /// Each part that is given replaces its copy.
    void update(RowStates rows, std::optional<content::Tables> draft = {},
                std::optional<content::Tables> published = {});

Q_SIGNALS:
    void reviewed();
    void failed(const QString& cause);

private:
    struct Copy;
    struct Found {
        std::shared_ptr<const services::Review> review;
        services::Compiled published;
    };

    std::shared_ptr<Copy> copy_;
    Found found_;
    int waiting_ = 0;
    services::Worker worker_;
};

} // namespace es::designer
