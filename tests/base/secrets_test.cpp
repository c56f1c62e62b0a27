#include "base/random.h"
#include "base/secrets.h"
#include "support/suite.h"

using namespace ringside;

class SecretsTest : public QObject
{
    Q_OBJECT

    static QString drawText(Random &random, const QString &letters, std::size_t length)
    {
        QString text;
        while (std::size_t(text.size()) < length)
            text += letters[qsizetype(random.below(letters.size()))];
        return text;
    }

private slots:
    void textGivesItsSecretsAway_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("hidden");
        QTest::newRow("variable") << "-x HF_TOKEN=hf_abc123 ./a"
                                  << "-x HF_TOKEN=<secret-HF_TOKEN> ./a";
        QTest::newRow("yaml") << "  WANDB_API_KEY: 'a b c d'"
                              << "  WANDB_API_KEY: '<secret-WANDB_API_KEY>'";
        QTest::newRow("json") << R"({"DB_PASSWORD": "1234"})"
                              << R"({"DB_PASSWORD": "<secret-DB_PASSWORD>"})";
        QTest::newRow("flag, and the value again")
            << "train --hub-token s3cr3tvalue\nusing s3cr3tvalue"
            << "train --hub-token <secret-HUB_TOKEN>\nusing <secret-HUB_TOKEN>";
        QTest::newRow("address") << "https://me:letmein@proxy/"
                                 << "https://me:<secret-URL_PASSWORD>@proxy/";
        for (const char *plain :
             {"TOKENIZERS_PARALLELISM=false", "MAX_TOKENS=4096", "HF_TOKEN_PATH=/home/a/token",
              "NCCL_IB_PKEY=0x8001", "--token $HF_TOKEN", "ms per token: 12.5",
              "HF_HUB_DISABLE_IMPLICIT_TOKEN=1", "the key is missing"})
            QTest::newRow(plain) << plain << plain;
    }
    void textGivesItsSecretsAway()
    {
        QFETCH(QString, text);
        Secrets secrets;
        const QString hidden = takeSecrets(text, secrets);
        QTEST(hidden, "hidden");
        QCOMPARE(withoutSecrets(hidden), hidden);
        QCOMPARE(withSecrets(hidden, secrets), text);
    }

    void noCutOfTheOutputLetsAValueThrough()
    {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const QString value = "v" + drawText(random, "abXY09-_$.*+ é\\", 5 + random.below(30));
            const QString before = drawText(random, "mn \n\rß", random.below(round < 3 ? 5 : 60))
                                   + QString(round < 3 ? 65'520 + 4 * round : 0, 'z');
            const QString after = drawText(random, "mn \n", random.below(60));
            const QByteArray output = QString(before + value + after).toUtf8();
            SecretFilter filter({{"T", value}});
            QByteArray passed;
            for (qsizetype done = 0, piece = 0; done < output.size(); done += piece) {
                piece = qsizetype(1 + random.below(20));
                passed += filter.add(output.mid(done, piece));
            }
            QCOMPARE(QString::fromUtf8(passed + filter.finish()), before + "<secret-T>" + after);
        }
    }
};

RINGSIDE_TEST(SecretsTest)
#include "secrets_test.moc"
