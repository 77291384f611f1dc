package dev.allot.web.body;

import dev.allot.access.Caller;
import dev.allot.kernel.Background;
import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import dev.allot.web.http.Exchange;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Collects JSON bodies. Reads block, because with Grizzly's non-blocking reads a connection can miss its next request.
 * Only a few of the container's threads may wait for a sender; further slow ones get a pool of their own.
 */
public final class BodyReader {
    static final int MAX_BYTES = 1024 * 1024;
    private static final int MAX_SECONDS = 10;
    private static final int CHUNK_BYTES = 8192;
    private static final int ON_CONTAINER_THREADS = 16;
    private static final int ON_OWN_THREADS = 64;
    private static final int WAITING = 4096;

    /** Keeps one end user from occupying all of those threads. */
    private static final int PER_MEMBER = 4;

    private static final byte[] EMPTY = new byte[0];

    private final Semaphore containerThreads = new Semaphore(ON_CONTAINER_THREADS);
    private final Executor ownThreads;
    private final BodyMemory memory = new BodyMemory(Runtime.getRuntime().maxMemory());
    private final Map<Caller, Integer> arriving = new ConcurrentHashMap<>();

    public BodyReader(Background background) {
        ownThreads = background.pool("body", ON_OWN_THREADS, WAITING);
    }

    /** Passes the body on, at once if it came with the headers, as it usually does. */
    public void read(Exchange exchange, Caller caller, Consumer<byte[]> then) throws IOException {
        HttpServletRequest request = exchange.request();
        long length = request.getContentLengthLong();
        if (length == 0 || (length < 0 && !exchange.mayHaveChunkedBody())) {
            then.accept(EMPTY);
            return;
        }
        if (length > MAX_BYTES) {
            throw tooLarge();
        }
        InputStream in = request.getInputStream();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(MAX_SECONDS);
        Consumer<byte[]> admitted = body -> {
            exchange.onEnd(memory.admit(body));
            then.accept(body);
        };
        if (length > 0 && in.available() >= length) {
            admitted.accept(in.readNBytes((int) length));
            return;
        }
        Allowance.Share arrival = memory.arrival();
        if (containerThreads.tryAcquire()) {
            byte[] body;
            try {
                body = collectFrom(caller, in, arrival, deadline);
            } finally {
                containerThreads.release();
            }
            admitted.accept(body);
        } else {
            // What came with the headers stays in memory while the request waits for a thread.
            exchange.onEnd(arrival::close);
            BodyMemory.arrived(arrival, in.available());
            exchange.runOn(ownThreads, () -> admitted.accept(collectFrom(caller, in, arrival, deadline)));
        }
    }

    private byte[] collectFrom(Caller caller, InputStream in, Allowance.Share arrival, long deadline) {
        try (arrival) {
            if (arriving.merge(caller, 1, Integer::sum) > PER_MEMBER && caller.isMember()) {
                throw Problem.busy("A member may send " + PER_MEMBER + " bodies at once.")
                        .exception();
            }
            return collect(in, arrival, deadline);
        } finally {
            arriving.computeIfPresent(caller, (key, count) -> count == 1 ? null : count - 1);
        }
    }

    /** A sender that falls silent is cut off by the listener's read timeout. */
    private static byte[] collect(InputStream in, Allowance.Share arrival, long deadline) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        byte[] chunk = new byte[CHUNK_BYTES];
        try {
            while (System.nanoTime() - deadline < 0) {
                int count = in.read(chunk);
                if (count < 0) {
                    return body.toByteArray();
                }
                if (body.size() + count > MAX_BYTES) {
                    throw tooLarge();
                }
                BodyMemory.arrived(arrival, body.size() + count + in.available());
                body.write(chunk, 0, count);
            }
        } catch (IOException e) {
            if (System.nanoTime() - deadline < 0) {
                throw Problem.invalid("body", "did not arrive whole").exception();
            }
        }
        throw Problem.of(408, "too-slow", "A body must arrive within " + MAX_SECONDS + " seconds.")
                .exception();
    }

    private static ProblemException tooLarge() {
        return Problem.tooLarge("A JSON body may have at most " + MAX_BYTES + " bytes.")
                .exception();
    }
}
