// This is Ringside's tuner plugin for NCCL 2.21 and later, and for RCCL; see docs/tuner-plugin.md.
// It needs only libc, and of that only what glibc 2.2 had. To build it on any host:
// cc -std=gnu99 -O2 -shared -fPIC -o libnccl-tuner-ringside.so ringside-tuner.c
//
// All ranks must choose alike, or the job hangs. So a choice depends only on the table, the steps
// and the calls so far. Every function returns 0, because any other value fails the user's call.

#include <fcntl.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { Broadcast, Reduce, AllGather, ReduceScatter, AllReduce, Collectives };
enum { Tree, Ring, CollNetDirect, CollNetChain, Nvls, NvlsTree, Pat, Algorithms };
enum { Ll, Ll128, Simple, Protocols };
enum { Any = -1, Invalid = -2 };
enum { MostFileBytes = 1 << 20, MostRules = 4096, MostChannels = 1024 };
enum { LogWarning = 2, LogInfo = 3, LogInitAndTuning = 0x41 };

static const char *const collectiveNames[] = {"broadcast", "reduce", "allgather", "reducescatter",
                                              "allreduce"};
static const char *const algorithmNames[] = {
    "tree", "ring", "collnet_direct", "collnet_chain", "nvls", "nvls_tree", "pat"};
static const char *const protocolNames[] = {"ll", "ll128", "simple"};

typedef void (*Logger)(int level, unsigned long subsystems, const char *file, int line,
                       const char *format, ...);

/// Each member may be Any, which leaves it to the library.
typedef struct {
    int algorithm;
    int protocol;
    int channels;
} Choice;

typedef struct {
    uint64_t from;
    uint64_t to;
    int collective;
    int pipelined;
    Choice choice;
} Rule;

/// Between its start and the next segment's, no rule before `firstRule` can match.
typedef struct {
    uint64_t start;
    int firstRule;
} Segment;

/// Holds the state of one rank of one communicator. Ranks may be threads, so none of it is global.
typedef struct {
    size_t nodes;
    Rule *rules;
    int ruleCount;
    Segment *segments[Collectives];
    int segmentCount[Collectives];

    Choice *steps;
    int stepCount;
    int steppedCollective;
    int step;
    size_t lastBytes;
    uint64_t digest;
    int reports;
    int reportsSteps;
} Tuner;

/// Holds the predicted time of each algorithm and protocol, which is negative for an unusable one.
typedef struct {
    float *times;
    int algorithms;
    int protocols;
} Costs;

/// Refers to a part of a text. Once a split has used it up, its start is null.
typedef struct {
    const char *start;
    const char *end;
} Text;

static Text takeUntil(Text *rest, char separator)
{
    Text part = {rest->start, rest->start};
    if (!rest->start)
        return part;
    while (part.end < rest->end && *part.end != separator)
        ++part.end;
    rest->start = part.end < rest->end ? part.end + 1 : NULL;
    while (part.start < part.end && (unsigned char)*part.start <= ' ')
        ++part.start;
    while (part.start < part.end && (unsigned char)part.end[-1] <= ' ')
        --part.end;
    return part;
}

static int equals(Text text, const char *word)
{
    for (; text.start != text.end && *word; ++text.start, ++word) {
        const int isUpper = *text.start >= 'A' && *text.start <= 'Z';
        if (*text.start + (isUpper ? 'a' - 'A' : 0) != *word)
            return 0;
    }
    return text.start == text.end && !*word;
}

static int takeWord(Text *rest, const char *const *names, int count)
{
    const Text field = takeUntil(rest, ',');
    for (int index = 0; index < count; ++index) {
        if (equals(field, names[index]))
            return index;
    }
    return equals(field, "-1") ? Any : Invalid;
}

/// Reads decimal digits, or -1. That and a number that is too large stand for the largest.
static int readSize(Text field, uint64_t *value)
{
    *value = equals(field, "-1") ? UINT64_MAX : 0;
    for (const char *digit = field.start; !equals(field, "-1") && digit != field.end; ++digit) {
        if (*digit < '0' || *digit > '9')
            return 0;
        *value =
            *value > (UINT64_MAX - 9) / 10 ? UINT64_MAX : 10 * *value + (uint64_t)(*digit - '0');
    }
    return field.start != field.end;
}

