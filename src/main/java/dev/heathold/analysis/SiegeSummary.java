package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Internal;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Result;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a batch of sieges came to, beside its {@link Measure}. Each list of counts has the commonest first.
 *
 * @param outcomes those that came about, in their declared order
 * @param places where the line first broke
 * @param entrances whose zombies broke it
 * @param breaches both together
 */
@Internal
public record SiegeSummary(
        List<Count<Outcome>> outcomes,
        double meanKills,
        List<Count<Place>> places,
        List<Count<Integer>> entrances,
        List<Count<Fall>> breaches) {
    /** Something, and the number of runs that it was true of. */
    public record Count<T>(T what, int runs) {}

    /** A defender on a cell. */
    public record Place(Cell at, int defender) {}

    /** Where a defender fell, and to which entrance's zombie. */
    public record Fall(Place place, int entrance) {}

    public static SiegeSummary of(Batch batch) {
        List<Fall> falls = batch.runs().stream()
                .flatMap(run -> run.breach().stream())
                .map(breach -> new Fall(new Place(breach.at(), breach.defender()), breach.entrance()))
                .toList();
        return new SiegeSummary(
                Stream.of(Outcome.values())
                        .map(outcome -> new Count<>(outcome, batch.count(outcome)))
                        .filter(count -> count.runs > 0)
                        .toList(),
                (double) batch.runs().stream().mapToLong(Result::kills).sum()
                        / batch.runs().size(),
                tally(falls, Fall::place),
                tally(falls, Fall::entrance),
                tally(falls, fall -> fall));
    }

    private static <T> List<Count<T>> tally(List<Fall> falls, Function<Fall, T> traitOf) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        falls.forEach(fall -> counts.merge(traitOf.apply(fall), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(entry -> new Count<>(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(count -> -count.runs))
                .toList();
    }
}
