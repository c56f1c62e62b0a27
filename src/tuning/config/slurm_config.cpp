#include "tuning/config/slurm_config.h"

#include "base/quantity.h"
#include "tuning/config/section.h"

namespace ringside {
namespace {

constexpr qint64 MostParallelJobs = 64;

std::optional<double> readTimeLimit(Section &section, Findings &findings)
{
    const QString key = u"time_limit"_s;
    const QString text = section.text(key);
    if (text.isEmpty())
        return std::nullopt;
    const double seconds = parseSlurmTime(text).value_or(parseDuration(text).value_or(0));
    if (seconds > 0 && seconds < 1e9)
        return seconds;
    findings.error(section.line(key), Tr::tr("%1 cannot be “%2”.").arg(key, text),
                   Tr::tr("Give a time such as 45m or 2h, or as Slurm does: 1:30:00."));
    return std::nullopt;
}

} // namespace

SlurmConfig readSlurm(Section section, Findings &findings)
{
    SlurmConfig slurm{.jobId = section.text(u"job_id"_s),
                      .partition = section.text(u"partition"_s),
                      .account = section.text(u"account"_s),
                      .nodes = section.count(u"nodes"_s, 1),
                      .gpusPerNode = section.text(u"gpus_per_node"_s),
                      .limitSeconds = readTimeLimit(section, findings),
                      .parallel =
                          int(section.integer(u"parallel"_s, 1, MostParallelJobs).value_or(1)),
                      .flags = section.words(u"flags"_s)};
    SlurmMode usual = slurm.parallel > 1 ? SlurmMode::PerRun : SlurmMode::Session;
    if (!slurm.jobId.isEmpty() || std::ranges::all_of(section.entries(), [](const YamlNode &entry) {
            return entry.kind == YamlNode::Kind::Null;
        }))
        usual = SlurmMode::Existing;
    slurm.mode = section.choice(u"allocation"_s, slurmModeNames).value_or(usual);

    if (!slurm.jobId.isEmpty() && (slurm.jobId.toLongLong() <= 0 || slurm.asksForJobs())) {
        findings.error(section.line(u"job_id"_s),
                       Tr::tr("job_id must be a job's number, with allocation: existing."),
                       Tr::tr("Take the number from squeue, or remove job_id."));
    }
    if (slurm.parallel > 1 && slurm.mode != SlurmMode::PerRun) {
        findings.warn(section.line(u"parallel"_s),
                      Tr::tr("In one allocation, runs take turns, so parallel has no effect."),
                      Tr::tr("Write allocation: per_run."));
        findings.all.back().repair = {{}, u"per_run"_s, {u"slurm"_s, u"allocation"_s}};
        slurm.parallel = 1;
    }
    section.reportUnknownKeys();
    return slurm;
}

std::optional<double> parseSlurmTime(const QString &text)
{
    static const QRegularExpression form(uR"(\A(?:(\d+)-)?(\d+)(?::(\d+))?(?::(\d+))?\z)"_s);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int group) { return match.captured(group).toDouble(); };
    if (match.hasCaptured(1) || match.hasCaptured(4))
        return 86400 * part(1) + 3600 * part(2) + 60 * part(3) + part(4);
    return 60 * part(2) + part(3);
}

} // namespace ringside
