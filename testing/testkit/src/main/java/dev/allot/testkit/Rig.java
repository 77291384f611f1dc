package dev.allot.testkit;

import dev.allot.events.Event;
import dev.allot.events.Feed;
import dev.allot.events.internal.Sequencer;
import dev.allot.kernel.Answer;
import dev.allot.kernel.Command;
import dev.allot.kernel.Commands;
import dev.allot.kernel.Database;
import dev.allot.kernel.Feature;
import dev.allot.kernel.Invariants;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Request;
import dev.allot.kernel.Sql;
import dev.allot.kernel.SqlFailure;
import dev.allot.kernel.internal.BatchRun;
import dev.allot.kernel.internal.Begin;
import dev.allot.kernel.internal.Migrations;
import dev.allot.kernel.internal.MoreLocks;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import java.lang.reflect.Field;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every module on the class path, on one database that the tests of a JVM share. */
public final class Rig {
    private static final Set<String> RUN_AGAIN = Set.of("23505", "55P03");
    private static final int ATTEMPTS = 200;

    private static @Nullable Rig shared;

    private final LocalDatabase local = new LocalDatabase();
    private final List<Feature> features = new ArrayList<>();
    private final EntityManagerFactory factory;
    private static final ThreadLocal<EntityManager> CURRENT = new ThreadLocal<>();
    private volatile UnaryOperator<Instant> clock = UnaryOperator.identity();

    private final Database database = new Database() {
        @Override
        public <T> T read(Function<Sql, T> work) {
            return local.read(work);
        }

        @Override
        public <T> T snapshot(Function<Sql, T> work) {
            return local.snapshot(work);
        }

        @Override
        public <T> T transaction(Function<Sql, T> work) {
            return inTransaction(Begin.WORK, work);
        }
    };

    private final Commands commands = new Commands() {
        @Override
        @SuppressWarnings("unchecked") // The outcome is this command's own.
        public <R> Outcome<R> run(Command<R> command) {
            return (Outcome<R>)
                    Objects.requireNonNull(join(Request.system(command)).outcome());
        }

        @Override
        public Answer answer(Request request) {
            return join(request).answer();
        }
    };

    private Rig() {
        Modules.features().forEach(type -> features.add(bean(type)));
        Migrations.run(local.source(), features);
        factory = Modules.entityManagerFactory(local.source());
    }

    public static synchronized Rig discover() {
        if (shared == null) {
            shared = new Rig();
        }
        return shared;
    }

    public <R> Outcome<R> run(Command<R> command) {
        return runAs("system", command);
    }

    @SuppressWarnings("unchecked") // The outcome is this command's own.
    public <R> Outcome<R> runAs(String actor, Command<R> command) {
        Request request = new Request(command, actor, null, null);
        return (Outcome<R>)
                Objects.requireNonNull(decide(List.of(request)).get(0).outcome());
    }

    /** Runs the commands in one transaction, as a lane would. */
    public List<Outcome<?>> runBatch(List<? extends Command<?>> batch) {
        List<Outcome<?>> outcomes = new ArrayList<>();
        decide(batch.stream().map(Request::system).toList())
                .forEach(decision -> outcomes.add(Objects.requireNonNull(decision.outcome())));
        return outcomes;
    }

    /** Like {@link #runBatch}, with idempotency keys and audit notes. */
    public List<Answer> answer(List<Request> batch) {
        return decide(batch).stream().map(BatchRun.Decision::answer).toList();
    }

    /** Makes a bean as the container would, filling its injected fields. */
    public <T> T bean(Class<T> type) {
        try {
            T bean = type.getDeclaredConstructor().newInstance();
            for (Field field : type.getDeclaredFields()) {
                if (field.isAnnotationPresent(Inject.class)) {
                    field.setAccessible(true);
                    field.set(bean, dependency(field.getType()));
                }
            }
            return bean;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot make " + type, e);
        }
    }

    public Database database() {
        return database;
    }

    /** The time that the next batch would see. */
    public Instant now() {
        return clock.apply(local.read(sql -> sql.first("SELECT clock_timestamp() AS now", row -> row.time("now"))
                .orElseThrow()));
    }

