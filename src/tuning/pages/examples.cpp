#include "tuning/pages/examples.h"

#include "base/files.h"
#include "base/version.h"
#include "tuning/editing/starter.h"
#include "tuning/session/demo.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

QString dataFolder(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u'/' + name;
}

} // namespace

Result<QString> exampleConfig()
{
    return starterConfig({.nodes = 2});
}

Result<QString> newDemoSession()
{
    return prepareDemo({{u"output.output_dir"_s, dataFolder(u"demo"_s)}})
        .and_then([](const Demo &demo) {
            return parseConfig(demo.text, u"demo.yaml"_s, demo.overrides)
                .result()
                .and_then(
                    [&](const Config &config) { return createSession(config, demo.overrides); });
        });
}

Result<QString> exampleResults()
{
    // The user may have resumed an earlier release's example, so each release has its own.
    const QString folder = dataFolder(u"examples/%1/open-mpi-example"_s.arg(programVersion()));
    const QString path = folder + "/results.db"_L1;
    if (QFileInfo::exists(path))
        return path;
    return makeFolder(folder)
        .and_then([&] {
            return writeAtomically(path, QResource(u":/results-example.db"_s).uncompressedData());
        })
        .map([&] { return path; });
}

} // namespace ringside
