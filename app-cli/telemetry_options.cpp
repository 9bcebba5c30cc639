// The options of the `telemetry` commands.
#include "command_line.hpp"

#include "services/telemetry/reports.hpp"
#include "telemetry/time.hpp"

namespace es::cli {
namespace {

CLI::Validator aDay() {
    return {[](const std::string& text) -> std::string {
                try {
                    telemetry::parseDay(text);
                    return {};
                } catch (const Error& error) {
                    return error.what();
                }
            },
            ""};
}

} // namespace

void CommandLine::addTelemetryReport(CLI::App* group) {
    CLI::App* app =
        command(group, "report", "Print a report; it is about players unless --source says otherwise",
                [this] { return reportTelemetry(records(), report_, telemetry_, batchOptions()); });
    std::vector<std::string> names;
    std::string list = "Reports:";
    for (const services::TelemetryReport& report : services::telemetryReports()) {
        names.push_back(report.name);
        list += fmt::format("\n  {:10} {}", report.name, report.about);
    }
    app->add_option("name", report_, "One of the reports below")
        ->required()
        ->transform(CLI::IsMember(names, CLI::ignore_case).description(""));
    telemetry::Filter& filter = telemetry_.filter;
    app->add_option("--source", filter.source, "players, bots, all, or one policy")->type_name("WHO");
    app->add_option("--mode", filter.mode,
                    "spire, abyss or galaxy; otherwise the one that the report is for, or spire");
    app->parse_complete_callback([this, app, &filter] {
        const std::vector<std::string>& own = services::telemetryReport(report_).modes;
        filter.mode = app->count("--mode") > 0 || own.empty() ? filter.mode : own.front();
    });
    app->add_option("--snapshot", telemetry_.snapshot, "Only runs on this content")->type_name("N|HASH");
    app->add_option("--class", filter.classIds, "Only these classes")->delimiter(',')->type_name("ID");
    app->add_option("--faction", filter.factionIds, "Only these factions")->delimiter(',')->type_name("ID");
    addNumber(app, "--tier,--difficulty", filter.tier, 0, telemetry::kMaxDetail, "Only this difficulty tier");
    app->add_option("--from", filter.from, "Only runs begun on this day, in UTC, or later")
        ->type_name("YYYY-MM-DD")
        ->check(aDay());
    app->add_option("--to", filter.to, "Only runs begun on this day or earlier")
        ->type_name("YYYY-MM-DD")
        ->check(aDay());
    app->add_option("--against", telemetry_.against,
                    "Compare with players, bots, one policy or another version")
        ->type_name("WHO|N");
    addJson(app);
    addCsv(app);
    app->footer(list + "\nExample: echospire telemetry report pairs --snapshot 3 --against 2");
}

void CommandLine::addTelemetry() {
    CLI::App* group = app_.add_subcommand("telemetry", "Import, report on and query what happened in runs")
                          ->require_subcommand(1);
    CLI::App* in =
        command(group, "import", "Add the events of NDJSON files; bad lines are listed and skipped",
                [this] { return importTelemetry(records(), files_, telemetry_.dryRun); });
    in->add_option("files", files_, "One event to a line")->required()->type_name("FILE");
    in->add_flag("--dry-run", telemetry_.dryRun, "Only check the lines");
    command(group, "export", "Write every event as NDJSON",
            [this] { return exportTelemetry(records(), path_); })
        ->add_option("file", path_, "Where to write")
        ->required()
        ->type_name("FILE");
    addTelemetryReport(group);

    CLI::App* run = command(group, "run", "Print the events of one run",
                            [this] { return showTimeline(records(), other_, batchOptions()); });
    run->add_option("id", other_, "Its runId")->required();
    CLI::App* query = command(group, "query", "Run one read-only SQL statement; Ctrl-C cancels it",
                              [this] { return queryTelemetry(records(), telemetry_.query, batchOptions()); });
    query->add_option("sql", telemetry_.query.text, "Such as \"SELECT * FROM telemetry_runs\"")->required();
    addNumber(query, "--limit", telemetry_.query.rowLimit, 1, telemetry::kMaxRowLimit,
              "The most rows to print (1000)");
    query->add_flag("--kusto", telemetry_.query.kusto, "It is KQL, for the cluster in the settings");
    for (CLI::App* app : {run, query}) {
        addJson(app);
        addCsv(app);
    }

    CLI::App* record = command(group, "simulate", "Let a bot play, and record its runs as a bot's",
                               [this] { return recordRuns(db(), batchOptions(), telemetry_.record); });
    addBatchOptions(record, "the newest version");
    addMode(record);
    record->add_option("--file", telemetry_.record.file, "Write NDJSON here, and not to the database")
        ->type_name("FILE");
    record->add_flag("--moves", telemetry_.record.withMoves, "Also record each card, turn and enemy action");

    CLI::App* prune = command(group, "prune", "Delete old runs, whole",
                              [this] { return pruneTelemetry(records(), telemetry_); });
    addNumber(prune, "--older-than", telemetry_.days, 0, services::kMaxAgeDays,
              "Days since a run's last event")
        ->required();
    prune->add_option("--source", telemetry_.pruned, "players, bots or one policy; without it, all")
        ->type_name("WHO");
    prune->add_flag("--dry-run", telemetry_.dryRun, "Only count them");

    command(group, "status", "Show what is stored, where events go, and what waits",
            [this] { return showTelemetryStatus(records()); });
    command(group, "send", "Deliver the events that wait for a writer",
            [this] { return sendTelemetry(records()); });
    command(group, "share", "Let the events of your runs leave this machine, or not",
            [this] { return shareTelemetry(records(), other_ == "on"); })
        ->add_option("choice", other_, "Turning it off also drops what waits to be sent")
        ->required()
        ->transform(CLI::IsMember({"on", "off"}, CLI::ignore_case));
}

} // namespace es::cli
