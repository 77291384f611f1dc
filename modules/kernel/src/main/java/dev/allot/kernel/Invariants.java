package dev.allot.kernel;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;

/** Recomputes every module's invariants from the rows. */
@ApplicationScoped
public class Invariants {
    @Inject
    Database database;

    @Inject
    Instance<Feature> features;

    public record Result(String name, long violations) {}

    public record Report(boolean ok, List<Result> checks) {}

    public Report check() {
        List<Feature> all = features.stream().toList();
        return database.snapshot(sql -> check(all, sql));
    }

    public static Report check(List<? extends Feature> features, Sql sql) {
        List<Result> results = features.stream()
                .sorted(Comparator.comparing(Feature::name))
                .flatMap(feature -> feature.invariants().stream())
                .map(invariant ->
                        new Result(invariant.name(), invariant.violations().applyAsLong(sql)))
                .toList();
        return new Report(results.stream().allMatch(result -> result.violations() == 0), results);
    }
}
