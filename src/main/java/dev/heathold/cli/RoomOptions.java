package dev.heathold.cli;

import dev.heathold.files.FileException;
import dev.heathold.files.Opened;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.InvalidScenarioException;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how to read a room, and what to change in it first. */
final class RoomOptions {
    @Option(names = "--entrance", paramLabel = "X,Y", order = 50, description = "Add an entrance. Repeatable.")
    List<Cell> entrances = new ArrayList<>();

    @Option(
            names = "--defender",
            paramLabel = "X,Y",
            order = 51,
            description = "Place a defender, in place of the file's. Repeatable.")
    List<Cell> defenders = new ArrayList<>();

    @Option(
            names = "--within",
            paramLabel = "X,Y,W,H",
            order = 52,
            description = "Hold only inside this rectangle, in place of the file's. Repeatable.")
    List<Rect> within = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            order = 53,
            description = "Change any setting, as in models.openness.sharing=1. Repeatable.")
    List<String> assignments = new ArrayList<>();

    @Mixin
    ImportFlags imports = new ImportFlags();

    /** Opens a file and applies the flags, without a word. */
    Opened openQuietly(Path file, Terminal terminal) {
        List<SettingValue<?>> settings = new ArrayList<>();
        assignments.forEach(assignment -> settings.add(Arguments.setting(assignment)));
        Opened opened = imports.open(file, terminal);
        try {
            return opened.withScenario(changed(opened.scenario(), settings));
        } catch (InvalidScenarioException invalid) {
            throw new WrongCall(file + " with these flags: " + invalid.getMessage() + ".");
        }
    }

    /** Opens a file, applies the flags, and says how it was read. */
    Opened open(Path file, Terminal terminal) {
        Opened opened = openQuietly(file, terminal);
        FlagWords.of(opened.notes()).forEach(note -> terminal.say(opened.name() + ": " + note));
        FlagWords.of(opened.warnings()).forEach(warning -> terminal.say(opened.name() + ": warning: " + warning));
        return opened;
    }

    /** As {@link #open}, for a command that has nothing to say of a room with no entrance. */
    Scenario openWithEntrances(Path file, Terminal terminal) {
        Scenario scenario = open(file, terminal).scenario();
        if (scenario.entrances().isEmpty()) {
            throw new FileException(file, "there is no entrance. Add one with --entrance X,Y, or in the editor");
        }
        return scenario;
    }

    private Scenario changed(Scenario scenario, List<SettingValue<?>> settings) {
        List<Entrance> allEntrances = new ArrayList<>(scenario.entrances());
        entrances.forEach(cell -> allEntrances.add(Entrance.at(cell.x(), cell.y())));
        return scenario.toBuilder()
                .entrances(allEntrances)
                .defenders(defenders.isEmpty() ? scenario.defenders() : Defender.standingOnEach(defenders))
                .within(within.isEmpty() ? scenario.within() : within)
                .settings(scenario.settings().with(settings))
                .build();
    }
}
