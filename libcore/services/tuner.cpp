#include "services/tuner.hpp"

#include "content/problem.hpp"
#include "services/ids.hpp"
#include "services/modes.hpp"
#include "sim/breakdown.hpp"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>

namespace es::services {
namespace {

using Values = std::vector<int>;

/// Enough to tell neighbouring values of the widest range apart.
constexpr int kHalvings = 15;

// How far a confirmed figure may miss, beyond chance: in win rate, and as a share of the HP to lose.
constexpr double kRateSlack = 0.01;
constexpr double kHpSlack = 0.05;

/// With its ids spelled as the content spells them.
TuneRequest checked(const content::Tables& tables, TuneRequest request) {
    if (!request.encounterId.empty()) {
        request.encounterId = spelledId(tables, "encounters", request.encounterId, "encounter");
    }
    std::set<std::string> names;
    for (TunedField& field : request.fields) {
        field.table = schema().table(field.table).name;
        field.id = spelledId(tables, field.table, field.id, field.table + " row");
        const std::string name = fmt::format("{}/{}{}", field.table, field.id, field.path.to_string());
        const Json& row = tables.row(field.table, field.id);
        if (!row.contains(field.path)) {
            fail("{} is not in that row; a default must be written out before it is tuned", name);
        }
        const Json& value = row[field.path];
        if (value.empty() || value.is_object() || !std::ranges::all_of(value, &Json::is_number_integer)) {
            fail("{} is no number, but {:.40}", name, value.dump());
        }
        if (!names.insert(name).second) {
            fail("{} is given twice", name);
        }
    }
    return request;
}

class Tuner {
public:
    Tuner(const content::Tables& tables, const TuneRequest& request, sim::Progress& progress)
        : tables_(tables), request_(request), progress_(progress) {
        for (const TunedField& field : request.fields) {
            const Json& value = tables.row(field.table, field.id)[field.path];
            start_.push_back(std::clamp(value.front().get<int>(), field.low, field.high));
        }
    }

    Tuning run() {
        // A value outside its range starts the search at the nearer end.
        Tuning tuning{.before = with(start_) == tables_ ? measured(start_)
                                                        : measure(tables_, request_.simulation).value};
        const bool raise = measured(start_) < request_.target;
        const auto beyond = [&](double figure) {
            return raise ? figure >= request_.target : figure <= request_.target;
        };
        const Values end = helpfulEnd(raise);
        tuning.withinReach = beyond(measured(end));
        Values best = tuning.withinReach ? start_ : end;
        const auto keepIfNearer = [&](const Values& values) {
            const auto miss = [&](const Values& each) { return std::abs(measured(each) - request_.target); };
            best = miss(values) < miss(best) ? values : best;
        };
        keepIfNearer(end);
        double near = 0;
        double far = 1;
        for (int i = 0; i < kHalvings && tuning.withinReach; ++i) {
            const Values values = between(end, (near + far) / 2);
            (beyond(measured(values)) ? far : near) = (near + far) / 2;
            keepIfNearer(values);
        }
        SimulationRequest fresh = request_.simulation;
        fresh.batch.seed += static_cast<std::uint64_t>(fresh.batch.runs);
        const Rate confirmed = measure(with(best), fresh);
        tuning.found = measured(best);
        tuning.confirmed = confirmed.value;
        tuning.margin = (confirmed.high - confirmed.low) / 2;
        // The search's own figure is as uncertain as the confirmation, which makes their difference about
        // half as wide again.
        tuning.met = tuning.withinReach &&
                     std::abs(confirmed.value - request_.target) <=
                         1.5 * tuning.margin +
                             (request_.encounterId.empty() ? kRateSlack : kHpSlack * request_.target);
        tuning.tries = static_cast<int>(tried_.size());
        tuning.patch = content::diff(tables_, with(best));
        return tuning;
    }

private:
    /// A pair of numbers, such as an enemy's HP, moves as one.
    [[nodiscard]] content::Tables with(const Values& values) const {
        content::Tables tables = tables_;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const TunedField& field = request_.fields[i];
            Json row = tables.row(field.table, field.id);
            const int shift = values[i] - row[field.path].front().get<int>();
            for (Json& number : row[field.path]) {
                number = number.get<int>() + shift;
            }
            tables.put(field.table, field.id, std::move(row));
        }
        return tables;
    }

