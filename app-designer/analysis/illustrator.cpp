#include "analysis/illustrator.hpp"

#include "analysis/figures.hpp"
#include "charts/plots.hpp"
#include "lists/report_table.hpp"
#include "telemetry/lift.hpp"
#include "telemetry/time.hpp"
#include "widgets.hpp"

#include <numeric>
#include <ranges>

namespace es::designer {
namespace {

using services::Table;

constexpr int kLinesInView = 14;
constexpr QColor kRivalColour = kChanged;

double dayNumber(const Json& day) {
    return static_cast<double>(
        telemetry::parseDay(day.get_ref<const std::string&>()).time_since_epoch().count());
}

class Illustrator {
public:
    Illustrator(Desk& desk, const services::TelemetryReport& report, const QList<Finding>& findings,
                const RunLister& listRuns)
        : desk_(desk), report_(report), findings_(findings), own_(findings.front().table),
          listRuns_(listRuns) {
        for (const Finding& finding : findings) {
            QList<Mark>& marks = marks_.emplace_back();
            for (std::size_t row = 0; row < finding.table.rows.size(); ++row) {
                marks.append(markOf(finding, row));
            }
        }
    }

    Chart* draw(const Figure& figure, const char* objectName) {
        const bool overlaid = findings_.size() > 1 && figure.shape != Shape::Bars &&
                              figure.shape != Shape::Heat && figure.shape != Shape::DailyRuns;
        const bool byGap = overlaid && figure.shape == Shape::Rates && figure.order != Order::AsReported;
        const QString title = byGap ? QObject::tr("%1, the clearest gaps first").arg(captionOf(figure.column))
                                    : QObject::tr(figure.title);
        const QString measure = captionOf(figure.column) + unitOf(figure.shape);
        const bool upright = figure.shape >= Shape::Curve;
        auto* chart = new Chart(objectName, overlaid ? title : title + " · " + findings_.front().cohort.name,
                                upright ? captionOf(own_.columns.front())
                                        : (figure.shape == Shape::Heat ? QString() : measure),
                                upright ? measure : QString());
        chart->begin(overlaid && figure.shape != Shape::Changes
                         ? sideBySide(report_, own_, findings_.back().table)
                         : own_);
        switch (figure.shape) {
        case Shape::Rates:
        case Shape::Changes: drawLines(*chart, figure, byGap); break;
        case Shape::Bars: drawBars(*chart, figure); break;
        case Shape::Heat: drawPairs(*chart, figure); break;
        case Shape::DailyRuns: drawValues(*chart, dailyRuns(), 0.8); break;
        default: drawCurves(*chart, curves(figure), Scale::Rate); break;
        }
        if (figure.shape >= Shape::DailyRuns) {
            markDays(*chart);
        }
        chart->sayIfEmpty(own_.rows.empty() ? QObject::tr("Nothing is recorded")
                                            : QObject::tr("Too few runs to say"));
        return chart;
    }

private:
    static QString unitOf(Shape shape) {
        if (shape == Shape::Changes) {
            return QObject::tr(", points of win rate");
        }
        return shape == Shape::Bars || shape == Shape::DailyRuns ? "" : ", %";
    }

    [[nodiscard]] Mark markOf(const Finding& finding, std::size_t row) const {
        constexpr int kDigits = 5;
        const Table& table = finding.table;
        QString tip = subjectOf(desk_, report_, table, row) + " · " + finding.cohort.name;
        for (const std::string& column : table.columns | std::views::drop(report_.keys)) {
            const Json& value = table.at(row, column);
            if (columnTitle(column).isEmpty() || value.is_null() ||
                (value.is_string() && textOf(value).isEmpty())) {
                continue;
            }
            const QString text = column.starts_with("mean")
                                     ? QString::number(value.get<double>(), 'g', kDigits)
                                     : cellText(desk_, table, row, column);
            tip += column.ends_with("Low") ? QObject::tr(" (95%: %1)").arg(text)
                                           : "\n" + columnTitle(column) + ": " + text;
        }
        Mark mark{.tip = tip,
                  .runs = [list = listRuns_, shared = findings_, place = &finding - findings_.data(), row] {
                      list(shared.at(place), row);
                  }};
        if (const auto named = rowNamedBy(desk_, table.columns.front(), table.rows[row].front())) {
            mark.open = [&desk = desk_, key = *named] { desk.open(key); };
        }
        return mark;
    }

