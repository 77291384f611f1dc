package dev.allot.notifications.internal;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.logging.Filter;
import java.util.logging.LogRecord;
import org.jspecify.annotations.Nullable;

/** Keeps a message that is repeated at every attempt from filling the log. */
final class OnceAMinute implements Filter {
    private final LongSupplier nanos;
    private @Nullable String last;
    private long lastNanos;

    OnceAMinute(LongSupplier nanos) {
        this.nanos = nanos;
    }

    @Override
    public synchronized boolean isLoggable(LogRecord entry) {
        String message = String.valueOf(entry.getMessage());
        long now = nanos.getAsLong();
        if (message.equals(last) && now - lastNanos < TimeUnit.MINUTES.toNanos(1)) {
            return false;
        }
        last = message;
        lastNanos = now;
        return true;
    }
}
