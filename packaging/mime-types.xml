<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ringside-workspace">
    <comment>Ringside workspace</comment>
    <comment xml:lang="de">Ringside-Arbeitsbereich</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ringside"/>
  </mime-type>
  <mime-type type="application/x-ringside-results">
    <comment>Ringside results</comment>
    <comment xml:lang="de">Ringside-Ergebnisse</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="RSDE"/>
      </match>
    </magic>
    <glob pattern="results.db"/>
  </mime-type>
  <mime-type type="application/x-dftracer-trace">
    <comment>DFTracer trace</comment>
    <comment xml:lang="de">DFTracer-Trace</comment>
    <glob pattern="*.pfw"/>
    <glob pattern="*.pfw.gz"/>
  </mime-type>
  <mime-type type="application/x-darshan-log">
    <comment>Darshan log</comment>
    <comment xml:lang="de">Darshan-Log</comment>
    <glob pattern="*.darshan"/>
  </mime-type>
</mime-info>
