#include "advice/tuning_config.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "cli/terminal.h"
#include "io/commands/io_request.h"
#include "io/commands/stage_link.h"
#include "io/diagnosis/bundle.h"
#include "io/diagnosis/optimizer.h"

namespace ringside {
namespace {

constexpr qsizetype MostPlansListed = 100'000;

Result<std::vector<io::Knob>> knobsFrom(const Arguments &arguments)
{
    Result<std::vector<io::Knob>> knobs =
        arguments.has("knobs") ? io::readKnobs(arguments.text("knobs")) : io::dlioKnobs();
    for (const QString &word : knobs ? arguments.all("current") : QStringList()) {
        const auto knob = std::ranges::find(*knobs, word.section(u'=', 0, 0), &io::Knob::id);
        const QJsonValue value = io::knobValue(word.section(u'=', 1));
        QStringList ids;
        std::ranges::transform(*knobs, std::back_inserter(ids), &io::Knob::id);
        if (knob == knobs->end() || value.type() != knob->usual.type())
            return fail({}, Tr::tr("--%1 cannot be “%2”.").arg(u"current"_s, word),
                        Tr::tr("Give KNOB=VALUE, for one of %1.").arg(ids.join(", "_L1)));
        knob->usual = value;
    }
    return knobs;
}

class Planning
{
public:
    Planning(const Arguments &arguments, const std::vector<io::Knob> &knobs)
        : m_arguments(arguments), m_optimizer(knobs)
    {
    }

    QJsonArray plans;

    void take(const QJsonObject &finding, StageLink *link)
    {
        for (const QJsonValue plan : m_optimizer.plan(finding)) {
            if (plans.size() < MostPlansListed)
                plans.append(plan);
            if (link)
                link->send({{u"type"_s, u"action_plan"_s},
                            {u"plan_id"_s, plan[u"plan_id"]},
                            {u"knob_id"_s, plan[u"knob_id"]},
                            {u"target_function"_s, plan[u"target_function"]}},
                           plan.toObject());
            if (m_arguments.has("assume-applied"))
                m_optimizer.acknowledge({{u"plan_id"_s, plan[u"plan_id"]},
                                         {u"status"_s, u"applied"_s},
                                         {u"window_index"_s, plan[u"window_index"]}});
            if (!m_arguments.has("json"))
                printLine(printable(u"%1: %2 → %3    %4"_s.arg(
                    plan[u"knob_id"].toString(), plan[u"old_value"].toVariant().toString(),
                    plan[u"new_value"].toVariant().toString(), plan[u"rationale"].toString())));
        }
    }

