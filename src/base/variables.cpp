#include "base/variables.h"

namespace ringside {

Variables combineVariables(const Variables &fixed, const QStringList &knobs, const Setting &setting)
{
    Variables result = fixed;
    for (const QString &knob : knobs) {
        auto variable = std::ranges::find(result, knob, &Variable::name);
        if (variable == result.end())
            variable = result.insert(result.end(), {knob, std::nullopt});
        if (setting.contains(knob))
            variable->value = setting[knob];
    }
    return result;
}

Variables overlaid(Variables earlier, const Variables &later)
{
    std::erase_if(earlier, [&](const Variable &variable) {
        return std::ranges::count(later, variable.name, &Variable::name) > 0;
    });
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

} // namespace ringside
