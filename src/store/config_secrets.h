#pragma once

#include "base/secrets.h"
#include "base/yaml_tree.h"
#include "store/overrides.h"

namespace ringside {

/// Puts placeholders where a config's values have secrets, and adds those to `secrets`. Returns the
/// names of all placeholders that it then has.
QStringList takeSecrets(YamlNode &root, Secrets &secrets);

/// The same for a config's text and overrides, as they are stored. The text keeps its comments and
/// its layout wherever that can be done safely.
Secrets takeConfigSecrets(QString &configText, Overrides &overrides);

} // namespace ringside
