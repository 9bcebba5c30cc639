// The command line's start.
#include "command_line.hpp"

int main(int argc, char** argv) try {
    return es::cli::CommandLine(ECHOSPIRE_VERSION).run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "echospire: " << error.what() << '\n';
    return es::cli::kRefused;
}
