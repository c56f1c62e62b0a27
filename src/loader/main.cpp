// This program is a small training loop to diagnose and tune. It reads and decodes real files,
// sleeps in place of a GPU, and writes a DFTracer trace of it all.

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <random>
#include <string>
#include <thread>
#include <vector>

namespace {

constexpr int Samples = 48;
constexpr int SamplesInBatch = 4;
constexpr int Batches = Samples / SamplesInBatch;
constexpr std::size_t SampleBytes = 512 << 10;
constexpr std::chrono::milliseconds StepTime(8);

const char *const usage = R"(Usage: ringside-loader [FOLDER]
Trains on the 24 MiB in FOLDER (loader-data), which it makes first if need be. A sleep stands for the GPU.

  DLIO_READ_THREADS    threads that read and decode; 0 does it between the steps (1)
  DLIO_PREFETCH_SIZE   batches that may be read ahead of the step (2)
  LOADER_EPOCHS        (3)
  DFTRACER_LOG_FILE    the trace is this, then -PID.pfw (trace)
)";

int setting(const char *name, int usual, int least)
{
    const char *text = std::getenv(name);
    return text && *text != 0 ? int(std::clamp<long>(std::strtol(text, nullptr, 10), least, 1000))
                              : usual;
}

std::string quotedText(const std::string &text)
{
    std::string json = "\"";
    for (const char letter : text)
        json += letter == '"' || letter == '\\'
                    ? std::string{'\\', letter}
                    : std::string(1, static_cast<unsigned char>(letter) < ' ' ? ' ' : letter);
    return json + '"';
}

class Tracer
{
public:
    explicit Tracer(const std::string &path) : m_file(path) {}

    static long long now()
    {
        return std::chrono::duration_cast<std::chrono::microseconds>(
                   std::chrono::system_clock::now().time_since_epoch())
            .count();
    }
    bool flush() { return m_file.flush().good(); }

    void define(const char *kind, const std::string &text, const std::string &hash)
    {
        write(kind, "dftracer", R"("ph":"M")",
              ",\"name\":" + quotedText(text) + ",\"value\":" + hash);
    }

    /// Records an event that lasted from `start` until now.
    void record(const char *category, const char *name, long long start,
                const std::string &arguments = {})
    {
        write(name, category,
              "\"ts\":" + std::to_string(start) + ",\"dur\":" + std::to_string(now() - start)
                  + R"(,"ph":"X")",
              arguments);
    }

private:
    void write(const char *name, const char *category, const std::string &fields,
               const std::string &arguments)
    {
        const std::scoped_lock lock(m_mutex);
        m_file << "{\"id\":" << ++m_count << R"(,"name":")" << name << R"(","cat":")" << category
               << R"(","pid":)" << getpid() << ",\"tid\":" << gettid() << ',' << fields
               << R"(,"args":{"hhash":1)" << arguments << "}}\n";
    }

    std::ofstream m_file;
    std::mutex m_mutex;
    long m_count = 0;
};

class Loader
{
public:
    Loader(Tracer &tracer, const std::filesystem::path &folder) : m_tracer(tracer)
    {
        std::filesystem::create_directories(folder / "data");
        std::mt19937_64 random(1);
        for (int sample = 0; sample < Samples; ++sample) {
            const std::filesystem::path &path = m_files.emplace_back(
                folder / "data" / ("sample-" + std::to_string(sample) + ".bin"));
            tracer.define("FH", path, std::to_string(100 + sample));
            if (std::filesystem::exists(path) && std::filesystem::file_size(path) == SampleBytes)
                continue;
            std::vector<std::uint64_t> words(SampleBytes / 8);
            std::ranges::generate(words, std::ref(random));
            std::ofstream(path, std::ios::binary)
                .write(reinterpret_cast<const char *>(words.data()), SampleBytes);
        }
    }

    bool isWell() const { return !m_hasFailed; }
    std::uint64_t checksum() const { return m_checksum; }

