package dev.heathold.bench;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Release 1, built from the git history, so that a benchmark can time it in the same run. */
public final class ReleaseOne {
    private static final String COMMIT = "60bd5e8646c2ead6b0399502ccd76c9c51624121";
    private static final Path FOLDER = Path.of("target", "bench-release-1");
    private static final Path JAR = FOLDER.resolve("target/heathold.jar");

    private ReleaseOne() {}

    /**
     * Makes a piece of work whose calls go to release 1's classes. Its class has one constructor, and uses only what
     * release 1 had. An argument is one of the JDK's own types, or an enum constant such as a {@link Terrain}.
     */
    public static Supplier<?> make(Class<? extends Supplier<?>> work, Object... arguments) {
        try {
            launcher();
            URL benchmarks = work.getProtectionDomain().getCodeSource().getLocation();
            ClassLoader old = new URLClassLoader(
                    new URL[] {JAR.toUri().toURL(), benchmarks}, ClassLoader.getPlatformClassLoader());
            Object[] passed = arguments.clone();
            for (int place = 0; place < passed.length; place++) {
                if (passed[place] instanceof Enum<?> constant) {
                    passed[place] = old.loadClass(constant.getDeclaringClass().getName())
                            .getField(constant.name())
                            .get(null);
                }
            }
            Constructor<?> constructor = old.loadClass(work.getName()).getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return (Supplier<?>) constructor.newInstance(passed);
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException("Release 1 can't run " + work.getName(), failure);
        }
    }

    /** Returns the path of release 1's own launcher, which is built the first time. */
    public static String launcher() throws IOException {
        if (!Files.exists(JAR)) {
            Files.createDirectories(FOLDER);
            String script = "git archive " + COMMIT + " | tar -x -C \"$1\" && \"$1\"/heathold --version";
            Process build = new ProcessBuilder("sh", "-c", script, "sh", FOLDER.toString())
                    .inheritIO()
                    .start();
            if (build.onExit().join().exitValue() != 0) {
                throw new IOException("Release 1 (commit " + COMMIT + ") didn't build. It needs a full git clone.");
            }
        }
        return FOLDER.resolve("heathold").toString();
    }
}
