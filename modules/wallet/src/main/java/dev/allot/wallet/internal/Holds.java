package dev.allot.wallet.internal;

import dev.allot.kernel.Outcome;
import dev.allot.kernel.Problem;
import dev.allot.wallet.CaptureHold;
import dev.allot.wallet.Hold;
import dev.allot.wallet.PlaceHold;
import dev.allot.wallet.ReleaseHold;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

/** The rules of holds. A hold moves no funds: it makes an entry only when it is captured. */
public final class Holds {
    record Reference(long wallet, String text) {}

    private final Ledger ledger;
    private final Lookup<Serial, HoldState> holds;
    private final Lookup<Reference, HoldState> references;
    private final Map<Serial, HoldState> changed = new LinkedHashMap<>();
    private final Set<Long> swept = new HashSet<>();

    Holds(Ledger ledger) {
        this.ledger = ledger;
        this.holds = new Lookup<>(ledger.reads::holds);
        this.references = new Lookup<>(ledger.reads::holdsByReference);
    }

    public void prepare(PlaceHold place) {
        ledger.accounts.want(place.wallet());
        String reference = place.reference();
        if (reference != null) {
            ledger.accounts.storedId(place.wallet()).ifPresent(id -> references.want(new Reference(id, reference)));
        }
    }

    public void prepare(String hold) {
        Serial serial = Serial.ofHold(hold);
        if (serial != null) {
            ledger.accounts.want(serial.wallet());
            holds.want(serial);
        }
    }

    public Outcome<PlaceHold.Placed> place(PlaceHold place) {
        Account account = ledger.account(place.wallet());
        if (account == null) {
            return Ledger.notFound("wallet", place.wallet());
        }
        Reference reference = place.reference() == null ? null : new Reference(account.id, place.reference());
        HoldState first = reference == null ? null : references.get(reference);
        if (first != null) {
            boolean same = first.funds().amount() == place.amount()
                    && first.createdAt().plus(place.ttl()).equals(first.expiresAt())
                    && Objects.equals(first.note(), place.note());
            return Ledger.repeat(same, first.placed());
        }
        Problem refusal = account.refusalToSpend(place.amount());
        if (refusal != null) {
            return Outcome.refused(refusal);
        }
        Instant now = ledger.batch.now().truncatedTo(ChronoUnit.MICROS);
        account.lastHold++;
        account.held += place.amount();
        HoldState hold = new HoldState(
                new Serial(account.id, account.lastHold),
                account.lots.take(place.amount()),
                place.reference(),
                place.note(),
                now,
                now.plus(place.ttl()),
                Hold.Status.OPEN,
                0,
                null);
        if (account.holdsDue == null || hold.expiresAt().isBefore(account.holdsDue)) {
            account.holdsDue = hold.expiresAt();
        }
        if (reference != null) {
            references.put(reference, hold);
        }
        store("held", account, hold);
        return Outcome.created(hold.placed());
    }

    public Outcome<Hold> capture(CaptureHold capture) {
        return onHold(capture.hold(), (account, hold) -> {
            if (hold.status() != Hold.Status.OPEN) {
                return closed(hold);
            }
            long held = hold.funds().amount();
            long amount = capture.amount() == null ? held : capture.amount();
            if (amount > held) {
                return Outcome.refused(
                        "insufficient-funds", "The hold is for " + held + ", which is less than " + amount + ".");
            }
            Entry entry = ledger.post(account, -amount, hold.funds().slice(0, amount), Cause.capture(hold));
            HoldState captured =
                    hold.closed(Hold.Status.CAPTURED, amount, entry.serial().number());
            close("captured", account, captured);
            ledger.expireFunds(account);
            return Outcome.changed(captured.view(account.name));
        });
    }

    public Outcome<Hold> release(ReleaseHold release) {
        return onHold(release.hold(), (account, hold) -> {
            if (hold.status() == Hold.Status.CAPTURED) {
                return closed(hold);
            }
            if (hold.status() != Hold.Status.OPEN) {
                return Outcome.alreadyGone();
            }
            close("released", account, hold.closed(Hold.Status.RELEASED, 0, null));
            ledger.expireFunds(account);
            return Outcome.removed();
        });
    }

    /** Expires a bounded number of holds. If more are due, the wallet stays due and the sweep comes back. */
    void expireDue(Account account) {
        Instant from = account.holdsDue;
        if (from == null || from.isAfter(ledger.batch.now()) || !swept.add(account.id)) {
            return;
        }
        account.changed = true;
        account.holdsDue = null;
        List<HoldState> open = ledger.accounts.dueHolds(account, from);
        for (int index = 0; index < open.size(); index++) {
            HoldState hold = open.get(index);
            if (index == LedgerReads.DUE_HOLDS || !hold.isDue(ledger.batch.now())) {
                account.holdsDue = hold.expiresAt();
                return;
            }
            expire(account, hold);
        }
    }

    void write(LedgerWrites sql) {
        sql.holds(changed.values());
    }

    private Outcome<Hold> onHold(String id, BiFunction<Account, HoldState, Outcome<Hold>> rule) {
        Serial serial = Serial.ofHold(id);
        Account account = serial == null ? null : ledger.accountOf(serial);
        HoldState hold = serial == null || account == null ? null : holds.get(serial);
        if (account == null || hold == null) {
            return Ledger.notFound("hold", id);
        }
        if (hold.isDue(ledger.batch.now())) {
            hold = expire(account, hold);
            ledger.expireFunds(account);
        }
        return rule.apply(account, hold);
    }

    private HoldState expire(Account account, HoldState hold) {
        HoldState expired = hold.closed(Hold.Status.EXPIRED, 0, null);
        close("hold-expired", account, expired);
        return expired;
    }

    private void close(String event, Account account, HoldState hold) {
        account.held -= hold.funds().amount();
        account.lots.add(hold.funds().slice(hold.captured(), hold.funds().amount()));
        if (account.held == 0) {
            account.holdsDue = null;
        }
        store(event, account, hold);
    }

    private void store(String event, Account account, HoldState hold) {
        account.changed = true;
        holds.put(hold.serial(), hold);
        changed.put(hold.serial(), hold);
        ledger.events.hold(event, account, hold);
    }

    private static Outcome<Hold> closed(HoldState hold) {
        return Outcome.refused("hold-closed", "The hold is " + hold.status() + " already.");
    }
}