    void runEpoch(int readers, int prefetch)
    {
        m_next = m_step = 0;
        m_loaded = {};
        std::vector<std::jthread> threads;
        while (std::ssize(threads) < readers)
            threads.emplace_back([this, prefetch] { readAhead(prefetch); });
        for (int batch = 0; batch < Batches; ++batch) {
            const std::string step = ",\"step\":" + std::to_string(batch);
            long long start = Tracer::now();
            for (int sample = 0; readers == 0 && sample < SamplesInBatch; ++sample)
                load(batch * SamplesInBatch + sample);
            std::unique_lock lock(m_mutex);
            m_changed.wait(lock,
                           [&] { return readers == 0 || m_loaded.at(batch) == SamplesInBatch; });
            m_step = batch + 1;
            lock.unlock();
            m_changed.notify_all();
            m_tracer.record("dataloader", "fetch.iter", start, step);
            start = Tracer::now();
            std::this_thread::sleep_for(StepTime);
            m_tracer.record("compute", "compute", start, step);
        }
    }

private:
    void readAhead(int prefetch)
    {
        for (std::unique_lock lock(m_mutex); m_next < Samples; m_changed.notify_all()) {
            const int sample = m_next++;
            m_changed.wait(lock, [&] { return sample / SamplesInBatch < m_step + prefetch; });
            lock.unlock();
            load(sample);
            lock.lock();
            ++m_loaded.at(sample / SamplesInBatch);
        }
    }

    void load(int sample)
    {
        const long long began = Tracer::now();
        const std::string file = ",\"fhash\":" + std::to_string(100 + sample) + ",\"ret\":";
        std::vector<unsigned char> bytes(SampleBytes);
        long long start = Tracer::now();
        const int descriptor = open(m_files[sample].c_str(), O_RDONLY);
        m_tracer.record("POSIX", "open", start, file + std::to_string(descriptor));
        start = Tracer::now();
        const ssize_t count = pread(descriptor, bytes.data(), bytes.size(), 0);
        m_tracer.record("POSIX", "pread", start, file + std::to_string(count) + ",\"offset\":0");
        start = Tracer::now();
        m_tracer.record("POSIX", "close", start, file + std::to_string(close(descriptor)));
        if (count != std::ssize(bytes))
            m_hasFailed = true;

        start = Tracer::now();
        std::uint64_t hash = 0;
        for (int pass = 0; pass < 7; ++pass) {
            // This is as much work as decoding a photograph.
            for (const unsigned char byte : bytes)
                hash = (hash ^ byte) * 0x100000001B3U;
        }
        m_checksum += hash;
        m_tracer.record("reader", "Sample.preprocess", start);
        m_tracer.record("data", "item", began, ",\"image_idx\":" + std::to_string(sample));
    }

    Tracer &m_tracer;
    std::vector<std::filesystem::path> m_files;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    int m_next = 0;
    int m_step = 0;
    std::array<int, Batches> m_loaded{};
    std::atomic<std::uint64_t> m_checksum = 0;
    std::atomic<bool> m_hasFailed = false;
};

bool train(const std::string &folder)
{
    const char *prefix = std::getenv("DFTRACER_LOG_FILE");
    Tracer tracer(std::string(prefix ? prefix : "trace") + '-' + std::to_string(getpid()) + ".pfw");
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);
    tracer.define("HH", host.data(), "1");
    tracer.define("SH", "ringside-loader;" + folder, "2");
    tracer.define("PR", "rank", "0");
    Loader loader(tracer, folder);
    const long long began = Tracer::now();
    tracer.record("dftracer", "start", began, ",\"cmd_hash\":2");
    for (int epoch = setting("LOADER_EPOCHS", 3, 1); epoch > 0; --epoch) {
        tracer.record("window", "epoch.start", Tracer::now());
        const long long start = Tracer::now();
        loader.runEpoch(setting("DLIO_READ_THREADS", 1, 0), setting("DLIO_PREFETCH_SIZE", 2, 1));
        tracer.record("pipeline", "epoch", start);
        tracer.record("window", "epoch.block", Tracer::now());
        tracer.flush();
    }
    tracer.record("pipeline", "train", began);
    tracer.record("ai_root", "ai_root", began);
    tracer.record("dftracer", "end", Tracer::now());
    std::printf("checksum %016llx\n", static_cast<unsigned long long>(loader.checksum()));
    return tracer.flush() && loader.isWell();
}

} // namespace

int main(int argc, char **argv)
{
    const std::string folder = argc > 1 ? argv[1] : "loader-data";
    if (argc > 2 || folder.starts_with('-')) {
        std::fputs(usage, stdout);
        return folder == "--help" ? 0 : 2;
    }
    try {
        if (train(folder))
            return 0;
        std::fputs(
            "ringside-loader: the data could not be read, or the trace could not be written.\n",
            stderr);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "ringside-loader: %s\n", error.what());
    }
    return 1;
}
