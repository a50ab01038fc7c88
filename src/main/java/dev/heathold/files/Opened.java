package dev.heathold.files;

import dev.heathold.files.importers.MapReader;
import dev.heathold.files.importers.Reading;
import dev.heathold.files.link.Links;
import dev.heathold.files.link.Preview;
import dev.heathold.files.link.Refresh;
import dev.heathold.files.scenario.Episode;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SourceLink;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file that has been read. It is immutable. */
public final class Opened {
    private final String name;
    private final Optional<Path> file;
    private final Reading reading;
    private final ImportOptions options;
    private final Scenario scenario;

    Opened(String name, Optional<Path> file, Reading reading, ImportOptions options) {
        this(name, file, reading, options, reading.scenario());
    }

    private Opened(String name, Optional<Path> file, Reading reading, ImportOptions options, Scenario scenario) {
        this.name = name;
        this.file = file;
        this.reading = reading;
        this.options = options;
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

    /** Returns what was doubtful, or left out. Those that {@link RemarkKind#doubtsTheRoom doubt the room} come first. */
    public List<Remark> warnings() {
        return reading.warnings();
    }

    /** Returns every file that the room depends on: its own, those that an import drew on, and its linked level. */
    public List<Path> files() {
        return Stream.of(file.stream(), reading.files().stream(), scenario.link().flatMap(Links::fileOf).stream())
                .flatMap(paths -> paths)
                .distinct()
                .toList();
    }

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public Optional<Episode> episode() {
        return reading.episode();
    }

    /** Returns a copy that holds a changed room. */
    public Opened withScenario(Scenario changed) {
        return new Opened(name, file, reading, options, changed);
    }

    /** Returns a copy whose room remembers the level that it was imported from. A scenario or a stream stays as it is. */
    public Opened linked() {
        return file.filter(level -> imported() && Files.isRegularFile(level))
                .map(level -> withScenario(scenario.toBuilder()
                        .link(Links.to(level, options, reading.scenario()))
                        .build()))
                .orElse(this);
    }

    /** As {@link #refreshed(ImportOptions)}, with the link's own picks. */
    public Opened refreshed() {
        return refreshed(ImportOptions.DEFAULTS);
    }

    /**
     * Returns a copy whose room has its linked level's geometry as that is now, and keeps what was painted in it, its rules, its team and its area to hold.
     *
     * @param changes each option that it gives takes the place of the link's
     * @throws FileException if the room has no link, or the level can't be imported
     */
    public Opened refreshed(ImportOptions changes) {
        try {
            SourceLink link = scenario.link()
                    .orElseThrow(() -> new FileException(
                            0, "the room isn't linked to a level. Convert the level's file to make one that is"));
            ImportOptions picks = Links.optionsOf(link);
            for (ImportOption option : ImportOption.values()) {
                picks = changes.given(option).isEmpty() ? picks : picks.with(option, changes.given(option));
            }
            Opened level = Preview.ofLevel(
                            Links.existingFileOf(link), new MapReader(picks, changes.equals(ImportOptions.DEFAULTS)))
                    .orThrow()
                    .linked();
            Refresh refresh = new Refresh(scenario, level.scenario);
            List<Remark> doubts = Stream.of(
                            imported() ? List.<Remark>of() : warnings(), level.warnings(), refresh.warnings())
                    .flatMap(List::stream)
                    .sorted(Comparator.comparing(doubt -> !doubt.kind().doubtsTheRoom()))
                    .toList();
            return new Opened(
                    name,
                    file,
                    new Reading(
                            level.reading.scenario(),
                            imported(),
                            hasComments(),
                            level.notes(),
                            doubts,
                            level.files(),
                            reading.episode()),
                    level.options,
                    refresh.scenario());
        } catch (FileException fault) {
            throw file.map(fault::in).orElse(fault);
        }
    }
}
