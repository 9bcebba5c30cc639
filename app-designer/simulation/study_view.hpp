// One tab of the dashboard: what it adds to a request, and how it shows the result.
#pragma once

#include "charts/chart.hpp"
#include "desk.hpp"
#include "services/studies.hpp"

#include <QWidget>

namespace es::designer {

class StudyView : public QWidget {
    Q_OBJECT

public:
    StudyView(Desk& shared, services::StudyKind what, QString name, QString about)
        : desk(shared), kind(what), title(std::move(name)), purpose(std::move(about)) {}

    /// Throws an Error if something is missing.
    virtual void complete(services::StudyRequest& /*request*/) const {}
    virtual void present(const services::Study& study) = 0;

    Desk& desk;
    const services::StudyKind kind;
    const QString title;
    const QString purpose;

protected:
    /// A row's figures, and the way to what it names.
    [[nodiscard]] Mark markOf(const services::Table& table, std::size_t row) const;
    [[nodiscard]] std::function<void()> opener(const std::string& table, const std::string& id) const;
    /// Shows the run of this number in the game; empty for null.
    [[nodiscard]] std::function<void()> watcher(const services::Study& study, const Json& run,
                                                std::optional<int> tier = {}) const;
};

StudyView* overviewView(Desk& desk);
StudyView* powerView(Desk& desk);
StudyView* difficultyView(Desk& desk);
StudyView* comparisonView(Desk& desk);
StudyView* tunerView(Desk& desk);
StudyView* loopsView(Desk& desk);
StudyView* abyssView(Desk& desk);
StudyView* galaxyView(Desk& desk);

} // namespace es::designer
