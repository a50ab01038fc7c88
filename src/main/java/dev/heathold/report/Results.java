package dev.heathold.report;

import dev.heathold.analysis.LevelNotes;
import dev.heathold.analysis.Sampling;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.format.SafeText;
import dev.heathold.format.json.Json;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The parts that reports have in common. */
final class Results {
    private Results() {}

    /** Returns the JSON fields that say what produced a result. */
    static Json.Members origin(Scenario scenario) {
        ScenarioWriter writer = new ScenarioWriter(scenario);
        Json.Members origin = Json.object()
                .with("scenario", scenario.name())
                .with("wave", scenario.wave())
                .with(
                        "changesAtWaves",
                        Json.array(scenario.openings().stages().stream().skip(1).toList(), wave -> Json.of(wave)))
                .with("start", Json.array(scenario.playersGround().start(), ScenarioWriter::cell))
                .with("sealedEntrances", Json.array(LevelNotes.sealed(scenario), entrance -> Json.of(entrance)))
                .with("notes", Json.array(LevelNotes.of(scenario), Json::of))
                .with("entrances", writer.entrances())
                .with("barriers", writer.barriers())
                .withAll(writer.labels())
                .with("settings", writer.rules());
        return scenario.source()
                .map(source -> origin.with("source", ScenarioWriter.source(source)))
                .orElse(origin);
    }

    /** Returns a cell's JSON fields, with its centre in the source tool's units if the map was imported. */
    static Json.Members place(Scenario scenario, Cell cell) {
        Json.Members place = Json.object().with("x", cell.x()).with("y", cell.y());
        return scenario.source()
                .map(source -> place.with("sourceX", source.centreX(cell)).with("sourceY", source.centreY(cell)))
                .orElse(place);
    }

    /** Adds a cell's centre in the source tool's units, if the map was imported. */
    static <R> Table<R> withSourceColumns(Table<R> table, Scenario scenario, Function<R, Cell> cellOf) {
        scenario.source()
                .ifPresent(source -> table.number("sourceX", 1, row -> source.centreX(cellOf.apply(row)))
                        .number("sourceY", 1, row -> source.centreY(cellOf.apply(row))));
        return table;
    }

    static Json.Members held(Estimate ticks, Estimate waves) {
        return Json.object()
                .with("meanHeld", ticks.mean())
                .with("ci95", Json.numbers(ticks.low(), ticks.high()))
                .with("meanWaves", waves.mean())
                .with("wavesCi95", Json.numbers(waves.low(), waves.high()));
    }

    static Json.Members held(Measure measure) {
        return held(measure.ticks(), measure.waves()).with("timeouts", measure.timeouts());
    }

    /** Returns the JSON fields that say how much a search simulated, and on which seeds its result was measured. */
    static Json.Members freshSeeds(Sampling sampling) {
        return freshSeeds(sampling, sampling.finalRuns());
    }

    static Json.Members freshSeeds(Sampling sampling, int freshRuns) {
        return Json.object()
                .with("seed", Json.ofWhole(sampling.seed()))
                .with("runs", sampling.runs())
                .with("freshSeed", Json.ofWhole(sampling.freshSeed()))
                .with("freshRuns", freshRuns);
    }

    static String title(Scenario scenario, String subject) {
        String staged = subject + (scenario.openings().stages().size() > 1 ? ", wave " + scenario.wave() : "");
        return scenario.name().isBlank() ? staged : scenario.name() + ": " + staged;
    }

    /** Returns lines of text that may hold names from a file. */
    static Content lines(String... lines) {
        return Content.ofText(out -> {
            for (String line : lines) {
                out.write(SafeText.forTerminal(line) + "\n");
            }
        });
    }

    static Content png(Supplier<BufferedImage> draw) {
        BufferedImage image = drawn(draw);
        return out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            } catch (IIOException wrapped) {
                // The cause says what happened: a full disk, or a reader that has gone.
                throw wrapped.getCause() instanceof IOException cause ? cause : wrapped;
            }
        };
    }

    /** Draws a picture, and explains the failure of a system that has no fonts. */
    static <T> T drawn(Supplier<T> draw) {
        try {
            return draw.get();
        } catch (LinkageError | InternalError noFonts) {
            throw new FileException(
                    0,
                    "pictures need a full Java runtime and a font, and this system lacks one (" + noFonts
                            + "). On Debian, install default-jre and fonts-dejavu-core");
        }
    }

    static IllegalArgumentException unsupported(Format format) {
        return new IllegalArgumentException("This result has no " + format.key() + " form.");
    }
}
