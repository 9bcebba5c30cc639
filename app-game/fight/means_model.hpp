// The view-model of what the hero fights with: Energy, the class's meter, abilities and piles.
#pragma once

#include "spire/run/run.hpp"
#include "view_list.hpp"
#include "views.hpp"

namespace es::game {

struct AbilityView {
    Q_GADGET
    QML_VALUE_TYPE(abilityView)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString notes MEMBER notes CONSTANT)
    Q_PROPERTY(QString caption MEMBER caption CONSTANT)
    Q_PROPERTY(int kind MEMBER kind CONSTANT)
    Q_PROPERTY(double fill MEMBER fill CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)

public:
    QString name;
    QString icon;
    QString notes;
    QString caption; ///< Its charge, its cooldown or its cost.
    int kind = 0;
    double fill = 0; ///< How near it is to ready, from 0 to 1.
    bool open = false;

    bool operator==(const AbilityView&) const = default;
};

class MeansModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the fight")
    Q_PROPERTY(es::game::ViewList* abilities READ abilities CONSTANT)
    Q_PROPERTY(es::game::ViewList* foreseen READ foreseen CONSTANT)
    Q_PROPERTY(int energy MEMBER energy_ NOTIFY changed)
    Q_PROPERTY(int drawCount MEMBER drawCount_ NOTIFY changed)
    Q_PROPERTY(int discardCount MEMBER discardCount_ NOTIFY changed)
    Q_PROPERTY(int exhaustCount MEMBER exhaustCount_ NOTIFY changed)
    Q_PROPERTY(int playableCount READ playableCount NOTIFY changed)
    Q_PROPERTY(QString meterName MEMBER meterName_ NOTIFY changed)
    Q_PROPERTY(QString meterNotes MEMBER meterNotes_ NOTIFY changed)
    Q_PROPERTY(QColor meterColour MEMBER meterColour_ NOTIFY changed)
    Q_PROPERTY(int meterValue MEMBER meterValue_ NOTIFY changed)
    Q_PROPERTY(int meterMarks MEMBER meterMarks_ NOTIFY changed)

public:
    ViewList* abilities() { return &abilities_; }
    ViewList* foreseen() { return &foreseen_; }
    [[nodiscard]] int playableCount() const { return playableCount_; }
    void update(const spire::Run& run);

Q_SIGNALS:
    void changed();

private:
    void showMeter(const spire::Run& run);

    ViewList abilities_;
    ViewList foreseen_;
    int energy_ = 0;
    int drawCount_ = 0;
    int discardCount_ = 0;
    int exhaustCount_ = 0;
    int playableCount_ = 0;
    QString meterName_;
    QString meterNotes_;
    QColor meterColour_{Qt::black};
    int meterValue_ = 0;
    int meterMarks_ = 0; ///< 0 for a class without a meter.
};

} // namespace es::game
