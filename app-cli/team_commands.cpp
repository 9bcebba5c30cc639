// `user`, `worker`, and the part of `database` that concerns PostgreSQL.
#include "team_commands.hpp"

#include "commands.hpp"
#include "progress_bar.hpp"
#include "services/cluster/distribution.hpp"
#include "services/hosting/accounts.hpp"
#include "services/workspace.hpp"
#include "store/copy.hpp"
#include "terminal/prompt.hpp"

#include <QFileInfo>

#include <termios.h>

namespace es::cli {

std::string readPassword() {
    termios usual{};
    const bool terminal = tcgetattr(STDIN_FILENO, &usual) == 0;
    if (terminal) {
        termios silent = usual;
        silent.c_lflag = (silent.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSANOW, &silent);
        fmt::print(stderr, "Password: ");
    }
    std::string line = typedLine().value_or("");
    if (terminal) {
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    }
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    if (line.empty()) {
        fail("give the password on standard input");
    }
    return line;
}

int addUser(store::Database& db, const TeamOptions& options) {
    const store::Account account = services::createAccount(db, options.name, readPassword(), options.role);
    fmt::print("Added {} as {}.\n", account.name, account.role);
    return kSuccess;
}

int changeUser(store::Database& db, const TeamOptions& options) {
    store::Account account = services::requireAccount(db, options.name);
    account =
        services::changeAccount(db, account, options.password ? std::optional(readPassword()) : std::nullopt,
                                options.role.empty() ? std::nullopt : std::optional(options.role));
    fmt::print("Changed {} ({}), who must sign in again.\n", account.name, account.role);
    return kSuccess;
}

int removeUser(store::Database& db, const std::string& name) {
    const store::Account account = services::requireAccount(db, name);
    store::deleteAccount(db, account.id);
    fmt::print("Removed {}.\n", account.name);
    return kSuccess;
}

int listUsers(store::Database& db, bool json) {
    services::Table table{{"name", "role", "accountId"}};
    for (const store::Account& account : store::listAccounts(db, {INT_MAX})) {
        table.rows.push_back({account.name, account.role, account.id});
    }
    return printTable(table, {.json = json});
}

int copyDatabase(const std::string& from, const std::string& to) {
    if (from.find_first_of(":=") == std::string::npos && !QFileInfo::exists(QString::fromStdString(from))) {
        fail("{}: there is no such database", from);
    }
    const auto source = services::connectTo(from);
    const auto target = services::connectTo(to);
    fmt::print("Copied {} to {}.\n", counted(store::copyDatabase(*target, *source), "row"), target->name());
    return kSuccess;
}

int grantRole(store::Database& db, const TeamOptions& options) {
    const bool none = options.role == "none";
    const bool sets = !none && (options.password || !store::hasLogin(db, options.name));
    const std::string password = sets ? readPassword() : "";
    db.write([&] {
        if (sets) {
            store::setLogin(db, options.name, password);
        }
        store::grantAccess(
            db, options.name,
            none ? store::Access::None
                 : (options.role == "designer" ? store::Access::Designer : store::Access::Analyst));
    });
    fmt::print("{} {} {}.\n", printable(options.name),
               none ? "has no access to"
                    : (options.role == "designer" ? "can edit and publish in" : "can read"),
               db.name());
    return kSuccess;
}

int work(const TeamOptions& options) {
    const auto queue = net::redisQueue(options.address);
    const sim::Progress& progress = interruptibleProgress();
    fmt::print(stderr, "Waiting for batches. Ctrl-C stops.\n");
    services::workOn(
        *queue,
        {options.threads, [](const std::string& line) { fmt::print(stderr, "{}\n", printable(line)); }},
        progress.cancelled);
    return kSuccess;
}

} // namespace es::cli
