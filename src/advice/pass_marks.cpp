#include "advice/pass_marks.h"

#include "base/files.h"
#include "base/quantity.h"
#include "base/yaml_section.h"

namespace ringside {
namespace {

std::optional<double> positive(Section &section, const QString &key)
{
    const std::optional<double> value = section.number(key);
    if (value && !(*value > 0))
        section.reject(key, Tr::tr("%1 must be above 0.").arg(key));
    return value;
}

std::optional<double> percentIn(Section &section, const QString &key)
{
    const std::optional<double> value = section.number(key);
    // A share such as 0.8 would otherwise pass everything.
    if (value && *value != 0 && !(*value > 1 && *value <= 100))
        section.reject(key, Tr::tr("%1 cannot be “%2”.").arg(key, section.text(key)),
                       Tr::tr("Give a percentage such as 80, or 0 for no check."));
    return value;
}

PassMark markIn(Section &section)
{
    section.allowOnly(u"collective nodes ranks size min_busbw max_time_us"_s);
    const QString size = section.text(u"size"_s);
    const double bytes = parseSize(size).value_or(0);
    if (!size.isEmpty() && !(bytes >= 1 && bytes < 1e18))
        section.reject(u"size"_s, Tr::tr("%1 cannot be “%2”.").arg(u"size"_s, size),
                       Tr::tr("Give a size such as 4096, 64K or 1G."));
    PassMark mark{section.text(u"collective"_s).remove("_perf"_L1),
                  section.count(u"nodes"_s, 1).value_or(0),
                  section.count(u"ranks"_s, 1).value_or(0),
                  qint64(std::clamp(bytes, 0.0, 1e18)),
                  positive(section, u"min_busbw"_s),
                  positive(section, u"max_time_us"_s)};
    if (mark.leastBusbw.has_value() == mark.mostMicroseconds.has_value())
        section.reject({}, Tr::tr("A mark needs either min_busbw or max_time_us."));
    return mark;
}

} // namespace

Result<PassMarks> PassMarks::parse(const QString &text, const QString &path)
{
    return readYaml(text, path, [&](Section &root) {
        // A misspelt key would be a check that is never made.
        root.allowOnly(
            u"title gpu network_gbps share_of_ceiling scaling max_bad_nodes scanned_nodes marks"_s);
        PassMarks own{root.text(u"title"_s),
                      {root.text(u"gpu"_s), double(root.count(u"network_gbps"_s, 1).value_or(0))}};
        if (const Result<void> known = explain::checkGpuModel(own.hardware.gpu); !known)
            root.reject(u"gpu"_s, known.error().cause, known.error().fix);
        own.shareOfCeiling = percentIn(root, u"share_of_ceiling"_s).value_or(own.shareOfCeiling);
        own.scaling = percentIn(root, u"scaling"_s).value_or(0);
        own.mostBadNodes = root.count(u"max_bad_nodes"_s).value_or(0);
        own.leastScannedNodes = root.count(u"scanned_nodes"_s).value_or(0);
        own.asksForCeiling = root.has(u"share_of_ceiling"_s);
        own.asksForScan = root.has(u"max_bad_nodes"_s) || root.has(u"scanned_nodes"_s);
        for (Section &entry : root.sections(u"marks"_s))
            own.marks.push_back(markIn(entry));
        own.text = text.trimmed();
        return own;
    });
}

Result<PassMarks> PassMarks::read(const QString &path)
{
    return readStrictText(path, MaxYamlBytes).and_then([&](const QString &text) {
        return parse(text, path);
    });
}

} // namespace ringside
