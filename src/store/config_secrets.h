#pragma once

#include "base/secrets.h"
#include "base/yaml_tree.h"
#include "store/overrides.h"

namespace ringside {

/// Replaces the secrets in a config's values with placeholders, and adds them to `secrets`. Returns
/// the names of all placeholders that the config then has.
QStringList takeSecrets(YamlNode &root, Secrets &secrets);

/// Replaces the secrets in a config's text and overrides, as they are stored, and returns them. The
/// text keeps its comments and its layout wherever that can be done safely.
Secrets takeConfigSecrets(QString &configText, Overrides &overrides);

} // namespace ringside
