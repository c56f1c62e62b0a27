#include "render/report_export.h"

#include "base/outputs.h"
#include "render/figure_export.h"

namespace ringside {
namespace {

class FileRenderer : public Renderer
{
public:
    Result<void> save(const Figure &figure, FigureSize size, const QString &path) const override
    {
        return saveFigure(figure, size, path);
    }
    Result<void> save(const Report &report, const QString &path) const override
    {
        return saveReport(report, path);
    }
};

} // namespace

Result<void> saveReport(const Report &report, const QString &path)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != u"pdf" && format != u"html" && format != u"htm")
        return fail({}, Tr::tr("A report cannot be saved as “%1”.").arg(path),
                    Tr::tr("End the name in .html or .pdf."));
    return writeOutput(path, format == u"pdf" ? pdfReport(report) : htmlReport(report));
}

const Renderer &fileRenderer()
{
    static const FileRenderer renderer;
    return renderer;
}

} // namespace ringside
