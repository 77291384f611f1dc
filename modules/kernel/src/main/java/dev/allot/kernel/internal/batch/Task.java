package dev.allot.kernel.internal.batch;

import dev.allot.kernel.LockKey;
import dev.allot.kernel.Request;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A request in a batch.
 *
 * @param rows those that it names, and those that its attempts have found it to need
 */
public record Task(Request request, Set<LockKey> rows) {
    public Task(Request request) {
        this(request, ConcurrentHashMap.newKeySet(2));
        rows.addAll(request.command().locks());
    }
}
