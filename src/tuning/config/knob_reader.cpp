#include "tuning/config/knob_reader.h"

#include "base/quantity.h"
#include "base/yaml_section.h"
#include "tuning/config/catalogue.h"
#include "tuning/config/variable_checks.h"

#include <QSet>

#include <cmath>

namespace ringside {
namespace {

bool numbersAreLabels(const QString &name)
{
    return !catalogue().variables.value(name).ordered
           || (name.startsWith(u"OMPI_MCA_") && name.endsWith(u"_algorithm"));
}

void readValues(Section &section, Knob &knob, ConfigIssues &issues)
{
    QSet<QString> seen;
    for (const YamlNode &item : section.items(u"values"_s)) {
        if (item.kind == YamlNode::Kind::Null) {
            knob.allowsUnset = true;
            continue;
        }
        const QString value = readVariableValue(knob.name, item, issues);
        if (seen.contains(value))
            issues.warn(item.line, Tr::tr("%1 lists “%2” twice.").arg(knob.name, value),
                        Tr::tr("Remove one."));
        else
            knob.values.append(value);
        seen.insert(value);
    }
    if (knob.values.isEmpty()) {
        issues.error(section.line(u"values"_s), Tr::tr("%1 has no values to try.").arg(knob.name),
                     Tr::tr("List them like this: values: [1, 2, 4]"));
    }
    const bool numeric = std::ranges::all_of(
        knob.values, [](const QString &value) { return parseSize(value).has_value(); });
    knob.ordered = section.flag(u"ordered"_s).value_or(numeric && !numbersAreLabels(knob.name));
}

void readStep(Section &section, Knob &knob, ConfigIssues &issues)
{
    const YamlNode *node = section.node(u"step"_s);
    if (!node || node->kind == YamlNode::Kind::Null)
        return;
    const double step = parseSize(node->text).value_or(0);
    if (step < 1e-9 || (knob.type == KnobType::Integer && step != std::floor(step))) {
        issues.error(node->line,
                     Tr::tr("The step of %1 cannot be “%2”.").arg(knob.name, node->text),
                     Tr::tr("Give a number above zero, and a whole one for an integer knob."));
    } else if (knob.scale != Scale::Linear) {
        issues.warn(
            node->line,
            Tr::tr("A step has no effect on the %1 scale.").arg(scaleNames.name(knob.scale)),
            Tr::tr("Remove the step or the scale."));
    } else if (knob.low < knob.high) {
        knob.step = step;
        const double last = knob.low + step * std::floor((knob.high - knob.low) / step + 1e-9);
        knob.high = QString::number(last, 'f', 12).toDouble();
    }
}

void readRange(Section &section, Knob &knob, ConfigIssues &issues)
{
    knob.scale = section.choice(u"scale"_s, scaleNames).value_or(Scale::Linear);
    knob.allowsUnset = section.flag(u"unset"_s).value_or(false);
    section.node(u"step"_s); // It is a known key even if the range is wrong.
    const qint64 line = section.line(u"range"_s);
    const std::vector<YamlNode> ends = section.items(u"range"_s);
    const std::optional<double> low = ends.size() == 2 ? parseSize(ends[0].text) : std::nullopt;
    const std::optional<double> high = ends.size() == 2 ? parseSize(ends[1].text) : std::nullopt;
    if (!low || !high || std::max(std::abs(*low), std::abs(*high)) > 0x1p53) {
        issues.error(line,
                     Tr::tr("%1 needs a range of two numbers, each within ±2^53.").arg(knob.name),
                     Tr::tr("Write it like this: range: [1, 16] or range: [1M, 16M]"));
        return;
    }
    if (*low > *high) {
        issues.error(line,
                     Tr::tr("The range of %1 starts (%2) above its end (%3).")
                         .arg(knob.name, ends[0].text, ends[1].text),
                     Tr::tr("Swap the two."));
        issues.all.back().repair = {{},
                                    u"[%1, %2]"_s.arg(ends[1].text, ends[0].text),
                                    {u"optimize_params"_s, knob.name, u"range"_s}};
        return;
    }
    if (knob.scale != Scale::Linear && *low <= 0) {
        issues.error(line,
                     Tr::tr("A range on the %1 scale must start above zero.")
                         .arg(scaleNames.name(knob.scale)),
                     Tr::tr("Raise its start, or list the values of a categorical knob."));
        return;
    }
    knob.low = knob.type == KnobType::Integer ? std::ceil(*low) : *low;
    knob.high = knob.type == KnobType::Integer ? std::floor(*high) : *high;
    if (knob.scale == Scale::Pow2) {
        knob.low = std::exp2(std::ceil(std::log2(knob.low)));
        knob.high = std::exp2(std::floor(std::log2(knob.high)));
    }
    if (knob.low > knob.high)
        issues.error(line,
                     Tr::tr("The range of %1 holds no value of its type and scale.").arg(knob.name),
                     Tr::tr("Widen the range."));
    readStep(section, knob, issues);
    checkRange(knob, line, issues);
}

} // namespace

std::optional<Expression> readCondition(const YamlNode &node, ConfigIssues &issues)
{
    Result<Expression> expression = Expression::parse(node.text);
    if (expression)
        return std::move(*expression);
    issues.error(node.line, expression.error().cause, expression.error().fix);
    return std::nullopt;
}

Knob readKnob(const YamlNode &entry, ConfigIssues &issues)
{
    checkVariableName(entry, issues);
    Knob knob{.name = entry.key, .line = entry.line};
    Section section(&entry, issues);
    const std::optional<KnobType> type = section.choice(u"type"_s, knobTypeNames);
    if (!type && (section.node(u"type"_s) || !entry.find(u"values"))) {
        if (!section.node(u"type"_s)
            && (entry.kind == YamlNode::Kind::Map || entry.kind == YamlNode::Kind::Null))
            issues.error(entry.line, Tr::tr("%1 has no type.").arg(knob.name),
                         Tr::tr("Add type: categorical, integer or real."));
        return knob;
    }
    knob.type = type.value_or(KnobType::Categorical);
    if (knob.type == KnobType::Categorical)
        readValues(section, knob, issues);
    else
        readRange(section, knob, issues);
    if (const YamlNode *when = section.node(u"when"_s))
        knob.when = readCondition(*when, issues);
    section.node(u"description"_s);
    section.reportUnknownKeys();
    return knob;
}

} // namespace ringside
