package dev.heathold.files;

import dev.heathold.files.importers.Shelf;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Bulk;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import dev.heathold.files.scenario.RulesReader;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game's rules, apart from any map: a scenario file with no {@code map}, or the rules of one that has one. Each method
 * that reads or writes throws a {@link FileException} if it can't.
 */
public final class RuleFile {
    /** The names of the rule sets that come with Heathold. */
    public static final List<String> BUNDLED = List.of("classic", "rounds", "horde", "shamblers", "finale");

    private final Path path;
    private final RulesReader rules;
    private final String description;
    private final List<Remark> warnings = new ArrayList<>();

    private RuleFile(InputFile file) throws IOException {
        path = file.path();
        if (!JsonReader.recognises(file)) {
            throw new FileException(
                    0, "this is no rule file, which is JSON such as {\"simulation\": {\"waves\": {\"every\": 90}}}");
        }
        Json root = JsonReader.read(file, Bulk.NONE).root();
        rules = RulesReader.of(root, doubt -> warnings.add(Remark.of(RemarkKind.UNKNOWN_KEY, doubt)));
        description = root.asObject("a rule file").text("description");
    }

    /**
     * Returns one of the {@link #BUNDLED} rule sets.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public static RuleFile bundled(String name) {
        if (!BUNDLED.contains(name)) {
            throw new IllegalArgumentException(
                    "there is no bundled rule set \"" + name + "\". Use " + String.join(", ", BUNDLED));
        }
        Assets bundle = set -> RuleFile.class.getResourceAsStream("/dev/heathold/scenarios/rules/" + set + ".json");
        return new Shelf(bundle).read(Path.of(name), RuleFile::new);
    }

    /** Reads a rule file, or a scenario's rules. */
    public static RuleFile open(Path file) {
        return Shelf.DISK.read(file, RuleFile::new);
    }

    /** Reads a stream to its end, and leaves it open. Messages call it by the name. */
    public static RuleFile open(InputStream in, String name) {
        return MapFiles.read(in, name, RuleFile::new);
    }

    /** Writes a scenario's rules, whole or not at all. */
    public static void write(Scenario scenario, Path file) {
        AtomicFile.write(file, ScenarioWriter.writeRules(scenario));
    }

    /** Returns free text about the rules, which may be empty. */
    public String description() {
        return description;
    }

    /**
     * Returns a room under these rules. {@code kinds}, {@code roles}, {@code scale} and {@code simulation} are replaced
     * together, and {@code models} and {@code scoring} each if the file has it. A defender whose role the rules lack
     * loses it.
     *
     * @throws FileException if the rules name an entrance that the room lacks
     */
    public Scenario applyTo(Scenario room) {
        try {
            return rules.applyTo(room);
        } catch (FileException fault) {
            throw fault.in(path);
        }
    }

    /** Returns what was doubtful in the file, and each role that a room's defenders would lose under it. */
    public List<Remark> warningsFor(Scenario room) {
        List<Defender> after = applyTo(room).defenders();
        Stream<Remark> lost = IntStream.range(0, after.size())
                .filter(place -> after.get(place).role().isEmpty())
                .mapToObj(place -> room.defenders().get(place).role())
                .flatMap(Optional::stream)
                .distinct()
                .map(role -> Remark.of(
                        RemarkKind.LEFT_OUT,
                        "these rules have no role " + SafeText.quoted(role) + ", so its defenders have none"));
        return Stream.concat(warnings.stream(), lost).toList();
    }
}
