package dev.heathold.report;

import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Tally;
import java.util.List;
import java.util.stream.IntStream;

/** What each defender did in a batch. */
record DefenderTotals(Batch batch) {
    /** These are shown even when nobody has any. */
    private static final List<Tally> ALWAYS =
            List.of(Tally.SHOTS, Tally.HITS, Tally.KILLS, Tally.WOUNDS, Tally.LIFETIME);

    private List<Integer> defenders() {
        return IntStream.range(0, batch.scenario().defenders().size()).boxed().toList();
    }

    /** Returns the means of a run, for a person. */
    Content asText() {
        Table<Integer> table = new Table<>(defenders()).text("In a run", batch.scenario()::defenderLabel);
        for (Tally tally : Tally.values()) {
            if (ALWAYS.contains(tally) || defenders().stream().anyMatch(defender -> batch.total(defender, tally) > 0)) {
                table.number(
                        tally.key(),
                        1,
                        defender -> (double) batch.total(defender, tally)
                                / batch.runs().size());
            }
        }
        return table.asText();
    }

    /** Returns the sums over all runs. */
    Json json() {
        return Json.array(defenders(), defender -> {
            Json.Members totals = Json.object().with("defender", defender);
            for (Tally tally : Tally.values()) {
                totals = totals.with(tally.key(), Json.ofWhole(batch.total(defender, tally)));
            }
            return totals;
        });
    }
}
