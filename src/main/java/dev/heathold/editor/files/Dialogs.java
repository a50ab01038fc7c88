package dev.heathold.editor.files;

import dev.heathold.files.Opened;
import java.nio.file.Path;
import java.util.Optional;

/** The questions that the editor puts to a person. Each waits for its answer. */
public interface Dialogs {
    /** Returns the answer that was chosen, or nothing if the question was dismissed. The first is the default. */
    Optional<String> ask(String question, String detail, String... answers);

    void tell(String heading, String detail);

    /** Lets a person make the choices of an import, and returns the map that they settled on. */
    Optional<Opened> chooseImport(ImportChoice choice);

    Optional<Path> chooseToOpen(String title, Optional<Path> near);

    /** The same, among Java source files alone. */
    Optional<Path> chooseJava(String title, Optional<Path> near);

    Optional<Path> chooseToSave(String title, String suggestedName, Optional<Path> near);
}
