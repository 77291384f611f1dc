package dev.allot.wallet.internal;

import dev.allot.kernel.LockedRow;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.sql.Timestamp;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The row that every change to a wallet locks, as it was then. */
@Entity
@Table(schema = "allot_wallet", name = "wallet")
public class WalletRow implements LockedRow {
    @Id
    @Column(name = "id")
    long id;

    @Column(name = "name")
    String name;

    @Column(name = "currency")
    String currency;

    @Column(name = "balance")
    long balance;

    @Column(name = "held")
    long held;

    @Column(name = "last_entry")
    long lastEntry;

    @Column(name = "last_hold")
    long lastHold;

    @Column(name = "seat_charges")
    long seatCharges;

    @Column(name = "funds_due")
    @Nullable
    Timestamp fundsDue;

    @Column(name = "holds_due")
    @Nullable
    Timestamp holdsDue;

    protected WalletRow() {}

    @Override
    public String name() {
        return name;
    }

    @Nullable
    Instant fundsDue() {
        return fundsDue == null ? null : fundsDue.toInstant();
    }

    @Nullable
    Instant holdsDue() {
        return holdsDue == null ? null : holdsDue.toInstant();
    }
}
