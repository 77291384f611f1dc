package dev.allot.kernel.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Answer;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.LockOrder;
import dev.allot.kernel.LockTable;
import dev.allot.kernel.LockedRow;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Request;
import dev.allot.kernel.SqlFailure;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What happens to a batch after each way in which its transaction can fail. */
class BatchRunnerTest {
    private static final LockTable<LockedRow> ROWS = new LockTable<>(LockOrder.WALLET, LockedRow.class);

    private final Lane lane = new Lane(10, 10);
    private final Lane slowLane = new Lane(10, 1);
    private final Set<LockKey> heldElsewhere = new HashSet<>();
    private final HeldRows heldRows = new HeldRows(
            10, keys -> keys.stream().filter(heldElsewhere::contains).collect(Collectors.toSet()));
    private final List<List<String>> attempts = new ArrayList<>();

    record Touch(String name) implements Command<String> {
        @Override
        public List<LockKey> locks() {
            return List.of(ROWS.key(name));
        }

        @Override
        public Outcome<String> decide(Batch batch) {
            return Outcome.created(name);
        }
    }

    private BatchRunner runner(BiConsumer<List<String>, Set<LockKey>> transaction) {
        RetryingWriter writer = new RetryingWriter() {
            @Override
            public BatchRun.Result write(List<Request> requests, Set<LockKey> extraLocks) {
                List<String> names = requests.stream()
                        .map(request -> ((Touch) request.command()).name())
                        .toList();
                attempts.add(names);
                transaction.accept(names, extraLocks);
                return new BatchRun.Result(
                        names.stream()
                                .map(name -> new BatchRun.Decision(Answer.ok(name), null))
                                .toList(),
                        List.of());
            }
        };
        return new BatchRunner(writer, new WriteMetrics(), heldRows, slowLane);
    }

    private List<Job> jobs(String... names) {
        return Stream.of(names)
                .map(name -> new Job(Request.system(new Touch(name)), lane))
                .toList();
    }

    private static List<String> answers(List<Job> jobs) {
        return jobs.stream()
                .map(job -> job.answer.getNow(null))
                .map(answer -> answer == null ? "waiting" : Objects.requireNonNullElse(answer.code(), "ok"))
                .toList();
    }

    private static void failIf(boolean condition, String state) {
        if (condition) {
            throw new SqlFailure(new SQLException("planted", state));
        }
    }

    @Test
    void aBadCommandFailsAlone() {
        List<Job> jobs = jobs("a", "bad", "c");
        runner((names, extra) -> failIf(names.contains("bad"), "23514")).run(jobs);

        assertThat(answers(jobs)).containsExactly("ok", "internal-error", "ok");
    }

    @Test
    void nothingRunsAgainWhenTheCommitsReplyIsLost() {
        List<Job> jobs = jobs("a", "b");
        runner((names, extra) -> {
                    throw CommitFailures.explain(new IllegalStateException("the container's own words"));
                })
                .run(jobs);

        assertThat(answers(jobs)).containsOnly("outcome-unknown");
        assertThat(attempts).hasSize(1);
    }

    @Test
    void anOutageAnswersTheWholeBatchAtOnce() {
        List<Job> jobs = jobs("a", "b");
        runner((names, extra) -> failIf(true, "08006")).run(jobs);

        assertThat(answers(jobs)).containsOnly("unavailable");
        assertThat(attempts).hasSize(1);
    }

    @Test
    void aHeldRowParksItsOwnJobsUntilItIsFree() throws InterruptedException {
        heldElsewhere.add(ROWS.key("held"));
        BatchRunner runner =
                runner((names, extra) -> failIf(names.contains("held") && !heldElsewhere.isEmpty(), "55P03"));
        List<Job> first = jobs("a", "held");
        List<Job> second = jobs("held", "b");

        runner.run(first);
        runner.run(second);
        heldRows.release();
        assertThat(attempts).containsExactly(List.of("a", "held"), List.of("a"), List.of("b"));
        assertThat(answers(first)).containsExactly("ok", "waiting");

        heldElsewhere.clear();
        heldRows.release();
        runner.run(lane.take());
        assertThat(answers(first)).containsOnly("ok");
        assertThat(answers(second)).containsOnly("ok");
    }

    @Test
    void timeoutsThatNoRowExplainsLeaveTheLane() {
        runner((names, extra) -> failIf(true, "55P03")).run(jobs("a", "b"));

        assertThat(attempts).hasSize(2);
        assertThat(slowLane.size()).isEqualTo(2);
    }

    @Test
    void aLateLockIsTakenInOrderOnTheNextAttempt() {
        List<Job> jobs = jobs("a", "b");
        runner((names, extra) -> {
                    if (!extra.contains(ROWS.key("late"))) {
                        throw new MoreLocks(Set.of(ROWS.key("late")));
                    }
                })
                .run(jobs);

        assertThat(answers(jobs)).containsOnly("ok");
        assertThat(attempts).hasSize(2);
    }

    @Test
    void aBatchThatIsTooHeavyRunsInHalvesAndInOrder() {
        List<Job> jobs = jobs("a", "b", "c", "d", "e");
        runner((names, extra) -> {
                    if (names.size() > 3) {
                        throw new TooHeavy();
                    }
                })
                .run(jobs);

        assertThat(answers(jobs)).containsOnly("ok");
        assertThat(attempts).endsWith(List.of("a", "b"), List.of("c", "d", "e"));
    }

    @Test
    void aFullLaneTakesNoneOfAGroup() {
        assertThat(lane.offer(jobs("1", "2", "3", "4", "5", "6", "7", "8", "9")))
                .isTrue();
        assertThat(lane.offer(jobs("a", "b"))).isFalse();
        assertThat(lane.size()).isEqualTo(9);
    }
}