    void follow(StageLink &link, io::Channel *answers)
    {
        while (!link.isOver()) {
            const QByteArrayList frames = link.receive();
            // Acknowledgements are taken first, so that a finding is planned with the knobs'
            // current values.
            for (int count = 0; answers && count < 1000; ++count) {
                const QByteArrayList answer = answers->receive(0);
                if (answer.isEmpty())
                    break;
                link.noteBad(m_optimizer.acknowledge(StageLink::objectIn(answer.last())) ? 0 : 1);
            }
            if (const QJsonObject finding = StageLink::objectIn(frames.value(1));
                frames.size() == 2 && finding.contains(u"finding_type"))
                take(finding, &link);
            else if (!frames.isEmpty())
                link.noteBad();
        }
    }

private:
    const Arguments &m_arguments;
    io::Optimizer m_optimizer;
};

Result<void> writePlanFiles(const Arguments &arguments, const QJsonArray &plans,
                            const QJsonArray &findings, const std::vector<io::Knob> &knobs,
                            const QDir &bundle)
{
    const Result<void> listed = arguments.has("output")
                                    ? writeOutput(arguments.text("output"), io::jsonLines(plans),
                                                  OutputKind::json("plan_id"))
                                    : Result<void>();
    if (!listed || !arguments.has("tune"))
        return listed;
    QJsonObject job = readJsonObject(bundle.filePath(u"raw_stats.json"_s))[u"job"].toObject();
    if (arguments.has("command"))
        job = {{u"command"_s, QJsonArray::fromStringList(
                                  shellSplit(arguments.text("command")).value_or(QStringList()))},
               {u"collectives"_s, job[u"collectives"]}};
    return configFromPlans(plans, findings, knobs, job).and_then([&](const QString &text) {
        return writeNew(arguments.text("tune"), text.toUtf8());
    });
}

int runPlan(const Arguments &original, const Context & /*context*/)
{
    using enum io::Channel::Setup;
    const Arguments arguments = withUpstreamWords(original, "FINDINGS",
                                                  {{u"input"_s, u"input"_s},
                                                   {u"output"_s, u"output-kind"_s},
                                                   {u"input.path"_s, u"FINDINGS"_s},
                                                   {u"output.path"_s, u"output"_s},
                                                   {u"input.address"_s, u"connect"_s},
                                                   {u"output.address"_s, u"send"_s}});
    if (arguments.all("FINDINGS").size() + (arguments.has("connect") ? 1 : 0) != 1)
        return printError({.cause = Tr::tr("Name one file of findings, or give --connect.")},
                          WrongInput);
    const QFileInfo given(arguments.text("FINDINGS"));
    const QFileInfo file(given.isDir() ? given.filePath() + "/findings.jsonl"_L1
                                       : given.filePath());
    std::vector<Problem> warnings;
    const Result<std::vector<io::Knob>> knobs = knobsFrom(arguments);
    const Result<QJsonArray> findings = knobs.and_then([&](const auto &) {
        return arguments.has("connect") ? QJsonArray()
                                        : io::readJsonLines(file.filePath(), warnings);
    });
    if (!findings)
        return printError(findings.error(), WrongInput);
    if (findings->at(0)[u"facts"].isArray())
        return printError({file.filePath(), 0, Tr::tr("These are facts, not findings."),
                           Tr::tr("Give them to ringside diagnose first.")},
                          WrongInput);
    printWarnings(warnings);
    const bool isLinked = arguments.has("connect") || arguments.has("send");
    auto answers = arguments.has("acks")
                       ? io::openZeroMq(arguments.text("acks"), io::Channel::Direction::In, Bind)
                       : nullptr;
    Result<StageLink> link = answers.and_then([&](const auto &) {
        return isLinked ? StageLink::open(arguments, {"connect", Connect}, {"send", Bind}, 10)
                        : StageLink();
    });
    if (!link)
        return printError(link.error(), WrongInput);
    Planning planning(arguments, *knobs);
    for (const QJsonValue finding : *findings)
        planning.take(finding.toObject(), &*link);
    if (arguments.has("connect"))
        planning.follow(*link, answers->get());
    link->close(false);
    if (const Result<void> written =
            writePlanFiles(arguments, planning.plans, *findings, *knobs, file.dir());
        !written)
        return printError(written.error(), WorkFailed);
    if (arguments.has("json")) {
        printJson({{u"plans"_s, planning.plans}, {u"bad"_s, link->badMessages()}});
        return Done;
    }
    if (planning.plans.isEmpty())
        printLine(Tr::tr("No finding calls for a change of a knob."));
    printWritten(arguments.all("output") + arguments.all("tune"));
    return Done;
}

} // namespace

Command planCommand()
{
    using enum Option::Kind;
    return {
        "plan",
        Tr::tr("Turn findings into changes of knobs, and those into a config"),
        u"ringside plan out/findings.jsonl --tune config.yaml"_s,
        {{"FINDINGS", Tr::tr("findings.jsonl, or its bundle; also key=value words"), AnyValues},
         {"--knobs", Tr::tr("A knob file in place of the DLIO pair"), Value, "FILE"},
         {"--current", Tr::tr("A knob's value now, if it is not its default"), Values,
          "KNOB=VALUE"},
         {"--assume-applied",
          Tr::tr("Take each plan as applied at once, so that a knob can move again")},
         {"--output", Tr::tr("Write the plans as JSON lines"), Value, "FILE",
          Option::Type::OutputFile},
         {"--tune", Tr::tr("Write a config that tunes around the plans"), Value, "FILE",
          Option::Type::OutputFile},
         {"--command", Tr::tr("The program of that config (default: the traced one)"), Value,
          "LINE"},
         {"--connect", Tr::tr("Take findings from a diagnoser at this port or address"), Value,
          "ADDRESS"},
         {"--send", Tr::tr("Offer the plans there"), Value, "ADDRESS"},
         {"--acks", Tr::tr("Take the application's acknowledgements there"), Value, "ADDRESS"},
         secondsOption("--idle", Tr::tr("Stop after so long a silence; 0 for never (default: 10)")),
         jsonOption()},
        runPlan};
}

} // namespace ringside
