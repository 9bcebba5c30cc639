#include "content/csv.hpp"
#include "content/sheet.hpp"
#include "services/exchange.hpp"
#include "services/files.hpp"
#include "services/modes.hpp"
#include "services/publishing.hpp"
#include "support/fixtures.hpp"

#include <rapidcheck.h>

using namespace es;
using namespace es::services;

namespace {

content::Rows read(const std::string& text, const std::string& table = "cards") {
    return content::rowsFromSheet(schema().table(table), text, test::smallTables().rows(table),
                                  {.file = "sheet.csv"});
}

std::vector<std::string> cellsOf(const std::string& text) {
    std::vector<std::string> all;
    content::readCsv(text, {}, {}, [&](int, std::vector<std::string>& cells) { all.append_range(cells); });
    return all;
}

constexpr const char* kClean =
    "id,name,type,cost,xCost,keywords\nnew,\"Ça, va\",skill,0,true,\"exhaust, retain\"\n";

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void awkwardTextsSurviveAndAreNeverFormulas() {
        const test::Sandbox box;
        for (const std::string text :
             {"007", "a, \"b\"\nc", "=1+1", "+3", "-x", "@SUM(A1)", "'=x", "'Tis", "'", "", " padded ",
              "TRUE", "1e5", "Mar 1", "[]", "{}", "Grüße; 世界"}) {
            content::Tables tables;
            tables.put("cards", "007",
                       {{"id", "007"}, {"name", "x"}, {"type", "skill"}, {"cost", 1}, {"lore", text}});
            exportTable(tables, "cards", box.path("cards.csv"));
            QCOMPARE(readContent(box.path("cards.csv")).tables.row("cards", "007"),
                     tables.row("cards", "007"));
            const std::vector<std::string> cells = cellsOf(readFile(box.path("cards.csv")));
            QVERIFY(std::ranges::contains(cells, "'007"));
            QVERIFY(std::ranges::none_of(
                cells, [](const std::string& cell) { return cell.find_first_of("=+-@") == 0; }));
        }
    }

