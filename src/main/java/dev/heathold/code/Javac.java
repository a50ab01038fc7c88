package dev.heathold.code;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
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

/** Drives the JDK's compiler, and writes nothing to disk. Only a Java that has the compiler can load this class. */
final class Javac {
    /** Nothing but the one file is compiled, and no code on the class path runs meanwhile. */
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-implicit:none", "-nowarn");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
    private final Map<String, ByteArrayOutputStream> compiled = new HashMap<>();
    private final String fileName;

    private Javac(String fileName) {
        this.fileName = fileName;
    }

    /** Returns the file's outer classes in its order, none of them initialised. */
    static List<Class<?>> compile(String fileName, String text) {
        try {
            return new Javac(fileName).classesOf(text);
        } catch (IOException | URISyntaxException | ClassNotFoundException failure) {
            throw new FileException(0, "the compiler failed: " + failure);
        }
    }

    private List<Class<?>> classesOf(String text) throws IOException, URISyntaxException, ClassNotFoundException {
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
            JavacTask reading = task(disk, text);
            CompilationUnitTree unit = reading.parse().iterator().next();
            refuseAnyError();
            task(disk, Interruptible.rewrite(text, unit, Trees.instance(reading).getSourcePositions()))
                    .call();
            refuseAnyError();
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

    private JavacTask task(StandardJavaFileManager disk, String text) throws URISyntaxException {
        JavaFileObject source =
                new SimpleJavaFileObject(new URI("memory", null, "/" + fileName, null), JavaFileObject.Kind.SOURCE) {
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
        return (JavacTask) compiler.getTask(Writer.nullWriter(), memory, faults, OPTIONS, null, List.of(source));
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
                    problem + (errors.size() > 1 ? " (the first of " + errors.size() + " errors)" : ""));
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