    /** Moves the clock that batches see. SQL's own clock stays. */
    public void advance(Duration by) {
        UnaryOperator<Instant> before = clock;
        clock = time -> before.apply(time).plus(by);
    }

    public void freeze() {
        Instant frozen = now();
        clock = time -> frozen;
    }

    public void resetClock() {
        clock = UnaryOperator.identity();
    }

    /** Runs what the modules say is due by SQL's clock. */
    public void sweep() {
        List<Command<?>> due = local.read(
                sql -> features.stream().flatMap(f -> f.due(sql).stream()).toList());
        due.forEach(command -> runBatch(List.of(command)));
    }

    /** Every event of one list, queue, wallet or pool, in feed order. */
    public List<Event> events(String source) {
        Sequencer sequencer = new Sequencer(local);
        boolean more = true;
        while (more) {
            more = sequencer.step().more();
        }
        Feed feed = bean(Feed.class);
        return feed.read(feed.start(), new Feed.Filter(List.of(), source, null), Integer.MAX_VALUE)
                .events();
    }

    /** The invariants that do not hold, with their counts. */
    public Map<String, Long> violations() {
        return local.snapshot(this::violations);
    }

    /** The invariants that would not hold after these statements, which are then rolled back. */
    public Map<String, Long> violationsAfter(String corruption) {
        return local.inTransaction(corruption, "ROLLBACK", this::violations);
    }

    /** Empties every module's tables. */
    public void reset() {
        local.transaction(sql -> {
            List<String> tables = sql.list("""
                    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
                    WHERE schemaname LIKE 'allot%' AND tablename <> 'flyway_schema_history'
                        AND (schemaname, tablename) NOT IN (('allot_events', 'feed'), ('allot_events', 'cursor'))""", row -> row.text("name"));
            // Replica mode lets the rows go past foreign keys and append-only triggers.
            sql.execute("SET LOCAL session_replication_role = replica; TRUNCATE " + String.join(", ", tables));
            sql.execute("UPDATE allot_events.feed SET pruned = 0; UPDATE allot_events.cursor SET position = 0");
            return true;
        });
        resetClock();
    }

    private Map<String, Long> violations(Sql sql) {
        return Invariants.check(features, sql).checks().stream()
                .filter(check -> check.violations() > 0)
                .collect(Collectors.toMap(Invariants.Result::name, Invariants.Result::violations));
    }

    private Object dependency(Class<?> type) {
        if (type == Database.class) {
            return database;
        }
        return type == Commands.class ? commands : bean(type);
    }

    private BatchRun.Decision join(Request request) {
        EntityManager entities = CURRENT.get();
        if (entities == null) {
            return decide(List.of(request)).get(0);
        }
        return new BatchRun(entities, new Sql(entities.unwrap(Connection.class)))
                .run(List.of(request), Set.of(), clock)
                .decisions()
                .get(0);
    }

    private List<BatchRun.Decision> decide(List<Request> requests) {
        Set<LockKey> extraLocks = new HashSet<>();
        for (int attempt = 1; ; attempt++) {
            try {
                BatchRun.Result result = inTransaction(
                        Begin.BATCH, sql -> new BatchRun(CURRENT.get(), sql).run(requests, extraLocks, clock));
                result.afterCommit().forEach(Runnable::run);
                return result.decisions();
            } catch (MoreLocks more) {
                extraLocks.addAll(more.keys());
            } catch (RuntimeException e) {
                if (attempt >= ATTEMPTS || !RUN_AGAIN.contains(SqlFailure.stateOf(e))) {
                    throw e;
                }
            }
        }
    }

    private <T> T inTransaction(String begin, Function<Sql, T> work) {
        EntityManager outer = CURRENT.get();
        try (EntityManager entities = factory.createEntityManager()) {
            CURRENT.set(entities);
            entities.getTransaction().begin();
            try {
                Sql sql = new Sql(entities.unwrap(Connection.class));
                sql.execute(begin);
                T result = work.apply(sql);
                entities.getTransaction().commit();
                return result;
            } finally {
                if (entities.getTransaction().isActive()) {
                    entities.getTransaction().rollback();
                }
            }
        } finally {
            CURRENT.set(outer);
        }
    }
}
