// The command line's start.
#include "command_line.hpp"

int main(int argc, char** argv) try {
    const int status = es::cli::CommandLine(ECHOSPIRE_VERSION).run(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        es::fail("the result could not be written: {}", std::generic_category().message(errno));
    }
    return status;
} catch (const std::exception& error) {
    std::cerr << "echospire: " << error.what() << '\n';
    return es::cli::kRefused;
}
