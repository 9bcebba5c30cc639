#include "art/icon_set.hpp"

#include <QDir>
#include <QResource>

#include <mutex>

// The macro declares a function, which must not land in a namespace.
static void registerIcons() {
    static std::once_flag once;
    std::call_once(once, [] { Q_INIT_RESOURCE(icons); });
}

namespace es::art {

QString iconResource(const QString& name) {
    registerIcons();
    const QString path = ":/icons/" + name + ".svg";
    return !name.contains('/') && QResource(path).isValid() ? path : QString();
}

QStringList iconNames() {
    registerIcons();
    QStringList names = QDir(":/icons").entryList();
    for (QString& name : names) {
        name.chop(QStringView(u".svg").size());
    }
    return names;
}

} // namespace es::art
