package dev.heathold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Runs a line of {@code sh}, for what only a real process has: descriptors, a locale and rights of its own. */
final class Shell {
    private Shell() {}

    /** Runs a script in a folder. In it, {@code heathold} starts the classes under test as a bare jar would. */
    static Call run(Path folder, String script) {
        try {
            // From a file, since an argument would pass through this process's own locale.
            Path source = Files.writeString(
                    folder.resolve("script.sh"),
                    "heathold() { $RIGHTS \"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC dev.heathold.Main \"$@\"; }\n"
                            + script);
            Path out = folder.resolve("script.out");
            Path err = folder.resolve("script.err");
            ProcessBuilder shell = new ProcessBuilder("sh", source.toString())
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            shell.environment()
                    .keySet()
                    .removeIf(name -> name.matches("LANG.*|LC_.*|RIGHTS|.*JAVA_(TOOL_)?OPTIONS|HEATHOLD_.*"));
            shell.environment()
                    .put(
                            "JAVA",
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString());
            shell.environment().put("CLASSPATH", classPath());
            int exit = shell.start().waitFor();
            return new Call(
                    exit, new String(Files.readAllBytes(out), UTF_8), new String(Files.readAllBytes(err), UTF_8));
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }

    private static String classPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(":", -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(":"));
    }
}
