// Our readers of outside input, each with what the programs then do with it. Files are named from the
// project's root.
#pragma once

#include "abyss/rules/descent.hpp"
#include "galaxy/rules/match.hpp"
#include "services/review.hpp"
#include "spire/run/run.hpp"
#include "store/database.hpp"

#include <QTemporaryDir>

namespace es::fuzz {

struct Reader {
    /// Inputs that it takes. Where a reader needs a table or a route, that is the first line.
    std::function<std::vector<std::string>()> seeds;
    /// It may throw an Error. Anything else is a fault.
    std::function<void(std::string_view)> read;
};

const std::map<std::string, Reader>& readers();

Reader contentReader();
Reader sheetReader();
Reader scenarioReader();
Reader eventReader();
Reader runReader();
Reader descentReader();
Reader matchReader();
Reader replayReader();
Reader codeReader();
Reader requestReader();

/// What they share: the tests' small card game with the shipped Abyss and Galaxy, and a database of that.
struct Bench {
    Bench();
    static Bench& shared();

    /// A file of this name and these bytes.
    [[nodiscard]] std::string fileWith(const std::string& name, std::string_view bytes) const;

    QTemporaryDir folder;
    content::Tables cardGame;
    content::Tables tables;
    services::Compiled compiled;
    std::unique_ptr<store::Database> db;
};

/// Takes it off `input`.
std::string firstLine(std::string_view& input);

/// Does `work`, and takes back what it wrote.
void unwritten(store::Database& db, const std::function<void()>& work);

// These let a bot go on for a little, and check that what it leaves can be saved and loaded.
void playOnRun(spire::Run run);
void playOnDescent(abyss::Descent& descent);
void playOnMatch(galaxy::Match match);

} // namespace es::fuzz
