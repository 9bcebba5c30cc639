// The page before a descent: the classes, the open descent, and the deepest ones so far.
#pragma once

#include "descent/descent_hud.hpp"
#include "lobby/errands.hpp"

namespace es::game {

class AbyssGate : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::DescentPlay* play READ play CONSTANT)
    Q_PROPERTY(es::game::DescentHud* hud READ hud CONSTANT)
    Q_PROPERTY(es::game::ViewList* classes READ classes CONSTANT)
    Q_PROPERTY(es::game::ViewList* lessons READ lessons CONSTANT)
    Q_PROPERTY(es::game::ViewList* records READ records CONSTANT)
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(es::game::DelverView delver MEMBER delver_ NOTIFY changed)
    Q_PROPERTY(QString unfinished MEMBER unfinished_ NOTIFY changed)
    Q_PROPERTY(es::game::SceneryView scenery READ scenery CONSTANT)

public:
    AbyssGate(services::StoreWorker& store, Errands& errands);

    DescentPlay* play() { return &play_; }
    DescentHud* hud() { return &hud_; }
    ViewList* classes() { return &classes_; }
    ViewList* lessons() { return &lessons_; }
    ViewList* records() { return &records_; }
    static SceneryView scenery() { return sceneryOf({"", {140, 84, 220}, Motif::Rays, "abyss"}); }
    [[nodiscard]] int chosen() const { return chosen_; }
    void choose(int place);

    /// Loads what is stored now, and then calls `shown`. A version without the Abyss is a notice.
    void refresh(std::function<void()> shown = {});
    /// An empty seed is a random one.
    Q_INVOKABLE void begin(const QString& seed);
    Q_INVOKABLE void resume();

Q_SIGNALS:
    void changed();
    void notice(const QString& text);

private:
    Errands& errands_;
    DescentPlay play_;
    DescentHud hud_;
    std::shared_ptr<const abyss::Content> content_;
    ViewList classes_;
    ViewList lessons_;
    ViewList records_;
    int chosen_ = 0;
    DelverView delver_;
    QString unfinished_; ///< Empty if no descent is open.
    std::string openId_;
};

} // namespace es::game
