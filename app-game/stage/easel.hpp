// Paints artwork off the UI thread, and keeps the latest pictures.
#pragma once

#include "art/artwork.hpp"

#include <QCache>
#include <QPointer>
#include <QThreadPool>

namespace es::game {

struct Order {
    art::Artwork artwork;
    QSizeF size;
    double density = 1;

    /// Tells this picture, at this size, from all others.
    [[nodiscard]] QString key() const {
        return artwork.key + art::keyOf("@", size.width(), size.height(), density);
    }
};

class Easel : public QObject {
public:
    using Done = std::function<void(const QImage&)>;

    /// The application's.
    static Easel& instance();

    /// Null if it is not kept.
    QImage kept(const QString& key) const;
    QImage paintNow(const Order& order);
    /// Calls `done` on this thread later. An order is dropped if `receiver` is gone before its turn.
    void paintLater(Order order, QObject* receiver, Done done);
    [[nodiscard]] bool busy() const { return !waiting_.isEmpty(); }

private:
    struct Waiter {
        QPointer<QObject> receiver;
        Done done;
    };

    explicit Easel(QObject* parent);
    void startNext();
    void finish(const QString& key, const QImage& image);
    void keep(const QString& key, const QImage& image);

    QCache<QString, QImage> kept_;
    QHash<QString, QList<Waiter>> waiting_;
    QList<Order> queue_;
    int running_ = 0;
    QThreadPool pool_;
};

} // namespace es::game
