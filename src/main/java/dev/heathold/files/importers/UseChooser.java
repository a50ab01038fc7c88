package dev.heathold.files.importers;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.io.SafeText;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides what each thing in a map is: by the options where there are some, and by its names elsewhere. */
public final class UseChooser {
    /** A use, the label that gave it, and whether an option picked that label. */
    public record Decision(PartUse use, String origin, boolean picked) {
        public static final Decision NONE = new Decision(PartUse.NONE, "", false);
    }

    private final Picks picks;

    /** Uses whose picks would take nothing if things' own names came first. */
    private final Set<PartUse> overruling = EnumSet.noneOf(PartUse.class);

    /**
     * Offers the labels to the user, and finds those that the options pick.
     *
     * @param things the labels of each thing, from its own outward
     * @param idle labels that the file declares, whether or not a thing has them
     */
    public UseChooser(List<List<Label>> things, List<Label> idle, ImportOptions options, ImportLog log) {
        Set<Label> labels = new LinkedHashSet<>(idle);
        things.forEach(labels::addAll);
        labels.removeIf(label -> label.name().isBlank());
        labels.stream()
                .filter(label -> !label.kind().equals(Label.LAYER_TILE))
                .sorted(Comparator.comparing(label -> !label.isName()))
                .forEach(label -> log.offer(label.pick(), label.kind()));
        picks = new Picks(labels, options, log);
        overruling.addAll(PartUse.PICKABLE.stream()
                .filter(use -> picks.hasAny(use)
                        && things.stream().map(this::of).noneMatch(made -> made.picked() && made.use() == use))
                .toList());
    }

    /** Gives a name its use, and refuses one that two options claim. */
    public static void assign(Map<String, PartUse> picks, String name, PartUse use) {
        PartUse other = picks.put(name, use);
        if (other != null && other != use) {
            throw ImportLog.refusal(
                    0,
                    "both " + other.option().key() + " and " + use.option().key() + " pick " + SafeText.quoted(name)
                            + ". Give it to one");
        }
    }

    /** Returns whether an option has taken the place of the usual names for a use. */
    public boolean isFlagged(PartUse use) {
        return picks.replacesTheUsual(use.settled());
    }

    /** Returns whether an option names any part for a use. */
    public boolean picksAny(PartUse use) {
        return picks.hasAny(use);
    }

    /** An inner label counts before an outer one, except that an outer one may say whose a bare spawn is. */
    public Decision of(List<Label> labels) {
        Label telling = null;
        Set<PartUse> denials = EnumSet.noneOf(PartUse.class);
        for (Label label : labels) {
            PartUse guess = telling == null ? PartUse.NONE : telling.guess();
            PartUse picked = picks.of(label);
            if (picked != PartUse.NONE && (overruling.contains(picked) || prevails(picked, label, guess, denials))) {
                // A tree with a collision shape still stands on the layer that was picked as floor.
                boolean standsOnIt = picked == PartUse.FLOOR
                        && label.isName()
                        && !overruling.contains(picked)
                        && !isFlagged(PartUse.WALL)
                        && labels.contains(Label.SHAPED)
                        && labels.stream().noneMatch(other -> denies(Set.of(other.guess()), PartUse.WALL));
                return standsOnIt ? guessed(Label.SHAPED) : new Decision(picked, label.toString(), true);
            }
            boolean saysWhose = label.guess() == PartUse.ENTRANCE || label.guess() == PartUse.DEFENDER;
            // A door that the barriers' option leaves out is still as solid as its shape.
            boolean isDropped = label.guess() == PartUse.BARRIER && label.isName() && isFlagged(PartUse.BARRIER);
            if (label.guess().isDenial()) {
                denials.add(label.guess());
                // A bare spawn on a layer of items is an item's.
                telling = guess == PartUse.SPAWN && label.guess() == PartUse.NOT_MARKER ? null : telling;
            } else if (!isDropped
                    && !denies(denials, label.guess())
                    && (guess == PartUse.NONE || (guess == PartUse.SPAWN && saysWhose))) {
                telling = label;
            }
        }
        return telling == null || telling.guess() == PartUse.NONE || isFlagged(telling.guess())
                ? Decision.NONE
                : guessed(telling);
    }

    private static Decision guessed(Label label) {
        return new Decision(label.guess(), label.toString(), false);
    }

    private static boolean denies(Set<PartUse> denials, PartUse use) {
        return use == PartUse.WALL
                ? denials.contains(PartUse.NOT_WALL) || denials.contains(PartUse.OPEN)
                : use.isMarker() && denials.contains(PartUse.NOT_MARKER);
    }

    /** Returns whether a pick holds against what the labels inside it say. */
    private boolean prevails(PartUse picked, Label label, PartUse guess, Set<PartUse> denials) {
        if (!label.isName()) {
            return true;
        } else if (picked == PartUse.WALL && denials.contains(PartUse.OPEN)) {
            return false;
        }
        return guess == PartUse.NONE
                || guess == picked
                || isFlagged(guess)
                || (guess == PartUse.SPAWN && picked.isMarker())
                || (guess == PartUse.WALL && picked != PartUse.FLOOR && !picked.isMarker());
    }
}
