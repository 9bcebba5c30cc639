// The names of the compiled-in icons.
#pragma once

#include <QStringList>

namespace es::art {

inline constexpr std::string_view kIconCredit =
    "Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.";

/// The resource that holds an icon, or nothing for an unknown name.
QString iconResource(const QString& name);
QStringList iconNames();

} // namespace es::art
