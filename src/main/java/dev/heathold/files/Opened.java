package dev.heathold.files;

import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.Reading;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A file that has been read. It is immutable. */
public final class Opened {
    private final String name;
    private final Optional<Path> file;
    private final Reading reading;
    private final Scenario scenario;

    Opened(String name, Optional<Path> file, Reading reading) {
        this(name, file, reading, reading.scenario());
    }

    private Opened(String name, Optional<Path> file, Reading reading, Scenario scenario) {
        this.name = name;
        this.file = file;
        this.reading = reading;
        this.scenario = scenario;
    }

    /** Returns the path as it was given, or the stream's name. */
    public String name() {
        return name;
    }

    /** Returns the file, unless a stream was read. */
    public Optional<Path> file() {
        return file;
    }

    /** Returns the room. */
    public Scenario scenario() {
        return scenario;
    }

    /** Returns whether it was another tool's file, which must never be saved over. */
    public boolean imported() {
        return reading.imported();
    }

    /** Returns whether saving over it would drop comments. */
    public boolean hasComments() {
        return reading.hasComments();
    }

    /** Returns what an import took for what, and what it didn't use. */
    public List<Remark> notes() {
        return reading.notes();
    }

    /** Returns what was doubtful, or left out. */
    public List<Remark> warnings() {
        return reading.warnings();
    }

    /** Returns a warning if any of these positions lies outside what an imported level paints. */
    public Optional<Remark> warningOn(List<Cell> positions) {
        Grid grid = reading.scenario().grid();
        List<String> outside = positions.stream()
                .filter(cell -> grid.contains(cell) && reading.outside().get(cell.y() * grid.width() + cell.x()))
                .map(Cell::toString)
                .toList();
        return outside.isEmpty()
                ? Optional.empty()
                : Optional.of(new Remark(
                        RemarkKind.OUTSIDE,
                        0,
                        "some of the best positions lie outside the painted level: " + ImportLog.shortList(outside),
                        List.of(ImportLog.remedy(ImportOption.FLOOR, "to make the outside wall"))));
    }

    /** Returns a copy that holds a changed room. */
    public Opened withScenario(Scenario changed) {
        return new Opened(name, file, reading, changed);
    }
}
