package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.files.io.SafeText;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What an importer has to tell the user: what the file holds, what it took for what, and its doubts. */
public final class ImportLog {
    /** What comes between a remark and its list of all that can be picked. */
    public static final String HOLDS = ". The map holds ";

    private static final int MAX_EXAMPLES = 8;
    private static final int MAX_ORIGINS = 4;
    private static final int MAX_WARNINGS = 100;
    private static final int MAX_LISTED = 40;
    private static final Remark MORE =
            new Remark(RemarkKind.LEFT_OUT, 0, "there are more warnings than these", List.of());

    private final Set<Contents.Part> parts = new LinkedHashSet<>();
    private final Map<PartUse, Set<String>> taken = new EnumMap<>(PartUse.class);
    private final List<Remark> notes = new ArrayList<>();

    /** Each with its examples. */
    private final Map<Remark, Set<String>> doubts = new LinkedHashMap<>();

    /** For each way in which the room may look wrong, the options that might mend it, the likeliest first. */
    private final Map<RemarkKind, Set<Remedy>> leads = new EnumMap<>(RemarkKind.class);

    private List<String> levels = List.of();
    private String level = "";
    private Optional<Scenery> scenery = Optional.empty();
    private final Set<Path> files = new LinkedHashSet<>();
    /** Where the files that the map refers to lie. */
    public final Shelf shelf;

    private final ImportOptions options;
    private final boolean forgivesPicks;

    /** With {@code forgivesPicks}, a pick that finds nothing is a warning: its part may have been deleted since. */
    ImportLog(ImportOptions options, boolean forgivesPicks, Shelf shelf) {
        this.shelf = shelf;
        this.options = options;
        this.forgivesPicks = forgivesPicks;
    }

    public void show(Scenery shown) {
        scenery = Optional.of(shown);
    }

    /** Records a file that the map draws on, and returns it. */
    public Path drawsOn(Path file) {
        files.add(file);
        return file;
    }

    public void foundNothing(String problem, ImportOption option) {
        if (!forgivesPicks) {
            throw needsChoice(0, problem, remedy(option, "with one of those"));
        }
        warn(RemarkKind.NO_EFFECT, problem);
    }

    public boolean isGiven(ImportOption option) {
        return !options.given(option).isEmpty();
    }

    /** Returns the remedy that gives a use to more parts, and keeps those that have it. */
    public Remedy adding(PartUse use, String purpose, List<String> picks) {
        List<String> values = new ArrayList<>(options.given(use.option()));
        values.remove(ImportOptions.NOTHING);
        if (!isGiven(use.option()) && tookAny(use)) {
            values.add(ImportOptions.USUAL);
        }
        values.addAll(picks);
        return new Remedy(use.option(), values, purpose);
    }

    /** Names an option for the self-check to try, if it finds the room wrong in this way. */
    public void lead(RemarkKind fault, Remedy remedy) {
        leads.computeIfAbsent(fault, unused -> new LinkedHashSet<>()).add(remedy);
    }

    List<Remedy> leads(RemarkKind fault) {
        return List.copyOf(leads.getOrDefault(fault, Set.of()));
    }

    boolean isNothing(ImportOption option) {
        return options.given(option).equals(List.of(ImportOptions.NOTHING));
    }

    /** Lists something that a flag can pick. */
    public void offer(String name, String kind) {
        if (!name.isBlank()) {
            parts.add(new Contents.Part(name, kind));
        }
    }

    public void offerLevels(List<String> names) {
        levels = List.copyOf(names);
    }

    public void tookLevel(String name) {
        level = name;
        if (levels.size() > 1) {
            note(
                    RemarkKind.UNUSED,
                    "took the level " + SafeText.quoted(name) + ", and not "
                            + quotedList(levels.stream()
                                    .filter(other -> !other.equals(name))
                                    .toList()),
                    remedy(ImportOption.LEVEL, "for another"));
        }
    }

    /** Records where walls, entrances or defenders came from. */
    public void took(PartUse use, String origin) {
        taken.computeIfAbsent(use.settled(), unused -> new LinkedHashSet<>()).add(origin);
    }

    public boolean tookAny(PartUse use) {
        return taken.containsKey(use);
    }

    public static Remedy remedy(ImportOption option, String purpose, String... values) {
        return new Remedy(option, List.of(values), purpose);
    }