static int takeCount(Text *rest, int isOptional)
{
    const Text field = takeUntil(rest, ',');
    uint64_t value = 0;
    if (equals(field, "-1") || (isOptional && field.start == field.end))
        return Any;
    return readSize(field, &value) && value <= INT32_MAX ? (int)value : Invalid;
}

static int takeChoice(Text *rest, Choice *choice)
{
    choice->algorithm = takeWord(rest, algorithmNames, Algorithms);
    choice->protocol = takeWord(rest, protocolNames, Protocols);
    choice->channels = takeCount(rest, 0);
    return choice->algorithm != Invalid && choice->protocol != Invalid
           && choice->channels != Invalid && choice->channels <= MostChannels;
}

static int fits(int condition, size_t count)
{
    return condition == Any || (condition >= 0 && (size_t)condition == count);
}

/// Says whether a line is a rule for this communicator. A rule for registered buffers never is,
/// because ranks may differ in that.
static int readRule(Text line, size_t ranks, size_t nodes, Rule *rule)
{
    rule->collective = takeWord(&line, collectiveNames, Collectives);
    if (rule->collective < 0 || !readSize(takeUntil(&line, ','), &rule->from)
        || !readSize(takeUntil(&line, ','), &rule->to) || !takeChoice(&line, &rule->choice)
        || !fits(takeCount(&line, 0), nodes) || !fits(takeCount(&line, 0), ranks))
        return 0;
    rule->pipelined = takeCount(&line, 1);
    return rule->from <= rule->to && rule->pipelined != Invalid && takeCount(&line, 1) == Any;
}

/// Returns the length of the file, or -1 if it cannot be read whole.
static long readFile(const char *path, char *bytes)
{
    // A pipe that nobody writes to must not hang the job.
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    long length = 0;
    long piece = file < 0 ? -1 : 1;
    while (piece > 0 && length <= MostFileBytes) {
        piece = read(file, bytes + length, (size_t)(MostFileBytes + 1 - length));
        length += piece;
    }
    if (file >= 0)
        close(file);
    return piece == 0 ? length : -1;
}

