#include "stage/easel.hpp"

#include <QCoreApplication>

namespace es::game {
namespace {

constexpr int kKeptBytes = 5 << 20;
/// Each thread that paints holds its own heap.
constexpr int kMostThreads = 4;

} // namespace

Easel::Easel(QObject* parent) : QObject(parent), kept_(kKeptBytes) {
    pool_.setMaxThreadCount(std::min(QThread::idealThreadCount(), kMostThreads));
    // Painting text needs the application's fonts, which go before its children do.
    qAddPostRoutine([] { instance().pool_.waitForDone(); });
}

Easel& Easel::instance() {
    static auto* const easel = new Easel(QCoreApplication::instance());
    return *easel;
}

QImage Easel::kept(const QString& key) const {
    const QImage* image = kept_[key];
    return image != nullptr ? *image : QImage();
}

QImage Easel::paintNow(const Order& order) {
    QImage image = art::render(order.artwork, order.size, order.density);
    keep(order.key(), image);
    return image;
}

void Easel::paintLater(Order order, QObject* receiver, Done done) {
    QList<Waiter>& waiters = waiting_[order.key()];
    waiters.append({receiver, std::move(done)});
    if (waiters.size() == 1) {
        queue_.append(std::move(order));
        startNext();
    }
}

void Easel::startNext() {
    while (running_ < pool_.maxThreadCount() && !queue_.isEmpty()) {
        const Order order = queue_.takeFirst();
        if (std::ranges::all_of(waiting_[order.key()],
                                [](const Waiter& waiter) { return waiter.receiver.isNull(); })) {
            waiting_.remove(order.key());
            continue;
        }
        ++running_;
        pool_.start([this, order] {
            QMetaObject::invokeMethod(this, [this, key = order.key(),
                                             image = art::render(order.artwork, order.size, order.density)] {
                finish(key, image);
            });
        });
    }
}

void Easel::finish(const QString& key, const QImage& image) {
    --running_;
    keep(key, image);
    for (const Waiter& waiter : waiting_.take(key)) {
        if (!waiter.receiver.isNull()) {
            waiter.done(image);
        }
    }
    startNext();
}

void Easel::keep(const QString& key, const QImage& image) {
    // A backdrop would push out a hundred pictures that are wanted again sooner.
    if (image.sizeInBytes() < kKeptBytes / 3) {
        kept_.insert(key, new QImage(image), image.sizeInBytes());
    }
}

} // namespace es::game
