// The fuzzer's seeds stay sound, and what it has found stays fixed.
#include "fuzz/readers.hpp"
#include "services/files.hpp"
#include "support/fixtures.hpp"

using namespace es;

class ReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mostSeedsAreTaken() {
        for (const auto& [name, reader] : fuzz::readers()) {
            const std::vector<std::string> seeds = reader.seeds();
            const auto taken = std::ranges::count_if(seeds, [&](const std::string& seed) {
                return test::refusalMismatch([&] { reader.read(seed); }, {}) == "it was not refused";
            });
            QVERIFY2(2 * taken > std::ssize(seeds),
                     fmt::format("{}: {} of {}", name, taken, seeds.size()).c_str());
        }
    }

    /// Each is one value changed in a reader's first seed.
    void whatWasFoundIsRefused() {
        for (const Json& found : Json::parse(services::readFile("tests/fuzz/found.json"))) {
            const fuzz::Reader& reader = fuzz::readers().at(found["reader"]);
            Json input = Json::parse(reader.seeds().front());
            input[Json::json_pointer(found["at"])] = found["value"];
            VERIFY_REFUSED(reader.read(input.dump()), found["says"].get<std::string>());
        }
    }
};

QTEST_GUILESS_MAIN(ReadersTest)
#include "readers_test.moc"
