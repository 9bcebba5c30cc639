#include "stage/thrift.hpp"

#include <QThreadPool>
#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace es::game {

void holdLittleMemory([[maybe_unused]] QObject& owner) {
#ifdef __GLIBC__
    // Above the 64 KB blocks that OpenGL on the CPU takes and frees in every frame.
    constexpr int kOwnPagesFrom = 128 << 10;
    constexpr int kTrimEveryMs = 1'000;
    mallopt(M_MMAP_THRESHOLD, kOwnPagesFrom);
    auto* timer = new QTimer(&owner);
    timer->callOnTimeout([] { QThreadPool::globalInstance()->start([] { malloc_trim(0); }); });
    timer->start(kTrimEveryMs);
#endif
}

} // namespace es::game
