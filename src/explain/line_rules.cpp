#include "explain/line_rules.h"

#include "base/files.h"
#include "base/shell.h"
#include "base/yaml_section.h"

#include <QStandardPaths>

namespace ringside::explain {
namespace {

constexpr Names<LineRule::Lines, 3> lineKindNames{{{{LineRule::Lines::Warnings, "warnings"},
                                                    {LineRule::Lines::Info, "info"},
                                                    {LineRule::Lines::Program, "program"}}}};
constexpr Names<Finding::Severity, 2> findingSeverityNames{
    {{{Finding::Severity::Problem, "problem"}, {Finding::Severity::Note, "note"}}}};

QRegularExpression patternAt(Section &section, const QString &key, const QString &text)
{
    QRegularExpression pattern(text);
    if (!pattern.isValid())
        section.reject(
            key, Tr::tr("“%1” is no regular expression: %2.").arg(text, pattern.errorString()),
            Tr::tr("Put it in single quotes, and a backslash before each bracket that is meant as "
                   "text."));
    return pattern;
}

LineRule readLineRule(Section &section)
{
    section.allowOnly(
        u"name lines contains pattern several_nodes consequence severity stops cause detail fix script variables knobs"_s);
    LineRule rule{.lines =
                      section.choice(u"lines"_s, lineKindNames).value_or(LineRule::Lines::Warnings),
                  .contains = section.required(u"contains"_s).toStdString(),
                  .pattern = patternAt(section, u"pattern"_s, section.text(u"pattern"_s)),
                  .needsSeveralNodes = section.flag(u"several_nodes"_s).value_or(false),
                  .isConsequence = section.flag(u"consequence"_s).value_or(false),
                  .finding = {.rule = section.required(u"name"_s),
                              .severity = section.choice(u"severity"_s, findingSeverityNames)
                                              .value_or(Finding::Severity::Problem),
                              .cause = section.required(u"cause"_s),
                              .detail = section.text(u"detail"_s),
                              .fix = section.required(u"fix"_s),
                              .script = section.texts(u"script"_s).join(u'\n'),
                              .knobs = section.texts(u"knobs"_s)}};
    rule.finding.stopsSessions = section.flag(u"stops"_s).value_or(rule.finding.isProblem());
    const Section variables = section.within(section.node(u"variables"_s));
    for (const YamlNode &entry : variables.entries()) {
        if (!isVariableName(entry.key))
            section.reject(u"variables"_s,
                           Tr::tr("“%1” cannot be the name of a variable.").arg(entry.key));
        rule.finding.variables.insert(entry.key, entry.text);
    }
    return rule;
}

} // namespace

Result<LineRules> LineRules::parse(const QString &text, const QString &path)
{
    return readYaml(text, path, [](Section &root) {
        root.allowOnly(u"rules harmless"_s);
        LineRules read;
        for (Section &section : root.sections(u"rules"_s))
            read.rules.push_back(readLineRule(section));
        for (const QString &pattern : root.texts(u"harmless"_s))
            read.harmless.push_back(patternAt(root, u"harmless"_s, pattern));
        return read;
    });
}

const LineRules &LineRules::bundled()
{
    static const LineRules rules =
        parse(bundledText(u"log-rules.yaml"_s), u"log-rules.yaml"_s).value();
    return rules;
}

Result<LineRules> LineRules::load(const QStringList &paths)
{
    LineRules all;
    const auto append = [&](const LineRules &more) {
        std::ranges::copy(more.rules, std::back_inserter(all.rules));
        std::ranges::copy(more.harmless, std::back_inserter(all.harmless));
    };
    for (const QString &path :
         QFileInfo::exists(userRulesPath()) ? paths + QStringList{userRulesPath()} : paths) {
        const Result<LineRules> own =
            readStrictText(path, MaxYamlBytes).and_then([&](const QString &text) {
                return parse(text, path);
            });
        if (!own)
            return fail(own.error());
        append(*own);
    }
    append(bundled());
    return all;
}

QString userRulesPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + "/ringside/log-rules.yaml"_L1;
}

} // namespace ringside::explain