    void anyTextSurvives() {
        QVERIFY(rc::check([] {
            const auto text =
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("a1 ,;\"'\n\t=-.|")));
            const content::Rows rows{{"x", {{"id", "x"}, {"lore", text}}}};
            RC_ASSERT(read(content::fromClipboard(content::sheetText(schema().table("cards"), rows, '\t'))) ==
                      rows);
            for (const char separator : {',', ';', '\t'}) {
                RC_ASSERT(read(content::sheetText(schema().table("cards"), rows, separator)) == rows);
            }
        }));
    }

    void nestingEmptiesRangesAndImagesSurvive() {
        content::Tables tables =
            test::edited(test::fullTables(), "enemies", "rat", "/image", std::string(70'000, 'A'));
        tables = test::edited(tables, "enemies", "rat", "/hp", {3, 9});
        tables = test::edited(tables, "cards", "jab", "/keywords", Json::array());
        tables = test::edited(tables, "cards", "jab", "/heldEffects",
                              R"([{"effectId": "DRAW_CARDS", "params": {}}])"_json);
        for (const content::TableSchema& table : schema().tables) {
            const std::string text = content::sheetText(table, tables.rows(table.name));
            QCOMPARE(Json(read(text, table.name)), Json(tables.rows(table.name)));
            QVERIFY(std::ranges::all_of(cellsOf(text),
                                        [](const std::string& cell) { return cell.size() < 32'768; }));
        }
    }

    void readsFilesAsSpreadsheetsSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("byte-order mark and CRLF", "\xEF\xBB\xBFid,name,type,cost,xCost,keywords\r\nnew,\"Ça, "
                                        "va\",skill,0,true,\"exhaust, retain\"\r\n");
        row("semicolons",
            "sep=;\nid;name;type;cost;xCost;keywords\nnew;Ça, va;skill;0,00;TRUE;exhaust, retain");
        row("tabs and CR",
            "id\tname\ttype\tcost\txCost\tkeywords\rnew\tÇa, va\tskill\t0.0\tyes\texhaust retain\r");
        row("header case",
            "Name, ID ,TYPE,Cost,X cost,KEYWORDS\n\"Ça, va\", new ,Skill, 0 ,1,\"Exhaust; RETAIN\"\n");
        row("blank and title rows",
            "Cards, \"final\" 5\",,,\n,,,,,,\n\n\"id\",name,type,cost,xCost,keywords,,\n,,,,,\n\n"
            "new,\"Ça, va\",skill,0,true,\"exhaust, retain\",,\n,,,,,,,\n");
        row("an empty first column",
            ",id,name,type,cost,xCost,keywords,notes\n,new,\"Ça, va\",skill,0,true,\"exhaust, retain\"\n");
    }

    void readsFilesAsSpreadsheetsSaveThem() {
        QFETCH(const QByteArray, text);
        QCOMPARE(Json(read(text.toStdString())), Json(read(kClean)));
        QCOMPARE(read(kClean).at("new"),
                 R"({"id": "new", "name": "Ça, va", "type": "skill", "cost": 0, "xCost": true,
                                             "keywords": ["exhaust", "retain"]})"_json);
    }

    void columnsThatAreLeftOutKeepTheirValues() {
        const Json& sap = test::smallTables().row("cards", "sap");
        Json expected = sap;
        expected["effects"][0]["params"]["baseDamage"] = 41;
        QCOMPARE(read("id,effects[0].params.baseDamage\nsap,41").at("sap"), expected);
        expected = sap;
        expected.erase("effects");
        QCOMPARE(read("id,effects\nsap,").at("sap"), expected);
        expected["effects"] = Json::array({sap["effects"][1]});
        QCOMPARE(read("id,effects[0]\nsap,").at("sap"), expected);
    }

    void copiedCellsKeepTheirQuotes() {
        const content::Rows rows = read(content::fromClipboard(
            "id\tlore\t# mine\na\t\"Run,\" she said.\tx\nb\t\"No.\"\r\nc\t\"5\"\" of\nrain\"\nd\t5\" nail"));
        QCOMPARE(Json::array({rows.at("a")["lore"], rows.at("b")["lore"], rows.at("c")["lore"],
                              rows.at("d")["lore"]}),
                 Json::array({"\"Run,\" she said.", "\"No.\"", "5\" of\nrain", "5\" nail"}));
    }

    void refusesABadFileWithItsPlace() {
        VERIFY_REFUSED(read("id,cost,effects\njab,2"), "row jab", "ends before the column effects");
        VERIFY_REFUSED(read("id,keywords\njab,\"" + std::string(2'000'001, ',') + '"'), "line 2",
                       "limit of 2000000 values");
        VERIFY_REFUSED(read("name,cost\nJab,1"), "sheet.csv", "no header");
        VERIFY_REFUSED(read("id,name\njab,Gr\xFCn"), "not UTF-8");
        VERIFY_REFUSED(read("id,name,Name\n"), "line 1", "two columns are named name");
        VERIFY_REFUSED(read("id,price\n\njab,3"), "row jab", "line 3", "\"price\" is no field");
        VERIFY_REFUSED(read("id,effects[99].effectId\njab,HEAL"), "is no field");
        VERIFY_REFUSED(read("id,name\njab,Left, right"), "line 2", "needs quotes");
        VERIFY_REFUSED(read("id,lore\njab,\"two\nlines\"\nsap,\"cut"), "line 4", "never closed");
        VERIFY_REFUSED(read("id,name\njab,5\" nail"), "line 2", "a quote stands inside");
        VERIFY_REFUSED(read("id,name\n,Jab"), "line 2", "no id");
        VERIFY_REFUSED(read("id\njab\njab"), "row jab", "line 3", "two rows");
        VERIFY_REFUSED(read("id,hp,hp[0]\nrat,4,5", "enemies"), "both filled in");
        VERIFY_REFUSED(read("id\njab" + std::string(20'000, ',') + "x"), "line 2", "limit");
        test::Sandbox box;
        for (const char* number : {"\"1,000\"", "1.000", "1.5", "two"}) {
            writeFile(box.path("cards.csv"), fmt::format("id,cost\nsap,0\njab,{}", number));
            VERIFY_REFUSED(importContent(box.db, box.path("cards.csv"), {}),
                           "cards.csv: table cards, row jab, field cost", "whole number");
        }
        VERIFY_REFUSED(importContent(box.db, box.path("cards.xlsx"), {}), "use CSV");
        QVERIFY(loadDraft(box.db) == test::smallTables());
    }
};

QTEST_GUILESS_MAIN(SheetTest)
#include "sheet_test.moc"
