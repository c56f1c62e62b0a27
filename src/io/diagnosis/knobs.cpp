#include "io/diagnosis/knobs.h"

#include "base/files.h"
#include "base/quantity.h"
#include "base/threads.h"
#include "base/yaml_keys.h"

namespace ringside::io {
namespace {

Response readResponse(YamlKeys &keys, const YamlNode &node)
{
    using enum Response::Direction;
    using Mode = Response::Mode;
    constexpr Names<Response::Direction, 3> directions{
        {{{Increase, "increase"}, {Decrease, "decrease"}, {Set, "set"}}}};
    constexpr Names<Mode, 4> modes{{{{Mode::Add, "add"},
                                     {Mode::Multiply, "multiply"},
                                     {Mode::Evidence, "evidence"},
                                     {Mode::Set, "set"}}}};
    keys.allow(
        node,
        u"direction step step_mode set_to min_severity min_persistence cooldown_windows apply_when effectiveness_threshold"_s);
    const Response::Direction direction = keys.choice(node, u"direction", directions, Increase);
    const Mode mode =
        direction == Set ? Mode::Set : keys.choice(node, u"step_mode", modes, Mode::Add);
    const Response response{
        direction,
        mode,
        keys.number(node, u"step", 1),
        leverValue(mode == Mode::Set ? keys.required(node, u"set_to") : QString()),
        keys.number(node, u"min_severity", 0.5),
        keys.number(node, u"min_persistence", 2),
        keys.number(node, u"cooldown_windows", 3),
        keys.number(node, u"effectiveness_threshold", 0.1),
        keys.text(node, u"apply_when", u"epoch_boundary"_s)};
    if (response.step <= 0)
        keys.reject(node, Tr::tr("step must be above zero."),
                    Tr::tr("To go down, write direction: decrease."));
    return response;
}

Lever readLever(YamlKeys &keys, const YamlNode &node)
{
    keys.allow(
        node,
        u"id default type range values scope target_function responds_to variable hydra_key description"_s);
    Lever lever{.id = node.key.isEmpty() ? keys.required(node, u"id")
                                         : keys.text(node, u"id", node.key),
                .usual = leverValue(keys.required(node, u"default")),
                .targetFunction = keys.text(node, u"target_function"),
                .hydraKey = keys.text(node, u"hydra_key")};
    lever.isWhole =
        keys.text(node, u"type", keys.text(node, u"default").contains(u'.') ? u"float"_s : u"int"_s)
            .startsWith(u"int");
    lever.variable = keys.text(
        node, u"variable", lever.id.toUpper().replace(QRegularExpression(u"[^A-Z0-9]"_s), u"_"_s));
    std::ranges::transform(keys.texts(node, u"values"), std::back_inserter(lever.values),
                           leverValue);
    if (const QStringList ends = keys.texts(node, u"range"); !ends.isEmpty()) {
        lever.range = {parseNumber(ends.first()).value_or(1), parseNumber(ends.last()).value_or(0)};
        if (ends.size() != 2 || !parseNumber(ends.first()) || !parseNumber(ends.last())
            || lever.range->first > lever.range->second)
            keys.reject(*node.find(u"range"), Tr::tr("A range is two numbers, the smaller first."));
    }
    for (const YamlNode &tags : YamlKeys::items(node, u"responds_to")) {
        for (const YamlNode &tag : tags.children) {
            if ((lever.responses[tag.key] = readResponse(keys, tag)).mode != Response::Mode::Set
                && !lever.usual.isDouble())
                keys.reject(
                    tag, Tr::tr("The knob %1 is no number, so it can only be set.").arg(lever.id),
                    Tr::tr("Write direction: set, and set_to."));
        }
    }
    return lever;
}

Result<std::vector<Lever>> parseLevers(const QString &text, const QString &path)
{
    YamlKeys keys(path);
    const YamlNode root = keys.parse(text);
    std::vector<Lever> levers;
    for (const YamlNode &node : (root.find(u"knobs") ? *root.find(u"knobs") : root).children)
        levers.push_back(readLever(keys, node));
    if (levers.empty())
        keys.reject(root, Tr::tr("There are no knobs here."), Tr::tr("List them under knobs."));
    return keys.result(levers);
}

} // namespace

QJsonValue leverValue(const QString &text)
{
    if (text == u"true" || text == u"false")
        return text == u"true";
    const std::optional<double> number = parseNumber(text);
    return number ? QJsonValue(*number) : QJsonValue(text);
}

std::vector<Lever> dlioLevers()
{
    std::vector<Lever> levers = parseLevers(bundledText(u"dlio-knobs.yaml"_s), {}).value();
    // Upstream stops at this machine's cores, but plans are often made on a smaller one than the
    // job's.
    double &mostThreads = levers.back().range.value().second;
    mostThreads = std::max<double>(mostThreads, coreCount());
    return levers;
}

Result<std::vector<Lever>> readLevers(const QString &path)
{
    return readText(path, YamlKeys::MostBytes).and_then([&](const QString &text) {
        return parseLevers(text, path);
    });
}

} // namespace ringside::io
