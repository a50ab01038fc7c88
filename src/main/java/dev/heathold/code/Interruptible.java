package dev.heathold.code;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import dev.heathold.files.FileException;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Java can't stop a thread that spins, so each loop of a user's is given a way out. No line changes its number. */
final class Interruptible extends TreeScanner<@Nullable Void, @Nullable Void> {
    private static final String CHECK =
            "{if (java.lang.Thread.currentThread().isInterrupted()) throw new java.util.concurrent.CancellationException();";
    private static final Pattern EXIT =
            Pattern.compile("(java\\.lang\\.)?(System\\.exit|Runtime\\.getRuntime\\(\\)\\.(exit|halt))");

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final NavigableMap<Long, String> insertions = new TreeMap<>();

    private Interruptible(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    static String rewrite(String text, CompilationUnitTree unit, SourcePositions positions) {
        Interruptible loops = new Interruptible(unit, positions);
        loops.scan(unit, null);
        StringBuilder rewritten = new StringBuilder(text);
        loops.insertions.descendingMap().forEach((place, code) -> rewritten.insert(place.intValue(), code));
        return rewritten.toString();
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void nothing) {
        if (tree instanceof WhileLoopTree loop) {
            wrap(loop.getStatement());
        } else if (tree instanceof DoWhileLoopTree loop) {
            wrap(loop.getStatement());
        } else if (tree instanceof ForLoopTree loop) {
            wrap(loop.getStatement());
        } else if (tree instanceof EnhancedForLoopTree loop) {
            wrap(loop.getStatement());
        } else if (tree instanceof MethodInvocationTree call
                && EXIT.matcher(call.getMethodSelect().toString()).matches()) {
            throw new FileException(
                    (int) unit.getLineMap().getLineNumber(positions.getStartPosition(unit, call)),
                    call.getMethodSelect() + " would end Heathold itself. Throw an exception instead");
        }
        return super.scan(tree, null);
    }

    private void wrap(Tree body) {
        insertions.merge(positions.getStartPosition(unit, body), CHECK, String::concat);
        insertions.merge(positions.getEndPosition(unit, body), "}", String::concat);
    }
}
