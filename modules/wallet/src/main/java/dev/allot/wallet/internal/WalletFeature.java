package dev.allot.wallet.internal;

import dev.allot.kernel.Command;
import dev.allot.kernel.Feature;
import dev.allot.kernel.Invariant;
import dev.allot.kernel.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;

/** Plugs wallets into the kernel. */
@ApplicationScoped
public class WalletFeature implements Feature {
    /** The subquery makes the clock a constant that the index can be searched for. The limit is one full batch. */
    private static final String DUE = """
            SELECT name FROM allot_wallet.wallet WHERE least(funds_due, holds_due) <= (SELECT clock_timestamp())
            ORDER BY least(funds_due, holds_due) LIMIT 1000""";

    @Override
    public String name() {
        return "wallet";
    }

    @Override
    public List<Invariant> invariants() {
        return WalletInvariants.ALL;
    }

    @Override
    public List<Command<?>> due(Sql sql) {
        return sql.list(DUE, row -> new Tick(row.text("name")));
    }
}
