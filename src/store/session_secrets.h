#pragma once

#include "base/secrets.h"

// A results file never holds a secret's value. So the secrets of a session that this process made
// or was handed are kept here, in memory, until its runs or its own process need them. Any thread
// may call these functions.
namespace ringside {

void rememberSecrets(const QString &database, const Secrets &secrets);
Secrets rememberedSecrets(const QString &database);

} // namespace ringside
