package dev.heathold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.grid.Grid;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.json.JsonFactory;

/** Compiles and runs the library page's examples with nothing but the library and its dependencies on the class path. */
class LibraryPageTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\n(.*?)```\n+```text\n(.*?)```");

    @Test
    void eachExamplePrintsWhatThePageSays(@TempDir Path folder)
            throws IOException, InterruptedException, URISyntaxException {
        String page = Files.readString(Path.of("docs/library.md"));
        List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();
        assertThat(examples).isNotEmpty().hasSize(page.split("```java", -1).length - 1);
        String imports = Stream.of("grid", "scenario", "files", "heat", "game", "tactics", "bots", "sim", "analysis")
                .map(name -> "import dev.heathold." + name + ".*;\n")
                .collect(Collectors.joining("", "import java.util.*;\n", ""));
        // Later examples go on from earlier ones, as a reader would.
        String body = examples.stream().map(example -> example.group(1)).collect(Collectors.joining());
        Path source = Files.writeString(
                folder.resolve("Examples.java"),
                imports + "public class Examples { public static void main(String[] arguments) {\n" + body + "}}");
        List<String> classes = new ArrayList<>();
        for (Class<?> type : List.of(Grid.class, JsonFactory.class, ZstdInputStream.class)) {
            classes.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        String.join(File.pathSeparator, classes),
                        source.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .endsWith(examples.stream()
                        .map(example -> example.group(2))
                        .collect(Collectors.joining())
                        .replace("\n", System.lineSeparator()));
        assertThat(java.waitFor()).isZero();
    }
}
