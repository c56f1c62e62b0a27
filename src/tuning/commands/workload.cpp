#include "benchlog/call_log.h"
#include "cli/command.h"
#include "cli/terminal.h"

namespace ringside {
namespace {

int runWorkload(const Arguments &arguments, const Context & /*context*/)
{
    const Result<CallCounts> counted = countCalls(arguments.all("LOG"));
    if (!counted)
        return printError(counted.error(), WrongInput);
    if (counted->damagedLines > 0)
        printLine(Tr::tr("%n call(s) could not be read, and are not counted.", nullptr,
                         counted->damagedLines),
                  stderr);
    QString text = u"  workload:\n"_s;
    QJsonArray operations;
    for (const Operation &operation : counted->operations) {
        text += "    - "_L1 + operation.text() + u'\n';
        operations.append(QJsonObject{{u"collective"_s, operation.collective},
                                      {u"size"_s, operation.bytes},
                                      {u"weight"_s, operation.weight}});
    }
    if (arguments.has("json"))
        printJson({{u"operations"_s, operations}, {u"unread"_s, counted->damagedLines}});
    else
        print(text);
    return Done;
}

} // namespace

Command workloadCommand()
{
    return {
        "workload",
        Tr::tr("Count an application's collectives, as lines for a config's optimization section"),
        u"ringside workload train.log"_s,
        {{"LOG", Tr::tr("Its output with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL"),
          Option::Kind::Values},
         jsonOption()},
        runWorkload};
}

} // namespace ringside
