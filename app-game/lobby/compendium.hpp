// The view-model of the compendium: every card, relic, tonic, enemy and term, searched and paged.
#pragma once

#include "view_list.hpp"
#include "views.hpp"

namespace es::game {

class Compendium : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the game")
    Q_PROPERTY(es::game::ViewList* entries READ entries CONSTANT)
    Q_PROPERTY(es::game::ViewList* owners READ owners CONSTANT)
    Q_PROPERTY(QStringList sections READ sections CONSTANT)
    Q_PROPERTY(int section MEMBER section_ NOTIFY changed)
    Q_PROPERTY(int owner MEMBER owner_ NOTIFY changed)
    Q_PROPERTY(int page MEMBER page_ NOTIFY changed)
    Q_PROPERTY(int pages MEMBER pages_ NOTIFY changed)
    Q_PROPERTY(int found MEMBER found_ NOTIFY changed)

public:
    ViewList* entries() { return &entries_; }
    /// The classes, and then the factions.
    ViewList* owners() { return &owners_; }
    static QStringList sections();

    /// Keeps nothing of `content` but what it shows.
    void open(const spire::Content& content);

    // Picking the same one again shows all.
    Q_INVOKABLE void pickSection(int section);
    Q_INVOKABLE void pickOwner(int owner);
    /// Every word must occur in an entry's name, kind or text, in any letter case.
    Q_INVOKABLE void search(const QString& words);
    Q_INVOKABLE void turnTo(int page);

Q_SIGNALS:
    void changed();

private:
    struct Entry {
        CardView view;
        int section = 0;
        int owner = -1;
    };

    QList<Entry> all_;
    ViewList entries_;
    ViewList owners_;
    QStringList words_;
    int section_ = -1;
    int owner_ = -1;
    int page_ = 0;
    int pages_ = 1;
    int found_ = 0;
};

} // namespace es::game
