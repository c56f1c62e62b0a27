#include "cluster/hosts/ssh_config.h"

#include "base/files.h"
#include "base/shell.h"
#include "cluster/hosts/ssh.h"

#include <glob.h>

namespace ringside {
namespace {

QStringList filesMatching(QString pattern)
{
    if (pattern.startsWith(u"~/"))
        pattern = QDir::homePath() + pattern.sliced(1);
    glob_t found = {};
    glob(QFile::encodeName(QDir(QDir::home().filePath(u".ssh"_s)).filePath(pattern)).constData(), 0,
         nullptr, &found);
    QStringList files;
    for (const char *path : std::span(found.gl_pathv, found.gl_pathc))
        files << QFile::decodeName(path);
    globfree(&found);
    return files;
}

void collectHosts(const QString &path, QStringList &hosts, QStringList &seen)
{
    static const QRegularExpression entry(uR"(^[ \t]*(host|include)[ \t=]+(.*?)(?:[ \t]#.*)?$)"_s,
                                          QRegularExpression::MultilineOption
                                              | QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    if (!file.isFile() || seen.contains(file.canonicalFilePath()))
        return;
    seen << file.canonicalFilePath();
    for (const QRegularExpressionMatch &match :
         entry.globalMatch(readText(path, 1 << 24).value_or(QString()))) {
        const bool includes = match.captured(1).toLower() == u"include";
        for (const QString &word : shellSplit(match.captured(2)).value_or(QStringList())) {
            for (const QString &included : includes ? filesMatching(word) : QStringList())
                collectHosts(included, hosts, seen);
            if (!includes && checkHostName(word))
                hosts << word;
        }
    }
}

} // namespace

QStringList sshConfigHosts(const QString &path)
{
    QStringList hosts;
    QStringList seen;
    collectHosts(path.isEmpty() ? qEnvironmentVariable("RINGSIDE_SSH_CONFIG",
                                                       QDir::home().filePath(u".ssh/config"_s))
                                : path,
                 hosts, seen);
    hosts.removeDuplicates();
    return hosts;
}

} // namespace ringside
