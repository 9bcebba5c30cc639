#include "reviewer.hpp"

namespace es::designer {

struct Reviewer::Copy {
    content::Tables draft;
    content::Tables published;
    services::Compiled compiled;
    std::atomic<int> queued = 0;
};

Reviewer::Reviewer() : copy_(std::make_shared<Copy>()), found_{std::make_shared<services::Review>()} {}

void Reviewer::update(RowStates rows, std::optional<content::Tables> draft,
                      std::optional<content::Tables> published) {
    ++waiting_;
    ++copy_->queued;
    // Shared, since a job is copied on its way.
    const auto parts = std::make_shared<std::tuple<RowStates, decltype(draft), decltype(published)>>(
        std::move(rows), std::move(draft), std::move(published));
    const auto job = [copy = copy_, parts] {
        auto& [states, newDraft, newPublished] = *parts;
        if (newDraft) {
            copy->draft = std::move(*newDraft);
        }
        for (auto& [key, row] : states) {
            copy->draft.put(key.first, key.second, std::move(row));
        }
        if (newPublished) {
            copy->published = std::move(*newPublished);
            copy->compiled = services::compiled(copy->published);
        }
        if (--copy->queued > 0) {
            return Found(); // A later change makes this review pointless.
        }
        return Found{std::make_shared<services::Review>(services::review(copy->draft, copy->published)),
                     copy->compiled};
    };
    const auto done = [this](Found found) {
        --waiting_;
        if (found.review) {
            // Freeing a large review takes longer than a keystroke may.
            auto old = std::make_shared<Found>(std::exchange(found_, std::move(found)));
            worker_.post(this, [old] { return (*old = {}).review == nullptr; }, [](bool /*freed*/) {}, {});
            Q_EMIT reviewed();
        }
    };
    worker_.post(this, job, done, [this](const QString& cause) {
        --waiting_;
        Q_EMIT failed(cause);
    });
}

} // namespace es::designer
