package dev.allot.kernel.internal;

import dev.allot.kernel.Batch;
import dev.allot.kernel.LockTable;
import dev.allot.kernel.LockedRow;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Part;
import dev.allot.kernel.Request;
import dev.allot.kernel.Sql;
import dev.allot.kernel.Writes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run of commands that share their parts, and whose changes are written or dropped together. */
final class Segment implements Batch {
    private final Sql sql;
    private final Locks locks;
    private final Instant now;
    private final boolean alone;
    private final Map<Class<?>, Part> partsByType = new HashMap<>();
    private final List<Part> parts = new ArrayList<>();
    private final List<Runnable> afterCommit = new ArrayList<>();
    private String actor = "system";

    Segment(Sql sql, Locks locks, Instant now, boolean alone) {
        this.sql = sql;
        this.locks = locks;
        this.now = now;
        this.alone = alone;
    }

    void load(List<Request> requests) {
        requests.forEach(request -> request.command().prepare(this));
        // By index, because loading one part may open another.
        for (int index = 0; index < parts.size(); index++) {
            parts.get(index).load();
        }
    }

    Outcome<?> decide(Request request) {
        actor = request.actor();
        return request.command().decide(this);
    }

    /** Adds the parts' statements, and returns what is to run after the commit. */
    List<Runnable> write(Writes writes) {
        for (int index = 0; index < parts.size(); index++) {
            parts.get(index).write(writes);
        }
        return afterCommit;
    }

    @Override
    public Instant now() {
        return now;
    }

    @Override
    public String actor() {
        return actor;
    }

    @Override
    public Sql sql() {
        return sql;
    }

    @Override
    public <P extends Part> P part(Class<P> type, Function<Batch, P> open) {
        Part part = partsByType.get(type);
        if (part == null) {
            part = open.apply(this);
            partsByType.put(type, part);
            parts.add(part);
        }
        return type.cast(part);
    }

    @Override
    public <E extends LockedRow> @Nullable E row(LockTable<E> table, String name) {
        return locks.row(table, name);
    }

    @Override
    public void require(LockTable<?> table, Collection<String> names) {
        locks.require(names.stream().map(table::key).toList());
    }

    @Override
    public void splitUnlessAlone() {
        if (!alone) {
            throw new TooHeavy();
        }
    }

    @Override
    public void afterCommit(Runnable action) {
        afterCommit.add(action);
    }
}
