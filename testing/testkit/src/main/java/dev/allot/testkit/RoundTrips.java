package dev.allot.testkit;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.SocketFactory;

/** Makes the driver's sockets, and counts how often each thread has waited for the database after sending to it. */
public final class RoundTrips extends SocketFactory {
    private static final ThreadLocal<AtomicLong> COUNT = ThreadLocal.withInitial(AtomicLong::new);

    private static final ThreadLocal<AtomicLong> BYTES = ThreadLocal.withInitial(AtomicLong::new);

    /** How many bytes they bring back. */
    public static long bytesOf(Runnable work) {
        long before = BYTES.get().get();
        work.run();
        return BYTES.get().get() - before;
    }

    /** How many the work takes on this thread. */
    public static long of(Runnable work) {
        long before = COUNT.get().get();
        work.run();
        return COUNT.get().get() - before;
    }

    private static final class Counting extends Socket {
        private boolean sent;

        @Override
        public OutputStream getOutputStream() throws IOException {
            return new FilterOutputStream(super.getOutputStream()) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    sent = true;
                    out.write(bytes, offset, length);
                }
            };
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return new FilterInputStream(super.getInputStream()) {
                @Override
                public int read(byte[] bytes, int offset, int length) throws IOException {
                    if (sent) {
                        sent = false;
                        COUNT.get().incrementAndGet();
                    }
                    int count = in.read(bytes, offset, length);
                    BYTES.get().addAndGet(count);
                    return count;
                }
            };
        }
    }

    @Override
    public Socket createSocket() {
        return new Counting();
    }

    @Override
    public Socket createSocket(String host, int port) {
        throw connectsItself();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
        throw connectsItself();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        throw connectsItself();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
        throw connectsItself();
    }

    private static UnsupportedOperationException connectsItself() {
        return new UnsupportedOperationException("the driver connects its sockets itself");
    }
}
