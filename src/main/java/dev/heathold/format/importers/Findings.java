package dev.heathold.format.importers;

import dev.heathold.format.FileException;
import dev.heathold.format.SafeText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What an importer has to tell the user: what the file holds, what it took for what, and its doubts. */
public final class Findings {
    private static final int MAX_EXAMPLES = 8;
    private static final int MAX_WARNINGS = 100;
    private static final int MAX_LISTED = 40;

    private final Set<Contents.Part> parts = new LinkedHashSet<>();
    private final Map<Role, Set<String>> taken = new EnumMap<>(Role.class);
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Set<String>> doubts = new LinkedHashMap<>();
    private List<String> levels = List.of();
    private String level = "";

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
            note("took the level " + SafeText.quoted(name) + ". --level picks another: "
                    + quotedList(
                            levels.stream().filter(other -> !other.equals(name)).toList()));
        }
    }

    /** Records where walls, entrances or defenders came from. */
    public void took(Role role, String origin) {
        taken.computeIfAbsent(role.settled(), unused -> new LinkedHashSet<>()).add(origin);
    }

    public boolean tookAny(Role role) {
        return taken.containsKey(role);
    }

    public void note(String note) {
        notes.add(note);
    }

    public void warn(String doubt) {
        // A file may have a million unknown keys.
        String shown = doubts.size() < MAX_WARNINGS ? doubt : "there are more warnings than these";
        doubts.putIfAbsent(shown, new LinkedHashSet<>());
    }

    /** Adds a case to a warning, so that a hundred alike make one line. */
    public void warn(String doubt, String example) {
        doubts.computeIfAbsent(doubt, unused -> new LinkedHashSet<>()).add(example);
    }

    /** Returns a refusal that lists what there is to choose from. */
    public FileException needsChoice(int line, String problem, String fix) {
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        parts.forEach(part ->
                byKind.computeIfAbsent(part.kind(), unused -> new ArrayList<>()).add(part.name()));
        String held = byKind.entrySet().stream()
                .map(kind -> "the " + kind.getKey() + (kind.getValue().size() > 1 ? "s " : " ")
                        + quotedList(kind.getValue()))
                .collect(Collectors.joining("; "));
        return new FileException(
                line, problem + ". The map holds " + (held.isEmpty() ? "nothing with a name" : held) + ". " + fix);
    }

    /** Refuses a map in which nothing says what is wall. */
    public FileException needsWalls() {
        return needsChoice(
                0,
                "can't tell which parts are walls"
                        + warnings().stream().map(doubt -> " (" + doubt + ")").collect(Collectors.joining()),
                "Add --walls-from NAME, or --walls-from " + ImportOptions.NOTHING + " for open ground");
    }

    public static String quotedList(List<String> names) {
        return shortList(names.stream().map(SafeText::quoted).toList(), MAX_LISTED);
    }

    private static String shortList(Collection<String> items, int most) {
        return items.stream().limit(most).collect(Collectors.joining(", "))
                + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    /** Returns ", from" and the origins of a role, or nothing. */
    String origins(Role role) {
        return tookAny(role) ? ", from " + shortList(taken.getOrDefault(role, Set.of()), MAX_EXAMPLES) : "";
    }

    List<Contents.Part> parts() {
        return List.copyOf(parts);
    }

    Contents contents(String format, List<ImportOptions.Option> options) {
        return new Contents(format, options, levels, level, parts());
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    List<String> warnings() {
        return doubts.entrySet().stream()
                .map(doubt -> doubt.getKey()
                        + (doubt.getValue().isEmpty() ? "" : ": " + shortList(doubt.getValue(), MAX_EXAMPLES)))
                .toList();
    }
}
