package dev.heathold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.grid.Field;
import dev.heathold.sim.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Digests of results that must never change, kept in a file with one "name digest" to a line. */
public final class Golden {
    private final Path file;
    private final Map<String, String> found = new TreeMap<>();

    public Golden(String file) {
        this.file = Path.of("src/test/resources/compatibility", file);
    }

    /** Takes values in by their exact bits, since JDKs print the same double differently. */
    public static final class Digest {
        private final MessageDigest sha;

        Digest() {
            try {
                sha = MessageDigest.getInstance("SHA-256");
            } catch (NoSuchAlgorithmException impossible) {
                throw new AssertionError(impossible);
            }
        }

        public void add(double... numbers) {
            for (double number : numbers) {
                add(Long.toHexString(Double.doubleToLongBits(number)));
            }
        }

        public void add(String text) {
            sha.update((text + "\n").getBytes(StandardCharsets.UTF_8));
        }

        public void add(Field field) {
            for (int y = 0; y < field.grid().height(); y++) {
                for (int x = 0; x < field.grid().width(); x++) {
                    add(field.get(x, y));
                }
            }
        }

        public void add(Result run) {
            add(run.held());
            add(List.of(run.seed(), run.outcome(), run.ticks(), run.kills(), run.firstBite(), run.breach())
                    .toString());
        }
    }

    public void pin(String name, Consumer<Digest> fill) {
        Digest digest = new Digest();
        fill.accept(digest);
        found.put(name, HexFormat.of().formatHex(digest.sha.digest(), 0, 8));
    }

    /** A missing file is written, and the test fails once. One that exists is never rewritten. */
    public void check() throws IOException {
        List<String> lines = found.entrySet().stream()
                .map(pin -> pin.getKey() + " " + pin.getValue())
                .toList();
        boolean existed = Files.exists(file);
        if (!existed) {
            Files.write(file, lines);
        }
        assertThat(existed).as("%s was pinned before this run", file).isTrue();
        assertThat(lines).containsExactlyInAnyOrderElementsOf(Files.readAllLines(file));
    }
}
