package dev.allot.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.allot.faults.check.Evidence;
import dev.allot.faults.cluster.Serve;
import dev.allot.faults.cluster.Workspace;
import dev.allot.faults.load.Attempt;
import dev.allot.faults.load.Caller;
import dev.allot.faults.load.Crowd;
import dev.allot.faults.load.Subscriber;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** {@code kill -9} of every process of {@code allot serve} at once, while a crowd writes; and SIGTERM to its launcher. */
@EnabledIfSystemProperty(
        named = "faults.form",
        matches = "long",
        disabledReason = "two more starts do not fit the short form")
class WholeInstallationIT {
    private static final int OPERATIONS = 3_000;
    private static final int BULK_STEPS_PER_SECOND = 1_500;

    @Test
    void nothingAcknowledgedIsLostAndNothingHappensTwice() throws Exception {
        Journal journal = new Journal();
        Form form = Form.chosen();
        try (Workspace workspace = new Workspace("whole-installation");
                Serve serve = new Serve(workspace)) {
            serve.start();
            try (Subscriber subscriber = new Subscriber(serve.brokerUrl(), serve.secret);
                    Witnesses witnesses =
                            new Witnesses(serve.secret, () -> List.of(serve.uri()), subscriber, 10 * OPERATIONS)) {
                Caller caller = witnesses.caller;
                try (Crowd crowd = new Crowd(caller, form.seed(), BULK_STEPS_PER_SECOND)) {
                    await().atMost(Duration.ofMinutes(1)).until(() -> caller.settled() >= OPERATIONS);

                    assertThat(serve.killEverything())
                            .as("the launcher, Payara and PostgreSQL's processes")
                            .isGreaterThan(3);
                    Stopwatch watch = new Stopwatch();
                    serve.start();

                    journal.survived("`kill -9` of the whole embedded installation", "it is ready", watch.elapsed());
                    crowd.hurryTo(caller.settled() + OPERATIONS);
                }
                Evidence evidence = witnesses.evidence();
                witnesses.assertSound(evidence);
                assertThat(caller.setbacks()).containsKey(Attempt.NO_ANSWER);
                journal.write(workspace.file("report.md"), form, caller, evidence);

                HeldWallet.requireDrain(caller, serve.uri(), serve.connect(), serve::close);
            }
        }
    }
}