    [[nodiscard]] Layer layerFor(qsizetype finding, const Figure& figure) const {
        const bool tinted = figure.shape == Shape::Changes && findings_.size() == 1;
        return {findings_[finding].cohort.name, tinted ? QColor() : (finding == 0 ? kAccent : kRivalColour)};
    }

    void drawLines(Chart& chart, const Figure& figure, bool byGap) const {
        struct Line {
            QString name;
            std::array<std::optional<Point>, 2> points;
        };
        std::vector<Line> lines;
        std::map<std::vector<Json>, std::size_t> places;
        for (qsizetype finding = 0; finding < findings_.size(); ++finding) {
            const Table& table = findings_[finding].table;
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                if (const std::optional<Rate> rate = table.rateAt(row, figure.column)) {
                    const auto [place, fresh] = places.try_emplace(
                        std::vector<Json>(std::from_range, std::span(table.rows[row]).first(report_.keys)),
                        lines.size());
                    if (fresh) {
                        lines.push_back({subjectOf(desk_, report_, table, row)});
                    }
                    lines[place->second].points.at(finding) =
                        Point{.value = *rate, .mark = marks_[finding][static_cast<qsizetype>(row)]};
                }
            }
        }
        std::ranges::stable_sort(lines, {},
                                 [&](const Line& line) { return rankOf(line.points, figure.order, byGap); });
        if (report_.name == "versions") {
            std::ranges::reverse(lines);
        }
        QStringList names;
        QList<Layer> layers;
        for (qsizetype finding = 0; finding < findings_.size(); ++finding) {
            layers.append(layerFor(finding, figure));
        }
        for (Line& line : lines) {
            for (qsizetype finding = 0; finding < findings_.size(); ++finding) {
                if (std::optional<Point>& point = line.points.at(finding)) {
                    point->x = static_cast<double>(names.size());
                    layers[finding].points.append(*point);
                }
            }
            names.append(line.name);
        }
        drawIntervals(chart, names, layers, figure.shape == Shape::Rates ? Scale::Rate : Scale::Change,
                      kLinesInView);
    }

    /// The lowest comes first.
    static double rankOf(const std::array<std::optional<Point>, 2>& points, Order order, bool byGap) {
        const auto& [own, other] = points;
        if (order == Order::AsReported) {
            return 0;
        }
        if (!own || (byGap && !other)) {
            return HUGE_VAL;
        }
        if (byGap) {
            const Rate gap = telemetry::difference(own->value, other->value);
            return std::min(-gap.low, gap.high);
        }
        return order == Order::Best ? -own->value.low : own->value.high;
    }

    void drawBars(Chart& chart, const Figure& figure) const {
        const auto valueOf = [&](std::size_t row) { return own_.at(row, figure.column).get<double>(); };
        std::vector<std::size_t> rows(own_.rows.size());
        std::ranges::iota(rows, 0);
        std::erase_if(rows, [&](std::size_t row) {
            return own_.at(row, figure.column).is_null() || valueOf(row) <= 0;
        });
        std::ranges::stable_sort(rows, std::greater(), valueOf);
        QStringList names;
        QList<Mark> marks;
        Series series{captionOf(figure.column),
                      std::string_view(figure.column) == "deaths" || report_.name == "errors" ? kBad
                                                                                              : kAccent};
        for (const std::size_t row : rows) {
            names.append(subjectOf(desk_, report_, own_, row));
            series.values.append(valueOf(row));
            marks.append(marks_.front()[static_cast<qsizetype>(row)]);
        }
        drawCounts(chart, names, {series}, true, marks, kLinesInView);
    }