static int readTable(Tuner *tuner, const char *path, size_t ranks)
{
    char *bytes = malloc(MostFileBytes + 1);
    Rule *rules = malloc(MostRules * sizeof *rules);
    const long length = bytes && rules ? readFile(path, bytes) : -1;
    Text rest = {length > 0 ? bytes : NULL, length > 0 ? bytes + length : NULL};
    if (length >= 3 && strncmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        rest.start += 3;
    while (rest.start && tuner->ruleCount < MostRules) {
        Text line = takeUntil(&rest, '\n');
        tuner->ruleCount +=
            readRule(takeUntil(&line, '#'), ranks, tuner->nodes, &rules[tuner->ruleCount]);
    }
    free(bytes);
    tuner->rules = rules;
    return length >= 0;
}

static int compareSegments(const void *first, const void *second)
{
    const uint64_t left = ((const Segment *)first)->start;
    const uint64_t right = ((const Segment *)second)->start;
    return (left > right) - (left < right);
}

static int covers(const Rule *rule, int collective, uint64_t bytes)
{
    return rule->collective == collective && rule->from <= bytes && bytes <= rule->to;
}

/// Cuts the sizes at every end of a rule, so that a call needs only a binary search.
static void indexRules(Tuner *tuner, int collective)
{
    Segment *segments = calloc(2 * (size_t)tuner->ruleCount + 1, sizeof *segments);
    int count = 1;
    if (!segments)
        return;
    for (const Rule *rule = tuner->rules; rule < tuner->rules + tuner->ruleCount; ++rule) {
        if (rule->collective == collective) {
            segments[count++].start = rule->from;
            segments[count++].start = rule->to + 1;
        }
    }
    qsort(segments, (size_t)count, sizeof *segments, compareSegments);
    for (Segment *segment = segments; segment < segments + count; ++segment) {
        while (segment->firstRule < tuner->ruleCount
               && !covers(&tuner->rules[segment->firstRule], collective, segment->start))
            ++segment->firstRule;
    }
    tuner->segments[collective] = segments;
    tuner->segmentCount[collective] = count;
}

static const Choice *lookUp(const Tuner *tuner, int collective, size_t bytes, int pipelined)
{
    const Segment *segment = tuner->segments[collective];
    if (!segment)
        return NULL;
    for (int count = tuner->segmentCount[collective]; count > 1; count -= count / 2)
        segment += segment[count / 2].start <= bytes ? count / 2 : 0;
    for (int index = segment->firstRule; index < tuner->ruleCount; ++index) {
        const Rule *rule = &tuner->rules[index];
        if (covers(rule, collective, bytes) && fits(rule->pipelined, (size_t)pipelined))
            return &rule->choice;
    }
    return NULL;
}

/// Reads steps such as "allreduce/tree,ll,4/ring,simple,-1". It takes all of them, or none.
static void readSteps(Tuner *tuner, const char *plan)
{
    Text rest = {plan, plan + strlen(plan)};
    Text first = takeUntil(&rest, '/');
    tuner->steppedCollective = takeWord(&first, collectiveNames, Collectives);
    tuner->steps = malloc((strlen(plan) / 2 + 1) * sizeof *tuner->steps);
    while (tuner->steps && rest.start) {
        Text step = takeUntil(&rest, '/');
        if (!takeChoice(&step, &tuner->steps[tuner->stepCount++])) {
            tuner->stepCount = 0;
            return;
        }
    }
}

/// Says whether this process is the job's first, as far as its launcher tells.
static int isFirstProcess(void)
{
    static const char *const names[] = {"RANK",      "OMPI_COMM_WORLD_RANK", "PMI_RANK",
                                        "PMIX_RANK", "PALS_RANKID",          "SLURM_PROCID"};
    for (size_t index = 0; index < sizeof names / sizeof *names; ++index) {
        const char *rank = getenv(names[index]);
        if (rank)
            return strcmp(rank, "0") == 0;
    }
    return 1;
}

/// Writes a line in one piece, so that the lines of several ranks do not mix.
static void say(int file, const char *line)
{
    const long written = write(file, line, strlen(line));
    (void)written; // Nothing can be done about a proof that cannot be left.
}

static void leaveProof(Tuner *tuner, int version, size_t ranks, Logger log)
{
    static int contexts = 0;
    const int isFirst = isFirstProcess() && __sync_fetch_and_add(&contexts, 1) == 0;
    const char *path = getenv("RINGSIDE_TUNER_PROOF");
    char line[160];
    snprintf(line, sizeof line,
             "ringside-tuner: loaded version=%d ranks=%zu nodes=%zu rules=%d steps=%d\n", version,
             ranks, tuner->nodes, tuner->ruleCount, tuner->stepCount);
    tuner->reports = path && strcmp(path, "-") == 0;
    tuner->reportsSteps = tuner->reports && isFirst;
    if (tuner->reports) {
        say(STDERR_FILENO, line);
    } else if (path && isFirst) {
        const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK, 0666);
        if (file >= 0) {
            say(file, line);
            close(file);
        }
    }
    if (log)
        log(LogInfo, LogInitAndTuning, __FILE__, __LINE__,
            "TUNER/Ringside: %d rules for %zu ranks on %zu nodes", tuner->ruleCount, ranks,
            tuner->nodes);
}

static int begin(int version, size_t ranks, size_t nodes, Logger log, void **context)
{
    const char *path = getenv("NCCL_TUNER_CONFIG_FILE");
    const char *plan = getenv("RINGSIDE_TUNER_STEPS");
    Tuner *tuner = context ? calloc(1, sizeof *tuner) : NULL;
    if (context)
        *context = tuner;
    if (!tuner)
        return 0;
    tuner->nodes = nodes;
    if (plan)
        readSteps(tuner, plan);
    else if (path && !readTable(tuner, path, ranks) && log)
        log(LogWarning, LogInitAndTuning, __FILE__, __LINE__,
            "TUNER/Ringside: %s cannot be read, or is above 1 MiB. The library chooses.", path);
    for (int collective = 0; collective < Collectives && tuner->ruleCount > 0; ++collective)
        indexRules(tuner, collective);
    leaveProof(tuner, version, ranks, log);
    return 0;
}

