// Pictures come and go in all sizes, and glibc, left to itself, keeps the room of those that have gone.
#pragma once

class QObject;

namespace es::game {

/// Has freed memory given back to the system, for as long as `owner` lives.
void holdLittleMemory(QObject& owner);

} // namespace es::game