    void drawPairs(Chart& chart, const Figure& figure) const {
        QList<HeatCell> cells;
        for (std::size_t row = 0; row < own_.rows.size(); ++row) {
            if (const std::optional<Rate> rate = own_.rateAt(row, figure.column)) {
                cells.append({cellText(desk_, own_, row, "classId"), cellText(desk_, own_, row, "factionId"),
                              rate->value, marks_.front()[static_cast<qsizetype>(row)]});
            }
        }
        drawHeat(chart, cells);
    }

    [[nodiscard]] QList<Layer> curves(const Figure& figure) const {
        QList<Layer> layers;
        for (qsizetype finding = 0; finding < findings_.size(); ++finding) {
            const Table& table = findings_[finding].table;
            layers.append(layerFor(finding, figure));
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                const Json& key = table.rows[row].front();
                if (const std::optional<Rate> rate = table.rateAt(row, figure.column)) {
                    layers.back().points.append({{},
                                                 key.is_number() ? key.get<double>() : dayNumber(key),
                                                 *rate,
                                                 marks_[finding][static_cast<qsizetype>(row)]});
                }
            }
        }
        return layers;
    }

    [[nodiscard]] QList<Point> dailyRuns() const {
        QList<Point> points;
        for (std::size_t row = 0; row < own_.rows.size(); ++row) {
            points.append({{},
                           dayNumber(own_.at(row, "day")),
                           {own_.at(row, "runs").get<double>()},
                           marks_.front()[static_cast<qsizetype>(row)]});
        }
        return points;
    }

    void markDays(Chart& chart) const {
        QList<Point> published;
        for (std::size_t row = 0; row < own_.rows.size(); ++row) {
            if (const QString numbers = textOf(own_.at(row, "published")); !numbers.isEmpty()) {
                published.append({QObject::tr("Version %1").arg(numbers), dayNumber(own_.at(row, "day"))});
            }
        }
        if (!own_.rows.empty()) {
            spanDays(chart, dayNumber(own_.rows.front().front()), dayNumber(own_.rows.back().front()),
                     published);
        }
    }

    Desk& desk_;
    const services::TelemetryReport& report_;
    const QList<Finding>& findings_;
    const Table& own_;
    const RunLister& listRuns_;
    QList<QList<Mark>> marks_;
};

} // namespace

QString subjectOf(const Desk& desk, const services::TelemetryReport& report, const Table& table,
                  std::size_t row) {
    QStringList parts;
    for (const std::string& column : table.columns | std::views::take(report.keys)) {
        const QString text = cellText(desk, table, row, column);
        const bool numbered =
            !text.isEmpty() &&
            (column == "version" || column == "tier" || column == "floor" || column == "depth" ||
             column == "seat" || column == "difficulty" || (column == "step" && text.front().isDigit()));
        parts.append(numbered ? captionOf(column) + " " + text : text);
    }
    parts.removeAll("");
    // What tells two lines apart comes first, since a chart cuts long names short.
    if (report.name == "events" && parts.size() == 2) {
        return QString("%2 (%1)").arg(parts[0], parts[1]);
    }
    return parts.isEmpty() ? QObject::tr("Not recorded") : parts.join(report.name == "pairs" ? ", " : ": ");
}

QList<Chart*> chartsOf(Desk& desk, const services::TelemetryReport& report, const QList<Finding>& findings,
                       const RunLister& listRuns) {
    Illustrator illustrator(desk, report, findings, listRuns);
    QList<Chart*> charts;
    for (const Figure& figure : telemetryFigures()) {
        if (figure.report == report.name) {
            charts.append(illustrator.draw(figure, charts.isEmpty() ? "firstChart" : "secondChart"));
        }
    }
    return charts;
}

} // namespace es::designer
