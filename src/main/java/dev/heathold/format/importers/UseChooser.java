package dev.heathold.format.importers;

import dev.heathold.files.ImportOptions;
import dev.heathold.format.SafeText;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides what each named thing in a map is: by the flags where there are some, and by its names elsewhere. */
public final class UseChooser {
    /** A use, the label that gave it, and whether a flag picked that label. */
    public record Decision(PartUse use, String origin, boolean picked) {
        public static final Decision NONE = new Decision(PartUse.NONE, "", false);
    }

    private final ImportOptions options;
    private final Map<String, PartUse> picks = new HashMap<>();

    /** Uses whose flag would take nothing if things' own names came first. */
    private final Set<PartUse> overruling = EnumSet.noneOf(PartUse.class);

    /** Each of {@code things} lists its labels from its own outward. All are offered to the user. */
    public UseChooser(List<List<Label>> things, ImportOptions options, ImportLog log) {
        this.options = options;
        things.forEach(labels -> labels.forEach(label -> log.offer(label.name(), label.kind())));
        List<String> names = log.parts().stream().map(Contents.Part::name).toList();
        for (PartUse use : PartUse.PICKABLE) {
            for (String typed : options.given(use.option())) {
                boolean isOneName = names.stream().anyMatch(typed.strip()::equalsIgnoreCase);
                for (String name : isOneName ? new String[] {typed} : typed.split(",", -1)) {
                    pick(name.strip(), use, names, log);
                }
            }
        }
        for (PartUse use : PartUse.PICKABLE) {
            if (isFlagged(use) && things.stream().noneMatch(labels -> of(labels).use() == use)) {
                overruling.add(use);
            }
        }
    }

    private void pick(String typed, PartUse use, List<String> names, ImportLog log) {
        List<String> meant = names.stream()
                .filter(name -> name.strip().equalsIgnoreCase(typed))
                .toList();
        List<String> words = PartUse.words(typed);
        if (meant.isEmpty() && typed.equalsIgnoreCase(ImportOptions.NOTHING)) {
            return;
        } else if (meant.isEmpty() && !words.isEmpty()) {
            meant = names.stream()
                    .filter(name -> Collections.indexOfSubList(PartUse.words(name), words) >= 0)
                    .toList();
        }
        if (meant.isEmpty()) {
            throw log.needsChoice(
                    0,
                    "nothing is named " + SafeText.quoted(typed),
                    ImportLog.remedy(use.option(), "with one of those"));
        }
        meant.forEach(name -> assign(picks, name, use));
    }

    /** Gives a name its use, and refuses one that two flags claim. */
    public static void assign(Map<String, PartUse> picks, String name, PartUse use) {
        PartUse other = picks.put(name, use);
        if (other != null && other != use) {
            throw ImportLog.refusal(
                    0,
                    "both " + other.option().key() + " and " + use.option().key() + " pick " + SafeText.quoted(name)
                            + ". Give it to one");
        }
    }

    /** Returns whether a flag has taken the place of the usual names for a use. */
    public boolean isFlagged(PartUse use) {
        return use != PartUse.NONE && !options.given(use.option()).isEmpty();
    }

    /** An inner label counts before an outer one, except that an outer one may say whose a bare spawn is. */
    public Decision of(List<Label> labels) {
        Label telling = null;
        for (Label label : labels) {
            PartUse guess = telling == null ? PartUse.NONE : telling.guess();
            PartUse picked = picks.get(label.name());
            boolean isOpen = guess == PartUse.NONE || isFlagged(guess);
            if (picked != null
                    && (isOpen || overruling.contains(picked) || (guess == PartUse.SPAWN && picked.isMarker()))) {
                return new Decision(picked, label.toString(), true);
            }
            boolean saysWhose = label.guess() == PartUse.ENTRANCE || label.guess() == PartUse.DEFENDER;
            if (guess == PartUse.NONE || (guess == PartUse.SPAWN && saysWhose)) {
                telling = label;
            }
        }
        return telling == null || telling.guess() == PartUse.NONE || isFlagged(telling.guess())
                ? Decision.NONE
                : new Decision(telling.guess(), telling.toString(), false);
    }
}
