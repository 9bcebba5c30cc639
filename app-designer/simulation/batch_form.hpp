// The set-up that all simulations share: content, runs, bot, heroes, tier and seed.
#pragma once

#include "desk.hpp"
#include "services/studies.hpp"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace es::designer {

/// The draft, then the versions from the newest down: each as a text, and as `loadContent` names it.
QList<std::pair<QString, QString>> contentChoices(const Draft& draft, bool withDraft = true);

class BatchForm : public QWidget {
    Q_OBJECT

public:
    explicit BatchForm(Desk& desk);

    [[nodiscard]] services::StudyRequest request(services::StudyKind kind) const;
    /// Leaves on what this kind uses. Each kind keeps its own number of runs.
    void adaptTo(services::StudyKind kind);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offerChoices();

    Desk& desk_;
    services::StudyKind kind_ = services::StudyKind::Overview;
    std::map<services::StudyKind, int> runsOf_;
    QComboBox* content_;
    QSpinBox* runs_;
    QComboBox* bot_;
    QComboBox* class_;
    QComboBox* faction_;
    QSpinBox* tier_;
    QSpinBox* seed_;
};

} // namespace es::designer
