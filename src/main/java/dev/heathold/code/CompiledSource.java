package dev.heathold.code;

import dev.heathold.files.FileException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The classes of one Java file, with the helpers beside it that it uses, compiled in memory against Heathold. Their code runs with all of the user's rights. */
public final class CompiledSource {
    private static final int MAX_BYTES = 4_000_000;

    private final Path file;
    private final List<Class<?>> classes;

    private CompiledSource(Path file, List<Class<?>> classes) {
        this.file = file;
        this.classes = classes;
    }

    /**
     * Compiles a file, and runs none of it yet. Its loops are made to throw once their thread is interrupted.
     *
     * @throws FileException if it can't be read or compiled, with the first error's line
     */
    public static CompiledSource of(Path file) {

        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new FileException(file, "this Java has no compiler. Run Heathold on a JDK, or use its app image");
        }
        return new CompiledSource(file, Javac.compile(file, CompiledSource::read));
    }

    /** Returns a file, and the other Java files in its folder: all that a change to its code could be in. */
    public static List<Path> withNeighbours(Path file) {
        try (Stream<Path> listed = Files.list(file.toAbsolutePath().resolveSibling("."))) {
            return Stream.concat(
                            Stream.of(file),
                            listed.map(other -> file.resolveSibling(other.getFileName()))
                                    .filter(other -> other.toString().endsWith(".java") && Files.isRegularFile(other))
                                    .sorted())
                    .distinct()
                    .toList();
        } catch (IOException unlisted) {
            return List.of(file);
        }
    }

    private static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new FileException(file, "it is too large for a Java source file");
            }
            String text = new String(bytes, StandardCharsets.UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
    }

    /**
     * Returns a maker for each outer class that implements an interface, in the file's order.
     *
     * @throws FileException if one of them has no constructor without parameters
     */
    public <T> List<Supplier<T>> makersOf(Class<T> type) {
        return classes.stream()
                .filter(own -> type.isAssignableFrom(own) && !Modifier.isAbstract(own.getModifiers()))
                .map(own -> makerOf(own.asSubclass(type), type))
                .toList();
    }

    /**
     * Returns a maker for the public class that implements an interface, or else for the first that does.
     *
     * @throws FileException if there is none
     */
    public <T> Supplier<T> makerOf(Class<T> type) {
        return classes.stream()
                .filter(own -> type.isAssignableFrom(own) && !Modifier.isAbstract(own.getModifiers()))
                .min(Comparator.comparing(own -> !Modifier.isPublic(own.getModifiers())))
                .map(own -> makerOf(own.asSubclass(type), type))
                .orElseThrow(() -> new FileException(file, "it has no class that implements " + type.getName()));
    }

    private <T> Supplier<T> makerOf(Class<? extends T> own, Class<T> type) {
        try {
            Constructor<? extends T> constructor = own.getDeclaredConstructor();
            constructor.setAccessible(true);
            return () -> type.cast(make(constructor));
        } catch (NoSuchMethodException none) {
            throw new FileException(file, own.getSimpleName() + " needs a constructor with no parameters");
        }
    }

    private static Object make(Constructor<?> constructor) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException | ExceptionInInitializerError wrapped) {
            Throwable thrown = Objects.requireNonNullElse(wrapped.getCause(), wrapped);
            if (thrown instanceof Error error) {
                throw error;
            }
            throw thrown instanceof RuntimeException exception ? exception : new IllegalStateException(thrown);
        }
    }
}
