#include "advice/acceptance_report.h"
#include "advice/commands.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"

namespace ringside {
namespace {

int runAccept(const Arguments &arguments, const Context &context)
{
    const Result<Acceptance> acceptance =
        Acceptance::of({arguments.all("PATH"),
                        arguments.all("scan"),
                        arguments.text("marks"),
                        arguments.text("setting"),
                        {arguments.text("gpu"), double(arguments.count("network-gbps", 0))}});
    if (!acceptance)
        return printError(acceptance.error(), WrongInput);
    FigureRequest output(arguments, context);
    const ReportSource source = acceptanceReport(*acceptance);
    output.reports(source.sections, source.make);
    if (const int status = output.finish(); status != Done)
        return status;
    const bool passes = acceptance->grade() == Verdict::Grade::Pass;
    if (arguments.has("json")) {
        printJson(acceptance->toJson());
    } else {
        constexpr std::array inks = {Ink::Faint, Ink::Green, Ink::Yellow, Ink::Red};
        printLine(inked(acceptance->headline(), inks.at(std::size_t(acceptance->grade()))));
        printLine(printable(acceptance->describeSettings()) + u'\n');
        for (const Verdict &verdict : acceptance->verdicts)
            printLine(u"%1: %2\n  %3"_s.arg(
                inked(gradeTitle(verdict.grade), inks.at(std::size_t(verdict.grade))),
                printable(verdict.requirement), printable(verdict.evidence)));
        for (const QString &notice : acceptance->notices.mid(0, 10))
            printLine(u'\n' + printable(notice));
        printWritten(output.files());
    }
    return arguments.has("fail-on-problem") && !passes ? WorkFailed : Done;
}

} // namespace

Command acceptCommand()
{
    using enum Option::Kind;
    Command command{
        "accept",
        Tr::tr("Hold a cluster against pass marks, and write the report to sign"),
        u"ringside accept results.db --scan scan.db --marks marks.yaml --report acceptance.pdf"_s,
        {{"PATH", Tr::tr("Results files, benchmark logs, sweeps as CSV, or their folders"), Values},
         {"--scan", Tr::tr("A scan, or tables or logs of pairs"), Values, "PATH"},
         {"--marks", Tr::tr("The file of pass marks"), Value, "FILE"},
         {"--setting", Tr::tr("Which setting to judge, where the runs have several"), Value,
          "NAME"},
         networkOption(),
         {"--gpu", Tr::tr("The GPU's model, such as H100"), Value, "MODEL"},
         {"--fail-on-problem", Tr::tr("Exit with 1 unless it passes")},
         jsonOption()},
        runAccept};
    std::ranges::copy_if(figureOptions(), std::back_inserter(command.options),
                         [](const Option &option) { return !option.key().startsWith(u"plot"); });
    return command;
}

} // namespace ringside
