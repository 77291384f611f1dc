package dev.allot.web.http;

import dev.allot.kernel.Problem;
import dev.allot.kernel.ProblemException;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects a JSON body without holding a thread while its sender dawdles. */
final class BodyReader implements ReadListener {
    static final int MAX_BYTES = 1024 * 1024;
    private static final int MAX_SECONDS = 10;
    private static final int CHUNK_BYTES = 4096;

    /** What all unfinished bodies together may hold, so that many large ones cannot fill the heap. */
    private static final Semaphore BUDGET_BYTES = new Semaphore(64 * 1024 * 1024);

    private static final byte[] EMPTY = new byte[0];

    private final ServletInputStream in;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final CompletableFuture<byte[]> body = new CompletableFuture<>();

    private BodyReader(ServletInputStream in) {
        this.in = in;
    }

    /** Passes the body on, at once if it came with the headers, as it usually does. */
    static void read(Exchange exchange, Consumer<byte[]> then) throws IOException {
        HttpServletRequest request = exchange.request();
        long length = request.getContentLengthLong();
        if (length == 0 || (length < 0 && !exchange.mayHaveChunkedBody())) {
            then.accept(EMPTY);
            return;
        }
        if (length > MAX_BYTES) {
            throw tooLarge();
        }
        ServletInputStream in = request.getInputStream();
        if (length > 0 && in.available() >= length) {
            then.accept(in.readNBytes((int) length));
            return;
        }
        exchange.suspend();
        BodyReader reader = new BodyReader(in);
        reader.body.orTimeout(MAX_SECONDS, TimeUnit.SECONDS).whenComplete((body, failure) -> {
            reader.release();
            exchange.guarded(() -> then.accept(bodyOrProblem(body, failure)));
        });
        in.setReadListener(reader);
    }

    @Override
    public synchronized void onDataAvailable() throws IOException {
        byte[] chunk = new byte[CHUNK_BYTES];
        while (!body.isDone() && !in.isFinished() && in.isReady()) {
            int count = in.read(chunk);
            if (count <= 0) {
                return;
            }
            if (bytes.size() + count > MAX_BYTES) {
                body.completeExceptionally(tooLarge());
            } else if (BUDGET_BYTES.tryAcquire(count)) {
                bytes.write(chunk, 0, count);
            } else {
                body.completeExceptionally(Problem.busy("Too many large requests are arriving at once.")
                        .exception());
            }
        }
    }

    @Override
    public synchronized void onAllDataRead() {
        body.complete(bytes.toByteArray());
    }

    @Override
    public void onError(Throwable failure) {
        body.completeExceptionally(
                Problem.invalid("body", "did not arrive whole").exception());
    }

    private synchronized void release() {
        BUDGET_BYTES.release(bytes.size());
        bytes.reset();
    }

    private static byte[] bodyOrProblem(byte[] body, @Nullable Throwable failure) {
        if (failure == null) {
            return body;
        }
        throw failure instanceof ProblemException problem
                ? problem
                : Problem.of(408, "too-slow", "A body must arrive within " + MAX_SECONDS + " seconds.")
                        .exception();
    }

    private static ProblemException tooLarge() {
        return Problem.tooLarge("A JSON body may have at most " + MAX_BYTES + " bytes.")
                .exception();
    }
}
