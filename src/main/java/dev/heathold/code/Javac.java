package dev.heathold.code;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.heathold.bots.Bot;
import dev.heathold.files.FileException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Drives the JDK's compiler, and writes nothing to disk. Only a Java that has the compiler can load this class. */
final class Javac {
    /** Nothing but the files that are given is compiled, and no code on the class path runs meanwhile. */
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-implicit:none", "-nowarn");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
    private final Map<String, ByteArrayOutputStream> compiled = new HashMap<>();
    private final Path file;
    private final Function<Path, String> reader;

    private Javac(Path file, Function<Path, String> reader) {
        this.file = file;
        this.reader = reader;
    }

    /** Returns the file's outer classes in its order, none of them initialised. */
    static List<Class<?>> compile(Path file, Function<Path, String> reader) {
        try {
            return new Javac(file, reader).classes();
        } catch (IOException | URISyntaxException | ClassNotFoundException failure) {
            throw new FileException(file, "the compiler failed: " + failure);
        }
    }

    private List<Class<?>> classes() throws IOException, URISyntaxException, ClassNotFoundException {
        try (StandardJavaFileManager disk =
                compiler.getStandardFileManager(faults, Locale.ROOT, StandardCharsets.UTF_8)) {
            disk.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    List.of(Path.of(Bot.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())));
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            List<CompilationUnitTree> units = new ArrayList<>();
            List<JavaFileObject> sources = new ArrayList<>();
            List<Path> files = new ArrayList<>(List.of(file));
            for (int i = 0; i < files.size(); i++) {
                sources.add(parsed(disk, files.get(i), units));
                helpersOf(units).filter(helper -> !files.contains(helper)).forEachOrdered(files::add);
            }
            task(disk, sources).call();
            refuseAnyError();
            CompilationUnitTree unit = units.get(0);
            ClassLoader loader = loader();
            String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
            List<Class<?>> classes = new ArrayList<>();
            for (var declared : unit.getTypeDecls()) {
                if (declared instanceof ClassTree type && compiled.containsKey(prefix + type.getSimpleName())) {
                    classes.add(loader.loadClass(prefix + type.getSimpleName()));
                }
            }
            return classes;
        }
    }

    /** Adds a file's tree to the others, and returns its text with a way out of each loop. */
    private JavaFileObject parsed(StandardJavaFileManager disk, Path path, List<CompilationUnitTree> units)
            throws IOException, URISyntaxException {
        String text = reader.apply(path);
        JavacTask reading = task(disk, List.of(source(path, text)));
        CompilationUnitTree unit = reading.parse().iterator().next();
        refuseAnyError();
        units.add(unit);
        try {
            return source(
                    path,
                    Interruptible.rewrite(text, unit, Trees.instance(reading).getSourcePositions()));
        } catch (FileException refused) {
            throw refused.in(path);
        }
    }

    /** Returns the files beside this one that are named after a class which some code uses and doesn't declare. */
    private Stream<Path> helpersOf(List<CompilationUnitTree> units) {
        Set<String> used = new TreeSet<>();
        Set<String> declared = new HashSet<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void nothing) {
                if (tree instanceof IdentifierTree name
                        && Character.isUpperCase(name.getName().charAt(0))) {
                    used.add(name.getName().toString());
                } else if (tree instanceof ClassTree type) {
                    declared.add(type.getSimpleName().toString());
                }
                return super.scan(tree, null);
            }
        }.scan(units, null);
        used.removeAll(declared);
        return used.stream().map(name -> file.resolveSibling(name + ".java")).filter(Files::isRegularFile);
    }

    private static JavaFileObject source(Path path, String text) throws URISyntaxException {
        return new SimpleJavaFileObject(
                new URI("memory", null, "/" + path.getFileName(), null), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            /** A copy of a file, under another name, should compile as it is. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind wanted) {
                return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
            }
        };
    }

    private JavacTask task(StandardJavaFileManager disk, List<JavaFileObject> sources) {
        JavaFileManager memory = new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location where, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return compiled.computeIfAbsent(name, absent -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        return (JavacTask) compiler.getTask(Writer.nullWriter(), memory, faults, OPTIONS, null, sources);
    }

    private void refuseAnyError() {
        List<Diagnostic<? extends JavaFileObject>> errors = faults.getDiagnostics().stream()
                .filter(fault -> fault.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (!errors.isEmpty()) {
            String problem = errors.get(0)
                    .getMessage(Locale.ROOT)
                    .lines()
                    .map(line -> line.strip().replaceAll(" +", " "))
                    .collect(Collectors.joining("; "));
            throw new FileException(
                            (int) Math.max(0, errors.get(0).getLineNumber()),
                            problem + (errors.size() > 1 ? " (the first of " + errors.size() + " errors)" : ""))
                    .in(
                            errors.get(0).getSource() == null
                                    ? file
                                    : file.resolveSibling(
                                            errors.get(0).getSource().getName().substring(1)));
        }
    }

    private ClassLoader loader() {
        return new ClassLoader(Bot.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                ByteArrayOutputStream bytes = compiled.get(name);
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes.toByteArray(), 0, bytes.size());
            }
        };
    }
}
