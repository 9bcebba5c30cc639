// Chooses the runs that the telemetry page is about, and what to compare them with.
#pragma once

#include "desk.hpp"
#include "store/telemetry/runs.hpp"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace es::designer {

/// A set of runs, and what a legend calls it.
struct Cohort {
    QString name;
    telemetry::Filter filter;
};

class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Desk& desk);

    /// Keeps each choice that is still there.
    void offer(const store::Facets& facets);
    void showBots();
    /// One, or two for a comparison.
    [[nodiscard]] QList<Cohort> cohorts() const;

Q_SIGNALS:
    void changed();

private:
    void adaptToMode();

    Desk& desk_;
    store::Facets facets_;
    QComboBox* source_;
    QComboBox* mode_;
    QComboBox* version_;
    QComboBox* class_;
    QComboBox* faction_;
    QComboBox* tier_;
    QComboBox* period_;
    QDateEdit* from_;
    QDateEdit* to_;
    QComboBox* against_;
};

} // namespace es::designer
