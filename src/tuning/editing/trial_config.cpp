#include "tuning/editing/trial_config.h"

#include "tuning/editing/yaml_editor.h"

namespace ringside {

Result<QString> configToTry(const QString &text, const Setting &variables, bool together)
{
    const QString search = u"optimization"_s;
    Result<QString> edited = text;
    const auto remove = [&](const QStringList &path) {
        edited = edited.and_then([&](const QString &own) { return withoutKey(own, path); });
    };
    const auto set = [&](const QStringList &path, const YamlNode &value) {
        edited = edited.and_then([&](const QString &own) { return withValue(own, path, value); });
    };
    remove({u"optimize_params"_s});
    remove({u"constraints"_s});
    for (
        const QString &key :
        u"warm_start first_run max_iterations max_runs max_time n_initial_points repeat_runs early_stopping_patience"_s
            .split(u' '))
        remove({search, key});
    // A knob that is unset keeps its fixed value, so the baseline is today's setting.
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        const bool follows = together && name != variables.firstKey();
        set({u"optimize_params"_s, name, u"values"_s},
            listNode(follows ? QStringList{value} : QStringList{QString(), value}));
        if (follows)
            set({u"optimize_params"_s, name, u"when"_s},
                scalarNode(variables.firstKey() + " != null"_L1));
    }
    set({search, u"method"_s}, scalarNode(u"grid"_s));
    set({search, u"baseline_runs"_s}, scalarNode(u"2"_s));
    set({search, u"validation_runs"_s}, scalarNode(u"6"_s));
    set({search, u"start_check"_s}, scalarNode(u"report"_s));
    return edited;
}

} // namespace ringside