static int finish(void *context)
{
    Tuner *tuner = context;
    char line[80];
    if (!tuner)
        return 0;
    snprintf(line, sizeof line, "ringside-tuner: done digest=%llx\n",
             (unsigned long long)tuner->digest);
    if (tuner->reports)
        say(STDERR_FILENO, line);
    for (int collective = 0; collective < Collectives; ++collective)
        free(tuner->segments[collective]);
    free(tuner->rules);
    free(tuner->steps);
    free(tuner);
    return 0;
}

static float *costOf(Costs costs, int algorithm, int protocol)
{
    return algorithm < costs.algorithms && protocol < costs.protocols
               ? costs.times + (ptrdiff_t)algorithm * costs.protocols + protocol
               : NULL;
}

/// Completes a choice with the cheapest usable entry that fits it. Returns 0 if there is none.
static int settle(Choice *choice, Costs costs)
{
    const Choice wanted = *choice;
    const float *best = NULL;
    const int lastAlgorithm = wanted.algorithm == Any ? Algorithms - 1 : wanted.algorithm;
    const int lastProtocol = wanted.protocol == Any ? Protocols - 1 : wanted.protocol;
    for (int algorithm = wanted.algorithm == Any ? 0 : wanted.algorithm; algorithm <= lastAlgorithm;
         ++algorithm) {
        for (int protocol = wanted.protocol == Any ? 0 : wanted.protocol; protocol <= lastProtocol;
             ++protocol) {
            const float *cost = costOf(costs, algorithm, protocol);
            if (cost && *cost >= 0 && (!best || *cost < *best)) {
                best = cost;
                choice->algorithm = algorithm;
                choice->protocol = protocol;
            }
        }
    }
    return best != NULL;
}

static void reportStep(const Tuner *tuner, const Choice *applied, Costs costs, int hasTimes)
{
    Choice own = {Any, Any, Any};
    unsigned usable = 0;
    char line[200];
    for (int entry = 0; entry < Algorithms * Protocols; ++entry) {
        const float *cost = costOf(costs, entry / Protocols, entry % Protocols);
        usable |= cost && *cost >= 0 ? 1U << entry : 0;
    }
    const int hasOwn = hasTimes && settle(&own, costs);
    snprintf(line, sizeof line,
             "ringside-tuner: step=%d bytes=%zu applied=%s,%s,%d own=%s,%s usable=%x\n",
             tuner->step, tuner->lastBytes, applied ? algorithmNames[applied->algorithm] : "-",
             applied ? protocolNames[applied->protocol] : "-", applied ? applied->channels : Any,
             hasOwn ? algorithmNames[own.algorithm] : "-",
             hasOwn ? protocolNames[own.protocol] : "-", usable);
    say(STDERR_FILENO, line);
}

/// Finds the choice for a call. Returns 0 if it stays the library's own. Without `hasTimes`, the
/// costs only say what is usable.
static int choose(Tuner *tuner, int collective, size_t bytes, int pipelined, Costs costs,
                  int hasTimes, Choice *choice)
{
    if (!tuner || collective < 0 || collective >= Collectives)
        return 0;
    const int isStepped = tuner->stepCount > 0 && collective == tuner->steppedCollective;
    const int isNewSize = isStepped && bytes != tuner->lastBytes;
    // A benchmark's sizes rise, so a smaller one begins its next cycle.
    if (isNewSize) {
        tuner->step += bytes < tuner->lastBytes && tuner->step < INT32_MAX ? 1 : 0;
        tuner->lastBytes = bytes;
    }
    const Choice *wanted = isStepped && tuner->step < tuner->stepCount
                               ? &tuner->steps[tuner->step]
                               : lookUp(tuner, collective, bytes, pipelined);
    int applies = wanted
                  && (wanted->algorithm != Any || wanted->protocol != Any || wanted->channels > 0)
                  && (hasTimes || (wanted->algorithm != Any && wanted->protocol != Any));
    if (applies) {
        *choice = *wanted;
        applies = settle(choice, costs);
    }
    if (isNewSize)
        tuner->digest =
            1000003 * tuner->digest + 31 * (uint64_t)bytes + (uint64_t)tuner->step
            + (applies ? 1 + (uint64_t)(Protocols * choice->algorithm + choice->protocol) : 0);
    if (isNewSize && tuner->reportsSteps)
        reportStep(tuner, applies ? choice : NULL, costs, hasTimes);
    return applies;
}

