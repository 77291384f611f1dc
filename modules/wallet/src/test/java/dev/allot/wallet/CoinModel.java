package dev.allot.wallet;

import dev.allot.kernel.Bundle;
import dev.allot.kernel.Command;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Wallets done the slow and obvious way: every unit is a coin that carries its own expiry. */
final class CoinModel {
    private record Held(String wallet, List<Instant> coins, Instant until, Hold.Status status) {}

    private record Paid(String wallet, List<Instant> coins, String item) {}

    private Map<String, List<Instant>> free = new HashMap<>();
    private final Map<String, Held> holds = new LinkedHashMap<>();
    private Map<String, Paid> payments = new LinkedHashMap<>();
    private Map<List<String>, Command<?>> references = new HashMap<>();
    private Set<List<String>> owned = new HashSet<>();
    private Instant now;

    CoinModel(List<String> wallets, Instant now) {
        wallets.forEach(wallet -> free.put(wallet, List.of()));
        this.now = now;
    }

    Instant now() {
        return now;
    }

    List<String> holdIds() {
        return List.copyOf(holds.keySet());
    }

    List<String> paymentIds() {
        return List.copyOf(payments.keySet());
    }

    List<String> items(String wallet) {
        return owned.stream()
                .filter(key -> key.get(0).equals(wallet))
                .map(key -> key.get(1))
                .sorted()
                .toList();
    }

    Wallet view(String wallet) {
        List<Instant> coins = free.get(wallet);
        long held = holds.values().stream()
                .filter(hold -> hold.wallet().equals(wallet) && hold.status() == Hold.Status.OPEN)
                .mapToLong(hold -> hold.coins().size())
                .sum();
        Instant next = coins.isEmpty() || coins.get(0).equals(Instant.MAX) ? null : coins.get(0);
        return new Wallet(wallet, "token", coins.size() + held, held, coins.size(), next);
    }

    void advance(Duration by) {
        now = now.plus(by);
        holds.forEach((id, hold) -> {
            if (hold.status() == Hold.Status.OPEN && !hold.until().isAfter(now)) {
                close(id, Hold.Status.EXPIRED, 0);
            }
        });
        free.keySet().forEach(wallet -> give(wallet, List.of()));
    }

    /** The verdict that the command must get. The real result only lends its ids. */
    String apply(Command<?> command, Object result) {
        if (command instanceof Bundle bundle) {
            return bundle(bundle, (Bundle.Results) result);
        } else if (command instanceof Credit c) {
            return once(c, c.wallet(), c.reference(), () -> {
                give(
                        c.wallet(),
                        Collections.nCopies((int) c.amount(), c.expiresAt() == null ? Instant.MAX : c.expiresAt()));
                return "201";
            });
        } else if (command instanceof Debit d) {
            return once(
                    d,
                    d.wallet(),
                    d.reference(),
                    () -> spend(
                            d.wallet(),
                            d.amount(),
                            coins -> payments.put(idOf(result), new Paid(d.wallet(), coins, null))));
        } else if (command instanceof Transfer t) {
            return once(t, t.from(), t.reference(), () -> spend(t.from(), t.amount(), coins -> give(t.to(), coins)));
        } else if (command instanceof PlaceHold h) {
            return once(
                    h,
                    h.wallet(),
                    h.reference(),
                    () -> spend(
                            h.wallet(),
                            h.amount(),
                            coins -> holds.put(
                                    idOf(result), new Held(h.wallet(), coins, now.plus(h.ttl()), Hold.Status.OPEN))));
        } else if (command instanceof Unlock u) {
            return unlock(u, idOf(result));
        } else if (command instanceof CaptureHold c) {
            return capture(c, idOf(result));
        } else if (command instanceof ReleaseHold r) {
            return release(r.hold());
        }
        return refund((Refund) command);
    }

    private String bundle(Bundle bundle, Bundle.Results results) {
        Runnable undo = checkpoint();
        Set<String> seen = new HashSet<>();
        for (int step = 0; step < bundle.steps().size(); step++) {
            String verdict = apply(
                    bundle.steps().get(step),
                    results == null ? null : results.results().get(step));
            seen.add(verdict);
            if (!verdict.startsWith("2") || seen.size() > 1) {
                undo.run();
                return verdict.startsWith("2") ? "already-done" : verdict;
            }
        }
        return "200";
    }

