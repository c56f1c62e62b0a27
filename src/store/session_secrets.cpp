#include "store/session_secrets.h"

#include <mutex>

namespace ringside {
namespace {

Secrets update(const QString &database, const Secrets &more)
{
    static std::mutex mutex;
    static QMap<QString, Secrets> byDatabase;
    const std::lock_guard guard(mutex);
    Secrets &own = byDatabase[QFileInfo(database).canonicalFilePath()];
    own.insert(more);
    return own;
}

} // namespace

void rememberSecrets(const QString &database, const Secrets &secrets)
{
    update(database, secrets);
}

Secrets rememberedSecrets(const QString &database)
{
    return update(database, {});
}

} // namespace ringside
