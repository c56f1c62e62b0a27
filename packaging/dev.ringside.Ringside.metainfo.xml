<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.ringside.Ringside</id>
  <name>Ringside</name>
  <summary>Make GPU and MPI clusters fast</summary>
  <summary xml:lang="de">GPU- und MPI-Cluster schnell machen</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Ringside searches NCCL, RCCL and MPI variables by running real benchmarks, on this machine or over ssh and
      Slurm. It keeps every run, and says what to deploy and how sure the gain is.
    </p>
    <p>
      It also shows the network and scheduling profiles of Ray, and breaks I/O traces from DFTracer, Darshan,
      Recorder and PyTorch down layer by layer.
    </p>
  </description>
  <launchable type="desktop-id">ringside.desktop</launchable>
  <provides>
    <binary>ringside</binary>
    <binary>ringside-agent</binary>
    <mediatype>application/x-ringside-workspace</mediatype>
    <mediatype>application/x-ringside-results</mediatype>
    <mediatype>application/x-dftracer-trace</mediatype>
    <mediatype>application/x-darshan-log</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
