// The view-model of a run that is set up elsewhere: today's, or one that a code shares.
#pragma once

#include "lobby/errands.hpp"
#include "views.hpp"

namespace es::game {

class Invitation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::FigureView figure MEMBER figure_ NOTIFY changed)
    Q_PROPERTY(QString heading MEMBER heading_ NOTIFY changed)
    Q_PROPERTY(QString setup MEMBER setup_ NOTIFY changed)
    Q_PROPERTY(QString rules MEMBER rules_ NOTIFY changed)
    Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)
    Q_PROPERTY(bool valid MEMBER valid_ NOTIFY changed)
    Q_PROPERTY(bool begun MEMBER begun_ NOTIFY changed)

public:
    Invitation(services::StoreWorker& store, Errands& errands) : store_(store), errands_(errands) {}

    void showDaily();
    /// What is wrong with the code becomes the remark.
    Q_INVOKABLE void showCode(const QString& code);

Q_SIGNALS:
    void changed();

private:
    void show(const spire::Content& content, const store::Hero& hero, int tier, const QString& seed);
    void refuse(const QString& remark);

    services::StoreWorker& store_;
    Errands& errands_;

    FigureView figure_;
    QString heading_;
    QString setup_;
    QString rules_; ///< What its tier adds.
    QString remark_;
    bool valid_ = false;
    bool begun_ = false;
};

} // namespace es::game
