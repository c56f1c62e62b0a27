#pragma once

#include "benchlog/nccl_section.h"
#include "benchlog/nccl_table.h"

namespace ringside {

/// Reads the runs of nccl-tests, rccl-tests and ringside-bench, line by line.
class NcclReader
{
public:
    explicit NcclReader(RunVisitor visit) : m_visit(std::move(visit)) {}

    /// Returns whether the line is one of the benchmark's own.
    bool read(const LogLine &line);
    /// Hands over the runs that are still open.
    void finish();

private:
    NcclSection &current() { return m_sections.back(); }
    void startSection();
    void startSectionIfBegun();
    void collectRows();
    void handOver();
    bool earlierJobIsOpen() const;

    bool readOpening(const QString &line);
    void readBanner(const QString &line);
    void readVersions(const QString &line);
    void readChoice(const QString &line);
    bool readDevice(const LogLine &line);
    bool readFooter(const QString &line);
    bool readTable(const LogLine &line);
    bool readFailure(const QString &line);

    RunVisitor m_visit;
    /// All but the last of these lack a footer, so their jobs may still be writing.
    std::vector<NcclSection> m_sections = {NcclSection()};
    NcclTable m_table;
    QString m_family = u"nccl-tests"_s;
    QString m_collective;
    QString m_headerLibrary;
};

} // namespace ringside
