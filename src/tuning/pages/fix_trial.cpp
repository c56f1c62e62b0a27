#include "tuning/pages/fix_trial.h"

#include "base/files.h"
#include "store/results_file.h"
#include "tuning/editing/starter.h"
#include "tuning/editing/trial_config.h"
#include "tuning/remote/placement.h"
#include "tuning/session/session_setup.h"
#include "tuning/session/trust.h"

namespace ringside {

Result<FixTrial> FixTrial::of(const QString &path, const Setting &variables)
{
    const auto trialOf = [&](const Result<QString> &text, const ReviewPtr &source) {
        return text.and_then([&](const QString &own) { return configToTry(own, variables); })
            .map([&](const QString &own) { return FixTrial{own, source}; });
    };
    if (!isSqliteFile(path))
        return trialOf(readStrictText(path, MaxYamlBytes), nullptr);
    return reviewFile(path).and_then(
        [&](const std::vector<SessionReviews> &sessions) -> Result<FixTrial> {
            if (sessions.empty() || sessions.back().empty())
                return fail(path, Tr::tr("It has no run."));
            const ReviewPtr &review = sessions.back().back();
            // Commands from somebody else's file are shown in the editor first.
            const bool mayRun =
                review->session().info.origin == Origin::Tuned && isTrusted(review->session());
            return trialOf(configFromSession(*review), mayRun ? review : nullptr);
        });
}

Result<QString> FixTrial::create() const
{
    Session earlier{source->session().path, source->session().info};
    earlier.info.configText = configText;
    earlier.info.overrides.clear();
    const Result<Config> config = storedConfig(earlier.info).result();
    if (!config)
        return fail(config.error());
    std::vector<Overrides> parts(std::max<std::size_t>(1, config->parts.size()),
                                 {{TrialKey, u"change"_s}});
    for (std::size_t part = 0; part < config->parts.size(); ++part)
        parts[part].insert(PartKey, QString::number(part));
    return createSequel(earlier, parts, QFileInfo(earlier.path).absolutePath() + "/.."_L1)
        .and_then([&](const QString &database) { return placeLike(earlier.path, database); });
}

} // namespace ringside
