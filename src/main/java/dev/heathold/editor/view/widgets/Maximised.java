package dev.heathold.editor.view.widgets;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a maximised window so while it asks a question. On Linux, JavaFX disables a dialog's owner by fixing its size,
 * which some window managers take as the end of being maximised (JDK-8332222).
 */
public final class Maximised {
    private Maximised() {}

    private static boolean isAtRisk(Window owner) {
        return owner instanceof Stage stage
                && stage.isMaximized()
                && System.getProperty("os.name").startsWith("Linux");
    }

    /** Makes a dialog modal by holding back its owner's input, without the toolkit's help. */
    public static void keepUnder(Dialog<?> dialog, Window owner) {
        if (isAtRisk(owner)) {
            dialog.initModality(Modality.NONE);
            EventHandler<Event> holdBack = Event::consume;
            dialog.showingProperty().addListener((property, was, showing) -> {
                if (showing) {
                    owner.addEventFilter(InputEvent.ANY, holdBack);
                    owner.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, holdBack);
                } else {
                    owner.removeEventFilter(InputEvent.ANY, holdBack);
                    owner.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, holdBack);
                }
            });
        }
    }

    /** The system's file chooser can't be told that, so the window is maximised again after it. */
    public static Optional<Path> keepAfter(Window owner, Function<Window, @Nullable File> chooser) {
        boolean atRisk = isAtRisk(owner);
        Optional<Path> chosen = Optional.ofNullable(chooser.apply(owner)).map(File::toPath);
        if (atRisk && owner instanceof Stage stage) {
            // The toolkit may not have noticed that it no longer is.
            stage.setMaximized(false);
            Platform.runLater(() -> stage.setMaximized(true));
        }
        return chosen;
    }
}
