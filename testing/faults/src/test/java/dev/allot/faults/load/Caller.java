package dev.allot.faults.load;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Sends writes as a careful client does, repeating each with its key until it has an answer, and records them all. */
public final class Caller {
    /** Shorter than a freeze, so that one key is at times in flight on both nodes. */
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(4);

    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(100);
    private static final Set<String> UNCERTAIN = Set.of(Attempt.NO_ANSWER, "outcome-unknown");
    private static final String BARE = "bare ";

    private final Http http;
    private final Supplier<List<URI>> nodes;
    private final Queue<Operation> operations = new ConcurrentLinkedQueue<>();
    private final Queue<String> oddities = new ConcurrentLinkedQueue<>();
    private final LongAdder settled = new LongAdder();
    private final Map<String, Long> setbacks = new ConcurrentHashMap<>();

    public Caller(Http http, Supplier<List<URI>> nodes) {
        this.http = http;
        this.nodes = nodes;
    }

    public List<Operation> settle(Request request) {
        return settle(request, attempt(anyNode(), request, ANSWER_LIMIT).join());
    }

    /** Goes on from a first attempt, and records the end. Every request that was ever sent must come here or to {@link #record}. */
    public List<Operation> settle(Request request, Attempt first) {
        long start = System.nanoTime();
        boolean mayHaveHappened = false;
        Attempt attempt = first;
        while (!attempt.isFinal()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("No final answer within " + PATIENCE + " to "
                        + request.steps().get(0) + ": " + attempt.first());
            }
            mayHaveHappened |= !attempt.results().stream().allMatch(Result::isNotAttempted);
            LockSupport.parkNanos(BETWEEN_ATTEMPTS.toNanos());
            attempt = again(request, attempt);
        }
        if (attempt.replayed() && !mayHaveHappened) {
            note("replayed although no earlier attempt may have had an effect: "
                    + request.steps().get(0));
        }
        return record(request, attempt);
    }

    /** Sends a request again. What was final in the earlier answer stays, and must not be contradicted. */
    Attempt again(Request request, Attempt earlier) {
        Attempt later = attempt(anyNode(), request, ANSWER_LIMIT).join();
        List<Result> results = new ArrayList<>(later.results());
        for (int index = 0; index < results.size(); index++) {
            Result known = earlier.results().get(index);
            if (known.isFinal()) {
                Result repeated = results.set(index, known);
                if (repeated.isFinal() && !repeated.equals(known)) {
                    note("a repeat of " + request.steps().get(index) + " got " + repeated + " after " + known);
                }
            }
        }
        return new Attempt(results, later.replayed(), later.took());
    }

    /** Records an attempt as the last, for a client that gives up on a 503. */
    public List<Operation> record(Request request, Attempt last) {
        List<Operation> made = IntStream.range(0, request.steps().size())
                .mapToObj(index ->
                        new Operation(request.steps().get(index), last.results().get(index)))
                .toList();
        operations.addAll(made);
        settled.add(last.results().stream().filter(Result::isFinal).count());
        return made;
    }

    /** Sends a request once, and records nothing. */
    public CompletableFuture<Attempt> attempt(URI node, Request request, Duration limit) {
        Request.Wire wire = request.wire();
        HttpRequest call = http.request(node, wire.method(), wire.path(), wire.body())
                .header("Idempotency-Key", request.key())
                .timeout(limit)
                .build();
        long start = System.nanoTime();
        return CompletableFuture.supplyAsync(
                () -> {
                    HttpResponse<String> response = send(call);
                    Duration took = Duration.ofNanos(System.nanoTime() - start);
                    List<Result> results = read(request, response);
                    results.stream()
                            .filter(result -> !result.isFinal())
                            .findFirst()
                            .ifPresent(result -> count(request, result));
                    return new Attempt(
                            results,
                            response != null
                                    && response.headers()
                                            .firstValue("Idempotent-Replayed")
                                            .isPresent(),
                            took);
                },
                Threads.SHARED);
    }

    public void note(String oddity) {
        oddities.add(oddity);
    }

    /** Steps that were done, or refused by the rules. */
    public long settled() {
        return settled.sum();
    }

    public List<Operation> operations() {
        return List.copyOf(operations);
    }

    /** Answers that no fault excuses. */
    public List<String> oddities() {
        return List.copyOf(oddities);
    }

    /** How many attempts ended in each way that calls for a repeat. */
    public Map<String, Long> setbacks() {
        return new TreeMap<>(setbacks);
    }

    private void count(Request request, Result setback) {
        setbacks.merge(setback.refusal(), 1L, Long::sum);
        if (!setback.isNotAttempted() && !UNCERTAIN.contains(setback.refusal())) {
            note("answered " + setback.refusal() + ": " + request.form() + " "
                    + request.steps().get(0));
        }
    }

    /** Null if there is no answer. */
    private static HttpResponse<String> send(HttpRequest call) {
        try {
            return Http.CLIENT.send(call, BodyHandlers.ofString());
        } catch (IOException e) {
            return null;
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Result> read(Request request, HttpResponse<String> response) {
        String refusal = response == null ? Attempt.NO_ANSWER : BARE + response.statusCode();
        try {
            JsonNode answer = response == null ? null : Http.JSON.readTree(response.body());
            if (answer != null && (response.statusCode() < 300 || answer.has("detail"))) {
                return request.results(answer);
            }
        } catch (JsonProcessingException notJson) {
            // The refusal below says so.
        }
        return Collections.nCopies(request.steps().size(), Result.refused(refusal));
    }

    private URI anyNode() {
        List<URI> listed = nodes.get();
        return listed.get(ThreadLocalRandom.current().nextInt(listed.size()));
    }
}
