package dev.heathold.editor;

import dev.heathold.catalogue.Catalogue;
import dev.heathold.catalogue.Launch;
import dev.heathold.editor.view.EditorWindow;
import dev.heathold.editor.view.files.FxDialogs;
import dev.heathold.grid.Workers;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the editor's window, and waits until it is closed. */
public final class Editor {
    /** Held here because the logging system keeps loggers only weakly, and would forget the filter. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Editor() {}

    /** Returns why the editor couldn't start, if so. */
    public static Optional<String> run(Launch launch, Workers workers) {
        // JavaFX works from one jar, but says on every start that this is unsupported.
        TOOLKIT_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        CompletableFuture<Optional<String>> ended = new CompletableFuture<>();
        try {
            Platform.startup(() -> Platform.runLater(() -> open(launch, workers, ended)));
        } catch (RuntimeException | UnsatisfiedLinkError failure) {
            return Optional.of("no window can be opened (" + failure.getMessage() + "). The editor needs a display.");
        }
        return ended.join();
    }

    private static void open(Launch launch, Workers workers, CompletableFuture<Optional<String>> ended) {
        try {
            Stage stage = new Stage();
            FxDialogs dialogs = new FxDialogs(stage);
            Workspace work = new Workspace(Catalogue.BUILT_IN, home(), workers, Platform::runLater, dialogs);
            work.start(launch);
            EditorWindow.show(stage, work);
            stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> ended.complete(Optional.empty()));
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (thread, failure) -> Platform.runLater(() -> Workspace.report(dialogs, failure)));
            Platform.runLater(() -> launch.plugins().forEach(work.plugins::add));
            Platform.runLater(work.recovering::offer);
        } catch (RuntimeException | Error failure) {
            ended.completeExceptionally(failure);
        }
    }

    private static Path home() {
        String chosen = System.getenv("HEATHOLD_HOME");
        return chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home"), ".heathold")
                : Path.of(chosen);
    }
}
