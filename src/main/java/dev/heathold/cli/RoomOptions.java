package dev.heathold.cli;

import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.FileException;
import dev.heathold.files.Opened;
import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.files.link.Links;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.InvalidScenarioException;
import dev.heathold.scenario.LevelNotes;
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
            names = "--start",
            paramLabel = "X,Y",
            order = 51,
            description = "Say where players begin, in place of the file's start. Repeatable.")
    List<Cell> start = new ArrayList<>();

    @Option(
            names = "--wave",
            paramLabel = "N",
            order = 51,
            description = "Open from the start each gate and entrance that is open by this wave.")
    Optional<Integer> wave = Optional.empty();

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
            description = "Play by a rule file, or by classic, rounds, horde, shamblers or finale.")
    List<String> rules = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            order = 54,
            description = "Change any setting, as in models.openness.sharing=1 or kinds.brute.health=900. Repeatable.")
    List<String> assignments = new ArrayList<>();

    @Mixin
    ImportFlags imports = new ImportFlags();

    /** Returns the rule set of a command that plays by one. */
    Optional<String> ruleSet() {
        if (rules.size() > 1) {
            throw new WrongCall("--rules may be given once. To play several rule sets, use tournament");
        }
        return rules.stream().findFirst();
    }

    /** Returns each rule set that was named, in a list or by a flag of its own, or else none for the file's own rules. */
    List<Optional<String>> ruleSets() {
        return rules.isEmpty()
                ? List.of(Optional.empty())
                : rules.stream()
                        .flatMap(list -> Files.exists(FileNames.path(list))
                                ? Stream.of(list)
                                : Stream.of(list.split(",", -1)).map(String::strip))
                        .distinct()
                        .map(Optional::of)
                        .toList();
    }

    /** Opens a file and applies the flags, without a word. */
    Opened openQuietly(Path file, Optional<String> ruleSet, Cli cli) {
        List<Map.Entry<String, String>> changes =
                assignments.stream().map(Arguments::assignment).toList();
        Optional<RuleFile> game = ruleSet.map(Arguments::rules);
        ruleSet.filter(name -> !Arguments.isBundled(name))
                .ifPresent(name -> cli.files.reads(Path.of(name), "the rule file"));
        Opened opened = Examples.namedBy(file).map(Examples::open).orElseGet(() -> openFile(file, cli));
        // The command says whether the room's own file may be replaced.
        Optional<Path> level = opened.scenario().link().flatMap(Links::fileOf);
        opened.files().stream()
                .filter(other -> !other.equals(file))
                .forEach(other -> cli.files.reads(
                        other,
                        level.equals(Optional.of(other))
                                ? "the room's linked level"
                                : "a file that the level draws on"));
        try {
            Scenario room = placed(opened.scenario());
            if (game.isPresent()) {
                game.get()
                        .warningsFor(room)
                        .forEach(doubt -> cli.terminal.say(ruleSet.orElseThrow() + ": warning: " + doubt));
                room = game.get().applyTo(room);
            }
            // Roles come last, since the rules bring them.
            room = (defenders.isEmpty() ? room : room.withDefenders(defenders)).with(changes);
            return opened.withScenario(
                    room.atWave(Typed.inRange("--wave", wave.orElse(room.wave()), 1, Scenario.MAX_WAVE)));
        } catch (InvalidScenarioException invalid) {
            throw new WrongCall(file + " with these flags: " + invalid.getMessage());
        } catch (IllegalArgumentException refused) {
            throw new WrongCall("--set: " + refused.getMessage());
        }
    }

    private Opened openFile(Path file, Cli cli) {
        Optional<String> example = Examples.meantBy(file);
        if (example.isPresent()) {
            throw new FileException(
                    file, "can't read it: there is no such file. For the example, write just " + example.get());
        }
        return imports.open(file, cli.terminal);
    }

    /** Opens a file, applies the flags, and says how it was read. */
    Opened open(Path file, Optional<String> ruleSet, Cli cli) {
        Opened opened = openQuietly(file, ruleSet, cli);
        ImportFlags.report(opened, cli.terminal);
        return opened;
    }

    /** As {@link #open}, for a command that has nothing to say of a room with no entrance. */
    Scenario openWithEntrances(Path file, Optional<String> ruleSet, Cli cli) {
        Scenario scenario = open(file, ruleSet, cli).scenario();
        if (scenario.entrances().isEmpty()) {
            throw new FileException(file, "there is no entrance. Add one with --entrance X,Y, or in the editor");
        } else if (scenario.openEntrances().isEmpty()) {
            cli.terminal.say(file + ": warning: every entrance is shut, so no zombie comes in");
        }
        LevelNotes.of(scenario).forEach(note -> cli.terminal.say(file + ": " + note + "."));
        return scenario;
    }

    private Scenario placed(Scenario scenario) {
        List<Entrance> allEntrances = new ArrayList<>(scenario.entrances());
        entrances.forEach(cell -> allEntrances.add(Entrance.at(cell.x(), cell.y())));
        // The team that makes way for another stood for the start.
        boolean losesStart = scenario.start().isEmpty() && !defenders.isEmpty();
        return scenario.toBuilder()
                .entrances(allEntrances)
                .start(!start.isEmpty() ? start : losesStart ? scenario.defenderCells() : scenario.start())
                .defenders(defenders.isEmpty() ? scenario.defenders() : List.of())
                .within(within.isEmpty() ? scenario.within() : within)
                .build();
    }
}