    private Runnable checkpoint() {
        var savedFree = new HashMap<>(free);
        var savedPayments = new LinkedHashMap<>(payments);
        var savedReferences = new HashMap<>(references);
        var savedOwned = new HashSet<>(owned);
        return () -> {
            free = savedFree;
            payments = savedPayments;
            references = savedReferences;
            owned = savedOwned;
        };
    }

    private String unlock(Unlock unlock, String transaction) {
        List<String> key = List.of(unlock.wallet(), unlock.item());
        if (owned.contains(key)) {
            return "200";
        }
        return spend(unlock.wallet(), unlock.price(), coins -> {
            owned.add(key);
            if (!coins.isEmpty()) {
                payments.put(transaction, new Paid(unlock.wallet(), coins, unlock.item()));
            }
        });
    }

    private String capture(CaptureHold capture, String transaction) {
        Held hold = holds.get(capture.hold());
        int amount = capture.amount() == null
                ? hold.coins().size()
                : capture.amount().intValue();
        if (hold.status() != Hold.Status.OPEN) {
            return "hold-closed";
        } else if (amount > hold.coins().size()) {
            return "insufficient-funds";
        }
        payments.put(transaction, new Paid(hold.wallet(), hold.coins().subList(0, amount), null));
        close(capture.hold(), Hold.Status.CAPTURED, amount);
        return "200";
    }

    private String release(String id) {
        if (holds.get(id).status() == Hold.Status.OPEN) {
            close(id, Hold.Status.RELEASED, 0);
        }
        return holds.get(id).status() == Hold.Status.CAPTURED ? "hold-closed" : "204";
    }

    private String refund(Refund refund) {
        Paid paid = payments.get(refund.transaction());
        int size = paid.coins().size();
        int left = refund.amount() == null ? 0 : size - refund.amount().intValue();
        if (size == 0 || left < 0) {
            return "refund-exceeds-original";
        }
        give(paid.wallet(), paid.coins().subList(left, size));
        payments.put(refund.transaction(), new Paid(paid.wallet(), paid.coins().subList(0, left), paid.item()));
        if (left == 0 && paid.item() != null) {
            owned.remove(List.of(paid.wallet(), paid.item()));
        }
        return "201";
    }

    private String once(Command<?> command, String wallet, String reference, Supplier<String> rule) {
        if (reference == null) {
            return rule.get();
        }
        List<String> key = List.of(wallet, command.getClass().getName(), reference);
        if (references.containsKey(key)) {
            return references.get(key).equals(command) ? "200" : "reference-reused";
        }
        String verdict = rule.get();
        if (verdict.equals("201")) {
            references.put(key, command);
        }
        return verdict;
    }

    private String spend(String wallet, long amount, Consumer<List<Instant>> use) {
        List<Instant> coins = free.get(wallet);
        if (amount > coins.size()) {
            return "insufficient-funds";
        }
        free.put(wallet, coins.subList((int) amount, coins.size()));
        use.accept(coins.subList(0, (int) amount));
        return "201";
    }

    private void give(String wallet, List<Instant> coins) {
        free.put(
                wallet,
                Stream.concat(free.get(wallet).stream(), coins.stream())
                        .filter(now::isBefore)
                        .sorted()
                        .toList());
    }

    private void close(String id, Hold.Status status, int spent) {
        Held hold = holds.get(id);
        holds.put(id, new Held(hold.wallet(), hold.coins(), hold.until(), status));
        give(hold.wallet(), hold.coins().subList(spent, hold.coins().size()));
    }

    private static String idOf(Object result) {
        if (result instanceof Receipt receipt) {
            return receipt.id();
        } else if (result instanceof Ownership ownership) {
            return ownership.transaction();
        } else if (result instanceof PlaceHold.Placed placed) {
            return placed.id();
        }
        return result instanceof Hold hold ? hold.transaction() : null;
    }
}
