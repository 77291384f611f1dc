package dev.allot.matching.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Picks, from a short list in order of preference, some candidates that all fit each other. */
final class Clique<T> {
    /** Steps spent on each first choice. Each has its own, so a hopeless one cannot use up those of the next. */
    static final int STEPS_A_START = 500;

    private final List<T> candidates;
    private final BiPredicate<T, T> fit;
    private final Map<Integer, BitSet> laterFits = new HashMap<>();
    private final List<T> chosen = new ArrayList<>();
    private int steps;

    private Clique(List<T> candidates, BiPredicate<T, T> fit) {
        this.candidates = candidates;
        this.fit = fit;
    }

    /** The earliest such set that the bounded search finds, or an empty list. */
    static <T> List<T> find(List<T> candidates, int size, BiPredicate<T, T> fit) {
        Clique<T> search = new Clique<>(candidates, fit);
        BitSet all = new BitSet();
        all.set(0, candidates.size());
        for (int first = 0; first + size <= candidates.size(); first++) {
            search.steps = STEPS_A_START;
            if (search.choose(first, all, size - 1)) {
                return search.chosen;
            }
        }
        return List.of();
    }

    private boolean choose(int index, BitSet allowed, int missing) {
        chosen.add(candidates.get(index));
        if (missing == 0) {
            return true;
        }
        BitSet left = (BitSet) laterFits.computeIfAbsent(index, this::fitsAfter).clone();
        left.and(allowed);
        while (left.cardinality() >= missing && steps-- > 0) {
            int next = left.nextSetBit(0);
            left.clear(next);
            if (choose(next, left, missing - 1)) {
                return true;
            }
        }
        chosen.remove(chosen.size() - 1);
        return false;
    }

    private BitSet fitsAfter(int index) {
        BitSet fits = new BitSet();
        for (int other = index + 1; other < candidates.size(); other++) {
            fits.set(other, fit.test(candidates.get(index), candidates.get(other)));
        }
        return fits;
    }
}
