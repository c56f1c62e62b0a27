#include "io/diagnosis/knobs.h"

#include "base/files.h"
#include "base/quantity.h"
#include "base/threads.h"
#include "base/yaml_section.h"

namespace ringside::io {
namespace {

Response readResponse(Section node)
{
    using enum Response::Direction;
    using Mode = Response::Mode;
    constexpr Names<Response::Direction, 3> directions{
        {{{Increase, "increase"}, {Decrease, "decrease"}, {Set, "set"}}}};
    constexpr Names<Mode, 4> modes{{{{Mode::Add, "add"},
                                     {Mode::Multiply, "multiply"},
                                     {Mode::Evidence, "evidence"},
                                     {Mode::Set, "set"}}}};
    node.allowOnly(
        u"direction step step_mode set_to min_severity min_persistence cooldown_windows apply_when effectiveness_threshold"_s);
    const Response::Direction direction =
        node.choice(u"direction"_s, directions).value_or(Increase);
    const Mode mode =
        direction == Set ? Mode::Set : node.choice(u"step_mode"_s, modes).value_or(Mode::Add);
    const Response response{direction,
                            mode,
                            node.number(u"step"_s).value_or(1),
                            knobValue(mode == Mode::Set ? node.required(u"set_to"_s) : QString()),
                            node.number(u"min_severity"_s).value_or(0.5),
                            node.number(u"min_persistence"_s).value_or(2),
                            node.number(u"cooldown_windows"_s).value_or(3),
                            node.number(u"effectiveness_threshold"_s).value_or(0.1),
                            node.text(u"apply_when"_s, u"epoch_boundary"_s)};
    if (response.step <= 0)
        node.reject({}, Tr::tr("step must be above zero."),
                    Tr::tr("To go down, write direction: decrease."));
    return response;
}

Knob readKnob(Section node, const QString &key)
{
    node.allowOnly(
        u"id default type range values scope target_function responds_to variable hydra_key description"_s);
    Knob knob{.id = key.isEmpty() ? node.required(u"id"_s) : node.text(u"id"_s, key),
              .usual = knobValue(node.required(u"default"_s)),
              .targetFunction = node.text(u"target_function"_s),
              .hydraKey = node.text(u"hydra_key"_s)};
    knob.isWhole =
        node.text(u"type"_s, node.text(u"default"_s).contains(u'.') ? u"float"_s : u"int"_s)
            .startsWith(u"int");
    knob.variable = node.text(
        u"variable"_s, knob.id.toUpper().replace(QRegularExpression(u"[^A-Z0-9]"_s), u"_"_s));
    std::ranges::transform(node.texts(u"values"_s), std::back_inserter(knob.values), knobValue);
    if (const QStringList ends = node.texts(u"range"_s); !ends.isEmpty()) {
        knob.range = {parseNumber(ends.first()).value_or(1), parseNumber(ends.last()).value_or(0)};
        if (ends.size() != 2 || !parseNumber(ends.first()) || !parseNumber(ends.last())
            || knob.range->first > knob.range->second)
            node.reject(u"range"_s, Tr::tr("A range is two numbers, the smaller first."));
    }
    for (Section &tags : node.sections(u"responds_to"_s)) {
        for (const YamlNode &tag : tags.entries()) {
            if ((knob.responses[tag.key] = readResponse(tags.within(&tag))).mode
                    != Response::Mode::Set
                && !knob.usual.isDouble())
                tags.reject(tag.key,
                            Tr::tr("The knob %1 is no number, so it can only be set.").arg(knob.id),
                            Tr::tr("Write direction: set, and set_to."));
        }
    }
    return knob;
}

Result<std::vector<Knob>> parseKnobs(const QString &text, const QString &path)
{
    return readYaml(text, path, [](Section &root) {
        std::vector<Knob> knobs;
        const YamlNode *listed = root.node(u"knobs"_s);
        for (const YamlNode &node : listed ? listed->children : root.entries())
            knobs.push_back(readKnob(root.within(&node), node.key));
        if (knobs.empty())
            root.reject({}, Tr::tr("There are no knobs here."), Tr::tr("List them under knobs."));
        return knobs;
    });
}

} // namespace

QJsonValue knobValue(const QString &text)
{
    if (text == u"true" || text == u"false")
        return text == u"true";
    const std::optional<double> number = parseNumber(text);
    return number ? QJsonValue(*number) : QJsonValue(text);
}

std::vector<Knob> dlioKnobs()
{
    std::vector<Knob> knobs = parseKnobs(bundledText(u"dlio-knobs.yaml"_s), {}).value();
    // DFOptimizer allows only as many threads as the local machine has cores, but plans are often
    // made on a smaller machine than the job's. So the core count may only raise the limit.
    double &mostThreads = knobs.back().range.value().second;
    mostThreads = std::max<double>(mostThreads, coreCount());
    return knobs;
}

Result<std::vector<Knob>> readKnobs(const QString &path)
{
    return readStrictText(path, MaxYamlBytes).and_then([&](const QString &text) {
        return parseKnobs(text, path);
    });
}

} // namespace ringside::io
