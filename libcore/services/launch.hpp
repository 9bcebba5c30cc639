// The start that the windowed programs share.
#pragma once

#include <QCommandLineParser>

namespace es::services {

/// Names the application, handles --help and --version, and returns where the database is.
/// Wrong usage ends the program with status 2. `parser` may hold the program's own options.
std::string launch(const QString& name, const QString& version, const QString& description,
                   QCommandLineParser& parser);

/// Lets --help and --version answer where there is no display. Call it before making the application.
void allowHelpWithoutDisplay(int argc, char** argv);

} // namespace es::services
