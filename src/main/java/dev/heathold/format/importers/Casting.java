package dev.heathold.format.importers;

import dev.heathold.format.FileException;
import dev.heathold.format.SafeText;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides what each named thing in a map is: by the flags where there are some, and by its names elsewhere. */
public final class Casting {
    /** A role, the label that gave it, and whether a flag picked that label. */
    public record Verdict(Role role, String origin, boolean picked) {
        public static final Verdict NONE = new Verdict(Role.NONE, "", false);
    }

    private final ImportOptions options;
    private final Map<String, Role> picks = new HashMap<>();

    /** Roles whose flag would take nothing if things' own names came first. */
    private final Set<Role> overruling = EnumSet.noneOf(Role.class);

    /** Each of {@code things} lists its labels from its own outward. All are offered to the user. */
    public Casting(List<List<Label>> things, ImportOptions options, Findings findings) {
        this.options = options;
        things.forEach(labels -> labels.forEach(label -> findings.offer(label.name(), label.kind())));
        List<String> names = findings.parts().stream().map(Contents.Part::name).toList();
        for (Role role : Role.PICKABLE) {
            for (String typed : options.given(role.option())) {
                boolean isOneName = names.stream().anyMatch(typed.strip()::equalsIgnoreCase);
                for (String name : isOneName ? new String[] {typed} : typed.split(",", -1)) {
                    pick(name.strip(), role, names, findings);
                }
            }
        }
        for (Role role : Role.PICKABLE) {
            if (isFlagged(role)
                    && things.stream().noneMatch(labels -> of(labels).role() == role)) {
                overruling.add(role);
            }
        }
    }

    private void pick(String typed, Role role, List<String> names, Findings findings) {
        List<String> meant = names.stream()
                .filter(name -> name.strip().equalsIgnoreCase(typed))
                .toList();
        List<String> words = Role.words(typed);
        if (meant.isEmpty() && typed.equalsIgnoreCase(ImportOptions.NOTHING)) {
            return;
        } else if (meant.isEmpty() && !words.isEmpty()) {
            meant = names.stream()
                    .filter(name -> Collections.indexOfSubList(Role.words(name), words) >= 0)
                    .toList();
        }
        if (meant.isEmpty()) {
            throw findings.needsChoice(
                    0,
                    "nothing is named " + SafeText.quoted(typed),
                    "Give one of those to " + role.option().flag());
        }
        meant.forEach(name -> assign(picks, name, role));
    }

    /** Gives a name its role, and refuses one that two flags claim. */
    public static void assign(Map<String, Role> picks, String name, Role role) {
        Role other = picks.put(name, role);
        if (other != null && other != role) {
            throw new FileException(
                    0,
                    "both " + other.option().flag() + " and " + role.option().flag() + " pick " + SafeText.quoted(name)
                            + ". Give it to one");
        }
    }

    /** Returns whether a flag has taken the place of the usual names for a role. */
    public boolean isFlagged(Role role) {
        return role != Role.NONE && !options.given(role.option()).isEmpty();
    }

    /** An inner label counts before an outer one, except that an outer one may say whose a bare spawn is. */
    public Verdict of(List<Label> labels) {
        Label telling = null;
        for (Label label : labels) {
            Role guess = telling == null ? Role.NONE : telling.guess();
            Role picked = picks.get(label.name());
            boolean isOpen = guess == Role.NONE || isFlagged(guess);
            if (picked != null
                    && (isOpen || overruling.contains(picked) || (guess == Role.SPAWN && picked.isMarker()))) {
                return new Verdict(picked, label.toString(), true);
            }
            boolean saysWhose = label.guess() == Role.ENTRANCE || label.guess() == Role.DEFENDER;
            if (guess == Role.NONE || (guess == Role.SPAWN && saysWhose)) {
                telling = label;
            }
        }
        return telling == null || telling.guess() == Role.NONE || isFlagged(telling.guess())
                ? Verdict.NONE
                : new Verdict(telling.guess(), telling.toString(), false);
    }
}
