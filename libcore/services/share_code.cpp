#include "services/share_code.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "services/compiled_version.hpp"
#include "services/heroes.hpp"
#include "spire/compile/compile.hpp"
#include "store/snapshots.hpp"

#include <QString>

#include <bit>

namespace es::services {
namespace {

/// Crockford's Base32.
constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int kSymbolBits = 5;
constexpr int kGroupSymbols = 4;

// A code is the head, the seed and the check. The head is the pairing, the content and the tier.
constexpr int kPairingBits = 17;
constexpr int kContentBits = 16;
constexpr int kTierBits = 7;
constexpr int kHeadSymbols = (kPairingBits + kContentBits + kTierBits) / kSymbolBits;
constexpr int kShortestSeed = 6;
constexpr int kLongestSeed = 13;
constexpr int kCheckSymbols = 2;
static_assert(spire::kMaxDifficulty < 1 << kTierBits);

/// A remainder by this prime changes with any one wrong symbol, and any two that are swapped.
constexpr int kCheckPrime = 1'021;

using Symbols = std::vector<int>;

struct Fields {
    std::uint64_t pairing = 0;
    std::uint64_t content = 0;
    int tier = 0;
    std::uint64_t seed = 0;
};

std::uint64_t lowBits(std::uint64_t value, int count) {
    return value & ((std::uint64_t{1} << count) - 1);
}

std::uint64_t pairingMark(const std::string& classId, const std::string& factionId) {
    return lowBits(hashText(classId + " " + factionId), kPairingBits);
}

std::uint64_t contentMark(const std::string& snapshotHash) {
    return lowBits(hashText(snapshotHash), kContentBits);
}

void append(Symbols& symbols, std::uint64_t value, int count) {
    while (count-- > 0) {
        symbols.push_back(static_cast<int>(lowBits(value >> (count * kSymbolBits), kSymbolBits)));
    }
}

std::uint64_t numberOf(std::span<const int> symbols) {
    std::uint64_t value = 0;
    for (const int symbol : symbols) {
        value = value << kSymbolBits | symbol;
    }
    return value;
}

Symbols encode(const Fields& fields) {
    Symbols symbols;
    append(symbols, (fields.pairing << kContentBits | fields.content) << kTierBits | fields.tier,
           kHeadSymbols);
    const int seedBits = 64 - std::countl_zero(fields.seed);
    append(symbols, fields.seed, std::max((seedBits + kSymbolBits - 1) / kSymbolBits, kShortestSeed));
    int remainder = 1;
    for (const int symbol : symbols) {
        remainder = ((remainder << kSymbolBits) + symbol) % kCheckPrime;
    }
    // With the check at its end, the whole code leaves no remainder.
    append(symbols, (kCheckPrime - (remainder << (kCheckSymbols * kSymbolBits)) % kCheckPrime) % kCheckPrime,
           kCheckSymbols);
    return symbols;
}

Fields decode(const Symbols& symbols) {
    constexpr int kOthers = kHeadSymbols + kCheckSymbols;
    const int seedSymbols = static_cast<int>(symbols.size()) - kOthers;
    if (seedSymbols < kShortestSeed || seedSymbols > kLongestSeed) {
        fail("this share code is too {}: most have {} letters and digits, and it has {}",
             seedSymbols < kShortestSeed ? "short" : "long", kOthers + kShortestSeed, symbols.size());
    }
    const std::uint64_t head = numberOf(std::span(symbols).first(kHeadSymbols));
    const Fields fields{head >> (kContentBits + kTierBits), lowBits(head >> kTierBits, kContentBits),
                        static_cast<int>(lowBits(head, kTierBits)),
                        numberOf(std::span(symbols).subspan(kHeadSymbols, seedSymbols))};
    if (encode(fields) != symbols) {
        fail("this share code has a typo; check each letter and digit");
    }
    return fields;
}

std::string spelled(const Symbols& symbols) {
    std::string code;
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        code += i > 0 && i % kGroupSymbols == 0 ? "-" : "";
        code += kAlphabet[symbols[i]];
    }
    return code;
}

/// Chat programs turn hyphens into other dashes, and slip in characters that have no width.
bool separates(QChar letter) {
    return letter.isSpace() || letter == u'\u2212' || letter.category() == QChar::Punctuation_Dash ||
           letter.category() == QChar::Other_Format;
}

Symbols symbolsOf(std::string_view code) {
    QString text = QString::fromStdString(std::string(code)).toUpper();
    text.removeIf(separates).replace('O', '0').replace('I', '1').replace('L', '1');
    Symbols symbols;
    for (const QChar letter : std::as_const(text)) {
        const std::size_t symbol = kAlphabet.find(letter.toLatin1());
        if (symbol == std::string_view::npos) {
            fail("a share code has only digits, dashes and the letters A to Z without U");
        }
        symbols.push_back(static_cast<int>(symbol));
    }
    return symbols;
}

store::Hero heroWith(const spire::Content& content, std::uint64_t mark) {
    std::vector<store::Hero> found;
    for (const spire::Pairing& pairing : content.pairings) {
        store::Hero hero{.classId = content.classes[pairing.classId].label.id,
                         .factionId = content.factions[pairing.factionId].label.id};
        if (pairingMark(hero.classId, hero.factionId) == mark) {
            found.push_back(std::move(hero));
        }
    }
    if (found.size() != 1) {
        fail("this share code is for a class and faction that this game {}",
             found.empty() ? "does not offer" : "cannot tell from another pair");
    }
    return found.front();
}

} // namespace

std::string shareCode(const spire::Run& run, const std::string& snapshotHash) {
    if (run.setup.tutorial) {
        return {};
    }
    return spelled(encode({pairingMark(run.heroClass().label.id, run.faction().label.id),
                           contentMark(snapshotHash), run.setup.difficulty, run.setup.seed}));
}

std::string shareCodeOf(store::Database& db, const store::SavedRun& run) {
    const std::optional<std::uint64_t> seed = parseUnsigned(run.seed);
    if (run.kind == "tutorial" || !run.version || !seed) {
        return {};
    }
    return spelled(encode({pairingMark(run.classId, run.factionId),
                           contentMark(store::snapshotInfo(db, *run.version).hash), run.difficulty, *seed}));
}

SharedSetup readShareCode(store::Database& db, std::string_view code) {
    const Fields fields = decode(symbolsOf(code));
    const std::optional<int> same = store::newestVersionWhere(
        db, [&](const std::string& hash) { return contentMark(hash) == fields.content; });
    const int version = same ? *same : store::playedVersion(db);
    const auto content = compiledVersion<spire::compile>(db, version);
    const store::Hero hero = heroWith(*content, fields.pairing);
    if (fields.tier > std::ssize(content->difficulties)) {
        fail("this share code is for tier {}, and the hardest here is {}", fields.tier,
             content->difficulties.size());
    }
    return {fields.seed, hero.classId, hero.factionId, fields.tier, content, version, same.has_value()};
}

} // namespace es::services
