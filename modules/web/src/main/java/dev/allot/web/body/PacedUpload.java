package dev.allot.web.body;

import dev.allot.kernel.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;

/** An upload's body, which must keep coming: each upload occupies one of a few threads. */
public final class PacedUpload extends InputStream {
    private static final long GRACE_SECONDS = 30;
    private static final long LEAST_BYTES_A_SECOND = 16 * 1024;

    private final HttpServletRequest request;
    private long waitedNanos;
    private long bytes;

    public PacedUpload(HttpServletRequest request) {
        this.request = request;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        long began = System.nanoTime();
        int count = request.getInputStream().read(buffer, offset, length);
        waitedNanos += System.nanoTime() - began;
        bytes += Math.max(count, 0);
        if (TimeUnit.NANOSECONDS.toSeconds(waitedNanos) > GRACE_SECONDS + bytes / LEAST_BYTES_A_SECOND) {
            String detail = "After " + GRACE_SECONDS + " seconds an upload must average 16 KiB a second.";
            throw Problem.of(408, "too-slow", detail).exception();
        }
        return count;
    }
}
