#include "store/online/accounts.hpp"

#include "store/backup.hpp"
#include "store/database.hpp"
#include "store/online/hosted_matches.hpp"

namespace es::store {
namespace {

template <class... Values>
std::vector<Account> selectAccounts(Database& db, const std::string& rest, const Values&... values) {
    return db.run("SELECT id, name, role, password, stamp FROM server_accounts " + rest, values...)
        .all([](const Rows& row) {
            return Account{row.text(0), row.text(1), row.text(2), row.text(3), row.text(4)};
        });
}

std::optional<Account> onlyAccount(const std::vector<Account>& found) {
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace

std::string foldedName(const std::string& name) {
    return QString::fromStdString(name)
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .simplified()
        .toStdString();
}

bool addAccount(Database& db, const Account& account) {
    if (!db.postgres()) {
        makePrivate(db.location());
    }
    return db.run("INSERT INTO server_accounts VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                  account.id, account.name, foldedName(account.name), account.role, account.passwordHash,
                  account.stamp, now())
               .changed() > 0;
}

bool updateAccount(Database& db, const Account& account, const std::string& stampBefore) {
    return db.run("UPDATE server_accounts SET role = ?, password = ?, stamp = ? WHERE id = ? AND stamp = ?",
                  account.role, account.passwordHash, account.stamp, account.id, stampBefore)
               .changed() > 0;
}

void deleteAccount(Database& db, const std::string& id) {
    db.write([&] {
        for (const HostedSeat& seat : seatsOfAccount(db, id)) {
            deleteHostedSeat(db, seat);
            // The others are not to wait for it.
            db.run("UPDATE server_matches SET due_at = 0 WHERE id = ? AND phase = 'playing'", seat.matchId);
        }
        for (const char* table : {"server_scores", "server_runs", "server_heroes"}) {
            db.run(fmt::format("DELETE FROM {} WHERE account_id = ?", table), id);
        }
        db.run("DELETE FROM server_accounts WHERE id = ?", id);
    });
}

std::optional<Account> accountWithId(Database& db, const std::string& id) {
    return onlyAccount(selectAccounts(db, "WHERE id = ?", id));
}

std::optional<Account> accountNamed(Database& db, const std::string& name) {
    return onlyAccount(selectAccounts(db, "WHERE folded = ?", foldedName(name)));
}

std::vector<Account> listAccounts(Database& db, Page page) {
    return selectAccounts(db, "ORDER BY folded LIMIT ? OFFSET ?", page.limit, page.offset);
}

} // namespace es::store
