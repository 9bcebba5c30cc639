// Requests, from the router on. The first line is the method and the target, and the rest is the body.
#include "fuzz/readers.hpp"

#include "router.hpp"
#include "services/hosting/accounts.hpp"

#include <nlohmann/json.hpp>

namespace es::fuzz {
namespace {

class Reception {
public:
    Reception() : host_(*Bench::shared().db, {.location = Bench::shared().db->location()}) {
        const galaxy::Content& content = *Bench::shared().compiled.galaxy;
        setup_ = Json{{"sizeId", content.sizes[0].label.id},
                      {"seats",
                       {{{"factionId", content.factions[0].label.id}},
                        {{"factionId", content.factions[1].label.id}}}}}
                     .dump();
        signIn("host");
        const Json opened = Json::parse(answer("POST /api/v1/matches\n" + setup_));
        signIn("guest");
        answer("POST /api/v1/matches/join\n" + Json{{"code", opened.at("code")}}.dump());
        answer(R"(POST /api/v1/heroes
            {"id": "ada", "classId": "knight", "factionId": "order"})");
        save_ = answer(R"(POST /api/v1/runs/start
            {"heroId": "ada", "seed": "7"})");
        match_ = opened.at("id");
    }

    static Reception& shared() {
        static Reception reception;
        return reception;
    }

    store::Database& db() { return host_.db(); }

    /// Throws an Error for a refusal. MATCH in the target stands for the match that is under way.
    std::string answer(std::string_view input) {
        const QByteArray line = QByteArray::fromStdString(firstLine(input)).replace("MATCH", match_.c_str());
        const server::Request request{line.left(line.indexOf(' ')).toStdString(),
                                      line.mid(line.indexOf(' ') + 1).toStdString(),
                                      "127.0.0.1",
                                      {{"authorization", "Bearer " + token_}},
                                      std::string(input)};
        auto admitted = admit(host_, request);
        const auto* admission = std::get_if<server::Admission>(&admitted);
        const server::Response response =
            admission != nullptr ? admission->answer(request) : std::get<server::Response>(admitted);
        if (response.status == 500) {
            throw std::logic_error(response.remark);
        }
        return response.status < 400 ? response.body : throw Error(response.body);
    }

    [[nodiscard]] std::vector<std::string> seeds() const {
        std::vector<std::string> all{"PUT runs/state\n" + save_, "POST matches\n" + setup_};
        for (
            const auto& [line, body] : std::initializer_list<std::pair<std::string, std::string>>{
                {"POST heroes",
                 R"({"name": "Bo", "classId": "knight", "factionId": "order", "colour": "#7fd6e8"})"},
                {"PUT heroes/ada", R"({"name": "Cy"})"},
                {"GET heroes?limit=5&offset=1", ""},
                {"POST names", R"({"classId": "knight", "factionId": "order"})"},
                {"POST runs/start", R"({"heroId": "ada", "seed": "9", "difficulty": 0})"},
                {"GET gamedata/cards?limit=2", ""},
                {"GET leaderboard?day=2027-01-01", ""},
                {"POST leaderboard", R"({"day": "2027-01-01", "score": 3, "journal": "leave 0 0\n"})"},
                {"POST admin/economy_params", R"([{"id": "startingGold", "value": 5}])"},
                {"DELETE admin/cards/none", ""},
                {"POST admin/rollback", R"({"version": 1})"},
                {"PUT admin/users/nobody", R"({"role": "Analyst"})"},
                {"GET matches/MATCH?known=1", ""},
                {"PUT matches/MATCH", R"({"name": "Ours"})"},
                {"POST matches/join", R"({"code": "ABCDEF"})"},
                {"PUT matches/MATCH/orders", R"({"cycle": 1, "ready": true, "orders": []})"},
                {"PUT matches/MATCH/orders",
                 R"({"cycle": 1, "orders": [{"kind": "send", "planet": 0, "target": 2, "amount": 3},
                     {"kind": "build", "planet": 0, "buildingId": "mine"}, {"kind": "focus", "planet": 0, "focus": "gold"}]})"},
                {"POST telemetry/events",
                 R"({"runId": "a", "seq": 0, "time": "2027-01-01T00:00:00Z", "type": "RunStarted", "data": {"source": "player"}})"},
                {"POST telemetry/query",
                 R"({"report": "cards", "classIds": ["knight"], "tier": 0, "from": "2027-01-01", "snapshot": 1})"},
                {"POST telemetry/query", R"({"sql": "SELECT type FROM telemetry_events", "limit": 5})"},
                {"POST simulation/batch",
                 R"({"runs": 5, "seed": "1", "policy": "random", "classId": "knight"})"}}) {
            all.push_back(fmt::format("{}\n{}", line, body));
        }
        for (std::string& seed : all) {
            seed.insert(seed.find(' ') + 1, "/api/v1/");
        }
        all.insert(all.end(), {"GET /notes\n", "GET /leaderboard?day=2027-01-01\n"});
        return all;
    }

private:
    void signIn(const std::string& name) {
        const store::Account account{name, name, std::string(services::kSuperAdmin), "", "first"};
        store::addAccount(db(), account);
        token_ = host_.tokens.issue(account, std::chrono::days(1));
    }

    server::Host host_;
    std::string token_;
    std::string save_;
    std::string setup_;
    std::string match_;
};

} // namespace

Reader requestReader() {
    return {[] { return Reception::shared().seeds(); },
            [](std::string_view input) {
                Reception& reception = Reception::shared();
                unwritten(reception.db(), [&] { reception.answer(input); });
            }};
}

} // namespace es::fuzz
