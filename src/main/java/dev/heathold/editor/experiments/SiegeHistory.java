package dev.heathold.editor.experiments;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.review.ChangedCells;
import dev.heathold.bots.NamedBot;
import dev.heathold.editor.map.Rooms;
import dev.heathold.editor.state.Value;
import dev.heathold.render.Figures;
import dev.heathold.report.Result;
import dev.heathold.report.RoomDifferences;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sieges and reviews of this room so far, to compare. */
public final class SiegeHistory {
    private static final int KEPT = 12;

    /**
     * One batch or review.
     *
     * @param number from 1
     * @param room as it was edited, which may have no team
     * @param change what differs from the entry before it, in a few words
     */
    public record Entry(int number, Scenario room, Scenario manned, Measure held, Runs waves, String change) {}

    /** Newest first. */
    public final Value<List<Entry>> entries = new Value<>(List.of());

    /** The entry that gains are over. With none, each is over the one before it. */
    public final Value<Optional<Entry>> baseline = Value.empty();

    private final Rooms rooms;

    /** A bot keeps its name when its code changes. */
    private Optional<NamedBot> lastBot = Optional.empty();

    SiegeHistory(Rooms rooms) {
        this.rooms = rooms;
        rooms.before.onChange(() -> baseline.set(baseline.get()
                .filter(entry -> rooms.before.get().map(Analysis::scenario).equals(Optional.of(entry.room)))));
    }

    void add(Scenario room, Result.Sieges sieges, Optional<NamedBot> played) {
        Scenario manned = sieges.manned();
        Optional<Entry> last = entries.get().stream().findFirst();
        Entry entry = new Entry(
                last.map(Entry::number).orElse(0) + 1,
                room,
                manned,
                sieges.runs().measure(),
                sieges.runs(),
                last.map(old -> changeFrom(old, room, manned, !played.equals(lastBot)))
                        .orElse("the first"));
        lastBot = played;
        entries.set(Stream.concat(Stream.of(entry), entries.get().stream())
                .limit(KEPT)
                .toList());
    }

    private static String changeFrom(Entry old, Scenario room, Scenario manned, boolean hasAnotherBot) {
        List<String> changes = new ArrayList<>();
        int cells = ChangedCells.between(old.manned, manned).size();
        if (cells > 0) {
            changes.add(Figures.count(cells, "cell"));
        }
        // A team that the search places moves with any edit, which is no change of the person's.
        if (!old.manned.defenders().equals(manned.defenders())
                && (!old.room.defenders().equals(room.defenders())
                        || old.manned.defenders().size() != manned.defenders().size())) {
            changes.add("the team");
        }
        if (hasAnotherBot) {
            changes.add("the bot");
        }
        List<String> others =
                RoomDifferences.between(old.manned.withDefenders(List.of()), manned.withDefenders(List.of()));
        if (others.size() == 1 && changes.isEmpty()) {
            return others.get(0);
        } else if (!others.isEmpty()) {
            changes.add(Figures.count(others.size(), "setting"));
        }
        return changes.isEmpty() ? "nothing changed" : "changed " + String.join(", ", changes);
    }

    /** Returns an entry's gain in waves over the baseline, if the two share a seed. */
    public Optional<Estimate> gainOf(Entry entry) {
        return baseline.get()
                .or(() -> entries.get().stream()
                        .filter(old -> old.number < entry.number)
                        .findFirst())
                .filter(base -> base.number != entry.number)
                .flatMap(base -> entry.waves.wavesOverWhereShared(base.waves));
    }

    /** Makes an entry the baseline and pins its room as "before", or undoes that. */
    public void compareWith(Entry entry) {
        if (baseline.get().equals(Optional.of(entry))) {
            rooms.unpin();
        } else {
            rooms.before.set(Optional.of(rooms.now.get().then(entry.room)));
            baseline.set(Optional.of(entry));
        }
    }

    public void clear() {
        baseline.set(Optional.empty());
        entries.set(List.of());
    }
}
