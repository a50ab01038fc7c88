package dev.heathold.editor.experiments;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.state.Value;
import dev.heathold.report.Result;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A result as the editor holds it. It tracks which of its changes are in the room, so undoing one brings its ghost back. */
public final class Card {
    public final Experiments.Offer offer;
    public final Result result;

    /** The changes that aren't in the room yet. Empty while the room or its players have been changed in another way. */
    public final Value<Optional<List<Result.Change>>> open = Value.empty();

    /** The chart's point that is picked. */
    public final Value<Integer> picked;

    /** A room that the result leads to, and the changes that it still lacks. */
    private record Stage(Scenario room, List<Result.Change> left) {}

    private final List<Stage> stages = new ArrayList<>();
    private final EditedRoom edited;

    /** Whether the team's size and the bot are still those that it is for. */
    private final BooleanSupplier hasSamePlayers;

    Card(Experiments.Offer offer, Result result, Scenario room, EditedRoom edited, BooleanSupplier hasSamePlayers) {
        this.hasSamePlayers = hasSamePlayers;
        this.offer = offer;
        this.result = result;
        this.edited = edited;
        picked = new Value<>(result.firstPoint);
        stages.add(new Stage(room, result.isTakenIn.isPresent() ? List.of() : List.copyOf(result.changes)));
        follow();
    }

    void follow() {
        open.set(stages.stream()
                .filter(stage ->
                        hasSamePlayers.getAsBoolean() && Names.areAllThatDiffers(stage.room, edited.room.get()))
                .findFirst()
                .map(Stage::left));
    }

    /** Returns whether the room is the one that was asked about, or one that this result led to. */
    public boolean isCurrent() {
        return open.get().isPresent();
    }

    /** Returns whether the last that was accepted left nothing to accept, whatever has happened to the room since. */
    public boolean isUsedUp() {
        return stages.size() > 1 && stages.get(stages.size() - 1).left.isEmpty();
    }

    /** Makes one edit of the open changes that are wanted. */
    public void accept(Predicate<Result.Change> wanted) {
        Map<Boolean, List<Result.Change>> taken = open.get().orElse(List.of()).stream()
                .collect(Collectors.partitioningBy(wanted.or(Result.Change::isNeeded)));
        apply(
                "accept advice",
                taken.getOrDefault(true, List.of()).stream()
                        .map(Result.Change::edit)
                        .toList(),
                taken.getOrDefault(false, List.of()));
    }

    /** Gives the room the picked point's values, as one edit. */
    public void usePicked() {
        apply("use the chart's value", List.of(result.points.get(picked.get()).edit()), List.of());
    }

    private void apply(String name, List<UnaryOperator<Scenario>> edits, List<Result.Change> left) {
        boolean wasCurrent = isCurrent();
        edited.apply(name, room -> {
            Scenario changed = room;
            for (UnaryOperator<Scenario> edit : edits) {
                changed = edit.apply(changed);
            }
            if (wasCurrent && !changed.equals(room)) {
                stages.add(new Stage(changed, left));
            }
            return changed;
        });
    }

    public Exports.Export export() {
        return new Exports.Export(
                offer.declared().title, offer.name(), offer.declared().formats, (workers, format) -> result.as(format));
    }
}
