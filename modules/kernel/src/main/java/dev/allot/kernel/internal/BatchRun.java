package dev.allot.kernel.internal;

import dev.allot.kernel.Answer;
import dev.allot.kernel.AuditNote;
import dev.allot.kernel.Bundle;
import dev.allot.kernel.Columns;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Request;
import dev.allot.kernel.Sql;
import dev.allot.kernel.Writes;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One batch inside its transaction: lock, load, decide in arrival order, write. */
public final class BatchRun {
    private static final String INSERT_AUDIT = """
            INSERT INTO allot_kernel.audit (time, actor, method, path, body, reason)
            SELECT ?, * FROM unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[])""";

    /** @param outcome null if the answer was found under the request's idempotency key */
    public record Decision(Answer answer, @Nullable Outcome<?> outcome) {}

    public record Result(List<Decision> decisions, List<Runnable> afterCommit) {}

    private record Audited(String actor, AuditNote note) {}

    private final Sql sql;
    private final Locks locks;
    private final Answers answers = new Answers();
    private final Writes writes = new Writes();
    private final List<Audited> audited = new ArrayList<>();
    private final List<Decision> decisions = new ArrayList<>();
    private final List<Runnable> afterCommit = new ArrayList<>();
    private boolean rowsChanged;

    public BatchRun(EntityManager entities, Sql sql) {
        this.sql = sql;
        this.locks = new Locks(entities, sql);
    }

    /**
     * Runs the batch.
     *
     * @param extraLocks what an earlier attempt found that it needs
     * @param clock turns the database's time into the batch's; the identity outside tests
     */
    public Result run(List<Request> requests, Set<LockKey> extraLocks, UnaryOperator<Instant> clock) {
        List<LockKey> keys = locksOf(requests);
        keys.addAll(extraLocks);
        locks.lockInOrder(keys);
        Instant now = clock.apply(answers.load(sql, requests));
        for (int from = 0; from < requests.size(); ) {
            int to = segmentEnd(requests, from);
            runSegment(requests.subList(from, to), now, requests.size() == 1);
            from = to;
        }
        preferEarlierAnswers(requests);
        writeAudit(now);
        answers.write(writes, now);
        writes.send(sql);
        return new Result(decisions, afterCommit);
    }

    /** A bundle is a segment by itself, so that its changes can be dropped when a late step is refused. */
    private static int segmentEnd(List<Request> requests, int from) {
        int to = from + 1;
        while (to < requests.size() && !isBundle(requests.get(from)) && !isBundle(requests.get(to))) {
            to++;
        }
        return to;
    }

    private void runSegment(List<Request> requests, Instant now, boolean alone) {
        if (rowsChanged) {
            writes.send(sql);
            locks.forgetRows();
            rowsChanged = false;
        }
        List<Request> fresh = requests.stream()
                .filter(request -> answers.earlier(request) == null)
                .toList();
        locks.require(locksOf(fresh));
        Segment segment = new Segment(sql, locks, now, alone);
        segment.load(fresh);
        requests.forEach(request -> decisions.add(decide(segment, request)));
        boolean refusedBundle = isBundle(requests.get(0))
                && !decisions.get(decisions.size() - 1).answer().succeeded();
        if (!refusedBundle) {
            afterCommit.addAll(segment.write(writes));
            rowsChanged = true;
        }
    }

    private Decision decide(Segment segment, Request request) {
        Answer earlier = answers.earlier(request);
        if (earlier != null) {
            return new Decision(earlier, null);
        }
        Outcome<?> outcome = segment.decide(request);
        Answer answer = Answer.of(outcome);
        answers.add(request, outcome, answer);
        if (request.audit() != null && answer.succeeded()) {
            audited.add(new Audited(request.actor(), request.audit()));
        }
        return new Decision(answer, outcome);
    }

    /** An answer that is not kept meets no primary key, so look again for a repeat that has committed meanwhile. */
    private void preferEarlierAnswers(List<Request> requests) {
        List<Integer> unkept = IntStream.range(0, requests.size())
                .filter(i -> requests.get(i).key() != null
                        && !Answers.isKept(decisions.get(i).answer()))
                .boxed()
                .toList();
        if (unkept.isEmpty()) {
            return;
        }
        Answers committed = new Answers();
        committed.load(sql, unkept.stream().map(requests::get).toList());
        for (int index : unkept) {
            Answer earlier = committed.earlier(requests.get(index));
            if (earlier != null) {
                decisions.set(index, new Decision(earlier, null));
            }
        }
    }

    private void writeAudit(Instant now) {
        Columns<Audited> columns = Columns.of(audited)
                .text(Audited::actor)
                .text(entry -> entry.note().method())
                .text(entry -> entry.note().path())
                .text(entry -> entry.note().body())
                .text(entry -> entry.note().reason());
        writes.addRows(INSERT_AUDIT, columns, now);
    }

    private static boolean isBundle(Request request) {
        return request.command() instanceof Bundle;
    }

    private static List<LockKey> locksOf(List<Request> requests) {
        List<LockKey> keys = new ArrayList<>();
        requests.forEach(request -> keys.addAll(request.command().locks()));
        return keys;
    }
}
