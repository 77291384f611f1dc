package dev.allot.web.http;

import dev.allot.access.Caller;
import dev.allot.kernel.Background;
import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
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
final class BodyReader {
    static final int MAX_BYTES = 1024 * 1024;
    private static final int MAX_SECONDS = 10;
    private static final int CHUNK_BYTES = 8192;

    /** With {@link #MAX_BYTES} these bound the memory that unfinished bodies hold. */
    private static final int ON_CONTAINER_THREADS = 16;

    private static final int ON_OWN_THREADS = 64;
    private static final int WAITING = 4096;

    /** Keeps one end user from occupying all of those threads. */
    private static final int PER_MEMBER = 4;

    private static final byte[] EMPTY = new byte[0];

    private final Semaphore containerThreads = new Semaphore(ON_CONTAINER_THREADS);
    private final Executor ownThreads;
    private final Map<Caller, Integer> arriving = new ConcurrentHashMap<>();

    BodyReader(Background background) {
        ownThreads = background.pool("body", ON_OWN_THREADS, WAITING);
    }

    /** Passes the body on, at once if it came with the headers, as it usually does. */
    void read(Exchange exchange, Caller caller, Consumer<byte[]> then) throws IOException {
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
        if (length > 0 && in.available() >= length) {
            then.accept(in.readNBytes((int) length));
        } else if (containerThreads.tryAcquire()) {
            byte[] body;
            try {
                body = collectFrom(caller, in, deadline);
            } finally {
                containerThreads.release();
            }
            then.accept(body);
        } else {
            exchange.runOn(ownThreads, () -> then.accept(collectFrom(caller, in, deadline)));
        }
    }

    private byte[] collectFrom(Caller caller, InputStream in, long deadline) {
        try {
            if (arriving.merge(caller, 1, Integer::sum) > PER_MEMBER && caller.isMember()) {
                throw Problem.busy("A member may send " + PER_MEMBER + " bodies at once.")
                        .exception();
            }
            return collect(in, deadline);
        } finally {
            arriving.computeIfPresent(caller, (key, count) -> count == 1 ? null : count - 1);
        }
    }

    /** A sender that falls silent is cut off by the listener's read timeout. */
    private static byte[] collect(InputStream in, long deadline) {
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
