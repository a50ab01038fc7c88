package dev.heathold.cli;

import dev.heathold.files.FileException;
import dev.heathold.files.Opened;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.InvalidScenarioException;
import dev.heathold.scenario.Scenario;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how to read a room, and what to change in it first. */
final class RoomOptions {
    @Option(names = "--entrance", paramLabel = "X,Y", order = 50, description = "Add an entrance. Repeatable.")
    List<Cell> entrances = new ArrayList<>();

    @Option(
            names = "--defender",
            paramLabel = "X,Y[:ROLE]",
            order = 51,
            description = "Place a defender, in place of the file's. Repeatable.")
    List<Defender> defenders = new ArrayList<>();

    @Option(
            names = "--within",
            paramLabel = "X,Y,W,H",
            order = 52,
            description = "Hold only inside this rectangle, in place of the file's. Repeatable.")
    List<Rect> within = new ArrayList<>();

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            order = 53,
            description = "Play by a rule file, or by classic, rounds, horde or shamblers.")
    List<String> rules = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            order = 54,
            description = "Change any setting, as in models.openness.sharing=1 or kinds.brute.health=900. Repeatable.")
    List<String> assignments = new ArrayList<>();

    @Mixin
    ImportFlags imports = new ImportFlags();

    /** The file that {@link #open} last read. */
    Optional<Opened> last = Optional.empty();

    /** Opens a file and applies the flags, without a word. */
    Opened openQuietly(Path file, Terminal terminal) {
        if (rules.size() > 1) {
            throw new WrongCall("--rules may be given once. To play several rule sets, use tournament");
        }
        return openQuietly(file, rules.stream().findFirst(), terminal);
    }

    /** Returns these flags once for each rule set that was named, in a list or by a flag of its own. */
    List<RoomOptions> forEachRuleSet() {
        return rules.isEmpty()
                ? List.of(this)
                : rules.stream()
                        .flatMap(list -> Files.exists(FileNames.path(list))
                                ? Stream.of(list)
                                : Stream.of(list.split(",", -1)).map(String::strip))
                        .distinct()
                        .map(this::withRules)
                        .toList();
    }

    private RoomOptions withRules(String ruleSet) {
        RoomOptions copy = new RoomOptions();
        copy.entrances = entrances;
        copy.defenders = defenders;
        copy.within = within;
        copy.rules = List.of(ruleSet);
        copy.assignments = assignments;
        copy.imports = imports;
        return copy;
    }

    private Opened openQuietly(Path file, Optional<String> ruleSet, Terminal terminal) {
        List<Map.Entry<String, String>> changes =
                assignments.stream().map(Arguments::assignment).toList();
        Optional<RuleFile> game = ruleSet.map(Arguments::rules);
        Opened opened = imports.open(file, terminal);
        try {
            Scenario room = placed(opened.scenario());
            if (game.isPresent()) {
                game.get()
                        .warningsFor(room)
                        .forEach(doubt -> terminal.say(ruleSet.orElseThrow() + ": warning: " + doubt));
                room = game.get().applyTo(room);
            }
            // Roles come last, since the rules bring them.
            return opened.withScenario((defenders.isEmpty() ? room : room.withDefenders(defenders)).with(changes));
        } catch (InvalidScenarioException invalid) {
            throw new WrongCall(file + " with these flags: " + invalid.getMessage());
        } catch (IllegalArgumentException refused) {
            throw new WrongCall("--set: " + refused.getMessage());
        }
    }

    /** Opens a file, applies the flags, and says how it was read. */
    Opened open(Path file, Terminal terminal) {
        Opened opened = openQuietly(file, terminal);
        last = Optional.of(opened);
        FlagWords.of(opened.notes()).forEach(note -> terminal.say(opened.name() + ": " + note));
        FlagWords.of(opened.warnings()).forEach(warning -> terminal.say(opened.name() + ": warning: " + warning));
        return opened;
    }

    /** As {@link #open}, for a command that has nothing to say of a room with no entrance. */
    Scenario openWithEntrances(Path file, Terminal terminal) {
        Scenario scenario = open(file, terminal).scenario();
        if (scenario.entrances().isEmpty()) {
            throw new FileException(file, "there is no entrance. Add one with --entrance X,Y, or in the editor");
        } else if (scenario.openEntrances().isEmpty()) {
            terminal.say(file + ": warning: every entrance is shut, so no zombie comes in");
        }
        return scenario;
    }

    private Scenario placed(Scenario scenario) {
        List<Entrance> allEntrances = new ArrayList<>(scenario.entrances());
        entrances.forEach(cell -> allEntrances.add(Entrance.at(cell.x(), cell.y())));
        return scenario.toBuilder()
                .entrances(allEntrances)
                .defenders(defenders.isEmpty() ? scenario.defenders() : List.of())
                .within(within.isEmpty() ? scenario.within() : within)
                .build();
    }
}
