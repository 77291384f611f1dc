package dev.allot.faults.load;

import dev.allot.faults.load.Step.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Chooses one client's requests. It leaves and redeems only what its own answers gave it, so each has one history. */
final class Shopper {
    /** Few enough that some unlocks are repeats. */
    private static final int ITEMS = 5_000;

    private static final int ENTRIES_KEPT = 8;

    private final String name;
    private final Random random;
    private final Deque<Step> leaves = new ArrayDeque<>();
    private final Deque<Step> redemptions = new ArrayDeque<>();
    private int members;

    Shopper(String name, long seed) {
        this.name = name;
        this.random = new Random(seed);
    }

    Request single() {
        if (random.nextInt(8) > 0) {
            return Request.of(step());
        }
        String member = newMember();
        List<Step> steps = new ArrayList<>(List.of(
                Step.money(Kind.DEBIT, any(World.WALLETS), null, amount()),
                random.nextBoolean()
                        ? Step.of(Kind.JOIN_OR_GO, World.BOOTH, member)
                        : Step.of(Kind.JOIN, any(World.LISTS), member),
                Step.of(Kind.CLAIM, pool(), member),
                random.nextBoolean() ? transfer() : Step.of(Kind.ENTER, any(World.QUEUES), member)));
        Collections.shuffle(steps, random);
        return new Request(Request.Form.BUNDLE, steps);
    }

    Request bulk(int steps) {
        return new Request(
                Request.Form.BULK, Stream.generate(this::step).limit(steps).toList());
    }

    /** True at times, to send a settled request once more. */
    boolean repeats() {
        return random.nextInt(25) == 0;
    }

    void learn(Operation operation) {
        Step step = operation.step();
        if (!operation.result().isDone()) {
            return;
        }
        if (step.kind() == Kind.JOIN || step.kind() == Kind.JOIN_OR_GO) {
            leaves.add(Step.of(Kind.LEAVE, step.target(), step.other()));
        } else if (step.kind() == Kind.CLAIM && random.nextInt(3) == 0) {
            Step redemption = new Step(
                    Kind.REDEEM,
                    step.target(),
                    step.other(),
                    0,
                    operation.result().id());
            redemptions.addAll(Collections.nCopies(random.nextInt(5) == 0 ? 2 : 1, redemption));
        }
    }

    /** Spending slightly outruns the credits, so that wallets are often empty. */
    private Step step() {
        int roll = random.nextInt(100);
        if (roll < 15) {
            return Step.credit(any(World.WALLETS), amount());
        } else if (roll < 27) {
            return Step.money(Kind.DEBIT, any(World.WALLETS), null, amount());
        } else if (roll < 35) {
            return Step.money(Kind.UNLOCK, any(World.WALLETS), "item-" + random.nextInt(ITEMS), 3);
        } else if (roll < 45) {
            return transfer();
        } else if (roll < 75) {
            return leaves.size() > ENTRIES_KEPT ? leaves.remove() : Step.of(Kind.JOIN, any(World.LISTS), newMember());
        } else if (roll < 88) {
            return Step.of(Kind.ENTER, any(World.QUEUES), newMember());
        }
        return redemptions.isEmpty() ? Step.of(Kind.CLAIM, pool(), newMember()) : redemptions.remove();
    }

    private Step transfer() {
        int count = World.WALLETS.size();
        int from = random.nextInt(count);
        int to = (from + 1 + random.nextInt(count - 1)) % count;
        return Step.money(Kind.TRANSFER, World.WALLETS.get(from), World.WALLETS.get(to), amount());
    }

    private String pool() {
        return random.nextInt(10) == 0 ? World.SMALL_POOL : World.LARGE_POOL;
    }

    private long amount() {
        return 1 + random.nextInt(20);
    }

    private String any(List<String> names) {
        return names.get(random.nextInt(names.size()));
    }

    private String newMember() {
        return name + "-" + ++members;
    }
}