    Rate measure(const content::Tables& tables, const SimulationRequest& simulation) {
        const Rate rate = request_.encounterId.empty() ? simulate(tables, simulation, progress_).all.winRate()
                                                       : hpLost(tables, simulation);
        if (progress_.cancelled) {
            fail("the search was stopped, and nothing was changed");
        }
        return rate;
    }

    Rate hpLost(const content::Tables& tables, const SimulationRequest& simulation) {
        const Playground ground(tables, simulation);
        const spire::Index encounter =
            spire::findRow(ground.content->encounters, request_.encounterId).value();
        const auto counts = sim::breakDown(*ground.content, ground.pairings, simulation.batch, progress_)
                                .encounters[encounter];
        if (counts[sim::OfEncounter::Fights] == 0 && !progress_.cancelled) {
            fail("no run met {}; try more runs, or narrower ranges", request_.encounterId);
        }
        const std::int64_t fights = counts[sim::OfEncounter::Fights];
        const double lost = mean(counts[sim::OfEncounter::HpLost], fights);
        const double variance =
            std::max(mean(counts[sim::OfEncounter::SquaredHpLost], fights) - lost * lost, 0.0);
        const double margin =
            1.96 * std::sqrt(variance / static_cast<double>(std::max<std::int64_t>(fights - 1, 1)));
        return {lost, lost - margin, lost + margin};
    }

    double measured(const Values& values) {
        const auto known = tried_.find(values);
        return known != tried_.end()
                   ? known->second
                   : tried_.emplace(values, measure(with(values), request_.simulation).value).first->second;
    }

    /// For each field, the end of its range that moves the figure the wanted way.
    Values helpfulEnd(bool raise) {
        Values end;
        bool moves = false;
        for (const TunedField& field : request_.fields) {
            Values low = start_;
            Values high = start_;
            low[end.size()] = field.low;
            high[end.size()] = field.high;
            const double rise = measured(high) - measured(low);
            moves = moves || rise != 0;
            end.push_back(rise == 0 ? start_[end.size()] : ((rise > 0) == raise ? field.high : field.low));
        }
        if (!moves) {
            fail("in these runs, no field changes the figure from one end of its range to the other");
        }
        return end;
    }

    [[nodiscard]] Values between(const Values& end, double share) const {
        Values values(end.size());
        std::ranges::transform(start_, end, values.begin(), [&](int from, int to) {
            return from + static_cast<int>(std::lround(share * (to - from)));
        });
        return values;
    }

    const content::Tables& tables_;
    const TuneRequest& request_;
    sim::Progress& progress_;
    Values start_;
    std::map<Values, double> tried_;
};

} // namespace

TunedField parseTunedField(const std::string& text) {
    static const QRegularExpression form(
        R"(^([\w.-]+)/([\w.-]+)(/\w+(?:[/.]\w+|\[\d+\])*)=(-?\d{1,4})\.\.(-?\d{1,4})$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    if (!match.hasMatch() || match.captured(4).toInt() > match.captured(5).toInt()) {
        fail("{} is not like enemies/ogre/hp=50..400, with the lower number first", content::quote(text));
    }
    return {
        match.captured(1).toStdString(), match.captured(2).toStdString(),
        Json::json_pointer(match.captured(3).remove(']').replace('[', '/').replace('.', '/').toStdString()),
        match.captured(4).toInt(), match.captured(5).toInt()};
}

std::string summaryOf(const Tuning& tuning, const TuneRequest& request) {
    const auto shown = [&](double figure) {
        return request.encounterId.empty() ? fmt::format("{:.1f}%", 100 * figure)
                                           : fmt::format("{:.1f} HP", figure);
    };
    return fmt::format(
        "Target     {}{}\nBefore     {}\nFound      {}, in {} tries\nConfirmed  {} ± {:.1f} on fresh seeds",
        shown(request.target), tuning.withinReach ? "" : ", which is out of reach of these ranges",
        shown(tuning.before), shown(tuning.found), tuning.tries, shown(tuning.confirmed),
        (request.encounterId.empty() ? 100 : 1) * tuning.margin);
}

std::string_view shortfallOf(const Tuning& tuning) {
    return tuning.withinReach ? "Fresh seeds miss the target; try more runs, or fields with finer steps"
                              : "The target is out of reach";
}

Tuning tune(const content::Tables& tables, const TuneRequest& request, sim::Progress& progress) {
    return Tuner(tables, checked(tables, request), progress).run();
}

} // namespace es::services