    public void note(RemarkKind kind, String fact, Remedy... remedies) {
        note(kind, 0, fact, remedies);
    }

    public void note(RemarkKind kind, int line, String fact, Remedy... remedies) {
        notes.add(new Remark(kind, line, fact, List.of(remedies)));
    }

    public void warn(RemarkKind kind, String doubt, Remedy... remedies) {
        warn(new Remark(kind, 0, doubt, List.of(remedies)));
    }

    public void warn(Remark doubt) {
        // A file may have a million unknown keys.
        doubts.putIfAbsent(
                doubts.size() < MAX_WARNINGS || doubt.kind().doubtsTheRoom() ? doubt : MORE, new LinkedHashSet<>());
    }

    /** Adds a case to a warning, so that a hundred alike make one line. */
    public void warn(RemarkKind kind, String doubt, String example, Remedy... remedies) {
        doubts.computeIfAbsent(new Remark(kind, 0, doubt, List.of(remedies)), unused -> new LinkedHashSet<>())
                .add(example);
    }

    /** Returns a refusal that other options may put right. */
    public static FileException refusal(int line, String problem, Remedy... remedies) {
        return new FileException(new Remark(RemarkKind.NEEDS_CHOICE, line, problem, List.of(remedies)));
    }

    /** As {@link #refusal}, with a list of what there is to choose from. */
    public FileException needsChoice(int line, String problem, Remedy... remedies) {
        return refusal(line, problem + HOLDS + held(), remedies);
    }

    /** Lists what there is to choose from. */
    String held() {
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        parts.forEach(part ->
                byKind.computeIfAbsent(part.kind(), unused -> new ArrayList<>()).add(part.name()));
        String held = byKind.entrySet().stream()
                .map(kind -> "the " + kind.getKey() + (kind.getValue().size() > 1 ? "s " : " ")
                        + shortList(
                                kind.getValue().stream().map(SafeText::quoted).toList(),
                                kind.getKey().equals(Label.TILE) ? MAX_EXAMPLES : MAX_LISTED))
                .collect(Collectors.joining("; "));
        return held.isEmpty() ? "nothing with a name" : held;
    }

    /** Refuses a map in which nothing says what is wall. */
    public FileException needsWalls() {
        return needsChoice(
                0,
                "can't tell which parts are walls"
                        + warnings().stream().map(doubt -> " (" + doubt + ")").collect(Collectors.joining()),
                remedy(ImportOption.WALLS, ""),
                remedy(ImportOption.FLOOR, ""),
                remedy(ImportOption.WALLS, "for open ground", ImportOptions.NOTHING));
    }

    public static String quotedList(List<String> names) {
        return shortList(names.stream().map(SafeText::quoted).toList(), MAX_LISTED);
    }

    public static String shortList(Collection<String> items) {
        return shortList(items, MAX_LISTED);
    }

    public static String shortList(Collection<String> items, int most) {
        return items.stream().limit(most).collect(Collectors.joining(", "))
                + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    /** Returns ", from" and the origins of a use, or nothing. */
    String origins(PartUse use) {
        return tookAny(use) ? ", from " + shortList(taken.getOrDefault(use, Set.of()), MAX_ORIGINS) : "";
    }

    Contents contents(String format, List<ImportOption> heeded) {
        return new Contents(format, heeded, levels, level, List.copyOf(parts), scenery, List.copyOf(files));
    }

    Reading reading(Scenario imported) {
        // What was taken comes before what wasn't.
        List<Remark> ordered =
                notes.stream().sorted(Comparator.comparing(Remark::kind)).toList();
        return new Reading(imported, true, false, ordered, warnings(), List.copyOf(files), Optional.empty());
    }

    public List<Remark> warnings() {
        return doubts.entrySet().stream()
                .map(doubt -> withExamples(doubt.getKey(), doubt.getValue()))
                .sorted(Comparator.comparing(doubt -> !doubt.kind().doubtsTheRoom()))
                .toList();
    }

    private static Remark withExamples(Remark doubt, Set<String> examples) {
        return examples.isEmpty()
                ? doubt
                : new Remark(
                        doubt.kind(),
                        doubt.line(),
                        doubt.fact() + ": " + shortList(examples, MAX_EXAMPLES),
                        doubt.remedies());
    }
}
