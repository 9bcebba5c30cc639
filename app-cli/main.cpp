// The command line's start.
#include "command_line.hpp"

#include <QCoreApplication>

int main(int argc, char** argv) try {
    int programOnly = 1; // Qt takes none of the options.
    const QCoreApplication application(programOnly, argv);
    return es::cli::CommandLine(ECHOSPIRE_VERSION).run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "echospire: " << error.what() << '\n';
    return es::cli::kRefused;
}
