package dev.heathold.analysis.balance;

import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Variation;
import dev.heathold.files.FileException;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.Json;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * A sweep's finished rows, written as they come, so that a stopped sweep goes on where it was. The first line holds a digest
 * of all that decides the rows. Each other line is one row, with a check sum, so that one cut short or damaged is played again.
 */
final class SweepJournal {
    private static final String HEADING = "heathold sweep ";
    private static final int FIELDS = 10;

    private final Path file;
    private final Sweep sweep;
    private final String heading;

    /** {@code bot} is whatever tells one bot from another. */
    SweepJournal(Path file, Sweep sweep, String bot) {
        this.file = file;
        this.sweep = sweep;
        heading = HEADING + digestOf(sweep, bot);
    }

    private static String digestOf(Sweep sweep, String bot) {
        // Another release may play other sieges from the same seeds.
        String version = String.valueOf(Sweep.class.getPackage().getImplementationVersion());
        try (DigestOutputStream out =
                new DigestOutputStream(OutputStream.nullOutputStream(), MessageDigest.getInstance("SHA-256"))) {
            for (Scenario room : sweep.rooms()) {
                // A link holds a path, which differs between machines and changes no siege.
                ScenarioWriter.write(room.toBuilder().link(null).build()).writeTo(out);
            }
            for (Variation variation : sweep.variations()) {
                Content.of(variation.key() + "=" + variation.values() + "\n").writeTo(out);
            }
            Content.of(sweep.sampling().seed() + " " + sweep.sampling().runs() + " " + version + " " + bot)
                    .writeTo(out);
            return HexFormat.of().formatHex(out.getMessageDigest().digest());
        } catch (IOException | NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns the sound rows so far, and refuses a file that is anything but this sweep's journal. */
    List<Sweep.Row> read() {
        if (Files.notExists(file)) {
            return List.of();
        }
        try (BufferedReader text = InputFile.of(file).text()) {
            InputFile input = InputFile.of(file);
            if (!input.isBlank() && !input.opening().startsWith(heading)) {
                throw new FileException(
                        file,
                        (input.opening().startsWith(HEADING)
                                        ? "it is the journal of another sweep, whose rooms, keys, seeds, bot or release differ"
                                        : "it is no sweep's journal")
                                + ". Remove it, or name another with --journal");
            }
            return text.lines().flatMap(line -> rowOf(line.strip()).stream()).toList();
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        } catch (UncheckedIOException failure) {
            throw FileException.of(file, "read", Objects.requireNonNull(failure.getCause()));
        }
    }

    private Optional<Sweep.Row> rowOf(String line) {
        String body = line.substring(0, Math.max(0, line.lastIndexOf(' ')));
        if (!line.equals(withCheckSum(body))) {
            return Optional.empty();
        }
        double[] field =
                Stream.of(body.split(" ", -1)).mapToDouble(Setting::parseNumber).toArray();
        return field.length == FIELDS && field[0] >= 0 && field[0] < sweep.size()
                ? Optional.of(new Sweep.Row(
                        (int) field[0],
                        new Measure(
                                new Estimate(field[1], field[2], field[3], Runs.boundOf(field[8] > 0, false)),
                                new Estimate(field[4], field[5], field[6], Runs.boundOf(field[8] > 0, false)),
                                sweep.sampling().runs(),
                                (int) field[7],
                                (int) field[8],
                                (int) field[9])))
                : Optional.empty();
    }

    /** The sum covers the heading, so that a row pasted in from another sweep fails it. */
    private String withCheckSum(String body) {
        CRC32 sum = new CRC32();
        sum.update((heading + body).getBytes(StandardCharsets.UTF_8));
        return body + " " + Long.toHexString(sum.getValue());
    }

    /** Starts the file afresh with these rows, which drops any line that was cut short. */
    void start(Collection<Sweep.Row> rows) {
        AtomicFile.write(file, Content.ofText(out -> {
            out.write(heading + "\n");
            for (Sweep.Row row : rows) {
                out.write(lineOf(row));
            }
        }));
    }

    void add(Sweep.Row row) {
        try {
            Files.writeString(file, lineOf(row), StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw FileException.of(file, "write", failure);
        }
    }

    private String lineOf(Sweep.Row row) {
        Estimate waves = row.measure().waves();
        Estimate ticks = row.measure().ticks();
        return withCheckSum(DoubleStream.of(
                                row.point(),
                                waves.mean(),
                                waves.low(),
                                waves.high(),
                                ticks.mean(),
                                ticks.low(),
                                ticks.high(),
                                row.measure().wins(),
                                row.measure().timeouts(),
                                row.measure().neverOverrun())
                        .mapToObj(Json::digitsOf)
                        .collect(Collectors.joining(" ")))
                + "\n";
    }

    void remove() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw FileException.of(file, "write", failure);
        }
    }
}