/// The cost table is declared as a pointer to pointers, but is one flat block.
static int tune(void *context, int collective, size_t bytes, int pipelined, float **table,
                int algorithms, int protocols, int *channels)
{
    const Costs costs = {(float *)table, table ? algorithms : 0, protocols};
    Choice choice;
    if (!choose(context, collective, bytes, pipelined, costs, 1, &choice))
        return 0;
    *costOf(costs, choice.algorithm, choice.protocol) = 0;
    if (choice.channels > 0 && channels)
        *channels = choice.channels;
    return 0;
}

static int tuneWithRegistration(void *context, int collective, size_t bytes, int pipelined,
                                float **table, int algorithms, int protocols, int isRegistered,
                                int *channels)
{
    (void)isRegistered;
    return tune(context, collective, bytes, pipelined, table, algorithms, protocols, channels);
}

/// Version 2 runs whatever it is told, and has no cost table. So one is made of what it has.
static int tuneVersion2(void *context, int collective, size_t bytes, int hasCollNet, int hasNvls,
                        int pipelined, int *algorithm, int *protocol, int *channels)
{
    const Tuner *tuner = context;
    const int reducesAll = collective == AllReduce;
    const int gathers = collective == AllGather || collective == ReduceScatter;
    const int isOneNode = tuner && tuner->nodes == 1;
    const int isUsable[Pat] = {
        reducesAll,
        1,
        hasCollNet && (reducesAll || gathers),
        hasCollNet && reducesAll,
        hasNvls && (isOneNode ? reducesAll || gathers : hasCollNet && reducesAll),
        hasNvls && reducesAll && !isOneNode};
    float times[Pat * Protocols];
    for (int entry = 0; entry < Pat * Protocols; ++entry) {
        const int own = entry / Protocols;
        times[entry] = isUsable[own] && (own <= Ring || entry % Protocols == Simple) ? 1 : -1;
    }
    const Costs costs = {times, Pat, Protocols};
    Choice choice;
    if (!algorithm || !protocol
        || !choose(context, collective, bytes, pipelined, costs, 0, &choice))
        return 0;
    *algorithm = choice.algorithm;
    *protocol = choice.protocol;
    if (choice.channels > 0 && channels)
        *channels = choice.channels;
    return 0;
}

#define OLD_INIT(version)                                                                          \
    static int init##version(size_t ranks, size_t nodes, Logger log, void **context)               \
    {                                                                                              \
        return begin(version, ranks, nodes, log, context);                                         \
    }
#define NEW_INIT(version)                                                                          \
    static int init##version(void **context, uint64_t id, size_t ranks, size_t nodes, Logger log,  \
                             void *domains, void *constants)                                       \
    {                                                                                              \
        (void)id, (void)domains, (void)constants;                                                  \
        return begin(version, ranks, nodes, log, context);                                         \
    }
OLD_INIT(2)
OLD_INIT(3)
OLD_INIT(4)
NEW_INIT(5)
NEW_INIT(6)

/// Every version has this layout. Only version 6 reads the last member, which may be null.
typedef void (*Function)(void);
typedef struct {
    const char *name;
    Function init;
    Function getCollInfo;
    Function finalize;
    Function getChunkSize;
} Interface;

#define INTERFACE(init, tune)                                                                      \
    {"Ringside", (Function)(init), (Function)(tune), (Function)finish, NULL}
const Interface ncclTunerPlugin_v2 = INTERFACE(init2, tuneVersion2);
const Interface ncclTunerPlugin_v3 = INTERFACE(init3, tune);
const Interface ncclTunerPlugin_v4 = INTERFACE(init4, tuneWithRegistration);
const Interface ncclTunerPlugin_v5 = INTERFACE(init5, tuneWithRegistration);
const Interface ncclTunerPlugin_v6 = INTERFACE(init6, tuneWithRegistration);
