<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BenchmarkForm</name>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Smallest size</source>
        <translation>Kleinste Größe</translation>
    </message>
    <message>
        <source>Largest size</source>
        <translation>Größte Größe</translation>
    </message>
    <message>
        <source>Step factor</source>
        <translation>Schrittfaktor</translation>
    </message>
    <message>
        <source>GPUs per rank</source>
        <translation>GPUs je Rank</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Warm-up iterations</source>
        <translation>Aufwärm-Iterationen</translation>
    </message>
    <message>
        <source>Checked iterations</source>
        <translation>Geprüfte Iterationen</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Zeitgrenze</translation>
    </message>
    <message>
        <source>Or a program of your own</source>
        <translation>Oder ein eigenes Programm</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Network of a node (Gb/s)</source>
        <translation>Netzwerk eines Knotens (Gb/s)</translation>
    </message>
    <message>
        <source>On a fault at the start</source>
        <translation>Bei einem Fehler zu Beginn</translation>
    </message>
    <message>
        <source>The steps of a training script</source>
        <translation>Die Schritte eines Trainingsskripts</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Laufende Summe</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>Check Against a Log…</source>
        <translation>An einem Log prüfen…</translation>
    </message>
</context>
<context>
    <name>ClusterForm</name>
    <message>
        <source>On the host</source>
        <translation>Auf dem Host</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>module load openmpi</source>
        <translation>module load openmpi</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Sessions folder</source>
        <translation>Sitzungsordner</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>Zuteilung</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Jobs at a time</source>
        <translation>Jobs gleichzeitig</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Existing job</source>
        <translation>Vorhandener Job</translation>
    </message>
    <message>
        <source>Scan of the nodes</source>
        <translation>Scan der Knoten</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Ranks per node</source>
        <translation>Ranks je Knoten</translation>
    </message>
    <message>
        <source>Tests at a time</source>
        <translation>Gleichzeitige Tests</translation>
    </message>
    <message>
        <source>As a batch job</source>
        <translation>Als Batch-Job</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>GPUs on each</source>
        <translation>GPUs je Knoten</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>The job waits for its input</source>
        <translation>Der Job wartet auf seine Eingabe</translation>
    </message>
    <message>
        <source>A rank waits for data for {input_stall_time:time}, {share:percent} of its time, and computes nothing meanwhile.</source>
        <translation>Ein Rank wartet {input_stall_time:time} auf Daten, {share:percent} seiner Zeit, und rechnet währenddessen nichts.</translation>
    </message>
    <message>
        <source>Prefetch further ahead, read with more workers, or keep the data nearer.</source>
        <translation>Laden Sie weiter im Voraus, lesen Sie mit mehr Workern, oder halten Sie die Daten näher.</translation>
    </message>
    <message>
        <source>Too few readers are at work</source>
        <translation>Zu wenige Leser sind am Werk</translation>
    </message>
    <message>
        <source>While data is read, {readers_at_work} threads a rank are reading, and the rank waits for {input_stall_time:time}.</source>
        <translation>Beim Lesen der Daten arbeiten {readers_at_work} Threads je Rank, und der Rank wartet {input_stall_time:time}.</translation>
    </message>
    <message>
        <source>Raise the number of reading threads or workers, so that they run beside the compute.</source>
        <translation>Erhöhen Sie die Zahl der Lese-Threads oder Worker, damit sie neben dem Rechnen laufen.</translation>
    </message>
    <message>
        <source>Small reads take much of the time</source>
        <translation>Kleine Lesezugriffe kosten viel Zeit</translation>
    </message>
    <message>
        <source>Read larger pieces, use a larger buffer, or pack small samples into shards.</source>
        <translation>Lesen Sie größere Stücke, nehmen Sie einen größeren Puffer, oder packen Sie kleine Samples in Shards.</translation>
    </message>
    <message>
        <source>Small writes take much of the time</source>
        <translation>Kleine Schreibzugriffe kosten viel Zeit</translation>
    </message>
    <message>
        <source>Gather them in a buffer, or write collectively.</source>
        <translation>Sammeln Sie sie in einem Puffer, oder schreiben Sie kollektiv.</translation>
    </message>
    <message>
        <source>Opening and looking up files takes much of the time</source>
        <translation>Dateien zu öffnen und abzufragen kostet viel Zeit</translation>
    </message>
    <message>
        <source>Keep files open, use fewer and larger ones, and let one rank list the folders.</source>
        <translation>Halten Sie Dateien offen, nehmen Sie weniger und größere, und lassen Sie nur einen Rank die Ordner auflisten.</translation>
    </message>
    <message>
        <source>The same data is read again and again</source>
        <translation>Dieselben Daten werden immer wieder gelesen</translation>
    </message>
    <message>
        <source>At least {share:percent} of the {read_size:bytes} had been read before, from {repeated_read_count:count} files.</source>
        <translation>Mindestens {share:percent} der {read_size:bytes} waren schon einmal gelesen worden, aus {repeated_read_count:count} Dateien.</translation>
    </message>
    <message>
        <source>Keep the data in memory or on the node&apos;s own disk after the first pass.</source>
        <translation>Halten Sie die Daten nach dem ersten Durchgang im Speicher oder auf der Platte des Knotens.</translation>
    </message>
    <message>
        <source>{row} holds the others up</source>
        <translation>{row} hält die anderen auf</translation>
    </message>
    <message>
        <source>It computes, reads and writes for {work_time:time}, and the usual rank for {median_work_time:time}.</source>
        <translation>Er rechnet, liest und schreibt {work_time:time} lang, der typische Rank {median_work_time:time}.</translation>
    </message>
    <message>
        <source>Look at its host, and at whether its share of the work is larger.</source>
        <translation>Prüfen Sie seinen Host und ob sein Anteil an der Arbeit größer ist.</translation>
    </message>
    <message>
        <source>The I/O is shared unevenly</source>
        <translation>Die I/O ist ungleich verteilt</translation>
    </message>
    <message>
        <source>{row} moves {io_size:bytes} in {io_time:time}, against a mean of {mean_io_size:bytes} in {mean_io_time:time}.</source>
        <translation>{row} bewegt {io_size:bytes} in {io_time:time}, das Mittel ist {mean_io_size:bytes} in {mean_io_time:time}.</translation>
    </message>
    <message>
        <source>Divide the files or the shards evenly among the ranks.</source>
        <translation>Verteilen Sie die Dateien oder Shards gleichmäßig auf die Ranks.</translation>
    </message>
    <message>
        <source>The job stops for its checkpoints</source>
        <translation>Der Job hält für seine Checkpoints an</translation>
    </message>
    <message>
        <source>A rank waits for them for {checkpoint_stall_time:time}, {share:percent} of its time.</source>
        <translation>Ein Rank wartet {checkpoint_stall_time:time} auf sie, {share:percent} seiner Zeit.</translation>
    </message>
    <message>
        <source>Write them in the background, to the node&apos;s own disk first, or less often.</source>
        <translation>Schreiben Sie sie im Hintergrund, zuerst auf die Platte des Knotens, oder seltener.</translation>
    </message>
    <message>
        <source>Communication is not hidden behind compute</source>
        <translation>Die Kommunikation wird nicht vom Rechnen verdeckt</translation>
    </message>
    <message>
        <source>Of a rank&apos;s {communication_time:time} of communication, {communication_stall_time:time} has no compute beside it. That is {share:percent} of its time.</source>
        <translation>Von {communication_time:time} Kommunikation eines Ranks laufen {communication_stall_time:time} ohne Rechnen daneben. Das sind {share:percent} seiner Zeit.</translation>
    </message>
    <message>
        <source>Tune NCCL or RCCL for these collectives, or start them earlier in the step.</source>
        <translation>Optimieren Sie NCCL oder RCCL für diese Kollektive, oder starten Sie sie früher im Schritt.</translation>
    </message>
    <message>
        <source>Limits the algorithms that the library chooses from. A comma joins several, and a leading ^ excludes them.</source>
        <translation>Beschränkt die Algorithmen, unter denen die Bibliothek wählt. Kommas verbinden mehrere, ein führendes ^ schließt sie aus.</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmen</translation>
    </message>
    <message>
        <source>Tree, NVLSTree and CollNetChain do only all_reduce. RCCL has no NVLS.</source>
        <translation>Tree, NVLSTree und CollNetChain können nur all_reduce. RCCL hat kein NVLS.</translation>
    </message>
    <message>
        <source>Limits the wire protocols. LL has the least latency, Simple the most bandwidth, and LL128 lies between.</source>
        <translation>Beschränkt die Übertragungsprotokolle. LL hat die geringste Latenz, Simple die höchste Bandbreite, LL128 liegt dazwischen.</translation>
    </message>
    <message>
        <source>LL128 is safe only on hardware that supports it.</source>
        <translation>LL128 ist nur auf Hardware sicher, die es unterstützt.</translation>
    </message>
    <message>
        <source>Allows the PAT algorithm. 2 allows it where each node has one rank.</source>
        <translation>Erlaubt den PAT-Algorithmus. 2 erlaubt ihn, wo jeder Knoten einen Rank hat.</translation>
    </message>
    <message>
        <source>Version 2.23 or later.</source>
        <translation>Version 2.23 oder neuer.</translation>
    </message>
    <message>
        <source>Lets NVSwitch do the reduction. 2 uses it where it is available.</source>
        <translation>Lässt NVSwitch die Reduktion ausführen. 2 nutzt ihn, wo er vorhanden ist.</translation>
    </message>
    <message>
        <source>NVSwitch, and Hopper or later.</source>
        <translation>NVSwitch und Hopper oder neuer.</translation>
    </message>
    <message>
        <source>How many channels NVLS uses.</source>
        <translation>Wie viele Kanäle NVLS nutzt.</translation>
    </message>
    <message>
        <source>NVLS.</source>
        <translation>NVLS.</translation>
    </message>
    <message>
        <source>The bytes that NVLS moves in one step.</source>
        <translation>Die Bytes, die NVLS in einem Schritt bewegt.</translation>
    </message>
    <message>
        <source>Lets the network switches do the reduction.</source>
        <translation>Lässt die Netzwerk-Switches die Reduktion ausführen.</translation>
    </message>
    <message>
        <source>A CollNet plugin, such as SHARP.</source>
        <translation>Ein CollNet-Plugin wie SHARP.</translation>
    </message>
    <message>
        <source>The fewest nodes at which CollNet is used.</source>
        <translation>Die kleinste Knotenzahl, ab der CollNet genutzt wird.</translation>
    </message>
    <message>
        <source>CollNet.</source>
        <translation>CollNet.</translation>
    </message>
    <message>
        <source>The fewest parallel channels. More can fill the links, but take GPU cores from your kernels. It wins over the maximum.</source>
        <translation>Die Mindestzahl paralleler Kanäle. Mehr können die Verbindungen füllen, nehmen Ihren Kerneln aber GPU-Kerne weg. Sie geht dem Maximum vor.</translation>
    </message>
    <message>
        <source>Channels and buffers</source>
        <translation>Kanäle und Puffer</translation>
    </message>
    <message>
        <source>NCCL allows at most 64.</source>
        <translation>NCCL erlaubt höchstens 64.</translation>
    </message>
    <message>
        <source>The most parallel channels of rings and trees. Set it equal to the minimum to pin the number.</source>
        <translation>Die Höchstzahl paralleler Kanäle von Ringen und Bäumen. Gleich dem Minimum gesetzt, legt sie die Zahl fest.</translation>
    </message>
    <message>
        <source>The fewest thread blocks of a collective; the newer form of the channel minimum.</source>
        <translation>Die Mindestzahl der Thread-Blöcke eines Kollektivs; die neuere Form des Kanalminimums.</translation>
    </message>
    <message>
        <source>Version 2.17 or later. Keep it at or below NCCL_MAX_CTAS.</source>
        <translation>Version 2.17 oder neuer. Der Wert darf NCCL_MAX_CTAS nicht übersteigen.</translation>
    </message>
    <message>
        <source>The most thread blocks of a collective.</source>
        <translation>Die Höchstzahl der Thread-Blöcke eines Kollektivs.</translation>
    </message>
    <message>
        <source>Version 2.17 or later.</source>
        <translation>Version 2.17 oder neuer.</translation>
    </message>
    <message>
        <source>GPU threads in each block.</source>
        <translation>GPU-Threads je Block.</translation>
    </message>
    <message>
        <source>On GPUs with wavefronts of 64, RCCL takes only 256.</source>
        <translation>Auf GPUs mit 64er-Wavefronts nimmt RCCL nur 256.</translation>
    </message>
    <message>
        <source>GPU threads in each block under LL128, in whole warps.</source>
        <translation>GPU-Threads je Block unter LL128, in ganzen Warps.</translation>
    </message>
    <message>
        <source>LL128.</source>
        <translation>LL128.</translation>
    </message>
    <message>
        <source>The bytes of the buffer between two GPUs under the Simple protocol. Each channel and peer takes that much memory.</source>
        <translation>Die Bytes des Puffers zwischen zwei GPUs unter dem Protokoll Simple. Jeder Kanal und Partner belegt so viel Speicher.</translation>
    </message>
    <message>
        <source>The bytes of the buffer under LL.</source>
        <translation>Die Bytes des Puffers unter LL.</translation>
    </message>
    <message>
        <source>LL.</source>
        <translation>LL.</translation>
    </message>
    <message>
        <source>The bytes of the buffer under LL128.</source>
        <translation>Die Bytes des Puffers unter LL128.</translation>
    </message>
    <message>
        <source>How many thread blocks are scheduled together as a cluster.</source>
        <translation>Wie viele Thread-Blöcke gemeinsam als Cluster eingeplant werden.</translation>
    </message>
    <message>
        <source>Hopper or later.</source>
        <translation>Hopper oder neuer.</translation>
    </message>
    <message>
        <source>The fewest channels for send and receive.</source>
        <translation>Die Mindestzahl der Kanäle für Senden und Empfangen.</translation>
    </message>
    <message>
        <source>Send and receive</source>
        <translation>Senden und Empfangen</translation>
    </message>
    <message>
        <source>The most channels for send and receive.</source>
        <translation>Die Höchstzahl der Kanäle für Senden und Empfangen.</translation>
    </message>
    <message>
        <source>Channels to each peer on another node.</source>
        <translation>Kanäle zu jedem Partner auf einem anderen Knoten.</translation>
    </message>
    <message>
        <source>The bytes of one step of a send over the network.</source>
        <translation>Die Bytes eines Sendeschritts über das Netzwerk.</translation>
    </message>
    <message>
        <source>The bytes of one step of a send over NVLink.</source>
        <translation>Die Bytes eines Sendeschritts über NVLink.</translation>
    </message>
    <message>
        <source>The bytes of one step of a send over PCIe.</source>
        <translation>Die Bytes eines Sendeschritts über PCIe.</translation>
    </message>
    <message>
        <source>GPUs that are joined by PCIe.</source>
        <translation>GPUs, die über PCIe verbunden sind.</translation>
    </message>
    <message>
        <source>Sends up to this many bytes use LL.</source>
        <translation>Sendungen bis zu so vielen Bytes nutzen LL.</translation>
    </message>
    <message>
        <source>How readily a send goes out through another GPU&apos;s network card: never, when needed, or always.</source>
        <translation>Wie bereitwillig über die Netzwerkkarte einer anderen GPU gesendet wird: nie, bei Bedarf oder immer.</translation>
    </message>
    <message>
        <source>PXN.</source>
        <translation>PXN.</translation>
    </message>
    <message>
        <source>Shares network buffers among peers. Without it, each peer takes memory of its own.</source>
        <translation>Teilt Netzwerkpuffer unter den Partnern. Sonst belegt jeder Partner eigenen Speicher.</translation>
    </message>
    <message>
        <source>The greatest distance at which two GPUs of a node talk directly.</source>
        <translation>Der größte Abstand, über den zwei GPUs eines Knotens direkt kommunizieren.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Forbids direct transfers between the GPUs of a node. For diagnosis.</source>
        <translation>Verbietet direkte Übertragungen zwischen den GPUs eines Knotens. Zur Diagnose.</translation>
    </message>
    <message>
        <source>Forbids transfers through host memory. For diagnosis.</source>
        <translation>Verbietet Übertragungen über den Hauptspeicher. Zur Diagnose.</translation>
    </message>
    <message>
        <source>Places the library&apos;s threads near the GPU, whatever the launcher bound the rank to.</source>
        <translation>Legt die Threads der Bibliothek nahe an die GPU, gleich woran der Starter den Rank gebunden hat.</translation>
    </message>
    <message>
        <source>Allocates through the driver&apos;s virtual memory interface.</source>
        <translation>Reserviert Speicher über die Treiberschnittstelle für virtuellen Speicher.</translation>
    </message>
    <message>
        <source>Uses NVLink between nodes. 2 does so where it can; 1 fails where it cannot.</source>
        <translation>Nutzt NVLink zwischen Knoten. 2 tut das, wo es geht; 1 scheitert, wo es nicht geht.</translation>
    </message>
    <message>
        <source>NCCL_CUMEM_ENABLE.</source>
        <translation>NCCL_CUMEM_ENABLE.</translation>
    </message>
    <message>
        <source>The greatest distance at which a network card reads and writes GPU memory itself. LOC turns that off.</source>
        <translation>Der größte Abstand, über den eine Netzwerkkarte GPU-Speicher selbst liest und schreibt. LOC schaltet das ab.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA.</source>
        <translation>GPUDirect RDMA.</translation>
    </message>
    <message>
        <source>Sends straight from GPU memory, without a copy on the host.</source>
        <translation>Sendet direkt aus dem GPU-Speicher, ohne Kopie auf dem Host.</translation>
    </message>
    <message>
        <source>Skips the read that makes sure received data has reached the GPU.</source>
        <translation>Überspringt den Lesezugriff, der sicherstellt, dass empfangene Daten die GPU erreicht haben.</translation>
    </message>
    <message>
        <source>Keeps control data in GPU memory that the CPU maps.</source>
        <translation>Hält Steuerdaten in GPU-Speicher, den die CPU einblendet.</translation>
    </message>
    <message>
        <source>GDRCopy.</source>
        <translation>GDRCopy.</translation>
    </message>
    <message>
        <source>Registers GPU memory with the network card through DMA-BUF.</source>
        <translation>Registriert GPU-Speicher über DMA-BUF bei der Netzwerkkarte.</translation>
    </message>
    <message>
        <source>Support in the kernel and the driver.</source>
        <translation>Unterstützung in Kernel und Treiber.</translation>
    </message>
    <message>
        <source>Keeps a GPU from sending through another GPU&apos;s network card.</source>
        <translation>Hindert eine GPU daran, über die Netzwerkkarte einer anderen zu senden.</translation>
    </message>
    <message>
        <source>Whether a ring may use different network cards on different nodes: 0 never, 1 freely, 2 only where it must.</source>
        <translation>Ob ein Ring auf verschiedenen Knoten verschiedene Netzwerkkarten nutzen darf: 0 nie, 1 frei, 2 nur wo nötig.</translation>
    </message>
    <message>
        <source>Several network cards in a node.</source>
        <translation>Mehrere Netzwerkkarten in einem Knoten.</translation>
    </message>
    <message>
        <source>Lets the network leave out the completion of a receive where the protocol has its own flags.</source>
        <translation>Lässt das Netzwerk die Abschlussmeldung eines Empfangs auslassen, wo das Protokoll eigene Flags hat.</translation>
    </message>
    <message>
        <source>Queue pairs between two ranks. Several can take different routes through the fabric.</source>
        <translation>Queue Pairs zwischen zwei Ranks. Mehrere können verschiedene Wege durch die Fabric nehmen.</translation>
    </message>
    <message>
        <source>InfiniBand and RoCE</source>
        <translation>InfiniBand und RoCE</translation>
    </message>
    <message>
        <source>Splits each message over the queue pairs, instead of taking them in turn.</source>
        <translation>Verteilt jede Nachricht auf die Queue Pairs, statt sie reihum zu nehmen.</translation>
    </message>
    <message>
        <source>More than one queue pair.</source>
        <translation>Mehr als ein Queue Pair.</translation>
    </message>
    <message>
        <source>The traffic class of data. Search only the classes that your site has set up.</source>
        <translation>Die Verkehrsklasse der Daten. Durchsuchen Sie nur Klassen, die Ihr Standort eingerichtet hat.</translation>
    </message>
    <message>
        <source>The traffic class of control messages.</source>
        <translation>Die Verkehrsklasse der Steuernachrichten.</translation>
    </message>
    <message>
        <source>Version 2.22 or later.</source>
        <translation>Version 2.22 oder neuer.</translation>
    </message>
    <message>
        <source>The service level. Search only the levels that your site has set up.</source>
        <translation>Das Service Level. Durchsuchen Sie nur Level, die Ihr Standort eingerichtet hat.</translation>
    </message>
    <message>
        <source>Sends in a way that allows packets to take different routes.</source>
        <translation>Sendet so, dass Pakete verschiedene Wege nehmen dürfen.</translation>
    </message>
    <message>
        <source>A service level with adaptive routing.</source>
        <translation>Ein Service Level mit adaptivem Routing.</translation>
    </message>
    <message>
        <source>Messages above this many bytes may be routed adaptively. Above NCCL_BUFFSIZE, none are.</source>
        <translation>Nachrichten über so vielen Bytes dürfen adaptiv geleitet werden. Oberhalb von NCCL_BUFFSIZE trifft das keine.</translation>
    </message>
    <message>
        <source>Lets PCIe reorder writes. 2 does so where it can; 1 fails where it cannot.</source>
        <translation>Lässt PCIe Schreibzugriffe umordnen. 2 tut das, wo es geht; 1 scheitert, wo es nicht geht.</translation>
    </message>
    <message>
        <source>Puts control messages into the work request itself.</source>
        <translation>Legt Steuernachrichten in den Work Request selbst.</translation>
    </message>
    <message>
        <source>Treats the two ports of a card as one device.</source>
        <translation>Behandelt die zwei Ports einer Karte als ein Gerät.</translation>
    </message>
    <message>
        <source>Cards with two ports.</source>
        <translation>Karten mit zwei Ports.</translation>
    </message>
    <message>
        <source>How long to wait for an acknowledgement: 4.096 µs times 2 to this power. It bears on reliability, not speed.</source>
        <translation>Wie lange auf eine Bestätigung gewartet wird: 4,096 µs mal 2 hoch diesen Wert. Das betrifft die Zuverlässigkeit, nicht das Tempo.</translation>
    </message>
    <message>
        <source>How often to send again after a timeout.</source>
        <translation>Wie oft nach einer Zeitüberschreitung erneut gesendet wird.</translation>
    </message>
    <message>
        <source>Falls back from verbs to TCP sockets. For diagnosis.</source>
        <translation>Weicht von Verbs auf TCP-Sockets aus. Zur Diagnose.</translation>
    </message>
    <message>
        <source>Which cards to use, by prefixes between commas. A leading ^ excludes, and = matches exactly.</source>
        <translation>Welche Karten genutzt werden, als Präfixe zwischen Kommas. Ein führendes ^ schließt aus, = vergleicht genau.</translation>
    </message>
    <message>
        <source>Which address of the port RoCE uses.</source>
        <translation>Welche Adresse des Ports RoCE nutzt.</translation>
    </message>
    <message>
        <source>CPU threads for each connection.</source>
        <translation>CPU-Threads je Verbindung.</translation>
    </message>
    <message>
        <source>TCP sockets</source>
        <translation>TCP-Sockets</translation>
    </message>
    <message>
        <source>Sockets for each of those threads. Threads times sockets may be at most 64.</source>
        <translation>Sockets für jeden dieser Threads. Threads mal Sockets darf höchstens 64 sein.</translation>
    </message>
    <message>
        <source>Allows LL128 on topologies that RCCL does not recognise. It does not choose it.</source>
        <translation>Erlaubt LL128 auf Topologien, die RCCL nicht erkennt. Gewählt wird es dadurch nicht.</translation>
    </message>
    <message>
        <source>RCCL</source>
        <translation>RCCL</translation>
    </message>
    <message>
        <source>gfx90a, gfx942 or gfx950.</source>
        <translation>gfx90a, gfx942 oder gfx950.</translation>
    </message>
    <message>
        <source>Allows MSCCL&apos;s ready-made algorithms, which may ignore the algorithm and channel knobs.</source>
        <translation>Erlaubt die fertigen Algorithmen von MSCCL, die die Parameter für Algorithmus und Kanäle übergehen können.</translation>
    </message>
    <message>
        <source>A build with MSCCL.</source>
        <translation>Ein Build mit MSCCL.</translation>
    </message>
    <message>
        <source>Uses MSCCL also where RCCL would not choose to.</source>
        <translation>Nutzt MSCCL auch dort, wo RCCL es nicht wählen würde.</translation>
    </message>
    <message>
        <source>RCCL_MSCCL_ENABLE.</source>
        <translation>RCCL_MSCCL_ENABLE.</translation>
    </message>
    <message>
        <source>Allows the kernels of MSCCL++.</source>
        <translation>Erlaubt die Kernel von MSCCL++.</translation>
    </message>
    <message>
        <source>A build with MSCCL++.</source>
        <translation>Ein Build mit MSCCL++.</translation>
    </message>
    <message>
        <source>Messages up to this many bytes go to MSCCL++.</source>
        <translation>Nachrichten bis zu so vielen Bytes gehen an MSCCL++.</translation>
    </message>
    <message>
        <source>RCCL_MSCCLPP_ENABLE.</source>
        <translation>RCCL_MSCCLPP_ENABLE.</translation>
    </message>
    <message>
        <source>Flushes received data through GPU memory that is strictly ordered.</source>
        <translation>Schreibt empfangene Daten über streng geordneten GPU-Speicher durch.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA, with its flush on.</source>
        <translation>GPUDirect RDMA mit eingeschaltetem Flush.</translation>
    </message>
    <message>
        <source>Flushes the host data path after a receive from the network.</source>
        <translation>Leert den Datenpfad des Hosts nach einem Empfang aus dem Netzwerk.</translation>
    </message>
    <message>
        <source>Puts network buffers in physically contiguous memory.</source>
        <translation>Legt Netzwerkpuffer in physisch zusammenhängenden Speicher.</translation>
    </message>
    <message>
        <source>A build that supports it.</source>
        <translation>Ein Build, der es unterstützt.</translation>
    </message>
    <message>
        <source>At 0, network cards may also carry traffic inside a node.</source>
        <translation>Bei 0 dürfen Netzwerkkarten auch Verkehr innerhalb eines Knotens tragen.</translation>
    </message>
    <message>
        <source>Some topologies only.</source>
        <translation>Nur manche Topologien.</translation>
    </message>
    <message>
        <source>Allows a special algorithm for alltoall.</source>
        <translation>Erlaubt einen besonderen Algorithmus für alltoall.</translation>
    </message>
    <message>
        <source>Goes back to the full memory fence.</source>
        <translation>Kehrt zur vollen Speicherbarriere zurück.</translation>
    </message>
    <message>
        <source>gfx942.</source>
        <translation>gfx942.</translation>
    </message>
    <message>
        <source>Forbids the direct all-gather. -1 lets RCCL decide.</source>
        <translation>Verbietet das direkte All-Gather. -1 lässt RCCL entscheiden.</translation>
    </message>
    <message>
        <source>A version of 2026.</source>
        <translation>Eine Version von 2026.</translation>
    </message>
    <message>
        <source>Keeps scratch memory between kernels. Set it to 1 on MI300 with ROCm before 6.4.</source>
        <translation>Behält Scratch-Speicher zwischen Kerneln. Auf MI300 mit ROCm vor 6.4 auf 1 setzen.</translation>
    </message>
    <message>
        <source>Set once</source>
        <translation>Einmal setzen</translation>
    </message>
    <message>
        <source>Which network interfaces to use, by prefixes between commas. A leading ^ excludes, and = matches exactly.</source>
        <translation>Welche Netzwerkschnittstellen genutzt werden, als Präfixe zwischen Kommas. Ein führendes ^ schließt aus, = vergleicht genau.</translation>
    </message>
    <message>
        <source>How much the library logs. WARN explains failures without a flood.</source>
        <translation>Wie viel die Bibliothek protokolliert. WARN erklärt Fehlschläge ohne Flut.</translation>
    </message>
    <message>
        <source>Which parts log at INFO, such as INIT,ENV,TUNING.</source>
        <translation>Welche Teile bei INFO protokollieren, etwa INIT,ENV,TUNING.</translation>
    </message>
    <message>
        <source>Sends the log to a file, away from the table. %h stands for the host and %p for the process.</source>
        <translation>Schreibt das Protokoll in eine Datei, getrennt von der Tabelle. %h steht für den Host und %p für den Prozess.</translation>
    </message>
    <message>
        <source>A file of variables, in place of ~/.nccl.conf.</source>
        <translation>Eine Datei mit Variablen, anstelle von ~/.nccl.conf.</translation>
    </message>
    <message>
        <source>A library that chooses algorithm and protocol for each size.</source>
        <translation>Eine Bibliothek, die Algorithmus und Protokoll für jede Größe wählt.</translation>
    </message>
    <message>
        <source>Makes Open MPI obey the algorithm and segment variables below.</source>
        <translation>Lässt Open MPI die folgenden Variablen für Algorithmen und Segmente befolgen.</translation>
    </message>
    <message>
        <source>Open MPI collectives</source>
        <translation>Kollektive von Open MPI</translation>
    </message>
    <message>
        <source>The algorithm of MPI_Allreduce, by its number or its name.</source>
        <translation>Der Algorithmus von MPI_Allreduce, als Nummer oder Name.</translation>
    </message>
    <message>
        <source>The bytes that MPI_Allreduce passes on at a time.</source>
        <translation>Die Bytes, die MPI_Allreduce auf einmal weitergibt.</translation>
    </message>
    <message>
        <source>A chosen algorithm that works in segments.</source>
        <translation>Ein gewählter Algorithmus, der in Segmenten arbeitet.</translation>
    </message>
    <message>
        <source>The algorithm of MPI_Allgather, by its number or its name.</source>
        <translation>Der Algorithmus von MPI_Allgather, als Nummer oder Name.</translation>
    </message>
    <message>
        <source>The algorithm of MPI_Alltoall, by its number or its name.</source>
        <translation>Der Algorithmus von MPI_Alltoall, als Nummer oder Name.</translation>
    </message>
    <message>
        <source>The algorithm of MPI_Bcast, by its number or its name.</source>
        <translation>Der Algorithmus von MPI_Bcast, als Nummer oder Name.</translation>
    </message>
    <message>
        <source>The bytes that MPI_Bcast passes on at a time.</source>
        <translation>Die Bytes, die MPI_Bcast auf einmal weitergibt.</translation>
    </message>
    <message>
        <source>The algorithm of MPI_Reduce, by its number or its name.</source>
        <translation>Der Algorithmus von MPI_Reduce, als Nummer oder Name.</translation>
    </message>
    <message>
        <source>The bytes that MPI_Reduce passes on at a time.</source>
        <translation>Die Bytes, die MPI_Reduce auf einmal weitergibt.</translation>
    </message>
    <message>
        <source>The algorithm of MPI_Reduce_scatter, by its number or its name.</source>
        <translation>Der Algorithmus von MPI_Reduce_scatter, als Nummer oder Name.</translation>
    </message>
    <message>
        <source>The algorithm of MPI_Reduce_scatter_block, by its number or its name.</source>
        <translation>Der Algorithmus von MPI_Reduce_scatter_block, als Nummer oder Name.</translation>
    </message>
    <message>
        <source>Messages up to this many bytes go through shared memory without waiting for the receiver.</source>
        <translation>Nachrichten bis zu so vielen Bytes gehen durch den gemeinsamen Speicher, ohne auf den Empfänger zu warten.</translation>
    </message>
    <message>
        <source>Open MPI transports</source>
        <translation>Transporte von Open MPI</translation>
    </message>
    <message>
        <source>The ob1 messaging layer.</source>
        <translation>Die Nachrichtenschicht ob1.</translation>
    </message>
    <message>
        <source>The bytes of one piece of a longer message in shared memory.</source>
        <translation>Die Bytes eines Stücks einer längeren Nachricht im gemeinsamen Speicher.</translation>
    </message>
    <message>
        <source>How one rank reads another&apos;s memory. With none, data is copied twice.</source>
        <translation>Wie ein Rank den Speicher eines anderen liest. Mit none werden Daten zweimal kopiert.</translation>
    </message>
    <message>
        <source>Messages up to this many bytes are copied straight into the shared buffer.</source>
        <translation>Nachrichten bis zu so vielen Bytes werden direkt in den gemeinsamen Puffer kopiert.</translation>
    </message>
    <message>
        <source>Gives up the core while waiting. It helps where ranks share cores.</source>
        <translation>Gibt den Kern beim Warten frei. Das hilft, wo Ranks sich Kerne teilen.</translation>
    </message>
    <message>
        <source>Keeps buffers registered with the network card between messages.</source>
        <translation>Lässt Puffer zwischen Nachrichten bei der Netzwerkkarte registriert.</translation>
    </message>
    <message>
        <source>TCP connections between two ranks.</source>
        <translation>TCP-Verbindungen zwischen zwei Ranks.</translation>
    </message>
    <message>
        <source>The TCP transport.</source>
        <translation>Der TCP-Transport.</translation>
    </message>
    <message>
        <source>Messages up to this many bytes go over TCP without waiting for the receiver.</source>
        <translation>Nachrichten bis zu so vielen Bytes gehen über TCP, ohne auf den Empfänger zu warten.</translation>
    </message>
    <message>
        <source>The bytes of one piece of a longer message over TCP.</source>
        <translation>Die Bytes eines Stücks einer längeren Nachricht über TCP.</translation>
    </message>
    <message>
        <source>The bytes of a socket&apos;s send buffer.</source>
        <translation>Die Bytes des Sendepuffers eines Sockets.</translation>
    </message>
    <message>
        <source>The bytes of a socket&apos;s receive buffer.</source>
        <translation>Die Bytes des Empfangspuffers eines Sockets.</translation>
    </message>
    <message>
        <source>App</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Fetch Data</source>
        <translation>Daten holen</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Data Loader</source>
        <translation>Datenlader</translation>
    </message>
    <message>
        <source>Data Loader Fork</source>
        <translation>Fork des Datenladers</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>POSIX - All</source>
        <translation>POSIX - Alle</translation>
    </message>
    <message>
        <source>POSIX - Reader</source>
        <translation>POSIX - Leser</translation>
    </message>
    <message>
        <source>POSIX - Checkpoint</source>
        <translation>POSIX - Checkpoint</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Device Copies</source>
        <translation>Gerätekopien</translation>
    </message>
    <message>
        <source>Two ranks were given the same GPU.</source>
        <translation>Zwei Ranks haben dieselbe GPU bekommen.</translation>
    </message>
    <message>
        <source>Set each process&apos;s device from its local rank, and start no more ranks on a host than it has GPUs.</source>
        <translation>Wählen Sie das Gerät jedes Prozesses nach seinem lokalen Rank, und starten Sie auf einem Host nicht mehr Ranks, als er GPUs hat.</translation>
    </message>
    <message>
        <source>The ranks load different versions of the library.</source>
        <translation>Die Ranks laden verschiedene Versionen der Bibliothek.</translation>
    </message>
    <message>
        <source>Make every host load the same library. Compare what ldd says about the program on each.</source>
        <translation>Lassen Sie jeden Host dieselbe Bibliothek laden. Vergleichen Sie, was ldd auf jedem über das Programm sagt.</translation>
    </message>
    <message>
        <source>The job may not lock enough memory for RDMA.</source>
        <translation>Der Job darf nicht genug Speicher für RDMA sperren.</translation>
    </message>
    <message>
        <source>The limit inside the job counts, which may be lower than that of your shell.</source>
        <translation>Es zählt das Limit im Job, das niedriger sein kann als das Ihrer Shell.</translation>
    </message>
    <message>
        <source>Raise the limit of locked memory where the ranks run. Docker needs --ulimit memlock=-1, and Slurm passes on the limit of the submitting shell.</source>
        <translation>Erhöhen Sie das Limit für gesperrten Speicher dort, wo die Ranks laufen. Docker braucht --ulimit memlock=-1, und Slurm gibt das Limit der einreichenden Shell weiter.</translation>
    </message>
    <message>
        <source>Shared memory (/dev/shm) is too small for the library&apos;s buffers.</source>
        <translation>Der gemeinsame Speicher (/dev/shm) ist für die Puffer der Bibliothek zu klein.</translation>
    </message>
    <message>
        <source>Give the container more, with --shm-size=8g or --ipc=host in Docker, or an emptyDir of medium Memory in Kubernetes.</source>
        <translation>Geben Sie dem Container mehr, mit --shm-size=8g oder --ipc=host in Docker, oder mit einem emptyDir vom Medium Memory in Kubernetes.</translation>
    </message>
    <message>
        <source>NVLink SHARP could not be set up, mostly because the fabric manager was restarted under the GPUs.</source>
        <translation>NVLink SHARP ließ sich nicht einrichten, meist weil der Fabric Manager bei laufenden GPUs neu gestartet wurde.</translation>
    </message>
    <message>
        <source>NCCL_NVLS_ENABLE=0 only hides the fault, and costs bandwidth.</source>
        <translation>NCCL_NVLS_ENABLE=0 verdeckt den Fehler nur und kostet Bandbreite.</translation>
    </message>
    <message>
        <source>Reset the GPUs of that host, and restart its fabric manager.</source>
        <translation>Setzen Sie die GPUs dieses Hosts zurück, und starten Sie seinen Fabric Manager neu.</translation>
    </message>
    <message>
        <source>A connection was tried between an InfiniBand NIC and an Ethernet one.</source>
        <translation>Es wurde versucht, eine InfiniBand-NIC mit einer Ethernet-NIC zu verbinden.</translation>
    </message>
    <message>
        <source>List the NICs of one kind in NCCL_IB_HCA.</source>
        <translation>Nennen Sie in NCCL_IB_HCA die NICs einer Art.</translation>
    </message>
    <message>
        <source>A NIC was not allowed to reach the GPU&apos;s memory.</source>
        <translation>Eine NIC durfte nicht auf den Speicher der GPU zugreifen.</translation>
    </message>
    <message>
        <source>That is mostly the doing of PCIe access control (ACS) or the IOMMU, and sometimes of one faulty NIC.</source>
        <translation>Das liegt meist an der PCIe-Zugriffskontrolle (ACS) oder der IOMMU, manchmal an einer defekten NIC.</translation>
    </message>
    <message>
        <source>If the job works without GPUDirect, turn ACS off on that host, unless it is a virtual machine.</source>
        <translation>Wenn der Job ohne GPUDirect läuft, schalten Sie ACS auf diesem Host ab, sofern er keine virtuelle Maschine ist.</translation>
    </message>
    <message>
        <source>RDMA packets got no answer, and they were sent from a link-local address that no router carries.</source>
        <translation>RDMA-Pakete blieben ohne Antwort, und sie kamen von einer Link-Local-Adresse, die kein Router weiterleitet.</translation>
    </message>
    <message>
        <source>Choose the routable RoCE v2 GID. show_gids lists them, and it is mostly number 3.</source>
        <translation>Wählen Sie die routbare GID für RoCE v2. show_gids listet sie auf; meist ist es Nummer 3.</translation>
    </message>
    <message>
        <source>RDMA packets between two hosts got no answer.</source>
        <translation>RDMA-Pakete zwischen zwei Hosts blieben ohne Antwort.</translation>
    </message>
    <message>
        <source>Either end may be at fault, or the way between them.</source>
        <translation>Der Fehler kann an beiden Enden liegen oder auf dem Weg dazwischen.</translation>
    </message>
    <message>
        <source>If it came at once, check the GID and the MTU, and try NCCL_CROSS_NIC=0 for rails that do not meet. If it came later, look for a bad link or a peer that died.</source>
        <translation>Kam er sofort, prüfen Sie GID und MTU, und versuchen Sie NCCL_CROSS_NIC=0 bei unverbundenen Rails. Kam er später, suchen Sie eine schlechte Verbindung oder eine ausgefallene Gegenstelle.</translation>
    </message>
    <message>
        <source>GPUs that NVLink joins cannot use it.</source>
        <translation>GPUs, die NVLink verbindet, können es nicht nutzen.</translation>
    </message>
    <message>
        <source>Check the links, and reset the GPUs or the host.</source>
        <translation>Prüfen Sie die Links, und setzen Sie die GPUs oder den Host zurück.</translation>
    </message>
    <message>
        <source>NCCL_ALGO and NCCL_PROTO leave nothing that can run one of the job&apos;s collectives.</source>
        <translation>NCCL_ALGO und NCCL_PROTO lassen für eine der Kollektivoperationen des Jobs nichts übrig.</translation>
    </message>
    <message>
        <source>Unset them, or confine them to one collective, as in NCCL_ALGO=allreduce:Tree.</source>
        <translation>Entfernen Sie sie, oder beschränken Sie sie auf eine Operation, wie in NCCL_ALGO=allreduce:Tree.</translation>
    </message>
    <message>
        <source>NCCL_SOCKET_IFNAME matches no network interface.</source>
        <translation>NCCL_SOCKET_IFNAME passt auf keine Netzwerkschnittstelle.</translation>
    </message>
    <message>
        <source>Name an interface that every host has.</source>
        <translation>Nennen Sie eine Schnittstelle, die jeder Host hat.</translation>
    </message>
    <message>
        <source>The library could not get memory on a GPU.</source>
        <translation>Die Bibliothek bekam auf einer GPU keinen Speicher.</translation>
    </message>
    <message>
        <source>Leave more of the GPU&apos;s memory free, and look for other processes on it.</source>
        <translation>Lassen Sie mehr GPU-Speicher frei, und suchen Sie nach anderen Prozessen auf der GPU.</translation>
    </message>
    <message>
        <source>The GPU driver is older than the CUDA release that the library was built for.</source>
        <translation>Der GPU-Treiber ist älter als die CUDA-Version, für die die Bibliothek gebaut wurde.</translation>
    </message>
    <message>
        <source>Install a newer driver, or a build of the library for the driver&apos;s CUDA release.</source>
        <translation>Installieren Sie einen neueren Treiber oder die Bibliothek für die CUDA-Version des Treibers.</translation>
    </message>
    <message>
        <source>A rank lost its peer, so the first failure was elsewhere.</source>
        <translation>Ein Rank hat seine Gegenstelle verloren; der erste Fehler lag also anderswo.</translation>
    </message>
    <message>
        <source>The order of lines from different hosts is not their order in time.</source>
        <translation>Die Reihenfolge der Zeilen verschiedener Hosts ist nicht ihre zeitliche.</translation>
    </message>
    <message>
        <source>Read the peer&apos;s own log, and look in its kernel log for a GPU error or a process that was killed.</source>
        <translation>Lesen Sie das Log der Gegenstelle, und suchen Sie in ihrem Kernel-Log nach einem GPU-Fehler oder einem beendeten Prozess.</translation>
    </message>
    <message>
        <source>The kernel was started without iommu=pt.</source>
        <translation>Der Kernel wurde ohne iommu=pt gestartet.</translation>
    </message>
    <message>
        <source>RCCL says so whether or not harm follows.</source>
        <translation>RCCL meldet das auch dann, wenn es nicht schadet.</translation>
    </message>
    <message>
        <source>Add iommu=pt to the kernel&apos;s command line.</source>
        <translation>Ergänzen Sie iommu=pt in der Befehlszeile des Kernels.</translation>
    </message>
    <message>
        <source>Automatic NUMA balancing is on, which can make the speed vary.</source>
        <translation>Der automatische NUMA-Ausgleich ist an, wodurch die Geschwindigkeit schwanken kann.</translation>
    </message>
    <message>
        <source>Turn it off on each host.</source>
        <translation>Schalten Sie ihn auf jedem Host ab.</translation>
    </message>
    <message>
        <source>Without HSA_FORCE_FINE_GRAIN_PCIE, GPUs may not reach each other over PCIe.</source>
        <translation>Ohne HSA_FORCE_FINE_GRAIN_PCIE erreichen sich GPUs über PCIe womöglich nicht.</translation>
    </message>
    <message>
        <source>Set it, and measure.</source>
        <translation>Setzen Sie die Variable, und messen Sie.</translation>
    </message>
    <message>
        <source>NCCL gives a hint: {1}</source>
        <translation>NCCL gibt einen Hinweis: {1}</translation>
    </message>
    <message>
        <source>Follow it if the job failed or was slow.</source>
        <translation>Folgen Sie ihm, wenn der Job fehlschlug oder langsam war.</translation>
    </message>
    <message>
        <source>A rank tried to reach another through Docker&apos;s bridge, which does not lead to other hosts.</source>
        <translation>Ein Rank versuchte, einen anderen über Dockers Bridge zu erreichen, die nicht zu anderen Hosts führt.</translation>
    </message>
    <message>
        <source>Set NCCL_SOCKET_IFNAME to an interface that joins the hosts. If you only exclude interfaces, exclude lo too.</source>
        <translation>Setzen Sie NCCL_SOCKET_IFNAME auf eine Schnittstelle, die die Hosts verbindet. Wenn Sie nur ausschließen, schließen Sie auch lo aus.</translation>
    </message>
    <message>
        <source>A transfer through libfabric failed.</source>
        <translation>Eine Übertragung über libfabric schlug fehl.</translation>
    </message>
    <message>
        <source>If it came at once on EFA, check that the security group allows all traffic to and from itself. If it came later, look for a bad link or a peer that died.</source>
        <translation>Kam der Fehler auf EFA sofort, prüfen Sie, ob die Sicherheitsgruppe allen Verkehr von und zu sich selbst erlaubt. Kam er später, suchen Sie eine schlechte Verbindung oder eine ausgefallene Gegenstelle.</translation>
    </message>
    <message>
        <source>{small_read_count:count} of {read_count:count} reads are of 64 KiB or less, and a rank waits for them for {lost:time}.</source>
        <translation>{small_read_count:count} von {read_count:count} Lesezugriffen umfassen höchstens 64 KiB, und ein Rank wartet {lost:time} auf sie.</translation>
    </message>
    <message>
        <source>{small_write_count:count} of {write_count:count} writes are of 64 KiB or less, and a rank waits for them for {lost:time}.</source>
        <translation>{small_write_count:count} von {write_count:count} Schreibzugriffen umfassen höchstens 64 KiB, und ein Rank wartet {lost:time} auf sie.</translation>
    </message>
    <message>
        <source>{metadata_count:count} opens, stats, seeks and the like make a rank wait for {lost:time}.</source>
        <translation>{metadata_count:count} Aufrufe wie open, stat und seek lassen einen Rank {lost:time} warten.</translation>
    </message>
    <message>
        <source>The table that Ringside&apos;s tuner plugin, or NCCL&apos;s example, applies.</source>
        <translation>Die Tabelle, die Ringsides Tuner-Plugin oder NCCLs Beispiel anwendet.</translation>
    </message>
    <message>
        <source>Such a plugin.</source>
        <translation>Ein solches Plugin.</translation>
    </message>
    <message>
        <source>HDF5 and NetCDF</source>
        <translation>HDF5 und NetCDF</translation>
    </message>
    <message>
        <source>MPI-IO</source>
        <translation>MPI-IO</translation>
    </message>
    <message>
        <source>sparbit, number 7, needs Open MPI 5.</source>
        <translation>sparbit, Nummer 7, braucht Open MPI 5.</translation>
    </message>
    <message>
        <source>Leaves more of the GPU to your kernels, so judge it by step time. Before 2.29, a word reads as 0.</source>
        <translation>Lässt Ihren Kerneln mehr von der GPU; beurteilen Sie es daher nach der Schrittzeit. Vor 2.29 gilt ein Wort als 0.</translation>
    </message>
    <message>
        <source>Beside compute</source>
        <translation>Neben dem Rechnen</translation>
    </message>
    <message>
        <source>The value 2 needs registered windows.</source>
        <translation>Der Wert 2 braucht registrierte Fenster.</translation>
    </message>
    <message>
        <source>Gives the kernels of the library a memory fence domain of their own.</source>
        <translation>Gibt den Kerneln der Bibliothek eine eigene Domäne für Speicherbarrieren.</translation>
    </message>
    <message>
        <source>Registers the buffers of captured CUDA graphs.</source>
        <translation>Registriert die Puffer aufgezeichneter CUDA-Graphen.</translation>
    </message>
    <message>
        <source>Uses the buffers that the program has registered.</source>
        <translation>Nutzt die Puffer, die das Programm registriert hat.</translation>
    </message>
    <message>
        <source>Lets the program register windows.</source>
        <translation>Lässt das Programm Fenster registrieren.</translation>
    </message>
    <message>
        <source>Allows symmetric kernels that drive the network from the GPU.</source>
        <translation>Erlaubt symmetrische Kernel, die das Netzwerk von der GPU aus steuern.</translation>
    </message>
    <message>
        <source>How many network cards each GPU uses, as AUTO, ALL or MAX:N.</source>
        <translation>Wie viele Netzwerkkarten jede GPU nutzt: AUTO, ALL oder MAX:N.</translation>
    </message>
    <message>
        <source>Uses GPUDirect with a network card that hangs on the CPU. It overrides NCCL_NET_GDR_LEVEL for that card.</source>
        <translation>Nutzt GPUDirect mit einer Netzwerkkarte, die an der CPU hängt. Für diese Karte geht es NCCL_NET_GDR_LEVEL vor.</translation>
    </message>
    <message>
        <source>A Grace CPU.</source>
        <translation>Eine Grace-CPU.</translation>
    </message>
    <message>
        <source>Allows PXN across the link between CPU and GPU.</source>
        <translation>Erlaubt PXN über die Verbindung zwischen CPU und GPU.</translation>
    </message>
    <message>
        <source>Lets PXN traffic share connections. With 0, the switches get more flows to spread.</source>
        <translation>Lässt PXN-Verkehr Verbindungen teilen. Mit 0 können die Switches mehr Flüsse verteilen.</translation>
    </message>
    <message>
        <source>Forbids NVLink routes through a third GPU.</source>
        <translation>Verbietet NVLink-Wege über eine dritte GPU.</translation>
    </message>
    <message>
        <source>Nodes without NVSwitch.</source>
        <translation>Knoten ohne NVSwitch.</translation>
    </message>
    <message>
        <source>Keeps the GPUs of one process out of each other&apos;s buffers.</source>
        <translation>Hält die GPUs eines Prozesses von den Puffern der anderen fern.</translation>
    </message>
    <message>
        <source>Uses LL for small sends between nodes. Its memory grows with the ranks.</source>
        <translation>Nutzt LL für kleine Sendungen zwischen Knoten. Der Speicherbedarf wächst mit den Ranks.</translation>
    </message>
    <message>
        <source>Lets the adapters agree on extra features. Try 0 where the fabric may be set up wrongly.</source>
        <translation>Lässt die Adapter Zusatzfunktionen aushandeln. Versuchen Sie 0, wenn das Netz falsch eingerichtet sein könnte.</translation>
    </message>
    <message>
        <source>Receives out of order. It makes NCCL_IB_AR_THRESHOLD void.</source>
        <translation>Empfängt in beliebiger Reihenfolge. NCCL_IB_AR_THRESHOLD wird dadurch wirkungslos.</translation>
    </message>
    <message>
        <source>Adaptive routing on mlx5 at both ends, or runs fail.</source>
        <translation>Adaptives Routing auf mlx5 an beiden Enden, sonst scheitern Läufe.</translation>
    </message>
    <message>
        <source>Chooses the GID by its address family, unless NCCL_IB_GID_INDEX is set.</source>
        <translation>Wählt die GID nach ihrer Adressfamilie, sofern NCCL_IB_GID_INDEX nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Chooses the GID by its subnet, unless NCCL_IB_GID_INDEX is set.</source>
        <translation>Wählt die GID nach ihrem Subnetz, sofern NCCL_IB_GID_INDEX nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Chooses the GID by its RoCE version, unless NCCL_IB_GID_INDEX is set.</source>
        <translation>Wählt die GID nach ihrer RoCE-Version, sofern NCCL_IB_GID_INDEX nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>Stops the job at a fatal event of an adapter.</source>
        <translation>Beendet den Job bei einem fatalen Ereignis eines Adapters.</translation>
    </message>
    <message>
        <source>Demands a network, such as IB, Socket or the name of a plugin. A missing plugin is then an error, and not a slow run.</source>
        <translation>Verlangt ein Netzwerk wie IB, Socket oder den Namen eines Plugins. Ein fehlendes Plugin ist dann ein Fehler und kein langsamer Lauf.</translation>
    </message>
    <message>
        <source>The network plugin, as a file, a suffix or none.</source>
        <translation>Das Netzwerk-Plugin, als Datei, Suffix oder none.</translation>
    </message>
    <message>
        <source>The profiler plugin, as a file, a suffix or none.</source>
        <translation>Das Profiler-Plugin, als Datei, Suffix oder none.</translation>
    </message>
    <message>
        <source>A plugin that supplies variables. It can hide the values of a run.</source>
        <translation>Ein Plugin, das Variablen liefert. Es kann die Werte eines Laufs verdecken.</translation>
    </message>
    <message>
        <source>An XML file that describes one node.</source>
        <translation>Eine XML-Datei, die einen Knoten beschreibt.</translation>
    </message>
    <message>
        <source>Saves the topology that was found into this file.</source>
        <translation>Speichert die gefundene Topologie in dieser Datei.</translation>
    </message>
    <message>
        <source>Which network cards may be fused. RAIL fuses only those of one rail.</source>
        <translation>Welche Netzwerkkarten gebündelt werden dürfen. RAIL bündelt nur die einer Rail.</translation>
    </message>
    <message>
        <source>Goes on although ranks see unequal numbers of network cards. 0 makes that an error.</source>
        <translation>Macht weiter, obwohl Ranks ungleich viele Netzwerkkarten sehen. Mit 0 ist das ein Fehler.</translation>
    </message>
    <message>
        <source>Goes on although ranks see unequal numbers of CollNet devices.</source>
        <translation>Macht weiter, obwohl Ranks ungleich viele CollNet-Geräte sehen.</translation>
    </message>
    <message>
        <source>Allocates host buffers through cuMem.</source>
        <translation>Legt Host-Puffer über cuMem an.</translation>
    </message>
    <message>
        <source>Uses abstract sockets within a node. Set 0 where its ranks are in separate containers.</source>
        <translation>Nutzt abstrakte Sockets innerhalb eines Knotens. Setzen Sie 0, wenn seine Ranks in getrennten Containern laufen.</translation>
    </message>
    <message>
        <source>Lets ranks share a GPU. It is experimental, and may hang.</source>
        <translation>Lässt Ranks eine GPU teilen. Das ist experimentell und kann hängen.</translation>
    </message>
    <message>
        <source>Names the NVLink domain, in place of the fabric manager.</source>
        <translation>Benennt die NVLink-Domäne anstelle des Fabric Managers.</translation>
    </message>
    <message>
        <source>Divides the NVLink domain.</source>
        <translation>Teilt die NVLink-Domäne.</translation>
    </message>
    <message>
        <source>Runs the service that reports on the health of the job.</source>
        <translation>Startet den Dienst, der über den Zustand des Jobs berichtet.</translation>
    </message>
    <message>
        <source>Where the health service listens. Jobs on one node need different ports.</source>
        <translation>Wo der Zustandsdienst lauscht. Jobs auf einem Knoten brauchen verschiedene Ports.</translation>
    </message>
    <message>
        <source>Stretches the time limits of the health service.</source>
        <translation>Dehnt die Zeitlimits des Zustandsdienstes.</translation>
    </message>
    <message>
        <source>Checks the arguments of each call, which distorts timings.</source>
        <translation>Prüft die Argumente jedes Aufrufs, was die Zeiten verfälscht.</translation>
    </message>
    <message>
        <source>The time in front of log lines, in the notation of strftime.</source>
        <translation>Die Zeit vor den Logzeilen, in der Schreibweise von strftime.</translation>
    </message>
    <message>
        <source>Which log lines get a time.</source>
        <translation>Welche Logzeilen eine Zeit bekommen.</translation>
    </message>
    <message>
        <source>Names the CPU threads of the library.</source>
        <translation>Benennt die CPU-Threads der Bibliothek.</translation>
    </message>
    <message>
        <source>Limits sockets to IPv4 or IPv6.</source>
        <translation>Beschränkt Sockets auf IPv4 oder IPv6.</translation>
    </message>
    <message>
        <source>Start-up</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The number in the handshake that keeps jobs apart.</source>
        <translation>Die Zahl im Handshake, die Jobs auseinanderhält.</translation>
    </message>
    <message>
        <source>How often a connection is tried again.</source>
        <translation>Wie oft eine Verbindung erneut versucht wird.</translation>
    </message>
    <message>
        <source>The milliseconds by which the pause between those tries grows.</source>
        <translation>Die Millisekunden, um die die Pause zwischen diesen Versuchen wächst.</translation>
    </message>
    <message>
        <source>The milliseconds of one wait for a socket. 0 spins.</source>
        <translation>Die Millisekunden eines Wartens auf einen Socket. 0 wartet aktiv.</translation>
    </message>
    <message>
        <source>Makes the first exchange over the fast network.</source>
        <translation>Führt den ersten Austausch über das schnelle Netzwerk.</translation>
    </message>
    <message>
        <source>The device for that first exchange.</source>
        <translation>Das Gerät für diesen ersten Austausch.</translation>
    </message>
    <message>
        <source>Above so many ranks, they reach the root in turn.</source>
        <translation>Ab so vielen Ranks melden sie sich nacheinander bei der Wurzel.</translation>
    </message>
    <message>
        <source>How many ranks reach the root each second.</source>
        <translation>Wie viele Ranks sich pro Sekunde bei der Wurzel melden.</translation>
    </message>
    <message>
        <source>Connects at the first use, which makes the first call slow.</source>
        <translation>Verbindet erst bei der ersten Nutzung, was den ersten Aufruf verlangsamt.</translation>
    </message>
    <message>
        <source>Reserves the stack of the kernels early, against a hang.</source>
        <translation>Reserviert den Stack der Kernel früh, gegen ein Hängen.</translation>
    </message>
    <message>
        <source>Whether calls wait until they are done.</source>
        <translation>Ob Aufrufe warten, bis sie fertig sind.</translation>
    </message>
    <message>
        <source>Ordering and safety</source>
        <translation>Reihenfolge und Sicherheit</translation>
    </message>
    <message>
        <source>Registers plain CUDA allocations, which may hang.</source>
        <translation>Registriert gewöhnlichen CUDA-Speicher, was hängen kann.</translation>
    </message>
    <message>
        <source>Lets graphs overlap each other and plain calls.</source>
        <translation>Lässt Graphen einander und gewöhnliche Aufrufe überlappen.</translation>
    </message>
    <message>
        <source>Runs captured kernels one after another. 0 needs graph mixing off.</source>
        <translation>Führt aufgezeichnete Kernel nacheinander aus. Für 0 muss das Mischen von Graphen aus sein.</translation>
    </message>
    <message>
        <source>Orders the launches of all communicators, against deadlock.</source>
        <translation>Ordnet die Starts aller Kommunikatoren, gegen Deadlocks.</translation>
    </message>
    <message>
        <source>Makes it an error if threads race to launch.</source>
        <translation>Macht es zum Fehler, wenn Threads um den Start wetteifern.</translation>
    </message>
    <message>
        <source>Checks the pointers of each call. NCCL_CHECK_MODE replaces it.</source>
        <translation>Prüft die Zeiger jedes Aufrufs. NCCL_CHECK_MODE ersetzt es.</translation>
    </message>
    <message>
        <source>Obsolete</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>How the kernels of one process are launched. It is deprecated since 2.9.</source>
        <translation>Wie die Kernel eines Prozesses gestartet werden. Seit 2.9 veraltet.</translation>
    </message>
    <message>
        <source>Skipped the checks of arguments. NCCL 2.30 no longer reads it.</source>
        <translation>Übersprang die Prüfung der Argumente. NCCL 2.30 liest es nicht mehr.</translation>
    </message>
    <message>
        <source>Allowed GPUDirect. NCCL_NET_GDR_LEVEL replaces it.</source>
        <translation>Erlaubte GPUDirect. NCCL_NET_GDR_LEVEL ersetzt es.</translation>
    </message>
    <message>
        <source>This is the old name of NCCL_NET_GDR_LEVEL.</source>
        <translation>Dies ist der alte Name von NCCL_NET_GDR_LEVEL.</translation>
    </message>
    <message>
        <source>Smaller messages used one ring.</source>
        <translation>Kleinere Nachrichten nutzten einen Ring.</translation>
    </message>
    <message>
        <source>Smaller messages used LL. NCCL_PROTO replaces it.</source>
        <translation>Kleinere Nachrichten nutzten LL. NCCL_PROTO ersetzt es.</translation>
    </message>
    <message>
        <source>Smaller messages used trees. NCCL_ALGO replaces it.</source>
        <translation>Kleinere Nachrichten nutzten Bäume. NCCL_ALGO ersetzt es.</translation>
    </message>
    <message>
        <source>Allows direct all-reduce within a node, in place of rings and trees. Any value of NCCL_ALGO turns it off.</source>
        <translation>Erlaubt direktes All-Reduce innerhalb eines Knotens statt Ringen und Bäumen. Jeder Wert von NCCL_ALGO schaltet es ab.</translation>
    </message>
    <message>
        <source>The largest message for direct all-reduce, in bytes. 0 turns it off.</source>
        <translation>Die größte Nachricht für direktes All-Reduce, in Bytes. 0 schaltet es ab.</translation>
    </message>
    <message>
        <source>Replaces the algorithm that was chosen. Do not search it together with NCCL_ALGO.</source>
        <translation>Ersetzt den gewählten Algorithmus. Suchen Sie es nicht zusammen mit NCCL_ALGO.</translation>
    </message>
    <message>
        <source>Replaces the protocol that was chosen. One that is not available is an error.</source>
        <translation>Ersetzt das gewählte Protokoll. Eines, das nicht verfügbar ist, ist ein Fehler.</translation>
    </message>
    <message>
        <source>The largest message for direct all-gather, in bytes.</source>
        <translation>Die größte Nachricht für direktes All-Gather, in Bytes.</translation>
    </message>
    <message>
        <source>The largest message for direct reduce-scatter, in bytes.</source>
        <translation>Die größte Nachricht für direktes Reduce-Scatter, in Bytes.</translation>
    </message>
    <message>
        <source>Turns direct reduce-scatter off.</source>
        <translation>Schaltet direktes Reduce-Scatter ab.</translation>
    </message>
    <message>
        <source>Gathers within nodes and across them in separate stages.</source>
        <translation>Sammelt in getrennten Stufen innerhalb der Knoten und zwischen ihnen.</translation>
    </message>
    <message>
        <source>MI350.</source>
        <translation>MI350.</translation>
    </message>
    <message>
        <source>Batches small sends and receives, up to RCCL_P2P_BATCH_THRESHOLD.</source>
        <translation>Bündelt kleines Senden und Empfangen, bis RCCL_P2P_BATCH_THRESHOLD.</translation>
    </message>
    <message>
        <source>The queue pairs of each connection for sends and receives.</source>
        <translation>Die Queue Pairs jeder Verbindung für Senden und Empfangen.</translation>
    </message>
    <message>
        <source>Lets RCCL choose the number of channels by size, chiefly across nodes.</source>
        <translation>Lässt RCCL die Zahl der Kanäle nach der Größe wählen, vor allem zwischen Knoten.</translation>
    </message>
    <message>
        <source>Uses fewer compute units for large messages on one node.</source>
        <translation>Nutzt für große Nachrichten auf einem Knoten weniger Recheneinheiten.</translation>
    </message>
    <message>
        <source>1 uses the full memory fence after a send. 2 uses the cheap one, which is too weak on gfx950.</source>
        <translation>1 nutzt nach dem Senden die volle Speicherbarriere. 2 nutzt die billige, die auf gfx950 zu schwach ist.</translation>
    </message>
    <message>
        <source>The provider, such as cxi for Slingshot or efa.</source>
        <translation>Der Provider, etwa cxi für Slingshot oder efa.</translation>
    </message>
    <message>
        <source>libfabric</source>
        <translation>libfabric</translation>
    </message>
    <message>
        <source>How freed memory is noticed. Sites fix userfaultfd against hangs, and disabled is the slow last resort.</source>
        <translation>Wie freigegebener Speicher bemerkt wird. Rechenzentren setzen userfaultfd gegen Hänger; disabled ist der langsame letzte Ausweg.</translation>
    </message>
    <message>
        <source>Keeps the host buffers of the provider unregistered with the GPU. Sites fix it at 1.</source>
        <translation>Registriert die Host-Puffer des Providers nicht bei der GPU. Rechenzentren setzen es auf 1.</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Slingshot</translation>
    </message>
    <message>
        <source>The entries of a completion queue.</source>
        <translation>Die Einträge einer Completion Queue.</translation>
    </message>
    <message>
        <source>The entries of a send queue. A value outside its range silently becomes 1024.</source>
        <translation>Die Einträge einer Sendewarteschlange. Ein Wert außerhalb des Bereichs wird stillschweigend zu 1024.</translation>
    </message>
    <message>
        <source>Where messages are matched. The hardware throttles once it runs out of room.</source>
        <translation>Wo Nachrichten zugeordnet werden. Die Hardware drosselt, sobald ihr der Platz ausgeht.</translation>
    </message>
    <message>
        <source>The protocol for large messages.</source>
        <translation>Das Protokoll für große Nachrichten.</translation>
    </message>
    <message>
        <source>For alt_read, the site sets rdzv_get_en to 0 in the driver.</source>
        <translation>Für alt_read setzt das Rechenzentrum im Treiber rdzv_get_en auf 0.</translation>
    </message>
    <message>
        <source>Larger messages wait for their receiver. With the next two at 0, nothing is sent eagerly.</source>
        <translation>Größere Nachrichten warten auf ihren Empfänger. Stehen die nächsten beiden auf 0, wird nichts vorab gesendet.</translation>
    </message>
    <message>
        <source>The least that a receiver fetches of such a message, in bytes.</source>
        <translation>Was ein Empfänger von einer solchen Nachricht mindestens abholt, in Bytes.</translation>
    </message>
    <message>
        <source>The bytes that are sent ahead of such a message.</source>
        <translation>Die Bytes, die einer solchen Nachricht vorausgeschickt werden.</translation>
    </message>
    <message>
        <source>The bytes of a buffer for messages that software matches.</source>
        <translation>Die Bytes eines Puffers für Nachrichten, die die Software zuordnet.</translation>
    </message>
    <message>
        <source>The bytes of a buffer for messages that nobody awaits yet.</source>
        <translation>Die Bytes eines Puffers für Nachrichten, die noch niemand erwartet.</translation>
    </message>
    <message>
        <source>Demands RDMA. It is needless from libfabric 1.18, and aborts on devices without RDMA.</source>
        <translation>Verlangt RDMA. Ab libfabric 1.18 ist es unnötig, und auf Geräten ohne RDMA bricht es ab.</translation>
    </message>
    <message>
        <source>AWS EFA</source>
        <translation>AWS EFA</translation>
    </message>
    <message>
        <source>Lets the program fork. The plugin sets it by itself.</source>
        <translation>Erlaubt dem Programm fork. Das Plugin setzt es selbst.</translation>
    </message>
    <message>
        <source>Uses huge pages. Set 0 if the forks of a data loader run out of memory.</source>
        <translation>Nutzt Huge Pages. Setzen Sie 0, wenn den Prozessen eines Datenladers der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>The protocol of the plugin. It chooses well by itself.</source>
        <translation>Das Protokoll des Plugins. Es wählt von selbst gut.</translation>
    </message>
    <message>
        <source>The fewest bytes that go over one rail.</source>
        <translation>Die wenigsten Bytes, die über eine Rail gehen.</translation>
    </message>
    <message>
        <source>The largest message that is sent at once, in bytes. It must not exceed the stripe, and -1 turns it off.</source>
        <translation>Die größte Nachricht, die sofort gesendet wird, in Bytes. Sie darf den Streifen nicht übersteigen; -1 schaltet es ab.</translation>
    </message>
    <message>
        <source>The transports that MPI may use, between commas. With tcp alone, an MPI benchmark measures TCP.</source>
        <translation>Die Transporte, die MPI nutzen darf, durch Kommas getrennt. Nur mit tcp misst ein MPI-Benchmark TCP.</translation>
    </message>
    <message>
        <source>UCX</source>
        <translation>UCX</translation>
    </message>
    <message>
        <source>The devices, each with its port, as in mlx5_0:1. One device means one rail.</source>
        <translation>Die Geräte, jedes mit seinem Port, etwa mlx5_0:1. Ein Gerät bedeutet eine Rail.</translation>
    </message>
    <message>
        <source>Larger messages wait for their receiver.</source>
        <translation>Größere Nachrichten warten auf ihren Empfänger.</translation>
    </message>
    <message>
        <source>How such a message is moved.</source>
        <translation>Wie eine solche Nachricht bewegt wird.</translation>
    </message>
    <message>
        <source>Larger messages are sent without a copy.</source>
        <translation>Größere Nachrichten werden ohne Kopie gesendet.</translation>
    </message>
    <message>
        <source>How many devices carry one large message.</source>
        <translation>Wie viele Geräte eine große Nachricht tragen.</translation>
    </message>
    <message>
        <source>Relaxes the order of PCI writes. Demanding it fails where that is not supported.</source>
        <translation>Lockert die Reihenfolge der PCI-Schreibzugriffe. Wo das nicht geht, scheitert es, wenn Sie es verlangen.</translation>
    </message>
    <message>
        <source>The service level, which your site chooses.</source>
        <translation>Das Service Level, das Ihr Rechenzentrum wählt.</translation>
    </message>
    <message>
        <source>The traffic class, which your site chooses.</source>
        <translation>Die Verkehrsklasse, die Ihr Rechenzentrum wählt.</translation>
    </message>
    <message>
        <source>The GID, which your site chooses.</source>
        <translation>Die GID, die Ihr Rechenzentrum wählt.</translation>
    </message>
    <message>
        <source>With y, prints the protocol for each size.</source>
        <translation>Gibt mit y das Protokoll für jede Größe aus.</translation>
    </message>
    <message>
        <source>Accepts buffers on the GPU. It aborts a program that is not linked with the GTL library.</source>
        <translation>Nimmt Puffer auf der GPU an. Ein Programm, das nicht mit der GTL-Bibliothek gelinkt ist, bricht ab.</translation>
    </message>
    <message>
        <source>Cray MPICH</source>
        <translation>Cray MPICH</translation>
    </message>
    <message>
        <source>Which network card a rank takes. NUMA needs each rank bound within one domain.</source>
        <translation>Welche Netzwerkkarte ein Rank nimmt. Für NUMA muss jeder Rank innerhalb einer Domäne gebunden sein.</translation>
    </message>
    <message>
        <source>Copies directly between the GPUs of a node.</source>
        <translation>Kopiert direkt zwischen den GPUs eines Knotens.</translation>
    </message>
    <message>
        <source>The smallest such copy, in bytes.</source>
        <translation>Die kleinste solche Kopie, in Bytes.</translation>
    </message>
    <message>
        <source>Reduces on the GPU.</source>
        <translation>Reduziert auf der GPU.</translation>
    </message>
    <message>
        <source>The bytes of one block of a reduction on the GPU.</source>
        <translation>Die Bytes eines Blocks einer Reduktion auf der GPU.</translation>
    </message>
    <message>
        <source>Skips the stage within a node.</source>
        <translation>Überspringt die Stufe innerhalb eines Knotens.</translation>
    </message>
    <message>
        <source>The bytes of one block of a reduction on the CPU.</source>
        <translation>Die Bytes eines Blocks einer Reduktion auf der CPU.</translation>
    </message>
    <message>
        <source>How one rank reads the memory of another on its node.</source>
        <translation>Wie ein Rank den Speicher eines anderen auf seinem Knoten liest.</translation>
    </message>
    <message>
        <source>Goes back to the plain algorithms of MPICH, for all collectives or for those that it names.</source>
        <translation>Kehrt zu den einfachen Algorithmen von MPICH zurück, für alle Kollektive oder für die genannten.</translation>
    </message>
    <message>
        <source>Megatron-LM</source>
        <translation>Megatron-LM</translation>
    </message>
    <message>
        <source>Give --log-interval 1, or a line comes only every 100 steps.</source>
        <translation>Geben Sie --log-interval 1 an, sonst kommt nur alle 100 Schritte eine Zeile.</translation>
    </message>
    <message>
        <source>torchtitan</source>
        <translation>torchtitan</translation>
    </message>
    <message>
        <source>Set log_freq to 1, or a line comes only every 10 steps.</source>
        <translation>Setzen Sie log_freq auf 1, sonst kommt nur alle 10 Schritte eine Zeile.</translation>
    </message>
    <message>
        <source>DeepSpeed</source>
        <translation>DeepSpeed</translation>
    </message>
    <message>
        <source>Set steps_per_print to 1 and log_level to info. It prints no loss, so add a guard for your own.</source>
        <translation>Setzen Sie steps_per_print auf 1 und log_level auf info. Es gibt keinen Loss aus; fügen Sie daher einen Wächter für Ihren eigenen hinzu.</translation>
    </message>
    <message>
        <source>DeepSpeed&apos;s pipeline engine</source>
        <translation>Die Pipeline-Engine von DeepSpeed</translation>
    </message>
    <message>
        <source>Set steps_per_print to 1.</source>
        <translation>Setzen Sie steps_per_print auf 1.</translation>
    </message>
    <message>
        <source>Hugging Face&apos;s Trainer</source>
        <translation>Der Trainer von Hugging Face</translation>
    </message>
    <message>
        <source>Set include_num_input_tokens_seen, and logging_steps to 1.</source>
        <translation>Setzen Sie include_num_input_tokens_seen, und logging_steps auf 1.</translation>
    </message>
    <message>
        <source>Hugging Face&apos;s Trainer, by its last line</source>
        <translation>Der Trainer von Hugging Face, nach seiner letzten Zeile</translation>
    </message>
    <message>
        <source>Set a small max_steps. This time includes the warm-up, so prefer huggingface.</source>
        <translation>Setzen Sie ein kleines max_steps. Diese Zeit enthält das Aufwärmen; ziehen Sie daher huggingface vor.</translation>
    </message>
</context>
<context>
    <name>KnobForm</name>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>null, 1, 2</source>
        <translation>null, 1, 2</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Geordnet</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>1M, 16M</source>
        <translation>1M, 16M</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Also unset</source>
        <translation>Auch ungesetzt</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>LauncherForm</name>
    <message>
        <source>Launcher</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranks</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>a:8,b:8</source>
        <translation>a:8,b:8</translation>
    </message>
    <message>
        <source>Host file</source>
        <translation>Hostdatei</translation>
    </message>
    <message>
        <source>Bind to</source>
        <translation>Binden an</translation>
    </message>
    <message>
        <source>Start-up interface</source>
        <translation>Start-Interface</translation>
    </message>
    <message>
        <source>Message interface</source>
        <translation>Daten-Interface</translation>
    </message>
    <message>
        <source>Launcher program</source>
        <translation>Startprogramm</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Variables of every run</source>
        <translation>Variablen jedes Laufs</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Laufzeitumgebung</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Mounts</source>
        <translation>Mounts</translation>
    </message>
</context>
<context>
    <name>OutputForm</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Results file</source>
        <translation>Ergebnisdatei</translation>
    </message>
    <message>
        <source>Save logs</source>
        <translation>Protokolle speichern</translation>
    </message>
    <message>
        <source>Verbosity</source>
        <translation>Ausführlichkeit</translation>
    </message>
</context>
<context>
    <name>ScopeForm</name>
    <message>
        <source>Message sizes</source>
        <translation>Nachrichtengrößen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>4M, or 1M, 64M</source>
        <translation>4M, oder 1M, 64M</translation>
    </message>
    <message>
        <source>Most slowdown (%)</source>
        <translation>Größter Verlust (%)</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>all_reduce 4M 120</source>
        <translation>all_reduce 4M 120</translation>
    </message>
    <message>
        <source>Count from an Application&apos;s Log…</source>
        <translation>Aus Anwendungsprotokoll zählen…</translation>
    </message>
    <message>
        <source>A study: every combination is tuned</source>
        <translation>Eine Studie: jede Kombination wird optimiert</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>all_reduce, all_gather</source>
        <translation>all_reduce, all_gather</translation>
    </message>
    <message>
        <source>Node counts</source>
        <translation>Knotenzahlen</translation>
    </message>
    <message>
        <source>1, 2, 4</source>
        <translation>1, 2, 4</translation>
    </message>
    <message>
        <source>Ranks per node</source>
        <translation>Ranks je Knoten</translation>
    </message>
    <message>
        <source>Data types</source>
        <translation>Datentypen</translation>
    </message>
    <message>
        <source>float, bfloat16</source>
        <translation>float, bfloat16</translation>
    </message>
    <message>
        <source>Export for all collectives</source>
        <translation>Für alle Kollektive exportieren</translation>
    </message>
    <message>
        <source>Share launches</source>
        <translation>Starts teilen</translation>
    </message>
</context>
<context>
    <name>SearchForm</name>
    <message>
        <source>Objective</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>One condition on each line</source>
        <translation>Eine Bedingung je Zeile</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Most runs</source>
        <translation>Läufe höchstens</translation>
    </message>
    <message>
        <source>Most time</source>
        <translation>Zeit höchstens</translation>
    </message>
    <message>
        <source>Most search runs</source>
        <translation>Suchläufe höchstens</translation>
    </message>
    <message>
        <source>Baseline runs</source>
        <translation>Referenzläufe</translation>
    </message>
    <message>
        <source>Validation runs</source>
        <translation>Validierungsläufe</translation>
    </message>
    <message>
        <source>Fine points</source>
        <translation>Feinheiten</translation>
    </message>
    <message>
        <source>Initial runs</source>
        <translation>Anfangsläufe</translation>
    </message>
    <message>
        <source>Repeat runs</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Most initial failures</source>
        <translation>Fehlstarts höchstens</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Warm start</source>
        <translation>Warmstart</translation>
    </message>
    <message>
        <source>One results file on each line</source>
        <translation>Eine Ergebnisdatei je Zeile</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Erster Lauf</translation>
    </message>
    <message>
        <source>One KNOB=VALUE on each line</source>
        <translation>Ein PARAMETER=WERT je Zeile</translation>
    </message>
</context>
<context>
    <name>StarterForm</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPUs or ranks on each</source>
        <translation>GPUs oder Ranks je Knoten</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>a, b; or none inside a Slurm allocation</source>
        <translation>a, b; oder keine in einer Slurm-Zuteilung</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Runs, or a time such as 2h</source>
        <translation>Läufe, oder eine Zeit wie 2h</translation>
    </message>
    <message>
        <source>Benchmark&apos;s folder</source>
        <translation>Ordner des Benchmarks</translation>
    </message>
    <message>
        <source>If it is not on PATH</source>
        <translation>Falls er nicht im PATH liegt</translation>
    </message>
    <message>
        <source>A table for all message sizes</source>
        <translation>Eine Tabelle für alle Nachrichtengrößen</translation>
    </message>
    <message>
        <source>No tuning: find bad nodes</source>
        <translation>Kein Tuning: schlechte Knoten finden</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Tries what the diagnosis of a trace proposes, and what lies around it.</source>
        <translation>Probiert, was die Diagnose eines Traces vorschlägt, und was darum herum liegt.</translation>
    </message>
    <message>
        <source>The command is the traced one. Check it, and that it reads these variables.</source>
        <translation>Der Befehl ist der aufgezeichnete. Prüfen Sie ihn und ob er diese Variablen liest.</translation>
    </message>
    <message>
        <source>Put your own command in the place of ./train. It must write a DFTracer trace, and read these variables.</source>
        <translation>Ersetzen Sie ./train durch Ihren Befehl. Er muss einen DFTracer-Trace schreiben und diese Variablen lesen.</translation>
    </message>
    <message>
        <source>the calls of the trace</source>
        <translation>die Aufrufe des Traces</translation>
    </message>
    <message>
        <source>No finding points to a knob, so there is nothing to tune.</source>
        <translation>Kein Befund weist auf einen Parameter, also gibt es nichts zu optimieren.</translation>
    </message>
    <message>
        <source>Describe your program&apos;s own knobs in a file, for ringside plan --knobs.</source>
        <translation>Beschreiben Sie die Parameter Ihres Programms in einer Datei für ringside plan --knobs.</translation>
    </message>
    <message>
        <source>The expression ends too early.</source>
        <translation>Der Ausdruck endet zu früh.</translation>
    </message>
    <message>
        <source>Complete it, and close its brackets.</source>
        <translation>Vervollständigen Sie ihn, und schließen Sie seine Klammern.</translation>
    </message>
    <message>
        <source>The expression has an unexpected “%1”.</source>
        <translation>Der Ausdruck enthält ein unerwartetes „%1“.</translation>
    </message>
    <message>
        <source>Compare with ==.</source>
        <translation>Vergleichen Sie mit ==.</translation>
    </message>
    <message>
        <source>The expression is nested more than %1 deep.</source>
        <translation>Der Ausdruck ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>The expression is longer than %1 characters.</source>
        <translation>Der Ausdruck ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Check the free space, the quota and the folder&apos;s permissions.</source>
        <translation>Prüfen Sie den freien Platz, das Kontingent und die Rechte des Ordners.</translation>
    </message>
    <message>
        <source>This is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>Name a file in it.</source>
        <translation>Nennen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Check the path and the permissions.</source>
        <translation>Prüfen Sie den Pfad und die Rechte.</translation>
    </message>
    <message>
        <source>The file is damaged or cut off.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>Die Datei überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>Check that it is the right file, or cut it down.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist, oder kürzen Sie sie.</translation>
    </message>
    <message>
        <source>This file exists already.</source>
        <translation>Diese Datei gibt es schon.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>Der Ordner lässt sich nicht anlegen: %1.</translation>
    </message>
    <message>
        <source>Check the free space and the permissions, or choose another folder.</source>
        <translation>Prüfen Sie den freien Platz und die Rechte, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Keys with values are expected here.</source>
        <translation>Hier werden Schlüssel mit Werten erwartet.</translation>
    </message>
    <message>
        <source>There is no key “%1”.</source>
        <translation>Es gibt keinen Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>This entry has no %1.</source>
        <translation>Diesem Eintrag fehlt %1.</translation>
    </message>
    <message>
        <source>Add one.</source>
        <translation>Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”.</source>
        <translation>%1 muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>The file is nested more than %1 deep.</source>
        <translation>Die Datei ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Look for unclosed brackets, or an alias inside its own anchor.</source>
        <translation>Suchen Sie nach offenen Klammern oder einem Alias in seinem eigenen Anker.</translation>
    </message>
    <message>
        <source>The file has more than %1 values, counting what its aliases repeat.</source>
        <translation>Die Datei hat mehr als %1 Werte, die Wiederholungen durch Aliase mitgezählt.</translation>
    </message>
    <message>
        <source>Use a range in place of a long list, and fewer aliases.</source>
        <translation>Nehmen Sie einen Bereich statt einer langen Liste, und weniger Aliase.</translation>
    </message>
    <message>
        <source>The line is indented with a tab, which YAML forbids.</source>
        <translation>Die Zeile ist mit einem Tabulator eingerückt, was YAML verbietet.</translation>
    </message>
    <message>
        <source>Indent with spaces.</source>
        <translation>Rücken Sie mit Leerzeichen ein.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Das ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>Check the indentation, quotes and brackets on this line and the ones before it.</source>
        <translation>Prüfen Sie Einrückung, Anführungszeichen und Klammern in dieser Zeile und den vorigen.</translation>
    </message>
    <message>
        <source>No table has the size “%1”.</source>
        <translation>Keine Tabelle hat die Größe „%1“.</translation>
    </message>
    <message>
        <source>Give one that was measured, such as 64K.</source>
        <translation>Geben Sie eine gemessene an, etwa 64K.</translation>
    </message>
    <message>
        <source>--filter, --metric and --size apply to charts and reports. The summary is of the whole session.</source>
        <translation>--filter, --metric und --size gelten für Diagramme und Berichte. Die Zusammenfassung betrifft die ganze Sitzung.</translation>
    </message>
    <message>
        <source>Summarise a results file, draw its charts, or write a report</source>
        <translation>Eine Ergebnisdatei zusammenfassen, ihre Diagramme zeichnen oder einen Bericht schreiben</translation>
    </message>
    <message>
        <source>Print the answer (the default)</source>
        <translation>Die Antwort ausgeben (Standard)</translation>
    </message>
    <message>
        <source>Draw convergence_plot.png</source>
        <translation>convergence_plot.png zeichnen</translation>
    </message>
    <message>
        <source>Draw parameter_importance.png</source>
        <translation>parameter_importance.png zeichnen</translation>
    </message>
    <message>
        <source>Draw parameter_distribution.png</source>
        <translation>parameter_distribution.png zeichnen</translation>
    </message>
    <message>
        <source>The summary and those three charts</source>
        <translation>Die Zusammenfassung und diese drei Diagramme</translation>
    </message>
    <message>
        <source>Write those charts, a CSV and a text report into a folder</source>
        <translation>Diese Diagramme, eine CSV-Datei und einen Textbericht in einen Ordner schreiben</translation>
    </message>
    <message>
        <source>The two knobs of the heat map, with a comma between</source>
        <translation>Die zwei Parameter der Heatmap, mit Komma dazwischen</translation>
    </message>
    <message>
        <source>The metric to draw (default: the objective)</source>
        <translation>Die zu zeichnende Metrik (Standard: die Zielgröße)</translation>
    </message>
    <message>
        <source>The message size to draw (default: the scored one)</source>
        <translation>Die zu zeichnende Nachrichtengröße (Standard: die gewertete)</translation>
    </message>
    <message>
        <source>Check a config, and run nothing</source>
        <translation>Eine Konfiguration prüfen, ohne etwas auszuführen</translation>
    </message>
    <message>
        <source>Example:
  %1</source>
        <translation>Beispiel:
  %1</translation>
    </message>
    <message>
        <source>Print one JSON document, and nothing else</source>
        <translation>Ein JSON-Dokument ausgeben, und sonst nichts</translation>
    </message>
    <message>
        <source>The config (default: config.yaml)</source>
        <translation>Die Konfiguration (Standard: config.yaml)</translation>
    </message>
    <message>
        <source>Work on this host, as ssh knows it</source>
        <translation>Auf diesem Host arbeiten, wie ssh ihn kennt</translation>
    </message>
    <message>
        <source>For --host and host:path, in place of ~/.ssh/config</source>
        <translation>Für --host und host:pfad, anstelle von ~/.ssh/config</translation>
    </message>
    <message>
        <source>Write a report: a .html or a .pdf file</source>
        <translation>Einen Bericht schreiben: eine .html- oder .pdf-Datei</translation>
    </message>
    <message>
        <source>The report&apos;s sections, between commas (default: all)</source>
        <translation>Die Abschnitte des Berichts, zwischen Kommas (Standard: alle)</translation>
    </message>
    <message>
        <source>Draw a chart by its name, or all of them with &quot;all&quot;</source>
        <translation>Ein Diagramm nach Namen zeichnen, oder alle mit &quot;all&quot;</translation>
    </message>
    <message>
        <source>Where charts go (default: here)</source>
        <translation>Wohin Diagramme kommen (Standard: hierher)</translation>
    </message>
    <message>
        <source>png (default), svg, pdf or csv</source>
        <translation>png (Standard), svg, pdf oder csv</translation>
    </message>
    <message>
        <source>column, page, report (default) or slide</source>
        <translation>column, page, report (Standard) oder slide</translation>
    </message>
    <message>
        <source>The title of the report or chart</source>
        <translation>Der Titel des Berichts oder Diagramms</translation>
    </message>
    <message>
        <source>ringside-agent draws nothing.</source>
        <translation>ringside-agent zeichnet nichts.</translation>
    </message>
    <message>
        <source>Use ringside, which needs no display for this.</source>
        <translation>Nehmen Sie ringside, das dafür keine Anzeige braucht.</translation>
    </message>
    <message>
        <source>&quot;ringside [PATH...]&quot; opens the window. Every command has its own --help.

Example:
  ringside demo</source>
        <translation>&quot;ringside [PFAD...]&quot; öffnet das Fenster. Jeder Befehl hat sein eigenes --help.

Beispiel:
  ringside demo</translation>
    </message>
    <message>
        <source>There is no command or file named “%1”.</source>
        <translation>Es gibt keinen Befehl und keine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>There is only one session.</source>
        <translation>Es gibt nur eine Sitzung.</translation>
    </message>
    <message>
        <source>Name two or more results files.</source>
        <translation>Nennen Sie mindestens zwei Ergebnisdateien.</translation>
    </message>
    <message>
        <source>What differed</source>
        <translation>Was sich unterschied</translation>
    </message>
    <message>
        <source>Slower by more than %1 %: %2</source>
        <translation>Um mehr als %1 % langsamer: %2</translation>
    </message>
    <message>
        <source>--fail-if-slower needs a percentage of 0 or more.</source>
        <translation>--fail-if-slower braucht einen Prozentsatz ab 0.</translation>
    </message>
    <message>
        <source>Put sessions side by side</source>
        <translation>Sitzungen nebeneinanderstellen</translation>
    </message>
    <message>
        <source>Results files; the first is the baseline</source>
        <translation>Ergebnisdateien; die erste ist die Referenz</translation>
    </message>
    <message>
        <source>Another file to take as the baseline</source>
        <translation>Eine andere Datei als Referenz</translation>
    </message>
    <message>
        <source>Where the new session&apos;s folder is made (default: beside the old one)</source>
        <translation>Wo der Ordner der neuen Sitzung angelegt wird (Standard: neben dem alten)</translation>
    </message>
    <message>
        <source>Tune Open MPI on this machine&apos;s CPUs, in about a minute</source>
        <translation>Open MPI auf den CPUs dieses Rechners optimieren, in etwa einer Minute</translation>
    </message>
    <message>
        <source>Stay in the terminal even where there is a display</source>
        <translation>Im Terminal bleiben, auch wenn es eine Anzeige gibt</translation>
    </message>
    <message>
        <source>Instead, diagnose and tune a small data loader, in the terminal</source>
        <translation>Stattdessen einen kleinen Datenlader diagnostizieren und optimieren, im Terminal</translation>
    </message>
    <message>
        <source>Print the man page, or a shell&apos;s completions</source>
        <translation>Die Manpage oder die Vervollständigung einer Shell ausgeben</translation>
    </message>
    <message>
        <source>man, bash, zsh or fish</source>
        <translation>man, bash, zsh oder fish</translation>
    </message>
    <message>
        <source>There are no facts here.</source>
        <translation>Hier gibt es keine Fakten.</translation>
    </message>
    <message>
        <source>Make a bundle with ringside io --bundle.</source>
        <translation>Erzeugen Sie ein Bündel mit ringside io --bundle.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) are left out.</source>
        <translation>
            <numerusform>%n Zeile wird ausgelassen.</numerusform>
            <numerusform>%n Zeilen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”.</source>
        <translation>--%1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>Name one bundle, or give --listen.</source>
        <translation>Nennen Sie ein Bündel, oder geben Sie --listen an.</translation>
    </message>
    <message numerus="yes">
        <source>%n fact(s) had no type, or were too many, and are left out.</source>
        <translation>
            <numerusform>%n Fakt hatte keinen Typ oder war überzählig und wird ausgelassen.</numerusform>
            <numerusform>%n Fakten hatten keinen Typ oder waren überzählig und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose another place with --output.</source>
        <translation>Wählen Sie mit --output einen anderen Ort.</translation>
    </message>
    <message>
        <source>Fold the facts of a bundle into findings</source>
        <translation>Die Fakten eines Bündels zu Befunden verdichten</translation>
    </message>
    <message>
        <source>A folder with facts.jsonl, or that file; also DFDiagnoser&apos;s key=value words</source>
        <translation>Ein Ordner mit facts.jsonl oder diese Datei; auch die key=value-Wörter von DFDiagnoser</translation>
    </message>
    <message>
        <source>Where the findings go (default: findings.jsonl in the bundle)</source>
        <translation>Wohin die Befunde kommen (Standard: findings.jsonl im Bündel)</translation>
    </message>
    <message>
        <source>fixed (default), ewma or cusum</source>
        <translation>fixed (Standard), ewma oder cusum</translation>
    </message>
    <message>
        <source>Take facts from ZeroMQ, at this port or address</source>
        <translation>Fakten über ZeroMQ annehmen, an diesem Port oder dieser Adresse</translation>
    </message>
    <message>
        <source>Offer the findings there</source>
        <translation>Die Befunde dort anbieten</translation>
    </message>
    <message>
        <source>Stop after so long a silence; 0 for never (default: 10)</source>
        <translation>Nach so langer Stille enden; 0 für nie (Standard: 10)</translation>
    </message>
    <message>
        <source>Try the whole set-up of a config, with one small run</source>
        <translation>Den ganzen Aufbau einer Konfiguration mit einem kleinen Lauf erproben</translation>
    </message>
    <message>
        <source>In place of the benchmark, time round trips between the ranks</source>
        <translation>Anstelle des Benchmarks die Umlaufzeiten zwischen den Ranks messen</translation>
    </message>
    <message>
        <source>Print a line of JSON whenever a check begins, waits or ends</source>
        <translation>Eine JSON-Zeile ausgeben, sobald eine Prüfung beginnt, wartet oder endet</translation>
    </message>
    <message>
        <source>To switch it on:</source>
        <translation>Zum Einschalten:</translation>
    </message>
    <message>
        <source>There is no format named “%1”.</source>
        <translation>Es gibt kein Format namens „%1“.</translation>
    </message>
    <message>
        <source>--output is for the tables, which come with a second file.</source>
        <translation>--output ist für die Tabellen, zu denen eine zweite Datei gehört.</translation>
    </message>
    <message>
        <source>Redirect this format with &gt;.</source>
        <translation>Leiten Sie dieses Format mit &gt; um.</translation>
    </message>
    <message>
        <source>There is nothing to recommend.</source>
        <translation>Es gibt nichts zu empfehlen.</translation>
    </message>
    <message>
        <source>Print what to deploy, or all runs as CSV</source>
        <translation>Ausgeben, was einzusetzen ist, oder alle Läufe als CSV</translation>
    </message>
    <message>
        <source>env (default), nccl.conf, csv, or a table by size: tuner or openmpi</source>
        <translation>env (Standard), nccl.conf, csv oder eine Größentabelle: tuner oder openmpi</translation>
    </message>
    <message>
        <source>Write a table to this file, and its variables to FILE.env</source>
        <translation>Eine Tabelle in diese Datei schreiben, und ihre Variablen in DATEI.env</translation>
    </message>
    <message>
        <source>--into is missing.</source>
        <translation>--into fehlt.</translation>
    </message>
    <message>
        <source>Name the results file to make or add to.</source>
        <translation>Nennen Sie die Ergebnisdatei, die angelegt oder ergänzt wird.</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>No run was found.</source>
        <translation>Es wurde kein Lauf gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n run(s); %1 were there already.</source>
        <translation>
            <numerusform>%n Lauf hinzugefügt; %1 waren schon da.</numerusform>
            <numerusform>%n Läufe hinzugefügt; %1 waren schon da.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a session of existing logs and CSVs</source>
        <translation>Aus vorhandenen Protokollen und CSV-Dateien eine Sitzung machen</translation>
    </message>
    <message>
        <source>Files, and folders to search</source>
        <translation>Dateien und zu durchsuchende Ordner</translation>
    </message>
    <message>
        <source>The results file to make or add to</source>
        <translation>Die Ergebnisdatei, die angelegt oder ergänzt wird</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to 32767.</source>
        <translation>Geben Sie eine ganze Zahl von 1 bis 32767 an.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPUs or ranks on each</source>
        <translation>GPUs oder Ranks je Knoten</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>Starter</translation>
    </message>
    <message>
        <source>Budget, in runs or as a time such as 2h</source>
        <translation>Budget, in Läufen oder als Zeit wie 2h</translation>
    </message>
    <message>
        <source>The benchmark&apos;s folder, if it is not on PATH</source>
        <translation>Der Ordner des Benchmarks, falls er nicht im PATH liegt</translation>
    </message>
    <message>
        <source>The file is there already.</source>
        <translation>Die Datei gibt es schon.</translation>
    </message>
    <message>
        <source>Name another with --output.</source>
        <translation>Nennen Sie mit --output eine andere.</translation>
    </message>
    <message>
        <source>Write a first config. At a terminal, it asks for what the flags leave open</source>
        <translation>Eine erste Konfiguration schreiben. Im Terminal wird erfragt, was die Optionen offenlassen</translation>
    </message>
    <message>
        <source>The file to write (default: config.yaml), or - to print it</source>
        <translation>Die zu schreibende Datei (Standard: config.yaml), oder - zum Ausgeben</translation>
    </message>
    <message>
        <source>nccl (default), rccl or openmpi</source>
        <translation>nccl (Standard), rccl oder openmpi</translation>
    </message>
    <message>
        <source>all_reduce (default), all_gather, reduce_scatter, broadcast, reduce or alltoall</source>
        <translation>all_reduce (Standard), all_gather, reduce_scatter, broadcast, reduce oder alltoall</translation>
    </message>
    <message>
        <source>How many nodes</source>
        <translation>Wie viele Knoten</translation>
    </message>
    <message>
        <source>A number of runs (default: 60), or a time such as 2h</source>
        <translation>Eine Zahl von Läufen (Standard: 60) oder eine Zeit wie 2h</translation>
    </message>
    <message>
        <source>The benchmark&apos;s folder</source>
        <translation>Der Ordner des Benchmarks</translation>
    </message>
    <message>
        <source>Search for a table with the best setting at every message size</source>
        <translation>Eine Tabelle mit der besten Einstellung für jede Nachrichtengröße suchen</translation>
    </message>
    <message>
        <source>Ask nothing</source>
        <translation>Nichts fragen</translation>
    </message>
    <message>
        <source>Start from a session instead</source>
        <translation>Stattdessen von einer Sitzung ausgehen</translation>
    </message>
    <message>
        <source>Note: %1 has no meaning here, and is ignored.</source>
        <translation>Hinweis: %1 hat hier keine Bedeutung und wird übergangen.</translation>
    </message>
    <message>
        <source>The bundle has no views. %1</source>
        <translation>Das Bündel hat keine Sichten. %1</translation>
    </message>
    <message>
        <source>The trace does not have the sizes of any collectives.</source>
        <translation>Der Trace enthält keine Größen von Kollektiven.</translation>
    </message>
    <message>
        <source>Profile with record_shapes=True.</source>
        <translation>Zeichnen Sie mit record_shapes=True auf.</translation>
    </message>
    <message>
        <source>No trace is named.</source>
        <translation>Es ist kein Trace genannt.</translation>
    </message>
    <message>
        <source>Give a file, a folder, a glob or a tar archive.</source>
        <translation>Geben Sie eine Datei, einen Ordner, ein Muster oder ein tar-Archiv an.</translation>
    </message>
    <message>
        <source>Break an I/O trace down layer by layer, and diagnose it</source>
        <translation>Einen I/O-Trace Schicht für Schicht aufschlüsseln und diagnostizieren</translation>
    </message>
    <message>
        <source>Files, folders, globs or tar archives of one trace; also DFAnalyzer&apos;s key=value words</source>
        <translation>Dateien, Ordner, Muster oder tar-Archive eines Traces; auch die key=value-Wörter von DFAnalyzer</translation>
    </message>
    <message>
        <source>time_range (default), proc_name, host_name, file_name, file_dir, file_pattern, epoch, step or window</source>
        <translation>time_range (Standard), proc_name, host_name, file_name, file_dir, file_pattern, epoch, step oder window</translation>
    </message>
    <message>
        <source>The length of a time period (default: 1)</source>
        <translation>Die Länge eines Zeitabschnitts (Standard: 1)</translation>
    </message>
    <message>
        <source>The interval of the tracer&apos;s aggregates (default: 5)</source>
        <translation>Das Intervall der Aggregate des Tracers (Standard: 5)</translation>
    </message>
    <message>
        <source>Paths with this in them are training data (default: /data)</source>
        <translation>Pfade, die dies enthalten, sind Trainingsdaten (Standard: /data)</translation>
    </message>
    <message>
        <source>Paths with this in them are checkpoints (default: /checkpoint)</source>
        <translation>Pfade, die dies enthalten, sind Checkpoints (Standard: /checkpoint)</translation>
    </message>
    <message>
        <source>Only from this second of the trace on</source>
        <translation>Erst ab dieser Sekunde des Traces</translation>
    </message>
    <message>
        <source>Only up to this second</source>
        <translation>Nur bis zu dieser Sekunde</translation>
    </message>
    <message>
        <source>Only these ranks and hosts, such as 3,8-15,node7</source>
        <translation>Nur diese Ranks und Hosts, etwa 3,8-15,node7</translation>
    </message>
    <message>
        <source>Only these files; * stands for anything</source>
        <translation>Nur diese Dateien; * steht für Beliebiges</translation>
    </message>
    <message>
        <source>Compare with this trace</source>
        <translation>Mit diesem Trace vergleichen</translation>
    </message>
    <message>
        <source>How many to use (default: all cores)</source>
        <translation>Wie viele genutzt werden (Standard: alle Kerne)</translation>
    </message>
    <message>
        <source>For events, such as 2G; the rest goes to TMPDIR (default: half of what is free)</source>
        <translation>Für Ereignisse, etwa 2G; der Rest geht nach TMPDIR (Standard: die Hälfte des freien Speichers)</translation>
    </message>
    <message>
        <source>With --json: add every row and column of the views</source>
        <translation>Mit --json: alle Zeilen und Spalten der Sichten hinzufügen</translation>
    </message>
    <message>
        <source>Write the tables and views as CSV</source>
        <translation>Die Tabellen und Sichten als CSV schreiben</translation>
    </message>
    <message>
        <source>Write them into a database</source>
        <translation>Sie in eine Datenbank schreiben</translation>
    </message>
    <message>
        <source>Write them as Parquet</source>
        <translation>Sie als Parquet schreiben</translation>
    </message>
    <message>
        <source>Print the trace&apos;s collectives as a config&apos;s workload</source>
        <translation>Die Kollektive des Traces als Workload einer Konfiguration ausgeben</translation>
    </message>
    <message>
        <source>A rule file in place of Ringside&apos;s own rules</source>
        <translation>Eine Regeldatei anstelle von Ringsides eigenen Regeln</translation>
    </message>
    <message>
        <source>rule (default), or metric for facts from slopes</source>
        <translation>rule (Standard), oder metric für Fakten aus Steigungen</translation>
    </message>
    <message>
        <source>A fact for each matching row, where a rule does not say</source>
        <translation>Ein Fakt je passender Zeile, wo die Regel nichts dazu sagt</translation>
    </message>
    <message>
        <source>Write the facts and the views, for diagnose</source>
        <translation>Die Fakten und Sichten schreiben, für diagnose</translation>
    </message>
    <message>
        <source>Write a config that tunes what the findings point to</source>
        <translation>Eine Konfiguration schreiben, die optimiert, worauf die Befunde weisen</translation>
    </message>
    <message>
        <source>Follow the files as they grow, window by window</source>
        <translation>Den wachsenden Dateien folgen, Fenster für Fenster</translation>
    </message>
    <message>
        <source>Take the trace from ZeroMQ, at this port or address</source>
        <translation>Den Trace über ZeroMQ annehmen, an diesem Port oder dieser Adresse</translation>
    </message>
    <message>
        <source>Send each window&apos;s facts to a diagnoser there</source>
        <translation>Die Fakten jedes Fensters dorthin zur Diagnose senden</translation>
    </message>
    <message>
        <source>How many ranks a window waits for (default: those heard of)</source>
        <translation>Auf wie viele Ranks ein Fenster wartet (Standard: die bekannten)</translation>
    </message>
    <message>
        <source>How long it waits for a silent rank (default: 10)</source>
        <translation>Wie lange es auf einen stummen Rank wartet (Standard: 10)</translation>
    </message>
    <message>
        <source>Stop after so long a silence; 0 for never (default: 10 with --listen)</source>
        <translation>Nach so langer Stille enden; 0 für nie (Standard: 10 mit --listen)</translation>
    </message>
    <message>
        <source>Read the files in so many tasks of srun</source>
        <translation>Die Dateien in so vielen srun-Tasks lesen</translation>
    </message>
    <message>
        <source>The same with mpirun, as inside a PBS or LSF job</source>
        <translation>Dasselbe mit mpirun, etwa in einem PBS- oder LSF-Job</translation>
    </message>
    <message>
        <source>More flags for srun or mpirun, in one word</source>
        <translation>Weitere Optionen für srun oder mpirun, in einem Wort</translation>
    </message>
    <message>
        <source>Where what has been read is kept; all tasks must see it (default: ~/.cache/ringside/parts)</source>
        <translation>Wo das Gelesene aufbewahrt wird; alle Tasks müssen es sehen (Standard: ~/.cache/ringside/parts)</translation>
    </message>
    <message>
        <source>This task cannot read its list.</source>
        <translation>Dieser Task kann seine Liste nicht lesen.</translation>
    </message>
    <message>
        <source>Give --parts a folder that all nodes share.</source>
        <translation>Geben Sie --parts einen Ordner, den alle Knoten teilen.</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s): %1</source>
        <translation>
            <numerusform>%n Datei wird gelesen: %1</numerusform>
            <numerusform>%n Dateien werden gelesen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read, this one among them. %1</source>
        <translation>
            <numerusform>%n Datei ließ sich nicht lesen, nämlich diese. %1</numerusform>
            <numerusform>%n Dateien ließen sich nicht lesen, darunter diese. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>What has been read is kept in %1.</source>
        <translation>Das Gelesene bleibt in %1 erhalten.</translation>
    </message>
    <message>
        <source>The analysis failed there.</source>
        <translation>Die Auswertung ist dort gescheitert.</translation>
    </message>
    <message>
        <source>What io starts on a host and in tasks; not for use by hand</source>
        <translation>Was io auf einem Host und in Tasks startet; nicht für den Aufruf von Hand</translation>
    </message>
    <message>
        <source>Read this task&apos;s share of a list of files</source>
        <translation>Den Anteil dieses Tasks an einer Dateiliste lesen</translation>
    </message>
    <message>
        <source>Analyse, and print the outcome</source>
        <translation>Auswerten und das Ergebnis ausgeben</translation>
    </message>
    <message>
        <source>1. A traced run of ringside-loader</source>
        <translation>1. Ein aufgezeichneter Lauf von ringside-loader</translation>
    </message>
    <message>
        <source>2. The diagnosis</source>
        <translation>2. Die Diagnose</translation>
    </message>
    <message>
        <source>3. The proposal, as config.yaml</source>
        <translation>3. Der Vorschlag, als config.yaml</translation>
    </message>
    <message>
        <source>5. The traces from before and after</source>
        <translation>5. Die Traces von vorher und nachher</translation>
    </message>
    <message>
        <source>To see it all: %1</source>
        <translation>Um alles zu sehen: %1</translation>
    </message>
    <message>
        <source>The I/O demo prints no JSON.</source>
        <translation>Die I/O-Demo gibt kein JSON aus.</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Lesen ist nicht möglich.</translation>
    </message>
    <message>
        <source>4. Tuning</source>
        <translation>4. Optimierung</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Schreiben ist nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>the stream</source>
        <translation>der Datenstrom</translation>
    </message>
    <message>
        <source>Window %1: %2</source>
        <translation>Fenster %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s) had not closed it</source>
        <translation>
            <numerusform>%n Rank hatte es nicht geschlossen</numerusform>
            <numerusform>%n Ranks hatten es nicht geschlossen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 events came after their window had closed, and %2 found no room.</source>
        <translation>%1 Ereignisse kamen nach dem Ende ihres Fensters, und %2 fanden keinen Platz.</translation>
    </message>
    <message>
        <source>%1: its end could not be read.</source>
        <translation>%1: das Ende ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>There are no events.</source>
        <translation>Es gibt keine Ereignisse.</translation>
    </message>
    <message>
        <source>%1: %2, with the preset %3</source>
        <translation>%1: %2, mit der Vorgabe %3</translation>
    </message>
    <message>
        <source>%1 Summary</source>
        <translation>Zusammenfassung: %1</translation>
    </message>
    <message>
        <source>Layer Breakdown (w/ overlap %)</source>
        <translation>Aufschlüsselung nach Schicht (mit Überlappung in %)</translation>
    </message>
    <message>
        <source>Exact figures, as unions of intervals</source>
        <translation>Exakte Zahlen, als Vereinigungen von Intervallen</translation>
    </message>
    <message>
        <source>Darshan&apos;s counters</source>
        <translation>Darshans Zähler</translation>
    </message>
    <message>
        <source>The view %1 has no rows in this trace.</source>
        <translation>Die Sicht %1 hat in diesem Trace keine Zeilen.</translation>
    </message>
    <message>
        <source>Nothing stands out in the parts that are here.</source>
        <translation>In den vorhandenen Teilen fällt nichts auf.</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Not in this profile</source>
        <translation>Nicht in diesem Profil</translation>
    </message>
    <message>
        <source>Analyse a profile of Ray or a latency test, or compare several</source>
        <translation>Ein Profil von Ray oder einen Latenztest auswerten, oder mehrere vergleichen</translation>
    </message>
    <message>
        <source>An output folder, its parent, a tar archive or a saved stdout</source>
        <translation>Ein Ausgabeordner, der Ordner darüber, ein tar-Archiv oder ein gespeichertes stdout</translation>
    </message>
    <message>
        <source>Ranks, ranges and hosts to single out in charts, such as 3,8-15,node7</source>
        <translation>Ranks, Bereiche und Hosts, die in Diagrammen hervorgehoben werden, etwa 3,8-15,node7</translation>
    </message>
    <message>
        <source>The one tag of the message matrix</source>
        <translation>Das eine Tag der Nachrichtenmatrix</translation>
    </message>
    <message>
        <source>What charts of modes show: time, ticks, granularity, sent or received</source>
        <translation>Was Diagramme der Modi zeigen: time, ticks, granularity, sent oder received</translation>
    </message>
    <message>
        <source>The two ranks whose route the graph shows</source>
        <translation>Die zwei Ranks, deren Route der Graph zeigt</translation>
    </message>
    <message>
        <source>List the routing graphs that Ray can use on a number of ranks</source>
        <translation>Die Routing-Graphen auflisten, die Ray bei einer Zahl von Ranks nutzen kann</translation>
    </message>
    <message>
        <source>The number of ranks</source>
        <translation>Die Zahl der Ranks</translation>
    </message>
    <message>
        <source>size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>WRONG</source>
        <translation>FALSCH</translation>
    </message>
    <message>
        <source>Average bus bandwidth: %1</source>
        <translation>Mittlere Busbandbreite: %1</translation>
    </message>
    <message>
        <source>The file, or /dev/stdin</source>
        <translation>Die Datei, oder /dev/stdin</translation>
    </message>
    <message>
        <source>Give KNOB=VALUE, for one of %1.</source>
        <translation>Geben Sie PARAMETER=WERT an, für einen von %1.</translation>
    </message>
    <message>
        <source>Name one file of findings, or give --connect.</source>
        <translation>Nennen Sie eine Datei mit Befunden, oder geben Sie --connect an.</translation>
    </message>
    <message>
        <source>These are facts, not findings.</source>
        <translation>Das sind Fakten, keine Befunde.</translation>
    </message>
    <message>
        <source>Give them to ringside diagnose first.</source>
        <translation>Geben Sie sie zuerst an ringside diagnose.</translation>
    </message>
    <message>
        <source>No finding calls for a change of a knob.</source>
        <translation>Kein Befund verlangt die Änderung eines Parameters.</translation>
    </message>
    <message>
        <source>Turn findings into changes of knobs, and those into a config</source>
        <translation>Aus Befunden Parameteränderungen machen, und aus diesen eine Konfiguration</translation>
    </message>
    <message>
        <source>findings.jsonl, or its bundle; also key=value words</source>
        <translation>findings.jsonl oder sein Bündel; auch key=value-Wörter</translation>
    </message>
    <message>
        <source>A knob file in place of the DLIO pair</source>
        <translation>Eine Parameterdatei anstelle der beiden von DLIO</translation>
    </message>
    <message>
        <source>A knob&apos;s value now, if it is not its default</source>
        <translation>Der jetzige Wert eines Parameters, falls es nicht sein Standard ist</translation>
    </message>
    <message>
        <source>Take each plan as applied at once, so that a knob can move again</source>
        <translation>Jeden Plan als sofort angewandt betrachten, damit sich ein Parameter erneut ändern kann</translation>
    </message>
    <message>
        <source>Write the plans as JSON lines</source>
        <translation>Die Pläne als JSON-Zeilen schreiben</translation>
    </message>
    <message>
        <source>Write a config that tunes around the plans</source>
        <translation>Eine Konfiguration schreiben, die rund um die Pläne optimiert</translation>
    </message>
    <message>
        <source>The program of that config (default: the traced one)</source>
        <translation>Das Programm dieser Konfiguration (Standard: das aufgezeichnete)</translation>
    </message>
    <message>
        <source>Take findings from a diagnoser at this port or address</source>
        <translation>Befunde von einer Diagnose an diesem Port oder dieser Adresse annehmen</translation>
    </message>
    <message>
        <source>Offer the plans there</source>
        <translation>Die Pläne dort anbieten</translation>
    </message>
    <message>
        <source>Take the application&apos;s acknowledgements there</source>
        <translation>Die Bestätigungen der Anwendung dort annehmen</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1, noch %2</translation>
    </message>
    <message>
        <source>Part %1 of %2: %3</source>
        <translation>Teil %1 von %2: %3</translation>
    </message>
    <message>
        <source>Running the defaults, the table and the best single setting in turn, into %1</source>
        <translation>Standardwerte, Tabelle und beste Einzeleinstellung laufen abwechselnd, Ziel %1</translation>
    </message>
    <message numerus="yes">
        <source>Tuning %n knob(s) for %1 by %2 search, into %3</source>
        <translation>
            <numerusform>%n Parameter wird für %1 mit der Suche %2 optimiert, Ziel %3</numerusform>
            <numerusform>%n Parameter werden für %1 mit der Suche %2 optimiert, Ziel %3</numerusform>
        </translation>
    </message>
    <message>
        <source>running %1 s</source>
        <translation>läuft seit %1 s</translation>
    </message>
    <message>
        <source>A results file of Ringside or the legacy tool, or its folder</source>
        <translation>Eine Ergebnisdatei von Ringside oder dem alten Werkzeug, oder ihr Ordner</translation>
    </message>
    <message>
        <source>Which session, where the file has several</source>
        <translation>Welche Sitzung, wenn die Datei mehrere hat</translation>
    </message>
    <message>
        <source>Which workload of an import, such as &quot;8 nodes&quot; (default: the largest)</source>
        <translation>Welcher Workload eines Imports, etwa &quot;8 Knoten&quot; (Standard: der größte)</translation>
    </message>
    <message>
        <source>Which runs to draw or list, such as &apos;NCCL_ALGO == &quot;Ring&quot;&apos;</source>
        <translation>Welche Läufe gezeichnet oder aufgelistet werden, etwa &apos;NCCL_ALGO == &quot;Ring&quot;&apos;</translation>
    </message>
    <message>
        <source>There is no session %1.</source>
        <translation>Es gibt keine Sitzung %1.</translation>
    </message>
    <message>
        <source>There is no workload “%1”.</source>
        <translation>Es gibt keinen Workload „%1“.</translation>
    </message>
    <message>
        <source>Use one of: “%1”.</source>
        <translation>Möglich sind: „%1“.</translation>
    </message>
    <message>
        <source>For a table: the algorithm, protocol or channels that the runs do not show</source>
        <translation>Für eine Tabelle: Algorithmus, Protokoll oder Kanäle, die die Läufe nicht zeigen</translation>
    </message>
    <message>
        <source>Give NCCL_ALGO, NCCL_PROTO or NCCL_MIN_NCHANNELS, with = and a value.</source>
        <translation>Geben Sie NCCL_ALGO, NCCL_PROTO oder NCCL_MIN_NCHANNELS an, mit = und einem Wert.</translation>
    </message>
    <message>
        <source>Answer a Ringside at the other end of ssh, which starts this by itself</source>
        <translation>Einem Ringside am anderen Ende von ssh antworten, das dies selbst startet</translation>
    </message>
    <message>
        <source>Waiting for data. Ctrl-C ends it.</source>
        <translation>Warten auf Daten. Strg-C beendet es.</translation>
    </message>
    <message numerus="yes">
        <source>No one took %n message(s).</source>
        <translation>
            <numerusform>Niemand hat %n Nachricht abgenommen.</numerusform>
            <numerusform>Niemand hat %n Nachrichten abgenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) or line(s) could not be read.</source>
        <translation>
            <numerusform>%n Nachricht oder Zeile ließ sich nicht lesen.</numerusform>
            <numerusform>%n Nachrichten oder Zeilen ließen sich nicht lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>The defaults: set no knob.</source>
        <translation>Die Standardwerte: keinen Parameter setzen.</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>Worauf es ankommt</translation>
    </message>
    <message>
        <source>together: %1</source>
        <translation>zusammen: %1</translation>
    </message>
    <message>
        <source>     and: %1</source>
        <translation>     und: %1</translation>
    </message>
    <message>
        <source>What failed</source>
        <translation>Was fehlschlug</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n Einstellung</numerusform>
            <numerusform>%n Einstellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>At the largest workload: %1</source>
        <translation>Beim größten Workload: %1</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Measured with the table loaded: %1</source>
        <translation>Mit geladener Tabelle gemessen: %1</translation>
    </message>
    <message>
        <source>The recommended setting by size</source>
        <translation>Die empfohlene Einstellung nach Größe</translation>
    </message>
    <message>
        <source>The table by size: %1</source>
        <translation>Die Größentabelle: %1</translation>
    </message>
    <message>
        <source>--plot-file draws a tuner file.</source>
        <translation>--plot-file zeichnet eine Tuner-Datei.</translation>
    </message>
    <message>
        <source>For a session, use analyze --plot size-table.</source>
        <translation>Nehmen Sie für eine Sitzung analyze --plot size-table.</translation>
    </message>
    <message>
        <source>Show the best setting at each message size, or check a tuner file</source>
        <translation>Die beste Einstellung für jede Nachrichtengröße zeigen, oder eine Tuner-Datei prüfen</translation>
    </message>
    <message>
        <source>A results file or its folder, or a tuner file of NCCL or RCCL</source>
        <translation>Eine Ergebnisdatei oder ihr Ordner, oder eine Tuner-Datei von NCCL oder RCCL</translation>
    </message>
    <message>
        <source>Draw a tuner file into this .png, .svg or .pdf</source>
        <translation>Eine Tuner-Datei in diese .png-, .svg- oder .pdf-Datei zeichnen</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>error:</source>
        <translation>Fehler:</translation>
    </message>
    <message>
        <source>warning:</source>
        <translation>Warnung:</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Choose another folder with --keep.</source>
        <translation>Wählen Sie mit --keep einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The program left no trace that can be read. %1</source>
        <translation>Das Programm hat keinen lesbaren Trace hinterlassen. %1</translation>
    </message>
    <message>
        <source>It must write to $DFTRACER_LOG_FILE.</source>
        <translation>Es muss nach $DFTRACER_LOG_FILE schreiben.</translation>
    </message>
    <message>
        <source>%1: the trace could not be kept there.</source>
        <translation>%1: der Trace ließ sich dort nicht aufbewahren.</translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation>Es ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>Check its path.</source>
        <translation>Prüfen Sie seinen Pfad.</translation>
    </message>
    <message>
        <source>It failed, with the status %1.</source>
        <translation>Es ist mit dem Status %1 gescheitert.</translation>
    </message>
    <message>
        <source>Run a program that uses DFTracer, and print its trace&apos;s figures for a tuning session</source>
        <translation>Ein Programm mit DFTracer ausführen und die Zahlen seines Traces für eine Sitzung ausgeben</translation>
    </message>
    <message>
        <source>The program and its arguments, after --</source>
        <translation>Das Programm und seine Argumente, nach --</translation>
    </message>
    <message>
        <source>Keep the trace in a folder under this one</source>
        <translation>Den Trace in einem Ordner unter diesem aufbewahren</translation>
    </message>
    <message>
        <source>Variables, between commas, whose values name that folder</source>
        <translation>Variablen, zwischen Kommas, deren Werte diesen Ordner benennen</translation>
    </message>
    <message>
        <source>As for io</source>
        <translation>Wie bei io</translation>
    </message>
    <message>
        <source>A legacy database cannot go on where it lies.</source>
        <translation>Eine alte Datenbank lässt sich nicht an Ort und Stelle fortsetzen.</translation>
    </message>
    <message>
        <source>Resume this copy of it with --host: %1</source>
        <translation>Setzen Sie diese Kopie mit --host fort: %1</translation>
    </message>
    <message>
        <source>A resumed session keeps its stored config, so --config is not read.</source>
        <translation>Eine fortgesetzte Sitzung behält ihre gespeicherte Konfiguration, daher wird --config nicht gelesen.</translation>
    </message>
    <message>
        <source>The legacy database stays as it is. The session goes on in a copy: %1</source>
        <translation>Die alte Datenbank bleibt, wie sie ist. Die Sitzung geht in einer Kopie weiter: %1</translation>
    </message>
    <message>
        <source>Give a whole number of 1 or more.</source>
        <translation>Geben Sie eine ganze Zahl ab 1 an.</translation>
    </message>
    <message>
        <source>Give a whole number of 0 or more.</source>
        <translation>Geben Sie eine ganze Zahl ab 0 an.</translation>
    </message>
    <message>
        <source>To measure the table: ringside confirm %1</source>
        <translation>Um die Tabelle zu messen: ringside confirm %1</translation>
    </message>
    <message>
        <source>To use it: source %1</source>
        <translation>Zum Verwenden: source %1</translation>
    </message>
    <message>
        <source>ringside tune --resume %1</source>
        <translation>ringside tune --resume %1</translation>
    </message>
    <message>
        <source>The session goes on at %1.</source>
        <translation>Die Sitzung läuft auf %1 weiter.</translation>
    </message>
    <message>
        <source>To catch up: %1</source>
        <translation>Zum Aufholen: %1</translation>
    </message>
    <message>
        <source>The session was stopped.</source>
        <translation>Die Sitzung wurde angehalten.</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>Zum Fortsetzen: %1</translation>
    </message>
    <message>
        <source>The session failed. %1</source>
        <translation>Die Sitzung ist gescheitert. %1</translation>
    </message>
    <message>
        <source>If the cause lies outside the config, mend it and go on: %1</source>
        <translation>Liegt die Ursache außerhalb der Konfiguration, beheben Sie sie und setzen Sie fort: %1</translation>
    </message>
    <message>
        <source>How many settings to search</source>
        <translation>Wie viele Einstellungen durchsucht werden</translation>
    </message>
    <message>
        <source>A cap on all runs: baseline, search, repeats and validation</source>
        <translation>Eine Obergrenze für alle Läufe: Referenz, Suche, Wiederholungen und Validierung</translation>
    </message>
    <message>
        <source>A cap on the time, such as 2h</source>
        <translation>Eine Obergrenze für die Zeit, etwa 2h</translation>
    </message>
    <message>
        <source>Fresh runs of the winner, and as many of the baseline</source>
        <translation>Frische Läufe des Siegers, und ebenso viele der Referenz</translation>
    </message>
    <message>
        <source>bayesian, random or grid</source>
        <translation>bayesian, random oder grid</translation>
    </message>
    <message>
        <source>The same seed and results give the same runs</source>
        <translation>Gleicher Startwert und gleiche Ergebnisse ergeben dieselben Läufe</translation>
    </message>
    <message>
        <source>Where the session&apos;s folder is made</source>
        <translation>Wo der Ordner der Sitzung angelegt wird</translation>
    </message>
    <message>
        <source>Print the commands, and run nothing</source>
        <translation>Die Befehle ausgeben, ohne etwas auszuführen</translation>
    </message>
    <message>
        <source>Give SECTION.KEY=VALUE, such as slurm.partition=gpu.</source>
        <translation>Geben Sie ABSCHNITT.SCHLÜSSEL=WERT an, etwa slurm.partition=gpu.</translation>
    </message>
    <message>
        <source>Search for the best setting by running a benchmark</source>
        <translation>Mit einem Benchmark die beste Einstellung suchen</translation>
    </message>
    <message>
        <source>Go on with a stopped session, or extend a finished one</source>
        <translation>Eine angehaltene Sitzung fortsetzen oder eine beendete verlängern</translation>
    </message>
    <message>
        <source>An earlier database to guide the search</source>
        <translation>Eine frühere Datenbank, die die Suche lenkt</translation>
    </message>
    <message>
        <source>Wait for the session of this file to end first</source>
        <translation>Erst das Ende der Sitzung dieser Datei abwarten</translation>
    </message>
    <message>
        <source>Replace a key of the config</source>
        <translation>Einen Schlüssel der Konfiguration ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) could not be read, and are not counted.</source>
        <translation>
            <numerusform>%n Aufruf ließ sich nicht lesen und zählt nicht mit.</numerusform>
            <numerusform>%n Aufrufe ließen sich nicht lesen und zählen nicht mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count an application&apos;s collectives, as lines for a config&apos;s optimization section</source>
        <translation>Die Kollektive einer Anwendung zählen, als Zeilen für den Abschnitt optimization</translation>
    </message>
    <message>
        <source>Its output with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL</source>
        <translation>Ihre Ausgabe mit NCCL_DEBUG=INFO und NCCL_DEBUG_SUBSYS=COLL</translation>
    </message>
    <message>
        <source>where %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>No run has finished yet.</source>
        <translation>Noch ist kein Lauf beendet.</translation>
    </message>
    <message>
        <source>No runs match. %1 are hidden.</source>
        <translation>Kein Lauf passt. %1 sind ausgeblendet.</translation>
    </message>
    <message>
        <source>None of these runs has a value to draw.</source>
        <translation>Keiner dieser Läufe hat einen Wert zum Zeichnen.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Höher ist besser.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>Nachrichtengröße</translation>
    </message>
    <message>
        <source>%1
%2 at %3</source>
        <translation>%1
%2 bei %3</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <translation>Bestätigung</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Gain Map</source>
        <translation>Gewinnkarte</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Konvergenz</translation>
    </message>
    <message>
        <source>Run Time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Knobs</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>By Value</source>
        <translation>Nach Wert</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Kumuliert</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>%1; baseline %2. %3</source>
        <translation>%1; Referenz %2. %3</translation>
    </message>
    <message>
        <source>Not comparable, and not drawn: %1.</source>
        <translation>Nicht vergleichbar und nicht gezeichnet: %1.</translation>
    </message>
    <message>
        <source>No session can be compared with the baseline.</source>
        <translation>Keine Sitzung lässt sich mit der Referenz vergleichen.</translation>
    </message>
    <message>
        <source>These sessions have nothing to draw here.</source>
        <translation>Diese Sitzungen haben hier nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>Better than the baseline by (%)</source>
        <translation>Besser als die Referenz um (%)</translation>
    </message>
    <message>
        <source>Recommended settings</source>
        <translation>Empfohlene Einstellungen</translation>
    </message>
    <message>
        <source>Bars are 95 % intervals, where both sides have repeats.</source>
        <translation>Balken sind 95-%-Intervalle, wo beide Seiten Wiederholungen haben.</translation>
    </message>
    <message>
        <source>Best run so far</source>
        <translation>Bisher bester Lauf</translation>
    </message>
    <message>
        <source>Runs made</source>
        <translation>Ausgeführte Läufe</translation>
    </message>
    <message numerus="yes">
        <source>%1
%2 after %n run(s)</source>
        <translation>
            <numerusform>%1
%2 nach %n Lauf</numerusform>
            <numerusform>%1
%2 nach %n Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cumulative distribution of all runs</source>
        <translation>Kumulierte Verteilung aller Läufe</translation>
    </message>
    <message>
        <source>Runs at or below (%)</source>
        <translation>Läufe bis zu diesem Wert (%)</translation>
    </message>
    <message>
        <source>Recommended settings by message size</source>
        <translation>Empfohlene Einstellungen nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Medians, where a setting was run more than once.</source>
        <translation>Mediane, wo eine Einstellung mehrmals lief.</translation>
    </message>
    <message>
        <source>Speed-up by message size</source>
        <translation>Beschleunigung nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Above 1 is faster than the baseline.</source>
        <translation>Über 1 ist schneller als die Referenz.</translation>
    </message>
    <message>
        <source>Speed-up (×)</source>
        <translation>Beschleunigung (×)</translation>
    </message>
    <message>
        <source>Baseline ± noise</source>
        <translation>Referenz ± Rauschen</translation>
    </message>
    <message>
        <source>The band is two standard deviations of repeated runs to each side.</source>
        <translation>Das Band reicht zwei Standardabweichungen wiederholter Läufe nach jeder Seite.</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisheriger Bestwert</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) from %1 to %2 %3</source>
        <translation>
            <numerusform>%n Lauf von %1 bis %2 %3</numerusform>
            <numerusform>%n Läufe von %1 bis %2 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Cumulative distribution</source>
        <translation>Kumulierte Verteilung</translation>
    </message>
    <message>
        <source>Journal column</source>
        <translation>Zeitschriftenspalte</translation>
    </message>
    <message>
        <source>Journal page</source>
        <translation>Zeitschriftenseite</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>%1, %2 × %3 mm, %4 pt</source>
        <translation>%1, %2 × %3 mm, %4 pt</translation>
    </message>
    <message>
        <source>A chart cannot be saved as “%1”.</source>
        <translation>Ein Diagramm lässt sich nicht als „%1“ speichern.</translation>
    </message>
    <message>
        <source>Two knobs together</source>
        <translation>Zwei Parameter zusammen</translation>
    </message>
    <message>
        <source>The median of the runs with each pair of values. Empty cells were not tried. %1</source>
        <translation>Der Median der Läufe mit jedem Wertepaar. Leere Zellen wurden nicht probiert. %1</translation>
    </message>
    <message>
        <source>A heat map needs two knobs, and this session has %1.</source>
        <translation>Eine Heatmap braucht zwei Parameter, und diese Sitzung hat %1.</translation>
    </message>
    <message>
        <source>Which knobs matter</source>
        <translation>Welche Parameter zählen</translation>
    </message>
    <message>
        <source>Shares of the variance of a fitted model. A pair&apos;s share is part of those of its two knobs.</source>
        <translation>Anteile an der Varianz eines angepassten Modells. Der Anteil eines Paars ist in denen seiner beiden Parameter enthalten.</translation>
    </message>
    <message>
        <source>Share of the differences between settings (%)</source>
        <translation>Anteil an den Unterschieden zwischen Einstellungen (%)</translation>
    </message>
    <message>
        <source>With other knobs</source>
        <translation>Mit anderen Parametern</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>%1
%2, of which %3 alone</source>
        <translation>%1
%2, davon %3 allein</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>The first %1 of %2 knobs.</source>
        <translation>Die ersten %1 von %2 Parametern.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>%1 on %2, thread %3, category %4</source>
        <translation>%1 auf %2, Thread %3, Kategorie %4</translation>
    </message>
    <message>
        <source>%1 at offset %2</source>
        <translation>%1 bei Offset %2</translation>
    </message>
    <message>
        <source>File calls</source>
        <translation>Dateiaufrufe</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Other events</source>
        <translation>Andere Ereignisse</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>Thread %1</translation>
    </message>
    <message>
        <source>No such calls are in view.</source>
        <translation>Keine solchen Aufrufe im Ausschnitt.</translation>
    </message>
    <message>
        <source>The trace is too large for a timeline. Open some of its files.</source>
        <translation>Der Trace ist zu groß für eine Zeitleiste. Öffnen Sie einige seiner Dateien.</translation>
    </message>
    <message>
        <source>Events over time</source>
        <translation>Ereignisse im Zeitverlauf</translation>
    </message>
    <message>
        <source>%1, up to %2
%3 calls in %4</source>
        <translation>%1, bis %2
%3 Aufrufe in %4</translation>
    </message>
    <message>
        <source>Transfer sizes</source>
        <translation>Übertragungsgrößen</translation>
    </message>
    <message>
        <source>Darshan&apos;s counters give only the mean size for each file.</source>
        <translation>Darshans Zähler liefern nur die mittlere Größe je Datei.</translation>
    </message>
    <message>
        <source>Each column holds the sizes above half of its own.</source>
        <translation>Jede Säule enthält die Größen oberhalb der Hälfte ihrer eigenen.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Time of all threads (s)</source>
        <translation>Zeit aller Threads (s)</translation>
    </message>
    <message>
        <source>Size of a call</source>
        <translation>Größe eines Aufrufs</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lesezugriffe</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreibzugriffe</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>The first %1 of %2. Click to look at one alone.</source>
        <translation>Die ersten %1 von %2. Ein Klick zeigt einen Eintrag allein.</translation>
    </message>
    <message>
        <source>No call in view names a file. DFTracer needs DFTRACER_INC_METADATA=1 for that.</source>
        <translation>Kein Aufruf im Ausschnitt nennt eine Datei. DFTracer braucht dafür DFTRACER_INC_METADATA=1.</translation>
    </message>
    <message>
        <source>The files that took longest</source>
        <translation>Die Dateien mit der längsten Zeit</translation>
    </message>
    <message>
        <source>The file patterns that took longest</source>
        <translation>Die Dateimuster mit der längsten Zeit</translation>
    </message>
    <message>
        <source>The directories that took longest</source>
        <translation>Die Verzeichnisse mit der längsten Zeit</translation>
    </message>
    <message>
        <source>No event in view belongs to a layer of this preset.</source>
        <translation>Kein Ereignis im Ausschnitt gehört zu einer Schicht dieser Vorgabe.</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>The life of the mean rank. All but compute and the rest is a stall.</source>
        <translation>Das Leben des mittleren Ranks. Alles außer Rechnen und dem Rest ist Stillstand.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>With the rank&apos;s own compute</source>
        <translation>Mit eigenem Rechnen des Ranks</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Busy time by layer</source>
        <translation>Aktive Zeit nach Schicht</translation>
    </message>
    <message>
        <source>Unions of intervals, for the mean rank. A layer includes those under it.</source>
        <translation>Vereinigungen von Intervallen, für den mittleren Rank. Eine Schicht umfasst die unter ihr.</translation>
    </message>
    <message>
        <source>DFAnalyzer&apos;s time</source>
        <translation>Zeit laut DFAnalyzer</translation>
    </message>
    <message>
        <source>The busiest process, exactly</source>
        <translation>Der aktivste Prozess, exakt</translation>
    </message>
    <message>
        <source>Layers in the view “%1”</source>
        <translation>Schichten in der Sicht „%1“</translation>
    </message>
    <message>
        <source>DFAnalyzer takes the slowest thread of each row, so its times and percentages move with the view.</source>
        <translation>DFAnalyzer nimmt den langsamsten Thread jeder Zeile, daher ändern sich seine Zeiten und Prozente mit der Sicht.</translation>
    </message>
    <message>
        <source>Ranks, by host and number</source>
        <translation>Ranks, nach Host und Nummer</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Darshan has summed these files over all ranks.</source>
        <translation>Darshan hat diese Dateien über alle Ranks summiert.</translation>
    </message>
    <message>
        <source>Time by rank</source>
        <translation>Zeit nach Rank</translation>
    </message>
    <message>
        <source>Click or drag to look at some ranks alone.</source>
        <translation>Klicken oder ziehen, um einzelne Ranks zu betrachten.</translation>
    </message>
    <message>
        <source>Unions of intervals, for the mean rank.</source>
        <translation>Vereinigungen von Intervallen, für den mittleren Rank.</translation>
    </message>
    <message>
        <source>Drag to look at a stretch of time alone.</source>
        <translation>Ziehen, um einen Zeitraum allein zu betrachten.</translation>
    </message>
    <message>
        <source>%1: %2 %</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>What the ranks were doing</source>
        <translation>Was die Ranks taten</translation>
    </message>
    <message>
        <source>Share of the ranks (%)</source>
        <translation>Anteil der Ranks (%)</translation>
    </message>
    <message>
        <source>Bandwidth of all ranks together</source>
        <translation>Bandbreite aller Ranks zusammen</translation>
    </message>
    <message>
        <source>A call&apos;s bytes are spread over its time.</source>
        <translation>Die Bytes eines Aufrufs sind über seine Dauer verteilt.</translation>
    </message>
    <message>
        <source>Bandwidth (MB/s)</source>
        <translation>Bandbreite (MB/s)</translation>
    </message>
    <message>
        <source>Calls of all ranks together</source>
        <translation>Aufrufe aller Ranks zusammen</translation>
    </message>
    <message>
        <source>Calls a second</source>
        <translation>Aufrufe je Sekunde</translation>
    </message>
    <message>
        <source>Stalls by rank</source>
        <translation>Stillstand nach Rank</translation>
    </message>
    <message>
        <source>%1 neighbouring ranks share a tile.</source>
        <translation>%1 benachbarte Ranks teilen sich eine Kachel.</translation>
    </message>
    <message>
        <source>Drag to look at some ranks, for a stretch of time.</source>
        <translation>Ziehen, um einzelne Ranks in einem Zeitraum zu betrachten.</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>In I/O</source>
        <translation>In I/O</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Stalls over time</source>
        <translation>Stillstand im Zeitverlauf</translation>
    </message>
    <message>
        <source>Each trace&apos;s time begins at its first event.</source>
        <translation>Die Zeit jedes Traces beginnt mit seinem ersten Ereignis.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>As DFAnalyzer Counts</source>
        <translation>Wie DFAnalyzer zählt</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranks</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Verzeichnisse</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>I/O</source>
        <translation>I/O</translation>
    </message>
    <message>
        <source>Failed runs</source>
        <translation>Fehlgeschlagene Läufe</translation>
    </message>
    <message>
        <source>Results by knob value</source>
        <translation>Ergebnisse nach Parameterwert</translation>
    </message>
    <message>
        <source>Boxes span the middle half, and whiskers all runs. %1</source>
        <translation>Kästen umfassen die mittlere Hälfte, Antennen alle Läufe. %1</translation>
    </message>
    <message>
        <source>No variable differs between these runs.</source>
        <translation>Keine Variable unterscheidet sich zwischen diesen Läufen.</translation>
    </message>
    <message>
        <source>Settings by workload</source>
        <translation>Einstellungen nach Workload</translation>
    </message>
    <message>
        <source>Only imported sessions have this chart.</source>
        <translation>Nur importierte Sitzungen haben dieses Diagramm.</translation>
    </message>
    <message>
        <source>The best %1 of %2 settings.</source>
        <translation>Die besten %1 von %2 Einstellungen.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Round trip (µs)</source>
        <translation>Umlaufzeit (µs)</translation>
    </message>
    <message>
        <source>At or below (%)</source>
        <translation>Bis zu diesem Wert (%)</translation>
    </message>
    <message>
        <source>Ray&apos;s average ends here</source>
        <translation>Hier endet Rays Mittelwert</translation>
    </message>
    <message>
        <source>Host names are in Ray&apos;s NetworkTest.txt, which is missing.</source>
        <translation>Hostnamen stehen in Rays NetworkTest.txt, die fehlt.</translation>
    </message>
    <message>
        <source>Ray&apos;s average</source>
        <translation>Rays Mittelwert</translation>
    </message>
    <message>
        <source>Ray&apos;s mode</source>
        <translation>Rays Modalwert</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mean of all samples</source>
        <translation>Mittel aller Messwerte</translation>
    </message>
    <message>
        <source>Round trips by rank</source>
        <translation>Umlaufzeiten nach Rank</translation>
    </message>
    <message>
        <source>Of the round trips that each rank began.</source>
        <translation>Von den Umläufen, die der jeweilige Rank begann.</translation>
    </message>
    <message>
        <source>Ray&apos;s average leaves out every sample above 4,096 µs. Its mode is the commonest value.</source>
        <translation>Rays Mittelwert lässt jeden Messwert über 4.096 µs aus. Sein Modalwert ist der häufigste Wert.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Round trips by host</source>
        <translation>Umlaufzeiten nach Host</translation>
    </message>
    <message>
        <source>The median and quartiles of what Ray reports for the host&apos;s ranks.</source>
        <translation>Median und Quartile dessen, was Ray für die Ranks des Hosts meldet.</translation>
    </message>
    <message>
        <source>The median and quartiles of the samples from and to the host.</source>
        <translation>Median und Quartile der Messwerte vom und zum Host.</translation>
    </message>
    <message>
        <source>The slowest %1 of %2 hosts.</source>
        <translation>Die langsamsten %1 von %2 Hosts.</translation>
    </message>
    <message>
        <source>The slowest first.</source>
        <translation>Die langsamsten zuerst.</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>Umlaufzeiten</translation>
    </message>
    <message>
        <source>%1 samples between different ranks.</source>
        <translation>%1 Messwerte zwischen verschiedenen Ranks.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>All ranks</source>
        <translation>Alle Ranks</translation>
    </message>
    <message>
        <source>From or to the selected</source>
        <translation>Von oder zu den ausgewählten</translation>
    </message>
    <message>
        <source>Round trips between ranks</source>
        <translation>Umlaufzeiten zwischen Ranks</translation>
    </message>
    <message>
        <source>A blank has no sample.</source>
        <translation>Ein leeres Feld hat keinen Messwert.</translation>
    </message>
    <message>
        <source>Median round trip</source>
        <translation>Median der Umlaufzeit</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Von %1 nach %2: %3</translation>
    </message>
    <message>
        <source>Round trips between hosts</source>
        <translation>Umlaufzeiten zwischen Hosts</translation>
    </message>
    <message>
        <source>Within a host</source>
        <translation>Innerhalb eines Hosts</translation>
    </message>
    <message>
        <source>Between hosts</source>
        <translation>Zwischen Hosts</translation>
    </message>
    <message>
        <source>Round trips within and between hosts</source>
        <translation>Umlaufzeiten in und zwischen Hosts</translation>
    </message>
    <message>
        <source>The median is %1 within a host, and %2 between hosts.</source>
        <translation>Der Median beträgt %1 innerhalb eines Hosts und %2 zwischen Hosts.</translation>
    </message>
    <message>
        <source>The raw samples between different ranks, of the runs that have them.</source>
        <translation>Die Rohwerte zwischen verschiedenen Ranks, aus den Läufen, die welche haben.</translation>
    </message>
    <message>
        <source>Under routing, each hop counts.</source>
        <translation>Mit Routing zählt jeder Hop.</translation>
    </message>
    <message>
        <source>There are too many pairs and tags to keep, so some are missing.</source>
        <translation>Es gibt zu viele Paare und Tags, daher fehlen einige.</translation>
    </message>
    <message>
        <source>No message has the tag %1.</source>
        <translation>Keine Nachricht hat das Tag %1.</translation>
    </message>
    <message>
        <source>Messages sent</source>
        <translation>Gesendete Nachrichten</translation>
    </message>
    <message>
        <source>Messages sent with the tag %1</source>
        <translation>Gesendete Nachrichten mit dem Tag %1</translation>
    </message>
    <message>
        <source>A blank means none.</source>
        <translation>Ein leeres Feld bedeutet keine.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Messages by tag</source>
        <translation>Nachrichten nach Tag</translation>
    </message>
    <message>
        <source>As they were sent.</source>
        <translation>Wie sie gesendet wurden.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Communication events</source>
        <translation>Kommunikationsereignisse</translation>
    </message>
    <message>
        <source>Each rank&apos;s time begins when it enters its loop.</source>
        <translation>Die Zeit jedes Ranks beginnt, wenn er in seine Schleife eintritt.</translation>
    </message>
    <message>
        <source>Messages in %1</source>
        <translation>Nachrichten in %1</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>Steps and Memory</source>
        <translation>Schritte und Speicher</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Profiler</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>By Rank</source>
        <translation>Nach Rank</translation>
    </message>
    <message>
        <source>By Host</source>
        <translation>Nach Host</translation>
    </message>
    <message>
        <source>Rank Map</source>
        <translation>Rank-Karte</translation>
    </message>
    <message>
        <source>Host Map</source>
        <translation>Host-Karte</translation>
    </message>
    <message>
        <source>Within and Between Hosts</source>
        <translation>In und zwischen Hosts</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichgewicht</translation>
    </message>
    <message>
        <source>By Mode</source>
        <translation>Nach Modus</translation>
    </message>
    <message>
        <source>By Mode and Rank</source>
        <translation>Nach Modus und Rank</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>By Tag</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>Granularität</translation>
    </message>
    <message>
        <source>Slow Ticks</source>
        <translation>Langsame Ticks</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Hops</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Link Loads</source>
        <translation>Verbindungslast</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wäre wenn</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>ranks %1 to %2</source>
        <translation>Ranks %1 bis %2</translation>
    </message>
    <message>
        <source>Destination rank</source>
        <translation>Ziel-Rank</translation>
    </message>
    <message>
        <source>Source rank</source>
        <translation>Quell-Rank</translation>
    </message>
    <message>
        <source>Profiler epochs</source>
        <translation>Profiler-Epochen</translation>
    </message>
    <message>
        <source>One line a rank.</source>
        <translation>Eine Linie je Rank.</translation>
    </message>
    <message>
        <source>One rank in %1 is shown, and the selected.</source>
        <translation>Gezeigt werden einer von je %1 Ranks und die ausgewählten.</translation>
    </message>
    <message>
        <source>Speed (ticks/s)</source>
        <translation>Tempo (Ticks/s)</translation>
    </message>
    <message>
        <source>Sent (1/s)</source>
        <translation>Gesendet (1/s)</translation>
    </message>
    <message>
        <source>Received (1/s)</source>
        <translation>Empfangen (1/s)</translation>
    </message>
    <message>
        <source>Balance (1/s)</source>
        <translation>Saldo (1/s)</translation>
    </message>
    <message>
        <source>The epochs list no tags. Up to Ray 2.2.0, they need -with-profiler-details.</source>
        <translation>Die Epochen nennen keine Tags. Bis Ray 2.2.0 brauchen sie -with-profiler-details.</translation>
    </message>
    <message>
        <source>Received in %1</source>
        <translation>Empfangen in %1</translation>
    </message>
    <message>
        <source>Tags over time</source>
        <translation>Tags im Zeitverlauf</translation>
    </message>
    <message numerus="yes">
        <source>The %n commonest tag(s), over all ranks, by the end of their epoch.</source>
        <translation>
            <numerusform>%n häufigstes Tag, über alle Ranks, nach dem Ende der Epoche.</numerusform>
            <numerusform>Die %n häufigsten Tags, über alle Ranks, nach dem Ende der Epoche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time spent in the mode, a tick</source>
        <translation>Zeit im Modus, je Tick</translation>
    </message>
    <message>
        <source>The modes with the most time. Ticks that Ray timed as 0 µs are drawn at 0.5.</source>
        <translation>Die Modi mit der meisten Zeit. Ticks, die Ray mit 0 µs maß, stehen bei 0,5.</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>Zeit (µs)</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>Slow ticks</source>
        <translation>Langsame Ticks</translation>
    </message>
    <message>
        <source>The time before each checkpoint, in %1 ticks of 64 µs or more.</source>
        <translation>Die Zeit vor jedem Checkpoint, in %1 Ticks ab 64 µs.</translation>
    </message>
    <message>
        <source>The time of %1 ticks of 64 µs or more, by mode.</source>
        <translation>Die Zeit von %1 Ticks ab 64 µs, nach Modus.</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Links of rank %1</source>
        <translation>Verbindungen von Rank %1</translation>
    </message>
    <message>
        <source>Links of the selected</source>
        <translation>Verbindungen der ausgewählten</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>Die Route</translation>
    </message>
    <message>
        <source>There is no route from %1 to %2.</source>
        <translation>Es gibt keine Route von %1 nach %2.</translation>
    </message>
    <message>
        <source>Under load, Ray may take another of the same length.</source>
        <translation>Unter Last kann Ray eine andere gleicher Länge nehmen.</translation>
    </message>
    <message>
        <source>Of %1 links, only those in the legend are drawn.</source>
        <translation>Von %1 Verbindungen sind nur die in der Legende gezeichnet.</translation>
    </message>
    <message>
        <source>Routing graph: %1</source>
        <translation>Routing-Graph: %1</translation>
    </message>
    <message>
        <source>Hop counts are in Routing/Summary.txt, which is missing.</source>
        <translation>Hop-Zahlen stehen in Routing/Summary.txt, die fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>%n hop(s)</source>
        <translation>
            <numerusform>%n Hop</numerusform>
            <numerusform>%n Hops</numerusform>
        </translation>
    </message>
    <message>
        <source>Lengths of the routes</source>
        <translation>Längen der Routen</translation>
    </message>
    <message>
        <source>Between different ranks, %1 hops on average.</source>
        <translation>Zwischen verschiedenen Ranks im Mittel %1 Hops.</translation>
    </message>
    <message>
        <source>Pairs of ranks</source>
        <translation>Paare von Ranks</translation>
    </message>
    <message>
        <source>Relay counts are in Routing/RelayEvents.txt, which is missing.</source>
        <translation>Weiterleitungszahlen stehen in Routing/RelayEvents.txt, die fehlt.</translation>
    </message>
    <message>
        <source>Routes through each rank</source>
        <translation>Routen durch jeden Rank</translation>
    </message>
    <message>
        <source>Counted by Ray over all pairs, not measured.</source>
        <translation>Von Ray über alle Paare gezählt, nicht gemessen.</translation>
    </message>
    <message>
        <source>In this graph the unevenness comes from the counting, and is no hot spot.</source>
        <translation>In diesem Graphen kommt die Ungleichheit vom Zählen und ist kein Engpass.</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Measured load of each link</source>
        <translation>Gemessene Last jeder Verbindung</translation>
    </message>
    <message>
        <source>Messages between direct neighbours are not counted. A blank is no link, or one without a figure.</source>
        <translation>Nachrichten zwischen direkten Nachbarn zählen nicht. Ein leeres Feld ist keine Verbindung oder eine ohne Zahl.</translation>
    </message>
    <message>
        <source>Relayed messages</source>
        <translation>Weitergeleitete Nachrichten</translation>
    </message>
    <message>
        <source>Routing graphs for %1 ranks</source>
        <translation>Routing-Graphen für %1 Ranks</translation>
    </message>
    <message>
        <source>Worked out from Ray&apos;s rules. Fewer connections cost more hops.</source>
        <translation>Aus Rays Regeln berechnet. Weniger Verbindungen kosten mehr Hops.</translation>
    </message>
    <message>
        <source>Most connections of a rank</source>
        <translation>Meiste Verbindungen eines Ranks</translation>
    </message>
    <message>
        <source>Mean hops</source>
        <translation>Hops im Mittel</translation>
    </message>
    <message>
        <source>Address space (MiB)</source>
        <translation>Adressraum (MiB)</translation>
    </message>
    <message>
        <source>The next step, “%1”, has not ended.</source>
        <translation>Der nächste Schritt, „%1“, ist nicht beendet.</translation>
    </message>
    <message>
        <source>Time by step</source>
        <translation>Zeit nach Schritt</translation>
    </message>
    <message>
        <source>Ray counts whole seconds.</source>
        <translation>Ray zählt ganze Sekunden.</translation>
    </message>
    <message>
        <source>Memory by rank</source>
        <translation>Speicher nach Rank</translation>
    </message>
    <message>
        <source>Private address space, not resident memory. Ray samples it now and then, so the true peak may be higher.</source>
        <translation>Privater Adressraum, nicht residenter Speicher. Ray misst ihn ab und zu, die wahre Spitze kann also höher liegen.</translation>
    </message>
    <message>
        <source>Largest sample</source>
        <translation>Größter Messwert</translation>
    </message>
    <message>
        <source>First sample</source>
        <translation>Erster Messwert</translation>
    </message>
    <message>
        <source>Time by mode</source>
        <translation>Zeit nach Modus</translation>
    </message>
    <message>
        <source>The mean of a rank, in each run&apos;s twelve longest modes.</source>
        <translation>Das Mittel eines Ranks, in den zwölf längsten Modi jedes Laufs.</translation>
    </message>
    <message>
        <source>The largest sample of each rank.</source>
        <translation>Der größte Messwert jedes Ranks.</translation>
    </message>
    <message>
        <source>Time of one tick (µs)</source>
        <translation>Dauer eines Ticks (µs)</translation>
    </message>
    <message>
        <source>Messages sent a second</source>
        <translation>Gesendete Nachrichten je Sekunde</translation>
    </message>
    <message>
        <source>Messages received a second</source>
        <translation>Empfangene Nachrichten je Sekunde</translation>
    </message>
    <message>
        <source>Other modes</source>
        <translation>Andere Modi</translation>
    </message>
    <message>
        <source>No work of its own</source>
        <translation>Keine eigene Arbeit</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>%1 ticks of %2</source>
        <translation>%1 Ticks zu %2</translation>
    </message>
    <message>
        <source>%1 messages sent, %2 received</source>
        <translation>%1 Nachrichten gesendet, %2 empfangen</translation>
    </message>
    <message>
        <source>Modes over time</source>
        <translation>Modi im Zeitverlauf</translation>
    </message>
    <message>
        <source>Each rank&apos;s time begins at its own first tick.</source>
        <translation>Die Zeit jedes Ranks beginnt mit seinem eigenen ersten Tick.</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>Bei der Arbeit</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>Ray&apos;s built-in waits</source>
        <translation>Rays eingebaute Wartezeiten</translation>
    </message>
    <message>
        <source>Work and idle time by rank</source>
        <translation>Arbeit und Leerlauf nach Rank</translation>
    </message>
    <message>
        <source>The busiest rank works %1 times as long as the mean.</source>
        <translation>Der aktivste Rank arbeitet %1-mal so lange wie das Mittel.</translation>
    </message>
    <message>
        <source>The selected ranks have no scheduling data.</source>
        <translation>Die ausgewählten Ranks haben keine Scheduling-Daten.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>The mean of a rank, the longest mode first.</source>
        <translation>Das Mittel eines Ranks, der längste Modus zuerst.</translation>
    </message>
    <message>
        <source>Modes by rank</source>
        <translation>Modi nach Rank</translation>
    </message>
    <message numerus="yes">
        <source>The %n longest mode(s). A blank means that the rank never entered it.</source>
        <translation>
            <numerusform>%n längster Modus. Ein leeres Feld bedeutet, dass der Rank nie darin war.</numerusform>
            <numerusform>Die %n längsten Modi. Ein leeres Feld bedeutet, dass der Rank nie darin war.</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings and their results</source>
        <translation>Einstellungen und ihre Ergebnisse</translation>
    </message>
    <message>
        <source>One line for each run. The best results are at the top.</source>
        <translation>Eine Linie je Lauf. Die besten Ergebnisse sind oben.</translation>
    </message>
    <message>
        <source>%1 runs are drawn: the best, and an even sample of the others.</source>
        <translation>%1 Läufe sind gezeichnet: die besten und eine gleichmäßige Auswahl der übrigen.</translation>
    </message>
    <message>
        <source>The %1 of %2 knobs that matter most.</source>
        <translation>Die %1 wichtigsten von %2 Parametern.</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>From launch to exit.</source>
        <translation>Vom Start bis zum Ende.</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>These logs do not say how long their runs took.</source>
        <translation>Diese Protokolle sagen nicht, wie lange ihre Läufe dauerten.</translation>
    </message>
    <message>
        <source>Run time (s)</source>
        <translation>Laufzeit (s)</translation>
    </message>
    <message>
        <source>Best single run (%1)</source>
        <translation>Bester Einzellauf (%1)</translation>
    </message>
    <message>
        <source>By message size</source>
        <translation>Nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Run %1 (%2)</source>
        <translation>Lauf %1 (%2)</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>These runs have no table of message sizes.</source>
        <translation>Diese Läufe haben keine Tabelle der Nachrichtengrößen.</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1, logarithmisch</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 bis %2: %3</translation>
    </message>
    <message>
        <source>No workload has a result yet.</source>
        <translation>Noch hat kein Workload ein Ergebnis.</translation>
    </message>
    <message>
        <source>Gain by size and scale</source>
        <translation>Gewinn nach Größe und Knotenzahl</translation>
    </message>
    <message>
        <source>%1. What each workload&apos;s table is predicted to gain over the defaults.</source>
        <translation>%1. Was die Tabelle jedes Workloads voraussichtlich gegenüber den Standardwerten gewinnt.</translation>
    </message>
    <message>
        <source>%1. What each workload&apos;s recommended setting gains over the defaults.</source>
        <translation>%1. Was die empfohlene Einstellung jedes Workloads gegenüber den Standardwerten gewinnt.</translation>
    </message>
    <message>
        <source>No workload has tables of both its defaults and its recommended setting.</source>
        <translation>Kein Workload hat Tabellen sowohl der Standardwerte als auch seiner empfohlenen Einstellung.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>Over the defaults (%)</source>
        <translation>Gegenüber Standardwerten (%)</translation>
    </message>
    <message>
        <source>Over the best single (%)</source>
        <translation>Gegenüber bester Einzelner (%)</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>Dip</source>
        <translation>Einbruch</translation>
    </message>
    <message>
        <source>A dip of %1 at %2</source>
        <translation>Ein Einbruch von %1 bei %2</translation>
    </message>
    <message>
        <source>The table by message size</source>
        <translation>Die Tabelle nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>The %1 nearest to the envelope are drawn.</source>
        <translation>Die %1 der Hüllkurve nächsten sind gezeichnet.</translation>
    </message>
    <message>
        <source>The table, confirmed</source>
        <translation>Die Tabelle, bestätigt</translation>
    </message>
    <message>
        <source>%1; %2. Fresh runs in turn; thin lines bound the 95 % intervals.</source>
        <translation>%1; %2. Frische Läufe im Wechsel; dünne Linien begrenzen die 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>Gain of the table (%)</source>
        <translation>Gewinn der Tabelle (%)</translation>
    </message>
    <message>
        <source>Over the defaults</source>
        <translation>Gegenüber den Standardwerten</translation>
    </message>
    <message>
        <source>Over the best single setting</source>
        <translation>Gegenüber der besten Einzeleinstellung</translation>
    </message>
    <message>
        <source>The table and the defaults have not both been run.</source>
        <translation>Tabelle und Standardwerte sind nicht beide gelaufen.</translation>
    </message>
    <message>
        <source>The rules as the library will read them. The outermost ranges are cut off.</source>
        <translation>Die Regeln, wie die Bibliothek sie lesen wird. Die äußersten Bereiche sind abgeschnitten.</translation>
    </message>
    <message>
        <source>The first %1 of %2 rules.</source>
        <translation>Die ersten %1 von %2 Regeln.</translation>
    </message>
    <message>
        <source>Line %1: %2 to %3 bytes</source>
        <translation>Zeile %1: %2 bis %3 Bytes</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>One lane in %1 is shown.</source>
        <translation>Gezeigt wird eine von je %1 Spuren.</translation>
    </message>
    <message>
        <source>W and S zoom, A and D pan, Home fits all. Up and Down choose a lane, Left and Right a span.</source>
        <translation>W und S zoomen, A und D verschieben, Pos1 zeigt alles. Auf und Ab wählen eine Spur, Links und Rechts einen Abschnitt.</translation>
    </message>
    <message>
        <source>%1 spans, too short to tell apart. One of them:</source>
        <translation>%1 Abschnitte, zu kurz zum Unterscheiden. Einer davon:</translation>
    </message>
    <message>
        <source>Add as a Knob</source>
        <translation>Als Parameter hinzufügen</translation>
    </message>
    <message>
        <source>Set for Every Run</source>
        <translation>Für jeden Lauf setzen</translation>
    </message>
    <message>
        <source>Search names and descriptions</source>
        <translation>Namen und Beschreibungen durchsuchen</translation>
    </message>
    <message>
        <source>Search the catalogue</source>
        <translation>Den Katalog durchsuchen</translation>
    </message>
    <message>
        <source>All libraries</source>
        <translation>Alle Bibliotheken</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>RCCL</source>
        <translation>RCCL</translation>
    </message>
    <message>
        <source>Open MPI</source>
        <translation>Open MPI</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Your site</source>
        <translation>Ihr Standort</translation>
    </message>
    <message>
        <source>Choose a variable. To add your site&apos;s own to this list, describe them in %1.</source>
        <translation>Wählen Sie eine Variable. Um eigene Ihres Standorts in diese Liste aufzunehmen, beschreiben Sie sie in %1.</translation>
    </message>
    <message>
        <source>Someone else has changed the file, so it was not saved.</source>
        <translation>Jemand anderes hat die Datei geändert, daher wurde sie nicht gespeichert.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Looking for earlier sessions</source>
        <translation>Frühere Sitzungen suchen</translation>
    </message>
    <message>
        <source>Logs with NCCL_DEBUG=INFO</source>
        <translation>Protokolle mit NCCL_DEBUG=INFO</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Counting calls</source>
        <translation>Aufrufe zählen</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>The YAML is broken, so the form shows its last good state. Mend the YAML, or undo.</source>
        <translation>Das YAML ist fehlerhaft, daher zeigt das Formular den letzten guten Stand. Korrigieren Sie es, oder machen Sie die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Write a config here. It is checked as you type, before it costs any cluster time.</source>
        <translation>Schreiben Sie hier eine Konfiguration. Sie wird beim Tippen geprüft, bevor sie Clusterzeit kostet.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Run…</source>
        <translation>&amp;Ausführen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Run…</source>
        <translation>Ausführen…</translation>
    </message>
    <message>
        <source>New configuration</source>
        <translation>Neue Konfiguration</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>Ringside ended with unsaved changes to %1.</source>
        <translation>Ringside endete mit ungespeicherten Änderungen an %1.</translation>
    </message>
    <message>
        <source>a new configuration</source>
        <translation>einer neuen Konfiguration</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to the config?</source>
        <translation>Die Änderungen an der Konfiguration speichern?</translation>
    </message>
    <message>
        <source>Save Configuration</source>
        <translation>Konfiguration speichern</translation>
    </message>
    <message>
        <source>Someone else has changed the file, and you have unsaved changes.</source>
        <translation>Jemand anderes hat die Datei geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Someone else changed the file, so it was read again.</source>
        <translation>Jemand anderes hat die Datei geändert, daher wurde sie neu gelesen.</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremde übernehmen</translation>
    </message>
    <message>
        <source>Save Mine As…</source>
        <translation>Meine speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>It cannot run yet. Line %1: %2</source>
        <translation>Sie kann noch nicht laufen. Zeile %1: %2</translation>
    </message>
    <message>
        <source>The command of one run</source>
        <translation>Der Befehl eines Laufs</translation>
    </message>
    <message>
        <source>There is no estimate while the config has errors.</source>
        <translation>Solange die Konfiguration Fehler hat, gibt es keine Schätzung.</translation>
    </message>
    <message>
        <source>At %1 a run, as in %2.</source>
        <translation>Bei %1 je Lauf, wie in %2.</translation>
    </message>
    <message>
        <source>If every run took its whole timeout. No earlier session was found.</source>
        <translation>Wenn jeder Lauf seine Zeitgrenze ausschöpft. Es wurde keine frühere Sitzung gefunden.</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>ungesetzt</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Add Your Own</source>
        <translation>Eigene hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add from the Catalogue</source>
        <translation>Aus dem Katalog</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Fix the Problem</source>
        <translation>Das Problem beheben</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>New Configuration</source>
        <translation>Neue Konfiguration</translation>
    </message>
    <message>
        <source>NCCL, on NVIDIA GPUs</source>
        <translation>NCCL, auf GPUs von NVIDIA</translation>
    </message>
    <message>
        <source>RCCL, on AMD GPUs</source>
        <translation>RCCL, auf GPUs von AMD</translation>
    </message>
    <message>
        <source>Open MPI, on CPUs</source>
        <translation>Open MPI, auf CPUs</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>RoCE</source>
        <translation>RoCE</translation>
    </message>
    <message>
        <source>Ethernet, by TCP</source>
        <translation>Ethernet, über TCP</translation>
    </message>
    <message>
        <source>Open MPI&apos;s mpirun</source>
        <translation>mpirun von Open MPI</translation>
    </message>
    <message>
        <source>MPICH&apos;s mpiexec</source>
        <translation>mpiexec von MPICH</translation>
    </message>
    <message>
        <source>Slurm&apos;s srun</source>
        <translation>srun von Slurm</translation>
    </message>
    <message>
        <source>None: one process</source>
        <translation>Keiner: ein Prozess</translation>
    </message>
    <message>
        <source>Launch line</source>
        <translation>Startzeile</translation>
    </message>
    <message>
        <source>A Few Questions</source>
        <translation>Ein paar Fragen</translation>
    </message>
    <message>
        <source>From a Launch Line</source>
        <translation>Aus einer Startzeile</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>The chosen call</source>
        <translation>Der gewählte Aufruf</translation>
    </message>
    <message>
        <source>Click a call for its arguments. Drag to analyse a stretch of time, and press F to zoom to it. W, A, S and D move.</source>
        <translation>Ein Klick auf einen Aufruf zeigt seine Argumente. Ziehen wertet einen Zeitraum aus, F zoomt darauf. W, A, S und D bewegen.</translation>
    </message>
    <message>
        <source>Laying out the timeline</source>
        <translation>Zeitleiste anordnen</translation>
    </message>
    <message>
        <source>Looking up the call</source>
        <translation>Aufruf nachschlagen</translation>
    </message>
    <message>
        <source>No more of the stream can be kept.</source>
        <translation>Vom Datenstrom lässt sich nichts mehr aufbewahren.</translation>
    </message>
    <message>
        <source>For a long job, use ringside io --listen.</source>
        <translation>Nehmen Sie für einen langen Job ringside io --listen.</translation>
    </message>
    <message>
        <source>L&amp;isten to a Tracer…</source>
        <translation>Einem &amp;Tracer zuhören…</translation>
    </message>
    <message>
        <source>Find out what a job waits for, from a trace of DFTracer, Darshan, Recorder or the PyTorch profiler.</source>
        <translation>Finden Sie heraus, worauf ein Job wartet, mit einem Trace von DFTracer, Darshan, Recorder oder dem PyTorch-Profiler.</translation>
    </message>
    <message>
        <source>Listen to a Tracer</source>
        <translation>Einem Tracer zuhören</translation>
    </message>
    <message>
        <source>The address in DFTRACER_ZMQ_ENDPOINT. Anyone who can reach it can send:</source>
        <translation>Die Adresse in DFTRACER_ZMQ_ENDPOINT. Jeder, der sie erreicht, kann senden:</translation>
    </message>
    <message>
        <source>Waiting for the tracer</source>
        <translation>Auf den Tracer warten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Ringside&apos;s Own</source>
        <translation>Ringsides eigene</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) match.</source>
        <translation>
            <numerusform>%n Zeile passt.</numerusform>
            <numerusform>%n Zeilen passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Rules</source>
        <translation>Regeln öffnen</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation>YAML-Dateien (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Save Rules</source>
        <translation>Regeln speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Data paths</source>
        <translation>Datenpfade</translation>
    </message>
    <message>
        <source>Checkpoint paths</source>
        <translation>Checkpoint-Pfade</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Optimieren…</translation>
    </message>
    <message>
        <source>Selected ranks</source>
        <translation>Ausgewählte Ranks</translation>
    </message>
    <message>
        <source>Ranks or hosts</source>
        <translation>Ranks oder Hosts</translation>
    </message>
    <message>
        <source>Ranks, ranges and hosts, such as 3, 8-15, node7</source>
        <translation>Ranks, Bereiche und Hosts, etwa 3, 8-15, node7</translation>
    </message>
    <message>
        <source>Read the trace again whenever it grows</source>
        <translation>Den Trace neu lesen, sobald er wächst</translation>
    </message>
    <message>
        <source>Make a config that tries what the findings propose</source>
        <translation>Eine Konfiguration erstellen, die die Vorschläge der Befunde probiert</translation>
    </message>
    <message>
        <source>Parts of paths, between commas</source>
        <translation>Teile von Pfaden, zwischen Kommas</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>Eine Vorgabe wählen</translation>
    </message>
    <message>
        <source>from a file…</source>
        <translation>aus einer Datei…</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Den Filter %1 entfernen</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Select Ranks</source>
        <translation>Ranks auswählen</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Looking for the evidence</source>
        <translation>Beleg suchen</translation>
    </message>
    <message>
        <source>%1 % stalled</source>
        <translation>%1&#xa0;% Stillstand</translation>
    </message>
    <message>
        <source>%1 % in I/O</source>
        <translation>%1&#xa0;% in I/O</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 Ereignisse</translation>
    </message>
    <message>
        <source>%1 of %2 events</source>
        <translation>%1 von %2 Ereignissen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Find a slow host, a straggling rank or a better routing graph in a profile of Ray, or in a latency test from the Run page.</source>
        <translation>Finden Sie einen langsamen Host, einen nachhinkenden Rank oder einen besseren Routing-Graphen in einem Profil von Ray oder einem Latenztest der Seite „Lauf“.</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Number of ranks</source>
        <translation>Zahl der Ranks</translation>
    </message>
    <message>
        <source>Ranks:</source>
        <translation>Ranks:</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Alle Tags</translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s)</source>
        <translation>
            <numerusform>%n Rank</numerusform>
            <numerusform>%n Ranks</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1, %2 ausgewählt</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Copy as export Lines</source>
        <translation>Als export-Zeilen kopieren</translation>
    </message>
    <message>
        <source>Copied, with the fixed variables.</source>
        <translation>Kopiert, samt den festen Variablen.</translation>
    </message>
    <message>
        <source>Table by Size…</source>
        <translation>Größentabelle…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>Fortsetzen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Recommended setting</source>
        <translation>Empfohlene Einstellung</translation>
    </message>
    <message>
        <source>Leading so far</source>
        <translation>Bisher vorn</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>Lief auf</translation>
    </message>
    <message>
        <source>Best single run</source>
        <translation>Bester Einzellauf</translation>
    </message>
    <message>
        <source>%1 Failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Run %1 of %2, about %3 left</source>
        <translation>Lauf %1 von %2, noch etwa %3</translation>
    </message>
    <message>
        <source>The first run is under way</source>
        <translation>Der erste Lauf ist im Gang</translation>
    </message>
    <message>
        <source>&amp;Baseline</source>
        <translation>&amp;Referenz</translation>
    </message>
    <message>
        <source>Differences from the baseline</source>
        <translation>Unterschiede zur Referenz</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Nothing differed in their settings, platforms, environments or configs.</source>
        <translation>Einstellungen, Plattformen, Umgebungen und Konfigurationen waren gleich.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter, such as %1</source>
        <translation>Filter, etwa %1</translation>
    </message>
    <message>
        <source>All sizes</source>
        <translation>Alle Größen</translation>
    </message>
    <message>
        <source>Scored size</source>
        <translation>Gewertete Größe</translation>
    </message>
    <message>
        <source>%1, %2 vs baseline</source>
        <translation>%1, %2 zur Referenz</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Exit status</source>
        <translation>Exit-Status</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>[Only the last %1 are shown.]</source>
        <translation>[Nur die letzten %1 werden gezeigt.]</translation>
    </message>
    <message>
        <source>The run printed nothing.</source>
        <translation>Der Lauf hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>[Standard error]</source>
        <translation>[Standardfehlerausgabe]</translation>
    </message>
    <message>
        <source>From the first to the second, by one run each</source>
        <translation>Vom ersten zum zweiten, nach je einem Lauf</translation>
    </message>
    <message>
        <source>Their settings are the same</source>
        <translation>Ihre Einstellungen sind gleich</translation>
    </message>
    <message>
        <source>With a value</source>
        <translation>Mit einem Wert</translation>
    </message>
    <message>
        <source>What they have in common</source>
        <translation>Was sie gemeinsam haben</translation>
    </message>
    <message>
        <source>No knob has the same value in all of them.</source>
        <translation>Kein Parameter hat in allen denselben Wert.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Variables of every run</source>
        <translation>Variablen jedes Laufs</translation>
    </message>
    <message>
        <source>Show Curves by Size</source>
        <translation>Kurven nach Größe zeigen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Close the inspector</source>
        <translation>Den Inspektor schließen</translation>
    </message>
    <message>
        <source>Reading the run</source>
        <translation>Lauf lesen</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Runs %1 and %2</source>
        <translation>Läufe %1 und %2</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 Läufe</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Its variables</source>
        <translation>Seine Variablen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>diesem Rechner</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Put the ticked sessions side by side</source>
        <translation>Die angehakten Sitzungen nebeneinanderstellen</translation>
    </message>
    <message>
        <source>Browse, compare and plot tuning sessions here, or benchmark logs that you already have.</source>
        <translation>Hier durchsuchen, vergleichen und zeichnen Sie Sitzungen oder schon vorhandene Benchmark-Protokolle.</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Export &amp;Chart…</source>
        <translation>&amp;Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Report…</source>
        <translation>&amp;Bericht exportieren…</translation>
    </message>
    <message>
        <source>Export R&amp;uns as CSV…</source>
        <translation>&amp;Läufe als CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Table by Size…</source>
        <translation>&amp;Größentabelle…</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>F&amp;orward</source>
        <translation>&amp;Vor</translation>
    </message>
    <message>
        <source>&amp;Inspector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>Save &amp;Workspace…</source>
        <translation>&amp;Arbeitsbereich speichern…</translation>
    </message>
    <message>
        <source>Save a Co&amp;py of the Results…</source>
        <translation>&amp;Kopie der Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>&amp;New Configuration from This Session</source>
        <translation>&amp;Neue Konfiguration aus dieser Sitzung</translation>
    </message>
    <message>
        <source>&amp;Stop Session</source>
        <translation>&amp;Sitzung anhalten</translation>
    </message>
    <message>
        <source>C&amp;lose Session</source>
        <translation>Sitzung s&amp;chließen</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>No run was found. %1</source>
        <translation>Es wurde kein Lauf gefunden. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n run(s).</source>
        <translation>
            <numerusform>%n Lauf importiert.</numerusform>
            <numerusform>%n Läufe importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 were there already.</source>
        <translation>%1 waren schon da.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s).</source>
        <translation>
            <numerusform>%n Datei übersprungen.</numerusform>
            <numerusform>%n Dateien übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>A copy of this session will go on, on %1, with commands like this:</source>
        <translation>Eine Kopie dieser Sitzung läuft auf %1 weiter, mit Befehlen wie diesem:</translation>
    </message>
    <message>
        <source>The session will go on, on %1, with commands like this:</source>
        <translation>Die Sitzung läuft auf %1 weiter, mit Befehlen wie diesem:</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Making the table</source>
        <translation>Tabelle erstellen</translation>
    </message>
    <message>
        <source>Save a Copy of the Results</source>
        <translation>Eine Kopie der Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>vs baseline</source>
        <translation>zur Referenz</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Nicht gewertet</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Hide These</source>
        <translation>Diese ausblenden</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n run(s)</source>
        <translation>
            <numerusform>%1, %n Lauf</numerusform>
            <numerusform>%1, %n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Knob across</source>
        <translation>Parameter waagerecht</translation>
    </message>
    <message>
        <source>Knob down</source>
        <translation>Parameter senkrecht</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Clear Filters</source>
        <translation>Filter aufheben</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Grouping failures</source>
        <translation>Fehlschläge gruppieren</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>None of these runs failed.</source>
        <translation>Keiner dieser Läufe ist fehlgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s)</source>
        <translation>
            <numerusform>%1 von %n Lauf</numerusform>
            <numerusform>%1 von %n Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Undo My Changes</source>
        <translation>Meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Confirm by Running…</source>
        <translation>Durch Läufe bestätigen…</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Table by Size</source>
        <translation>Größentabelle</translation>
    </message>
    <message>
        <source>The best setting at each message size</source>
        <translation>Die beste Einstellung für jede Nachrichtengröße</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Your changes: %1 over all sizes, against the proposed table.</source>
        <translation>Ihre Änderungen: %1 über alle Größen, gegenüber der vorgeschlagenen Tabelle.</translation>
    </message>
    <message>
        <source>vs defaults</source>
        <translation>zum Standard</translation>
    </message>
    <message>
        <source>vs envelope</source>
        <translation>zur Hüllkurve</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Start of range %1</source>
        <translation>Beginn von Bereich %1</translation>
    </message>
    <message>
        <source>Setting of range %1</source>
        <translation>Einstellung von Bereich %1</translation>
    </message>
    <message>
        <source>Saved. To switch it on: source %1</source>
        <translation>Gespeichert. Zum Einschalten: source %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Tuner File</source>
        <translation>Tuner-Datei</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>The set-up works.</source>
        <translation>Der Aufbau funktioniert.</translation>
    </message>
    <message>
        <source>The set-up is not ready.</source>
        <translation>Der Aufbau ist nicht bereit.</translation>
    </message>
    <message>
        <source>Check Set-up tries the connection, the launcher, every host and one small run, before a session spends any time on them. Test Latency looks for a slow host or link among them.</source>
        <translation>„Aufbau prüfen“ erprobt die Verbindung, den Starter, jeden Host und einen kleinen Lauf, bevor eine Sitzung Zeit darauf verwendet. „Latenz testen“ sucht darunter einen langsamen Host oder eine langsame Verbindung.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>user@host</source>
        <translation>benutzer@host</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Choose a config, or write one on the Configure page.</source>
        <translation>Wählen Sie eine Konfiguration, oder schreiben Sie eine auf der Seite „Einrichten“.</translation>
    </message>
    <message>
        <source>The same in a terminal, in %1:</source>
        <translation>Dasselbe im Terminal, in %1:</translation>
    </message>
    <message>
        <source>The first search run:</source>
        <translation>Der erste Suchlauf:</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Check Set-up</source>
        <translation>Aufbau prüfen</translation>
    </message>
    <message>
        <source>Test Latency</source>
        <translation>Latenz testen</translation>
    </message>
    <message>
        <source>Add to Queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Start Session</source>
        <translation>Sitzung starten</translation>
    </message>
    <message>
        <source>No config is chosen</source>
        <translation>Keine Konfiguration gewählt</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Choose a Config</source>
        <translation>Eine Konfiguration wählen</translation>
    </message>
    <message>
        <source>Configs (*.yaml *.yml)</source>
        <translation>Konfigurationen (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>New session</source>
        <translation>Neue Sitzung</translation>
    </message>
    <message>
        <source>&amp;Config</source>
        <translation>&amp;Konfiguration</translation>
    </message>
    <message>
        <source>Run &amp;on</source>
        <translation>Aus&amp;führen auf</translation>
    </message>
    <message>
        <source>Cancel Check</source>
        <translation>Prüfung abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Start when the %n session(s) under way there have ended</source>
        <translation>
            <numerusform>Starten, sobald dort %n laufende Sitzung beendet ist</numerusform>
            <numerusform>Starten, sobald dort %n laufende Sitzungen beendet sind</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the config</source>
        <translation>Konfiguration lesen</translation>
    </message>
    <message>
        <source>ssh Asks</source>
        <translation>ssh fragt</translation>
    </message>
    <message>
        <source>Log In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Yes, Continue</source>
        <translation>Ja, fortfahren</translation>
    </message>
    <message>
        <source>It goes to ssh, and is not stored.</source>
        <translation>Die Eingabe geht an ssh und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Open on a Host</source>
        <translation>Auf einem Host öffnen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Files on the host</source>
        <translation>Dateien auf dem Host</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Choose a host, and press Go.</source>
        <translation>Wählen Sie einen Host, und drücken Sie „Los“.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Anfrage an %1…</translation>
    </message>
    <message>
        <source>Listing a folder of %1</source>
        <translation>Einen Ordner von %1 auflisten</translation>
    </message>
    <message numerus="yes">
        <source>%n results file(s) here.</source>
        <translation>
            <numerusform>Hier liegt %n Ergebnisdatei.</numerusform>
            <numerusform>Hier liegen %n Ergebnisdateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Started sessions</source>
        <translation>Gestartete Sitzungen</translation>
    </message>
    <message>
        <source>New Session</source>
        <translation>Neue Sitzung</translation>
    </message>
    <message>
        <source>&amp;Start Session</source>
        <translation>Sitzung &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Pause After This Run</source>
        <translation>Nach diesem Lauf &amp;pausieren</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>Remove from This &amp;List</source>
        <translation>Aus dieser &amp;Liste entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) under way. Closing the window stops none.</source>
        <translation>
            <numerusform>%n Sitzung läuft. Das Schließen des Fensters hält keine an.</numerusform>
            <numerusform>%n Sitzungen laufen. Das Schließen des Fensters hält keine an.</numerusform>
        </translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Skip This Run</source>
        <translation>Lauf überspringen</translation>
    </message>
    <message>
        <source>Open Results</source>
        <translation>Ergebnisse öffnen</translation>
    </message>
    <message>
        <source>Stop when the run under way has ended, and give the nodes back</source>
        <translation>Nach dem laufenden Lauf anhalten und die Knoten zurückgeben</translation>
    </message>
    <message>
        <source>Runs to add</source>
        <translation>Zusätzliche Läufe</translation>
    </message>
    <message>
        <source>Add Runs</source>
        <translation>Läufe hinzufügen</translation>
    </message>
    <message>
        <source>Search so many more settings, beyond any cap, and then confirm the winner</source>
        <translation>So viele weitere Einstellungen durchsuchen, über jede Obergrenze hinaus, und dann den Sieger bestätigen</translation>
    </message>
    <message>
        <source>Under test</source>
        <translation>Im Test</translation>
    </message>
    <message>
        <source>The benchmark&apos;s output appears here while it runs.</source>
        <translation>Hier erscheint die Ausgabe des Benchmarks, während er läuft.</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>Auf diesem Rechner</translation>
    </message>
    <message>
        <source>On %1, driven from this machine, which must stay awake</source>
        <translation>Auf %1, gesteuert von diesem Rechner, der wach bleiben muss</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Teil %1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Pausing after this run</source>
        <translation>Pausiert nach diesem Lauf</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Hält an</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Verbindet neu</translation>
    </message>
    <message>
        <source>In Slurm’s queue</source>
        <translation>In Slurms Warteschlange</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Starting the session</source>
        <translation>Sitzung starten</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>W / S</source>
        <translation>W / S</translation>
    </message>
    <message>
        <source>In a chart: zoom in, out</source>
        <translation>Im Diagramm: vergrößern, verkleinern</translation>
    </message>
    <message>
        <source>A / D</source>
        <translation>A / D</translation>
    </message>
    <message>
        <source>In a chart: pan</source>
        <translation>Im Diagramm: verschieben</translation>
    </message>
    <message>
        <source>F / Home</source>
        <translation>F / Pos1</translation>
    </message>
    <message>
        <source>In a chart: fit the selection, fit all</source>
        <translation>Im Diagramm: Auswahl einpassen, alles einpassen</translation>
    </message>
    <message>
        <source>Left / Right</source>
        <translation>Links / Rechts</translation>
    </message>
    <message>
        <source>In a chart: previous, next run</source>
        <translation>Im Diagramm: voriger, nächster Lauf</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>In a chart: zoom at the pointer</source>
        <translation>Im Diagramm: am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Strg+Klick</translation>
    </message>
    <message>
        <source>Add a run to the selection</source>
        <translation>Einen Lauf zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>In the table of runs: filter by that value</source>
        <translation>In der Tabelle der Läufe: nach diesem Wert filtern</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Ringside</source>
        <translation>Über Ringside</translation>
    </message>
    <message>
        <source>Ringside %1

A workbench for people who make GPU and MPI clusters fast.

Free software under the GNU General Public License, version 3 or later. Built with Qt, QCustomPlot, Eigen, Boost, NLopt, yaml-cpp, CLI11, simdjson, ISA-L, libarchive, ZeroMQ and DuckDB.</source>
        <translation>Ringside %1

Eine Werkbank für alle, die GPU- und MPI-Cluster schnell machen.

Freie Software unter der GNU General Public License, Version 3 oder neuer. Gebaut mit Qt, QCustomPlot, Eigen, Boost, NLopt, yaml-cpp, CLI11, simdjson, ISA-L, libarchive, ZeroMQ und DuckDB.</translation>
    </message>
    <message>
        <source>The results go to %1. Closing the window does not stop the session.</source>
        <translation>Die Ergebnisse gehen nach %1. Das Schließen des Fensters hält die Sitzung nicht an.</translation>
    </message>
    <message>
        <source>There is no display for the window.</source>
        <translation>Es gibt keine Anzeige für das Fenster.</translation>
    </message>
    <message>
        <source>Connect with ssh -X, or see ringside --help for the commands.</source>
        <translation>Verbinden Sie sich mit ssh -X, oder lesen Sie die Befehle in ringside --help nach.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Ringside</source>
        <translation>Ringside</translation>
    </message>
    <message>
        <source>&amp;New Configuration…</source>
        <translation>&amp;Neue Konfiguration…</translation>
    </message>
    <message>
        <source>Answer a few questions, or paste the launch line that you use today.</source>
        <translation>Beantworten Sie ein paar Fragen, oder fügen Sie Ihre heutige Startzeile ein.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>A config, a results file, a workspace, a log, a profile or a trace.</source>
        <translation>Konfiguration, Ergebnisdatei, Arbeitsbereich, Protokoll, Profil oder Trace.</translation>
    </message>
    <message>
        <source>Results (*.db)</source>
        <translation>Ergebnisse (*.db)</translation>
    </message>
    <message>
        <source>Workspaces (*.ringside)</source>
        <translation>Arbeitsbereiche (*.ringside)</translation>
    </message>
    <message>
        <source>Open on a &amp;Host…</source>
        <translation>Auf einem &amp;Host öffnen…</translation>
    </message>
    <message>
        <source>A results file on a cluster, over ssh, even while its session runs.</source>
        <translation>Eine Ergebnisdatei auf einem Cluster, über ssh, auch während ihre Sitzung läuft.</translation>
    </message>
    <message>
        <source>&amp;Import Logs…</source>
        <translation>Protokolle &amp;importieren…</translation>
    </message>
    <message>
        <source>Import Logs</source>
        <translation>Protokolle importieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Show Results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>An NCCL &amp;Config</source>
        <translation>NCCL-&amp;Konfiguration</translation>
    </message>
    <message>
        <source>For two nodes of eight GPUs.</source>
        <translation>Für zwei Knoten mit je acht GPUs.</translation>
    </message>
    <message>
        <source>Run the &amp;Demo</source>
        <translation>&amp;Demo starten</translation>
    </message>
    <message>
        <source>Tunes Open MPI here, in a minute.</source>
        <translation>Optimiert hier Open MPI, in einer Minute.</translation>
    </message>
    <message>
        <source>A Tuned &amp;Session</source>
        <translation>Optimierte &amp;Sitzung</translation>
    </message>
    <message>
        <source>Sixty real runs of Open MPI on CPUs.</source>
        <translation>60 echte Läufe von Open MPI.</translation>
    </message>
    <message>
        <source>A &amp;Network Profile</source>
        <translation>&amp;Netzwerkprofil</translation>
    </message>
    <message>
        <source>Ray on nine ranks, with routing.</source>
        <translation>Ray auf neun Ranks, mit Routing.</translation>
    </message>
    <message>
        <source>An I/O &amp;Trace</source>
        <translation>I/O-&amp;Trace</translation>
    </message>
    <message>
        <source>A loop that waits for its data.</source>
        <translation>Eine Schleife, die auf ihre Daten wartet.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Ringside</source>
        <translation>Über &amp;Ringside</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Dateien ansehen</translation>
    </message>
    <message>
        <source>Save Workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>Ringside Manual</source>
        <translation>Ringside-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Das Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>What you open will be listed here.</source>
        <translation>Was Sie öffnen, wird hier aufgelistet.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnete Dateien</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Or drop a file or a folder anywhere on this window.</source>
        <translation>Oder ziehen Sie eine Datei oder einen Ordner auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Show as Table</source>
        <translation>Als Tabelle zeigen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>Alles einpassen</translation>
    </message>
    <message>
        <source>Copy as Image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Export, copy or show as a table</source>
        <translation>Exportieren, kopieren oder als Tabelle zeigen</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Horizontal axis</source>
        <translation>&amp;Waagerechte Achse</translation>
    </message>
    <message>
        <source>&amp;Vertical axis</source>
        <translation>&amp;Senkrechte Achse</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>PDF, vectors</source>
        <translation>PDF, Vektoren</translation>
    </message>
    <message>
        <source>SVG, vectors</source>
        <translation>SVG, Vektoren</translation>
    </message>
    <message>
        <source>PNG, 300 dpi</source>
        <translation>PNG, 300 dpi</translation>
    </message>
    <message>
        <source>CSV, the numbers</source>
        <translation>CSV, die Zahlen</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Copy Image</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>A single blank leaves it out.</source>
        <translation>Ein einzelnes Leerzeichen lässt den Text weg.</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Named after what it shows</source>
        <translation>Nach dem Inhalt benannt</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message>
        <source>Making the report</source>
        <translation>Bericht erstellen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show: %1</source>
        <translation>Zeigen: %1</translation>
    </message>
    <message>
        <source>Not everything could be read</source>
        <translation>Nicht alles ließ sich lesen</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a Folder</source>
        <translation>Einen Ordner öffnen</translation>
    </message>
    <message>
        <source>Try an &amp;Example</source>
        <translation>&amp;Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Read &amp;Again</source>
        <translation>&amp;Neu lesen</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Put the ticked ones side by side</source>
        <translation>Die angehakten nebeneinanderstellen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>The workspace is damaged: %1.</source>
        <translation>Der Arbeitsbereich ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>Mend that line, or open the results files themselves.</source>
        <translation>Korrigieren Sie diese Zeile, oder öffnen Sie die Ergebnisdateien selbst.</translation>
    </message>
    <message>
        <source>This is not a workspace.</source>
        <translation>Das ist kein Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Choose a file that Save Workspace wrote.</source>
        <translation>Wählen Sie eine Datei, die „Arbeitsbereich speichern“ geschrieben hat.</translation>
    </message>
    <message>
        <source>The workspace is from a newer Ringside.</source>
        <translation>Der Arbeitsbereich stammt von einem neueren Ringside.</translation>
    </message>
    <message>
        <source>Update Ringside.</source>
        <translation>Aktualisieren Sie Ringside.</translation>
    </message>
    <message>
        <source>This line is no JSON object.</source>
        <translation>Diese Zeile ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>Each line must be one.</source>
        <translation>Jede Zeile muss eines sein.</translation>
    </message>
    <message>
        <source>A fix could save %1 at most.</source>
        <translation>Abhilfe könnte höchstens %1 sparen.</translation>
    </message>
    <message>
        <source>It holds in %1 of %2 rows of the view %3, most of all in %4.</source>
        <translation>Das gilt in %1 von %2 Zeilen der Sicht %3, am stärksten in %4.</translation>
    </message>
    <message>
        <source>The rule %1 is skipped: the view %2 has no column “%3”.</source>
        <translation>Die Regel %1 wird übersprungen: die Sicht %2 hat keine Spalte „%3“.</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>Am nächsten kommt %1.</translation>
    </message>
    <message>
        <source>There is no function “%1”.</source>
        <translation>Es gibt keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>step must be above zero.</source>
        <translation>step muss über null liegen.</translation>
    </message>
    <message>
        <source>To go down, write direction: decrease.</source>
        <translation>Zum Verringern schreiben Sie direction: decrease.</translation>
    </message>
    <message>
        <source>A range is two numbers, the smaller first.</source>
        <translation>Ein Bereich besteht aus zwei Zahlen, die kleinere zuerst.</translation>
    </message>
    <message>
        <source>The knob %1 is no number, so it can only be set.</source>
        <translation>Der Parameter %1 ist keine Zahl und lässt sich daher nur setzen.</translation>
    </message>
    <message>
        <source>Write direction: set, and set_to.</source>
        <translation>Schreiben Sie direction: set und set_to.</translation>
    </message>
    <message>
        <source>There are no knobs here.</source>
        <translation>Hier gibt es keine Parameter.</translation>
    </message>
    <message>
        <source>List them under knobs.</source>
        <translation>Führen Sie sie unter knobs auf.</translation>
    </message>
    <message>
        <source>This is not a rule file.</source>
        <translation>Das ist keine Regeldatei.</translation>
    </message>
    <message>
        <source>It needs a list under rules.</source>
        <translation>Sie braucht eine Liste unter rules.</translation>
    </message>
    <message>
        <source>There is no view “%1”, so the rule does not run there.</source>
        <translation>Es gibt keine Sicht „%1“, daher läuft die Regel dort nicht.</translation>
    </message>
    <message>
        <source>The rule %1 mixes a sum of times with a maximum.</source>
        <translation>Die Regel %1 mischt eine Summe von Zeiten mit einem Maximum.</translation>
    </message>
    <message>
        <source>If that is meant, add allow_mixed: true.</source>
        <translation>Ist das gewollt, ergänzen Sie allow_mixed: true.</translation>
    </message>
    <message>
        <source>Darshan&apos;s counters do not say when a call was made.</source>
        <translation>Darshans Zähler sagen nicht, wann ein Aufruf erfolgte.</translation>
    </message>
    <message>
        <source>Choose a view by process or by file, or run the job with DXT.</source>
        <translation>Wählen Sie eine Sicht nach Prozess oder Datei, oder führen Sie den Job mit DXT aus.</translation>
    </message>
    <message>
        <source>The granularity must be from 0.000001 to 1,000,000,000 seconds.</source>
        <translation>Die Granularität muss zwischen 0.000001 und 1000000000 Sekunden liegen.</translation>
    </message>
    <message>
        <source>No I/O, compute or communication is in view</source>
        <translation>Keine I/O, kein Rechnen und keine Kommunikation im Ausschnitt</translation>
    </message>
    <message>
        <source>%1 % of the job was stalled</source>
        <translation>%1&#xa0;% des Jobs waren Stillstand</translation>
    </message>
    <message>
        <source>%1 % of the job was spent in I/O</source>
        <translation>%1&#xa0;% des Jobs entfielen auf I/O</translation>
    </message>
    <message>
        <source>Try another preset or selection.</source>
        <translation>Versuchen Sie eine andere Vorgabe oder Auswahl.</translation>
    </message>
    <message numerus="yes">
        <source>The mean of %n rank(s), over %1: %2.</source>
        <translation>
            <numerusform>Das Mittel von %n Rank, über %1: %2.</numerusform>
            <numerusform>Das Mittel von %n Ranks, über %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trace shows no compute, so some of this may be hidden behind it.</source>
        <translation>Der Trace zeigt kein Rechnen, daher kann ein Teil davon dahinter verdeckt sein.</translation>
    </message>
    <message>
        <source>“%1” is no rank and no host of this trace.</source>
        <translation>„%1“ ist kein Rank und kein Host dieses Traces.</translation>
    </message>
    <message>
        <source>The first is “%1”, on %2.</source>
        <translation>Der erste ist „%1“, auf %2.</translation>
    </message>
    <message>
        <source>%1 in %2 calls</source>
        <translation>%1 in %2 Aufrufen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Busy (s)</source>
        <translation>Aktiv (s)</translation>
    </message>
    <message>
        <source>Busiest process (s)</source>
        <translation>Aktivster Prozess (s)</translation>
    </message>
    <message>
        <source>With own compute</source>
        <translation>Mit eigenem Rechnen</translation>
    </message>
    <message>
        <source>With any compute</source>
        <translation>Mit beliebigem Rechnen</translation>
    </message>
    <message>
        <source>Stalled, a rank (s)</source>
        <translation>Stillstand je Rank (s)</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n host(s)</source>
        <translation>
            <numerusform>%1 auf %n Host</numerusform>
            <numerusform>%1 auf %n Hosts</numerusform>
        </translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Metadata calls</source>
        <translation>Metadaten-Aufrufe</translation>
    </message>
    <message>
        <source>“%1” cannot name a layer.</source>
        <translation>„%1“ kann keine Schicht benennen.</translation>
    </message>
    <message>
        <source>Use small letters, digits and _, and each name once.</source>
        <translation>Nehmen Sie Kleinbuchstaben, Ziffern und _, und jeden Namen nur einmal.</translation>
    </message>
    <message>
        <source>The parent “%1” is no earlier layer.</source>
        <translation>Die übergeordnete Schicht „%1“ steht nicht weiter oben.</translation>
    </message>
    <message>
        <source>List each parent before its children.</source>
        <translation>Führen Sie jede Schicht vor ihren untergeordneten auf.</translation>
    </message>
    <message>
        <source>The layer %1 has no match.</source>
        <translation>Der Schicht %1 fehlt match.</translation>
    </message>
    <message>
        <source>Add one, such as match: {cat: compute}.</source>
        <translation>Ergänzen Sie es, etwa match: {cat: compute}.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>Other I/O</source>
        <translation>Andere I/O</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Der Rest</translation>
    </message>
    <message>
        <source>There is no preset or file named “%1”.</source>
        <translation>Es gibt keine Vorgabe und keine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>A preset needs from 1 to %1 layers.</source>
        <translation>Eine Vorgabe braucht 1 bis %1 Schichten.</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Time Period</source>
        <translation>Zeitabschnitt</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Verzeichnis</translation>
    </message>
    <message>
        <source>File Pattern</source>
        <translation>Dateimuster</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Process ID</source>
        <translation>Prozess-ID</translation>
    </message>
    <message>
        <source>Thread ID</source>
        <translation>Thread-ID</translation>
    </message>
    <message>
        <source>The address %1 cannot be used: %2.</source>
        <translation>Die Adresse %1 lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>Give a free port, or an address such as tcp://127.0.0.1:5555.</source>
        <translation>Geben Sie einen freien Port oder eine Adresse wie tcp://127.0.0.1:5555 an.</translation>
    </message>
    <message>
        <source>The trace does not fit in memory, and the rest could not be kept here: %1.</source>
        <translation>Der Trace passt nicht in den Speicher, und der Rest ließ sich hier nicht ablegen: %1.</translation>
    </message>
    <message>
        <source>Point TMPDIR at a disk with a quarter of the trace&apos;s size free.</source>
        <translation>Richten Sie TMPDIR auf eine Platte, auf der ein Viertel der Größe des Traces frei ist.</translation>
    </message>
    <message>
        <source>The records of %1 do not fit their region.</source>
        <translation>Die Datensätze von %1 passen nicht in ihren Bereich.</translation>
    </message>
    <message>
        <source>Check the log with darshan-parser.</source>
        <translation>Prüfen Sie das Log mit darshan-parser.</translation>
    </message>
    <message>
        <source>The names of the files are cut off.</source>
        <translation>Die Namen der Dateien sind abgeschnitten.</translation>
    </message>
    <message>
        <source>Darshan 3.2.0 wrote it, which is known to corrupt some counters.</source>
        <translation>Darshan 3.2.0 hat es geschrieben, das bekanntlich einige Zähler verfälscht.</translation>
    </message>
    <message>
        <source>The log is partial: %1 ran out of memory, so its totals are lower bounds.</source>
        <translation>Das Log ist unvollständig: %1 ging der Speicher aus, seine Summen sind also Untergrenzen.</translation>
    </message>
    <message>
        <source>Version %1 of %2 is unknown, and is left out.</source>
        <translation>Version %1 von %2 ist unbekannt und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The log is larger than %1.</source>
        <translation>Das Log ist größer als %1.</translation>
    </message>
    <message>
        <source>Copy the log again, or check it with darshan-parser.</source>
        <translation>Kopieren Sie das Log erneut, oder prüfen Sie es mit darshan-parser.</translation>
    </message>
    <message>
        <source>The header names a region of %1 bytes at %2, which is not inside the file.</source>
        <translation>Der Kopf nennt einen Bereich von %1 Bytes bei %2, der nicht in der Datei liegt.</translation>
    </message>
    <message>
        <source>The region at byte %1 is damaged or too large.</source>
        <translation>Der Bereich bei Byte %1 ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>The Darshan log has the version %1, which Ringside does not know.</source>
        <translation>Das Darshan-Log hat die Version %1, die Ringside nicht kennt.</translation>
    </message>
    <message>
        <source>Logs of Darshan 3.0 to 3.5 can be read.</source>
        <translation>Lesbar sind Logs von Darshan 3.0 bis 3.5.</translation>
    </message>
    <message>
        <source>The Darshan log ends inside its header.</source>
        <translation>Das Darshan-Log endet in seinem Kopf.</translation>
    </message>
    <message>
        <source>The Darshan log has an unknown compression.</source>
        <translation>Das Darshan-Log hat eine unbekannte Kompression.</translation>
    </message>
    <message>
        <source>The job&apos;s record is cut off.</source>
        <translation>Der Datensatz des Jobs ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Parquet files need DuckDB&apos;s library, which was not found.</source>
        <translation>Parquet-Dateien brauchen die Bibliothek von DuckDB, die nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>Install conda-forge&apos;s libduckdb-devel, and name its libduckdb.so in RINGSIDE_DUCKDB.</source>
        <translation>Installieren Sie libduckdb-devel von conda-forge, und nennen Sie dessen libduckdb.so in RINGSIDE_DUCKDB.</translation>
    </message>
    <message>
        <source>DuckDB could not start.</source>
        <translation>DuckDB ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>If you trust it, unpack it yourself first.</source>
        <translation>Wenn Sie ihr vertrauen, entpacken Sie sie zuerst selbst.</translation>
    </message>
    <message>
        <source>%1: the archive is cut off or damaged.</source>
        <translation>%1: das Archiv ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>%1: this is no trace, and is left out.</source>
        <translation>%1: das ist kein Trace und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1: it cannot be read.</source>
        <translation>%1: Lesen ist nicht möglich.</translation>
    </message>
    <message>
        <source>The record at byte %1 is longer than %2.</source>
        <translation>Der Datensatz bei Byte %1 ist länger als %2.</translation>
    </message>
    <message>
        <source>Remove that line, or leave this file out.</source>
        <translation>Entfernen Sie diese Zeile, oder lassen Sie die Datei weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) had impossible times, and are left out.</source>
        <translation>
            <numerusform>%n Ereignis hatte unmögliche Zeiten und wird ausgelassen.</numerusform>
            <numerusform>%n Ereignisse hatten unmögliche Zeiten und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) repeat another exactly, as after a fork. They count in DFAnalyzer&apos;s figures, but cannot lengthen busy times.</source>
        <translation>
            <numerusform>%n Ereignis wiederholt ein anderes genau, wie nach einem Fork. Das zählt in DFAnalyzers Zahlen mit, verlängert aber keine aktive Zeit.</numerusform>
            <numerusform>%n Ereignisse wiederholen ein anderes genau, wie nach einem Fork. Das zählt in DFAnalyzers Zahlen mit, verlängert aber keine aktive Zeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a %1 trace, among %2 ones.</source>
        <translation>Das ist ein %1-Trace unter solchen von %2.</translation>
    </message>
    <message>
        <source>Open one kind at a time, with a pattern such as &apos;traces/*.pfw*&apos;.</source>
        <translation>Öffnen Sie jeweils eine Art, mit einem Muster wie &apos;traces/*.pfw*&apos;.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be read, the first at %1.</source>
        <translation>
            <numerusform>%n Zeile ließ sich nicht lesen, bei %1.</numerusform>
            <numerusform>%n Zeilen ließen sich nicht lesen, die erste bei %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are cut off, such as %1. Their whole records are kept.</source>
        <translation>
            <numerusform>%n Datei ist abgeschnitten: %1. Ihre ganzen Datensätze bleiben erhalten.</numerusform>
            <numerusform>%n Dateien sind abgeschnitten, etwa %1. Ihre ganzen Datensätze bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) have no end record, such as %1: the process was killed, or is still running.</source>
        <translation>
            <numerusform>%n Datei hat keinen Enddatensatz, %1: der Prozess wurde abgebrochen oder läuft noch.</numerusform>
            <numerusform>%n Dateien haben keinen Enddatensatz, etwa %1: der Prozess wurde abgebrochen oder läuft noch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n name(s) have the hash of another, and their events count under that one.</source>
        <translation>
            <numerusform>%n Name hat den Hash eines anderen, und seine Ereignisse zählen unter diesem.</numerusform>
            <numerusform>%n Namen haben den Hash eines anderen, und ihre Ereignisse zählen unter diesem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) have a beginning without an end, or the reverse, and are left out.</source>
        <translation>
            <numerusform>%n Ereignis hat einen Anfang ohne Ende oder umgekehrt und wird ausgelassen.</numerusform>
            <numerusform>%n Ereignisse haben einen Anfang ohne Ende oder umgekehrt und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) name no time unit, and their times can only be nanoseconds.</source>
        <translation>
            <numerusform>%n Datei nennt keine Zeiteinheit, und ihre Zeiten können nur Nanosekunden sein.</numerusform>
            <numerusform>%n Dateien nennen keine Zeiteinheit, und ihre Zeiten können nur Nanosekunden sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Prozess %1</translation>
    </message>
    <message>
        <source>There are no events: the job recorded no I/O on files.</source>
        <translation>Es gibt keine Ereignisse: der Job hat keine I/O auf Dateien aufgezeichnet.</translation>
    </message>
    <message>
        <source>Free some space, or choose another folder.</source>
        <translation>Schaffen Sie Platz, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This part of an earlier analysis is damaged.</source>
        <translation>Dieser Teil einer früheren Auswertung ist beschädigt.</translation>
    </message>
    <message>
        <source>Delete it, and its files will be read again.</source>
        <translation>Löschen Sie ihn, dann werden seine Dateien neu gelesen.</translation>
    </message>
    <message>
        <source>It could not be copied to %1.</source>
        <translation>Kopieren nach %1 war nicht möglich.</translation>
    </message>
    <message>
        <source>Free some space there, or set TMPDIR.</source>
        <translation>Schaffen Sie dort Platz, oder setzen Sie TMPDIR.</translation>
    </message>
    <message>
        <source>This is not a Recorder trace: %1</source>
        <translation>Das ist kein Recorder-Trace: %1</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Rechte.</translation>
    </message>
    <message>
        <source>The folder has more than %1 files.</source>
        <translation>Der Ordner enthält mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>Open the output folder of one run.</source>
        <translation>Öffnen Sie den Ausgabeordner eines Laufs.</translation>
    </message>
    <message numerus="yes">
        <source>The archive is cut off or damaged after %n file(s).</source>
        <translation>
            <numerusform>Das Archiv ist nach %n Datei abgeschnitten oder beschädigt.</numerusform>
            <numerusform>Das Archiv ist nach %n Dateien abgeschnitten oder beschädigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The latency test did not finish</source>
        <translation>Der Latenztest wurde nicht beendet</translation>
    </message>
    <message>
        <source>Its output stops before its last line.</source>
        <translation>Seine Ausgabe endet vor ihrer letzten Zeile.</translation>
    </message>
    <message>
        <source>The run died, or is still running, in the step “%1”</source>
        <translation>Der Lauf brach im Schritt „%1“ ab oder läuft dort noch</translation>
    </message>
    <message>
        <source>No step has ended.</source>
        <translation>Kein Schritt ist beendet.</translation>
    </message>
    <message>
        <source>The last step to end was “%1”, after %2.</source>
        <translation>Zuletzt endete der Schritt „%1“, nach %2.</translation>
    </message>
    <message>
        <source>The link between %1 and %2 is slow</source>
        <translation>Die Verbindung zwischen %1 und %2 ist langsam</translation>
    </message>
    <message>
        <source>Three quarters of its round trips take %1 or more, against %2 for other pairs of hosts.</source>
        <translation>Drei Viertel ihrer Umläufe dauern mindestens %1, gegenüber %2 bei anderen Hostpaaren.</translation>
    </message>
    <message>
        <source>Three quarters of its round trips take %1 or more, against %2 for the others.</source>
        <translation>Drei Viertel seiner Umläufe dauern mindestens %1, gegenüber %2 bei den anderen.</translation>
    </message>
    <message>
        <source>Ray reports a round trip of %1 for it, against %2 for the others.</source>
        <translation>Ray meldet für ihn eine Umlaufzeit von %1, gegenüber %2 bei den anderen.</translation>
    </message>
    <message>
        <source>The host %1 is slow</source>
        <translation>Der Host %1 ist langsam</translation>
    </message>
    <message>
        <source>%1 answers slowly</source>
        <translation>%1 antwortet langsam</translation>
    </message>
    <message>
        <source>Ray&apos;s average hides a long tail</source>
        <translation>Rays Mittelwert verbirgt lange Ausreißer</translation>
    </message>
    <message>
        <source>For %1 of %2 ranks, the commonest round trip is above the %3 at which Ray stops averaging. -write-network-test-raw-data shows the rest.</source>
        <translation>Bei %1 von %2 Ranks liegt die häufigste Umlaufzeit über den %3, ab denen Ray nicht mehr mittelt. -write-network-test-raw-data zeigt den Rest.</translation>
    </message>
    <message>
        <source>%1 holds the others up</source>
        <translation>%1 hält die anderen auf</translation>
    </message>
    <message>
        <source>It works for %1, where the usual rank works for %2 and then waits.</source>
        <translation>Er arbeitet %1 lang, während der typische Rank %2 arbeitet und dann wartet.</translation>
    </message>
    <message>
        <source>The ranks are idle for %1 of the time</source>
        <translation>Die Ranks sind %1 der Zeit untätig</translation>
    </message>
    <message>
        <source>On average %1 of %2, leaving out Ray&apos;s built-in waits.</source>
        <translation>Im Mittel %1 von %2, ohne Rays eingebaute Wartezeiten.</translation>
    </message>
    <message>
        <source>The mode %1 has coarse ticks</source>
        <translation>Der Modus %1 hat grobe Ticks</translation>
    </message>
    <message>
        <source>A tick takes %1, and a rank handles only one message in each. The mode has %2 of the time.</source>
        <translation>Ein Tick dauert %1, und ein Rank bearbeitet in jedem nur eine Nachricht. Auf den Modus entfallen %2 der Zeit.</translation>
    </message>
    <message>
        <source>%1 is a hot relay</source>
        <translation>%1 ist ein überlastetes Relais</translation>
    </message>
    <message>
        <source>Rank %1 sent %2 relayed messages on, against a mean of %3.</source>
        <translation>Rank %1 hat %2 Nachrichten weitergeleitet, das Mittel ist %3.</translation>
    </message>
    <message>
        <source>%2 routes pass through rank %1, against a mean of %3.</source>
        <translation>%2 Routen führen durch Rank %1, das Mittel ist %3.</translation>
    </message>
    <message>
        <source>%1 needs more memory than the others</source>
        <translation>%1 braucht mehr Speicher als die anderen</translation>
    </message>
    <message>
        <source>At least %1 of address space, against %2 for the usual rank.</source>
        <translation>Mindestens %1 Adressraum, gegenüber %2 beim typischen Rank.</translation>
    </message>
    <message>
        <source>More files are damaged.</source>
        <translation>Weitere Dateien sind beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) could not be read, first line %1.</source>
        <translation>
            <numerusform>%n Zeile ließ sich nicht lesen: Zeile %1.</numerusform>
            <numerusform>%n Zeilen ließen sich nicht lesen, zuerst Zeile %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It could not be read to its end.</source>
        <translation>Sie ließ sich nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>It stops in the middle of a line, so its last value may be cut.</source>
        <translation>Sie endet mitten in einer Zeile, ihr letzter Wert kann also abgeschnitten sein.</translation>
    </message>
    <message>
        <source>It is cut off.</source>
        <translation>Sie ist abgeschnitten.</translation>
    </message>
    <message>
        <source>It has %1 of its %2 samples.</source>
        <translation>Sie hat %1 ihrer %2 Messwerte.</translation>
    </message>
    <message>
        <source>It stops before the end of the run.</source>
        <translation>Sie endet vor dem Ende des Laufs.</translation>
    </message>
    <message>
        <source>the one after %1</source>
        <translation>der nach %1</translation>
    </message>
    <message>
        <source>Rank %1 on %2</source>
        <translation>Rank %1 auf %2</translation>
    </message>
    <message>
        <source>communication events</source>
        <translation>Kommunikationsereignisse</translation>
    </message>
    <message>
        <source>memory samples</source>
        <translation>Speichermesswerte</translation>
    </message>
    <message>
        <source>profiler epochs</source>
        <translation>Profiler-Epochen</translation>
    </message>
    <message>
        <source>link loads</source>
        <translation>Verbindungslasten</translation>
    </message>
    <message>
        <source>other records</source>
        <translation>andere Datensätze</translation>
    </message>
    <message>
        <source>%1: of the %2, %3 were whole, %4 were torn and mended, and %5 were lost.</source>
        <translation>%1, %2: %3 waren ganz, %4 zerrissen und repariert, %5 verloren.</translation>
    </message>
    <message>
        <source>%1 stops before the run does.</source>
        <translation>%1 endet vor dem Lauf.</translation>
    </message>
    <message>
        <source>%1 of %2 ranks have %3.</source>
        <translation>%1 von %2 Ranks haben %3.</translation>
    </message>
    <message>
        <source>a result of the network test</source>
        <translation>ein Ergebnis des Netzwerktests</translation>
    </message>
    <message>
        <source>raw latencies</source>
        <translation>rohe Latenzen</translation>
    </message>
    <message>
        <source>scheduling data</source>
        <translation>Scheduling-Daten</translation>
    </message>
    <message>
        <source>their connections listed</source>
        <translation>eine Liste ihrer Verbindungen</translation>
    </message>
    <message>
        <source>a relay count</source>
        <translation>eine Weiterleitungszahl</translation>
    </message>
    <message>
        <source>Routing/ is incomplete.</source>
        <translation>Routing/ ist unvollständig.</translation>
    </message>
    <message>
        <source>The message matrix holds only the first %1 combinations of ranks and tag.</source>
        <translation>Die Nachrichtenmatrix enthält nur die ersten %1 Kombinationen aus Ranks und Tag.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n rank(s) have their stdout here.</source>
        <translation>
            <numerusform>Nur von %n Rank liegt hier das stdout vor.</numerusform>
            <numerusform>Nur von %n Ranks liegt hier das stdout vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no profile of Ray here.</source>
        <translation>Hier gibt es kein Profil von Ray.</translation>
    </message>
    <message>
        <source>Give Ray&apos;s output folder, a folder above it, a tar archive of one, or Ray&apos;s saved stdout.</source>
        <translation>Geben Sie Rays Ausgabeordner an, einen Ordner darüber, ein tar-Archiv davon oder Rays gespeichertes stdout.</translation>
    </message>
    <message>
        <source>There is no rank %1.</source>
        <translation>Es gibt keinen Rank %1.</translation>
    </message>
    <message>
        <source>The last one is %1.</source>
        <translation>Der letzte ist %1.</translation>
    </message>
    <message>
        <source>“%1” is no rank and no host.</source>
        <translation>„%1“ ist kein Rank und kein Host.</translation>
    </message>
    <message>
        <source>Write them like 3, 8-15, node7.</source>
        <translation>Schreiben Sie sie so: 3, 8-15, node7.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>de Bruijn</source>
        <translation>de Bruijn</translation>
    </message>
    <message>
        <source>Kautz</source>
        <translation>Kautz</translation>
    </message>
    <message>
        <source>Polytope</source>
        <translation>Polytop</translation>
    </message>
    <message>
        <source>Hypercube</source>
        <translation>Hyperwürfel</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Groups of eight</source>
        <translation>Achtergruppen</translation>
    </message>
    <message>
        <source>%1, %2 digits of base %3</source>
        <translation>%1, %2 Stellen zur Basis %3</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Graphs are worked out for 2 to %1 ranks.</source>
        <translation>Graphen werden für 2 bis %1 Ranks berechnet.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Mean relay load</source>
        <translation>Mittlere Relaislast</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Höchste</translation>
    </message>
    <message>
        <source>Options of Ray</source>
        <translation>Optionen von Ray</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>%1 (ranks from %2 to %3)</source>
        <translation>%1 (Ranks von %2 bis %3)</translation>
    </message>
    <message>
        <source>median %1, mean %2, longest %3</source>
        <translation>Median %1, Mittel %2, längste %3</translation>
    </message>
    <message>
        <source>%1; %2 hops on average, %3 at most</source>
        <translation>%1; im Mittel %2 Hops, höchstens %3</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>ringside-bench, latency test</source>
        <translation>ringside-bench, Latenztest</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Round trip, by Ray</source>
        <translation>Umlaufzeit laut Ray</translation>
    </message>
    <message>
        <source>Round trip, sampled</source>
        <translation>Umlaufzeit, gemessen</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Largest memory sample</source>
        <translation>Größter Speichermesswert</translation>
    </message>
    <message>
        <source>A latency test does not measure this. A run of Ray does.</source>
        <translation>Ein Latenztest misst das nicht, wohl aber ein Lauf von Ray.</translation>
    </message>
    <message>
        <source>There is no network test. Ray makes one unless it has -disable-network-test.</source>
        <translation>Es gibt keinen Netzwerktest. Ray macht einen, außer mit -disable-network-test.</translation>
    </message>
    <message>
        <source>Raw latencies need Ray&apos;s -write-network-test-raw-data.</source>
        <translation>Rohe Latenzen brauchen Rays -write-network-test-raw-data.</translation>
    </message>
    <message>
        <source>Scheduling data needs Ray&apos;s -write-scheduling-data, and a run that ends by itself.</source>
        <translation>Scheduling-Daten brauchen Rays -write-scheduling-data und einen Lauf, der von selbst endet.</translation>
    </message>
    <message>
        <source>A message matrix needs Ray&apos;s -show-communication-events and its stdout, or a Ray up to 2.1.0.</source>
        <translation>Eine Nachrichtenmatrix braucht Rays -show-communication-events und sein stdout, oder ein Ray bis 2.1.0.</translation>
    </message>
    <message>
        <source>Communication events need Ray&apos;s -show-communication-events and its stdout.</source>
        <translation>Kommunikationsereignisse brauchen Rays -show-communication-events und sein stdout.</translation>
    </message>
    <message>
        <source>No step has ended, by ElapsedTime.txt or stdout.</source>
        <translation>Laut ElapsedTime.txt und stdout ist kein Schritt beendet.</translation>
    </message>
    <message>
        <source>Memory samples are in Ray&apos;s stdout. Save it beside the output folder.</source>
        <translation>Speichermesswerte stehen in Rays stdout. Speichern Sie es neben dem Ausgabeordner.</translation>
    </message>
    <message>
        <source>Profiler epochs need Ray&apos;s stdout, and SIGUSR1 sent to mpirun; up to 2.2.0, -run-profiler instead.</source>
        <translation>Profiler-Epochen brauchen Rays stdout und ein SIGUSR1 an mpirun; bis 2.2.0 stattdessen -run-profiler.</translation>
    </message>
    <message>
        <source>Granularities need a Ray up to 2.2.0, with -run-profiler -with-profiler-details.</source>
        <translation>Granularitäten brauchen ein Ray bis 2.2.0 mit -run-profiler -with-profiler-details.</translation>
    </message>
    <message>
        <source>Slow ticks need a Ray up to 2.2.0 with -run-profiler, and their checkpoints a build with PROFILER_COLLECT.</source>
        <translation>Langsame Ticks brauchen ein Ray bis 2.2.0 mit -run-profiler, ihre Checkpoints einen Build mit PROFILER_COLLECT.</translation>
    </message>
    <message>
        <source>A routing graph needs Ray&apos;s -route-messages.</source>
        <translation>Ein Routing-Graph braucht Rays -route-messages.</translation>
    </message>
    <message>
        <source>Link loads need Ray&apos;s stdout, and -route-messages over a polytope, hypercube or torus.</source>
        <translation>Verbindungslasten brauchen Rays stdout und -route-messages über ein Polytop, einen Hyperwürfel oder einen Torus.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Checkpoints, each with the time since the one before</source>
        <translation>Checkpoints, jeweils mit der Zeit seit dem vorigen</translation>
    </message>
    <message>
        <source>--route takes two ranks.</source>
        <translation>--route nimmt zwei Ranks.</translation>
    </message>
    <message>
        <source>Write it like 0,17.</source>
        <translation>Schreiben Sie es so: 0,17.</translation>
    </message>
    <message>
        <source>Nothing stands out in the parts of %1 that are here.</source>
        <translation>In den vorhandenen Teilen von %1 fällt nichts auf.</translation>
    </message>
    <message>
        <source>In %1, the gravest first.</source>
        <translation>In %1, die schwersten zuerst.</translation>
    </message>
    <message>
        <source>Network profile of %1</source>
        <translation>Netzwerkprofil von %1</translation>
    </message>
    <message>
        <source>What to deploy</source>
        <translation>Was einzusetzen ist</translation>
    </message>
    <message>
        <source>What it ran on</source>
        <translation>Worauf es lief</translation>
    </message>
    <message>
        <source>The best single runs</source>
        <translation>Die besten Einzelläufe</translation>
    </message>
    <message>
        <source>What ran</source>
        <translation>Was lief</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>The best runs</source>
        <translation>Die besten Läufe</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>Der Befehl</translation>
    </message>
    <message>
        <source>Tuning report of %1</source>
        <translation>Optimierungsbericht zu %1</translation>
    </message>
    <message>
        <source>Sessions compared</source>
        <translation>Sitzungen im Vergleich</translation>
    </message>
    <message>
        <source>%1 of each session&apos;s recommended setting.</source>
        <translation>%1 der empfohlenen Einstellung jeder Sitzung.</translation>
    </message>
    <message>
        <source>A report cannot be saved as “%1”.</source>
        <translation>Ein Bericht lässt sich nicht als „%1“ speichern.</translation>
    </message>
    <message>
        <source>End the name in .html or .pdf.</source>
        <translation>Lassen Sie den Namen auf .html oder .pdf enden.</translation>
    </message>
    <message>
        <source> against </source>
        <translation> gegen </translation>
    </message>
    <message>
        <source>None of the rules holds.</source>
        <translation>Keine der Regeln trifft zu.</translation>
    </message>
    <message>
        <source>I/O of %1</source>
        <translation>I/O von %1</translation>
    </message>
    <message>
        <source>Only a part of the trace: %1.</source>
        <translation>Nur ein Teil des Traces: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n path(s)</source>
        <translation>
            <numerusform>%n Pfad</numerusform>
            <numerusform>%n Pfade</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Table vs defaults</source>
        <translation>Tabelle zu Standardwerten</translation>
    </message>
    <message>
        <source>Table vs best single setting</source>
        <translation>Tabelle zu bester Einzeleinstellung</translation>
    </message>
    <message>
        <source>it did not measure %1</source>
        <translation>sie hat %1 nicht gemessen</translation>
    </message>
    <message>
        <source>the baseline has no result</source>
        <translation>die Referenz hat kein Ergebnis</translation>
    </message>
    <message>
        <source>it has no result</source>
        <translation>sie hat kein Ergebnis</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Not comparable: %1.</source>
        <translation>Nicht vergleichbar: %1.</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>%1 (no interval without repeats)</source>
        <translation>%1 (ohne Wiederholungen kein Intervall)</translation>
    </message>
    <message>
        <source>%1 (%2, n = %3 and %4)</source>
        <translation>%1 (%2, n = %3 und %4)</translation>
    </message>
    <message>
        <source>%1: within the noise</source>
        <translation>%1: im Rauschen</translation>
    </message>
    <message>
        <source>Difference (positive is better)</source>
        <translation>Unterschied (positiv ist besser)</translation>
    </message>
    <message>
        <source>Recommended by Ringside for %1</source>
        <translation>Von Ringside empfohlen für %1</translation>
    </message>
    <message>
        <source>No shell can set this: %1=%2</source>
        <translation>Keine Shell kann dies setzen: %1=%2</translation>
    </message>
    <message>
        <source>These have no effect in this file. Set them in the job&apos;s environment:</source>
        <translation>Diese wirken in dieser Datei nicht. Setzen Sie sie in der Umgebung des Jobs:</translation>
    </message>
    <message>
        <source>There is no knob or metric named %1.</source>
        <translation>Es gibt keinen Parameter und keine Metrik namens %1.</translation>
    </message>
    <message>
        <source>Text needs quotes.</source>
        <translation>Text braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>The session has no metric named %1.</source>
        <translation>Die Sitzung hat keine Metrik namens %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown workload</source>
        <translation>Unbekannter Workload</translation>
    </message>
    <message>
        <source>Do not use “%1”: it gave wrong results at %2.</source>
        <translation>Verwenden Sie „%1“ nicht: es lieferte falsche Ergebnisse bei %2.</translation>
    </message>
    <message>
        <source>all iterations were run</source>
        <translation>alle Iterationen sind gelaufen</translation>
    </message>
    <message>
        <source>max_runs was reached</source>
        <translation>max_runs wurde erreicht</translation>
    </message>
    <message>
        <source>max_time was reached</source>
        <translation>max_time wurde erreicht</translation>
    </message>
    <message>
        <source>the search no longer improved by more than the noise</source>
        <translation>die Suche verbesserte sich nicht mehr über das Rauschen hinaus</translation>
    </message>
    <message>
        <source>the space is used up: every setting was tried</source>
        <translation>der Raum ist ausgeschöpft: jede Einstellung wurde probiert</translation>
    </message>
    <message>
        <source>stopped because no run worked</source>
        <translation>angehalten, weil kein Lauf funktionierte</translation>
    </message>
    <message>
        <source>stopped because a setting that had worked no longer does</source>
        <translation>angehalten, weil eine bewährte Einstellung nicht mehr funktioniert</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>%1 vs baseline: %2.</source>
        <translation>%1 zur Referenz: %2.</translation>
    </message>
    <message>
        <source>%1 vs baseline (%2, n = %3): %4.</source>
        <translation>%1 zur Referenz (%2, n = %3): %4.</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>No run has finished.</source>
        <translation>Kein Lauf ist beendet.</translation>
    </message>
    <message>
        <source>Every setting that worked has also failed or given wrong results.</source>
        <translation>Jede Einstellung, die funktionierte, ist auch fehlgeschlagen oder lieferte falsche Ergebnisse.</translation>
    </message>
    <message numerus="yes">
        <source>None of %n run(s) gave a value. The last: %1</source>
        <translation>
            <numerusform>%n Lauf lieferte keinen Wert: %1</numerusform>
            <numerusform>Keiner von %n Läufen lieferte einen Wert. Der letzte: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No gain shown yet</source>
        <translation>Noch kein Gewinn belegt</translation>
    </message>
    <message>
        <source>No gain shown</source>
        <translation>Kein Gewinn belegt</translation>
    </message>
    <message>
        <source>Only the defaults have a result: %1.</source>
        <translation>Nur die Standardwerte haben ein Ergebnis: %1.</translation>
    </message>
    <message>
        <source>The leader so far is at %1</source>
        <translation>Der bisher Führende liegt bei %1</translation>
    </message>
    <message>
        <source>Keep the defaults. The best candidate measured %1</source>
        <translation>Behalten Sie die Standardwerte. Der beste Kandidat kam auf %1</translation>
    </message>
    <message>
        <source>The candidate is %1.</source>
        <translation>Der Kandidat ist %1.</translation>
    </message>
    <message numerus="yes">
        <source>About %n more run(s) would settle it: resume with --validation-runs %1.</source>
        <translation>
            <numerusform>Etwa %n weiterer Lauf würde es klären: setzen Sie mit --validation-runs %1 fort.</numerusform>
            <numerusform>Etwa %n weitere Läufe würden es klären: setzen Sie mit --validation-runs %1 fort.</numerusform>
        </translation>
    </message>
    <message>
        <source>More runs are unlikely to show a gain; any that there is lies below %1.</source>
        <translation>Weitere Läufe werden kaum einen Gewinn zeigen; falls es einen gibt, liegt er unter %1.</translation>
    </message>
    <message>
        <source>The best setting found. Without a good run of the defaults, there is no gain to state.</source>
        <translation>Die beste gefundene Einstellung. Ohne guten Lauf der Standardwerte lässt sich kein Gewinn angeben.</translation>
    </message>
    <message>
        <source>It was run once, so its lead may be luck.</source>
        <translation>Sie lief nur einmal, ihr Vorsprung kann also Zufall sein.</translation>
    </message>
    <message>
        <source>Measured by fresh runs, in turn with the baseline.</source>
        <translation>Mit frischen Läufen gemessen, im Wechsel mit der Referenz.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of runs lay far from all others and did not count.</source>
        <translation>
            <numerusform>%n Paar von Läufen lag weit ab von allen anderen und zählte nicht.</numerusform>
            <numerusform>%n Paare von Läufen lagen weit ab von allen anderen und zählten nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not validated by fresh runs, so the interval is widened for the luck of the choice.</source>
        <translation>Nicht durch frische Läufe validiert, daher ist das Intervall um das Glück der Auswahl erweitert.</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) lost more than %1 % at some size, beyond noise, and could not win.</source>
        <translation>
            <numerusform>%n Einstellung verlor bei einer Größe mehr als %1&#xa0;%, über das Rauschen hinaus, und konnte nicht gewinnen.</numerusform>
            <numerusform>%n Einstellungen verloren bei einer Größe mehr als %1&#xa0;%, über das Rauschen hinaus, und konnten nicht gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table over the defaults, across all sizes: %1.</source>
        <translation>Die Tabelle gegenüber den Standardwerten, über alle Größen: %1.</translation>
    </message>
    <message>
        <source>Over the best single setting: %1.</source>
        <translation>Gegenüber der besten Einzeleinstellung: %1.</translation>
    </message>
    <message>
        <source>%1, unconfirmed</source>
        <translation>%1, unbestätigt</translation>
    </message>
    <message>
        <source>This is the best single setting. The table by size may gain more, and confirming it measures both.</source>
        <translation>Das ist die beste Einzeleinstellung. Die Größentabelle kann mehr gewinnen, und ihre Bestätigung misst beide.</translation>
    </message>
    <message>
        <source>One run each gives no interval: the differences may be noise.</source>
        <translation>Je ein Lauf ergibt kein Intervall: die Unterschiede können Rauschen sein.</translation>
    </message>
    <message>
        <source>The session did not finish. It can be resumed.</source>
        <translation>Die Sitzung wurde nicht beendet. Sie lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>höher ist besser</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>niedriger ist besser</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>%1 beendet</translation>
    </message>
    <message>
        <source>%1 succeeded</source>
        <translation>%1 erfolgreich</translation>
    </message>
    <message>
        <source>noise %1&#xa0;%</source>
        <translation>Rauschen %1&#xa0;%</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>by the legacy tool</source>
        <translation>vom alten Werkzeug</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Bestwert %1</translation>
    </message>
    <message>
        <source>%1=%2 (%3 of its %4 runs)</source>
        <translation>%1=%2 (%3 von %4 Läufen damit)</translation>
    </message>
    <message>
        <source>Goes with %1.</source>
        <translation>Tritt auf mit %1.</translation>
    </message>
    <message numerus="yes">
        <source>Too few runs to tell which knobs matter: %n setting(s) measured, %1 needed.</source>
        <translation>
            <numerusform>Zu wenige Läufe, um zu sagen, welche Parameter zählen: %n Einstellung gemessen, %1 nötig.</numerusform>
            <numerusform>Zu wenige Läufe, um zu sagen, welche Parameter zählen: %n Einstellungen gemessen, %1 nötig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few runs to be sure: the model predicts only %1 of the differences, so these shares may be noise.</source>
        <translation>Zu wenige Läufe, um sicher zu sein: das Modell sagt nur %1 der Unterschiede voraus, diese Anteile können also Rauschen sein.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzung</translation>
    </message>
    <message>
        <source>95 % CI too wide to tell</source>
        <translation>95-%-KI zu breit für eine Aussage</translation>
    </message>
    <message>
        <source>95&#xa0;% CI %1 to %2</source>
        <translation>95-%-KI %1 bis %2</translation>
    </message>
    <message>
        <source>%1 unset</source>
        <translation>%1 ungesetzt</translation>
    </message>
    <message>
        <source>Common setting</source>
        <translation>Gemeinsame Einstellung</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Check that the job started, and where it sent its output.</source>
        <translation>Prüfen Sie, ob der Job gestartet ist und wohin seine Ausgabe ging.</translation>
    </message>
    <message>
        <source>The file holds no benchmark output.</source>
        <translation>Die Datei enthält keine Ausgabe eines Benchmarks.</translation>
    </message>
    <message>
        <source>The log shows no call of a collective.</source>
        <translation>Das Protokoll zeigt keinen Aufruf eines Kollektivs.</translation>
    </message>
    <message>
        <source>Run the application with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL.</source>
        <translation>Führen Sie die Anwendung mit NCCL_DEBUG=INFO und NCCL_DEBUG_SUBSYS=COLL aus.</translation>
    </message>
    <message>
        <source>The benchmark&apos;s check found wrong results.</source>
        <translation>Die Prüfung des Benchmarks fand falsche Ergebnisse.</translation>
    </message>
    <message>
        <source>The output stops before the first row.</source>
        <translation>Die Ausgabe endet vor der ersten Zeile der Tabelle.</translation>
    </message>
    <message>
        <source>The output stops before the first row, as it does after a hang in start-up.</source>
        <translation>Die Ausgabe endet vor der ersten Zeile der Tabelle, wie nach einem Hänger beim Start.</translation>
    </message>
    <message>
        <source>Time of the workload</source>
        <translation>Zeit des Workloads</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>all sizes</source>
        <translation>alle Größen</translation>
    </message>
    <message>
        <source>%1, best of %2</source>
        <translation>%1, Bestwert aus %2</translation>
    </message>
    <message>
        <source>%1, over %2</source>
        <translation>%1, über %2</translation>
    </message>
    <message>
        <source>The run was ended by signal %1 (%2).</source>
        <translation>Der Lauf wurde durch Signal %1 (%2) beendet.</translation>
    </message>
    <message>
        <source>The run exited with status %1 and gave no reason.</source>
        <translation>Der Lauf endete mit Status %1 und nannte keinen Grund.</translation>
    </message>
    <message>
        <source>The run exited with status %1: %2</source>
        <translation>Der Lauf endete mit Status %1: %2</translation>
    </message>
    <message>
        <source>The run printed no benchmark table. For a program of your own, define metrics.</source>
        <translation>Der Lauf hat keine Benchmark-Tabelle ausgegeben. Definieren Sie für ein eigenes Programm metrics.</translation>
    </message>
    <message>
        <source>Rows of the table are damaged or missing.</source>
        <translation>Zeilen der Tabelle sind beschädigt oder fehlen.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>Not launched</source>
        <translation>Nicht gestartet</translation>
    </message>
    <message>
        <source>Wrong results</source>
        <translation>Falsche Ergebnisse</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>The table has no %1 at the sizes to score.</source>
        <translation>Die Tabelle hat bei den zu wertenden Größen kein %1.</translation>
    </message>
    <message>
        <source>Nothing in the output matches the pattern of %1.</source>
        <translation>Nichts in der Ausgabe passt auf das Muster von %1.</translation>
    </message>
    <message>
        <source>The value of %1 is “%2”, which is no number.</source>
        <translation>Der Wert von %1 ist „%2“, und das ist keine Zahl.</translation>
    </message>
    <message>
        <source>The table has no %1. It has: %2.</source>
        <translation>Die Tabelle hat kein %1. Sie hat: %2.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>A whole number, without a suffix</source>
        <translation>Eine ganze Zahl, ohne Suffix</translation>
    </message>
    <message>
        <source>Two or more nodes.</source>
        <translation>Mindestens zwei Knoten.</translation>
    </message>
    <message>
        <source>Two or more nodes, on InfiniBand or RoCE.</source>
        <translation>Mindestens zwei Knoten, über InfiniBand oder RoCE.</translation>
    </message>
    <message>
        <source>Two or more nodes, over TCP.</source>
        <translation>Mindestens zwei Knoten, über TCP.</translation>
    </message>
    <message>
        <source>NCCL only</source>
        <translation>Nur NCCL</translation>
    </message>
    <message>
        <source>RCCL only</source>
        <translation>Nur RCCL</translation>
    </message>
    <message>
        <source>NCCL and RCCL</source>
        <translation>NCCL und RCCL</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Worth trying</source>
        <translation>Einen Versuch wert</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Nur für</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>It can corrupt data. Keep result checking on.</source>
        <translation>Sie kann Daten verfälschen. Lassen Sie die Ergebnisprüfung an.</translation>
    </message>
    <message>
        <source>The section %1 is missing or empty.</source>
        <translation>Der Abschnitt %1 fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>A config needs test_config and optimize_params, each with its keys indented below it.</source>
        <translation>Eine Konfiguration braucht test_config und optimize_params, jeweils mit eingerückten Schlüsseln darunter.</translation>
    </message>
    <message>
        <source>There are more than %1 knobs.</source>
        <translation>Es gibt mehr als %1 Parameter.</translation>
    </message>
    <message>
        <source>Tune fewer at a time.</source>
        <translation>Optimieren Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>%1 is both tuned and fixed. Its fixed value applies where the knob is unset, as in the baseline.</source>
        <translation>%1 wird optimiert und ist zugleich fest. Der feste Wert gilt, wo der Parameter ungesetzt ist, etwa in der Referenz.</translation>
    </message>
    <message>
        <source>To compare with the library&apos;s default, remove it from fixed_env_vars.</source>
        <translation>Um mit dem Standard der Bibliothek zu vergleichen, entfernen Sie ihn aus fixed_env_vars.</translation>
    </message>
    <message>
        <source>Give a size such as 4096, 64K or 1G.</source>
        <translation>Geben Sie eine Größe wie 4096, 64K oder 1G an.</translation>
    </message>
    <message>
        <source>minbytes is above maxbytes.</source>
        <translation>minbytes liegt über maxbytes.</translation>
    </message>
    <message>
        <source>Swap the two.</source>
        <translation>Vertauschen Sie die beiden.</translation>
    </message>
    <message>
        <source>command replaces test_name and its size and iteration keys.</source>
        <translation>command ersetzt test_name samt dessen Schlüsseln für Größen und Iterationen.</translation>
    </message>
    <message>
        <source>Remove one or the other.</source>
        <translation>Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>test_config names no benchmark.</source>
        <translation>test_config nennt keinen Benchmark.</translation>
    </message>
    <message>
        <source>Add test_name, such as all_reduce_perf, or a command of your own.</source>
        <translation>Ergänzen Sie test_name, etwa all_reduce_perf, oder ein eigenes command.</translation>
    </message>
    <message>
        <source>Remove it. To name nodes, put --nodelist among slurm&apos;s flags.</source>
        <translation>Entfernen Sie es. Um Knoten zu nennen, setzen Sie --nodelist unter die flags von slurm.</translation>
    </message>
    <message>
        <source>The pattern of %1 is not valid: %2.</source>
        <translation>Das Muster von %1 ist ungültig: %2.</translation>
    </message>
    <message>
        <source>Write a regular expression in single quotes, such as &apos;score=(\S+)&apos;.</source>
        <translation>Schreiben Sie einen regulären Ausdruck in einfachen Anführungszeichen, etwa &apos;score=(\S+)&apos;.</translation>
    </message>
    <message>
        <source>The pattern of %1 has no group for the number.</source>
        <translation>Das Muster von %1 hat keine Gruppe für die Zahl.</translation>
    </message>
    <message>
        <source>Put brackets around that part, as in &apos;score=(\S+)&apos;.</source>
        <translation>Klammern Sie diesen Teil ein, wie in &apos;score=(\S+)&apos;.</translation>
    </message>
    <message>
        <source>There is no metric named “%1”.</source>
        <translation>Es gibt keine Metrik namens „%1“.</translation>
    </message>
    <message>
        <source>With this direction, the search looks for the slowest setting by %1.</source>
        <translation>Mit dieser Richtung sucht die Suche die nach %1 langsamste Einstellung.</translation>
    </message>
    <message>
        <source>Write direction: %1.</source>
        <translation>Schreiben Sie direction: %1.</translation>
    </message>
    <message>
        <source>first_run is no setting of these knobs.</source>
        <translation>first_run ist keine Einstellung dieser Parameter.</translation>
    </message>
    <message>
        <source>Give KNOB=VALUE for each, with a value that is searched.</source>
        <translation>Geben Sie für jeden PARAMETER=WERT an, mit einem Wert aus dem Suchraum.</translation>
    </message>
    <message>
        <source>The database is always in the session&apos;s own folder, as %1.</source>
        <translation>Die Datenbank liegt immer im Ordner der Sitzung, als %1.</translation>
    </message>
    <message>
        <source>Give just a file name, and choose the folder with output_dir.</source>
        <translation>Geben Sie nur einen Dateinamen an, und wählen Sie den Ordner mit output_dir.</translation>
    </message>
    <message>
        <source>The config is empty.</source>
        <translation>Die Konfiguration ist leer.</translation>
    </message>
    <message>
        <source>This is not a config.</source>
        <translation>Das ist keine Konfiguration.</translation>
    </message>
    <message>
        <source>%1 lists “%2” twice.</source>
        <translation>%1 führt „%2“ zweimal auf.</translation>
    </message>
    <message>
        <source>Remove one.</source>
        <translation>Entfernen Sie eines.</translation>
    </message>
    <message>
        <source>%1 has no values to try.</source>
        <translation>%1 hat keine Werte zum Probieren.</translation>
    </message>
    <message>
        <source>List them like this: values: [1, 2, 4]</source>
        <translation>Führen Sie sie so auf: values: [1, 2, 4]</translation>
    </message>
    <message>
        <source>%1 needs a range of two numbers, each within ±2^53.</source>
        <translation>%1 braucht einen Bereich aus zwei Zahlen, jeweils innerhalb von ±2^53.</translation>
    </message>
    <message>
        <source>Write it like this: range: [1, 16] or range: [1M, 16M]</source>
        <translation>Schreiben Sie ihn so: range: [1, 16] oder range: [1M, 16M]</translation>
    </message>
    <message>
        <source>The range of %1 starts (%2) above its end (%3).</source>
        <translation>Der Bereich von %1 beginnt (%2) über seinem Ende (%3).</translation>
    </message>
    <message>
        <source>A range on the %1 scale must start above zero.</source>
        <translation>Ein Bereich auf der Skala %1 muss über null beginnen.</translation>
    </message>
    <message>
        <source>Raise its start, or list the values of a categorical knob.</source>
        <translation>Erhöhen Sie seinen Anfang, oder führen Sie die Werte eines kategorialen Parameters auf.</translation>
    </message>
    <message>
        <source>The range of %1 holds no value of its type and scale.</source>
        <translation>Der Bereich von %1 enthält keinen Wert seines Typs und seiner Skala.</translation>
    </message>
    <message>
        <source>Widen the range.</source>
        <translation>Erweitern Sie den Bereich.</translation>
    </message>
    <message>
        <source>%1 has no type.</source>
        <translation>%1 hat keinen Typ.</translation>
    </message>
    <message>
        <source>Add type: categorical, integer or real.</source>
        <translation>Ergänzen Sie type: categorical, integer oder real.</translation>
    </message>
    <message>
        <source>%1 cannot matter here: %2.</source>
        <translation>%1 kann hier nichts bewirken: %2.</translation>
    </message>
    <message>
        <source>Remove it, so that no run is spent on it.</source>
        <translation>Entfernen Sie den Parameter, damit kein Lauf darauf verwendet wird.</translation>
    </message>
    <message>
        <source>%1 is ignored unless %2 is 1.</source>
        <translation>%1 wird übergangen, solange %2 nicht 1 ist.</translation>
    </message>
    <message>
        <source>Add it to fixed_env_vars.</source>
        <translation>Nehmen Sie die Variable in fixed_env_vars auf.</translation>
    </message>
    <message>
        <source>%1 can corrupt data, and result checking is off, so a corrupting setting could win.</source>
        <translation>%1 kann Daten verfälschen, und die Ergebnisprüfung ist aus, also könnte eine verfälschende Einstellung gewinnen.</translation>
    </message>
    <message>
        <source>Set check_iters to 1, and pass no -c 0.</source>
        <translation>Setzen Sie check_iters auf 1, und übergeben Sie kein -c 0.</translation>
    </message>
    <message>
        <source>Remove that value: its runs would fail, or silently use another.</source>
        <translation>Entfernen Sie diesen Wert: seine Läufe würden fehlschlagen oder stillschweigend einen anderen nehmen.</translation>
    </message>
    <message>
        <source>The algorithm %1 is for two ranks only.</source>
        <translation>Der Algorithmus %1 ist nur für zwei Ranks.</translation>
    </message>
    <message>
        <source>RCCL has no %1.</source>
        <translation>RCCL hat kein %1.</translation>
    </message>
    <message>
        <source>%1 cannot use the algorithm %2.</source>
        <translation>%1 kann den Algorithmus %2 nicht nutzen.</translation>
    </message>
    <message>
        <source>%1 needs two nodes or more.</source>
        <translation>%1 braucht mindestens zwei Knoten.</translation>
    </message>
    <message>
        <source>%1 ranks do not fit the %2 slots of mpi_hosts.</source>
        <translation>%1 Ranks passen nicht in die %2 Slots von mpi_hosts.</translation>
    </message>
    <message>
        <source>Lower num_processes to %1, or add hosts.</source>
        <translation>Senken Sie num_processes auf %1, oder fügen Sie Hosts hinzu.</translation>
    </message>
    <message>
        <source>The grid has %1 settings, and the budget leaves room for %2, so it is only sampled.</source>
        <translation>Das Raster hat %1 Einstellungen, und das Budget reicht für %2, daher wird es nur stichprobenartig geprüft.</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>Raise the budget, list fewer values, or use method: bayesian.</source>
        <translation>Erhöhen Sie das Budget, führen Sie weniger Werte auf, oder nehmen Sie method: bayesian.</translation>
    </message>
    <message>
        <source>only NCCL on NVIDIA GPUs reads it</source>
        <translation>nur NCCL auf GPUs von NVIDIA liest die Variable</translation>
    </message>
    <message>
        <source>only RCCL reads it</source>
        <translation>nur RCCL liest die Variable</translation>
    </message>
    <message>
        <source>only Open MPI reads it</source>
        <translation>nur Open MPI liest die Variable</translation>
    </message>
    <message>
        <source>only NCCL and RCCL read it</source>
        <translation>nur NCCL und RCCL lesen die Variable</translation>
    </message>
    <message>
        <source>on one node, nothing goes over InfiniBand</source>
        <translation>auf einem Knoten geht nichts über InfiniBand</translation>
    </message>
    <message>
        <source>on one node, nothing goes over the network</source>
        <translation>auf einem Knoten geht nichts über das Netzwerk</translation>
    </message>
    <message>
        <source>NCCL_IB_DISABLE turns InfiniBand off</source>
        <translation>NCCL_IB_DISABLE schaltet InfiniBand ab</translation>
    </message>
    <message>
        <source>%1 does not use it</source>
        <translation>%1 nutzt die Variable nicht</translation>
    </message>
    <message>
        <source>What to run, and where. Required.</source>
        <translation>Was ausgeführt wird, und wo. Erforderlich.</translation>
    </message>
    <message>
        <source>Variables of every run. A null value removes one from the environment.</source>
        <translation>Variablen jedes Laufs. Der Wert null entfernt eine aus der Umgebung.</translation>
    </message>
    <message>
        <source>Conditions that every setting must meet.</source>
        <translation>Bedingungen, die jede Einstellung erfüllen muss.</translation>
    </message>
    <message>
        <source>How to search, and for how long.</source>
        <translation>Wie gesucht wird, und wie lange.</translation>
    </message>
    <message>
        <source>Collectives, node counts and data types. Each combination is tuned, with the whole budget.</source>
        <translation>Kollektive, Knotenzahlen und Datentypen. Jede Kombination wird mit dem ganzen Budget optimiert.</translation>
    </message>
    <message>
        <source>How to get nodes from Slurm.</source>
        <translation>Wie Knoten von Slurm bezogen werden.</translation>
    </message>
    <message>
        <source>Where the results go.</source>
        <translation>Wohin die Ergebnisse kommen.</translation>
    </message>
    <message>
        <source>The folder that holds it.</source>
        <translation>Der Ordner, in dem es liegt.</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>erraten</translation>
    </message>
    <message>
        <source>The smallest message, such as 8 or 64K (-b).</source>
        <translation>Die kleinste Nachricht, etwa 8 oder 64K (-b).</translation>
    </message>
    <message>
        <source>The largest message (-e). By default, its row is the one that is scored.</source>
        <translation>Die größte Nachricht (-e). Normalerweise wird ihre Zeile gewertet.</translation>
    </message>
    <message>
        <source>From one size to the next (-f).</source>
        <translation>Von einer Größe zur nächsten (-f).</translation>
    </message>
    <message>
        <source>GPUs for each rank (-g).</source>
        <translation>GPUs für jeden Rank (-g).</translation>
    </message>
    <message>
        <source>Timed operations at each size (-n).</source>
        <translation>Gemessene Operationen je Größe (-n).</translation>
    </message>
    <message>
        <source>Operations before the timing starts (-w).</source>
        <translation>Operationen vor Beginn der Messung (-w).</translation>
    </message>
    <message>
        <source>Operations whose results are checked (-c). 0 turns the check off.</source>
        <translation>Operationen, deren Ergebnisse geprüft werden (-c). 0 schaltet die Prüfung ab.</translation>
    </message>
    <message>
        <source>More flags for the benchmark.</source>
        <translation>Weitere Optionen für den Benchmark.</translation>
    </message>
    <message>
        <source>Any program in place of test_name. {KNOB} stands for the value of a knob.</source>
        <translation>Ein beliebiges Programm anstelle von test_name. {KNOB} steht für den Wert eines Parameters.</translation>
    </message>
    <message>
        <source>How long one run may take: seconds, or a time such as 10m.</source>
        <translation>Wie lange ein Lauf dauern darf: Sekunden, oder eine Zeit wie 10m.</translation>
    </message>
    <message>
        <source>What starts the ranks. A command without ranks or hosts is run directly.</source>
        <translation>Was die Ranks startet. Ein Befehl ohne Ranks und Hosts wird direkt ausgeführt.</translation>
    </message>
    <message>
        <source>The launcher, if it has another name or place.</source>
        <translation>Der Starter, falls er anders heißt oder woanders liegt.</translation>
    </message>
    <message>
        <source>More flags for the launcher.</source>
        <translation>Weitere Optionen für den Starter.</translation>
    </message>
    <message>
        <source>The number of ranks.</source>
        <translation>Die Zahl der Ranks.</translation>
    </message>
    <message>
        <source>A file of hosts, in the format of the launcher.</source>
        <translation>Eine Datei mit Hosts, im Format des Starters.</translation>
    </message>
    <message>
        <source>What each rank is bound to.</source>
        <translation>Woran jeder Rank gebunden wird.</translation>
    </message>
    <message>
        <source>The network interface for starting the ranks.</source>
        <translation>Die Netzwerkschnittstelle zum Starten der Ranks.</translation>
    </message>
    <message>
        <source>The network interface for Open MPI&apos;s own messages.</source>
        <translation>Die Netzwerkschnittstelle für Open MPIs eigene Nachrichten.</translation>
    </message>
    <message>
        <source>the current folder</source>
        <translation>der aktuelle Ordner</translation>
    </message>
    <message>
        <source>Where runs start. A host that lacks the current folder uses your home.</source>
        <translation>Wo Läufe starten. Ein Host ohne den aktuellen Ordner nimmt Ihren Heimatordner.</translation>
    </message>
    <message>
        <source>session, if any key is given</source>
        <translation>session, sobald ein Schlüssel angegeben ist</translation>
    </message>
    <message>
        <source>One job for the whole session, one for each run, or a job that you already have.</source>
        <translation>Ein Job für die ganze Sitzung, einer je Lauf, oder ein Job, den Sie schon haben.</translation>
    </message>
    <message>
        <source>the surrounding job</source>
        <translation>der umgebende Job</translation>
    </message>
    <message>
        <source>The number of the job that you already have.</source>
        <translation>Die Nummer des Jobs, den Sie schon haben.</translation>
    </message>
    <message>
        <source>The partition to ask.</source>
        <translation>Die anzufragende Partition.</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>Das zu belastende Konto.</translation>
    </message>
    <message>
        <source>The nodes of one run.</source>
        <translation>Die Knoten eines Laufs.</translation>
    </message>
    <message>
        <source>A number, or a type and a number, such as h100:8.</source>
        <translation>Eine Zahl, oder Typ und Zahl, etwa h100:8.</translation>
    </message>
    <message>
        <source>Of the session&apos;s job, or of one run: 2h, or as Slurm writes it. A bare number is minutes.</source>
        <translation>Des Jobs der Sitzung oder eines Laufs: 2h, oder wie Slurm es schreibt. Eine bloße Zahl sind Minuten.</translation>
    </message>
    <message>
        <source>How many jobs at a time, up to 64. More than one implies per_run.</source>
        <translation>Wie viele Jobs gleichzeitig, bis 64. Mehr als einer bedeutet per_run.</translation>
    </message>
    <message>
        <source>More flags for salloc.</source>
        <translation>Weitere Optionen für salloc.</translation>
    </message>
    <message>
        <source>A list of values, or a range of whole or real numbers.</source>
        <translation>Eine Liste von Werten, oder ein Bereich ganzer oder reeller Zahlen.</translation>
    </message>
    <message>
        <source>The values to try. null leaves the variable unset.</source>
        <translation>Die zu probierenden Werte. null lässt die Variable ungesetzt.</translation>
    </message>
    <message>
        <source>for numbers</source>
        <translation>bei Zahlen</translation>
    </message>
    <message>
        <source>Whether neighbouring values are likely to behave alike.</source>
        <translation>Ob sich benachbarte Werte wahrscheinlich ähnlich verhalten.</translation>
    </message>
    <message>
        <source>The least and the greatest value, such as [1M, 16M]. The ranks get plain decimals.</source>
        <translation>Der kleinste und der größte Wert, etwa [1M, 16M]. Die Ranks erhalten schlichte Dezimalzahlen.</translation>
    </message>
    <message>
        <source>How a range is searched. pow2 takes only powers of two.</source>
        <translation>Wie ein Bereich durchsucht wird. pow2 nimmt nur Zweierpotenzen.</translation>
    </message>
    <message>
        <source>Whether a range also tries leaving the variable unset.</source>
        <translation>Ob ein Bereich auch probiert, die Variable ungesetzt zu lassen.</translation>
    </message>
    <message>
        <source>A condition on other knobs. Where it is false, this one is unset.</source>
        <translation>Eine Bedingung an andere Parameter. Wo sie falsch ist, bleibt dieser ungesetzt.</translation>
    </message>
    <message>
        <source>A note of your own.</source>
        <translation>Eine eigene Notiz.</translation>
    </message>
    <message>
        <source>The metric to improve. With metrics, the first of them.</source>
        <translation>Die zu verbessernde Metrik. Mit metrics die erste davon.</translation>
    </message>
    <message>
        <source>by the metric</source>
        <translation>je nach Metrik</translation>
    </message>
    <message>
        <source>How the next setting is chosen.</source>
        <translation>Wie die nächste Einstellung gewählt wird.</translation>
    </message>
    <message>
        <source>A cap on all runs: baseline, search, repeats and validation.</source>
        <translation>Eine Obergrenze für alle Läufe: Referenz, Suche, Wiederholungen und Validierung.</translation>
    </message>
    <message>
        <source>A cap on the time, such as 2h.</source>
        <translation>Eine Obergrenze für die Zeit, etwa 2h.</translation>
    </message>
    <message>
        <source>50 without a cap</source>
        <translation>50 ohne Obergrenze</translation>
    </message>
    <message>
        <source>A cap on search runs alone. A grid has none by default.</source>
        <translation>Eine Obergrenze nur für Suchläufe. Ein Raster hat normalerweise keine.</translation>
    </message>
    <message>
        <source>up to 3</source>
        <translation>bis zu 3</translation>
    </message>
    <message>
        <source>up to 10</source>
        <translation>bis zu 10</translation>
    </message>
    <message>
        <source>Search runs before the model takes over.</source>
        <translation>Suchläufe, bevor das Modell übernimmt.</translation>
    </message>
    <message>
        <source>by the budget</source>
        <translation>je nach Budget</translation>
    </message>
    <message>
        <source>Runs that measure the leaders again before one is chosen.</source>
        <translation>Läufe, die die Führenden erneut messen, bevor einer gewählt wird.</translation>
    </message>
    <message>
        <source>15 without a cap</source>
        <translation>15 ohne Obergrenze</translation>
    </message>
    <message>
        <source>Search runs without improvement before the search stops. 0 means never.</source>
        <translation>Suchläufe ohne Verbesserung, bis die Suche endet. 0 bedeutet nie.</translation>
    </message>
    <message>
        <source>Failures before the first success at which the session stops. 10 without a baseline.</source>
        <translation>Fehlschläge vor dem ersten Erfolg, bei denen die Sitzung anhält. 10 ohne Referenz.</translation>
    </message>
    <message>
        <source>The same seed and results give the same runs.</source>
        <translation>Gleicher Startwert und gleiche Ergebnisse ergeben dieselben Läufe.</translation>
    </message>
    <message>
        <source>Results files of earlier sessions that guide the search.</source>
        <translation>Ergebnisdateien früherer Sitzungen, die die Suche lenken.</translation>
    </message>
    <message>
        <source>The setting that the search tries first, as KNOB=VALUE for each knob.</source>
        <translation>Die Einstellung, die die Suche zuerst probiert, als PARAMETER=WERT für jeden Parameter.</translation>
    </message>
    <message>
        <source>last, or what the keys below imply</source>
        <translation>last, oder was aus den folgenden Schlüsseln folgt</translation>
    </message>
    <message>
        <source>What counts of a run: its last row, the geometric mean or the peak of its sizes, a workload, or each size for itself.</source>
        <translation>Was von einem Lauf zählt: seine letzte Zeile, das geometrische Mittel oder die Spitze seiner Größen, ein Workload, oder jede Größe für sich.</translation>
    </message>
    <message>
        <source>The one size to score, or the least and the greatest, such as [1M, 64M].</source>
        <translation>Die eine zu wertende Größe, oder die kleinste und die größte, etwa [1M, 64M].</translation>
    </message>
    <message>
        <source>An application&apos;s calls, each as collective, size and count: all_reduce 4M 120.</source>
        <translation>Die Aufrufe einer Anwendung, jeweils als Kollektiv, Größe und Anzahl: all_reduce 4M 120.</translation>
    </message>
    <message>
        <source>No setting is recommended that is slower than the baseline by more percent at any size.</source>
        <translation>Keine Einstellung wird empfohlen, die bei irgendeiner Größe um mehr Prozent langsamer ist als die Referenz.</translation>
    </message>
    <message>
        <source>They take the place of the one in test_name.</source>
        <translation>Sie treten an die Stelle dessen in test_name.</translation>
    </message>
    <message>
        <source>The first so many of mpi_hosts, or so many from Slurm.</source>
        <translation>Die ersten so vielen aus mpi_hosts, oder so viele von Slurm.</translation>
    </message>
    <message>
        <source>as in test_config</source>
        <translation>wie in test_config</translation>
    </message>
    <message>
        <source>The ranks on each of those nodes.</source>
        <translation>Die Ranks auf jedem dieser Knoten.</translation>
    </message>
    <message>
        <source>As the benchmark names them (-d).</source>
        <translation>Wie der Benchmark sie nennt (-d).</translation>
    </message>
    <message>
        <source>The folder in which each session makes its own.</source>
        <translation>Der Ordner, in dem jede Sitzung ihren eigenen anlegt.</translation>
    </message>
    <message>
        <source>The same on another host, for a session that runs there.</source>
        <translation>Dasselbe auf einem anderen Host, für eine Sitzung, die dort läuft.</translation>
    </message>
    <message>
        <source>The name of the results file.</source>
        <translation>Der Name der Ergebnisdatei.</translation>
    </message>
    <message>
        <source>Whether each run also gets a folder under test_outputs.</source>
        <translation>Ob jeder Lauf auch einen Ordner unter test_outputs erhält.</translation>
    </message>
    <message>
        <source>0 prints only the answer, 1 a line for each run, and 2 all output.</source>
        <translation>0 gibt nur die Antwort aus, 1 eine Zeile je Lauf, 2 die ganze Ausgabe.</translation>
    </message>
    <message>
        <source>sizes must be one size, or the least and the greatest.</source>
        <translation>sizes muss eine Größe sein, oder die kleinste und die größte.</translation>
    </message>
    <message>
        <source>Write 4M, or [1M, 64M].</source>
        <translation>Schreiben Sie 4M oder [1M, 64M].</translation>
    </message>
    <message>
        <source>“%1” is not a collective, a size and a weight.</source>
        <translation>„%1“ besteht nicht aus Kollektiv, Größe und Gewicht.</translation>
    </message>
    <message>
        <source>Write, for example: all_reduce 4M 120</source>
        <translation>Schreiben Sie zum Beispiel: all_reduce 4M 120</translation>
    </message>
    <message>
        <source>There is no collective named “%1”.</source>
        <translation>Es gibt kein Kollektiv namens „%1“.</translation>
    </message>
    <message>
        <source>Widen minbytes and maxbytes.</source>
        <translation>Erweitern Sie minbytes und maxbytes.</translation>
    </message>
    <message>
        <source>The benchmark measures none of these sizes.</source>
        <translation>Der Benchmark misst keine dieser Größen.</translation>
    </message>
    <message>
        <source>The benchmark measures only one size.</source>
        <translation>Der Benchmark misst nur eine Größe.</translation>
    </message>
    <message>
        <source>The benchmark does not reach %1, so its time is a guess.</source>
        <translation>Der Benchmark reicht nicht bis %1, diese Zeit ist also geschätzt.</translation>
    </message>
    <message>
        <source>Give a percentage, such as 3.</source>
        <translation>Geben Sie einen Prozentsatz an, etwa 3.</translation>
    </message>
    <message>
        <source>max_slowdown needs a baseline to compare with.</source>
        <translation>max_slowdown braucht eine Referenz zum Vergleich.</translation>
    </message>
    <message>
        <source>Remove baseline_runs: 0.</source>
        <translation>Entfernen Sie baseline_runs: 0.</translation>
    </message>
    <message>
        <source>A table keeps the defaults where they are best, so max_slowdown is not used.</source>
        <translation>Eine Tabelle behält die Standardwerte, wo sie am besten sind, daher wird max_slowdown nicht verwendet.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Entfernen Sie es.</translation>
    </message>
    <message>
        <source>score: %1 does not go with the keys beside it.</source>
        <translation>score: %1 passt nicht zu den Schlüsseln daneben.</translation>
    </message>
    <message>
        <source>workload goes with score: workload, and sizes with geomean, peak or per_size.</source>
        <translation>workload passt zu score: workload, und sizes zu geomean, peak oder per_size.</translation>
    </message>
    <message>
        <source>%1 has no value at each size.</source>
        <translation>%1 hat nicht für jede Größe einen Wert.</translation>
    </message>
    <message>
        <source>Choose an objective such as busbw_oop or time_oop.</source>
        <translation>Wählen Sie eine Zielgröße wie busbw_oop oder time_oop.</translation>
    </message>
    <message>
        <source>%1 must hold keys with values.</source>
        <translation>%1 muss Schlüssel mit Werten enthalten.</translation>
    </message>
    <message>
        <source>Write each as “key: value” on an indented line of its own.</source>
        <translation>Schreiben Sie jeden als „Schlüssel: Wert“ in eine eigene eingerückte Zeile.</translation>
    </message>
    <message>
        <source>%1 is also on line %2, and only the last one counts.</source>
        <translation>%1 steht auch in Zeile %2, und nur das letzte zählt.</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>Entfernen Sie eines davon.</translation>
    </message>
    <message>
        <source>%1 must be a single value.</source>
        <translation>%1 muss ein einzelner Wert sein.</translation>
    </message>
    <message>
        <source>If the value has brackets, braces or a colon, put it in quotes.</source>
        <translation>Enthält der Wert Klammern oder einen Doppelpunkt, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give a time above zero, such as 300, 45s, 10m or 2h.</source>
        <translation>Geben Sie eine Zeit über null an, etwa 300, 45s, 10m oder 2h.</translation>
    </message>
    <message>
        <source>%1 must be a list of single values.</source>
        <translation>%1 muss eine Liste einzelner Werte sein.</translation>
    </message>
    <message>
        <source>If a value has brackets, braces or a colon, put it in quotes.</source>
        <translation>Enthält ein Wert Klammern oder einen Doppelpunkt, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A quote in %1 is not closed.</source>
        <translation>Ein Anführungszeichen in %1 ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Close it, or write the words as a list.</source>
        <translation>Schließen Sie es, oder schreiben Sie die Wörter als Liste.</translation>
    </message>
    <message>
        <source>The key %1 is unknown, and is ignored.</source>
        <translation>Der Schlüssel %1 ist unbekannt und wird übergangen.</translation>
    </message>
    <message>
        <source>Give a time such as 45m or 2h, or as Slurm does: 1:30:00.</source>
        <translation>Geben Sie eine Zeit wie 45m oder 2h an, oder wie Slurm: 1:30:00.</translation>
    </message>
    <message>
        <source>job_id must be a job&apos;s number, with allocation: existing.</source>
        <translation>job_id muss die Nummer eines Jobs sein, mit allocation: existing.</translation>
    </message>
    <message>
        <source>Take the number from squeue, or remove job_id.</source>
        <translation>Entnehmen Sie die Nummer squeue, oder entfernen Sie job_id.</translation>
    </message>
    <message>
        <source>In one allocation, runs take turns, so parallel has no effect.</source>
        <translation>In einer Zuteilung laufen die Läufe nacheinander, daher wirkt parallel nicht.</translation>
    </message>
    <message>
        <source>Write allocation: per_run.</source>
        <translation>Schreiben Sie allocation: per_run.</translation>
    </message>
    <message>
        <source>Collectives and data types need a benchmark of nccl-tests.</source>
        <translation>Kollektive und Datentypen brauchen einen Benchmark von nccl-tests.</translation>
    </message>
    <message>
        <source>Give a test_name such as all_reduce_perf.</source>
        <translation>Geben Sie einen test_name wie all_reduce_perf an.</translation>
    </message>
    <message>
        <source>The workload already says which collectives to run.</source>
        <translation>Der Workload sagt schon, welche Kollektive laufen.</translation>
    </message>
    <message>
        <source>Node counts need a launcher, and the ranks of one node.</source>
        <translation>Knotenzahlen brauchen einen Starter und die Ranks eines Knotens.</translation>
    </message>
    <message>
        <source>Add ranks_per_node.</source>
        <translation>Ergänzen Sie ranks_per_node.</translation>
    </message>
    <message numerus="yes">
        <source>mpi_hosts has only %n host(s).</source>
        <translation>
            <numerusform>mpi_hosts hat nur %n Host.</numerusform>
            <numerusform>mpi_hosts hat nur %n Hosts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add hosts, or let Slurm choose them.</source>
        <translation>Fügen Sie Hosts hinzu, oder lassen Sie Slurm sie wählen.</translation>
    </message>
    <message>
        <source>The study has more than %1 parts.</source>
        <translation>Die Studie hat mehr als %1 Teile.</translation>
    </message>
    <message>
        <source>Split it into several.</source>
        <translation>Teilen Sie sie in mehrere auf.</translation>
    </message>
    <message>
        <source>%1 does not know “%2”.</source>
        <translation>%1 kennt „%2“ nicht.</translation>
    </message>
    <message>
        <source>The library reads %1=%2 as %3.</source>
        <translation>Die Bibliothek liest %1=%2 als %3.</translation>
    </message>
    <message>
        <source>Write a whole decimal number.</source>
        <translation>Schreiben Sie eine ganze Dezimalzahl.</translation>
    </message>
    <message>
        <source>Write %1.</source>
        <translation>Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>Its least value is %1.</source>
        <translation>Der kleinste Wert ist %1.</translation>
    </message>
    <message>
        <source>Its greatest value is %1.</source>
        <translation>Der größte Wert ist %1.</translation>
    </message>
    <message>
        <source>%1 gets “%2” as it is written. The legacy tool made it “%3”.</source>
        <translation>%1 erhält „%2“ wie geschrieben. Das alte Werkzeug machte „%3“ daraus.</translation>
    </message>
    <message>
        <source>Put the text that the program expects in quotes.</source>
        <translation>Setzen Sie den Text, den das Programm erwartet, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 gets the text “%2”, which a program that expects a whole number misreads.</source>
        <translation>%1 erhält den Text „%2“, den ein Programm falsch liest, das eine ganze Zahl erwartet.</translation>
    </message>
    <message>
        <source>Write %1, or put it in quotes.</source>
        <translation>Schreiben Sie %1, oder setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of an environment variable.</source>
        <translation>„%1“ kann nicht der Name einer Umgebungsvariablen sein.</translation>
    </message>
    <message>
        <source>Use letters, digits and underscores, and no digit first.</source>
        <translation>Nehmen Sie Buchstaben, Ziffern und Unterstriche, und keine Ziffer am Anfang.</translation>
    </message>
    <message>
        <source>%1 lacks its %2 prefix, so the library never reads it.</source>
        <translation>%1 fehlt das Präfix %2, daher liest die Bibliothek die Variable nie.</translation>
    </message>
    <message>
        <source>%1 is not a known variable, and the library ignores unknown ones.</source>
        <translation>%1 ist keine bekannte Variable, und die Bibliothek übergeht unbekannte.</translation>
    </message>
    <message>
        <source>%1 is not in the catalogue. The library ignores a name that it does not know.</source>
        <translation>%1 steht nicht im Katalog. Die Bibliothek übergeht Namen, die sie nicht kennt.</translation>
    </message>
    <message>
        <source>Check its spelling. If it is right, add it to your own catalogue.</source>
        <translation>Prüfen Sie die Schreibweise. Stimmt sie, nehmen Sie die Variable in Ihren eigenen Katalog auf.</translation>
    </message>
    <message>
        <source>The value of %1 has a zero byte.</source>
        <translation>Der Wert von %1 enthält ein Nullbyte.</translation>
    </message>
    <message>
        <source>The library cuts %1 off at the decimal point.</source>
        <translation>Die Bibliothek schneidet %1 am Dezimalpunkt ab.</translation>
    </message>
    <message>
        <source>Write type: integer.</source>
        <translation>Schreiben Sie type: integer.</translation>
    </message>
    <message>
        <source>by time</source>
        <translation>nach Zeit</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>This is not a launch line with a program.</source>
        <translation>Das ist keine Startzeile mit einem Programm.</translation>
    </message>
    <message>
        <source>null leaves a variable unset</source>
        <translation>null lässt eine Variable ungesetzt</translation>
    </message>
    <message>
        <source>The budget cannot be “%1”.</source>
        <translation>Das Budget kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>Give a number of runs, or a time such as 2h.</source>
        <translation>Geben Sie eine Zahl von Läufen oder eine Zeit wie 2h an.</translation>
    </message>
    <message numerus="yes">
        <source>The hosts do not match the %n node(s).</source>
        <translation>
            <numerusform>Die Hosts passen nicht zu %n Knoten.</numerusform>
            <numerusform>Die Hosts passen nicht zu %n Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one for each node, or none.</source>
        <translation>Nennen Sie einen je Knoten, oder keinen.</translation>
    </message>
    <message>
        <source>The launcher %1 cannot start these ranks.</source>
        <translation>Der Starter %1 kann diese Ranks nicht starten.</translation>
    </message>
    <message>
        <source>Choose openmpi or srun.</source>
        <translation>Wählen Sie openmpi oder srun.</translation>
    </message>
    <message>
        <source>A tuner file has no place for alltoall.</source>
        <translation>Eine Tuner-Datei hat keinen Platz für alltoall.</translation>
    </message>
    <message>
        <source>Tune one setting for all sizes.</source>
        <translation>Optimieren Sie eine Einstellung für alle Größen.</translation>
    </message>
    <message numerus="yes">
        <source>Tunes %1 on %n node(s). Run it with: ringside tune --config FILE</source>
        <translation>
            <numerusform>Optimiert %1 auf %n Knoten. Ausführen mit: ringside tune --config DATEI</numerusform>
            <numerusform>Optimiert %1 auf %n Knoten. Ausführen mit: ringside tune --config DATEI</numerusform>
        </translation>
    </message>
    <message>
        <source>if it is not on PATH</source>
        <translation>falls nicht im PATH</translation>
    </message>
    <message>
        <source>so that wrong results cannot win</source>
        <translation>damit falsche Ergebnisse nicht gewinnen</translation>
    </message>
    <message>
        <source>explains failures</source>
        <translation>erklärt Fehlschläge</translation>
    </message>
    <message>
        <source>if your site needs one</source>
        <translation>falls Ihr Standort das braucht</translation>
    </message>
    <message>
        <source>with baseline and validation</source>
        <translation>samt Referenz und Validierung</translation>
    </message>
    <message>
        <source>A compressed file cannot be edited.</source>
        <translation>Eine komprimierte Datei lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Unpack it with gunzip.</source>
        <translation>Entpacken Sie sie mit gunzip.</translation>
    </message>
    <message>
        <source>This cannot be changed from the form without breaking the text, perhaps because an alias refers to it.</source>
        <translation>Das lässt sich im Formular nicht ändern, ohne den Text zu beschädigen, vielleicht weil ein Alias darauf verweist.</translation>
    </message>
    <message>
        <source>Change it in the YAML.</source>
        <translation>Ändern Sie es im YAML.</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>“%1” is not written on that line; it may come from an alias.</source>
        <translation>„%1“ steht nicht in dieser Zeile; es kann aus einem Alias stammen.</translation>
    </message>
    <message>
        <source>This row has %1 cells, and the header %2.</source>
        <translation>Diese Zeile hat %1 Zellen, der Kopf %2.</translation>
    </message>
    <message>
        <source>Mend or remove the row.</source>
        <translation>Korrigieren oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is no number.</source>
        <translation>%1 ist „%2“, und das ist keine Zahl.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>It is a database, which opens without importing.</source>
        <translation>Das ist eine Datenbank, die sich ohne Import öffnen lässt.</translation>
    </message>
    <message>
        <source>This is a database of the legacy tool, which Ringside never changes.</source>
        <translation>Das ist eine Datenbank des alten Werkzeugs, die Ringside nie ändert.</translation>
    </message>
    <message>
        <source>Import into a new file.</source>
        <translation>Importieren Sie in eine neue Datei.</translation>
    </message>
    <message>
        <source>It holds no benchmark output.</source>
        <translation>Sie enthält keine Ausgabe eines Benchmarks.</translation>
    </message>
    <message>
        <source>The job ended before it began: %1</source>
        <translation>Der Job endete, bevor er begann: %1</translation>
    </message>
    <message>
        <source>Slurm gave no job: %1</source>
        <translation>Slurm hat keinen Job vergeben: %1</translation>
    </message>
    <message>
        <source>Check the slurm section of the config against sinfo and your limits.</source>
        <translation>Prüfen Sie den Abschnitt slurm der Konfiguration anhand von sinfo und Ihren Limits.</translation>
    </message>
    <message>
        <source>Slurm job %1 is not running: %2</source>
        <translation>Der Slurm-Job %1 läuft nicht: %2</translation>
    </message>
    <message>
        <source>Get an allocation, and resume inside it or with --set slurm.job_id=NUMBER.</source>
        <translation>Holen Sie eine Zuteilung, und setzen Sie darin fort oder mit --set slurm.job_id=NUMMER.</translation>
    </message>
    <message>
        <source>Slurm job %1 is in the queue. Reason: %2.</source>
        <translation>Der Slurm-Job %1 steht in der Warteschlange. Grund: %2.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Expected start: %1.</source>
        <translation>Erwarteter Start: %1.</translation>
    </message>
    <message>
        <source>The job has no nodes.</source>
        <translation>Der Job hat keine Knoten.</translation>
    </message>
    <message>
        <source>Slurm job %1 reached its time limit.</source>
        <translation>Der Slurm-Job %1 hat sein Zeitlimit erreicht.</translation>
    </message>
    <message>
        <source>Slurm job %1 was pre-empted.</source>
        <translation>Der Slurm-Job %1 wurde verdrängt.</translation>
    </message>
    <message>
        <source>Slurm job %1 lost a node.</source>
        <translation>Der Slurm-Job %1 hat einen Knoten verloren.</translation>
    </message>
    <message>
        <source>Slurm job %1 was cancelled or lost.</source>
        <translation>Der Slurm-Job %1 wurde abgebrochen oder ging verloren.</translation>
    </message>
    <message>
        <source>The working folder cannot be entered: %1</source>
        <translation>Der Arbeitsordner lässt sich nicht betreten: %1</translation>
    </message>
    <message>
        <source>Make it, or change work_dir.</source>
        <translation>Legen Sie ihn an, oder ändern Sie work_dir.</translation>
    </message>
    <message>
        <source>The set-up line “%1” failed: %2</source>
        <translation>Die Vorbereitungszeile „%1“ ist gescheitert: %2</translation>
    </message>
    <message>
        <source>Try it in bash on that host, and mend setup in the config.</source>
        <translation>Probieren Sie sie auf diesem Host in bash, und korrigieren Sie setup in der Konfiguration.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>Die Antwort kam nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>Das Programm endete mit Status %1.</translation>
    </message>
    <message>
        <source>%1 was not found on PATH. Install it, load its module, or give its path.</source>
        <translation>%1 wurde im PATH nicht gefunden. Installieren Sie es, laden Sie sein Modul, oder geben Sie seinen Pfad an.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>%1 ließ sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>ringside-agent cannot run there: %1</source>
        <translation>ringside-agent kann dort nicht laufen: %1</translation>
    </message>
    <message>
        <source>The agent was damaged on its way.</source>
        <translation>Der Agent wurde unterwegs beschädigt.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>On that host, set RINGSIDE_AGENT_DIR to a folder that can hold and run programs.</source>
        <translation>Setzen Sie auf diesem Host RINGSIDE_AGENT_DIR auf einen Ordner, der Programme aufnehmen und ausführen kann.</translation>
    </message>
    <message>
        <source>its folder is on a file system that runs no programs.</source>
        <translation>sein Ordner liegt auf einem Dateisystem, das keine Programme ausführt.</translation>
    </message>
    <message>
        <source>its folder cannot be written (%1).</source>
        <translation>sein Ordner ist nicht beschreibbar (%1).</translation>
    </message>
    <message>
        <source>it does not start (%1).</source>
        <translation>er startet nicht (%1).</translation>
    </message>
    <message>
        <source>%1 is missing here.</source>
        <translation>%1 fehlt hier.</translation>
    </message>
    <message>
        <source>Run ./quickstart to build it.</source>
        <translation>Führen Sie ./quickstart aus, um es zu bauen.</translation>
    </message>
    <message>
        <source>it is built for %1, and the host is %2.</source>
        <translation>er ist für %1 gebaut, und der Host ist %2.</translation>
    </message>
    <message>
        <source>Copying ringside-agent to %1.</source>
        <translation>ringside-agent wird nach %1 kopiert.</translation>
    </message>
    <message>
        <source>The agent does not know this request.</source>
        <translation>Der Agent kennt diese Anfrage nicht.</translation>
    </message>
    <message>
        <source>No socket can be made here.</source>
        <translation>Hier lässt sich kein Socket anlegen.</translation>
    </message>
    <message>
        <source>Each run is started over ssh from here, so this machine must stay awake.</source>
        <translation>Jeder Lauf wird von hier über ssh gestartet, daher muss dieser Rechner wach bleiben.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Launch across hosts</source>
        <translation>Start über Hosts hinweg</translation>
    </message>
    <message>
        <source>Latency test</source>
        <translation>Latenztest</translation>
    </message>
    <message>
        <source>Benchmark on every host</source>
        <translation>Benchmark auf jedem Host</translation>
    </message>
    <message>
        <source>Knobs at every rank</source>
        <translation>Parameter bei jedem Rank</translation>
    </message>
    <message>
        <source>A small run</source>
        <translation>Ein kleiner Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%n knob(s).</source>
        <translation>
            <numerusform>%n Parameter.</numerusform>
            <numerusform>%n Parameter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ringside check lists %n more warning(s).</source>
        <translation>
            <numerusform>ringside check nennt %n weitere Warnung.</numerusform>
            <numerusform>ringside check nennt %n weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Logged in to %1.</source>
        <translation>Bei %1 angemeldet.</translation>
    </message>
    <message>
        <source>It runs there, so a session goes on without this machine.</source>
        <translation>Er läuft dort, eine Sitzung geht also ohne diesen Rechner weiter.</translation>
    </message>
    <message>
        <source>Runs start in %1 on %2.</source>
        <translation>Läufe starten in %1 auf %2.</translation>
    </message>
    <message>
        <source>Free some space, or choose another %1.</source>
        <translation>Schaffen Sie Platz, oder wählen Sie ein anderes %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 ist nicht beschreibbar: %2</translation>
    </message>
    <message>
        <source>%1 free for %2.</source>
        <translation>%1 frei für %2.</translation>
    </message>
    <message>
        <source>None: the program is run directly.</source>
        <translation>Keiner: das Programm wird direkt ausgeführt.</translation>
    </message>
    <message>
        <source>Load its module under setup, or give launcher_path.</source>
        <translation>Laden Sie sein Modul unter setup, oder geben Sie launcher_path an.</translation>
    </message>
    <message>
        <source>Check that it takes the flags of %1.</source>
        <translation>Prüfen Sie, ob er die Optionen von %1 annimmt.</translation>
    </message>
    <message>
        <source>This is not a launcher of the kind %1. %2</source>
        <translation>Das ist kein Starter der Art %1. %2</translation>
    </message>
    <message>
        <source>Write launcher: %1, or name another with launcher_path.</source>
        <translation>Schreiben Sie launcher: %1, oder nennen Sie mit launcher_path einen anderen.</translation>
    </message>
    <message>
        <source>Job %1 on %2.</source>
        <translation>Job %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 did not arrive as it was set on %2.</source>
        <translation>%1 kam auf %2 nicht so an, wie es gesetzt war.</translation>
    </message>
    <message>
        <source>%1 should be unset, but is set on %2.</source>
        <translation>%1 sollte ungesetzt sein, ist aber auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>Look for a wrapper or start-up file that changes it, and for an --export among launcher_args.</source>
        <translation>Suchen Sie nach einem Wrapper oder einer Startdatei, die es ändert, und nach einem --export in launcher_args.</translation>
    </message>
    <message>
        <source>ringside tune --dry-run shows the command to try by hand.</source>
        <translation>ringside tune --dry-run zeigt den Befehl zum Probieren von Hand.</translation>
    </message>
    <message>
        <source>Check num_processes and launcher_args.</source>
        <translation>Prüfen Sie num_processes und launcher_args.</translation>
    </message>
    <message>
        <source>The config has %1 hosts.</source>
        <translation>Die Konfiguration hat %1 Hosts.</translation>
    </message>
    <message>
        <source>Raise num_processes, or lower the slots of each host.</source>
        <translation>Erhöhen Sie num_processes, oder senken Sie die Slots jedes Hosts.</translation>
    </message>
    <message>
        <source>%1 is missing or not executable on %2.</source>
        <translation>%1 fehlt auf %2 oder ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>Put it on a file system that all hosts share, and check test_dir and work_dir.</source>
        <translation>Legen Sie es auf ein Dateisystem, das alle Hosts teilen, und prüfen Sie test_dir und work_dir.</translation>
    </message>
    <message>
        <source>On %1 it cannot find %2.</source>
        <translation>Auf %1 findet es %2 nicht.</translation>
    </message>
    <message>
        <source>Add its folder to LD_LIBRARY_PATH in fixed_env_vars.</source>
        <translation>Nehmen Sie den Ordner in LD_LIBRARY_PATH unter fixed_env_vars auf.</translation>
    </message>
    <message>
        <source>%1, with its libraries.</source>
        <translation>%1, samt seinen Bibliotheken.</translation>
    </message>
    <message>
        <source>A value of a knob stops the launcher. Check optimize_params.</source>
        <translation>Ein Wert eines Parameters lässt den Starter abbrechen. Prüfen Sie optimize_params.</translation>
    </message>
    <message numerus="yes">
        <source>%n knob(s) arrived unchanged at each of %1.</source>
        <translation>
            <numerusform>%n Parameter kam überall unverändert an (%1).</numerusform>
            <numerusform>%n Parameter kamen überall unverändert an (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>To see all its output, run: %1</source>
        <translation>Um die ganze Ausgabe zu sehen, führen Sie aus: %1</translation>
    </message>
    <message>
        <source>%1 was %2, after %3.</source>
        <translation>%1 war %2, nach %3.</translation>
    </message>
    <message>
        <source>Check that the launcher starts two ranks or more of one MPI job.</source>
        <translation>Prüfen Sie, ob der Starter mindestens zwei Ranks eines MPI-Jobs startet.</translation>
    </message>
    <message>
        <source>Saved as %1. Open it, or give it to ringside network.</source>
        <translation>Als %1 gespeichert. Öffnen Sie die Datei, oder geben Sie sie an ringside network.</translation>
    </message>
    <message>
        <source>The connection to %1 is lost. The session goes on there, and is caught up with as soon as the host answers.</source>
        <translation>Die Verbindung zu %1 ist abgerissen. Die Sitzung läuft dort weiter und wird nachgeholt, sobald der Host antwortet.</translation>
    </message>
    <message>
        <source>The session runs at %1:%2, also without this machine.</source>
        <translation>Die Sitzung läuft unter %1:%2, auch ohne diesen Rechner.</translation>
    </message>
    <message>
        <source>The connection is back.</source>
        <translation>Die Verbindung steht wieder.</translation>
    </message>
    <message>
        <source>The session&apos;s process on %1 was killed. Starting it again.</source>
        <translation>Der Prozess der Sitzung auf %1 wurde abgebrochen. Er wird neu gestartet.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Die Platte ist voll.</translation>
    </message>
    <message>
        <source>Free some space there, and resume. All earlier runs are safe.</source>
        <translation>Schaffen Sie dort Platz, und setzen Sie fort. Alle früheren Läufe sind sicher.</translation>
    </message>
    <message>
        <source>The session&apos;s process has ended before its time.</source>
        <translation>Der Prozess der Sitzung hat vorzeitig geendet.</translation>
    </message>
    <message>
        <source>See session.log beside that file, and resume.</source>
        <translation>Sehen Sie in session.log neben dieser Datei nach, und setzen Sie fort.</translation>
    </message>
    <message>
        <source>The agent&apos;s answer is garbled.</source>
        <translation>Die Antwort des Agenten ist verstümmelt.</translation>
    </message>
    <message>
        <source>The config launches no MPI ranks.</source>
        <translation>Die Konfiguration startet keine MPI-Ranks.</translation>
    </message>
    <message>
        <source>Give it a launcher and its hosts.</source>
        <translation>Geben Sie ihr einen Starter und seine Hosts.</translation>
    </message>
    <message>
        <source>The test could not be built on %1: %2</source>
        <translation>Der Test ließ sich auf %1 nicht bauen: %2</translation>
    </message>
    <message>
        <source>Load a module with mpicxx under setup.</source>
        <translation>Laden Sie unter setup ein Modul mit mpicxx.</translation>
    </message>
    <message>
        <source>The copy was cut off.</source>
        <translation>Die Kopie wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The file never held still to be copied.</source>
        <translation>Die Datei hielt zum Kopieren nie still.</translation>
    </message>
    <message>
        <source>The host does not answer.</source>
        <translation>Der Host antwortet nicht.</translation>
    </message>
    <message>
        <source>The connection was closed.</source>
        <translation>Die Verbindung wurde geschlossen.</translation>
    </message>
    <message>
        <source>Check that ssh reaches the host from a terminal.</source>
        <translation>Prüfen Sie im Terminal, ob ssh den Host erreicht.</translation>
    </message>
    <message>
        <source>ssh is not installed.</source>
        <translation>ssh ist nicht installiert.</translation>
    </message>
    <message>
        <source>Install openssh-client.</source>
        <translation>Installieren Sie openssh-client.</translation>
    </message>
    <message>
        <source>Mend your ssh config.</source>
        <translation>Korrigieren Sie Ihre ssh-Konfiguration.</translation>
    </message>
    <message>
        <source>“%1” cannot be a host name.</source>
        <translation>„%1“ kann kein Hostname sein.</translation>
    </message>
    <message>
        <source>Give a name such as login1 or me@login1. It must not begin with “-”.</source>
        <translation>Geben Sie einen Namen wie login1 oder ich@login1 an. Er darf nicht mit „-“ beginnen.</translation>
    </message>
    <message>
        <source>This is not a private folder of yours.</source>
        <translation>Das ist kein privater Ordner von Ihnen.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 ist abgerissen.</translation>
    </message>
    <message>
        <source>The constraints leave no setting to try.</source>
        <translation>Die Bedingungen lassen keine Einstellung zum Probieren übrig.</translation>
    </message>
    <message>
        <source>Loosen them, or give the knobs more values.</source>
        <translation>Lockern Sie sie, oder geben Sie den Parametern mehr Werte.</translation>
    </message>
    <message>
        <source>“%1” names %2, which is neither a knob nor a fixed variable.</source>
        <translation>„%1“ nennt %2, das weder ein Parameter noch eine feste Variable ist.</translation>
    </message>
    <message>
        <source>If it is a value, put it in quotes.</source>
        <translation>Ist es ein Wert, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The “when” of %1 depends on that knob itself.</source>
        <translation>Das „when“ von %1 hängt von diesem Parameter selbst ab.</translation>
    </message>
    <message>
        <source>Remove one “when” of the circle, or use a constraint.</source>
        <translation>Entfernen Sie ein „when“ des Kreises, oder nehmen Sie eine Bedingung unter constraints.</translation>
    </message>
    <message>
        <source>The run did not end within %1.</source>
        <translation>Der Lauf endete nicht innerhalb von %1.</translation>
    </message>
    <message>
        <source>The session was stopped during this run.</source>
        <translation>Die Sitzung wurde während dieses Laufs angehalten.</translation>
    </message>
    <message>
        <source>The run printed more than %1. Turn its debug output down.</source>
        <translation>Der Lauf hat mehr als %1 ausgegeben. Verringern Sie seine Debug-Ausgabe.</translation>
    </message>
    <message>
        <source>── Run %1 ──</source>
        <translation>── Lauf %1 ──</translation>
    </message>
    <message>
        <source>The demo needs Open MPI, and mpirun is not on PATH.</source>
        <translation>Die Demo braucht Open MPI, und mpirun liegt nicht im PATH.</translation>
    </message>
    <message>
        <source>Install openmpi-bin, or load its module.</source>
        <translation>Installieren Sie openmpi-bin, oder laden Sie sein Modul.</translation>
    </message>
    <message>
        <source>The demo&apos;s benchmark, ringside-bench, is missing.</source>
        <translation>Der Benchmark der Demo, ringside-bench, fehlt.</translation>
    </message>
    <message>
        <source>Install libopenmpi-dev, and build Ringside again.</source>
        <translation>Installieren Sie libopenmpi-dev, und bauen Sie Ringside neu.</translation>
    </message>
    <message>
        <source>The set-up:</source>
        <translation>Die Vorbereitung:</translation>
    </message>
    <message>
        <source>Each run gets a job like this:</source>
        <translation>Jeder Lauf erhält einen Job wie diesen:</translation>
    </message>
    <message>
        <source>The runs are made inside this job:</source>
        <translation>Die Läufe finden in diesem Job statt:</translation>
    </message>
    <message numerus="yes">
        <source>The first %n search run(s):</source>
        <translation>
            <numerusform>%n erster Suchlauf:</numerusform>
            <numerusform>Die ersten %n Suchläufe:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before them, the baseline with no knob set, %n time(s):</source>
        <translation>
            <numerusform>Davor %n-mal die Referenz ohne gesetzten Parameter:</numerusform>
            <numerusform>Davor %n-mal die Referenz ohne gesetzten Parameter:</numerusform>
        </translation>
    </message>
    <message>
        <source>The session goes on for max_time. Nothing was run.</source>
        <translation>Die Sitzung läuft für max_time. Nichts wurde ausgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>The session would make at most about %n run(s). Nothing was run.</source>
        <translation>
            <numerusform>Die Sitzung würde höchstens etwa %n Lauf machen. Nichts wurde ausgeführt.</numerusform>
            <numerusform>Die Sitzung würde höchstens etwa %n Läufe machen. Nichts wurde ausgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>On %1, ~ is your home there, and only root gets --allow-run-as-root.</source>
        <translation>Auf %1 ist ~ Ihr dortiger Heimatordner, und nur root erhält --allow-run-as-root.</translation>
    </message>
    <message>
        <source>Another program holds the database. Waiting for it to let go.</source>
        <translation>Ein anderes Programm hält die Datenbank. Es wird auf die Freigabe gewartet.</translation>
    </message>
    <message>
        <source>Then go on with tune --resume.</source>
        <translation>Setzen Sie dann mit tune --resume fort.</translation>
    </message>
    <message>
        <source>Run %1 could not be stored. With %2 it gave: %3</source>
        <translation>Lauf %1 ließ sich nicht speichern. Mit %2 ergab er: %3</translation>
    </message>
    <message>
        <source>The session could not be started: %1</source>
        <translation>Die Sitzung ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>Check that its folder can be written.</source>
        <translation>Prüfen Sie, ob ihr Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>No session folder can be made here: %1.</source>
        <translation>Hier lässt sich kein Sitzungsordner anlegen: %1.</translation>
    </message>
    <message>
        <source>Check the free space and the permissions, or choose another output_dir.</source>
        <translation>Prüfen Sie den freien Platz und die Rechte, oder wählen Sie ein anderes output_dir.</translation>
    </message>
    <message>
        <source>The file holds no config to go on with.</source>
        <translation>Die Datei enthält keine Konfiguration zum Fortsetzen.</translation>
    </message>
    <message>
        <source>Start a new session, and name this file under warm_start.</source>
        <translation>Starten Sie eine neue Sitzung, und nennen Sie diese Datei unter warm_start.</translation>
    </message>
    <message>
        <source>The session is complete. To go on, raise --iterations, --max-runs or --validation-runs.</source>
        <translation>Die Sitzung ist abgeschlossen. Zum Fortsetzen erhöhen Sie --iterations, --max-runs oder --validation-runs.</translation>
    </message>
    <message>
        <source>Waiting for %1 to end.</source>
        <translation>Warten auf das Ende von %1.</translation>
    </message>
    <message>
        <source>The run was skipped.</source>
        <translation>Der Lauf wurde übersprungen.</translation>
    </message>
    <message>
        <source>%1 Trying again.</source>
        <translation>%1 Neuer Versuch.</translation>
    </message>
    <message>
        <source>Some stored runs lie outside the stored config.</source>
        <translation>Einige gespeicherte Läufe liegen außerhalb der gespeicherten Konfiguration.</translation>
    </message>
    <message numerus="yes">
        <source>Warm start: %n run(s) of %1 guide the search.</source>
        <translation>
            <numerusform>Warmstart: %n Lauf von %1 lenkt die Suche.</numerusform>
            <numerusform>Warmstart: %n Läufe von %1 lenken die Suche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Warm start: %1 is not used, because it has no results for these knobs.</source>
        <translation>Warmstart: %1 wird nicht verwendet, weil es keine Ergebnisse für diese Parameter hat.</translation>
    </message>
    <message>
        <source>Name the database in it.</source>
        <translation>Nennen Sie die Datenbank darin.</translation>
    </message>
    <message>
        <source>This is not an SQLite database.</source>
        <translation>Das ist keine SQLite-Datenbank.</translation>
    </message>
    <message>
        <source>Choose the results.db of a session.</source>
        <translation>Wählen Sie die results.db einer Sitzung.</translation>
    </message>
    <message>
        <source>The file is truncated: it has %1 of %2.</source>
        <translation>Die Datei ist abgeschnitten: sie hat %1 von %2.</translation>
    </message>
    <message>
        <source>The database is locked by another program.</source>
        <translation>Die Datenbank ist von einem anderen Programm gesperrt.</translation>
    </message>
    <message>
        <source>Close that program, or open a copy.</source>
        <translation>Schließen Sie dieses Programm, oder öffnen Sie eine Kopie.</translation>
    </message>
    <message>
        <source>The database cannot be opened or written (%1).</source>
        <translation>Die Datenbank lässt sich nicht öffnen oder schreiben (%1).</translation>
    </message>
    <message>
        <source>Check the free space, and the permissions of the file and its folder.</source>
        <translation>Prüfen Sie den freien Platz und die Rechte der Datei und ihres Ordners.</translation>
    </message>
    <message>
        <source>Free some space. All earlier runs are safe.</source>
        <translation>Schaffen Sie Platz. Alle früheren Läufe sind sicher.</translation>
    </message>
    <message>
        <source>The disk refused to read or write (%1). It may be full, or a quota may be used up.</source>
        <translation>Die Platte hat das Lesen oder Schreiben verweigert (%1). Sie kann voll oder ein Kontingent erschöpft sein.</translation>
    </message>
    <message>
        <source>The database is corrupt (%1).</source>
        <translation>Die Datenbank ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>Copy it again, or import the session&apos;s test_outputs folder.</source>
        <translation>Kopieren Sie sie erneut, oder importieren Sie den Ordner test_outputs der Sitzung.</translation>
    </message>
    <message>
        <source>The database does not have the layout of a results file (%1).</source>
        <translation>Die Datenbank hat nicht den Aufbau einer Ergebnisdatei (%1).</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing.</source>
        <translation>Der SQLite-Treiber von Qt fehlt.</translation>
    </message>
    <message>
        <source>Install it: libqt6sql6-sqlite on Debian.</source>
        <translation>Installieren Sie ihn: libqt6sql6-sqlite unter Debian.</translation>
    </message>
    <message>
        <source>The legacy tool could not read this output, but it is good. Resume or import the session to use it.</source>
        <translation>Das alte Werkzeug konnte diese Ausgabe nicht lesen, sie ist aber gut. Setzen Sie die Sitzung fort oder importieren Sie sie, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>Stored as a success, but not ranked. %1</source>
        <translation>Als Erfolg gespeichert, aber nicht gewertet. %1</translation>
    </message>
    <message>
        <source>Its stored parameters cannot be read.</source>
        <translation>Seine gespeicherten Parameter lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>run %1 cannot be read</source>
        <translation>Lauf %1 lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>The file is from a newer Ringside: it has format %1, and this one reads up to %2.</source>
        <translation>Die Datei stammt von einem neueren Ringside: sie hat das Format %1, und dieses liest bis %2.</translation>
    </message>
    <message>
        <source>This SQLite database is not a results file: it has no tuning sessions.</source>
        <translation>Diese SQLite-Datenbank ist keine Ergebnisdatei: sie enthält keine Sitzungen.</translation>
    </message>
    <message>
        <source>The database is empty: it holds no session.</source>
        <translation>Die Datenbank ist leer: sie enthält keine Sitzung.</translation>
    </message>
    <message>
        <source>The database is corrupt: its runs are out of order.</source>
        <translation>Die Datenbank ist beschädigt: ihre Läufe sind durcheinander.</translation>
    </message>
    <message>
        <source>[%1 are left out here.]</source>
        <translation>[%1 sind hier ausgelassen.]</translation>
    </message>
    <message>
        <source>Its folder cannot be written: %1.</source>
        <translation>Ihr Ordner ist nicht beschreibbar: %1.</translation>
    </message>
    <message>
        <source>Check the free space and the permissions, or work on a copy of the folder.</source>
        <translation>Prüfen Sie den freien Platz und die Rechte, oder arbeiten Sie mit einer Kopie des Ordners.</translation>
    </message>
    <message>
        <source>Another session is writing this file.</source>
        <translation>Eine andere Sitzung schreibt diese Datei.</translation>
    </message>
    <message>
        <source>No session is running on this file.</source>
        <translation>Auf dieser Datei läuft keine Sitzung.</translation>
    </message>
    <message>
        <source>The session cannot be reached: %1.</source>
        <translation>Die Sitzung ist nicht erreichbar: %1.</translation>
    </message>
    <message>
        <source>Check the free space and the permissions of its folder.</source>
        <translation>Prüfen Sie den freien Platz und die Rechte ihres Ordners.</translation>
    </message>
    <message>
        <source>Open MPI’s own choice</source>
        <translation>Open MPIs eigene Wahl</translation>
    </message>
    <message>
        <source>segments of %1</source>
        <translation>Segmente zu %1</translation>
    </message>
    <message>
        <source>fan-out %1</source>
        <translation>Fan-out %1</translation>
    </message>
    <message>
        <source>Open MPI rules file</source>
        <translation>Regeldatei von Open MPI</translation>
    </message>
    <message>
        <source>Tune the collective&apos;s OMPI_MCA_coll_tuned_…_algorithm.</source>
        <translation>Optimieren Sie OMPI_MCA_coll_tuned_…_algorithm des Kollektivs.</translation>
    </message>
    <message>
        <source>A communicator takes the rules of the largest rank count that it reaches, whatever its nodes.</source>
        <translation>Ein Kommunikator nimmt die Regeln der größten Rank-Zahl, die er erreicht, gleich auf welchen Knoten.</translation>
    </message>
    <message>
        <source>No setting was run twice, so the noise is taken to be 2 %.</source>
        <translation>Keine Einstellung lief zweimal, daher wird das Rauschen mit 2&#xa0;% angenommen.</translation>
    </message>
    <message>
        <source>The file cannot hold %1, so that is set for all sizes beside it.</source>
        <translation>Die Datei kann %1 nicht aufnehmen, daher wird das daneben für alle Größen gesetzt.</translation>
    </message>
    <message>
        <source>Assumed, not measured: %1.</source>
        <translation>Angenommen, nicht gemessen: %1.</translation>
    </message>
    <message>
        <source>The defaults measured better at %1, but this file cannot leave a size to them.</source>
        <translation>Die Standardwerte waren bei %1 besser, aber diese Datei kann ihnen keine Größe überlassen.</translation>
    </message>
    <message>
        <source>The %1 has no place for “%2”.</source>
        <translation>Die %1 hat keinen Platz für „%2“.</translation>
    </message>
    <message>
        <source>Deploy its best single setting, with export --format env.</source>
        <translation>Setzen Sie die beste Einzeleinstellung ein, mit export --format env.</translation>
    </message>
    <message>
        <source>The runs of %1 do not say enough for a rule at every size.</source>
        <translation>Die Läufe von %1 sagen nicht genug für eine Regel bei jeder Größe.</translation>
    </message>
    <message>
        <source>No good run of %1 has a table of message sizes.</source>
        <translation>Kein guter Lauf von %1 hat eine Tabelle der Nachrichtengrößen.</translation>
    </message>
    <message>
        <source>Tune a benchmark with a range from minbytes to maxbytes.</source>
        <translation>Optimieren Sie einen Benchmark mit einem Bereich von minbytes bis maxbytes.</translation>
    </message>
    <message>
        <source>It cannot be exported. %1</source>
        <translation>Sie lässt sich nicht exportieren. %1</translation>
    </message>
    <message>
        <source>%1 over the best single setting</source>
        <translation>%1 gegenüber der besten Einzeleinstellung</translation>
    </message>
    <message>
        <source>Predicted from the runs that chose it, and not confirmed: %1.</source>
        <translation>Aus den Läufen vorhergesagt, die sie auswählten, und nicht bestätigt: %1.</translation>
    </message>
    <message>
        <source>%1 over the defaults, %2</source>
        <translation>%1 gegenüber den Standardwerten, %2</translation>
    </message>
    <message>
        <source>With the defaults, the bandwidth dips at %1.</source>
        <translation>Mit den Standardwerten bricht die Bandbreite bei %1 ein.</translation>
    </message>
    <message>
        <source>With the table, it dips at %1.</source>
        <translation>Mit der Tabelle bricht sie bei %1 ein.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Left out: the file cannot tell it from %1. Export it alone with --workload.</source>
        <translation>Ausgelassen: die Datei kann das nicht von %1 unterscheiden. Exportieren Sie es allein mit --workload.</translation>
    </message>
    <message>
        <source>Its rules were measured with other variables than those exported: %1.</source>
        <translation>Seine Regeln wurden mit anderen Variablen gemessen als den exportierten: %1.</translation>
    </message>
    <message>
        <source>%1, made by Ringside from %2.</source>
        <translation>%1, von Ringside erstellt aus %2.</translation>
    </message>
    <message>
        <source>Only a session that Ringside tuned has a config to confirm a table with.</source>
        <translation>Nur eine von Ringside optimierte Sitzung hat eine Konfiguration, mit der sich eine Tabelle bestätigen lässt.</translation>
    </message>
    <message>
        <source>Tune with score: per_size, and name this file under warm_start.</source>
        <translation>Optimieren Sie mit score: per_size, und nennen Sie diese Datei unter warm_start.</translation>
    </message>
    <message>
        <source>No file can hold the table of %1.</source>
        <translation>Keine Datei kann die Tabelle von %1 aufnehmen.</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes, so its rest is read as another.</source>
        <translation>Die Zeile ist länger als %1 Bytes, daher wird ihr Rest als weitere gelesen.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Kürzen Sie sie.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n field(s) and is skipped.</source>
        <translation>
            <numerusform>Die Zeile hat %n Feld und wird übersprungen.</numerusform>
            <numerusform>Die Zeile hat %n Felder und wird übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give at least eight, between commas.</source>
        <translation>Geben Sie mindestens acht an, zwischen Kommas.</translation>
    </message>
    <message>
        <source>This header or comment is read as a rule for allreduce.</source>
        <translation>Dieser Kopf oder Kommentar wird als Regel für allreduce gelesen.</translation>
    </message>
    <message>
        <source>Put # in its first column.</source>
        <translation>Setzen Sie # in die erste Spalte.</translation>
    </message>
    <message>
        <source>An empty field shifts those after it.</source>
        <translation>Ein leeres Feld verschiebt die folgenden.</translation>
    </message>
    <message>
        <source>Write -1 for any.</source>
        <translation>Schreiben Sie -1 für beliebig.</translation>
    </message>
    <message>
        <source>Without a channel count, NCCL&apos;s example plugin may use one channel.</source>
        <translation>Ohne Kanalzahl nutzt NCCLs Beispiel-Plugin womöglich nur einen Kanal.</translation>
    </message>
    <message>
        <source>Write the count.</source>
        <translation>Schreiben Sie die Zahl.</translation>
    </message>
    <message>
        <source>The range ends before it begins, so it never matches.</source>
        <translation>Der Bereich endet, bevor er beginnt, und passt daher nie.</translation>
    </message>
    <message>
        <source>Swap its ends.</source>
        <translation>Vertauschen Sie seine Enden.</translation>
    </message>
    <message>
        <source>“%1” is read as %2.</source>
        <translation>„%1“ wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>Write it in lower case.</source>
        <translation>Schreiben Sie es klein.</translation>
    </message>
    <message>
        <source>Write plain decimal digits.</source>
        <translation>Schreiben Sie schlichte Dezimalziffern.</translation>
    </message>
    <message>
        <source>No rule for %1 covers %2 to %3 bytes.</source>
        <translation>Keine Regel für %1 deckt %2 bis %3 Bytes ab.</translation>
    </message>
    <message>
        <source>The range overlaps that of line %1, which comes first and wins.</source>
        <translation>Der Bereich überlappt den von Zeile %1, die zuerst kommt und gewinnt.</translation>
    </message>
    <message>
        <source>Both ends belong to a range, so begin one byte after the other ends.</source>
        <translation>Beide Enden gehören zum Bereich, beginnen Sie also ein Byte nach dem Ende des anderen.</translation>
    </message>
    <message>
        <source>No rule for %1 covers sizes above %2.</source>
        <translation>Keine Regel für %1 deckt Größen über %2 ab.</translation>
    </message>
    <message>
        <source>%1 pipelined</source>
        <translation>%1 in der Pipeline</translation>
    </message>
    <message>
        <source>not registered</source>
        <translation>nicht registriert</translation>
    </message>
    <message>
        <source>registered</source>
        <translation>registriert</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %n channel(s)</source>
        <translation>
            <numerusform>%1, %2, %n Kanal</numerusform>
            <numerusform>%1, %2, %n Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more problem(s).</source>
        <translation>
            <numerusform>Es gibt %n weiteres Problem.</numerusform>
            <numerusform>Es gibt %n weitere Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend these first.</source>
        <translation>Beheben Sie zuerst diese.</translation>
    </message>
    <message>
        <source>This is neither a results file nor a tuner file with a rule.</source>
        <translation>Das ist weder eine Ergebnisdatei noch eine Tuner-Datei mit einer Regel.</translation>
    </message>
    <message>
        <source>A rule reads like: allreduce,0,65536,tree,ll,4,2,16</source>
        <translation>Eine Regel sieht so aus: allreduce,0,65536,tree,ll,4,2,16</translation>
    </message>
    <message>
        <source>NCCL and RCCL tuner file</source>
        <translation>Tuner-Datei von NCCL und RCCL</translation>
    </message>
    <message>
        <source>Sessions, benchmark logs to import, Ray&apos;s output, or the traces of a job.</source>
        <translation>Sitzungen, Benchmark-Protokolle zum Import, Rays Ausgabe oder die Traces eines Jobs.</translation>
    </message>
    <message>
        <source>The hosts have fewer slots than there are ranks. Lower num_processes or add hosts.</source>
        <translation>Die Hosts haben weniger Slots, als es Ranks gibt. Senken Sie num_processes, oder fügen Sie Hosts hinzu.</translation>
    </message>
    <message>
        <source>The benchmark is missing or not executable on a host. Check test_name and test_dir.</source>
        <translation>Der Benchmark fehlt auf einem Host oder ist nicht ausführbar. Prüfen Sie test_name und test_dir.</translation>
    </message>
    <message>
        <source>The library %1 was not found. Add its folder to LD_LIBRARY_PATH in fixed_env_vars.</source>
        <translation>Die Bibliothek %1 wurde nicht gefunden. Nehmen Sie ihren Ordner in LD_LIBRARY_PATH unter fixed_env_vars auf.</translation>
    </message>
    <message>
        <source>The launcher could not reach a host. Check the host list, and that ssh needs no password.</source>
        <translation>Der Starter konnte einen Host nicht erreichen. Prüfen Sie die Hostliste und ob ssh ohne Passwort auskommt.</translation>
    </message>
    <message>
        <source>The host file cannot be opened. Check hostfile.</source>
        <translation>Die Hostdatei lässt sich nicht öffnen. Prüfen Sie hostfile.</translation>
    </message>
    <message>
        <source>Slurm refused the job: %1.</source>
        <translation>Slurm hat den Job abgelehnt: %1.</translation>
    </message>
    <message>
        <source>The launcher does not know the option %1. Check launcher and launcher_args.</source>
        <translation>Der Starter kennt die Option %1 nicht. Prüfen Sie launcher und launcher_args.</translation>
    </message>
    <message>
        <source>A host has fewer GPUs than its ranks ask for. Check gpus_per_rank and the slots.</source>
        <translation>Ein Host hat weniger GPUs, als seine Ranks verlangen. Prüfen Sie gpus_per_rank und die Slots.</translation>
    </message>
    <message>
        <source>Two ranks were put on one GPU. Check the slots of each host.</source>
        <translation>Zwei Ranks wurden auf eine GPU gelegt. Prüfen Sie die Slots jedes Hosts.</translation>
    </message>
    <message>
        <source>NCCL_SOCKET_IFNAME matches no network interface.</source>
        <translation>NCCL_SOCKET_IFNAME passt auf keine Netzwerkschnittstelle.</translation>
    </message>
    <message>
        <source>NCCL_ALGO and NCCL_PROTO leave nothing that can run this collective.</source>
        <translation>NCCL_ALGO und NCCL_PROTO lassen nichts übrig, was dieses Kollektiv ausführen kann.</translation>
    </message>
    <message>
        <source>The library knows no algorithm or protocol named %1.</source>
        <translation>Die Bibliothek kennt keinen Algorithmus und kein Protokoll namens %1.</translation>
    </message>
    <message>
        <source>Shared memory (/dev/shm) is full. Enlarge it, or use smaller buffers or fewer channels.</source>
        <translation>Der gemeinsame Speicher (/dev/shm) ist voll. Vergrößern Sie ihn, oder nehmen Sie kleinere Puffer oder weniger Kanäle.</translation>
    </message>
    <message>
        <source>A verbs connection could not be set up. The GID index may be wrong, or a peer unreachable.</source>
        <translation>Eine Verbs-Verbindung ließ sich nicht aufbauen. Der GID-Index kann falsch oder ein Partner unerreichbar sein.</translation>
    </message>
    <message>
        <source>The InfiniBand or RoCE fabric reported an error.</source>
        <translation>Die InfiniBand- oder RoCE-Fabric hat einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>A collective hung: the benchmark gave up after %1 s.</source>
        <translation>Ein Kollektiv hing: der Benchmark gab nach %1 s auf.</translation>
    </message>
    <message>
        <source>The library reported: %1.</source>
        <translation>Die Bibliothek meldete: %1.</translation>
    </message>
    <message>
        <source>A rank crashed: %1.</source>
        <translation>Ein Rank ist abgestürzt: %1.</translation>
    </message>
    <message>
        <source>A rank lost its peer: another rank died, or a link failed.</source>
        <translation>Ein Rank hat seinen Partner verloren: ein anderer Rank brach ab, oder eine Verbindung fiel aus.</translation>
    </message>
    <message>
        <source>The library reported a failure.</source>
        <translation>Die Bibliothek meldete einen Fehlschlag.</translation>
    </message>
    <message>
        <source>A rank was ended by signal %1.</source>
        <translation>Ein Rank wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>MPI reported %1.</source>
        <translation>MPI meldete %1.</translation>
    </message>
    <message>
        <source>The benchmark refused its flags: %1.</source>
        <translation>Der Benchmark hat seine Optionen abgelehnt: %1.</translation>
    </message>
    <message>
        <source>A rank was killed for using too much memory.</source>
        <translation>Ein Rank wurde wegen zu hohen Speicherverbrauchs abgebrochen.</translation>
    </message>
    <message>
        <source>Slurm ended the job at its time limit.</source>
        <translation>Slurm hat den Job an seinem Zeitlimit beendet.</translation>
    </message>
    <message>
        <source>The launcher reported that a rank ended with an error.</source>
        <translation>Der Starter meldete, dass ein Rank mit einem Fehler endete.</translation>
    </message>
    <message>
        <source>Slurm cancelled the job.</source>
        <translation>Slurm hat den Job abgebrochen.</translation>
    </message>
    <message>
        <source>Bus bandwidth, out of place</source>
        <translation>Busbandbreite, out of place</translation>
    </message>
    <message>
        <source>Bus bandwidth, in place</source>
        <translation>Busbandbreite, in place</translation>
    </message>
    <message>
        <source>Algorithm bandwidth, out of place</source>
        <translation>Algorithmusbandbreite, out of place</translation>
    </message>
    <message>
        <source>Algorithm bandwidth, in place</source>
        <translation>Algorithmusbandbreite, in place</translation>
    </message>
    <message>
        <source>Time, out of place</source>
        <translation>Zeit, out of place</translation>
    </message>
    <message>
        <source>Time, in place</source>
        <translation>Zeit, in place</translation>
    </message>
    <message>
        <source>Average bus bandwidth</source>
        <translation>Mittlere Busbandbreite</translation>
    </message>
    <message>
        <source>Average latency</source>
        <translation>Mittlere Latenz</translation>
    </message>
    <message>
        <source>Least latency</source>
        <translation>Kleinste Latenz</translation>
    </message>
    <message>
        <source>Greatest latency</source>
        <translation>Größte Latenz</translation>
    </message>
    <message>
        <source>Average time</source>
        <translation>Mittlere Zeit</translation>
    </message>
    <message>
        <source>Least time</source>
        <translation>Kleinste Zeit</translation>
    </message>
    <message>
        <source>Greatest time</source>
        <translation>Größte Zeit</translation>
    </message>
    <message>
        <source>Message rate</source>
        <translation>Nachrichtenrate</translation>
    </message>
    <message>
        <source>Ask the host&apos;s administrators whether its key has changed.</source>
        <translation>Fragen Sie die Administration des Hosts, ob sich sein Schlüssel geändert hat.</translation>
    </message>
    <message>
        <source>Connect once with ssh in a terminal, and check the key that it shows.</source>
        <translation>Verbinden Sie sich einmal im Terminal mit ssh, und prüfen Sie den gezeigten Schlüssel.</translation>
    </message>
    <message>
        <source>Check your user name, key or password with ssh in a terminal.</source>
        <translation>Prüfen Sie Benutzername, Schlüssel oder Passwort im Terminal mit ssh.</translation>
    </message>
    <message>
        <source>Name the key with IdentityFile and IdentitiesOnly in your ssh config.</source>
        <translation>Nennen Sie den Schlüssel mit IdentityFile und IdentitiesOnly in Ihrer ssh-Konfiguration.</translation>
    </message>
    <message>
        <source>Try again to log in.</source>
        <translation>Versuchen Sie erneut, sich anzumelden.</translation>
    </message>
    <message>
        <source>Check the host&apos;s name, and your network or VPN.</source>
        <translation>Prüfen Sie den Namen des Hosts und Ihr Netzwerk oder VPN.</translation>
    </message>
    <message numerus="yes">
        <source>%1 can be run, with %n warning(s).</source>
        <translation>
            <numerusform>%1 kann laufen, mit %n Warnung.</numerusform>
            <numerusform>%1 kann laufen, mit %n Warnungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at %n workload(s), each ranked on its own</source>
        <translation>
            <numerusform>%1 bei %n Last, jede für sich gereiht</numerusform>
            <numerusform>%1 bei %n Lasten, jede für sich gereiht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A study of %n part(s)</source>
        <translation>
            <numerusform>Eine Studie aus %n Teil</numerusform>
            <numerusform>Eine Studie aus %n Teilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>n = %1 of %n run(s)</source>
        <translation>
            <numerusform>n = %1 von %n Lauf</numerusform>
            <numerusform>n = %1 von %n Läufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 = %2
%3 = %4
Median %5 of %n run(s); %6 failed</source>
        <translation>
            <numerusform>%1 = %2
%3 = %4
Median %5 aus %n Lauf; %6 fehlgeschlagen</numerusform>
            <numerusform>%1 = %2
%3 = %4
Median %5 aus %n Läufen; %6 fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1
%n run(s) failed</source>
        <translation>
            <numerusform>%1
%n Lauf fehlgeschlagen</numerusform>
            <numerusform>%1
%n Läufe fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1
Median %2 of %n run(s)</source>
        <translation>
            <numerusform>%1
Median %2 aus %n Lauf</numerusform>
            <numerusform>%1
Median %2 aus %n Läufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1
%2: %3, %n run(s)</source>
        <translation>
            <numerusform>%1
%2: %3, %n Lauf</numerusform>
            <numerusform>%1
%2: %3, %n Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n rank(s)
Median %2, longest %3</source>
        <translation>
            <numerusform>%1, %n Rank
Median %2, längste %3</numerusform>
            <numerusform>%1, %n Ranks
Median %2, längste %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only of the %n selected rank(s).</source>
        <translation>
            <numerusform>Nur von %n gewähltem Rank.</numerusform>
            <numerusform>Nur von %n gewählten Ranks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Verbindung</numerusform>
            <numerusform>%n Verbindungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The route %1 has %n hop(s).</source>
        <translation>
            <numerusform>Die Route %1 hat %n Hop.</numerusform>
            <numerusform>Die Route %1 hat %n Hops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %2; %n setting(s). %3</source>
        <translation>
            <numerusform>%1; %2; %n Einstellung. %3</numerusform>
            <numerusform>%1; %2; %n Einstellungen. %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n rank(s)</source>
        <translation>
            <numerusform>%1, %n Rank</numerusform>
            <numerusform>%1, %n Ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of this setting</source>
        <translation>
            <numerusform>%n Lauf dieser Einstellung</numerusform>
            <numerusform>%n Läufe dieser Einstellung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Median %1 of %n run(s) of this setting</source>
        <translation>
            <numerusform>Median %1 aus %n Lauf dieser Einstellung</numerusform>
            <numerusform>Median %1 aus %n Läufen dieser Einstellung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defaults, the table and the best single setting will take turns for up to %n run(s), on %1, with commands like this:</source>
        <translation>
            <numerusform>Die Standardwerte, die Tabelle und die beste einzelne Einstellung wechseln sich für bis zu %n Lauf ab, auf %1, mit Befehlen wie diesem:</numerusform>
            <numerusform>Die Standardwerte, die Tabelle und die beste einzelne Einstellung wechseln sich für bis zu %n Läufe ab, auf %1, mit Befehlen wie diesem:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %n Run(s)</source>
        <translation>
            <numerusform>%n Lauf exportieren</numerusform>
            <numerusform>%n Läufe exportieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n rule(s), %2</source>
        <translation>
            <numerusform>%1: %n Regel, %2</numerusform>
            <numerusform>%1: %n Regeln, %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 call</source>
        <translation>%1 in %2 Aufruf</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n file(s)</source>
        <translation>
            <numerusform>%1, %n Datei</numerusform>
            <numerusform>%1, %n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) could not be read in full.</source>
        <translation>
            <numerusform>%n weitere Datei ließ sich nicht ganz lesen.</numerusform>
            <numerusform>%n weitere Dateien ließen sich nicht ganz lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or host(s) are known only by a hash. A file of the run may be missing.</source>
        <translation>
            <numerusform>%n Datei oder Host ist nur durch einen Hash bekannt. Vielleicht fehlt eine Datei des Laufs.</numerusform>
            <numerusform>%n Dateien oder Hosts sind nur durch einen Hash bekannt. Vielleicht fehlt eine Datei des Laufs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s) are hot relays</source>
        <translation>
            <numerusform>%n Rank ist ein überlastetes Relais</numerusform>
            <numerusform>%n Ranks sind überlastete Relais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s) in %2</source>
        <translation>
            <numerusform>%1, %n Schritt in %2</numerusform>
            <numerusform>%1, %n Schritte in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, by %n rank(s)</source>
        <translation>
            <numerusform>%1, von %n Rank</numerusform>
            <numerusform>%1, von %n Ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n run(s) with a value: best %1, mean %2, worst %3.</source>
        <translation>
            <numerusform>Von %n Lauf mit einem Wert: bester %1, Mittel %2, schlechtester %3.</numerusform>
            <numerusform>Von %n Läufen mit einem Wert: bester %1, Mittel %2, schlechtester %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The value is the median of %n run(s).</source>
        <translation>
            <numerusform>Der Wert ist der Median aus %n Lauf.</numerusform>
            <numerusform>Der Wert ist der Median aus %n Läufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It measured no slower at any of %n size(s); least at %1: %2.</source>
        <translation>
            <numerusform>Bei keiner von %n Größe wurde sie langsamer gemessen; am wenigsten bei %1: %2.</numerusform>
            <numerusform>Bei keiner von %n Größen wurde sie langsamer gemessen; am wenigsten bei %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It measured slower at %3 of %n size(s); most at %1: %2.</source>
        <translation>
            <numerusform>Bei %3 von %n Größe wurde sie langsamer gemessen; am meisten bei %1: %2.</numerusform>
            <numerusform>Bei %3 von %n Größen wurde sie langsamer gemessen; am meisten bei %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other host(s)</source>
        <translation>
            <numerusform>%1 und %n weiterer Host</numerusform>
            <numerusform>%1 und %n weitere Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The benchmark&apos;s check found wrong results at %n size(s), first at %1.</source>
        <translation>
            <numerusform>Die Prüfung des Benchmarks fand falsche Ergebnisse bei %n Größe, zuerst bei %1.</numerusform>
            <numerusform>Die Prüfung des Benchmarks fand falsche Ergebnisse bei %n Größen, zuerst bei %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table is cut off after %n row(s).</source>
        <translation>
            <numerusform>Die Tabelle bricht nach %n Zeile ab.</numerusform>
            <numerusform>Die Tabelle bricht nach %n Zeilen ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s) on %1.</source>
        <translation>
            <numerusform>%n Rank auf %1.</numerusform>
            <numerusform>%n Ranks auf %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n rank(s) answered.</source>
        <translation>
            <numerusform>Nur %n Rank hat geantwortet.</numerusform>
            <numerusform>Nur %n Ranks haben geantwortet.</numerusform>
        </translation>
    </message>
    <message>
        <source>error: Memory ran out. Raise the limit, or give io a lower --memory.
</source>
        <translation>Fehler: Der Speicher ist erschöpft. Erhöhen Sie die Grenze, oder geben Sie io ein kleineres --memory.
</translation>
    </message>
    <message>
        <source>Choose another name, or move the file away.</source>
        <translation>Wählen Sie einen anderen Namen, oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>This file is an input of the command, so it is not replaced.</source>
        <translation>Diese Datei ist eine Eingabe des Befehls und wird deshalb nicht ersetzt.</translation>
    </message>
    <message>
        <source>This is a results file, and results are never overwritten.</source>
        <translation>Dies ist eine Ergebnisdatei, und Ergebnisse werden nie überschrieben.</translation>
    </message>
    <message>
        <source>This is a database, so it is not replaced.</source>
        <translation>Dies ist eine Datenbank, deshalb wird sie nicht ersetzt.</translation>
    </message>
    <message>
        <source>This is a config, so it is not replaced.</source>
        <translation>Dies ist eine Konfiguration, deshalb wird sie nicht ersetzt.</translation>
    </message>
    <message>
        <source>This file holds other data than this output, so it is not replaced.</source>
        <translation>Diese Datei enthält andere Daten als diese Ausgabe und wird deshalb nicht ersetzt.</translation>
    </message>
    <message>
        <source>Exit with 1 if a workload is slower by more than this, missing or not comparable</source>
        <translation>Mit 1 enden, wenn eine Arbeitslast um mehr als dies langsamer ist, fehlt oder nicht vergleichbar ist</translation>
    </message>
    <message>
        <source>Run these commands? [y/N] </source>
        <translation>Diese Befehle ausführen? [y/N] </translation>
    </message>
    <message>
        <source>Run the commands of a file that you did not make, without asking</source>
        <translation>Die Befehle einer fremden Datei ohne Rückfrage ausführen</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>Es wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>This session was not made by you on this machine. It would run:</source>
        <translation>Diese Sitzung haben nicht Sie auf diesem Rechner angelegt. Sie würde ausführen:</translation>
    </message>
    <message>
        <source>Nothing was run, because there is no terminal to ask at.</source>
        <translation>Es wurde nichts ausgeführt, weil kein Terminal für die Rückfrage da ist.</translation>
    </message>
    <message>
        <source>If you trust these commands, add --trust.</source>
        <translation>Wenn Sie diesen Befehlen vertrauen, ergänzen Sie --trust.</translation>
    </message>
    <message>
        <source>Defaults at the time</source>
        <translation>Standardwerte zur selben Zeit</translation>
    </message>
    <message>
        <source>The cluster changed, so each run is to be read against the defaults of its own time.</source>
        <translation>Der Cluster hat sich verändert; jeder Lauf ist an den Standardwerten seiner Zeit zu messen.</translation>
    </message>
    <message>
        <source>The findings use your unsaved rules from the last time.</source>
        <translation>Die Befunde verwenden Ihre ungespeicherten Regeln vom letzten Mal.</translation>
    </message>
    <message>
        <source>Discard My Changes</source>
        <translation>Meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Reading the session’s commands</source>
        <translation>Die Befehle der Sitzung werden gelesen</translation>
    </message>
    <message>
        <source>This is the table with your changes from the last time.</source>
        <translation>Dies ist die Tabelle mit Ihren Änderungen vom letzten Mal.</translation>
    </message>
    <message>
        <source>Your earlier changes are not shown, because they use a setting that may no longer be chosen.</source>
        <translation>Ihre früheren Änderungen fehlen hier, weil sie eine Einstellung verwenden, die nicht mehr gewählt werden darf.</translation>
    </message>
    <message>
        <source>Its table “%1” is not one of Ringside’s, so nothing was written.</source>
        <translation>Ihre Tabelle „%1“ stammt nicht von Ringside, deshalb wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Keep the defaults, at %1. No other setting is safe to deploy.</source>
        <translation>Behalten Sie die Standardwerte mit %1. Keine andere Einstellung lässt sich sicher einsetzen.</translation>
    </message>
    <message numerus="yes">
        <source>it failed in %1 of %n run(s)</source>
        <translation>
            <numerusform>sie schlug in %1 von %n Lauf fehl</numerusform>
            <numerusform>sie schlug in %1 von %n Läufen fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it stalled in %1 of %n run(s), which were far slower than its others</source>
        <translation>
            <numerusform>sie stockte in %1 von %n Lauf, weit langsamer als sonst</numerusform>
            <numerusform>sie stockte in %1 von %n Läufen, die weit langsamer waren als ihre übrigen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (without it: %2 of %3)</source>
        <translation>%1 (ohne sie: %2 von %3)</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>Unzuverlässig</translation>
    </message>
    <message>
        <source>Do not use this table. Keep the defaults.</source>
        <translation>Verwenden Sie diese Tabelle nicht. Behalten Sie die Standardwerte.</translation>
    </message>
    <message>
        <source>Do not use this table: no run with it worked.</source>
        <translation>Verwenden Sie diese Tabelle nicht: Kein Lauf mit ihr gelang.</translation>
    </message>
    <message>
        <source>Do not use this table: %1.</source>
        <translation>Verwenden Sie diese Tabelle nicht: %1.</translation>
    </message>
    <message>
        <source>The cluster changed during the session: the defaults went from %1 to %2.</source>
        <translation>Der Cluster hat sich während der Sitzung verändert: Die Standardwerte gingen von %1 auf %2.</translation>
    </message>
    <message>
        <source>The cluster changed during the session: the defaults measured %1, but %2 in runs %3 to %4.</source>
        <translation>Der Cluster hat sich während der Sitzung verändert: Die Standardwerte kamen auf %1, in den Läufen %3 bis %4 aber auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>It was slow in %n more period(s).</source>
        <translation>
            <numerusform>Er war in %n weiteren Abschnitt langsam.</numerusform>
            <numerusform>Er war in %n weiteren Abschnitten langsam.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, but the cluster changed</source>
        <translation>%1, aber der Cluster hat sich verändert</translation>
    </message>
    <message>
        <source>The cluster changed</source>
        <translation>Der Cluster hat sich verändert</translation>
    </message>
    <message>
        <source>While the cluster was slow: %1</source>
        <translation>Solange der Cluster langsam war: %1</translation>
    </message>
    <message>
        <source>While it was not, the setting measured %1.</source>
        <translation>Sonst kam die Einstellung auf %1.</translation>
    </message>
    <message>
        <source>The setting never ran while it was not, so its gain there is not known.</source>
        <translation>Zu anderer Zeit lief die Einstellung nie, ihr Gewinn dort ist also unbekannt.</translation>
    </message>
    <message>
        <source>Tune again when the cluster is quiet, with this session as a warm start.</source>
        <translation>Optimieren Sie erneut, wenn der Cluster ruhig ist, mit dieser Sitzung als Warmstart.</translation>
    </message>
    <message>
        <source>%1 is faster in its good runs, but is not recommended: %2.</source>
        <translation>%1 ist in den guten Läufen schneller, wird aber nicht empfohlen: %2.</translation>
    </message>
    <message>
        <source>A table by size from this session proved unreliable in %1.</source>
        <translation>Eine Tabelle nach Größe aus dieser Sitzung erwies sich in %1 als unzuverlässig.</translation>
    </message>
    <message>
        <source>An earlier release searched this session for the highest %1, though lower is better. It is ranked the right way here.</source>
        <translation>Eine frühere Version suchte in dieser Sitzung den höchsten Wert von %1, obwohl weniger besser ist. Hier wird richtig herum gewertet.</translation>
    </message>
    <message>
        <source>Taken for the cluster’s fault: %1.</source>
        <translation>Dem Cluster zugeschrieben: %1.</translation>
    </message>
    <message>
        <source>The gain is that in total time, because %1.</source>
        <translation>Der Gewinn gilt für die Gesamtzeit, denn %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its %n run(s) cannot rule out a failure or a stall in up to %1 of runs.</source>
        <translation>
            <numerusform>Ihr %n Lauf schließt Fehlschläge oder Stockungen in bis zu %1 der Läufe nicht aus.</numerusform>
            <numerusform>Ihre %n Läufe schließen Fehlschläge oder Stockungen in bis zu %1 der Läufe nicht aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>One run cannot tell how often it fails or stalls.</source>
        <translation>Ein einziger Lauf sagt nicht, wie oft sie fehlschlägt oder stockt.</translation>
    </message>
    <message>
        <source>The export confines %1 to the collectives that were measured, so that a job’s others keep working.</source>
        <translation>Der Export beschränkt %1 auf die gemessenen Kollektive, damit die übrigen eines Jobs weiter funktionieren.</translation>
    </message>
    <message>
        <source>The runs named no version of the library, so that form is one which no version fails on.</source>
        <translation>Die Läufe nannten keine Version der Bibliothek, deshalb ist dies eine Form, an der keine Version scheitert.</translation>
    </message>
    <message>
        <source>The best run had %1, which this library cannot confine to the measured collectives.</source>
        <translation>Der beste Lauf hatte %1, was diese Bibliothek nicht auf die gemessenen Kollektive beschränken kann.</translation>
    </message>
    <message>
        <source>The runs had %1. The export leaves that out, because this library cannot confine it to the measured collectives, so it may gain less.</source>
        <translation>Die Läufe hatten %1. Der Export lässt das weg, weil diese Bibliothek es nicht auf die gemessenen Kollektive beschränken kann; er gewinnt also vielleicht weniger.</translation>
    </message>
    <message>
        <source>Use a table by size, or set force_all_collectives for a job that calls no others.</source>
        <translation>Verwenden Sie eine Tabelle nach Größe, oder setzen Sie force_all_collectives für einen Job, der keine anderen aufruft.</translation>
    </message>
    <message numerus="yes">
        <source>The baseline and all other runs had %n variable(s) from %1. The export keeps them.</source>
        <translation>
            <numerusform>Die Referenz und alle anderen Läufe hatten %n Variable aus %1. Der Export behält sie.</numerusform>
            <numerusform>Die Referenz und alle anderen Läufe hatten %n Variablen aus %1. Der Export behält sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The conf files differ between the hosts in %1, which the export leaves to them.</source>
        <translation>Die Conf-Dateien der Hosts unterscheiden sich in %1; der Export überlässt das ihnen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong results with %1. Use that nowhere.</source>
        <translation>Falsche Ergebnisse mit %1. Verwenden Sie das nirgends.</translation>
    </message>
    <message>
        <source>Wrong results with %1 (%2). Use that nowhere.</source>
        <translation>Falsche Ergebnisse mit %1 (%2). Verwenden Sie das nirgends.</translation>
    </message>
    <message>
        <source>The table, or a setting in it, gave wrong results.</source>
        <translation>Die Tabelle oder eine Einstellung darin lieferte falsche Ergebnisse.</translation>
    </message>
    <message>
        <source>its workload has other calls</source>
        <translation>ihre Arbeitslast hat andere Aufrufe</translation>
    </message>
    <message>
        <source>it scored other sizes</source>
        <translation>sie hat andere Größen bewertet</translation>
    </message>
    <message>
        <source>it was tuned in the other direction</source>
        <translation>sie wurde in die andere Richtung optimiert</translation>
    </message>
    <message>
        <source>it ran another command</source>
        <translation>sie hat einen anderen Befehl ausgeführt</translation>
    </message>
    <message>
        <source>%1 has no result for %2.</source>
        <translation>%1 hat kein Ergebnis für %2.</translation>
    </message>
    <message>
        <source>%1 holds a secret, which is not stored. Set it yourself.</source>
        <translation>%1 enthält ein Geheimnis, das nicht gespeichert wird. Setzen Sie es selbst.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Neither its name nor its unit tells whether more or less of %1 is better.</source>
        <translation>Weder Name noch Einheit verraten, ob bei %1 mehr oder weniger besser ist.</translation>
    </message>
    <message>
        <source>Under optimization, write direction: maximize or direction: minimize.</source>
        <translation>Schreiben Sie unter optimization direction: maximize oder direction: minimize.</translation>
    </message>
    <message>
        <source>Export NCCL_ALGO and NCCL_PROTO for all collectives. Only for a job that calls none but the measured ones.</source>
        <translation>NCCL_ALGO und NCCL_PROTO für alle Kollektive exportieren. Nur für einen Job, der allein die gemessenen aufruft.</translation>
    </message>
    <message>
        <source>Whether more or less is better. A name such as step_time or a unit such as GB/s tells it; otherwise it is required.</source>
        <translation>Ob mehr oder weniger besser ist. Ein Name wie step_time oder eine Einheit wie GB/s verrät es; sonst ist die Angabe nötig.</translation>
    </message>
    <message>
        <source>Runs with no knob set. With 0 there is no gain to report. Any number turns the control runs off.</source>
        <translation>Läufe, in denen kein Parameter gesetzt ist. Mit 0 lässt sich kein Gewinn angeben. Jede Zahl schaltet die Kontrollläufe ab.</translation>
    </message>
    <message>
        <source>up to 14</source>
        <translation>bis zu 14</translation>
    </message>
    <message>
        <source>Fresh runs of the winner. The baseline gets as many. Failures and stalls can triple them.</source>
        <translation>Neue Läufe des Siegers. Die Referenz bekommt ebenso viele. Fehlschläge und Stockungen können sie verdreifachen.</translation>
    </message>
    <message>
        <source>all sizes count alike</source>
        <translation>alle Größen zählen gleich</translation>
    </message>
    <message>
        <source>percent that the winner may lose at any size</source>
        <translation>Prozent, die der Sieger bei einer Größe höchstens verlieren darf</translation>
    </message>
    <message>
        <source>%1 is a secret, so its value is not stored.</source>
        <translation>%1 ist ein Geheimnis, deshalb wird der Wert nicht gespeichert.</translation>
    </message>
    <message>
        <source>Export %1 in this shell, and try again.</source>
        <translation>Exportieren Sie %1 in dieser Shell, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>ssh is run with the config %1.</source>
        <translation>ssh läuft mit der Konfiguration %1.</translation>
    </message>
    <message>
        <source>When it can be written, run: ringside tune --resume %1</source>
        <translation>Sobald sie beschreibbar ist, führen Sie aus: ringside tune --resume %1</translation>
    </message>
    <message>
        <source>%1 has changed since the earlier runs, so new ones would have another baseline.</source>
        <translation>%1 hat sich seit den früheren Läufen geändert, neue hätten also eine andere Referenz.</translation>
    </message>
    <message>
        <source>The commands start on %1, in %2.</source>
        <translation>Die Befehle starten auf %1, in %2.</translation>
    </message>
    <message>
        <source>The ranks run on: %1</source>
        <translation>Die Ranks laufen auf: %1</translation>
    </message>
    <message>
        <source>Other runs differ only in these values:</source>
        <translation>Andere Läufe unterscheiden sich nur in diesen Werten:</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>This table is written to %1:</source>
        <translation>Diese Tabelle wird nach %1 geschrieben:</translation>
    </message>
    <message>
        <source>These take turns:</source>
        <translation>Diese wechseln sich ab:</translation>
    </message>
    <message numerus="yes">
        <source>The next of about %n run(s):</source>
        <translation>
            <numerusform>Der nächste von etwa %n Lauf:</numerusform>
            <numerusform>Der nächste von etwa %n Läufen:</numerusform>
        </translation>
    </message>
    <message>
        <source>The budget leaves no run to make. One of the defaults would be:</source>
        <translation>Das Budget lässt keinen Lauf übrig. Einer der Standardwerte wäre:</translation>
    </message>
    <message>
        <source>Start a new session with this one as its warm start: %1</source>
        <translation>Starten Sie eine neue Sitzung mit dieser als Warmstart: %1</translation>
    </message>
    <message>
        <source>With another %1, new runs could not be compared with the stored ones.</source>
        <translation>Mit anderem %1 wären neue Läufe nicht mit den gespeicherten vergleichbar.</translation>
    </message>
    <message>
        <source>The ranks read %1. Its variables are part of the baseline, and of the export.</source>
        <translation>Die Ranks lesen %1. Die Variablen darin gehören zur Referenz und zum Export.</translation>
    </message>
    <message>
        <source>It must be read from a copy, which cannot be made.</source>
        <translation>Sie muss aus einer Kopie gelesen werden, die sich nicht anlegen lässt.</translation>
    </message>
    <message>
        <source>Free some space in %1.</source>
        <translation>Schaffen Sie Platz in %1.</translation>
    </message>
    <message>
        <source>The file changes faster than it can be read.</source>
        <translation>Die Datei ändert sich schneller, als sie gelesen werden kann.</translation>
    </message>
    <message>
        <source>Pause its session, or try again later.</source>
        <translation>Halten Sie ihre Sitzung an, oder versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Wait for it to end, or stop it. One that was killed on another host lets go within a minute.</source>
        <translation>Warten Sie auf ihr Ende, oder beenden Sie sie. Eine auf einem anderen Host abgebrochene gibt die Datei binnen einer Minute frei.</translation>
    </message>
    <message>
        <source>A table from these runs gave wrong results in %1.</source>
        <translation>Eine Tabelle aus diesen Läufen lieferte in %1 falsche Ergebnisse.</translation>
    </message>
    <message>
        <source>Do not use it. Another table can be exported once confirm has shown its gain.</source>
        <translation>Verwenden Sie sie nicht. Eine andere Tabelle lässt sich exportieren, sobald confirm ihren Gewinn gezeigt hat.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Siehe %1.</translation>
    </message>
    <message>
        <source>Measured in %1. %2</source>
        <translation>Gemessen in %1. %2</translation>
    </message>
    <message>
        <source>No gain shown: at no size did a setting beat the defaults by more than noise and luck explain.</source>
        <translation>Kein Gewinn nachgewiesen: Bei keiner Größe schlug eine Einstellung die Standardwerte deutlicher, als Rauschen und Zufall erklären.</translation>
    </message>
    <message>
        <source>The file leaves every size to the defaults.</source>
        <translation>Die Datei überlässt jede Größe den Standardwerten.</translation>
    </message>
    <message>
        <source>%1 sets variables that overrule the table. Remove them there.</source>
        <translation>%1 setzt Variablen, die die Tabelle übersteuern. Entfernen Sie sie dort.</translation>
    </message>
    <message>
        <source>The wrong results rule out the best single run too, which measured %1.</source>
        <translation>Die falschen Ergebnisse schließen auch den besten Einzellauf aus, der auf %1 kam.</translation>
    </message>
    <message>
        <source>Write it like: %1.</source>
        <translation>Schreiben Sie es so: %1.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text.</source>
        <translation>Diese Zeile ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>Save the file as UTF-8, or convert it with iconv.</source>
        <translation>Speichern Sie die Datei als UTF-8, oder wandeln Sie sie mit iconv um.</translation>
    </message>
    <message>
        <source>Open MPI has no transport between two ranks. Check the values of btl and pml.</source>
        <translation>Open MPI hat keinen Transport zwischen zwei Ranks. Prüfen Sie die Werte von btl und pml.</translation>
    </message>
    <message>
        <source>Give a size such as 65536, 64K or 2G.</source>
        <translation>Geben Sie eine Größe wie 65536, 64K oder 2G an.</translation>
    </message>
    <message>
        <source>Give a time such as 0.5, 45s, 10m or 2h.</source>
        <translation>Geben Sie eine Zeit wie 0.5, 45s, 10m oder 2h an.</translation>
    </message>
    <message>
        <source>%1 job %2 is too near its time limit for another run.</source>
        <translation>Der %1-Job %2 ist seinem Zeitlimit zu nah für einen weiteren Lauf.</translation>
    </message>
    <message>
        <source>%1 job %2 shares a node with another run, and waits for it.</source>
        <translation>Der %1-Job %2 teilt einen Knoten mit einem anderen Lauf und wartet auf ihn.</translation>
    </message>
    <message>
        <source>One of %1; the first is the default</source>
        <translation>Eines von %1; das erste ist der Standard</translation>
    </message>
    <message>
        <source>%1 chooses the nodes, so %2 is not used.</source>
        <translation>%1 wählt die Knoten, daher wird %2 nicht verwendet.</translation>
    </message>
    <message>
        <source>Which library is tuned. It decides the checks, and the form of exports.</source>
        <translation>Welche Bibliothek optimiert wird. Das bestimmt die Prüfungen und die Form der Exporte.</translation>
    </message>
    <message>
        <source>Give it what nccl-tests, rccl-tests, OSU, IMB or oneCCL printed.</source>
        <translation>Geben Sie die Ausgabe von nccl-tests, rccl-tests, OSU, IMB oder oneCCL an.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>Das JSON ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>Time of the communication alone</source>
        <translation>Zeit der Kommunikation allein</translation>
    </message>
    <message>
        <source>Time with overlapped computation</source>
        <translation>Zeit mit überlappter Rechnung</translation>
    </message>
    <message>
        <source>One rank sends nothing, so it has no bus bandwidth to tune. Launch two ranks or more, or give one process several GPUs with -g.</source>
        <translation>Ein einzelner Rank sendet nichts und hat daher keine Busbandbreite zum Optimieren. Starten Sie mindestens zwei Ranks, oder geben Sie einem Prozess mit -g mehrere GPUs.</translation>
    </message>
    <message>
        <source>%1 in groups of %2</source>
        <translation>%1 in Gruppen von %2</translation>
    </message>
    <message>
        <source>it ran another benchmark (%1, not %2)</source>
        <translation>es lief ein anderer Benchmark (%1 statt %2)</translation>
    </message>
    <message>
        <source>it ran another number of ranks or nodes (%1, not %2)</source>
        <translation>es lief eine andere Zahl von Ranks oder Knoten (%1 statt %2)</translation>
    </message>
    <message>
        <source>it ran on another GPU (%1, not %2)</source>
        <translation>es lief auf einer anderen GPU (%1 statt %2)</translation>
    </message>
    <message>
        <source>it ran another data type (%1, not %2)</source>
        <translation>es lief ein anderer Datentyp (%1 statt %2)</translation>
    </message>
    <message>
        <source>it ran another reduction (%1, not %2)</source>
        <translation>es lief eine andere Reduktion (%1 statt %2)</translation>
    </message>
    <message>
        <source>it ran with other options (%1, not %2)</source>
        <translation>es lief mit anderen Optionen (%1 statt %2)</translation>
    </message>
    <message>
        <source>The runs had the same variables, so there is nothing to compare.</source>
        <translation>Die Läufe hatten dieselben Variablen, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>Run %1 cannot be compared with run %2: %3. The difference may not be the setting’s.</source>
        <translation>Lauf %1 ist nicht mit Lauf %2 vergleichbar: %3. Der Unterschied liegt vielleicht nicht an der Einstellung.</translation>
    </message>
    <message>
        <source>No variable sets %1, so the export does not. See to that yourself.</source>
        <translation>Keine Variable setzt %1, also auch der Export nicht. Sorgen Sie selbst dafür.</translation>
    </message>
    <message>
        <source>%1 and no other knob</source>
        <translation>%1 ohne weitere Parameter</translation>
    </message>
    <message>
        <source>The variables that all runs had, and no other.</source>
        <translation>Die Variablen, die alle Läufe hatten, und keine weitere.</translation>
    </message>
    <message>
        <source>it ran another message size (%1, not %2)</source>
        <translation>es lief eine andere Nachrichtengröße (%1 statt %2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 at the %n size(s) that both ran, %2</source>
        <translation>
            <numerusform>%1 bei der %n Größe, die beide maßen, %2</numerusform>
            <numerusform>%1 bei den %n Größen, die beide maßen, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (baseline %2)</source>
        <translation>%1 (Referenz %2)</translation>
    </message>
    <message>
        <source>The bus bandwidth is %1 at %2, and still rising.</source>
        <translation>Die Busbandbreite beträgt %1 bei %2 und steigt noch.</translation>
    </message>
    <message>
        <source>The bus bandwidth levels off at %1, from %2 up.</source>
        <translation>Die Busbandbreite erreicht ab %2 ein Plateau von %1.</translation>
    </message>
    <message>
        <source>Messages up to %1 take %2.</source>
        <translation>Nachrichten bis %1 brauchen %2.</translation>
    </message>
    <message numerus="yes">
        <source>The %n run(s) of unknown setting scored from %1 to %2.</source>
        <translation>
            <numerusform>Der %n Lauf mit unbekannter Einstellung erreichte %1 bis %2.</numerusform>
            <numerusform>Die %n Läufe mit unbekannter Einstellung erreichten %1 bis %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>One rank</source>
        <translation>Ein Rank</translation>
    </message>
    <message>
        <source>One rank sends nothing, so it has no bus bandwidth to tune. Nothing is recommended.</source>
        <translation>Ein einzelner Rank sendet nichts und hat daher keine Busbandbreite zum Optimieren. Es wird nichts empfohlen.</translation>
    </message>
    <message>
        <source>Only one setting was run at this workload, so there is nothing to compare and nothing to recommend.</source>
        <translation>Bei diesem Workload lief nur eine Einstellung, daher gibt es nichts zu vergleichen und nichts zu empfehlen.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Sie lautet %1.</translation>
    </message>
    <message>
        <source>The setting is unknown: nothing tells which variables were set. Nothing is recommended.</source>
        <translation>Die Einstellung ist unbekannt: Nichts verrät, welche Variablen gesetzt waren. Es wird nichts empfohlen.</translation>
    </message>
    <message>
        <source>No known setting is shown to beat the runs whose setting is unknown, so nothing is recommended.</source>
        <translation>Keine bekannte Einstellung schlägt nachweislich die Läufe mit unbekannter Einstellung, daher wird nichts empfohlen.</translation>
    </message>
    <message>
        <source>The figures above are those of %1.</source>
        <translation>Die Zahlen oben stammen von %1.</translation>
    </message>
    <message>
        <source>Put a dump of env beside each log, or make factors of the files’ names.</source>
        <translation>Legen Sie neben jedes Log die Ausgabe von env, oder machen Sie aus den Dateinamen Faktoren.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of unknown setting gave wrong results.</source>
        <translation>
            <numerusform>%n Lauf mit unbekannter Einstellung lieferte falsche Ergebnisse.</numerusform>
            <numerusform>%n Läufe mit unbekannter Einstellung lieferten falsche Ergebnisse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The baseline is %n run(s) whose setting is unknown. They may not have had the defaults.</source>
        <translation>
            <numerusform>Die Referenz ist %n Lauf mit unbekannter Einstellung. Er hatte vielleicht nicht die Standardwerte.</numerusform>
            <numerusform>Die Referenz sind %n Läufe mit unbekannter Einstellung. Sie hatten vielleicht nicht die Standardwerte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The setting of %n run(s) is unknown, so they are not compared.</source>
        <translation>
            <numerusform>Die Einstellung von %n Lauf ist unbekannt, daher wird er nicht verglichen.</numerusform>
            <numerusform>Die Einstellung von %n Läufen ist unbekannt, daher werden sie nicht verglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>%1 (ruled out)</source>
        <translation>%1 (ausgeschlossen)</translation>
    </message>
    <message>
        <source>“%1” is recommended at %2, but is slower than the baseline at %3.</source>
        <translation>„%1“ wird bei %2 empfohlen, ist aber bei %3 langsamer als die Referenz.</translation>
    </message>
    <message>
        <source>%1 as a mean over sizes</source>
        <translation>%1 im Mittel über die Größen</translation>
    </message>
    <message>
        <source>Unknown setting</source>
        <translation>Unbekannte Einstellung</translation>
    </message>
    <message>
        <source>Unknown (%1)</source>
        <translation>Unbekannt (%1)</translation>
    </message>
    <message>
        <source>%1: share of the workload&apos;s best</source>
        <translation>%1: Anteil am Besten des Workloads</translation>
    </message>
    <message>
        <source>Runs that count as repeats have paths that differ. If that marks another set-up, import again with:</source>
        <translation>Läufe, die als Wiederholungen zählen, haben verschiedene Pfade. Steht das für einen anderen Aufbau, importieren Sie erneut mit:</translation>
    </message>
    <message>
        <source>Give logs of nccl-tests, rccl-tests, OSU, IMB or oneCCL, or a CSV of the legacy tool.</source>
        <translation>Geben Sie Logs von nccl-tests, rccl-tests, OSU, IMB oder oneCCL an, oder eine CSV-Datei des Vorgängers.</translation>
    </message>
    <message>
        <source>The metric to rank by (default: busbw_oop_geomean, or busbw_oop at one size)</source>
        <translation>Die Metrik für die Rangfolge (Standard: busbw_oop_geomean, bei einer Größe busbw_oop)</translation>
    </message>
    <message>
        <source>Rank by a part of the files’ paths, such as &apos;nccl=nccl-([0-9.]+)&apos;</source>
        <translation>Nach einem Teil der Dateipfade ordnen, etwa &apos;nccl=nccl-([0-9.]+)&apos;</translation>
    </message>
    <message>
        <source>Read the output of nccl-tests, rccl-tests, OSU, IMB or oneCCL</source>
        <translation>Die Ausgabe von nccl-tests, rccl-tests, OSU, IMB oder oneCCL lesen</translation>
    </message>
    <message>
        <source>%1; * recommended</source>
        <translation>%1; * empfohlen</translation>
    </message>
    <message>
        <source>The best settings</source>
        <translation>Die besten Einstellungen</translation>
    </message>
    <message>
        <source>The step of %1 cannot be “%2”.</source>
        <translation>Der Schritt von %1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>Give a number above zero, and a whole one for an integer knob.</source>
        <translation>Geben Sie eine Zahl über null an, bei einem ganzzahligen Parameter eine ganze.</translation>
    </message>
    <message>
        <source>A step has no effect on the %1 scale.</source>
        <translation>Ein Schritt hat auf der Skala %1 keine Wirkung.</translation>
    </message>
    <message>
        <source>Remove the step or the scale.</source>
        <translation>Entfernen Sie den Schritt oder die Skala.</translation>
    </message>
    <message>
        <source>Tries only the start of a linear range plus multiples of this.</source>
        <translation>Probiert nur den Anfang eines linearen Bereichs plus Vielfache hiervon.</translation>
    </message>
    <message>
        <source>Two columns are named %1.</source>
        <translation>Zwei Spalten heißen %1.</translation>
    </message>
    <message>
        <source>%1 is given in %2, but must be in %3.</source>
        <translation>%1 ist in %2 angegeben, muss aber in %3 vorliegen.</translation>
    </message>
    <message>
        <source>Convert the column.</source>
        <translation>Rechnen Sie die Spalte um.</translation>
    </message>
    <message>
        <source>The state “%1” is unknown.</source>
        <translation>Der Zustand „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Write success or failed.</source>
        <translation>Schreiben Sie success oder failed.</translation>
    </message>
    <message>
        <source>%1 is “%2”, so a spreadsheet has rounded it.</source>
        <translation>%1 ist „%2“, wurde also von einer Tabellenkalkulation gerundet.</translation>
    </message>
    <message>
        <source>Format the column as whole numbers, and save the file again.</source>
        <translation>Formatieren Sie die Spalte als ganze Zahlen, und speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which may have a decimal or a thousands separator.</source>
        <translation>%1 ist „%2“; das kann ein Dezimal- oder ein Tausendertrennzeichen sein.</translation>
    </message>
    <message>
        <source>Save the file without thousands separators, and with a decimal point.</source>
        <translation>Speichern Sie die Datei ohne Tausendertrennzeichen und mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>%1: the column “%2” is no metric or knob, and is left out.</source>
        <translation>%1: Die Spalte „%2“ ist weder Metrik noch Parameter und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1:%2: this row is a total or a remark, and is left out.</source>
        <translation>%1:%2: Diese Zeile ist eine Summe oder Bemerkung und wird ausgelassen.</translation>
    </message>
    <message>
        <source>A factor cannot be named “%1”.</source>
        <translation>Ein Faktor kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>Use letters, digits and _, and begin with a letter.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern und _, und beginnen Sie mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>The pattern of %1 is no regular expression: %2.</source>
        <translation>Das Muster von %1 ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>Put the part that varies in brackets, as in nccl-([0-9.]+).</source>
        <translation>Setzen Sie den veränderlichen Teil in Klammern, wie in nccl-([0-9.]+).</translation>
    </message>
    <message>
        <source>The factor “%1” has no pattern.</source>
        <translation>Der Faktor „%1“ hat kein Muster.</translation>
    </message>
    <message>
        <source>Write NAME=PATTERN.</source>
        <translation>Schreiben Sie NAME=MUSTER.</translation>
    </message>
    <message>
        <source>It is a spreadsheet’s own file.</source>
        <translation>Das ist die eigene Datei einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>The pattern of %1 matches no run’s path, such as %2.</source>
        <translation>Das Muster von %1 passt auf den Pfad keines Laufs, etwa %2.</translation>
    </message>
    <message numerus="yes">
        <source>[%n line(s) are left out here.]</source>
        <translation>
            <numerusform>[Hier ist %n Zeile ausgelassen.]</numerusform>
            <numerusform>[Hier sind %n Zeilen ausgelassen.]</numerusform>
        </translation>
    </message>
    <message>
        <source>the same in all</source>
        <translation>überall gleich</translation>
    </message>
    <message>
        <source>%1 of %2 at %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n Workload</numerusform>
            <numerusform>%n Workloads</numerusform>
        </translation>
    </message>
    <message>
        <source>matches no path</source>
        <translation>passt auf keinen Pfad</translation>
    </message>
    <message>
        <source>Group the Runs Like This</source>
        <translation>Läufe so gruppieren</translation>
    </message>
    <message>
        <source>Runs by setting and workload</source>
        <translation>Läufe nach Einstellung und Workload</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>What do the names of the files say?</source>
        <translation>Was sagen die Namen der Dateien?</translation>
    </message>
    <message>
        <source>Tick the parts of the paths that mark another set-up. Each is then ranked like a knob. Runs that differ in nothing else count as repeats.</source>
        <translation>Wählen Sie die Teile der Pfade, die für einen anderen Aufbau stehen. Jeder wird dann wie ein Parameter bewertet. Läufe, die sich sonst nicht unterscheiden, zählen als Wiederholungen.</translation>
    </message>
    <message>
        <source>Add a Factor</source>
        <translation>Faktor hinzufügen</translation>
    </message>
    <message>
        <source>Use factor %1</source>
        <translation>Faktor %1 verwenden</translation>
    </message>
    <message>
        <source>Name of factor %1</source>
        <translation>Name von Faktor %1</translation>
    </message>
    <message>
        <source>Pattern of factor %1</source>
        <translation>Muster von Faktor %1</translation>
    </message>
    <message>
        <source>One of your own</source>
        <translation>Ein eigener</translation>
    </message>
    <message>
        <source>A regular expression with the value in brackets</source>
        <translation>Ein regulärer Ausdruck mit dem Wert in Klammern</translation>
    </message>
    <message>
        <source>Another factor has this name.</source>
        <translation>Ein anderer Faktor hat diesen Namen.</translation>
    </message>
    <message>
        <source>The file has no imported runs.</source>
        <translation>Die Datei hat keine importierten Läufe.</translation>
    </message>
    <message>
        <source>Factors are for imports only.</source>
        <translation>Faktoren gibt es nur bei Importen.</translation>
    </message>
    <message>
        <source>F&amp;actors in File Names…</source>
        <translation>F&amp;aktoren in Dateinamen…</translation>
    </message>
    <message>
        <source>Some rows or columns were left out.</source>
        <translation>Einige Zeilen oder Spalten wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Factors…</source>
        <translation>Faktoren…</translation>
    </message>
    <message>
        <source>Reading the runs</source>
        <translation>Läufe werden gelesen</translation>
    </message>
    <message>
        <source>Grouping the runs</source>
        <translation>Läufe werden gruppiert</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>the link between the GPUs</source>
        <translation>die Verbindung zwischen den GPUs</translation>
    </message>
    <message>
        <source>%1 inside a node, from the library&apos;s own model</source>
        <translation>%1 im Knoten, nach dem Modell der Bibliothek</translation>
    </message>
    <message>
        <source>Traffic through the CPU may stay well below it.</source>
        <translation>Verkehr über die CPU kann deutlich darunter bleiben.</translation>
    </message>
    <message>
        <source>Which GPU is it? The ceiling depends on the links between the GPUs.</source>
        <translation>Welche GPU ist es? Die Obergrenze hängt von den Verbindungen zwischen den GPUs ab.</translation>
    </message>
    <message>
        <source>The links of this GPU differ from host to host. A log with the GRAPH subsystem shows them.</source>
        <translation>Die Verbindungen dieser GPU sind von Host zu Host verschieden. Ein Log mit dem Subsystem GRAPH zeigt sie.</translation>
    </message>
    <message>
        <source>the mesh of %1 %2</source>
        <translation>das Netz aus %1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 to each of %n other GPU(s)</source>
        <translation>
            <numerusform>%1 zu %n anderen GPU</numerusform>
            <numerusform>%1 zu jeder von %n anderen GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>the NVLink of the %1</source>
        <translation>das NVLink der %1</translation>
    </message>
    <message>
        <source>%1 with NVLink SHARP × 2 × %2 / %3</source>
        <translation>%1 mit NVLink SHARP × 2 × %2 / %3</translation>
    </message>
    <message>
        <source>%1 of NVLink for each GPU</source>
        <translation>%1 NVLink je GPU</translation>
    </message>
    <message>
        <source>A board without NVSwitch gives fewer than four GPUs only some of their links.</source>
        <translation>Ein Board ohne NVSwitch gibt weniger als vier GPUs nur einen Teil ihrer Links.</translation>
    </message>
    <message>
        <source>the PCIe link of the NICs</source>
        <translation>die PCIe-Anbindung der NICs</translation>
    </message>
    <message>
        <source>%1 of PCIe</source>
        <translation>%1 PCIe</translation>
    </message>
    <message>
        <source>Healthy clusters stay well below this bound with sendrecv.</source>
        <translation>Gesunde Cluster bleiben mit sendrecv deutlich unter dieser Grenze.</translation>
    </message>
    <message>
        <source>Ceiling: %1</source>
        <translation>Obergrenze: %1</translation>
    </message>
    <message>
        <source>%1 at the largest sizes.</source>
        <translation>%1 bei den größten Nachrichten.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that %3 allows. Either the switches reduce the data, or the hardware is not as assumed.</source>
        <translation>%1 ist mehr als die %2, die %3 erlaubt. Entweder reduzieren die Switches die Daten, oder die Hardware ist anders als angenommen.</translation>
    </message>
    <message>
        <source>%1, all that %2 allows.</source>
        <translation>%1, alles, was %2 erlaubt.</translation>
    </message>
    <message>
        <source>%1, which is %2 % of the %3 that %4 allows.</source>
        <translation>%1, das sind %2 % der %3, die %4 erlaubt.</translation>
    </message>
    <message>
        <source>The log does not tell which collective ran.</source>
        <translation>Das Log sagt nicht, welche Kollektivoperation lief.</translation>
    </message>
    <message>
        <source>There is no formula for the ceiling of %1.</source>
        <translation>Für die Obergrenze von %1 gibt es keine Formel.</translation>
    </message>
    <message>
        <source>A ceiling needs two ranks or more, on a known number of nodes with equally many.</source>
        <translation>Eine Obergrenze braucht mindestens zwei Ranks, gleichmäßig verteilt auf eine bekannte Zahl von Knoten.</translation>
    </message>
    <message>
        <source>It holds within one NVLink domain. Between racks, the network may set a lower one.</source>
        <translation>Sie gilt innerhalb einer NVLink-Domäne. Zwischen Racks kann das Netzwerk eine niedrigere setzen.</translation>
    </message>
    <message>
        <source>How fast is the network? The ceiling needs the summed line rate of the NICs that the job uses on a node.</source>
        <translation>Wie schnell ist das Netzwerk? Die Obergrenze braucht die summierte Leitungsrate der NICs, die der Job auf einem Knoten nutzt.</translation>
    </message>
    <message>
        <source>The links between a node&apos;s GPUs are not known, and may set a lower one.</source>
        <translation>Die Verbindungen zwischen den GPUs eines Knotens sind unbekannt und können eine niedrigere setzen.</translation>
    </message>
    <message>
        <source>the lower of %1, and %2</source>
        <translation>das Minimum aus %1 und %2</translation>
    </message>
    <message>
        <source>The bandwidth falls as messages grow, from %1 to %2.</source>
        <translation>Die Bandbreite fällt mit wachsenden Nachrichten, von %1 auf %2.</translation>
    </message>
    <message>
        <source>That suggests lost packets or congestion.</source>
        <translation>Das deutet auf Paketverlust oder Stau.</translation>
    </message>
    <message>
        <source>Measure other pairs of nodes, and read the error and pause counters of the NICs and switches.</source>
        <translation>Messen Sie andere Knotenpaare, und lesen Sie die Fehler- und Pausenzähler der NICs und Switches.</translation>
    </message>
    <message>
        <source>The bandwidth dips from %1 to %2.</source>
        <translation>Die Bandbreite bricht von %1 auf %2 ein.</translation>
    </message>
    <message>
        <source>The library may change its algorithm or protocol at the wrong size.</source>
        <translation>Vielleicht wechselt die Bibliothek Algorithmus oder Protokoll bei der falschen Größe.</translation>
    </message>
    <message>
        <source>If another run has the same dip, tune NCCL_ALGO and NCCL_PROTO by size.</source>
        <translation>Zeigt ein weiterer Lauf denselben Einbruch, optimieren Sie NCCL_ALGO und NCCL_PROTO nach Größe.</translation>
    </message>
    <message>
        <source>The first size took %1 times as long as a larger one.</source>
        <translation>Die erste Größe dauerte %1-mal so lange wie eine größere.</translation>
    </message>
    <message>
        <source>Repeat the run with more warm-up iterations before you judge the small sizes.</source>
        <translation>Wiederholen Sie den Lauf mit mehr Aufwärmdurchgängen, bevor Sie die kleinen Größen beurteilen.</translation>
    </message>
    <message>
        <source>The sizes end at %1, which is too small to judge.</source>
        <translation>Die Größen enden bei %1; das ist für ein Urteil zu klein.</translation>
    </message>
    <message>
        <source>The sizes end at %1, before the bandwidth reaches its plateau.</source>
        <translation>Die Größen enden bei %1, bevor die Bandbreite ihr Plateau erreicht.</translation>
    </message>
    <message>
        <source>Measure up to 8 GiB, or more in a large job, to see what the hardware gives.</source>
        <translation>Messen Sie bis 8 GiB, in einem großen Job mehr, um zu sehen, was die Hardware hergibt.</translation>
    </message>
    <message>
        <source>Large messages reach only %1</source>
        <translation>Große Nachrichten erreichen nur %1</translation>
    </message>
    <message>
        <source>On a fast fabric, so low a figure suggests TCP, or traffic without GPUDirect.</source>
        <translation>In einem schnellen Netz deutet ein so niedriger Wert auf TCP oder auf Verkehr ohne GPUDirect.</translation>
    </message>
    <message>
        <source>That suggests unused NICs, a link at reduced width, or traffic through the CPU.</source>
        <translation>Das deutet auf ungenutzte NICs, eine Verbindung mit verringerter Breite oder Verkehr über die CPU.</translation>
    </message>
    <message>
        <source>Read a debug log of this job. If that is clean, check ACS and the links&apos; width, and measure the nodes in pairs.</source>
        <translation>Lesen Sie ein Debug-Log dieses Jobs. Ist es unauffällig, prüfen Sie ACS und die Breite der Verbindungen, und messen Sie die Knoten paarweise.</translation>
    </message>
    <message>
        <source>The job was split into communicators that share the network, so there is no one ceiling.</source>
        <translation>Der Job war in Kommunikatoren geteilt, die sich das Netzwerk teilen; daher gibt es keine einheitliche Obergrenze.</translation>
    </message>
    <message>
        <source>It may follow from the problem above. Mend that first, and measure again.</source>
        <translation>Das kann aus dem Problem oben folgen. Beheben Sie es zuerst, und messen Sie erneut.</translation>
    </message>
    <message>
        <source>No rank waits for another in these dumps.</source>
        <translation>In diesen Dumps wartet kein Rank auf einen anderen.</translation>
    </message>
    <message>
        <source>The log says too little to judge the job.</source>
        <translation>Das Log sagt zu wenig, um den Job zu beurteilen.</translation>
    </message>
    <message>
        <source>The log shows no problem.</source>
        <translation>Das Log zeigt kein Problem.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>An all_reduce could reach %1, which is what %2 allows.</source>
        <translation>Ein all_reduce könnte %1 erreichen; so viel erlaubt %2.</translation>
    </message>
    <message>
        <source>There is no debug output, so the network, GPUDirect and the transports are unknown.</source>
        <translation>Es gibt keine Debug-Ausgabe, daher sind Netzwerk, GPUDirect und Transportwege unbekannt.</translation>
    </message>
    <message>
        <source>Dumps show who waits, but not why a rank stopped.</source>
        <translation>Dumps zeigen, wer wartet, aber nicht, warum ein Rank stehen blieb.</translation>
    </message>
    <message>
        <source>Only %1 of the job&apos;s %2 hosts are in the log.</source>
        <translation>Nur %1 der %2 Hosts des Jobs stehen im Log.</translation>
    </message>
    <message numerus="yes">
        <source>Ranks overwrote each other in %n line(s). A file for each rank avoids that.</source>
        <translation>
            <numerusform>Ranks haben sich in %n Zeile überschrieben. Eine Datei je Rank vermeidet das.</numerusform>
            <numerusform>Ranks haben sich in %n Zeilen überschrieben. Eine Datei je Rank vermeidet das.</numerusform>
        </translation>
    </message>
    <message>
        <source>No connection between nodes is in the log, so it does not show whether GPUDirect is used.</source>
        <translation>Im Log steht keine Verbindung zwischen Knoten; es zeigt also nicht, ob GPUDirect genutzt wird.</translation>
    </message>
    <message>
        <source>Without the GRAPH subsystem, the speed of the links is unknown.</source>
        <translation>Ohne das Subsystem GRAPH ist die Geschwindigkeit der Verbindungen unbekannt.</translation>
    </message>
    <message>
        <source>This short run was not timed.</source>
        <translation>Dieser kurze Lauf wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Without a benchmark&apos;s table, it does not tell how fast the job was.</source>
        <translation>Ohne die Tabelle eines Benchmarks sagt es nicht, wie schnell der Job war.</translation>
    </message>
    <message>
        <source>No log shows ACS or the IOMMU, BIOS settings, collisions in the fabric, or a slow release of the library.</source>
        <translation>Kein Log zeigt ACS oder die IOMMU, BIOS-Einstellungen, Kollisionen im Netz oder eine langsame Version der Bibliothek.</translation>
    </message>
    <message>
        <source>The other end is %1.</source>
        <translation>Die Gegenstelle ist %1.</translation>
    </message>
    <message>
        <source>The ranks look for each other on %1 (%2), which does not lead to other hosts.</source>
        <translation>Die Ranks suchen einander über %1 (%2), was nicht zu anderen Hosts führt.</translation>
    </message>
    <message>
        <source>Set NCCL_SOCKET_IFNAME to an interface that joins the hosts. If you only exclude interfaces, exclude lo too.</source>
        <translation>Setzen Sie NCCL_SOCKET_IFNAME auf eine Schnittstelle, die die Hosts verbindet. Wenn Sie nur ausschließen, schließen Sie auch lo aus.</translation>
    </message>
    <message>
        <source>The benchmark computed wrong results.</source>
        <translation>Der Benchmark hat falsche Ergebnisse berechnet.</translation>
    </message>
    <message>
        <source>The benchmark failed, and the log does not show why.</source>
        <translation>Der Benchmark schlug fehl, und das Log zeigt nicht, warum.</translation>
    </message>
    <message>
        <source>Do not run jobs with this setting on these nodes. Repeat the run without your variables, and on other nodes.</source>
        <translation>Starten Sie mit dieser Einstellung keine Jobs auf diesen Knoten. Wiederholen Sie den Lauf ohne Ihre Variablen und auf anderen Knoten.</translation>
    </message>
    <message>
        <source>Repeat the run with NCCL_DEBUG=INFO, and keep its standard error too.</source>
        <translation>Wiederholen Sie den Lauf mit NCCL_DEBUG=INFO, und behalten Sie auch die Fehlerausgabe.</translation>
    </message>
    <message>
        <source>The benchmark&apos;s output is incomplete.</source>
        <translation>Die Ausgabe des Benchmarks ist unvollständig.</translation>
    </message>
    <message>
        <source>If the log was not cut short, the job hung or was killed. Repeat it with NCCL_DEBUG=INFO.</source>
        <translation>Wenn das Log nicht gekürzt wurde, hing der Job oder wurde beendet. Wiederholen Sie ihn mit NCCL_DEBUG=INFO.</translation>
    </message>
    <message>
        <source>The library&apos;s first warning, on %1, is: %2</source>
        <translation>Die erste Warnung der Bibliothek, auf %1, lautet: %2</translation>
    </message>
    <message>
        <source>The order of lines from different hosts is not their order in time.</source>
        <translation>Die Reihenfolge der Zeilen verschiedener Hosts ist nicht ihre zeitliche.</translation>
    </message>
    <message>
        <source>No rule knows this warning. Start from it, since later ones mostly follow from the first.</source>
        <translation>Keine Regel kennt diese Warnung. Beginnen Sie bei ihr, denn spätere folgen meist aus der ersten.</translation>
    </message>
    <message>
        <source>The log ends while the ranks set up their communicator, and does not show why.</source>
        <translation>Das Log endet, während die Ranks ihren Kommunikator einrichten, und zeigt nicht, warum.</translation>
    </message>
    <message>
        <source>If the log was not cut short, look for a rank that never started or that died, and take a stack trace of one that hangs.</source>
        <translation>Wenn das Log nicht gekürzt wurde, suchen Sie einen Rank, der nie startete oder starb, und holen Sie den Stacktrace eines hängenden.</translation>
    </message>
    <message>
        <source>Of %1 ranks, these began: %2. The lines are the last that each wrote.</source>
        <translation>Von %1 Ranks haben diese begonnen: %2. Die Zeilen sind jeweils ihre letzten.</translation>
    </message>
    <message>
        <source>A call of the library failed, and the log does not show why.</source>
        <translation>Ein Aufruf der Bibliothek schlug fehl, und das Log zeigt nicht, warum.</translation>
    </message>
    <message>
        <source>The dump&apos;s name does not say whose it is.</source>
        <translation>Der Name des Dumps sagt nicht, zu wem er gehört.</translation>
    </message>
    <message>
        <source>End the name with the rank, as PyTorch does.</source>
        <translation>Lassen Sie den Namen auf den Rank enden, wie PyTorch es tut.</translation>
    </message>
    <message>
        <source>The ranks that time out are the victims.</source>
        <translation>Die Ranks mit Zeitüberschreitung sind die Opfer.</translation>
    </message>
    <message>
        <source>Look at what the missing ranks were doing: their own logs and stack traces, and the kernel log of their hosts.</source>
        <translation>Sehen Sie nach, was die fehlenden Ranks taten: in ihren Logs und Stacktraces und im Kernel-Log ihrer Hosts.</translation>
    </message>
    <message>
        <source>The others wait for rank %1, which never joined %2.</source>
        <translation>Die anderen warten auf Rank %1, der an %2 nie teilnahm.</translation>
    </message>
    <message>
        <source>The others wait for ranks %1, which never joined %2.</source>
        <translation>Die anderen warten auf die Ranks %1, die an %2 nie teilnahmen.</translation>
    </message>
    <message>
        <source>The ranks disagree about %1.</source>
        <translation>Die Ranks sind sich über %1 uneinig.</translation>
    </message>
    <message>
        <source>Look for a branch or a tensor&apos;s shape that depends on the rank or on its data.</source>
        <translation>Suchen Sie eine Verzweigung oder eine Tensorform, die vom Rank oder seinen Daten abhängt.</translation>
    </message>
    <message>
        <source>By rank, they called %1.</source>
        <translation>Nach Ranks riefen sie auf: %1.</translation>
    </message>
    <message>
        <source>All ranks joined %1, and it did not finish.</source>
        <translation>Alle Ranks nahmen an %1 teil, doch sie endete nicht.</translation>
    </message>
    <message>
        <source>Some ranks wait in %1, and too few have reported to tell for whom.</source>
        <translation>Einige Ranks warten in %1, und zu wenige haben sich gemeldet, um zu sagen, auf wen.</translation>
    </message>
    <message>
        <source>Suspect a GPU or a link. Read the kernel logs of the hosts, and measure the nodes in pairs.</source>
        <translation>Verdächtig ist eine GPU oder eine Verbindung. Lesen Sie die Kernel-Logs der Hosts, und messen Sie die Knoten paarweise.</translation>
    </message>
    <message>
        <source>Give the logs or Flight Recorder dumps of all ranks. These variables make PyTorch write the dumps.</source>
        <translation>Geben Sie die Logs oder Flight-Recorder-Dumps aller Ranks an. Mit diesen Variablen schreibt PyTorch die Dumps.</translation>
    </message>
    <message>
        <source>collective %1 (%2)</source>
        <translation>Operation %1 (%2)</translation>
    </message>
    <message>
        <source>A rank also looks silent if its output is not among these files.</source>
        <translation>Ein Rank wirkt auch dann stumm, wenn seine Ausgabe nicht unter diesen Dateien ist.</translation>
    </message>
    <message>
        <source>%1 of the group %2</source>
        <translation>%1 der Gruppe %2</translation>
    </message>
    <message>
        <source>Rank %1 waits in no operation.</source>
        <translation>Rank %1 wartet in keiner Operation.</translation>
    </message>
    <message>
        <source>Rank %1 is in %2, number %3.</source>
        <translation>Rank %1 ist in %2, Nummer %3.</translation>
    </message>
    <message>
        <source>collective %1</source>
        <translation>Operation %1</translation>
    </message>
    <message>
        <source>These ranks left no dump: %1.</source>
        <translation>Diese Ranks hinterließen keinen Dump: %1.</translation>
    </message>
    <message>
        <source>The ranks wait for each other in different operations.</source>
        <translation>Die Ranks warten in verschiedenen Operationen aufeinander.</translation>
    </message>
    <message>
        <source>Make every rank call its process groups in the same order.</source>
        <translation>Lassen Sie jeden Rank seine Prozessgruppen in derselben Reihenfolge aufrufen.</translation>
    </message>
    <message>
        <source>The links of the GPU “%1” are not known.</source>
        <translation>Die Verbindungen der GPU „%1“ sind nicht bekannt.</translation>
    </message>
    <message>
        <source>Give one of %1, or none.</source>
        <translation>Geben Sie eine von %1 an, oder keine.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>RDMA NICs</source>
        <translation>RDMA-NICs</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Schnittstelle</translation>
    </message>
    <message>
        <source>Active ports</source>
        <translation>Aktive Ports</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Peer memory</source>
        <translation>Peer-Speicher</translation>
    </message>
    <message>
        <source>Locked memory (KiB)</source>
        <translation>Gesperrter Speicher (KiB)</translation>
    </message>
    <message>
        <source>Bridges with ACS</source>
        <translation>Bridges mit ACS</translation>
    </message>
    <message>
        <source>Repair the host that has less, or drain it. The slowest host sets the pace of all.</source>
        <translation>Reparieren Sie den schlechter ausgestatteten Host, oder nehmen Sie ihn heraus. Der langsamste bestimmt das Tempo aller.</translation>
    </message>
    <message>
        <source>Make the hosts alike, unless they are meant to differ.</source>
        <translation>Gleichen Sie die Hosts an, sofern sie sich nicht unterscheiden sollen.</translation>
    </message>
    <message>
        <source>%1 differs from %2 in %3: “%4” against “%5”.</source>
        <translation>%1 unterscheidet sich von %2 bei %3: „%4“ gegenüber „%5“.</translation>
    </message>
    <message>
        <source>%1 differ from %2 in %3: “%4” against “%5”.</source>
        <translation>%1 unterscheiden sich von %2 bei %3: „%4“ gegenüber „%5“.</translation>
    </message>
    <message>
        <source>the other hosts</source>
        <translation>den anderen Hosts</translation>
    </message>
    <message>
        <source>on %1 of %2 connections</source>
        <translation>bei %1 von %2 Verbindungen</translation>
    </message>
    <message>
        <source>Dumps</source>
        <translation>Dumps</translation>
    </message>
    <message>
        <source>Sizes of communicators</source>
        <translation>Größen der Kommunikatoren</translation>
    </message>
    <message>
        <source>NICs in use, by index</source>
        <translation>Genutzte NICs, nach Index</translation>
    </message>
    <message>
        <source>Transports</source>
        <translation>Transportwege</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>NVLS channels</source>
        <translation>NVLS-Kanäle</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Each process ran as a job of its own, so the ranks never met.</source>
        <translation>Jeder Prozess lief als eigener Job, sodass sich die Ranks nie trafen.</translation>
    </message>
    <message>
        <source>Each host ran a job of its own, so nothing crossed the network.</source>
        <translation>Auf jedem Host lief ein eigener Job, sodass nichts über das Netzwerk ging.</translation>
    </message>
    <message>
        <source>If this was meant as one job, build the benchmark with MPI=1, and start it with the launcher of that MPI.</source>
        <translation>Sollte das ein Job sein, bauen Sie den Benchmark mit MPI=1, und starten Sie ihn mit dem Starter dieses MPI.</translation>
    </message>
    <message>
        <source>The benchmark had one rank, so it measured no communication.</source>
        <translation>Der Benchmark hatte einen Rank und maß daher keine Kommunikation.</translation>
    </message>
    <message>
        <source>Start more ranks, or give it several GPUs with -g.</source>
        <translation>Starten Sie mehr Ranks, oder geben Sie ihm mit -g mehrere GPUs.</translation>
    </message>
    <message>
        <source>That is harmless if the files hold separate runs.</source>
        <translation>Das ist harmlos, wenn die Dateien getrennte Läufe enthalten.</translation>
    </message>
    <message>
        <source>Make every host load the same library. Compare what ldd says about the program on each.</source>
        <translation>Lassen Sie jeden Host dieselbe Bibliothek laden. Vergleichen Sie, was ldd auf jedem über das Programm sagt.</translation>
    </message>
    <message>
        <source>The ranks load different versions of the library: %1.</source>
        <translation>Die Ranks laden verschiedene Versionen der Bibliothek: %1.</translation>
    </message>
    <message>
        <source>Measure with and without. The library&apos;s own choice is mostly the better one over all sizes.</source>
        <translation>Messen Sie mit und ohne. Über alle Größen ist die eigene Wahl der Bibliothek meist die bessere.</translation>
    </message>
    <message>
        <source>The library&apos;s own choice is overruled by %1.</source>
        <translation>Die eigene Wahl der Bibliothek wird von %1 übersteuert.</translation>
    </message>
    <message>
        <source>“%1” is no regular expression: %2.</source>
        <translation>„%1“ ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>Put it in single quotes, and a backslash before each bracket that is meant as text.</source>
        <translation>Setzen Sie ihn in einfache Anführungszeichen, und einen Backslash vor jede Klammer, die als Text gemeint ist.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>„%1“ kann nicht der Name einer Variablen sein.</translation>
    </message>
    <message>
        <source>Lower TORCH_NCCL_TRACE_BUFFER_SIZE.</source>
        <translation>Verringern Sie TORCH_NCCL_TRACE_BUFFER_SIZE.</translation>
    </message>
    <message>
        <source>It is neither a log nor a dump of the Flight Recorder.</source>
        <translation>Das ist weder ein Log noch ein Dump des Flight Recorders.</translation>
    </message>
    <message>
        <source>It has no debug output of NCCL or RCCL, no benchmark table and no dump of the Flight Recorder.</source>
        <translation>Es enthält keine Debug-Ausgabe von NCCL oder RCCL, keine Benchmark-Tabelle und keinen Dump des Flight Recorders.</translation>
    </message>
    <message>
        <source>Run the job with NCCL_DEBUG=INFO, and give what it prints.</source>
        <translation>Starten Sie den Job mit NCCL_DEBUG=INFO, und geben Sie seine Ausgabe an.</translation>
    </message>
    <message>
        <source>Unset %1, which is %2.</source>
        <translation>Entfernen Sie %1; der Wert ist %2.</translation>
    </message>
    <message>
        <source>Put the OFI plugin (aws-ofi-nccl) and the fabric&apos;s libfabric on the library path of every rank.</source>
        <translation>Legen Sie das OFI-Plugin (aws-ofi-nccl) und die libfabric des Netzes in den Bibliothekspfad jedes Ranks.</translation>
    </message>
    <message>
        <source>Install libibverbs and its providers where the job runs, inside its container if it has one. EFA needs the OFI plugin instead.</source>
        <translation>Installieren Sie libibverbs samt Providern dort, wo der Job läuft, gegebenenfalls in seinem Container. EFA braucht stattdessen das OFI-Plugin.</translation>
    </message>
    <message>
        <source>NCCL_IB_HCA is %1, and no active NIC matches that. Correct it, or unset it.</source>
        <translation>NCCL_IB_HCA ist %1, und keine aktive NIC passt dazu. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>Check that the job sees an active RDMA NIC. A container needs /dev/infiniband and the verbs providers, and EFA needs the OFI plugin.</source>
        <translation>Prüfen Sie, ob der Job eine aktive RDMA-NIC sieht. Ein Container braucht /dev/infiniband und die Verbs-Provider, EFA das OFI-Plugin.</translation>
    </message>
    <message>
        <source>The nodes talk over TCP sockets, and not over their fast fabric.</source>
        <translation>Die Knoten sprechen über TCP-Sockets und nicht über ihr schnelles Netz.</translation>
    </message>
    <message>
        <source>The nodes talk over TCP sockets. If you have a fast fabric, the job does not use it.</source>
        <translation>Die Knoten sprechen über TCP-Sockets. Falls Sie ein schnelles Netz haben, nutzt der Job es nicht.</translation>
    </message>
    <message>
        <source>That mostly costs nine tenths of the bandwidth, and no tuning makes up for it.</source>
        <translation>Das kostet meist neun Zehntel der Bandbreite, und keine Optimierung gleicht das aus.</translation>
    </message>
    <message>
        <source>Nothing here shows such a fabric. On a cluster that has only Ethernet, this is as it should be.</source>
        <translation>Nichts hier zeigt ein solches Netz. Auf einem Cluster, der nur Ethernet hat, ist das in Ordnung.</translation>
    </message>
    <message>
        <source>The library declined it, because each GPU is too far from its NIC on the PCIe tree.</source>
        <translation>Die Bibliothek verzichtete darauf, weil jede GPU im PCIe-Baum zu weit von ihrer NIC entfernt ist.</translation>
    </message>
    <message>
        <source>Allow the distance, and measure, since GPUDirect through the CPU can also be slower.</source>
        <translation>Erlauben Sie den Abstand, und messen Sie, denn GPUDirect über die CPU kann auch langsamer sein.</translation>
    </message>
    <message>
        <source>Install the NIC&apos;s driver with peer memory, or use DMA-BUF with NCCL_DMABUF_ENABLE=1.</source>
        <translation>Installieren Sie den Treiber der NIC mit Peer-Speicher, oder nutzen Sie DMA-BUF mit NCCL_DMABUF_ENABLE=1.</translation>
    </message>
    <message>
        <source>Load the peer-memory module, or use DMA-BUF with the open driver. NCCL up to 2.22 may miss a module that is loaded.</source>
        <translation>Laden Sie das Peer-Memory-Modul, oder nutzen Sie DMA-BUF mit dem offenen Treiber. NCCL bis 2.22 kann ein geladenes Modul übersehen.</translation>
    </message>
    <message>
        <source>The log does not say why. The NET subsystem would.</source>
        <translation>Das Log sagt nicht, warum. Das Subsystem NET würde es sagen.</translation>
    </message>
    <message>
        <source>Allow a greater distance between GPU and NIC, and measure. If that changes nothing, check that the NIC and its driver support GPUDirect.</source>
        <translation>Erlauben Sie einen größeren Abstand zwischen GPU und NIC, und messen Sie. Ändert das nichts, prüfen Sie, ob NIC und Treiber GPUDirect unterstützen.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off on %1, so its traffic passes through host memory.</source>
        <translation>GPUDirect RDMA ist auf %1 aus, sodass der Verkehr dort durch den Hostspeicher geht.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA is off, so all traffic between nodes passes through host memory.</source>
        <translation>GPUDirect RDMA ist aus, sodass aller Verkehr zwischen Knoten durch den Hostspeicher geht.</translation>
    </message>
    <message>
        <source>Not every GPU or type of instance supports it, and the log does not tell whether this one does.</source>
        <translation>Nicht jede GPU und nicht jeder Instanztyp unterstützt es, und das Log sagt nicht, wie es hier ist.</translation>
    </message>
    <message>
        <source>Only %1 of %2 network connections use GPUDirect RDMA.</source>
        <translation>Nur %1 von %2 Netzwerkverbindungen nutzen GPUDirect RDMA.</translation>
    </message>
    <message>
        <source>Only sends go without it, which the library chooses on purpose for older GPUs on PCIe.</source>
        <translation>Nur das Senden kommt ohne aus, was die Bibliothek für ältere GPUs an PCIe absichtlich wählt.</translation>
    </message>
    <message>
        <source>The others use a NIC that is not next to their GPU.</source>
        <translation>Die übrigen nutzen eine NIC, die nicht neben ihrer GPU liegt.</translation>
    </message>
    <message>
        <source>Try it for sends too, and measure.</source>
        <translation>Versuchen Sie es auch beim Senden, und messen Sie.</translation>
    </message>
    <message>
        <source>Give the job whole nodes, or GPUs that each have a NIC of their own.</source>
        <translation>Geben Sie dem Job ganze Knoten oder GPUs mit je einer eigenen NIC.</translation>
    </message>
    <message>
        <source>The job uses InfiniBand and Ethernet NICs at once, so the slower kind sets its pace.</source>
        <translation>Der Job nutzt InfiniBand- und Ethernet-NICs zugleich, sodass die langsamere Art sein Tempo bestimmt.</translation>
    </message>
    <message>
        <source>List the NICs of one kind in NCCL_IB_HCA.</source>
        <translation>Nennen Sie in NCCL_IB_HCA die NICs einer Art.</translation>
    </message>
    <message>
        <source>The job uses %1 of the %2 NICs that a node has.</source>
        <translation>Der Job nutzt %1 der %2 NICs eines Knotens.</translation>
    </message>
    <message>
        <source>The others may be for storage, or share a PCIe link with these.</source>
        <translation>Die übrigen dienen vielleicht dem Speichersystem oder teilen sich mit diesen eine PCIe-Verbindung.</translation>
    </message>
    <message>
        <source>Compare with the hosts&apos; topology, to see whether more of them lie next to a GPU.</source>
        <translation>Sehen Sie in der Topologie der Hosts nach, ob weitere neben einer GPU liegen.</translation>
    </message>
    <message>
        <source>Check the links, and reset the GPUs or the host.</source>
        <translation>Prüfen Sie die Links, und setzen Sie die GPUs oder den Host zurück.</translation>
    </message>
    <message>
        <source>An NVLink connection carries only %1, so some of its links are missing.</source>
        <translation>Eine NVLink-Verbindung trägt nur %1; ihr fehlen also Links.</translation>
    </message>
    <message numerus="yes">
        <source>The library found room for only %n channel(s) between GPUs that should have NVLink.</source>
        <translation>
            <numerusform>Die Bibliothek fand zwischen GPUs, die NVLink haben sollten, nur Platz für %n Kanal.</numerusform>
            <numerusform>Die Bibliothek fand zwischen GPUs, die NVLink haben sollten, nur Platz für %n Kanäle.</numerusform>
        </translation>
    </message>
    <message>
        <source>The topology file %1 may not describe these hosts.</source>
        <translation>Die Topologiedatei %1 beschreibt diese Hosts womöglich nicht.</translation>
    </message>
    <message>
        <source>The library believes the file, and it sees links that are missing or far too slow.</source>
        <translation>Die Bibliothek glaubt der Datei und sieht Verbindungen, die fehlen oder viel zu langsam sind.</translation>
    </message>
    <message>
        <source>Run once without it, and compare it with what the library then finds.</source>
        <translation>Starten Sie einmal ohne sie, und vergleichen Sie sie mit dem, was die Bibliothek dann findet.</translation>
    </message>
    <message>
        <source>Run without the topology file first. If that does not help, check the links.</source>
        <translation>Starten Sie zuerst ohne die Topologiedatei. Hilft das nicht, prüfen Sie die Links.</translation>
    </message>
    <message>
        <source>GPUs of one host talk through shared memory, and not directly.</source>
        <translation>GPUs eines Hosts sprechen über gemeinsamen Speicher und nicht direkt.</translation>
    </message>
    <message>
        <source>That is normal for consumer GPUs, and between the sockets of a host.</source>
        <translation>Das ist bei Consumer-GPUs und zwischen den Sockeln eines Hosts normal.</translation>
    </message>
    <message>
        <source>See whether the hardware allows direct access.</source>
        <translation>Sehen Sie nach, ob die Hardware direkten Zugriff erlaubt.</translation>
    </message>
    <message>
        <source>Several ranks of a host are bound to the same one or two cores.</source>
        <translation>Mehrere Ranks eines Hosts sind an dieselben ein oder zwei Kerne gebunden.</translation>
    </message>
    <message>
        <source>Each rank is bound to only one or two cores.</source>
        <translation>Jeder Rank ist an nur einen oder zwei Kerne gebunden.</translation>
    </message>
    <message>
        <source>The library&apos;s threads for the network then compete with the program.</source>
        <translation>Die Netzwerk-Threads der Bibliothek konkurrieren dann mit dem Programm.</translation>
    </message>
    <message>
        <source>Launch with --bind-to none or --bind-to numa in Open MPI, or with more --cpus-per-task in Slurm.</source>
        <translation>Starten Sie in Open MPI mit --bind-to none oder --bind-to numa, in Slurm mit mehr --cpus-per-task.</translation>
    </message>
    <message>
        <source>The ranks may lock less than 1 GiB of memory, which a larger job can exceed.</source>
        <translation>Die Ranks dürfen weniger als 1 GiB Speicher sperren, was ein größerer Job überschreiten kann.</translation>
    </message>
    <message>
        <source>Raise the limit of locked memory where the ranks run.</source>
        <translation>Erhöhen Sie das Limit für gesperrten Speicher dort, wo die Ranks laufen.</translation>
    </message>
    <message>
        <source>PCIe access control (ACS) is on, which sends traffic between devices through the CPU.</source>
        <translation>Die PCIe-Zugriffskontrolle (ACS) ist an und leitet Verkehr zwischen Geräten über die CPU.</translation>
    </message>
    <message>
        <source>Turn it off in the BIOS, unless the host is a virtual machine or runs some.</source>
        <translation>Schalten Sie sie im BIOS ab, sofern der Host keine virtuelle Maschine ist oder betreibt.</translation>
    </message>
    <message>
        <source>The pickle has instruction 0x%1, which is not for plain data. Nothing was run.</source>
        <translation>Das Pickle enthält die Anweisung 0x%1, die nicht für reine Daten ist. Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Check that it is a dump of PyTorch&apos;s Flight Recorder.</source>
        <translation>Prüfen Sie, ob es ein Dump von PyTorchs Flight Recorder ist.</translation>
    </message>
    <message>
        <source>The pickle is cut off, damaged, or beyond the limits of size and nesting.</source>
        <translation>Das Pickle ist abgeschnitten, beschädigt oder überschreitet die Grenzen für Größe und Verschachtelung.</translation>
    </message>
    <message>
        <source>The log has no benchmark table.</source>
        <translation>Das Log hat keine Benchmark-Tabelle.</translation>
    </message>
    <message>
        <source>Bus bandwidth by message size</source>
        <translation>Busbandbreite nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Bus bandwidth (GB/s)</source>
        <translation>Busbandbreite (GB/s)</translation>
    </message>
    <message>
        <source>Hosts: %1</source>
        <translation>Hosts: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmen</translation>
    </message>
    <message>
        <source>Direct (P2P)</source>
        <translation>Direkt (P2P)</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>GPUDirect RDMA</source>
        <translation>GPUDirect RDMA</translation>
    </message>
    <message>
        <source>RDMA through host memory</source>
        <translation>RDMA durch den Hostspeicher</translation>
    </message>
    <message>
        <source>TCP socket</source>
        <translation>TCP-Socket</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>NIC %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more like it</source>
        <translation>
            <numerusform>%1 und %n gleichartiger</numerusform>
            <numerusform>%1 und %n gleichartige</numerusform>
        </translation>
    </message>
    <message>
        <source>The log shows no connection.</source>
        <translation>Das Log zeigt keine Verbindung.</translation>
    </message>
    <message>
        <source>GPUs, NICs and links in use</source>
        <translation>Genutzte GPUs, NICs und Verbindungen</translation>
    </message>
    <message>
        <source>Arrows point the way that data flows. A faded NIC is not used. Links that only NVLS uses are not in the log.</source>
        <translation>Pfeile zeigen die Richtung der Daten. Eine blasse NIC wird nicht genutzt. Verbindungen, die nur NVLS nutzt, stehen nicht im Log.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>To measure it: %1</source>
        <translation>Zum Messen: %1</translation>
    </message>
    <message>
        <source>Give the hardware with --network-gbps and --gpu.</source>
        <translation>Geben Sie die Hardware mit --network-gbps und --gpu an.</translation>
    </message>
    <message>
        <source>Is the number good?</source>
        <translation>Ist der Wert gut?</translation>
    </message>
    <message>
        <source>What this cannot show</source>
        <translation>Was sich hier nicht zeigt</translation>
    </message>
    <message>
        <source>For a log that shows more, run the job with:</source>
        <translation>Für ein aussagekräftigeres Log starten Sie den Job mit:</translation>
    </message>
    <message>
        <source>Say why a job was slow or failed, and whether its number is good</source>
        <translation>Sagen, warum ein Job langsam war oder fehlschlug, und ob sein Wert gut ist</translation>
    </message>
    <message>
        <source>The job&apos;s logs or dumps: files, a folder, an archive, host:path, a results file, or - for standard input</source>
        <translation>Die Logs oder Dumps des Jobs: Dateien, ein Ordner, ein Archiv, host:pfad, eine Ergebnisdatei oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>The summed line rate of the NICs that the job uses on a node, in Gb/s</source>
        <translation>Die summierte Leitungsrate der NICs, die der Job auf einem Knoten nutzt, in Gb/s</translation>
    </message>
    <message>
        <source>The GPU&apos;s model, such as H100</source>
        <translation>Das Modell der GPU, etwa H100</translation>
    </message>
    <message>
        <source>Another job&apos;s logs, to show what differs</source>
        <translation>Die Logs eines anderen Jobs, um die Unterschiede zu zeigen</translation>
    </message>
    <message>
        <source>The run to explain, of a results file</source>
        <translation>Der zu erklärende Lauf einer Ergebnisdatei</translation>
    </message>
    <message>
        <source>A file with rules of your own</source>
        <translation>Eine Datei mit eigenen Regeln</translation>
    </message>
    <message>
        <source>Exit with 1 if there is a problem</source>
        <translation>Mit 1 enden, wenn es ein Problem gibt</translation>
    </message>
    <message>
        <source>Standard input could not be stored: %1</source>
        <translation>Die Standardeingabe ließ sich nicht speichern: %1</translation>
    </message>
    <message>
        <source>Give the log as a file.</source>
        <translation>Geben Sie das Log als Datei an.</translation>
    </message>
    <message>
        <source>It has no run.</source>
        <translation>Sie hat keinen Lauf.</translation>
    </message>
    <message>
        <source>It has no run %1.</source>
        <translation>Sie hat keinen Lauf %1.</translation>
    </message>
    <message>
        <source>It is no results file, so it has no runs to choose from.</source>
        <translation>Das ist keine Ergebnisdatei, daher gibt es keine Läufe zur Auswahl.</translation>
    </message>
    <message>
        <source>Plateau of %1</source>
        <translation>Plateau von %1</translation>
    </message>
    <message>
        <source>%1 (set by the plugin)</source>
        <translation>%1 (vom Plugin gesetzt)</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The ceiling of %1 is %2.</source>
        <translation>Die Obergrenze von %1 ist %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n node(s) (%2)</source>
        <translation>
            <numerusform>%1 auf %n Knoten (%2)</numerusform>
            <numerusform>%1 auf %n Knoten (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>With this GPU, others have published %1.</source>
        <translation>Mit dieser GPU haben andere %1 veröffentlicht.</translation>
    </message>
    <message>
        <source>Measure This Fix</source>
        <translation>Diese Abhilfe messen</translation>
    </message>
    <message>
        <source>Run a config&apos;s benchmark with and without it, and show the gain with its interval</source>
        <translation>Den Benchmark einer Konfiguration mit und ohne sie ausführen und den Gewinn mit seinem Intervall zeigen</translation>
    </message>
    <message>
        <source>&amp;Paste a Log</source>
        <translation>Log ein&amp;fügen</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A S&amp;low Job</source>
        <translation>Ein &amp;langsamer Job</translation>
    </message>
    <message>
        <source>A made-up log of four nodes, one of them at fault.</source>
        <translation>Erfundenes Log mit einem kranken Knoten.</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>Copy the log first.</source>
        <translation>Kopieren Sie zuerst das Log.</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>No problem found</source>
        <translation>Kein Problem gefunden</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>From the log</source>
        <translation>Aus dem Log</translation>
    </message>
    <message>
        <source>Network of one node</source>
        <translation>Netzwerk eines Knotens</translation>
    </message>
    <message>
        <source>For the ceiling, the GPU:</source>
        <translation>Für die Obergrenze, die GPU:</translation>
    </message>
    <message>
        <source>Network of one node:</source>
        <translation>Netzwerk eines Knotens:</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>In dieser Datei suchen</translation>
    </message>
    <message>
        <source>No further match</source>
        <translation>Kein weiterer Treffer</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>%1=%2 did not take effect: the library used %3. It gets no credit for the result.</source>
        <translation>%1=%2 hatte keine Wirkung: Die Bibliothek nutzte %3. Das Ergebnis wird dem nicht zugerechnet.</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>Versuchen Sie %1.</translation>
    </message>
    <message>
        <source>Large messages reach %1</source>
        <translation>Große Nachrichten erreichen %1</translation>
    </message>
    <message>
        <source>They have little to gain. Any room is at smaller sizes than those measured.</source>
        <translation>Dort ist wenig zu gewinnen. Spielraum gibt es allenfalls bei kleineren Größen als den gemessenen.</translation>
    </message>
    <message>
        <source>They have little to gain. The room is below %1.</source>
        <translation>Dort ist wenig zu gewinnen. Der Spielraum liegt unter %1.</translation>
    </message>
    <message>
        <source>Give NAME=VALUE, and a config to measure it with.</source>
        <translation>Geben Sie NAME=WERT an und eine Konfiguration, mit der gemessen wird.</translation>
    </message>
    <message>
        <source>Go on even if the check at the start finds a fault</source>
        <translation>Auch dann weitermachen, wenn die Prüfung zu Beginn einen Fehler findet</translation>
    </message>
    <message>
        <source>Search nothing, and measure this variable against the config as it is</source>
        <translation>Nichts suchen, sondern diese Variable gegen die unveränderte Konfiguration messen</translation>
    </message>
    <message>
        <source>from the hosts</source>
        <translation>von den Hosts</translation>
    </message>
    <message>
        <source>What to do if a short run with debug output shows a fault, such as a socket fallback.</source>
        <translation>Was geschieht, wenn ein kurzer Lauf mit Debug-Ausgabe einen Fehler zeigt, etwa einen Rückfall auf Sockets.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Explain This Run</source>
        <translation>Diesen Lauf erklären</translation>
    </message>
    <message>
        <source>Choose the Config to Measure With</source>
        <translation>Konfiguration zum Messen wählen</translation>
    </message>
    <message>
        <source>Network and GPUs</source>
        <translation>Netzwerk und GPUs</translation>
    </message>
    <message>
        <source>The benchmark gave no debug output.</source>
        <translation>Der Benchmark gab keine Debug-Ausgabe.</translation>
    </message>
    <message>
        <source>For the proof: %1</source>
        <translation>Für den Nachweis: %1</translation>
    </message>
    <message>
        <source>The session stopped before its first run (%1). %2</source>
        <translation>Die Sitzung hielt vor ihrem ersten Lauf an (%1). %2</translation>
    </message>
    <message>
        <source>To go on regardless: %1</source>
        <translation>Um trotzdem weiterzumachen: %1</translation>
    </message>
    <message>
        <source>Check that the hosts reach each other at that address on all ports, and that the other rank still ran. NCCL_SOCKET_IFNAME chooses the interface.</source>
        <translation>Prüfen Sie, ob sich die Hosts unter dieser Adresse auf allen Ports erreichen und ob der andere Rank noch lief. NCCL_SOCKET_IFNAME wählt die Schnittstelle.</translation>
    </message>
    <message>
        <source>No pair was tested.</source>
        <translation>Kein Paar wurde getestet.</translation>
    </message>
    <message>
        <source>Of %1 nodes, the %2 that matter most are drawn.</source>
        <translation>Von %1 Knoten sind die %2 wichtigsten gezeichnet.</translation>
    </message>
    <message>
        <source>Pairs of nodes</source>
        <translation>Knotenpaare</translation>
    </message>
    <message>
        <source>No test worked.</source>
        <translation>Kein Test gelang.</translation>
    </message>
    <message>
        <source>Nodes, the slowest first</source>
        <translation>Knoten, die langsamsten zuerst</translation>
    </message>
    <message>
        <source>Of the usual speed (%)</source>
        <translation>Von der üblichen Geschwindigkeit (%)</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message numerus="yes">
        <source>Scan of %n node(s)</source>
        <translation>
            <numerusform>Prüfung von %n Knoten</numerusform>
            <numerusform>Prüfung von %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>To leave the bad nodes out: %1</source>
        <translation>Um die schlechten Knoten auszulassen: %1</translation>
    </message>
    <message>
        <source>To drain them: %1</source>
        <translation>Um sie herauszunehmen: %1</translation>
    </message>
    <message>
        <source>Logs of nccl-tests, folders of them, CSV tables or results files</source>
        <translation>Logs von nccl-tests, Ordner davon, CSV-Tabellen oder Ergebnisdateien</translation>
    </message>
    <message>
        <source>Write the good nodes as a host file</source>
        <translation>Die guten Knoten als Hostdatei schreiben</translation>
    </message>
    <message>
        <source>%1, where %2 is usual</source>
        <translation>%1, wo %2 üblich ist</translation>
    </message>
    <message numerus="yes">
        <source>%1: failed in %n test(s).</source>
        <translation>
            <numerusform>%1: in %n Test fehlgeschlagen.</numerusform>
            <numerusform>%1: in %n Tests fehlgeschlagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: slow or failed in %2 of %n test(s), with a median of %3.</source>
        <translation>
            <numerusform>%1: langsam oder fehlgeschlagen in %2 von %n Test, mit einem Median von %3.</numerusform>
            <numerusform>%1: langsam oder fehlgeschlagen in %2 von %n Tests, mit einem Median von %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bad node(s)</source>
        <translation>
            <numerusform>%n schlechter Knoten</numerusform>
            <numerusform>%n schlechte Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 groups that are slow across</source>
        <translation>%1 Gruppen, zwischen denen es langsam ist</translation>
    </message>
    <message numerus="yes">
        <source>%n suspect(s)</source>
        <translation>
            <numerusform>%n Verdächtiger</numerusform>
            <numerusform>%n Verdächtige</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slow or failed path(s)</source>
        <translation>
            <numerusform>%n langsamer oder ausgefallener Weg</numerusform>
            <numerusform>%n langsame oder ausgefallene Wege</numerusform>
        </translation>
    </message>
    <message>
        <source>No node or path stands out</source>
        <translation>Kein Knoten und kein Weg fällt auf</translation>
    </message>
    <message>
        <source>%1: the best test reached %2</source>
        <translation>%1: Der beste Test erreichte %2</translation>
    </message>
    <message>
        <source>Nodes are held only against each other. If all are equally slow, only the ceiling shows it, which needs logs and --network-gbps.</source>
        <translation>Die Knoten werden nur miteinander verglichen. Sind alle gleich langsam, zeigt das nur die Obergrenze, die Logs und --network-gbps braucht.</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>ein Fehlschlag</translation>
    </message>
    <message>
        <source>Even the best nodes are far below the ceiling. Among them: %1</source>
        <translation>Selbst die besten Knoten liegen weit unter der Obergrenze. Unter ihnen: %1</translation>
    </message>
    <message>
        <source>Bad: %1</source>
        <translation>Schlecht: %1</translation>
    </message>
    <message>
        <source>Suspect, to retest: %1</source>
        <translation>Verdächtig, erneut zu testen: %1</translation>
    </message>
    <message>
        <source>They stand out as those above do.</source>
        <translation>Sie fallen auf wie die obigen.</translation>
    </message>
    <message>
        <source>The fabric is split</source>
        <translation>Das Netz ist geteilt</translation>
    </message>
    <message>
        <source>These groups are fast inside and slow across: %1. That points to switches or cabling, and to no node. Keep each job within one group.</source>
        <translation>Diese Gruppen sind innen schnell und untereinander langsam: %1. Das deutet auf Switches oder Verkabelung und auf keinen Knoten. Halten Sie jeden Job in einer Gruppe.</translation>
    </message>
    <message>
        <source>Slow or failed paths between good nodes</source>
        <translation>Langsame oder ausgefallene Wege zwischen guten Knoten</translation>
    </message>
    <message>
        <source>Retest each of them alone, since pairs that run at once share uplinks: %1.</source>
        <translation>Testen Sie jeden davon einzeln erneut, denn gleichzeitig laufende Paare teilen sich Uplinks: %1.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>No column names the nodes.</source>
        <translation>Keine Spalte nennt die Knoten.</translation>
    </message>
    <message>
        <source>Call them node_a and node_b for pairs, or node for single nodes.</source>
        <translation>Nennen Sie sie node_a und node_b für Paare oder node für einzelne Knoten.</translation>
    </message>
    <message>
        <source>There are more than %1 nodes.</source>
        <translation>Es sind mehr als %1 Knoten.</translation>
    </message>
    <message>
        <source>Judge one part of the cluster at a time.</source>
        <translation>Beurteilen Sie jeweils einen Teil des Clusters.</translation>
    </message>
    <message>
        <source>The status “%1” is not known.</source>
        <translation>Der Status „%1“ ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Write ok, failed, partial or missing.</source>
        <translation>Schreiben Sie ok, failed, partial oder missing.</translation>
    </message>
    <message>
        <source>“%1” in the column %2 cannot be read as a measurement.</source>
        <translation>„%1“ in der Spalte %2 lässt sich nicht als Messwert lesen.</translation>
    </message>
    <message>
        <source>Write a plain number with a decimal point, or leave the cell empty.</source>
        <translation>Schreiben Sie eine einfache Zahl mit Dezimalpunkt, oder lassen Sie die Zelle leer.</translation>
    </message>
    <message numerus="yes">
        <source>Failed runs on %n node(s)</source>
        <translation>
            <numerusform>Fehlgeschlagene Läufe auf %n Knoten</numerusform>
            <numerusform>Fehlgeschlagene Läufe auf %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) did not name one or two hosts, and were left out.</source>
        <translation>
            <numerusform>%n Lauf nannte nicht einen oder zwei Hosts und wurde ausgelassen.</numerusform>
            <numerusform>%n Läufe nannten nicht einen oder zwei Hosts und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no test of one node or of two.</source>
        <translation>Es enthält keinen Test von einem oder zwei Knoten.</translation>
    </message>
    <message>
        <source>Give logs of nccl-tests, a results file imported from them, or a CSV table of pairs or nodes.</source>
        <translation>Geben Sie Logs von nccl-tests an, eine daraus importierte Ergebnisdatei oder eine CSV-Tabelle von Paaren oder Knoten.</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>suspect</source>
        <translation>verdächtig</translation>
    </message>
    <message>
        <source>bad</source>
        <translation>schlecht</translation>
    </message>
    <message>
        <source>The hosts “%1” cannot be read.</source>
        <translation>Die Hosts „%1“ sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Write ranges as Slurm does, such as gpu[001-016,020].</source>
        <translation>Schreiben Sie Bereiche wie Slurm, etwa gpu[001-016,020].</translation>
    </message>
    <message>
        <source>Check the ranges.</source>
        <translation>Prüfen Sie die Bereiche.</translation>
    </message>
    <message>
        <source>All nodes are excluded.</source>
        <translation>Alle Knoten sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>Name others, or exclude fewer.</source>
        <translation>Nennen Sie andere, oder schließen Sie weniger aus.</translation>
    </message>
    <message>
        <source>Red is a failure.</source>
        <translation>Rot ist ein Fehlschlag.</translation>
    </message>
    <message>
        <source>An empty cell was not tested.</source>
        <translation>Eine leere Zelle wurde nicht getestet.</translation>
    </message>
    <message>
        <source>Where pairs share a spot, it shows the slowest.</source>
        <translation>Wo sich Paare einen Punkt teilen, zeigt er das langsamste.</translation>
    </message>
    <message>
        <source>Only the method halving tests groups.</source>
        <translation>Nur die Methode halving testet Gruppen.</translation>
    </message>
    <message>
        <source>Groups, round by round</source>
        <translation>Gruppen, Runde für Runde</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>All Nodes</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>Close-up</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Name two of the nodes, with a comma between them.</source>
        <translation>Nennen Sie zwei der Knoten, durch ein Komma getrennt.</translation>
    </message>
    <message>
        <source>A scan needs one of PATH, --config and --resume.</source>
        <translation>Ein Scan braucht genau eines von PATH, --config und --resume.</translation>
    </message>
    <message>
        <source>To write a config: ringside init --scan</source>
        <translation>Eine Konfiguration schreibt: ringside init --scan</translation>
    </message>
    <message>
        <source>%1 is for running a scan.</source>
        <translation>%1 dient dazu, einen Scan auszuführen.</translation>
    </message>
    <message>
        <source>Give --config in place of PATH.</source>
        <translation>Geben Sie --config statt PATH an.</translation>
    </message>
    <message>
        <source>Find bad nodes, bad paths and a split fabric, by new tests or in existing ones</source>
        <translation>Schlechte Knoten, schlechte Pfade und ein geteiltes Netz finden, durch neue Tests oder in vorhandenen</translation>
    </message>
    <message>
        <source>Print the log of this pair. With --plot, draw its curve too</source>
        <translation>Das Log dieses Paars ausgeben. Mit --plot auch seine Kurve zeichnen</translation>
    </message>
    <message>
        <source>Open &amp;Tests of Nodes…</source>
        <translation>&amp;Tests von Knoten öffnen…</translation>
    </message>
    <message>
        <source>Scan &amp;Nodes…</source>
        <translation>K&amp;noten scannen…</translation>
    </message>
    <message>
        <source>Test a cluster in pairs, and find its bad nodes in a few rounds.</source>
        <translation>Einen Cluster paarweise testen und seine schlechten Knoten in wenigen Runden finden.</translation>
    </message>
    <message>
        <source>Find out why a job was slow or hung, from its NCCL_DEBUG=INFO log or its Flight Recorder dumps. Or find the bad node.</source>
        <translation>Finden Sie heraus, warum ein Job langsam war oder hing, aus seinem Log mit NCCL_DEBUG=INFO oder seinen Flight-Recorder-Dumps. Oder finden Sie den schlechten Knoten.</translation>
    </message>
    <message>
        <source>Good Nodes…</source>
        <translation>Gute Knoten…</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>Das Log wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%1: its %n group(s) reached at best %2.</source>
        <translation>
            <numerusform>%1: Seine %n Gruppe erreichte höchstens %2.</numerusform>
            <numerusform>%1: Seine %n Gruppen erreichten höchstens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>These nodes have no test: %1.</source>
        <translation>Diese Knoten haben keinen Test: %1.</translation>
    </message>
    <message>
        <source>Groups were held against each other, so a node that slows its group by less than a tenth is not seen, nor are nodes that slow them all.</source>
        <translation>Gruppen wurden miteinander verglichen. Ein Knoten, der seine Gruppe um weniger als ein Zehntel bremst, bleibt daher unbemerkt, ebenso Knoten, die alle bremsen.</translation>
    </message>
    <message>
        <source>Each node was tested alone, so no path between nodes is seen.</source>
        <translation>Jeder Knoten wurde allein getestet, daher ist kein Pfad zwischen Knoten zu sehen.</translation>
    </message>
    <message>
        <source>%1 of the %2 pairs were tested, so a bad path or switch between the others is not seen.</source>
        <translation>%1 der %2 Paare wurden getestet; ein schlechter Pfad oder Switch zwischen den anderen bleibt unbemerkt.</translation>
    </message>
    <message>
        <source>A fault that shows only in a large job is not seen. The method halving looks for those.</source>
        <translation>Ein Fehler, der sich nur in einem großen Job zeigt, bleibt unbemerkt. Danach sucht die Methode halving.</translation>
    </message>
    <message>
        <source>An all-reduce on two nodes can hide a network at half speed. Scan with alltoall_perf.</source>
        <translation>Ein All-Reduce auf zwei Knoten kann ein halb so schnelles Netz verbergen. Scannen Sie mit alltoall_perf.</translation>
    </message>
    <message>
        <source>The scan is under way, so this may still change.</source>
        <translation>Der Scan läuft, daher kann sich dies noch ändern.</translation>
    </message>
    <message>
        <source>The scan has not ended, so this is not its last word.</source>
        <translation>Der Scan ist nicht beendet, daher ist dies nicht sein letztes Wort.</translation>
    </message>
    <message>
        <source>No test has worked yet</source>
        <translation>Noch ist kein Test gelungen</translation>
    </message>
    <message>
        <source>No test worked</source>
        <translation>Kein Test ist gelungen</translation>
    </message>
    <message>
        <source>One test alone has nothing to be held against</source>
        <translation>Ein einzelner Test lässt sich mit nichts vergleichen</translation>
    </message>
    <message>
        <source>(%1 against %2)</source>
        <translation>(%1 gegenüber %2)</translation>
    </message>
    <message>
        <source>(failed)</source>
        <translation>(fehlgeschlagen)</translation>
    </message>
    <message>
        <source>Their nodes work well with others, so look at the cables and switches between them: %1.</source>
        <translation>Ihre Knoten arbeiten gut mit anderen; prüfen Sie also die Kabel und Switches dazwischen: %1.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %n round(s)</source>
        <translation>
            <numerusform>%1, in %n Runde</numerusform>
            <numerusform>%1, in %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Even on the best nodes: %1</source>
        <translation>Selbst auf den besten Knoten: %1</translation>
    </message>
    <message>
        <source>A table has no curve and no log of %1.</source>
        <translation>Eine Tabelle hat weder Kurve noch Log von %1.</translation>
    </message>
    <message>
        <source>%1, earlier</source>
        <translation>%1, früher</translation>
    </message>
    <message>
        <source>The pair %1 was not tested.</source>
        <translation>Das Paar %1 wurde nicht getestet.</translation>
    </message>
    <message>
        <source>A usual pair, %1</source>
        <translation>Ein übliches Paar, %1</translation>
    </message>
    <message>
        <source>Its tests printed no table of sizes.</source>
        <translation>Seine Tests gaben keine Tabelle der Größen aus.</translation>
    </message>
    <message>
        <source>The pair %1</source>
        <translation>Das Paar %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n node(s)</source>
        <translation>
            <numerusform>%1 auf %n Knoten</numerusform>
            <numerusform>%1 auf %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>No test worked, so no node is blamed. %1</source>
        <translation>Kein Test ist gelungen, daher wird kein Knoten beschuldigt. %1</translation>
    </message>
    <message>
        <source>No sample went from one host to another.</source>
        <translation>Keine Messung ging von einem Host zu einem anderen.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>The lower quartile of each pair&apos;s samples, in µs.</source>
        <translation>Das untere Quartil der Messungen jedes Paars, in µs.</translation>
    </message>
    <message>
        <source>%1, by the test’s time</source>
        <translation>%1, nach der Testdauer</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>Mean round trips by rank</source>
        <translation>Mittlere Umlaufzeit je Rank</translation>
    </message>
    <message>
        <source>The mean of all samples, or else Ray&apos;s average. Where that leaves out too many slow ones, a line shows what the time of the test implies.</source>
        <translation>Das Mittel aller Messungen, sonst Rays Durchschnitt. Wo dieser zu viele langsame auslässt, zeigt eine Linie, was aus der Testdauer folgt.</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for %n more rank(s): %1.</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weiteren Rank: %1.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Ranks: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the round trips took more than %2, and Ray leaves those out. With them the mean is %3.</source>
        <translation>%1 der Umläufe dauerten länger als %2, und Ray lässt sie aus. Mit ihnen beträgt das Mittel %3.</translation>
    </message>
    <message>
        <source>By the time that the test took, a round trip took about %1. Ray stops averaging at %2. -write-network-test-raw-data shows the rest.</source>
        <translation>Nach der Testdauer brauchte ein Umlauf etwa %1. Ray mittelt nur bis %2. -write-network-test-raw-data zeigt den Rest.</translation>
    </message>
    <message>
        <source>%1 hosts are slow</source>
        <translation>%1 Hosts sind langsam</translation>
    </message>
    <message>
        <source>%1 hosts may be slow</source>
        <translation>%1 Hosts sind vielleicht langsam</translation>
    </message>
    <message>
        <source>Their round trips take from %1 to %2, against %3 for the others: %4.</source>
        <translation>Ihre Umläufe dauern %1 bis %2, gegenüber %3 bei den anderen: %4.</translation>
    </message>
    <message>
        <source>The host %1 may be slow</source>
        <translation>Der Host %1 ist vielleicht langsam</translation>
    </message>
    <message>
        <source>%1 links are slow</source>
        <translation>%1 Verbindungen sind langsam</translation>
    </message>
    <message>
        <source>Other pairs of hosts take %1. These take longer: %2.</source>
        <translation>Andere Host-Paare brauchen %1. Diese brauchen länger: %2.</translation>
    </message>
    <message>
        <source>%1, without the slow ones</source>
        <translation>%1, ohne die langsamen</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Round trip, by the test’s time</source>
        <translation>Umlaufzeit, nach der Testdauer</translation>
    </message>
    <message>
        <source>The runs are on %1 different nodes or pairs. To find a bad one: %2</source>
        <translation>Die Läufe stammen von %1 verschiedenen Knoten oder Paaren. Einen schlechten findet: %2</translation>
    </message>
    <message>
        <source>It holds a scan of nodes, which has no settings to rank.</source>
        <translation>Sie enthält einen Scan von Knoten, der keine Einstellungen zu ordnen hat.</translation>
    </message>
    <message>
        <source>For its verdict: %1</source>
        <translation>Sein Urteil zeigt: %1</translation>
    </message>
    <message>
        <source>Their names, between commas, or ranges such as &apos;gpu[01-16]&apos;</source>
        <translation>Ihre Namen, durch Kommas getrennt, oder Bereiche wie &apos;gpu[01-16]&apos;</translation>
    </message>
    <message>
        <source>Write a config that finds bad nodes, and tunes nothing</source>
        <translation>Eine Konfiguration schreiben, die schlechte Knoten findet und nichts optimiert</translation>
    </message>
    <message>
        <source>It holds no scan to go on with.</source>
        <translation>Sie enthält keinen Scan, der sich fortsetzen ließe.</translation>
    </message>
    <message>
        <source>Go on with a session by tune --resume.</source>
        <translation>Setzen Sie eine Sitzung mit tune --resume fort.</translation>
    </message>
    <message>
        <source>A scan keeps its method. Start a new one.</source>
        <translation>Ein Scan behält seine Methode. Starten Sie einen neuen.</translation>
    </message>
    <message>
        <source>Test the nodes of this config</source>
        <translation>Die Knoten dieser Konfiguration testen</translation>
    </message>
    <message>
        <source>quick (default), all-pairs, halving or single</source>
        <translation>quick (Standard), all-pairs, halving oder single</translation>
    </message>
    <message>
        <source>Go on with a stopped scan</source>
        <translation>Einen angehaltenen Scan fortsetzen</translation>
    </message>
    <message>
        <source>The config has no knobs to tune.</source>
        <translation>Die Konfiguration hat keine Parameter zum Optimieren.</translation>
    </message>
    <message>
        <source>Add optimize_params, or scan its nodes: %1</source>
        <translation>Ergänzen Sie optimize_params, oder scannen Sie ihre Knoten: %1</translation>
    </message>
    <message>
        <source>Leave these nodes out, such as &apos;gpu[017,101]&apos;</source>
        <translation>Diese Knoten auslassen, etwa &apos;gpu[017,101]&apos;</translation>
    </message>
    <message>
        <source>None of the excluded nodes is in mpi_hosts.</source>
        <translation>Keiner der ausgeschlossenen Knoten steht in mpi_hosts.</translation>
    </message>
    <message>
        <source>Write them as mpi_hosts does.</source>
        <translation>Schreiben Sie sie wie in mpi_hosts.</translation>
    </message>
    <message>
        <source>The knobs: the variables to search. Required, except for a scan or a measurement.</source>
        <translation>Die Parameter: die zu durchsuchenden Variablen. Erforderlich, außer für einen Scan oder eine Messung.</translation>
    </message>
    <message>
        <source>How to scan the nodes for bad ones.</source>
        <translation>Wie die Knoten nach schlechten durchsucht werden.</translation>
    </message>
    <message>
        <source>Hosts with their slots, such as a:8,b:8 or gpu[001-016]:8.</source>
        <translation>Hosts mit ihren Slots, etwa a:8,b:8 oder gpu[001-016]:8.</translation>
    </message>
    <message>
        <source>Nodes that get no rank, such as gpu[017,101].</source>
        <translation>Knoten, die keinen Rank erhalten, etwa gpu[017,101].</translation>
    </message>
    <message>
        <source>Which nodes are tested together.</source>
        <translation>Welche Knoten zusammen getestet werden.</translation>
    </message>
    <message>
        <source>The ranks on each node of a test.</source>
        <translation>Die Ranks auf jedem Knoten eines Tests.</translation>
    </message>
    <message>
        <source>a whole round</source>
        <translation>eine ganze Runde</translation>
    </message>
    <message>
        <source>The most tests at a time. The limit on open files may allow fewer.</source>
        <translation>Die Höchstzahl gleichzeitiger Tests. Die Grenze für offene Dateien kann weniger erlauben.</translation>
    </message>
    <message>
        <source>Finds bad nodes. Run it with: ringside scan --config FILE</source>
        <translation>Findet schlechte Knoten. Ausführen mit: ringside scan --config FILE</translation>
    </message>
    <message>
        <source>it loads the network</source>
        <translation>belastet das Netz</translation>
    </message>
    <message>
        <source>a node that corrupts data is bad too</source>
        <translation>auch ein Knoten, der Daten verfälscht, ist schlecht</translation>
    </message>
    <message>
        <source>a test that hangs has failed by then</source>
        <translation>ein hängender Test gilt dann als fehlgeschlagen</translation>
    </message>
    <message>
        <source>It has no knobs, so it scans its nodes.</source>
        <translation>Sie hat keine Parameter und scannt daher ihre Knoten.</translation>
    </message>
    <message>
        <source>Find Bad Nodes</source>
        <translation>Schlechte Knoten finden</translation>
    </message>
    <message>
        <source>Scan Nodes</source>
        <translation>Knoten scannen</translation>
    </message>
    <message>
        <source>Quick: bad nodes, in a few rounds</source>
        <translation>Schnell: schlechte Knoten, in wenigen Runden</translation>
    </message>
    <message>
        <source>All Pairs: every bad path too</source>
        <translation>Alle Paare: auch jeder schlechte Pfad</translation>
    </message>
    <message>
        <source>Halving: what is slow only at scale</source>
        <translation>Halbieren: was nur im großen Maßstab langsam ist</translation>
    </message>
    <message>
        <source>Single: each node alone</source>
        <translation>Einzeln: jeder Knoten allein</translation>
    </message>
    <message>
        <source>The scan will go on, with commands like this:</source>
        <translation>Der Scan wird mit Befehlen wie diesen fortgesetzt:</translation>
    </message>
    <message>
        <source>These nodes are left out of each launch: %1</source>
        <translation>Diese Knoten werden bei jedem Start ausgelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>This scan needs %n node(s) or more, and has %1.</source>
        <translation>
            <numerusform>Dieser Scan braucht mindestens %n Knoten und hat %1.</numerusform>
            <numerusform>Dieser Scan braucht mindestens %n Knoten und hat %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests of the first round, which run at once:</source>
        <translation>Die Tests der ersten Runde, die gleichzeitig laufen:</translation>
    </message>
    <message>
        <source>The nodes are known only when the scan begins. Its tests are like these:</source>
        <translation>Die Knoten sind erst zu Beginn des Scans bekannt. Seine Tests sehen so aus:</translation>
    </message>
    <message>
        <source>Later rounds differ only in their nodes.</source>
        <translation>Spätere Runden unterscheiden sich nur in ihren Knoten.</translation>
    </message>
    <message>
        <source>The scan began with nodes that it no longer has: %1.</source>
        <translation>Der Scan begann mit Knoten, die er nicht mehr hat: %1.</translation>
    </message>
    <message>
        <source>Get those nodes again, or start a new scan.</source>
        <translation>Beschaffen Sie diese Knoten wieder, oder starten Sie einen neuen Scan.</translation>
    </message>
    <message numerus="yes">
        <source>Scanning %n node(s) by the method %1, into %2</source>
        <translation>
            <numerusform>%n Knoten wird mit der Methode %1 gescannt, nach %2</numerusform>
            <numerusform>%n Knoten werden mit der Methode %1 gescannt, nach %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 has %n test(s) to make.</source>
        <translation>
            <numerusform>Runde %1 hat noch %n Test.</numerusform>
            <numerusform>Runde %1 hat noch %n Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Es ist abgestürzt.</translation>
    </message>
    <message>
        <source>There is neither a command to run, nor hints to write.</source>
        <translation>Es gibt weder einen Befehl auszuführen noch Hints zu schreiben.</translation>
    </message>
    <message>
        <source>Source best_config.txt, and give --output.</source>
        <translation>Laden Sie best_config.txt in die Shell und geben Sie --output an.</translation>
    </message>
    <message>
        <source>Searches ROMIO&apos;s hints for the program below. Check its command, and shorten its work.</source>
        <translation>Durchsucht ROMIOs Hints für das Programm unten. Prüfen Sie seinen Befehl und kürzen Sie seine Arbeit.</translation>
    </message>
    <message>
        <source>The two hints on striping count only on Lustre, for a file that each run makes anew.</source>
        <translation>Die beiden Hints zum Striping wirken nur auf Lustre, bei einer Datei, die jeder Lauf neu anlegt.</translation>
    </message>
    <message>
        <source>To deploy the winner: . ./best_config.txt; ringside hints --output hints.txt</source>
        <translation>Den Sieger ausrollen: . ./best_config.txt; ringside hints --output hints.txt</translation>
    </message>
    <message>
        <source>Turn ROMIO_HINT_ variables into a hints file, and time a program with it</source>
        <translation>Aus ROMIO_HINT_-Variablen eine Hints-Datei machen und ein Programm damit messen</translation>
    </message>
    <message>
        <source>Write the file, and print the lines that switch it on</source>
        <translation>Die Datei schreiben und die Zeilen ausgeben, die sie einschalten</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which no real trace or log does.</source>
        <translation>Entpackt ist sie mehr als %1-mal so groß, was bei keinem echten Trace oder Log vorkommt.</translation>
    </message>
    <message>
        <source>Time by module</source>
        <translation>Zeit nach Modul</translation>
    </message>
    <message>
        <source>For the mean rank of the whole job. A layer includes those under it.</source>
        <translation>Für den mittleren Rank des ganzen Jobs. Eine Schicht enthält die darunter.</translation>
    </message>
    <message>
        <source>No file was used by several ranks.</source>
        <translation>Keine Datei wurde von mehreren Ranks benutzt.</translation>
    </message>
    <message>
        <source>Slowest rank</source>
        <translation>Langsamster Rank</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Mittlerer Rank</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>It moved</source>
        <translation>Er bewegte</translation>
    </message>
    <message>
        <source>The fastest moved</source>
        <translation>Der schnellste bewegte</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Stripes</translation>
    </message>
    <message>
        <source>Shared files</source>
        <translation>Gemeinsame Dateien</translation>
    </message>
    <message>
        <source>The time in the calls below MPI-IO.</source>
        <translation>Die Zeit in den Aufrufen unterhalb von MPI-IO.</translation>
    </message>
    <message numerus="yes">
        <source>Target %1, %n file(s)</source>
        <translation>
            <numerusform>Target %1, %n Datei</numerusform>
            <numerusform>Target %1, %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>No file on Lustre moved a mebibyte.</source>
        <translation>Keine Datei auf Lustre hat ein Mebibyte bewegt.</translation>
    </message>
    <message>
        <source>Lustre&apos;s storage targets</source>
        <translation>Lustres Storage-Targets</translation>
    </message>
    <message>
        <source>The median over the files that have a stripe there. The slowest first.</source>
        <translation>Der Median über die Dateien, die dort einen Stripe haben. Das langsamste zuerst.</translation>
    </message>
    <message>
        <source>Time of the calls for each GiB (s)</source>
        <translation>Zeit der Aufrufe je GiB (s)</translation>
    </message>
    <message>
        <source>Read and written</source>
        <translation>Gelesen und geschrieben</translation>
    </message>
    <message>
        <source>Bytes by rank and time</source>
        <translation>Bytes nach Rank und Zeit</translation>
    </message>
    <message>
        <source>In POSIX and STDIO. Each rank gets an even part of the files that all share; Files &gt; Shared has their slowest ranks.</source>
        <translation>In POSIX und STDIO. Jeder Rank erhält einen gleichen Teil der Dateien, die alle teilen; Dateien &gt; Gemeinsam zeigt deren langsamste Ranks.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Lustre</source>
        <translation>Lustre</translation>
    </message>
    <message>
        <source>posix, dlio, ai, pytorch, pytorch-cpu, mpiio, auto, or a file (default: the one that suits)</source>
        <translation>posix, dlio, ai, pytorch, pytorch-cpu, mpiio, auto oder eine Datei (Standard: die passende)</translation>
    </message>
    <message>
        <source>As DFAnalyzer counts</source>
        <translation>Wie DFAnalyzer zählt</translation>
    </message>
    <message>
        <source>It takes a file that all ranks share for one process, and sees no layer above POSIX.</source>
        <translation>Es hält eine Datei, die alle Ranks teilen, für einen Prozess und sieht keine Schicht über POSIX.</translation>
    </message>
    <message>
        <source>It costs most in %1.</source>
        <translation>Am meisten kostet es in %1.</translation>
    </message>
    <message>
        <source>Small reads take much of the time</source>
        <translation>Kleine Lesezugriffe kosten viel Zeit</translation>
    </message>
    <message>
        <source>Small writes take much of the time</source>
        <translation>Kleine Schreibzugriffe kosten viel Zeit</translation>
    </message>
    <message>
        <source>%1 calls move less than 1 MiB each. In their files, the mean call moves %2.</source>
        <translation>%1 Aufrufe bewegen je weniger als 1 MiB. In ihren Dateien bewegt der mittlere Aufruf %2.</translation>
    </message>
    <message>
        <source>Let MPI-IO join them, with the hint %1.</source>
        <translation>Lassen Sie MPI-IO sie zusammenfassen, mit dem Hint %1.</translation>
    </message>
    <message>
        <source>Let MPI-IO join them: call its _all functions, and set the hint %1.</source>
        <translation>Lassen Sie MPI-IO sie zusammenfassen: Rufen Sie seine _all-Funktionen auf und setzen Sie den Hint %1.</translation>
    </message>
    <message>
        <source>Gather them in a buffer of several MiB, or pack small files into larger ones.</source>
        <translation>Sammeln Sie sie in einem Puffer von einigen MiB oder packen Sie kleine Dateien in größere.</translation>
    </message>
    <message>
        <source>Reads jump about in their files</source>
        <translation>Lesezugriffe springen in ihren Dateien umher</translation>
    </message>
    <message>
        <source>Writes jump about in their files</source>
        <translation>Schreibzugriffe springen in ihren Dateien umher</translation>
    </message>
    <message>
        <source>%1 of %2 calls start before the end of the one before.</source>
        <translation>%1 von %2 Aufrufen beginnen vor dem Ende des vorigen.</translation>
    </message>
    <message>
        <source>Sort the calls by their offset, or move a larger piece at once and reorder it in memory.</source>
        <translation>Sortieren Sie die Aufrufe nach ihrem Offset oder bewegen Sie ein größeres Stück auf einmal und ordnen Sie es im Speicher um.</translation>
    </message>
    <message>
        <source>Before the file is made, run: lfs setstripe -c %1 -S 4M %2. With MPI-IO, the hint striping_factor=%1 does the same.</source>
        <translation>Führen Sie vor dem Anlegen der Datei aus: lfs setstripe -c %1 -S 4M %2. Mit MPI-IO bewirkt der Hint striping_factor=%1 dasselbe.</translation>
    </message>
    <message>
        <source>A shared file has one stripe</source>
        <translation>Eine gemeinsame Datei hat nur einen Stripe</translation>
    </message>
    <message>
        <source>%1 ranks move %2 of %3, all through Lustre&apos;s target %4.</source>
        <translation>%1 Ranks bewegen %2 von %3, alles über Lustres Target %4.</translation>
    </message>
    <message>
        <source>Rank %1 does the I/O for all</source>
        <translation>Rank %1 erledigt die I/O für alle</translation>
    </message>
    <message>
        <source>It moves %1 of %2 in %3, and the fastest rank %4. The others wait for it inside MPI-IO.</source>
        <translation>Er bewegt %1 von %2 in %3, der schnellste Rank %4. Die anderen warten in MPI-IO auf ihn.</translation>
    </message>
    <message>
        <source>Use more aggregators, with the hint cb_nodes set to the number of nodes. On Lustre there are no more of them than stripes.</source>
        <translation>Nutzen Sie mehr Aggregatoren, mit dem Hint cb_nodes auf der Zahl der Knoten. Auf Lustre gibt es davon nicht mehr als Stripes.</translation>
    </message>
    <message>
        <source>Writes to a shared file straddle its blocks</source>
        <translation>Schreibzugriffe auf eine gemeinsame Datei überspannen ihre Blöcke</translation>
    </message>
    <message>
        <source>%1 of the calls do not start at a multiple of %2, and %3 use a misaligned buffer.</source>
        <translation>%1 der Aufrufe beginnen nicht bei einem Vielfachen von %2, und %3 nutzen einen nicht ausgerichteten Puffer.</translation>
    </message>
    <message>
        <source>Pad each rank&apos;s part to a multiple of %1. With MPI-IO, write collectively with the hint striping_unit=%2.</source>
        <translation>Füllen Sie den Teil jedes Ranks auf ein Vielfaches von %1 auf. Schreiben Sie mit MPI-IO kollektiv, mit dem Hint striping_unit=%2.</translation>
    </message>
    <message>
        <source>Ranks use a shared file each by itself</source>
        <translation>Die Ranks nutzen eine gemeinsame Datei jeder für sich</translation>
    </message>
    <message>
        <source>%1 of MPI-IO&apos;s %2 calls are independent, and the mean one moves %3.</source>
        <translation>%1 der %2 Aufrufe von MPI-IO sind unabhängig, und der mittlere bewegt %3.</translation>
    </message>
    <message>
        <source>Call MPI_File_write_at_all and MPI_File_read_at_all, or in HDF5 set H5FD_MPIO_COLLECTIVE.</source>
        <translation>Rufen Sie MPI_File_write_at_all und MPI_File_read_at_all auf oder setzen Sie in HDF5 H5FD_MPIO_COLLECTIVE.</translation>
    </message>
    <message>
        <source>MPI-IO moves far more than it was asked to</source>
        <translation>MPI-IO bewegt weit mehr als verlangt</translation>
    </message>
    <message>
        <source>It was given %1 to write and %2 to read, but wrote %3 and read %4. That happens where it covers the gaps between small pieces.</source>
        <translation>Es sollte %1 schreiben und %2 lesen, schrieb aber %3 und las %4. Das geschieht, wo es die Lücken zwischen kleinen Stücken mitnimmt.</translation>
    </message>
    <message>
        <source>Try the hints romio_ds_write=disable and romio_cb_write=enable, or write without gaps.</source>
        <translation>Versuchen Sie die Hints romio_ds_write=disable und romio_cb_write=enable oder schreiben Sie ohne Lücken.</translation>
    </message>
    <message>
        <source>Collective calls take far longer than their I/O</source>
        <translation>Kollektive Aufrufe dauern weit länger als ihre I/O</translation>
    </message>
    <message>
        <source>The mean rank spends %1 in MPI-IO on %2, and the slowest only %3 in the calls below. The rest is exchanging data, or waiting for ranks that come late.</source>
        <translation>Der mittlere Rank verbringt %1 in MPI-IO auf %2, der langsamste nur %3 in den Aufrufen darunter. Der Rest ist Datenaustausch oder Warten auf verspätete Ranks.</translation>
    </message>
    <message>
        <source>Try larger values of the hints cb_buffer_size and cb_nodes. A barrier before the call shows how much is waiting.</source>
        <translation>Versuchen Sie größere Werte der Hints cb_buffer_size und cb_nodes. Eine Barriere vor dem Aufruf zeigt, wie viel davon Warten ist.</translation>
    </message>
    <message>
        <source>The same data is read again and again</source>
        <translation>Dieselben Daten werden immer wieder gelesen</translation>
    </message>
    <message>
        <source>%1 are read from %2, which ends at %3.</source>
        <translation>%1 werden aus %2 gelesen, die bei %3 endet.</translation>
    </message>
    <message>
        <source>Keep the data in memory, or read it on one rank and broadcast it.</source>
        <translation>Halten Sie die Daten im Speicher oder lesen Sie sie auf einem Rank und verteilen Sie sie per Broadcast.</translation>
    </message>
    <message>
        <source>Opening and looking up files takes much of the time</source>
        <translation>Das Öffnen und Nachschlagen von Dateien kostet viel Zeit</translation>
    </message>
    <message>
        <source>%1 opens, %2 stats and %3 seeks take the mean rank %4.</source>
        <translation>%1 open-, %2 stat- und %3 seek-Aufrufe kosten den mittleren Rank %4.</translation>
    </message>
    <message>
        <source>Keep files open, use fewer and larger ones, and let one rank list the folders.</source>
        <translation>Lassen Sie Dateien offen, nutzen Sie weniger und größere und lassen Sie einen Rank die Ordner auflisten.</translation>
    </message>
    <message>
        <source>Much of the I/O goes through STDIO</source>
        <translation>Ein großer Teil der I/O läuft über STDIO</translation>
    </message>
    <message>
        <source>%1 calls such as fread and fprintf move %2.</source>
        <translation>%1 Aufrufe wie fread und fprintf bewegen %2.</translation>
    </message>
    <message>
        <source>Give each stream a buffer of some MiB with setvbuf, print less, or use POSIX or MPI-IO for the data.</source>
        <translation>Geben Sie jedem Stream mit setvbuf einen Puffer von einigen MiB, geben Sie weniger aus oder nutzen Sie POSIX oder MPI-IO für die Daten.</translation>
    </message>
    <message>
        <source>Lustre&apos;s storage target %1 is slow</source>
        <translation>Lustres Storage-Target %1 ist langsam</translation>
    </message>
    <message>
        <source>Its %1 files take %2 each, and those on the next slowest of %3 targets %4.</source>
        <translation>Seine %1 Dateien brauchen je %2, die auf dem nächstlangsamen von %3 Targets %4.</translation>
    </message>
    <message>
        <source>The ranks and their hosts are not at fault. Tell the administrators, and meanwhile name other targets with lfs setstripe -o.</source>
        <translation>An den Ranks und ihren Hosts liegt es nicht. Melden Sie es der Administration und nennen Sie bis dahin mit lfs setstripe -o andere Targets.</translation>
    </message>
    <message>
        <source>The I/O is shared unevenly</source>
        <translation>Die I/O ist ungleich verteilt</translation>
    </message>
    <message>
        <source>Some ranks are far slower at the same I/O</source>
        <translation>Manche Ranks sind bei derselben I/O weit langsamer</translation>
    </message>
    <message>
        <source>Rank %1 moves %2 in %3, against a mean of %4 in %5.</source>
        <translation>Rank %1 bewegt %2 in %3, gegenüber im Mittel %4 in %5.</translation>
    </message>
    <message>
        <source>Divide the data evenly among the ranks.</source>
        <translation>Verteilen Sie die Daten gleichmäßig auf die Ranks.</translation>
    </message>
    <message>
        <source>The log cannot tell whether that is its node, the storage, or ranks that take turns at a lock.</source>
        <translation>Das Log zeigt nicht, ob es an seinem Knoten liegt, am Speichersystem oder an Ranks, die sich an einer Sperre abwechseln.</translation>
    </message>
    <message>
        <source>This is of the whole trace.</source>
        <translation>Dies gilt für den ganzen Trace.</translation>
    </message>
    <message numerus="yes">
        <source>The mean of %n rank(s) was in I/O for %1 of %2, most of it in %3.</source>
        <translation>
            <numerusform>Das Mittel von %n Rank war %1 von %2 in I/O, das meiste davon in %3.</numerusform>
            <numerusform>Das Mittel von %n Ranks war %1 von %2 in I/O, das meiste davon in %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Modules not read</source>
        <translation>Nicht gelesene Module</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Time of the mean rank</source>
        <translation>Zeit des mittleren Ranks</translation>
    </message>
    <message>
        <source>The trace has no collectives, so there is nothing to tune.</source>
        <translation>Der Trace hat keine Kollektive, also gibt es nichts zu optimieren.</translation>
    </message>
    <message>
        <source>The job communicates through %1, on which NCCL&apos;s variables have no effect.</source>
        <translation>Der Job kommuniziert über %1, worauf NCCLs Variablen nicht wirken.</translation>
    </message>
    <message>
        <source>The trace does not have the kinds and sizes of NCCL&apos;s collectives. Profile with record_shapes=True.</source>
        <translation>Dem Trace fehlen Art und Größe von NCCLs Kollektiven. Profilieren Sie mit record_shapes=True.</translation>
    </message>
    <message>
        <source>Tuning cannot help: exposed transfer is only %1 of a step, and waiting for other ranks %2.</source>
        <translation>Optimieren hilft nicht: Unverdeckte Übertragung macht nur %1 eines Schritts aus, das Warten auf andere Ranks %2.</translation>
    </message>
    <message>
        <source>under 1 %</source>
        <translation>unter 1 %</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Exposed transfer</source>
        <translation>Unverdeckte Übertragung</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>This is no trace of PyTorch&apos;s profiler.</source>
        <translation>Dies ist kein Trace von PyTorchs Profiler.</translation>
    </message>
    <message>
        <source>ringside io and the I/O page read it.</source>
        <translation>ringside io und die I/O-Seite lesen ihn.</translation>
    </message>
    <message>
        <source>The trace has neither operators nor kernels.</source>
        <translation>Der Trace hat weder Operatoren noch Kernel.</translation>
    </message>
    <message>
        <source>Profile with the activities CPU and CUDA, over at least one step.</source>
        <translation>Profilieren Sie mit den Aktivitäten CPU und CUDA über mindestens einen Schritt.</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>Unverdeckte Kommunikation</translation>
    </message>
    <message>
        <source>Waiting for ranks</source>
        <translation>Warten auf Ranks</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Earlier collectives</source>
        <translation>Frühere Kollektive</translation>
    </message>
    <message>
        <source>The time before its profile began</source>
        <translation>Die Zeit vor dem Beginn seines Profils</translation>
    </message>
    <message>
        <source>Python, outside any operator</source>
        <translation>Python, außerhalb jedes Operators</translation>
    </message>
    <message>
        <source>Compute fills %1 of each step</source>
        <translation>Rechnen füllt %1 jedes Schritts</translation>
    </message>
    <message>
        <source>The mean step takes %1: %2.</source>
        <translation>Der mittlere Schritt dauert %1: %2.</translation>
    </message>
    <message>
        <source>A fix could save at most %1, or %2 of a step.</source>
        <translation>Eine Abhilfe könnte höchstens %1 sparen, also %2 eines Schritts.</translation>
    </message>
    <message>
        <source>%1 of %2 ranks</source>
        <translation>%1 von %2 Ranks</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgezeichnet</translation>
    </message>
    <message>
        <source>None marked</source>
        <translation>Keine markiert</translation>
    </message>
    <message>
        <source>Mean step</source>
        <translation>Mittlerer Schritt</translation>
    </message>
    <message>
        <source>Waiting, of the time in collectives</source>
        <translation>Warten, von der Zeit in Kollektiven</translation>
    </message>
    <message>
        <source>Only one of %1 ranks is here, so waiting cannot be told from transfer, and no late rank be named.</source>
        <translation>Nur einer von %1 Ranks liegt vor. Warten lässt sich daher nicht von Übertragung trennen und kein verspäteter Rank nennen.</translation>
    </message>
    <message>
        <source>Only %1 are here. The latest may be among the others, so transfer times are upper limits.</source>
        <translation>Nur %1 liegen vor. Der späteste kann unter den anderen sein, daher sind die Übertragungszeiten Obergrenzen.</translation>
    </message>
    <message>
        <source>No step is marked, so the whole trace counts as one. Give the profiler a schedule, and call its step().</source>
        <translation>Kein Schritt ist markiert, daher zählt der ganze Trace als einer. Geben Sie dem Profiler ein schedule und rufen Sie sein step() auf.</translation>
    </message>
    <message>
        <source>A step&apos;s number occurs twice, so the files may be of several runs. To compare runs, open each by itself.</source>
        <translation>Die Nummer eines Schritts kommt zweimal vor, die Dateien können also aus mehreren Läufen stammen. Öffnen Sie zum Vergleichen jeden Lauf für sich.</translation>
    </message>
    <message numerus="yes">
        <source>%n kernel(s) of rank %1 were launched outside the recorded steps, and belong to none.</source>
        <translation>
            <numerusform>%n Kernel von Rank %1 wurde außerhalb der aufgezeichneten Schritte gestartet und gehört zu keinem.</numerusform>
            <numerusform>%n Kernel von Rank %1 wurden außerhalb der aufgezeichneten Schritte gestartet und gehören zu keinem.</numerusform>
        </translation>
    </message>
    <message>
        <source>The collectives have no sizes. Profile with record_shapes=True.</source>
        <translation>Die Kollektive haben keine Größen. Profilieren Sie mit record_shapes=True.</translation>
    </message>
    <message>
        <source>The trace names no process groups, so its collectives are matched as if all ranks were one group.</source>
        <translation>Der Trace nennt keine Prozessgruppen, daher werden seine Kollektive zugeordnet, als wären alle Ranks eine Gruppe.</translation>
    </message>
    <message>
        <source>%1 of the time in collectives is waiting for other ranks, most of it in %2.</source>
        <translation>%1 der Zeit in Kollektiven ist Warten auf andere Ranks, das meiste davon in %2.</translation>
    </message>
    <message>
        <source>its data loader is slow</source>
        <translation>sein Datenlader ist langsam</translation>
    </message>
    <message>
        <source>Look at its share of the data, its loader&apos;s workers and its path to the storage.</source>
        <translation>Prüfen Sie seinen Anteil an den Daten, die Worker seines Laders und seinen Weg zum Speichersystem.</translation>
    </message>
    <message>
        <source>it computes for longer</source>
        <translation>er rechnet länger</translation>
    </message>
    <message>
        <source>See whether it gets more work, such as longer sequences. If not, test its node with ringside scan.</source>
        <translation>Prüfen Sie, ob er mehr Arbeit erhält, etwa längere Sequenzen. Wenn nicht, testen Sie seinen Knoten mit ringside scan.</translation>
    </message>
    <message>
        <source>its copies take longer</source>
        <translation>seine Kopien dauern länger</translation>
    </message>
    <message>
        <source>Check its PCIe link, and the NUMA node that it is bound to.</source>
        <translation>Prüfen Sie seine PCIe-Verbindung und den NUMA-Knoten, an den er gebunden ist.</translation>
    </message>
    <message>
        <source>its host is slow</source>
        <translation>sein Host ist langsam</translation>
    </message>
    <message>
        <source>Look for work that only it does, such as logging, and at what shares its cores.</source>
        <translation>Suchen Sie nach Arbeit, die nur er erledigt, etwa Logging, und danach, was seine Kerne mitbenutzt.</translation>
    </message>
    <message>
        <source>Its steps do not show why. Record more of them.</source>
        <translation>Seine Schritte zeigen den Grund nicht. Zeichnen Sie mehr davon auf.</translation>
    </message>
    <message>
        <source>The others wait for ranks %1</source>
        <translation>Die anderen warten auf die Ranks %1</translation>
    </message>
    <message>
        <source>The others wait for rank %1</source>
        <translation>Die anderen warten auf Rank %1</translation>
    </message>
    <message>
        <source>The others wait for rank %1: %2</source>
        <translation>Die anderen warten auf Rank %1: %2</translation>
    </message>
    <message>
        <source>Rank %1 is last, or nearly, in %2 of %3 collectives, which hold %4 of the waiting.</source>
        <translation>Rank %1 ist in %2 von %3 Kollektiven der letzte oder fast; auf sie entfallen %4 des Wartens.</translation>
    </message>
    <message>
        <source>It is the late one in %1 of %2 steps.</source>
        <translation>Er ist in %1 von %2 Schritten der verspätete.</translation>
    </message>
    <message>
        <source>One step cannot show whether it is always the same rank.</source>
        <translation>Ein Schritt kann nicht zeigen, ob es immer derselbe Rank ist.</translation>
    </message>
    <message>
        <source>%1 takes it %2 longer in each step than the others.</source>
        <translation>%1 dauert bei ihm in jedem Schritt %2 länger als bei den anderen.</translation>
    </message>
    <message>
        <source>While they wait, it is in: %1.</source>
        <translation>Während sie warten, ist er in: %1.</translation>
    </message>
    <message>
        <source>Tuning the collectives cannot remove this wait.</source>
        <translation>Das Optimieren der Kollektive beseitigt dieses Warten nicht.</translation>
    </message>
    <message>
        <source>The ranks wait for each other for %1 of each step</source>
        <translation>Die Ranks warten %1 jedes Schritts aufeinander</translation>
    </message>
    <message>
        <source>No rank in the trace is late more often than chance explains.</source>
        <translation>Kein Rank im Trace ist öfter verspätet, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>Even out the work of each step, and look for pauses such as garbage collection and for shared cores.</source>
        <translation>Gleichen Sie die Arbeit jedes Schritts an und suchen Sie nach Pausen wie der Garbage Collection und nach geteilten Kernen.</translation>
    </message>
    <message>
        <source>The job waits for its input for %1 of each step</source>
        <translation>Der Job wartet %1 jedes Schritts auf seine Eingabe</translation>
    </message>
    <message>
        <source>A rank waits for its DataLoader for %1 in each step, and computes nothing meanwhile.</source>
        <translation>Ein Rank wartet in jedem Schritt %1 auf seinen DataLoader und rechnet währenddessen nichts.</translation>
    </message>
    <message>
        <source>The loader has no workers. Set num_workers, so that loading runs beside the compute.</source>
        <translation>Der Lader hat keine Worker. Setzen Sie num_workers, damit das Laden neben dem Rechnen läuft.</translation>
    </message>
    <message>
        <source>Raise num_workers or prefetch_factor, make each sample cheaper to load, or keep the data nearer.</source>
        <translation>Erhöhen Sie num_workers oder prefetch_factor, machen Sie das Laden jedes Samples billiger oder halten Sie die Daten näher.</translation>
    </message>
    <message>
        <source>The GPU idles for %1 of each step, waiting for its host</source>
        <translation>Die GPU ist %1 jedes Schritts untätig und wartet auf ihren Host</translation>
    </message>
    <message>
        <source>%1 of each step passes outside the operators</source>
        <translation>%1 jedes Schritts vergehen außerhalb der Operatoren</translation>
    </message>
    <message>
        <source>For %1 in each step, no work is queued. The host is then in: %2.</source>
        <translation>In jedem Schritt ist %1 lang keine Arbeit eingereiht. Der Host ist dann in: %2.</translation>
    </message>
    <message>
        <source>Give the GPU more work for each launch: a larger batch, torch.compile, CUDA graphs or a fused optimizer. The profiler slows the host too, so compare with the step time without it.</source>
        <translation>Geben Sie der GPU mehr Arbeit je Start: einen größeren Batch, torch.compile, CUDA-Graphen oder einen fusionierten Optimierer. Auch der Profiler bremst den Host; vergleichen Sie daher mit der Schrittzeit ohne ihn.</translation>
    </message>
    <message>
        <source>Profile with with_stack=True to see the Python code, and check that the ranks have cores of their own.</source>
        <translation>Profilieren Sie mit with_stack=True, um den Python-Code zu sehen, und prüfen Sie, ob die Ranks eigene Kerne haben.</translation>
    </message>
    <message>
        <source>Gaps between short kernels take %1 of each step</source>
        <translation>Lücken zwischen kurzen Kerneln kosten %1 jedes Schritts</translation>
    </message>
    <message>
        <source>The kernels are queued in time, but the GPU pauses between them for %1 in each step.</source>
        <translation>Die Kernel sind rechtzeitig eingereiht, aber die GPU pausiert in jedem Schritt %1 zwischen ihnen.</translation>
    </message>
    <message>
        <source>Fuse them with torch.compile, or replay them as a CUDA graph.</source>
        <translation>Fusionieren Sie sie mit torch.compile oder spielen Sie sie als CUDA-Graph ab.</translation>
    </message>
    <message>
        <source>The GPU idles for %1 of each step, for no reason that the trace shows</source>
        <translation>Die GPU ist %1 jedes Schritts untätig, ohne dass der Trace einen Grund zeigt</translation>
    </message>
    <message>
        <source>For %1 in each step, the next kernel is not waiting for its launch, as far as launches were recorded.</source>
        <translation>In jedem Schritt wartet der nächste Kernel %1 lang nicht auf seinen Start, soweit Starts aufgezeichnet wurden.</translation>
    </message>
    <message>
        <source>See whether the trace has lost events, or another process shares the GPU.</source>
        <translation>Prüfen Sie, ob der Trace Ereignisse verloren hat oder ein anderer Prozess die GPU mitbenutzt.</translation>
    </message>
    <message>
        <source>Copies take %1 of each step</source>
        <translation>Kopien kosten %1 jedes Schritts</translation>
    </message>
    <message>
        <source>For %1 in each step, the GPU only copies or fills memory.</source>
        <translation>In jedem Schritt kopiert oder füllt die GPU %1 lang nur Speicher.</translation>
    </message>
    <message>
        <source>Pin the host&apos;s memory, and copy with non_blocking=True on a stream of its own.</source>
        <translation>Pinnen Sie den Speicher des Hosts und kopieren Sie mit non_blocking=True auf einem eigenen Stream.</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>Es erreicht %1.</translation>
    </message>
    <message>
        <source>It reaches at least %1.</source>
        <translation>Es erreicht mindestens %1.</translation>
    </message>
    <message>
        <source>The ceiling for large messages is %1.</source>
        <translation>Die Obergrenze für große Nachrichten ist %1.</translation>
    </message>
    <message>
        <source>The benchmark reached %1.</source>
        <translation>Der Benchmark erreichte %1.</translation>
    </message>
    <message>
        <source>For %1 in each step, a collective runs with no compute beside it.</source>
        <translation>In jedem Schritt läuft %1 lang ein Kollektiv, ohne dass daneben gerechnet wird.</translation>
    </message>
    <message>
        <source>The largest part is %1 on %2 ranks.</source>
        <translation>Der größte Teil ist %1 auf %2 Ranks.</translation>
    </message>
    <message>
        <source>Communication is exposed for %1 of each step</source>
        <translation>Die Kommunikation ist %1 jedes Schritts unverdeckt</translation>
    </message>
    <message>
        <source>These files cannot tell transfer from waiting for other ranks.</source>
        <translation>Mit diesen Dateien lässt sich Übertragung nicht vom Warten auf andere Ranks trennen.</translation>
    </message>
    <message>
        <source>Record all ranks before you change anything.</source>
        <translation>Zeichnen Sie alle Ranks auf, bevor Sie etwas ändern.</translation>
    </message>
    <message>
        <source>Look on the timeline for what the other side is doing, as between the stages of a pipeline.</source>
        <translation>Sehen Sie auf der Zeitleiste nach, was die Gegenseite tut, etwa zwischen den Stufen einer Pipeline.</translation>
    </message>
    <message>
        <source>Transfer is exposed for %1 of each step</source>
        <translation>Die Übertragung ist %1 jedes Schritts unverdeckt</translation>
    </message>
    <message>
        <source>Some of it may be waiting for ranks that were not recorded.</source>
        <translation>Ein Teil davon kann Warten auf nicht aufgezeichnete Ranks sein.</translation>
    </message>
    <message>
        <source>Tune %1 for these collectives, or start them earlier in the step.</source>
        <translation>Optimieren Sie %1 für diese Kollektive oder starten Sie sie früher im Schritt.</translation>
    </message>
    <message>
        <source>Start the collectives earlier in the step, or send less, as in a smaller data type.</source>
        <translation>Starten Sie die Kollektive früher im Schritt oder senden Sie weniger, etwa in einem kleineren Datentyp.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) are impossible, such as below zero. That is damage, and counts as 0.</source>
        <translation>
            <numerusform>%n Zeit ist unmöglich, etwa unter null. Das ist ein Schaden und zählt als 0.</numerusform>
            <numerusform>%n Zeiten sind unmöglich, etwa unter null. Das ist ein Schaden und zählt als 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>DXT holds only %1 of %2 calls, so the counters are used in its place.</source>
        <translation>DXT enthält nur %1 von %2 Aufrufen, daher werden stattdessen die Zähler verwendet.</translation>
    </message>
    <message>
        <source>Recorder&apos;s file %1 is missing.</source>
        <translation>Recorders Datei %1 fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>%n kernel(s) had no true end, and outlasted later ones of the same stream. Each is cut at the next start.</source>
        <translation>
            <numerusform>%n Kernel hatte kein echtes Ende und überdauerte spätere desselben Streams. Er wird am nächsten Start abgeschnitten.</numerusform>
            <numerusform>%n Kernel hatten kein echtes Ende und überdauerten spätere desselben Streams. Jeder wird am nächsten Start abgeschnitten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) are the same as another, and count once.</source>
        <translation>
            <numerusform>%n Datei gleicht einer anderen und zählt einmal.</numerusform>
            <numerusform>%n Dateien gleichen einer anderen und zählen einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give DFTracer, Darshan, Recorder or Chrome-format traces.</source>
        <translation>Geben Sie Traces von DFTracer, Darshan oder Recorder oder im Chrome-Format an.</translation>
    </message>
    <message>
        <source>Recorder&apos;s own reader gives wrong times from version 2.5 on, and Parquet made by it may hold them. Open the raw folder if you have it.</source>
        <translation>Recorders eigener Leser liefert ab Version 2.5 falsche Zeiten, und damit erzeugtes Parquet kann sie enthalten. Öffnen Sie den Rohordner, wenn Sie ihn haben.</translation>
    </message>
    <message>
        <source>Recorder&apos;s file %1 is damaged or cut off.</source>
        <translation>Recorders Datei %1 ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Copy the folder again.</source>
        <translation>Kopieren Sie den Ordner erneut.</translation>
    </message>
    <message>
        <source>This is not the layout of Recorder %1, or Ringside does not know that version.</source>
        <translation>Dies ist nicht der Aufbau von Recorder %1, oder Ringside kennt diese Version nicht.</translation>
    </message>
    <message>
        <source>Versions 2.3 to 3.0 can be read.</source>
        <translation>Die Versionen 2.3 bis 3.0 sind lesbar.</translation>
    </message>
    <message>
        <source>The calls of rank %1 do not fit its times.</source>
        <translation>Die Aufrufe von Rank %1 passen nicht zu seinen Zeiten.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) of MPI-IO used a derived type, whose size Recorder does not keep.</source>
        <translation>
            <numerusform>%n Aufruf von MPI-IO nutzte einen abgeleiteten Typ, dessen Größe Recorder nicht festhält.</numerusform>
            <numerusform>%n Aufrufe von MPI-IO nutzten einen abgeleiteten Typ, dessen Größe Recorder nicht festhält.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job ended before Recorder could write its trace.</source>
        <translation>Der Job endete, bevor Recorder seinen Trace schreiben konnte.</translation>
    </message>
    <message>
        <source>Recorder writes it in MPI_Finalize, so the job must get that far.</source>
        <translation>Recorder schreibt ihn in MPI_Finalize; so weit muss der Job also kommen.</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Übertragung</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Last rank</source>
        <translation>Letzter Rank</translation>
    </message>
    <message>
        <source>Python of %1</source>
        <translation>Python von %1</translation>
    </message>
    <message>
        <source>The steps take no time.</source>
        <translation>Die Schritte brauchen keine Zeit.</translation>
    </message>
    <message>
        <source>The mean step of each rank</source>
        <translation>Der mittlere Schritt jedes Ranks</translation>
    </message>
    <message>
        <source>Communication and copies count only where no compute runs beside them.</source>
        <translation>Kommunikation und Kopien zählen nur, wo daneben nicht gerechnet wird.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Step %1, rank %2</source>
        <translation>Schritt %1, Rank %2</translation>
    </message>
    <message>
        <source>Each step on each rank</source>
        <translation>Jeder Schritt auf jedem Rank</translation>
    </message>
    <message>
        <source>A step lasts until the GPU has run all that the step launched.</source>
        <translation>Ein Schritt dauert, bis die GPU alles ausgeführt hat, was er gestartet hat.</translation>
    </message>
    <message>
        <source>The steps have none.</source>
        <translation>Die Schritte haben keine.</translation>
    </message>
    <message>
        <source>Time in a step</source>
        <translation>Zeit in einem Schritt</translation>
    </message>
    <message>
        <source>The top kernels</source>
        <translation>Die teuersten Kernel</translation>
    </message>
    <message>
        <source>The top operators</source>
        <translation>Die teuersten Operatoren</translation>
    </message>
    <message>
        <source>Their summed time, for the mean rank and step.</source>
        <translation>Ihre summierte Zeit, für den mittleren Rank und Schritt.</translation>
    </message>
    <message>
        <source>Gaps between queued kernels</source>
        <translation>Lücken zwischen eingereihten Kerneln</translation>
    </message>
    <message>
        <source>Queued, but held back</source>
        <translation>Eingereiht, aber zurückgehalten</translation>
    </message>
    <message>
        <source>Why the rank idles</source>
        <translation>Warum der Rank untätig ist</translation>
    </message>
    <message>
        <source>Where no work was queued, this is the outermost operator that the host was in.</source>
        <translation>Wo keine Arbeit eingereiht war, ist dies der äußerste Operator, in dem der Host war.</translation>
    </message>
    <message>
        <source>Whom the others wait for</source>
        <translation>Auf wen die anderen warten</translation>
    </message>
    <message>
        <source>The others&apos; mean wait, in the collectives in which this rank came last.</source>
        <translation>Die mittlere Wartezeit der anderen in den Kollektiven, in denen dieser Rank zuletzt kam.</translation>
    </message>
    <message>
        <source>The ranks over time</source>
        <translation>Die Ranks über die Zeit</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>For the mean rank and step. The bars include what compute hides.</source>
        <translation>Für den mittleren Rank und Schritt. Die Balken enthalten, was das Rechnen verdeckt.</translation>
    </message>
    <message>
        <source>For the mean rank and step.</source>
        <translation>Für den mittleren Rank und Schritt.</translation>
    </message>
    <message>
        <source>The mean step</source>
        <translation>Der mittlere Schritt</translation>
    </message>
    <message>
        <source>By Step</source>
        <translation>Nach Schritt</translation>
    </message>
    <message>
        <source>By Size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>Late Ranks</source>
        <translation>Verspätete Ranks</translation>
    </message>
    <message>
        <source>The kernels that changed most</source>
        <translation>Die Kernel mit der größten Änderung</translation>
    </message>
    <message>
        <source>The collectives that changed most</source>
        <translation>Die Kollektive mit der größten Änderung</translation>
    </message>
    <message>
        <source>Training steps of %1</source>
        <translation>Trainingsschritte von %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) are in the output of --json.</source>
        <translation>
            <numerusform>%n weitere Zeile steht in der Ausgabe von --json.</numerusform>
            <numerusform>%n weitere Zeilen stehen in der Ausgabe von --json.</numerusform>
        </translation>
    </message>
    <message>
        <source>Collectives, in the mean step</source>
        <translation>Kollektive im mittleren Schritt</translation>
    </message>
    <message>
        <source>Show where a training step&apos;s time goes, and which rank the others wait for</source>
        <translation>Zeigen, wohin die Zeit eines Trainingsschritts geht und auf welchen Rank die anderen warten</translation>
    </message>
    <message>
        <source>The files of PyTorch&apos;s profiler, or their folder, pattern or archive</source>
        <translation>Die Dateien von PyTorchs Profiler oder ihr Ordner, Muster oder Archiv</translation>
    </message>
    <message>
        <source>Another job&apos;s traces, to show what differs</source>
        <translation>Die Traces eines anderen Jobs, um die Unterschiede zu zeigen</translation>
    </message>
    <message>
        <source>A results file of this cluster, to hold the collectives against</source>
        <translation>Eine Ergebnisdatei dieses Clusters, an der die Kollektive gemessen werden</translation>
    </message>
    <message>
        <source>Write a config that tunes the job&apos;s collectives</source>
        <translation>Eine Konfiguration schreiben, die die Kollektive des Jobs optimiert</translation>
    </message>
    <message>
        <source>Too few steps to tell</source>
        <translation>Zu wenige Schritte für eine Aussage</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Beyond the spread of the steps</source>
        <translation>Jenseits der Streuung der Schritte</translation>
    </message>
    <message>
        <source>Hold Against Results…</source>
        <translation>An Ergebnissen messen…</translation>
    </message>
    <message>
        <source>Open a Results File</source>
        <translation>Ergebnisdatei öffnen</translation>
    </message>
    <message>
        <source>%1 a step</source>
        <translation>%1 je Schritt</translation>
    </message>
    <message>
        <source>%1 compute</source>
        <translation>%1 Rechnen</translation>
    </message>
    <message>
        <source>Find an event</source>
        <translation>Ein Ereignis suchen</translation>
    </message>
    <message>
        <source>Find a kernel, an operator or a collective</source>
        <translation>Kernel, Operator oder Kollektiv suchen</translation>
    </message>
    <message>
        <source>The chosen event</source>
        <translation>Das gewählte Ereignis</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Fold All</source>
        <translation>Alle zuklappen</translation>
    </message>
    <message>
        <source>Unfold All</source>
        <translation>Alle aufklappen</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n Ereignis</numerusform>
            <numerusform>%n Ereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>See where a training step&apos;s time goes, and which rank the others wait for, from the traces of PyTorch&apos;s profiler.</source>
        <translation>Sehen Sie an den Traces von PyTorchs Profiler, wohin die Zeit eines Trainingsschritts geht und auf welchen Rank die anderen warten.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>A Trainin&amp;g Job</source>
        <translation>Ein Trainin&amp;gsjob</translation>
    </message>
    <message>
        <source>Four ranks of PyTorch, one with a slow loader.</source>
        <translation>Vier Ranks von PyTorch, einer mit langsamem Lader.</translation>
    </message>
    <message>
        <source>No run of the defaults has the job&apos;s collectives, ranks and sizes.</source>
        <translation>Kein Lauf der Standardwerte hat die Kollektive, Ranks und Größen des Jobs.</translation>
    </message>
    <message>
        <source>Run the config that Tune… or --tune writes.</source>
        <translation>Führen Sie die Konfiguration aus, die Optimieren… oder --tune schreibt.</translation>
    </message>
    <message>
        <source>No gain shown for one setting</source>
        <translation>Kein Gewinn für eine einzelne Einstellung gezeigt</translation>
    </message>
    <message>
        <source>A table by size still may. The best setting for all sizes measured %1</source>
        <translation>Eine Tabelle nach Größe kann dennoch gewinnen. Die beste Einstellung für alle Größen maß %1</translation>
    </message>
    <message numerus="yes">
        <source>in %n launch(es)</source>
        <translation>
            <numerusform>in %n Start</numerusform>
            <numerusform>in %n Starts</numerusform>
        </translation>
    </message>
    <message>
        <source>With --output, the plugin is written beside the table.</source>
        <translation>Mit --output wird das Plugin neben die Tabelle geschrieben.</translation>
    </message>
    <message>
        <source>Recommended without a table</source>
        <translation>Empfohlen ohne Tabelle</translation>
    </message>
    <message>
        <source>Whether score: per_size measures many settings in each launch, where it can.</source>
        <translation>Ob score: per_size in jedem Start viele Einstellungen misst, wo es das kann.</translation>
    </message>
    <message>
        <source>share_launches is off.</source>
        <translation>share_launches ist aus.</translation>
    </message>
    <message>
        <source>No knob can change within a launch.</source>
        <translation>Kein Parameter kann sich innerhalb eines Starts ändern.</translation>
    </message>
    <message>
        <source>The benchmark is none whose collective can be stepped through.</source>
        <translation>Das Kollektiv dieses Benchmarks lässt sich nicht durchschalten.</translation>
    </message>
    <message>
        <source>There are too many settings to measure them all.</source>
        <translation>Es gibt zu viele Einstellungen, um alle zu messen.</translation>
    </message>
    <message>
        <source>Tuner plugin</source>
        <translation>Tuner-Plugin</translation>
    </message>
    <message>
        <source>Every rank loads it, so many settings can share a launch.</source>
        <translation>Jeder Rank lädt es, daher können viele Einstellungen einen Start teilen.</translation>
    </message>
    <message>
        <source>Each setting gets a launch of its own. %1</source>
        <translation>Jede Einstellung erhält einen eigenen Start. %1</translation>
    </message>
    <message>
        <source>Where the library allows it, many of these settings are measured in one launch, and far fewer are needed.</source>
        <translation>Wo die Bibliothek es erlaubt, werden viele dieser Einstellungen in einem Start gemessen, und es sind weit weniger nötig.</translation>
    </message>
    <message>
        <source>The ranks did not take the same steps.</source>
        <translation>Die Ranks haben nicht dieselben Schritte gemacht.</translation>
    </message>
    <message>
        <source>The benchmark does not step through settings. For Open MPI, only ringside-bench does.</source>
        <translation>Der Benchmark schaltet keine Einstellungen durch. Bei Open MPI tut das nur ringside-bench.</translation>
    </message>
    <message>
        <source>The library cannot use this setting here.</source>
        <translation>Die Bibliothek kann diese Einstellung hier nicht verwenden.</translation>
    </message>
    <message>
        <source>The launch ended during this setting.</source>
        <translation>Der Start endete während dieser Einstellung.</translation>
    </message>
    <message numerus="yes">
        <source>One launch measures %n setting(s).</source>
        <translation>
            <numerusform>Ein Start misst %n Einstellung.</numerusform>
            <numerusform>Ein Start misst %n Einstellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library did not load the tuner plugin. That takes NCCL 2.21 or later, and a working folder that all nodes share.</source>
        <translation>Die Bibliothek hat das Tuner-Plugin nicht geladen. Dazu braucht es NCCL 2.21 oder neuer und einen Arbeitsordner, den alle Knoten teilen.</translation>
    </message>
    <message>
        <source>Only %1 of %2 ranks loaded the tuner plugin. All nodes must share the working folder.</source>
        <translation>Nur %1 von %2 Ranks haben das Tuner-Plugin geladen. Alle Knoten müssen den Arbeitsordner teilen.</translation>
    </message>
    <message>
        <source>A launch with the tuner plugin and -N 2 failed: %1</source>
        <translation>Ein Start mit dem Tuner-Plugin und -N 2 ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The benchmark&apos;s calls do not reach the tuner plugin as one rising row of sizes. That takes one data type and operation, and -m 1.</source>
        <translation>Die Aufrufe des Benchmarks erreichen das Tuner-Plugin nicht als eine steigende Folge von Größen. Dazu braucht es einen Datentyp, eine Operation und -m 1.</translation>
    </message>
    <message>
        <source>The tuner plugin could not be put into %1: %2</source>
        <translation>Das Tuner-Plugin konnte nicht in %1 abgelegt werden: %2</translation>
    </message>
    <message>
        <source>The plugin found no rule for these ranks and nodes.</source>
        <translation>Das Plugin fand keine Regel für diese Ranks und Knoten.</translation>
    </message>
    <message>
        <source>The table was not in effect, so nothing is confirmed.</source>
        <translation>Die Tabelle war nicht wirksam, daher ist nichts bestätigt.</translation>
    </message>
    <message>
        <source>The library’s own choice</source>
        <translation>Die eigene Wahl der Bibliothek</translation>
    </message>
    <message>
        <source>Each setting had a launch of its own. %1</source>
        <translation>Jede Einstellung hatte einen eigenen Start. %1</translation>
    </message>
    <message>
        <source>The table needs %1=%2, which changes every call of the job, also those without a rule.</source>
        <translation>Die Tabelle braucht %1=%2, was jeden Aufruf des Jobs ändert, auch die ohne Regel.</translation>
    </message>
    <message>
        <source>It gains %1 over the best table without it.</source>
        <translation>Sie gewinnt %1 gegenüber der besten Tabelle ohne dies.</translation>
    </message>
    <message>
        <source>It replaces the tuner %1 that this cluster loads. Calls without a rule then get the library&apos;s own choice, and not that tuner&apos;s.</source>
        <translation>Sie ersetzt den Tuner %1, den dieser Cluster lädt. Aufrufe ohne Regel erhalten dann die eigene Wahl der Bibliothek und nicht die jenes Tuners.</translation>
    </message>
    <message>
        <source>It sets Open MPI&apos;s component han aside, for all collectives of the job.</source>
        <translation>Sie setzt Open MPIs Komponente han außer Kraft, für alle Kollektive des Jobs.</translation>
    </message>
    <message>
        <source>It was measured without the channel floor that another part needs.</source>
        <translation>Sie wurde ohne die Mindestzahl an Kanälen gemessen, die ein anderer Teil braucht.</translation>
    </message>
    <message>
        <source>Ranks may differ in whether their buffers are registered, so Ringside&apos;s plugin skips this rule.</source>
        <translation>Ranks können sich darin unterscheiden, ob ihre Puffer registriert sind; daher überspringt Ringsides Plugin diese Regel.</translation>
    </message>
    <message>
        <source>Ringside&apos;s plugin leaves those to the library. NVIDIA&apos;s example plugin runs them on one channel.</source>
        <translation>Ringsides Plugin überlässt diese der Bibliothek. NVIDIAs Beispiel-Plugin führt sie auf einem Kanal aus.</translation>
    </message>
    <message>
        <source>Each rule needs one algorithm and one protocol: tune NCCL_ALGO and NCCL_PROTO, or give what is missing with --assume.</source>
        <translation>Jede Regel braucht einen Algorithmus und ein Protokoll: Optimieren Sie NCCL_ALGO und NCCL_PROTO oder geben Sie das Fehlende mit --assume an.</translation>
    </message>
    <message>
        <source>Ringside&apos;s plugin applies it, from NCCL 2.21 on and in RCCL. Every node must see the table and the plugin at these paths.</source>
        <translation>Ringsides Plugin wendet sie an, ab NCCL 2.21 und in RCCL. Jeder Knoten muss die Tabelle und das Plugin unter diesen Pfaden sehen.</translation>
    </message>
    <message>
        <source>Hold a cluster against pass marks, and write the report to sign</source>
        <translation>Einen Cluster an Sollwerten messen und den Bericht zum Unterschreiben erstellen</translation>
    </message>
    <message>
        <source>Results files, benchmark logs, sweeps as CSV, or their folders</source>
        <translation>Ergebnisdateien, Benchmark-Logs, Messreihen als CSV oder ihre Ordner</translation>
    </message>
    <message>
        <source>A scan, or tables or logs of pairs</source>
        <translation>Ein Scan, oder Tabellen oder Logs von Paaren</translation>
    </message>
    <message>
        <source>The file of pass marks</source>
        <translation>Die Datei mit den Sollwerten</translation>
    </message>
    <message>
        <source>Which setting to judge, where the runs have several</source>
        <translation>Welche Einstellung beurteilt wird, wenn die Läufe mehrere haben</translation>
    </message>
    <message>
        <source>Exit with 1 unless it passes</source>
        <translation>Mit 1 enden, wenn er nicht besteht</translation>
    </message>
    <message>
        <source>It is assumed that each rank has its share of the node’s NICs.</source>
        <translation>Es wird angenommen, dass jeder Rank seinen Anteil an den Netzwerkkarten des Knotens hat.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht belegt</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>VERFEHLT</translation>
    </message>
    <message>
        <source>Give results files, benchmark logs or a scan.</source>
        <translation>Geben Sie Ergebnisdateien, Benchmark-Logs oder einen Scan an.</translation>
    </message>
    <message numerus="yes">
        <source>Not accepted: %n check(s) failed</source>
        <translation>
            <numerusform>Nicht abgenommen: %n Prüfung verfehlt</numerusform>
            <numerusform>Nicht abgenommen: %n Prüfungen verfehlt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open: the data cannot settle %n check(s)</source>
        <translation>
            <numerusform>Offen: Die Daten entscheiden %n Prüfung nicht</numerusform>
            <numerusform>Offen: Die Daten entscheiden %n Prüfungen nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed %n check(s)</source>
        <translation>
            <numerusform>%n Prüfung bestanden</numerusform>
            <numerusform>%n Prüfungen bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Missed by %1 of %2: %3.</source>
        <translation>Verfehlt von %1 von %2: %3.</translation>
    </message>
    <message>
        <source>Met by %1.</source>
        <translation>Erfüllt von %1.</translation>
    </message>
    <message>
        <source>Met by %1 workloads, most narrowly by %2.</source>
        <translation>Erfüllt von %1 Workloads, am knappsten von %2.</translation>
    </message>
    <message>
        <source>No such workload was measured.</source>
        <translation>Ein solcher Workload wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Every run ends, with right results</source>
        <translation>Jeder Lauf endet, mit richtigen Ergebnissen</translation>
    </message>
    <message>
        <source>Every run ends</source>
        <translation>Jeder Lauf endet</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s).</source>
        <translation>
            <numerusform>%n Lauf.</numerusform>
            <numerusform>%n Läufe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) did not check their results.</source>
        <translation>
            <numerusform>%1 von %n Lauf hat seine Ergebnisse nicht geprüft.</numerusform>
            <numerusform>%1 von %n Läufen haben ihre Ergebnisse nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>No good run has a bandwidth.</source>
        <translation>Kein guter Lauf hat eine Bandbreite.</translation>
    </message>
    <message>
        <source>The ceiling needs gpu and network_gbps.</source>
        <translation>Die Obergrenze braucht gpu und network_gbps.</translation>
    </message>
    <message>
        <source>It is above the ceiling, so the hardware is not what was given.</source>
        <translation>Es liegt über der Obergrenze; die Hardware ist also nicht die angegebene.</translation>
    </message>
    <message>
        <source>The curve is still rising at the largest size.</source>
        <translation>Die Kurve steigt bei der größten Größe noch.</translation>
    </message>
    <message>
        <source>It is lower, but the ceiling is not firm.</source>
        <translation>Es liegt darunter, aber die Obergrenze ist nicht sicher.</translation>
    </message>
    <message>
        <source>%1 reaches %2 of its ceiling</source>
        <translation>%1 erreicht %2 seiner Obergrenze</translation>
    </message>
    <message>
        <source>%1 keeps %2 of its bandwidth at %3</source>
        <translation>%1 behält %2 seiner Bandbreite bei %3</translation>
    </message>
    <message>
        <source>%1 scales</source>
        <translation>%1 skaliert</translation>
    </message>
    <message>
        <source>That size was not measured.</source>
        <translation>Diese Größe wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>%1: at least %2</source>
        <translation>%1: mindestens %2</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: höchstens %2</translation>
    </message>
    <message>
        <source>Every workload</source>
        <translation>Jeder Workload</translation>
    </message>
    <message>
        <source>No bad node or path</source>
        <translation>Kein schlechter Knoten oder Pfad</translation>
    </message>
    <message numerus="yes">
        <source>At most %n bad node(s), and no bad path</source>
        <translation>
            <numerusform>Höchstens %n schlechter Knoten und kein schlechter Pfad</numerusform>
            <numerusform>Höchstens %n schlechte Knoten und kein schlechter Pfad</numerusform>
        </translation>
    </message>
    <message>
        <source>No scan was given.</source>
        <translation>Es wurde kein Scan angegeben.</translation>
    </message>
    <message>
        <source>%1 must be scanned.</source>
        <translation>%1 müssen gescannt werden.</translation>
    </message>
    <message>
        <source>No fault shows in the logs or the curves</source>
        <translation>In Logs und Kurven zeigt sich kein Fehler</translation>
    </message>
    <message>
        <source>None was found.</source>
        <translation>Es wurde keiner gefunden.</translation>
    </message>
    <message>
        <source>The cluster is fast enough</source>
        <translation>Der Cluster ist schnell genug</translation>
    </message>
    <message>
        <source>No collective was held against a pass mark.</source>
        <translation>Kein Kollektiv wurde an einem Sollwert gemessen.</translation>
    </message>
    <message>
        <source>The setting that is judged: %1.</source>
        <translation>Beurteilt wird die Einstellung: %1.</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Unterschriften</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Bus bandwidth by size</source>
        <translation>Busbandbreite nach Größe</translation>
    </message>
    <message>
        <source>Large messages</source>
        <translation>Große Nachrichten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Bestimmt durch</translation>
    </message>
    <message>
        <source>The bus bandwidth of large messages. On a sound network it stays level as nodes are added.</source>
        <translation>Die Busbandbreite großer Nachrichten. In einem gesunden Netzwerk bleibt sie gleich, wenn Knoten hinzukommen.</translation>
    </message>
    <message>
        <source>Failed or wrong</source>
        <translation>Gescheitert oder falsch</translation>
    </message>
    <message>
        <source>Fault: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>The runs that are judged show nothing amiss.</source>
        <translation>Die beurteilten Läufe zeigen nichts Auffälliges.</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>%1, as given</source>
        <translation>%1, laut Angabe</translation>
    </message>
    <message>
        <source>Ceilings</source>
        <translation>Obergrenzen</translation>
    </message>
    <message>
        <source>Pass marks</source>
        <translation>Sollwerte</translation>
    </message>
    <message>
        <source>Acceptance report</source>
        <translation>Abnahmebericht</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Each collective by size</source>
        <translation>Jedes Kollektiv nach Größe</translation>
    </message>
    <message>
        <source>The scan</source>
        <translation>Der Scan</translation>
    </message>
    <message>
        <source>%1 must be above 0.</source>
        <translation>%1 muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>Give a percentage such as 80, or 0 for no check.</source>
        <translation>Geben Sie einen Prozentwert wie 80 an, oder 0 für keine Prüfung.</translation>
    </message>
    <message>
        <source>A mark needs either min_busbw or max_time_us.</source>
        <translation>Ein Sollwert braucht entweder min_busbw oder max_time_us.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>Why is my job slow?</source>
        <translation>Warum ist mein Job langsam?</translation>
    </message>
    <message>
        <source>Is a node bad?</source>
        <translation>Ist ein Knoten schlecht?</translation>
    </message>
    <message>
        <source>Is this number good?</source>
        <translation>Ist diese Zahl gut?</translation>
    </message>
    <message>
        <source>Make it faster</source>
        <translation>Schneller machen</translation>
    </message>
    <message>
        <source>Did it get worse?</source>
        <translation>Ist es schlechter geworden?</translation>
    </message>
    <message>
        <source>A rank stopped with %1.</source>
        <translation>Ein Rank endete mit %1.</translation>
    </message>
    <message>
        <source>A rank exited with status %1.</source>
        <translation>Ein Rank endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>The container did not start: %1</source>
        <translation>Der Container ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>The ranks ran as separate jobs. Build the benchmark with the MPI that launches it. Under srun, try --mpi=pmix.</source>
        <translation>Die Ranks liefen als getrennte Jobs. Bauen Sie den Benchmark mit dem MPI, das ihn startet. Versuchen Sie unter srun --mpi=pmix.</translation>
    </message>
    <message numerus="yes">
        <source>The run printed %n step(s), and all are warm-up.</source>
        <translation>
            <numerusform>Der Lauf gab %n Schritt aus, und der gehört zum Aufwärmen.</numerusform>
            <numerusform>Der Lauf gab %n Schritte aus, und alle gehören zum Aufwärmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 turned %2.</source>
        <translation>%1 wurde %2.</translation>
    </message>
    <message>
        <source>The training diverged: %1</source>
        <translation>Das Training ist divergiert: %1</translation>
    </message>
    <message>
        <source>See why a cluster is slow, tune it, and prove the gain.</source>
        <translation>Sehen Sie, warum ein Cluster langsam ist, optimieren Sie ihn und belegen Sie den Gewinn.</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 braucht --%2.</translation>
    </message>
    <message>
        <source>%1 shows a job&apos;s variables to other users, so %2 is not sent along.</source>
        <translation>%1 zeigt die Variablen eines Jobs anderen Nutzern; daher wird %2 nicht mitgeschickt.</translation>
    </message>
    <message>
        <source>Take it out of the config, and let a line of setup source a private file that exports it.</source>
        <translation>Nehmen Sie es aus der Konfiguration, und lassen Sie eine Zeile von setup eine private Datei einlesen, die es exportiert.</translation>
    </message>
    <message>
        <source>%1 took no job: %2</source>
        <translation>%1 hat keinen Job angenommen: %2</translation>
    </message>
    <message>
        <source>Check the queue, the account and the limits. --dry-run shows the command.</source>
        <translation>Prüfen Sie Warteschlange, Konto und Limits. --dry-run zeigt den Befehl.</translation>
    </message>
    <message>
        <source>%1 may have taken the job, but its answer has no id: %2</source>
        <translation>%1 hat den Job vielleicht angenommen, aber die Antwort enthält keine ID: %2</translation>
    </message>
    <message>
        <source>Look in the queue, and mend job_id in batch-systems.yaml.</source>
        <translation>Sehen Sie in der Warteschlange nach, und korrigieren Sie job_id in batch-systems.yaml.</translation>
    </message>
    <message>
        <source>The state of %1 job %2 is not known</source>
        <translation>Der Zustand von %1-Job %2 ist unbekannt</translation>
    </message>
    <message>
        <source>%1 job %2 is in the queue</source>
        <translation>%1-Job %2 wartet</translation>
    </message>
    <message>
        <source>%1 job %2 is running</source>
        <translation>%1-Job %2 läuft</translation>
    </message>
    <message>
        <source>%1 job %2 has ended</source>
        <translation>%1-Job %2 ist beendet</translation>
    </message>
    <message>
        <source>%1 job %2 is submitted.</source>
        <translation>%1-Job %2 ist eingereicht.</translation>
    </message>
    <message>
        <source>%1 Its work was not done. %2</source>
        <translation>%1 Seine Arbeit wurde nicht getan. %2</translation>
    </message>
    <message>
        <source>Check its time limit, and that its nodes see %1.</source>
        <translation>Prüfen Sie sein Zeitlimit, und ob seine Knoten %1 sehen.</translation>
    </message>
    <message>
        <source>There is no placeholder %1.</source>
        <translation>Den Platzhalter %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>The batch system %1 is incomplete.</source>
        <translation>Das Batch-System %1 ist unvollständig.</translation>
    </message>
    <message>
        <source>Give submit, state, ended, cancel, and job_id with a group.</source>
        <translation>Geben Sie submit, state, ended, cancel und job_id mit einer Gruppe an.</translation>
    </message>
    <message>
        <source>It cannot be written: %1</source>
        <translation>Es kann nicht geschrieben werden: %1</translation>
    </message>
    <message numerus="yes">
        <source>The %n node(s) have no names.</source>
        <translation>
            <numerusform>Der %n Knoten hat keinen Namen.</numerusform>
            <numerusform>Die %n Knoten haben keine Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name them in mpi_hosts or a hostfile, or add a batch section.</source>
        <translation>Nennen Sie sie in mpi_hosts oder einer Hostdatei, oder fügen Sie einen Abschnitt batch hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>The run needs %n node(s), and has %1.</source>
        <translation>
            <numerusform>Der Lauf braucht %n Knoten und hat %1.</numerusform>
            <numerusform>Der Lauf braucht %n Knoten und hat %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another, by a template</source>
        <translation>Ein anderer, nach einer Vorlage</translation>
    </message>
    <message>
        <source>Flux&apos;s flux run</source>
        <translation>flux run von Flux</translation>
    </message>
    <message>
        <source>Intel MPI&apos;s mpiexec</source>
        <translation>mpiexec von Intel MPI</translation>
    </message>
    <message>
        <source>Cray PALS&apos;s mpiexec</source>
        <translation>mpiexec von Cray PALS</translation>
    </message>
    <message>
        <source>PyTorch&apos;s torchrun</source>
        <translation>torchrun von PyTorch</translation>
    </message>
    <message>
        <source>The job is too near its time limit for another run.</source>
        <translation>Der Job ist seinem Zeitlimit zu nah für einen weiteren Lauf.</translation>
    </message>
    <message>
        <source>A folder or a file; your home folder if empty</source>
        <translation>Ein Ordner oder eine Datei; leer für Ihren Heimatordner</translation>
    </message>
    <message>
        <source>Open its NCCL log, its PyTorch traces or its I/O trace.</source>
        <translation>Öffnen Sie sein NCCL-Log, seine PyTorch-Traces oder seinen I/O-Trace.</translation>
    </message>
    <message>
        <source>Hold a benchmark’s output against what the hardware allows.</source>
        <translation>Vergleichen Sie die Ausgabe eines Benchmarks mit dem, was die Hardware erlaubt.</translation>
    </message>
    <message>
        <source>Paths to retest</source>
        <translation>Erneut zu testende Pfade</translation>
    </message>
    <message>
        <source>Each was slow in its only test, which may be noise: %1.</source>
        <translation>Jeder war in seinem einzigen Test langsam, was Rauschen sein kann: %1.</translation>
    </message>
    <message>
        <source>--host or --batch, --follow and --listen go neither with each other nor with charts and comparisons.</source>
        <translation>--host oder --batch, --follow und --listen passen weder zueinander noch zu Diagrammen und Vergleichen.</translation>
    </message>
    <message>
        <source>Analyse in a job of slurm, pbs, lsf or flux</source>
        <translation>In einem Job von slurm, pbs, lsf oder flux analysieren</translation>
    </message>
    <message>
        <source>The queue of that job</source>
        <translation>Die Warteschlange dieses Jobs</translation>
    </message>
    <message>
        <source>The account to charge for it</source>
        <translation>Das Konto, das dafür belastet wird</translation>
    </message>
    <message>
        <source>Its nodes (default: 1)</source>
        <translation>Seine Knoten (Standard: 1)</translation>
    </message>
    <message>
        <source>Its time limit, such as 2h</source>
        <translation>Sein Zeitlimit, etwa 2h</translation>
    </message>
    <message>
        <source>Print the command that submits it, and run nothing</source>
        <translation>Den Befehl zum Einreichen ausgeben und nichts ausführen</translation>
    </message>
    <message>
        <source>Rename its folder instead.</source>
        <translation>Benennen Sie stattdessen ihren Ordner um.</translation>
    </message>
    <message>
        <source>The best setting found. The defaults gave wrong results, so there is no gain to state.</source>
        <translation>Die beste gefundene Einstellung. Die Standardwerte gaben falsche Ergebnisse; daher lässt sich kein Gewinn nennen.</translation>
    </message>
    <message>
        <source>Measured once, without a search.</source>
        <translation>Einmal gemessen, ohne Suche.</translation>
    </message>
    <message numerus="yes">
        <source>The median of %n run(s), without a search.</source>
        <translation>
            <numerusform>Der Median von %n Lauf, ohne Suche.</numerusform>
            <numerusform>Der Median von %n Läufen, ohne Suche.</numerusform>
        </translation>
    </message>
    <message>
        <source>all runs</source>
        <translation>alle Läufe</translation>
    </message>
    <message>
        <source>Setting %1</source>
        <translation>Einstellung %1</translation>
    </message>
    <message>
        <source>Usual range</source>
        <translation>Üblicher Bereich</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Got slower</source>
        <translation>Wurde langsamer</translation>
    </message>
    <message>
        <source>Got faster</source>
        <translation>Wurde schneller</translation>
    </message>
    <message numerus="yes">
        <source>%n measurement(s). The usual range holds 95 % of those at one level.</source>
        <translation>
            <numerusform>%n Messung. Der übliche Bereich umfasst 95 % der Messungen eines Niveaus.</numerusform>
            <numerusform>%n Messungen. Der übliche Bereich umfasst 95 % der Messungen eines Niveaus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change of speed (%)</source>
        <translation>Änderung der Geschwindigkeit (%)</translation>
    </message>
    <message>
        <source>Changes by size: %1</source>
        <translation>Änderungen nach Größe: %1</translation>
    </message>
    <message>
        <source>Up to ten measurements after each change against those before, with 95 % intervals.</source>
        <translation>Bis zu zehn Messungen nach jeder Änderung gegen die davor, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>No change has runs with several sizes.</source>
        <translation>Keine Änderung hat Läufe mit mehreren Größen.</translation>
    </message>
    <message>
        <source>Changes by Size</source>
        <translation>Änderungen nach Größe</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Historie von %1</translation>
    </message>
    <message>
        <source>%1. %2, ranked within each workload.</source>
        <translation>%1. %2, je Workload geordnet.</translation>
    </message>
    <message>
        <source>★ marks the recommendation.</source>
        <translation>★ markiert die Empfehlung.</translation>
    </message>
    <message>
        <source>Means, with 95 % intervals where a setting was run more than once.</source>
        <translation>Mittelwerte, mit 95-%-Intervallen, wo eine Einstellung mehrmals lief.</translation>
    </message>
    <message>
        <source>Each workload has its own recommended setting.</source>
        <translation>Jeder Workload hat seine eigene empfohlene Einstellung.</translation>
    </message>
    <message>
        <source>Of %1 settings, the six that most workloads have.</source>
        <translation>Von %1 Einstellungen die sechs, die die meisten Workloads haben.</translation>
    </message>
    <message>
        <source>Report of %1</source>
        <translation>Bericht zu %1</translation>
    </message>
    <message>
        <source>The chart %1 cannot follow --%2.</source>
        <translation>Das Diagramm %1 kann --%2 nicht folgen.</translation>
    </message>
    <message>
        <source>Leave out one of the two.</source>
        <translation>Lassen Sie eines von beiden weg.</translation>
    </message>
    <message>
        <source>It recommends no change, so there is nothing to confirm.</source>
        <translation>Sie empfiehlt keine Änderung; es gibt also nichts zu bestätigen.</translation>
    </message>
    <message>
        <source>A table must lie where the job runs.</source>
        <translation>Eine Tabelle muss dort liegen, wo der Job läuft.</translation>
    </message>
    <message>
        <source>Run this command on that host.</source>
        <translation>Führen Sie diesen Befehl auf jenem Host aus.</translation>
    </message>
    <message>
        <source>It has that setting already.</source>
        <translation>Sie hat diese Einstellung schon.</translation>
    </message>
    <message>
        <source>Give the config of the job as it was before.</source>
        <translation>Geben Sie die Konfiguration des Jobs an, wie sie vorher war.</translation>
    </message>
    <message>
        <source>Measure a session&apos;s winner on the real job, or its table by size against the defaults</source>
        <translation>Den Sieger einer Sitzung am echten Job messen, oder ihre Tabelle nach Größe gegen die Standardwerte</translation>
    </message>
    <message>
        <source>The config of the real job, which needs no knobs</source>
        <translation>Die Konfiguration des echten Jobs, die keine Parameter braucht</translation>
    </message>
    <message>
        <source>Runs of each setting (default: 5, and 6 with --on)</source>
        <translation>Läufe je Einstellung (Standard: 5, mit --on 6)</translation>
    </message>
    <message>
        <source>To see whether a node is at fault: %1</source>
        <translation>Um zu sehen, ob ein Knoten schuld ist: %1</translation>
    </message>
    <message>
        <source>Give a date such as 2026-03-14, or 2026-03-14T18:00.</source>
        <translation>Geben Sie ein Datum wie 2026-03-14 oder 2026-03-14T18:00 an.</translation>
    </message>
    <message>
        <source>Show measurements over time, and say what changed</source>
        <translation>Messungen im Zeitverlauf zeigen und sagen, was sich geändert hat</translation>
    </message>
    <message>
        <source>Results files with measurements, imported logs or sessions</source>
        <translation>Ergebnisdateien mit Messungen, importierten Logs oder Sitzungen</translation>
    </message>
    <message>
        <source>Leave out what is older, as after a drop that you accept</source>
        <translation>Älteres weglassen, etwa nach einem Abfall, den Sie hinnehmen</translation>
    </message>
    <message>
        <source>Exit with 1 after a lasting drop, or if the last run failed</source>
        <translation>Nach einem anhaltenden Abfall oder einem gescheiterten letzten Lauf mit 1 enden</translation>
    </message>
    <message>
        <source>Write JUnit XML, with a test for each workload</source>
        <translation>JUnit-XML schreiben, mit einem Test je Workload</translation>
    </message>
    <message>
        <source>Their names, or nothing inside a batch job</source>
        <translation>Ihre Namen, oder nichts innerhalb eines Batch-Jobs</translation>
    </message>
    <message>
        <source>infiniband (default), roce, tcp, slingshot, efa, ucx or other</source>
        <translation>infiniband (Standard), roce, tcp, slingshot, efa, ucx oder other</translation>
    </message>
    <message>
        <source>Start from a line of mpirun, srun, torchrun or another launcher instead</source>
        <translation>Stattdessen von einer Zeile von mpirun, srun, torchrun oder einem anderen Starter ausgehen</translation>
    </message>
    <message>
        <source>Give --name or --note. An empty text removes one.</source>
        <translation>Geben Sie --name oder --note an. Ein leerer Text entfernt die Angabe.</translation>
    </message>
    <message>
        <source>Give a session a name or a note</source>
        <translation>Einer Sitzung einen Namen oder eine Notiz geben</translation>
    </message>
    <message>
        <source>A results file, or its folder</source>
        <translation>Eine Ergebnisdatei oder ihr Ordner</translation>
    </message>
    <message>
        <source>The history that a measurement is added to</source>
        <translation>Die Historie, der eine Messung hinzugefügt wird</translation>
    </message>
    <message>
        <source>To see whether it got worse: %1</source>
        <translation>Um zu sehen, ob es schlechter wurde: %1</translation>
    </message>
    <message>
        <source>To add it to a history: %1</source>
        <translation>Um sie einer Historie hinzuzufügen: %1</translation>
    </message>
    <message>
        <source>A run failed. %1</source>
        <translation>Ein Lauf ist gescheitert. %1</translation>
    </message>
    <message>
        <source>Its logs are in %1.</source>
        <translation>Seine Logs liegen in %1.</translation>
    </message>
    <message>
        <source>Run the benchmark without a search, and add the result to a history</source>
        <translation>Den Benchmark ohne Suche ausführen und das Ergebnis einer Historie hinzufügen</translation>
    </message>
    <message>
        <source>Measure with these export lines, such as a best_config.txt</source>
        <translation>Mit diesen export-Zeilen messen, etwa einer best_config.txt</translation>
    </message>
    <message>
        <source>Runs of each workload (default: baseline_runs, or 1)</source>
        <translation>Läufe je Workload (Standard: baseline_runs oder 1)</translation>
    </message>
    <message>
        <source>The image or the volume is not named.</source>
        <translation>Das Image oder das Volume ist nicht genannt.</translation>
    </message>
    <message>
        <source>Give --image and --volume.</source>
        <translation>Geben Sie --image und --volume an.</translation>
    </message>
    <message>
        <source>Print an MPIJob that runs a config&apos;s session or scan on Kubernetes</source>
        <translation>Einen MPIJob ausgeben, der Sitzung oder Scan einer Konfiguration auf Kubernetes ausführt</translation>
    </message>
    <message>
        <source>The image of the pods, with MPI, sshd and the benchmark</source>
        <translation>Das Image der Pods, mit MPI, sshd und dem Benchmark</translation>
    </message>
    <message>
        <source>The claim of a volume that all pods can write</source>
        <translation>Der Claim eines Volumes, in das alle Pods schreiben können</translation>
    </message>
    <message>
        <source>The name of the job and of its folder (default: ringside)</source>
        <translation>Der Name des Jobs und seines Ordners (Standard: ringside)</translation>
    </message>
    <message>
        <source>The agent in the pod (default: /ringside/agent/ringside-agent)</source>
        <translation>Der Agent im Pod (Standard: /ringside/agent/ringside-agent)</translation>
    </message>
    <message>
        <source>No batch job was submitted for this file.</source>
        <translation>Für diese Datei wurde kein Batch-Job eingereicht.</translation>
    </message>
    <message>
        <source>It is a mirror. Follow its job with tune --resume and --follow.</source>
        <translation>Sie ist ein Spiegel. Folgen Sie ihrem Job mit tune --resume und --follow.</translation>
    </message>
    <message>
        <source>Give its config a batch section.</source>
        <translation>Geben Sie ihrer Konfiguration einen Abschnitt batch.</translation>
    </message>
    <message numerus="yes">
        <source>It is job %1 of the session, which has %n run(s).</source>
        <translation>
            <numerusform>Es ist Job %1 der Sitzung, die %n Lauf hat.</numerusform>
            <numerusform>Es ist Job %1 der Sitzung, die %n Läufe hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show or cancel the batch job of a session or a scan</source>
        <translation>Den Batch-Job einer Sitzung oder eines Scans zeigen oder abbrechen</translation>
    </message>
    <message>
        <source>Stop the session, and cancel its job</source>
        <translation>Die Sitzung anhalten und ihren Job abbrechen</translation>
    </message>
    <message>
        <source>Make the session&apos;s runs here, as the job&apos;s script does</source>
        <translation>Die Läufe der Sitzung hier ausführen, wie es das Skript des Jobs tut</translation>
    </message>
    <message>
        <source>What to call the session in lists and reports</source>
        <translation>Wie die Sitzung in Listen und Berichten heißen soll</translation>
    </message>
    <message>
        <source>A note to keep with the session</source>
        <translation>Eine Notiz, die bei der Sitzung bleibt</translation>
    </message>
    <message>
        <source>For the config: %1</source>
        <translation>Für die Konfiguration: %1</translation>
    </message>
    <message>
        <source>It has the step lines of no trainer that Ringside knows.</source>
        <translation>Es hat die Schrittzeilen keines Trainers, den Ringside kennt.</translation>
    </message>
    <message>
        <source>Give a pattern under metrics, and check it with --config.</source>
        <translation>Geben Sie unter metrics ein Muster an, und prüfen Sie es mit --config.</translation>
    </message>
    <message>
        <source>Show what a run would measure in the log of a training script</source>
        <translation>Zeigen, was ein Lauf im Log eines Trainingsskripts messen würde</translation>
    </message>
    <message>
        <source>What the script printed, or - to paste it</source>
        <translation>Was das Skript ausgab, oder - zum Einfügen</translation>
    </message>
    <message>
        <source>Check this config&apos;s patterns, in place of the known trainers&apos;</source>
        <translation>Die Muster dieser Konfiguration prüfen statt die der bekannten Trainer</translation>
    </message>
    <message>
        <source>The session goes on in %1 job %2.</source>
        <translation>Die Sitzung geht in %1-Job %2 weiter.</translation>
    </message>
    <message>
        <source>With --resume: catch up with a session on a host or in a batch job, but do not restart it</source>
        <translation>Mit --resume: eine Sitzung auf einem Host oder in einem Batch-Job nachholen, aber nicht neu starten</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Gone in</source>
        <translation>Entfallen in</translation>
    </message>
    <message>
        <source>One that only scans nodes has scan in its place, and “ringside measure” needs neither.</source>
        <translation>Eine, die nur Knoten scannt, hat stattdessen scan, und „ringside measure“ braucht keines von beiden.</translation>
    </message>
    <message>
        <source>launcher_template is not used by this launcher.</source>
        <translation>launcher_template wird von diesem Starter nicht genutzt.</translation>
    </message>
    <message>
        <source>Write launcher: custom.</source>
        <translation>Schreiben Sie launcher: custom.</translation>
    </message>
    <message>
        <source>launcher_template must begin with a program, and have {command} as one word.</source>
        <translation>launcher_template muss mit einem Programm beginnen und {command} als eigenes Wort enthalten.</translation>
    </message>
    <message>
        <source>Write, for example: %1</source>
        <translation>Schreiben Sie zum Beispiel: %1</translation>
    </message>
    <message>
        <source>From inside a container of pyxis, %1 cannot reach other nodes.</source>
        <translation>Aus einem Container von pyxis heraus erreicht %1 keine anderen Knoten.</translation>
    </message>
    <message>
        <source>Write launcher: srun, with --mpi=pmix in launcher_args.</source>
        <translation>Schreiben Sie launcher: srun, mit --mpi=pmix in launcher_args.</translation>
    </message>
    <message>
        <source>Give a whole path, such as /data or /scratch/me:/data.</source>
        <translation>Geben Sie einen vollständigen Pfad an, etwa /data oder /scratch/me:/data.</translation>
    </message>
    <message>
        <source>Give its pattern under metrics.</source>
        <translation>Geben Sie sein Muster unter metrics an.</translation>
    </message>
    <message>
        <source>%1 has no pattern, so it has no steps.</source>
        <translation>%1 hat kein Muster und daher keine Schritte.</translation>
    </message>
    <message>
        <source>No metric is chosen, so a run would measure nothing.</source>
        <translation>Es ist keine Metrik gewählt; ein Lauf würde also nichts messen.</translation>
    </message>
    <message>
        <source>Name the trainer in steps.log, or give a pattern under metrics. ringside steps LOG finds what suits a log of yours.</source>
        <translation>Nennen Sie den Trainer in steps.log, oder geben Sie unter metrics ein Muster an. ringside steps LOG findet, was zu Ihrem Log passt.</translation>
    </message>
    <message>
        <source>batch names no system.</source>
        <translation>batch nennt kein System.</translation>
    </message>
    <message>
        <source>batch and slurm both ask for nodes.</source>
        <translation>batch und slurm fordern beide Knoten an.</translation>
    </message>
    <message>
        <source>%1 changes rules of ordering or safety. A value that wins here may hang your job.</source>
        <translation>%1 ändert Regeln der Reihenfolge oder Sicherheit. Ein Wert, der hier gewinnt, kann Ihren Job hängen lassen.</translation>
    </message>
    <message>
        <source>On EFA, NCCL_PROTO overrides a guard of the plugin, so LL and LL128 may corrupt data.</source>
        <translation>Auf EFA hebt NCCL_PROTO einen Schutz des Plugins auf, sodass LL und LL128 Daten verfälschen können.</translation>
    </message>
    <message>
        <source>Each rank sees one GPU, but the benchmark picks its GPU by the local rank.</source>
        <translation>Jeder Rank sieht eine GPU, aber der Benchmark wählt seine GPU nach dem lokalen Rank.</translation>
    </message>
    <message>
        <source>Give the GPUs by node, as with --gpus-per-node, or set NCCL_TESTS_DEVICE to 0.</source>
        <translation>Vergeben Sie die GPUs je Knoten, etwa mit --gpus-per-node, oder setzen Sie NCCL_TESTS_DEVICE auf 0.</translation>
    </message>
    <message>
        <source>libfabric carries the traffic</source>
        <translation>libfabric trägt den Verkehr</translation>
    </message>
    <message>
        <source>How to submit the whole session or scan as a batch job.</source>
        <translation>Wie die ganze Sitzung oder der ganze Scan als Batch-Job eingereicht wird.</translation>
    </message>
    <message>
        <source>How to measure a training script by its steps.</source>
        <translation>Wie ein Trainingsskript an seinen Schritten gemessen wird.</translation>
    </message>
    <message>
        <source>A program of nccl-tests or rccl-tests. Under torchrun, Ringside&apos;s own stands in.</source>
        <translation>Ein Programm von nccl-tests oder rccl-tests. Unter torchrun springt Ringsides eigenes ein.</translation>
    </message>
    <message>
        <source>Objectives read from the output: the first group of a regular expression, in its last match or in all steps.</source>
        <translation>Ziele, die aus der Ausgabe gelesen werden: die erste Gruppe eines regulären Ausdrucks, im letzten Treffer oder in allen Schritten.</translation>
    </message>
    <message>
        <source>The command line of the launcher custom, with placeholders such as {ranks} and {command}.</source>
        <translation>Die Befehlszeile des Starters custom, mit Platzhaltern wie {ranks} und {command}.</translation>
    </message>
    <message>
        <source>The container that each rank runs in.</source>
        <translation>Der Container, in dem jeder Rank läuft.</translation>
    </message>
    <message>
        <source>The nodes that they spread over, where mpi_hosts does not name them.</source>
        <translation>Die Knoten, über die sie sich verteilen, wenn mpi_hosts sie nicht nennt.</translation>
    </message>
    <message>
        <source>Shell lines, such as module load or ulimit, whose variables and limits every run gets.</source>
        <translation>Shell-Zeilen wie module load oder ulimit, deren Variablen und Limits jeder Lauf erhält.</translation>
    </message>
    <message>
        <source>What starts the container.</source>
        <translation>Was den Container startet.</translation>
    </message>
    <message>
        <source>Its image, as the runtime names it.</source>
        <translation>Sein Image, wie die Laufzeitumgebung es nennt.</translation>
    </message>
    <message>
        <source>Paths that it sees besides the working folder, each as PATH or SOURCE:TARGET.</source>
        <translation>Pfade, die er neben dem Arbeitsordner sieht, jeweils als PFAD oder QUELLE:ZIEL.</translation>
    </message>
    <message>
        <source>More flags for the runtime.</source>
        <translation>Weitere Optionen für die Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>The batch system. With none, the session runs where it is started.</source>
        <translation>Das Batch-System. Ohne eines läuft die Sitzung dort, wo sie gestartet wird.</translation>
    </message>
    <message>
        <source>The queue or partition.</source>
        <translation>Die Warteschlange oder Partition.</translation>
    </message>
    <message>
        <source>The nodes of the job.</source>
        <translation>Die Knoten des Jobs.</translation>
    </message>
    <message>
        <source>The GPUs on each of them.</source>
        <translation>Die GPUs auf jedem davon.</translation>
    </message>
    <message>
        <source>Of one job, such as 4h. A bare number is minutes. The session then goes on in a new job.</source>
        <translation>Eines Jobs, etwa 4h. Eine bloße Zahl sind Minuten. Die Sitzung geht dann in einem neuen Job weiter.</translation>
    </message>
    <message>
        <source>More flags for the command that submits.</source>
        <translation>Weitere Optionen für den Befehl zum Einreichen.</translation>
    </message>
    <message>
        <source>The trainer whose lines give the step time and the loss.</source>
        <translation>Der Trainer, dessen Zeilen Schrittzeit und Loss liefern.</translation>
    </message>
    <message>
        <source>The steps at the start that do not count.</source>
        <translation>Die Schritte am Anfang, die nicht zählen.</translation>
    </message>
    <message>
        <source>The steps that count. The run is ended after them.</source>
        <translation>Die Schritte, die zählen. Danach wird der Lauf beendet.</translation>
    </message>
    <message>
        <source>Whether the objective is printed as a running total.</source>
        <translation>Ob das Ziel als laufende Summe ausgegeben wird.</translation>
    </message>
    <message>
        <source>the loss of steps.log</source>
        <translation>der Loss von steps.log</translation>
    </message>
    <message>
        <source>A metric that rules a setting out if it turns NaN or infinite, or none.</source>
        <translation>Eine Metrik, die eine Einstellung ausschließt, wenn sie NaN oder unendlich wird, oder none.</translation>
    </message>
    <message>
        <source>The benchmark for torchrun has no %1.</source>
        <translation>Der Benchmark für torchrun hat kein %1.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1, by its last match.</source>
        <translation>%1, nach dem letzten Treffer.</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %2 of the %n step(s) in the log.</source>
        <translation>
            <numerusform>%1, über %2 von %n Schritt im Log.</numerusform>
            <numerusform>%1, über %2 der %n Schritte im Log.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is gone since %2, and does nothing there.</source>
        <translation>%1 ist seit %2 entfallen und bewirkt dort nichts.</translation>
    </message>
    <message>
        <source>Remove it, unless yours is older.</source>
        <translation>Entfernen Sie es, sofern Ihre Version nicht älter ist.</translation>
    </message>
    <message>
        <source>ringside steps LOG finds the trainer in a log of yours</source>
        <translation>ringside steps LOG findet den Trainer in Ihrem Log</translation>
    </message>
    <message>
        <source>Paste a whole line of mpirun, srun, torchrun or another launcher, with its quotes closed.</source>
        <translation>Fügen Sie eine ganze Zeile von mpirun, srun, torchrun oder einem anderen Starter ein, mit geschlossenen Anführungszeichen.</translation>
    </message>
    <message>
        <source>Kubernetes chooses the nodes and starts the containers.</source>
        <translation>Kubernetes wählt die Knoten und startet die Container.</translation>
    </message>
    <message>
        <source>Remove mpi_hosts, container, slurm and batch.</source>
        <translation>Entfernen Sie mpi_hosts, container, slurm und batch.</translation>
    </message>
    <message>
        <source>The config does not say how many pods to start.</source>
        <translation>Die Konfiguration sagt nicht, wie viele Pods zu starten sind.</translation>
    </message>
    <message>
        <source>Give num_nodes and num_processes.</source>
        <translation>Geben Sie num_nodes und num_processes an.</translation>
    </message>
    <message>
        <source>Use up to 40 small letters, digits and hyphens.</source>
        <translation>Verwenden Sie bis zu 40 Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>so that a missing plugin is an error</source>
        <translation>damit ein fehlendes Plugin ein Fehler ist</translation>
    </message>
    <message>
        <source>srun --mpi=list shows your site&apos;s plugins</source>
        <translation>srun --mpi=list zeigt die Plugins Ihres Rechenzentrums</translation>
    </message>
    <message>
        <source>one core is too few for the library&apos;s threads</source>
        <translation>ein Kern ist zu wenig für die Threads der Bibliothek</translation>
    </message>
    <message>
        <source>Outside a batch job, name the nodes:</source>
        <translation>Nennen Sie außerhalb eines Batch-Jobs die Knoten:</translation>
    </message>
    <message>
        <source>On EFA, a table would replace AWS&apos;s own tuner, and its protocols may corrupt data.</source>
        <translation>Auf EFA würde eine Tabelle den Tuner von AWS ersetzen, und ihre Protokolle können Daten verfälschen.</translation>
    </message>
    <message>
        <source>No measurement was made since that date.</source>
        <translation>Seit diesem Datum wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>No run there has a date and the set-up’s own setting.</source>
        <translation>Dort hat kein Lauf ein Datum und die eigene Einstellung des Aufbaus.</translation>
    </message>
    <message>
        <source>“ringside measure” adds a measurement, and “ringside import” adds logs.</source>
        <translation>„ringside measure“ fügt eine Messung hinzu, und „ringside import“ Logs.</translation>
    </message>
    <message>
        <source>mostly at %1</source>
        <translation>vor allem bei %1</translation>
    </message>
    <message>
        <source>at all sizes</source>
        <translation>bei allen Größen</translation>
    </message>
    <message>
        <source>mostly up to %1</source>
        <translation>vor allem bis %1</translation>
    </message>
    <message>
        <source>mostly from %1 up</source>
        <translation>vor allem ab %1</translation>
    </message>
    <message>
        <source>mostly from %1 to %2</source>
        <translation>vor allem von %1 bis %2</translation>
    </message>
    <message>
        <source>On %1, “%2” went from %3 to %4: %5.</source>
        <translation>Am %1 ging „%2“ von %3 auf %4: %5.</translation>
    </message>
    <message>
        <source>The last measurement failed</source>
        <translation>Die letzte Messung ist gescheitert</translation>
    </message>
    <message>
        <source>Slower since %1: %2</source>
        <translation>Langsamer seit %1: %2</translation>
    </message>
    <message>
        <source>Too few measurements to tell</source>
        <translation>Zu wenige Messungen für ein Urteil</translation>
    </message>
    <message>
        <source>The last measurement is slow</source>
        <translation>Die letzte Messung ist langsam</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Recovered on %1: %2</source>
        <translation>Erholt am %1: %2</translation>
    </message>
    <message>
        <source>Faster since %1: %2</source>
        <translation>Schneller seit %1: %2</translation>
    </message>
    <message>
        <source>The last value is %1.</source>
        <translation>Der letzte Wert ist %1.</translation>
    </message>
    <message>
        <source>The usual range is now %1 to %2.</source>
        <translation>Der übliche Bereich ist jetzt %1 bis %2.</translation>
    </message>
    <message>
        <source>That is no change unless it lasts for three measurements.</source>
        <translation>Das ist erst eine Änderung, wenn es drei Messungen anhält.</translation>
    </message>
    <message>
        <source>It takes six measurements to see a large change, and twenty for a small one.</source>
        <translation>Für eine große Änderung braucht es sechs Messungen, für eine kleine zwanzig.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n workload(s) got slower or failed</source>
        <translation>
            <numerusform>%1 von %n Workload wurde langsamer oder scheiterte</numerusform>
            <numerusform>%1 von %n Workloads langsamer oder gescheitert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No lasting drop in %n workload(s)</source>
        <translation>
            <numerusform>Kein anhaltender Abfall in %n Workload</numerusform>
            <numerusform>Kein anhaltender Abfall in %n Workloads</numerusform>
        </translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>What else changed</source>
        <translation>Was sich sonst änderte</translation>
    </message>
    <message>
        <source>This line does not set a variable to a plain value.</source>
        <translation>Diese Zeile setzt keine Variable auf einen einfachen Wert.</translation>
    </message>
    <message>
        <source>Write “export NAME=VALUE” or “unset NAME”, without $.</source>
        <translation>Schreiben Sie „export NAME=WERT“ oder „unset NAME“, ohne $.</translation>
    </message>
    <message>
        <source>Name a file, such as history.db.</source>
        <translation>Nennen Sie eine Datei, etwa history.db.</translation>
    </message>
    <message>
        <source>This file holds a session of its own, and is no history.</source>
        <translation>Diese Datei enthält eine eigene Sitzung und ist keine Historie.</translation>
    </message>
    <message>
        <source>Name a new file. “ringside history” reads both together.</source>
        <translation>Nennen Sie eine neue Datei. „ringside history“ liest beide zusammen.</translation>
    </message>
    <message>
        <source>This is not a single measurement, so it is not added.</source>
        <translation>Dies ist keine einzelne Messung und wird daher nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>The library went from %1 to %2.</source>
        <translation>Die Bibliothek wechselte von %1 zu %2.</translation>
    </message>
    <message>
        <source>The driver went from %1 to %2.</source>
        <translation>Der Treiber wechselte von %1 zu %2.</translation>
    </message>
    <message>
        <source>The GPU went from %1 to %2.</source>
        <translation>Die GPU wechselte von %1 zu %2.</translation>
    </message>
    <message>
        <source>Newly set: %1.</source>
        <translation>Neu gesetzt: %1.</translation>
    </message>
    <message>
        <source>No longer set: %1.</source>
        <translation>Nicht mehr gesetzt: %1.</translation>
    </message>
    <message>
        <source>Nodes that came: %1.</source>
        <translation>Hinzugekommene Knoten: %1.</translation>
    </message>
    <message>
        <source>Nodes that went: %1.</source>
        <translation>Weggefallene Knoten: %1.</translation>
    </message>
    <message>
        <source>New finding: %1</source>
        <translation>Neuer Befund: %1</translation>
    </message>
    <message>
        <source>Finding that ended: %1</source>
        <translation>Entfallener Befund: %1</translation>
    </message>
    <message>
        <source>Noted: %1</source>
        <translation>Notiert: %1</translation>
    </message>
    <message>
        <source>The check found wrong values, first at %1.</source>
        <translation>Die Prüfung fand falsche Werte, zuerst bei %1.</translation>
    </message>
    <message>
        <source>This row lacks its size, its time or its bus bandwidth.</source>
        <translation>Dieser Zeile fehlt die Größe, die Zeit oder die Busbandbreite.</translation>
    </message>
    <message>
        <source>InfiniBand, by UCX</source>
        <translation>InfiniBand, über UCX</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Ein anderes</translation>
    </message>
    <message>
        <source>Paste the line of mpirun, srun, torchrun or another launcher that you use today.</source>
        <translation>Fügen Sie die Zeile von mpirun, srun, torchrun oder einem anderen Starter ein, die Sie heute verwenden.</translation>
    </message>
    <message>
        <source>Check Against a Log</source>
        <translation>An einem Log prüfen</translation>
    </message>
    <message>
        <source>Paste what your training script prints.</source>
        <translation>Fügen Sie ein, was Ihr Trainingsskript ausgibt.</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>Reading the steps</source>
        <translation>Schritte werden gelesen</translation>
    </message>
    <message>
        <source>This config</source>
        <translation>Diese Konfiguration</translation>
    </message>
    <message>
        <source>The first steps: %1</source>
        <translation>Die ersten Schritte: %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Tune This…</source>
        <translation>Dies optimieren…</translation>
    </message>
    <message>
        <source>Show History</source>
        <translation>Historie zeigen</translation>
    </message>
    <message>
        <source>Measure Now…</source>
        <translation>Jetzt messen…</translation>
    </message>
    <message>
        <source>Open a History…</source>
        <translation>Historie öffnen…</translation>
    </message>
    <message>
        <source>Measure the same config every night, and see here when it changed. Imported logs join by their dates.</source>
        <translation>Messen Sie jede Nacht dieselbe Konfiguration, und sehen Sie hier, wann sie sich änderte. Importierte Logs reihen sich nach ihrem Datum ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n measurement(s)</source>
        <translation>
            <numerusform>%n Messung</numerusform>
            <numerusform>%n Messungen</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Show the open sessions by date</source>
        <translation>Die offenen Sitzungen nach Datum zeigen</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Abnahme…</translation>
    </message>
    <message>
        <source>Acceptanc&amp;e Report…</source>
        <translation>Abna&amp;hmebericht…</translation>
    </message>
    <message>
        <source>Na&amp;me and Note…</source>
        <translation>Na&amp;me und Notiz…</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Name and Note</source>
        <translation>Name und Notiz</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Optional: a scan, or a table of pairs</source>
        <translation>Optional: ein Scan oder eine Tabelle von Paaren</translation>
    </message>
    <message>
        <source>Optional: without them, 80 % of the ceiling passes</source>
        <translation>Optional: ohne sie bestehen 80 % der Obergrenze</translation>
    </message>
    <message>
        <source>Acceptance Report</source>
        <translation>Abnahmebericht</translation>
    </message>
    <message>
        <source>It has no knobs, so it is measured as it is.</source>
        <translation>Sie hat keine Parameter und wird daher gemessen, wie sie ist.</translation>
    </message>
    <message>
        <source>Search NCCL, RCCL or MPI variables, and prove the gain.</source>
        <translation>Variablen von NCCL, RCCL oder MPI durchsuchen und den Gewinn belegen.</translation>
    </message>
    <message>
        <source>Measure every night, and see what changed and when.</source>
        <translation>Jede Nacht messen und sehen, was sich wann geändert hat.</translation>
    </message>
    <message>
        <source>Inside the container</source>
        <translation>Im Container</translation>
    </message>
    <message>
        <source>The next check tries it.</source>
        <translation>Die nächste Prüfung probiert es aus.</translation>
    </message>
    <message>
        <source>The nodes must see %1.</source>
        <translation>Die Knoten müssen %1 sehen.</translation>
    </message>
    <message>
        <source>A job ran, and made the checks below.</source>
        <translation>Ein Job lief und machte die folgenden Prüfungen.</translation>
    </message>
    <message>
        <source>On %1, the container lacks %2.</source>
        <translation>Auf %1 fehlt dem Container %2.</translation>
    </message>
    <message>
        <source>Check mounts, and that all nodes share the working folder.</source>
        <translation>Prüfen Sie mounts, und ob alle Knoten den Arbeitsordner teilen.</translation>
    </message>
    <message>
        <source>Every rank sees the mounts and the working folder, where plugin and table go.</source>
        <translation>Jeder Rank sieht die Mounts und den Arbeitsordner, in den Plugin und Tabelle kommen.</translation>
    </message>
    <message>
        <source>The session is %1 job %2, and goes on without this process.</source>
        <translation>Die Sitzung ist %1-Job %2 und geht ohne diesen Prozess weiter.</translation>
    </message>
    <message>
        <source>The job ended before the session did.</source>
        <translation>Der Job endete vor der Sitzung.</translation>
    </message>
    <message>
        <source>If nobody cancelled it, see job.log and session.log beside that file. Its nodes must see that folder and %1.</source>
        <translation>Wenn ihn niemand abgebrochen hat, lesen Sie job.log und session.log neben dieser Datei. Seine Knoten müssen diesen Ordner und %1 sehen.</translation>
    </message>
    <message>
        <source>Its config names no batch system.</source>
        <translation>Ihre Konfiguration nennt kein Batch-System.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) in a row ended before a run was finished.</source>
        <translation>
            <numerusform>%n Job endete, bevor ein Lauf fertig war.</numerusform>
            <numerusform>%n Jobs in Folge endeten, bevor ein Lauf fertig war.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give them more time: %1</source>
        <translation>Geben Sie ihnen mehr Zeit: %1</translation>
    </message>
    <message numerus="yes">
        <source>It had printed %n step(s).</source>
        <translation>
            <numerusform>Er hatte %n Schritt ausgegeben.</numerusform>
            <numerusform>Er hatte %n Schritte ausgegeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ringside writes its benchmark for torchrun into the working folder first.</source>
        <translation>Ringside schreibt seinen Benchmark für torchrun zuerst in den Arbeitsordner.</translation>
    </message>
    <message>
        <source>The whole session is submitted as this job, with job.sh in its folder:</source>
        <translation>Die ganze Sitzung wird als dieser Job eingereicht, mit job.sh in ihrem Ordner:</translation>
    </message>
    <message numerus="yes">
        <source>The measurement would make %n run(s) like this. Nothing was run.</source>
        <translation>
            <numerusform>Die Messung würde %n solchen Lauf machen. Nichts wurde ausgeführt.</numerusform>
            <numerusform>Die Messung würde %n solche Läufe machen. Nichts wurde ausgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name them in mpi_hosts or a hostfile, or get them from a batch system.</source>
        <translation>Nennen Sie sie in mpi_hosts oder einer Hostdatei, oder beziehen Sie sie von einem Batch-System.</translation>
    </message>
    <message>
        <source>Measure Now</source>
        <translation>Jetzt messen</translation>
    </message>
    <message>
        <source>%1: a row of totals is left out.</source>
        <translation>%1: Eine Summenzeile bleibt weg.</translation>
    </message>
    <message>
        <source>As in %1</source>
        <translation>Wie in %1</translation>
    </message>
    <message>
        <source>In runs that are not judged here: %1</source>
        <translation>In Läufen, die hier nicht beurteilt werden: %1</translation>
    </message>
    <message>
        <source>That takes two sizes of job with more than two nodes.</source>
        <translation>Dafür braucht es zwei Jobgrößen mit mehr als zwei Knoten.</translation>
    </message>
    <message>
        <source>Every workload was run with this setting</source>
        <translation>Jeder Workload wurde mit dieser Einstellung gemessen</translation>
    </message>
    <message>
        <source>It was not run at: %1.</source>
        <translation>Sie lief nicht bei: %1.</translation>
    </message>
    <message>
        <source>The pattern of %1 finds no number in the output.</source>
        <translation>Das Muster von %1 findet in der Ausgabe keine Zahl.</translation>
    </message>
    <message>
        <source>With %1, the script ended after less than half as many steps as with the defaults, so the two cannot be compared.</source>
        <translation>Mit %1 endete das Skript nach weniger als halb so vielen Schritten wie mit den Standardwerten. Beides ist daher nicht vergleichbar.</translation>
    </message>
    <message>
        <source>Find out why it ends, or lower steps.count to what every setting reaches.</source>
        <translation>Finden Sie heraus, warum es endet, oder senken Sie steps.count auf das, was jede Einstellung erreicht.</translation>
    </message>
    <message>
        <source>The bus bandwidth peaks at %1 near %2, and falls to %3 at %4.</source>
        <translation>Die Busbandbreite erreicht %1 nahe %2 und fällt auf %3 bei %4.</translation>
    </message>
    <message>
        <source>That is the last good measurement. For all of them: %1</source>
        <translation>Das ist die letzte gute Messung. Für alle: %1</translation>
    </message>
    <message>
        <source>It has no knobs, so it is for “measure” and “scan”, not for “tune”.</source>
        <translation>Sie hat keine Parameter und taugt daher für „measure“ und „scan“, nicht für „tune“.</translation>
    </message>
    <message>
        <source>Measuring %1</source>
        <translation>%1 wird gemessen</translation>
    </message>
    <message>
        <source>Give a number, and ask for the type in flags.</source>
        <translation>Geben Sie eine Zahl an, und fordern Sie den Typ unter flags an.</translation>
    </message>
    <message>
        <source>No shell reads %1, so $%2 is passed on as it stands.</source>
        <translation>Keine Shell liest %1, daher wird $%2 unverändert weitergegeben.</translation>
    </message>
    <message>
        <source>Write out its value. To add to a path, export it under setup.</source>
        <translation>Schreiben Sie den Wert aus. Um einen Pfad zu ergänzen, exportieren Sie ihn unter setup.</translation>
    </message>
    <message>
        <source>Outside a job, this asks for the nodes:</source>
        <translation>Außerhalb eines Jobs fordert dies die Knoten an:</translation>
    </message>
    <message>
        <source>This launcher must be started on each node, which Ringside does only for torchrun.</source>
        <translation>Dieser Starter muss auf jedem Knoten gestartet werden, was Ringside nur für torchrun tut.</translation>
    </message>
    <message>
        <source>Paste the line with torchrun in its place.</source>
        <translation>Fügen Sie die Zeile mit torchrun an seiner Stelle ein.</translation>
    </message>
    <message>
        <source>Made from a launch line.</source>
        <translation>Aus einer Startzeile erzeugt.</translation>
    </message>
    <message>
        <source>No longer measured</source>
        <translation>Wird nicht mehr gemessen</translation>
    </message>
    <message>
        <source>Steady, but slower than at first</source>
        <translation>Gleichbleibend, aber langsamer als zu Beginn</translation>
    </message>
    <message numerus="yes">
        <source>It began with %n measurement(s) near %1, too few to count as a level.</source>
        <translation>
            <numerusform>Sie begann mit %n Messung nahe %1, zu wenig für ein Niveau.</numerusform>
            <numerusform>Sie begann mit %n Messungen nahe %1, zu wenige für ein Niveau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Optional: which to judge, where the runs have several</source>
        <translation>Optional: welche beurteilt wird, wenn die Läufe mehrere haben</translation>
    </message>
    <message>
        <source>The next measurement joins %1.</source>
        <translation>Die nächste Messung wird zu %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>What was confirmed must not be used, but this file, which still offers it, could not be told: %1</source>
        <translation>Das Geprüfte darf nicht verwendet werden, aber in dieser Datei, die es noch anbietet, ließ sich das nicht vermerken: %1</translation>
    </message>
    <message>
        <source>--nnodes starts torchrun on no other node.</source>
        <translation>--nnodes startet torchrun auf keinem anderen Knoten.</translation>
    </message>
    <message>
        <source>Write num_nodes in its place, and count all ranks in num_processes.</source>
        <translation>Schreiben Sie stattdessen num_nodes, und zählen Sie alle Ranks in num_processes.</translation>
    </message>
    <message>
        <source>as steps.log has it, or false</source>
        <translation>wie bei steps.log, sonst false</translation>
    </message>
    <message>
        <source>The next measurement joins %1, and sets what the last one did: %2</source>
        <translation>Die nächste Messung wird zu %1 hinzugefügt und setzt, was die letzte gesetzt hat: %2</translation>
    </message>
    <message>
        <source>%1 is no longer measured, and is left out.</source>
        <translation>%1 wird nicht mehr gemessen und bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>The dates tell no order</source>
        <translation>Die Zeitangaben ergeben keine Reihenfolge</translation>
    </message>
    <message>
        <source>These logs all have one date, most likely that of their copying. Copy them with their times, as with “cp -p”, and import them into a new file.</source>
        <translation>Diese Logs haben alle dasselbe Datum, vermutlich das ihres Kopierens. Kopieren Sie sie mit ihren Zeiten, etwa mit „cp -p“, und importieren Sie sie in eine neue Datei.</translation>
    </message>
</context>
</TS>
