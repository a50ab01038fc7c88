package dev.heathold.editor;

import dev.heathold.editor.files.Dialogs;
import dev.heathold.editor.files.ImportChoice;
import dev.heathold.files.Opened;
import dev.heathold.files.link.Preview;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers the editor's questions from a script, and notes what it was asked and told. */
public final class ScriptedDialogs implements Dialogs {
    public final Queue<String> answers = new ConcurrentLinkedQueue<>();
    public final Queue<Path> paths = new ConcurrentLinkedQueue<>();
    public final List<ImportChoice> imports = new CopyOnWriteArrayList<>();
    public final List<String> heard = new CopyOnWriteArrayList<>();

    @Override
    public Optional<String> ask(String question, String detail, String... offered) {
        heard.add(question);
        return Optional.ofNullable(answers.poll()).filter(List.of(offered)::contains);
    }

    @Override
    public void tell(String heading, String detail) {
        heard.add(heading + ": " + detail);
    }

    @Override
    public Optional<Opened> chooseImport(ImportChoice choice) {
        imports.add(choice);
        return choice.preview.result.get().flatMap(Preview::opened);
    }

    @Override
    public Optional<Path> chooseToOpen(String title, Optional<Path> near) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public Optional<Path> chooseJava(String title, Optional<Path> near) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public Optional<Path> chooseToSave(String title, String suggestedName, Optional<Path> near) {
        return Optional.ofNullable(paths.poll());
    }
}
