package dev.allot.codes;

import static dev.allot.codes.TestPool.RIG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.allot.kernel.Batch;
import dev.allot.kernel.Command;
import dev.allot.kernel.LockKey;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Part;
import dev.allot.kernel.Sql;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Counts the queries that a claim makes and the rows that they return, which do not depend on the machine. */
class ReadsTest {
    private int queries;
    private int rows;

    @Test
    void aClaimReadsItsCodeItsReferenceAndItsMemberWithOneQuery() {
        TestPool pool = TestPool.create(2L, true).fill("A1", "A2");
        pool.claim("ana", "order-1");

        assertThat(counted(new Claim(pool.name(), "ana", "order-2"))).isEqualTo("A2");
        assertThat(queries).isEqualTo(1);
    }

    @Test
    void aClaimDoesNotFetchTheRedeemedCodesThatItStepsOver() {
        TestPool pool =
                TestPool.with(IntStream.range(0, 300).mapToObj(i -> "C" + i).toArray(String[]::new));
        RIG.runBatch(IntStream.range(0, 299)
                .mapToObj(i -> new Redeem(pool.name(), "C" + i, "ana"))
                .toList());

        assertThat(counted(new Claim(pool.name(), "bo", null))).isEqualTo("C299");
        assertThat(rows).isBetween(1, 3);
        assertThat(RIG.violations()).isEmpty();
    }

    private String counted(Claim claim) {
        Command<Claimed> command = new Command<>() {
            @Override
            public List<LockKey> locks() {
                return claim.locks();
            }

            @Override
            public void prepare(Batch batch) {
                claim.prepare(counting(batch));
            }

            @Override
            public Outcome<Claimed> decide(Batch batch) {
                return claim.decide(batch);
            }
        };
        return RIG.run(command).orThrow().code();
    }

    /** The parts that are opened through this batch read through a counting connection. */
    @SuppressWarnings("unchecked") // The arguments are those of Batch.part.
    private Batch counting(Batch batch) {
        Sql sql = new Sql(counting(Connection.class, batch.sql().connection()));
        return (Batch) Proxy.newProxyInstance(
                Batch.class.getClassLoader(),
                new Class<?>[] {Batch.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "sql" -> sql;
                    case "part" ->
                        batch.part(
                                (Class<Part>) arguments[0],
                                plain -> ((Function<Batch, Part>) arguments[1]).apply((Batch) proxy));
                    default -> method.invoke(batch, arguments);
                });
    }

    private <T> T counting(Class<T> type, Object target) {
        return type.cast(Proxy.newProxyInstance(
                Batch.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Object result = method.invoke(target, arguments);
                    if (method.getName().equals("prepareStatement")) {
                        return counting(PreparedStatement.class, result);
                    }
                    if (method.getName().equals("executeQuery")) {
                        queries++;
                        return counting(ResultSet.class, result);
                    }
                    if (method.getName().equals("next") && (Boolean) result) {
                        rows++;
                    }
                    return result;
                }));
    }
}
