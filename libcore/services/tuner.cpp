#include "services/tuner.hpp"

#include "content/problem.hpp"
#include "sim/breakdown.hpp"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace es::services {
namespace {

using Values = std::vector<int>;

/// Enough to tell neighbouring values of the widest range apart.
constexpr int kHalvings = 15;

class Tuner {
public:
    Tuner(const content::Tables& tables, const TuneRequest& request, sim::Progress& progress)
        : tables_(tables), request_(request), progress_(progress) {
        for (const TunedField& field : request.fields) {
            const Json& row = tables.row(field.table, field.id);
            const Json value = row.contains(field.path) ? row[field.path] : Json();
            if (value.empty() || !value.front().is_number_integer() || value.is_object()) {
                fail("{}/{}{} is no number in this content; a default must be written out before it is tuned",
                     field.table, field.id, field.path.to_string());
            }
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
        Values best = end;
        double near = 0;
        double far = 1;
        for (int i = 0; i < kHalvings && tuning.withinReach; ++i) {
            const Values values = between(end, (near + far) / 2);
            (beyond(measured(values)) ? far : near) = (near + far) / 2;
            best = std::abs(measured(values) - request_.target) <= std::abs(measured(best) - request_.target)
                       ? values
                       : best;
        }
        SimulationRequest fresh = request_.simulation;
        fresh.batch.seed += static_cast<std::uint64_t>(fresh.batch.runs);
        const Rate confirmed = measure(with(best), fresh);
        tuning.found = measured(best);
        tuning.confirmed = confirmed.value;
        tuning.margin = (confirmed.high - confirmed.low) / 2;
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
        const auto encounter = spire::findRow(ground.content->encounters, request_.encounterId);
        if (!encounter) {
            fail("there is no encounter {}", content::quote(request_.encounterId));
        }
        const auto counts = sim::breakDown(*ground.content, ground.pairings, simulation.batch, progress_)
                                .encounters[*encounter];
        if (counts[sim::OfEncounter::Fights] == 0 && !progress_.cancelled) {
            fail("no run met {}; try more runs, or narrower ranges", request_.encounterId);
        }
        return {mean(counts[sim::OfEncounter::HpLost], counts[sim::OfEncounter::Fights]), 0, 0};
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
        for (const TunedField& field : request_.fields) {
            Values low = start_;
            Values high = start_;
            low[end.size()] = field.low;
            high[end.size()] = field.high;
            end.push_back((measured(high) > measured(low)) == raise ? field.high : field.low);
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
    static const QRegularExpression form(R"(^([\w.-]+)/([\w.-]+)((?:/\w+)+)=(-?\d{1,4})\.\.(-?\d{1,4})$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    if (!match.hasMatch() || match.captured(4).toInt() > match.captured(5).toInt()) {
        fail("{} is not like enemies/ogre/hp=50..400, with the lower number first", content::quote(text));
    }
    return {match.captured(1).toStdString(), match.captured(2).toStdString(),
            Json::json_pointer(match.captured(3).toStdString()), match.captured(4).toInt(),
            match.captured(5).toInt()};
}

Tuning tune(const content::Tables& tables, const TuneRequest& request, sim::Progress& progress) {
    return Tuner(tables, request, progress).run();
}

} // namespace es::services
