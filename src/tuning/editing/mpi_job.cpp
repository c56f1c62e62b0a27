#include "tuning/editing/mpi_job.h"

#include "base/json.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "store/config_secrets.h"
#include "tuning/config/plausibility.h"

namespace ringside {
namespace {

// The operator starts a failed launcher again, which must then go on with the same session.
constexpr auto LauncherScript = uR"sh(mkdir -p %1 && cd %1 || exit
for database in runs/run_*/%2; do :; done
[ ! -f "$database" ] || exec %3 %4 --resume "$database" --trust
printf %s "$RINGSIDE_CONFIG" > config.yaml
exec %3 %4 --config config.yaml --output-dir runs --set test_config.hostfile=/etc/mpi/hostfile
)sh";

constexpr auto ManifestForm = uR"yaml(apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: %1
spec:
  slotsPerWorker: %2
  mpiImplementation: %3
  launcherCreationPolicy: WaitForWorkersReady
  runPolicy:
    cleanPodPolicy: Running
    backoffLimit: 3
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
            - name: ringside
              image: %4
              command: [sh, -c, %7]
              env:
                - {name: RINGSIDE_CONFIG, value: %8}%9
              volumeMounts:
                - {name: sessions, mountPath: /ringside}
          volumes:
            - {name: sessions, persistentVolumeClaim: {claimName: %5}}
    Worker:
      replicas: %6
      template:
        spec:
          containers:
            - name: worker
              image: %4
              resources:
                limits: {%10}
              volumeMounts:
                - {name: sessions, mountPath: /ringside}
                - {name: shared-memory, mountPath: /dev/shm}
          volumes:
            - {name: sessions, persistentVolumeClaim: {claimName: %5}}
            - {name: shared-memory, emptyDir: {medium: Memory}}
)yaml";

/// Returns any text as a YAML scalar. Kubernetes reads "$(NAME)" as a variable, and "$$" as "$".
QString podText(QString text)
{
    const QByteArray list =
        QJsonDocument(QJsonArray{text.replace(u'$', "$$"_L1)}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1).chopped(1));
}

} // namespace

Result<QString> mpiJobManifest(const Config &config, const MpiJobRequest &request)
{
    static const QMap<QString, QString> implementations = {
        {u"openmpi"_s, u"OpenMPI"_s}, {u"intel"_s, u"Intel"_s}, {u"mpich"_s, u"MPICH"_s}};
    const LauncherOptions &options = config.launchOptions;
    if (!implementations.contains(config.launcher->name()))
        return fail(
            config.path,
            Tr::tr("The launcher %1 cannot start these ranks.").arg(config.launcher->name()),
            suggestWord({}, implementations.keys()));
    if (!options.hosts.isEmpty() || options.container || config.nodes.batch
        || config.nodes.asksForJobs())
        return fail(config.path, Tr::tr("Kubernetes chooses the nodes and starts the containers."),
                    Tr::tr("Remove mpi_hosts, container, slurm and batch."));
    const bool scans = config.space.dimensions() == 0;
    const int each =
        scans ? config.scanRanksPerNode(options.nodeCount(), 0) : options.ranksPerNode();
    if (!options.nodes || each == 0)
        return fail(config.path, Tr::tr("The config does not say how many pods to start."),
                    Tr::tr("Give num_nodes and num_processes."));
    if (!request.name.contains(QRegularExpression(uR"(\A[a-z]([-a-z0-9]{0,38}[a-z0-9])?\z)"_s)))
        return fail({}, Tr::tr("--%1 cannot be “%2”.").arg(u"name"_s, request.name),
                    Tr::tr("Use up to 40 small letters, digits and hyphens."));

    QString text = config.text;
    Overrides none;
    takeConfigSecrets(text, none);
    QString secrets;
    for (const QString &name : config.secretNames)
        secrets +=
            u"\n                - {name: %1, valueFrom: {secretKeyRef: {name: %2, key: %1}}}"_s.arg(
                podText(name), request.name);
    const std::optional<Library> library = libraryOf(config, config.space.names());
    const QString gpus =
        library == Library::OpenMpi
            ? QString()
            : u"%1.com/gpu: %2"_s.arg(library == Library::Rccl ? u"amd"_s : u"nvidia"_s).arg(each);
    const QString script =
        QString::fromUtf16(LauncherScript)
            .arg("/ringside/"_L1 + request.name, shellQuote(config.output.database),
                 shellQuote(request.agent), scans ? u"scan"_s : u"tune"_s);
    return QString::fromUtf16(ManifestForm)
        .arg(podText(request.name), QString::number(each), implementations[config.launcher->name()],
             podText(request.image), podText(request.claim), QString::number(*options.nodes),
             podText(script), podText(text), secrets, gpus);
}

} // namespace ringside
