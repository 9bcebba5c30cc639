// Loaded into a program with LD_PRELOAD, this counts its writes to files, and strikes at one of them.
// With TRIP_KILL=N the Nth is half done when the program is killed. With TRIP_FULL=N the disk is full from
// then on.
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

std::atomic<long> writes = 0;

long setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::strtol(value, nullptr, 10) : 0;
}

/// `write(size)` makes the real call.
template <class Write>
ssize_t watched(int file, size_t size, const Write& write) {
    if (struct stat status{};
        file <= STDERR_FILENO || fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return write(size);
    }
    const long number = ++writes;
    if (number == setting("TRIP_KILL")) {
        write(size / 2);
        std::raise(SIGKILL);
    }
    if (const long full = setting("TRIP_FULL"); full > 0 && number >= full && size > 0) {
        errno = ENOSPC;
        return -1;
    }
    return write(size);
}

[[gnu::destructor]] void tellCount() {
    std::fputs(("writes: " + std::to_string(writes) + "\n").c_str(), stderr);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
#pragma GCC visibility push(default)
extern "C" ssize_t write(int file, const void* bytes, size_t size) {
    return watched(file, size, [&](size_t part) { return syscall(SYS_write, file, bytes, part); });
}

extern "C" ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
    return watched(file, size, [&](size_t part) { return syscall(SYS_pwrite64, file, bytes, part, offset); });
}

extern "C" int fdatasync(int file) {
    return static_cast<int>(watched(file, 0, [&](size_t /*part*/) { return syscall(SYS_fdatasync, file); }));
}
#pragma GCC visibility pop
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
