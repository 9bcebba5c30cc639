// The pictures that screens ask for by themselves.
#pragma once

#include "art/cards/card.hpp"
#include "art/figures.hpp"
#include "art/icon_painter.hpp"
#include "art/ornaments.hpp"
#include "art/space.hpp"
#include "stage/art_view.hpp"

#include <QObject>

namespace es::game {

class ArtKit : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Art)
    QML_SINGLETON
    Q_PROPERTY(int shards READ shards CONSTANT)

public:
    static int shards() { return art::kShards; }

    Q_INVOKABLE es::game::ArtView none() const { return {}; }
    Q_INVOKABLE es::game::ArtView icon(const QString& name, const QColor& colour) const {
        return {art::flatIcon(name, colour)};
    }
    Q_INVOKABLE es::game::ArtView emblem(const QString& name, const QColor& colour) const {
        return {art::emblem({name, colour, Motif::Shards, name})};
    }
    Q_INVOKABLE es::game::ArtView flash(const es::game::ArtView& figure) const {
        return {art::flash(figure.artwork)};
    }
    Q_INVOKABLE es::game::ArtView shard(const es::game::ArtView& figure, int index) const {
        return {art::shard(figure.artwork, index)};
    }
    Q_INVOKABLE es::game::ArtView plate(const QColor& edge, const QColor& tint, double glow, double cut,
                                        bool braced) const {
        return {art::plate(edge, tint, glow, cut, braced)};
    }
    Q_INVOKABLE es::game::ArtView gem(const QColor& colour) const { return {art::gem(colour)}; }
    Q_INVOKABLE es::game::ArtView medallion(const QColor& edge, const QColor& tint) const {
        return {art::medallion(edge, tint)};
    }
    Q_INVOKABLE es::game::ArtView glow(const QColor& colour) const { return {art::glow(colour)}; }
    Q_INVOKABLE es::game::ArtView rule(const QColor& colour) const { return {art::rule(colour)}; }
    Q_INVOKABLE es::game::ArtView chevron(const QColor& colour) const { return {art::chevron(colour)}; }
    Q_INVOKABLE es::game::ArtView slash(const QColor& colour) const { return {art::slash(colour)}; }
    Q_INVOKABLE es::game::ArtView barrier(const QColor& colour) const { return {art::barrier(colour)}; }
    Q_INVOKABLE es::game::ArtView aura(const QColor& colour) const { return {art::aura(colour)}; }
    Q_INVOKABLE es::game::ArtView badge(const QString& name, const QColor& colour, const QColor& edge) const {
        return {art::badge(name, colour, edge)};
    }
    Q_INVOKABLE es::game::ArtView cardBack() const { return {art::cardBack()}; }
    Q_INVOKABLE es::game::ArtView cardGlow(const QColor& colour) const { return {art::cardGlow(colour)}; }
};

} // namespace es::game
