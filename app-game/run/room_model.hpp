// The view-model of the room that the hero is in, with its offers and actions.
#pragma once

#include "run/card_browser.hpp"

namespace es::game {

class RoomModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the run")
    Q_PROPERTY(es::game::ViewList* offers READ offers CONSTANT)
    Q_PROPERTY(es::game::ViewList* trinkets READ trinkets CONSTANT)
    Q_PROPERTY(es::game::ViewList* options READ options CONSTANT)
    Q_PROPERTY(es::game::ViewList* finds READ finds CONSTANT)
    Q_PROPERTY(QString kind MEMBER kind_ NOTIFY changed)
    Q_PROPERTY(QString screen MEMBER screen_ NOTIFY changed)
    Q_PROPERTY(QString leaveText MEMBER leaveText_ NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QString text MEMBER text_ NOTIFY changed)
    Q_PROPERTY(es::game::FigureView figure MEMBER figure_ NOTIFY changed)
    Q_PROPERTY(QString report MEMBER report_ NOTIFY changed)
    Q_PROPERTY(bool canLeave MEMBER canLeave_ NOTIFY changed)

public:
    RoomModel(Play& play, CardBrowser& browser) : play_(play), browser_(browser) {}

    ViewList* offers() { return &offers_; }
    ViewList* trinkets() { return &trinkets_; }
    ViewList* options() { return &options_; }
    ViewList* finds() { return &finds_; }
    /// The place of the option that leads to this command. One that changes the deck first asks for a card.
    [[nodiscard]] std::optional<int> optionOf(spire::Command command) const;
    void update(const spire::Run& run, const std::vector<spire::Event>& events);

    Q_INVOKABLE void take(int offer);
    Q_INVOKABLE void choose(int option);
    Q_INVOKABLE void leave();

Q_SIGNALS:
    void changed();

private:
    void updateOffers(const spire::Run& run);
    void updateOptions(const spire::Run& run);
    void updateFinds(const spire::Run& run);
    void updateReport(const spire::Run& run, std::span<const spire::Event> events);

    Play& play_;
    CardBrowser& browser_;
    ViewList offers_;
    ViewList trinkets_; ///< A shop's relics and tonics.
    ViewList options_;
    ViewList finds_;
    std::vector<spire::Command> actions_;
    QString kind_;
    QString screen_; ///< "map", "fight", "shop", "story", "offers", "scene" or "result".
    QString leaveText_;
    QString title_;
    QString text_;
    FigureView figure_;
    QString report_; ///< What the last command did, in an event or after a fight.
    bool canLeave_ = false;
};

} // namespace es::game
