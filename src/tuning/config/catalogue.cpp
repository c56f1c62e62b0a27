#include "tuning/config/catalogue.h"

#include "base/files.h"
#include "tuning/config/section.h"

namespace ringside {

const QMap<QString, KnownVariable> &catalogue()
{
    static const QMap<QString, KnownVariable> variables = [] {
        QMap<QString, KnownVariable> result;
        Findings findings;
        const YamlNode root = parseYaml(bundledText(u"knobs.yaml"_s)).value_or(YamlNode());
        for (const YamlNode &entry : root.children) {
            Section section(&entry, findings);
            result.insert(entry.key, {.ordered = section.flag(u"ordered"_s).value_or(true),
                                      .integer = section.flag(u"integer"_s).value_or(true),
                                      .words = section.words(u"words"_s)});
        }
        return result;
    }();
    return variables;
}

bool isTuningVariable(const QString &name)
{
    static const QRegularExpression prefix(
        uR"(^([NR]CCL|OMPI_MCA|UCX|UCC|FI|OFI_NCCL|MPICH|MPIR_CVAR|I_MPI|HSA|HIP|CUDA|OMP|GPU_MAX)_|^LD_PRELOAD$)"_s);
    return prefix.match(name).hasMatch() && !isSecretVariable(name);
}

bool isSecretVariable(const QString &name)
{
    static const QRegularExpression word(
        uR"(TOKEN|SECRET|PASSW|CREDENTIAL|(API|ACCESS|AUTH|PRIVATE|LICENSE)_?KEY)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return word.match(name).hasMatch();
}

} // namespace ringside
